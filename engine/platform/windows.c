/* Windows, where paths and variables are UTF-16. */
#include "platform/platform.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <direct.h>
#include <errno.h>
#include <io.h>
#include <limits.h>
#include <stdio.h>
#include <windows.h>

enum {
    LONGEST_PATH = 4096
};

static bool widen(const char *path, wchar_t wide[LONGEST_PATH])
{
    errno = ENAMETOOLONG;
    /* Two places are kept for the pattern that a listing appends. */
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH - 2) > 0;
}

/* It follows links, and with no access asked for, a locked file opens too. */
static HANDLE open_handle(const wchar_t *path, DWORD access)
{
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, access ? 0 : FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Told from the path alone, because opening a serial port already signals on it. */
static bool is_device(const wchar_t *path)
{
    wchar_t full[LONGEST_PATH];
    DWORD length = GetFullPathNameW(path, LONGEST_PATH, full, NULL);
    return length > 4 && length < LONGEST_PATH && wcsncmp(full, L"\\\\.\\", 4) == 0 &&
           full[5] != L':';
}

zoei_stamp zoei_stamp_of(const char *path)
{
    const int64_t ticks_before_1970 = 116444736000000000;
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide))
        return (zoei_stamp){0};
    if (is_device(wide))
        return (zoei_stamp){.exists = true, .is_special = true};
    HANDLE file = open_handle(wide, 0);
    if (file == INVALID_HANDLE_VALUE)
        return (zoei_stamp){0};
    BY_HANDLE_FILE_INFORMATION facts = {0};
    FILE_BASIC_INFO times = {0};
    zoei_stamp stamp = {.exists = true, .is_special = GetFileType(file) != FILE_TYPE_DISK};
    if (GetFileInformationByHandle(file, &facts) &&
        GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        /* A copy keeps its time of writing, and FAT has no time of change. */
        int64_t ticks = SDL_max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart);
        stamp.is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        stamp.size = (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
        stamp.changed_ns = (int64_t)((uint64_t)(ticks - ticks_before_1970) * 100);
        stamp.identity = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    }
    CloseHandle(file);
    return stamp;
}

bool zoei_list_folder(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    wchar_t pattern[LONGEST_PATH];
    WIN32_FIND_DATAW entry;
    if (!widen(path, pattern))
        return false;
    wcscat(pattern, L"\\*");
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    do {
        char name[MAX_PATH * 4];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
            !zoei_is_dot_entry(name) && !visit(name, user))
            break;
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool zoei_make_folder(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    return zoei_stamp_of(path).is_folder || (widen(path, wide) && _wmkdir(wide) == 0);
}

bool zoei_replace_file(const char *from, const char *to)
{
    wchar_t wide_from[LONGEST_PATH];
    wchar_t wide_to[LONGEST_PATH];
    if (!widen(from, wide_from) || !widen(to, wide_to))
        return false;
    errno = EACCES;
    return MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING) != 0;
}

bool zoei_remove_file(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide) && (_wremove(wide) == 0 || _wrmdir(wide) == 0);
}

bool zoei_follow_links(const char *path, char *target, size_t size)
{
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide))
        return false;
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return (size_t)snprintf(target, size, "%s", path) < size;
    errno = ENOENT;
    HANDLE file = open_handle(wide, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0);
    CloseHandle(file);
    return length > 0 && length < LONGEST_PATH &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, target, (int)size, NULL, NULL) > 0;
}

bool zoei_stderr_is_terminal(void)
{
    return _isatty(_fileno(stderr)) != 0;
}

/* SDL keeps the cause to itself, so the open is tried again. NULL if it now works. */
static const char *why_unopened(const char *path, bool writes)
{
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide))
        return strerror(ENAMETOOLONG);
    /* With the sharing that SDL asks for. */
    HANDLE file = CreateFileW(wide, writes ? GENERIC_WRITE : GENERIC_READ,
                              writes ? 0 : FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
        return NULL;
    }
    switch (GetLastError()) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "another program has it locked";
    case ERROR_FILE_NOT_FOUND:
        return strerror(writes ? EACCES : ENOENT);
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
        return strerror(ENOENT);
    case ERROR_INVALID_NAME:
        return "Windows does not allow that name";
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return strerror(EACCES);
    default:
        return SDL_GetError();
    }
}

SDL_RWops *zoei_open_file(const char *path, const char *mode, const char **cause)
{
    SDL_RWops *stream = SDL_RWFromFile(path, mode);
    if (stream)
        return stream;
    *cause = why_unopened(path, *mode != 'r');
    /* A lock may have just ended. */
    stream = *cause ? NULL : SDL_RWFromFile(path, mode);
    *cause = *cause ? *cause : SDL_GetError();
    return stream;
}

/* Before Windows 11, these are devices in every folder and with any extension. */
bool zoei_may_be_device(const char *name)
{
    static const char *const whole[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, "./:?");
    while (length && name[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < SDL_arraysize(whole); i++)
        if (strlen(whole[i]) == length && SDL_strncasecmp(name, whole[i], length) == 0)
            return true;
    /* Superscript 1, 2 and 3 count as digits. */
    bool has_digit = length == 4
                         ? SDL_isdigit((unsigned char)name[3])
                         : length == 5 && name[3] == '\xC2' && strchr("\xB9\xB2\xB3", name[4]);
    return has_digit &&
           (SDL_strncasecmp(name, "COM", 3) == 0 || SDL_strncasecmp(name, "LPT", 3) == 0);
}

/* Returns 0 for an encoding that is no code page. */
static UINT code_page_of(const char *encoding)
{
    static const struct {
        const char *start;
        UINT page; /* A number after the start is added. */
    } names[] = {{"windows-", 0},   {"CP", 0},          {"ISO-8859-", 28590}, {"latin1", 28591},
                 {"KOI8-R", 20866}, {"KOI8-U", 21866},  {"Shift_JIS", 932},   {"EUC-JP", 20932},
                 {"EUC-KR", 949},   {"GB18030", 54936}, {"GB2312", 936},      {"GBK", 936},
                 {"Big5", 950}};
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        if (SDL_strncasecmp(encoding, names[i].start, strlen(names[i].start)) == 0)
            return names[i].page + (UINT)SDL_atoi(encoding + strlen(names[i].start));
    return 0;
}

/* SDL has no iconv to call here, and knows only Unicode and Latin-1 by itself. */
char *zoei_to_utf8(const char *encoding, const char *bytes, size_t size)
{
    const UINT page = code_page_of(encoding);
    if (!page)
        return SDL_iconv_string("UTF-8", encoding, bytes, size);
    wchar_t *wide = size <= INT_MAX ? SDL_calloc(size, sizeof *wide) : NULL;
    int count = wide ? MultiByteToWideChar(page, 0, bytes, (int)size, wide, (int)size) : 0;
    char *utf8 = count ? SDL_iconv_string("UTF-8", "UTF-16LE", (const char *)wide,
                                          (size_t)count * sizeof *wide)
                       : NULL;
    SDL_free(wide);
    return utf8;
}

bool zoei_read_variable(const char *name, char *value, size_t size)
{
    wchar_t wide_name[LONGEST_PATH];
    wchar_t wide[LONGEST_PATH];
    DWORD length =
        widen(name, wide_name) ? GetEnvironmentVariableW(wide_name, wide, LONGEST_PATH) : 0;
    return length > 0 && length < LONGEST_PATH &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, value, (int)size, NULL, NULL) > 0;
}

static bool has_stream(DWORD which)
{
    return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

/* SDL's own function passes by a stderr that was redirected. */
static void SDLCALL print_log(void *user, int category, SDL_LogPriority priority, const char *text)
{
    (void)user, (void)category, (void)priority;
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
}

bool zoei_join_console(void)
{
    bool has_output = has_stream(STD_OUTPUT_HANDLE);
    bool has_errors = has_stream(STD_ERROR_HANDLE);
    if ((!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output)
            freopen("CONOUT$", "w", stdout);
        has_errors = has_errors || freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    SDL_LogSetOutputFunction(print_log, NULL);
    return has_errors;
}

#endif

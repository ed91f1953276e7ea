#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the feature macro has a reserved name. */
#define _DARWIN_C_SOURCE        /* NOLINT */
#endif

#include "platform/platform.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool is_dot_entry(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

#ifdef _WIN32

#include <direct.h>
#include <io.h>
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

zoei_stamp zoei_stamp_of(const char *path)
{
    const int64_t ticks_before_1970 = 116444736000000000;
    wchar_t wide[LONGEST_PATH];
    WIN32_FILE_ATTRIBUTE_DATA data;
    zoei_stamp stamp = {0};
    if (widen(path, wide) && GetFileAttributesExW(wide, GetFileExInfoStandard, &data)) {
        FILETIME written = data.ftLastWriteTime;
        int64_t ticks = ((int64_t)written.dwHighDateTime << 32) | written.dwLowDateTime;
        stamp.exists = true;
        stamp.is_folder = (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        stamp.size = ((int64_t)data.nFileSizeHigh << 32) | data.nFileSizeLow;
        stamp.changed_ns = (ticks - ticks_before_1970) * 100;
        stamp.identity = data.ftCreationTime.dwLowDateTime;
    }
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
            !is_dot_entry(name) && !visit(name, user))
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
    return widen(path, wide) && _wremove(wide) == 0;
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
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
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

#else

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

zoei_stamp zoei_stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (zoei_stamp){0};
#ifdef __APPLE__
    struct timespec changed = status.st_ctimespec;
#else
    /* Unlike the modification time, a copy or an unpacked archive cannot set this one back. */
    struct timespec changed = status.st_ctim;
#endif
    return (zoei_stamp){
        .exists = true,
        .is_folder = S_ISDIR(status.st_mode),
        .is_special = !S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode),
        .size = status.st_size,
        .changed_ns = (int64_t)changed.tv_sec * 1000000000 + changed.tv_nsec,
        .identity = status.st_ino,
    };
}

bool zoei_list_folder(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!is_dot_entry(entry->d_name) && !visit(entry->d_name, user))
            break;
    closedir(folder);
    return true;
}

bool zoei_make_folder(const char *path)
{
    return zoei_stamp_of(path).is_folder || mkdir(path, 0777) == 0;
}

bool zoei_replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool zoei_remove_file(const char *path)
{
    return remove(path) == 0;
}

/* Not realpath(): the file at the end of the links need not exist yet. */
bool zoei_follow_links(const char *path, char *target, size_t size)
{
    enum {
        MOST_LINKS = 40
    };
    char next[4096];
    size_t kept = 0;
    for (int links = 0; links <= MOST_LINKS; links++) {
        if ((size_t)snprintf(target + kept, size - kept, "%s", path) >= size - kept) {
            errno = ENAMETOOLONG;
            return false;
        }
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return true;
        next[length] = '\0';
        path = next;
        const char *slash = strrchr(target, '/');
        kept = slash && next[0] != '/' ? (size_t)(slash + 1 - target) : 0;
    }
    errno = ELOOP;
    return false;
}

bool zoei_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO) != 0;
}

#endif

/* Linux, macOS and Emscripten. */
#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the feature macro has a reserved name. */
#define _DARWIN_C_SOURCE        /* NOLINT */
#endif

#include "platform/platform.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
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
        if (!zoei_is_dot_entry(entry->d_name) && !visit(entry->d_name, user))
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

SDL_RWops *zoei_open_file(const char *path, const char *mode, const char **cause)
{
    errno = 0;
    SDL_RWops *stream = SDL_RWFromFile(path, mode);
    if (!stream)
        *cause = errno ? strerror(errno) : SDL_GetError();
    return stream;
}

bool zoei_may_be_device(const char *name)
{
    (void)name;
    return false;
}

#ifndef __EMSCRIPTEN__
char *zoei_to_utf8(const char *encoding, const char *bytes, size_t size)
{
    return SDL_iconv_string("UTF-8", encoding, bytes, size);
}
#endif

bool zoei_read_variable(const char *name, char *value, size_t size)
{
    const char *found = getenv(name);
    if (found)
        SDL_strlcpy(value, found, size);
    return found != NULL;
}

bool zoei_join_console(void)
{
    return true;
}

#endif

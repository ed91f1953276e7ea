/* The only calls that neither C nor SDL offers. Paths are UTF-8. */
#ifndef ZOE_PLATFORM_H
#define ZOE_PLATFORM_H

#include "platform/sdl.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct zoei_stamp {
    bool exists;
    bool is_folder;
    bool is_special; /* A device or a pipe, which could block or never end. */
    int64_t size;
    int64_t changed_ns; /* Since 1970. */
    uint64_t identity;  /* Changes when a file is replaced by a rename. */
} zoei_stamp;

zoei_stamp zoei_stamp_of(const char *path);

/* As SDL_RWFromFile(), but a failure gives its cause, which is valid until the next SDL call. */
SDL_RWops *zoei_open_file(const char *path, const char *mode, const char **cause);

/* Whether this system may take the first step of a relative path for a device, as it may "CON". */
bool zoei_may_be_device(const char *name);

static inline bool zoei_is_dot_entry(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

/* Visits each entry but "." and "..", in no order, until `visit` returns false. */
bool zoei_list_folder(const char *path, bool (*visit)(const char *name, void *user), void *user);

/* These set errno on failure. */
bool zoei_make_folder(const char *path);
bool zoei_replace_file(const char *from, const char *to);
bool zoei_remove_file(const char *path); /* Or an empty folder. */

/* Gives the path that a symbolic link leads to, or else `path` itself. Sets errno on failure. */
bool zoei_follow_links(const char *path, char *target, size_t size);

/* As SDL_iconv_string() to UTF-8, with the code pages that SDL may lack. */
char *zoei_to_utf8(const char *encoding, const char *bytes, size_t size);

/* An environment variable, in UTF-8. False if it is not set. */
bool zoei_read_variable(const char *name, char *value, size_t size);

bool zoei_stderr_is_terminal(void);

/*
 * Lets a program with no console of its own print, in UTF-8, on the one that started it. False if
 * nobody would see what it prints on stderr.
 */
bool zoei_join_console(void);

#endif

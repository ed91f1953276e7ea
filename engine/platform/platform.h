/* The only calls that neither C nor SDL offers. Paths are UTF-8. */
#ifndef ZOE_PLATFORM_H
#define ZOE_PLATFORM_H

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

/* Visits each entry but "." and "..", in no order, until `visit` returns false. */
bool zoei_list_folder(const char *path, bool (*visit)(const char *name, void *user), void *user);

/* These set errno on failure. */
bool zoei_make_folder(const char *path);
bool zoei_replace_file(const char *from, const char *to);
bool zoei_remove_file(const char *path);

/* Gives the path that a symbolic link leads to, or else `path` itself. Sets errno on failure. */
bool zoei_follow_links(const char *path, char *target, size_t size);

bool zoei_stderr_is_terminal(void);

#endif

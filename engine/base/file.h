/* Reading whole files, and remembering what was read so that a change can be noticed. */
#ifndef ZOE_BASE_FILE_H
#define ZOE_BASE_FILE_H

#include "base/names.h"
#include "platform/platform.h"
#include "platform/sdl.h"

typedef struct zoei_seen_file {
    zoei_stamp stamp;
    uint64_t hash;     /* Of the content, or of a folder's listing; 0 if it could not be read. */
    bool settled;      /* Old enough that another save must change the stamp. */
    uint64_t new_hash; /* Of other content that has been seen since, at the tick `new_at`. */
    uint64_t new_at;
} zoei_seen_file;

/* Every path that a load tried, found or not. Zeroed is empty. */
typedef struct zoei_file_log {
    zoei_names paths;
    ZOEI_LIST(zoei_seen_file) files; /* By path id - 1. */
    SDL_atomic_t is_cancelled; /* Another thread sets it, to fail the load at its next file. */
} zoei_file_log;

typedef struct zoei_files {
    SDL_RWops *(*open)(const char *path, void *user); /* NULL reads from disk. */
    void *user;
    int64_t most_bytes;
    zoei_file_log *log;                            /* May be NULL. */
    void (*on_read)(const char *path, void *user); /* May be NULL. */
} zoei_files;

/* `data` has a NUL after its last byte. Free it with SDL_free. */
typedef struct zoei_bytes {
    uint8_t *data;
    size_t size;
} zoei_bytes;

typedef enum zoei_read_result {
    ZOEI_READ_OK,
    ZOEI_READ_MISSING, /* It could not be opened, so another path may be tried. */
    ZOEI_READ_FAILED
} zoei_read_result;

/* Both failures set an error that starts with the path. */
zoei_read_result zoei_read_file(const zoei_files *files, const char *path, zoei_bytes *bytes,
                                zoe_error *error);

/* Adds a folder's entries to `names`, in no order. Missing whenever there is an open callback. */
zoei_read_result zoei_read_folder(const zoei_files *files, const char *path, zoei_names *names,
                                  zoe_error *error);

/* In rising order: a log takes the highest of its files'. */
typedef enum zoei_change {
    ZOEI_UNCHANGED,
    ZOEI_CHANGED,
    ZOEI_STILL_CHANGING
} zoei_change;

/*
 * Whether any logged path now reads differently. A file counts as still changing until it has read
 * the same for a quarter of a second, unless `needs_no_wait` is true of it.
 */
zoei_change zoei_file_log_check(zoei_file_log *log, const zoei_files *files,
                                bool (*needs_no_wait)(const char *path));
void zoei_file_log_free(zoei_file_log *log);

#endif

/* Loads bytes as one format, with companions served from memory. Shared by fuzzers and replays. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "platform/sdl.h"

#include <zoetrope/load.h>

typedef struct fuzz_input {
    const char *format; /* As the table names it, or "ambient". */
    const void *bytes;
    size_t size;
    zoe_load_options options; /* The harness sets `open`, `warn` and `user`. */

    /* If set, sees each stream before the library does, and may close it and return NULL. */
    SDL_RWops *(*intercept)(SDL_RWops *stream);
    int warnings; /* Counted by the harness. */
} fuzz_input;

/* Loads, inspects and frees. Aborts if the sheet or the error is not sound. */
bool fuzz_load(fuzz_input *input, zoe_error *error);

#endif

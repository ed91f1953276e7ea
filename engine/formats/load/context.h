/* What a load keeps to itself. Readers see only formats/reader.h. */
#ifndef ZOE_FORMATS_LOAD_CONTEXT_H
#define ZOE_FORMATS_LOAD_CONTEXT_H

#include "formats/reader.h"

/* A folder's entries, for finding a name in the wrong letter case. */
typedef struct zoei_listing {
    zoei_names names;
    zoei_names folded;     /* The same in lower case. */
    zoei_id_map spellings; /* By id in `folded`, the id in `names`. */
} zoei_listing;

struct zoei_load_shared {
    zoei_files files;
    const zoei_format *given_format; /* Of the outermost file, in place of detection; or NULL. */
    int warnings;
    zoe_error refusal; /* The first warning of a strict load. */
    bool quiet;        /* While a file is read a second time, whose warnings have been heard. */

    /* Spent so far. Without these, files that name each other could multiply the work. */
    int64_t pixels;
    int64_t layer_pixels;
    int64_t repeated_bytes;
    int64_t frames;
    int64_t clips;
    int64_t keyframes;
    int64_t markers;
    zoei_names files_read;

    zoei_names folders;
    ZOEI_LIST(zoei_listing) listings; /* By id in `folders` - 1. */
};

/* What the loader keeps for one file's load. */
struct zoei_load_private {
    const zoei_format *format;
    zoei_bytes text;
    struct cJSON *json;
    const char *image_path; /* Of the companion being decoded, for warnings. */
    zoei_names image_names;
    zoei_names image_requests;
    zoei_id_map images; /* By id in `image_requests`, the image's index + 1. */
};

/* Puts "PATH: " before the message, unless it is there. */
void zoei_put_path_first(zoe_error *error, const char *path);

/* Fails if the load is strict and something has warned. */
bool zoei_check_strict(zoei_load *load);

bool zoei_format_is(const zoei_load *load, const char *name);

#endif

/* Reads a list of ambient animations. docs/formats/ambient.md describes the file. */
#ifndef ZOE_FORMATS_AMBIENT_LIST_H
#define ZOE_FORMATS_AMBIENT_LIST_H

#include "base/file.h"

#include <zoetrope/load.h>

typedef struct zoei_ambient_record {
    int id;
    const zoe_clip *clip; /* Plays once. Its frames' pivots are at their top left. */
    zoe_vec2 position;
    int chance; /* Of starting, per 1000 tries. */
} zoei_ambient_record;

/* One sheet holds every strip. Zeroed is empty. */
typedef struct zoei_ambient_list {
    zoe_sheet *sheet;
    zoei_ambient_record *records;
    int count;
} zoei_ambient_list;

/* `list` is written only on success. `options`, `log` and `error` may be NULL. */
bool zoei_read_ambient_list(zoei_ambient_list *list, const char *path,
                            const zoe_load_options *options, zoei_file_log *log, zoe_error *error);

/* Frees the sheet and the records, and zeroes the list. */
void zoei_ambient_list_free(zoei_ambient_list *list);

#endif

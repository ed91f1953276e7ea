/* Finds the files that a sheet names, as people really spell them. */
#ifndef ZOE_FORMATS_LOAD_COMPANION_H
#define ZOE_FORMATS_LOAD_COMPANION_H

#include "formats/load/path.h"
#include "formats/reader.h"

typedef struct zoei_found {
    zoei_path path;
    zoei_bytes bytes; /* NULL for a folder. */
} zoei_found;

typedef struct zoei_wanted {
    const char *name;
    bool is_image;
    bool or_folder;
    bool or_own_stem;
} zoei_wanted;

zoei_read_result zoei_find_companion(zoei_load *load, zoei_wanted wanted, zoei_found *found);
bool zoei_check_companion_name(zoei_load *load, const char *name);
bool zoei_is_folder(const zoei_load *load, const char *path);
void zoei_free_listings(zoei_load_shared *shared);

/* Counts a file against the limit on reading files again. A failure frees its bytes. */
bool zoei_spend_reading(zoei_load *load, zoei_found *found);

#endif

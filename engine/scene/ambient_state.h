/* How a list of ambient animations is held. */
#ifndef ZOE_SCENE_AMBIENT_STATE_H
#define ZOE_SCENE_AMBIENT_STATE_H

#include "base/file.h"

#include <zoetrope/ambient.h>

struct zoe_ambient {
    uint64_t seed;
    zoe_time now;
    ZOEI_LIST(zoe_ambient_state) entries; /* `playing` is worked out when asked. */
    ZOEI_LIST(zoe_sheet *) loaded;
    int first_file_count; /* How many entries the first of those came with. */
};

/* zoe_ambient_load(), noting every path tried in `log`, which may be NULL. */
bool zoei_ambient_load(zoe_ambient *ambient, const char *path, const zoe_load_options *options,
                       zoei_file_log *log, zoe_error *error);

/*
 * Both lists began by loading a file. Replaces that file's entries with those of `fresh`, or
 * changes nothing. An entry plays on if its place in the file still has its id.
 */
bool zoei_ambient_renew(zoe_ambient *ambient, const zoe_ambient *fresh, zoe_error *error);

#endif

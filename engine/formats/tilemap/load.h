/* Loading a tile map for the cache. zoei_tilemap_renew() is in world/tilemap_model.h. */
#ifndef ZOE_FORMATS_TILEMAP_LOAD_H
#define ZOE_FORMATS_TILEMAP_LOAD_H

#include "base/file.h"

#include <zoetrope/tilemap.h>

/* zoe_tilemap_load(), noting every path tried in `log`, which may be NULL. */
zoe_tilemap *zoei_load_tilemap(const char *path, const char *level, const zoe_load_options *options,
                               zoei_file_log *log, zoe_error *error);

#endif

/* Tile maps in the cache. */
#include "cache/entry.h"
#include "formats/tilemap/load.h"
#include "world/tilemap_model.h"

static void *make_map(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error)
{
    return zoei_load_tilemap(recipe->path, recipe->level, &recipe->options, log, error);
}

static bool renew_map(void *map, void *fresh, zoe_warn_fn warn, void *user, zoe_error *error)
{
    return zoei_tilemap_renew(map, fresh, warn, user, error);
}

static void free_map(void *map)
{
    zoe_tilemap_free(map);
}

static const zoei_asset_kind kind = {make_map, renew_map, free_map};

zoe_tilemap *zoe_cache_load_tilemap(zoe_cache *cache, const char *path, const char *level,
                                    const zoe_load_options *options, zoe_error *error)
{
    zoei_request request = {&kind, path, level, options};
    return zoei_require(cache && path, error) ? zoei_cache_load(cache, request, false, error)
                                              : NULL;
}

bool zoe_cache_queue_tilemap(zoe_cache *cache, const char *path, const char *level,
                             const zoe_load_options *options, zoe_error *error)
{
    zoei_request request = {&kind, path, level, options};
    return zoei_require(cache && path, error) && zoei_background_add(cache, request, error);
}

void zoe_cache_release_tilemap(zoe_cache *cache, const zoe_tilemap *map)
{
    zoei_entry_release(cache, zoei_entry_of(cache, map));
}

/* Ambient lists in the cache. */
#include "cache/entry.h"
#include "scene/ambient_state.h"

static void *make_list(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error)
{
    zoe_ambient *ambient = zoe_ambient_create(0, error);
    if (ambient && zoei_ambient_load(ambient, recipe->path, &recipe->options, log, error))
        return ambient;
    zoe_ambient_free(ambient);
    return NULL;
}

static bool renew_list(void *ambient, void *fresh, zoe_warn_fn warn, void *user, zoe_error *error)
{
    (void)warn;
    (void)user;
    bool renewed = zoei_ambient_renew(ambient, fresh, error);
    zoe_ambient_free(fresh);
    return renewed;
}

static void free_list(void *ambient)
{
    zoe_ambient_free(ambient);
}

static const zoei_asset_kind kind = {make_list, renew_list, free_list};

zoe_ambient *zoe_cache_load_ambient(zoe_cache *cache, const char *path, uint64_t seed,
                                    const zoe_load_options *options, zoe_error *error)
{
    zoei_request request = {&kind, path, NULL, options};
    zoe_ambient *ambient =
        zoei_require(cache && path, error) ? zoei_cache_load(cache, request, false, error) : NULL;
    if (ambient)
        ambient->seed = seed;
    return ambient;
}

void zoe_cache_release_ambient(zoe_cache *cache, const zoe_ambient *ambient)
{
    zoei_entry_release(cache, zoei_entry_of(cache, ambient));
}

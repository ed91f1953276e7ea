/* Assets shared by their recipe. */
#include "cache/entry.h"

zoe_cache *zoe_cache_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_cache), error);
}

void zoe_cache_free(zoe_cache *cache)
{
    if (!cache)
        return;
    zoei_background_free(cache);
    for (zoei_entry *at = cache->loaded.entries.first, *next; at; at = next) {
        next = at->next[ZOEI_ALL_ENTRIES];
        zoei_entry_free(at);
    }
    SDL_free(cache->loaded.buckets);
    SDL_free(cache);
}

/* Gives a new entry its asset: the queue's result if it has one, or else one made now. */
static bool fill(zoei_entry *made, zoei_entry *queued, zoe_error *error)
{
    if (!queued || !queued->is_finished || queued->stand_in) {
        made->asset = made->recipe.kind->make(&made->recipe, &made->files, error);
        return made->asset != NULL;
    }
    made->asset = queued->asset;
    made->files = queued->files;
    queued->asset = NULL;
    queued->files = (zoei_file_log){0};
    if (!made->asset && error)
        *error = queued->failure;
    return made->asset != NULL;
}

/* Takes the recipe. */
static void *add(zoe_cache *cache, zoei_recipe recipe, bool is_shared, zoei_entry *queued,
                 zoe_error *error)
{
    zoei_entry *made = zoei_entry_create(recipe, is_shared, error);
    if (!made)
        return NULL;
    zoei_entry *base = made->base = zoei_entry_of(cache, recipe.base);
    if (base)
        base->holders++;
    zoei_entry_follow_base(made);
    if (fill(made, queued, error) && zoei_index_add(&cache->loaded, made, error))
        return made->asset;
    zoei_entry_free(made);
    zoei_entry_release(cache, base);
    return NULL;
}

/* Takes the recipe. */
static void *obtain(zoe_cache *cache, zoei_recipe recipe, bool is_shared, zoe_error *error)
{
    zoei_entry *queued = zoei_background_take(&cache->queue, &recipe);
    zoei_entry *known = is_shared ? zoei_index_find_shared(&cache->loaded, &recipe) : NULL;
    void *asset = known ? known->asset : add(cache, recipe, is_shared, queued, error);
    if (known) {
        zoei_recipe_free(&recipe);
        known->holders++;
    }
    if (queued) {
        zoei_entry_release(cache, queued->stand_in);
        zoei_entry_free(queued);
    }
    return asset;
}

void *zoei_cache_load(zoe_cache *cache, zoei_request request, bool is_shared, zoe_error *error)
{
    zoei_recipe recipe;
    return zoei_recipe_for_file(&recipe, request, error) ? obtain(cache, recipe, is_shared, error)
                                                         : NULL;
}

const zoe_sheet *zoe_cache_load(zoe_cache *cache, const char *path, const zoe_load_options *options,
                                zoe_error *error)
{
    zoei_request request = {&zoei_sheet_kind, path, NULL, options};
    return zoei_require(cache && path, error) ? zoei_cache_load(cache, request, true, error) : NULL;
}

zoe_sheet *zoe_cache_load_unshared(zoe_cache *cache, const char *path,
                                   const zoe_load_options *options, zoe_error *error)
{
    zoei_request request = {&zoei_sheet_kind, path, NULL, options};
    return zoei_require(cache && path, error) ? zoei_cache_load(cache, request, false, error)
                                              : NULL;
}

bool zoe_cache_queue(zoe_cache *cache, const char *path, const zoe_load_options *options,
                     zoe_error *error)
{
    zoei_request request = {&zoei_sheet_kind, path, NULL, options};
    return zoei_require(cache && path, error) && zoei_background_add(cache, request, error);
}

const zoe_sheet *zoe_cache_load_skin(zoe_cache *cache, const zoe_sheet *sheet,
                                     const zoe_skin_files *skin, zoe_error *error)
{
    if (!zoei_require(cache && sheet && skin, error))
        return NULL;
    const zoei_entry *base = zoei_entry_of(cache, sheet);
    if (!base) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "a cached skin needs a sheet of the same cache");
        return NULL;
    }
    zoei_recipe recipe;
    return zoei_recipe_for_skin(&recipe, sheet, &base->recipe, skin, error)
               ? obtain(cache, recipe, true, error)
               : NULL;
}

void zoe_cache_release(zoe_cache *cache, const zoe_sheet *sheet)
{
    zoei_entry_release(cache, zoei_entry_of(cache, sheet));
}

int zoe_cache_reload_count(const zoe_cache *cache, const void *asset)
{
    const zoei_entry *cached = zoei_entry_of(cache, asset);
    return cached ? cached->reload_count : 0;
}

/* Sheets shared by their recipe. */
#include "cache/entry.h"

zoe_cache *zoe_cache_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_cache), error);
}

void zoei_attempt_free(zoei_attempt *attempt)
{
    zoe_sheet_free(attempt->sheet);
    zoei_file_log_free(&attempt->files);
    attempt->sheet = NULL;
}

static void free_entry(zoei_entry *cached)
{
    zoe_sheet_free(cached->sheet);
    zoei_file_log_free(&cached->files);
    zoei_attempt_free(&cached->prepared);
    zoei_recipe_free(&cached->recipe);
    zoei_token_release(cached->base_token);
    SDL_free(cached);
}

void zoe_cache_free(zoe_cache *cache)
{
    if (!cache)
        return;
    for (zoei_entry *at = cache->entries.first, *next; at; at = next) {
        next = at->next[ZOEI_ALL_ENTRIES];
        free_entry(at);
    }
    SDL_free(cache->buckets);
    SDL_free(cache);
}

void zoei_entry_follow_base(zoei_entry *cached)
{
    if (!cached->base)
        return;
    zoei_token_release(cached->base_token);
    cached->base_token = cached->base->sheet->token;
    SDL_AtomicIncRef(&cached->base_token->owners);
}

/* Takes the recipe. */
static zoe_sheet *obtain(zoe_cache *cache, zoei_recipe recipe, bool is_shared, zoe_error *error)
{
    zoei_entry *known = is_shared ? zoei_index_find_shared(cache, &recipe) : NULL;
    if (known) {
        zoei_recipe_free(&recipe);
        known->holders++;
        return known->sheet;
    }
    zoei_entry *made = zoei_allocate(1, sizeof *made, error);
    if (!made) {
        zoei_recipe_free(&recipe);
        return NULL;
    }
    *made = (zoei_entry){.recipe = recipe, .holders = 1, .is_shared = is_shared};
    made->base = zoei_entry_of(cache, recipe.base);
    if (made->base)
        made->base->holders++;
    zoei_entry_follow_base(made);
    made->sheet = zoei_recipe_make(&made->recipe, &made->files, error);
    if (made->sheet && zoei_index_add(cache, made, error))
        return made->sheet;
    free_entry(made);
    zoe_cache_release(cache, recipe.base);
    return NULL;
}

static zoe_sheet *load(zoe_cache *cache, const char *path, const zoe_load_options *options,
                       bool is_shared, zoe_error *error)
{
    zoei_recipe recipe;
    return zoei_recipe_for_file(&recipe, path, options, error)
               ? obtain(cache, recipe, is_shared, error)
               : NULL;
}

const zoe_sheet *zoe_cache_load(zoe_cache *cache, const char *path, const zoe_load_options *options,
                                zoe_error *error)
{
    return zoei_require(cache && path, error) ? load(cache, path, options, true, error) : NULL;
}

zoe_sheet *zoe_cache_load_unshared(zoe_cache *cache, const char *path,
                                   const zoe_load_options *options, zoe_error *error)
{
    return zoei_require(cache && path, error) ? load(cache, path, options, false, error) : NULL;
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
    zoei_entry *cached = zoei_entry_of(cache, sheet);
    if (!cached || --cached->holders)
        return;
    const zoe_sheet *base = cached->recipe.base;
    zoei_index_remove(cache, cached);
    /* It may be the skin that held a sheet back. */
    for (zoei_entry *above = cached->base; above; above = above->base)
        above->is_outdated |= above->is_held_back;
    free_entry(cached);
    zoe_cache_release(cache, base);
}

/* Sheets shared by their recipe. */
#include "cache/entry.h"

zoe_cache *zoe_cache_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_cache), error);
}

static void free_entry(zoei_entry *cached)
{
    zoe_sheet_free(cached->sheet);
    zoei_file_log_free(&cached->files);
    zoei_recipe_free(&cached->recipe);
    zoei_token_release(cached->base_token);
    SDL_free(cached);
}

void zoe_cache_free(zoe_cache *cache)
{
    if (!cache)
        return;
    for (int i = 0; i < cache->entries.count; i++)
        free_entry(cache->entries.items[i]);
    SDL_free(cache->entries.items);
    SDL_free(cache);
}

zoei_entry *zoei_entry_of(const zoe_cache *cache, const zoe_sheet *sheet)
{
    for (int i = 0; cache && i < cache->entries.count; i++)
        if (cache->entries.items[i]->sheet == sheet)
            return cache->entries.items[i];
    return NULL;
}

zoe_sheet *zoei_entry_make(zoei_entry *cached, zoei_file_log *files, zoe_error *error)
{
    if (cached->recipe.base) {
        zoei_token_release(cached->base_token);
        cached->base_token = cached->recipe.base->token;
        SDL_AtomicIncRef(&cached->base_token->owners);
    }
    return zoei_recipe_make(&cached->recipe, files, error);
}

/* Takes the recipe. */
static zoe_sheet *obtain(zoe_cache *cache, zoei_recipe recipe, bool is_shared, zoe_error *error)
{
    for (int i = 0; is_shared && i < cache->entries.count; i++) {
        zoei_entry *cached = cache->entries.items[i];
        if (cached->is_shared && zoei_recipe_equal(&cached->recipe, &recipe)) {
            zoei_recipe_free(&recipe);
            cached->holders++;
            return cached->sheet;
        }
    }
    zoei_entry *made = zoei_allocate(1, sizeof *made, error);
    if (!made) {
        zoei_recipe_free(&recipe);
        return NULL;
    }
    *made = (zoei_entry){.recipe = recipe, .holders = 1, .is_shared = is_shared};
    zoei_entry *base = zoei_entry_of(cache, recipe.base);
    if (base)
        base->holders++;
    made->sheet = zoei_entry_make(made, &made->files, error);
    if (made->sheet && zoei_push(&cache->entries, made, error))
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
    int kept = 0;
    for (int i = 0; i < cache->entries.count; i++)
        if (cache->entries.items[i] != cached)
            cache->entries.items[kept++] = cache->entries.items[i];
    cache->entries.count = kept;
    /* It may be the skin that held a sheet back. */
    for (int i = 0; base && i < kept; i++)
        cache->entries.items[i]->is_outdated |= cache->entries.items[i]->is_held_back;
    free_entry(cached);
    zoe_cache_release(cache, base);
}

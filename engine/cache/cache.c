#include "cache/recipe.h"
#include "sheet/sheet_model.h"

typedef struct entry {
    zoei_recipe recipe;
    zoe_sheet *sheet;
    zoei_file_log files;    /* Of the last try, so that a broken file waits for its next save. */
    zoei_token *base_token; /* A skin's base as it was at that try. */
    int holders;
    bool is_shared;
    bool is_outdated; /* Whatever its files say. */
} entry;

struct zoe_cache {
    /* A skin comes after its base. Each is apart, because the game's callbacks may add more. */
    ZOEI_LIST(entry *) entries;
};

zoe_cache *zoe_cache_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_cache), error);
}

static void free_entry(entry *cached)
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

static entry *entry_of(const zoe_cache *cache, const zoe_sheet *sheet)
{
    for (int i = 0; cache && i < cache->entries.count; i++)
        if (cache->entries.items[i]->sheet == sheet)
            return cache->entries.items[i];
    return NULL;
}

static zoe_sheet *make(entry *cached, zoei_file_log *files, zoe_error *error)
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
        entry *cached = cache->entries.items[i];
        if (cached->is_shared && zoei_recipe_equal(&cached->recipe, &recipe)) {
            zoei_recipe_free(&recipe);
            cached->holders++;
            return cached->sheet;
        }
    }
    entry *made = zoei_allocate(1, sizeof *made, error);
    if (!made) {
        zoei_recipe_free(&recipe);
        return NULL;
    }
    *made = (entry){.recipe = recipe, .holders = 1, .is_shared = is_shared};
    entry *base = entry_of(cache, recipe.base);
    if (base)
        base->holders++;
    made->sheet = make(made, &made->files, error);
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
    const entry *base = entry_of(cache, sheet);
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
    entry *cached = entry_of(cache, sheet);
    if (!cached || --cached->holders)
        return;
    const zoe_sheet *base = cached->recipe.base;
    int kept = 0;
    for (int i = 0; i < cache->entries.count; i++)
        if (cache->entries.items[i] != cached)
            cache->entries.items[kept++] = cache->entries.items[i];
    cache->entries.count = kept;
    free_entry(cached);
    zoe_cache_release(cache, base);
}

static void warn_with_path(const char *message, void *user)
{
    const zoei_recipe *recipe = user;
    zoe_error warning;
    zoei_error_set(&warning, ZOE_OK, "%s: %s", recipe->path, message);
    if (recipe->options.warn)
        recipe->options.warn(warning.message, recipe->options.user);
}

static bool reload(entry *cached, zoe_error *error)
{
    zoei_file_log files = {0};
    zoe_sheet *fresh = make(cached, &files, error);
    bool renewed = fresh != NULL;
    if (fresh && cached->recipe.base) {
        zoei_sheet_take_over(cached->sheet, fresh);
    } else if (fresh) {
        renewed = zoei_sheet_renew(cached->sheet, fresh, warn_with_path, &cached->recipe, error) ||
                  zoei_fail_at(error, "%s", cached->recipe.path);
        zoe_sheet_free(fresh);
    }
    zoei_file_log_free(&cached->files);
    cached->files = files;
    cached->is_outdated = !renewed && error->code == ZOE_ERROR_MEMORY;
    return renewed;
}

static bool has_changed(entry *cached)
{
    const zoe_load_options *options = &cached->recipe.options;
    zoei_files files = {options->open, options->user,
                        zoe_limits_resolve(options->limits).file_bytes, NULL};
    return cached->is_outdated ||
           (cached->base_token && SDL_AtomicGet(&cached->base_token->is_dead)) ||
           zoei_file_log_changed(&cached->files, &files);
}

bool zoe_cache_poll(zoe_cache *cache, int *reloaded, zoe_error *error)
{
    int count = 0;
    zoe_error failure;
    bool succeeded = zoei_require(cache, &failure);
    /* One failure ends the poll, which leaves any other for the next to report. */
    for (int i = 0; succeeded && i < cache->entries.count; i++) {
        entry *cached = cache->entries.items[i];
        /* The game's callbacks may release it. */
        cached->holders++;
        if (has_changed(cached)) {
            succeeded = reload(cached, &failure);
            count += succeeded;
        }
        if (cached->holders > 1)
            cached->holders--;
        else
            zoe_cache_release(cache, cached->sheet);
    }
    if (reloaded)
        *reloaded = count;
    if (!succeeded && error)
        *error = failure;
    return succeeded;
}

#include "cache/recipe.h"
#include "sheet/sheet_model.h"

typedef struct entry {
    zoei_recipe recipe;
    zoe_sheet *sheet;
    zoei_file_log files; /* Of the last try, so that a broken file waits for its next save. */
    int holders;
    bool is_shared;
    bool is_outdated; /* Whatever its files say. */
} entry;

struct zoe_cache {
    ZOEI_LIST(entry) entries; /* A skin comes after its base. */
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
}

void zoe_cache_free(zoe_cache *cache)
{
    if (!cache)
        return;
    for (int i = 0; i < cache->entries.count; i++)
        free_entry(&cache->entries.items[i]);
    SDL_free(cache->entries.items);
    SDL_free(cache);
}

static entry *entry_of(const zoe_cache *cache, const zoe_sheet *sheet)
{
    for (int i = 0; cache && i < cache->entries.count; i++)
        if (cache->entries.items[i].sheet == sheet)
            return &cache->entries.items[i];
    return NULL;
}

/* Takes the recipe. */
static zoe_sheet *obtain(zoe_cache *cache, zoei_recipe recipe, bool is_shared, zoe_error *error)
{
    entry made = {.recipe = recipe, .holders = 1, .is_shared = is_shared};
    for (int i = 0; is_shared && i < cache->entries.count; i++) {
        entry *cached = &cache->entries.items[i];
        if (cached->is_shared && zoei_recipe_equal(&cached->recipe, &recipe)) {
            free_entry(&made);
            cached->holders++;
            return cached->sheet;
        }
    }
    made.sheet = zoei_recipe_make(&recipe, &made.files, error);
    if (!made.sheet || !zoei_push(&cache->entries, made, error)) {
        free_entry(&made);
        return NULL;
    }
    entry *base = entry_of(cache, recipe.base);
    if (base)
        base->holders++;
    return made.sheet;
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
    free_entry(cached);
    for (const entry *last = &cache->entries.items[--cache->entries.count]; cached < last; cached++)
        cached[0] = cached[1];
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
    zoe_sheet *fresh = zoei_recipe_make(&cached->recipe, &files, error);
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
                        zoei_limits_resolve(options->limits).file_bytes, NULL};
    return cached->is_outdated || zoei_file_log_changed(&cached->files, &files);
}

bool zoe_cache_poll(zoe_cache *cache, int *reloaded, zoe_error *error)
{
    int count = 0;
    zoe_error failure;
    bool succeeded = zoei_require(cache, &failure);
    /* One failure ends the poll, which leaves any other for the next to report. */
    for (int i = 0; succeeded && i < cache->entries.count; i++) {
        entry *cached = &cache->entries.items[i];
        if (!has_changed(cached))
            continue;
        succeeded = reload(cached, &failure);
        count += succeeded;
        for (int later = i + 1; succeeded && later < cache->entries.count; later++)
            if (cache->entries.items[later].recipe.base == cached->sheet)
                cache->entries.items[later].is_outdated = true;
    }
    if (reloaded)
        *reloaded = count;
    if (!succeeded && error)
        *error = failure;
    return succeeded;
}

/* Live reload: finds the cached sheets whose files changed, and makes them again. */
#include "cache/entry.h"

#include <string.h>

static void warn_with_path(const char *message, void *user)
{
    const zoei_recipe *recipe = user;
    zoe_error warning;
    zoei_error_set(&warning, ZOE_OK, "%s: %s", recipe->path, message);
    if (recipe->options.warn)
        recipe->options.warn(warning.message, recipe->options.user);
}

/* Ends a hold that kept the game's callbacks from freeing the entry. */
static void let_go(zoe_cache *cache, zoei_entry *cached)
{
    if (cached->holders > 1)
        cached->holders--;
    else
        zoe_cache_release(cache, cached->sheet);
}

/* Skins share their base's clips, so one that kept its old frames would show the wrong ones. */
static bool skins_can_follow(zoe_cache *cache, const zoe_sheet *base, const zoe_sheet *fresh,
                             zoe_error *error)
{
    bool can_follow = true;
    for (int i = 0; can_follow && i < cache->entries.count; i++) {
        zoei_entry *skin = cache->entries.items[i];
        if (skin->recipe.base != base)
            continue;
        zoei_recipe trial = skin->recipe;
        trial.base = fresh;
        trial.options.warn = NULL;
        skin->holders++;
        zoe_sheet *baked = zoei_recipe_make(&trial, NULL, error);
        can_follow = baked && skins_can_follow(cache, skin->sheet, baked, error);
        zoe_sheet_free(baked);
        let_go(cache, skin);
    }
    return can_follow;
}

static bool waits_for_base(const zoe_cache *cache, const zoei_entry *skin)
{
    const zoei_entry *base = zoei_entry_of(cache, skin->recipe.base);
    return base && (base->is_held_back || waits_for_base(cache, base));
}

static bool reload(zoe_cache *cache, zoei_entry *cached)
{
    zoe_error error;
    zoei_file_log files = {0};
    zoe_sheet *fresh = zoei_entry_make(cached, &files, &error);
    bool renewed = fresh != NULL;
    /* Such a skin was made only to note its files. Its base reports, and brings it along later. */
    bool waits = waits_for_base(cache, cached);
    cached->is_held_back = false;
    if (waits) {
        zoe_sheet_free(fresh);
    } else if (fresh && cached->recipe.base) {
        zoei_sheet_take_over(cached->sheet, fresh);
    } else if (fresh) {
        cached->is_held_back = !skins_can_follow(cache, cached->sheet, fresh, &error);
        renewed = (!cached->is_held_back && zoei_sheet_renew(cached->sheet, fresh, warn_with_path,
                                                             &cached->recipe, &error)) ||
                  zoei_fail_at(&error, "%s", cached->recipe.path);
        zoe_sheet_free(fresh);
    }
    zoei_file_log_free(&cached->files);
    cached->files = files;
    cached->failure = renewed || waits ? (zoe_error){0} : error;
    cached->is_outdated = cached->failure.code == ZOE_ERROR_MEMORY;
    return renewed && !waits;
}

static bool files_changed(zoei_entry *cached)
{
    const zoe_load_options *options = &cached->recipe.options;
    zoei_files files = {options->open, options->user,
                        zoe_limits_resolve(options->limits).file_bytes, NULL, NULL};
    return zoei_file_log_changed(&cached->files, &files);
}

static bool any_skin_changed(zoe_cache *cache, const zoe_sheet *base)
{
    bool changed = false;
    for (int i = 0; !changed && i < cache->entries.count; i++) {
        zoei_entry *skin = cache->entries.items[i];
        if (skin->recipe.base != base)
            continue;
        skin->holders++;
        changed = files_changed(skin) || any_skin_changed(cache, skin->sheet);
        let_go(cache, skin);
    }
    return changed;
}

static bool must_reload(zoe_cache *cache, zoei_entry *cached)
{
    return cached->is_outdated ||
           (cached->base_token && SDL_AtomicGet(&cached->base_token->is_dead)) ||
           files_changed(cached) ||
           (cached->is_held_back && any_skin_changed(cache, cached->sheet));
}

/* Reports the first failure, for every sheet that has it. Any other waits for the next poll. */
static bool report_failure(zoe_cache *cache, zoe_error *error)
{
    zoe_error first = {0};
    for (int i = 0; i < cache->entries.count; i++) {
        zoe_error *failure = &cache->entries.items[i]->failure;
        if (failure->code != ZOE_OK && first.code == ZOE_OK)
            first = *failure;
        if (failure->code != ZOE_OK && strcmp(failure->message, first.message) == 0)
            failure->code = ZOE_OK;
    }
    if (first.code != ZOE_OK && error)
        *error = first;
    return first.code == ZOE_OK;
}

bool zoe_cache_poll(zoe_cache *cache, int *reloaded, zoe_error *error)
{
    int count = 0;
    for (int i = 0; cache && i < cache->entries.count; i++) {
        zoei_entry *cached = cache->entries.items[i];
        cached->holders++;
        count += must_reload(cache, cached) && reload(cache, cached);
        let_go(cache, cached);
    }
    if (reloaded)
        *reloaded = count;
    return zoei_require(cache, error) && report_failure(cache, error);
}

/* Live reload: finds the cached assets whose files changed, and makes them again. */
#include "cache/entry.h"
#include "formats/load/path.h"
#include "formats/reader.h"

#include <string.h>

static void warn_with_path(const char *message, void *user)
{
    const zoei_recipe *recipe = user;
    zoe_error warning;
    zoei_error_set(&warning, ZOE_OK, "%s: %s", recipe->path, message);
    zoe_warn_fn warn = recipe->options.warn ? recipe->options.warn : zoei_log_warning;
    warn(warning.message, recipe->options.user);
}

/* Ends a hold that kept the game's callbacks from freeing the entry. Returns the next entry. */
static zoei_entry *let_go(zoe_cache *cache, zoei_entry *cached, zoei_list_kind kind)
{
    zoei_entry *next = cached->next[kind];
    zoei_entry_release(cache, cached);
    return next;
}

/* Files -------------------------------------------------------------------------------------- */

/* The readers of these refuse a file that is cut short, so one that loads has been saved whole. */
static bool shows_if_whole(const char *path)
{
    static const char *const extensions[] = {".png",   ".json", ".xml",  ".ase",  ".aseprite",
                                             ".sprat", ".tsx",  ".tsj",  ".tmx",  ".tmj",
                                             ".tx",    ".tj",   ".ldtk", ".ldtkl"};
    for (int i = 0; i < ZOEI_COUNT(extensions); i++)
        if (SDL_strcasecmp(zoei_path_extension(path), extensions[i]) == 0)
            return true;
    return false;
}

static zoei_change check_files(zoei_entry *cached)
{
    const zoe_load_options *options = &cached->recipe.options;
    zoei_files files = {.open = options->open,
                        .user = options->user,
                        .most_bytes = zoe_load_limits(options).file_bytes};
    return zoei_file_log_check(&cached->files, &files, shows_if_whole);
}

/* Of all the skins that are made from an entry, at any depth. */
static zoei_change check_skins(zoe_cache *cache, const zoei_entry *base)
{
    zoei_change change = ZOEI_UNCHANGED;
    for (zoei_entry *skin = base->dependents.first; skin;
         skin = let_go(cache, skin, ZOEI_DEPENDENTS)) {
        skin->holders++;
        zoei_change own = check_files(skin), below = check_skins(cache, skin);
        change = SDL_max(change, SDL_max(own, below));
    }
    return change;
}

static bool base_has_changed(const zoei_entry *cached)
{
    return cached->base && SDL_AtomicGet(&cached->base_token->is_dead);
}

static bool must_reload(zoe_cache *cache, zoei_entry *cached)
{
    if (cached->prepared.sheet)
        return true;
    zoei_change change = check_files(cached);
    bool is_due = cached->is_outdated || base_has_changed(cached) || change == ZOEI_CHANGED;
    if (change == ZOEI_STILL_CHANGING || (!is_due && !cached->is_held_back))
        return false;
    /* Its skins would be baked along with it, so their files must be whole too. */
    zoei_change skins = check_skins(cache, cached);
    return is_due ? skins != ZOEI_STILL_CHANGING : skins == ZOEI_CHANGED;
}

/* Skins -------------------------------------------------------------------------------------- */

static bool prepare_skin(zoei_entry *skin, const zoe_sheet *fresh_base, bool base_looks_same,
                         zoe_error *error)
{
    zoei_recipe trial = skin->recipe;
    trial.base = fresh_base;
    zoei_attempt_free(&skin->prepared);
    skin->keeps_files = base_looks_same && !skin->is_behind && !base_has_changed(skin) &&
                        check_files(skin) == ZOEI_UNCHANGED;
    skin->prepared.sheet = skin->keeps_files
                               ? zoei_sheet_derive(skin->asset, error)
                               : trial.kind->make(&trial, &skin->prepared.files, error);
    return skin->prepared.sheet != NULL;
}

/* Skins share their base's clips, so one that kept its old frames would show the wrong ones. */
static bool prepare_skins(zoe_cache *cache, const zoei_entry *base, const zoe_sheet *fresh,
                          zoe_error *error)
{
    bool looks_same = base->dependents.first && zoei_sheets_look_same(base->asset, fresh);
    bool ok = true;
    for (zoei_entry *skin = base->dependents.first; ok && skin;
         skin = let_go(cache, skin, ZOEI_DEPENDENTS)) {
        skin->holders++;
        ok = prepare_skin(skin, fresh, looks_same, error) &&
             prepare_skins(cache, skin, skin->prepared.sheet, error);
    }
    return ok;
}

static void drop_prepared_skins(const zoei_entry *base)
{
    for (zoei_entry *skin = base->dependents.first; skin; skin = skin->next[ZOEI_DEPENDENTS]) {
        zoei_attempt_free(&skin->prepared);
        drop_prepared_skins(skin);
    }
}

static bool waits_for_base(const zoei_entry *skin)
{
    return skin->base && (skin->base->is_held_back || waits_for_base(skin->base));
}

/* Reloading ---------------------------------------------------------------------------------- */

/* Returns new content or NULL, and brings the entry's log of files up to date. */
static void *make_again(zoei_entry *cached, zoe_error *error)
{
    zoei_attempt attempt = cached->prepared;
    cached->prepared = (zoei_attempt){0};
    zoei_entry_follow_base(cached);
    void *fresh = attempt.sheet ? zoei_sheet_wear(cached->base->asset, attempt.sheet, error)
                                : cached->recipe.kind->make(&cached->recipe, &attempt.files, error);
    if (!attempt.sheet || !cached->keeps_files) {
        zoei_file_log old = cached->files;
        cached->files = attempt.files;
        attempt.files = old;
    }
    zoei_attempt_free(&attempt);
    return fresh;
}

static bool reload(zoe_cache *cache, zoei_entry *cached)
{
    zoe_error error;
    const zoei_asset_kind *kind = cached->recipe.kind;
    void *fresh = make_again(cached, &error);
    bool renewed = fresh != NULL;
    /* Such a skin was made only to note its files. Its base reports, and brings it along later. */
    bool waits = waits_for_base(cached);
    cached->is_held_back = false;
    if (waits) {
        zoe_sheet_free(fresh);
    } else if (fresh && cached->base) {
        zoei_sheet_take_over(cached->asset, fresh);
    } else if (fresh) {
        cached->is_held_back = !prepare_skins(cache, cached, fresh, &error);
        if (cached->is_held_back)
            kind->free(fresh);
        renewed = (!cached->is_held_back &&
                   kind->renew(cached->asset, fresh, warn_with_path, &cached->recipe, &error)) ||
                  zoei_fail_at(&error, "%s", cached->recipe.path);
    }
    cached->is_behind = !renewed || waits;
    if (cached->is_behind)
        drop_prepared_skins(cached);
    cached->failure = renewed || waits ? (zoe_error){0} : error;
    cached->is_outdated = cached->failure.code == ZOE_ERROR_MEMORY;
    cached->reload_count += !cached->is_behind;
    return !cached->is_behind;
}

/* Reports the first failure, for every asset that has it. Any other waits for the next poll. */
static bool report_failure(zoe_cache *cache, zoe_error *error)
{
    zoe_error first = {0};
    for (zoei_entry *at = cache->loaded.entries.first; at; at = at->next[ZOEI_ALL_ENTRIES]) {
        zoe_error *failure = &at->failure;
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
    for (zoei_entry *at = cache ? cache->loaded.entries.first : NULL; at;
         at = let_go(cache, at, ZOEI_ALL_ENTRIES)) {
        at->holders++;
        count += must_reload(cache, at) && reload(cache, at);
    }
    if (reloaded)
        *reloaded = count;
    return zoei_require(cache, error) && report_failure(cache, error);
}

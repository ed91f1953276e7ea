/* The life of one entry. */
#include "cache/entry.h"

zoei_entry *zoei_entry_create(zoei_recipe recipe, bool is_shared, zoe_error *error)
{
    zoei_entry *made = zoei_allocate(1, sizeof *made, error);
    if (made)
        *made = (zoei_entry){.recipe = recipe, .holders = 1, .is_shared = is_shared};
    else
        zoei_recipe_free(&recipe);
    return made;
}

void zoei_attempt_free(zoei_attempt *attempt)
{
    zoe_sheet_free(attempt->sheet);
    zoei_file_log_free(&attempt->files);
    attempt->sheet = NULL;
}

void zoei_entry_free(zoei_entry *cached)
{
    cached->recipe.kind->free(cached->asset);
    zoei_file_log_free(&cached->files);
    zoei_attempt_free(&cached->prepared);
    zoei_recipe_free(&cached->recipe);
    zoei_token_release(cached->base_token);
    SDL_free(cached);
}

void zoei_entry_follow_base(zoei_entry *cached)
{
    if (!cached->base)
        return;
    const zoe_sheet *base = cached->base->asset;
    zoei_token_release(cached->base_token);
    cached->base_token = base->token;
    SDL_AtomicIncRef(&cached->base_token->owners);
}

void zoei_entry_release(zoe_cache *cache, zoei_entry *cached)
{
    if (!cached || --cached->holders)
        return;
    zoei_entry *base = cached->base;
    zoei_index_remove(&cache->loaded, cached);
    /* It may be the skin that held a sheet back. */
    for (zoei_entry *above = base; above; above = above->base)
        above->is_outdated |= above->is_held_back;
    zoei_entry_free(cached);
    zoei_entry_release(cache, base);
}

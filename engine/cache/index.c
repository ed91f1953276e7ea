/* Finds an entry by its recipe or by its asset's address, in constant time. */
#include "cache/entry.h"

static uint64_t hash_address(const void *asset)
{
    uintptr_t address = (uintptr_t)asset;
    return zoei_hash(&address, sizeof address);
}

static uint64_t hash_recipe(const zoei_recipe *recipe)
{
    return zoei_hash(recipe->key.items, (size_t)recipe->key.count) ^ hash_address(recipe->base);
}

static zoei_entry **bucket_of(const zoei_index *index, zoei_index_kind kind, uint64_t hash)
{
    return &index->buckets[(hash ^ hash >> 32) & (index->bucket_count - 1)].first[kind];
}

static void put_in_buckets(zoei_index *index, zoei_entry *cached)
{
    for (int kind = 0; kind < ZOEI_INDEX_KINDS; kind++) {
        zoei_entry **bucket = bucket_of(index, (zoei_index_kind)kind, cached->hashes[kind]);
        cached->next_in_bucket[kind] = *bucket;
        *bucket = cached;
    }
}

static bool make_room(zoei_index *index, zoe_error *error)
{
    if (index->count < index->bucket_count)
        return true;
    size_t count = SDL_max(index->bucket_count * 2, 16);
    zoei_bucket *buckets = zoei_allocate(count, sizeof *buckets, error);
    if (!buckets)
        return false;
    SDL_free(index->buckets);
    index->buckets = buckets;
    index->bucket_count = count;
    for (zoei_entry *at = index->entries.first; at; at = at->next[ZOEI_ALL_ENTRIES])
        put_in_buckets(index, at);
    return true;
}

static void link_last(zoei_entry_list *list, zoei_list_kind kind, zoei_entry *cached)
{
    cached->previous[kind] = list->last;
    *(list->last ? &list->last->next[kind] : &list->first) = cached;
    list->last = cached;
}

static void unlink_from(zoei_entry_list *list, zoei_list_kind kind, const zoei_entry *cached)
{
    zoei_entry *previous = cached->previous[kind], *next = cached->next[kind];
    *(previous ? &previous->next[kind] : &list->first) = next;
    *(next ? &next->previous[kind] : &list->last) = previous;
}

bool zoei_index_add(zoei_index *index, zoei_entry *cached, zoe_error *error)
{
    if (!make_room(index, error))
        return false;
    /* A queued entry has no asset yet. */
    cached->hashes[ZOEI_BY_ADDRESS] = hash_address(cached->asset ? cached->asset : cached);
    /* Any number of unshared entries may have one recipe, and none is looked up by it. */
    cached->hashes[ZOEI_BY_RECIPE] =
        cached->is_shared ? hash_recipe(&cached->recipe) : cached->hashes[ZOEI_BY_ADDRESS];
    put_in_buckets(index, cached);
    link_last(&index->entries, ZOEI_ALL_ENTRIES, cached);
    if (cached->base)
        link_last(&cached->base->dependents, ZOEI_DEPENDENTS, cached);
    index->count++;
    return true;
}

void zoei_index_remove(zoei_index *index, zoei_entry *cached)
{
    for (int kind = 0; kind < ZOEI_INDEX_KINDS; kind++) {
        zoei_entry **at = bucket_of(index, (zoei_index_kind)kind, cached->hashes[kind]);
        while (*at != cached)
            at = &(*at)->next_in_bucket[kind];
        *at = cached->next_in_bucket[kind];
    }
    unlink_from(&index->entries, ZOEI_ALL_ENTRIES, cached);
    if (cached->base)
        unlink_from(&cached->base->dependents, ZOEI_DEPENDENTS, cached);
    index->count--;
}

zoei_entry *zoei_index_find_shared(const zoei_index *index, const zoei_recipe *recipe)
{
    zoei_entry *at = index->count ? *bucket_of(index, ZOEI_BY_RECIPE, hash_recipe(recipe)) : NULL;
    while (at && !(at->is_shared && zoei_recipe_equal(&at->recipe, recipe)))
        at = at->next_in_bucket[ZOEI_BY_RECIPE];
    return at;
}

zoei_entry *zoei_entry_of(const zoe_cache *cache, const void *asset)
{
    zoei_entry *at = cache && cache->loaded.count
                         ? *bucket_of(&cache->loaded, ZOEI_BY_ADDRESS, hash_address(asset))
                         : NULL;
    while (at && at->asset != asset)
        at = at->next_in_bucket[ZOEI_BY_ADDRESS];
    return at;
}

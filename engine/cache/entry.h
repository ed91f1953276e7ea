/* How a cache holds its assets. index.c finds them, cache.c shares them, and poll.c reloads them.
 */
#ifndef ZOE_CACHE_ENTRY_H
#define ZOE_CACHE_ENTRY_H

#include "cache/recipe.h"
#include "sheet/sheet_model.h"

typedef struct zoei_entry zoei_entry;

/* An entry is in two lists: the cache's, and that of the entry it is made from. */
typedef enum zoei_list_kind {
    ZOEI_ALL_ENTRIES,
    ZOEI_DEPENDENTS,
    ZOEI_LIST_KINDS
} zoei_list_kind;

/* Oldest first. Linked, because the game's callbacks may add and release entries during a walk. */
typedef struct zoei_entry_list {
    zoei_entry *first;
    zoei_entry *last;
} zoei_entry_list;

typedef enum zoei_index_kind {
    ZOEI_BY_RECIPE,
    ZOEI_BY_ADDRESS,
    ZOEI_INDEX_KINDS
} zoei_index_kind;

/* What one try at a recipe gave. Making it reads no entry and changes none. */
typedef struct zoei_attempt {
    zoe_sheet *sheet;
    zoei_file_log files;
} zoei_attempt;

struct zoei_entry {
    zoei_recipe recipe;
    zoe_sheet *sheet;
    zoei_file_log files; /* Of the last try, so that a broken file waits for its next save. */
    int holders;
    bool is_shared;
    bool is_outdated;  /* Whatever its files say. */
    bool is_behind;    /* Its last try was not taken, so the sheet is older than `files`. */
    bool is_held_back; /* Its files load, but one of its skins cannot be made from them. */
    zoe_error failure; /* ZOE_OK once a poll has reported it. */

    zoei_entry *base;       /* What a skin is made from, which it holds. */
    zoei_token *base_token; /* The base as it was at the last try. */
    zoei_entry_list dependents;
    zoei_attempt prepared; /* A skin's pictures for its base's next content, during one poll. */
    bool keeps_files;      /* They are its old pictures, so `files` still holds. */

    zoei_entry *next[ZOEI_LIST_KINDS];
    zoei_entry *previous[ZOEI_LIST_KINDS];
    zoei_entry *next_in_bucket[ZOEI_INDEX_KINDS];
    uint64_t hashes[ZOEI_INDEX_KINDS];
};

typedef struct zoei_bucket {
    zoei_entry *first[ZOEI_INDEX_KINDS];
} zoei_bucket;

struct zoe_cache {
    zoei_entry_list entries; /* A skin comes after its base. */
    size_t count;
    zoei_bucket *buckets;
    size_t bucket_count; /* A power of two. */
};

/* index.c. An entry is added once it has its asset. */
bool zoei_index_add(zoe_cache *cache, zoei_entry *cached, zoe_error *error);
void zoei_index_remove(zoe_cache *cache, zoei_entry *cached);
zoei_entry *zoei_index_find_shared(const zoe_cache *cache, const zoei_recipe *recipe);

/* NULL if the asset is not the cache's. */
zoei_entry *zoei_entry_of(const zoe_cache *cache, const void *asset);

/* cache.c. Notes the state of a skin's base, so that a change to it is noticed. */
void zoei_entry_follow_base(zoei_entry *cached);
void zoei_attempt_free(zoei_attempt *attempt);

#endif

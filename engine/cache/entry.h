/*
 * How a cache holds its assets. index.c finds them, cache.c shares them, poll.c reloads them, and
 * background.c loads them in the background.
 */
#ifndef ZOE_CACHE_ENTRY_H
#define ZOE_CACHE_ENTRY_H

#include "cache/recipe.h"
#include "platform/sdl.h"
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

/* What one try at a skin's recipe gave. Making it reads no entry and changes none. */
typedef struct zoei_attempt {
    zoe_sheet *sheet;
    zoei_file_log files;
} zoei_attempt;

struct zoei_entry {
    zoei_recipe recipe;
    void *asset;         /* Of the recipe's kind. */
    zoei_file_log files; /* Of the last try, so that a broken file waits for its next save. */
    int holders;
    int reload_count;
    bool is_shared;
    bool is_outdated;  /* Whatever its files say. */
    bool is_behind;    /* Its last try was not taken, so the asset is older than `files`. */
    bool is_held_back; /* Its files load, but one of its skins cannot be made from them. */
    zoe_error failure; /* ZOE_OK once a poll has reported it. */

    zoei_entry *base;       /* What a skin is made from, which it holds. */
    zoei_token *base_token; /* The base as it was at the last try. */
    zoei_entry_list dependents;
    zoei_attempt prepared; /* A skin's pictures for its base's next content, during one poll. */
    bool keeps_files;      /* They are its old pictures, so `files` still holds. */

    bool is_finished;     /* In the queue: `asset`, or else `failure`, is the result. */
    zoei_entry *stand_in; /* In the queue: the shared entry that has its asset, which it holds. */

    zoei_entry *next[ZOEI_LIST_KINDS];
    zoei_entry *previous[ZOEI_LIST_KINDS];
    zoei_entry *next_in_bucket[ZOEI_INDEX_KINDS];
    uint64_t hashes[ZOEI_INDEX_KINDS];
};

typedef struct zoei_bucket {
    zoei_entry *first[ZOEI_INDEX_KINDS];
} zoei_bucket;

typedef struct zoei_index {
    zoei_entry_list entries; /* A skin comes after its base. */
    size_t count;
    zoei_bucket *buckets;
    size_t bucket_count; /* A power of two. */
} zoei_index;

/* The worker sees only what `lock` guards, and the entry that it is loading. */
typedef struct zoei_load_queue {
    SDL_Thread *worker; /* NULL until it is needed, and where there are no threads. */
    SDL_mutex *lock;    /* Guards all below, the entries' links, and their `is_finished`. */
    SDL_cond *changed;
    zoei_index index;
    zoei_entry *waiting; /* No entry before it is left to load. */
    zoei_entry *loading;
    int total;      /* Since the game last saw the queue idle. */
    int unfinished; /* Of those. */
    bool must_stop;
} zoei_load_queue;

struct zoe_cache {
    zoei_index loaded;
    zoei_load_queue queue;
};

/* index.c */
bool zoei_index_add(zoei_index *index, zoei_entry *cached, zoe_error *error);
void zoei_index_remove(zoei_index *index, zoei_entry *cached);
zoei_entry *zoei_index_find_shared(const zoei_index *index, const zoei_recipe *recipe);

/* NULL if the asset is not the cache's. */
zoei_entry *zoei_entry_of(const zoe_cache *cache, const void *asset);

/* entry.c. The entry takes the recipe, also on failure. */
zoei_entry *zoei_entry_create(zoei_recipe recipe, bool is_shared, zoe_error *error);
void zoei_entry_free(zoei_entry *cached);

/* Notes the state of a skin's base, so that a change to it is noticed. */
void zoei_entry_follow_base(zoei_entry *cached);
void zoei_attempt_free(zoei_attempt *attempt);

/* Undoes one hold, and frees the entry after the last. NULL is ignored. */
void zoei_entry_release(zoe_cache *cache, zoei_entry *cached);

/* cache.c */
void *zoei_cache_load(zoe_cache *cache, zoei_request request, bool is_shared, zoe_error *error);

/* background.c */
bool zoei_background_add(zoe_cache *cache, zoei_request request, zoe_error *error);

/* Takes a recipe's entry out of the queue, or gives NULL. Waits if the worker is loading it. */
zoei_entry *zoei_background_take(zoei_load_queue *queue, const zoei_recipe *recipe);
void zoei_background_free(zoe_cache *cache);

#endif

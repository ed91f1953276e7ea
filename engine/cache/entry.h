/* How a cache holds its sheets. cache.c shares them, and poll.c reloads them. */
#ifndef ZOE_CACHE_ENTRY_H
#define ZOE_CACHE_ENTRY_H

#include "cache/recipe.h"
#include "sheet/sheet_model.h"

typedef struct zoei_entry {
    zoei_recipe recipe;
    zoe_sheet *sheet;
    zoei_file_log files;    /* Of the last try, so that a broken file waits for its next save. */
    zoei_token *base_token; /* A skin's base as it was at that try. */
    int holders;
    bool is_shared;
    bool is_outdated;  /* Whatever its files say. */
    bool is_held_back; /* Its files load, but one of its skins cannot be made from them. */
    zoe_error failure; /* ZOE_OK once a poll has reported it. */
} zoei_entry;

struct zoe_cache {
    /* A skin comes after its base. Each is apart, because the game's callbacks may add more. */
    ZOEI_LIST(zoei_entry *) entries;
};

/* NULL if the sheet is not the cache's. */
zoei_entry *zoei_entry_of(const zoe_cache *cache, const zoe_sheet *sheet);

/* Returns a new sheet from the entry's recipe, or NULL. */
zoe_sheet *zoei_entry_make(zoei_entry *cached, zoei_file_log *files, zoe_error *error);

#endif

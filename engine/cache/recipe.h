/* How to make a cached asset again, and a key that is equal for equal recipes. */
#ifndef ZOE_CACHE_RECIPE_H
#define ZOE_CACHE_RECIPE_H

#include "base/file.h"

#include <zoetrope/cache.h>

typedef struct zoei_recipe zoei_recipe;

/* Each kind but sheets has a file of its own, so that a game links only the kinds that it loads. */
typedef struct zoei_asset_kind {
    /* Returns a new asset or NULL, and notes the files that it tried in `log`. */
    void *(*make)(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error);
    /* Makes `asset` read as `fresh` does, or changes nothing. Frees `fresh` either way. */
    bool (*renew)(void *asset, void *fresh, zoe_warn_fn warn, void *user, zoe_error *error);
    void (*free)(void *asset);
} zoei_asset_kind;

extern const zoei_asset_kind zoei_sheet_kind;

/* What the game asked for. */
typedef struct zoei_request {
    const zoei_asset_kind *kind;
    const char *path;
    const char *level;
    const zoe_load_options *options;
} zoei_request;

/* It owns all that it points to, but `kind` and `base`. */
struct zoei_recipe {
    const zoei_asset_kind *kind;
    const char *path;         /* NULL for a skin. */
    const char *level;        /* Of a map; may be NULL. */
    zoe_load_options options; /* A skin has its base's. */
    const zoe_sheet *base;
    zoe_skin_files skin;
    ZOEI_LIST(void *) blocks;
    ZOEI_LIST(uint8_t) key;
    bool is_whole; /* False once an allocation has failed. */
};

bool zoei_recipe_for_file(zoei_recipe *recipe, zoei_request request, zoe_error *error);
bool zoei_recipe_for_skin(zoei_recipe *recipe, const zoe_sheet *base, const zoei_recipe *of_base,
                          const zoe_skin_files *skin, zoe_error *error);
bool zoei_recipe_equal(const zoei_recipe *a, const zoei_recipe *b);
void zoei_recipe_free(zoei_recipe *recipe);

#endif

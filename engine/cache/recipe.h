/* How to make a cached sheet again, and a key that is equal for equal recipes. */
#ifndef ZOE_CACHE_RECIPE_H
#define ZOE_CACHE_RECIPE_H

#include "base/file.h"

#include <zoetrope/cache.h>

/* It owns all that it points to, but `base`. */
typedef struct zoei_recipe {
    const char *path;         /* NULL for a skin. */
    zoe_load_options options; /* A skin has its base's. */
    const zoe_sheet *base;
    zoe_skin_files skin;
    ZOEI_LIST(void *) blocks;
    ZOEI_LIST(uint8_t) key;
    bool is_whole; /* False once an allocation has failed. */
} zoei_recipe;

bool zoei_recipe_for_file(zoei_recipe *recipe, const char *path, const zoe_load_options *options,
                          zoe_error *error);
bool zoei_recipe_for_skin(zoei_recipe *recipe, const zoe_sheet *base, const zoei_recipe *of_base,
                          const zoe_skin_files *skin, zoe_error *error);
bool zoei_recipe_equal(const zoei_recipe *a, const zoei_recipe *b);

/* Returns a new sheet or NULL, and notes the files that it tried in `log`. */
zoe_sheet *zoei_recipe_make(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error);
void zoei_recipe_free(zoei_recipe *recipe);

#endif

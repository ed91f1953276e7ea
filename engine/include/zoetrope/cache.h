/** @file
 * Sheets shared by path, and reloaded when their files change.
 *
 * Use a cache from one thread at a time, and poll it while nothing else uses its sheets.
 */
#ifndef ZOETROPE_CACHE_H
#define ZOETROPE_CACHE_H

#include <zoetrope/load.h>
#include <zoetrope/skin.h>

ZOE_BEGIN_DECLS

/** Owns the sheets that it loads. */
typedef struct zoe_cache zoe_cache;

/** A zoe_skin whose images are files. Set fields by name. Everything is copied. */
typedef struct zoe_skin_files {
    const char *const *layers; /**< Paths, bottom first; ends with NULL. */
    const char *map;           /**< A path, or NULL. */
    bool keep_unmapped;        /**< See zoe_skin. */
    const zoe_swap *swaps;     /**< See zoe_skin. */
    int swap_count;            /**< How many. */
} zoe_skin_files;

/** Returns a cache, to be freed with zoe_cache_free(); or NULL. */
ZOE_API zoe_cache *zoe_cache_create(zoe_error *error);

/** Frees a cache and every sheet in it, released or not. NULL is ignored. */
ZOE_API void zoe_cache_free(zoe_cache *cache);

/**
 * zoe_sheet_load(), except that the same path and options give the same sheet. The options are
 * copied. The first load's callbacks are called again at each reload, so its `user` must outlive
 * the sheet. They may load and release sheets, but not poll or free the cache.
 */
ZOE_API const zoe_sheet *zoe_cache_load(zoe_cache *cache, const char *path,
                                        const zoe_load_options *options, zoe_error *error);

/**
 * Loads a sheet that nobody shares, so the game may add clips and graphs to it. Those survive
 * reloads; appended sheets and replaced images do not. The cache still owns it: release it, and
 * never call zoe_sheet_free() on it.
 */
ZOE_API zoe_sheet *zoe_cache_load_unshared(zoe_cache *cache, const char *path,
                                           const zoe_load_options *options, zoe_error *error);

/** Bakes a shared skin for one of the cache's sheets, and again when it or a file changes. */
ZOE_API const zoe_sheet *zoe_cache_load_skin(zoe_cache *cache, const zoe_sheet *sheet,
                                             const zoe_skin_files *skin, zoe_error *error);

/** Undoes one load. The last release frees the sheet. Other sheets are ignored. */
ZOE_API void zoe_cache_release(zoe_cache *cache, const zoe_sheet *sheet);

/**
 * Reloads the sheets whose files changed. Sheets, clips and names keep their addresses, and players
 * go on at the same phase. A sheet that fails keeps its old art, and waits for the next save.
 * @param cache    The cache.
 * @param reloaded Gets how many were reloaded; may be NULL.
 * @param error    Written only on failure; may be NULL.
 * @return False if a sheet failed. Each failure is reported once, by one poll.
 */
ZOE_API bool zoe_cache_poll(zoe_cache *cache, int *reloaded, zoe_error *error);

ZOE_END_DECLS
#endif

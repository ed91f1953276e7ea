/** @file
 * Sheets, maps, fonts and ambient lists that are reloaded when their files change, and may be
 * loaded in the background.
 *
 * Use a cache from one thread at a time, and poll it while nothing else uses its assets.
 */
#ifndef ZOETROPE_CACHE_H
#define ZOETROPE_CACHE_H

#include <zoetrope/ambient.h>
#include <zoetrope/font.h>
#include <zoetrope/load.h>
#include <zoetrope/skin.h>
#include <zoetrope/tilemap.h>

ZOE_BEGIN_DECLS

/** Owns the assets that it loads: sheets, maps, fonts and ambient lists. */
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

/** Frees a cache and all in it, released or not, once its worker has stopped. NULL is ignored. */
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

/** zoe_font_load(), shared and reloaded as zoe_cache_load() describes for a sheet. */
ZOE_API const zoe_font *zoe_cache_load_font(zoe_cache *cache, const char *path,
                                            const zoe_load_options *options, zoe_error *error);

/**
 * zoe_tilemap_load(), reloaded when any of its files changes. Each call gives a map of its own,
 * since a game changes it. A reload keeps only its clock and its position. The cache owns it: never
 * call zoe_tilemap_free() on it.
 */
ZOE_API zoe_tilemap *zoe_cache_load_tilemap(zoe_cache *cache, const char *path, const char *level,
                                            const zoe_load_options *options, zoe_error *error);

/**
 * zoe_ambient_create() and zoe_ambient_load() in one. Each call gives a list of its own. A reload
 * keeps its clock and the entries that the game added. The cache owns it: never call
 * zoe_ambient_free() on it.
 */
ZOE_API zoe_ambient *zoe_cache_load_ambient(zoe_cache *cache, const char *path, uint64_t seed,
                                            const zoe_load_options *options, zoe_error *error);

/** Undoes one load. The last release frees the sheet. Other sheets are ignored. */
ZOE_API void zoe_cache_release(zoe_cache *cache, const zoe_sheet *sheet);

/** zoe_cache_release() for a font. */
ZOE_API void zoe_cache_release_font(zoe_cache *cache, const zoe_font *font);

/** zoe_cache_release() for a map. */
ZOE_API void zoe_cache_release_tilemap(zoe_cache *cache, const zoe_tilemap *map);

/** zoe_cache_release() for an ambient list. */
ZOE_API void zoe_cache_release_ambient(zoe_cache *cache, const zoe_ambient *ambient);

/**
 * Reloads the assets whose files changed. Assets, clips and names keep their addresses, and players
 * go on at the same phase. An asset that fails keeps its old art, and waits for the next save.
 * @param cache    The cache.
 * @param reloaded Gets how many were reloaded; may be NULL.
 * @param error    Written only on failure; may be NULL.
 * @return False if an asset failed. Each failure is reported once, by one poll.
 */
ZOE_API bool zoe_cache_poll(zoe_cache *cache, int *reloaded, zoe_error *error);

/** How often one of the cache's assets has been reloaded; 0 for anything else. */
ZOE_API int zoe_cache_reload_count(const zoe_cache *cache, const void *asset);

/**
 * Starts loading a sheet in the background. The next zoe_cache_load() or zoe_cache_load_unshared()
 * with the same path and options takes the result, or reports why there is none. If it comes early,
 * it waits. Queueing what is in the queue already does nothing.
 *
 * The options are copied. Their callbacks run on the cache's worker thread, and must not use the
 * cache. Where there are no threads, they run inside zoe_cache_poll_queue().
 * @return False only for a NULL argument or a lack of memory.
 */
ZOE_API bool zoe_cache_queue(zoe_cache *cache, const char *path, const zoe_load_options *options,
                             zoe_error *error);

/** zoe_cache_queue() for a later zoe_cache_load_font(). */
ZOE_API bool zoe_cache_queue_font(zoe_cache *cache, const char *path,
                                  const zoe_load_options *options, zoe_error *error);

/** zoe_cache_queue() for a later zoe_cache_load_tilemap(). */
ZOE_API bool zoe_cache_queue_tilemap(zoe_cache *cache, const char *path, const char *level,
                                     const zoe_load_options *options, zoe_error *error);

/**
 * Call this in each frame while assets are queued. Where there are no threads, it loads one.
 * @return The share of them that have loaded or failed, counted since this last gave 1.
 *         Exactly 1 once none is left to load.
 */
ZOE_API float zoe_cache_poll_queue(zoe_cache *cache);

/**
 * Drops every queued asset that no load has taken, and returns at once. A load that is under way
 * stops at its next file, so its callbacks may run until zoe_cache_poll_queue() gives 1.
 */
ZOE_API void zoe_cache_cancel_queue(zoe_cache *cache);

ZOE_END_DECLS
#endif

/** @file
 * Ambient animations: birds, fish and smoke that play now and then over a still background.
 *
 * Each idle entry tries its chance 60 times in a second of game time, whatever the update rate.
 */
#ifndef ZOETROPE_AMBIENT_H
#define ZOETROPE_AMBIENT_H

#include <zoetrope/batch.h>
#include <zoetrope/load.h>

ZOE_BEGIN_DECLS

/** A list of entries, and its clock. */
typedef struct zoe_ambient zoe_ambient;

/** One animation. Set fields by name; zero takes the default. */
typedef struct zoe_ambient_entry {
    int id;                 /**< For zoe_ambient_force(); entries may share one. */
    const zoe_sheet *sheet; /**< Must outlive the list. */
    const zoe_clip *clip;   /**< Played through once for each start. */
    zoe_vec2 position;      /**< Where its pivot is. */
    int chance;             /**< Per 1000, for each try; 0 never starts by itself. */
} zoe_ambient_entry;

/** What an entry is doing. */
typedef struct zoe_ambient_state {
    zoe_ambient_entry entry; /**< As it was added. */
    bool playing;            /**< Whether it shows now. */
    int64_t starts;          /**< How often it has started. */
    zoe_time started_at;     /**< When it last did, on the list's clock. */
} zoe_ambient_state;

/** Returns an empty list whose chance all comes from `seed`, for zoe_ambient_free(); or NULL. */
ZOE_API zoe_ambient *zoe_ambient_create(uint64_t seed, zoe_error *error);

/** Frees a list and the images that it loaded. NULL is ignored. */
ZOE_API void zoe_ambient_free(zoe_ambient *ambient);

/** Adds the records of an ambient list file: all of them, or none. */
ZOE_API bool zoe_ambient_load(zoe_ambient *ambient, const char *path,
                              const zoe_load_options *options, zoe_error *error);

/** Adds an entry. */
ZOE_API bool zoe_ambient_add(zoe_ambient *ambient, const zoe_ambient_entry *entry,
                             zoe_error *error);

/** Moves the clock on. Of an update longer than ten minutes, only the last ten have tries. */
ZOE_API void zoe_ambient_update(zoe_ambient *ambient, double seconds);

/** Starts, or starts again, every entry with that id. Returns how many there are. */
ZOE_API int zoe_ambient_force(zoe_ambient *ambient, int id);

/** Draws the entries that are playing. */
ZOE_API void zoe_ambient_draw(const zoe_ambient *ambient, zoe_batch *batch, const zoe_style *style);

/** Gets the state of the entry at an index, in the order added. False past the last. */
ZOE_API bool zoe_ambient_get_state(const zoe_ambient *ambient, int index, zoe_ambient_state *state);

/** As zoe_player_save(): its seed, its clock and what each entry is doing. */
ZOE_API size_t zoe_ambient_save(const zoe_ambient *ambient, void *bytes, size_t capacity);

/** Reads saved bytes into a list with as many entries. Damaged bytes are refused. */
ZOE_API bool zoe_ambient_restore(zoe_ambient *ambient, const void *bytes, size_t size,
                                 zoe_error *error);

ZOE_END_DECLS
#endif

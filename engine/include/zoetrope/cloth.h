/** @file
 * Cloth: a skirt or cape hung between two points.
 *
 * It is simulated in fixed steps of 1/120 s, so it moves the same at any frame rate.
 */
#ifndef ZOETROPE_CLOTH_H
#define ZOETROPE_CLOTH_H

#include <stddef.h>
#include <zoetrope/batch.h>

ZOE_BEGIN_DECLS

/** A grid of particles. Its top edge is as wide as its two points are apart. */
typedef struct zoe_cloth zoe_cloth;

/** Set fields by name; zero takes the default. Lengths are in world pixels. */
typedef struct zoe_cloth_options {
    float length;    /**< How far it hangs; 16. */
    float flare;     /**< How much wider the hem is than the top; 0. */
    int columns;     /**< Particles across, 2 to 64; 4. */
    int rows;        /**< Particles down, 2 to 64; 4. */
    float gravity;   /**< Downwards, per second squared; 400. */
    bool weightless; /**< No gravity. */
    float damping;   /**< How fast motion dies, per second; 5. */
    float stiffness; /**< Pulls it back to its hanging shape, per second squared; 0. */
} zoe_cloth_options;

/** Returns a cloth, to be freed with zoe_cloth_free(); or NULL. */
ZOE_API zoe_cloth *zoe_cloth_create(const zoe_cloth_options *options, zoe_error *error);

/** Frees a cloth. NULL is ignored. */
ZOE_API void zoe_cloth_free(zoe_cloth *cloth);

/** Sets the wind, as an acceleration like gravity. It comes in gusts around this. */
ZOE_API void zoe_cloth_set_wind(zoe_cloth *cloth, zoe_vec2 wind);

/**
 * Moves time on, while the corners travel to these world points. The first call hangs the cloth.
 * Points that swap sides are a flip, and a jump is a teleport: neither flings it.
 */
ZOE_API void zoe_cloth_update(zoe_cloth *cloth, zoe_vec2 left, zoe_vec2 right, double seconds);

/** Draws it with the whole of a frame stretched over it. Before the first update, nothing. */
ZOE_API void zoe_cloth_draw(zoe_cloth *cloth, zoe_batch *batch, const zoe_sheet *sheet, int frame,
                            const zoe_style *style);

/** Where a particle is in the world. Indexes are held to the grid. */
ZOE_API zoe_vec2 zoe_cloth_point(const zoe_cloth *cloth, int column, int row);

/** As zoe_player_save(): its motion and its wind, but not its options. */
ZOE_API size_t zoe_cloth_save(const zoe_cloth *cloth, void *bytes, size_t capacity);

/** Reads saved bytes into a cloth with as many columns and rows. Damaged bytes are refused. */
ZOE_API bool zoe_cloth_restore(zoe_cloth *cloth, const void *bytes, size_t size, zoe_error *error);

ZOE_END_DECLS
#endif

/** @file
 * Swarms: one call draws a mass of sprites from the game's own arrays.
 *
 * A member has no player. Its picture follows from its clip and its age, so it raises no events,
 * and its clip's tracks and `next` play no part. This suits bullets, crowds and particles.
 */
#ifndef ZOETROPE_SWARM_H
#define ZOETROPE_SWARM_H

#include <stddef.h>
#include <zoetrope/batch.h>

ZOE_BEGIN_DECLS

/** What some of a swarm's members show. */
typedef struct zoe_swarm_kind {
    const zoe_sheet *sheet; /**< Its frames. */
    const zoe_clip *clip;   /**< Plays from the member's birth; may be NULL. */
    int frame;              /**< Shown if there is no clip. */
} zoe_swarm_kind;

/**
 * Set fields by name; zero takes the default. The arrays after `count` have one value for each
 * member. All are read during the call only.
 */
typedef struct zoe_swarm {
    const zoe_swarm_kind *kinds;  /**< Required. */
    int kind_count;               /**< How many. */
    zoe_time now;                 /**< On the game's own clock, as the births are. */
    int count;                    /**< Members. */
    const zoe_vec2 *positions;    /**< Required: where each pivot is in the world. */
    const uint16_t *kind_indexes; /**< NULL is kind 0. One out of range draws nothing. */
    const zoe_time *births;       /**< When each clip began; NULL is 0. */
    const uint8_t *flips;         /**< Values of zoe_flip; NULL is none. */
    const float *scales;          /**< NULL is 1. */
    const float *degrees;         /**< Clockwise; NULL is 0. */
    const zoe_color *tints;       /**< Multiplied by the style's; NULL is white. */
    size_t stride; /**< For fields of an array of structs, that struct's size; else 0. */
    bool unsorted; /**< Draws in the arrays' order, all at the first member's depth. */
} zoe_swarm;

/**
 * Draws a swarm. Each member sorts among the other draws by its y, rounded down to a whole screen
 * pixel. A style with `use_depth` draws them unsorted, at that depth. The crop is ignored.
 */
ZOE_API void zoe_batch_draw_swarm(zoe_batch *batch, const zoe_swarm *swarm, const zoe_style *style);

ZOE_END_DECLS
#endif

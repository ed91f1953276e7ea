/** @file
 * Game feel on a sprite: tweens, a draw-only transform, its own time, and afterimages.
 *
 * The first of these calls on a sprite allocates, and no later one does. From then on the sprite
 * must not be copied or moved, and is ended with zoe_sprite_destroy().
 */
#ifndef ZOETROPE_EFFECTS_H
#define ZOETROPE_EFFECTS_H

#include <zoetrope/sprite.h>
#include <zoetrope/tween.h>

ZOE_BEGIN_DECLS

/** The most tweens that one sprite runs, counting each of a sequence. It may rise. */
#define ZOE_MAX_TWEENS 8

/** The most afterimages that one sprite shows. It may rise. */
#define ZOE_MAX_AFTERIMAGES 8

/** What a sprite's tween drives. Later versions may append targets. */
typedef enum zoe_tween_target {
    ZOE_TWEEN_POSITION,    /**< A vector: the transform's position. */
    ZOE_TWEEN_SCALE,       /**< A vector: the transform's scale. */
    ZOE_TWEEN_DEGREES,     /**< A number: the transform's angle. */
    ZOE_TWEEN_TINT,        /**< A colour: the style's tint. */
    ZOE_TWEEN_FLASH,       /**< A colour: the style's flash. */
    ZOE_TWEEN_DRAW_OFFSET, /**< A vector: the draw-only transform's position. */
    ZOE_TWEEN_DRAW_SCALE,  /**< A vector: the draw-only transform's scale. */
    ZOE_TWEEN_DRAW_DEGREES /**< A number: the draw-only transform's angle. */
} zoe_tween_target;

/** Fading copies that a sprite leaves behind. Set fields by name; zero takes the default. */
typedef struct zoe_afterimages {
    double every;    /**< Seconds between two; 0.05. */
    double seconds;  /**< How long each takes to fade; 0.25. */
    zoe_color color; /**< Covers each by its alpha, as a flash does. */
    float opacity;   /**< Of a new one, up to 1; 0.5. */
} zoe_afterimages;

/**
 * Starts a copy of a sequence of `count` tweens, which is often one, in place of any that drive the
 * same target. A count of 0 only stops those. The target gets its first value at once.
 */
ZOE_API bool zoe_sprite_tween(zoe_sprite *sprite, zoe_tween_target target, const zoe_tween *tweens,
                              int count, zoe_error *error);

/** Whether a tween is still driving that target. */
ZOE_API bool zoe_sprite_is_tweening(const zoe_sprite *sprite, zoe_tween_target target);

/**
 * Sets a transform that changes the picture of the sprite and its children, and not their markers
 * or their order. It scales and turns about the pivot, along the world's axes. NULL takes it
 * away again.
 */
ZOE_API bool zoe_sprite_set_draw_transform(zoe_sprite *sprite, const zoe_transform *transform,
                                           zoe_error *error);

/** The draw-only transform. */
ZOE_API zoe_transform zoe_sprite_draw_transform(const zoe_sprite *sprite);

/**
 * Sets how fast time runs for the sprite's class, clip, tweens and children: from 0 to 1000, in
 * steps of 1/720,000.
 */
ZOE_API bool zoe_sprite_set_time_scale(zoe_sprite *sprite, double scale, zoe_error *error);

/** The time scale. */
ZOE_API double zoe_sprite_time_scale(const zoe_sprite *sprite);

/**
 * Hit-stop: the next `seconds` of the sprite's time, and its children's, are skipped. It replaces
 * what is left of an earlier freeze, so 0 ends one.
 */
ZOE_API bool zoe_sprite_freeze(zoe_sprite *sprite, double seconds, zoe_error *error);

/**
 * Starts leaving afterimages; NULL stops, and lets those that show fade. Meanwhile an update is cut
 * at each afterimage, so the class's `update` may run more than once in it.
 */
ZOE_API bool zoe_sprite_set_afterimages(zoe_sprite *sprite, const zoe_afterimages *afterimages,
                                        zoe_error *error);

ZOE_END_DECLS
#endif

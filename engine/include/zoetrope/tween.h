/** @file
 * Tweens: small plain values that take a number, a vector or a colour from one value to another.
 *
 * A tween allocates nothing, and copying it is a save. However the same time is cut into updates,
 * its value is the same. effects.h starts one on a sprite.
 */
#ifndef ZOETROPE_TWEEN_H
#define ZOETROPE_TWEEN_H

#include <stddef.h>
#include <zoetrope/error.h>
#include <zoetrope/timing.h>
#include <zoetrope/track.h>

ZOE_BEGIN_DECLS

/** Set fields by name; zero takes the default. */
typedef struct zoe_tween {
    zoe_value from;   /**< Also its value during the delay. */
    zoe_value to;     /**< Where one pass ends. */
    double seconds;   /**< Of one pass; 0 jumps. */
    double delay;     /**< Seconds before the first pass. */
    zoe_ease ease;    /**< Linear. */
    int repeat;       /**< Passes; 0 means 1, or 2 for a yoyo. */
    bool loop;        /**< Passes for ever. */
    bool yoyo;        /**< Every second pass runs backwards. */
    zoe_time elapsed; /**< Played so far, with the delay. Set it to 0 to start again. */
} zoe_tween;

/**
 * Moves time on for a sequence of `count` tweens, which is often one. Each takes over, with the
 * time that is left, when the one before is done. A negative, infinite or NaN time changes nothing.
 * @return The value of the tween that is running, or else of the last.
 */
ZOE_API zoe_value zoe_tween_update(zoe_tween *tweens, int count, double seconds);

/** Whether it has played all its passes. A sequence is done when its last tween is. */
ZOE_API bool zoe_tween_is_done(const zoe_tween *tween);

/** As zoe_player_save(). */
ZOE_API size_t zoe_tween_save(const zoe_tween *tween, void *bytes, size_t capacity);

/** Reads saved bytes. Damaged bytes are refused. */
ZOE_API bool zoe_tween_restore(zoe_tween *tween, const void *bytes, size_t size, zoe_error *error);

ZOE_END_DECLS
#endif

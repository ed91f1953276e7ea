/** @file
 * Tracks: smooth changes of a clip's picture over its time, such as a bob or a squash.
 *
 * They are in the frame's own pixels, so they mirror and turn with it.
 */
#ifndef ZOETROPE_TRACK_H
#define ZOETROPE_TRACK_H

#include <zoetrope/ease.h>

ZOE_BEGIN_DECLS

/** What a tween or a track's key holds. Set the field that is needed, and read the same one. */
typedef struct zoe_value {
    float number;    /**< Such as an angle or an alpha. */
    zoe_vec2 vector; /**< Such as a position or a scale. */
    zoe_color color; /**< Towards an alpha of 0 only the alpha changes. */
} zoe_value;

/** What a track changes. Later versions may append kinds. */
typedef enum zoe_track_kind {
    ZOE_TRACK_OFFSET,  /**< A vector, in frame pixels. */
    ZOE_TRACK_SCALE,   /**< A vector, about the pivot. */
    ZOE_TRACK_DEGREES, /**< A number: clockwise about the pivot. */
    ZOE_TRACK_TINT,    /**< A colour. */
    ZOE_TRACK_ALPHA    /**< A number from 0 to 1. */
} zoe_track_kind;

/** A value at a moment. Before the first key and after the last, a track holds still. */
typedef struct zoe_track_key {
    float at;        /**< From 0 at the start of the clip's cycle to 1 at its end. In order. */
    zoe_value value; /**< The field that the track's kind names. */
    zoe_ease ease;   /**< Of the way from the key before to this one. */
} zoe_track_key;

/** Set fields by name; zero takes the default. A clip has at most one track of each kind. */
typedef struct zoe_track {
    zoe_track_kind kind;       /**< What it changes. */
    const zoe_track_key *keys; /**< At least one. */
    int key_count;             /**< How many. */
    bool moves_markers;        /**< It counts in zoe_sprite_placed(), and so in hit tests. */
} zoe_track;

/** What a clip's tracks give at one moment. */
typedef struct zoe_look {
    zoe_transform transform; /**< Goes inside the frame's own: see zoe_transform_compose(). */
    zoe_color tint;          /**< Multiplies the style's, with the alpha track in its alpha. */
} zoe_look;

/** What tracks give at a share of their time, from 0 to 1. */
ZOE_API zoe_look zoe_tracks_sample(const zoe_track *tracks, int count, float at);

ZOE_END_DECLS
#endif

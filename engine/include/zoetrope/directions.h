/** @file
 * Directional sets: one of 2, 4 or 8 clips, picked from a vector.
 */
#ifndef ZOETROPE_DIRECTIONS_H
#define ZOETROPE_DIRECTIONS_H

#include <zoetrope/player.h>

ZOE_BEGIN_DECLS

/** The eight ways to face, clockwise on the screen. */
typedef enum zoe_facing {
    ZOE_FACING_DOWN,      /**< Towards the viewer. */
    ZOE_FACING_DOWN_LEFT, /**< Between down and left. */
    ZOE_FACING_LEFT,      /**< Towards smaller x. */
    ZOE_FACING_UP_LEFT,   /**< Between up and left. */
    ZOE_FACING_UP,        /**< Away from the viewer. */
    ZOE_FACING_UP_RIGHT,  /**< Between up and right. */
    ZOE_FACING_RIGHT,     /**< Towards greater x. */
    ZOE_FACING_DOWN_RIGHT /**< Between down and right. */
} zoe_facing;

/** Names a clip for each way that the art faces; NULL for the others. */
typedef struct zoe_directions_desc {
    const char *down;       /**< Towards the viewer. */
    const char *down_left;  /**< Between down and left. */
    const char *left;       /**< Towards smaller x. */
    const char *up_left;    /**< Between up and left. */
    const char *up;         /**< Away from the viewer. */
    const char *up_right;   /**< Between up and right. */
    const char *right;      /**< Towards greater x. */
    const char *down_right; /**< Between down and right. */
    bool mirror;            /**< A side with no clip shows the other side's, flipped. */
} zoe_directions_desc;

/** A directional set: a plain value, valid while its clips live. */
typedef struct zoe_directions {
    uint64_t opaque[12]; /**< Private. */
} zoe_directions;

/** Resolves the names. At least one is needed. */
ZOE_API bool zoe_directions_init(zoe_directions *directions, const zoe_clips *clips,
                                 const zoe_directions_desc *desc, zoe_error *error);

/**
 * Plays the clip nearest to `heading`; a turn within the set keeps the phase. The way last faced
 * wins a near tie, so a diagonal does not flicker, and a zero heading keeps it.
 * @return The way now faced: pass it as `facing` next time.
 */
ZOE_API zoe_facing zoe_directions_play(const zoe_directions *directions, zoe_player *player,
                                       zoe_vec2 heading, zoe_facing facing);

/** zoe_directions_play(), but from the clip's start even if it is playing: a second attack. */
ZOE_API zoe_facing zoe_directions_restart(const zoe_directions *directions, zoe_player *player,
                                          zoe_vec2 heading, zoe_facing facing);

/** The unit vector of a facing. */
ZOE_API zoe_vec2 zoe_facing_vector(zoe_facing facing);

ZOE_END_DECLS
#endif

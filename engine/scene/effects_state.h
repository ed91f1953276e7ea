/* What few sprites have: tweens, a draw-only transform, a time of their own, afterimages. */
#ifndef ZOE_SCENE_EFFECTS_STATE_H
#define ZOE_SCENE_EFFECTS_STATE_H

#include "scene/sprite_state.h"

#include <zoetrope/effects.h>

typedef struct zoei_afterimage {
    zoe_transform transform;
    int frame;
    float depth;
    zoe_time left; /* Until it has faded; 0 in an unused one. */
} zoei_afterimage;

typedef struct zoei_trail {
    zoe_time every, life;
    zoe_time until_next; /* 0 while it is off. */
    bool is_due;         /* One is to be left once the children have been updated. */
    zoe_color color;
    float opacity;
    zoei_afterimage images[ZOE_MAX_AFTERIMAGES]; /* The newest is last. */
} zoei_trail;

struct zoei_effects {
    zoe_transform drawn;
    int32_t pace;  /* The time scale, in 1/ZOEI_UNIT_SPEED. */
    int32_t carry; /* Time played but not yet counted, in the same. */
    zoe_time frozen;
    zoe_time played; /* Of the update in progress: how far the tweens have got. */
    zoe_time length; /* Likewise, all of it, less what a freeze has taken; or -1. */
    int tween_count;
    uint8_t targets[ZOE_MAX_TWEENS]; /* A sequence's are side by side. */
    zoe_tween tweens[ZOE_MAX_TWEENS];
    zoei_trail trail;
};

/* Made if need be; or NULL. */
zoei_effects *zoei_effects_make(zoe_sprite *sprite, zoe_error *error);
zoei_effects zoei_effects_default(void);

/* The sprite's own time that passes in that much of its parent's. */
zoe_time zoei_effects_scale_time(zoei_effects *effects, zoe_time time);

/* Plays the tweens and afterimages up to that time in the update in progress. */
void zoei_effects_catch_up(zoe_sprite *sprite, zoe_time time);

/* afterimages.c */

/* How much of a time can be played before an afterimage is due. */
zoe_time zoei_trail_reach(const zoei_trail *trail, zoe_time time);

void zoei_trail_age(zoei_trail *trail, zoe_time time);
void zoei_trail_leave_due(zoe_sprite *sprite);
void zoei_trail_draw(const zoe_sprite *sprite, zoe_batch *batch, const zoe_style *style);

#endif

/* Where a sprite is and what it shows. A child's place follows from its parent's alone. */
#ifndef ZOE_SCENE_PLACEMENT_H
#define ZOE_SCENE_PLACEMENT_H

#include "scene/sprite_state.h"

typedef struct zoei_placement {
    zoe_placed placed;
    zoe_transform unposed;
    zoe_pose written;        /* Its keyframe, before a directional set mirrors it. */
    const zoe_sprite *clock; /* Itself, or the sprite that it is in step with. */
    const zoe_clip *clip;    /* The clock's. */
    int keyframe;            /* Likewise. */
    zoe_color tint;          /* From its own tracks. */
    bool is_present;         /* Its point, and every point up the chain, is there. */
} zoei_placement;

/*
 * `parent` is NULL for a sprite that has none. With `is_drawn`, it is the picture that is placed:
 * the draw-only transform counts, and so do all tracks.
 */
void zoei_place(zoei_placement *own, const zoe_sprite *sprite, const zoei_placement *parent,
                bool is_drawn);

/* The same, walking up the chain. */
void zoei_place_from_root(zoei_placement *own, const zoe_sprite *sprite, bool is_drawn);

/* Its player; or before its first update, what its machine is about to choose, in `scratch`. */
const zoei_player *zoei_player_shown(const zoe_sprite *sprite, zoei_player *scratch);

/* The keyframe that an `in_step` child shows beside its parent's. */
zoe_pose zoei_pose_in_step(const zoe_sprite *child, const zoei_placement *parent);

static inline zoe_style zoei_root_style(const zoe_sprite *sprite)
{
    zoe_style style = sprite->style;
    style.depth = style.use_depth ? style.depth : sprite->transform.position.y;
    style.use_depth = true;
    return style;
}

static inline zoe_style zoei_style_under(const zoe_style *own, const zoe_style *parent)
{
    zoe_style style = *own;
    if ((parent->tint.r & parent->tint.g & parent->tint.b & parent->tint.a) != 255)
        style.tint = zoei_tinted(own->tint, parent->tint);
    style.flash = own->flash.a ? own->flash : parent->flash;
    style.decoration = own->decoration ? own->decoration : parent->decoration;
    style.layer = parent->layer;
    style.depth = parent->depth;
    style.use_depth = true;
    return style;
}

#endif

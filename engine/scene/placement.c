/* Where a sprite is and what it shows, worked out from its parents each time it is asked. */
#include "scene/sprite_state.h"

#include <string.h>

typedef struct placement {
    zoe_placed placed;
    zoe_transform unposed;
    zoe_player clock; /* Its own player, or the one that it is in step with. */
    zoe_pose written; /* Its keyframe, before a directional set mirrors it. */
    bool is_present;
} placement;

static bool mirrors(const zoe_transform *transform)
{
    zoei_affine affine = zoei_affine_of(transform);
    return affine.x_axis.x * affine.y_axis.y < affine.x_axis.y * affine.y_axis.x;
}

/* Measured in the world, so that it stays right under a flip or an uneven scale. */
static float turn_between(zoe_placed parent, zoe_vec2 line, const zoe_attachment *attachment)
{
    zoei_affine affine = zoei_affine_of(&parent.transform);
    zoe_vec2 rest = zoei_affine_vector(&affine, zoei_heading(attachment->rest_degrees));
    float cross = rest.x * line.y - rest.y * line.x;
    float dot = zoei_dot(rest, line);
    /* Whole thousandths, so that level points leave pixel art exactly upright. */
    float degrees = roundf(atan2f(cross, dot + 0.0F) * (float)(180000 / ZOEI_PI)) / 1000;
    float step = attachment->snap_degrees;
    return step > 0 ? roundf(degrees / step) * step : degrees;
}

/* The child's transform in the world. False if a point is absent, and the pivot stands in. */
static bool hang(const zoe_sprite *child, zoe_placed parent, zoe_transform *world)
{
    const zoe_attachment *attachment = &zoei_sprite_view(child)->family->attachment;
    zoe_marker point = {.position = zoe_sheet_frame(parent.sheet, parent.frame).pivot};
    zoe_marker toward;
    *world = parent.transform;
    bool is_present = (!attachment->point || zoe_sheet_marker(parent.sheet, parent.frame,
                                                              attachment->point, 0, &point)) &&
                      (!attachment->toward || zoe_sheet_marker(parent.sheet, parent.frame,
                                                               attachment->toward, 0, &toward));
    world->position = zoe_placed_to_world(parent, point.position);
    if (is_present && attachment->toward) {
        zoei_affine affine = zoei_affine_of(&parent.transform);
        zoe_vec2 line = zoei_affine_vector(&affine, zoei_subtract(toward.position, point.position));
        world->degrees += turn_between(parent, line, attachment);
    }
    world->position = zoe_transform_apply(world, attachment->offset);
    const zoe_transform *own = &child->transform;
    world->degrees += mirrors(world) ? -own->degrees : own->degrees;
    world->scale = (zoe_vec2){world->scale.x * own->scale.x, world->scale.y * own->scale.y};
    world->flip ^= own->flip;
    return is_present;
}

/* Before its first update, a sprite shows what its machine is about to choose. */
static zoe_player player_shown(const zoe_sprite *sprite)
{
    zoe_player player = sprite->player;
    if (sprite->machine && !zoe_player_clip(&player)) {
        zoe_machine machine = *sprite->machine;
        zoe_machine_update(&machine, &player, 0);
    }
    return player;
}

/* It hangs from its parent as posed, so it takes only what its own keyframe does differently. */
static void pose_in_step(placement *own, const zoe_sprite *sprite, const placement *parent)
{
    own->clock = parent->clock;
    own->written = zoei_pose_in_step(sprite, &own->clock, parent->written);
    bool has_clips = zoe_clips_count(zoe_sheet_clips(sprite->sheet)) > 0;
    zoe_pose change = own->written;
    bool has_offset = change.offset.x != 0 || change.offset.y != 0;
    if (!has_offset)
        own->written.offset = parent->written.offset;
    else if (!zoei_sprite_view(sprite)->family->attachment.point || !has_clips)
        change.offset = zoei_subtract(change.offset, parent->written.offset);
    own->placed.frame = change.frame;
    own->placed.transform =
        zoe_pose_transform(zoei_pose_flipped(change, parent->written.flip), &own->unposed);
}

static placement place(const zoe_sprite *sprite)
{
    placement own = {.placed = {sprite->sheet, sprite->frame, sprite->transform},
                     .unposed = sprite->transform,
                     .written = {.frame = sprite->frame},
                     .is_present = true};
    if (zoei_parent_of(sprite)) {
        placement parent = place(zoei_parent_of(sprite));
        own.is_present = hang(sprite, parent.placed, &own.unposed) && parent.is_present;
        own.placed.transform = own.unposed;
        if (zoei_sprite_view(sprite)->family->attachment.in_step) {
            pose_in_step(&own, sprite, &parent);
            return own;
        }
    }
    own.clock = player_shown(sprite);
    if (zoe_player_clip(&own.clock)) {
        zoe_pose pose = zoe_player_pose(&own.clock);
        own.written = zoei_pose_as_written(&own.clock);
        own.placed.frame = pose.frame;
        own.placed.transform = zoe_pose_transform(pose, &own.unposed);
    }
    return own;
}

zoe_placed zoe_sprite_placed(const zoe_sprite *sprite)
{
    if (!sprite)
        return (zoe_placed){.frame = ZOE_NO_FRAME};
    placement own = place(sprite);
    own.placed.frame = own.is_present ? own.placed.frame : ZOE_NO_FRAME;
    return own.placed;
}

void zoei_sprite_keep_place(zoe_sprite *child)
{
    placement own = place(child);
    child->transform = own.unposed;
    if (zoei_sprite_view(child)->family->attachment.in_step && !zoe_player_clip(&child->player)) {
        child->transform = own.placed.transform;
        child->frame = own.placed.frame;
    }
}

bool zoei_sprite_is_present(const zoe_sprite *sprite)
{
    return !zoei_parent_of(sprite) || place(sprite).is_present;
}

bool zoei_sprite_is_behind(const zoe_sprite *child)
{
    const zoe_attachment *attachment = &zoei_sprite_view(child)->family->attachment;
    if (!attachment->except_in)
        return attachment->behind;
    const zoe_clip *clip = NULL;
    for (const zoe_sprite *up = zoei_parent_of(child); up && !clip; up = zoei_parent_of(up)) {
        zoe_player shown = player_shown(up);
        clip = zoe_player_clip(&shown);
    }
    for (const char *const *name = attachment->except_in; clip && *name; name++)
        if (strcmp(*name, zoe_clip_name(clip)) == 0)
            return !attachment->behind;
    return attachment->behind;
}

zoe_style zoe_sprite_drawn_style(const zoe_sprite *sprite)
{
    if (!sprite)
        return zoe_style_make();
    zoe_style style = sprite->style;
    for (const zoe_sprite *up = zoei_parent_of(sprite); up; up = zoei_parent_of(up)) {
        zoe_color tint = up->style.tint;
        style.tint =
            (zoe_color){zoei_times(style.tint.r, tint.r), zoei_times(style.tint.g, tint.g),
                        zoei_times(style.tint.b, tint.b), zoei_times(style.tint.a, tint.a)};
        style.flash = style.flash.a ? style.flash : up->style.flash;
        sprite = up;
    }
    style.layer = sprite->style.layer;
    style.depth = zoei_depth_of(&sprite->style, sprite->transform.position.y);
    style.use_depth = true;
    return style;
}

#include "scene/placement.h"

#include "scene/effects_state.h"

#include <string.h>

/* Measured in the world, so that it stays right under a flip or an uneven scale. */
static float turn_between(const zoe_affine *parent, zoe_vec2 pixels,
                          const zoe_attachment *attachment)
{
    zoe_vec2 line = zoei_affine_vector(parent, pixels);
    zoe_vec2 rest = zoei_affine_vector(parent, zoei_heading(attachment->rest_degrees));
    float cross = rest.x * line.y - rest.y * line.x;
    float dot = zoei_dot(rest, line);
    /* Whole thousandths, so that level points leave pixel art exactly upright. */
    float degrees = (float)round(atan2(cross, dot + 0.0) * (180000 / ZOEI_PI)) / 1000;
    float step = attachment->snap_degrees;
    return step > 0 ? roundf(degrees / step) * step : degrees;
}

static inline bool find_point(const zoei_frame *frame, const char *name, zoe_vec2 *point)
{
    for (int i = 0; frame && i < frame->markers.count; i++) {
        const zoe_marker *marker = &frame->markers.items[i];
        if (marker->name[0] == name[0] && strcmp(marker->name, name) == 0) {
            *point = marker->position;
            return true;
        }
    }
    return false;
}

/* The child's transform in the world. False if a point is absent, and the pivot stands in. */
static bool hang(const zoe_sprite *child, const zoe_placed *parent, zoe_transform *world)
{
    const zoe_attachment *attachment = &zoei_sprite_view(child)->family->attachment;
    const zoe_transform *own = &child->transform;
    const zoe_affine affine = zoei_affine_of(&parent->transform);
    bool is_present = true;
    *world = parent->transform;
    if (attachment->point || attachment->toward) {
        const zoei_frame *frame = zoei_frame_at(parent->sheet, parent->frame);
        const zoe_vec2 pivot = frame ? frame->facts.pivot : (zoe_vec2){0, 0};
        zoe_vec2 point = pivot;
        zoe_vec2 toward = pivot;
        is_present = (!attachment->point || find_point(frame, attachment->point, &point)) &&
                     (!attachment->toward || find_point(frame, attachment->toward, &toward));
        world->position = zoei_affine_point(&affine, zoei_subtract(point, pivot));
        if (is_present && attachment->toward)
            world->degrees += turn_between(&affine, zoei_subtract(toward, point), attachment);
    }
    const zoe_vec2 offset = attachment->offset;
    zoei_transform_nest(world, own,
                        attachment->offset_turns ? zoei_turn(offset, zoei_heading(own->degrees))
                                                 : offset);
    return is_present;
}

const zoei_player *zoei_player_shown(const zoe_sprite *sprite, zoei_player *scratch)
{
    const zoei_player *player = (const zoei_player *)&sprite->player;
    if (player->clip || !sprite->machine)
        return zoei_player_is_stale(player) ? zoei_player_view(&sprite->player, scratch) : player;
    zoe_machine machine = *sprite->machine;
    zoe_player chosen = sprite->player;
    zoe_machine_update(&machine, &chosen, 0);
    *scratch = *zoei_player_of(&chosen);
    return scratch;
}

static inline void pose_frame(zoei_placement *own, zoe_pose pose)
{
    own->placed.frame = pose.frame;
    if (pose.offset.x != 0 || pose.offset.y != 0)
        own->placed.transform.position = zoe_transform_apply(&own->unposed, pose.offset);
    own->placed.transform.flip ^= pose.flip;
}

/* It hangs from its parent as posed, so it takes only what its own keyframe does differently. */
static void pose_in_step(zoei_placement *own, const zoe_sprite *sprite,
                         const zoei_placement *parent)
{
    own->clock = parent->clock;
    own->clip = parent->clip;
    own->keyframe = parent->keyframe;
    own->written = zoei_pose_in_step(sprite, parent);
    zoe_pose change = own->written;
    if (change.offset.x == 0 && change.offset.y == 0)
        own->written.offset = parent->written.offset;
    else if (!zoei_sprite_view(sprite)->family->attachment.point ||
             !zoe_clips_count(zoe_sheet_clips(sprite->sheet)))
        change.offset = zoei_subtract(change.offset, parent->written.offset);
    pose_frame(own, zoei_pose_flipped(change, parent->written.flip));
}

/* Outside the sprite's own transform, so that a squash stays upright whichever way it faces. */
static void apply_draw_transform(zoe_transform *transform, const zoe_transform *drawn)
{
    /* Nesting would round a skewed transform. */
    if (zoei_transform_is_identity(drawn))
        return;
    zoe_transform outer = *drawn;
    outer.position = zoei_add(transform->position, drawn->position);
    zoei_transform_nest(&outer, transform, (zoe_vec2){0, 0});
    *transform = outer;
}

static void apply_tracks(zoei_placement *own, const zoei_player *player, bool is_drawn)
{
    const zoe_look look = zoei_player_look(player, !is_drawn);
    zoei_transform_nest(&own->placed.transform, &look.transform, look.transform.position);
    own->tint = look.tint;
}

void zoei_place(zoei_placement *own, const zoe_sprite *sprite, const zoei_placement *parent,
                bool is_drawn)
{
    if (parent) {
        own->is_present = hang(sprite, &parent->placed, &own->unposed) && parent->is_present;
    } else {
        own->is_present = true;
        own->unposed = sprite->transform;
    }
    if (is_drawn && zoei_effects_of(sprite))
        apply_draw_transform(&own->unposed, &zoei_effects_of(sprite)->drawn);
    own->tint = zoei_plain_style.tint;
    own->placed = (zoe_placed){sprite->sheet, sprite->frame, own->unposed};
    if (parent && zoei_sprite_view(sprite)->family->attachment.in_step) {
        pose_in_step(own, sprite, parent);
        return;
    }
    zoei_player scratch;
    const zoei_player *player = zoei_player_shown(sprite, &scratch);
    own->clock = sprite;
    own->clip = player->clip;
    own->keyframe = -1;
    own->written = (zoe_pose){.frame = sprite->frame};
    if (!player->clip)
        return;
    const zoei_timeline *timeline = &player->clip->timeline;
    own->written = timeline->beat_count ? timeline->beats[player->beat].pose : ZOEI_NO_POSE;
    own->keyframe = own->written.keyframe;
    pose_frame(own, zoei_player_pose(player));
    if (timeline->has_tracks)
        apply_tracks(own, player, is_drawn);
}

void zoei_place_from_root(zoei_placement *own, const zoe_sprite *sprite, bool is_drawn)
{
    zoei_placement parent;
    if (zoei_parent_of(sprite))
        zoei_place_from_root(&parent, zoei_parent_of(sprite), is_drawn);
    zoei_place(own, sprite, zoei_parent_of(sprite) ? &parent : NULL, is_drawn);
}

zoe_placed zoe_sprite_placed(const zoe_sprite *sprite)
{
    if (!sprite)
        return (zoe_placed){.frame = ZOE_NO_FRAME};
    zoei_placement own;
    zoei_place_from_root(&own, sprite, false);
    own.placed.frame = own.is_present ? own.placed.frame : ZOE_NO_FRAME;
    return own.placed;
}

void zoei_sprite_keep_place(zoe_sprite *child)
{
    zoei_placement own;
    zoei_place_from_root(&own, child, false);
    child->transform = own.unposed;
    if (zoei_sprite_view(child)->family->attachment.in_step && !zoe_player_clip(&child->player)) {
        child->transform = own.placed.transform;
        child->frame = own.placed.frame;
    }
}

zoe_style zoe_sprite_drawn_style(const zoe_sprite *sprite)
{
    if (!sprite)
        return zoe_style_make();
    zoe_style style = zoei_root_style(sprite);
    if (zoei_parent_of(sprite)) {
        const zoe_style parent = zoe_sprite_drawn_style(zoei_parent_of(sprite));
        style = zoei_style_under(&sprite->style, &parent);
        if (zoei_sprite_view(sprite)->family->attachment.in_step)
            return style;
    }
    zoei_player scratch;
    const zoei_player *player = zoei_player_shown(sprite, &scratch);
    if (player->clip && player->clip->timeline.has_tracks)
        style.tint = zoei_tinted(style.tint, zoei_player_look(player, false).tint);
    return style;
}

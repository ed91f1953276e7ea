/* Draws a sprite and its children, handing each parent's place down the chain. */
#include "scene/sprite_draw.h"

#include "scene/effects_state.h"
#include "scene/placement.h"

#include <string.h>

typedef struct link {
    zoei_placement place;
    zoe_style style;
    zoe_vec2 root_shift; /* How far a snapping camera moves the chain's root. */
    float ground;        /* The root's y. */
} link;

static void link_to(link *own, const zoe_sprite *sprite, const link *parent, const zoei_view *view)
{
    zoei_place(&own->place, sprite, parent ? &parent->place : NULL, true);
    own->ground = parent ? parent->ground : sprite->transform.position.y;
    if (parent) {
        own->style = zoei_style_under(&sprite->style, &parent->style);
        own->root_shift = parent->root_shift;
    } else {
        own->style = zoei_root_style(sprite);
        own->root_shift = view->snap ? zoei_snap_shift(view, &own->place.placed) : (zoe_vec2){0, 0};
    }
    if (own->place.clip && own->place.clip->timeline.has_tracks)
        own->style.tint = zoei_tinted(own->style.tint, own->place.tint);
}

static void link_from_root(link *own, const zoe_sprite *sprite, const zoei_view *view)
{
    link parent;
    if (zoei_parent_of(sprite))
        link_from_root(&parent, zoei_parent_of(sprite), view);
    link_to(own, sprite, zoei_parent_of(sprite) ? &parent : NULL, view);
}

static void draw_link(const link *own, const zoe_sprite *sprite, zoe_batch *batch)
{
    if (zoei_effects_of(sprite))
        zoei_trail_draw(sprite, batch, &own->style);
    const zoe_placed *placed = &own->place.placed;
    if (placed->sheet && own->place.is_present)
        zoei_batch_draw(batch, placed->sheet, placed->frame, &placed->transform, &own->style,
                        (zoei_key){own->style.depth, own->style.layer}, own->ground);
}

void zoei_sprite_draw_placed(const zoe_sprite *sprite, zoe_batch *batch)
{
    link own;
    link_from_root(&own, sprite, &batch->view);
    draw_link(&own, sprite, batch);
}

void zoe_sprite_base_draw(zoe_sprite *sprite, zoe_batch *batch)
{
    if (!sprite || !sprite->sheet || !batch || zoei_sprite_of(sprite)->is_doomed)
        return;
    if (zoei_parent_of(sprite) || zoei_effects_of(sprite))
        zoei_sprite_draw_placed(sprite, batch);
    else
        zoei_sprite_draw_alone(sprite, batch);
}

static bool is_behind(const zoe_sprite *child)
{
    const zoe_attachment *attachment = &zoei_sprite_view(child)->family->attachment;
    if (!attachment->except_in)
        return attachment->behind;
    const zoe_clip *clip = NULL;
    zoei_player scratch;
    for (const zoe_sprite *up = zoei_parent_of(child); up && !clip; up = zoei_parent_of(up))
        clip = zoei_player_shown(up, &scratch)->clip;
    for (const char *const *name = attachment->except_in; clip && *name; name++)
        if (strcmp(*name, zoe_clip_name(clip)) == 0)
            return !attachment->behind;
    return attachment->behind;
}

static bool draw_tree(zoe_sprite *sprite, zoe_batch *batch, link *own);

/* Each of these returns whether the game's code ran. That may have changed any sprite's place. */
static bool draw_children(zoe_sprite *sprite, zoe_batch *batch, link *own, bool behind)
{
    const zoei_family *family = zoei_sprite_of(sprite)->family;
    bool game_ran = false;
    for (int i = 0, count = family ? family->children.count : 0; i < count; i++) {
        zoe_sprite *child = family->children.items[i];
        if (!child || child->hidden || is_behind(child) != behind)
            continue;
        link next;
        link_to(&next, child, own, &batch->view);
        if (draw_tree(child, batch, &next)) {
            game_ran = true;
            link_from_root(own, sprite, &batch->view);
        }
    }
    return game_ran;
}

static bool draw_tree(zoe_sprite *sprite, zoe_batch *batch, link *own)
{
    if (!own->place.is_present || !zoei_sprite_enter(sprite))
        return false;
    const zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_vec2 carried = batch->view.carried;
    /*
     * Snapped on its own, a child would jitter against the sprite that carries it. But one that
     * lies right over its parent must round each edge just as that does.
     */
    const zoe_attachment *attachment = zoei_parent_of(sprite) ? &state->family->attachment : NULL;
    const bool is_carried =
        attachment && !(batch->view.snaps_size && attachment->in_step && !attachment->point);
    if (is_carried)
        batch->view.carried = own->root_shift;
    bool game_ran = draw_children(sprite, batch, own, true);
    if (!state->is_doomed && state->kind && state->kind->draw) {
        state->kind->draw(sprite, batch);
        game_ran = true;
        if (state->family && state->family->children.count)
            link_from_root(own, sprite, &batch->view);
    } else if (!state->is_doomed) {
        draw_link(own, sprite, batch);
    }
    game_ran |= draw_children(sprite, batch, own, false);
    if (is_carried)
        batch->view.carried = carried;
    zoei_sprite_leave(sprite);
    return game_ran;
}

void zoe_sprite_draw(zoe_sprite *sprite, zoe_batch *batch)
{
    if (!sprite || !batch || sprite->hidden)
        return;
    const zoei_sprite *state = zoei_sprite_of(sprite);
    if (!state->family && !(state->kind && state->kind->draw)) {
        zoe_sprite_base_draw(sprite, batch);
        return;
    }
    link own;
    link_from_root(&own, sprite, &batch->view);
    draw_tree(sprite, batch, &own);
}

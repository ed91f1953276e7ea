/* The sprite class: its lifetime, and the calls that a subclass overrides. */
#include "base/clock.h"
#include "scene/sprite_state.h"

void zoe_sprite_init(zoe_sprite *sprite, const zoe_sprite_options *options)
{
    if (!sprite)
        return;
    zoe_sprite_options chosen = options ? *options : (zoe_sprite_options){0};
    *sprite = (zoe_sprite){
        .transform = zoe_transform_make(chosen.position.x, chosen.position.y),
        .style = zoe_style_make(),
        .sheet = chosen.sheet,
        .frame = ZOE_WHOLE_IMAGE,
    };
    zoei_sprite_of(sprite)->kind = chosen.kind;
}

static void finish_destroying(zoe_sprite *sprite)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_sprite_class *kind = state->kind;
    zoei_family_free(state->family);
    state->family = NULL;
    if (kind && kind->destroy)
        kind->destroy(sprite);
}

void zoe_sprite_destroy(zoe_sprite *sprite)
{
    if (!sprite || zoei_sprite_of(sprite)->is_doomed)
        return;
    zoei_sprite *state = zoei_sprite_of(sprite);
    state->is_doomed = true;
    zoe_scene_remove(state->scene, sprite);
    zoei_family_disband(sprite);
    if (!state->busy)
        finish_destroying(sprite);
}

/* Keeps the sprite's memory alive across the game's callbacks. */
static bool enter(zoe_sprite *sprite)
{
    if (!sprite || zoei_sprite_of(sprite)->is_doomed)
        return false;
    zoei_sprite_of(sprite)->busy++;
    return true;
}

static void leave(zoe_sprite *sprite)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    if (--state->busy == 0 && state->is_doomed)
        finish_destroying(sprite);
    else if (state->family)
        zoei_family_close_ranks(sprite);
}

const zoe_sprite_class *zoe_sprite_kind(const zoe_sprite *sprite)
{
    return sprite ? zoei_sprite_view(sprite)->kind : NULL;
}

bool zoe_sprite_play(zoe_sprite *sprite, const char *clip, zoe_error *error)
{
    return zoei_require(sprite && sprite->sheet, error) &&
           zoe_player_play_named(&sprite->player, zoe_sheet_clips(sprite->sheet), clip, error);
}

void zoe_sprite_base_update(zoe_sprite *sprite, double seconds)
{
    if (!sprite || zoei_sprite_coast(sprite, zoei_elapsed(seconds)) || !enter(sprite))
        return;
    zoe_step step = zoe_step_make(seconds);
    const zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_sprite_class *kind = state->kind;
    zoe_event event;
    while (!state->is_doomed && zoe_machine_next(sprite->machine, &sprite->player, &step, &event)) {
        if (kind && kind->on_event)
            kind->on_event(sprite, &event);
        if (kind && kind->on_stopped && event.kind == ZOE_EVENT_STOPPED && !state->is_doomed)
            kind->on_stopped(sprite, event.clip);
    }
    leave(sprite);
}

void zoe_sprite_update(zoe_sprite *sprite, double seconds)
{
    if (!(seconds >= 0 && isfinite(seconds)) || !enter(sprite))
        return;
    const zoei_sprite *state = zoei_sprite_of(sprite);
    if (state->kind && state->kind->update)
        state->kind->update(sprite, seconds);
    else
        zoe_sprite_base_update(sprite, seconds);
    for (int i = 0, count = state->family ? state->family->children.count : 0; i < count; i++)
        if (zoei_scene_claim(state->family->children.items[i]))
            zoe_sprite_update(state->family->children.items[i], seconds);
    leave(sprite);
}

void zoei_sprite_draw_placed(const zoe_sprite *sprite, zoe_batch *batch)
{
    zoe_placed placed = zoe_sprite_placed(sprite);
    zoe_style style = zoe_sprite_drawn_style(sprite);
    zoe_batch_draw(batch, placed.sheet, placed.frame, &placed.transform, &style);
}

void zoe_sprite_base_draw(zoe_sprite *sprite, zoe_batch *batch)
{
    if (!sprite || !sprite->sheet || !batch || zoei_sprite_of(sprite)->is_doomed)
        return;
    if (zoei_parent_of(sprite))
        zoei_sprite_draw_placed(sprite, batch);
    else
        zoei_sprite_draw_alone(sprite, batch);
}

static void draw_children(const zoei_family *family, zoe_batch *batch, bool behind)
{
    for (int i = 0, count = family ? family->children.count : 0; i < count; i++) {
        zoe_sprite *child = family->children.items[i];
        if (child && zoei_sprite_is_behind(child) == behind)
            zoe_sprite_draw(child, batch);
    }
}

/* Snapped on its own, a child would jitter against the sprite that carries it. */
static zoe_vec2 carried_by_root(const zoe_sprite *child, const zoei_view *view)
{
    /* A layer must round each of its edges just as its parent does. */
    const zoe_attachment *attachment = &zoei_sprite_view(child)->family->attachment;
    if (view->snaps_size && attachment->in_step && !attachment->point)
        return view->carried;
    while (zoei_parent_of(child))
        child = zoei_parent_of(child);
    return zoei_snap_shift(*view, zoe_sprite_placed(child));
}

void zoe_sprite_draw(zoe_sprite *sprite, zoe_batch *batch)
{
    if (!sprite || !batch || sprite->hidden || !zoei_sprite_is_present(sprite) || !enter(sprite))
        return;
    const zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_vec2 carried = batch->view.carried;
    bool is_carried = batch->view.snap && zoei_parent_of(sprite);
    if (is_carried)
        batch->view.carried = carried_by_root(sprite, &batch->view);
    draw_children(state->family, batch, true);
    if (!state->kind || !state->kind->draw)
        zoe_sprite_base_draw(sprite, batch);
    else if (!state->is_doomed)
        state->kind->draw(sprite, batch);
    draw_children(state->family, batch, false);
    if (is_carried)
        batch->view.carried = carried;
    leave(sprite);
}

zoe_frame zoe_sprite_frame(const zoe_sprite *sprite)
{
    zoe_placed placed = zoe_sprite_placed(sprite);
    return zoe_sheet_frame(placed.sheet, placed.frame);
}

zoe_vec2 zoe_sprite_size(const zoe_sprite *sprite)
{
    zoe_frame frame = zoe_sprite_frame(sprite);
    zoe_vec2 scale = sprite ? sprite->transform.scale : (zoe_vec2){0, 0};
    return (zoe_vec2){(float)frame.width * scale.x, (float)frame.height * scale.y};
}

void zoe_sprite_set_size(zoe_sprite *sprite, zoe_vec2 size)
{
    zoe_frame frame = zoe_sprite_frame(sprite);
    if (sprite && frame.width && frame.height)
        sprite->transform.scale =
            (zoe_vec2){size.x / (float)frame.width, size.y / (float)frame.height};
}

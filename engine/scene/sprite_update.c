/* Moves a sprite through time: its class, its player, its effects, then its children. */
#include "base/clock.h"
#include "scene/effects_state.h"
#include "scene/placement.h"

/* Hands over the root motion that the step has gathered. */
static void move(zoe_sprite *sprite, zoe_step *step)
{
    const zoei_sprite *state = zoei_sprite_of(sprite);
    if ((step->moved.x == 0 && step->moved.y == 0) || state->is_doomed)
        return;
    const zoe_affine affine = zoei_affine_of(&sprite->transform);
    const zoe_vec2 distance = zoei_affine_vector(&affine, step->moved);
    step->moved = (zoe_vec2){0, 0};
    if (state->kind && state->kind->on_move)
        state->kind->on_move(sprite, distance);
    else
        sprite->transform.position = zoei_add(sprite->transform.position, distance);
}

/* What the game started, such as a tween or a freeze, takes hold at that moment of the update. */
static void take_up_effects(zoe_sprite *sprite, zoe_step *step, zoe_time whole)
{
    zoei_effects *effects = zoei_effects_of(sprite);
    if (!effects)
        return;
    if (effects->length < 0) {
        effects->length = whole;
        effects->played = step->used;
    }
    const zoe_time skipped = SDL_min(SDL_min(effects->frozen, step->left), effects->length);
    effects->frozen -= skipped;
    effects->length -= skipped;
    step->left -= skipped;
}

static void catch_up(zoe_sprite *sprite, const zoe_step *step)
{
    if (zoei_effects_of(sprite))
        zoei_effects_catch_up(sprite, SDL_min(step->used, zoei_effects_of(sprite)->length));
}

static void play(zoe_sprite *sprite, double seconds)
{
    const zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_sprite_class *kind = state->kind;
    zoe_step step = zoe_step_make(seconds);
    const zoe_time whole = step.left;
    zoe_event event;
    step.hears = kind ? kind->hears : 0;
    take_up_effects(sprite, &step, whole);
    while (!state->is_doomed && zoe_machine_next(sprite->machine, &sprite->player, &step, &event)) {
        catch_up(sprite, &step);
        move(sprite, &step);
        if (kind && kind->on_event && !state->is_doomed)
            kind->on_event(sprite, &event);
        if (kind && kind->on_stopped && event.kind == ZOE_EVENT_STOPPED && !state->is_doomed)
            kind->on_stopped(sprite, event.clip);
        take_up_effects(sprite, &step, whole);
    }
    catch_up(sprite, &step);
    move(sprite, &step);
}

void zoe_sprite_base_update(zoe_sprite *sprite, double seconds)
{
    if (!sprite)
        return;
    zoei_sprite_of(sprite)->has_played = true;
    if ((!zoei_effects_of(sprite) && zoei_sprite_coast(sprite, zoei_elapsed(seconds))) ||
        !zoei_sprite_enter(sprite))
        return;
    play(sprite, seconds);
    /* It was the whole update, if the game called it by itself. */
    if (zoei_effects_of(sprite) && zoei_sprite_of(sprite)->busy == 1)
        zoei_effects_of(sprite)->length = -1;
    zoei_sprite_leave(sprite);
}

/* Effects that leave the time as it is must not round the seconds that the game's code gets. */
static double seconds_of(zoe_time time, double given)
{
    return time == zoei_elapsed(given) ? given : zoe_time_to_seconds(time);
}

/* `is_first` is false for the later pieces of an update that afterimages cut, here or above. */
static void update_tree(zoe_sprite *sprite, double seconds, bool is_first);

static void update_piece(zoe_sprite *sprite, double seconds, bool is_first)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    state->has_played = false;
    if (state->kind && state->kind->update)
        state->kind->update(sprite, seconds);
    else
        zoe_sprite_base_update(sprite, seconds);
    zoei_effects *effects = zoei_effects_of(sprite);
    if (effects) {
        /* The class has just made them. They go on as if they had been there, idle. */
        if (effects->length < 0) {
            effects->length = zoei_elapsed(seconds);
            effects->played = state->has_played ? effects->length : 0;
        }
        zoei_effects_catch_up(sprite, effects->length);
        seconds = seconds_of(effects->length, seconds);
    }
    for (int i = 0, count = state->family ? state->family->children.count : 0; i < count; i++)
        if (zoei_scene_claim(state->family->children.items[i]) || !is_first)
            update_tree(state->family->children.items[i], seconds, is_first);
    if (zoei_effects_of(sprite))
        zoei_trail_leave_due(sprite);
}

static void update_with_effects(zoe_sprite *sprite, double seconds, bool is_first)
{
    zoei_effects *effects = zoei_effects_of(sprite);
    zoe_time time = zoei_effects_scale_time(effects, zoei_elapsed(seconds));
    do {
        const zoe_time skipped = SDL_min(effects->frozen, time);
        effects->frozen -= skipped;
        time -= skipped;
        const zoe_time piece = zoei_trail_reach(&effects->trail, time);
        time -= piece;
        effects->played = 0;
        effects->length = piece;
        update_piece(sprite, seconds_of(piece, seconds), is_first);
        is_first = false;
    } while (time && !zoei_sprite_of(sprite)->is_doomed);
}

static void update_tree(zoe_sprite *sprite, double seconds, bool is_first)
{
    if (!zoei_sprite_enter(sprite))
        return;
    /* A callback may update a sprite whose own update is under way, and that then goes on. */
    const zoei_effects *before = zoei_effects_of(sprite);
    const zoe_time played = before ? before->played : 0;
    const zoe_time length = before ? before->length : -1;
    const bool has_played = zoei_sprite_of(sprite)->has_played;
    if (before)
        update_with_effects(sprite, seconds, is_first);
    else
        update_piece(sprite, seconds, is_first);
    if (zoei_effects_of(sprite)) {
        zoei_effects_of(sprite)->played = played;
        zoei_effects_of(sprite)->length = length;
    }
    zoei_sprite_of(sprite)->has_played = has_played;
    zoei_sprite_leave(sprite);
}

void zoe_sprite_update(zoe_sprite *sprite, double seconds)
{
    if (seconds >= 0 && isfinite(seconds))
        update_tree(sprite, seconds, true);
}

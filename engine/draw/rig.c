/* Each axis is followed alone, and the smoothing is solved exactly over each update. */
#include "base/affine.h"
#include "base/clock.h"
#include "base/memory.h"

#include <zoetrope/rig.h>

typedef struct axis {
    double target; /* As last given. */
    double goal;   /* The centre of the dead zone, which the target drags along. */
    double focus;  /* Where the smoothing has got to. */
    double shown;  /* The focus within the bounds. */
    float pixel;   /* That on the screen's grid, under a snapping camera. */
    float lead;    /* Whole screen pixels from there to the target. */
} axis;

typedef struct ZOEI_OVERLAY rig_state {
    axis axes[2];
    zoe_time shake_played, shake_length;
    float shake_pixels;
    float zoom;
    bool has_begun;
} rig_state;

_Static_assert(sizeof(rig_state) <= sizeof(((zoe_rig *)0)->opaque), "outgrew its storage");

static rig_state *state_of(zoe_rig *rig)
{
    return (rig_state *)rig->opaque;
}

/* While the goal moves steadily by `step`. */
static void chase(axis *along, double step, double seconds, double lag)
{
    const double lags = lag > 0 ? seconds / lag : INFINITY;
    const double kept = exp(-lags);
    const double trail = lags > 1e-9 ? step * -expm1(-lags) / lags : step;
    along->focus = along->goal + step - trail + (along->focus - along->goal) * kept;
    along->goal += step;
}

static void follow(axis *along, double target, double half_zone, double seconds, double lag)
{
    const double goal = fmin(fmax(along->goal, target - half_zone), target + half_zone);
    const double moved = fabs(target - along->target);
    /* The goal rests until the target reaches the edge of the zone. */
    const double dragging = moved > 0 ? fmin(fabs(goal - along->goal) / moved, 1) : 1;
    chase(along, 0, seconds * (1 - dragging), lag);
    chase(along, goal - along->goal, seconds * dragging, lag);
}

/* `before` and `after` are how far the view reaches to each side. */
static double confine(double focus, float start, float length, double before, double after)
{
    const double least = start + before;
    const double most = (double)start + length - after;
    return length <= 0 ? focus : least > most ? (least + most) / 2 : fmin(fmax(focus, least), most);
}

/*
 * Rounded apart, a target and a view that move together would differ by a pixel now and then. So
 * while they do, the view is placed a fixed whole number of pixels from the target's own pixel.
 */
static void snap(axis *along, const axis *before, float zoom, float pivot, bool is_new)
{
    /* Keeps a lead of just half a pixel from rounding now one way, now the other. */
    const double slack = 0.625;
    const float anchor = (float)along->target * zoom + (zoei_floor(pivot) - pivot) * zoom;
    const double lead = anchor - along->shown * zoom;
    const double moved = along->shown - before->shown;
    const double parted = along->target - before->target - moved;
    if (is_new || fabs(lead - along->lead) > slack)
        along->lead = zoei_round((float)lead);
    if (is_new || fabs(parted) < fabs(moved))
        along->pixel = zoei_round(anchor) - along->lead;
    else if (fabs(along->shown * zoom - along->pixel) > (moved != 0 ? 0.5 : 1.5))
        along->pixel = zoei_round((float)(along->shown * zoom));
    /* A view that is slowing down never steps back. */
    if (!is_new && moved * (along->pixel - before->pixel) < 0)
        along->pixel = before->pixel;
}

static float shake_strength(const rig_state *state)
{
    if (state->shake_played >= state->shake_length)
        return 0;
    const float left = 1 - (float)((double)state->shake_played / (double)state->shake_length);
    return state->shake_pixels * left * left;
}

/* Waves whose periods have no common measure look like noise, and need no state. */
static zoe_vec2 shake_offset(const rig_state *state)
{
    const double time = zoe_time_to_seconds(state->shake_played);
    const zoe_vec2 noise = {(float)(0.6 * cos(time * 97) + 0.4 * sin(time * 157)),
                            (float)(0.6 * sin(time * 113) + 0.4 * cos(time * 139))};
    return zoei_scale(noise, shake_strength(state));
}

void zoe_rig_update(zoe_rig *rig, zoe_camera *camera, zoe_vec2 target, double seconds)
{
    if (!rig || !camera || !zoei_is_finite(target) || !(seconds >= 0 && isfinite(seconds)))
        return;
    rig_state *state = state_of(rig);
    state->shake_played = SDL_min(state->shake_played + zoei_elapsed(seconds), state->shake_length);
    zoe_camera centred = *camera;
    centred.position = (zoe_vec2){0, 0};
    const zoe_rect view = zoe_camera_visible(&centred);
    const zoe_vec2 shake = shake_offset(state);
    const bool snaps = camera->snap && camera->zoom > 0;
    for (int i = 0; i < 2; i++) {
#define OF(vector) (i ? (vector).y : (vector).x)
        axis *along = &state->axes[i];
        if (!state->has_begun)
            along->target = along->goal = along->focus = OF(target);
        const axis before = *along;
        follow(along, OF(target), fmax(OF(rig->dead_zone), 0) / 2, seconds, rig->lag);
        along->target = OF(target);
        const float start = OF(rig->bounds);
        const float length = i ? rig->bounds.h : rig->bounds.w;
        along->shown =
            confine(along->focus, start, length, -OF(view), OF(view) + (i ? view.h : view.w));
        float position = (float)along->shown;
        if (snaps) {
            snap(along, &before, camera->zoom, OF(rig->pivot),
                 !state->has_begun || state->zoom != camera->zoom);
            position = (float)confine(along->pixel / camera->zoom, start, length, -OF(view),
                                      OF(view) + (i ? view.h : view.w));
        }
        *(i ? &camera->position.y : &camera->position.x) = position + OF(shake);
#undef OF
    }
    state->has_begun = true;
    state->zoom = snaps ? camera->zoom : 0;
}

void zoe_rig_cut(zoe_rig *rig)
{
    if (rig)
        state_of(rig)->has_begun = false;
}

void zoe_rig_shake(zoe_rig *rig, float pixels, double seconds)
{
    if (!rig || !isfinite(pixels) || pixels < shake_strength(state_of(rig)))
        return;
    state_of(rig)->shake_pixels = pixels;
    state_of(rig)->shake_played = 0;
    state_of(rig)->shake_length = zoei_elapsed(seconds);
}

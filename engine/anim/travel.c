/*
 * Root motion. Distances lie on a grid of 1/1024 pixel, and an update's is the difference of two
 * places along the clip. So the pieces of a time add up to exactly the distance of the whole.
 */
#include "anim/player_state.h"
#include "base/affine.h"

static const double GRID = 1024;

static float on_grid(double distance)
{
    return (float)(floor(distance * GRID + 0.5) / GRID);
}

bool zoei_travel_build(zoei_timeline *timeline, zoe_error *error)
{
    const zoe_clip_desc *desc = &timeline->desc;
    bool moves = false;
    for (int i = 0; i < desc->keyframe_count; i++)
        moves = moves || desc->keyframes[i].motion.x != 0 || desc->keyframes[i].motion.y != 0;
    if (!moves)
        return true;
    timeline->travel = zoei_allocate((size_t)timeline->beat_count + 1, sizeof(zoe_vec2), error);
    double x = 0;
    double y = 0;
    for (int i = 0; timeline->travel && i < timeline->beat_count; i++) {
        x += desc->keyframes[timeline->beats[i].pose.keyframe].motion.x;
        y += desc->keyframes[timeline->beats[i].pose.keyframe].motion.y;
        timeline->travel[i + 1] = (zoe_vec2){on_grid(x), on_grid(y)};
    }
    return timeline->travel != NULL;
}

/* From the first beat's start to that time among the beats. */
static zoe_vec2 travel_within(const zoei_timeline *timeline, int index, zoe_time flat)
{
    const zoei_beat *beat = &timeline->beats[index];
    const double share = (double)(flat - beat->start) / (double)beat->duration;
    const zoe_vec2 from = timeline->travel[index];
    const zoe_vec2 whole = zoei_subtract(timeline->travel[index + 1], from);
    return zoei_add(from, (zoe_vec2){on_grid(whole.x * share), on_grid(whole.y * share)});
}

zoe_vec2 zoei_travel_of_cycle(const zoei_timeline *timeline)
{
    return timeline->travel ? zoei_subtract(timeline->travel[timeline->cycle_end],
                                            timeline->travel[timeline->cycle_first])
                            : (zoe_vec2){0, 0};
}

zoe_vec2 zoei_travel_until(const zoei_timeline *timeline, zoe_time time)
{
    if (!timeline->travel)
        return (zoe_vec2){0, 0};
    const zoei_spot spot = zoei_timeline_spot(timeline, time, false);
    return zoei_add(travel_within(timeline, zoei_timeline_beat_at(timeline, spot.flat), spot.flat),
                    zoei_scale(zoei_travel_of_cycle(timeline), (float)spot.lap));
}

void zoei_travel_add(const zoei_player *player, zoe_step *step, zoe_vec2 forwards, int64_t times)
{
    zoe_vec2 moved = zoei_scale(forwards, (float)(player->flags & ZOEI_BACKWARD ? -times : times));
    moved.x = player->flags & ZOEI_MIRRORED ? -moved.x : moved.x;
    step->moved = zoei_add(step->moved, moved);
}

void zoei_travel_play(const zoei_player *player, zoe_step *step, zoe_time clip_time)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    const zoe_time from =
        zoei_player_flat(player) - (player->flags & ZOEI_BACKWARD ? clip_time : 0);
    zoei_travel_add(player, step,
                    zoei_subtract(travel_within(timeline, player->beat, from + clip_time),
                                  travel_within(timeline, player->beat, from)),
                    1);
}

/* Where the playing clip's picture is at a moment: moved by its root motion and its tracks. */
#include "viewer.h"

static const zoe_color PATH = {120, 230, 150, 255};

moment motion_moment(const viewer *view, int keyframe, float share)
{
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    moment result = {.picture.frame = ZOE_NO_FRAME, .markers.frame = ZOE_NO_FRAME};
    if (!cycle.keyframe_count || !view->starts)
        return result;
    keyframe = (keyframe + cycle.keyframe_count) % cycle.keyframe_count;
    zoe_keyframe key = cycle.keyframes[keyframe];
    keyframe_start start = view->starts[keyframe];
    zoe_vec2 travel = zoe_vec2_add(start.travel, zoe_vec2_scale(key.motion, share));
    zoe_transform sprite = zoe_transform_make(travel.x, travel.y);
    zoe_transform posed =
        zoe_pose_transform((zoe_pose){.offset = key.offset, .flip = key.flip}, &sprite);
    float at = (float)(((double)start.time + (double)key.duration * share) /
                       (double)zoe_clip_duration(view->cycle));

    zoe_look look = zoe_tracks_sample(cycle.tracks, cycle.track_count, at);
    result.picture =
        (zoe_placed){view->sheet, key.frame, zoe_transform_compose(&posed, &look.transform)};
    result.tint = look.tint;

    zoe_track moving[ZOE_TRACK_ALPHA + 1];
    int count = 0;
    for (int i = 0; i < cycle.track_count && count < (int)SDL_arraysize(moving); i++)
        if (cycle.tracks[i].moves_markers)
            moving[count++] = cycle.tracks[i];
    look = zoe_tracks_sample(moving, count, at);
    result.markers =
        (zoe_placed){view->sheet, key.frame, zoe_transform_compose(&posed, &look.transform)};
    return result;
}

moment motion_now(const viewer *view)
{
    int keyframe = zoe_player_pose(&view->player).keyframe;
    if (keyframe < 0 || !view->starts)
        return motion_moment(view, 0, 0);
    const keyframe_start *start = &view->starts[keyframe];
    double time = zoe_player_progress(&view->player) * (double)zoe_clip_duration(view->cycle);
    double share = (time - (double)start->time) / (double)(start[1].time - start->time);
    return motion_moment(view, keyframe, (float)SDL_clamp(share, 0, 1));
}

void motion_measure(viewer *view)
{
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    SDL_free(view->starts);
    view->starts = SDL_calloc((size_t)cycle.keyframe_count + 1, sizeof *view->starts);
    for (int i = 0; view->starts && i < cycle.keyframe_count; i++)
        view->starts[i + 1] =
            (keyframe_start){view->starts[i].time + cycle.keyframes[i].duration,
                             zoe_vec2_add(view->starts[i].travel, cycle.keyframes[i].motion)};
}

void motion_draw_path(const viewer *view, zoe_batch *batch)
{
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    zoe_style style = pen_style(PATH, LAYER_MARKS);
    float dot = 3 * view->scale / view->zoom;
    for (int i = 0; view->starts && i < cycle.keyframe_count; i++) {
        if (zoe_vec2_length(cycle.keyframes[i].motion) == 0)
            continue;
        zoe_batch_draw_line(batch, view->starts[i].travel, view->starts[i + 1].travel, &style);
        for (int end = i; end <= i + 1; end++) {
            zoe_vec2 at = view->starts[end].travel;
            pen_fill(batch, (zoe_rect){at.x - dot / 2, at.y - dot / 2, dot, dot}, PATH,
                     LAYER_MARKS);
        }
    }
}

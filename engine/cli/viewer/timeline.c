/* One cycle as a strip: a block for each keyframe, its events below, and the playhead. */
#include "viewer.h"

static zoe_rect track_of(zoe_rect box)
{
    return (zoe_rect){box.x + 6, box.y + LINE + 2, box.w - 12, 22};
}

static double in_ms(zoe_time time)
{
    return zoe_time_to_seconds(time) * 1000;
}

void timeline_scrub(viewer *view)
{
    zoe_rect track = track_of(viewer_layout(view).timeline);
    double share = SDL_clamp((double)((view->mouse.x - track.x) / track.w), 0, 0.99999);
    zoe_player_seek(&view->player, share * zoe_time_to_seconds(zoe_clip_duration(view->cycle)));
    zoe_player_pause(&view->player);
}

static void draw_events(const viewer *view, zoe_batch *batch, int place, zoe_rect block)
{
    const zoe_clip *clip = zoe_clips_at(zoe_sheet_clips(view->sheet), view->chosen);
    zoe_clip_desc desc = zoe_clip_describe(clip);
    char names[128] = "";
    for (int i = 0; i < desc.cue_count; i++) {
        if (desc.cues[i].keyframe == zoe_clip_cycle_keyframe(clip, place)) {
            SDL_strlcat(names, " ", sizeof names);
            SDL_strlcat(names, desc.cues[i].name, sizeof names);
        }
    }
    if (!names[0])
        return;
    pen_fill(batch, (zoe_rect){block.x, block.y + block.h, 2, LINE}, COLOR_EVENT, LAYER_TEXT);
    zoe_rect room = {block.x - 2, block.y + block.h + 1, block.w, LINE};
    pen_write(view, batch, names, room, COLOR_EVENT, LAYER_TEXT);
}

static void draw_block(const viewer *view, zoe_batch *batch, zoe_keyframe key, zoe_rect block,
                       bool is_current)
{
    char text[32];
    block.w -= block.w > 3 ? 1 : 0;
    pen_fill(batch, block, is_current ? COLOR_ACCENT : COLOR_RAISED, LAYER_PANEL);
    zoe_rect line = {block.x + 3, block.y - 1, block.w - 3, LINE};
    if ((float)snprintf(text, sizeof text, "#%d", key.frame) * LETTER <= line.w)
        pen_write(view, batch, text, line, COLOR_TEXT, LAYER_TEXT);
    line.y += 10;
    if ((float)snprintf(text, sizeof text, "%.5g ms", in_ms(key.duration)) * LETTER <= line.w ||
        (float)snprintf(text, sizeof text, "%.0f", in_ms(key.duration)) * LETTER <= line.w)
        pen_write(view, batch, text, line, is_current ? COLOR_TEXT : COLOR_DIM, LAYER_TEXT);
}

static void draw_heading(const viewer *view, zoe_batch *batch, zoe_rect box)
{
    zoe_pose pose = zoe_player_pose(&view->player);
    zoe_frame frame = zoe_sheet_frame(view->sheet, pose.frame);
    char text[320];
    int length =
        snprintf(text, sizeof text, "%.0f / %.0f ms  x%g", in_ms(zoe_player_time(&view->player)),
                 in_ms(zoe_clip_duration(view->cycle)), viewer_speed(view));
    float width = (float)length * LETTER;
    pen_write(view, batch, text, (zoe_rect){box.x + box.w - width - 6, box.y, width, LINE},
              COLOR_DIM, LAYER_TEXT);
    snprintf(text, sizeof text, "frame %d  %dx%d  pivot %g,%g  %s", pose.frame, frame.width,
             frame.height, frame.pivot.x, frame.pivot.y, frame.name);
    pen_write(view, batch, pose.frame < 0 ? "no frames" : text,
              (zoe_rect){box.x + 6, box.y, box.w - width - 24, LINE}, COLOR_TEXT, LAYER_TEXT);
}

void timeline_draw(const viewer *view, zoe_batch *batch, zoe_rect box)
{
    zoe_rect track = track_of(box);
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    draw_heading(view, batch, box);
    double per_time = track.w / (double)SDL_max(zoe_clip_duration(view->cycle), 1);
    zoe_time start = 0;
    for (int i = 0; i < cycle.keyframe_count; i++) {
        float left = SDL_roundf(track.x + (float)((double)start * per_time));
        start += cycle.keyframes[i].duration;
        zoe_rect block = {left, track.y,
                          SDL_roundf(track.x + (float)((double)start * per_time)) - left, track.h};
        if (block.w <= 0)
            continue;
        draw_block(view, batch, cycle.keyframes[i], block,
                   i == zoe_player_pose(&view->player).keyframe);
        draw_events(view, batch, i, block);
    }
    float x = track.x + track.w * (float)zoe_player_progress(&view->player);
    if (cycle.keyframe_count) {
        pen_fill(batch, (zoe_rect){x, track.y - 2, 1, track.h + 4}, COLOR_TEXT, LAYER_TEXT);
        pen_fill(batch, (zoe_rect){x - 2, track.y - 3, 5, 2}, COLOR_TEXT, LAYER_TEXT);
    }
}

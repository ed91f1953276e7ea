/* One cycle as a strip: a block for each keyframe, its events and windows below, and the playhead.
 */
#include "viewer.h"

enum {
    HEIGHT = 56, /* With no windows. */
    MOST_WINDOW_ROWS = 6
};

static const zoe_color WINDOW_OPEN = {40, 150, 100, 255};
static const zoe_color WINDOW_SHUT = {36, 84, 68, 255};

/* Each name has a row. */
static int list_windows(const viewer *view, const char *names[ZOE_MAX_WINDOWS])
{
    zoe_clip_desc desc = zoe_clip_describe(viewer_clip(view));
    int count = 0;
    for (int i = 0; i < desc.window_count; i++) {
        int row = 0;
        while (row < count && SDL_strcmp(names[row], desc.windows[i].name) != 0)
            row++;
        if (row == count)
            names[count++] = desc.windows[i].name;
    }
    return count;
}

float timeline_height(const viewer *view)
{
    const char *names[ZOE_MAX_WINDOWS];
    int rows = list_windows(view, names);
    return (float)(HEIGHT + SDL_min(rows, MOST_WINDOW_ROWS) * (LINE + 1));
}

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
    const zoe_clip *clip = viewer_clip(view);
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

/* Where a keyframe of the cycle begins. */
static float x_of(const viewer *view, zoe_rect track, int place)
{
    double share = (double)view->starts[place].time / (double)zoe_clip_duration(view->cycle);
    return SDL_roundf(track.x + (float)(track.w * share));
}

static bool is_in_window(const zoe_clip *clip, int place, const char *name)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    int keyframe = zoe_clip_cycle_keyframe(clip, place);
    for (int i = 0; i < desc.window_count; i++) {
        zoe_window window = desc.windows[i];
        if (keyframe >= window.first && keyframe < window.first + window.count &&
            SDL_strcmp(window.name, name) == 0)
            return true;
    }
    return false;
}

static void draw_window(const viewer *view, zoe_batch *batch, const char *name, zoe_rect row)
{
    int count = zoe_clip_cycle_length(view->cycle);
    int current = zoe_player_pose(&view->player).keyframe;
    for (int first = 0, end = 0; first < count; first = ++end) {
        while (end < count && is_in_window(viewer_clip(view), end, name))
            end++;
        if (end == first)
            continue;
        float left = x_of(view, row, first);
        zoe_rect bar = {left, row.y, SDL_max(x_of(view, row, end) - left - 1, 1), LINE};
        pen_fill(batch, bar, current >= first && current < end ? WINDOW_OPEN : WINDOW_SHUT,
                 LAYER_PANEL);
        pen_write(view, batch, name, (zoe_rect){bar.x + 3, bar.y, bar.w - 3, LINE}, COLOR_TEXT,
                  LAYER_TEXT);
    }
}

static void draw_windows(const viewer *view, zoe_batch *batch, zoe_rect row)
{
    const char *names[ZOE_MAX_WINDOWS];
    int count = list_windows(view, names);
    int shown = count > MOST_WINDOW_ROWS ? MOST_WINDOW_ROWS - 1 : count;
    for (int i = 0; i < shown; i++) {
        draw_window(view, batch, names[i], row);
        row.y += LINE + 1;
    }
    char text[40];
    snprintf(text, sizeof text, "and %d more windows", count - shown);
    if (shown < count)
        pen_write(view, batch, text, row, COLOR_DIM, LAYER_TEXT);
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
    char moves[48] = "";
    zoe_vec2 motion = pose.keyframe < 0
                          ? (zoe_vec2){0, 0}
                          : zoe_clip_describe(view->cycle).keyframes[pose.keyframe].motion;
    if (motion.x != 0 || motion.y != 0) /* Adding 0 turns a mirrored -0 into 0. */
        snprintf(moves, sizeof moves, "moves %g,%g  ", motion.x + 0.0, motion.y + 0.0);
    snprintf(text, sizeof text, "frame %d  %dx%d  pivot %g,%g  %s%s", pose.frame, frame.width,
             frame.height, frame.pivot.x, frame.pivot.y, moves, frame.name);
    pen_write(view, batch, pose.frame < 0 ? "no frames" : text,
              (zoe_rect){box.x + 6, box.y, box.w - width - 24, LINE}, COLOR_TEXT, LAYER_TEXT);
}

void timeline_draw(const viewer *view, zoe_batch *batch, zoe_rect box)
{
    zoe_rect track = track_of(box);
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    draw_heading(view, batch, box);
    if (!view->starts)
        return;
    draw_windows(view, batch, (zoe_rect){track.x, box.y + HEIGHT - 3, track.w, LINE});
    for (int i = 0; i < cycle.keyframe_count; i++) {
        float left = x_of(view, track, i);
        zoe_rect block = {left, track.y, x_of(view, track, i + 1) - left, track.h};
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

/* The middle of the window: the playing clip, or the whole sheet with its cells outlined. */
#include "viewer.h"

static const zoe_color BEFORE = {255, 90, 90, 255};
static const zoe_color AFTER = {90, 190, 255, 255};
static const zoe_color CELL = {255, 255, 255, 90};

zoe_camera stage_camera(const viewer *view)
{
    zoe_rect box = viewer_layout(view).stage;
    zoe_vec2 middle = {(box.x + box.w / 2) * view->scale, (box.y + box.h / 2) * view->scale};
    return (zoe_camera){
        .position = view->centre, .origin = middle, .zoom = view->zoom, .snap = true};
}

zoe_vec2 stage_mouse(const viewer *view)
{
    zoe_camera camera = stage_camera(view);
    return zoe_camera_to_world(
        &camera, (zoe_vec2){view->mouse.x * view->scale, view->mouse.y * view->scale});
}

static zoe_rect joined(zoe_rect a, zoe_rect b)
{
    zoe_vec2 start = {SDL_min(a.x, b.x), SDL_min(a.y, b.y)};
    return (zoe_rect){start.x, start.y, SDL_max(a.x + a.w, b.x + b.w) - start.x,
                      SDL_max(a.y + a.h, b.y + b.h) - start.y};
}

static zoe_rect clip_bounds(const viewer *view)
{
    int count = zoe_clip_cycle_length(view->cycle);
    int steps = 1 + 32 / SDL_max(count, 1); /* Tracks move the picture within a keyframe too. */
    zoe_rect all = zoe_placed_bounds(motion_moment(view, 0, 0).picture);
    for (int i = 0; i < count; i++)
        for (int step = 0; step <= steps; step++)
            all = joined(
                all, zoe_placed_bounds(motion_moment(view, i, (float)step / (float)steps).picture));
    return view->emitter ? particles_bounds(view, all) : all;
}

static void fit(viewer *view)
{
    const float largest_share = 0.92F;
    zoe_rect box = viewer_layout(view).stage;
    zoe_rect art = view->shows_sheet ? view->images_bounds
                   : view->specimen  ? specimen_bounds(view)
                                     : clip_bounds(view);
    view->centre = (zoe_vec2){art.x + art.w / 2, art.y + art.h / 2};
    view->zoom =
        SDL_min(box.w / SDL_max(art.w, 8), box.h / SDL_max(art.h, 8)) * view->scale * largest_share;
    viewer_zoom_by(view, 0, view->centre);
    view->must_fit = false;
}

static zoe_rect cell_of(const viewer *view, int index)
{
    zoe_frame frame = zoe_sheet_frame(view->sheet, index);
    if (!view->images || !frame.source.w)
        return (zoe_rect){0};
    zoe_vec2 at = view->image_places[frame.image];
    return (zoe_rect){at.x + (float)frame.source.x, at.y + (float)frame.source.y,
                      (float)frame.source.w, (float)frame.source.h};
}

int stage_frame_under_mouse(const viewer *view)
{
    zoe_vec2 mouse = stage_mouse(view);
    bool applies = view->shows_sheet && pen_is_inside(viewer_layout(view).stage, view->mouse);
    for (int i = 0; applies && i < zoe_sheet_frame_count(view->sheet); i++)
        if (pen_is_inside(cell_of(view, i), mouse))
            return i;
    return ZOE_NO_FRAME;
}

static void draw_sheet(const viewer *view, zoe_batch *batch)
{
    zoe_style style = pen_style((zoe_color){255, 255, 255, 255}, LAYER_ART);
    for (int i = 0; i < zoe_sheet_frame_count(view->images); i++) {
        zoe_transform at = zoe_transform_make(view->image_places[i].x, view->image_places[i].y);
        zoe_batch_draw(batch, view->images, i, &at, &style);
    }
    for (int i = 0; i < zoe_sheet_frame_count(view->sheet); i++)
        if (cell_of(view, i).w > 0)
            pen_outline(batch, cell_of(view, i), CELL, LAYER_MARKS);
    pen_fill(batch, cell_of(view, stage_frame_under_mouse(view)), (zoe_color){255, 255, 255, 40},
             LAYER_MARKS);
    zoe_rect current = cell_of(view, zoe_player_pose(&view->player).frame);
    if (current.w > 0 && !view->specimen)
        pen_outline(batch, current, COLOR_EVENT, LAYER_MARKS);
}

static void draw_ghost(const viewer *view, zoe_batch *batch, int keyframe, zoe_color color)
{
    zoe_placed placed = motion_moment(view, keyframe, 0).picture;
    zoe_style style = pen_style((zoe_color){255, 255, 255, 110}, LAYER_ONION);
    style.flash = color;
    zoe_batch_draw(batch, placed.sheet, placed.frame, &placed.transform, &style);
}

static void label_markers(const viewer *view, zoe_batch *batch, zoe_placed placed)
{
    zoe_camera camera = stage_camera(view);
    zoe_batch_set_camera(batch, &(zoe_camera){.zoom = SDL_max(view->scale / 2, 1), .snap = true});
    zoe_world_marker marker;
    for (int i = 0; zoe_placed_marker(placed, NULL, i, &marker); i++) {
        zoe_rect bounds = zoe_world_marker_bounds(&marker);
        zoe_vec2 at = zoe_camera_to_screen(&camera, (zoe_vec2){bounds.x, bounds.y});
        float shrink = SDL_max(view->scale / 2, 1);
        float width = SDL_min(pen_width(view, marker.marker.name), 40 * LETTER);
        zoe_rect box = {at.x / shrink + 4, at.y / shrink + 4, width + 3, LINE};
        pen_fill(batch, box, (zoe_color){20, 22, 28, 190}, LAYER_MARKS);
        box.x += 2;
        pen_write(view, batch, marker.marker.name, box, COLOR_TEXT, LAYER_MARKS);
    }
}

static void draw_clip(const viewer *view, zoe_batch *batch)
{
    int keyframe = zoe_player_pose(&view->player).keyframe;
    moment now = motion_now(view);
    zoe_style style = pen_style(now.tint, LAYER_ART);
    if (view->shows_onion) {
        draw_ghost(view, batch, keyframe - 1, BEFORE);
        draw_ghost(view, batch, keyframe + 1, AFTER);
    }
    zoe_batch_draw(batch, view->sheet, now.picture.frame, &now.picture.transform, &style);
    if (view->shows_markers) {
        motion_draw_path(view, batch);
        zoe_batch_draw_overlay(batch, now.markers, LAYER_MARKS);
        label_markers(view, batch, now.markers);
    }
}

static void draw_particles(const viewer *view, zoe_batch *batch)
{
    zoe_style style = pen_style((zoe_color){255, 255, 255, 255}, LAYER_ART);
    zoe_emitter_draw(view->emitter, batch, &style);
}

void stage_draw(viewer *view, zoe_batch *batch)
{
    static const zoe_slices tiled = {.fill_x = ZOE_FILL_REPEAT, .fill_y = ZOE_FILL_REPEAT};
    zoe_style style = pen_style((zoe_color){255, 255, 255, 255}, LAYER_CHEQUER);
    zoe_batch_draw_nine_slice(batch, view->chequer, 0, viewer_layout(view).stage, 1, &tiled,
                              &style);
    if (view->must_fit)
        fit(view);
    zoe_camera camera = stage_camera(view);
    zoe_batch_set_camera(batch, &camera);
    if (view->shows_sheet)
        draw_sheet(view, batch);
    else if (view->specimen)
        specimen_draw(view, batch);
    else if (view->emitter)
        draw_particles(view, batch);
    else
        draw_clip(view, batch);
}

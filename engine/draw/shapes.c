/* Plain shapes from the atlas's white texel, and the debug overlay that is drawn with them. */
#include "draw/batch_model.h"

#include <limits.h>
#include <string.h>

/* Half the width of a point's cross, in screen pixels. */
static const float CROSS_ARM = 2;

static void fill(zoe_batch *batch, zoei_quad quad, const zoe_style *style, float y)
{
    style = style ? style : &zoei_plain_style;
    int white = style->tint.a ? zoei_pages_white(&batch->atlas.pages, zoei_batch_error(batch)) : 0;
    quad.tint = style->tint;
    quad.source = (uint32_t)white | zoei_blend_bits(style->blend);
    if (white)
        zoei_batch_put(batch, &quad, NULL, (zoe_color){0}, zoei_key_of(style, y));
}

static zoei_quad box_between(zoe_vec2 from, zoe_vec2 to)
{
    return (zoei_quad){.origin = from, .across = {to.x - from.x, 0}, .down = {0, to.y - from.y}};
}

void zoe_batch_draw_rect(zoe_batch *batch, zoe_rect rect, const zoe_style *style)
{
    if (!batch || !(rect.w > 0 && rect.h > 0))
        return;
    zoe_vec2 from = zoei_view_point(&batch->view, (zoe_vec2){rect.x, rect.y});
    zoe_vec2 to = zoei_view_point(&batch->view, (zoe_vec2){rect.x + rect.w, rect.y + rect.h});
    fill(batch, box_between(zoei_subpixel_point(from), zoei_subpixel_point(to)), style, rect.y);
}

void zoe_batch_draw_bars(zoe_batch *batch, const zoe_camera *camera, zoe_color color)
{
    if (!batch || !camera)
        return;
    const zoei_view before = batch->view;
    const zoe_style style = {.tint = color, .layer = INT_MAX, .depth = INFINITY, .use_depth = true};
    const zoe_vec2 size = camera->size;
    const zoe_vec2 bars = camera->bars;
    const zoe_rect sides[] = {{0, 0, size.x, bars.y},
                              {0, size.y - bars.y, size.x, bars.y},
                              {0, bars.y, bars.x, size.y - 2 * bars.y},
                              {size.x - bars.x, bars.y, bars.x, size.y - 2 * bars.y}};
    batch->view = zoei_view_of(NULL);
    for (int i = 0; i < ZOEI_COUNT(sides); i++)
        zoe_batch_draw_rect(batch, sides[i], &style);
    batch->view = before;
}

/* Covers the pixels of both ends, and is one pixel thick across its longer axis. */
static void screen_line(zoe_batch *batch, zoe_vec2 from, zoe_vec2 to, const zoe_style *style,
                        float y)
{
    zoe_vec2 a = {zoei_floor(from.x), zoei_floor(from.y)};
    zoe_vec2 b = {zoei_floor(to.x), zoei_floor(to.y)};
    zoei_quad quad = box_between((zoe_vec2){fminf(a.x, b.x), fminf(a.y, b.y)},
                                 (zoe_vec2){fmaxf(a.x, b.x) + 1, fmaxf(a.y, b.y) + 1});
    if (a.x != b.x && a.y != b.y) {
        bool is_steep = fabsf(b.y - a.y) > fabsf(b.x - a.x);
        zoe_vec2 thickness = is_steep ? (zoe_vec2){1, 0} : (zoe_vec2){0, 1};
        zoe_vec2 past_end = {thickness.y, thickness.x};
        bool is_reversed = zoei_dot(zoei_subtract(b, a), past_end) < 0;
        quad.origin = is_reversed ? b : a;
        quad.across = zoei_subtract(zoei_add(is_reversed ? a : b, past_end), quad.origin);
        quad.down = thickness;
    }
    if (zoei_is_finite(a) && zoei_is_finite(b))
        fill(batch, quad, style, y);
}

void zoe_batch_draw_line(zoe_batch *batch, zoe_vec2 from, zoe_vec2 to, const zoe_style *style)
{
    if (batch)
        screen_line(batch, zoei_view_point(&batch->view, from), zoei_view_point(&batch->view, to),
                    style, from.y);
}

static void draw_cross(zoe_batch *batch, zoe_vec2 world, const zoe_style *style)
{
    zoe_vec2 at = zoei_view_point(&batch->view, world);
    float arm = CROSS_ARM * (batch->view.zoom >= 3 ? 3.0F : 1.0F);
    screen_line(batch, (zoe_vec2){at.x - arm, at.y}, (zoe_vec2){at.x + arm, at.y}, style, 0);
    screen_line(batch, (zoe_vec2){at.x, at.y - arm}, (zoe_vec2){at.x, at.y + arm}, style, 0);
}

static void draw_marker(zoe_batch *batch, const zoe_world_marker *marker, const zoe_style *style)
{
    int count = zoei_marker_corner_count(&marker->marker);
    if (count == 1)
        draw_cross(batch, zoei_world_marker_corner(marker, 0), style);
    for (int i = 0; count > 1 && i < count; i++)
        zoe_batch_draw_line(batch, zoei_world_marker_corner(marker, i),
                            zoei_world_marker_corner(marker, (i + 1) % count), style);
}

void zoe_batch_draw_overlay(zoe_batch *batch, zoe_placed placed, int layer)
{
    static const zoe_color colors[] = {{80, 255, 120, 255}, {90, 220, 255, 255},
                                       {255, 230, 70, 255}, {255, 120, 255, 255},
                                       {255, 170, 60, 255}, {170, 160, 255, 255}};
    const zoei_frame *frame = zoei_frame_at(placed.sheet, placed.frame);
    if (!batch || !frame)
        return;
    zoe_style style = {.tint = {255, 255, 255, 110}, .layer = layer, .use_depth = true};
    zoe_world_marker marker = {
        .marker = {.shape = ZOE_SHAPE_RECT,
                   .size = {(float)frame->facts.width, (float)frame->facts.height}},
        .pivot = frame->facts.pivot,
        .transform = placed.transform,
    };
    draw_marker(batch, &marker, &style);
    for (int i = 0; zoe_placed_marker(placed, NULL, i, &marker); i++) {
        const char *name = marker.marker.name;
        style.tint = colors[zoei_hash(name, strlen(name)) % SDL_arraysize(colors)];
        draw_marker(batch, &marker, &style);
    }
    style.tint = (zoe_color){255, 60, 60, 255};
    draw_cross(batch, placed.transform.position, &style);
}

/* A camera, made ready for placing many quads. */
#ifndef ZOE_DRAW_VIEW_H
#define ZOE_DRAW_VIEW_H

#include "base/affine.h"

#include <zoetrope/camera.h>

/* Screen = world * zoom + shift, with each of the two rounded if it snaps; then the turn. */
typedef struct zoei_view {
    zoe_vec2 shift;
    zoe_vec2 carried; /* How far snapping moved the sprite that the present draws ride on. */
    zoe_vec2 size;    /* Of the screen; vast if the camera does not know it. */
    float zoom;
    bool snap;
    bool snaps_size; /* The zoom is fractional, so far edges are snapped too: tiles must meet. */
    bool has_size;
    bool is_turned;
    zoe_vec2 turn; /* A unit vector, about `origin`. */
    zoe_vec2 origin;
    zoe_vec2 bars;
} zoei_view;

zoei_view zoei_view_of(const zoe_camera *camera);

/* The upright world rectangle around what a screen of that size shows. */
zoe_rect zoei_view_visible(const zoei_view *view, zoe_vec2 size);

/* Takes a world point that is already zoomed to the screen, before the turn. */
static inline zoe_vec2 zoei_view_place(const zoei_view *view, zoe_vec2 zoomed)
{
    /* Rounded apart, so that two still sprites keep their distance while the camera glides. */
    if (view->snap)
        zoomed = (zoe_vec2){zoei_round(zoomed.x + view->carried.x),
                            zoei_round(zoomed.y + view->carried.y)};
    return zoei_add(zoomed, view->shift);
}

static inline zoe_vec2 zoei_view_point(const zoei_view *view, zoe_vec2 world)
{
    return zoei_view_place(view, zoei_scale(world, view->zoom));
}

static inline zoe_vec2 zoei_view_turn(const zoei_view *view, zoe_vec2 point)
{
    return view->is_turned
               ? zoei_add(view->origin, zoei_turn(zoei_subtract(point, view->origin), view->turn))
               : point;
}

/* Corners on this grid add up exactly, so quads that share an edge leave no seam. */
static inline float zoei_subpixel(float value)
{
    return zoei_round(value * 256) / 256;
}

static inline zoe_vec2 zoei_subpixel_point(zoe_vec2 point)
{
    return (zoe_vec2){zoei_subpixel(point.x), zoei_subpixel(point.y)};
}

#endif

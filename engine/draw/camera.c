#include "draw/queue.h"
#include "draw/view.h"

zoe_camera zoe_camera_make(void)
{
    return (zoe_camera){.zoom = 1};
}

zoei_view zoei_view_of(const zoe_camera *camera)
{
    const zoe_camera none = zoe_camera_make();
    camera = camera ? camera : &none;
    zoe_vec2 seen = zoei_scale(camera->position, camera->zoom);
    zoe_vec2 origin = camera->origin;
    if (camera->snap) {
        seen = (zoe_vec2){zoei_round(seen.x), zoei_round(seen.y)};
        origin = (zoe_vec2){zoei_round(origin.x), zoei_round(origin.y)};
    }
    bool has_size = camera->size.x > 0 && camera->size.y > 0;
    return (zoei_view){.shift = zoei_subtract(origin, seen),
                       .size = has_size ? camera->size : ZOEI_ANY_SCREEN,
                       .zoom = camera->zoom,
                       .snap = camera->snap,
                       .snaps_size = camera->snap && camera->zoom != zoei_floor(camera->zoom),
                       .has_size = has_size,
                       .is_turned = camera->degrees != 0,
                       .turn = zoei_heading(-camera->degrees),
                       .origin = origin,
                       .bars = camera->bars};
}

zoe_vec2 zoe_camera_to_screen(const zoe_camera *camera, zoe_vec2 world)
{
    zoei_view view = zoei_view_of(camera);
    return zoei_view_turn(&view, zoei_view_point(&view, world));
}

static zoe_vec2 to_world(zoei_view view, zoe_vec2 screen)
{
    view.turn.y = -view.turn.y;
    screen = zoei_subtract(zoei_view_turn(&view, screen), view.shift);
    return (zoe_vec2){screen.x / view.zoom, screen.y / view.zoom};
}

zoe_vec2 zoe_camera_to_world(const zoe_camera *camera, zoe_vec2 screen)
{
    return camera && camera->zoom == 0 ? camera->position : to_world(zoei_view_of(camera), screen);
}

zoe_rect zoei_view_visible(const zoei_view *view, zoe_vec2 size)
{
    const zoe_vec2 first = view->bars;
    const zoe_vec2 last = zoei_subtract(size, view->bars);
    zoei_quad seen = {.origin = to_world(*view, first)};
    seen.across = zoei_subtract(to_world(*view, (zoe_vec2){last.x, first.y}), seen.origin);
    seen.down = zoei_subtract(to_world(*view, (zoe_vec2){first.x, last.y}), seen.origin);
    zoei_edges box = zoei_quad_bounds(&seen);
    zoe_rect rect = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    return isfinite(rect.x + rect.y + rect.w + rect.h) ? rect : (zoe_rect){0};
}

void zoe_camera_fit(zoe_camera *camera, zoe_vec2 view, int screen_width, int screen_height)
{
    if (!camera || !(view.x > 0 && view.y > 0) || !zoei_is_finite(view) || screen_width <= 0 ||
        screen_height <= 0)
        return;
    const zoe_vec2 size = {(float)screen_width, (float)screen_height};
    const float most = fminf(size.x / view.x, size.y / view.y);
    camera->zoom = most < 1 ? most : floorf(most);
    camera->size = size;
    camera->origin = zoei_scale(size, 0.5F);
    /* An odd pixel goes to the bars, so that the two are equal and whole. */
    camera->bars = (zoe_vec2){fmaxf(ceilf((size.x - view.x * camera->zoom) / 2 - 0.01F), 0),
                              fmaxf(ceilf((size.y - view.y * camera->zoom) / 2 - 0.01F), 0)};
}

zoe_rect zoe_camera_visible(const zoe_camera *camera)
{
    zoei_view view = zoei_view_of(camera);
    return view.has_size ? zoei_view_visible(&view, view.size) : (zoe_rect){0};
}

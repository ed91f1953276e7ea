#include "draw/batch_model.h"

zoe_camera zoe_camera_make(void)
{
    return (zoe_camera){.zoom = 1};
}

zoei_view zoei_view_of(const zoe_camera *camera)
{
    if (!camera)
        return (zoei_view){.zoom = 1};
    zoe_vec2 seen = zoei_scale(camera->position, camera->zoom);
    zoe_vec2 origin = camera->origin;
    if (camera->snap) {
        seen = (zoe_vec2){zoei_round(seen.x), zoei_round(seen.y)};
        origin = (zoe_vec2){zoei_round(origin.x), zoei_round(origin.y)};
    }
    return (zoei_view){.shift = zoei_subtract(origin, seen),
                       .zoom = camera->zoom,
                       .snap = camera->snap,
                       .snaps_size = camera->snap && camera->zoom != zoei_floor(camera->zoom)};
}

zoe_vec2 zoe_camera_to_screen(const zoe_camera *camera, zoe_vec2 world)
{
    zoei_view view = zoei_view_of(camera);
    return zoei_view_point(&view, world);
}

zoe_vec2 zoe_camera_to_world(const zoe_camera *camera, zoe_vec2 screen)
{
    zoei_view view = zoei_view_of(camera);
    if (view.zoom == 0)
        return camera->position;
    return (zoe_vec2){(screen.x - view.shift.x) / view.zoom, (screen.y - view.shift.y) / view.zoom};
}

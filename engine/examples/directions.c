/* A walker on a circle. A directional set picks the clip, and mirrors the right side for the left.
 */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *person = example_person(&app, 2);
    zoe_directions walks;
    zoe_directions_desc names = {
        .down = "WalkDown", .up = "WalkUp", .right = "WalkRight", .mirror = true};
    example_check(&app, zoe_directions_init(&walks, zoe_sheet_clips(person), &names, &app.error));

    zoe_sprite walker;
    zoe_sprite_init(&walker, &(zoe_sprite_options){.sheet = person});
    zoe_facing facing = ZOE_FACING_DOWN;
    while (example_next_frame(&app)) {
        zoe_vec2 out = {(float)SDL_cos(app.seconds), (float)SDL_sin(app.seconds)};
        walker.transform.position = (zoe_vec2){120 + 45 * out.x, 76 + 45 * out.y};
        facing = zoe_directions_play(&walks, &walker.player, (zoe_vec2){-out.y, out.x}, facing);
        zoe_sprite_update(&walker, app.step);
        zoe_sprite_draw(&walker, app.batch);
    }
    zoe_sheet_free(person);
    return example_close(&app);
}

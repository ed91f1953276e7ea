/* A rig follows a walker along the village's road, between bars. Space shakes it. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *person = example_person(&app, 0);
    zoe_tilemap *map = zoe_tilemap_load(ASSETS "/village.tmx", NULL, NULL, &app.error);
    example_check(&app, map);
    zoe_sprite walker;
    zoe_sprite_init(&walker, &(zoe_sprite_options){.sheet = person, .position = {300, 288}});
    example_check(&app, zoe_sprite_play(&walker, "WalkRight", &app.error));

    zoe_camera camera = {.snap = true};
    zoe_rig rig = {.dead_zone = {32, 24}, .lag = 0.2F, .bounds = zoe_tilemap_describe(map).bounds};
    for (int width, height; example_next_frame(&app);) {
        walker.transform.position.x += 70 * (float)app.step;
        if (walker.transform.position.x > rig.bounds.w) {
            walker.transform.position.x = 0;
            zoe_rig_cut(&rig);
        }
        if (SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE])
            zoe_rig_shake(&rig, 4, 0.4);
        zoe_sprite_update(&walker, app.step);
        SDL_GetRendererOutputSize(app.renderer, &width, &height);
        zoe_camera_fit(&camera, (zoe_vec2){320, 180}, width, height);
        zoe_rig_update(&rig, &camera, walker.transform.position, app.step);

        zoe_batch_set_camera(app.batch, &camera);
        zoe_tilemap_draw(map, app.batch, NULL);
        zoe_sprite_draw(&walker, app.batch);
        zoe_batch_draw_bars(app.batch, &camera, (zoe_color){0, 0, 0, 255});
    }
    zoe_tilemap_free(map);
    zoe_sheet_free(person);
    return example_close(&app);
}

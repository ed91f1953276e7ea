/* A turning sword whose blade lights the grass that it touches. The mouse picks the sword. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *sword = example_load(&app, "sword.zoe.json", NULL);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    int grass = zoe_clip_sample(zoe_sheet_find_clip(village, "Grass", NULL), 0).frame;

    /* No sprites: a frame and a transform are all that markers need. */
    zoe_placed blade = {sword, 0, {.position = {120, 68}, .scale = {3, 3}}};
    while (example_next_frame(&app)) {
        blade.transform.degrees = (float)SDL_fmod(app.seconds * 40, 360);
        for (int i = 0; i < 8; i++) {
            zoe_vec2 way = zoe_facing_vector((zoe_facing)i);
            zoe_placed tuft = {village, grass,
                               zoe_transform_make(120 + way.x * 42, 72 + way.y * 42)};
            zoe_style style = zoe_style_make();
            if (zoe_placed_overlap(blade, "blade", tuft, "tuft"))
                style.flash = (zoe_color){255, 255, 255, 255};
            zoe_batch_draw(app.batch, village, grass, &tuft.transform, &style);
            zoe_batch_draw_overlay(app.batch, tuft, 1);
        }
        zoe_style style = zoe_style_make();
        if (zoe_placed_hit_pixel(blade, app.mouse))
            style.tint = (zoe_color){255, 200, 80, 255};
        zoe_batch_draw(app.batch, sword, 0, &blade.transform, &style);
        zoe_batch_draw_overlay(app.batch, blade, 1);
    }
    zoe_sheet_free(village);
    zoe_sheet_free(sword);
    return example_close(&app);
}

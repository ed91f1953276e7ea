/* A turning beam lights the grass that it crosses, and the mouse tints the tuft under it. */
#include "example.h"

enum {
    COLUMNS = 14,
    TUFTS = COLUMNS * 7
};

static void flash(zoe_hits hits, zoe_color color)
{
    for (int i = 0; i < hits.count; i++)
        hits.items[i].sprite->style.flash = color;
}

int main(int argc, char **argv)
{
    static zoe_sprite tufts[TUFTS];
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    zoe_scene *scene = zoe_scene_create(&app.error);
    zoe_space *space = zoe_space_create(&app.error);
    example_check(&app, scene && space && zoe_sheet_check_marker(village, "tuft", &app.error));
    for (int i = 0; i < TUFTS; i++) {
        const int row = i / COLUMNS;
        zoe_vec2 at = {(float)(16 + i % COLUMNS * 16), (float)(22 + row * 17)};
        zoe_sprite_init(&tufts[i], &(zoe_sprite_options){.sheet = village, .position = at});
        example_check(&app, zoe_sprite_play(&tufts[i], "Grass", &app.error) &&
                                zoe_scene_add(scene, &tufts[i], &app.error));
    }

    while (example_next_frame(&app)) {
        const zoe_vec2 middle = {120, 68};
        zoe_vec2 tip =
            zoe_vec2_add(middle, zoe_vec2_rotate((zoe_vec2){140, 0}, (float)app.seconds * 25));
        zoe_scene_update(scene, app.step);
        example_check(&app, zoe_space_fill(space, scene, &app.error));
        for (int i = 0; i < TUFTS; i++)
            tufts[i].style.flash.a = 0;
        flash(zoe_space_on_line(space, "tuft", middle, tip, NULL), (zoe_color){255, 255, 255, 200});
        flash(zoe_space_at_point(space, "tuft", app.mouse, NULL), (zoe_color){255, 200, 80, 200});
        zoe_scene_draw(scene, app.batch);
    }
    zoe_space_free(space);
    zoe_scene_free(scene);
    zoe_sheet_free(village);
    return example_close(&app);
}

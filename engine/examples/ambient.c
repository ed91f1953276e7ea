/* The village's ambient list, with one more entry from code, and the crows forced at the start. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    zoe_tilemap *map = zoe_tilemap_load(ASSETS "/village.tmx", NULL, NULL, &app.error);
    zoe_ambient *ambient = zoe_ambient_create(1, &app.error);
    zoe_ambient_entry leaves = {.sheet = village,
                                .clip = zoe_sheet_find_clip(village, "Leaves", NULL),
                                .position = {440, 300},
                                .chance = 200};
    example_check(&app, map && ambient &&
                            zoe_ambient_load(ambient, ASSETS "/ambient.txt", NULL, &app.error) &&
                            zoe_ambient_add(ambient, &leaves, &app.error));
    zoe_ambient_force(ambient, 9);

    while (example_next_frame(&app)) {
        zoe_batch_set_camera(app.batch, &(zoe_camera){.position = {230, 230}, .zoom = 2});
        zoe_tilemap_draw(map, app.batch, NULL);
        zoe_ambient_update(ambient, app.step);
        zoe_ambient_draw(ambient, app.batch, NULL);
    }
    zoe_ambient_free(ambient);
    zoe_tilemap_free(map);
    zoe_sheet_free(village);
    return example_close(&app);
}

/* One walk in three looks: bare, clothed, and clothed with a palette swap. One player serves all.
 */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *body = example_load(&app, "person.zoe.json", NULL);
    zoe_image layers[2];
    example_check(&app,
                  zoe_image_load(&layers[0], ASSETS "/person/skin_1.png", NULL, &app.error) &&
                      zoe_image_load(&layers[1], ASSETS "/person/clothes_0.png", NULL, &app.error));
    const zoe_swap blue_to_gold[] = {{{43, 74, 138, 255}, {229, 112, 63, 255}},
                                     {{53, 114, 181, 255}, {247, 171, 69, 255}},
                                     {{79, 160, 216, 255}, {255, 226, 122, 255}}};
    const zoe_skin skins[] = {
        {.layers = layers, .layer_count = 1},
        {.layers = layers, .layer_count = 2},
        {.layers = layers, .layer_count = 2, .swaps = blue_to_gold, .swap_count = 3}};
    zoe_sheet *looks[3];
    for (int i = 0; i < 3; i++) {
        looks[i] = zoe_sheet_bake_skin(body, &skins[i], &app.error);
        example_check(&app, looks[i]);
    }

    zoe_player player = zoe_player_make(zoe_sheet_find_clip(body, "WalkDown", NULL));
    while (example_next_frame(&app)) {
        zoe_player_update(&player, app.step);
        for (int i = 0; i < 3; i++) {
            zoe_transform at = {.position = {60 + (float)i * 60, 100}, .scale = {3, 3}};
            zoe_batch_draw(app.batch, looks[i], zoe_player_pose(&player).frame, &at, NULL);
        }
    }
    for (int i = 0; i < 3; i++)
        zoe_sheet_free(looks[i]);
    zoe_image_free(&layers[0]);
    zoe_image_free(&layers[1]);
    zoe_sheet_free(body);
    return example_close(&app);
}

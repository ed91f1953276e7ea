/* Hair that tilts with the head and a sword in hand, on a parent that turns and flips. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *person = example_person(&app, 0);
    zoe_sheet *blades = example_load(&app, "sword.zoe.json", NULL);
    zoe_sheet *wigs = example_load(
        &app, "person/hair.png", &(zoe_load_options){.columns = 3, .rows = 3, .pivot = {8, 7.5F}});

    zoe_sprite body, hair, sword;
    zoe_sprite_init(&body, &(zoe_sprite_options){.sheet = person, .position = {120, 100}});
    zoe_sprite_init(&hair, &(zoe_sprite_options){.sheet = wigs});
    zoe_sprite_init(&sword, &(zoe_sprite_options){.sheet = blades});
    body.transform.scale = (zoe_vec2){3, 3};
    hair.frame = 2;
    zoe_attachment on_head = {.point = "head_left", .toward = "head_right", .offset = {6.5F, 0}};
    zoe_attachment in_hand = {.point = "hand", .toward = "aim", .snap_degrees = 15};
    example_check(&app, zoe_sprite_play(&body, "WalkRight", &app.error) &&
                            zoe_sprite_attach(&hair, &body, &on_head, &app.error) &&
                            zoe_sprite_attach(&sword, &body, &in_hand, &app.error));

    while (example_next_frame(&app)) {
        body.transform.degrees = 15 * (float)SDL_sin(app.seconds);
        body.transform.flip = app.mouse.x < 120 ? ZOE_FLIP_X : ZOE_FLIP_NONE;
        zoe_sprite_update(&body, app.step);
        zoe_sprite_draw(&body, app.batch);
    }
    zoe_sprite_destroy(&sword);
    zoe_sprite_destroy(&hair);
    zoe_sprite_destroy(&body);
    zoe_sheet_free(wigs);
    zoe_sheet_free(blades);
    zoe_sheet_free(person);
    return example_close(&app);
}

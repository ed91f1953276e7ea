/* A track bobs the first sword. The others race across on tweens, each with its own curve. */
#include "example.h"

static const zoe_curve CURVES[] = {ZOE_CURVE_LINEAR, ZOE_CURVE_CUBIC_IN_OUT, ZOE_CURVE_BACK_OUT,
                                   ZOE_CURVE_BOUNCE_OUT, ZOE_CURVE_SPRING};

static const zoe_track_key BOB[] = {
    {.at = 0},
    {.at = 0.5F, .value.vector = {0, -6}, .ease.curve = ZOE_CURVE_SINE_IN_OUT},
    {.at = 1, .ease.curve = ZOE_CURVE_SINE_IN_OUT},
};

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *sword = example_load(&app, "person/sword.png", &(zoe_load_options){.columns = 1});
    zoe_track bob = {.kind = ZOE_TRACK_OFFSET, .keys = BOB, .key_count = SDL_arraysize(BOB)};
    zoe_grid_clip clip = {
        .name = "Bob", .seconds = 1.5, .loop = true, .tracks = &bob, .track_count = 1};
    zoe_sprite prize;
    zoe_sprite_init(&prize, &(zoe_sprite_options){.sheet = sword, .position = {112, 16}});
    example_check(&app, zoe_sheet_add_grid_clip(sword, &clip, &app.error) &&
                            zoe_sprite_play(&prize, "Bob", &app.error));

    zoe_tween racers[SDL_arraysize(CURVES)];
    for (size_t i = 0; i < SDL_arraysize(CURVES); i++)
        racers[i] = (zoe_tween){.from.number = 30,
                                .to.number = 170,
                                .seconds = 1.5,
                                .ease.curve = CURVES[i],
                                .loop = true,
                                .yoyo = true};
    while (example_next_frame(&app)) {
        zoe_sprite_update(&prize, app.step);
        zoe_sprite_draw(&prize, app.batch);
        for (size_t i = 0; i < SDL_arraysize(racers); i++) {
            float x = zoe_tween_update(&racers[i], 1, app.step).number;
            zoe_transform at = zoe_transform_make(x, 42 + (float)i * 17);
            zoe_batch_draw(app.batch, sword, 0, &at, NULL);
        }
    }
    zoe_sheet_free(sword);
    return example_close(&app);
}

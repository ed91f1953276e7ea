/* Finds the points that are painted in the bottom row of a strip, and follows one. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    const zoe_point_color colors[] = {{"hand", {255, 0, 0, 255}}, {"head", {0, 255, 0, 255}}};
    zoe_load_options options = {.cell_width = 32,
                                .cell_height = 32,
                                .anchor = {0.5F, 0.5F},
                                .points = {.colors = colors, .color_count = SDL_arraysize(colors)}};
    zoe_sheet *sheet = example_load(&app, "person/swing_side.png", &options);

    while (example_next_frame(&app)) {
        int frame = (int)SDL_fmod(app.seconds * 3, zoe_sheet_frame_count(sheet));
        zoe_placed placed = {sheet, frame, {.position = {120, 68}, .scale = {4, 4}}};
        zoe_batch_draw(app.batch, sheet, frame, &placed.transform, NULL);
        zoe_batch_draw_overlay(app.batch, placed, 1);
        zoe_vec2 hand;
        if (zoe_placed_point(placed, "hand", &hand))
            zoe_batch_draw_line(app.batch, hand, app.mouse, NULL);
    }
    zoe_sheet_free(sheet);
    return example_close(&app);
}

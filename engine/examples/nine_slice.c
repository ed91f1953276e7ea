/* A panel with its own cuts, and a barrel cut in code with each of the four fills. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *panel = example_load(&app, "panel.zoe.json", NULL);
    zoe_sheet *barrel = example_load(&app, "props/barrel.png", NULL);

    while (example_next_frame(&app)) {
        float swell = (float)SDL_sin(app.seconds * 1.5);
        zoe_batch_draw_nine_slice(app.batch, panel, 0, (zoe_rect){10, 8, 115 + 105 * swell, 40}, 1,
                                  NULL, NULL);
        for (int fill = ZOE_FILL_STRETCH; fill <= ZOE_FILL_FIXED; fill++) {
            zoe_slices cuts = {.left = 4,
                               .top = 8,
                               .right = 4,
                               .bottom = 6,
                               .fill_x = (zoe_fill)fill,
                               .fill_y = (zoe_fill)fill};
            zoe_rect box = {10 + (float)fill * 57, 60, 30 + 20 * swell, 45 + 20 * swell};
            zoe_batch_draw_nine_slice(app.batch, barrel, 0, box, 1, &cuts, NULL);
        }
    }
    zoe_sheet_free(barrel);
    zoe_sheet_free(panel);
    return example_close(&app);
}

/* A banner on a pole that is carried to and fro, in the wind. */
#include "example.h"

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *fabric = example_load(&app, "person/cape.png", NULL);
    zoe_cloth *cloth =
        zoe_cloth_create(&(zoe_cloth_options){.length = 70, .columns = 6, .rows = 10}, &app.error);
    example_check(&app, cloth);
    zoe_cloth_set_wind(cloth, (zoe_vec2){120, 0});

    while (example_next_frame(&app)) {
        float x = 90 + 60 * (float)SDL_sin(app.seconds * 2);
        zoe_cloth_update(cloth, (zoe_vec2){x, 25}, (zoe_vec2){x + 40, 25}, app.step);
        zoe_cloth_draw(cloth, app.batch, fabric, 0, NULL);
        zoe_batch_draw_rect(app.batch, (zoe_rect){x - 4, 23, 48, 2}, NULL);
    }
    zoe_cloth_free(cloth);
    zoe_sheet_free(fabric);
    return example_close(&app);
}

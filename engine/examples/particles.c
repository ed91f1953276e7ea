/* A fountain of dust that is made in code, and bursts of leaves that the manifest describes. */
#include "example.h"

static const zoe_particles FOUNTAIN = {.rate = 120,
                                       .life = {0.8F, 1.2F},
                                       .speed = {100, 140},
                                       .direction = -90,
                                       .spread = 35,
                                       .gravity = {0, 170},
                                       .fits_clip = true};

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    zoe_emitter *dust = zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = village, .clip = "Dust", .particles = &FOUNTAIN, .position = {80, 110}},
        &app.error);
    zoe_emitter *leaves = zoe_emitter_create(
        &(zoe_emitter_options){.sheet = village, .clip = "Leaf", .position = {170, 90}},
        &app.error);
    example_check(&app, dust && leaves);

    for (double next_burst = 0; example_next_frame(&app);) {
        zoe_emitter_update(dust, NULL, app.step);
        zoe_emitter_update(leaves, NULL, app.step);
        if (app.seconds >= next_burst) {
            next_burst += 0.4;
            zoe_emitter_burst(leaves, NULL);
        }
        zoe_emitter_draw(dust, app.batch, NULL);
        zoe_emitter_draw(leaves, app.batch, NULL);
    }
    zoe_emitter_free(leaves);
    zoe_emitter_free(dust);
    zoe_sheet_free(village);
    return example_close(&app);
}

/* A fountain of COUNT live particles that grow and fade. love/particles.lua is the same one. */
#include "own_screen.h"

static const float LIFE = 2;

static zoe_batch *batch;
static zoe_emitter *emitter;

static void frame(void *unused)
{
    (void)unused;
    zoe_style unsorted = zoe_style_make();
    unsorted.use_depth = true;
    zoe_emitter_update(emitter, NULL, 1.0 / 60);
    own_begin();
    zoe_emitter_draw(emitter, batch, &unsorted);
    own_finish();
}

int main(int argc, char **argv)
{
    static const zoe_track_key sizes[] = {{.value.vector = {0.5F, 0.5F}},
                                          {.at = 1, .value.vector = {1, 1}}};
    static const zoe_track_key alphas[] = {{.value.number = 1}, {.at = 1, .value.number = 0.25F}};
    static const zoe_track tracks[] = {{.kind = ZOE_TRACK_SCALE, .keys = sizes, .key_count = 2},
                                       {.kind = ZOE_TRACK_ALPHA, .keys = alphas, .key_count = 2}};
    const crowd *all = crowd_from_arguments(argc, argv);
    const zoe_particles fountain = {
        .rate = (float)all->count / LIFE, .speed = {20, 140}, .spread = 360, .gravity = {0, 20}};
    const zoe_grid_clip spark = {.name = "Spark",
                                 .to = {POSES - 1, 0},
                                 .seconds = LIFE,
                                 .tracks = tracks,
                                 .track_count = 2,
                                 .particles = &fountain};
    batch = own_open(all);
    zoe_sheet *sheet = own_sheet(all, 0);
    zoe_sheet_add_grid_clip(sheet, &spark, NULL);
    emitter = zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = sheet, .clip = "Spark", .position = {640, 360}, .most = all->count},
        NULL);
    zoe_emitter_update(emitter, NULL, LIFE * 1.5);
    return zoe_emitter_count(emitter) < all->count / 100 * 99 || own_report(frame);
}

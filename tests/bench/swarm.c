/* The crowd as a sorted swarm. It is moved by the same code as every other contender's. */
#include "own_screen.h"

static const zoe_time TICK = ZOE_SECOND / 60;

static crowd *all;
static zoe_batch *batch;
static zoe_vec2 *positions, *steps;
static zoe_swarm swarm;

static void frame(void *unused)
{
    (void)unused;
    for (int i = 0; i < all->count; i++)
        crowd_move(all, &positions[i].x, &positions[i].y, &steps[i].x, &steps[i].y);
    swarm.now += TICK;
    own_begin();
    zoe_batch_draw_swarm(batch, &swarm, NULL);
    own_finish();
}

int main(int argc, char **argv)
{
    static zoe_swarm_kind kinds[SHEETS];
    all = crowd_from_arguments(argc, argv);
    batch = own_open(all);
    for (int i = 0; i < SHEETS; i++) {
        kinds[i].sheet = own_sheet(all, i);
        kinds[i].clip = zoe_sheet_find_clip(kinds[i].sheet, "Walk", NULL);
    }
    const size_t count = (size_t)all->count;
    positions = SDL_calloc(count, sizeof *positions);
    steps = SDL_calloc(count, sizeof *steps);
    uint16_t *kind_indexes = SDL_calloc(count, sizeof *kind_indexes);
    zoe_time *births = SDL_calloc(count, sizeof *births);
    uint8_t *flips = SDL_calloc(count, 1);
    for (size_t i = 0; i < count; i++) {
        const walker *one = &all->walkers[i];
        positions[i] = (zoe_vec2){one->x, one->y};
        steps[i] = (zoe_vec2){one->step_x, one->step_y};
        kind_indexes[i] = (uint16_t)one->sheet;
        births[i] = -one->ticks * TICK;
        flips[i] = (uint8_t)one->flipped;
    }
    swarm = (zoe_swarm){.kinds = kinds,
                        .kind_count = SHEETS,
                        .count = all->count,
                        .positions = positions,
                        .kind_indexes = kind_indexes,
                        .births = births,
                        .flips = flips};
    return own_report(frame);
}

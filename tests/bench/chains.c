/*
 * `chains COUNT` prints the ms of updating and drawing chains of 8 attached sprites, then of 64,
 * with COUNT sprites in all; then the ms of preloading COUNT sheets.
 */
#include "own_screen.h"

#include <stdio.h>

static zoe_batch *batch;

static void frame(void *scene)
{
    zoe_scene_update(scene, 1.0 / 60);
    zoe_scene_draw(scene, batch);
    own_finish();
}

static double time_chains(const crowd *all, const zoe_sheet *sheet, int length)
{
    zoe_scene *scene = zoe_scene_create(NULL);
    zoe_sprite *sprites = SDL_calloc((size_t)all->count, sizeof *sprites);
    for (int i = 0; sprites && i < all->count; i++) {
        /* Off the screen, so that no pixels are timed. */
        zoe_sprite_init(&sprites[i], &(zoe_sprite_options){.sheet = sheet, .position = {-99, 0}});
        if (i % length)
            zoe_sprite_attach(&sprites[i], &sprites[i - 1], NULL, NULL);
        else
            zoe_scene_add(scene, &sprites[i], NULL);
    }
    const double ms = crowd_time(all, frame, scene);
    for (int i = 0; sprites && i < all->count; i++)
        zoe_sprite_destroy(&sprites[i]);
    zoe_scene_free(scene);
    SDL_free(sprites);
    return ms;
}

int main(int argc, char **argv)
{
    const crowd *all = crowd_create("surface", argc == 2 ? SDL_atoi(argv[1]) : 1, 11, "plain");
    batch = own_open(all);
    const zoe_sheet *link = own_sheet(all, 0);
    printf("%f ", time_chains(all, link, 8));
    printf("%f ", time_chains(all, link, 64));
    Uint64 ticks = 0;
    for (int i = 0; i < all->count; i++) {
        const zoe_sheet *sheet = own_sheet(all, i % SHEETS);
        const Uint64 start = SDL_GetPerformanceCounter();
        if (!zoe_batch_preload(batch, sheet, NULL))
            return 1;
        ticks += SDL_GetPerformanceCounter() - start;
    }
    printf("%f\n", (double)ticks * 1000 / (double)SDL_GetPerformanceFrequency());
    return 0;
}

/*
 * `queries COUNT` prints the median ms of three jobs on COUNT sprites, which are as dense at any
 * count: filling a space, finding all touching pairs, and a rectangle about each. Then the pairs.
 */
#include "crowd.h"

#include <SDL.h>
#include <stdio.h>
#include <zoetrope/zoetrope.h>

static zoe_scene *scene;
static zoe_space *space;
static int pairs;

static void fill(void *unused)
{
    (void)unused;
    zoe_space_fill(space, scene, NULL);
}

static void find_pairs(void *unused)
{
    (void)unused;
    pairs = zoe_space_pairs(space, "blade", "blade", NULL).count;
}

static void look_around(void *unused)
{
    (void)unused;
    int cursor = 0;
    for (const zoe_sprite *sprite; (sprite = zoe_scene_next(scene, &cursor)) != NULL;) {
        const zoe_vec2 at = sprite->transform.position;
        zoe_space_in_rect(space, "blade", (zoe_rect){at.x - 16, at.y - 16, 32, 32}, NULL);
    }
}

int main(int argc, char **argv)
{
    const int count = argc == 2 ? SDL_atoi(argv[1]) : 0;
    const int side = (int)SDL_sqrt(count) * 24;
    zoe_sheet *sword = zoe_sheet_load(ASSETS "/sword.zoe.json", NULL, NULL);
    zoe_sprite *sprites = SDL_calloc((size_t)count + 1, sizeof *sprites);
    scene = zoe_scene_create(NULL);
    space = zoe_space_create(NULL);
    uint64_t seed = 1;
    for (int i = 0; sprites && i < count; i++) {
        zoe_sprite_init(&sprites[i], &(zoe_sprite_options){.sheet = sword});
        sprites[i].transform.position.x = (float)crowd_random(&seed, side);
        sprites[i].transform.position.y = (float)crowd_random(&seed, side);
        sprites[i].transform.degrees = (float)crowd_random(&seed, 360);
        zoe_scene_add(scene, &sprites[i], NULL);
    }
    const crowd timing = {.frames = 11};
    printf("%f ", crowd_time(&timing, fill, NULL));
    printf("%f ", crowd_time(&timing, find_pairs, NULL));
    printf("%f %d\n", crowd_time(&timing, look_around, NULL), pairs);
    zoe_space_free(space);
    zoe_scene_free(scene);
    SDL_free(sprites);
    zoe_sheet_free(sword);
    return pairs <= 0;
}

/* What a game writes first: a texture per sheet, qsort, and one copy per sprite. */
#include "sdl_screen.h"

#include <stdio.h>
#include <stdlib.h>

static crowd *all;
static SDL_Texture *textures[SHEETS];

static int by_y(const void *a, const void *b)
{
    int first = *(const int *)a;
    int second = *(const int *)b;
    float apart = all->walkers[first].y - all->walkers[second].y;
    return apart != 0 ? (apart > 0 ? 1 : -1) : first - second;
}

static void frame(void *renderer)
{
    crowd_update(all);
    int count = 0;
    for (int i = 0; i < all->count; i++)
        if (all->walkers[i].x < SCREEN_WIDTH + CELL)
            all->order[count++] = i;
    qsort(all->order, (size_t)count, sizeof(int), by_y);
    screen_begin(renderer);
    for (int i = 0; i < count; i++) {
        int index = all->order[i];
        const walker *one = &all->walkers[index];
        SDL_Rect from = {crowd_pose(one) * CELL, 0, CELL, CELL};
        SDL_FRect to = {one->x - PIVOT_X, one->y - PIVOT_Y, CELL, CELL};
        if (all->is_fancy)
            SDL_SetTextureColorMod(textures[one->sheet], fancy_tint(index).r, fancy_tint(index).g,
                                   255);
        SDL_RenderCopyExF(renderer, textures[one->sheet], &from, &to,
                          all->is_fancy ? fancy_degrees(index) : 0, &(SDL_FPoint){PIVOT_X, PIVOT_Y},
                          one->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
    screen_finish(renderer, all);
}

int main(int argc, char **argv)
{
    all = crowd_from_arguments(argc, argv);
    SDL_Renderer *renderer = screen_open(all);
    for (int i = 0; i < SHEETS; i++)
        textures[i] =
            screen_texture(renderer, all->atlas + i * CELL * ATLAS_WIDTH, ATLAS_WIDTH, CELL);
    double ms = crowd_time(all, frame, renderer);
    printf("%f %u\n", ms, screen_checksum(renderer));
    return 0;
}

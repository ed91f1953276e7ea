/* The renderer that the contenders on SDL share. */
#ifndef BENCH_SDL_SCREEN_H
#define BENCH_SDL_SCREEN_H

#include "crowd.h"

#include <SDL.h>

SDL_Renderer *screen_open(const crowd *all);

void screen_begin(SDL_Renderer *renderer);

/* Waits until the driver has drawn everything. */
void screen_finish(SDL_Renderer *renderer, const crowd *all);
uint32_t screen_checksum(SDL_Renderer *renderer);

/* From RGBA bytes, in the format that SDL draws fastest. */
SDL_Texture *screen_texture(SDL_Renderer *renderer, const uint32_t *pixels, int width, int height);

/* How a sprite of the fancy scene is turned and tinted. */
static inline float fancy_degrees(int index)
{
    return (float)(index % 89 + 1);
}

static inline SDL_Color fancy_tint(int index)
{
    return (SDL_Color){(Uint8)index, (Uint8)(index * 7), 255, 255};
}

#endif

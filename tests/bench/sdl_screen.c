#include "sdl_screen.h"

#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>

SDL_Renderer *screen_open(const crowd *all)
{
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    if (all->is_software) {
        renderer = SDL_CreateSoftwareRenderer(SDL_CreateRGBSurfaceWithFormat(
            0, SCREEN_WIDTH, SCREEN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888));
    } else if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        renderer = SDL_CreateRenderer(
            SDL_CreateWindow("crowd", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL), -1,
            SDL_RENDERER_ACCELERATED);
    }
    if (!renderer) {
        fprintf(stderr, "%s\n", SDL_GetError());
        exit(1);
    }
    return renderer;
}

void screen_begin(SDL_Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

void screen_finish(SDL_Renderer *renderer, const crowd *all)
{
    SDL_RenderFlush(renderer);
    if (!all->is_software)
        glFinish();
}

uint32_t screen_checksum(SDL_Renderer *renderer)
{
    static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT * 4];
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, SCREEN_WIDTH * 4);
    return crowd_checksum(pixels, false);
}

SDL_Texture *screen_texture(SDL_Renderer *renderer, const uint32_t *pixels, int width, int height)
{
    static uint32_t converted[ATLAS_WIDTH * ATLAS_HEIGHT];
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, pixels, width * 4,
                      SDL_PIXELFORMAT_ARGB8888, converted, width * 4);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, NULL, converted, width * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

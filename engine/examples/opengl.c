/*
 * Draws a batch in the game's own OpenGL context.
 * `opengl --screenshot OUT.png` saves its first picture and ends.
 */
#include "platform/sdl.h"

#include SDL_OPENGL_HEADER
#include <stdio.h>
#include <zoetrope/zoetrope.h>

enum {
    WIDTH = 720,
    HEIGHT = 405
};

static bool save_screenshot(const char *path, zoe_error *error)
{
    zoe_image image;
    if (!zoe_image_create(&image, WIDTH, HEIGHT, error))
        return false;
    for (int y = 0; y < HEIGHT; y++)
        glReadPixels(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels + y * WIDTH);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool saved = zoe_image_write_png(&image, file, error);
    zoe_image_free(&image);
    return file && SDL_RWclose(file) == 0 && saved;
}

static bool must_quit(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT)
            return true;
    return false;
}

int main(int argc, char **argv)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_Window *window = SDL_CreateWindow("OpenGL", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    SDL_GL_SetSwapInterval(1);
    zoe_error error = {0};
    zoe_batch *batch = zoe_batch_create_gl(NULL, &error);
    zoe_sheet *village = zoe_sheet_load(ASSETS "/village.zoe.json", NULL, &error);
    zoe_tilemap *map = zoe_tilemap_load(ASSETS "/village.tmx", NULL, NULL, &error);
    bool working = context && batch && village && map;
    while (working && !must_quit()) {
        const zoe_clip *torch = zoe_sheet_find_clip(village, "Torch", NULL);
        glClear(GL_COLOR_BUFFER_BIT);
        zoe_batch_set_camera(batch, &(zoe_camera){.position = {264, 220}, .zoom = 3});
        zoe_tilemap_draw(map, batch, NULL);
        for (int i = 0; i < 5; i++) {
            zoe_transform at = zoe_transform_make(324 + (float)i * 30, 296);
            zoe_pose pose = zoe_clip_sample(torch, (double)SDL_GetTicks64() / 1000 + i * 0.23);
            zoe_batch_draw(batch, village, pose.frame, &at, NULL);
        }
        working = zoe_batch_flush(batch, &error);
        if (argc == 3) {
            working = working && save_screenshot(argv[2], &error);
            break;
        }
        SDL_GL_SwapWindow(window);
    }
    if (!working)
        fprintf(stderr, "%s\n", error.code ? error.message : SDL_GetError());
    zoe_tilemap_free(map);
    zoe_sheet_free(village);
    zoe_batch_free(batch);
    SDL_Quit();
    return !working;
}

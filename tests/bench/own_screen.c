#include "own_screen.h"

#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>

static const crowd *settings;
static SDL_Renderer *renderer;
static SDL_Surface *surface;
static zoe_batch *batch;
static zoe_error error;

static void check(bool succeeded)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

zoe_batch *own_open(const crowd *all)
{
    settings = all;
    if (SDL_strcmp(all->backend, "surface") == 0) {
        surface = SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                                 SDL_PIXELFORMAT_RGB888);
        batch = zoe_batch_create_surface(surface, NULL, &error);
    } else if (SDL_strcmp(all->backend, "gl") == 0) {
        SDL_Init(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_CreateContext(
            SDL_CreateWindow("crowd", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL));
        batch = zoe_batch_create_gl(NULL, &error);
    } else {
        renderer = screen_open(all);
        batch = zoe_batch_create(renderer, NULL, &error);
    }
    check(batch);
    return batch;
}

void own_begin(void)
{
    if (renderer)
        screen_begin(renderer);
    else if (surface)
        SDL_FillRect(surface, NULL, 0);
    else
        glClear(GL_COLOR_BUFFER_BIT);
}

void own_finish(void)
{
    check(zoe_batch_flush(batch, &error));
    if (renderer)
        screen_finish(renderer, settings);
    else if (!surface)
        glFinish();
}

zoe_sheet *own_sheet(const crowd *all, int row)
{
    zoe_image strip = {ATLAS_WIDTH, CELL, (zoe_color *)all->atlas + row * CELL * ATLAS_WIDTH};
    zoe_builder *builder = zoe_builder_create(NULL, NULL);
    zoe_builder_add_image(builder, &strip, NULL);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = POSES, .pivot = {PIVOT_X, PIVOT_Y}},
                         NULL);
    zoe_sheet *sheet = zoe_builder_finish(builder, NULL);
    zoe_sheet_add_grid_clip(
        sheet,
        &(zoe_grid_clip){
            .name = "Walk", .to = {POSES - 1, 0}, .fps = 60.0 / TICKS_PER_POSE, .loop = true},
        NULL);
    return sheet;
}

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static int allocations;

static void *count_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

static void *count_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

static void *count_realloc(void *memory, size_t size)
{
    allocations++;
    return real_realloc(memory, size);
}

int own_report(void (*frame)(void *user))
{
    double ms = crowd_time(settings, frame, NULL);
    uint32_t checksum = renderer  ? screen_checksum(renderer)
                        : surface ? screen_checksum(SDL_CreateSoftwareRenderer(surface))
                                  : crowd_checksum_opengl();
    SDL_free_func real_free;
    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(count_malloc, count_calloc, count_realloc, real_free);
    frame(NULL);
    printf("%f %u %d %d\n", ms, checksum, zoe_batch_get_stats(batch).draw_calls, allocations);
    return 0;
}

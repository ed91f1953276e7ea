/*
 * `bench_prepare [ROUNDS]` prints the longest frame, in milliseconds, in which a 4096x4096 sheet
 * reaches SDL's opengl renderer: all at its first draw, or in steps of zoe_batch_prepare().
 */
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>
#include <zoetrope/zoetrope.h>

enum {
    SIDE = 4096,
    STEP_PIXELS = 1 << 18,
    MOST_ROUNDS = 99
};

static zoe_error error;

static void check(bool succeeded)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error.code ? error.message : SDL_GetError());
    exit(1);
}

static zoe_sheet *make_sheet(int columns)
{
    zoe_image image;
    check(zoe_image_create(&image, SIDE, SIDE, &error));
    for (int i = 0; i < SIDE * SIDE; i++)
        image.pixels[i] = (zoe_color){(Uint8)i, (Uint8)(i >> 8), (Uint8)(i >> 16), 255};
    zoe_builder *builder = zoe_builder_create(NULL, &error);
    zoe_grid grid = {.columns = columns, .rows = columns};
    check(builder && zoe_builder_add_image(builder, &image, &error) == 0 &&
          zoe_builder_add_grid(builder, 0, &grid, &error) >= 0);
    zoe_image_free(&image);
    zoe_sheet *sheet = zoe_builder_finish(builder, &error);
    check(sheet != NULL);
    return sheet;
}

/* Each frame waits for the driver. The last one draws the sheet. */
static double longest_frame(SDL_Renderer *renderer, const zoe_sheet *sheet, bool in_steps,
                            int *frames)
{
    zoe_batch *batch = zoe_batch_create(renderer, NULL, &error);
    check(batch != NULL);
    double longest = 0;
    float progress = in_steps ? 0 : 1;
    *frames = 0;
    for (bool is_drawn = false; !is_drawn; ++*frames) {
        Uint64 start = SDL_GetPerformanceCounter();
        is_drawn = progress == 1;
        if (is_drawn)
            zoe_batch_draw(batch, sheet, 0, NULL, NULL);
        else
            check(zoe_batch_prepare(batch, sheet,
                                    &(zoe_prepare_options){.most_pixels = STEP_PIXELS}, &progress,
                                    &error));
        check(zoe_batch_flush(batch, &error));
        SDL_RenderFlush(renderer);
        glFinish();
        double ticks = (double)(SDL_GetPerformanceCounter() - start);
        longest = SDL_max(longest, 1000 * ticks / (double)SDL_GetPerformanceFrequency());
    }
    zoe_batch_free(batch);
    return longest;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(SDL_Renderer *renderer, const char *name, int columns, int rounds)
{
    zoe_sheet *sheet = make_sheet(columns);
    for (int in_steps = 0; in_steps < 2; in_steps++) {
        double times[MOST_ROUNDS];
        int frames = 0;
        for (int i = 0; i < rounds; i++)
            times[i] = longest_frame(renderer, sheet, in_steps, &frames);
        qsort(times, (size_t)rounds, sizeof *times, compare);
        printf("%s-%s %.1f ms, of %d frames\n", name, in_steps ? "in-steps" : "first-draw",
               times[rounds / 2], frames);
    }
    zoe_sheet_free(sheet);
}

int main(int argc, char **argv)
{
    int rounds = argc > 1 ? SDL_atoi(argv[1]) : 5;
    rounds = SDL_clamp(rounds, 1, MOST_ROUNDS);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    check(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_Window *window = SDL_CreateWindow("prepare", 0, 0, 64, 64, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    check(renderer != NULL);
    measure(renderer, "small-frames", 64, rounds);
    measure(renderer, "one-frame", 1, rounds);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

#include "crowd.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        abort();
    return memory;
}

int crowd_random(uint64_t *seed, int limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

/* A lopsided figure with clear corners, so that a wrong flip or pose changes the picture. */
static void paint(uint8_t *atlas)
{
    for (int i = 0; i < ATLAS_WIDTH * ATLAS_HEIGHT; i++) {
        int pose = i % ATLAS_WIDTH / CELL;
        int sheet = i / ATLAS_WIDTH / CELL;
        int x = i % CELL - ART_X;
        int y = i / ATLAS_WIDTH % CELL - ART_Y;
        bool is_corner = (x < 2 || x > ART_WIDTH - 3) && (y < 3 || y > ART_HEIGHT - 6);
        if (x < 0 || y < 0 || x >= ART_WIDTH || y >= ART_HEIGHT || is_corner)
            continue;
        const uint8_t color[] = {(uint8_t)(sheet * 30 + x), (uint8_t)(x * 16 + pose),
                                 (uint8_t)(y * 7 + pose * 20), 255};
        SDL_memcpy(atlas + i * 4, color, 4);
    }
}

crowd *crowd_create(const char *backend, int count, int frames, const char *scene)
{
    crowd *all = allocate(1, sizeof *all);
    *all = (crowd){.walkers = allocate((size_t)count, sizeof(walker)),
                   .order = allocate((size_t)count, sizeof(int)),
                   .atlas = allocate((size_t)ATLAS_WIDTH * ATLAS_HEIGHT, 4),
                   .count = count,
                   .frames = frames,
                   .width = SDL_strcmp(scene, "wide") == 0 ? 10 * SCREEN_WIDTH : SCREEN_WIDTH,
                   .is_software = SDL_strcmp(backend, "software") == 0,
                   .is_fancy = SDL_strcmp(scene, "fancy") == 0,
                   .is_mixed = SDL_strcmp(scene, "mixed") == 0,
                   .backend = backend};
    paint((uint8_t *)all->atlas);
    uint64_t seed = 1;
    for (int i = 0; i < count; i++) {
        walker *one = &all->walkers[i];
        one->x = (float)(CELL + crowd_random(&seed, (int)all->width - 2 * CELL));
        /* The fraction makes a float sort work in earnest, and changes neither order nor pixels. */
        one->y = (float)(CELL + crowd_random(&seed, SCREEN_HEIGHT - CELL)) +
                 SDL_floorf(4096.0F * (float)i / (float)count) / 16384;
        one->step_x = (float)(crowd_random(&seed, 5) - 2);
        one->step_y = (float)(crowd_random(&seed, 3) - 1);
        one->sheet = crowd_random(&seed, SHEETS);
        one->ticks = crowd_random(&seed, POSES * TICKS_PER_POSE);
        one->flipped = crowd_random(&seed, 2);
    }
    return all;
}

crowd *crowd_from_arguments(int argc, char **argv)
{
    if (argc != 5) {
        fprintf(stderr, "Usage: %s BACKEND COUNT FRAMES SCENE\n", argv[0]);
        exit(2);
    }
    return crowd_create(argv[1], SDL_atoi(argv[2]), SDL_atoi(argv[3]), argv[4]);
}

void crowd_update(crowd *all)
{
    for (walker *one = all->walkers; one < all->walkers + all->count; one++) {
        crowd_move(all, &one->x, &one->y, &one->step_x, &one->step_y);
        one->ticks++;
    }
}

void crowd_sort(crowd *all)
{
    int starts[SCREEN_HEIGHT + 1] = {0};
    for (int i = 0; i < all->count; i++)
        starts[(int)all->walkers[i].y + 1]++;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        starts[y + 1] += starts[y];
    for (int i = 0; i < all->count; i++)
        all->order[starts[(int)all->walkers[i].y]++] = i;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double crowd_time(const crowd *all, void (*frame)(void *user), void *user)
{
    double *times = allocate((size_t)all->frames, sizeof *times);
    for (int i = -WARM_UP_FRAMES; i < all->frames; i++) {
        Uint64 start = SDL_GetPerformanceCounter();
        frame(user);
        times[SDL_max(i, 0)] = (double)(SDL_GetPerformanceCounter() - start) * 1000 /
                               (double)SDL_GetPerformanceFrequency();
    }
    qsort(times, (size_t)all->frames, sizeof *times, ascending);
    double median = times[all->frames / 2];
    free(times);
    return median;
}

uint32_t crowd_checksum(const uint8_t *pixels, bool bottom_up)
{
    uint32_t sum = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *row = pixels + (bottom_up ? SCREEN_HEIGHT - 1 - y : y) * SCREEN_WIDTH * 4;
        for (int x = 0; x < SCREEN_WIDTH; x++, row += 4)
            sum = (sum ^ (uint32_t)(row[0] << 16 | row[1] << 8 | row[2])) * 16777619U;
    }
    return sum;
}

uint32_t crowd_checksum_opengl(void)
{
    uint8_t *pixels = allocate((size_t)SCREEN_WIDTH * SCREEN_HEIGHT, 4);
    glReadPixels(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    uint32_t sum = crowd_checksum(pixels, true);
    free(pixels);
    return sum;
}

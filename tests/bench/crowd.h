/*
 * The crowd that every contender draws, and the harness that times it.
 *
 *     PROGRAM BACKEND COUNT FRAMES SCENE
 *
 * prints the median frame time in ms and a checksum of the last picture. BACKEND is opengl or
 * software for SDL's renderers, or gl or surface for zoetrope's own. SCENE is plain, wide, fancy or
 * mixed.
 */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SHEETS = 8,
    POSES = 4,
    TICKS_PER_POSE = 6,
    CELL = 32,
    PIVOT_X = 16,
    PIVOT_Y = 30,
    /* The visible part of each cell. */
    ART_X = 9,
    ART_Y = 6,
    ART_WIDTH = 14,
    ART_HEIGHT = 24,
    ATLAS_WIDTH = POSES * CELL,
    ATLAS_HEIGHT = SHEETS * CELL,
    WARM_UP_FRAMES = 2
};

typedef struct walker {
    float x, y, step_x, step_y;
    int sheet, ticks, flipped;
} walker;

typedef struct crowd {
    walker *walkers;
    int *order;
    uint32_t *atlas; /* RGBA bytes. Each sheet is a row. */
    int count;
    int frames;
    float width; /* Of the world: ten screens in the wide scene. */
    bool is_software;
    bool is_fancy; /* Turned and tinted. */
    bool is_mixed;
    const char *backend;
} crowd;

int crowd_random(uint64_t *seed, int limit);
crowd *crowd_create(const char *backend, int count, int frames, const char *scene);
crowd *crowd_from_arguments(int argc, char **argv);

static inline void crowd_bounce(float *at, float *step, float least, float most)
{
    float next = *at + *step;
    if (next < least || next >= most)
        *step = -*step;
    else
        *at = next;
}

static inline void crowd_move(const crowd *all, float *x, float *y, float *step_x, float *step_y)
{
    crowd_bounce(x, step_x, CELL, all->width - CELL);
    crowd_bounce(y, step_y, CELL, SCREEN_HEIGHT);
}

static inline int crowd_pose(const walker *one)
{
    return one->ticks / TICKS_PER_POSE % POSES;
}

/* What a game without an engine does: move, animate, and order by y with a counting sort. */
void crowd_update(crowd *all);
void crowd_sort(crowd *all);

/* Times `frame`, which must wait for the driver. Returns the median in ms. */
double crowd_time(const crowd *all, void (*frame)(void *user), void *user);

/* Of the red, green and blue of a screen of RGBA bytes. */
uint32_t crowd_checksum(const uint8_t *pixels, bool bottom_up);
uint32_t crowd_checksum_opengl(void);

#ifdef __cplusplus
}
#endif
#endif

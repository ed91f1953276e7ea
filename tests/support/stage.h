/* A renderer to test pixels on. TEST_RENDERER picks "opengl" in place of "software". */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "support.h"

#include <SDL.h>
#include <zoetrope/zoetrope.h>

enum {
    STAGE_SIDE = 128,
    EXIT_SKIPPED = 77
};

typedef struct stage {
    SDL_Renderer *renderer;
    zoe_batch *batch; /* New for each test, with pages of 256. */
    zoe_image shot;
} stage;

/* False, having said why, if that renderer needs a display and there is none. */
bool open_renderer(void);
int close_renderer(int status);

int enter_stage(void **state);
int leave_stage(void **state);
#define test_on_stage(test) cmocka_unit_test_setup_teardown(test, enter_stage, leave_stage)

/* Flushes over a background, and reads the picture into `shot`. */
void shoot_over(stage *on, zoe_color background);
void shoot(stage *on);
zoe_color shot_at(const stage *on, int x, int y);

/* The box around the pixels that are not black, as "x y w h". Valid until the next call. */
const char *lit_box(const stage *on);

#endif

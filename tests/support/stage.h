/* A back end to test pixels on. TEST_RENDERER names it as cli_canvas_open() does; "software". */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "support.h"

#include "cli/canvas.h"

#include <zoetrope/zoetrope.h>

enum {
    STAGE_SIDE = 128,
    EXIT_SKIPPED = 77
};

typedef struct stage {
    SDL_Renderer *renderer; /* NULL on our own back ends. */
    zoe_batch *batch;       /* New for each test, with pages of 256. */
    zoe_image shot;
    cli_canvas *canvas;
} stage;

/* False, having said why, if that back end needs a display and there is none. */
bool open_renderer(void);
int close_renderer(int status);
bool is_back_end(const char *name);

int enter_stage(void **state);
int leave_stage(void **state);
#define test_on_stage(test) cmocka_unit_test_setup_teardown(test, enter_stage, leave_stage)

/* For a test of what only some back ends have. */
#define only_if(condition) ((condition) ? (void)0 : leave_to_other_back_ends())
#define skip_without_renderer(on) only_if((on)->renderer)
_Noreturn void leave_to_other_back_ends(void);

/* Flushes over a background, and reads the picture into `shot`. */
void shoot_over(stage *on, zoe_color background);
void shoot(stage *on);
zoe_color shot_at(const stage *on, int x, int y);

/* Red, green and blue are each within 3. */
void assert_near(zoe_color got, int r, int g, int b);

/* The box around the pixels that are not black, as "x y w h". Valid until the next call. */
const char *lit_box(const stage *on);

#endif

#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

static cli_canvas canvas;
static stage current = {.canvas = &canvas};

/* SDL_Init() connects to D-Bus, which never frees its error text. */
/* NOLINTBEGIN: the name is LeakSanitizer's. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1";
}
/* NOLINTEND */

bool is_back_end(const char *name)
{
    const char *chosen = SDL_getenv("TEST_RENDERER");
    return strcmp(chosen ? chosen : "software", name) == 0;
}

_Noreturn void leave_to_other_back_ends(void)
{
    skip();
    abort();
}

bool open_renderer(void)
{
    char name[32];
    SDL_strlcpy(name, is_back_end("software") ? "software" : SDL_getenv("TEST_RENDERER"),
                sizeof name);
#ifdef __linux__
    if (!is_back_end("software") && !is_back_end("surface") && !SDL_getenv("DISPLAY")) {
        puts("skipped: there is no display");
        return false;
    }
#endif
    zoe_error error;
    require(SDL_Init(SDL_INIT_EVENTS) == 0);
    assert_ok(cli_canvas_open(&canvas, name, &error), error);
    current.renderer = canvas.renderer;
    spare_blit_links();
    return true;
}

int close_renderer(int status)
{
    cli_canvas_close(&canvas);
    SDL_Quit();
#ifdef _WIN32
    /* Wine kills a program that takes half a second to exit, as Mesa can on a busy machine. */
    fflush(NULL);
    TerminateProcess(GetCurrentProcess(), (UINT)status);
#endif
    return status;
}

int enter_stage(void **state)
{
    zoe_error error;
    bool is_ready =
        cli_canvas_renew_batch(&canvas, &(zoe_batch_options){.page_size = 256}, &error) &&
        cli_canvas_clear(&canvas, STAGE_SIDE, STAGE_SIDE, BLACK, &error);
    current.batch = canvas.batch;
    current.shot = blank_image(STAGE_SIDE, STAGE_SIDE);
    *state = &current;
    return !is_ready;
}

int leave_stage(void **state)
{
    (void)state;
    zoe_batch_free(current.batch);
    canvas.batch = NULL;
    zoe_image_free(&current.shot);
    return 0;
}

void shoot_over(stage *on, zoe_color background)
{
    zoe_error error;
    assert_ok(cli_canvas_clear(&canvas, STAGE_SIDE, STAGE_SIDE, background, &error) &&
                  zoe_batch_flush(on->batch, &error) &&
                  cli_canvas_read(&canvas, on->shot.pixels, STAGE_SIDE, &error),
              error);
}

void assert_near(zoe_color got, int r, int g, int b)
{
    if (SDL_abs(got.r - r) > 3 || SDL_abs(got.g - g) > 3 || SDL_abs(got.b - b) > 3)
        fail_msg("%d %d %d is not near %d %d %d", got.r, got.g, got.b, r, g, b);
}

void shoot(stage *on)
{
    shoot_over(on, BLACK);
}

zoe_color shot_at(const stage *on, int x, int y)
{
    return on->shot.pixels[y * STAGE_SIDE + x];
}

const char *lit_box(const stage *on)
{
    static char text[64];
    SDL_Rect all = {0};
    for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++)
        if (color_bits(on->shot.pixels[i]) >> 8)
            SDL_UnionRect(&all, &(SDL_Rect){i % STAGE_SIDE, i / STAGE_SIDE, 1, 1}, &all);
    snprintf(text, sizeof text, "%d %d %d %d", all.x, all.y, all.w, all.h);
    return text;
}

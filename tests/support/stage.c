#include "stage.h"

#include <stdio.h>

static SDL_Window *window;
static SDL_Surface *surface;
static SDL_Texture *target;
static stage current;

/* SDL_Init() connects to D-Bus, which never frees its error text. */
/* NOLINTBEGIN: the name is LeakSanitizer's. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1";
}
/* NOLINTEND */

bool open_renderer(void)
{
    const char *driver = SDL_getenv("TEST_RENDERER");
    if (!driver || strcmp(driver, "software") == 0) {
        surface =
            SDL_CreateRGBSurfaceWithFormat(0, STAGE_SIDE, STAGE_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
        current.renderer = SDL_CreateSoftwareRenderer(surface);
        require(current.renderer && SDL_Init(SDL_INIT_EVENTS) == 0);
        return true;
    }
    if (!SDL_getenv("DISPLAY")) {
        puts("skipped: there is no display");
        return false;
    }
    SDL_RendererInfo info;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    require(SDL_Init(SDL_INIT_VIDEO) == 0);
    window = SDL_CreateWindow("test", 0, 0, STAGE_SIDE, STAGE_SIDE, SDL_WINDOW_HIDDEN);
    current.renderer = SDL_CreateRenderer(window, -1, 0);
    require(SDL_GetRendererInfo(current.renderer, &info) == 0 && strcmp(info.name, driver) == 0);
    target = SDL_CreateTexture(current.renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                               STAGE_SIDE, STAGE_SIDE);
    require(target && SDL_SetRenderTarget(current.renderer, target) == 0);
    return true;
}

int close_renderer(int status)
{
    SDL_DestroyRenderer(current.renderer);
    if (window)
        SDL_DestroyWindow(window);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return status;
}

int enter_stage(void **state)
{
    current.batch =
        zoe_batch_create(current.renderer, &(zoe_batch_options){.page_size = 256}, NULL);
    current.shot = blank_image(STAGE_SIDE, STAGE_SIDE);
    *state = &current;
    return !current.batch;
}

int leave_stage(void **state)
{
    (void)state;
    zoe_batch_free(current.batch);
    zoe_image_free(&current.shot);
    return 0;
}

void shoot_over(stage *on, zoe_color background)
{
    zoe_error error;
    SDL_SetRenderDrawColor(on->renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(on->renderer);
    assert_ok(zoe_batch_flush(on->batch, &error), error);
    require(SDL_RenderReadPixels(on->renderer, NULL, SDL_PIXELFORMAT_RGBA32, on->shot.pixels,
                                 STAGE_SIDE * 4) == 0);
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

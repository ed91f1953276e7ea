/* zoetrope-demo: plays the village in a window, or plays a script of keys without one. */
#include "game.h"
#include "script.h"

#include <stdio.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: zoetrope-demo [OPTION...]\n"
    "A village to walk around in. The keys are listed on the screen.\n\n"
    "  --keys KEY:MS,...     play these keys at 60 updates a second, with no window; a key is\n"
    "                        left, right, up, down, none, space, c, p or f1, or several with +\n"
    "  --screenshot OUT.png  save the last frame\n"
    "  --record DIR          with --keys: save 20 frames a second in that existing folder\n"
    "  --size WxH            of the window or the pictures (1280x720)\n"
    "  --seed N              where all chance comes from (1)\n"
    "  --crowd N             show N walking sprites and the time that a frame takes\n"
    "  --help, --version\n\n"
    "ZOETROPE_ASSETS names another folder of art. The last line printed is: avatar X Y CLIP\n";

enum {
    USAGE = 2,
    UPDATES_PER_RECORDED_FRAME = 3
};

/* A stall, such as a dragged window, should not send the avatar across the village. */
static const double LONGEST_UPDATE = 0.5;

typedef struct Options {
    const char *keys;
    const char *screenshot;
    const char *record;
    Uint64 seed;
    int crowd;
    int width;
    int height;
} Options;

typedef struct Screen {
    SDL_Window *window;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    zoe_batch *batch;
} Screen;

static bool fail(Game *game, const char *what, const char *why)
{
    char cause[400];
    SDL_strlcpy(cause, why, sizeof cause);
    SDL_snprintf(game->error.message, sizeof game->error.message, "%s: %s", what, cause);
    return false;
}

static bool open_window(Screen *screen, const Options *options)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0 && SDL_getenv("SDL_VIDEODRIVER"))
        return false;
    /* With no display SDL falls back on a window that nobody can see or close. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (!driver || !SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy")))
        return SDL_SetError("there is no display; --keys plays without one") == 0;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    /* Hidden at first: a renderer may replace the window, and input to the old one is lost. */
    screen->window = SDL_CreateWindow(
        "zoetrope demo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options->width,
        options->height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window)
        return false;
    SDL_SetWindowMinimumSize(screen->window, 400, 225);
    /* The crowd shows its frame time, so it does not wait for the display. */
    screen->renderer =
        SDL_CreateRenderer(screen->window, -1, options->crowd ? 0 : SDL_RENDERER_PRESENTVSYNC);
    return screen->renderer != NULL;
}

static bool open_screen(Screen *screen, Game *game, const Options *options)
{
    if (options->keys) {
        screen->surface = SDL_CreateRGBSurfaceWithFormat(0, options->width, options->height, 32,
                                                         SDL_PIXELFORMAT_RGB888);
        screen->renderer = screen->surface ? SDL_CreateSoftwareRenderer(screen->surface) : NULL;
    }
    if (options->keys ? !screen->renderer : !open_window(screen, options))
        return fail(game, "cannot open the screen", SDL_GetError());
    screen->batch = zoe_batch_create(screen->renderer, NULL, &game->error);
    return screen->batch != NULL;
}

static void close_screen(const Screen *screen)
{
    zoe_batch_free(screen->batch);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    SDL_FreeSurface(screen->surface);
    SDL_Quit();
}

static bool save_picture(Game *game, const Screen *screen, const char *path)
{
    zoe_image image = {0};
    SDL_GetRendererOutputSize(screen->renderer, &image.width, &image.height);
    if (!game_draw(game, screen->renderer, screen->batch) ||
        !zoe_image_create(&image, image.width, image.height, &game->error))
        return false;
    SDL_RWops *file = NULL;
    if (SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image.pixels,
                             image.width * 4) == 0)
        file = SDL_RWFromFile(path, "wb");
    bool saved = file && zoe_image_write_png(&image, file, NULL);
    saved = file && SDL_RWclose(file) == 0 && saved;
    zoe_image_free(&image);
    return saved || fail(game, path, SDL_GetError());
}

static bool play_script(Game *game, const Screen *screen, const Options *options)
{
    Script script = {.rest = options->keys};
    while (!game->must_quit && script_advance(&script, &game->input)) {
        if (!game_update(game, 1.0 / UPDATES_PER_SECOND))
            return false;
        if (!options->record || script.updates % UPDATES_PER_RECORDED_FRAME)
            continue;
        Path path;
        SDL_snprintf(path.text, sizeof path.text, "%s/demo_%d.png", options->record,
                     (int)(script.updates / UPDATES_PER_RECORDED_FRAME));
        if (!save_picture(game, screen, path.text))
            return false;
    }
    return game_draw(game, screen->renderer, screen->batch);
}

static bool play_live(Game *game, const Screen *screen)
{
    SDL_ShowWindow(screen->window);
    for (Uint64 before = SDL_GetPerformanceCounter(); !game->must_quit;) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            input_handle(&game->input, &event);
        Uint64 now = SDL_GetPerformanceCounter();
        double seconds = (double)(now - before) / (double)SDL_GetPerformanceFrequency();
        before = now;
        game_reload(game, seconds);
        if (!game_update(game, SDL_min(seconds, LONGEST_UPDATE)) ||
            !game_draw(game, screen->renderer, screen->batch))
            return false;
        SDL_RenderPresent(screen->renderer);
        /* Where the display does not make us wait, do not spin. */
        if (seconds < 0.004 && !game->crowd)
            SDL_Delay(4);
    }
    return true;
}

static bool read_count(const char *text, char end, int most, int *count)
{
    char *rest;
    long value = strtol(text, &rest, 10);
    *count = (int)SDL_clamp(value, 0, most);
    return *rest == end && value >= 1 && value <= most;
}

/* Says what is wrong with an option, or returns NULL. */
static const char *set_option(Options *options, const char *name, const char *value)
{
    const char **text = !SDL_strcmp(name, "--keys")         ? &options->keys
                        : !SDL_strcmp(name, "--screenshot") ? &options->screenshot
                        : !SDL_strcmp(name, "--record")     ? &options->record
                                                            : NULL;
    if (!text && SDL_strcmp(name, "--seed") && SDL_strcmp(name, "--crowd") &&
        SDL_strcmp(name, "--size"))
        return "no such option";
    if (!value)
        return "its value is missing";
    if (text) {
        *text = value;
        return text == &options->keys ? script_fault(value) : NULL;
    }
    if (!SDL_strcmp(name, "--crowd"))
        return read_count(value, 0, 2000000, &options->crowd) ? NULL
                                                              : "not a count from 1 to 2000000";
    if (!SDL_strcmp(name, "--size"))
        return read_count(value, 'x', 8192, &options->width) &&
                       read_count(SDL_strchr(value, 'x') + 1, 0, 8192, &options->height)
                   ? NULL
                   : "not a size such as 1280x720";
    char *rest;
    options->seed = strtoull(value, &rest, 10);
    return *value && !*rest ? NULL : "not a whole number";
}

static int run(const Options *options)
{
    static Game game;
    Screen screen = {0};
    bool played =
        open_screen(&screen, &game, options) && game_init(&game, options->seed, options->crowd) &&
        (options->keys ? play_script(&game, &screen, options) : play_live(&game, &screen)) &&
        (!options->screenshot || save_picture(&game, &screen, options->screenshot));
    const zoe_sprite *avatar = &game.avatar.base.base;
    if (played)
        printf("avatar %d %d %s\n", (int)SDL_roundf(avatar->transform.position.x),
               (int)SDL_roundf(avatar->transform.position.y),
               zoe_clip_name(zoe_player_clip(&avatar->player)));
    else
        fprintf(stderr, "zoetrope-demo: %s\n", game.error.message);
    game_free(&game);
    close_screen(&screen);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    Options options = {.seed = 1, .width = 1280, .height = 720};
    for (int i = 1; i < argc; i += 2) {
        if (!SDL_strcmp(argv[i], "--help") || !SDL_strcmp(argv[i], "-h"))
            return fputs(HELP, stdout) < 0;
        if (!SDL_strcmp(argv[i], "--version"))
            return printf("zoetrope-demo %s\n", zoe_version()) < 0;
        const char *fault = set_option(&options, argv[i], argv[i + 1]);
        if (fault) {
            fprintf(stderr, "zoetrope-demo: %s: %s\nTry: zoetrope-demo --help\n", argv[i], fault);
            return USAGE;
        }
    }
    if (options.record && !options.keys) {
        fputs("zoetrope-demo: --record needs --keys\n", stderr);
        return USAGE;
    }
    return run(&options);
}

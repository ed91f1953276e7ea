/* zoetrope-demo: plays the village in a window, or plays a script of keys without one. */
#include "game.h"
#include "platform/platform.h"
#include "script.h"

#include <stdio.h>
#include <stdlib.h>
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

static const char HELP[] =
    "Usage: zoetrope-demo [OPTION...]\n"
    "A village to walk around in. The keys are listed on the screen.\n\n"
    "  --keys KEY:MS,...     play these keys at 60 updates a second, with no window; a key is\n"
    "                        left, right, up, down, none, space, c, p or f1, or several with +\n"
    "  --screenshot OUT.png  save the last frame\n"
    "  --record DIR          with --keys: save 20 frames a second in that existing folder\n"
    "  --size WxH            of the window or the pictures (1280x720)\n"
    "  --backend NAME        sdl for SDL's renderer, surface for our blitter, or gl (sdl)\n"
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
    ScreenOptions screen;
} Options;

typedef struct Demo {
    Options options;
    Screen screen;
    Game game;
    Uint64 clock;  /* At the last frame. */
    bool is_heard; /* Somebody sees what is printed. */
} Demo;

static bool save_picture(Game *game, Screen *screen, const char *path)
{
    return game_draw(game, screen) && screen_save(screen, path, &game->error);
}

static bool play_script(Game *game, Screen *screen, const Options *options)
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
    return game_draw(game, screen);
}

static bool play_frame(Demo *demo)
{
    Game *game = &demo->game;
    for (SDL_Event event; SDL_PollEvent(&event);)
        input_handle(&game->input, &event);
    Uint64 now = SDL_GetPerformanceCounter();
    double seconds = (double)(now - demo->clock) / (double)SDL_GetPerformanceFrequency();
    demo->clock = now;
    game_reload(game, seconds);
    if (!game_update(game, SDL_min(seconds, LONGEST_UPDATE)) || !game_draw(game, &demo->screen))
        return false;
    screen_show(&demo->screen);
    return true;
}

/* Says how it went, and returns the program's status. */
static int finish(Demo *demo, bool played)
{
    Game *game = &demo->game;
    const char *screenshot = demo->options.screenshot;
    played = played && (!screenshot || save_picture(game, &demo->screen, screenshot));
    const zoe_sprite *avatar = &game->avatar.base.base;
    if (played)
        printf("avatar %d %d %s\n", (int)SDL_roundf(avatar->transform.position.x),
               (int)SDL_roundf(avatar->transform.position.y),
               zoe_clip_name(zoe_player_clip(&avatar->player)));
    else if (demo->is_heard)
        fprintf(stderr, "zoetrope-demo: %s\n", game->error.message);
    else
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "zoetrope demo", game->error.message, NULL);
    game_free(game);
    screen_close(&demo->screen);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

#ifdef __EMSCRIPTEN__
static void play_page_frame(void *demo)
{
    const bool played = play_frame(demo);
    if (played && !((Demo *)demo)->game.must_quit)
        return;
    emscripten_cancel_main_loop();
    emscripten_force_exit(finish(demo, played));
}

/* The browser owns the loop, and goes on calling after main() has returned. */
static int play_live(Demo *demo)
{
    emscripten_set_main_loop_arg(play_page_frame, demo, 0, false);
    return EXIT_SUCCESS;
}
#else
static int play_live(Demo *demo)
{
    bool played = true;
    while (played && !demo->game.must_quit) {
        const Uint64 start = SDL_GetTicks64();
        played = play_frame(demo);
        /* Where the display does not make us wait, do not spin. */
        if (SDL_GetTicks64() - start < 4 && !demo->game.crowd)
            SDL_Delay(4);
    }
    return finish(demo, played);
}
#endif

static bool read_count(const char *text, char end, int most, int *count)
{
    char *rest;
    long value = strtol(text, &rest, 10);
    *count = (int)SDL_clamp(value, 0, most);
    return *rest == end && value >= 1 && value <= most;
}

static bool read_backend(const char *text, Backend *backend)
{
    static const char *const names[BACKEND_COUNT] = {"sdl", "surface", "gl"};
    for (*backend = 0; *backend < BACKEND_COUNT; ++*backend)
        if (!SDL_strcmp(text, names[*backend]))
            return true;
    return false;
}

/* Says what is wrong with an option, or returns NULL. */
static const char *set_option(Options *options, const char *name, const char *value)
{
    const char **text = !SDL_strcmp(name, "--keys")         ? &options->keys
                        : !SDL_strcmp(name, "--screenshot") ? &options->screenshot
                        : !SDL_strcmp(name, "--record")     ? &options->record
                                                            : NULL;
    if (!text && SDL_strcmp(name, "--seed") && SDL_strcmp(name, "--crowd") &&
        SDL_strcmp(name, "--size") && SDL_strcmp(name, "--backend"))
        return "no such option";
    if (!value)
        return "its value is missing";
    if (text) {
        *text = value;
        return text == &options->keys ? script_fault(value) : NULL;
    }
    if (!SDL_strcmp(name, "--backend"))
        return read_backend(value, &options->screen.backend) ? NULL : "not sdl, surface or gl";
    if (!SDL_strcmp(name, "--crowd"))
        return read_count(value, 0, 2000000, &options->crowd) ? NULL
                                                              : "not a count from 1 to 2000000";
    if (!SDL_strcmp(name, "--size"))
        return read_count(value, 'x', 8192, &options->screen.width) &&
                       read_count(SDL_strchr(value, 'x') + 1, 0, 8192, &options->screen.height)
                   ? NULL
                   : "not a size such as 1280x720";
    char *rest;
    options->seed = strtoull(value, &rest, 10);
    return *value && !*rest ? NULL : "not a whole number";
}

static int run(Demo *demo)
{
    const Options *options = &demo->options;
    if (!screen_open(&demo->screen, &options->screen, &demo->game.error) ||
        !game_init(&demo->game, options->seed, options->crowd))
        return finish(demo, false);
    if (options->keys)
        return finish(demo, play_script(&demo->game, &demo->screen, options));
    SDL_ShowWindow(demo->screen.window);
    demo->clock = SDL_GetPerformanceCounter();
    return play_live(demo);
}

int main(int argc, char **argv)
{
    static Demo demo;
    demo.is_heard = zoei_join_console();
    Options options = {.seed = 1, .screen = {.width = 1280, .height = 720}};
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
    options.screen.is_unseen = options.keys != NULL;
    /* The crowd shows its frame time, so it does not wait for the display. */
    options.screen.is_unpaced = options.crowd != 0;
    demo.options = options;
    return run(&demo);
}

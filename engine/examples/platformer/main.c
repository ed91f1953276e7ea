/* A one-screen platformer: the arrow keys run and Space jumps. Collect the swords.
 * With --screenshot OUT.png it plays a script, and needs no display. */
#include "level.h"
#include "platform/sdl.h"

enum {
    ZOOM = 3,
    SCREEN_WIDTH = LEVEL_WIDTH * ZOOM,
    SCREEN_HEIGHT = LEVEL_HEIGHT * ZOOM
};

/* Two jumps, each to a sword that is out of reach from below, then into the scarecrow. */
static const struct {
    int ticks;
    Input input;
} SCRIPT[] = {{40, {0, false}}, {24, {1, false}}, {1, {1, true}},
              {48, {1, false}}, {1, {1, true}},   {66, {1, false}}};
enum {
    SCRIPT_SCORE = 2,
    SCRIPT_HITS = 1
};

static bool fail(zoe_error *error, const char *message)
{
    SDL_strlcpy(error->message, message, sizeof error->message);
    return false;
}

static bool draw(Level *level, SDL_Renderer *renderer, zoe_batch *batch, zoe_error *error)
{
    zoe_camera camera = zoe_camera_make();
    camera.zoom = ZOOM;
    camera.snap = true;
    zoe_batch_set_camera(batch, &camera);

    SDL_SetRenderDrawColor(renderer, 84, 140, 200, 255);
    SDL_RenderClear(renderer);
    level_draw(level, batch);
    bool drawn = zoe_batch_flush(batch, error);
    SDL_RenderPresent(renderer);
    return drawn;
}

static Input read_keys(void)
{
    const sdl_key_state *keys = SDL_GetKeyboardState(NULL);
    return (Input){keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT], keys[SDL_SCANCODE_SPACE]};
}

static bool quit_requested(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT)
            return true;
    return false;
}

static bool play(Level *level, zoe_error *error)
{
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) != 0
            ? NULL
            : SDL_CreateWindow("Platformer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_HIDDEN);
    SDL_Renderer *renderer = window ? sdl_create_renderer(window, NULL, true) : NULL;
    if (!renderer)
        return fail(error, SDL_GetError());
    SDL_ShowWindow(window);

    zoe_batch *batch = zoe_batch_create(renderer, NULL, error);
    bool working = batch != NULL;
    /* Fixed ticks make a jump equally high at any frame rate. A long stall is not caught up. */
    const zoe_time tick = ZOE_SECOND / TICKS_PER_SECOND;
    zoe_time owed = 0;
    for (Uint64 before = SDL_GetTicks64(); working && !quit_requested();) {
        Uint64 now = SDL_GetTicks64();
        owed += (zoe_time)SDL_min(now - before, 100) * ZOE_MILLISECOND;
        before = now;
        for (; owed >= tick; owed -= tick)
            level_tick(level, read_keys());
        working = draw(level, renderer, batch, error);
    }
    zoe_batch_free(batch);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return working;
}

static bool save_png(SDL_Surface *surface, const char *path, zoe_error *error)
{
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    if (!file)
        return fail(error, SDL_GetError());
    zoe_image image = {0};
    bool saved =
        zoe_image_from_surface(&image, surface, error) && zoe_image_write_png(&image, file, error);
    zoe_image_free(&image);
    return SDL_RWclose(file) == 0 ? saved : fail(error, SDL_GetError());
}

static bool play_script(Level *level, const char *path, zoe_error *error)
{
    for (size_t i = 0; i < SDL_arraysize(SCRIPT); i++)
        for (int tick = 0; tick < SCRIPT[i].ticks; tick++)
            level_tick(level, SCRIPT[i].input);

    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (!renderer) {
        SDL_FreeSurface(surface);
        return fail(error, SDL_GetError());
    }
    zoe_batch *batch = zoe_batch_create(renderer, NULL, error);
    bool saved = batch && draw(level, renderer, batch, error) && save_png(surface, path, error);
    zoe_batch_free(batch);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);

    if (saved && (level->score != SCRIPT_SCORE || level->hits != SCRIPT_HITS))
        return fail(error, "the script did not end with the swords and hits that it should");
    return saved;
}

int main(int argc, char **argv)
{
    bool scripted = argc == 3 && SDL_strcmp(argv[1], "--screenshot") == 0;
    if (argc > 1 && !scripted) {
        SDL_Log("usage: platformer [--screenshot OUT.png]");
        return 2;
    }
    zoe_error error = {0};
    Level level = {0};
    bool played = level_open(&level, &error) &&
                  (scripted ? play_script(&level, argv[2], &error) : play(&level, &error));
    if (!played)
        SDL_Log("%s", error.message);
    level_close(&level);
    SDL_Quit();
    return !played;
}

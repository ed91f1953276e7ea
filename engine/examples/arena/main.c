/* `arena [FOLDER]` plays with the art in that folder, and picks up each file that is saved there.
 */
#include "arena.h"
#include "platform/sdl.h"
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

static SDL_Renderer *renderer;
static zoe_batch *batch;
static bool is_playing;

static void frame(void)
{
    static Input input; /* A press waits here for the next tick. */
    static Uint64 ticks;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_Keycode key =
            event.type == SDL_KEYDOWN && !event.key.repeat ? sdl_key_of(event.key) : 0;
        is_playing &= event.type != SDL_QUIT;
        input.pauses |= key == SDLK_p || key == SDLK_ESCAPE;
        input.attacks |= key == SDLK_x || key == SDLK_SPACE;
        input.dashes |= key == SDLK_z || key == SDLK_LSHIFT;
        input.restarts |= key == SDLK_RETURN;
    }
    const sdl_key_state *held = SDL_GetKeyboardState(NULL);
    const Uint64 due = SDL_GetTicks64() * TICKS / 1000;
    zoe_error fault;
    if (due / 15 != ticks / 15 && !zoe_cache_poll(game.cache, NULL, &fault))
        SDL_Log("%s", fault.message);
    /* Fixed ticks make the same keys give the same fight. A long stall is not caught up. */
    for (ticks = due - SDL_min(due - ticks, 3); is_playing && ticks < due; ticks++) {
        input.way.x = (float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]);
        input.way.y = (float)(held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP]);
        input.rewinds = held[SDL_SCANCODE_R];
        is_playing = arena_tick(input);
        input = (Input){0};
    }
    int width, height;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_SetRenderDrawColor(renderer, 42, 31, 51, 255);
    SDL_RenderClear(renderer);
    arena_draw(batch, width, height);
    is_playing = is_playing && zoe_batch_flush(batch, &game.error);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
    SDL_Init(SDL_INIT_VIDEO);
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_Window *window =
        SDL_CreateWindow("Arena", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, flags);
    renderer = window ? sdl_create_renderer(window, NULL, true) : NULL;
    batch = renderer ? zoe_batch_create(renderer, NULL, &game.error) : NULL;
    is_playing = batch && arena_open(argc > 1 ? argv[1] : ASSETS "/arena");
    SDL_ShowWindow(window);
#ifdef __EMSCRIPTEN__
    if (is_playing)
        emscripten_set_main_loop(frame, 0, true);
#endif
    for (; is_playing; SDL_Delay(1))
        frame();
    if (!renderer || game.error.code)
        SDL_Log("%s", renderer ? game.error.message : SDL_GetError());
    arena_close();
    zoe_batch_free(batch);
    SDL_Quit();
    return !renderer || game.error.code;
}

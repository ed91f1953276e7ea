/* The viewer's window and loop. */
#include "../tilemap/map_view.h"

enum {
    FRAME_MS = 8
};

static void measure(viewer *view, SDL_Window *window, SDL_Renderer *renderer)
{
    int width = 1;
    int height = 1;
    int in_mouse_units = 1;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_GetWindowSize(window, &in_mouse_units, NULL);
    view->density = (float)width / (float)SDL_max(in_mouse_units, 1);
    view->scale = SDL_roundf(view->density * (in_mouse_units >= 1000 ? 2.0F : 1.0F));
    view->scale = SDL_max(view->scale, 1);
    zoe_vec2 size = {(float)width / view->scale, (float)height / view->scale};
    view->must_fit |= !view->has_moved && (size.x != view->size.x || size.y != view->size.y);
    view->size = size;
}

static void set_title(const viewer *view, const map_view *map, SDL_Window *window)
{
    char state[300] = "error";
    char title[600];
    if (view->error.code == ZOE_OK && map->view)
        map_view_describe(map, state, sizeof state);
    else if (view->error.code == ZOE_OK && zoe_player_status(&view->player) == ZOE_PAUSED)
        snprintf(state, sizeof state, "%s, frame %d", view->chosen_name,
                 zoe_player_pose(&view->player).frame);
    else if (view->error.code == ZOE_OK)
        snprintf(state, sizeof state, "%s", view->chosen_name);
    snprintf(title, sizeof title, "%.200s: %s - zoetrope", viewer_file_name(view), state);
    if (SDL_strcmp(title, SDL_GetWindowTitle(window)) != 0)
        SDL_SetWindowTitle(window, title);
}

static void run(viewer *view, const char *level, SDL_Window *window, SDL_Renderer *renderer,
                zoe_batch *batch)
{
    map_view map = {0};
    for (Uint64 before = SDL_GetTicks64(); !view->must_quit;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (map.view)
                map_view_handle(&map, &event);
            else
                viewer_handle(view, &event);
        }
        if (!map.view && cli_is_map(&view->error))
            map_view_open(&map, view, level);
        level = NULL; /* It was about the first file. */
        Uint64 now = SDL_GetTicks64();
        measure(view, window, renderer);
        if (map.view)
            map_view_update(&map, (double)(now - before) / 1000);
        else
            viewer_update(view, (double)(now - before) / 1000);
        before = now;
        set_title(view, &map, window);
        SDL_SetRenderDrawColor(renderer, COLOR_BACK.r, COLOR_BACK.g, COLOR_BACK.b, 255);
        SDL_RenderClear(renderer);
        if (map.view)
            map_view_draw(&map, batch);
        else
            viewer_draw(view, batch);
        zoe_error error;
        if (!zoe_batch_flush(batch, &error))
            viewer_say(view, "%s", error.message);
        SDL_RenderPresent(renderer);
        if (SDL_GetTicks64() - now < FRAME_MS)
            SDL_Delay(FRAME_MS);
    }
    map_view_close(&map);
}

/* With no display SDL falls back on a window that nobody can see or close. */
static bool start_video(void)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0 && SDL_getenv("SDL_VIDEODRIVER"))
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_unseen =
        !driver || SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return !is_unseen || SDL_getenv("SDL_VIDEODRIVER") || SDL_SetError("there is no display") == 0;
}

int cli_view(const cli_request *request)
{
    static viewer view;
    zoe_error error = {0};
    /* Hidden at first: a renderer may replace the window, and input to the old one is lost. */
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_Window *window = start_video() ? SDL_CreateWindow("zoetrope", SDL_WINDOWPOS_CENTERED,
                                                          SDL_WINDOWPOS_CENTERED, 1200, 720, flags)
                                       : NULL;
    SDL_Renderer *renderer = window ? sdl_create_renderer(window, NULL, true) : NULL;
    zoe_batch *batch = renderer ? zoe_batch_create(renderer, NULL, &error) : NULL;
    int status = CLI_DONE;
    if (batch && viewer_init(&view, request->file, &request->load, &error)) {
        SDL_SetWindowMinimumSize(window, 560, 360);
        SDL_ShowWindow(window);
        run(&view, request->level, window, renderer, batch);
    } else {
        status =
            cli_fail("cannot open the viewer: %s", error.code ? error.message : SDL_GetError());
    }
    viewer_free(&view);
    zoe_batch_free(batch);
    if (renderer)
        SDL_DestroyRenderer(renderer);
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
    return status;
}

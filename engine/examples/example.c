#include "example.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ZOOM = 3
};

void example_check(const example *app, bool succeeded)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", app->error.code ? app->error.message : SDL_GetError());
    exit(EXIT_FAILURE);
}

void example_open(example *app, int argc, char **argv)
{
    const int width = EXAMPLE_WIDTH * ZOOM;
    const int height = EXAMPLE_HEIGHT * ZOOM;
    *app = (example){.ticks = SDL_GetTicks64()};
    if (argc == 3 && SDL_strcmp(argv[1], "--screenshot") == 0) {
        app->screenshot = argv[2];
        app->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        app->renderer = SDL_CreateSoftwareRenderer(app->surface);
    } else {
        example_check(app, SDL_Init(SDL_INIT_VIDEO) == 0);
        app->window = SDL_CreateWindow(argv[0], SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       width, height, SDL_WINDOW_HIDDEN);
        app->renderer = sdl_create_renderer(app->window, NULL, true);
        SDL_ShowWindow(app->window);
    }
    example_check(app, app->renderer);
    app->batch = zoe_batch_create(app->renderer, NULL, &app->error);
    example_check(app, app->batch);
}

static void save_screenshot(example *app)
{
    zoe_image image;
    SDL_RWops *file = SDL_RWFromFile(app->screenshot, "wb");
    example_check(app, file && zoe_image_from_surface(&image, app->surface, &app->error) &&
                           zoe_image_write_png(&image, file, &app->error) &&
                           SDL_RWclose(file) == 0);
    zoe_image_free(&image);
}

bool example_next_frame(example *app)
{
    const zoe_camera camera = {.zoom = ZOOM, .snap = true};
    example_check(app, zoe_batch_flush(app->batch, &app->error));
    SDL_RenderPresent(app->renderer);
    if (app->screenshot && app->seconds >= 1) {
        save_screenshot(app);
        return false;
    }
    for (SDL_Event event; app->window && SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && sdl_key_of(event.key) == SDLK_ESCAPE))
            return false;
        if (event.type == SDL_MOUSEMOTION)
            app->mouse = zoe_camera_to_world(
                &camera, (zoe_vec2){(float)event.motion.x, (float)event.motion.y});
    }
    Uint64 now = SDL_GetTicks64();
    app->step = app->screenshot ? 1.0 / 16 : (double)(now - app->ticks) / 1000;
    app->seconds += app->step;
    app->ticks = now;
    SDL_SetRenderDrawColor(app->renderer, 104, 179, 84, 255);
    SDL_RenderClear(app->renderer);
    zoe_batch_set_camera(app->batch, &camera);
    return true;
}

int example_close(example *app)
{
    zoe_batch_free(app->batch);
    SDL_DestroyRenderer(app->renderer);
    if (app->window)
        SDL_DestroyWindow(app->window);
    SDL_FreeSurface(app->surface);
    SDL_Quit();
    return EXIT_SUCCESS;
}

zoe_sheet *example_load(example *app, const char *name, const zoe_load_options *options)
{
    char path[1024];
    SDL_snprintf(path, sizeof path, "%s/%s", ASSETS, name);
    zoe_sheet *sheet = zoe_sheet_load(path, options, &app->error);
    example_check(app, sheet);
    return sheet;
}

zoe_sheet *example_person(example *app, int outfit)
{
    char path[1024];
    zoe_image layers[2];
    SDL_snprintf(path, sizeof path, "%s/person/clothes_%d.png", ASSETS, outfit);
    example_check(app, zoe_image_load(&layers[0], ASSETS "/person/skin_0.png", NULL, &app->error) &&
                           zoe_image_load(&layers[1], path, NULL, &app->error));
    zoe_sheet *body = example_load(app, "person.zoe.json", NULL);
    zoe_sheet *person =
        zoe_sheet_bake_skin(body, &(zoe_skin){.layers = layers, .layer_count = 2}, &app->error);
    example_check(app, person);
    zoe_sheet_free(body);
    zoe_image_free(&layers[0]);
    zoe_image_free(&layers[1]);
    return person;
}

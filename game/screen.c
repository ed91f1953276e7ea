#include "screen.h"
#include "platform/sdl.h"

#include SDL_OPENGL_HEADER

/* Loaded through SDL, so that the other back ends need no OpenGL library. */
static struct {
    void(APIENTRY *Viewport)(GLint, GLint, GLsizei, GLsizei);
    void(APIENTRY *ClearColor)(GLfloat, GLfloat, GLfloat, GLfloat);
    void(APIENTRY *Clear)(GLbitfield);
    void(APIENTRY *ReadPixels)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
} gl;

#define LOAD(name) sdl_find_gl(&gl.name, "gl" #name)

static bool fail(zoe_error *error, const char *what)
{
    SDL_snprintf(error->message, sizeof error->message, "%s: %s", what, SDL_GetError());
    return false;
}

static bool open_window(Screen *screen, const ScreenOptions *options)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0 && SDL_getenv("SDL_VIDEODRIVER"))
        return false;
    /* With no display SDL falls back on a window that nobody can see or close. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (!driver || !SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy")))
        return SDL_SetError("there is no display; --keys plays without one, except on gl") == 0;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    /* Hidden at first: a renderer may replace the window, and input to the old one is lost. */
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE;
    flags |= options->is_unseen ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= options->backend == BACKEND_GL ? SDL_WINDOW_OPENGL : 0;
    screen->window =
        SDL_CreateWindow("zoetrope demo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         options->width, options->height, flags);
#ifndef __EMSCRIPTEN__ /* There the page sets the size, and a phone may be narrower. */
    if (screen->window && !options->is_unseen)
        SDL_SetWindowMinimumSize(screen->window, 400, 225);
#endif
    return screen->window != NULL;
}

static bool open_context(Screen *screen, bool is_paced)
{
    const int kinds[][3] = {{SDL_GL_CONTEXT_PROFILE_CORE, 3, 3}, {SDL_GL_CONTEXT_PROFILE_ES, 3, 0}};
    for (size_t i = 0; !screen->context && i < SDL_arraysize(kinds); i++) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, kinds[i][0]);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kinds[i][1]);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kinds[i][2]);
        screen->context = SDL_GL_CreateContext(screen->window);
    }
    if (!screen->context)
        return false;
    SDL_GL_SetSwapInterval(is_paced);
    LOAD(Viewport);
    LOAD(ClearColor);
    LOAD(Clear);
    LOAD(ReadPixels);
    return true;
}

static bool open_target(Screen *screen, const ScreenOptions *options)
{
    if (options->is_unseen && options->backend != BACKEND_GL) {
        screen->memory = SDL_CreateRGBSurfaceWithFormat(0, options->width, options->height, 32,
                                                        SDL_PIXELFORMAT_RGB888);
    }
    if (!screen->memory && !open_window(screen, options))
        return false;
    if (options->backend == BACKEND_GL)
        return open_context(screen, !options->is_unpaced);
    if (options->backend == BACKEND_SURFACE)
        screen->surface = screen->memory ? screen->memory : SDL_GetWindowSurface(screen->window);
    else if (screen->memory)
        screen->renderer = SDL_CreateSoftwareRenderer(screen->memory);
    else
        screen->renderer = sdl_create_renderer(screen->window, NULL, !options->is_unpaced);
    return screen->surface || screen->renderer;
}

bool screen_open(Screen *screen, const ScreenOptions *options, zoe_error *error)
{
    *screen = (Screen){0};
    if (!open_target(screen, options))
        return fail(error, "cannot open the screen");
    screen->batch = screen->renderer  ? zoe_batch_create(screen->renderer, NULL, error)
                    : screen->surface ? zoe_batch_create_surface(screen->surface, NULL, error)
                                      : zoe_batch_create_gl(NULL, error);
    return screen->batch != NULL;
}

void screen_close(const Screen *screen)
{
    zoe_batch_free(screen->batch);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    if (screen->context)
        SDL_GL_DeleteContext(screen->context);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    SDL_FreeSurface(screen->memory);
    SDL_Quit();
}

bool screen_clear(Screen *screen, zoe_color color, zoe_error *error)
{
    if (screen->renderer) {
        SDL_GetRendererOutputSize(screen->renderer, &screen->width, &screen->height);
        SDL_SetRenderDrawColor(screen->renderer, color.r, color.g, color.b, 255);
        SDL_RenderClear(screen->renderer);
    } else if (screen->context) {
        SDL_GL_GetDrawableSize(screen->window, &screen->width, &screen->height);
        gl.Viewport(0, 0, screen->width, screen->height);
        gl.ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1);
        gl.Clear(GL_COLOR_BUFFER_BIT);
    } else {
        /* A resize replaces the window's surface. */
        screen->surface = screen->memory ? screen->memory : SDL_GetWindowSurface(screen->window);
        if (!screen->surface)
            return fail(error, "cannot draw in the window");
        screen->width = screen->surface->w;
        screen->height = screen->surface->h;
        SDL_FillRect(screen->surface, NULL, sdl_pixel_for(screen->surface, color));
        return zoe_batch_set_surface(screen->batch, screen->surface, error);
    }
    return true;
}

void screen_show(const Screen *screen)
{
    if (screen->renderer)
        SDL_RenderPresent(screen->renderer);
    else if (screen->context)
        SDL_GL_SwapWindow(screen->window);
    else
        SDL_UpdateWindowSurface(screen->window);
}

static bool read_pixels(const Screen *screen, const zoe_image *image)
{
    const int pitch = image->width * 4;
    if (screen->renderer)
        return SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image->pixels,
                                    pitch) == 0;
    if (screen->surface)
        return SDL_ConvertPixels(image->width, image->height, sdl_format_of(screen->surface),
                                 screen->surface->pixels, screen->surface->pitch,
                                 SDL_PIXELFORMAT_RGBA32, image->pixels, pitch) == 0;
    for (int y = 0; y < image->height; y++)
        gl.ReadPixels(0, image->height - 1 - y, image->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                      image->pixels + y * image->width);
    return true;
}

bool screen_save(const Screen *screen, const char *path, zoe_error *error)
{
    zoe_image image;
    if (!zoe_image_create(&image, screen->width, screen->height, error))
        return false;
    SDL_RWops *file = read_pixels(screen, &image) ? SDL_RWFromFile(path, "wb") : NULL;
    bool saved = file && zoe_image_write_png(&image, file, NULL);
    saved = file && SDL_RWclose(file) == 0 && saved;
    zoe_image_free(&image);
    return saved || fail(error, path);
}

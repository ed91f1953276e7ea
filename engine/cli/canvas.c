#include "canvas.h"
#include "platform/sdl.h"

#include SDL_OPENGL_HEADER
#include <string.h>

enum {
    /* Every renderer has targets of this side. A larger picture is drawn in parts. */
    LARGEST_PART = 2048
};

typedef struct gl_functions {
    PFNGLGENFRAMEBUFFERSPROC GenFramebuffers;
    PFNGLBINDFRAMEBUFFERPROC BindFramebuffer;
    PFNGLGENRENDERBUFFERSPROC GenRenderbuffers;
    PFNGLBINDRENDERBUFFERPROC BindRenderbuffer;
    PFNGLRENDERBUFFERSTORAGEPROC RenderbufferStorage;
    PFNGLFRAMEBUFFERRENDERBUFFERPROC FramebufferRenderbuffer;
    void(APIENTRY *Viewport)(GLint, GLint, GLsizei, GLsizei);
    void(APIENTRY *ClearColor)(GLfloat, GLfloat, GLfloat, GLfloat);
    void(APIENTRY *Clear)(GLbitfield);
    void(APIENTRY *ReadPixels)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
} gl_functions;

/* Any context that a batch accepts has them all. */
static gl_functions load_gl(void)
{
    static const char *const names[] = {
        "glGenFramebuffers",  "glBindFramebuffer",     "glGenRenderbuffers",
        "glBindRenderbuffer", "glRenderbufferStorage", "glFramebufferRenderbuffer",
        "glViewport",         "glClearColor",          "glClear",
        "glReadPixels"};
    gl_functions gl;
    _Static_assert(sizeof gl == SDL_arraysize(names) * sizeof gl.Clear, "each has its name");
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        sdl_find_gl((char *)&gl + i * sizeof gl.Clear, names[i]);
    return gl;
}

static bool fail_with_sdl(zoe_error *error, const char *doing)
{
    error->code = ZOE_ERROR_RENDERER;
    SDL_snprintf(error->message, sizeof error->message, "cannot %s: %s", doing, SDL_GetError());
    return false;
}

static bool open_context(cli_canvas *canvas, bool is_embedded)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        is_embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_embedded ? 0 : 3);
    canvas->window =
        SDL_CreateWindow("zoetrope", 0, 0, 16, 16, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    canvas->context = canvas->window ? SDL_GL_CreateContext(canvas->window) : NULL;
    return canvas->context != NULL;
}

static bool open_renderer(cli_canvas *canvas, const char *driver)
{
    canvas->window = SDL_CreateWindow("zoetrope", 0, 0, 16, 16, SDL_WINDOW_HIDDEN);
    canvas->renderer = canvas->window ? sdl_create_renderer(canvas->window, driver, false) : NULL;
    return canvas->renderer != NULL;
}

static bool open_target(cli_canvas *canvas, const char *name)
{
    if (strcmp(name, "surface") == 0 || strcmp(name, "software") == 0) {
        canvas->surface = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
        if (!canvas->surface || strcmp(name, "surface") == 0)
            return canvas->surface != NULL;
        canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
        return canvas->renderer != NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    return strcmp(name, "gl") == 0 || strcmp(name, "gles") == 0
               ? open_context(canvas, strcmp(name, "gles") == 0)
               : open_renderer(canvas, name);
}

bool cli_canvas_renew_batch(cli_canvas *canvas, const zoe_batch_options *options, zoe_error *error)
{
    zoe_batch_free(canvas->batch);
    canvas->batch = canvas->renderer  ? zoe_batch_create(canvas->renderer, options, error)
                    : canvas->context ? zoe_batch_create_gl(options, error)
                                      : zoe_batch_create_surface(canvas->surface, options, error);
    return canvas->batch != NULL;
}

bool cli_canvas_open(cli_canvas *canvas, const char *name, zoe_error *error)
{
    *canvas = (cli_canvas){0};
    return (open_target(canvas, name ? name : "surface") ||
            fail_with_sdl(error, "start that renderer (opengl and gl need a display)")) &&
           cli_canvas_renew_batch(canvas, NULL, error);
}

void cli_canvas_close(cli_canvas *canvas)
{
    zoe_batch_free(canvas->batch);
    if (canvas->target)
        SDL_DestroyTexture(canvas->target);
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    if (canvas->context)
        SDL_GL_DeleteContext(canvas->context);
    if (canvas->window) {
        SDL_DestroyWindow(canvas->window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    SDL_FreeSurface(canvas->surface);
    *canvas = (cli_canvas){0};
}

static bool resize(cli_canvas *canvas, int width, int height)
{
    if (canvas->renderer) {
        SDL_Texture *old = canvas->target;
        canvas->target = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_TARGET, width, height);
        if (old)
            SDL_DestroyTexture(old);
        return canvas->target && SDL_SetRenderTarget(canvas->renderer, canvas->target) == 0;
    }
    if (!canvas->context) {
        SDL_Surface *old = canvas->surface;
        SDL_Surface *fresh =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, sdl_format_of(old));
        if (!zoe_batch_set_surface(canvas->batch, fresh, NULL))
            return false;
        canvas->surface = fresh;
        SDL_FreeSurface(old);
        return true;
    }
    const gl_functions gl = load_gl();
    if (!canvas->framebuffer) {
        gl.GenFramebuffers(1, &canvas->framebuffer);
        gl.GenRenderbuffers(1, &canvas->renderbuffer);
    }
    gl.BindRenderbuffer(GL_RENDERBUFFER, canvas->renderbuffer);
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl.BindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                               canvas->renderbuffer);
    gl.Viewport(0, 0, width, height);
    return true;
}

bool cli_canvas_clear(cli_canvas *canvas, int width, int height, zoe_color color, zoe_error *error)
{
    if (width != canvas->width || height != canvas->height) {
        canvas->width = 0;
        if (!resize(canvas, width, height))
            return fail_with_sdl(error, "make a target to draw on");
        canvas->width = width;
        canvas->height = height;
    }
    if (canvas->renderer) {
        SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
        SDL_RenderClear(canvas->renderer);
    } else if (canvas->context) {
        const gl_functions gl = load_gl();
        gl.ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255,
                      (float)color.a / 255);
        gl.Clear(GL_COLOR_BUFFER_BIT);
    } else {
        SDL_FillRect(canvas->surface, NULL, sdl_pixel_for(canvas->surface, color));
    }
    return true;
}

bool cli_canvas_read(const cli_canvas *canvas, zoe_color *pixels, int pitch, zoe_error *error)
{
    const SDL_Surface *surface = canvas->surface;
    int result = 0;
    if (canvas->renderer) {
        result =
            SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, pitch * 4);
    } else if (canvas->context) {
        const gl_functions gl = load_gl();
        for (int y = 0; y < canvas->height; y++)
            gl.ReadPixels(0, canvas->height - 1 - y, canvas->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                          pixels + (ptrdiff_t)y * pitch);
    } else {
        result = SDL_ConvertPixels(surface->w, surface->h, sdl_format_of(surface), surface->pixels,
                                   surface->pitch, SDL_PIXELFORMAT_RGBA32, pixels, pitch * 4);
    }
    return result == 0 || fail_with_sdl(error, "read the pixels back");
}

static Uint8 divided(Uint8 channel, Uint8 alpha)
{
    return (Uint8)SDL_min((channel * 255 + alpha / 2) / alpha, 255);
}

bool cli_canvas_draw(cli_canvas *canvas, const cli_picture *picture, zoe_image *image,
                     zoe_error *error)
{
    for (int y = 0; y < image->height; y += LARGEST_PART) {
        for (int x = 0; x < image->width; x += LARGEST_PART) {
            if (!cli_canvas_clear(canvas, SDL_min(image->width - x, LARGEST_PART),
                                  SDL_min(image->height - y, LARGEST_PART), picture->background,
                                  error))
                return false;
            picture->draw(canvas->batch, (zoe_vec2){(float)x, (float)y}, picture->user);
            zoe_color *corner = image->pixels + (ptrdiff_t)y * image->width + x;
            if (!zoe_batch_flush(canvas->batch, error) ||
                !cli_canvas_read(canvas, corner, image->width, error))
                return false;
        }
    }
    zoe_color *end = image->pixels + (ptrdiff_t)image->width * image->height;
    for (zoe_color *at = image->pixels; !picture->is_unblended && at < end; at++)
        if (at->a && at->a < 255)
            *at = (zoe_color){divided(at->r, at->a), divided(at->g, at->a), divided(at->b, at->a),
                              at->a};
    return true;
}

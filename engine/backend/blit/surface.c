/* The back end that draws on an SDL_Surface. */
#include "backend/blit/raster.h"
#include "base/affine.h"
#include "draw/backend.h"

typedef struct surface_backend {
    zoei_backend base;
    SDL_Surface *target;
    const zoei_kernels *kernels;
    ZOEI_LIST(uint32_t) converted; /* The target, while its format is not the pages'. */
} surface_backend;

static bool is_red_low(const SDL_Surface *surface)
{
    return sdl_layout_of(surface)->Rmask == 0xFF;
}

static bool can_draw_in_place(const surface_backend *own)
{
    const SDL_Surface *target = own->target;
    const sdl_pixel_layout *format = sdl_layout_of(target);
    return (format->Rmask | format->Bmask) == 0xFF00FF && format->Gmask == 0xFF00 &&
           is_red_low(target) == own->base.is_red_low &&
           ((uintptr_t)target->pixels | (unsigned)target->pitch) % sizeof(uint32_t) == 0;
}

static zoe_vec2 measure(zoei_backend *backend)
{
    const SDL_Surface *target = ((surface_backend *)backend)->target;
    return (zoe_vec2){(float)target->w, (float)target->h};
}

static bool draw_converted(surface_backend *own, zoei_canvas canvas, const zoei_run *run,
                           zoe_error *error)
{
    const SDL_Surface *target = own->target;
    zoe_box touched = {0};
    for (int at = 0, count; at < run->count; at++) {
        const zoei_quad *quads = zoei_run_quads(run, at, &count);
        for (int i = 0; i < count; i++)
            touched = zoei_box_union(touched, zoei_raster_bounds(&canvas, &quads[i]));
    }
    if (zoei_box_is_empty(touched))
        return true;
    if (!zoei_reserve(&own->converted, (int64_t)target->w * target->h, error))
        return false;
    canvas.pixels = own->converted.items;
    canvas.pitch = target->w;
    canvas.clip = touched;
    const Uint32 format =
        own->base.is_red_low ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_ARGB8888;
    void *theirs = (char *)target->pixels + (ptrdiff_t)touched.y * target->pitch + touched.x * 4;
    void *ours = canvas.pixels + touched.y * canvas.pitch + touched.x;
    bool drawn = SDL_ConvertPixels(touched.w, touched.h, sdl_format_of(target), theirs,
                                   target->pitch, format, ours, target->w * 4) == 0;
    if (drawn)
        zoei_raster_run(&canvas, own->base.pages, run);
    return (drawn && SDL_ConvertPixels(touched.w, touched.h, format, ours, target->w * 4,
                                       sdl_format_of(target), theirs, target->pitch) == 0) ||
           zoei_fail(error, ZOE_ERROR_RENDERER, "cannot convert the surface: %s", SDL_GetError());
}

static int draw(zoei_backend *backend, const zoei_run *run, zoe_error *error)
{
    surface_backend *own = (surface_backend *)backend;
    SDL_Surface *target = own->target;
    if (SDL_LockSurface(target) != 0) {
        zoei_error_set(error, ZOE_ERROR_RENDERER, "cannot lock the surface: %s", SDL_GetError());
        return -1;
    }
    SDL_Rect clip;
    SDL_GetClipRect(target, &clip);
    const zoei_canvas canvas = {
        target->pixels, target->pitch / 4, {clip.x, clip.y, clip.w, clip.h}, {1, 1}, own->kernels};
    bool drawn = true;
    if (target->pixels && !zoei_box_is_empty(canvas.clip) && can_draw_in_place(own))
        zoei_raster_run(&canvas, backend->pages, run);
    else if (target->pixels && !zoei_box_is_empty(canvas.clip))
        drawn = draw_converted(own, canvas, run, error);
    SDL_UnlockSurface(target);
    return drawn ? 1 : -1;
}

static void destroy(zoei_backend *backend)
{
    SDL_free(((surface_backend *)backend)->converted.items);
    SDL_free(backend);
}

static const zoei_backend_class SURFACE = {.measure = measure, .draw = draw, .free = destroy};

static bool check_surface(const SDL_Surface *target, zoe_error *error)
{
    return SDL_BYTESPERPIXEL(sdl_format_of(target)) == 4 ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "a batch needs a surface of 32 bits a pixel, not %s",
                     SDL_GetPixelFormatName(sdl_format_of(target)));
}

zoe_batch *zoe_batch_create_surface(SDL_Surface *target, const zoe_batch_options *options,
                                    zoe_error *error)
{
    surface_backend *own = zoei_require(target, error) && check_surface(target, error)
                               ? zoei_allocate(1, sizeof *own, error)
                               : NULL;
    if (!own)
        return NULL;
    *own = (surface_backend){.base = {.kind = &SURFACE, .is_red_low = is_red_low(target)},
                             .target = target,
                             .kernels = zoei_best_kernels()};
    return zoei_batch_create(&own->base, options, error);
}

bool zoe_batch_set_surface(zoe_batch *batch, SDL_Surface *target, zoe_error *error)
{
    if (!zoei_require(batch && target, error) || !check_surface(target, error))
        return false;
    surface_backend *own = (surface_backend *)zoei_batch_backend(batch, &SURFACE);
    if (own)
        own->target = target;
    return own || zoei_fail(error, ZOE_ERROR_ARGUMENT, "that batch does not draw on a surface");
}

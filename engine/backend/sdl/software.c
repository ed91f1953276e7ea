/*
 * Draws a run on SDL's software renderer with our blitter. SDL does not hand out its pixels, so the
 * tiles that the run touches are read back, drawn on, and copied in again.
 */
#include "backend/sdl/renderer.h"

#include "base/affine.h"
#include "platform/sdl.h"

#include <string.h>

enum {
    TILE_WIDTH = 16,
    TILE_HEIGHT = 16
};

/* A tile's mark. */
enum {
    UNTOUCHED,
    TO_READ,
    TO_WRITE
};

/* In pixels from the viewport's corner. */
typedef struct target {
    zoei_canvas canvas;
    SDL_Rect viewport;
    int columns, rows; /* Of tiles. */
} target;

/* The renderer's scale must be 1. */
static zoe_box drawable_box(SDL_Renderer *renderer, SDL_Rect viewport)
{
    zoe_box output = {-viewport.x, -viewport.y, 0, 0};
    SDL_GetRendererOutputSize(renderer, &output.w, &output.h);
    zoe_box box = zoei_box_intersect(output, (zoe_box){0, 0, viewport.w, viewport.h});
    SDL_Rect clip;
    SDL_RenderGetClipRect(renderer, &clip);
    return SDL_RenderIsClipEnabled(renderer)
               ? zoei_box_intersect(box, (zoe_box){clip.x, clip.y, clip.w, clip.h})
               : box;
}

static void mark_tiles(const zoei_renderer *own, const target *on, const zoei_run *run)
{
    uint8_t *touched = own->marks.items;
    const int tiles = on->columns * on->rows;
    /* With more items than tiles, copying every tile costs less than looking. */
    memset(touched, run->count > tiles ? TO_READ : UNTOUCHED, (size_t)tiles);
    for (int at = 0, count; at < run->count && run->count <= tiles; at++) {
        const zoei_quad *quads = zoei_run_quads(run, at, &count);
        for (int i = 0; i < count; i++) {
            const zoe_box box = zoei_raster_bounds(&on->canvas, &quads[i]);
            if (zoei_box_is_empty(box))
                continue;
            const int left = box.x / TILE_WIDTH;
            const int width = (box.x + box.w - 1) / TILE_WIDTH + 1 - left;
            for (int row = box.y / TILE_HEIGHT; row <= (box.y + box.h - 1) / TILE_HEIGHT; row++)
                memset(touched + (ptrdiff_t)row * on->columns + left, TO_READ, (size_t)width);
        }
    }
}

/* Finds the next rectangle of tiles with that mark, from the tile `*at` on, and marks it anew. */
static bool next_rectangle(uint8_t *marks, const target *on, int *at, int mark, int new_mark,
                           SDL_Rect *rect)
{
    uint8_t *first = memchr(marks + *at, mark, (size_t)(on->columns * on->rows - *at));
    if (!first)
        return false;
    *at = (int)(first - marks);
    const int column = *at % on->columns;
    const int row = *at / on->columns;
    int width = 1;
    while (column + width < on->columns && first[width] == mark)
        width++;
    int height = 1;
    while (row + height < on->rows &&
           memcmp(first + (ptrdiff_t)height * on->columns, first, (size_t)width) == 0)
        height++;
    for (ptrdiff_t y = 0; y < height; y++)
        memset(first + y * on->columns, new_mark, (size_t)width);
    const zoe_box tiles = {column * TILE_WIDTH, row * TILE_HEIGHT, width * TILE_WIDTH,
                           height * TILE_HEIGHT};
    const zoe_box box = zoei_box_intersect(tiles, on->canvas.clip);
    *rect = (SDL_Rect){box.x, box.y, box.w, box.h};
    return true;
}

/* SDL does not say. So one pixel is written with an alpha, read, and put back. */
static bool screen_has_alpha(SDL_Renderer *renderer, const target *on)
{
    const zoe_box clip = on->canvas.clip;
    const SDL_Rect pixel = {on->viewport.x + clip.x, on->viewport.y + clip.y, 1, 1};
    zoe_color colors[2];
    zoe_color pen;
    SDL_BlendMode blend;
    if (SDL_RenderReadPixels(renderer, &pixel, SDL_PIXELFORMAT_RGBA32, &colors[0], 4) != 0)
        return true;
    SDL_GetRenderDrawColor(renderer, &pen.r, &pen.g, &pen.b, &pen.a);
    SDL_GetRenderDrawBlendMode(renderer, &blend);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    colors[1] = (zoe_color){0};
    for (int i = 1; i >= 0; i--) {
        SDL_SetRenderDrawColor(renderer, colors[i].r, colors[i].g, colors[i].b, colors[i].a);
        SDL_RenderFillRect(renderer, &(SDL_Rect){clip.x, clip.y, 1, 1});
        if (i)
            SDL_RenderReadPixels(renderer, &pixel, SDL_PIXELFORMAT_RGBA32, &colors[i], 4);
    }
    SDL_SetRenderDrawColor(renderer, pen.r, pen.g, pen.b, pen.a);
    SDL_SetRenderDrawBlendMode(renderer, blend);
    return colors[1].a != 255;
}

/* In the target's own format, SDL copies rows and allocates nothing. These two are the usual ones.
 */
static Uint32 staging_format(zoei_renderer *own, const target *on)
{
    SDL_Texture *texture = SDL_GetRenderTarget(own->base.renderer);
    Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    if (texture)
        SDL_QueryTexture(texture, &format, NULL, NULL, NULL);
    else if (!own->screen_format)
        own->screen_format =
            screen_has_alpha(own->base.renderer, on) ? format : SDL_PIXELFORMAT_RGB888;
    format = texture ? format : own->screen_format;
    return format == SDL_PIXELFORMAT_RGB888 ? format : SDL_PIXELFORMAT_ARGB8888;
}

static bool draw_tiles(zoei_renderer *own, const zoei_scratch_texture *through, target *on,
                       const zoei_run *run)
{
    SDL_Renderer *renderer = own->base.renderer;
    SDL_Texture *staging = through->texture;
    void *pixels;
    int pitch;
    if (SDL_LockTexture(staging, NULL, &pixels, &pitch) != 0)
        return false;
    on->canvas.pixels = pixels;
    on->canvas.pitch = pitch / 4;
    bool drawn = true;
    SDL_Rect rect;
    for (int at = 0;
         drawn && next_rectangle(own->marks.items, on, &at, TO_READ, TO_WRITE, &rect);) {
        const SDL_Rect from = {rect.x + on->viewport.x, rect.y + on->viewport.y, rect.w, rect.h};
        uint32_t *to = on->canvas.pixels + rect.y * on->canvas.pitch + rect.x;
        drawn = !rect.w || SDL_RenderReadPixels(renderer, &from, through->format, to, pitch) == 0;
    }
    if (drawn)
        zoei_raster_run(&on->canvas, own->base.pages, run);
    SDL_UnlockTexture(staging);
    for (int at = 0;
         drawn && next_rectangle(own->marks.items, on, &at, TO_WRITE, UNTOUCHED, &rect);)
        drawn = !rect.w || SDL_RenderCopy(renderer, staging, &rect, &rect) == 0;
    return drawn;
}

static bool draw_in_pixels(zoei_renderer *own, const zoei_run *run, zoe_vec2 scale,
                           zoe_error *error)
{
    target on = {.canvas = {.scale = scale, .kernels = own->kernels}};
    SDL_RenderGetViewport(own->base.renderer, &on.viewport);
    const zoe_box clip = on.canvas.clip = drawable_box(own->base.renderer, on.viewport);
    if (zoei_box_is_empty(clip))
        return true;
    on.columns = (clip.x + clip.w - 1) / TILE_WIDTH + 1;
    on.rows = (clip.y + clip.h - 1) / TILE_HEIGHT + 1;
    const Uint32 format = staging_format(own, &on);
    zoei_scratch_texture *through =
        format == SDL_PIXELFORMAT_RGB888 ? &own->opaque_staging : &own->staging;
    if (!zoei_reserve(&own->marks, (int64_t)on.columns * on.rows, error) ||
        !zoei_scratch_reserve(own, through, format, SDL_TEXTUREACCESS_STREAMING, clip.x + clip.w,
                              clip.y + clip.h, error))
        return false;
    mark_tiles(own, &on, run);
    return draw_tiles(own, through, &on, run) || zoei_fail_sdl(error, "draw");
}

int zoei_software_draw(zoei_backend *backend, const zoei_run *run, zoe_error *error)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    const zoei_scaling before = zoei_remove_scaling(backend->renderer);
    bool drawn = zoei_read_games_textures(own, run, error) &&
                 draw_in_pixels(own, run, before.whole_scale, error);
    zoei_restore_scaling(backend->renderer, &before);
    return drawn ? 1 : -1;
}

/* The back end for SDL's renderer: triangles on a GPU, and our blitter in software. */
#ifndef ZOE_BACKEND_SDL_RENDERER_H
#define ZOE_BACKEND_SDL_RENDERER_H

#include "backend/blit/raster.h"
#include "draw/backend.h"

/*
 * With premultiplied texels, one blend mode serves alpha and additive quads. A page gets a straight
 * texture too only when something needs it.
 */
typedef enum zoei_alpha {
    ZOEI_STRAIGHT,
    ZOEI_PREMULTIPLIED,
    ZOEI_ALPHAS
} zoei_alpha;

typedef struct zoei_page_textures {
    SDL_Texture *by_alpha[ZOEI_ALPHAS];
} zoei_page_textures;

/* A texture that is only ever replaced by a larger one. */
typedef struct zoei_scratch_texture {
    SDL_Texture *texture;
    int width, height;
    Uint32 format;
} zoei_scratch_texture;

typedef struct zoei_renderer {
    zoei_backend base;
    bool is_software;
    SDL_BlendMode over; /* For premultiplied texels; SDL_BLENDMODE_INVALID if it is refused. */
    const zoei_kernels *kernels;
    ZOEI_LIST(zoei_page_textures) textures; /* By page. */
    ZOEI_LIST(uint32_t) pixels;             /* On their way to a texture. */
    zoei_scratch_texture staging;

    ZOEI_LIST(SDL_Vertex) vertices;
    ZOEI_LIST(int) indices;

    ZOEI_LIST(uint8_t) marks; /* By tile of the target, or by slot. */
    zoei_scratch_texture opaque_staging, reading;
    Uint32 screen_format; /* For staging, when there is no render target; 0 until it is known. */
} zoei_renderer;

#define zoei_fail_sdl(error, doing)                                                                \
    zoei_fail(error, ZOE_ERROR_RENDERER, "cannot %s: %s", doing, SDL_GetError())

/* textures.c */

static inline zoei_alpha zoei_usual_alpha(const zoei_renderer *own)
{
    return own->over == SDL_BLENDMODE_INVALID ? ZOEI_STRAIGHT : ZOEI_PREMULTIPLIED;
}

/* The usual one, if the slot's texels are the same either way. */
zoei_alpha zoei_straight_alpha(const zoei_renderer *own, const zoei_slot *slot);

/* Made and filled if need be; or NULL. */
SDL_Texture *zoei_page_texture(zoei_renderer *own, int index, zoei_alpha alpha, zoe_error *error);
bool zoei_renderer_upload(zoei_backend *backend, int index, zoe_error *error);
void zoei_renderer_drop(zoei_backend *backend, int page);
void zoei_premultiply(uint32_t *to, const uint32_t *from, int count);
bool zoei_scratch_reserve(zoei_renderer *own, zoei_scratch_texture *scratch, Uint32 format,
                          int access, int width, int height, zoe_error *error);

/* What drawing with a texture changes in it. The game may own it, or hold one of ours. */
typedef struct zoei_texture_state {
    SDL_BlendMode blend;
    zoe_color mod;
} zoei_texture_state;

/* Returns what it was before. */
zoei_texture_state zoei_texture_set(SDL_Texture *texture, zoei_texture_state state);

/* geometry.c and software.c */
int zoei_geometry_draw(zoei_backend *backend, const zoei_run *shared, zoe_error *error);
int zoei_software_draw(zoei_backend *backend, const zoei_run *run, zoe_error *error);

/* scaling.c: what the game had set, to be put back. An empty rectangle needs no putting back. */
typedef struct zoei_scaling {
    zoe_vec2 whole_scale; /* Pixels to one of the game's units. */
    zoe_vec2 scale;
    sdl_presentation presentation;
    SDL_Rect viewport, clip;
} zoei_scaling;

/* Makes the renderer count in pixels, and leaves the viewport and the clip on the same pixels. */
zoei_scaling zoei_remove_scaling(SDL_Renderer *renderer);
void zoei_restore_scaling(SDL_Renderer *renderer, const zoei_scaling *before);

/* readback.c: gives the pages of the game's textures the pixels that the run shows. */
bool zoei_read_games_textures(zoei_renderer *own, const zoei_run *run, zoe_error *error);

#endif

/* The seam between a batch and what it draws on. Each folder of backend/ fills this in. */
#ifndef ZOE_DRAW_BACKEND_H
#define ZOE_DRAW_BACKEND_H

#include "draw/queue.h"
#include "platform/sdl.h"

typedef struct zoei_backend zoei_backend;

typedef struct zoei_backend_class {
    /* The size of the target, in the units that quads are placed in. */
    zoe_vec2 (*measure)(zoei_backend *backend);
    /* Returns how many draw calls it took, or -1. */
    int (*draw)(zoei_backend *backend, const zoei_run *run, zoe_error *error);
    void (*free)(zoei_backend *backend);

    /* The rest may be NULL. */

    /* Takes the changed part of a page. */
    bool (*upload)(zoei_backend *backend, int page, zoe_error *error);
    void (*drop)(zoei_backend *backend, int page);
    /* Starts again after its textures were lost. The batch then marks every page as changed. */
    bool (*rebuild)(zoei_backend *backend, zoe_error *error);
    /* A texture that shows the slot with straight alpha, for the game's own calls. */
    SDL_Texture *(*texture)(zoei_backend *backend, int slot, zoe_error *error);
} zoei_backend_class;

/* The first member of each back end's own struct. */
struct zoei_backend {
    const zoei_backend_class *kind;
    SDL_Renderer *renderer; /* For the game's callbacks; NULL on our own back ends. */
    int largest_side;       /* Of a texture; 0 for no limit. */
    bool is_red_low;        /* See zoei_pages. */
    bool needs_silhouettes; /* To draw a flash. */
    zoei_pages *pages;      /* Set by the batch. */
    int extra_textures;     /* Beyond one for each page. */
    int64_t extra_bytes;
};

/* Takes the back end, also on failure. */
zoe_batch *zoei_batch_create(zoei_backend *backend, const zoe_batch_options *options,
                             zoe_error *error);

/* NULL unless the batch's back end is of that class. */
zoei_backend *zoei_batch_backend(const zoe_batch *batch, const zoei_backend_class *kind);

#endif

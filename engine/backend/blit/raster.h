/* Draws quads into memory. A pixel is covered if its centre is, as on a GPU. */
#ifndef ZOE_BACKEND_BLIT_RASTER_H
#define ZOE_BACKEND_BLIT_RASTER_H

#include "backend/blit/kernels.h"
#include "draw/queue.h"

/* Its pixels are in the pages' order of channels. */
typedef struct zoei_canvas {
    uint32_t *pixels;
    ptrdiff_t pitch; /* In pixels. */
    zoe_box clip;    /* Nothing outside this is read or written. */
    zoe_vec2 scale;  /* From the quads' units to pixels. */
    const zoei_kernels *kernels;
} zoei_canvas;

void zoei_raster_run(const zoei_canvas *canvas, const zoei_pages *pages, const zoei_run *run);

/* Around the pixels that the quad may touch, within the clip. */
zoe_box zoei_raster_bounds(const zoei_canvas *canvas, const zoei_quad *quad);

zoei_paint zoei_paint_of(zoe_color tint, zoe_color flash, zoe_blend blend, bool is_premultiplied,
                         bool is_red_low);

#endif

/* Frames that a reader composes on a canvas. Each is stored trimmed, and equal pictures once. */
#ifndef ZOE_FORMATS_COMMON_CANVAS_H
#define ZOE_FORMATS_COMMON_CANVAS_H

#include "formats/reader.h"

typedef struct zoei_canvas {
    zoei_load *load;
    int width;
    int height;
    zoei_names hashes;  /* Of the pictures stored so far. */
    zoei_id_map images; /* By hash id: the image's index + 1. */
} zoei_canvas;

/* Checks the size against the limits. Free the canvas either way. */
bool zoei_canvas_init(zoei_canvas *canvas, zoei_load *load, int width, int height);
void zoei_canvas_free(zoei_canvas *canvas);

/* A timed frame of the canvas's size with nothing in it. */
zoe_frame_desc zoei_canvas_frame(const zoei_canvas *canvas, zoe_time duration);

/* Clears the options' key colour in `patch`, which lies at (x, y), and gives `frame` a copy. */
bool zoei_canvas_store(zoei_canvas *canvas, zoe_image *patch, int x, int y, zoe_frame_desc *frame);

/* For metadata only: gives `frame` the whole of an image that has no pixels. */
bool zoei_canvas_store_nothing(zoei_canvas *canvas, zoe_frame_desc *frame);

#endif

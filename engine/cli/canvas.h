/* Draws off screen on any back end, and reads the picture back. */
#ifndef CLI_CANVAS_H
#define CLI_CANVAS_H

#include "platform/sdl.h"

#include <zoetrope/batch.h>

typedef struct cli_canvas {
    SDL_Window *window;
    SDL_GLContext context;
    SDL_Surface *surface;
    SDL_Renderer *renderer; /* NULL on our own back ends. */
    SDL_Texture *target;
    unsigned framebuffer, renderbuffer;
    int width, height;
    zoe_batch *batch;
} cli_canvas;

/*
 * `name` is "surface", "gl", "gles" or one of SDL's render drivers; NULL is "surface". Close the
 * canvas even if this fails.
 */
bool cli_canvas_open(cli_canvas *canvas, const char *name, zoe_error *error);
void cli_canvas_close(cli_canvas *canvas);

/* Replaces its batch. */
bool cli_canvas_renew_batch(cli_canvas *canvas, const zoe_batch_options *options, zoe_error *error);

/* Gives it that size and colour. */
bool cli_canvas_clear(cli_canvas *canvas, int width, int height, zoe_color color, zoe_error *error);

/* Copies all of it, as it is, to rows that are `pitch` pixels apart. */
bool cli_canvas_read(const cli_canvas *canvas, zoe_color *pixels, int pitch, zoe_error *error);

typedef struct cli_picture {
    /* Draws so that the picture's point `corner` is at the top left. It may be called again. */
    void (*draw)(zoe_batch *batch, zoe_vec2 corner, void *user);
    void *user;
    zoe_color background;
    bool is_unblended; /* It draws with ZOE_BLEND_NONE only, which leaves straight alpha. */
} cli_picture;

/* Fills an image of any size with a picture, in straight alpha. */
bool cli_canvas_draw(cli_canvas *canvas, const cli_picture *picture, zoe_image *image,
                     zoe_error *error);

#endif

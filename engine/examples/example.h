/*
 * The window and the loop that the examples share, so that each shows only its own feature.
 *
 * `EXAMPLE --screenshot OUT.png` plays one second with no window and saves the last picture.
 */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include "platform/sdl.h"

#include <zoetrope/zoetrope.h>

/* The view, which is shown at three times its size. */
enum {
    EXAMPLE_WIDTH = 240,
    EXAMPLE_HEIGHT = 135
};

typedef struct example {
    SDL_Window *window;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    zoe_batch *batch;
    zoe_error error;
    double step;    /* Seconds since the last frame. */
    double seconds; /* Since the first. */
    zoe_vec2 mouse;
    const char *screenshot;
    Uint64 ticks;
} example;

void example_open(example *app, int argc, char **argv);

/* Shows the last frame and begins the next. False when it is time to stop. */
bool example_next_frame(example *app);
int example_close(example *app);

/* Ends the program with the error's message, unless `succeeded`. */
void example_check(const example *app, bool succeeded);

/* One of the demo's sheets. */
zoe_sheet *example_load(example *app, const char *name, const zoe_load_options *options);

/* The demo's person, in one of its outfits. */
zoe_sheet *example_person(example *app, int outfit);

#endif

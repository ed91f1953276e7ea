/* Where the demo draws: a window, or memory, on one of the three back ends. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "platform/sdl.h"

#include <zoetrope/batch.h>

typedef enum Backend {
    BACKEND_SDL,
    BACKEND_SURFACE,
    BACKEND_GL,
    BACKEND_COUNT
} Backend;

typedef struct ScreenOptions {
    Backend backend;
    int width, height;
    bool is_unseen;  /* It needs no display, unless it is OpenGL. */
    bool is_unpaced; /* It does not wait for the display. */
} ScreenOptions;

typedef struct Screen {
    SDL_Window *window; /* Hidden at first. */
    SDL_Surface *memory;
    SDL_Surface *surface; /* What the blitter draws on: `memory`, or the window's. */
    SDL_Renderer *renderer;
    SDL_GLContext context;
    zoe_batch *batch;
    int width, height; /* In pixels, as of screen_clear(). */
} Screen;

/* Whether or not this succeeds, end with screen_close(). */
bool screen_open(Screen *screen, const ScreenOptions *options, zoe_error *error);
void screen_close(const Screen *screen);

/* Begins a picture at the window's present size. */
bool screen_clear(Screen *screen, zoe_color color, zoe_error *error);
void screen_show(const Screen *screen);

/* Saves the picture, before it is shown. */
bool screen_save(const Screen *screen, const char *path, zoe_error *error);

#endif

/* The keyboard and game controllers, as the few things that the game cares about. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "platform/sdl.h"

#include <zoetrope/geometry.h>

typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_SWING,
    ACTION_CREATE,
    ACTION_PAUSE,
    ACTION_MARKERS,
    ACTION_QUIT,
    ACTION_COUNT
} Action;

typedef struct Input {
    Uint32 held;                /* A bit for each binding, since two can share an action. */
    bool pressed[ACTION_COUNT]; /* Since the last update. */
    zoe_vec2 stick;
} Input;

void input_handle(Input *input, const SDL_Event *event);
void input_end_update(Input *input);

/* Each axis is -1, 0 or 1. */
zoe_vec2 input_heading(const Input *input);

#endif

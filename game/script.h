/* A list of keys and times, such as "right:1000,right+space:200", played as key events. */
#ifndef GAME_SCRIPT_H
#define GAME_SCRIPT_H

#include "input.h"

enum {
    UPDATES_PER_SECOND = 60,
    MOST_KEYS_AT_ONCE = 4
};

/* Start from {.rest = TEXT}. */
typedef struct Script {
    const char *rest; /* NULL after the last step. */
    SDL_Scancode keys[MOST_KEYS_AT_ONCE];
    int key_count;
    Sint64 ms; /* At the end of the current step. */
    Sint64 updates;
} Script;

/* Says what is wrong with the text, or returns NULL. */
const char *script_fault(const char *text);

/* Presses and releases the keys for the next update. False when the script is over. */
bool script_advance(Script *script, Input *input);

#endif

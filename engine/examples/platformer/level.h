/* The platformer's rules and picture. It knows nothing of the window, the keys or the clock. */
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <zoetrope/zoetrope.h>

enum {
    LEVEL_WIDTH = 320,
    LEVEL_HEIGHT = 180,
    TICKS_PER_SECOND = 60,
    SWORD_COUNT = 4
};

typedef struct Input {
    int way; /* -1 is left, 1 is right. */
    bool jump;
} Input;

typedef struct Hero {
    zoe_sprite sprite;
    zoe_machine machine;
    zoe_vec2 velocity;
    bool grounded;
    int safe_ticks;
} Hero;

typedef struct Level {
    zoe_sheet *actors, *panel, *font;
    Hero hero;
    zoe_sprite scarecrow;
    zoe_sprite swords[SWORD_COUNT];
    int score, hits;
} Level;

/* Takes a zeroed level, which needs level_close() even after a failure. */
bool level_open(Level *level, zoe_error *error);
void level_close(Level *level);
void level_tick(Level *level, Input input);
void level_draw(Level *level, zoe_batch *batch);

#endif

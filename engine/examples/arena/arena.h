/* A top-down action game. fight.c has its rules, draw.c its picture, and main.c its window. */
#ifndef ARENA_H
#define ARENA_H

#include <zoetrope/zoetrope.h>

#define TICKS 60 /* In a second. */
#define MOST_ENEMIES 2000
#define WAVES 12
#define HEARTS 6

/* Its sprite has no effects or children and is in no scene, so it may be copied. */
typedef struct Enemy {
    zoe_sprite base;
    int health, last_damage;
} Enemy;

/* All that is rewound by copying. */
typedef struct World {
    int tick, wave, next_wave_at, to_rise, slain, hearts, safe_until, count;
    uint32_t random;
    zoe_vec2 heading; /* The hero's. */
    zoe_rig rig;
    Enemy enemies[MOST_ENEMIES];
} World;

typedef struct Input {
    zoe_vec2 way;
    bool attacks, dashes, rewinds, restarts, pauses;
} Input;

typedef struct Game {
    zoe_error error; /* Why the last call that returned false failed. */
    zoe_cache *cache;
    float loaded; /* From 0 to 1. */
    const zoe_sheet *enemies[3], *bits;
    const zoe_font *font;
    zoe_tilemap *map;
    zoe_space *space;
    zoe_emitter *sparks;
    zoe_sprite hero, sword;
    zoe_machine machine;
    zoe_camera camera;
    Input input;
    bool is_paused;
} Game;

extern Game game;
extern World world;

/* Whether or not this succeeds, end with arena_close(). */
bool arena_open(const char *folder);
void arena_close(void);
bool arena_tick(Input input);
void arena_draw(zoe_batch *batch, int width, int height);

#endif

/* A game that makes random, legal calls across the API, also from inside its callbacks. */
#ifndef TESTS_API_RANDOM_CALLS_H
#define TESTS_API_RANDOM_CALLS_H

#include "stage.h"

enum {
    ACTORS = 12,
    SCENES = 2,
    EMITTERS = 3,
    HELD = 4,
    CLIPS = 6,
    FRAMES = 8
};

/* The sheets that sprites use. All have the clips "A" to "F" and a graph. */
enum {
    BUILT_SHEET,
    SKINNED_SHEET,
    CACHED_SHEET,
    MANIFEST_SHEET, /* Without the JSON reader, the cached sheet again. */
    SHEETS
};

typedef struct actor actor;

typedef struct game {
    uint64_t seed;
    uint64_t history; /* A hash of all that the game has seen. */
    int depth;        /* Of callbacks. */
    bool is_muted;    /* Callbacks do nothing, and nothing is noted. */
    bool is_polling;
    stage *on;

    zoe_cache *cache;
    zoe_sheet *built, *skinned;
    const zoe_sheet *sheets[SHEETS];
    const zoe_sheet *held[HELD]; /* Taken from the cache and released at any time. */
    const zoe_font *font;
    zoe_tilemap *map, *cached_map;
    zoe_ambient *ambient;

    actor *actors[ACTORS];
    zoe_scene *scenes[SCENES];
    zoe_emitter *emitters[EMITTERS];
    zoe_cloth *cloth;
    zoe_space *space;
    zoe_tween tweens[2];
    zoe_rig rig;
    zoe_camera camera;
    zoe_rect box; /* Moves through the map. */
} game;

/* random_calls_values.c */
int below(game *all, int limit);
bool one_in(game *all, int count);
float between(game *all, float least, float most);
double some_seconds(game *all);
zoe_vec2 some_point(game *all);
zoe_rect some_rect(game *all);
zoe_color some_color(game *all);
zoe_transform some_transform(game *all);
zoe_style some_style(game *all);
zoe_tween some_tween(game *all);
const char *some_clip_name(game *all);
const char *some_marker_name(game *all);
const zoe_sheet *some_sheet(game *all);
void note(game *all, const void *bytes, size_t size);
void note_number(game *all, int64_t number);

/* Each call_ function makes one random call. */

/* random_calls_assets.c */
void open_assets(game *all);
void close_assets(game *all);
void call_cache(game *all);

/* Changes a sheet or a file, and reloads. Not from a callback. */
void change_assets(game *all);

/* random_calls_sprites.c */
zoe_sprite *actor_at(const game *all, int slot);
bool is_actor(const zoe_sprite *sprite);
void call_sprite(game *all);
void call_scene(game *all);

/* What a callback does: now and then, a call that draws nothing. */
void react(game *all);

/* random_calls_world.c */
void open_world(game *all);
void close_world(game *all);
void call_world(game *all);

/* random_calls_drawing.c */
void call_batch(game *all);
void show_frame(game *all);

#endif

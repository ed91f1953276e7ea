/* The demo's state. Each kind of entity has a file of its own, and all are declared here. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "input.h"
#include "screen.h"

#include <zoetrope/zoetrope.h>

enum {
    LAYER_SKY = 1,
    LAYER_MARKERS,
    LAYER_PANELS,
    LAYER_TEXT
};

typedef struct Game Game;

/* person.c: the body, hair and clothes that the avatar and the villagers share. */
typedef enum Trait {
    TRAIT_SKIN,
    TRAIT_HAIR,
    TRAIT_HAIR_COLOR,
    TRAIT_CLOTHES,
    TRAIT_COUNT
} Trait;

typedef struct Look {
    int traits[TRAIT_COUNT];
} Look;

extern const int TRAIT_CHOICES[TRAIT_COUNT];

typedef struct Cape {
    zoe_sprite base;
    zoe_cloth *cloth;
} Cape;

typedef struct Person {
    zoe_sprite base;
    Game *game;
    zoe_machine machine;
    Look look;
    zoe_sprite hair;
    zoe_sprite satchel;
    Cape cape;
} Person;

bool person_init(Person *person, Game *game, const zoe_sprite_class *kind, zoe_vec2 position);
bool person_dress(Person *person, Look look);
const zoe_sheet *person_load_body(Game *game, Look look);
void person_destroy(zoe_sprite *sprite);

/* Lets the heading choose the clip, and plays it. */
void person_animate(Person *person, zoe_vec2 heading, double seconds);

/* Then lets the clip move the person. False if something was in the way. */
bool person_walk(Person *person, zoe_vec2 heading, float speed, double seconds);

/* cape.c */
bool cape_hang(Cape *cape, zoe_sprite *wearer, const zoe_sheet *sheet, zoe_error *error);

/* avatar.c */
typedef struct Avatar {
    Person base;
    zoe_sprite sword;
} Avatar;

bool avatar_init(Avatar *avatar, Game *game);

/* villager.c */
bool villager_place(Game *game, zoe_vec2 position);

/* level.c */
bool level_place(Game *game);
zoe_rect level_spot(const Game *game, const char *name);
bool level_blocks(Game *game, const zoe_sprite *walker);
void level_cut_grass(Game *game, const zoe_sprite *sword);

/* creator.c */
typedef struct Creator {
    Person preview;
    bool is_open;
    int row;
    double seconds;
} Creator;

bool creator_init(Creator *creator, Game *game);
bool creator_update(Creator *creator, Game *game, double seconds);
void creator_draw(Creator *creator, const Game *game, zoe_batch *batch, zoe_camera camera,
                  zoe_vec2 view);

/* hud.c */
extern const zoe_color INK;

void hud_text(const Game *game, zoe_batch *batch, const char *text, zoe_vec2 at, zoe_align align,
              zoe_color color);
void hud_panel(const Game *game, zoe_batch *batch, zoe_rect box);
void hud_bar(const Game *game, zoe_batch *batch, const char *text, float y, float width);
void hud_draw(const Game *game, zoe_batch *batch, zoe_vec2 view);

/* crowd.c */
typedef struct Crowd Crowd;

/* For SDL_free(). */
Crowd *crowd_create(Game *game, int count);
void crowd_update(Crowd *crowd, double seconds);
void crowd_draw(Crowd *crowd, const Game *game, zoe_batch *batch, zoe_vec2 screen);

/* game.c */
struct Game {
    char assets[1024];
    zoe_error error; /* Why the last call that returned false failed. */
    Uint64 random;
    Input input;

    zoe_cache *cache;
    const zoe_sheet *body, *hair, *satchel, *cape, *sword, *village, *panel;
    const zoe_font *font;
    double until_poll;
    zoe_error reload_error; /* On screen until a save mends it. */

    zoe_tilemap *map;
    int map_reloads;  /* When its objects were placed. */
    zoe_scene *scene; /* All that a reload of the map replaces. */
    zoe_space *space;
    zoe_rect by_field;
    Avatar avatar;
    zoe_emitter *leaves;
    zoe_camera camera;
    zoe_rig rig;
    zoe_ambient *ambient;
    Creator creator;
    Crowd *crowd; /* Shown in place of the village, if not NULL. */

    bool is_paused;
    bool shows_markers;
    bool was_by_field;
    bool must_quit;
};

/* Whether or not this succeeds, end with game_free(). */
bool game_init(Game *game, Uint64 seed, int crowd);
void game_free(Game *game);
bool game_update(Game *game, double seconds);
bool game_draw(Game *game, Screen *screen);

/* Picks up the art that was saved since the last call. */
void game_reload(Game *game, double seconds);

/* From 0 up to, not including, `limit`. All of the game's chance comes from here. */
int game_random(Game *game, int limit);

/* Zeroed, for SDL_free(). */
void *game_allocate(Game *game, size_t size);

/* assets.c */
typedef struct Path {
    char text[1100];
} Path;

bool assets_load(Game *game, Uint64 seed);
Path assets_path(const Game *game, const char *name);

#endif

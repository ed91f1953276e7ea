/* How a scene is held. */
#ifndef ZOE_SCENE_SCENE_STATE_H
#define ZOE_SCENE_SCENE_STATE_H

#include "scene/sprite_state.h"

/* A sprite that the scene owns, for zoe_scene_play(). */
typedef struct zoei_one_shot {
    zoe_sprite base;
    zoe_scene *owner; /* NULL once that is gone. */
    struct zoei_one_shot *next_owned, *next_spare;
    bool is_spare;
} zoei_one_shot;

struct zoe_scene {
    ZOEI_LIST(zoe_sprite *) sprites; /* NULL where one has left, until it is compacted. */
    ZOEI_LIST(int) serials;          /* By place, rising. A walk's cursor is one of these. */
    int next_serial;
    int holes;
    int busy;
    unsigned updates;
    bool is_updating;
    bool is_doomed;
    zoei_one_shot *owned, *spare;
};

#endif

/* How a cloth is held. */
#ifndef ZOE_SCENE_CLOTH_STATE_H
#define ZOE_SCENE_CLOTH_STATE_H

#include <zoetrope/cloth.h>

#define ZOEI_CLOTH_RATE 120 /* Steps in a second. */

/* Keeps every square in the arithmetic finite. */
#define ZOEI_CLOTH_LARGEST 1e12F

typedef struct zoei_rod {
    zoe_vec2 left, right;
} zoei_rod;

/* Relative to the rod's left end, so that a cloth far from the origin is as smooth as any. */
typedef struct zoei_cloth_particle {
    zoe_vec2 at, before;
} zoei_cloth_particle;

struct zoe_cloth {
    zoe_cloth_options options;
    zoe_vec2 wind;
    zoei_rod now;     /* As last given. */
    zoei_rod stepped; /* At the last step. */
    zoe_time unstepped;
    int phase; /* Of the gusts, in steps. */
    bool is_hung;
    zoei_cloth_particle *particles;
    zoe_mesh_vertex *vertices;
    int *indices;
};

#endif

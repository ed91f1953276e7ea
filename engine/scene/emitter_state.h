/* How an emitter is held. */
#ifndef ZOE_SCENE_EMITTER_STATE_H
#define ZOE_SCENE_EMITTER_STATE_H

#include "scene/sprite_state.h"

#include <zoetrope/emitter.h>

/* As it was born. Where it is now follows from its age. */
typedef struct zoei_particle {
    zoe_time born, dies;
    zoe_vec2 origin, velocity;
    float scale, degrees, spin;
} zoei_particle;

/* One member of the swarm that is drawn. */
typedef struct zoei_shown_particle {
    zoe_time born;
    zoe_vec2 position;
    float scale, degrees;
    zoe_color tint;
} zoei_shown_particle;

struct zoe_emitter {
    zoe_sprite rider; /* Attached to the sprite that it rides on. It draws nothing. */
    const zoe_sheet *sheet;
    const zoe_clip *clip;
    zoe_particles own;
    bool has_own;
    bool is_on;
    bool was_attached;
    bool lacks_point; /* The marker that it rides on was absent, so `place` is only a stand-in. */
    uint64_t seed;
    zoe_time now;
    zoe_time owed; /* Time since the rate last threw a particle. */
    zoe_transform place;
    int64_t first, thrown; /* Particle n is at n modulo `most`. Those before `first` are gone. */
    int most;
    zoei_particle *particles;
    zoei_shown_particle *shown;
};

/* One whose sprite has been destroyed is off. */
static inline bool zoei_emitter_is_on(const zoe_emitter *emitter)
{
    return emitter->is_on && (zoei_parent_of(&emitter->rider) || !emitter->was_attached);
}

/* A reload may have taken the clip's away. */
static inline const zoe_particles *zoei_emitter_settings(const zoe_emitter *emitter)
{
    const zoe_particles *clips = emitter->clip->timeline.desc.particles;
    return emitter->has_own || !clips ? &emitter->own : clips;
}

#endif

/** @file
 * Particle emitters. A particle shows a clip, whose tracks are its curves over its life.
 * Only the x of a scale track counts, since particles scale evenly.
 *
 * All chance comes from the seed, and a particle's place follows from its age. So however the same
 * time is cut into updates, the particles are the same. Only creating an emitter allocates.
 */
#ifndef ZOETROPE_EMITTER_H
#define ZOETROPE_EMITTER_H

#include <zoetrope/sprite.h>

ZOE_BEGIN_DECLS

/** An emitter and its living particles, which stay in the world when it moves. */
typedef struct zoe_emitter zoe_emitter;

/** Set fields by name; zero takes the default. */
typedef struct zoe_emitter_options {
    const zoe_sheet *sheet;         /**< Required. Must outlive the emitter. */
    const char *clip;               /**< Required: the name of one of its clips. */
    const zoe_particles *particles; /**< Copied. NULL takes the clip's, and follows its reloads. */
    zoe_vec2 position;              /**< Where it starts. */
    uint64_t seed;                  /**< Where all chance comes from. */
    int most; /**< Particles at once, up to 16,777,216; 1024. One more replaces the oldest. */
} zoe_emitter_options;

/** Returns an emitter that is on, to be freed with zoe_emitter_free(); or NULL. */
ZOE_API zoe_emitter *zoe_emitter_create(const zoe_emitter_options *options, zoe_error *error);

/** Frees an emitter, attached or not. NULL is ignored. */
ZOE_API void zoe_emitter_free(zoe_emitter *emitter);

/** Turns the steady `rate` on or off. The particles that live go on. */
ZOE_API void zoe_emitter_set_on(zoe_emitter *emitter, bool is_on);

/** Throws one burst now, from a place. NULL is the emitter's own. */
ZOE_API void zoe_emitter_burst(zoe_emitter *emitter, const zoe_transform *from);

/**
 * Moves time on, while the emitter travels to a place, which may turn, flip and scale it. NULL
 * stays. This is ignored while the emitter is attached.
 */
ZOE_API void zoe_emitter_update(zoe_emitter *emitter, const zoe_transform *to, double seconds);

/**
 * Has it ride on a sprite's marker, or on its pivot if that is NULL. The sprite then updates it, at
 * its own time scale, and it throws nothing while the marker is absent. A NULL sprite detaches
 * it, and so does destroying the sprite, which also turns it off. The game still owns it.
 */
ZOE_API bool zoe_emitter_attach(zoe_emitter *emitter, zoe_sprite *sprite, const char *point,
                                zoe_error *error);

/** Draws the particles as one swarm, oldest first. Without `use_depth` each sorts by its y. */
ZOE_API void zoe_emitter_draw(zoe_emitter *emitter, zoe_batch *batch, const zoe_style *style);

/** How many particles live. */
ZOE_API int zoe_emitter_count(const zoe_emitter *emitter);

/** As zoe_player_save(): its clock, its place and its particles, but not its options. */
ZOE_API size_t zoe_emitter_save(const zoe_emitter *emitter, void *bytes, size_t capacity);

/** Reads saved bytes. Damaged bytes, and more particles than its `most`, are refused. */
ZOE_API bool zoe_emitter_restore(zoe_emitter *emitter, const void *bytes, size_t size,
                                 zoe_error *error);

ZOE_END_DECLS
#endif

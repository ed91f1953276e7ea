/** @file
 * How an emitter throws its particles. A clip can carry this; emitter.h runs it.
 */
#ifndef ZOETROPE_PARTICLES_H
#define ZOETROPE_PARTICLES_H

#include <zoetrope/geometry.h>

ZOE_BEGIN_DECLS

/** Each particle gets a value by chance between the two. */
typedef struct zoe_range {
    float least; /**< One end. */
    float most;  /**< The other. If it is below `least`, every particle gets `least`. */
} zoe_range;

/** Where, about the emitter, a particle is born. Later versions may append areas. */
typedef enum zoe_area {
    ZOE_AREA_BOX,     /**< Anywhere in a rectangle. One with no size is a point or a line. */
    ZOE_AREA_ELLIPSE, /**< Anywhere in an ellipse. */
    ZOE_AREA_RING     /**< On the edge of an ellipse. */
} zoe_area;

/** Set fields by name; zero takes the default. Lengths are in world pixels. */
typedef struct zoe_particles {
    float rate;        /**< Particles a second, while the emitter is on. */
    int burst;         /**< Particles in one zoe_emitter_burst(); 1. */
    zoe_range life;    /**< Seconds; the clip's duration. */
    zoe_area area;     /**< Centred on the emitter. */
    zoe_vec2 size;     /**< Of the area. */
    zoe_range speed;   /**< At birth, per second. */
    float direction;   /**< Degrees clockwise from the right. It turns with the emitter. */
    float spread;      /**< The whole fan about the direction, in degrees: 360 is all round. */
    zoe_vec2 gravity;  /**< Per second squared. */
    float drag;        /**< How fast speed dies, per second. */
    zoe_range scale;   /**< 1. */
    zoe_range degrees; /**< Its angle at birth. */
    zoe_range spin;    /**< Degrees a second. */
    bool faces_motion; /**< Its right side leads the way. */
    bool fits_clip;    /**< The clip plays once over each life, not at its own speed. */
} zoe_particles;

ZOE_END_DECLS
#endif

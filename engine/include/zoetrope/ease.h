/** @file
 * Easing: curves that take a share of the time to a share of the way.
 */
#ifndef ZOETROPE_EASE_H
#define ZOETROPE_EASE_H

#include <zoetrope/geometry.h>

ZOE_BEGIN_DECLS

/** The curves. "In" starts slowly, and "out" ends slowly. Later versions may append curves. */
typedef enum zoe_curve {
    ZOE_CURVE_LINEAR,         /**< At one speed. */
    ZOE_CURVE_SINE_IN,        /**< In, with a gentle curve. */
    ZOE_CURVE_SINE_OUT,       /**< The same, out. */
    ZOE_CURVE_SINE_IN_OUT,    /**< The same, in and then out. */
    ZOE_CURVE_QUAD_IN,        /**< In, with the square. */
    ZOE_CURVE_QUAD_OUT,       /**< The same, out. */
    ZOE_CURVE_QUAD_IN_OUT,    /**< The same, in and then out. */
    ZOE_CURVE_CUBIC_IN,       /**< In, with the cube. */
    ZOE_CURVE_CUBIC_OUT,      /**< The same, out. */
    ZOE_CURVE_CUBIC_IN_OUT,   /**< The same, in and then out. */
    ZOE_CURVE_QUART_IN,       /**< In, with the fourth power. */
    ZOE_CURVE_QUART_OUT,      /**< The same, out. */
    ZOE_CURVE_QUART_IN_OUT,   /**< The same, in and then out. */
    ZOE_CURVE_QUINT_IN,       /**< In, with the fifth power. */
    ZOE_CURVE_QUINT_OUT,      /**< The same, out. */
    ZOE_CURVE_QUINT_IN_OUT,   /**< The same, in and then out. */
    ZOE_CURVE_EXPO_IN,        /**< In, with doubling. */
    ZOE_CURVE_EXPO_OUT,       /**< The same, out. */
    ZOE_CURVE_EXPO_IN_OUT,    /**< The same, in and then out. */
    ZOE_CURVE_CIRC_IN,        /**< In, with a quarter circle. */
    ZOE_CURVE_CIRC_OUT,       /**< The same, out. */
    ZOE_CURVE_CIRC_IN_OUT,    /**< The same, in and then out. */
    ZOE_CURVE_BACK_IN,        /**< In, with one overshoot. */
    ZOE_CURVE_BACK_OUT,       /**< The same, out. */
    ZOE_CURVE_BACK_IN_OUT,    /**< The same, in and then out. */
    ZOE_CURVE_ELASTIC_IN,     /**< In, with swings past the end. */
    ZOE_CURVE_ELASTIC_OUT,    /**< The same, out. */
    ZOE_CURVE_ELASTIC_IN_OUT, /**< The same, in and then out. */
    ZOE_CURVE_BOUNCE_IN,      /**< In, with bounces. */
    ZOE_CURVE_BOUNCE_OUT,     /**< The same, out. */
    ZOE_CURVE_BOUNCE_IN_OUT,  /**< The same, in and then out. */
    ZOE_CURVE_BEZIER,         /**< A cubic Bézier curve through `handles`, as in CSS. */
    ZOE_CURVE_STEPS,          /**< `count` equal jumps, each at the end of its share of the time. */
    ZOE_CURVE_SPRING /**< Starts at rest, swings `count` times about the end, and settles. */
} zoe_curve;

/** Set fields by name; zero is linear. */
typedef struct zoe_ease {
    zoe_curve curve;     /**< Its shape. */
    int count;           /**< Of steps, 1; or of a spring's swings, 3. */
    zoe_vec2 handles[2]; /**< A Bézier curve's control points. Each x is held to 0 to 1. */
} zoe_ease;

/** The share of the way at a share of the time: exactly 0 up to time 0, and 1 from time 1 on. */
ZOE_API float zoe_ease_at(zoe_ease ease, float time);

/** A curve's name in a manifest, such as "quad-in-out"; NULL if there is no such curve. */
ZOE_API const char *zoe_curve_name(zoe_curve curve);

ZOE_END_DECLS
#endif

/** @file
 * Points, rectangles, colours, and the one transform that serves drawing, markers, hit tests and
 * attachments. X runs right and Y down.
 */
#ifndef ZOETROPE_GEOMETRY_H
#define ZOETROPE_GEOMETRY_H

#include <stdbool.h>
#include <zoetrope/sdl.h>
#include <zoetrope/version.h>

ZOE_BEGIN_DECLS

/** A point, a size or a direction. */
typedef struct zoe_vec2 {
    float x; /**< Rightwards. */
    float y; /**< Downwards. */
} zoe_vec2;

/** A rectangle. */
typedef struct zoe_rect {
    float x; /**< Left edge. */
    float y; /**< Top edge. */
    float w; /**< Width. */
    float h; /**< Height. */
} zoe_rect;

/** A rectangle of whole pixels. */
typedef struct zoe_box {
    int x; /**< First column. */
    int y; /**< First row. */
    int w; /**< Columns. */
    int h; /**< Rows. */
} zoe_box;

/** Red, green, blue and straight (not premultiplied) alpha. */
typedef SDL_Color zoe_color;

/** Mirroring about the pivot. Two flips combine by exclusive or. */
typedef enum zoe_flip {
    ZOE_FLIP_NONE = 0, /**< As drawn. */
    ZOE_FLIP_X = 1,    /**< Left and right swapped. */
    ZOE_FLIP_Y = 2,    /**< Top and bottom swapped. */
    ZOE_FLIP_BOTH = 3  /**< Both swapped. */
} zoe_flip;

/**
 * Places a frame: scale and flip about its pivot, turn, then move the pivot to `position`.
 * Values are literal, so start from zoe_transform_make().
 */
typedef struct zoe_transform {
    zoe_vec2 position; /**< Where the pivot lands. */
    zoe_vec2 scale;    /**< Per axis; 0 is nothing. */
    float degrees;     /**< Clockwise. Quarter turns are exact. */
    zoe_flip flip;     /**< Mirroring. */
    float skew;        /**< Leans it, before the turn: x gains this times y. */
} zoe_transform;

/** A transform as a matrix: a point (x, y) goes to `origin + x * x_axis + y * y_axis`. */
typedef struct zoe_affine {
    zoe_vec2 x_axis; /**< Where one step to the right leads. */
    zoe_vec2 y_axis; /**< Where one step down leads. */
    zoe_vec2 origin; /**< Where (0, 0) lands. */
} zoe_affine;

/** A transform that only moves to (x, y). */
ZOE_API zoe_transform zoe_transform_make(float x, float y);

/** Takes a point relative to the pivot into the world. A NULL transform changes nothing. */
ZOE_API zoe_vec2 zoe_transform_apply(const zoe_transform *transform, zoe_vec2 local);

/** Takes a world point back to one relative to the pivot. False when a scale is 0. */
ZOE_API bool zoe_transform_unapply(const zoe_transform *transform, zoe_vec2 world, zoe_vec2 *local);

/** Does `inner` and then `outer`, as for a child in a parent. NULL is no change. */
ZOE_API zoe_transform zoe_transform_compose(const zoe_transform *outer, const zoe_transform *inner);

/** The same transform as a matrix. NULL is no change. */
ZOE_API zoe_affine zoe_transform_to_affine(const zoe_transform *transform);

/** `a` plus `b`. */
ZOE_API zoe_vec2 zoe_vec2_add(zoe_vec2 a, zoe_vec2 b);

/** `a` less `b`: the way from `b` to `a`. */
ZOE_API zoe_vec2 zoe_vec2_subtract(zoe_vec2 a, zoe_vec2 b);

/** A vector times a number. */
ZOE_API zoe_vec2 zoe_vec2_scale(zoe_vec2 vector, float factor);

/** The dot product. */
ZOE_API float zoe_vec2_dot(zoe_vec2 a, zoe_vec2 b);

/** How long a vector is. */
ZOE_API float zoe_vec2_length(zoe_vec2 vector);

/** The vector of length 1 that points the same way. Zero stays zero. */
ZOE_API zoe_vec2 zoe_vec2_normalize(zoe_vec2 vector);

/** The point at a share of the way between two others. */
ZOE_API zoe_vec2 zoe_vec2_mix(zoe_vec2 from, zoe_vec2 to, float share);

/** A vector turned clockwise. Quarter turns are exact. */
ZOE_API zoe_vec2 zoe_vec2_rotate(zoe_vec2 vector, float degrees);

/** A vector's angle, clockwise from the right: above -180, up to 180. */
ZOE_API float zoe_vec2_degrees(zoe_vec2 vector);

ZOE_END_DECLS
#endif

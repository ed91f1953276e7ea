/* A transform as a matrix, and the small vector arithmetic that goes with it. */
#ifndef ZOE_BASE_AFFINE_H
#define ZOE_BASE_AFFINE_H

#include <math.h>
#include <zoetrope/geometry.h>

#define ZOEI_PI 3.14159265358979323846

static inline float zoei_floor(float value)
{
    /* From here on every float is whole, and the cast would overflow. */
    if (!(fabsf(value) < 8388608.0F))
        return value;
    int whole = (int)value;
    return (float)(whole - ((float)whole > value));
}

static inline float zoei_round(float value)
{
    return zoei_floor(value + 0.5F);
}

static inline zoe_vec2 zoei_add(zoe_vec2 a, zoe_vec2 b)
{
    return (zoe_vec2){a.x + b.x, a.y + b.y};
}

static inline zoe_vec2 zoei_subtract(zoe_vec2 a, zoe_vec2 b)
{
    return (zoe_vec2){a.x - b.x, a.y - b.y};
}

static inline zoe_vec2 zoei_scale(zoe_vec2 vector, float factor)
{
    return (zoe_vec2){vector.x * factor, vector.y * factor};
}

static inline zoe_vec2 zoei_mix(zoe_vec2 a, zoe_vec2 b, float share)
{
    return zoei_add(a, zoei_scale(zoei_subtract(b, a), share));
}

static inline float zoei_dot(zoe_vec2 a, zoe_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* For exact tests of shapes, which floats would round too much. */
typedef struct zoei_dvec2 {
    double x, y;
} zoei_dvec2;

static inline double zoei_ddot(zoei_dvec2 a, zoei_dvec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float zoei_length(zoe_vec2 vector)
{
    return sqrtf(zoei_dot(vector, vector));
}

static inline bool zoei_is_finite(zoe_vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

/* The unit vector at a clockwise angle from the right; exact at quarter turns. */
zoe_vec2 zoei_heading(float degrees);

/* Turns a vector by the angle of `heading`, and scales it by that one's length. */
static inline zoe_vec2 zoei_turn(zoe_vec2 vector, zoe_vec2 heading)
{
    return (zoe_vec2){vector.x * heading.x - vector.y * heading.y,
                      vector.x * heading.y + vector.y * heading.x};
}

/* From a table, because a crowd's flips are too random for a branch. */
static inline zoe_vec2 zoei_signed_scale(const zoe_transform *transform)
{
    static const zoe_vec2 signs[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const zoe_vec2 sign = signs[transform->flip & 3];
    return (zoe_vec2){transform->scale.x * sign.x, transform->scale.y * sign.y};
}

static inline zoe_affine zoei_affine_of(const zoe_transform *transform)
{
    zoe_vec2 scale = zoei_signed_scale(transform);
    zoe_affine affine = {{scale.x, 0}, {0, scale.y}, transform->position};
    if (transform->skew != 0)
        affine.y_axis.x = transform->skew * scale.y;
    if (transform->degrees == 0)
        return affine;
    zoe_vec2 turn = zoei_heading(transform->degrees);
    return (zoe_affine){zoei_scale(turn, scale.x), zoei_turn(affine.y_axis, turn), affine.origin};
}

static inline zoe_vec2 zoei_affine_vector(const zoe_affine *affine, zoe_vec2 vector)
{
    return zoei_add(zoei_scale(affine->x_axis, vector.x), zoei_scale(affine->y_axis, vector.y));
}

static inline zoe_vec2 zoei_affine_point(const zoe_affine *affine, zoe_vec2 point)
{
    return zoei_add(zoei_affine_vector(affine, point), affine->origin);
}

/* The transform that has that matrix, with the flip and the signs of scale that `like` has. */
zoe_transform zoei_transform_of(const zoe_affine *affine, const zoe_transform *like);

static inline bool zoei_transform_is_identity(const zoe_transform *transform)
{
    return transform->position.x == 0 && transform->position.y == 0 && transform->scale.x == 1 &&
           transform->scale.y == 1 && transform->degrees == 0 && !transform->flip &&
           transform->skew == 0;
}

/* Makes `outer` do `inner` first, with that one's position at `offset`. */
static inline void zoei_transform_nest(zoe_transform *outer, const zoe_transform *inner,
                                       zoe_vec2 offset)
{
    const zoe_affine around = zoei_affine_of(outer);
    const zoe_vec2 scale = zoei_signed_scale(outer);
    outer->position = zoei_affine_point(&around, offset);
    outer->scale = (zoe_vec2){outer->scale.x * inner->scale.x, outer->scale.y * inner->scale.y};
    outer->degrees += scale.x * scale.y < 0 ? -inner->degrees : inner->degrees;
    outer->flip ^= inner->flip;
    /* Only a skew, or a turn inside an uneven scale, needs the matrices. */
    if (inner->skew == 0 &&
        (inner->degrees == 0 || (fabsf(scale.x) == fabsf(scale.y) && outer->skew == 0)))
        return;
    const zoe_affine within = zoei_affine_of(inner);
    const zoe_affine product = {zoei_affine_vector(&around, within.x_axis),
                                zoei_affine_vector(&around, within.y_axis), outer->position};
    *outer = zoei_transform_of(&product, outer);
}

static inline bool zoei_box_is_empty(zoe_box box)
{
    return box.w <= 0 || box.h <= 0;
}

/* All zero if they share no pixel. */
zoe_box zoei_box_intersect(zoe_box a, zoe_box b);

/* Around both. An empty box adds nothing. */
zoe_box zoei_box_union(zoe_box a, zoe_box b);

#endif

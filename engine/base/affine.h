/* A transform as a matrix, and the small vector arithmetic that goes with it. */
#ifndef ZOE_BASE_AFFINE_H
#define ZOE_BASE_AFFINE_H

#include <math.h>
#include <zoetrope/geometry.h>

#define ZOEI_PI 3.14159265358979323846

typedef struct zoei_affine {
    zoe_vec2 x_axis;
    zoe_vec2 y_axis;
    zoe_vec2 origin;
} zoei_affine;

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

static inline zoei_affine zoei_affine_of(const zoe_transform *transform)
{
    float x = transform->flip & ZOE_FLIP_X ? -transform->scale.x : transform->scale.x;
    float y = transform->flip & ZOE_FLIP_Y ? -transform->scale.y : transform->scale.y;
    if (transform->degrees == 0)
        return (zoei_affine){{x, 0}, {0, y}, transform->position};
    zoe_vec2 turn = zoei_heading(transform->degrees);
    return (zoei_affine){{turn.x * x, turn.y * x}, {-turn.y * y, turn.x * y}, transform->position};
}

static inline zoe_vec2 zoei_affine_vector(const zoei_affine *affine, zoe_vec2 vector)
{
    return zoei_add(zoei_scale(affine->x_axis, vector.x), zoei_scale(affine->y_axis, vector.y));
}

static inline zoe_vec2 zoei_affine_point(const zoei_affine *affine, zoe_vec2 point)
{
    return zoei_add(zoei_affine_vector(affine, point), affine->origin);
}

static inline bool zoei_box_is_empty(zoe_box box)
{
    return box.w <= 0 || box.h <= 0;
}

/* All zero if they share no pixel. */
zoe_box zoei_box_intersect(zoe_box a, zoe_box b);

#endif

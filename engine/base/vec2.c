/* The public forms of the vector arithmetic. */
#include "base/affine.h"

zoe_vec2 zoe_vec2_add(zoe_vec2 a, zoe_vec2 b)
{
    return zoei_add(a, b);
}

zoe_vec2 zoe_vec2_subtract(zoe_vec2 a, zoe_vec2 b)
{
    return zoei_subtract(a, b);
}

zoe_vec2 zoe_vec2_scale(zoe_vec2 vector, float factor)
{
    return zoei_scale(vector, factor);
}

float zoe_vec2_dot(zoe_vec2 a, zoe_vec2 b)
{
    return zoei_dot(a, b);
}

float zoe_vec2_length(zoe_vec2 vector)
{
    return (float)sqrt((double)vector.x * vector.x + (double)vector.y * vector.y);
}

zoe_vec2 zoe_vec2_normalize(zoe_vec2 vector)
{
    const float length = zoe_vec2_length(vector);
    return length > 0 ? (zoe_vec2){vector.x / length, vector.y / length} : (zoe_vec2){0, 0};
}

zoe_vec2 zoe_vec2_mix(zoe_vec2 from, zoe_vec2 to, float share)
{
    return zoei_mix(from, to, share);
}

zoe_vec2 zoe_vec2_rotate(zoe_vec2 vector, float degrees)
{
    return zoei_turn(vector, zoei_heading(degrees));
}

float zoe_vec2_degrees(zoe_vec2 vector)
{
    return (float)(atan2(vector.y + 0.0, vector.x + 0.0) * (180 / ZOEI_PI));
}

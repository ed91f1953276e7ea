#include "base/affine.h"

zoe_vec2 zoei_heading(float degrees)
{
    static const zoe_vec2 quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (fabsf(degrees) > 720)
        degrees = fmodf(degrees, 360);
    if (isnan(degrees))
        return (zoe_vec2){NAN, NAN};
    int quarter = (int)(degrees / 90);
    if ((float)quarter * 90 == degrees)
        return quarters[(unsigned)quarter & 3];
    float radians = degrees * (float)(ZOEI_PI / 180);
    return (zoe_vec2){cosf(radians), sinf(radians)};
}

zoe_box zoei_box_intersect(zoe_box a, zoe_box b)
{
    int x = SDL_max(a.x, b.x);
    int y = SDL_max(a.y, b.y);
    int64_t w = SDL_min((int64_t)a.x + a.w, (int64_t)b.x + b.w) - x;
    int64_t h = SDL_min((int64_t)a.y + a.h, (int64_t)b.y + b.h) - y;
    return w > 0 && h > 0 ? (zoe_box){x, y, (int)w, (int)h} : (zoe_box){0};
}

zoe_transform zoe_transform_make(float x, float y)
{
    return (zoe_transform){.position = {x, y}, .scale = {1, 1}};
}

zoe_vec2 zoe_transform_apply(const zoe_transform *transform, zoe_vec2 local)
{
    if (!transform)
        return local;
    zoei_affine affine = zoei_affine_of(transform);
    return zoei_affine_point(&affine, local);
}

bool zoe_transform_unapply(const zoe_transform *transform, zoe_vec2 world, zoe_vec2 *local)
{
    if (!transform || !local || transform->scale.x == 0 || transform->scale.y == 0)
        return false;
    zoe_vec2 turn = zoei_heading(transform->degrees);
    zoe_vec2 moved = zoei_subtract(world, transform->position);
    float x = zoei_dot(moved, turn) / transform->scale.x;
    float y = zoei_dot(moved, (zoe_vec2){-turn.y, turn.x}) / transform->scale.y;
    *local =
        (zoe_vec2){transform->flip & ZOE_FLIP_X ? -x : x, transform->flip & ZOE_FLIP_Y ? -y : y};
    return true;
}

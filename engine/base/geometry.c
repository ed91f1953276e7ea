#include "base/affine.h"

/*
 * Taylor's series, for up to an eighth of a turn. Each C library rounds sinf() and cosf() in its
 * own way, and these floats end up in saved bytes, which must be the same on every platform.
 */
static zoe_vec2 small_heading(double radians)
{
    const double x = radians * radians;
    const double cosine =
        1 + x * (-1.0 / 2 +
                 x * (1.0 / 24 + x * (-1.0 / 720 + x * (1.0 / 40320 - x * (1.0 / 3628800)))));
    const double sine =
        1 + x * (-1.0 / 6 + x * (1.0 / 120 + x * (-1.0 / 5040 + x * (1.0 / 362880))));
    return (zoe_vec2){(float)cosine, (float)(sine * radians)};
}

zoe_vec2 zoei_heading(float degrees)
{
    static const zoe_vec2 quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (fabsf(degrees) > 720)
        degrees = fmodf(degrees, 360);
    if (isnan(degrees))
        return (zoe_vec2){NAN, NAN};
    /* The nearest. The 8 keeps the sum above 0, where the cast rounds down. */
    const int quarter = (int)(degrees * (1.0 / 90) + 8.5) - 8;
    const zoe_vec2 nearest = quarters[(unsigned)quarter & 3];
    const double rest = (double)degrees - quarter * 90;
    return rest == 0 ? nearest : zoei_turn(small_heading(rest * (ZOEI_PI / 180)), nearest);
}

zoe_box zoei_box_intersect(zoe_box a, zoe_box b)
{
    int x = SDL_max(a.x, b.x);
    int y = SDL_max(a.y, b.y);
    int64_t w = SDL_min((int64_t)a.x + a.w, (int64_t)b.x + b.w) - x;
    int64_t h = SDL_min((int64_t)a.y + a.h, (int64_t)b.y + b.h) - y;
    return w > 0 && h > 0 ? (zoe_box){x, y, (int)w, (int)h} : (zoe_box){0};
}

zoe_box zoei_box_union(zoe_box a, zoe_box b)
{
    if (zoei_box_is_empty(a) || zoei_box_is_empty(b))
        return zoei_box_is_empty(a) ? b : a;
    int x = SDL_min(a.x, b.x);
    int y = SDL_min(a.y, b.y);
    return (zoe_box){x, y, SDL_max(a.x + a.w, b.x + b.w) - x, SDL_max(a.y + a.h, b.y + b.h) - y};
}

zoe_transform zoe_transform_make(float x, float y)
{
    return (zoe_transform){.position = {x, y}, .scale = {1, 1}};
}

zoe_transform zoei_transform_of(const zoe_affine *affine, const zoe_transform *like)
{
    const float length = zoei_length(affine->x_axis);
    const zoe_vec2 flips = zoei_signed_scale(&(zoe_transform){.scale = {1, 1}, .flip = like->flip});
    const float x = copysignf(length, like->scale.x);
    zoe_transform found = {
        .position = affine->origin, .degrees = like->degrees, .flip = like->flip};
    zoe_vec2 turn = zoei_heading(like->degrees);
    if (length > 0) {
        turn = (zoe_vec2){affine->x_axis.x / (x * flips.x), affine->x_axis.y / (x * flips.x)};
        /* Whole thousandths, so that quarter turns stay exact. */
        found.degrees = (float)round(atan2((double)turn.y, turn.x) * (180000 / ZOEI_PI)) / 1000;
    }
    const zoe_vec2 down = zoei_turn(affine->y_axis, (zoe_vec2){turn.x, -turn.y});
    found.scale = (zoe_vec2){x, down.y * flips.y};
    found.skew = down.y != 0 ? down.x / down.y + 0.0F : 0;
    return found;
}

zoe_transform zoe_transform_compose(const zoe_transform *outer, const zoe_transform *inner)
{
    zoe_transform both = outer ? *outer : zoe_transform_make(0, 0);
    if (inner)
        zoei_transform_nest(&both, inner, inner->position);
    return both;
}

zoe_affine zoe_transform_to_affine(const zoe_transform *transform)
{
    return transform ? zoei_affine_of(transform) : (zoe_affine){{1, 0}, {0, 1}, {0, 0}};
}

zoe_vec2 zoe_transform_apply(const zoe_transform *transform, zoe_vec2 local)
{
    if (!transform)
        return local;
    zoe_affine affine = zoei_affine_of(transform);
    return zoei_affine_point(&affine, local);
}

bool zoe_transform_unapply(const zoe_transform *transform, zoe_vec2 world, zoe_vec2 *local)
{
    if (!transform || !local || transform->scale.x == 0 || transform->scale.y == 0)
        return false;
    zoe_vec2 turn = zoei_heading(transform->degrees);
    zoe_vec2 moved = zoei_subtract(world, transform->position);
    zoe_vec2 unturned = zoei_turn(moved, (zoe_vec2){turn.x, -turn.y});
    float x = (unturned.x - transform->skew * unturned.y) / transform->scale.x;
    float y = unturned.y / transform->scale.y;
    *local =
        (zoe_vec2){transform->flip & ZOE_FLIP_X ? -x : x, transform->flip & ZOE_FLIP_Y ? -y : y};
    return true;
}

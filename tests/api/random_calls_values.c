/* Random values of the sizes that a game uses, and the hash of what it has seen. */
#include "random_calls.h"

int below(game *all, int limit)
{
    return random_below(&all->seed, limit);
}

bool one_in(game *all, int count)
{
    return below(all, count) == 0;
}

float between(game *all, float least, float most)
{
    return least + (most - least) * (float)below(all, 1025) / 1024;
}

/* Often a multiple of the clips' own steps, so that updates end on their events. */
double some_seconds(game *all)
{
    return one_in(all, 2) ? below(all, 5) * 0.05 : between(all, 0, one_in(all, 8) ? 2 : 0.1F);
}

zoe_vec2 some_point(game *all)
{
    return (zoe_vec2){between(all, -16, 80), between(all, -16, 80)};
}

zoe_rect some_rect(game *all)
{
    const zoe_vec2 corner = some_point(all);
    return (zoe_rect){corner.x, corner.y, between(all, 0, 30), between(all, 0, 30)};
}

zoe_color some_color(game *all)
{
    return (zoe_color){(Uint8)below(all, 256), (Uint8)below(all, 256), 200,
                       (Uint8)(below(all, 4) * 85)};
}

zoe_transform some_transform(game *all)
{
    zoe_transform transform = {some_point(all), {1, 1}, 0, (zoe_flip)below(all, 4), 0};
    if (one_in(all, 3))
        transform.scale = (zoe_vec2){between(all, -1, 2), (float)below(all, 3)};
    if (one_in(all, 3))
        transform.degrees = (float)(below(all, 48) * 15 - 360);
    transform.skew = one_in(all, 8) ? between(all, -1, 1) : 0;
    return transform;
}

zoe_style some_style(game *all)
{
    static const zoe_decoration decorations[] = {
        {.outline = {255, 255, 255, 255}},
        {.outline = {0, 0, 0, 99}, .outline_width = 3, .shadow = {0, 0, 90, 99}},
        {.shadow = {0, 0, 0, 99}, .shadow_height = -0.5F, .use_shadow_layer = true}};
    return (zoe_style){.tint = one_in(all, 3) ? some_color(all) : WHITE,
                       .flash = one_in(all, 4) ? some_color(all) : CLEAR,
                       .layer = below(all, 3) - 1,
                       .depth = between(all, 0, 64),
                       .use_depth = one_in(all, 4),
                       .use_crop = one_in(all, 6),
                       .blend = (zoe_blend)(one_in(all, 4) ? below(all, 5) : 0),
                       .crop = {1, between(all, 0, 4), between(all, 0, 9), 5},
                       .decoration = one_in(all, 4) ? &decorations[below(all, 3)] : NULL};
}

static zoe_value some_value(game *all)
{
    return (zoe_value){
        between(all, -90, 90), {between(all, -1, 2), between(all, 0, 2)}, some_color(all)};
}

zoe_tween some_tween(game *all)
{
    return (zoe_tween){.from = some_value(all),
                       .to = some_value(all),
                       .seconds = some_seconds(all),
                       .delay = one_in(all, 3) ? some_seconds(all) : 0,
                       .ease = {(zoe_curve)below(all, ZOE_CURVE_SPRING + 1),
                                below(all, 4),
                                {{0.2F, -0.5F}, {0.7F, 1.5F}}},
                       .repeat = below(all, 4),
                       .loop = one_in(all, 8),
                       .yoyo = one_in(all, 3)};
}

const char *some_clip_name(game *all)
{
    static const char *const names[CLIPS] = {"A", "B", "C", "D", "E", "F"};
    return names[below(all, CLIPS)];
}

const char *some_marker_name(game *all)
{
    static const char *const names[] = {NULL, "hand", "body", "blade"};
    return names[below(all, COUNT(names))];
}

const zoe_sheet *some_sheet(game *all)
{
    return all->sheets[below(all, SHEETS)];
}

void note(game *all, const void *bytes, size_t size)
{
    for (size_t i = 0; !all->is_muted && i < size; i++)
        all->history = (all->history ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
}

void note_number(game *all, int64_t number)
{
    note(all, &number, sizeof number);
}

/* The ground and all that stands on it. Their hitboxes are markers in village.zoe.json. */
#include "game.h"

static const struct {
    const char *clip;
    zoe_vec2 at;
} LANDMARKS[] = {
    {"RedHouse", {268, 236}},  {"BlueHouse", {500, 240}}, {"RedHouse", {636, 228}},
    {"BlueHouse", {132, 232}}, {"Well", {330, 252}},      {"Scarecrow", {268, 376}},
    {"Torch", {358, 238}},     {"Torch", {412, 238}},     {"Torch", {352, 342}},
    {"Torch", {416, 342}},     {"Torch", {560, 266}},     {"Torch", {200, 266}},
    {"Barrel", {224, 238}},    {"Barrel", {544, 240}},    {"Barrel", {556, 234}},
    {"Barrel", {680, 230}},    {"Tree", {196, 222}},      {"Maple", {336, 216}},
    {"Tree", {436, 206}},      {"Maple", {592, 356}},     {"Pine", {572, 200}},
    {"Tree", {168, 376}},      {"Tree", {448, 446}},      {"Maple", {320, 468}},
    {"Pine", {300, 140}},      {"Tree", {470, 130}},      {"Pine", {610, 446}},
    {"Tree", {220, 470}},      {"Bush", {456, 250}},      {"Bush", {300, 326}},
    {"Bush", {90, 244}},       {"Bush", {540, 428}},      {"Rock", {458, 398}},
    {"Rock", {570, 338}},      {"Rock", {150, 330}},      {"Rock", {420, 160}},
};

static const zoe_vec2 MEADOWS[] = {{452, 326}, {346, 392}, {660, 330}, {120, 400}, {240, 130}};

static bool place(Game *game, const char *clip, zoe_vec2 at)
{
    SDL_assert_release(game->prop_count < MOST_PROPS);
    zoe_sprite *sprite = &game->props[game->prop_count++].base;
    zoe_sprite_init(sprite, &(zoe_sprite_options){.sheet = game->village, .position = at});
    /* So that torches and grass do not all move in step. */
    zoe_player_set_time_offset(&sprite->player, game_random(game, 1800) / 1000.0);
    return zoe_sprite_play(sprite, clip, &game->error) &&
           zoe_scene_add(game->scene, sprite, &game->error);
}

static float nudged(Game *game, int place, int most)
{
    return (float)(place + game_random(game, 2 * most + 1) - most);
}

/* A wood all round, but for where the paths leave. */
static bool plant_wood(Game *game)
{
    bool placed = true;
    for (int y = 36; placed && y < WORLD_HEIGHT + 30; y += 36) {
        for (int x = y / 36 % 2 * 18; placed && x < WORLD_WIDTH + 10; x += 36) {
            bool is_inside = x > 40 && x < WORLD_WIDTH - 40 && y > 80 && y < WORLD_HEIGHT - 40;
            if (is_inside || SDL_abs(x - WORLD_WIDTH / 2) < 40 ||
                SDL_abs(y - WORLD_HEIGHT / 2 - 18) < 50)
                continue;
            zoe_vec2 at = {nudged(game, x, 5), 0};
            at.y = nudged(game, y, 6);
            placed = place(game, game_random(game, 3) ? "Pine" : "Tree", at);
        }
    }
    return placed;
}

bool props_place(Game *game)
{
    bool placed = place(game, "Ground", (zoe_vec2){0, 0}) && plant_wood(game);
    game->props[0].base.style.layer = LAYER_GROUND;
    for (size_t i = 0; placed && i < SDL_arraysize(LANDMARKS); i++)
        placed = place(game, LANDMARKS[i].clip, LANDMARKS[i].at);
    for (int x = 220; placed && x < 324; x += 16)
        placed = place(game, "Fence", (zoe_vec2){(float)x, 342}) &&
                 place(game, "Fence", (zoe_vec2){(float)x, 414});
    for (size_t i = 0; placed && i < SDL_arraysize(MEADOWS) * 10; i++) {
        zoe_vec2 meadow = MEADOWS[i / 10];
        int column = (int)(i % 10 % 4);
        int row = (int)(i % 10 / 4);
        meadow.x += nudged(game, column * 11 + row * 5 - 20, 1);
        meadow.y += nudged(game, row * 9 - 8, 1);
        placed = place(game, "Grass", meadow);
    }
    props_measure(game);
    return placed;
}

void props_measure(Game *game)
{
    for (Prop *prop = game->props; prop < game->props + game->prop_count; prop++) {
        zoe_world_marker solid;
        bool is_solid = zoe_placed_marker(zoe_sprite_placed(&prop->base), "solid", 0, &solid);
        prop->solid = is_solid ? zoe_world_marker_bounds(&solid) : (zoe_rect){-100, -100, 0, 0};
    }
}

bool props_block(const Game *game, const zoe_sprite *walker)
{
    const float reach = 8;
    zoe_vec2 at = walker->transform.position;
    for (const Prop *prop = game->props; prop < game->props + game->prop_count; prop++) {
        zoe_rect box = prop->solid;
        if (at.x > box.x - reach && at.x < box.x + box.w + reach && at.y > box.y - reach &&
            at.y < box.y + box.h + reach &&
            zoe_placed_overlap(zoe_sprite_placed(walker), "feet", zoe_sprite_placed(&prop->base),
                               "solid"))
            return true;
    }
    return false;
}

void props_cut_grass(Game *game, const zoe_sprite *sword)
{
    zoe_placed blade = zoe_sprite_placed(sword);
    for (Prop *prop = game->props; prop < game->props + game->prop_count; prop++) {
        if (zoe_placed_overlap(blade, "blade", zoe_sprite_placed(&prop->base), "tuft")) {
            /* The stubble's next clip is the grass again, so it grows back by itself. */
            zoe_sprite_play(&prop->base, "Stubble", NULL);
            effect_spawn(game, "Leaves", prop->base.transform.position);
        }
    }
}

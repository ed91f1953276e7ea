/* The village as a whole: set-up, one update, one picture. */
#include "game.h"

/* The least of the world that is shown. The window scales it by a whole number. */
static const zoe_vec2 LEAST_VIEW = {400, 225};
static const zoe_vec2 LEAST_UPRIGHT_VIEW = {260, 400};

static const double POLL_SECONDS = 0.25;

/* Walking into the map's "Crows" rectangle scares up the crows of ambient.txt. */
enum {
    AMBIENT_CROWS = 9
};

int game_random(Game *game, int limit)
{
    game->random = game->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((game->random >> 33) % (Uint64)limit);
}

void *game_allocate(Game *game, size_t size)
{
    void *memory = SDL_calloc(1, size);
    if (!memory)
        game->error = (zoe_error){ZOE_ERROR_MEMORY, "out of memory"};
    return memory;
}

bool game_init(Game *game, Uint64 seed, int crowd)
{
    game->random = seed;
    game->camera = (zoe_camera){.zoom = 1, .snap = true};
    game->rig = (zoe_rig){.dead_zone = {16, 12}, .lag = 0.15F};
    if (!assets_load(game, seed))
        return false;
    const zoe_emitter_options leaves = {.sheet = game->village, .clip = "Leaf", .seed = seed};
    game->leaves = zoe_emitter_create(&leaves, &game->error);
    game->space = zoe_space_create(&game->error);
    game->crowd = crowd ? crowd_create(game, crowd) : NULL;
    return game->leaves && game->space && (!crowd || game->crowd) && level_place(game) &&
           avatar_init(&game->avatar, game) && creator_init(&game->creator, game);
}

void game_free(Game *game)
{
    SDL_free(game->crowd);
    zoe_scene_free(game->scene);
    zoe_sprite_destroy(&game->creator.preview.base);
    zoe_sprite_destroy(&game->avatar.base.base);
    zoe_emitter_free(game->leaves);
    zoe_space_free(game->space);
    zoe_cache_free(game->cache);
}

void game_reload(Game *game, double seconds)
{
    game->until_poll -= seconds;
    if (game->until_poll > 0)
        return;
    game->until_poll = POLL_SECONDS;
    int reloaded;
    if (!zoe_cache_poll(game->cache, &reloaded, &game->reload_error))
        SDL_Log("%s", game->reload_error.message);
    else if (reloaded)
        game->reload_error.code = ZOE_OK;
    if (zoe_cache_reload_count(game->cache, game->map) != game->map_reloads && !level_place(game)) {
        game->reload_error = game->error;
        SDL_Log("%s", game->error.message);
    }
    if (reloaded)
        zoe_space_fill(game->space, game->scene, NULL);
}

static void follow(Game *game, double seconds)
{
    game->rig.bounds = zoe_tilemap_describe(game->map).bounds;
    zoe_rig_update(&game->rig, &game->camera, game->avatar.base.base.transform.position, seconds);
}

static void update_village(Game *game, double seconds)
{
    zoe_sprite_update(&game->avatar.base.base, seconds);
    zoe_scene_update(game->scene, seconds);
    zoe_tilemap_update(game->map, seconds);
    zoe_emitter_update(game->leaves, NULL, seconds);
    follow(game, seconds);
    zoe_vec2 at = game->avatar.base.base.transform.position;
    zoe_world_marker spot = zoe_world_marker_from_rect(game->by_field);
    bool is_by_field = zoe_world_marker_contains(&spot, at);
    if (is_by_field && !game->was_by_field)
        zoe_ambient_force(game->ambient, AMBIENT_CROWS);
    game->was_by_field = is_by_field;
    zoe_ambient_update(game->ambient, seconds);
}

bool game_update(Game *game, double seconds)
{
    const bool *pressed = game->input.pressed;
    bool updated = true;
    game->must_quit |= pressed[ACTION_QUIT];
    game->is_paused ^= pressed[ACTION_PAUSE];
    game->shows_markers ^= pressed[ACTION_MARKERS];
    game->creator.is_open ^= pressed[ACTION_CREATE];
    if (game->crowd)
        crowd_update(game->crowd, game->is_paused ? 0 : seconds);
    else if (game->creator.is_open)
        updated = creator_update(&game->creator, game, seconds);
    else if (!game->is_paused)
        update_village(game, seconds);
    input_end_update(&game->input);
    return updated;
}

static void draw_village(Game *game, zoe_batch *batch, zoe_vec2 screen)
{
    zoe_sprite *avatar = &game->avatar.base.base;
    zoe_camera_fit(&game->camera, screen.x < screen.y ? LEAST_UPRIGHT_VIEW : LEAST_VIEW,
                   (int)screen.x, (int)screen.y);
    game->camera.zoom = SDL_max(game->camera.zoom, 1);
    game->camera.bars = (zoe_vec2){0, 0}; /* More of the world is shown in their place. */
    follow(game, 0);
    zoe_batch_set_camera(batch, &game->camera);
    zoe_tilemap_draw(game->map, batch, NULL);
    zoe_scene_draw(game->scene, batch);
    zoe_sprite_draw(avatar, batch);
    zoe_emitter_draw(game->leaves, batch, NULL);
    zoe_style sky = zoe_style_make();
    sky.layer = LAYER_SKY;
    zoe_ambient_draw(game->ambient, batch, &sky);
    if (game->shows_markers) {
        int cursor = 0;
        for (zoe_sprite *sprite; (sprite = zoe_scene_next(game->scene, &cursor)) != NULL;)
            zoe_batch_draw_overlay(batch, zoe_sprite_placed(sprite), LAYER_MARKERS);
        zoe_batch_draw_overlay(batch, zoe_sprite_placed(avatar), LAYER_MARKERS);
        zoe_batch_draw_overlay(batch, zoe_sprite_placed(&game->avatar.sword), LAYER_MARKERS);
    }

    const zoe_camera fixed = {.zoom = game->camera.zoom, .snap = true};
    zoe_vec2 view = {screen.x / fixed.zoom, screen.y / fixed.zoom};
    zoe_batch_set_camera(batch, &fixed);
    hud_draw(game, batch, view);
    if (game->creator.is_open)
        creator_draw(&game->creator, game, batch, fixed, view);
}

bool game_draw(Game *game, Screen *screen)
{
    if (!screen_clear(screen, (zoe_color){31, 74, 69, 255}, &game->error))
        return false;
    const zoe_vec2 size = {(float)screen->width, (float)screen->height};
    if (game->crowd)
        crowd_draw(game->crowd, game, screen->batch, size);
    else
        draw_village(game, screen->batch, size);
    return zoe_batch_flush(screen->batch, &game->error);
}

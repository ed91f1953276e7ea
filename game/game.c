/* The village as a whole: set-up, one update, one picture. */
#include "game.h"

/* The least of the world that is shown. The window scales it by a whole number. */
static const zoe_vec2 LEAST_VIEW = {400, 225};

static const double POLL_SECONDS = 0.25;

/* Walking past the field scares up the crows of ambient.txt. */
static const zoe_rect BY_FIELD = {200, 280, 136, 146};
enum {
    AMBIENT_CROWS = 9
};

int game_random(Game *game, int limit)
{
    game->random = game->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((game->random >> 33) % (Uint64)limit);
}

bool game_init(Game *game, Uint64 seed, int crowd)
{
    zoe_error *error = &game->error;
    game->random = seed;
    game->scene = zoe_scene_create(error);
    game->ambient = zoe_ambient_create(seed, error);
    bool ready =
        game->scene && game->ambient && assets_load(game) &&
        zoe_ambient_load(game->ambient, assets_path(game, "ambient.txt").text, NULL, error) &&
        props_place(game) && avatar_init(&game->avatar, game) && creator_init(&game->creator, game);
    for (int i = 0; ready && i < VILLAGER_COUNT; i++)
        ready = villager_init(&game->villagers[i], game);
    if (ready && crowd)
        game->crowd = crowd_create(game, crowd);
    return ready && (!crowd || game->crowd);
}

void game_free(Game *game)
{
    SDL_free(game->crowd);
    zoe_scene_free(game->scene);
    zoe_sprite_destroy(&game->creator.preview.base);
    zoe_ambient_free(game->ambient);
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
    if (reloaded)
        props_measure(game);
}

static void update_village(Game *game, double seconds)
{
    zoe_scene_update(game->scene, seconds);
    zoe_vec2 at = game->avatar.base.base.transform.position;
    zoe_world_marker spot = zoe_world_marker_from_rect(BY_FIELD);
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

/* Centred on the avatar, but never looking past the world's edge. */
static float follow(float target, float view, float world)
{
    return view >= world ? world / 2 : SDL_clamp(target, view / 2, world - view / 2);
}

static void draw_village(Game *game, zoe_batch *batch, zoe_vec2 screen)
{
    zoe_camera camera = zoe_camera_make();
    camera.zoom = SDL_max(1, SDL_floorf(SDL_min(screen.x / LEAST_VIEW.x, screen.y / LEAST_VIEW.y)));
    camera.snap = true;
    const zoe_camera fixed = camera;
    zoe_vec2 view = {screen.x / camera.zoom, screen.y / camera.zoom};
    zoe_vec2 target = game->avatar.base.base.transform.position;
    camera.origin = (zoe_vec2){screen.x / 2, screen.y / 2};
    camera.position = (zoe_vec2){follow(target.x, view.x, WORLD_WIDTH),
                                 follow(target.y - 4, view.y, WORLD_HEIGHT)};

    zoe_batch_set_camera(batch, &camera);
    zoe_scene_draw(game->scene, batch);
    zoe_style sky = zoe_style_make();
    sky.layer = LAYER_SKY;
    zoe_ambient_draw(game->ambient, batch, &sky);
    if (game->shows_markers) {
        int cursor = 0;
        for (zoe_sprite *sprite; (sprite = zoe_scene_next(game->scene, &cursor)) != NULL;)
            zoe_batch_draw_overlay(batch, zoe_sprite_placed(sprite), LAYER_MARKERS);
        zoe_batch_draw_overlay(batch, zoe_sprite_placed(&game->avatar.sword), LAYER_MARKERS);
    }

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

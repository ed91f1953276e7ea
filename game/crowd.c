/* The --crowd scene: many plain sprites in many skins, and how long a frame of them takes. */
#include "game.h"

typedef struct Walker {
    zoe_sprite base;
    float speed;
} Walker;

struct Crowd {
    zoe_scene *scene;
    Walker *walkers;
    int count;
    zoe_vec2 room;
    Uint64 last_frame;
    double frame_ms;
};

static bool add_walker(Crowd *crowd, Game *game, Walker *walker)
{
    const zoe_sheet *skin = game->villagers[game_random(game, VILLAGER_COUNT)].base.base.sheet;
    zoe_sprite_init(&walker->base, &(zoe_sprite_options){.sheet = skin});
    walker->base.transform.position.x = (float)game_random(game, (int)crowd->room.x);
    walker->base.transform.position.y = (float)game_random(game, (int)crowd->room.y);
    walker->speed = (float)(20 + game_random(game, 40));
    if (game_random(game, 2)) {
        walker->speed = -walker->speed;
        walker->base.transform.flip = ZOE_FLIP_X;
    }
    zoe_player_set_time_offset(&walker->base.player, game_random(game, 600) / 1000.0);
    return zoe_sprite_play(&walker->base, "WalkRight", &game->error) &&
           zoe_scene_add(crowd->scene, &walker->base, &game->error);
}

Crowd *crowd_create(Game *game, int count)
{
    game->error = (zoe_error){ZOE_ERROR_MEMORY, "out of memory for that crowd"};
    Crowd *crowd = SDL_calloc(1, sizeof *crowd);
    if (!crowd)
        return NULL;
    *crowd = (Crowd){.scene = zoe_scene_create(&game->error),
                     .walkers = SDL_calloc((size_t)count, sizeof(Walker)),
                     .count = count,
                     .room = {1280, 720}};
    bool made = crowd->scene && crowd->walkers;
    for (int i = 0; made && i < count; i++)
        made = add_walker(crowd, game, &crowd->walkers[i]);
    if (made)
        return crowd;
    crowd_free(crowd);
    return NULL;
}

void crowd_update(Crowd *crowd, double seconds)
{
    for (Walker *walker = crowd->walkers; walker < crowd->walkers + crowd->count; walker++) {
        float *x = &walker->base.transform.position.x;
        *x += walker->speed * (float)seconds;
        *x += *x < 0 ? crowd->room.x : *x >= crowd->room.x ? -crowd->room.x : 0;
    }
    zoe_scene_update(crowd->scene, seconds);
}

void crowd_draw(Crowd *crowd, const Game *game, zoe_batch *batch, zoe_vec2 screen)
{
    Uint64 now = SDL_GetPerformanceCounter();
    double ms = (double)(now - crowd->last_frame) * 1000 / (double)SDL_GetPerformanceFrequency();
    if (crowd->last_frame)
        crowd->frame_ms = crowd->frame_ms > 0 ? crowd->frame_ms * 0.9 + ms * 0.1 : ms;
    crowd->last_frame = now;

    zoe_batch_set_camera(batch, NULL);
    zoe_scene_draw(crowd->scene, batch);

    char text[96];
    int calls = zoe_batch_get_stats(batch).draw_calls;
    SDL_snprintf(text, sizeof text, "%d sprites  %.2f ms a frame  %d draw call%s  Esc quit",
                 crowd->count, crowd->frame_ms, calls, calls == 1 ? "" : "s");
    zoe_batch_set_camera(batch, &(zoe_camera){.zoom = 2});
    hud_line(game, batch, text, 0, screen.x / 2);
}

void crowd_free(Crowd *crowd)
{
    if (crowd) {
        zoe_scene_free(crowd->scene);
        SDL_free(crowd->walkers);
    }
    SDL_free(crowd);
}

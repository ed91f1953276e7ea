/* The --crowd scene: a swarm of walkers in many skins, and how long a frame of them takes. */
#include "game.h"

static const zoe_vec2 ROOM = {1280, 720};

enum {
    SKIN_COUNT = 12
};

typedef struct Walker {
    zoe_vec2 position;
    zoe_time born;
    float speed;
    Uint16 skin;
    Uint8 flip;
} Walker;

struct Crowd {
    zoe_swarm_kind skins[SKIN_COUNT];
    zoe_time now;
    Uint64 last_frame;
    double frame_ms;
    int count;
    Walker walkers[];
};

Crowd *crowd_create(Game *game, int count)
{
    const zoe_clip *walk = zoe_sheet_find_clip(game->body, "WalkRight", &game->error);
    zoe_swarm_kind skins[SKIN_COUNT];
    for (int i = 0; i < SKIN_COUNT; i++) {
        Look look = {{[TRAIT_SKIN] = i % 4, [TRAIT_CLOTHES] = 1 + i % 5}};
        skins[i] = (zoe_swarm_kind){.sheet = person_load_body(game, look), .clip = walk};
        if (!walk || !skins[i].sheet)
            return NULL;
    }
    Crowd *crowd = game_allocate(game, sizeof *crowd + (size_t)count * sizeof(Walker));
    if (!crowd)
        return NULL;
    crowd->count = count;
    SDL_memcpy(crowd->skins, skins, sizeof skins);
    for (Walker *walker = crowd->walkers; walker < crowd->walkers + count; walker++) {
        walker->skin = (Uint16)game_random(game, SKIN_COUNT);
        walker->position.x = (float)game_random(game, (int)ROOM.x);
        walker->position.y = (float)game_random(game, (int)ROOM.y);
        walker->speed = (float)(20 + game_random(game, 40));
        walker->flip = game_random(game, 2) ? ZOE_FLIP_X : ZOE_FLIP_NONE;
        walker->speed *= walker->flip ? -1.0F : 1.0F;
        walker->born = -game_random(game, 600) * ZOE_MILLISECOND;
    }
    return crowd;
}

void crowd_update(Crowd *crowd, double seconds)
{
    crowd->now += zoe_time_from_seconds(seconds);
    for (Walker *walker = crowd->walkers; walker < crowd->walkers + crowd->count; walker++) {
        float *x = &walker->position.x;
        *x += walker->speed * (float)seconds;
        *x += *x < 0 ? ROOM.x : *x >= ROOM.x ? -ROOM.x : 0;
    }
}

void crowd_draw(Crowd *crowd, const Game *game, zoe_batch *batch, zoe_vec2 screen)
{
    Uint64 now = SDL_GetPerformanceCounter();
    double ms = (double)(now - crowd->last_frame) * 1000 / (double)SDL_GetPerformanceFrequency();
    if (crowd->last_frame)
        crowd->frame_ms = crowd->frame_ms > 0 ? crowd->frame_ms * 0.9 + ms * 0.1 : ms;
    crowd->last_frame = now;

    const zoe_swarm swarm = {.kinds = crowd->skins,
                             .kind_count = SKIN_COUNT,
                             .now = crowd->now,
                             .count = crowd->count,
                             .positions = &crowd->walkers->position,
                             .kind_indexes = &crowd->walkers->skin,
                             .births = &crowd->walkers->born,
                             .flips = &crowd->walkers->flip,
                             .stride = sizeof(Walker)};
    zoe_batch_set_camera(batch, NULL);
    zoe_batch_draw_swarm(batch, &swarm, NULL);

    char text[96];
    int calls = zoe_batch_get_stats(batch).draw_calls;
    SDL_snprintf(text, sizeof text, "%d sprites  %.2f ms a frame  %d draw call%s  Esc quit",
                 crowd->count, crowd->frame_ms, calls, calls == 1 ? "" : "s");
    zoe_batch_set_camera(batch, &(zoe_camera){.zoom = 2});
    hud_bar(game, batch, text, 0, screen.x / 2);
}

/*
 * A million players with uneven frame times, beside the least that any loop could do. Prints the
 * median ms of one update for the bare loop, the bulk call, and a call for each player.
 */
#include "crowd.h"

#include <SDL.h>
#include <stdio.h>
#include <zoetrope/zoetrope.h>

enum {
    PLAYERS = 1000000,
    KEYFRAMES = 6
};

typedef struct bare {
    zoe_time clock;
    int frame;
} bare;

static const int KEYFRAME_MS[KEYFRAMES] = {80, 120, 60, 150, 100, 90};
static zoe_time durations[KEYFRAMES];

static zoe_time next_time(int *tick)
{
    ++*tick;
    return ZOE_MILLISECOND * (12 + *tick * 7 % 10) + *tick;
}

static void update_bare(void *user)
{
    static int tick;
    zoe_time time = next_time(&tick);
    for (bare *one = user; one < (bare *)user + PLAYERS; one++) {
        for (one->clock += time; one->clock >= durations[one->frame];) {
            one->clock -= durations[one->frame];
            one->frame = one->frame + 1 < KEYFRAMES ? one->frame + 1 : 0;
        }
    }
}

static void update_bulk(void *players)
{
    static int tick;
    zoe_player_update_exact(players, PLAYERS, next_time(&tick));
}

static void update_each(void *players)
{
    static int tick;
    double seconds = zoe_time_to_seconds(next_time(&tick));
    for (zoe_player *one = players; one < (zoe_player *)players + PLAYERS; one++)
        zoe_player_update(one, seconds);
}

int main(void)
{
    zoe_keyframe keyframes[KEYFRAMES];
    for (int i = 0; i < KEYFRAMES; i++) {
        durations[i] = KEYFRAME_MS[i] * ZOE_MILLISECOND;
        keyframes[i] = (zoe_keyframe){.frame = i, .duration = durations[i]};
    }
    zoe_clip_desc desc = {
        .name = "A", .keyframes = keyframes, .keyframe_count = KEYFRAMES, .loop = true};
    const zoe_clip *clip = zoe_clips_add(zoe_clips_create(0, 0, NULL), &desc, NULL);
    zoe_player *players = SDL_calloc(PLAYERS, sizeof *players);
    bare *bares = SDL_calloc(PLAYERS, sizeof *bares);
    uint64_t seed = 1;
    for (int i = 0; i < PLAYERS; i++) {
        bares[i].clock = crowd_random(&seed, 600) * ZOE_MILLISECOND;
        zoe_player_set_time_offset(&players[i], zoe_time_to_seconds(bares[i].clock));
        zoe_player_play(&players[i], clip);
    }
    const crowd timing = {.frames = 11};
    double bare_ms = crowd_time(&timing, update_bare, bares);
    double bulk_ms = crowd_time(&timing, update_bulk, players);
    for (int i = 0; i < PLAYERS; i++)
        if (zoe_player_pose(&players[i]).frame != bares[i].frame)
            return fprintf(stderr, "player %d disagrees with the bare loop\n", i) != 0;
    printf("%f %f %f %d %d\n", bare_ms, bulk_ms, crowd_time(&timing, update_each, players),
           (int)sizeof(zoe_player), (int)sizeof(zoe_sprite));
    return 0;
}

/* What lies behind a player's and a step's opaque storage. */
#ifndef ZOE_ANIM_PLAYER_STATE_H
#define ZOE_ANIM_PLAYER_STATE_H

#include "anim/clip_model.h"

#include <zoetrope/player.h>

/* Speed 1. Halves, thirds and four decimal places are all exact. */
#define ZOEI_UNIT_SPEED 720000
#define ZOEI_TOP_SPEED 1000

/* What must be reported before time moves again. Saved players hold these values. */
enum {
    ZOEI_DUE_NOTHING,
    ZOEI_DUE_FRAME,      /* Then its cues. */
    ZOEI_DUE_FRAME_ONLY, /* The keyframe was entered past its start. */
    ZOEI_DUE_CUES,
    ZOEI_DUE_CYCLE, /* A cycle begins: fold, or report its first frame. */
    ZOEI_DUE_FINISH,
    ZOEI_DUE_HANDOVER
};

/* Saved players hold these values too. */
enum {
    ZOEI_BACKWARD = 1,
    ZOEI_MIRRORED = 2,  /* By a directional set. */
    ZOEI_UNMOVED = 4,   /* Started at the default place, and not updated since. */
    ZOEI_IN_UPDATE = 8, /* The game is handling one of its events. */
    ZOEI_STOP_DUE = 16  /* `stopped` is owed for `ended`. */
};

/* What an ordinary update touches comes first. */
typedef struct ZOEI_OVERLAY zoei_player {
    zoe_time remaining; /* Until the edge of the beat, in the direction of play. */
    const zoe_clip *clip;
    int32_t speed_bias; /* The speed less 1, so that a zeroed player is valid. */
    uint8_t status;
    uint8_t due;
    uint8_t flags;
    uint8_t loop;
    uint32_t generation;
    int32_t beat;
    zoe_time edge; /* Where that edge lies among the beats. */
    zoe_time span; /* The timeline's. With `edge` it keeps the phase across a reload. */
    int32_t lap;
    int32_t carry; /* Clip time played but not yet counted, in 1/ZOEI_UNIT_SPEED. */
    int32_t cue;
    uint32_t announced; /* The windows that the game has heard open, by their bits in... */
    zoe_time offset;
    const zoe_clip *queued;
    const zoe_clip *ended;
    const zoe_clip *announced_in; /* ...this clip, which is NULL while there are none. */
} zoei_player;

/* In `announced`: a clip has started since, so they are all to be closed. */
#define ZOEI_WINDOWS_LEFT (1U << ZOE_MAX_WINDOWS)

typedef struct ZOEI_OVERLAY zoei_step {
    const zoe_clip *ring;     /* A clip of the ring of `next` clips that lies ahead, if any. */
    const zoe_clip *expected; /* Where the last hand-over led; anything else needs a new search. */
    int32_t ring_laps;
    int32_t cycles;      /* Of the current clip. */
    int32_t stalls;      /* Events since time last moved. */
    int32_t transitions; /* Of a state machine, since time last moved. */
    zoe_time transitions_at;
    int32_t clip_ends; /* Transitions of a state machine at a clip's end. */
    bool is_void;      /* Its time was negative, infinite or NaN. */
    bool is_midway;    /* The last event is one of those that begin a keyframe or end a clip. */
} zoei_step;

_Static_assert(sizeof(zoei_player) <= sizeof(zoe_player), "the player outgrew its storage");
_Static_assert(sizeof(zoei_step) <= sizeof(((zoe_step *)0)->opaque), "the step outgrew its own");

static inline zoei_player *zoei_player_of(zoe_player *player)
{
    return (zoei_player *)player;
}

static inline zoei_step *zoei_step_of(zoe_step *step)
{
    return (zoei_step *)step->opaque;
}

static inline bool zoei_player_is_stale(const zoei_player *player)
{
    return player->clip && player->generation != player->clip->generation;
}

static inline bool zoei_player_is_endless(const zoei_player *player)
{
    return player->loop == ZOE_LOOP_AS_CLIP ? player->clip->timeline.endless
                                            : player->loop == ZOE_LOOP_ON;
}

static inline zoe_time zoei_player_flat(const zoei_player *player)
{
    return player->flags & ZOEI_BACKWARD ? player->edge + player->remaining
                                         : player->edge - player->remaining;
}

/* Finds the same phase in a clip whose timeline has changed. */
void zoei_player_resync(zoei_player *player);

/* The player brought up to date, in place or in `scratch`. A NULL player reads as a zeroed one. */
zoei_player *zoei_player_edit(zoe_player *player, zoei_player *scratch);
const zoei_player *zoei_player_view(const zoe_player *player, zoei_player *scratch);

/* Moves to a place among the beats. */
void zoei_player_place(zoei_player *player, zoei_spot spot);

/* Starts a clip. Inside an update it takes over, with the carry and without the offset. */
void zoei_player_start(zoei_player *player, const zoe_clip *clip);

/* Clip time that `time` of real time gives, and the real time that `clip_time` then takes. */
zoe_time zoei_player_reach(const zoei_player *player, zoe_time time);
void zoei_player_spend(zoei_player *player, zoe_step *step, zoe_time clip_time);

/* Fills in an event about the current keyframe, but for its time. Returns true. */
bool zoei_player_report(const zoei_player *player, zoe_event_kind kind, int64_t count,
                        zoe_event *event);

/* Adds root motion to the step: a distance for a player that runs forwards, that many times. */
void zoei_travel_add(const zoei_player *player, zoe_step *step, zoe_vec2 forwards, int64_t times);

/* Likewise for the clip time that is about to be played within the beat. */
void zoei_travel_play(const zoei_player *player, zoe_step *step, zoe_time clip_time);

/* Fills in the next event that the game is owed about a window, but for its time; or false. */
bool zoei_windows_report(zoei_player *player, zoe_event *event);
bool zoei_windows_are_owed(const zoei_player *player);

/* After a switch, the windows that the new clip has too stay open. */
void zoei_windows_carry_over(zoei_player *player);

/* For a player that is not stale. See zoei_tracks_sample(). */
zoe_look zoei_player_look(const zoei_player *player, bool for_markers);

static inline bool zoei_player_is_cruising(const zoei_player *player)
{
    return player->status == ZOE_PLAYING &&
           !(player->speed_bias | player->due | (player->flags & ~ZOEI_MIRRORED)) &&
           player->generation == player->clip->generation;
}

/* Plays a time that raises no event at all, or changes nothing and returns false. */
static inline bool zoei_player_hold(zoei_player *player, zoe_time time)
{
    if (time >= player->remaining || !zoei_player_is_cruising(player))
        return false;
    player->remaining -= time;
    return true;
}

/* Likewise for a time that may enter one more beat of the same clip, whose events go unheard. */
static inline bool zoei_player_glide(zoei_player *player, zoe_time time)
{
    if (!zoei_player_is_cruising(player))
        return false;
    if (time < player->remaining) {
        player->remaining -= time;
        return true;
    }
    const zoei_timeline *timeline = &player->clip->timeline;
    int next = player->beat + 1;
    if (next == timeline->cycle_end && zoei_player_is_endless(player) && !player->queued)
        next = timeline->cycle_first;
    else if (next >= timeline->cycle_end || next == timeline->cycle_first)
        return false;
    const zoei_beat *beat = &timeline->beats[next];
    zoe_time remaining = player->remaining + beat->duration - time;
    if (remaining <= 0)
        return false;
    player->remaining = remaining;
    player->beat = next;
    player->edge = beat->start + beat->duration;
    return true;
}

/* For a player that has a clip and is not stale. */
static inline zoe_pose zoei_player_pose(const zoei_player *player)
{
    if (!player->clip->timeline.beat_count)
        return ZOEI_NO_POSE;
    zoe_pose pose = player->clip->timeline.beats[player->beat].pose;
    return player->flags & ZOEI_MIRRORED ? zoei_pose_flipped(pose, ZOE_FLIP_X) : pose;
}

#endif

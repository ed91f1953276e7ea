/* Moves a player through time, one event at a time. */
#include "anim/player_state.h"
#include "base/affine.h"
#include "base/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    UNFOLDED_CYCLES = 64,
    /* After this many events in no time, the game is no longer told, so that the update ends. */
    MOST_STALLS = 256
};

zoe_step zoe_step_make_exact(zoe_time time)
{
    zoe_step step = {.left = SDL_clamp(time, 0, ZOEI_LONGEST_TIME)};
    zoei_step_of(&step)->is_void = time < 0;
    return step;
}

zoe_step zoe_step_make(double seconds)
{
    return zoe_step_make_exact(seconds >= 0 && isfinite(seconds) ? zoei_elapsed(seconds) : -1);
}

static int64_t pace_of(const zoei_player *player)
{
    return abs(player->speed_bias + ZOEI_UNIT_SPEED);
}

zoe_time zoei_player_reach(const zoei_player *player, zoe_time time)
{
    int64_t pace = pace_of(player);
    zoe_time whole = time / ZOEI_UNIT_SPEED;
    if (player->status != ZOE_PLAYING || !pace)
        return 0;
    if (pace > ZOEI_UNIT_SPEED && whole >= ZOEI_LONGEST_TIME / pace)
        return ZOEI_LONGEST_TIME;
    return whole * pace + (time % ZOEI_UNIT_SPEED * pace + player->carry) / ZOEI_UNIT_SPEED;
}

/* Uses the least real time that plays `clip_time`, and carries what that plays too much. */
void zoei_player_spend(zoei_player *player, zoe_step *step, zoe_time clip_time)
{
    int64_t pace = pace_of(player);
    int64_t owed = clip_time % pace * ZOEI_UNIT_SPEED - player->carry;
    int64_t part = owed / pace + (owed % pace > 0);
    zoe_time time = clip_time / pace * ZOEI_UNIT_SPEED + part;
    if (time > 0) {
        player->carry = (int32_t)(part * pace - owed);
        step->left -= time;
        step->used += time;
    } else {
        player->carry -= (int32_t)(clip_time * ZOEI_UNIT_SPEED);
    }
    if (clip_time > 0)
        zoei_step_of(step)->stalls = 0;
}

/* Plays to the edge of the beat, or else uses up the step and returns false. */
static bool reach_edge(zoei_player *player, zoe_step *step)
{
    if (player->status != ZOE_PLAYING || !pace_of(player))
        return false;
    zoe_time reach = zoei_player_reach(player, step->left);
    if (player->clip->timeline.travel)
        zoei_travel_play(player, step, SDL_min(reach, player->remaining));
    if (reach < player->remaining) {
        int64_t part = step->left % ZOEI_UNIT_SPEED * pace_of(player) + player->carry;
        player->carry = (int32_t)(part % ZOEI_UNIT_SPEED);
        player->remaining -= reach;
        return false;
    }
    zoei_player_spend(player, step, player->remaining);
    player->remaining = 0;
    return true;
}

typedef struct move {
    int beat; /* -1 ends the clip. */
    int lap;
    bool loops;
} move;

static move move_forward(const zoei_player *player)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    bool endless = zoei_player_is_endless(player);
    int next = player->beat + 1;
    int lap = player->lap;
    if (next == timeline->cycle_end) {
        if (endless || (player->loop != ZOE_LOOP_OFF && lap + 1 < timeline->laps))
            return (move){timeline->cycle_first, lap + !endless, true};
        if (next < timeline->beat_count)
            return (move){next, lap, timeline->tail_is_pass};
    }
    if (next == timeline->beat_count) {
        if (!endless || timeline->desc.section.count)
            return (move){-1, lap, false};
        /* Told to loop in a ping-pong's tail, which is how its cycle begins. */
        next = (next - timeline->cycle_end) % timeline->cycle_end;
        return (move){next, 0, next == 0};
    }
    if (next == timeline->cycle_first && !endless && !timeline->laps)
        return (move){timeline->cycle_end, -1, false};
    return (move){next, lap, false};
}

static move move_backward(const zoei_player *player)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    bool endless = zoei_player_is_endless(player);
    int lap = player->lap;
    if (player->beat == timeline->cycle_first) {
        if (endless || (player->loop != ZOE_LOOP_OFF && lap > 0))
            return (move){timeline->cycle_end - 1, lap - !endless, true};
        return (move){player->beat - 1, 0, false};
    }
    if (player->beat != timeline->cycle_end)
        return (move){player->beat - 1, lap, false};
    if (lap < 0 && !endless)
        return (move){timeline->cycle_first - 1, 0, false};
    return (move){player->beat - 1, SDL_max(lap, 0), timeline->tail_is_pass};
}

bool zoei_player_report(const zoei_player *player, zoe_event_kind kind, int64_t count,
                        zoe_event *event)
{
    zoe_pose pose = zoei_player_pose(player);
    *event = (zoe_event){.kind = kind,
                         .clip = player->clip,
                         .keyframe = pose.keyframe,
                         .frame = pose.frame,
                         .name = "",
                         .text = "",
                         .count = count};
    return true;
}

static bool cross_edge(zoei_player *player, zoe_step *step, zoe_event *event)
{
    bool backward = player->flags & ZOEI_BACKWARD;
    move next = backward ? move_backward(player) : move_forward(player);
    if (next.beat < 0 || (next.loops && player->queued)) {
        player->due = ZOEI_DUE_FINISH;
        return false;
    }
    const zoei_beat *beat = &player->clip->timeline.beats[next.beat];
    player->beat = next.beat;
    player->lap = next.lap;
    player->edge = backward ? beat->start : beat->start + beat->duration;
    player->remaining = beat->duration;
    player->due = next.loops ? ZOEI_DUE_CYCLE : ZOEI_DUE_FRAME;
    if (next.loops && zoei_step_of(step)->cycles < UNFOLDED_CYCLES)
        zoei_step_of(step)->cycles++;
    return next.loops && zoei_player_report(player, ZOE_EVENT_LOOP, 1, event);
}

static bool fold_cycles(zoei_player *player, zoe_step *step, zoe_event *event)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    if (zoei_step_of(step)->cycles < UNFOLDED_CYCLES || player->queued ||
        player->loop == ZOE_LOOP_OFF || player->beat >= timeline->cycle_end)
        return false;
    int64_t count = zoei_player_reach(player, step->left) / timeline->cycle_time;
    if (!zoei_player_is_endless(player)) {
        bool backward = player->flags & ZOEI_BACKWARD;
        count = SDL_min(count, backward ? player->lap : timeline->laps - 1 - player->lap);
        player->lap += (int32_t)(backward ? -SDL_max(count, 0) : SDL_max(count, 0));
    }
    if (count <= 0)
        return false;
    zoei_player_spend(player, step, count * timeline->cycle_time);
    zoei_travel_add(player, step, zoei_travel_of_cycle(timeline), count);
    return zoei_player_report(player, ZOE_EVENT_LOOP, count, event);
}

static const zoe_clip *named_next(const zoe_clip *clip)
{
    return zoei_clips_by_id(clip->set, clip->timeline.next_id,
                            (clip->alias_of ? clip->alias_of : clip)->home);
}

/* The clip that follows by itself, which none does after a loop. */
static const zoe_clip *successor(const zoe_clip *clip)
{
    return clip && !clip->timeline.endless ? named_next(clip) : NULL;
}

/* Floyd's search for the first clip ahead that leads back to itself. */
static const zoe_clip *find_ring(const zoe_clip *start)
{
    const zoe_clip *slow = start;
    const zoe_clip *fast = start;
    do {
        slow = successor(slow);
        fast = successor(successor(fast));
    } while (fast && fast != slow);
    for (slow = start; fast && fast != slow; fast = successor(fast))
        slow = successor(slow);
    return fast;
}

static bool fold_ring(zoei_player *player, const zoe_clip *from, zoe_step *step, zoe_event *event)
{
    zoei_step *update = zoei_step_of(step);
    if (update->expected != from) {
        update->ring = find_ring(from);
        update->ring_laps = update->ring == from ? 0 : -1;
    }
    update->expected = player->clip;
    if (player->clip != update->ring || ++update->ring_laps < UNFOLDED_CYCLES)
        return false;
    update->ring_laps = UNFOLDED_CYCLES;
    /* The game may have changed the clips from a listener. */
    if (find_ring(player->clip) != player->clip)
        return false;
    zoe_time reach = zoei_player_reach(player, step->left);
    zoe_time lap_time = 0;
    zoe_vec2 lap_travel = {0, 0};
    const zoe_clip *clip = player->clip;
    do {
        lap_travel =
            zoei_add(lap_travel, zoei_travel_until(&clip->timeline, zoe_clip_duration(clip)));
        lap_time += zoe_clip_duration(clip);
        clip = successor(clip);
    } while (clip != player->clip && lap_time <= reach);
    if (lap_time == 0 || lap_time > reach)
        return false;
    zoei_player_spend(player, step, reach - reach % lap_time);
    zoei_travel_add(player, step, lap_travel, reach / lap_time);
    return zoei_player_report(player, ZOE_EVENT_LOOP, reach / lap_time, event);
}

static bool hand_over(zoei_player *player, zoe_step *step, zoe_event *event)
{
    const zoei_player before = *player;
    const zoe_clip *next = before.queued ? before.queued : named_next(before.clip);
    if (!next || (!next->timeline.beat_count && zoei_step_of(step)->stalls > MOST_STALLS)) {
        player->status = ZOE_FINISHED;
        return false;
    }
    zoei_player_start(player, next);
    zoei_step_of(step)->cycles = 0;
    if (before.status == ZOE_PAUSED && player->status == ZOE_PLAYING)
        player->status = ZOE_PAUSED;
    if (before.queued)
        return false;
    player->flags |= before.flags & ZOEI_MIRRORED;
    return fold_ring(player, before.clip, step, event);
}

static bool report_cue(zoei_player *player, zoe_event *event)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    if (!timeline->beat_count || player->cue >= timeline->beats[player->beat].cue_count) {
        player->cue = 0;
        return false;
    }
    int index = timeline->beats[player->beat].first_cue + player->cue++;
    const zoe_cue *cue = &timeline->desc.cues[index];
    player->due = ZOEI_DUE_CUES;
    zoei_player_report(player, ZOE_EVENT_CUE, 0, event);
    event->name = cue->name;
    event->id = timeline->cue_ids[index];
    event->number = cue->number;
    event->text = cue->text ? cue->text : "";
    return true;
}

static bool report_stop(zoei_player *player, zoe_event *event)
{
    *event = (zoe_event){.kind = ZOE_EVENT_STOPPED,
                         .clip = player->ended,
                         .keyframe = -1,
                         .frame = ZOE_NO_FRAME,
                         .name = "",
                         .text = ""};
    player->flags &= (uint8_t)~ZOEI_STOP_DUE;
    player->ended = NULL;
    return true;
}

/* Does the next thing that is due. Returns whether that made an event. */
static bool settle_due(zoei_player *player, zoe_step *step, zoe_event *event)
{
    if (player->flags & ZOEI_STOP_DUE)
        return report_stop(player, event);
    int due = player->due;
    player->due = ZOEI_DUE_NOTHING;
    player->flags &= (uint8_t)~ZOEI_UNMOVED;
    switch (due) {
    case ZOEI_DUE_FRAME:
        player->due = ZOEI_DUE_CUES;
        return zoei_player_report(player, ZOE_EVENT_FRAME, 0, event);
    case ZOEI_DUE_FRAME_ONLY:
        return zoei_player_report(player, ZOE_EVENT_FRAME, 0, event);
    case ZOEI_DUE_CUES:
        return report_cue(player, event);
    case ZOEI_DUE_CYCLE:
        player->due = ZOEI_DUE_FRAME;
        return fold_cycles(player, step, event);
    case ZOEI_DUE_FINISH:
        player->status = ZOE_FINISHED;
        player->due = ZOEI_DUE_HANDOVER;
        player->ended = player->clip;
        player->flags |= ZOEI_STOP_DUE;
        return zoei_player_report(player, ZOE_EVENT_FINISHED, 0, event);
    default:
        return hand_over(player, step, event);
    }
}

bool zoe_player_next(zoe_player *player, zoe_step *step, zoe_event *event)
{
    if (!player || !step || zoei_step_of(step)->is_void)
        return false;
    zoei_player scratch;
    zoei_player *state = zoei_player_edit(player, &scratch);
    zoei_step *update = zoei_step_of(step);
    zoe_event found;
    step->left = SDL_clamp(step->left, 0, ZOEI_LONGEST_TIME);
    state->flags |= ZOEI_IN_UPDATE;
    for (;;) {
        update->is_midway = false;
        bool happened = true;
        if (step->hears & ZOE_HEAR_WINDOWS && zoei_windows_report(state, &found))
            update->is_midway = state->due != ZOEI_DUE_NOTHING && state->due != ZOEI_DUE_CUES;
        else if (state->due || state->flags & ZOEI_STOP_DUE)
            happened = settle_due(state, step, &found);
        else if (reach_edge(state, step))
            happened = cross_edge(state, step, &found);
        else
            break;
        if (!happened)
            continue;
        update->stalls += found.kind != ZOE_EVENT_CUE && found.kind <= ZOE_EVENT_STOPPED;
        if (update->stalls <= MOST_STALLS) {
            found.time = step->used;
            if (event)
                *event = found;
            return true;
        }
    }
    state->flags &= (uint8_t)~ZOEI_IN_UPDATE;
    step->used += step->left;
    step->left = 0;
    return false;
}

static void drain(zoe_player *player, zoe_step step)
{
    while (zoe_player_next(player, &step, NULL))
        continue;
}

void zoe_player_update(zoe_player *player, double seconds)
{
    if (player && !zoei_player_glide(zoei_player_of(player), zoei_elapsed(seconds)))
        drain(player, zoe_step_make(seconds));
}

void zoe_player_update_exact(zoe_player *players, size_t count, zoe_time time)
{
    if (!players || time < 0)
        return;
    for (size_t i = 0; i < count; i++)
        if (!zoei_player_glide(zoei_player_of(&players[i]), time))
            drain(&players[i], zoe_step_make_exact(time));
}

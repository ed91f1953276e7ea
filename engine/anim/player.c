/* Starting, placing and asking a player. player_step.c moves it through time. */
#include "anim/player_state.h"
#include "anim/track.h"
#include "base/clock.h"

#include <math.h>
#include <string.h>

static bool is_backward(const zoei_player *player)
{
    return player->flags & ZOEI_BACKWARD;
}

static bool has_beats(const zoei_player *player)
{
    return player->clip && player->clip->timeline.beat_count;
}

void zoei_player_place(zoei_player *player, zoei_spot spot)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    /* A keyframe owns the edge that play enters it by. */
    player->beat = zoei_timeline_beat_at(timeline, spot.flat - is_backward(player));
    const zoei_beat *beat = &timeline->beats[player->beat];
    player->edge = is_backward(player) ? beat->start : beat->start + beat->duration;
    player->remaining = is_backward(player) ? spot.flat - player->edge : player->edge - spot.flat;
    player->lap = spot.lap;
}

static void place_at_time(zoei_player *player, zoe_time time, bool endless)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    zoe_time behind = is_backward(player) && time > 0;
    zoei_spot spot = zoei_timeline_spot(timeline, SDL_max(time, 0) - behind, endless);
    spot.flat = SDL_min(spot.flat + behind, timeline->span);
    zoei_player_place(player, spot);
    /* A ping-pong of one pass plays only its tail. */
    if (spot.lap < 0 && player->beat < timeline->cycle_end) {
        player->beat = timeline->cycle_end;
        player->edge = spot.flat;
        player->remaining = 0;
    }
}

static void place_at_beginning(zoei_player *player, zoe_time offset)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    bool endless = zoei_player_is_endless(player);
    zoe_time length = zoei_timeline_length(timeline, endless ? 1 : timeline->laps, endless);
    if (!is_backward(player)) {
        place_at_time(player, offset, endless);
    } else if (!endless) {
        place_at_time(player, length - offset, false);
    } else {
        zoe_time cycle_end = timeline->lead_time + timeline->cycle_time;
        zoe_time cycling = offset - (length - cycle_end);
        zoe_time flat = cycling < 0 ? length - offset : cycle_end - cycling % timeline->cycle_time;
        zoei_player_place(player, (zoei_spot){flat, 0});
    }
}

static void take_clip(zoei_player *player, const zoe_clip *clip)
{
    player->clip = clip;
    player->generation = clip->generation;
    player->span = clip->timeline.span;
    player->beat = player->lap = player->cue = 0;
    player->edge = player->remaining = 0;
}

void zoei_player_start(zoei_player *player, const zoe_clip *clip)
{
    bool takes_over = player->flags & ZOEI_IN_UPDATE;
    take_clip(player, clip);
    player->announced |= player->announced ? ZOEI_WINDOWS_LEFT : 0;
    player->queued = NULL;
    player->loop = ZOE_LOOP_AS_CLIP;
    player->flags &= (uint8_t) ~(ZOEI_MIRRORED | ZOEI_UNMOVED);
    player->carry = takes_over ? player->carry : 0;
    player->status = has_beats(player) ? ZOE_PLAYING : ZOE_FINISHED;
    player->due = has_beats(player) ? ZOEI_DUE_FRAME : ZOEI_DUE_FINISH;
    if (has_beats(player)) {
        player->flags |= ZOEI_UNMOVED;
        place_at_beginning(player, takes_over ? 0 : player->offset);
    }
}

/* Moves a clip that has not yet played to where it would start now. */
static void place_again(zoei_player *player)
{
    if (player->flags & ZOEI_UNMOVED && has_beats(player))
        place_at_beginning(player, player->flags & ZOEI_IN_UPDATE ? 0 : player->offset);
}

static zoe_time same_phase(zoe_time time, zoe_time length, zoe_time new_length)
{
    if (length == new_length)
        return time;
    double scaled = length ? (double)time / (double)length * (double)new_length : 0;
    return SDL_min((zoe_time)(scaled + 0.5), new_length);
}

/* Whether its place is beyond the cycle, in the direction of play, though it has laps to go. */
static bool has_left_too_soon(const zoei_player *player)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    bool backward = is_backward(player);
    int laps_left = backward ? player->lap : timeline->laps - 1 - player->lap;
    return (zoei_player_is_endless(player) || (player->loop != ZOE_LOOP_OFF && laps_left > 0)) &&
           (backward ? player->beat < timeline->cycle_first : player->beat >= timeline->cycle_end);
}

void zoei_player_resync(zoei_player *player)
{
    const zoei_player before = *player;
    const zoei_timeline *timeline = &player->clip->timeline;
    if (!before.span && timeline->beat_count && before.status != ZOE_STOPPED) {
        zoei_player_start(player, player->clip);
        return;
    }
    take_clip(player, player->clip);
    if (!timeline->beat_count) {
        if (before.status == ZOE_PLAYING || before.status == ZOE_PAUSED) {
            player->status = ZOE_FINISHED;
            player->due = ZOEI_DUE_FINISH;
        } else if (before.due < ZOEI_DUE_FINISH) {
            player->due = ZOEI_DUE_NOTHING;
        }
        return;
    }
    zoei_spot spot = {.flat = same_phase(zoei_player_flat(&before), before.span, timeline->span)};
    zoe_time cycle_end = timeline->lead_time + timeline->cycle_time;
    bool in_tail = spot.flat - is_backward(player) >= cycle_end;
    int last_lap = timeline->laps - 1;
    spot.lap = SDL_max(SDL_min(before.lap, last_lap), in_tail ? SDL_min(last_lap, 0) : 0);
    zoei_player_place(player, spot);
    /* New timing must not carry a player out of its loop. */
    if (before.status != ZOE_FINISHED && player->beat != before.beat && has_left_too_soon(player)) {
        zoe_time origin = timeline->lead_time + is_backward(player);
        spot.flat = origin + zoei_wrap_time(spot.flat - origin, timeline->cycle_time);
        spot.lap = SDL_max(spot.lap, 0);
        zoei_player_place(player, spot);
    }
    player->cue = before.cue;
    if (before.status == ZOE_FINISHED && before.due == ZOEI_DUE_NOTHING &&
        zoei_player_is_endless(player))
        player->status = ZOE_PLAYING;
}

zoei_player *zoei_player_edit(zoe_player *player, zoei_player *scratch)
{
    if (!player) {
        *scratch = (zoei_player){0};
        return scratch;
    }
    if (zoei_player_is_stale(zoei_player_of(player)))
        zoei_player_resync(zoei_player_of(player));
    return zoei_player_of(player);
}

const zoei_player *zoei_player_view(const zoe_player *player, zoei_player *scratch)
{
    const zoei_player *state = (const zoei_player *)player;
    if (state && !zoei_player_is_stale(state))
        return state;
    *scratch = state ? *state : (zoei_player){0};
    if (state)
        zoei_player_resync(scratch);
    return scratch;
}

#define EDIT(player) zoei_player_edit(player, &(zoei_player){0})
#define VIEW(player) zoei_player_view(player, &(zoei_player){0})

zoe_player zoe_player_make(const zoe_clip *clip)
{
    zoe_player player = {0};
    zoe_player_play(&player, clip);
    return player;
}

bool zoe_player_play(zoe_player *player, const zoe_clip *clip)
{
    if (!player || !clip)
        return false;
    zoei_player *state = EDIT(player);
    if (state->clip != clip || state->status == ZOE_STOPPED)
        zoei_player_start(state, clip);
    return true;
}

bool zoe_player_play_named(zoe_player *player, const zoe_clips *clips, const char *name,
                           zoe_error *error)
{
    return zoei_require(player, error) &&
           zoe_player_play(player, zoe_clips_find(clips, name, error));
}

bool zoe_player_play_from(zoe_player *player, const zoe_clip *clip, zoe_start start)
{
    if (!player || !clip || start.keyframe < 0 ||
        (start.keyframe && start.keyframe >= clip->timeline.desc.keyframe_count))
        return false;
    zoei_player *state = EDIT(player);
    zoei_player_start(state, clip);
    state->flags &= (uint8_t)~ZOEI_UNMOVED;
    if (!has_beats(state))
        return true;
    const zoei_timeline *timeline = &clip->timeline;
    zoe_time time = zoei_elapsed(start.seconds);
    if (!start.keyframe && !start.use_keyframe) {
        if (time)
            place_at_time(state, time, timeline->endless);
        else
            place_at_beginning(state, 0);
        return true;
    }
    const zoei_beat *beat = timeline->beats;
    while (beat->pose.keyframe != start.keyframe)
        beat++;
    bool in_tail = beat - timeline->beats >= timeline->cycle_end;
    zoe_time entry = beat->start + (in_tail ? (timeline->laps - 1) * timeline->cycle_time : 0);
    time = is_backward(state) ? entry + beat->duration - time : entry + time;
    place_at_time(state, time, timeline->endless && !in_tail);
    return true;
}

static zoe_time time_of(const zoei_player *player)
{
    return has_beats(player)
               ? zoei_player_flat(player) + player->lap * player->clip->timeline.cycle_time
               : 0;
}

static zoe_time length_of(const zoei_player *player)
{
    if (!has_beats(player))
        return 0;
    const zoei_timeline *timeline = &player->clip->timeline;
    bool counts_laps = player->loop == ZOE_LOOP_AS_CLIP && !timeline->endless;
    bool in_tail = player->beat >= timeline->cycle_end;
    return zoei_timeline_length(timeline, counts_laps ? timeline->laps : player->lap + 1,
                                zoei_player_is_endless(player) && !in_tail);
}

static bool frame_is_due(const zoei_player *player)
{
    return player->due == ZOEI_DUE_FRAME || player->due == ZOEI_DUE_CYCLE;
}

/* Under a loop override the repeat counts mean nothing, so one lap is matched with one lap. */
static void place_at_phase_of(zoei_player *player, zoei_player other)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    bool endless = zoei_player_is_endless(player);
    int laps = endless ? 1 : timeline->laps;
    int counted = player->loop == ZOE_LOOP_AS_CLIP ? laps : SDL_min(laps, 1);
    if (player->loop != ZOE_LOOP_AS_CLIP)
        other.lap = SDL_min(other.lap, 0);
    zoe_time time = same_phase(time_of(&other), length_of(&other),
                               zoei_timeline_length(timeline, counted, endless));
    if (time - is_backward(player) >= timeline->lead_time + timeline->cycle_time)
        time += (laps - counted) * timeline->cycle_time;
    place_at_time(player, time, endless);
}

bool zoe_player_switch(zoe_player *player, const zoe_clip *clip)
{
    zoei_player *state = EDIT(player);
    if (!clip || clip == state->clip || !has_beats(state) || !clip->timeline.beat_count ||
        state->status == ZOE_STOPPED)
        return zoe_player_play(player, clip);
    const zoei_player before = *state;
    take_clip(state, clip);
    state->flags &= (uint8_t)~ZOEI_MIRRORED;
    place_at_phase_of(state, before);
    zoei_windows_carry_over(state);
    if (before.status == ZOE_FINISHED && zoei_player_is_endless(state)) {
        state->status = ZOE_PLAYING;
        state->due = ZOEI_DUE_FRAME;
    } else if (before.status != ZOE_FINISHED && before.due != ZOEI_DUE_HANDOVER) {
        bool cues_unheard = frame_is_due(&before) || (before.due == ZOEI_DUE_CUES && !before.cue);
        state->due = cues_unheard ? ZOEI_DUE_FRAME : ZOEI_DUE_FRAME_ONLY;
    }
    return true;
}

void zoe_player_restart(zoe_player *player)
{
    zoei_player *state = EDIT(player);
    uint8_t mirrored = state->flags & ZOEI_MIRRORED;
    if (state->clip)
        zoei_player_start(state, state->clip);
    state->flags |= mirrored;
}

void zoe_player_queue(zoe_player *player, const zoe_clip *clip)
{
    zoei_player *state = EDIT(player);
    bool is_idle = state->status == ZOE_STOPPED ||
                   (state->status == ZOE_FINISHED && state->due == ZOEI_DUE_NOTHING);
    if (clip && is_idle)
        zoei_player_start(state, clip);
    else
        state->queued = clip;
}

void zoe_player_stop(zoe_player *player)
{
    zoei_player *state = EDIT(player);
    bool was_running = (state->status == ZOE_PLAYING || state->status == ZOE_PAUSED ||
                        state->due == ZOEI_DUE_FINISH) &&
                       state->due != ZOEI_DUE_HANDOVER;
    if (was_running && !(state->flags & ZOEI_STOP_DUE)) {
        state->ended = state->clip;
        state->flags |= ZOEI_STOP_DUE;
    }
    state->status = ZOE_STOPPED;
    state->due = ZOEI_DUE_NOTHING;
    state->cue = 0;
    state->queued = NULL;
    state->flags &= (uint8_t)~ZOEI_UNMOVED;
}

void zoe_player_pause(zoe_player *player)
{
    zoei_player *state = EDIT(player);
    if (state->status == ZOE_PLAYING || state->due == ZOEI_DUE_HANDOVER)
        state->status = ZOE_PAUSED;
}

void zoe_player_resume(zoe_player *player)
{
    zoei_player *state = EDIT(player);
    if (state->status == ZOE_PAUSED)
        state->status = state->due == ZOEI_DUE_HANDOVER ? ZOE_FINISHED : ZOE_PLAYING;
}

static void settle_after_jump(zoei_player *player, const zoei_player *before)
{
    bool at_entry = player->remaining == player->clip->timeline.beats[player->beat].duration;
    bool moved = player->beat != before->beat || player->remaining != before->remaining;
    player->flags &= (uint8_t)~ZOEI_UNMOVED;
    player->carry = 0;
    if (player->status == ZOE_FINISHED)
        player->status = ZOE_PLAYING;
    if (player->status == ZOE_STOPPED || (!moved && before->due != ZOEI_DUE_HANDOVER))
        return;
    player->cue = 0;
    if (at_entry)
        player->due = ZOEI_DUE_FRAME;
    else if (player->beat != before->beat || frame_is_due(before))
        player->due = ZOEI_DUE_FRAME_ONLY;
    else if (before->due != ZOEI_DUE_FRAME_ONLY)
        player->due = ZOEI_DUE_NOTHING;
}

void zoe_player_rewind(zoe_player *player)
{
    zoei_player *state = EDIT(player);
    if (!has_beats(state))
        return;
    const zoei_player before = *state;
    place_at_beginning(state, 0);
    settle_after_jump(state, &before);
}

void zoe_player_seek(zoe_player *player, double seconds)
{
    zoei_player *state = EDIT(player);
    if (!has_beats(state) || !isfinite(seconds))
        return;
    const zoei_player before = *state;
    place_at_time(state, zoei_elapsed(seconds), zoei_player_is_endless(state));
    /* A clip that is put back on its end has nothing to finish a second time. */
    if (before.status != ZOE_FINISHED || time_of(state) != time_of(&before) || state->remaining)
        settle_after_jump(state, &before);
}

static void turn_round(zoei_player *player)
{
    player->flags ^= ZOEI_BACKWARD;
    if (!has_beats(player))
        return;
    const zoei_beat *beat = &player->clip->timeline.beats[player->beat];
    player->edge = is_backward(player) ? beat->start : beat->start + beat->duration;
    player->remaining = beat->duration - player->remaining;
    if (player->carry && player->remaining < beat->duration) {
        player->remaining++;
        player->carry = ZOEI_UNIT_SPEED - player->carry;
    }
    place_again(player);
}

void zoe_player_set_speed(zoe_player *player, double speed)
{
    if (isnan(speed))
        return;
    zoei_player *state = EDIT(player);
    speed = SDL_clamp(speed, -ZOEI_TOP_SPEED, ZOEI_TOP_SPEED);
    int32_t fixed = (int32_t)lround(speed * ZOEI_UNIT_SPEED);
    if (fixed == state->speed_bias + ZOEI_UNIT_SPEED)
        return;
    /* Between the events of a fast update the carry can hold whole units of time. */
    state->remaining -= SDL_min(state->remaining, state->carry / ZOEI_UNIT_SPEED);
    state->carry %= ZOEI_UNIT_SPEED;
    state->speed_bias = fixed - ZOEI_UNIT_SPEED;
    if (fixed && (fixed < 0) != is_backward(state))
        turn_round(state);
}

void zoe_player_set_loop(zoe_player *player, zoe_loop loop)
{
    zoei_player *state = EDIT(player);
    if ((unsigned)loop > ZOE_LOOP_OFF)
        return;
    state->loop = (uint8_t)loop;
    place_again(state);
}

void zoe_player_set_time_offset(zoe_player *player, double seconds)
{
    zoei_player *state = EDIT(player);
    state->offset = zoei_elapsed(seconds);
    place_again(state);
}

zoe_status zoe_player_status(const zoe_player *player)
{
    return (zoe_status)VIEW(player)->status;
}

const zoe_clip *zoe_player_clip(const zoe_player *player)
{
    return VIEW(player)->clip;
}

const zoe_clip *zoe_player_queued(const zoe_player *player)
{
    return VIEW(player)->queued;
}

zoe_pose zoe_player_pose(const zoe_player *player)
{
    zoei_player scratch;
    const zoei_player *state = zoei_player_view(player, &scratch);
    return state->clip ? zoei_player_pose(state) : ZOEI_NO_POSE;
}

zoe_look zoei_player_look(const zoei_player *player, bool for_markers)
{
    if (!player->clip)
        return zoe_tracks_sample(NULL, 0, 0);
    const zoei_timeline *timeline = &player->clip->timeline;
    return zoei_tracks_sample(timeline->desc.tracks, timeline->desc.track_count,
                              zoei_timeline_share(timeline, zoei_player_flat(player)), for_markers);
}

zoe_look zoe_player_look(const zoe_player *player)
{
    return zoei_player_look(VIEW(player), false);
}

bool zoe_event_is(const zoe_event *event, zoe_event_kind kind, const char *name)
{
    return event && event->kind == kind && event->name && name && strcmp(event->name, name) == 0;
}

zoe_cell zoe_player_cell(const zoe_player *player)
{
    const zoe_clip *clip = zoe_player_clip(player);
    return clip ? zoei_clips_cell(clip->set, zoe_player_pose(player).frame) : (zoe_cell){-1, -1};
}

zoe_time zoe_player_time(const zoe_player *player)
{
    return time_of(VIEW(player));
}

double zoe_player_seconds(const zoe_player *player)
{
    return zoe_time_to_seconds(zoe_player_time(player));
}

double zoe_player_progress(const zoe_player *player)
{
    const zoei_player *state = VIEW(player);
    zoe_time length = length_of(state);
    return length > 0 ? fmin((double)time_of(state) / (double)length, 1) : state->clip != NULL;
}

double zoe_player_speed(const zoe_player *player)
{
    return (double)(VIEW(player)->speed_bias + ZOEI_UNIT_SPEED) / ZOEI_UNIT_SPEED;
}

/* Checks a clip's description and lays it out as beats. */
#include "anim/clip_model.h"
#include "anim/track.h"
#include "base/affine.h"
#include "base/clock.h"

/* Half of ZOEI_LONGEST_TIME, so that a clip's time plus an update's cannot overflow. */
static const double LONGEST_CLIP_SECONDS = 3.0e9;

static const float FARTHEST_MOTION = 1e6F;

static bool is_ping_pong(zoe_clip_direction direction)
{
    return direction == ZOE_PING_PONG || direction == ZOE_PING_PONG_REVERSE;
}

static bool check_shape(const zoe_clip_desc *desc, zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    zoe_section section = desc->section;
    if (desc->keyframe_count < 0 || (desc->keyframe_count && !desc->keyframes) ||
        desc->cue_count < 0 || (desc->cue_count && !desc->cues) || desc->window_count < 0 ||
        (desc->window_count && !desc->windows) || desc->track_count < 0 ||
        (desc->track_count && !desc->tracks))
        return zoei_fail(error, code, "a count is negative, or its array is NULL");
    if ((unsigned)desc->direction > ZOE_PING_PONG_REVERSE)
        return zoei_fail(error, code, "%d is not a direction", (int)desc->direction);
    if (desc->repeat < 0)
        return zoei_fail(error, code, "the repeat count is %d, below 0", desc->repeat);
    if (desc->repeat && desc->loop)
        return zoei_fail(error, code, "it cannot both loop and repeat %d times", desc->repeat);
    if (desc->seconds != 0 && desc->fps != 0)
        return zoei_fail(error, code, "it has both seconds and fps; give one");
    if (section.count < 0 ||
        (section.count &&
         (section.first < 0 || section.first > desc->keyframe_count - section.count)))
        return zoei_fail(error, code, "the loop section, %d to %lld, is outside its %d keyframes",
                         section.first, (long long)section.first + section.count - 1,
                         desc->keyframe_count);
    return true;
}

/* Split at the boundaries, so that the parts add up to the whole. */
static zoe_time even_duration(const zoe_clip_desc *desc, int index)
{
    int64_t count = desc->keyframe_count;
    double seconds = desc->fps > 0 ? (double)count / desc->fps : desc->seconds;
    zoe_time whole = zoei_elapsed(seconds);
    zoe_time rest = whole % count;
    return whole / count + rest * (index + 1) / count - rest * index / count;
}

static bool copy_keyframes(zoei_timeline *timeline, const zoe_clip_desc *desc, int frame_count,
                           zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    zoe_keyframe *keyframes =
        zoei_duplicate(desc->keyframes, (size_t)desc->keyframe_count, sizeof *keyframes, error);
    timeline->desc.keyframes = keyframes;
    for (int i = 0; keyframes && i < desc->keyframe_count; i++) {
        zoe_keyframe *keyframe = &keyframes[i];
        if (keyframe->frame < 0 || (frame_count >= 0 && keyframe->frame >= frame_count))
            return zoei_fail(error, code, "keyframe %d shows frame %d, but there are %d frames", i,
                             keyframe->frame, SDL_max(frame_count, 0));
        if (keyframe->duration == 0)
            keyframe->duration = even_duration(desc, i);
        if (keyframe->duration <= 0)
            return zoei_fail(error, code,
                             "keyframe %d of %d lasts %g ms; a duration must be above 0 (the "
                             "clip's seconds are %g and its fps %g)",
                             i, desc->keyframe_count,
                             zoe_time_to_seconds(keyframe->duration) * 1000, desc->seconds,
                             desc->fps);
        if (!zoei_is_finite(keyframe->offset))
            return zoei_fail(error, code, "the offset of keyframe %d is not finite", i);
        if (!(fabsf(keyframe->motion.x) + fabsf(keyframe->motion.y) <= FARTHEST_MOTION))
            return zoei_fail(error, code, "the motion of keyframe %d is not within %.0f pixels", i,
                             (double)FARTHEST_MOTION);
        keyframe->flip &= ZOE_FLIP_BOTH;
    }
    return keyframes != NULL;
}

/* Sorts the cues by keyframe, keeping their order. `ends[k]` ends up one past keyframe k's. */
static bool copy_cues(zoei_timeline *timeline, const zoe_clip_desc *desc, zoei_names *names,
                      int *ends, zoe_error *error)
{
    for (int i = 0; i < desc->cue_count; i++) {
        const zoe_cue *cue = &desc->cues[i];
        if (!cue->name)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT, "event %d has no name", i);
        if (cue->keyframe < 0 || cue->keyframe >= desc->keyframe_count)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "event \"%.200s\" is on keyframe %d, but there are %d keyframes",
                             cue->name, cue->keyframe, desc->keyframe_count);
        ends[cue->keyframe + 1]++;
    }
    for (int k = 0; k < desc->keyframe_count; k++)
        ends[k + 1] += ends[k];
    zoe_cue *cues = zoei_allocate((size_t)desc->cue_count, sizeof *cues, error);
    timeline->desc.cues = cues;
    timeline->cue_ids = zoei_allocate((size_t)desc->cue_count, sizeof(int), error);
    if (!cues || !timeline->cue_ids)
        return false;
    for (int i = 0; i < desc->cue_count; i++) {
        zoe_cue cue = desc->cues[i];
        int id = zoei_names_add(names, cue.name, error);
        int text_id = cue.text ? zoei_names_add(names, cue.text, error) : 0;
        if (!id || (cue.text && !text_id))
            return false;
        int at = ends[cue.keyframe]++;
        cue.name = zoei_names_text(names, id);
        cue.text = cue.text ? zoei_names_text(names, text_id) : NULL;
        cues[at] = cue;
        timeline->cue_ids[at] = id;
    }
    return true;
}

static bool copy_windows(zoei_timeline *timeline, const zoe_clip_desc *desc, zoei_names *names,
                         zoe_error *error)
{
    if (desc->window_count > ZOE_MAX_WINDOWS)
        return zoei_fail(error, ZOE_ERROR_LIMIT, "%d windows are over the limit of %d",
                         desc->window_count, ZOE_MAX_WINDOWS);
    if (!desc->window_count)
        return true;
    zoe_window *windows =
        zoei_duplicate(desc->windows, (size_t)desc->window_count, sizeof *windows, error);
    timeline->desc.windows = windows;
    for (int i = 0; windows && i < desc->window_count; i++) {
        zoe_window *window = &windows[i];
        if (!window->name)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT, "window %d has no name", i);
        if (window->first < 0 || window->first >= desc->keyframe_count || window->count < 0 ||
            window->count > desc->keyframe_count - window->first)
            return zoei_fail(
                error, ZOE_ERROR_ARGUMENT,
                "window \"%.200s\", from keyframe %d to %lld, is outside its %d keyframes",
                window->name, window->first,
                (long long)window->first + SDL_max(window->count, 1) - 1, desc->keyframe_count);
        const int id = zoei_names_add(names, window->name, error);
        if (!id)
            return false;
        window->name = zoei_names_text(names, id);
        window->count = window->count ? window->count : desc->keyframe_count - window->first;
    }
    return windows != NULL;
}

static uint32_t windows_at(const zoe_clip_desc *desc, int keyframe)
{
    uint32_t open = 0;
    for (int i = 0; i < desc->window_count; i++) {
        const zoe_window *window = &desc->windows[i];
        int first_of_name = 0;
        while (desc->windows[first_of_name].name != window->name)
            first_of_name++;
        if (keyframe >= window->first && keyframe - window->first < window->count)
            open |= 1U << first_of_name;
    }
    return open;
}

static bool copy_tracks_and_particles(zoei_timeline *timeline, const zoe_clip_desc *desc,
                                      zoe_error *error)
{
    timeline->has_tracks = desc->track_count > 0;
    if (desc->track_count)
        timeline->desc.tracks = zoei_tracks_copy(desc->tracks, desc->track_count, error);
    if (desc->track_count && !timeline->desc.tracks)
        return false;
    if (desc->particles && zoei_particles_check(desc->particles, error))
        timeline->desc.particles =
            zoei_duplicate(desc->particles, 1, sizeof *desc->particles, error);
    return !desc->particles || timeline->desc.particles;
}

/* Appends the keyframes from `from` up to, not including, `to`, counted in playing order. */
static void add_beats(zoei_timeline *timeline, const int *cue_ends, int from, int to)
{
    const zoe_clip_desc *desc = &timeline->desc;
    bool reversed = desc->direction == ZOE_REVERSE || desc->direction == ZOE_PING_PONG_REVERSE;
    for (int at = from; at != to; at += from < to ? 1 : -1) {
        int index = reversed ? desc->keyframe_count - 1 - at : at;
        const zoe_keyframe *keyframe = &desc->keyframes[index];
        int first_cue = index ? cue_ends[index - 1] : 0;
        timeline->beats[timeline->beat_count++] = (zoei_beat){
            .start = timeline->span,
            .duration = keyframe->duration,
            .pose = {keyframe->frame, index, keyframe->offset, keyframe->flip},
            .is_moved = keyframe->flip || keyframe->offset.x != 0 || keyframe->offset.y != 0,
            .first_cue = first_cue,
            .cue_count = cue_ends[index] - first_cue,
            .windows = windows_at(desc, index),
        };
        timeline->span += keyframe->duration;
    }
}

static bool check_length(const zoe_clip_desc *desc, zoe_error *error)
{
    double seconds = 0;
    for (int i = 0; i < desc->keyframe_count; i++)
        seconds += zoe_time_to_seconds(desc->keyframes[i].duration);
    /* The beats hold at most three passes, whatever the repeat count. */
    return seconds * SDL_max(desc->repeat, 3) <= LONGEST_CLIP_SECONDS ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT, "%d passes of %g seconds are too long a time",
                     SDL_max(desc->repeat, 1), seconds);
}

static bool lay_out(zoei_timeline *timeline, const int *cue_ends, zoe_error *error)
{
    const zoe_clip_desc *desc = &timeline->desc;
    int count = desc->keyframe_count;
    bool has_section = desc->section.count > 0;
    int first = has_section ? desc->section.first : 0;
    int length = has_section ? desc->section.count : count;
    if (desc->direction == ZOE_REVERSE || desc->direction == ZOE_PING_PONG_REVERSE)
        first = count - first - length;
    bool ping_pong = is_ping_pong(desc->direction);
    bool turns = ping_pong && length > 1;
    int passes = desc->repeat ? desc->repeat : ping_pong ? 2 : 1;

    timeline->beats = zoei_allocate((size_t)count * (turns ? 3 : 1), sizeof(zoei_beat), error);
    if (!timeline->beats)
        return false;
    timeline->endless = desc->loop || (has_section && !desc->repeat);
    timeline->laps = turns ? passes / 2 : ping_pong ? passes / 2 + passes % 2 : passes;
    timeline->tail_is_pass = turns && (has_section || passes % 2);

    add_beats(timeline, cue_ends, 0, first);
    timeline->cycle_first = timeline->beat_count;
    timeline->lead_time = timeline->span;
    add_beats(timeline, cue_ends, first, first + length);
    if (turns)
        add_beats(timeline, cue_ends, first + length - 2, first);
    timeline->cycle_end = timeline->beat_count;
    timeline->cycle_time = timeline->span - timeline->lead_time;
    if (turns)
        add_beats(timeline, cue_ends, first, timeline->tail_is_pass ? count : 1);
    else
        add_beats(timeline, cue_ends, first + length, count);
    return true;
}

static bool copy_next(zoei_timeline *timeline, zoei_names *names, zoe_error *error)
{
    if (!timeline->desc.next)
        return true;
    timeline->next_id = zoei_names_add(names, timeline->desc.next, error);
    timeline->desc.next = zoei_names_text(names, timeline->next_id);
    return timeline->next_id != 0;
}

bool zoei_timeline_build(zoei_timeline *timeline, const zoe_clip_desc *desc, const zoe_clips *set,
                         zoe_error *error)
{
    if (!check_shape(desc, error))
        return false;
    *timeline = (zoei_timeline){.desc = *desc};
    timeline->desc.keyframes = NULL;
    timeline->desc.cues = NULL;
    timeline->desc.windows = NULL;
    timeline->desc.tracks = NULL;
    timeline->desc.particles = NULL;
    timeline->desc.seconds = timeline->desc.fps = 0;
    int *cue_ends = zoei_allocate((size_t)desc->keyframe_count + 1, sizeof *cue_ends, error);
    bool built = cue_ends && copy_keyframes(timeline, desc, set->frame_count, error) &&
                 check_length(&timeline->desc, error) &&
                 copy_cues(timeline, desc, set->names, cue_ends, error) &&
                 copy_next(timeline, set->names, error) &&
                 copy_windows(timeline, desc, set->names, error) &&
                 copy_tracks_and_particles(timeline, desc, error) &&
                 (desc->keyframe_count == 0 || lay_out(timeline, cue_ends, error)) &&
                 zoei_travel_build(timeline, error);
    SDL_free(cue_ends);
    if (!built)
        zoei_timeline_free(timeline);
    return built;
}

void zoei_timeline_free(zoei_timeline *timeline)
{
    SDL_free(timeline->beats);
    SDL_free(timeline->cue_ids);
    SDL_free((void *)timeline->desc.keyframes);
    SDL_free((void *)timeline->desc.cues);
    SDL_free((void *)timeline->desc.windows);
    SDL_free((void *)timeline->desc.tracks);
    SDL_free((void *)timeline->desc.particles);
    SDL_free(timeline->travel);
    *timeline = (zoei_timeline){0};
}

float zoei_timeline_share(const zoei_timeline *timeline, zoe_time flat)
{
    const bool cycles = !timeline->desc.section.count && (timeline->endless || timeline->laps > 1);
    const zoe_time period = cycles ? timeline->cycle_time : timeline->span;
    return period ? (float)((double)(flat > period ? flat - period : flat) / (double)period) : 0;
}

zoei_spot zoei_timeline_spot(const zoei_timeline *timeline, zoe_time time, bool endless)
{
    if (time < timeline->lead_time)
        return (zoei_spot){SDL_max(time, 0), 0};
    zoe_time cycling = SDL_max(time - timeline->lead_time, 0);
    zoe_time lap = cycling / timeline->cycle_time;
    if (endless || lap < timeline->laps)
        return (zoei_spot){timeline->lead_time + cycling % timeline->cycle_time,
                           endless ? 0 : (int)lap};
    int last_lap = timeline->laps - 1;
    return (zoei_spot){SDL_min(time - last_lap * timeline->cycle_time, timeline->span), last_lap};
}

int zoei_timeline_beat_at(const zoei_timeline *timeline, zoe_time flat)
{
    int low = 0;
    for (int high = timeline->beat_count - 1; low < high;) {
        int middle = low + (high - low + 1) / 2;
        if (timeline->beats[middle].start <= flat)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

zoe_time zoei_timeline_length(const zoei_timeline *timeline, int laps, bool endless)
{
    if (endless && !timeline->desc.section.count)
        return laps * timeline->cycle_time;
    return timeline->span + (laps - 1) * timeline->cycle_time;
}

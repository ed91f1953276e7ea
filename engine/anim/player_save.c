/* A player as portable bytes. docs/saving.md gives the layout. */
#include "anim/player_state.h"
#include "base/clock.h"
#include "base/record.h"

#include <stdlib.h>

static const char TAG[] = "ZOEP";
enum {
    /* It adds open windows. A player with none is still written as version 1. */
    VERSION = 2
};

static void put_clip(zoei_record_writer *writer, const zoe_clip *clip)
{
    zoei_record_put(writer, clip ? clip->ordinal : -1, 4);
    zoei_record_put_text(writer, zoe_clip_name(clip));
}

static void put_fields(zoei_record_writer *writer, const void *state)
{
    const zoei_player *player = state;
    put_clip(writer, player->clip);
    put_clip(writer, player->queued);
    put_clip(writer, player->ended);
    zoei_record_put(writer, player->status, 1);
    zoei_record_put(writer, player->due, 1);
    zoei_record_put(writer, player->flags & ~ZOEI_IN_UPDATE, 1);
    zoei_record_put(writer, player->loop, 1);
    zoei_record_put(writer, player->speed_bias + ZOEI_UNIT_SPEED, 4);
    zoei_record_put(writer, player->carry, 4);
    zoei_record_put(writer, player->beat, 4);
    zoei_record_put(writer, player->lap, 4);
    zoei_record_put(writer, player->cue, 4);
    zoei_record_put(writer, zoei_player_flat(player), 8);
    zoei_record_put(writer, player->span, 8);
    zoei_record_put(writer, player->offset, 8);
    if (!player->announced)
        return;
    put_clip(writer, player->announced_in);
    zoei_record_put(writer, player->announced, 4);
}

size_t zoe_player_save(const zoe_player *player, void *bytes, size_t capacity)
{
    zoei_player scratch;
    const zoei_player *state = zoei_player_view(player, &scratch);
    return zoei_record_save(TAG, state->announced ? VERSION : 1, put_fields, state, bytes,
                            capacity);
}

static bool get_clip(zoei_record_reader *reader, const zoe_clips *clips, const zoe_clip **clip,
                     zoe_error *error)
{
    int64_t ordinal = zoei_record_get(reader, 4);
    const char *name = zoei_record_get_text(reader);
    if (ordinal < 0 || reader->overrun)
        return true;
    const zoe_clip *first = zoe_clips_find(clips, name, error);
    if (!first)
        return zoei_fail_at(error, "the saved player");
    *clip = zoei_clip_namesake(first, ordinal);
    return true;
}

static bool is_sane(const zoei_player *player, int64_t speed, zoe_time flat)
{
    const int64_t top = (int64_t)ZOEI_TOP_SPEED * ZOEI_UNIT_SPEED;
    bool backward = player->flags & ZOEI_BACKWARD;
    bool shows_frame = player->due >= ZOEI_DUE_FRAME && player->due <= ZOEI_DUE_CYCLE;
    bool runs = player->status == ZOE_PLAYING || shows_frame;
    return player->status <= ZOE_FINISHED && player->due <= ZOEI_DUE_HANDOVER &&
           player->loop <= ZOE_LOOP_OFF && player->flags < 2 * ZOEI_STOP_DUE &&
           !(player->flags & ZOEI_STOP_DUE) == !player->ended && llabs(speed) <= top &&
           (!speed || (speed < 0) == backward) && player->carry >= 0 &&
           player->carry <= top + ZOEI_UNIT_SPEED && player->beat >= 0 && player->lap >= -1 &&
           !(player->announced & ~ZOEI_WINDOWS_LEFT) == !player->announced_in &&
           player->announced != ZOEI_WINDOWS_LEFT && player->cue >= 0 && flat >= 0 &&
           flat <= player->span && player->span <= ZOEI_LONGEST_TIME && player->offset >= 0 &&
           player->offset <= ZOEI_LONGEST_TIME && (player->span || !runs) &&
           (player->clip || (player->status == ZOE_STOPPED && !player->due && !player->span));
}

/* Keeps the saved beat if the clip still has it there: a time on an edge belongs to two. */
static void find_place(zoei_player *player, zoe_time flat)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    const zoei_beat *beat =
        player->beat < timeline->beat_count ? &timeline->beats[player->beat] : NULL;
    bool in_tail = player->beat >= timeline->cycle_end;
    player->edge = flat;
    if (!beat || player->span != timeline->span || flat < beat->start ||
        flat > beat->start + beat->duration || player->lap >= SDL_max(timeline->laps, 1) ||
        (player->lap < 0 && !in_tail)) {
        zoei_player_resync(player);
        return;
    }
    player->generation = player->clip->generation;
    player->edge = player->flags & ZOEI_BACKWARD ? beat->start : beat->start + beat->duration;
    player->remaining = llabs(player->edge - flat);
}

bool zoe_player_restore(zoe_player *player, const zoe_clips *clips, const void *bytes, size_t size,
                        zoe_error *error)
{
    zoei_record_reader reader;
    zoe_player restored = {0};
    zoei_player *state = zoei_player_of(&restored);
    if (!zoei_require(player && clips && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "player", bytes, size, error) ||
        !get_clip(&reader, clips, &state->clip, error) ||
        !get_clip(&reader, clips, &state->queued, error) ||
        !get_clip(&reader, clips, &state->ended, error))
        return false;
    state->status = (uint8_t)zoei_record_get(&reader, 1);
    state->due = (uint8_t)zoei_record_get(&reader, 1);
    state->flags = (uint8_t)zoei_record_get(&reader, 1);
    state->loop = (uint8_t)zoei_record_get(&reader, 1);
    int64_t speed = zoei_record_get(&reader, 4);
    state->carry = (int32_t)zoei_record_get(&reader, 4);
    state->beat = (int32_t)zoei_record_get(&reader, 4);
    state->lap = (int32_t)zoei_record_get(&reader, 4);
    state->cue = (int32_t)zoei_record_get(&reader, 4);
    zoe_time flat = zoei_record_get(&reader, 8);
    state->span = zoei_record_get(&reader, 8);
    state->offset = zoei_record_get(&reader, 8);
    if (reader.version >= 2 && !get_clip(&reader, clips, &state->announced_in, error))
        return false;
    state->announced = reader.version >= 2 ? (uint32_t)zoei_record_get(&reader, 4) : 0;
    if (!zoei_record_close(&reader, is_sane(state, speed, flat), "player", error))
        return false;
    state->speed_bias = (int32_t)(speed - ZOEI_UNIT_SPEED);
    if (state->clip)
        find_place(state, flat);
    *player = restored;
    return true;
}

/* Plays ambient animations. Each try is a function of the seed, the entry and the tick alone. */
#include "anim/clip_model.h"
#include "base/chance.h"
#include "base/clock.h"
#include "scene/ambient_state.h"

enum {
    TRIES_PER_SECOND = 60,
    MOST_TRIES = 10 * 60 * TRIES_PER_SECOND,
    CERTAIN = 1000
};

static const zoe_time TICK = ZOE_SECOND / TRIES_PER_SECOND;

zoe_ambient *zoe_ambient_create(uint64_t seed, zoe_error *error)
{
    zoe_ambient *ambient = zoei_allocate(1, sizeof *ambient, error);
    if (ambient)
        ambient->seed = seed;
    return ambient;
}

void zoe_ambient_free(zoe_ambient *ambient)
{
    if (!ambient)
        return;
    for (int i = 0; i < ambient->loaded.count; i++)
        zoe_sheet_free(ambient->loaded.items[i]);
    SDL_free(ambient->loaded.items);
    SDL_free(ambient->entries.items);
    SDL_free(ambient);
}

bool zoe_ambient_add(zoe_ambient *ambient, const zoe_ambient_entry *entry, zoe_error *error)
{
    if (!zoei_require(ambient && entry && entry->sheet && entry->clip, error))
        return false;
    if (entry->chance < 0 || entry->chance > CERTAIN)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a chance of %d is not within 0 to %d",
                         entry->chance, CERTAIN);
    return zoei_push(&ambient->entries, ((zoe_ambient_state){.entry = *entry}), error);
}

static bool is_playing(const zoe_ambient_state *state, zoe_time time)
{
    return state->starts && time - state->started_at < zoe_clip_duration(state->entry.clip);
}

void zoe_ambient_update(zoe_ambient *ambient, double seconds)
{
    if (!ambient)
        return;
    int64_t first = ambient->now / TICK + 1;
    ambient->now = SDL_min(ambient->now + zoei_elapsed(seconds), ZOEI_LONGEST_TIME);
    int64_t last = ambient->now / TICK;
    for (int i = 0; i < ambient->entries.count; i++) {
        zoe_ambient_state *state = &ambient->entries.items[i];
        uint64_t stream =
            zoei_scramble(zoei_scramble(ambient->seed) + (uint64_t)(i + 1) * ZOEI_CHANCE_STRIDE);
        for (int64_t tick = SDL_max(first, last + 1 - MOST_TRIES); tick <= last; tick++) {
            int roll = (int)(zoei_scramble(stream + (uint64_t)tick * ZOEI_CHANCE_STRIDE) % CERTAIN);
            if (roll < state->entry.chance && !is_playing(state, tick * TICK)) {
                state->starts++;
                state->started_at = tick * TICK;
            }
        }
    }
}

int zoe_ambient_force(zoe_ambient *ambient, int id)
{
    int count = 0;
    for (int i = 0; ambient && i < ambient->entries.count; i++) {
        zoe_ambient_state *state = &ambient->entries.items[i];
        if (state->entry.id == id) {
            state->starts++;
            state->started_at = ambient->now;
            count++;
        }
    }
    return count;
}

void zoe_ambient_draw(const zoe_ambient *ambient, zoe_batch *batch, const zoe_style *style)
{
    zoe_ambient_state state;
    for (int i = 0; zoe_ambient_get_state(ambient, i, &state); i++) {
        if (!state.playing)
            continue;
        /* Never as a loop, so that a clip with a section reaches its lead-out. */
        const zoei_timeline *timeline = &state.entry.clip->timeline;
        zoei_spot spot = zoei_timeline_spot(timeline, ambient->now - state.started_at, false);
        zoe_pose pose = timeline->beats[zoei_timeline_beat_at(timeline, spot.flat)].pose;
        zoe_transform transform =
            zoe_transform_make(state.entry.position.x, state.entry.position.y);
        transform = zoe_pose_transform(pose, &transform);
        zoe_batch_draw(batch, state.entry.sheet, pose.frame, &transform, style);
    }
}

bool zoe_ambient_get_state(const zoe_ambient *ambient, int index, zoe_ambient_state *state)
{
    if (!ambient || !state || index < 0 || index >= ambient->entries.count)
        return false;
    *state = ambient->entries.items[index];
    state->playing = is_playing(state, ambient->now);
    return true;
}

#include "anim/track.h"

#include "base/affine.h"
#include "base/memory.h"

#include <string.h>

static float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static Uint8 mix_channel(Uint8 from, Uint8 to, float share)
{
    return (Uint8)fminf(fmaxf(mix(from, to, share) + 0.5F, 0), 255);
}

zoe_value zoei_value_mix(const zoe_value *from, const zoe_value *to, float share)
{
    if (share == 0 || share == 1)
        return share == 0 ? *from : *to;
    /* An invisible end has no colour to mix in, so white fades without going grey. */
    const zoe_color a = from->color.a ? from->color : to->color;
    const zoe_color b = to->color.a ? to->color : from->color;
    return (zoe_value){mix(from->number, to->number, share),
                       zoei_mix(from->vector, to->vector, share),
                       {mix_channel(a.r, b.r, share), mix_channel(a.g, b.g, share),
                        mix_channel(a.b, b.b, share),
                        mix_channel(from->color.a, to->color.a, share)}};
}

static zoe_value sample(const zoe_track *track, float at)
{
    int next = 0;
    for (int end = track->key_count; next < end;) {
        int middle = next + (end - next) / 2;
        if (track->keys[middle].at <= at)
            next = middle + 1;
        else
            end = middle;
    }
    if (next == 0 || next == track->key_count)
        return track->keys[SDL_max(next - 1, 0)].value;
    const zoe_track_key *from = &track->keys[next - 1];
    const zoe_track_key *to = &track->keys[next];
    return zoei_value_mix(&from->value, &to->value,
                          zoe_ease_at(to->ease, (at - from->at) / (to->at - from->at)));
}

zoe_look zoei_tracks_sample(const zoe_track *tracks, int count, float at, bool for_markers)
{
    zoe_look look = {.transform = {.scale = {1, 1}}, .tint = {255, 255, 255, 255}};
    float alpha = 1;
    for (const zoe_track *track = tracks; tracks && track < tracks + SDL_max(count, 0); track++) {
        if (!track->keys || track->key_count <= 0 || (for_markers && !track->moves_markers))
            continue;
        const zoe_value value = sample(track, at);
        if (track->kind == ZOE_TRACK_OFFSET)
            look.transform.position = value.vector;
        else if (track->kind == ZOE_TRACK_SCALE)
            look.transform.scale = value.vector;
        else if (track->kind == ZOE_TRACK_DEGREES)
            look.transform.degrees = value.number;
        else if (track->kind == ZOE_TRACK_TINT)
            look.tint = value.color;
        else
            alpha = value.number;
    }
    look.tint.a = mix_channel(0, look.tint.a, fminf(alpha, 1));
    return look;
}

zoe_look zoe_tracks_sample(const zoe_track *tracks, int count, float at)
{
    return zoei_tracks_sample(tracks, count, at, false);
}

static bool check_track(const zoe_track *track, zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    if (!track->keys || track->key_count <= 0)
        return zoei_fail(error, code, "it has no keys");
    for (int i = 0; i < track->key_count; i++) {
        const zoe_track_key *key = &track->keys[i];
        if (!(key->at >= (i ? key[-1].at : 0) && key->at <= 1))
            return zoei_fail(error, code, "key %d is at %g; keys go in order from 0 to 1", i,
                             (double)key->at);
        if (!isfinite(key->value.number) || !zoei_is_finite(key->value.vector) ||
            !zoei_is_finite(key->ease.handles[0]) || !zoei_is_finite(key->ease.handles[1]))
            return zoei_fail(error, code, "key %d has a number that is not finite", i);
        if (!zoe_curve_name(key->ease.curve))
            return zoei_fail(error, code, "key %d: %d is not a curve", i, (int)key->ease.curve);
    }
    return true;
}

zoe_track *zoei_tracks_copy(const zoe_track *tracks, int count, zoe_error *error)
{
    static const char *const names[ZOEI_TRACK_KINDS] = {"offset", "scale", "degrees", "tint",
                                                        "alpha"};
    bool has[ZOEI_TRACK_KINDS] = {0};
    size_t key_count = 0;
    for (int i = 0; i < count; i++) {
        const zoe_track_kind kind = tracks[i].kind;
        if ((unsigned)kind >= ZOEI_TRACK_KINDS || has[kind]) {
            zoei_error_set(error, ZOE_ERROR_ARGUMENT,
                           "track %d is of no known kind, or the second of its kind", i);
            return NULL;
        }
        if (!check_track(&tracks[i], error)) {
            zoei_error_place(error, "the %s track", names[kind]);
            return NULL;
        }
        has[kind] = true;
        key_count += (size_t)tracks[i].key_count;
    }
    zoe_track *copy =
        zoei_allocate((size_t)count * sizeof *copy + key_count * sizeof(zoe_track_key), 1, error);
    zoe_track_key *keys = copy ? (void *)(copy + count) : NULL;
    for (int i = 0; copy && i < count; keys += tracks[i++].key_count) {
        copy[i] = tracks[i];
        copy[i].keys = memcpy(keys, tracks[i].keys, (size_t)tracks[i].key_count * sizeof *keys);
    }
    return copy;
}

bool zoei_particles_check(const zoe_particles *particles, zoe_error *error)
{
    const float largest = 1e7F;
    const struct {
        const char *name;
        float first, second, least;
    } fields[] = {{"rate", particles->rate, 0, 0},
                  {"burst", (float)particles->burst, 0, 0},
                  {"life", particles->life.least, particles->life.most, 0},
                  {"size", particles->size.x, particles->size.y, 0},
                  {"speed", particles->speed.least, particles->speed.most, -largest},
                  {"direction", particles->direction, 0, -largest},
                  {"spread", particles->spread, 0, 0},
                  {"gravity", particles->gravity.x, particles->gravity.y, -largest},
                  {"drag", particles->drag, 0, 0},
                  {"scale", particles->scale.least, particles->scale.most, 0},
                  {"degrees", particles->degrees.least, particles->degrees.most, -largest},
                  {"spin", particles->spin.least, particles->spin.most, -largest}};
    for (int i = 0; i < ZOEI_COUNT(fields); i++)
        if (!(fields[i].first >= fields[i].least && fields[i].first <= largest &&
              fields[i].second >= fields[i].least && fields[i].second <= largest))
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "the particles' %s is not within %.0f to %.0f", fields[i].name,
                             (double)fields[i].least, (double)largest);
    return (unsigned)particles->area <= ZOE_AREA_RING ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT, "%d is not an area", (int)particles->area);
}

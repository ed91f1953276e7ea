/* A clip's `tracks`, with their keys and curves. */
#include "formats/manifest/manifest.h"

#include <limits.h>

static const float NO_TIME = -1;

static bool read_curve_name(zoei_json value, const char *name, zoe_ease *ease)
{
    zoei_suggestions nearest = {.wanted = name};
    for (zoe_curve curve = ZOE_CURVE_LINEAR; zoe_curve_name(curve); curve++) {
        if (SDL_strcasecmp(name, zoe_curve_name(curve)) == 0) {
            *ease = (zoe_ease){.curve = curve};
            return curve != ZOE_CURVE_BEZIER ||
                   zoei_json_expected(value, "its handles, as {\"bezier\": [x1, y1, x2, y2]}");
        }
        zoei_suggest(&nearest, zoe_curve_name(curve));
    }
    zoei_error_unknown(value.file->load->error, "curve", &nearest);
    return zoei_json_fail_at(value);
}

static bool read_bezier(zoei_json value, zoe_ease *ease)
{
    float at[4] = {0};
    if (!zoei_manifest_floats(value, "[x1, y1, x2, y2]", at, 4))
        return false;
    *ease = (zoe_ease){.curve = ZOE_CURVE_BEZIER, .handles = {{at[0], at[1]}, {at[2], at[3]}}};
    return (at[0] >= 0 && at[0] <= 1 && at[2] >= 0 && at[2] <= 1) ||
           zoei_json_fail(value, "x1 and x2 are shares of the time, from 0 to 1");
}

/* Leaves `ease` as it is when the value is missing. */
static bool read_ease(zoei_manifest *manifest, zoei_json value, zoe_ease *ease)
{
    static const char *const keys[] = {"bezier", "steps", "spring", NULL};
    if (!zoei_json_given(value))
        return true;
    if (cJSON_IsString(value.node))
        return read_curve_name(value, cJSON_GetStringValue(value.node), ease);
    if (cJSON_IsObject(value.node) &&
        !(zoei_manifest_keys(manifest, value, keys) && zoei_manifest_at_most_one(value, keys)))
        return false;
    if (zoei_manifest_has(value, "bezier"))
        return read_bezier(zoei_json_get(value, "bezier"), ease);
    bool is_steps = zoei_manifest_has(value, "steps");
    if (!is_steps && !zoei_manifest_has(value, "spring"))
        return zoei_json_expected(
            value, "a curve's name, or an object with \"bezier\", \"steps\" or \"spring\"");
    *ease = (zoe_ease){.curve = is_steps ? ZOE_CURVE_STEPS : ZOE_CURVE_SPRING};
    return zoei_json_range(zoei_json_get(value, is_steps ? "steps" : "spring"), 1, INT_MAX,
                           &ease->count);
}

static bool read_share(zoei_json value, float *share)
{
    return zoei_json_float(value, share) &&
           ((*share >= 0 && *share <= 1) || zoei_json_expected(value, "a number from 0 to 1"));
}

static bool read_value(zoei_json value, zoe_track_kind kind, zoe_value *result)
{
    if (kind == ZOE_TRACK_TINT)
        return zoei_manifest_color(value, &result->color);
    if (kind == ZOE_TRACK_ALPHA)
        return read_share(value, &result->number);
    if (kind == ZOE_TRACK_DEGREES)
        return zoei_json_float(value, &result->number);
    if (kind == ZOE_TRACK_OFFSET || cJSON_IsArray(value.node))
        return zoei_json_given(value) ? zoei_manifest_vec2(value, &result->vector)
                                      : zoei_json_expected(value, "[x, y]");
    bool ok = zoei_json_float(value, &result->vector.x);
    result->vector.y = result->vector.x;
    return ok;
}

/* `latest` is the last time that a key has given. */
static bool read_key(zoei_manifest *manifest, zoei_json item, zoe_track_kind kind,
                     zoe_track_key *key, float *latest)
{
    static const char *const keys[] = {"at", "value", "ease", NULL};
    if (!cJSON_IsObject(item.node))
        return read_value(item, kind, &key->value);
    if (!zoei_manifest_keys(manifest, item, keys) ||
        !read_value(zoei_json_get(item, "value"), kind, &key->value) ||
        !read_ease(manifest, zoei_json_get(item, "ease"), &key->ease))
        return false;
    zoei_json at = zoei_json_get(item, "at");
    if (!zoei_json_given(at))
        return true;
    if (!read_share(at, &key->at))
        return false;
    if (key->at < *latest)
        return zoei_json_fail(at, "keys go in order, but an earlier one is at %g", (double)*latest);
    *latest = key->at;
    return true;
}

/* Keys with no time share out the time between those that have one, and the clip's ends. */
static void spread_evenly(zoe_track_key *keys, int count)
{
    if (keys[0].at == NO_TIME)
        keys[0].at = 0;
    if (keys[count - 1].at == NO_TIME)
        keys[count - 1].at = 1;
    for (int from = 0, to = 1; to < count; to++) {
        if (keys[to].at == NO_TIME)
            continue;
        double step = (double)(keys[to].at - keys[from].at) / (to - from);
        for (int i = from + 1; i < to; i++)
            keys[i].at = SDL_min((float)(keys[from].at + step * (i - from)), keys[to].at);
        from = to;
    }
}

static bool read_track(zoei_manifest *manifest, zoei_json value, zoe_track *track)
{
    static const char *const track_keys[] = {"keys", "ease", "moves_markers", NULL};
    bool is_object = cJSON_IsObject(value.node);
    zoei_json list = is_object ? zoei_json_get(value, "keys") : value;
    zoe_ease ease = {0};
    if (is_object &&
        !(zoei_manifest_keys(manifest, value, track_keys) &&
          read_ease(manifest, zoei_json_get(value, "ease"), &ease) &&
          zoei_json_opt_bool(zoei_json_get(value, "moves_markers"), &track->moves_markers)))
        return false;
    if (!cJSON_IsArray(list.node))
        return zoei_json_expected(list, "a list of keys");
    track->key_count = cJSON_GetArraySize(list.node);
    if (track->key_count == 0)
        return true;
    if (!zoei_manifest_spend(manifest, list, track->key_count))
        return false;
    zoe_track_key *keys = zoei_manifest_scratch(manifest, track->key_count, sizeof *keys);
    if (!keys)
        return false;
    track->keys = keys;
    float latest = 0;
    zoei_json item = zoei_json_first(list);
    for (int i = 0; i < track->key_count; i++, item = zoei_json_next(item)) {
        keys[i] = (zoe_track_key){.at = NO_TIME, .ease = ease};
        if (!read_key(manifest, item, track->kind, &keys[i], &latest))
            return false;
    }
    spread_evenly(keys, track->key_count);
    return true;
}

bool zoei_manifest_edit_tracks(zoei_manifest *manifest, zoei_json tracks, zoei_clip_parts *parts,
                               zoe_clip_desc *desc)
{
    static const char *const kinds[] = {"offset", "scale", "degrees", "tint", "alpha", NULL};
    if (zoei_json_given(tracks) && !zoei_manifest_keys(manifest, tracks, kinds))
        return false;
    int count = 0;
    for (int kind = 0; kinds[kind]; kind++) {
        zoei_json value = zoei_json_get(tracks, kinds[kind]);
        zoe_track track = {.kind = (zoe_track_kind)kind};
        for (int i = 0; !zoei_json_given(value) && i < desc->track_count; i++)
            if (desc->tracks[i].kind == track.kind)
                track = desc->tracks[i];
        if (zoei_json_given(value) ? !read_track(manifest, value, &track)
                                   : !zoei_manifest_spend(manifest, tracks, track.key_count))
            return false;
        if (track.key_count)
            parts->tracks[count++] = track;
    }
    desc->tracks = parts->tracks;
    desc->track_count = count;
    return true;
}

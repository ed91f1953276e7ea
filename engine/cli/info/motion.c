/* A clip's windows, root motion, tracks and particles. The JSON spells them as a manifest does. */
#include "info.h"

static const char *const TRACKS[] = {"offset", "scale", "degrees", "tint", "alpha"};
static const char *const AREAS[] = {"box", "ellipse", "ring"};

static bool has_motion(const zoe_clip_desc *desc)
{
    for (int i = 0; i < desc->keyframe_count; i++)
        if (desc->keyframes[i].motion.x != 0 || desc->keyframes[i].motion.y != 0)
            return true;
    return false;
}

static zoe_vec2 motion_at(const zoe_clip *clip, int place)
{
    return zoe_clip_describe(clip).keyframes[zoe_clip_cycle_keyframe(clip, place)].motion;
}

static void print_ease(zoe_ease ease)
{
    if (ease.curve == ZOE_CURVE_BEZIER) {
        info_float("{\"bezier\": [", ease.handles[0].x);
        info_float(", ", ease.handles[0].y);
        info_float(", ", ease.handles[1].x);
        info_float(", ", ease.handles[1].y);
        fputs("]}", stdout);
    } else if (ease.count) {
        printf("{\"%s\": %d}", zoe_curve_name(ease.curve), ease.count);
    } else {
        printf("\"%s\"", zoe_curve_name(ease.curve));
    }
}

static void print_track(const char *before, const zoe_track *track)
{
    printf("%s\"%s\": {%s\"keys\": [", before, TRACKS[track->kind],
           track->moves_markers ? "\"moves_markers\": true, " : "");
    for (int i = 0; i < track->key_count; i++) {
        zoe_value value = track->keys[i].value;
        info_float(i ? ", {\"at\": " : "{\"at\": ", track->keys[i].at);
        fputs(", \"value\": ", stdout);
        if (track->kind == ZOE_TRACK_TINT)
            printf("\"#%02x%02x%02x\"", value.color.r, value.color.g, value.color.b);
        else if (track->kind == ZOE_TRACK_OFFSET || track->kind == ZOE_TRACK_SCALE)
            info_pair("", value.vector);
        else
            info_float("", value.number);
        fputs(", \"ease\": ", stdout);
        print_ease(track->keys[i].ease);
        putchar('}');
    }
    fputs("]}", stdout);
}

/* A range of zeros takes the default, so it is left out. */
static void print_range(const char *before, zoe_range range)
{
    if (range.least != 0 || range.most != 0)
        info_pair(before, (zoe_vec2){range.least, SDL_max(range.least, range.most)});
}

static void print_particles(const zoe_particles *particles)
{
    info_float(", \"particles\": {\"rate\": ", particles->rate);
    printf(", \"burst\": %d, \"area\": \"%s\"", SDL_max(particles->burst, 1),
           AREAS[particles->area]);
    info_pair(", \"size\": ", particles->size);
    print_range(", \"life\": ", particles->life);
    print_range(", \"speed\": ", particles->speed);
    info_float(", \"direction\": ", particles->direction);
    info_float(", \"spread\": ", particles->spread);
    info_pair(", \"gravity\": ", particles->gravity);
    info_float(", \"drag\": ", particles->drag);
    print_range(", \"scale\": ", particles->scale);
    print_range(", \"degrees\": ", particles->degrees);
    print_range(", \"spin\": ", particles->spin);
    printf(", \"faces_motion\": %s, \"fits_clip\": %s}", particles->faces_motion ? "true" : "false",
           particles->fits_clip ? "true" : "false");
}

void info_motion_json(const zoe_clip *clip)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    for (int i = 0; i < desc.window_count; i++) {
        zoe_window window = desc.windows[i];
        info_open_named(i ? ", " : ", \"windows\": [", window.name);
        printf(", \"first\": %d, \"last\": %d}", window.first, window.first + window.count - 1);
    }
    fputs(desc.window_count ? "]" : "", stdout);
    if (has_motion(&desc)) {
        for (int place = 0; place < zoe_clip_cycle_length(clip); place++)
            info_pair(place ? ", " : ", \"motion\": [", motion_at(clip, place));
        putchar(']');
    }
    for (int i = 0; i < desc.track_count; i++)
        print_track(i ? ", " : ", \"tracks\": {", &desc.tracks[i]);
    fputs(desc.track_count ? "}" : "", stdout);
    if (desc.particles)
        print_particles(desc.particles);
}

void info_motion_summary(const zoe_clip *clip)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    for (int i = 0; i < desc.window_count; i++) {
        zoe_window window = desc.windows[i];
        info_text(i ? ", " : "; windows: ", window.name);
        printf(" at %d", window.first);
        if (window.count > 1)
            printf(" to %d", window.first + window.count - 1);
    }
    if (has_motion(&desc)) {
        zoe_vec2 whole = {0, 0};
        for (int place = 0; place < zoe_clip_cycle_length(clip); place++)
            whole = zoe_vec2_add(whole, motion_at(clip, place));
        info_pair("; moves ", whole);
    }
    for (int i = 0; i < desc.track_count; i++)
        printf("%s%s", i ? ", " : "; tracks: ", TRACKS[desc.tracks[i].kind]);
    if (desc.particles && desc.particles->rate > 0)
        printf("; particles: %g a second", desc.particles->rate);
    else if (desc.particles)
        printf("; particles: bursts of %d", SDL_max(desc.particles->burst, 1));
}

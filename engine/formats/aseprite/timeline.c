#include "formats/aseprite/timeline.h"

#include "base/affine.h"

#include <stdlib.h>

static int compare(int a, int b)
{
    return (a > b) - (a < b);
}

static int frame_count(const zoei_load *load)
{
    return zoe_sheet_frame_count(zoe_builder_sheet(load->builder));
}

static zoe_frame frame_at(const zoei_load *load, int frame)
{
    return zoe_sheet_frame(zoe_builder_sheet(load->builder), frame);
}

const char *zoei_ase_keep_name(zoei_ase_timeline *timeline, zoei_load *load, const char *text,
                               size_t length)
{
    if (length > ZOEI_ASE_LONGEST_NAME) {
        length = ZOEI_ASE_LONGEST_NAME;
        while (length && (text[length] & 0xC0) == 0x80)
            length--;
        zoei_warn(load, "the name \"%.24s...\" is cut to %zu bytes", text, length);
    }
    int id = zoei_names_add_bytes(&timeline->names, text, length, load->error);
    return id ? zoei_names_text(&timeline->names, id) : NULL;
}

/* Tags --------------------------------------------------------------------------------------- */

typedef struct clip_parts {
    ZOEI_LIST(zoe_keyframe) keyframes;
    ZOEI_LIST(zoe_cue) cues;
} clip_parts;

static int compare_texts(const void *first, const void *second)
{
    const zoei_ase_text *a = first, *b = second;
    return a->frame != b->frame ? compare(a->frame, b->frame) : compare(a->layer, b->layer);
}

static int first_text_from(const zoei_ase_timeline *timeline, int frame)
{
    int low = 0, high = timeline->texts.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (timeline->texts.items[middle].frame < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool add_clip(const zoei_ase_timeline *timeline, zoei_load *load, const zoei_ase_tag *tag,
                     clip_parts *parts)
{
    parts->keyframes.count = parts->cues.count = 0;
    for (int frame = tag->from; frame <= tag->to; frame++) {
        zoe_time duration = frame_at(load, frame).duration;
        zoe_keyframe keyframe = {.frame = frame,
                                 .duration = duration ? duration : zoei_default_duration(load)};
        if (!zoei_push(&parts->keyframes, keyframe, load->error))
            return false;
    }
    int end = first_text_from(timeline, tag->to + 1);
    for (int i = first_text_from(timeline, tag->from); i < end; i++) {
        const zoei_ase_text *text = &timeline->texts.items[i];
        zoe_cue cue = {.name = text->text, .keyframe = text->frame - tag->from};
        if (!zoei_push(&parts->cues, cue, load->error))
            return false;
    }
    zoe_clip_desc desc = {.name = tag->name,
                          .keyframes = parts->keyframes.items,
                          .keyframe_count = parts->keyframes.count,
                          .direction = tag->direction,
                          .loop = !tag->repeat,
                          .repeat = tag->repeat,
                          .cues = parts->cues.items,
                          .cue_count = parts->cues.count};
    return zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
}

/* Scripts, and exports that leave frames out, make tags that pass either end. */
static bool fit_tag(zoei_load *load, zoei_ase_tag *tag)
{
    int last = frame_count(load) - 1;
    bool usable = SDL_max(tag->from, 0) <= SDL_min(tag->to, last);
    if (!usable || tag->from < 0 || tag->to > last)
        zoei_warn(load, "tag \"%s\" covers frames %d to %d, and the last frame is %d; it is %s",
                  tag->name, tag->from, tag->to, last, usable ? "cut short" : "skipped");
    tag->from = SDL_max(tag->from, 0);
    tag->to = SDL_min(tag->to, last);
    return usable;
}

static bool add_clips(const zoei_ase_timeline *timeline, zoei_load *load, clip_parts *parts)
{
    for (int i = 0; i < timeline->tags.count; i++) {
        zoei_ase_tag tag = timeline->tags.items[i];
        char stand_in[24];
        if (!*tag.name) {
            SDL_snprintf(stand_in, sizeof stand_in, "tag %d", i);
            zoei_warn(load, "a tag has no name; its clip is \"%s\"", stand_in);
            tag.name = stand_in;
        }
        if (fit_tag(load, &tag) && !add_clip(timeline, load, &tag, parts))
            return false;
    }
    zoei_ase_tag whole = {.name = "default", .to = frame_count(load) - 1};
    return zoe_clips_count(zoe_builder_clips(load->builder)) > 0 || whole.to < 0 ||
           add_clip(timeline, load, &whole, parts);
}

/* Slices ------------------------------------------------------------------------------------- */

/* What a frame has already been given by an earlier slice. */
typedef struct claim {
    bool pivot;
    bool slices;
} claim;

bool zoei_ase_add_key(zoei_ase_timeline *timeline, zoei_ase_key key, zoe_error *error)
{
    key.order = timeline->keys.count;
    return zoei_push(&timeline->keys, key, error);
}

static int compare_keys(const void *first, const void *second)
{
    const zoei_ase_key *a = first, *b = second;
    if (a->slice != b->slice)
        return compare(a->slice, b->slice);
    return a->frame != b->frame ? compare(a->frame, b->frame) : compare(a->order, b->order);
}

static bool several_slices_have_pivots(const zoei_ase_timeline *timeline)
{
    const zoei_ase_key *first = NULL;
    for (int i = 0; i < timeline->keys.count; i++) {
        const zoei_ase_key *key = &timeline->keys.items[i];
        if (key->has_pivot && first && key->slice != first->slice)
            return true;
        if (key->has_pivot)
            first = key;
    }
    return false;
}

static bool lies_within(zoe_box box, int width, int height)
{
    return box.x >= 0 && box.y >= 0 && box.w <= width - box.x && box.h <= height - box.y;
}

/* All zero if the key is no nine-slice. */
static zoe_slices cut_slices(zoei_load *load, const zoei_ase_key *key)
{
    zoe_box bounds = key->bounds, center = key->center;
    if (zoei_box_is_empty(center))
        return (zoe_slices){0};
    if (!lies_within(center, bounds.w, bounds.h)) {
        zoei_warn(load, "the centre of slice \"%s\" leaves its bounds at frame %d; it is cropped",
                  key->name, key->frame);
        center = zoei_box_intersect(center, (zoe_box){0, 0, bounds.w, bounds.h});
    }
    return (zoe_slices){.left = center.x,
                        .top = center.y,
                        .right = center.w ? bounds.w - center.x - center.w : 0,
                        .bottom = center.h ? bounds.h - center.y - center.h : 0,
                        .area = bounds};
}

/* Gives a key to the frames from its own up to `end`. `pivot_name` may be NULL. */
static bool apply_key(zoei_load *load, const zoei_ase_key *key, int end, const char *pivot_name,
                      claim *claims)
{
    zoe_marker rect = {.name = key->name,
                       .shape = ZOE_SHAPE_RECT,
                       .position = {(float)key->bounds.x, (float)key->bounds.y},
                       .size = {(float)key->bounds.w, (float)key->bounds.h},
                       .slices = cut_slices(load, key)};
    zoe_marker pivot = {.name = pivot_name, .position = zoei_add(rect.position, key->pivot)};
    for (int frame = key->frame; frame < end; frame++) {
        if (!zoe_builder_add_marker(load->builder, frame, &rect, load->error) ||
            (pivot_name && !zoe_builder_add_marker(load->builder, frame, &pivot, load->error)))
            return false;
        if (key->has_pivot && !claims[frame].pivot) {
            claims[frame].pivot = true;
            zoei_builder_set_pivot(load->builder, frame, pivot.position);
        }
        if (rect.slices.area.w && !claims[frame].slices) {
            claims[frame].slices = true;
            if (!zoei_builder_set_slices(load->builder, frame, rect.slices, load->error))
                return false;
        }
    }
    return true;
}

static bool add_markers(const zoei_ase_timeline *timeline, zoei_load *load, claim *claims)
{
    /* A frame has one pivot, so the others would be lost without markers of their own. */
    bool mark_pivots = several_slices_have_pivots(timeline);
    for (int i = 0; i < timeline->keys.count; i++) {
        zoei_ase_key key = timeline->keys.items[i];
        int end = frame_count(load);
        if (i + 1 < timeline->keys.count && timeline->keys.items[i + 1].slice == key.slice)
            end = SDL_min(end, timeline->keys.items[i + 1].frame);
        if (key.frame >= end || zoei_box_is_empty(key.bounds))
            continue;
        char pivot_name[ZOEI_ASE_LONGEST_NAME + sizeof ".pivot"];
        key.name = *key.name ? key.name : "slice";
        SDL_snprintf(pivot_name, sizeof pivot_name, "%s.pivot", key.name);
        if (!apply_key(load, &key, end, mark_pivots && key.has_pivot ? pivot_name : NULL, claims))
            return zoei_fail_at(load->error, "slice \"%s\"", key.name);
    }
    return true;
}

bool zoei_ase_apply_timeline(zoei_ase_timeline *timeline, zoei_load *load)
{
    if (timeline->keys.count)
        qsort(timeline->keys.items, timeline->keys.count, sizeof(zoei_ase_key), compare_keys);
    if (timeline->texts.count)
        qsort(timeline->texts.items, timeline->texts.count, sizeof(zoei_ase_text), compare_texts);
    clip_parts parts = {0};
    claim *claims = zoei_allocate(frame_count(load), sizeof *claims, load->error);
    bool done = claims && add_markers(timeline, load, claims) && add_clips(timeline, load, &parts);
    SDL_free(claims);
    SDL_free(parts.keyframes.items);
    SDL_free(parts.cues.items);
    return done;
}

void zoei_ase_free_timeline(zoei_ase_timeline *timeline)
{
    zoei_names_free(&timeline->names);
    SDL_free(timeline->tags.items);
    SDL_free(timeline->keys.items);
    SDL_free(timeline->texts.items);
}

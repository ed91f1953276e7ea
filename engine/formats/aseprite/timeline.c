#include "formats/aseprite/timeline.h"
#include "formats/aseprite/tags.h"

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

/* Slices ------------------------------------------------------------------------------------- */

/* A frame of the sheet, and what an earlier slice has already given it. */
typedef struct claim {
    int number; /* In the sprite. Claims are sorted by this. */
    int frame;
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

static int compare_claims(const void *first, const void *second)
{
    const claim *a = first, *b = second;
    return a->number != b->number ? compare(a->number, b->number) : compare(a->frame, b->frame);
}

static claim *first_claim_from(claim *claims, int count, int number)
{
    while (count > 0) {
        int half = count / 2;
        bool is_after = claims[half].number < number;
        claims += is_after ? half + 1 : 0;
        count = is_after ? count - half - 1 : half;
    }
    return claims;
}

/* Gives a key to the frames from `at` up to `end`. `pivot_name` may be NULL. */
static bool apply_key(zoei_load *load, const zoei_ase_key *key, const char *pivot_name, claim *at,
                      const claim *end)
{
    zoe_marker rect = {.name = key->name,
                       .shape = ZOE_SHAPE_RECT,
                       .position = {(float)key->bounds.x, (float)key->bounds.y},
                       .size = {(float)key->bounds.w, (float)key->bounds.h},
                       .slices = cut_slices(load, key)};
    zoe_marker pivot = {.name = pivot_name, .position = zoei_add(rect.position, key->pivot)};
    for (; at < end; at++) {
        int frame = at->frame;
        if (!zoe_builder_add_marker(load->builder, frame, &rect, load->error) ||
            (pivot_name && !zoe_builder_add_marker(load->builder, frame, &pivot, load->error)))
            return false;
        if (key->has_pivot && !at->pivot) {
            at->pivot = true;
            zoei_builder_set_pivot(load->builder, frame, pivot.position);
        }
        if (rect.slices.area.w && !at->slices) {
            at->slices = true;
            if (!zoei_builder_set_slices(load->builder, frame, rect.slices, load->error))
                return false;
        }
    }
    return true;
}

static bool add_markers(const zoei_ase_timeline *timeline, zoei_load *load, claim *claims)
{
    int count = frame_count(load);
    for (int i = 0; i < count; i++)
        claims[i] = (claim){.number = zoei_ase_number_of(timeline, i), .frame = i};
    qsort(claims, (size_t)count, sizeof *claims, compare_claims);
    /* A frame has one pivot, so the others would be lost without markers of their own. */
    bool mark_pivots = several_slices_have_pivots(timeline);
    for (int i = 0; i < timeline->keys.count; i++) {
        zoei_ase_key key = timeline->keys.items[i];
        claim *first = first_claim_from(claims, count, key.frame), *end = claims + count;
        if (i + 1 < timeline->keys.count && timeline->keys.items[i + 1].slice == key.slice)
            end = first_claim_from(claims, count, timeline->keys.items[i + 1].frame);
        if (first >= end || zoei_box_is_empty(key.bounds))
            continue;
        char pivot_name[ZOEI_ASE_LONGEST_NAME + sizeof ".pivot"];
        key.name = *key.name ? key.name : "slice";
        SDL_snprintf(pivot_name, sizeof pivot_name, "%s.pivot", key.name);
        if (!apply_key(load, &key, mark_pivots && key.has_pivot ? pivot_name : NULL, first, end))
            return zoei_fail_at(load->error, "slice \"%s\"", key.name);
    }
    return true;
}

static int compare_texts(const void *first, const void *second)
{
    const zoei_ase_text *a = first, *b = second;
    return a->frame != b->frame ? compare(a->frame, b->frame) : compare(a->layer, b->layer);
}

bool zoei_ase_apply_timeline(zoei_ase_timeline *timeline, zoei_load *load)
{
    if (timeline->keys.count)
        qsort(timeline->keys.items, timeline->keys.count, sizeof(zoei_ase_key), compare_keys);
    if (timeline->texts.count)
        qsort(timeline->texts.items, timeline->texts.count, sizeof(zoei_ase_text), compare_texts);
    claim *claims = zoei_allocate(frame_count(load), sizeof *claims, load->error);
    bool done = claims && add_markers(timeline, load, claims) && zoei_ase_add_clips(timeline, load);
    SDL_free(claims);
    return done;
}

void zoei_ase_free_timeline(zoei_ase_timeline *timeline)
{
    zoei_names_free(&timeline->names);
    SDL_free(timeline->numbers);
    SDL_free(timeline->tags.items);
    SDL_free(timeline->keys.items);
    SDL_free(timeline->texts.items);
}

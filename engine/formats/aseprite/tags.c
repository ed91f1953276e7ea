#include "formats/aseprite/tags.h"

#include <stdlib.h>

typedef struct clip_maker {
    const zoei_ase_timeline *timeline;
    zoei_load *load;
    ZOEI_LIST(const zoei_ase_tag *) inner; /* Those that alter play, outermost first. */
    ZOEI_LIST(zoe_keyframe) keyframes;
    ZOEI_LIST(zoe_cue) cues;
    bool skips_next; /* A ping-pong does not show the frame that it turns on twice. */
} clip_maker;

static bool push_frame(clip_maker *maker, int frame)
{
    zoei_load *load = maker->load;
    if (maker->skips_next) {
        maker->skips_next = false;
        return true;
    }
    zoe_time duration = zoe_sheet_frame(zoe_builder_sheet(load->builder), frame).duration;
    zoe_keyframe keyframe = {.frame = frame,
                             .duration = duration ? duration : zoei_default_duration(load)};
    return zoei_within_limit(maker->keyframes.count + 1LL, load->options.limits.keyframes,
                             "keyframes and events", "keyframes", load->error) &&
           zoei_push(&maker->keyframes, keyframe, load->error);
}

/* Tags inside tags --------------------------------------------------------------------------- */

/* Of two tags over the same frames, the later one is inside. */
static int outermost_first(const void *first, const void *second)
{
    const zoei_ase_tag *a = *(const zoei_ase_tag *const *)first,
                       *b = *(const zoei_ase_tag *const *)second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return a->to != b->to ? (a->to > b->to ? -1 : 1) : (a > b) - (a < b);
}

/* The first tag inside `outer` that starts at `frame` or later; or NULL. */
static const zoei_ase_tag *next_inner(const clip_maker *maker, const zoei_ase_tag *outer, int frame)
{
    const zoei_ase_tag *const *tags = maker->inner.items;
    int low = 0, high = maker->inner.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (tags[middle]->from < frame || outermost_first(&tags[middle], &outer) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < maker->inner.count && tags[low]->from <= outer->to; low++)
        if (tags[low]->to <= outer->to)
            return tags[low];
    return NULL;
}

static bool turns(const zoei_ase_tag *tag)
{
    return tag->direction == ZOE_PING_PONG || tag->direction == ZOE_PING_PONG_REVERSE;
}

static bool push_passes(clip_maker *maker, const zoei_ase_tag *tag, int passes, int step,
                        int depth);

/* One way through a tag, whose inner tags `parts` lists from first to last. */
static bool push_pass(clip_maker *maker, const zoei_ase_tag *tag, const zoei_ase_tag *const *parts,
                      int count, int step, int depth)
{
    int done = 0;
    for (int frame = step > 0 ? tag->from : tag->to; frame >= tag->from && frame <= tag->to;
         frame += step) {
        const zoei_ase_tag *part = done < count ? parts[step > 0 ? done : count - 1 - done] : NULL;
        if (!part || frame < part->from || frame > part->to) {
            if (!push_frame(maker, frame))
                return false;
            continue;
        }
        /* A tag with no count plays once, or there and back. */
        if (!push_passes(maker, part, part->repeat ? part->repeat : 1 + turns(part), step,
                         depth + 1))
            return false;
        frame = step > 0 ? part->to : part->from;
        done++;
    }
    return true;
}

/* `step` is -1 while the tag around this one runs backwards, which turns this one too. */
static bool push_passes(clip_maker *maker, const zoei_ase_tag *tag, int passes, int step, int depth)
{
    zoei_load *load = maker->load;
    ZOEI_LIST(const zoei_ase_tag *) parts = {0};
    bool ok = zoei_within_limit(depth, load->options.limits.nesting, "levels of tags inside tags",
                                "nesting", load->error);
    for (const zoei_ase_tag *part = next_inner(maker, tag, tag->from); ok && part;
         part = next_inner(maker, tag, part->to + 1))
        ok = zoei_push(&parts, part, load->error);
    if (tag->direction == ZOE_REVERSE || tag->direction == ZOE_PING_PONG_REVERSE)
        step = -step;
    for (int pass = 0; ok && pass < passes; pass++) {
        maker->skips_next |= pass && turns(tag) && tag->from < tag->to;
        ok = push_pass(maker, tag, parts.items, parts.count, step, depth);
        step = turns(tag) ? -step : step;
    }
    SDL_free((void *)parts.items);
    return ok;
}

/* Writes out what the editor plays, as keyframes that run forward. */
static bool unroll(clip_maker *maker, const zoei_ase_tag *tag, zoe_clip_desc *desc)
{
    int passes = !turns(tag) ? 1 : tag->repeat ? tag->repeat : 2;
    if (!push_passes(maker, tag, passes, 1, 0))
        return false;
    desc->direction = ZOE_FORWARD;
    if (turns(tag)) {
        const zoe_keyframe *keyframes = maker->keyframes.items;
        desc->repeat = tag->repeat > 0;
        /* A loop that ends where it began would show that frame twice. */
        if (desc->loop && keyframes[0].frame == keyframes[maker->keyframes.count - 1].frame)
            maker->keyframes.count--;
    }
    return true;
}

/* Clips -------------------------------------------------------------------------------------- */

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

static bool push_cues(clip_maker *maker)
{
    const zoei_ase_timeline *timeline = maker->timeline;
    zoei_load *load = maker->load;
    for (int keyframe = 0; keyframe < maker->keyframes.count; keyframe++) {
        int number = zoei_ase_number_of(timeline, maker->keyframes.items[keyframe].frame);
        for (int i = first_text_from(timeline, number);
             i < timeline->texts.count && timeline->texts.items[i].frame == number; i++) {
            zoe_cue cue = {.name = timeline->texts.items[i].text, .keyframe = keyframe};
            if (!zoei_within_limit(maker->cues.count + 1LL, load->options.limits.keyframes,
                                   "keyframes and events", "keyframes", load->error) ||
                !zoei_push(&maker->cues, cue, load->error))
                return false;
        }
    }
    return true;
}

static bool add_clip(clip_maker *maker, const zoei_ase_tag *tag, const zoei_ase_tag *inner)
{
    zoei_load *load = maker->load;
    zoe_clip_desc desc = {.name = tag->name,
                          .direction = tag->direction,
                          .loop = !tag->repeat,
                          .repeat = tag->repeat};
    maker->keyframes.count = maker->cues.count = 0;
    bool unrolls = inner && load->options.inner_tags;
    /* Two tags over the same frames are more often two ways to play them. */
    if (inner && !unrolls && (inner->from != tag->from || inner->to != tag->to))
        zoei_warn(load,
                  "clip \"%s\" leaves out the repeats and direction of the tag \"%s\" inside it; "
                  "the option inner_tags (--inner-tags) plays them",
                  tag->name, inner->name);
    bool ok = !unrolls || unroll(maker, tag, &desc);
    for (int frame = tag->from; ok && !unrolls && frame <= tag->to; frame++)
        ok = push_frame(maker, frame);
    if (!ok || !push_cues(maker))
        return false;
    desc.keyframes = maker->keyframes.items;
    desc.keyframe_count = maker->keyframes.count;
    desc.cues = maker->cues.items;
    desc.cue_count = maker->cues.count;
    return zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
}

/* Scripts make tags that pass either end. */
static bool fit_tag(zoei_load *load, zoei_ase_tag *tag)
{
    int last = zoe_sheet_frame_count(zoe_builder_sheet(load->builder)) - 1;
    bool usable = SDL_max(tag->from, 0) <= SDL_min(tag->to, last);
    if (!usable || tag->from < 0 || tag->to > last)
        zoei_warn(load, "tag \"%s\" covers frames %d to %d, and the last frame is %d; it is %s",
                  tag->name, tag->from, tag->to, last, usable ? "cut short" : "skipped");
    tag->from = SDL_max(tag->from, 0);
    tag->to = SDL_min(tag->to, last);
    return usable;
}

/* Names the tags that have no name, and drops those that have no frames. */
static bool tidy_tags(zoei_ase_timeline *timeline, zoei_load *load)
{
    int kept = 0;
    for (int i = 0; i < timeline->tags.count; i++) {
        zoei_ase_tag tag = timeline->tags.items[i];
        if (!*tag.name && !tag.makes_no_clip) {
            char name[24];
            int length = SDL_snprintf(name, sizeof name, "tag %d", i);
            zoei_warn(load, "a tag has no name; its clip is \"%s\"", name);
            tag.name = zoei_ase_keep_name(timeline, load, name, (size_t)length);
        }
        if (!tag.name)
            return false;
        if (fit_tag(load, &tag))
            timeline->tags.items[kept++] = tag;
    }
    timeline->tags.count = kept;
    return true;
}

static bool add_clips(clip_maker *maker)
{
    const zoei_ase_timeline *timeline = maker->timeline;
    const zoei_ase_tag_list *tags = &timeline->tags;
    zoei_load *load = maker->load;
    for (int i = 0; i < tags->count; i++)
        if (zoei_ase_tag_alters_play(&tags->items[i]) &&
            !zoei_push(&maker->inner, &tags->items[i], load->error))
            return false;
    if (maker->inner.count)
        qsort((void *)maker->inner.items, (size_t)maker->inner.count, ZOEI_ITEM_SIZE(&maker->inner),
              outermost_first);
    zoei_ase_tag whole = {.name = "default",
                          .to = zoe_sheet_frame_count(zoe_builder_sheet(load->builder)) - 1};
    if ((!tags->count || timeline->needs_default_clip) && whole.to >= 0 &&
        !add_clip(maker, &whole, NULL))
        return false;
    for (int i = 0; i < tags->count; i++) {
        const zoei_ase_tag *tag = &tags->items[i];
        if (!tag->makes_no_clip && !add_clip(maker, tag, next_inner(maker, tag, tag->from)))
            return false;
    }
    return !timeline->names_make_clips || zoei_add_numbered_clips(load, NULL);
}

bool zoei_ase_add_clips(zoei_ase_timeline *timeline, zoei_load *load)
{
    clip_maker maker = {.timeline = timeline, .load = load};
    bool ok = tidy_tags(timeline, load) && add_clips(&maker);
    SDL_free((void *)maker.inner.items);
    SDL_free(maker.keyframes.items);
    SDL_free(maker.cues.items);
    return ok;
}

/*
 * The `clips` list, in two passes. The first finds every entry's frames, so that the second knows
 * which frames are shared when a keyframe changes one.
 */
#include "anim/clip_edit.h"
#include "formats/manifest/manifest.h"

#include <limits.h>
#include <string.h>

static void count_uses(zoei_manifest *manifest, const zoe_keyframe *keyframes, int count, int step)
{
    for (int i = 0; i < count; i++)
        manifest->frames.items[keyframes[i].frame].keyframes += step;
}

static void count_clip_uses(zoei_manifest *manifest, const zoe_clip *clip, int step)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    count_uses(manifest, desc.keyframes, desc.keyframe_count, step);
}

/* First pass --------------------------------------------------------------------------------- */

static bool check_entry(zoei_manifest *manifest, zoei_json entry)
{
    static const char *const keys[] = {
        "name",      "frames",       ZOEI_RANGE_KEYS, "alias",   "seconds", "fps",     "ms",
        "loop",      "repeat",       "direction",     "next",    "section", "flip",    "offset",
        "events",    "source",       "keyframes",     "facings", "motion",  "windows", "tracks",
        "particles", ZOEI_LOAD_KEYS, ZOEI_FRAME_KEYS, NULL};
    static const char *const frame_sources[] = {"source", "frames", "from", "to"};
    const char *name = NULL;
    bool ok = zoei_manifest_keys(manifest, entry, keys) &&
              zoei_manifest_name(zoei_json_get(entry, "name"), &name) &&
              zoei_manifest_at_most_one(entry, (const char *const[]){"seconds", "fps", "ms", NULL});
    for (int i = 0; ok && i < ZOEI_COUNT(frame_sources); i++)
        ok = zoei_manifest_at_most_one(entry,
                                       (const char *const[]){"alias", frame_sources[i], NULL});
    return ok;
}

/* With `facings`, each takes one row. */
static bool select_all(zoei_manifest *manifest, zoei_clip_draft *draft, zoei_scope scope, int count)
{
    if (count == 0)
        return zoei_json_fail(draft->entry, "the clip has no frames: give it, or the manifest, a "
                                            "\"source\" that has some");
    zoei_grid_shape grid = zoei_clips_grid(zoe_sheet_clips(scope.sheet));
    bool is_row = draft->facing && grid.columns;
    int first = scope.first + (is_row ? grid.first_frame : 0);
    return zoei_manifest_select_run(manifest, draft->entry, first,
                                    first + (is_row ? grid.columns : count) - 1, &draft->keyframes);
}

/* All of a source's frames, but for the empty cells that end a guessed grid. */
static int count_frames(const zoe_sheet *sheet)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    zoe_clip_desc last = zoe_clip_describe(zoe_clips_at(clips, zoe_clips_count(clips) - 1));
    return last.keyframe_count && SDL_strcmp(zoe_sheet_format(sheet), "image") == 0
               ? last.keyframes[last.keyframe_count - 1].frame + 1
               : zoe_sheet_frame_count(sheet);
}

/* Leaves the draft with no keyframes if it is an alias, or changes a clip that `exists`. */
static bool select_frames(zoei_manifest *manifest, zoei_clip_draft *draft, zoei_scope scope,
                          bool exists)
{
    zoei_json entry = draft->entry;
    bool names_frames = zoei_manifest_has(entry, "frames") || zoei_manifest_has(entry, "from") ||
                        zoei_manifest_has(entry, "to");
    if (!zoei_manifest_has(entry, "source") && names_frames && manifest->shared_frames == 0)
        return select_all(manifest, draft, scope, 0);
    if (names_frames)
        return zoei_manifest_select(manifest, entry, "frames", scope, &draft->keyframes);
    if (zoei_manifest_has(entry, "source"))
        return select_all(manifest, draft, scope, count_frames(scope.sheet));
    /* Among a source's named clips, a new name with no frames is most likely mistyped. */
    return exists || zoei_manifest_has(entry, "alias") || manifest->has_named_clips ||
           select_all(manifest, draft, scope, manifest->shared_frames);
}

static bool is_known(const zoei_manifest *manifest, const char *name)
{
    return zoei_names_find(&manifest->entry_names, name) ||
           zoe_clips_find(manifest->clips, name, NULL);
}

static bool draft_clip(zoei_manifest *manifest, zoei_clip_draft *draft)
{
    zoei_clip_name room;
    const char *name = zoei_faced_name(
        &room, cJSON_GetStringValue(zoei_json_get(draft->entry, "name").node), draft->facing);
    zoei_scope scope = {0};
    if (!zoei_manifest_clip_scope(manifest, draft->entry, &scope) ||
        !select_frames(manifest, draft, scope, is_known(manifest, name)) ||
        (draft->facing && draft->keyframes.count && !zoei_manifest_move_to_facing(draft, scope)))
        return false;
    count_uses(manifest, draft->keyframes.items, draft->keyframes.count, 1);
    int id = zoei_names_add(&manifest->entry_names, name, manifest->error);
    draft->name = zoei_names_text(&manifest->entry_names, id);
    return id != 0;
}

static bool draft_entry(zoei_manifest *manifest, zoei_json entry, zoei_clip_drafts *drafts)
{
    const char *facings[ZOEI_MOST_FACINGS] = {NULL};
    int count = 1;
    bool ok = check_entry(manifest, entry) &&
              (!zoei_manifest_has(entry, "facings") ||
               zoei_manifest_facings(zoei_json_get(entry, "facings"), facings, &count));
    for (int i = 0; ok && i < count; i++) {
        zoei_clip_draft draft = {.entry = entry, .facing = facings[i], .facing_index = i};
        ok = zoei_push(drafts, draft, manifest->error) &&
             draft_clip(manifest, &drafts->items[drafts->count - 1]);
    }
    return ok;
}

bool zoei_manifest_draft_clips(zoei_manifest *manifest, zoei_clip_drafts *drafts)
{
    zoei_json list = zoei_json_get(manifest->root, "clips");
    bool ok = zoei_json_opt_array(list);
    for (zoei_json entry = zoei_json_first(list); ok && entry.node; entry = zoei_json_next(entry))
        ok = draft_entry(manifest, entry, drafts);
    return ok;
}

/* Second pass -------------------------------------------------------------------------------- */

static bool copy_clip(zoei_manifest *manifest, const zoe_clip *clip, zoei_clip_draft *draft,
                      zoe_clip_desc *desc)
{
    *desc = zoe_clip_describe(clip);
    if (!zoei_manifest_spend(manifest, draft->entry, desc->keyframe_count) ||
        !zoei_reserve(&draft->keyframes, desc->keyframe_count, manifest->error) ||
        !zoei_reserve(&draft->cues, desc->cue_count, manifest->error))
        return false;
    for (int i = 0; i < desc->keyframe_count; i++)
        draft->keyframes.items[draft->keyframes.count++] = desc->keyframes[i];
    for (int i = 0; i < desc->cue_count; i++)
        draft->cues.items[draft->cues.count++] = desc->cues[i];
    count_clip_uses(manifest, clip, 1);
    return true;
}

static bool copy_named_clip(zoei_manifest *manifest, zoei_json name, zoei_clip_draft *draft,
                            zoe_clip_desc *desc)
{
    const char *text = NULL;
    if (!zoei_manifest_name(name, &text))
        return false;
    zoei_clip_name room;
    text = zoei_faced_name(&room, text, draft->facing);
    const zoe_clip *clip = zoe_clips_find(manifest->clips, text, manifest->error);
    draft->copied = clip;
    if (clip)
        return copy_clip(manifest, clip, draft, desc);
    zoei_error_place(manifest->error, "%s",
                     strcmp(name.key, "alias") == 0
                         ? "an alias must come after the clip that it copies"
                         : "an entry with no frames changes an earlier clip");
    return zoei_json_fail_at(name);
}

/* Fills the draft with what its keys then change. */
static bool start_clip(zoei_manifest *manifest, zoei_clip_draft *draft, zoe_clip_desc *desc)
{
    zoei_json entry = draft->entry;
    zoei_keyframes *keyframes = &draft->keyframes;
    if (zoei_manifest_has(entry, "alias"))
        return copy_named_clip(manifest, zoei_json_get(entry, "alias"), draft, desc);
    if (keyframes->count == 0)
        return copy_named_clip(manifest, zoei_json_get(entry, "name"), draft, desc);
    for (int i = 0; i < keyframes->count; i++)
        keyframes->items[i].duration = manifest->frames.items[keyframes->items[i].frame].duration;
    return true;
}

static bool read_rate(const zoei_manifest *manifest, zoei_clip_draft *draft, zoe_clip_desc *desc)
{
    desc->seconds = desc->fps = 0;
    if (!zoei_manifest_positive(zoei_json_get(draft->entry, "seconds"), &desc->seconds) ||
        !zoei_manifest_positive(zoei_json_get(draft->entry, "fps"), &desc->fps))
        return false;
    if (desc->seconds == 0 && desc->fps == 0) {
        desc->fps = manifest->inherited.fps;
        return true;
    }
    for (int i = 0; i < draft->keyframes.count; i++)
        draft->keyframes.items[i].duration = 0;
    return true;
}

static bool read_playback(const zoei_clip_draft *draft, zoe_clip_desc *desc)
{
    static const char *const directions[] = {"forward", "reverse", "ping-pong", "ping-pong-reverse",
                                             NULL};
    zoei_json entry = draft->entry;
    /* What a copied clip did gives way: a loop would never reach its repeats' end or its next. */
    if (zoei_manifest_has(entry, "repeat") || zoei_manifest_has(entry, "section") ||
        zoei_manifest_has(entry, "next"))
        desc->loop = false;
    if (zoei_manifest_has(entry, "loop"))
        desc->repeat = 0;
    int direction = (int)desc->direction;
    zoei_json repeat = zoei_json_get(entry, "repeat");
    if (!zoei_manifest_choice(zoei_json_get(entry, "direction"), directions, &direction) ||
        !zoei_json_opt_bool(zoei_json_get(entry, "loop"), &desc->loop) ||
        !zoei_json_opt_range(repeat, 1, INT_MAX, &desc->repeat) ||
        (zoei_manifest_has(entry, "next") &&
         !zoei_manifest_name(zoei_json_get(entry, "next"), &desc->next)))
        return false;
    desc->direction = (zoe_clip_direction)direction;
    if (desc->loop && zoei_json_given(repeat))
        return zoei_json_fail(repeat, "a clip that loops for ever cannot have a repeat count");
    return !zoei_manifest_has(entry, "section") ||
           zoei_manifest_keyframe_run(zoei_json_get(entry, "section"), draft->keyframes.count,
                                      &desc->section);
}

/* A facing's `next` is the same facing of a set, if there is such a clip. */
static const char *next_of(const zoei_manifest *manifest, const zoei_clip_draft *draft,
                           zoei_clip_name *room)
{
    const char *next = cJSON_GetStringValue(zoei_json_get(draft->entry, "next").node);
    const char *faced = next ? zoei_faced_name(room, next, draft->facing) : NULL;
    return faced && is_known(manifest, faced) ? faced : next;
}

/* Names and texts are hashed for each cue that has them. */
static int64_t cost_of_cues(const zoei_clip_draft *draft, int64_t enough)
{
    int64_t cost = 0;
    for (int i = 0; i < draft->cues.count && cost <= enough; i++) {
        const zoe_cue *cue = &draft->cues.items[i];
        cost += 1 + (int64_t)(strlen(cue->name) + (cue->text ? strlen(cue->text) : 0)) / 32;
    }
    return cost;
}

static bool store_clip(zoei_manifest *manifest, const zoei_clip_draft *draft,
                       const zoe_clip *replaced, zoe_clip_desc *desc)
{
    desc->cues = draft->cues.items;
    desc->cue_count = draft->cues.count;
    if (!zoei_manifest_spend(manifest, draft->entry, cost_of_cues(draft, INT_MAX / 64)))
        return false;
    zoe_clips *clips = manifest->clips;
    const zoe_clip *clip = replaced ? replaced : zoe_clips_add(clips, desc, manifest->error);
    if (!clip || (replaced && !zoei_clips_replace(clips, replaced, desc, manifest->error)))
        return zoei_json_fail_at(draft->entry);
    if (zoei_manifest_has(draft->entry, "alias") && !zoei_manifest_has(draft->entry, "next"))
        zoei_clips_share_home(clips, clip, draft->copied);
    return true;
}

/* `defined` has the names that entries have given frames to so far. */
static bool add_clip(zoei_manifest *manifest, zoei_clip_draft *draft, zoei_names *defined)
{
    const char *name = draft->name;
    const zoe_clip *replaced = zoe_clips_find(manifest->clips, name, NULL);
    if (!replaced || draft->keyframes.count > 0 || zoei_manifest_has(draft->entry, "alias")) {
        if (zoei_names_find(defined, name))
            replaced = NULL; /* Both are kept, and the loader warns of the shared name. */
        if (!zoei_names_add(defined, name, manifest->error))
            return false;
    }
    zoe_clip_desc desc = {0};
    if (!start_clip(manifest, draft, &desc))
        return false;
    desc.name = name;
    desc.keyframes = draft->keyframes.items;
    desc.keyframe_count = draft->keyframes.count;
    if (replaced)
        count_clip_uses(manifest, replaced, -1);
    if (!read_rate(manifest, draft, &desc) || !read_playback(draft, &desc))
        return false;
    zoei_json entry = draft->entry;
    zoei_clip_name room;
    zoei_clip_parts parts;
    if (zoei_manifest_has(entry, "next"))
        desc.next = next_of(manifest, draft, &room);
    return zoei_manifest_edit_keyframes(manifest, draft, &desc) &&
           zoei_manifest_add_events(manifest, draft) &&
           zoei_manifest_edit_windows(zoei_json_get(entry, "windows"), &parts, &desc) &&
           zoei_manifest_edit_tracks(manifest, zoei_json_get(entry, "tracks"), &parts, &desc) &&
           zoei_manifest_edit_particles(manifest, zoei_json_get(entry, "particles"), &parts,
                                        &desc) &&
           store_clip(manifest, draft, replaced, &desc);
}

static bool check_next(zoei_manifest *manifest, const zoei_clip_draft *draft)
{
    zoei_clip_name room;
    const char *name = next_of(manifest, draft, &room);
    return !name || zoe_clips_find(manifest->clips, name, manifest->error) ||
           zoei_json_fail_at(zoei_json_get(draft->entry, "next"));
}

static void empty_draft(zoei_clip_draft *draft)
{
    SDL_free(draft->keyframes.items);
    SDL_free(draft->cues.items);
    *draft = (zoei_clip_draft){.entry = draft->entry, .facing = draft->facing};
}

bool zoei_manifest_add_clips(zoei_manifest *manifest, zoei_clip_drafts *drafts)
{
    for (int i = 0; i < zoe_clips_count(manifest->clips); i++)
        count_clip_uses(manifest, zoe_clips_at(manifest->clips, i), 1);
    zoei_names defined = {0};
    bool ok = true;
    for (int i = 0; ok && i < drafts->count; i++) {
        manifest->is_rereading = drafts->items[i].facing_index > 0;
        ok = add_clip(manifest, &drafts->items[i], &defined);
        empty_draft(&drafts->items[i]);
    }
    manifest->is_rereading = false;
    zoei_names_free(&defined);
    for (int i = 0; ok && i < drafts->count; i++)
        ok = check_next(manifest, &drafts->items[i]);
    return ok;
}

void zoei_clip_drafts_free(zoei_clip_drafts *drafts)
{
    for (int i = 0; i < drafts->count; i++)
        empty_draft(&drafts->items[i]);
    SDL_free(drafts->items);
}

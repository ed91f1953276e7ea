/* What a clip says of its keyframes: durations, flips, offsets, motion, frame keys and events. */
#include "formats/manifest/manifest.h"

/* The change that one object makes to each keyframe that it covers. */
typedef struct keyframe_edit {
    int flip;
    zoe_vec2 offset;
    zoe_time duration; /* 0 keeps it. */
    zoei_frame_edit frame;
} keyframe_edit;

static bool read_duration(zoei_json value, zoe_time *duration)
{
    double milliseconds = 0;
    if (!zoei_json_number(value, &milliseconds))
        return false;
    *duration = zoe_time_from_seconds(milliseconds / 1000);
    return *duration > 0 || zoei_json_expected(value, "a duration above 0");
}

static bool read_keyframe(zoei_json value, const zoei_clip_draft *draft, int *index)
{
    int count = draft->keyframes.count;
    return zoei_json_int(value, index) &&
           ((*index >= 0 && *index < count) ||
            zoei_json_fail(value,
                           "keyframe %d is outside the clip, which has %d; they count from 0",
                           *index, count));
}

/* Free `edit->frame.markers.items` afterwards, also on failure. */
static bool read_edit(zoei_manifest *manifest, zoei_json object, keyframe_edit *edit)
{
    static const char *const flips[] = {"none", "x", "y", "both", NULL};
    zoei_json ms = zoei_json_get(object, "ms");
    return zoei_manifest_choice(zoei_json_get(object, "flip"), flips, &edit->flip) &&
           zoei_manifest_vec2(zoei_json_get(object, "offset"), &edit->offset) &&
           (!zoei_json_given(ms) || cJSON_IsArray(ms.node) || read_duration(ms, &edit->duration)) &&
           zoei_frame_edit_read(manifest, object, &edit->frame);
}

/* Pivots and markers live on frames, so a keyframe that shares its frame first gets a copy. */
static bool own_frame(zoei_manifest *manifest, zoei_json place, zoe_keyframe *keyframe)
{
    zoei_frame_use use = manifest->frames.items[keyframe->frame];
    if (use.keyframes <= 1)
        return true;
    use.keyframes = 1;
    zoe_builder *builder = manifest->load->builder;
    const char *name = zoe_sheet_frame(zoe_builder_sheet(builder), keyframe->frame).name;
    if (!zoei_manifest_spend(manifest, place, (int64_t)SDL_strlen(name) / 32))
        return false;
    int copy = zoei_builder_copy_frame(builder, keyframe->frame, manifest->error);
    if (copy < 0 || !zoei_push(&manifest->frames, use, manifest->error))
        return zoei_json_fail_at(place);
    manifest->frames.items[keyframe->frame].keyframes--;
    keyframe->frame = copy;
    return true;
}

static bool apply_edit(zoei_manifest *manifest, const keyframe_edit *edit, zoe_keyframe *keyframe)
{
    keyframe->flip = (zoe_flip)((int)keyframe->flip ^ edit->flip);
    keyframe->offset.x += edit->offset.x;
    keyframe->offset.y += edit->offset.y;
    if (edit->duration)
        keyframe->duration = edit->duration;
    return !edit->frame.changes || (own_frame(manifest, edit->frame.entry, keyframe) &&
                                    zoei_frame_edit_apply(manifest, &edit->frame, keyframe->frame));
}

static zoe_vec2 mirrored(zoe_vec2 way, int flip)
{
    return (zoe_vec2){flip & ZOE_FLIP_X ? -way.x : way.x, flip & ZOE_FLIP_Y ? -way.y : way.y};
}

static bool edit_all(zoei_manifest *manifest, zoei_clip_draft *draft)
{
    keyframe_edit edit = {0};
    bool ok = read_edit(manifest, draft->entry, &edit);
    for (int i = 0; ok && i < draft->keyframes.count; i++) {
        zoe_keyframe *keyframe = &draft->keyframes.items[i];
        /* The mirror image of a copied clip moves the other way too. */
        keyframe->offset = mirrored(keyframe->offset, edit.flip);
        keyframe->motion = mirrored(keyframe->motion, edit.flip);
        ok = apply_edit(manifest, &edit, keyframe);
    }
    SDL_free(edit.frame.markers.items);
    return ok;
}

static bool set_listed_durations(zoei_json list, zoei_keyframes *keyframes)
{
    if (!cJSON_IsArray(list.node))
        return true;
    int count = cJSON_GetArraySize(list.node);
    if (count != keyframes->count)
        return zoei_json_fail(list, "expected %d durations, one for each keyframe, found %d",
                              keyframes->count, count);
    zoei_json item = zoei_json_first(list);
    for (int i = 0; i < count; i++, item = zoei_json_next(item))
        if (!read_duration(item, &keyframes->items[i].duration))
            return false;
    return true;
}

static bool edit_some(zoei_manifest *manifest, zoei_clip_draft *draft, zoei_json entry)
{
    static const char *const keys[] = {"at", "ms", "flip", "offset", "motion", ZOEI_FRAME_KEYS,
                                       NULL};
    if (!zoei_manifest_keys(manifest, entry, keys))
        return false;
    zoei_json at = zoei_json_get(entry, "at");
    zoei_json ms = zoei_json_get(entry, "ms");
    if (!zoei_json_given(at))
        return zoei_json_expected(at, "a keyframe's index, or a list of them");
    if (cJSON_IsArray(ms.node))
        return zoei_json_expected(ms, "a number");
    keyframe_edit edit = {0};
    bool ok = read_edit(manifest, entry, &edit);
    zoei_json item = zoei_first_of_some(at);
    for (; ok && item.node; item = zoei_next_of_some(at, item)) {
        int index = 0;
        ok = read_keyframe(item, draft, &index) &&
             apply_edit(manifest, &edit, &draft->keyframes.items[index]);
    }
    SDL_free(edit.frame.markers.items);
    return ok;
}

static void reverse(zoei_keyframes *keyframes)
{
    for (int i = 0, last = keyframes->count - 1; i < last; i++, last--) {
        zoe_keyframe first = keyframes->items[i];
        keyframes->items[i] = keyframes->items[last];
        keyframes->items[last] = first;
    }
}

static bool has_motion(const zoei_keyframes *keyframes)
{
    for (int i = 0; i < keyframes->count; i++)
        if (keyframes->items[i].motion.x != 0 || keyframes->items[i].motion.y != 0)
            return true;
    return false;
}

static bool take_motion(zoei_manifest *manifest, zoei_json motion, zoei_keyframes *keyframes,
                        const zoe_clip_desc *desc)
{
    static const char *const keys[] = {"marker", NULL};
    zoei_json marker = zoei_json_get(motion, "marker");
    const char *name = NULL;
    if (!zoei_manifest_keys(manifest, motion, keys) || !zoei_manifest_name(marker, &name))
        return false;
    if (desc->direction != ZOE_FORWARD && desc->direction != ZOE_REVERSE)
        return zoei_json_fail(marker, "a ping-pong shows a keyframe on its way out and back, but a "
                                      "keyframe has one motion; list the frames of both ways");
    const zoe_sheet *sheet = zoe_builder_sheet(manifest->load->builder);
    /* The engine's search for the name may pass every frame. */
    if (!zoei_manifest_spend(manifest, marker, zoe_sheet_frame_count(sheet) / 32))
        return false;
    if (desc->direction == ZOE_REVERSE)
        reverse(keyframes);
    bool ok = zoe_sheet_take_motion(sheet, name, keyframes->items, keyframes->count, desc->loop,
                                    manifest->error);
    if (desc->direction == ZOE_REVERSE)
        reverse(keyframes);
    if (ok && !has_motion(keyframes))
        zoei_json_warn(marker, "the marker stays in one place, so the clip has no motion; a clip "
                               "that is changed or copied may have taken it already");
    return ok || zoei_json_fail_at(marker);
}

static bool set_motion_of_all(zoei_manifest *manifest, zoei_clip_draft *draft,
                              const zoe_clip_desc *desc)
{
    zoei_json motion = zoei_json_get(draft->entry, "motion");
    if (cJSON_IsObject(motion.node))
        return take_motion(manifest, motion, &draft->keyframes, desc);
    if (zoei_json_given(motion) && !cJSON_IsArray(motion.node))
        return zoei_json_expected(motion, "[x, y], or an object with \"marker\"");
    bool ok = true;
    for (int i = 0; ok && i < draft->keyframes.count; i++)
        ok = zoei_manifest_vec2(motion, &draft->keyframes.items[i].motion);
    return ok;
}

static bool set_motion_of_some(zoei_clip_draft *draft, zoei_json entry)
{
    zoei_json at = zoei_json_get(entry, "at");
    zoei_json motion = zoei_json_get(entry, "motion");
    for (zoei_json item = zoei_first_of_some(at); item.node; item = zoei_next_of_some(at, item)) {
        int index = 0;
        if (!read_keyframe(item, draft, &index) ||
            !zoei_manifest_vec2(motion, &draft->keyframes.items[index].motion))
            return false;
    }
    return true;
}

bool zoei_manifest_edit_keyframes(zoei_manifest *manifest, zoei_clip_draft *draft,
                                  const zoe_clip_desc *desc)
{
    zoei_json list = zoei_json_get(draft->entry, "keyframes");
    bool ok = edit_all(manifest, draft) &&
              set_listed_durations(zoei_json_get(draft->entry, "ms"), &draft->keyframes) &&
              zoei_json_opt_array(list);
    for (zoei_json entry = zoei_json_first(list); ok && entry.node; entry = zoei_json_next(entry))
        ok = edit_some(manifest, draft, entry);
    /* Motion comes last, as it may follow a marker that the keyframes have just placed. */
    ok = ok && set_motion_of_all(manifest, draft, desc);
    for (zoei_json entry = zoei_json_first(list); ok && entry.node; entry = zoei_json_next(entry))
        ok = set_motion_of_some(draft, entry);
    return ok;
}

/* One index, or an object whose `at` has one or several. */
static bool add_cues(zoei_manifest *manifest, zoei_clip_draft *draft, zoei_json value, zoe_cue cue)
{
    static const char *const keys[] = {"at", "number", "text", NULL};
    if (!cJSON_IsObject(value.node))
        return read_keyframe(value, draft, &cue.keyframe) &&
               zoei_push(&draft->cues, cue, manifest->error);
    zoei_json at = zoei_json_get(value, "at");
    bool ok =
        zoei_manifest_keys(manifest, value, keys) &&
        (zoei_json_given(at) || zoei_json_expected(at, "a keyframe's index, or a list of them")) &&
        zoei_json_opt_number(zoei_json_get(value, "number"), &cue.number) &&
        zoei_json_opt_text(zoei_json_get(value, "text"), &cue.text);
    zoei_json item = zoei_first_of_some(at);
    for (; ok && item.node; item = zoei_next_of_some(at, item))
        ok = read_keyframe(item, draft, &cue.keyframe) &&
             zoei_push(&draft->cues, cue, manifest->error);
    return ok;
}

bool zoei_manifest_add_events(zoei_manifest *manifest, zoei_clip_draft *draft)
{
    zoei_json events = zoei_json_get(draft->entry, "events");
    bool ok = zoei_json_opt_object(events);
    for (zoei_json some = zoei_json_first(events); ok && some.node; some = zoei_json_next(some)) {
        ok = zoei_manifest_check_name(some, some.key);
        zoei_json item = zoei_first_of_some(some);
        for (; ok && item.node; item = zoei_next_of_some(some, item))
            ok = add_cues(manifest, draft, item, (zoe_cue){.name = some.key});
    }
    return ok;
}

/* The clips that a file only implies: numbered frame names, and timed frames with no tags. */
#include "formats/load/loader.h"

bool zoei_add_looping_clip(zoei_load *load, const char *name, const int *frames, int count,
                           bool own_times)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    zoe_keyframe *keyframes = zoei_allocate((size_t)count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    for (int i = 0; i < count; i++) {
        keyframes[i].frame = frames[i];
        keyframes[i].duration = own_times ? zoe_sheet_frame(sheet, frames[i]).duration : 0;
    }
    /* The rate fills in the rest, and does so without drift where it does not divide a second. */
    zoe_clip_desc desc = {
        .name = name,
        .keyframes = keyframes,
        .keyframe_count = count,
        .fps = load->options.fps,
        .loop = true,
    };
    bool added = zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

bool zoei_add_plain_clip(zoei_load *load, const char *name, const int *frames, int count)
{
    return zoei_add_looping_clip(load, name, frames, count, false);
}

static bool add_default_clip(zoei_load *load, const zoe_sheet *sheet, int *frames)
{
    int count = zoe_sheet_frame_count(sheet);
    bool timed = false;
    for (int i = 0; i < count; i++) {
        frames[i] = i;
        timed = timed || zoe_sheet_frame(sheet, i).timed;
    }
    return !timed || zoei_add_looping_clip(load, "default", frames, count, true);
}

bool zoei_add_implied_clips(zoei_load *load)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    if (zoe_clips_count(clips) > 0)
        return true;
    int *frames = zoei_allocate((size_t)zoe_sheet_frame_count(sheet), sizeof *frames, load->error);
    bool ok = frames &&
              (!load->own->format->names_make_clips || zoei_add_numbered_clips(load, NULL)) &&
              (zoe_clips_count(clips) > 0 || add_default_clip(load, sheet, frames));
    SDL_free(frames);
    return ok;
}

void zoei_warn_of_shared_names(zoei_load *load)
{
    const zoe_clips *clips = zoe_builder_clips(load->builder);
    for (int i = 0; load->options.warn && i < zoe_clips_count(clips); i++) {
        const zoe_clip *clip = zoe_clips_at(clips, i);
        if (zoe_clips_find(clips, zoe_clip_name(clip), NULL) != clip)
            zoei_warn(load,
                      "clip %d has the same name as an earlier one, \"%.200s\"; lookup by name "
                      "finds the first",
                      i, zoe_clip_name(clip));
    }
}

/* Looping clips over a list of frames. */
#include "formats/reader.h"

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

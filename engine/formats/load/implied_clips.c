#include "formats/load/implied_clips.h"
#include "formats/load/context.h"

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
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        const zoe_clip *clip = zoe_clips_at(clips, i);
        if (zoe_clips_find(clips, zoe_clip_name(clip), NULL) != clip)
            zoei_warn(load,
                      "clip %d has the same name as an earlier one, \"%.200s\"; lookup by name "
                      "finds the first",
                      i, zoe_clip_name(clip));
    }
}

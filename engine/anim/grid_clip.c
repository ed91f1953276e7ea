/* The clip generator: keyframes from two cells of a grid. */
#include "anim/clip_model.h"

#include <stdlib.h>

bool zoei_check_cell(zoei_grid_shape grid, zoe_cell cell, zoe_error *error)
{
    if (!grid.columns)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "it names cells, but the sheet has no grid");
    return (cell.column >= 0 && cell.column < grid.columns && cell.row >= 0 &&
            cell.row < grid.rows) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "cell [%d, %d] is outside the grid of %d columns and %d rows", cell.column,
                     cell.row, grid.columns, grid.rows);
}

static int towards(int from, int to, int steps)
{
    return from <= to ? from + steps : from - steps;
}

zoe_keyframe *zoei_grid_keyframes(zoei_grid_shape grid, const zoe_grid_clip *desc, int *count,
                                  zoe_error *error)
{
    zoe_cell from = desc->from;
    zoe_cell to = desc->to;
    if (!zoei_check_cell(grid, from, error) || !zoei_check_cell(grid, to, error))
        return NULL;
    int first = from.row * grid.columns + from.column;
    int last = to.row * grid.columns + to.column;
    int across = abs(to.column - from.column) + 1;
    *count = desc->wrap ? abs(last - first) + 1 : across * (abs(to.row - from.row) + 1);
    zoe_keyframe *keyframes = zoei_allocate((size_t)*count, sizeof *keyframes, error);
    for (int i = 0; keyframes && i < *count; i++) {
        int cell = desc->wrap ? towards(first, last, i)
                              : towards(from.row, to.row, i / across) * grid.columns +
                                    towards(from.column, to.column, i % across);
        keyframes[i] = (zoe_keyframe){.frame = grid.first_frame + cell,
                                      .offset = desc->offset,
                                      .flip = desc->flip,
                                      .motion = desc->motion};
    }
    return keyframes;
}

const zoe_clip *zoe_clips_add_grid(zoe_clips *clips, const zoe_grid_clip *desc, zoe_error *error)
{
    if (!zoei_require(clips && desc && desc->name, error))
        return NULL;
    int count = 0;
    zoe_keyframe *keyframes = zoei_grid_keyframes(clips->grid, desc, &count, error);
    if (!keyframes) {
        zoei_error_place(error, "clip \"%.200s\"", desc->name);
        return NULL;
    }
    zoe_clip_desc listed = {
        .name = desc->name,
        .keyframes = keyframes,
        .keyframe_count = count,
        .seconds = desc->seconds,
        .fps = desc->fps,
        .direction = desc->direction,
        .loop = desc->loop,
        .repeat = desc->repeat,
        .section = desc->section,
        .next = desc->next,
        .cues = desc->cues,
        .cue_count = desc->cue_count,
        .windows = desc->windows,
        .window_count = desc->window_count,
        .tracks = desc->tracks,
        .track_count = desc->track_count,
        .particles = desc->particles,
    };
    const zoe_clip *clip = zoe_clips_add(clips, &listed, error);
    SDL_free(keyframes);
    if (clip)
        clips->list.items[clip->index]->is_of_cells = clip->from_code;
    return clip;
}

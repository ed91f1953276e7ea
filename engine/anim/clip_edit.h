/* What our own readers may do with clips beyond the public calls. */
#ifndef ZOE_ANIM_CLIP_EDIT_H
#define ZOE_ANIM_CLIP_EDIT_H

#include <zoetrope/clip.h>

/* Gives a clip of the set new content. It keeps its name, index and address. */
bool zoei_clips_replace(zoe_clips *clips, const zoe_clip *clip, const zoe_clip_desc *desc,
                        zoe_error *error);

/* Has a copy find its `next` among the clips of the sheet that its source came from. */
void zoei_clips_share_home(zoe_clips *clips, const zoe_clip *copy, const zoe_clip *source);

/* A grid whose cells are the frames from `first_frame` on, row by row. */
typedef struct zoei_grid_shape {
    int first_frame;
    int columns;
    int rows;
} zoei_grid_shape;

/* The keyframes of a grid clip, with no durations yet. Returns an array for SDL_free, or NULL. */
zoe_keyframe *zoei_grid_keyframes(zoei_grid_shape grid, const zoe_grid_clip *desc, int *count,
                                  zoe_error *error);

/* The set's grid; 0 columns if it has none. */
zoei_grid_shape zoei_clips_grid(const zoe_clips *clips);

#endif

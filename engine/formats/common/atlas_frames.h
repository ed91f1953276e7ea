/* The `frames` hash or array that TexturePacker's and Aseprite's JSON share. */
#ifndef ZOE_FORMATS_COMMON_ATLAS_FRAMES_H
#define ZOE_FORMATS_COMMON_ATLAS_FRAMES_H

#include "formats/syntax/json.h"

/*
 * Adds one image and its frames, in file order, with their names, trim, turn, `duration`, pivots
 * and nine-slices. Inner padding is cut off. Read the results back with zoe_sheet_frame().
 *
 * `page` holds `image`, `size` and `scale`. It is usually `meta`, and may be missing. With
 * `try_own_stem`, the last guess for the image is the source's own name with ".png".
 */
bool zoei_read_atlas_frames(zoei_json frames, zoei_json page, bool try_own_stem);

/* For detection: the first member of `frames` if it looks like such a frame, or else NULL. */
const cJSON *zoei_first_atlas_frame(const cJSON *frames);

#endif

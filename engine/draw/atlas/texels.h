/* Turns a frame's pixels into the texels that a page holds. */
#ifndef ZOE_DRAW_ATLAS_TEXELS_H
#define ZOE_DRAW_ATLAS_TEXELS_H

#include "draw/atlas/pages.h"

/* The part of the frame's original image that must be packed; empty if none is visible. */
zoe_box zoei_texels_visible(const zoe_image *image, const zoe_frame *frame, zoe_filter filter);

/* Writes rows of a slot that holds the part `area` of the frame's original image. */
void zoei_texels_fill(zoei_pages *pages, int slot_index, const zoe_image *image,
                      const zoe_frame *frame, zoe_box area, int top, int bottom);

/* Writes a white band around a slot's shape into one that is that much larger on each side. */
void zoei_texels_outline(zoei_pages *pages, int outline, int original, int width);

#endif

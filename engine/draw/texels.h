/* Turns a frame's pixels into the texels that a page holds. */
#ifndef ZOE_DRAW_TEXELS_H
#define ZOE_DRAW_TEXELS_H

#include <zoetrope/sheet.h>

/* The part of the frame's original image that must be packed; empty if none is visible. */
zoe_box zoei_texels_visible(const zoe_image *image, const zoe_frame *frame, zoe_filter filter);

/* `copy` is a set of ZOEI_COPY bits. */
void zoei_texels_prepare(zoe_image *texels, zoe_filter filter, int copy);
void zoei_texels_write(const zoe_image *texels, int copy, zoe_color *to, int pitch);

#endif

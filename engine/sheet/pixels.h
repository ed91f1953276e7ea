/* Small jobs on the pixels of an image. */
#ifndef ZOE_SHEET_PIXELS_H
#define ZOE_SHEET_PIXELS_H

#include <zoetrope/image.h>

/* The box around those pixels of `area` whose alpha is not 0, in the image; all zero if none. */
zoe_box zoei_visible_bounds(const zoe_image *image, zoe_box area);

/* Copies a box that lies inside `from` to (x, y) of `to`. */
void zoei_copy_box(zoe_image *to, int x, int y, const zoe_image *from, zoe_box box);

#endif

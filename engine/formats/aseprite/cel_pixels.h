/* A cel's pixels, row by row, whether it holds pixels or tiles. */
#ifndef ZOE_FORMATS_ASEPRITE_CEL_PIXELS_H
#define ZOE_FORMATS_ASEPRITE_CEL_PIXELS_H

#include "formats/aseprite/document.h"

typedef struct zoei_ase_cel_pixels {
    const zoei_ase_document *document;
    const zoei_ase_cel *cel;
    zoei_ase_content *content;
    zoei_ase_tileset *tileset; /* NULL for a cel of pixels. */
    zoe_box box;               /* The part of the canvas that it covers. */
} zoei_ase_cel_pixels;

zoei_ase_cel_pixels zoei_ase_locate_cel(const zoei_ase_document *document, const zoei_ase_cel *cel);

/* How many pixels and tiles must be inflated for a cel, less those counted by an earlier call. */
int64_t zoei_ase_count_stored(const zoei_ase_document *document, const zoei_ase_cel *cel);

/* Makes the rows readable, unless they already are. */
bool zoei_ase_inflate_cel(const zoei_ase_cel_pixels *pixels);

/*
 * Gets the row of `box` at canvas row `y`, with each pixel as the file stores it: an index, a grey
 * and its alpha, or red, green, blue and alpha. `scratch` holds one row of the canvas.
 */
const uint8_t *zoei_ase_cel_row(const zoei_ase_cel_pixels *pixels, int y, uint8_t *scratch);

#endif

/* Decoding, beyond zoei_decode_image() in formats/reader.h. */
#ifndef ZOE_FORMATS_CODECS_DECODE_H
#define ZOE_FORMATS_CODECS_DECODE_H

#include "formats/reader.h"

/* An image's size with no pixels, decoding it only if its header does not say. */
bool zoei_measure_image(zoei_load *load, const void *bytes, size_t size, zoe_image *image);
bool zoei_check_image_size(zoei_load *load, int64_t width, int64_t height);
void zoei_clear_color(zoe_image *image, zoe_color color);

#endif

/* The images that sheets name: found, decoded, keyed, and shared between equal requests. */
#ifndef ZOE_FORMATS_LOAD_IMAGES_H
#define ZOE_FORMATS_LOAD_IMAGES_H

#include "formats/load/companion.h"

bool zoei_make_placeholder(zoei_load *load, int width, int height, zoe_image *image);

/* Decodes and keys an image; for metadata only, gives just its size. */
bool zoei_read_image_bytes(zoei_load *load, const void *bytes, size_t size, zoe_image *image);

/* The same for a file other than the source. It frees the bytes. */
bool zoei_read_found_image(zoei_load *load, zoei_found *found, zoe_image *image);

#endif

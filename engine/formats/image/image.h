/* A plain image, cut into frames. */
#ifndef ZOE_FORMATS_IMAGE_IMAGE_H
#define ZOE_FORMATS_IMAGE_IMAGE_H

#include "formats/reader.h"

/* Adds an image, which it takes, cut by the grid of the options. */
bool zoei_add_grid_image(zoei_load *load, zoe_image *image);

#endif

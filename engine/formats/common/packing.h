/* What the readers of packed atlases share: frames and an image that do not quite agree. */
#ifndef ZOE_FORMATS_COMMON_PACKING_H
#define ZOE_FORMATS_COMMON_PACKING_H

#include "formats/reader.h"

/* Warns if the builder's image is not of the size that the file states. */
void zoei_warn_if_resized(zoei_load *load, const zoei_image_request *stated, int index);

/* Adds a frame. One that lies mostly inside its image is cut to it, with a warning. */
bool zoei_add_packed_frame(zoei_load *load, zoe_frame_desc desc, zoe_flip flip);

#endif

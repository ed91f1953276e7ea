/* The frames packed in one image, gathered first so that a stand-in image can hold them all. */
#ifndef ZOE_FORMATS_COMMON_PAGE_H
#define ZOE_FORMATS_COMMON_PAGE_H

#include "formats/reader.h"

/* Coordinates are held within this, so that a few can be added. */
#define ZOEI_PAGE_MOST (1 << 24)

typedef struct zoei_page_frame {
    zoe_frame_desc desc;
    zoe_flip flip;
    const char *place; /* In the source's text. */
} zoei_page_frame;

/* Zeroed is empty; free `frames.items`. */
typedef struct zoei_packed_page {
    zoei_image_request image;
    const char *place;
    ZOEI_LIST(zoei_page_frame) frames;
} zoei_packed_page;

bool zoei_page_push(zoei_load *load, zoei_packed_page *page, zoei_page_frame frame);

/* Adds the image and its frames to the builder. An error names the line. */
bool zoei_page_add(zoei_load *load, const zoei_packed_page *page);

#endif

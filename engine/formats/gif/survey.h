/* A first pass over a GIF, which finds its frames and checks the limits before any is decoded. */
#ifndef ZOE_FORMATS_GIF_SURVEY_H
#define ZOE_FORMATS_GIF_SURVEY_H

#include "formats/reader.h"

#include <gif_lib.h>

typedef struct zoei_gif_frame {
    size_t offset; /* Of its image descriptor, after the comma. */
    zoe_box box;
    GraphicsControlBlock control;
} zoei_gif_frame;

typedef struct zoei_gif {
    zoei_load *load;
    const uint8_t *bytes;
    size_t size;
    bool is_still; /* Only its first frame is wanted, as a plain image. */
    GifFileType *file;
    size_t offset; /* Where giflib reads next. It buffers nothing between images. */
    bool ran_out;
    int width;
    int height;
    int plays; /* 0 is for ever. */
    ZOEI_LIST(zoei_gif_frame) frames;
} zoei_gif;

/* Needs the first four fields set and the others zero. Close the GIF either way. */
bool zoei_gif_survey(zoei_gif *gif);
void zoei_gif_close(zoei_gif *gif);

/* Sets the error for a giflib call that failed in a frame. Always false. */
bool zoei_gif_fail(const zoei_gif *gif, int frame);

#endif

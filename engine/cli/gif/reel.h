/* One cycle of a clip, laid out on one canvas and timed as a GIF can time it. */
#ifndef ZOE_CLI_GIF_REEL_H
#define ZOE_CLI_GIF_REEL_H

#include "palette.h"

#include <zoetrope/sheet.h>

typedef struct gif_shot {
    int frame;
    zoe_flip flip;
    int x; /* Of the untrimmed frame, on the canvas. */
    int y;
    int delay; /* In hundredths of a second. */
} gif_shot;

typedef struct gif_reel {
    const zoe_sheet *sheet;
    gif_shot *shots;
    int shot_count;
    int dropped; /* Keyframes too short to be shown. */
    int width;   /* Before scaling. */
    int height;
    int scale;
    int plays;   /* 0 is for ever. */
    bool coarse; /* Draws with 16 bits of colour. */
} gif_reel;

/* Free the reel either way. */
bool gif_reel_plan(gif_reel *reel, const zoe_sheet *sheet, const zoe_clip *clip, int scale,
                   zoe_error *error);
void gif_reel_free(gif_reel *reel);

static inline size_t gif_reel_area(const gif_reel *reel)
{
    return (size_t)reel->width * reel->height;
}

/* Fills a canvas, unscaled. Returns whether a translucent pixel had to be made opaque or clear. */
bool gif_reel_draw(const gif_reel *reel, int shot, gif_color *canvas);

/* Sets the error. Always false. */
static inline bool gif_fail_memory(zoe_error *error)
{
    *error = (zoe_error){ZOE_ERROR_MEMORY, "out of memory"};
    return false;
}

#endif

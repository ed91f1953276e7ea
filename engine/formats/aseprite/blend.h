/* Aseprite's blend modes, rounded as it rounds them. */
#ifndef ZOE_FORMATS_ASEPRITE_BLEND_H
#define ZOE_FORMATS_ASEPRITE_BLEND_H

#include <zoetrope/geometry.h>

/* Numbered as in the file. */
typedef enum zoei_blend_mode {
    ZOEI_BLEND_NORMAL,
    ZOEI_BLEND_MULTIPLY,
    ZOEI_BLEND_SCREEN,
    ZOEI_BLEND_OVERLAY,
    ZOEI_BLEND_DARKEN,
    ZOEI_BLEND_LIGHTEN,
    ZOEI_BLEND_COLOR_DODGE,
    ZOEI_BLEND_COLOR_BURN,
    ZOEI_BLEND_HARD_LIGHT,
    ZOEI_BLEND_SOFT_LIGHT,
    ZOEI_BLEND_DIFFERENCE,
    ZOEI_BLEND_EXCLUSION,
    ZOEI_BLEND_HUE,
    ZOEI_BLEND_SATURATION,
    ZOEI_BLEND_COLOR,
    ZOEI_BLEND_LUMINOSITY,
    ZOEI_BLEND_ADDITION,
    ZOEI_BLEND_SUBTRACT,
    ZOEI_BLEND_DIVIDE,
    ZOEI_BLEND_MODE_COUNT
} zoei_blend_mode;

/* Whether the mode works on whole colours, not on each channel. */
static inline bool zoei_blend_mixes_channels(zoei_blend_mode mode)
{
    return mode >= ZOEI_BLEND_HUE && mode <= ZOEI_BLEND_LUMINOSITY;
}

/* `value * share / 255`, rounded. `value` may be as low as -255. */
int zoei_blend_scale(int value, int share);

void zoei_blend_row(zoe_color *below, const zoe_color *above, int count, zoei_blend_mode mode,
                    int opacity);

#endif

/* The formulas are those of the W3C's Compositing and Blending, on straight alpha. */
#include "formats/aseprite/blend.h"

#include <math.h>
#include <stdlib.h>

/* Shifting a negative number is not portable, so this lifts it first. */
static int floor_256th(int value)
{
    return ((value + (1 << 20)) >> 8) - (1 << 12);
}

int zoei_blend_scale(int value, int share)
{
    int product = value * share + 128;
    return floor_256th(product + floor_256th(product));
}

/* Modes that work on each channel ------------------------------------------------------------ */

static int divide(int value, int by)
{
    if (!value)
        return 0;
    return value >= by ? 255 : (value * 255 + by / 2) / by;
}

static int screen(int below, int above)
{
    return below + above - zoei_blend_scale(below, above);
}

static int hard_light(int below, int above)
{
    return above < 128 ? zoei_blend_scale(below, 2 * above) : screen(below, 2 * above - 255);
}

static int soft_light(int below, int above)
{
    double base = below / 255.0, light = above / 255.0, result;
    if (light <= 0.5) {
        result = base - (1 - 2 * light) * base * (1 - base);
    } else {
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
        result = base + (2 * light - 1) * (lifted - base);
    }
    return (int)floor(result * 255 + 0.5);
}

static int blend_channel(zoei_blend_mode mode, int below, int above)
{
    switch (mode) {
    case ZOEI_BLEND_MULTIPLY:
        return zoei_blend_scale(below, above);
    case ZOEI_BLEND_SCREEN:
        return screen(below, above);
    case ZOEI_BLEND_OVERLAY:
        return hard_light(above, below);
    case ZOEI_BLEND_DARKEN:
        return SDL_min(below, above);
    case ZOEI_BLEND_LIGHTEN:
        return SDL_max(below, above);
    case ZOEI_BLEND_COLOR_DODGE:
        return divide(below, 255 - above);
    case ZOEI_BLEND_COLOR_BURN:
        return 255 - divide(255 - below, above);
    case ZOEI_BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case ZOEI_BLEND_SOFT_LIGHT:
        return soft_light(below, above);
    case ZOEI_BLEND_DIFFERENCE:
        return abs(below - above);
    case ZOEI_BLEND_EXCLUSION:
        return below + above - 2 * zoei_blend_scale(below, above);
    case ZOEI_BLEND_ADDITION:
        return SDL_min(below + above, 255);
    case ZOEI_BLEND_SUBTRACT:
        return SDL_max(below - above, 0);
    case ZOEI_BLEND_DIVIDE:
        return divide(below, above);
    default:
        return above;
    }
}

/* Modes that work on whole colours ----------------------------------------------------------- */

/* Red, green and blue, from 0 to 1. */
typedef struct tone {
    double channels[3];
} tone;

static tone tone_of(zoe_color color)
{
    return (tone){{color.r / 255.0, color.g / 255.0, color.b / 255.0}};
}

static double least(tone color)
{
    return SDL_min(color.channels[0], SDL_min(color.channels[1], color.channels[2]));
}

static double most(tone color)
{
    return SDL_max(color.channels[0], SDL_max(color.channels[1], color.channels[2]));
}

static double luminosity(tone color)
{
    return 0.3 * color.channels[0] + 0.59 * color.channels[1] + 0.11 * color.channels[2];
}

static tone with_saturation_of(tone color, tone model)
{
    double low = least(color), range = most(color) - low, wanted = most(model) - least(model);
    for (int i = 0; i < 3; i++)
        color.channels[i] = range > 0 ? (color.channels[i] - low) * wanted / range : 0;
    return color;
}

static tone with_luminosity_of(tone color, tone model)
{
    double shift = luminosity(model) - luminosity(color);
    for (int i = 0; i < 3; i++)
        color.channels[i] += shift;
    double grey = luminosity(color), low = least(color), high = most(color);
    for (int i = 0; i < 3; i++) {
        if (low < 0 && grey > low)
            color.channels[i] = grey + (color.channels[i] - grey) * grey / (grey - low);
        if (high > 1 && high > grey)
            color.channels[i] = grey + (color.channels[i] - grey) * (1 - grey) / (high - grey);
    }
    return color;
}

static tone blend_tones(zoei_blend_mode mode, tone below, tone above)
{
    switch (mode) {
    case ZOEI_BLEND_HUE:
        return with_luminosity_of(with_saturation_of(above, below), below);
    case ZOEI_BLEND_SATURATION:
        return with_luminosity_of(with_saturation_of(below, above), below);
    case ZOEI_BLEND_COLOR:
        return with_luminosity_of(above, below);
    default:
        return with_luminosity_of(below, above);
    }
}

/* Compositing -------------------------------------------------------------------------------- */

static zoe_color color_of(int r, int g, int b, int a)
{
    return (zoe_color){(Uint8)r, (Uint8)g, (Uint8)b, (Uint8)a};
}

/* The mode's result, with the alpha of `above`. */
static zoe_color blend_colors(zoei_blend_mode mode, zoe_color below, zoe_color above)
{
    if (!zoei_blend_mixes_channels(mode))
        return color_of(blend_channel(mode, below.r, above.r),
                        blend_channel(mode, below.g, above.g),
                        blend_channel(mode, below.b, above.b), above.a);
    tone result = blend_tones(mode, tone_of(below), tone_of(above));
    return color_of((int)(255 * result.channels[0]), (int)(255 * result.channels[1]),
                    (int)(255 * result.channels[2]), above.a);
}

static zoe_color lay_over(zoe_color below, zoe_color above)
{
    if (!below.a || above.a == 255)
        return above;
    int alpha = screen(below.a, above.a);
    return color_of(below.r + (above.r - below.r) * above.a / alpha,
                    below.g + (above.g - below.g) * above.a / alpha,
                    below.b + (above.b - below.b) * above.a / alpha, alpha);
}

/* Both have the same alpha. */
static zoe_color mix(zoe_color from, zoe_color to, int share)
{
    return color_of(from.r + zoei_blend_scale(to.r - from.r, share),
                    from.g + zoei_blend_scale(to.g - from.g, share),
                    from.b + zoei_blend_scale(to.b - from.b, share), from.a);
}

static zoe_color composite(zoe_color below, zoe_color above, zoei_blend_mode mode)
{
    zoe_color plain = lay_over(below, above);
    if (mode == ZOEI_BLEND_NORMAL || !below.a)
        return plain;
    /* The less there is below, the less the mode counts. */
    zoe_color blended = lay_over(below, blend_colors(mode, below, above));
    return mix(mix(plain, blended, below.a), blended, zoei_blend_scale(below.a, above.a));
}

void zoei_blend_row(zoe_color *below, const zoe_color *above, int count, zoei_blend_mode mode,
                    int opacity)
{
    for (int i = 0; i < count; i++) {
        zoe_color color = above[i];
        if (opacity < 255)
            color.a = (Uint8)zoei_blend_scale(color.a, opacity);
        if (color.a)
            below[i] = composite(below[i], color, mode);
    }
}

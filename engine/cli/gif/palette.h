/* Counting colours, and choosing at most 255 to stand for them. */
#ifndef ZOE_CLI_GIF_PALETTE_H
#define ZOE_CLI_GIF_PALETTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 0xFFRRGGBB, or 0 for transparent. */
typedef uint32_t gif_color;

enum {
    GIF_MOST_COLORS = 255, /* Index 0 is always the transparent one. */
    GIF_MOST_COUNTED =
        1 << 16 /* Choosing among more takes too long, so counting stops past this. */
};

typedef struct gif_swatch {
    gif_color color; /* 0 in an empty slot. */
    float weight;    /* How many pixels have it. */
    uint8_t index;   /* From gif_palette_choose(). */
} gif_swatch;

/* Zeroed is empty. */
typedef struct gif_palette {
    gif_swatch *slots; /* A hash table of the colours counted. */
    size_t slot_count;
    size_t counted;
    gif_color colors[GIF_MOST_COLORS + 1]; /* From gif_palette_choose(). */
    int color_count;                       /* With the transparent one. */
} gif_palette;

static inline int gif_channel(gif_color color, int channel)
{
    return (int)(color >> (16 - 8 * channel) & 255);
}

/* Where the colour at `at` next changes, or `count`. */
static inline size_t gif_end_of_run(const gif_color *pixels, size_t at, size_t count)
{
    size_t end = at + 1;
    while (end < count && pixels[end] == pixels[at])
        end++;
    return end;
}

/* These two fail only for lack of memory. */
bool gif_palette_count(gif_palette *palette, const gif_color *pixels, size_t count);
bool gif_palette_choose(gif_palette *palette);

/* The index that stands for a colour that was counted or chosen. */
uint8_t gif_palette_index(const gif_palette *palette, gif_color color);

/* Leaves it empty. */
void gif_palette_free(gif_palette *palette);

/* quantize.c: fills in `colors` from index 1 and each swatch's index. Returns how many it chose. */
int gif_quantize(gif_swatch *swatches, size_t count, gif_color *colors);

#endif

/* Writes PNGs of the kinds that SDL2_image cannot save. */
#ifndef TESTS_FORMATS_IMAGE_PNG_H
#define TESTS_FORMATS_IMAGE_PNG_H

#include <stddef.h>
#include <stdint.h>

typedef struct png_bytes {
    const char *data;
    size_t size;
} png_bytes;

#define BYTES(literal) ((png_bytes){literal, sizeof(literal) - 1})

typedef enum png_color_type {
    PNG_GREY = 0,
    PNG_RGB = 2,
    PNG_PALETTE = 3,
    PNG_GREY_ALPHA = 4,
    PNG_RGBA = 6
} png_color_type;

/* Only one row is stored, whatever height the header states. Empty chunks are left out. */
typedef struct png_row {
    uint32_t width;
    uint32_t height; /* 1. */
    int depth;
    png_color_type type;
    png_bytes row;
    png_bytes palette;
    png_bytes transparency;
    png_bytes animation;
} png_row;

void write_png_row(const char *path, png_row png);

#endif

/* Learns an image's kind and size from its header, so that limits apply before any decoding. */
#ifndef ZOE_FORMATS_CODECS_HEADER_H
#define ZOE_FORMATS_CODECS_HEADER_H

#include "platform/sdl.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <zoetrope/image.h>

typedef struct zoei_span {
    const uint8_t *bytes;
    size_t size;
} zoei_span;

typedef struct zoei_image_header {
    int64_t width; /* 0 if the header is damaged. */
    int64_t height;
    int left; /* Where a GIF's first picture lies on its canvas. */
    int top;
    bool at_most;        /* The size is only a bound. */
    bool animated;       /* Only the first picture will be decoded. */
    const char *refusal; /* Why the decoder cannot be trusted with this file, or NULL. */
    const char *caveat;  /* What the decoder gets wrong in this file, or NULL. */
    int orientation;     /* From Exif: 2 to 8 if stored turned or mirrored. The size is upright. */
    bool premultiplied;
    size_t straight_alpha_at; /* The byte that says so in a TIFF, or 0. */
} zoei_image_header;

typedef struct zoei_image_kind {
    const char *name;
    bool (*probe)(zoei_span file, zoei_image_header *header); /* False for another kind. */
    SDL_Surface *(SDLCALL *decode)(SDL_RWops *stream);        /* NULL if this build has none. */
    int codec;                                                /* For IMG_START(), or 0. */
    bool for_untrusted; /* Whether its decoder is fit for files from strangers. */
} zoei_image_kind;

/* Returns NULL if the bytes are no image. */
const zoei_image_kind *zoei_probe_image(zoei_span file, zoei_image_header *header);

/* png.c */
bool zoei_probe_png(zoei_span file, zoei_image_header *header);

/* Whether every chunk has the right checksum. */
bool zoei_png_is_intact(zoei_span file);

/* A PNG with only the chunks that make its picture, and its key colour apart. */
typedef struct zoei_bare_png {
    uint8_t *bytes; /* For SDL_free. */
    size_t size;
    bool has_key;
    zoe_color key;
} zoei_bare_png;

bool zoei_strip_png(zoei_span file, zoei_bare_png *bare, zoe_error *error);

/* Refuses data that runs on past the picture, all of which libpng would inflate. Needs zlib. */
bool zoei_check_png_data(zoei_span file, zoe_error *error);

/* tiff.c. Exif data is laid out as a TIFF. */
bool zoei_probe_tiff(zoei_span file, zoei_image_header *header);
int zoei_exif_orientation(zoei_span exif);

/* A copy, for SDL_free, whose straight alpha libtiff leaves alone. */
uint8_t *zoei_relabel_tiff_alpha(zoei_span file, const zoei_image_header *header, zoe_error *error);

/* mend.c */
void zoei_undo_premultiplying(zoe_image *image);
void zoei_restore_icon_alpha(zoei_span file, zoe_image *image);
bool zoei_apply_orientation(zoe_image *image, int orientation, zoe_error *error);

#define ZOEI_CUT_SHORT "the file is cut short"

/* header_rare.c */
bool zoei_probe_avif(zoei_span file, zoei_image_header *header);
bool zoei_probe_icon(zoei_span file, zoei_image_header *header);
bool zoei_probe_cursor(zoei_span file, zoei_image_header *header);
bool zoei_probe_jxl(zoei_span file, zoei_image_header *header);
bool zoei_probe_lbm(zoei_span file, zoei_image_header *header);
bool zoei_probe_pnm(zoei_span file, zoei_image_header *header);
bool zoei_probe_svg(zoei_span file, zoei_image_header *header);
bool zoei_probe_xcf(zoei_span file, zoei_image_header *header);
bool zoei_probe_xpm(zoei_span file, zoei_image_header *header);
bool zoei_probe_xv(zoei_span file, zoei_image_header *header);

/* A copy of an SVG, for SDL_free, with each gradient stop written twice; or NULL. */
uint8_t *zoei_double_svg_stops(zoei_span file, size_t *size, zoe_error *error);

static inline bool zoei_span_has(zoei_span file, uint64_t at, uint64_t length)
{
    return at <= file.size && length <= file.size - at;
}

static inline bool zoei_span_matches(zoei_span file, uint64_t at, const char *text, size_t length)
{
    return zoei_span_has(file, at, length) && memcmp(file.bytes + at, text, length) == 0;
}

#define zoei_span_is(file, at, literal) zoei_span_matches(file, at, literal, sizeof(literal) - 1)

/* Unsigned numbers of up to four bytes; 0 past the end. */
static inline uint32_t zoei_big(zoei_span file, uint64_t at, int length)
{
    uint32_t value = 0;
    for (int i = 0; i < length && zoei_span_has(file, at, (uint64_t)length); i++)
        value = value << 8 | file.bytes[at + (uint64_t)i];
    return value;
}

static inline uint32_t zoei_little(zoei_span file, uint64_t at, int length)
{
    uint32_t value = 0;
    for (int i = length - 1; i >= 0 && zoei_span_has(file, at, (uint64_t)length); i--)
        value = value << 8 | file.bytes[at + (uint64_t)i];
    return value;
}

/* Grows the header's size to hold another. Returns true, to end a probe with. */
static inline bool zoei_header_cover(zoei_image_header *header, int64_t width, int64_t height)
{
    header->width = SDL_max(header->width, width);
    header->height = SDL_max(header->height, height);
    return true;
}

#endif

/* The table of image kinds, and the headers of the common ones. */
#include "formats/codecs/header.h"

#include "base/memory.h"
#include "platform/sdl_image.h"

#include <stdlib.h>

static bool probe_jpeg(zoei_span file, zoei_image_header *header)
{
    enum {
        MOST_SCANS = 500,
        CMYK_CHANNELS = 4,
        FIRST_SIDEWAYS_ORIENTATION = 5
    };
    if (!zoei_span_is(file, 0, "\xFF\xD8\xFF"))
        return false;
    int64_t scans = 0;
    bool is_cmyk = false;
    header->refusal = ZOEI_CUT_SHORT;
    for (size_t at = 2; at + 1 < file.size;) {
        uint8_t marker = file.bytes[at + 1];
        bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        if (file.bytes[at] == 0xFF && marker == 0xD9) {
            header->refusal = NULL;
            break;
        }
        if (file.bytes[at] != 0xFF || !has_length) {
            at++;
            continue;
        }
        if (marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            zoei_header_cover(header, zoei_big(file, at + 7, 2), zoei_big(file, at + 5, 2));
            is_cmyk |= zoei_big(file, at + 9, 1) == CMYK_CHANNELS;
        }
        if (marker == 0xE1 && !header->orientation && zoei_span_is(file, at + 4, "Exif\0\0"))
            header->orientation =
                zoei_exif_orientation((zoei_span){file.bytes + at + 10, file.size - at - 10});
        scans += marker == 0xDA;
        at += 2 + zoei_big(file, at + 2, 2);
    }
    /* A scan of a progressive file can be a few bytes long, yet passes over the whole picture. */
    if (scans > MOST_SCANS)
        header->refusal = "it has over 500 scans";
    if (header->orientation >= FIRST_SIDEWAYS_ORIENTATION) {
        int64_t stored_width = header->width;
        header->width = header->height;
        header->height = stored_width;
    }
    /* With libjpeg, SDL2_image passes the four inks off as blue, green, red and alpha. */
    if (is_cmyk && !header->refusal)
        header->refusal = "its colours are CMYK; save it as RGB";
    return true;
}

static size_t after_gif_palette(size_t at, uint32_t flags)
{
    return at + (flags & 0x80 ? (size_t)6 << (flags & 7) : 0);
}

static size_t after_gif_blocks(zoei_span file, size_t at)
{
    while (at < file.size && file.bytes[at])
        at += file.bytes[at] + 1U;
    return at + 1;
}

/* The size is the canvas's, grown to hold the first picture. */
static bool probe_gif(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "GIF87a") && !zoei_span_is(file, 0, "GIF89a"))
        return false;
    size_t at = after_gif_palette(13, zoei_big(file, 10, 1));
    for (int pictures = 0; at < file.size && !header->animated;) {
        if (file.bytes[at] == '!') {
            at = after_gif_blocks(file, at + 2);
        } else if (file.bytes[at] == ',') {
            header->animated = pictures++ > 0;
            if (!header->animated) {
                header->left = (int)zoei_little(file, at + 1, 2);
                header->top = (int)zoei_little(file, at + 3, 2);
                zoei_header_cover(header, header->left + zoei_little(file, at + 5, 2),
                                  header->top + zoei_little(file, at + 7, 2));
            }
            at = after_gif_palette(at + 11, zoei_big(file, at + 9, 1));
            /* SDL2_image overruns its tables on a code size that the format does not allow. */
            uint32_t code_size = zoei_big(file, at - 1, 1);
            if (!header->animated && at <= file.size && (code_size < 2 || code_size > 8))
                header->refusal = "its LZW code size is not within 2 to 8";
            at = after_gif_blocks(file, at);
        } else {
            break;
        }
    }
    if (at > file.size && !header->animated)
        header->refusal = ZOEI_CUT_SHORT;
    return zoei_header_cover(header, zoei_little(file, 6, 2), zoei_little(file, 8, 2));
}

static bool probe_bmp(zoei_span file, zoei_image_header *header)
{
    uint32_t header_size = zoei_little(file, 14, 4);
    if (!zoei_span_is(file, 0, "BM") || header_size < 12 || header_size > 255)
        return false;
    if (header_size == 12)
        return zoei_header_cover(header, zoei_little(file, 18, 2), zoei_little(file, 20, 2));
    /* A negative height means that the rows run from the top. */
    return zoei_header_cover(header, (int32_t)zoei_little(file, 18, 4),
                             llabs((int32_t)zoei_little(file, 22, 4)));
}

static bool probe_webp(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "RIFF") || !zoei_span_is(file, 8, "WEBP"))
        return false;
    if (zoei_span_is(file, 12, "VP8X")) {
        header->animated = (zoei_big(file, 20, 1) & 2) != 0;
        zoei_header_cover(header, zoei_little(file, 24, 3) + 1, zoei_little(file, 27, 3) + 1);
    } else if (zoei_span_is(file, 12, "VP8L")) {
        uint32_t bits = zoei_little(file, 21, 4);
        zoei_header_cover(header, (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1);
    } else if (zoei_span_is(file, 12, "VP8 ")) {
        zoei_header_cover(header, zoei_little(file, 26, 2) & 0x3FFF,
                          zoei_little(file, 28, 2) & 0x3FFF);
    }
    return true;
}

static bool probe_qoi(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "qoif") || zoei_big(file, 12, 1) > 4)
        return false;
    if (file.size < 22 || !zoei_span_is(file, file.size - 8, "\0\0\0\0\0\0\0\1"))
        header->refusal = ZOEI_CUT_SHORT;
    return zoei_header_cover(header, zoei_big(file, 4, 4), zoei_big(file, 8, 4));
}

static bool probe_pcx(zoei_span file, zoei_image_header *header)
{
    if (file.size < 128 || !zoei_span_is(file, 0, "\x0A\x05") || file.bytes[2] > 1)
        return false;
    int width = (int16_t)zoei_little(file, 8, 2) - (int16_t)zoei_little(file, 4, 2) + 1;
    int height = (int16_t)zoei_little(file, 10, 2) - (int16_t)zoei_little(file, 6, 2) + 1;
    /* The decoder sizes its buffer by the stated length of a row, unchecked. */
    int row_bytes = (int16_t)zoei_little(file, 66, 2);
    int needed = (width * file.bytes[3] + 7) / 8;
    if (file.bytes[65] < 1 || file.bytes[65] > 4 || row_bytes < needed || row_bytes > needed + 16)
        header->refusal = "the length of its rows does not fit its width";
    return zoei_header_cover(header, width, height);
}

/* TGA has no signature, so its header must make sense in every field. */
static bool probe_tga(zoei_span file, zoei_image_header *header)
{
    if (file.size < 19)
        return false;
    int has_palette = file.bytes[1];
    int type = file.bytes[2] & ~8;
    int bits = file.bytes[16];
    bool sensible = (type == 1 && has_palette == 1 && bits == 8) ||
                    (type == 2 && (bits == 15 || bits == 16 || bits == 24 || bits == 32)) ||
                    (type == 3 && bits == 8);
    uint32_t width = zoei_little(file, 12, 2);
    uint32_t height = zoei_little(file, 14, 2);
    return sensible && has_palette <= 1 && width && height &&
           zoei_header_cover(header, width, height);
}

/* Each kind goes to its own decoder: SDL_image's detection might take a file for another. */
static const zoei_image_kind kinds[] = {
    {"PNG", zoei_probe_png, IMG_PNG_DECODER, IMG_CODEC(PNG), true},
    {"JPEG", probe_jpeg, IMG_DECODER(JPG), IMG_CODEC(JPG), true},
    {"GIF", probe_gif, IMG_DECODER(GIF), 0, ZOE_HAVE_GIF}, /* Only giflib's decoder is fit. */
    {"BMP", probe_bmp, IMG_BMP_DECODER, 0, true},
    {"WebP", probe_webp, IMG_DECODER(WEBP), IMG_CODEC(WEBP), true},
    {"QOI", probe_qoi, IMG_SINCE_2_6(IMG_DECODER(QOI)), 0, true},
    {"TIFF", zoei_probe_tiff, IMG_DECODER(TIF), IMG_CODEC(TIF), false},
    {"AVIF", zoei_probe_avif, IMG_SINCE_2_6(IMG_DECODER(AVIF)), IMG_SINCE_2_6(IMG_CODEC(AVIF)),
     false},
    {"JPEG XL", zoei_probe_jxl, IMG_SINCE_2_6(IMG_DECODER(JXL)), IMG_SINCE_2_6(IMG_CODEC(JXL)),
     false},
    {"PCX", probe_pcx, IMG_DECODER(PCX), 0, false},
    {"LBM", zoei_probe_lbm, IMG_DECODER(LBM), 0, false},
    {"XCF", zoei_probe_xcf, IMG_DECODER(XCF), 0, false},
    {"XPM", zoei_probe_xpm, IMG_DECODER(XPM), 0, false},
    {"XV", zoei_probe_xv, IMG_DECODER(XV), 0, false},
    {"PNM", zoei_probe_pnm, IMG_DECODER(PNM), 0, false},
    {"SVG", zoei_probe_svg, IMG_SINCE_2_6(IMG_DECODER(SVG)), 0, false},
    {"ICO", zoei_probe_icon, IMG_DECODER(ICO), 0, false},
    {"CUR", zoei_probe_cursor, IMG_DECODER(CUR), 0, false},
    {"TGA", probe_tga, IMG_DECODER(TGA), 0, true},
};

const zoei_image_kind *zoei_probe_image(zoei_span file, zoei_image_header *header)
{
    for (int i = 0; i < ZOEI_COUNT(kinds); i++) {
        *header = (zoei_image_header){0};
        if (kinds[i].probe(file, header))
            return &kinds[i];
    }
    return NULL;
}

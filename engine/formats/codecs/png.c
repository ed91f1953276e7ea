/*
 * PNG chunks. SDL2_image is given only those that make the picture: it garbles a grey image with a
 * key and misreads a 16-bit key, and libpng inflates text chunks and prints about colour profiles.
 */
#include "formats/codecs/header.h"

#include "base/memory.h"

#if ZOE_HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

enum {
    FIRST_CHUNK = 8,
    CHUNK_FRAME = 12, /* Length, name and checksum. */
    DEPTH_AT = 24,
    COLOR_TYPE_AT = 25,
    GREY = 0,
    RGB = 2,
    PALETTE = 3
};

/* Of the whole chunk; 0 if the file ends inside it. */
static size_t chunk_size(zoei_span file, size_t at)
{
    uint64_t size = (uint64_t)zoei_big(file, at, 4) + CHUNK_FRAME;
    return zoei_span_has(file, at, size) ? (size_t)size : 0;
}

#define is_named(file, at, name) zoei_span_is(file, (at) + 4, name)

bool zoei_probe_png(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "\x89PNG"))
        return false;
    size_t at = FIRST_CHUNK;
    bool has_data = false;
    for (; chunk_size(file, at) && !is_named(file, at, "IEND"); at += chunk_size(file, at)) {
        has_data = has_data || is_named(file, at, "IDAT");
        if (is_named(file, at, "acTL"))
            header->animated = zoei_big(file, at + 8, 4) > 1;
    }
    if (!zoei_span_is(file, 4, "\r\n\x1A\n"))
        header->refusal = "its signature is damaged, as by a transfer that changed line ends";
    else if (is_named(file, FIRST_CHUNK, "CgBI"))
        header->refusal = "it was converted for iOS by Xcode; use the original";
    else if (!has_data || (at != file.size && !is_named(file, at, "IEND")))
        header->refusal = ZOEI_CUT_SHORT;
    if (is_named(file, FIRST_CHUNK, "IHDR"))
        zoei_header_cover(header, zoei_big(file, 16, 4), zoei_big(file, 20, 4));
    return true;
}

bool zoei_png_is_intact(zoei_span file)
{
    for (size_t at = FIRST_CHUNK, size; (size = chunk_size(file, at)) != 0; at += size)
        if (SDL_crc32(0, file.bytes + at + 4, size - 8) != zoei_big(file, at + size - 4, 4))
            return false;
    return true;
}

static uint8_t key_sample(zoei_span file, size_t at)
{
    uint32_t depth = zoei_big(file, DEPTH_AT, 1);
    uint32_t value = zoei_big(file, at, 2);
    if (depth == 16)
        return (uint8_t)(value >> 8);
    uint32_t most = (1U << SDL_clamp(depth, 1, 8)) - 1;
    return (uint8_t)((value & most) * 255 / most);
}

static void append(zoei_bare_png *bare, const void *bytes, size_t size)
{
    memcpy(bare->bytes + bare->size, bytes, size);
    bare->size += size;
}

bool zoei_strip_png(zoei_span file, zoei_bare_png *bare, zoe_error *error)
{
    *bare = (zoei_bare_png){.bytes = zoei_allocate(file.size + CHUNK_FRAME, 1, error)};
    if (!bare->bytes)
        return false;
    append(bare, file.bytes, FIRST_CHUNK);
    uint32_t type = zoei_big(file, COLOR_TYPE_AT, 1);
    for (size_t at = FIRST_CHUNK; chunk_size(file, at) && !is_named(file, at, "IEND");) {
        size_t size = chunk_size(file, at);
        size_t length = size - CHUNK_FRAME;
        bool is_transparency = is_named(file, at, "tRNS");
        if (at == FIRST_CHUNK || is_named(file, at, "IDAT") ||
            (type == PALETTE && (is_transparency || is_named(file, at, "PLTE")))) {
            append(bare, file.bytes + at, size);
        } else if (is_transparency &&
                   ((type == GREY && length == 2) || (type == RGB && length == 6))) {
            size_t step = type == RGB ? 2 : 0;
            bare->has_key = true;
            bare->key = (zoe_color){key_sample(file, at + 8), key_sample(file, at + 8 + step),
                                    key_sample(file, at + 8 + 2 * step), 0};
        }
        at += size;
    }
    append(bare, "\0\0\0\0IEND\xAE\x42\x60\x82", CHUNK_FRAME);
    return true;
}

#if ZOE_HAVE_ZLIB

static bool inflates_past(z_stream *stream, zoei_span file, uint64_t most)
{
    uint8_t discarded[16384];
    uint64_t total = 0;
    for (size_t at = FIRST_CHUNK; chunk_size(file, at); at += chunk_size(file, at)) {
        stream->next_in = file.bytes + at + 8;
        stream->avail_in = is_named(file, at, "IDAT") ? zoei_big(file, at, 4) : 0;
        while (stream->avail_in > 0) {
            stream->next_out = discarded;
            stream->avail_out = sizeof discarded;
            if (inflate(stream, Z_NO_FLUSH) != Z_OK)
                return false;
            total += sizeof discarded - stream->avail_out;
            if (total > most)
                return true;
        }
    }
    return false;
}

bool zoei_check_png_data(zoei_span file, zoe_error *error)
{
    static const uint8_t channels[8] = {1, 0, 3, 1, 2, 0, 4, 0};
    uint64_t bits =
        channels[zoei_big(file, COLOR_TYPE_AT, 1) % 8] * SDL_min(zoei_big(file, DEPTH_AT, 1), 16U);
    /* The spare bytes cover each row's filter, and interlacing. */
    uint64_t most = (zoei_big(file, 16, 4) * bits / 8 + 8) * (zoei_big(file, 20, 4) + 8ULL) + 65536;
    z_stream stream = {0};
    if (inflateInit(&stream) != Z_OK)
        return zoei_fail_memory(error);
    bool too_much = inflates_past(&stream, file, most);
    inflateEnd(&stream);
    return !too_much ||
           zoei_fail(error, ZOE_ERROR_DATA,
                     "cannot decode the PNG image: it holds far more data than its size needs");
}

#else

bool zoei_check_png_data(zoei_span file, zoe_error *error)
{
    (void)file, (void)error;
    return true;
}

#endif

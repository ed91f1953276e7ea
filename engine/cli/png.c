#include "png.h"

#include <SDL_endian.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK_BYTES = 1 << 16,
    SUB_FILTER = 1,
    MEMORY_LEVEL = 6 /* Runs need no hash table, yet zlib clears and slides it. */
};

typedef struct writer {
    SDL_RWops *stream;
    z_stream packer;
    uint8_t chunk[CHUNK_BYTES];
} writer;

static bool put_chunk(SDL_RWops *stream, const char *name, const uint8_t *data, uInt size)
{
    uLong sum = crc32(crc32(0, (const Bytef *)name, 4), data, size);
    return SDL_WriteBE32(stream, size) && SDL_RWwrite(stream, name, 1, 4) == 4 &&
           SDL_RWwrite(stream, data, 1, size) == size && SDL_WriteBE32(stream, (Uint32)sum);
}

static bool put_header(SDL_RWops *stream, const zoe_image *image)
{
    const Uint32 size[] = {SDL_SwapBE32((Uint32)image->width), SDL_SwapBE32((Uint32)image->height)};
    uint8_t header[13] = {[8] = 8, [9] = 6}; /* RGBA of 8 bits. */
    memcpy(header, size, sizeof size);
    return SDL_RWwrite(stream, "\x89PNG\r\n\x1A\n", 1, 8) == 8 &&
           put_chunk(stream, "IHDR", header, sizeof header);
}

static bool put_data(writer *out, const uint8_t *bytes, size_t size, bool is_last)
{
    z_stream *packer = &out->packer;
    packer->next_in = bytes;
    packer->avail_in = (uInt)size;
    for (int status = Z_OK; status != Z_STREAM_END && (is_last || packer->avail_in);) {
        status = deflate(packer, is_last ? Z_FINISH : Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return false;
        if (packer->avail_out && status != Z_STREAM_END)
            continue;
        if (!put_chunk(out->stream, "IDAT", out->chunk, CHUNK_BYTES - packer->avail_out))
            return false;
        packer->next_out = out->chunk;
        packer->avail_out = CHUNK_BYTES;
    }
    return true;
}

/* Each byte less the one a pixel before it, four at a time, so that flat colour is a run of zeros.
 */
static void filter_row(const zoe_color *pixels, int width, uint8_t *row)
{
    const uint32_t high_bits = 0x80808080;
    uint32_t left = 0;
    *row++ = SUB_FILTER;
    for (int x = 0; x < width; x++, row += sizeof left) {
        uint32_t here;
        memcpy(&here, &pixels[x], sizeof here);
        uint32_t change = ((here | high_bits) - (left & ~high_bits)) ^ ((here ^ ~left) & high_bits);
        memcpy(row, &change, sizeof change);
        left = here;
    }
}

static bool put_picture(writer *out, const zoe_image *image, uint8_t *row, size_t row_size)
{
    out->packer.next_out = out->chunk;
    out->packer.avail_out = CHUNK_BYTES;
    bool written = put_header(out->stream, image);
    for (int y = 0; written && y < image->height; y++) {
        filter_row(image->pixels + (size_t)y * (size_t)image->width, image->width, row);
        written = put_data(out, row, row_size, y == image->height - 1);
    }
    return written && put_chunk(out->stream, "IEND", out->chunk, 0);
}

bool cli_write_png(const zoe_image *image, bool packs, SDL_RWops *stream, zoe_error *error)
{
    size_t row_size = 1 + (size_t)image->width * sizeof(zoe_color);
    uint8_t *row = SDL_malloc(row_size);
    writer out = {.stream = stream};
    bool started = row && deflateInit2(&out.packer, packs ? Z_BEST_SPEED : Z_NO_COMPRESSION,
                                       Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL, Z_RLE) == Z_OK;
    bool written = started && put_picture(&out, image, row, row_size);
    if (started)
        deflateEnd(&out.packer);
    SDL_free(row);
    if (!written)
        *error = started ? (zoe_error){ZOE_ERROR_FILE, "the write failed"}
                         : (zoe_error){ZOE_ERROR_MEMORY, "out of memory"};
    return written;
}

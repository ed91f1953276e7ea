#include "png.h"

#include "support.h"

typedef struct buffer {
    uint8_t data[1024];
    size_t size;
} buffer;

static void put(buffer *to, const void *bytes, size_t size)
{
    require(to->size + size <= sizeof to->data);
    if (size)
        memcpy(to->data + to->size, bytes, size);
    to->size += size;
}

static void put_number(buffer *to, uint32_t number)
{
    number = SDL_SwapBE32(number);
    put(to, &number, 4);
}

static void put_chunk(buffer *to, const char *name, const void *bytes, size_t size)
{
    if (!size && strcmp(name, "IEND") != 0)
        return;
    put_number(to, (uint32_t)size);
    size_t start = to->size;
    put(to, name, 4);
    put(to, bytes, size);
    put_number(to, SDL_crc32(0, to->data + start, size + 4));
}

/* A zlib stream of one stored block: the filter byte 0, then the row. */
static buffer stored_row(png_bytes row)
{
    buffer stream = {0};
    uint8_t length = (uint8_t)(row.size + 1);
    put(&stream, (uint8_t[]){0x78, 1, 1, length, 0, (uint8_t)~length, 0xFF, 0}, 8);
    put(&stream, row.data, row.size);
    uint32_t low = 1;
    uint32_t high = 1;
    for (size_t i = 0; i < row.size; i++) {
        low = (low + (uint8_t)row.data[i]) % 65521;
        high = (high + low) % 65521;
    }
    put_number(&stream, high << 16 | low);
    return stream;
}

void write_png_row(const char *path, png_row png)
{
    buffer header = {0};
    put_number(&header, png.width);
    put_number(&header, png.height ? png.height : 1);
    put(&header, (uint8_t[]){(uint8_t)png.depth, (uint8_t)png.type, 0, 0, 0}, 5);
    buffer pixels = stored_row(png.row);
    buffer file = {0};
    put(&file, "\x89PNG\r\n\x1A\n", 8);
    put_chunk(&file, "IHDR", header.data, header.size);
    put_chunk(&file, "acTL", png.animation.data, png.animation.size);
    put_chunk(&file, "PLTE", png.palette.data, png.palette.size);
    put_chunk(&file, "tRNS", png.transparency.data, png.transparency.size);
    put_chunk(&file, "IDAT", pixels.data, pixels.size);
    put_chunk(&file, "IEND", NULL, 0);
    write_bytes(path, file.data, file.size);
}

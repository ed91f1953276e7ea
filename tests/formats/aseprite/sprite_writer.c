#include "sprite_writer.h"

#include <zlib.h>

void overwrite(sprite *file, size_t offset, int64_t value, int size)
{
    for (int i = 0; i < size; i++)
        file->bytes[offset + i] = (uint8_t)((uint64_t)value >> 8 * i);
}

static void count_one_more(sprite *file, size_t offset)
{
    overwrite(file, offset, (file->bytes[offset] | file->bytes[offset + 1] << 8) + 1, 2);
}

/* Appends zeroes. */
static void extend(sprite *file, size_t size)
{
    require(size <= sizeof file->bytes - file->size);
    file->size += size;
    overwrite(file, 0, (int64_t)file->size, 4);
    if (file->frame_at)
        overwrite(file, file->frame_at, (int64_t)(file->size - file->frame_at), 4);
    if (file->chunk_at)
        overwrite(file, file->chunk_at, (int64_t)(file->size - file->chunk_at), 4);
}

void put(sprite *file, int64_t value, int size)
{
    extend(file, size);
    overwrite(file, file->size - size, value, size);
}

void put_bytes(sprite *file, const void *bytes, size_t size)
{
    extend(file, size);
    memcpy(file->bytes + file->size - size, bytes, size);
}

static void put_text(sprite *file, const char *text)
{
    put(file, (int64_t)strlen(text), 2);
    put_bytes(file, text, strlen(text));
}

static void put_compressed(sprite *file, const void *bytes, size_t size)
{
    uLongf room = (uLongf)(sizeof file->bytes - file->size);
    require(compress(file->bytes + file->size, &room, bytes, (uLong)size) == Z_OK);
    extend(file, room);
}

void begin_sprite(sprite *file, int width, int height, int depth, int flags)
{
    *file = (sprite){.depth = depth, .flags = flags};
    extend(file, 128);
    overwrite(file, 4, 0xA5E0, 2);
    overwrite(file, 8, width, 2);
    overwrite(file, 10, height, 2);
    overwrite(file, 12, depth, 2);
    overwrite(file, 14, flags, 4);
    overwrite(file, 18, 75, 2);
    begin_frame(file, 100);
}

void begin_frame(sprite *file, int milliseconds)
{
    count_one_more(file, 6);
    file->frame_at = file->size;
    file->chunk_at = 0;
    extend(file, 16);
    overwrite(file, file->frame_at + 4, 0xF1FA, 2);
    overwrite(file, file->frame_at + 8, milliseconds, 2);
}

void begin_chunk(sprite *file, int type)
{
    count_one_more(file, file->frame_at + 6);
    file->chunk_at = file->size;
    extend(file, 4);
    put(file, type, 2);
}

void add_layer(sprite *file, layer desc)
{
    begin_chunk(file, 0x2004);
    put(file, (desc.hidden ? 0 : 1) | (desc.background ? 8 : 0) | (desc.reference ? 64 : 0), 2);
    put(file, desc.kind, 2);
    put(file, desc.depth, 2);
    extend(file, 4);
    put(file, desc.blend, 2);
    put(file, 255 - desc.fade, 1);
    extend(file, 3);
    put_text(file, desc.name ? desc.name : "Layer");
    if (desc.kind == TILEMAP)
        put(file, desc.tileset, 4);
    if (file->flags & LAYER_UUIDS)
        put_bytes(file, "0123456789abcdef", 16);
}

static void begin_cel(sprite *file, cel desc, int type)
{
    begin_chunk(file, 0x2005);
    put(file, desc.layer, 2);
    put(file, desc.x, 2);
    put(file, desc.y, 2);
    put(file, 255 - desc.fade, 1);
    put(file, type, 2);
    put(file, desc.z_index, 2);
    extend(file, 5);
}

/* Returns the cel's area. */
static size_t put_cel_size(sprite *file, cel desc)
{
    int width = desc.width ? desc.width : 1, height = desc.height ? desc.height : 1;
    put(file, width, 2);
    put(file, height, 2);
    return (size_t)width * height;
}

void add_cel(sprite *file, cel desc, const void *pixels)
{
    begin_cel(file, desc, desc.raw ? 0 : 2);
    size_t size = put_cel_size(file, desc) * file->depth / 8;
    (desc.raw ? put_bytes : put_compressed)(file, pixels, size);
}

void add_dot(sprite *file, cel desc, zoe_color color)
{
    add_cel(file, desc, &color);
}

void add_link(sprite *file, cel desc, int frame)
{
    begin_cel(file, desc, 1);
    put(file, frame, 2);
}

void add_tilemap(sprite *file, cel desc, const uint32_t *tiles)
{
    uint8_t bytes[256];
    begin_cel(file, desc, 3);
    size_t size = put_cel_size(file, desc) * sizeof *tiles;
    require(size <= sizeof bytes);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(tiles[i / 4] >> i % 4 * 8);
    put(file, 32, 2);
    put(file, 0x1FFFFFFF, 4);
    put(file, FLIP_X, 4);
    put(file, FLIP_Y, 4);
    put(file, FLIP_DIAGONAL, 4);
    extend(file, 10);
    put_compressed(file, bytes, size);
}

void add_text(sprite *file, const char *text)
{
    begin_chunk(file, 0x2020);
    put(file, 1, 4);
    put_text(file, text);
}

void add_palette(sprite *file, int first, const zoe_color *colors, int count)
{
    begin_chunk(file, 0x2019);
    put(file, first + count, 4);
    put(file, first, 4);
    put(file, first + count - 1, 4);
    extend(file, 8);
    for (int i = 0; i < count; i++) {
        put(file, i % 2, 2);
        put_bytes(file, &colors[i], 4);
        if (i % 2)
            put_text(file, "a named colour");
    }
}

void add_tags(sprite *file, const tag *tags, int count)
{
    begin_chunk(file, 0x2018);
    put(file, count, 2);
    extend(file, 8);
    for (int i = 0; i < count; i++) {
        put(file, tags[i].from, 2);
        put(file, tags[i].to, 2);
        put(file, tags[i].direction, 1);
        put(file, tags[i].repeat, 2);
        extend(file, 10);
        put_text(file, tags[i].name);
    }
}

static void put_box(sprite *file, zoe_box box)
{
    put(file, box.x, 4);
    put(file, box.y, 4);
    put(file, box.w, 4);
    put(file, box.h, 4);
}

void add_slice(sprite *file, const char *name, int flags, const slice_key *keys, int count)
{
    begin_chunk(file, 0x2022);
    put(file, count, 4);
    put(file, flags, 4);
    extend(file, 4);
    put_text(file, name);
    for (int i = 0; i < count; i++) {
        put(file, keys[i].frame, 4);
        put_box(file, keys[i].bounds);
        if (flags & WITH_CENTER)
            put_box(file, keys[i].center);
        if (flags & WITH_PIVOT) {
            put(file, keys[i].pivot_x, 4);
            put(file, keys[i].pivot_y, 4);
        }
    }
}

void add_tileset(sprite *file, int id, int width, int height, int count, const void *pixels)
{
    begin_chunk(file, 0x2023);
    put(file, id, 4);
    put(file, 4 | (pixels ? 2 : 1), 4);
    put(file, count, 4);
    put(file, width, 2);
    put(file, height, 2);
    extend(file, 16);
    put_text(file, "Tiles");
    extend(file, pixels ? 4 : 8);
    if (pixels) {
        size_t start = file->size;
        put_compressed(file, pixels, (size_t)width * height * count * file->depth / 8);
        overwrite(file, start - 4, (int64_t)(file->size - start), 4);
    }
}

zoe_sheet *load_sprite(const sprite *file, zoe_load_options options, warnings *heard)
{
    warnings unwanted = {0};
    zoe_error error;
    options.warn = keep_warning;
    options.user = heard ? heard : &unwanted;
    zoe_sheet *sheet = zoe_sheet_load_memory(file->bytes, file->size, "art.ase", &options, &error);
    assert_ok(sheet, error);
    assert_string_equal(unwanted.text, "");
    return sheet;
}

zoe_error refuse_sprite(const sprite *file, zoe_load_options options)
{
    zoe_error error = {0};
    assert_null(zoe_sheet_load_memory(file->bytes, file->size, "art.ase", &options, &error));
    return error;
}

#include "formats/aseprite/cel_pixels.h"

#include "base/affine.h"
#include "formats/aseprite/chunks.h"

#include <limits.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

zoei_ase_cel_pixels zoei_ase_locate_cel(const zoei_ase_document *document, const zoei_ase_cel *cel)
{
    zoei_ase_cel_pixels pixels = {
        .document = document, .cel = cel, .content = &document->contents.items[cel->content]};
    int64_t width = pixels.content->width, height = pixels.content->height;
    if (pixels.content->tiles.size) {
        pixels.tileset = zoei_ase_find_tileset(document, &document->layers.items[cel->layer]);
        width *= pixels.tileset ? pixels.tileset->width : 0;
        height *= pixels.tileset ? pixels.tileset->height : 0;
    }
    zoe_box whole = {cel->x, cel->y, (int)SDL_min(width, INT_MAX / 2),
                     (int)SDL_min(height, INT_MAX / 2)};
    pixels.box = zoei_box_intersect(whole, (zoe_box){0, 0, document->width, document->height});
    return pixels;
}

/* Inflating ---------------------------------------------------------------------------------- */

static int64_t content_area(const zoei_ase_content *content)
{
    return (int64_t)content->width * content->height;
}

/* Held to a size that no limit allows, so that sums cannot overflow. */
static int64_t tileset_area(const zoei_ase_tileset *tileset)
{
    return SDL_min((int64_t)tileset->width * tileset->height * tileset->count, (int64_t)1 << 44);
}

int64_t zoei_ase_count_stored(const zoei_ase_document *document, const zoei_ase_cel *cel)
{
    zoei_ase_cel_pixels pixels = zoei_ase_locate_cel(document, cel);
    int64_t count = pixels.content->data.counted ? 0 : content_area(pixels.content);
    pixels.content->data.counted = true;
    if (pixels.tileset && !pixels.tileset->data.counted) {
        count += tileset_area(pixels.tileset);
        pixels.tileset->data.counted = true;
    }
    return count;
}

static void *allocate_for_zlib(void *user, uInt count, uInt size)
{
    (void)user;
    return SDL_malloc((size_t)count * size);
}

static void free_for_zlib(void *user, void *memory)
{
    (void)user;
    SDL_free(memory);
}

static bool fail_short(zoei_load *load, const zoei_ase_data *data, int64_t size, const char *found)
{
    return zoei_fail(load->error, ZOE_ERROR_DATA,
                     "byte %zu: expected %lld bytes of pixels, found %s", data->offset,
                     (long long)size, found);
}

static bool inflate_into(zoei_load *load, const zoei_ase_data *data, int64_t size)
{
    z_stream stream = {.next_in = load->source.bytes + data->offset,
                       .avail_in = (uInt)data->size,
                       .next_out = data->inflated,
                       .avail_out = (uInt)size,
                       .zalloc = allocate_for_zlib,
                       .zfree = free_for_zlib};
    int status = inflateInit(&stream);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    /* As in Aseprite, pixels to spare and a missing checksum do no harm. */
    bool done = !stream.avail_out && (status == Z_STREAM_END || status == Z_BUF_ERROR);
    if (status == Z_MEM_ERROR)
        zoei_error_memory(load->error);
    else if (!done)
        fail_short(load, data, size, status == Z_DATA_ERROR ? "damaged compressed data" : "fewer");
    inflateEnd(&stream);
    return done;
}

static bool make_readable(zoei_load *load, zoei_ase_data *data, int64_t size)
{
    const int64_t best_ratio = 1032; /* Of deflate. */
    if (data->inflated)
        return true;
    if (size > (int64_t)data->size * (data->compressed ? best_ratio : 1) || size > UINT_MAX)
        return fail_short(load, data, size, "fewer");
    if (!data->compressed) {
        data->inflated =
            zoei_duplicate(load->source.bytes + data->offset, (size_t)size, 1, load->error);
        return data->inflated != NULL;
    }
    data->inflated = zoei_allocate((size_t)size, 1, load->error);
    return data->inflated && inflate_into(load, data, size);
}

bool zoei_ase_inflate_cel(const zoei_ase_cel_pixels *pixels)
{
    zoei_load *load = pixels->document->load;
    zoei_ase_content *content = pixels->content;
    int pixel_size = pixels->document->mode;
    if (!pixels->tileset)
        return make_readable(load, &content->data, content_area(content) * pixel_size);
    return make_readable(load, &content->data, content_area(content) * content->tiles.size) &&
           make_readable(load, &pixels->tileset->data, tileset_area(pixels->tileset) * pixel_size);
}

/* Tiles -------------------------------------------------------------------------------------- */

/* The first pixel of the tile that a tilemap's value names, or NULL for the empty tile. */
static const uint8_t *find_tile(const zoei_ase_cel_pixels *pixels, uint32_t value)
{
    const zoei_ase_tileset *tileset = pixels->tileset;
    uint32_t mask = pixels->content->tiles.id_mask, lowest_bit = mask & (~mask + 1);
    uint32_t id = lowest_bit > 1 ? (value & mask) / lowest_bit : value & mask;
    if (id >= (uint32_t)tileset->count || value == (tileset->zero_is_empty ? 0 : UINT32_MAX))
        return NULL;
    return tileset->data.inflated +
           (size_t)id * tileset->width * tileset->height * pixels->document->mode;
}

/* Copies `count` pixels of one tile, from (x, y) as it is shown. Those it lacks are left alone. */
static void copy_tile_run(const zoei_ase_cel_pixels *pixels, uint32_t value, int x, int y,
                          int count, uint8_t *out)
{
    const zoei_ase_tile_format *format = &pixels->content->tiles;
    int width = pixels->tileset->width, height = pixels->tileset->height;
    size_t pixel_size = pixels->document->mode;
    const uint8_t *tile = find_tile(pixels, value);
    if (!tile)
        return;
    int down = value & format->flip_y ? height - 1 - y : y;
    for (int i = 0; i < count; i++) {
        int across = value & format->flip_x ? width - 1 - x - i : x + i;
        int column = value & format->flip_diagonal ? down : across;
        int row = value & format->flip_diagonal ? across : down;
        if (column < width && row < height)
            memcpy(out + i * pixel_size, tile + ((size_t)row * width + column) * pixel_size,
                   pixel_size);
    }
}

static void assemble_tile_row(const zoei_ase_cel_pixels *pixels, int x, int y, uint8_t *out)
{
    const zoei_ase_document *document = pixels->document;
    const zoei_ase_content *content = pixels->content;
    int width = pixels->tileset->width, height = pixels->tileset->height;
    size_t place = (size_t)(y / height) * content->width + x / width;
    memset(out, document->mode == ZOEI_ASE_INDEXED ? document->transparent_index : 0,
           (size_t)pixels->box.w * document->mode);
    x %= width;
    y %= height;
    for (int done = 0; done < pixels->box.w; x = 0, place++) {
        int count = SDL_min(width - x, pixels->box.w - done);
        uint32_t value = zoei_ase_little_endian(
            content->data.inflated + place * content->tiles.size, content->tiles.size);
        copy_tile_run(pixels, value, x, y, count, out + (size_t)done * document->mode);
        done += count;
    }
}

const uint8_t *zoei_ase_cel_row(const zoei_ase_cel_pixels *pixels, int y, uint8_t *scratch)
{
    int column = pixels->box.x - pixels->cel->x, row = y - pixels->cel->y;
    if (pixels->tileset) {
        assemble_tile_row(pixels, column, row, scratch);
        return scratch;
    }
    return pixels->content->data.inflated +
           ((size_t)row * pixels->content->width + column) * pixels->document->mode;
}

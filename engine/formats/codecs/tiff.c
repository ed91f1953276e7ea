/* The tags of a TIFF's first page, and of Exif data. */
#include "formats/codecs/header.h"

#include "base/memory.h"

enum {
    WIDTH = 256,
    HEIGHT = 257,
    STRIP_OFFSETS = 273,
    ORIENTATION = 274,
    STRIP_SIZES = 279,
    TILE_WIDTH = 322,
    TILE_HEIGHT = 323,
    TILE_OFFSETS = 324,
    TILE_SIZES = 325,
    EXTRA_SAMPLES = 338
};

enum {
    SHORT = 3,
    LONG = 4,
    ENTRY_BYTES = 12,
    LARGE_TILE = 4096
};

enum {
    PREMULTIPLIED_ALPHA = 1,
    STRAIGHT_ALPHA = 2
};

/* There SDL2_image may decode through the system and not libtiff, and they differ over alpha. */
#ifdef __APPLE__
#define DECODER_IS_LIBTIFF false
#else
#define DECODER_IS_LIBTIFF true
#endif

static bool is_tiff(zoei_span file)
{
    return zoei_span_is(file, 0, "II*\0") || zoei_span_is(file, 0, "MM\0*");
}

static uint32_t number_at(zoei_span file, uint64_t at, int length)
{
    return file.bytes[0] == 'I' ? zoei_little(file, at, length) : zoei_big(file, at, length);
}

static uint64_t first_entry(zoei_span file)
{
    return number_at(file, 4, 4) + 2ULL;
}

static uint64_t end_of_entries(zoei_span file)
{
    return first_entry(file) + (uint64_t)number_at(file, first_entry(file) - 2, 2) * ENTRY_BYTES;
}

static bool is_entry(zoei_span file, uint64_t at)
{
    return at < end_of_entries(file) && zoei_span_has(file, at, ENTRY_BYTES);
}

int zoei_exif_orientation(zoei_span exif)
{
    if (!is_tiff(exif))
        return 1;
    for (uint64_t at = first_entry(exif); is_entry(exif, at); at += ENTRY_BYTES) {
        if (number_at(exif, at, 2) == ORIENTATION) {
            int orientation = (int)number_at(exif, at + 8, 2);
            return orientation >= 1 && orientation <= 8 ? orientation : 1;
        }
    }
    return 1;
}

static void note_alpha(zoei_span file, uint64_t entry, zoei_image_header *header)
{
    /* Over two values do not fit in the entry, which then says where they are. */
    uint64_t at = number_at(file, entry + 4, 4) > 2 ? number_at(file, entry + 8, 4) : entry + 8;
    uint32_t kind = number_at(file, at, 2);
    if (!DECODER_IS_LIBTIFF)
        header->caveat = "the colours of its translucent pixels may be too dark";
    else if (kind == STRAIGHT_ALPHA)
        header->straight_alpha_at = (size_t)at + (file.bytes[0] == 'M');
    else
        header->premultiplied = kind == PREMULTIPLIED_ALPHA;
}

/* One of an entry's numbers; more than any file's size if the list of them is cut off. */
static uint64_t item_of(zoei_span file, uint64_t entry, uint32_t index)
{
    int size = number_at(file, entry + 2, 2) == SHORT ? 2 : 4;
    bool is_inline = (uint64_t)number_at(file, entry + 4, 4) * size <= 4;
    uint64_t at = (is_inline ? entry + 8 : number_at(file, entry + 8, 4)) + (uint64_t)index * size;
    return zoei_span_has(file, at, size) ? number_at(file, at, size) : UINT32_MAX;
}

/* libtiff leaves a strip or tile that is missing blank, and reports no error. */
static bool is_cut_short(zoei_span file)
{
    uint64_t offsets = 0, sizes = 0;
    for (uint64_t at = first_entry(file); is_entry(file, at); at += ENTRY_BYTES) {
        uint32_t tag = number_at(file, at, 2);
        offsets = tag == STRIP_OFFSETS || tag == TILE_OFFSETS ? at : offsets;
        sizes = tag == STRIP_SIZES || tag == TILE_SIZES ? at : sizes;
    }
    uint32_t count = offsets && sizes
                         ? SDL_min(number_at(file, offsets + 4, 4), number_at(file, sizes + 4, 4))
                         : 0;
    for (uint32_t i = 0; i < count; i++)
        if (!zoei_span_has(file, item_of(file, offsets, i), item_of(file, sizes, i)))
            return true;
    return end_of_entries(file) > file.size;
}

bool zoei_probe_tiff(zoei_span file, zoei_image_header *header)
{
    if (!is_tiff(file))
        return false;
    zoei_image_header tile = {0};
    for (uint64_t at = first_entry(file); is_entry(file, at); at += ENTRY_BYTES) {
        uint32_t tag = number_at(file, at, 2);
        uint32_t type = number_at(file, at + 2, 2);
        uint32_t value = number_at(file, at + 8, type == SHORT ? 2 : 4);
        if (tag == EXTRA_SAMPLES && type == SHORT)
            note_alpha(file, at, header);
        /* libtiff undoes only the orientations that keep rows as rows. */
        if (tag == ORIENTATION && value > 4)
            header->caveat = "it is stored on its side, and is not set upright";
        if (tag != WIDTH && tag != HEIGHT && tag != TILE_WIDTH && tag != TILE_HEIGHT)
            continue;
        if (type != SHORT && type != LONG)
            header->refusal = "its size is stored in an unusual way";
        bool across = tag == WIDTH || tag == TILE_WIDTH;
        zoei_header_cover(tag <= HEIGHT ? header : &tile, across ? value : 0, across ? 0 : value);
    }
    if (number_at(file, end_of_entries(file), 4))
        header->caveat = "only the first of its pages is read";
    if (is_cut_short(file))
        header->refusal = ZOEI_CUT_SHORT;
    /* libtiff allocates a whole tile, however small the picture is. */
    if (tile.width > header->width + LARGE_TILE || tile.height > header->height + LARGE_TILE)
        header->refusal = "its tiles are far larger than the picture";
    return true;
}

/* libtiff premultiplies, which loses colour, unless it is told that this has been done. */
uint8_t *zoei_relabel_tiff_alpha(zoei_span file, const zoei_image_header *header, zoe_error *error)
{
    uint8_t *copy = zoei_duplicate(file.bytes, file.size, 1, error);
    if (copy)
        copy[header->straight_alpha_at] = PREMULTIPLIED_ALPHA;
    return copy;
}

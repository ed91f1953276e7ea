/* The binary form: "BMF", a version, then blocks of a type byte, a size and the content. */
#include "formats/bmfont/bmfont.h"

#include <string.h>

enum {
    VERSION = 3,
    BLOCK_HEADER = 5,
    INFO_SIZE = 14, /* Before the name. */
    COMMON_SIZE = 15,
    GLYPH_SIZE = 20,
    KERNING_SIZE = 10,
    /* The format counts a byte's bits from the top, but some writers count from the bottom. */
    UNICODE_BITS = 0x42,
    PACKED_BITS = 0x81,
    GLYPH_AND_OUTLINE = 2
};

static int u16(const uint8_t *at)
{
    return at[0] | at[1] << 8;
}

static float s16(const uint8_t *at)
{
    return (float)((u16(at) ^ 0x8000) - 0x8000);
}

static uint32_t u32(const uint8_t *at)
{
    return (uint32_t)u16(at) | (uint32_t)u16(at + 2) << 16;
}

static zoei_chars text_at(const uint8_t *at, const uint8_t *end)
{
    const uint8_t *nul = memchr(at, 0, (size_t)(end - at));
    return (zoei_chars){(const char *)at, (size_t)((nul ? nul : end) - at)};
}

static bool read_info(zoei_bmfont *file, const uint8_t *at, const uint8_t *end)
{
    file->uses_code_page = !(at[2] & UNICODE_BITS) && at[3] > 1;
    file->has_outline = at[13] > 0;
    return zoei_bmfont_set_name(file, text_at(at + INFO_SIZE, end));
}

static bool read_common(zoei_bmfont *file, const uint8_t *at, const uint8_t *end)
{
    (void)end;
    file->font->line_height = (float)u16(at);
    file->font->baseline = (float)u16(at + 2);
    file->page_width = u16(at + 4);
    file->page_height = u16(at + 6);
    file->is_packed = at[10] & PACKED_BITS;
    file->mixes_outline = at[11] == GLYPH_AND_OUTLINE;
    file->has_common = true;
    return true;
}

static bool read_pages(zoei_bmfont *file, const uint8_t *at, const uint8_t *end)
{
    while (at < end) {
        zoei_chars name = text_at(at, end);
        if (name.length && !zoei_bmfont_add_page(file, file->pages.count, name))
            return false;
        at += SDL_max(name.length, 1);
    }
    return true;
}

static bool read_glyphs(zoei_bmfont *file, const uint8_t *at, const uint8_t *end)
{
    for (; at < end; at += GLYPH_SIZE) {
        zoe_glyph glyph = {
            .code = u32(at), .offset = {s16(at + 12), s16(at + 14)}, .advance = s16(at + 16)};
        zoe_box box = {u16(at + 4), u16(at + 6), u16(at + 8), u16(at + 10)};
        if (!zoei_bmfont_add_glyph(file, glyph, (zoei_bmfont_box){box, at[18], at[19]}))
            return false;
    }
    return true;
}

static bool read_kernings(zoei_bmfont *file, const uint8_t *at, const uint8_t *end)
{
    for (; at < end; at += KERNING_SIZE)
        if (!zoei_bmfont_add_kerning(file, u32(at), u32(at + 4), s16(at + 8)))
            return false;
    return true;
}

static bool read_block(zoei_bmfont *file, int type, const uint8_t *at, uint32_t size)
{
    static const struct {
        const char *name;
        bool (*read)(zoei_bmfont *file, const uint8_t *at, const uint8_t *end);
        uint32_t least, step;
    } blocks[] = {{"info", read_info, INFO_SIZE, 1},
                  {"common", read_common, COMMON_SIZE, 1},
                  {"pages", read_pages, 0, 1},
                  {"chars", read_glyphs, 0, GLYPH_SIZE},
                  {"kerning", read_kernings, 0, KERNING_SIZE}};
    if (type < 1 || type > ZOEI_COUNT(blocks)) {
        zoei_warn(file->load, "a block of the unknown type %d is skipped", type);
        return true;
    }
    uint32_t least = blocks[type - 1].least;
    uint32_t step = blocks[type - 1].step;
    if (size < least || size % step)
        return zoei_fail(file->load->error, ZOE_ERROR_DATA,
                         "expected a %s block of %s %u bytes, found %u", blocks[type - 1].name,
                         least ? "at least" : "a multiple of", least ? least : step, size);
    return blocks[type - 1].read(file, at, at + size);
}

bool zoei_bmfont_read_blocks(zoei_bmfont *file)
{
    const uint8_t *bytes = file->load->source.bytes;
    size_t size = file->load->source.size;
    zoe_error *error = file->load->error;
    if (bytes[3] != VERSION)
        return zoei_fail(error, ZOE_ERROR_DATA,
                         "byte 3: expected version %d of BMFont's binary form, found %d; export it "
                         "again, or as text",
                         VERSION, bytes[3]);
    for (size_t at = 4; at < size; at += BLOCK_HEADER + (size_t)u32(bytes + at + 1)) {
        bool read =
            size - at >= BLOCK_HEADER && u32(bytes + at + 1) <= size - at - BLOCK_HEADER
                ? read_block(file, bytes[at], bytes + at + BLOCK_HEADER, u32(bytes + at + 1))
                : zoei_fail(error, ZOE_ERROR_DATA, "the file ends inside this block");
        if (!read)
            return zoei_fail_at(error, "byte %llu", (unsigned long long)at);
    }
    return true;
}

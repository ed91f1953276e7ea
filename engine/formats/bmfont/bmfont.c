#include "formats/bmfont/bmfont.h"

#include "formats/load/foreign.h"

enum {
    MOST_PAGES = 4096
};

bool zoei_bmfont_set_name(zoei_bmfont *file, zoei_chars name)
{
    SDL_free(file->font->name);
    file->font->name = zoei_copy_text(name.at, name.length, file->load->error);
    return file->font->name != NULL;
}

bool zoei_bmfont_add_page(zoei_bmfont *file, int id, zoei_chars name)
{
    zoe_error *error = file->load->error;
    if (id >= MOST_PAGES)
        return zoei_fail(error, ZOE_ERROR_LIMIT, "page %d is past the limit of %d pages", id,
                         MOST_PAGES);
    while (file->pages.count <= id)
        if (!zoei_push(&file->pages, NULL, error))
            return false;
    if (file->pages.items[id])
        return zoei_fail(error, ZOE_ERROR_DATA, "page %d is given twice", id);
    file->pages.items[id] = zoei_copy_text(name.at, name.length, error);
    return file->pages.items[id] != NULL;
}

bool zoei_bmfont_add_glyph(zoei_bmfont *file, zoe_glyph glyph, zoei_bmfont_box box)
{
    zoei_load *load = file->load;
    /* The id -1 is the font's own picture for a character that it lacks. */
    glyph.code = glyph.code == UINT32_MAX ? ZOEI_REPLACEMENT_CHARACTER : glyph.code;
    glyph.frame = file->boxes.count;
    return zoei_within_limit(glyph.frame + 1LL, load->options.limits.frames, "glyphs", "frames",
                             load->error) &&
           zoei_push(&file->font->glyphs, glyph, load->error) &&
           zoei_push(&file->boxes, box, load->error);
}

bool zoei_bmfont_add_kerning(zoei_bmfont *file, uint32_t first, uint32_t second, float amount)
{
    zoei_kerning pair = {first, second, amount, file->font->kernings.count};
    return zoei_push(&file->font->kernings, pair, file->load->error);
}

static bool read_form(zoei_bmfont *file)
{
    zoei_load *load = file->load;
    zoei_source *source = &load->source;
    zoei_bytes text = {0};
    if (zoei_bmfont_form_of(source) == ZOEI_BMFONT_BINARY)
        return zoei_bmfont_read_blocks(file);
    if (!zoei_decode_text(load, source->bytes, source->size, &text))
        return false;
    source->text = (const char *)text.data;
    source->text_size = text.size;
    zoei_bmfont_form form = zoei_bmfont_form_of(source);
    bool read = form ? zoei_bmfont_read_tags(file, form == ZOEI_BMFONT_XML)
                     : zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                                 "it is not a BMFont in the text, XML or binary form; for a sheet "
                                 "of characters, use zoe_sheet_load() and zoe_font_from_sheet()");
    source->text = NULL;
    SDL_free(text.data);
    return read;
}

static void warn_of_code_page(zoei_bmfont *file)
{
    uint32_t last = file->font->glyphs.items[file->font->glyphs.count - 1].code;
    if (file->uses_code_page && last >= 0x80 && last <= 0xFF)
        zoei_warn(file->load, "its ids are of a Windows code page, but are read as Unicode; "
                              "export it again with Unicode chosen");
}

static bool read_font(zoei_load *load)
{
    zoei_bmfont *file = load->user;
    file->load = load;
    if (!read_form(file))
        return false;
    if (!file->has_common || !file->boxes.count)
        return zoei_fail(load->error, ZOE_ERROR_DATA, "expected %s, found none",
                         file->has_common ? "at least one \"char\""
                                          : "a \"common\" with lineHeight");
    if (!zoei_bmfont_add_frames(file))
        return false;
    zoei_font_sort(file->font);
    warn_of_code_page(file);
    return true;
}

zoe_font *zoei_load_font(const char *path, const zoe_load_options *options, zoei_file_log *log,
                         zoe_error *error)
{
    static const zoei_format format = {
        .name = "bmfont", .syntax = ZOEI_SYNTAX_BINARY, .read = read_font};
    zoe_load_options own = options ? *options : (zoe_load_options){0};
    own.points = (zoe_point_options){0};
    zoe_font *font = zoei_allocate(1, sizeof *font, error);
    if (!font)
        return NULL;
    zoei_bmfont file = {.font = font};
    font->sheet = zoei_load_as(path, &format, &file, &own, log, error);
    for (int i = 0; i < file.pages.count; i++)
        SDL_free(file.pages.items[i]);
    SDL_free(file.pages.items);
    SDL_free(file.boxes.items);
    if (font->sheet)
        return font;
    zoe_font_free(font);
    return NULL;
}

zoe_font *zoe_font_load(const char *path, const zoe_load_options *options, zoe_error *error)
{
    return zoei_require(path, error) ? zoei_load_font(path, options, NULL, error) : NULL;
}

/* The text and XML forms, which have the same tags and keys. */
#include "formats/bmfont/bmfont.h"

#if ZOE_HAVE_XML
#include "formats/syntax/xml.h"
#endif

#include <math.h>
#include <string.h>

enum {
    MOST_KEYS = 32, /* Of one tag; the format has 13. */
    FARTHEST = 65535,
    GLYPH_AND_OUTLINE = 2
};

typedef struct tag {
    zoei_bmfont *file;
    zoei_chars name;
    zoei_chars keys[MOST_KEYS];
    zoei_chars values[MOST_KEYS];
    int count;
    bool failed;       /* Set with the error, so that a tag's values can be read in a row. */
    int stated_glyphs; /* By the last "chars". */
} tag;

static void add_key(tag *at, zoei_chars key, zoei_chars value)
{
    if (at->count < MOST_KEYS) {
        at->keys[at->count] = key;
        at->values[at->count++] = value;
    }
}

static zoei_chars text_of(const tag *at, const char *key)
{
    size_t length = strlen(key);
    for (int i = 0; i < at->count; i++)
        if (at->keys[i].length == length && !SDL_strncasecmp(at->keys[i].at, key, length))
            return at->values[i];
    return (zoei_chars){"", 0};
}

/* `absent` is NAN for a key that must be there. */
static double number_of(tag *at, const char *key, double least, double most, double absent)
{
    zoei_chars text = text_of(at, key);
    double number = absent;
    if ((!text.length || zoei_parse_number(text.at, text.length, &number)) && number >= least &&
        number <= most)
        return number;
    if (!at->failed)
        zoei_error_set(at->file->load->error, ZOE_ERROR_DATA,
                       "%.*s.%s: expected a number from %.0f to %.0f, found %s%.*s%s",
                       ZOEI_QUOTE(at->name), key, least, most, text.length ? "\"" : "none",
                       ZOEI_QUOTE(text), text.length ? "\"" : "");
    at->failed = true;
    return 0;
}

static float length_of(tag *at, const char *key, double absent)
{
    return (float)number_of(at, key, -FARTHEST, FARTHEST, absent);
}

static int count_of(tag *at, const char *key, double absent)
{
    return (int)lround(number_of(at, key, 0, FARTHEST, absent));
}

static uint32_t code_of(tag *at, const char *key)
{
    return (uint32_t)(int64_t)number_of(at, key, -1, UINT32_MAX, NAN);
}

static bool read_info(tag *at)
{
    zoei_chars charset = text_of(at, "charset");
    zoei_chars outline = text_of(at, "outline");
    at->file->uses_code_page = zoei_chars_is(text_of(at, "unicode"), "0") && charset.length &&
                               !zoei_chars_is(charset, "ansi") &&
                               !zoei_chars_is(charset, "default");
    at->file->has_outline = outline.length && !zoei_chars_is(outline, "0");
    return zoei_bmfont_set_name(at->file, text_of(at, "face"));
}

static bool read_common(tag *at)
{
    zoei_bmfont *file = at->file;
    file->font->line_height = (float)number_of(at, "lineHeight", 0, FARTHEST, NAN);
    file->font->baseline = length_of(at, "base", file->font->line_height);
    file->page_width = count_of(at, "scaleW", 0);
    file->page_height = count_of(at, "scaleH", 0);
    file->is_packed = zoei_chars_is(text_of(at, "packed"), "1");
    file->mixes_outline = count_of(at, "alphaChnl", 0) == GLYPH_AND_OUTLINE;
    file->has_common = true;
    return !at->failed;
}

static bool read_glyph(tag *at)
{
    zoe_glyph glyph = {.code = code_of(at, "id")};
    zoei_bmfont_box place;
    place.box.x = (int)lroundf(length_of(at, "x", NAN));
    place.box.y = (int)lroundf(length_of(at, "y", NAN));
    /* Hiero can give a space a size below zero. */
    place.box.w = (int)lroundf(fmaxf(length_of(at, "width", NAN), 0));
    place.box.h = (int)lroundf(fmaxf(length_of(at, "height", NAN), 0));
    glyph.offset.x = length_of(at, "xoffset", 0);
    glyph.offset.y = length_of(at, "yoffset", 0);
    glyph.advance = length_of(at, "xadvance", NAN);
    place.page = place.box.w && place.box.h ? count_of(at, "page", 0) : 0;
    place.channels = at->file->is_packed ? count_of(at, "chnl", 0) : 0;
    return !at->failed && zoei_bmfont_add_glyph(at->file, glyph, place);
}

static bool read_kerning(tag *at)
{
    uint32_t first = code_of(at, "first");
    uint32_t second = code_of(at, "second");
    float amount = length_of(at, "amount", NAN);
    return !at->failed && zoei_bmfont_add_kerning(at->file, first, second, amount);
}

static bool read_tag(tag *at)
{
    if (zoei_chars_is(at->name, "char"))
        return read_glyph(at);
    if (zoei_chars_is(at->name, "kerning"))
        return read_kerning(at);
    if (zoei_chars_is(at->name, "info"))
        return read_info(at);
    if (zoei_chars_is(at->name, "common"))
        return read_common(at);
    if (zoei_chars_is(at->name, "page")) {
        int id = count_of(at, "id", 0);
        return !at->failed && zoei_bmfont_add_page(at->file, id, text_of(at, "file"));
    }
    zoei_chars count = text_of(at, "count");
    if (zoei_chars_is(at->name, "chars") &&
        !zoei_parse_int(count.at, count.length, &at->stated_glyphs))
        at->stated_glyphs = 0;
    if (zoei_chars_is(at->name, "distancefield"))
        zoei_warn(at->file->load, "its pages are distance fields, which are drawn as they are; "
                                  "export it as a plain bitmap");
    return true;
}

/* Text --------------------------------------------------------------------------------------- */

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static zoei_chars take(zoei_chars *rest, size_t length, size_t then_skip)
{
    zoei_chars taken = {rest->at, length};
    size_t passed = SDL_min(length + then_skip, rest->length);
    *rest = (zoei_chars){rest->at + passed, rest->length - passed};
    return taken;
}

static zoei_chars take_word(zoei_chars *rest, char or_until)
{
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->at[length]) && rest->at[length] != or_until)
        length++;
    return take(rest, length, 0);
}

/* Writers escape nothing, as in letter=""", so only a quote before a blank ends a value. */
static zoei_chars take_quoted(zoei_chars *rest)
{
    take(rest, 0, 1);
    size_t length = 0;
    while (length < rest->length && (rest->at[length] != '"' || (length + 1 < rest->length &&
                                                                 !is_blank(rest->at[length + 1]))))
        length++;
    return take(rest, length, 1);
}

static bool read_line(tag *at, zoei_chars rest)
{
    at->count = 0;
    at->name = take_word(&rest, 0);
    while ((rest = zoei_chars_trim(rest)).length) {
        zoei_chars key = take_word(&rest, '=');
        if (rest.length && rest.at[0] == '=') {
            take(&rest, 0, 1);
            add_key(at, key,
                    rest.length && rest.at[0] == '"' ? take_quoted(&rest) : take_word(&rest, 0));
        }
    }
    return read_tag(at);
}

static bool read_lines(tag *at)
{
    zoei_load *load = at->file->load;
    zoei_lines lines = zoei_lines_of(&load->source);
    for (zoei_line line; (line = zoei_next_line(&lines)).text.length;)
        if (!read_line(at, line.text))
            return zoei_fail_at(load->error, "line %d", line.number);
    return true;
}

/* XML ---------------------------------------------------------------------------------------- */

#if ZOE_HAVE_XML
static zoei_chars chars_of(const char *text)
{
    return (zoei_chars){text, strlen(text)};
}

static bool read_element(const zoei_element *element, void *user)
{
    tag *at = user;
    at->count = 0;
    at->name = chars_of(element->name);
    for (const char **pair = element->attributes; *pair; pair += 2)
        add_key(at, chars_of(pair[0]), chars_of(pair[1]));
    return read_tag(at);
}
#endif

static bool read_xml(tag *at)
{
#if ZOE_HAVE_XML
    return zoei_xml_read(at->file->load, "font", read_element, at);
#else
    return zoei_fail_left_out(at->file->load, "XML", "xml");
#endif
}

bool zoei_bmfont_read_tags(zoei_bmfont *file, bool is_xml)
{
    tag at = {.file = file};
    if (!(is_xml ? read_xml(&at) : read_lines(&at)))
        return false;
    /* Some writers count one too many. */
    if (at.stated_glyphs > file->boxes.count + 1)
        zoei_warn(file->load, "it says that it has %d characters, but has %d; is it cut short?",
                  at.stated_glyphs, file->boxes.count);
    return true;
}

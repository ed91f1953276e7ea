/* The headers of the rarer kinds of image. */
#include "formats/codecs/header.h"
#include "formats/reader.h"

#include <math.h>

/* Where `text` next appears, or the file's size. */
static size_t find(zoei_span file, size_t at, const char *text)
{
    size_t length = strlen(text);
    while (at < file.size && !zoei_span_matches(file, at, text, length))
        at++;
    return SDL_min(at, file.size);
}

static bool is_one_of(zoei_span file, size_t at, const char *letters)
{
    return at < file.size && file.bytes[at] && strchr(letters, file.bytes[at]);
}

static size_t skip(zoei_span file, size_t at, const char *letters)
{
    while (is_one_of(file, at, letters))
        at++;
    return at;
}

#define BLANKS " \t\r\n\v\f"
#define DIGITS "0123456789"

/* Reads a whole number after blanks and "#" comments; 0 if there is none. */
static int64_t read_count(zoei_span file, size_t *at)
{
    for (*at = skip(file, *at, BLANKS); is_one_of(file, *at, "#"); *at = skip(file, *at, BLANKS))
        while (*at < file.size && !is_one_of(file, *at, "\r\n"))
            ++*at;
    int64_t count = 0;
    for (; is_one_of(file, *at, DIGITS); ++*at)
        count = SDL_min(count * 10 + (file.bytes[*at] - '0'), INT32_MAX);
    return count;
}

static bool read_size(zoei_span file, size_t *at, zoei_image_header *header)
{
    int64_t width = read_count(file, at);
    return zoei_header_cover(header, width, read_count(file, at));
}

bool zoei_probe_pnm(zoei_span file, zoei_image_header *header)
{
    size_t at = 2;
    return is_one_of(file, 0, "P") && is_one_of(file, 1, "123456") && is_one_of(file, 2, BLANKS) &&
           read_size(file, &at, header) && header->width > 0;
}

bool zoei_probe_xv(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "P7 332"))
        return false;
    size_t at = find(file, find(file, 0, "\n#END_OF_COMMENTS") + 1, "\n");
    return read_size(file, &at, header);
}

/*
 * The decoder reads past a colour's line that is too short, and follows a null pointer at a pixel
 * whose one letter has no colour. `at` is in the line of values.
 */
static bool has_every_color(zoei_span file, size_t at, int64_t colors, int64_t letters,
                            const zoei_image_header *header)
{
    enum {
        SKIPPED_AFTER_ROW = 3
    };
    bool is_defined[256] = {false};
    at = find(file, at, "\"") + 1;
    for (int64_t i = 0; i < colors; i++) {
        at = find(file, at, "\"") + 1;
        size_t end = find(file, at, "\"");
        if (end <= at + (size_t)letters)
            return false;
        is_defined[file.bytes[at]] = true;
        at = end + 1;
    }
    for (int64_t y = 0; letters == 1 && y < header->height; y++, at += SKIPPED_AFTER_ROW) {
        at = find(file, at, "\"") + 1;
        for (int64_t x = 0; x < header->width; x++, at++)
            if (at >= file.size || !is_defined[file.bytes[at]])
                return false;
    }
    return true;
}

bool zoei_probe_xpm(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "/* XPM */"))
        return false;
    size_t at = find(file, 0, "\"") + 1;
    zoei_span values = {file.bytes, find(file, at, "\"")};
    read_size(values, &at, header);
    int64_t colors = read_count(values, &at);
    int64_t letters = read_count(values, &at);
    int64_t size = (int64_t)file.size;
    if (!colors || !letters)
        header->refusal = "its header does not count its colours and letters";
    else if (colors * letters > size || header->width * header->height > size / letters)
        header->refusal = "it is shorter than its header says";
    else if (!has_every_color(file, at, colors, letters, header))
        header->refusal = "a pixel's letter has no colour, or a row is cut short";
    return true;
}

bool zoei_probe_lbm(zoei_span file, zoei_image_header *header)
{
    enum {
        HOLD_AND_MODIFY = 0x800,
        STENCIL = 1
    };
    bool is_packed = zoei_span_is(file, 8, "PBM ");
    if (!zoei_span_is(file, 0, "FORM") || !(is_packed || zoei_span_is(file, 8, "ILBM")))
        return false;
    uint32_t planes = 0;
    bool is_odd = false, has_stencil = false, has_palette = false, is_ham = false;
    for (uint64_t at = 12; zoei_span_has(file, at, 8) && !zoei_span_is(file, at, "BODY");) {
        uint64_t length = zoei_big(file, at + 4, 4);
        if (zoei_span_is(file, at, "BMHD")) {
            zoei_header_cover(header, zoei_big(file, at + 8, 2), zoei_big(file, at + 10, 2));
            planes = zoei_big(file, at + 16, 1);
            has_stencil = zoei_big(file, at + 17, 1) & STENCIL;
            is_odd |= length != 20;
        } else if (zoei_span_is(file, at, "CAMG")) {
            is_ham |= (zoei_big(file, at + 8, 4) & HOLD_AND_MODIFY) != 0;
            is_odd |= length != 4;
        } else if (zoei_span_is(file, at, "CMAP")) {
            has_palette = true;
            is_odd |= length > 768;
        }
        at += 8 + length + length % 2;
    }
    /* The decoder picks its surface and its loop by different rules, which agree only for these. */
    bool is_plain = !is_packed && !has_stencil;
    bool is_known = is_ham         ? is_plain && (planes == 6 || planes == 8)
                    : planes == 24 ? is_plain && !has_palette
                                   : planes >= 1 && planes <= 8;
    if (is_odd || !is_known)
        header->refusal = "its planes, palette and mode do not fit together";
    /* SDL2_image rounds the width up to whole words. */
    header->width = (header->width + 15) / 16 * 16;
    header->at_most = true;
    return true;
}

static bool probe_icons(zoei_span file, uint32_t type, zoei_image_header *header)
{
    uint32_t count = zoei_little(file, 4, 2);
    if (zoei_little(file, 0, 4) != type << 16 || !count || !zoei_span_has(file, 6, count * 16))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t at = zoei_little(file, 18 + i * 16, 4);
        /* The stored height counts the mask too. */
        if (zoei_little(file, at, 4) == 40)
            zoei_header_cover(header, zoei_little(file, at + 4, 4),
                              zoei_little(file, at + 8, 4) / 2);
    }
    header->at_most = true;
    return header->width > 0;
}

bool zoei_probe_icon(zoei_span file, zoei_image_header *header)
{
    return probe_icons(file, 1, header);
}

bool zoei_probe_cursor(zoei_span file, zoei_image_header *header)
{
    return probe_icons(file, 2, header);
}

bool zoei_probe_avif(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 4, "ftypavif") && !zoei_span_is(file, 4, "ftypavis"))
        return false;
    /* Each item, the picture among them, has a property that gives its extent. */
    zoei_span boxes = {file.bytes, find(file, 0, "mdat")};
    for (size_t at = find(boxes, 0, "ispe"); at < boxes.size; at = find(boxes, at + 4, "ispe"))
        zoei_header_cover(header, zoei_big(boxes, at + 8, 4), zoei_big(boxes, at + 12, 4));
    header->animated = zoei_span_is(file, 8, "avis");
    header->at_most = true;
    return true;
}

static int64_t read_bits(zoei_span file, uint64_t *bit, int count)
{
    int64_t value = 0;
    for (int i = 0; i < count; i++, ++*bit)
        value |= (int64_t)(zoei_big(file, *bit / 8, 1) >> (*bit % 8) & 1) << i;
    return value;
}

static int64_t read_jxl_side(zoei_span file, uint64_t *bit, bool in_eights)
{
    static const int lengths[] = {9, 13, 18, 30};
    if (in_eights)
        return (read_bits(file, bit, 5) + 1) * 8;
    return read_bits(file, bit, lengths[read_bits(file, bit, 2)]) + 1;
}

bool zoei_probe_jxl(zoei_span file, zoei_image_header *header)
{
    static const int ratios[][2] = {{1, 1}, {12, 10}, {4, 3}, {3, 2}, {16, 9}, {5, 4}, {2, 1}};
    uint64_t at = 0;
    if (zoei_span_is(file, 0, "\0\0\0\x0CJXL ")) {
        while (!zoei_span_is(file, at + 4, "jxlc") && !zoei_span_is(file, at + 4, "jxlp") &&
               zoei_big(file, at, 4) >= 8)
            at += zoei_big(file, at, 4);
        at += zoei_span_is(file, at + 4, "jxlp") ? 12 : 8;
    }
    if (!zoei_span_is(file, at, "\xFF\x0A"))
        return at > 0;
    uint64_t bit = (at + 2) * 8;
    bool in_eights = read_bits(file, &bit, 1) != 0;
    int64_t height = read_jxl_side(file, &bit, in_eights);
    int64_t ratio = read_bits(file, &bit, 3);
    int64_t width = ratio ? height * ratios[ratio - 1][0] / ratios[ratio - 1][1]
                          : read_jxl_side(file, &bit, in_eights);
    /* Its orientation may swap the sides. */
    header->at_most = true;
    return zoei_header_cover(header, width, height);
}

bool zoei_probe_xcf(zoei_span file, zoei_image_header *header)
{
    if (!zoei_span_is(file, 0, "gimp xcf "))
        return false;
    /* Its decoder follows offsets and sizes throughout the file unchecked, and drops effects. */
    header->refusal = "GIMP documents are not read; export a PNG from it";
    return true;
}

/* SVG ---------------------------------------------------------------------------------------- */

/* Reads a length in pixels at 96 to the inch; 0 for one that depends on its surroundings. */
static double read_length(zoei_span tag, size_t *at)
{
    static const struct {
        char name[3];
        double pixels;
    } units[] = {{"pt", 96.0 / 72}, {"pc", 16}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}};
    size_t start = skip(tag, *at, BLANKS "=\"',");
    *at = skip(tag, start, DIGITS ".+-");
    double length;
    if (start >= tag.size || is_one_of(tag, *at, "%eE") ||
        !zoei_parse_number((const char *)tag.bytes + start, *at - start, &length))
        return 0;
    for (int i = 0; i < ZOEI_COUNT(units); i++)
        if (zoei_span_matches(tag, *at, units[i].name, 2))
            length *= units[i].pixels;
    return length;
}

/* The `nth` length in an attribute, from 0. */
static double svg_attribute(zoei_span tag, const char *name, int nth)
{
    size_t at = find(tag, 1, name);
    while (at < tag.size &&
           !(is_one_of(tag, at - 1, BLANKS) && is_one_of(tag, at + strlen(name), BLANKS "=")))
        at = find(tag, at + 1, name);
    at += strlen(name);
    double length = 0;
    for (int i = 0; i <= nth; i++)
        length = read_length(tag, &at);
    return length;
}

static int64_t svg_side(zoei_span tag, const char *name, int place_in_view_box)
{
    double side = svg_attribute(tag, name, 0);
    if (side <= 0)
        side = svg_attribute(tag, "viewBox", place_in_view_box);
    return (int64_t)ceil(SDL_clamp(side, 0, INT32_MAX));
}

static bool has_dashes(zoei_span file)
{
    const char *name = "stroke-dasharray";
    for (size_t at = find(file, 0, name); at < file.size; at = find(file, at + 1, name))
        if (!zoei_span_is(file, skip(file, at + strlen(name), BLANKS ":=\"'"), "none"))
            return true;
    return false;
}

static const char *svg_caveat(zoei_span file, size_t tag_at)
{
#define SKIPPED(name)                                                                              \
    {                                                                                              \
        "<" name, "its <" name "> elements are skipped; export a PNG from it"                      \
    }
    static const char *const skipped[][2] = {
        SKIPPED("use"),  SKIPPED("text"),   SKIPPED("image"),   SKIPPED("clipPath"),
        SKIPPED("mask"), SKIPPED("filter"), SKIPPED("pattern"), SKIPPED("marker")};
#undef SKIPPED
    for (int i = 0; i < ZOEI_COUNT(skipped); i++) {
        size_t length = strlen(skipped[i][0]);
        if (zoei_span_matches(file, tag_at, skipped[i][0], length) &&
            is_one_of(file, tag_at + length, BLANKS "/>"))
            return skipped[i][1];
    }
    return NULL;
}

static bool is_closed(zoei_span file, size_t end_of_root_tag)
{
    return zoei_span_is(file, end_of_root_tag - 1, "/>") || find(file, 0, "</svg") < file.size;
}

bool zoei_probe_svg(zoei_span file, zoei_image_header *header)
{
    size_t length;
    if (!is_one_of(file, skip(file, 0, BLANKS "\xEF\xBB\xBF"), "<"))
        return false;
    const char *root = zoei_xml_root((const char *)file.bytes, file.size, &length);
    if (length != 3 || memcmp(root, "svg", 3) != 0)
        return false;
    size_t start = (size_t)((const uint8_t *)root - file.bytes);
    zoei_span tag = {file.bytes + start, find(file, start, ">") - start};
    zoei_header_cover(header, svg_side(tag, "width", 2), svg_side(tag, "height", 3));
    header->at_most = true;
    for (size_t at = start; at < file.size && !header->caveat; at = find(file, at + 1, "<"))
        header->caveat = svg_caveat(file, at);
    if (!header->width || !header->height)
        header->refusal = "it states neither a size in pixels nor a viewBox";
    else if (memchr(file.bytes, 0, file.size) || !is_closed(file, start + tag.size))
        header->refusal = ZOEI_CUT_SHORT;
    else if (has_dashes(file))
        header->refusal = "SDL2_image can hang on dashed strokes; export a PNG from it";
    return true;
}

/* The decoder reads far past a gradient's stops if there is only one. Equal stops look as one. */
uint8_t *zoei_double_svg_stops(zoei_span file, size_t *size, zoe_error *error)
{
    uint8_t *copy = zoei_allocate(file.size, 2, error);
    *size = 0;
    for (size_t at = 0, end; copy && at < file.size; at = end) {
        size_t tag = find(file, at, "<");
        end = find(file, tag, ">");
        bool is_stop = end < file.size && zoei_span_is(file, skip(file, tag + 1, BLANKS), "stop");
        end += end < file.size;
        memcpy(copy + *size, file.bytes + at, end - at);
        *size += end - at;
        if (is_stop) {
            memcpy(copy + *size, file.bytes + tag, end - tag);
            *size += end - tag;
        }
    }
    return copy;
}

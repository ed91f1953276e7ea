/* Breaks a string into lines and places its glyphs. Lengths are in the font's pixels until then. */
#include "world/font_model.h"

#include <math.h>

enum {
    SPACES_IN_TAB = 4,
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    IDEOGRAPHIC_SPACE = 0x3000
};

typedef struct layout {
    const zoe_font *font;
    zoe_text_options options;
    float width; /* Infinite if lines do not wrap. */
    const zoe_glyph *fallback;
    zoe_glyph space;
} layout;

typedef struct pen {
    float x;
    const zoe_glyph *glyph; /* The last one on this line, or NULL. */
    float start;            /* Where that one starts. */
} pen;

typedef struct line {
    const char *end;  /* Of what is shown. */
    const char *next; /* Past the line end, or the spaces at which it wrapped. */
    float width;
} line;

uint32_t zoei_next_character(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)**text;
    *text += code != 0;
    if (code < 0x80)
        return code;
    if (code < 0xC0 || code > 0xF4)
        return ZOEI_REPLACEMENT_CHARACTER;
    int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
    code &= 0x3FU >> more;
    for (int i = 0; i < more; i++, ++*text) {
        if ((**text & 0xC0) != 0x80)
            return ZOEI_REPLACEMENT_CHARACTER;
        code = code << 6 | (**text & 0x3F);
    }
    bool is_valid = code >= least[more] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
    return is_valid ? code : ZOEI_REPLACEMENT_CHARACTER;
}

/* Characters --------------------------------------------------------------------------------- */

static bool is_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == ZERO_WIDTH_SPACE || code == IDEOGRAPHIC_SPACE;
}

/* Soft hyphens, joiners, marks of direction, variation selectors and byte order marks. */
static bool is_invisible(uint32_t code)
{
    return (code >= ZERO_WIDTH_SPACE && code <= 0x200F) || code == 0xAD || code == 0x2060 ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

/* Kana and Chinese characters, which are written with no spaces. */
static bool is_ideograph(uint32_t code)
{
    return (code >= 0x3040 && code <= 0x9FFF) || (code >= 0x20000 && code <= 0x3FFFF);
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    bool is_punctuation = (after >= 0x3001 && after <= 0x303F) || after >> 8 == 0xFF ||
                          after == 0x30FC || (after < 0x80 && !SDL_isalnum((int)after));
    bool is_opening = before >= 0x3008 && before <= 0x3010 && before % 2 == 0;
    return is_space(before) ||
           (before == '-' && !is_punctuation && !(after >= '0' && after <= '9')) ||
           (is_ideograph(after) ? !is_opening && !is_punctuation
                                : is_ideograph(before) && !is_punctuation);
}

static const zoe_glyph *glyph_for(const layout *text, uint32_t code)
{
    if (is_invisible(code))
        return NULL;
    const zoe_glyph *glyph = code == '\t' ? NULL : zoe_font_glyph(text->font, code);
    if (glyph)
        return glyph;
    return is_space(code) || code == NO_BREAK_SPACE ? &text->space : text->fallback;
}

/* Moves the pen past a character. False if it has no glyph, and so takes no room. */
static bool advance(const layout *text, pen *at, uint32_t code)
{
    const zoe_glyph *glyph = glyph_for(text, code);
    if (!glyph)
        return false;
    float spacing = text->options.letter_spacing;
    if (at->glyph)
        at->x += spacing + zoe_font_kerning(text->font, at->glyph->code, glyph->code);
    at->glyph = glyph;
    at->start = at->x;
    float tab = SPACES_IN_TAB * (glyph->advance + spacing);
    at->x = code == '\t' && tab > 0 ? (floorf(at->x / tab) + 1) * tab - spacing
                                    : at->x + glyph->advance;
    return true;
}

/* Lines -------------------------------------------------------------------------------------- */

/* Takes at least one character. A word that is wider than a whole line is broken anywhere. */
static line find_line(const layout *text, const char *start)
{
    pen at = {0};
    line word = {start, start, 0}; /* Up to the last character that is not a space. */
    line wrapped = {0};
    uint32_t before = 0;
    for (const char *here = start, *next = start;; here = next) {
        uint32_t code = zoei_next_character(&next);
        if (!code || code == '\n' || code == '\r') {
            next += code == '\r' && *next == '\n';
            return at.x > text->width ? (line){word.end, next, word.width}
                                      : (line){here, next, at.x};
        }
        if (advance(text, &at, code) && !is_space(code)) {
            if (word.end > start && may_break_between(before, code))
                wrapped = (line){word.end, here, word.width};
            if (at.start > 0 && at.x > text->width)
                return wrapped.end ? wrapped : (line){word.end, here, word.width};
            word = (line){next, next, at.x};
        }
        before = code;
    }
}

static zoe_rect enclose(zoe_rect all, zoe_rect one, bool is_first)
{
    if (is_first)
        return one;
    zoe_vec2 corner = {fminf(all.x, one.x), fminf(all.y, one.y)};
    return (zoe_rect){corner.x, corner.y, fmaxf(all.x + all.w, one.x + one.w) - corner.x,
                      fmaxf(all.y + all.h, one.y + one.h) - corner.y};
}

static layout start_layout(const zoe_font *font, const zoe_text_options *options)
{
    layout text = {.font = font, .options = options ? *options : (zoe_text_options){0}};
    if (!(text.options.scale > 0))
        text.options.scale = 1;
    /* A hair more, so that a text fits the width that it was measured at. */
    text.width =
        text.options.width > 0 ? text.options.width / text.options.scale + 1e-3F : INFINITY;
    const uint32_t fallbacks[] = {text.options.fallback, ZOEI_REPLACEMENT_CHARACTER, '?'};
    for (int i = !fallbacks[0]; i < ZOEI_COUNT(fallbacks) && !text.fallback; i++)
        text.fallback = zoe_font_glyph(font, fallbacks[i]);
    const zoe_glyph *space = zoe_font_glyph(font, ' ');
    const zoe_glyph *model = zoe_font_glyph(font, '0');
    text.space = (zoe_glyph){.code = ' ', .frame = ZOE_NO_FRAME};
    text.space.advance = space   ? space->advance
                         : model ? model->advance
                                 : ceilf(font->line_height / 2);
    return text;
}

static float indent_of(const layout *text, float width)
{
    float spare = (text->options.width > 0 ? text->options.width / text->options.scale : 0) - width;
    return text->options.align == ZOE_ALIGN_RIGHT    ? spare
           : text->options.align == ZOE_ALIGN_CENTER ? floorf(spare / 2)
                                                     : 0;
}

static void place_glyph(const layout *text, const zoe_glyph *glyph, zoe_placed_glyph *placed)
{
    float scale = text->options.scale;
    zoe_frame frame = zoe_sheet_frame(text->font->sheet, glyph->frame);
    placed->frame = glyph->frame;
    placed->rect =
        (zoe_rect){placed->pen.x + glyph->offset.x * scale, placed->pen.y + glyph->offset.y * scale,
                   (float)frame.width * scale, (float)frame.height * scale};
    placed->tint = (zoe_color){255, 255, 255, 255};
    if (text->options.hook)
        text->options.hook(placed, text->options.user);
}

zoe_text_size zoei_lay_out_text(const zoe_font *font, const char *string, zoe_vec2 position,
                                const zoe_text_options *options, zoe_glyph_fn visit, void *user)
{
    zoe_text_size size = {0};
    if (!font || !string)
        return size;
    layout text = start_layout(font, options);
    float scale = text.options.scale;
    int most_lines = text.options.most_lines > 0 ? text.options.most_lines : INT32_MAX;
    const char *here = string;
    for (; *here && size.lines < most_lines; size.lines++) {
        line found = find_line(&text, here);
        float top = (float)size.lines * (font->line_height + text.options.line_spacing);
        zoe_rect box = {position.x + indent_of(&text, found.width) * scale,
                        position.y + top * scale, found.width * scale, font->line_height * scale};
        size.box = enclose(size.box, box, !size.lines);
        for (pen at = {0}; here < found.next; size.characters += size.characters < INT32_MAX) {
            zoe_placed_glyph placed = {
                .index = size.characters, .offset = (size_t)(here - string), .line = size.lines};
            placed.code = zoei_next_character(&here);
            if (here > found.end || !advance(&text, &at, placed.code))
                continue;
            placed.pen = (zoe_vec2){box.x + at.start * scale, box.y};
            place_glyph(&text, at.glyph, &placed);
            if (placed.frame >= 0 && placed.rect.w > 0 && placed.rect.h > 0)
                visit(&placed, user);
        }
    }
    size.length = (size_t)(here - string);
    return size;
}

static void add_ink(zoe_placed_glyph *glyph, void *user)
{
    zoe_rect *ink = user;
    *ink = enclose(*ink, glyph->rect, ink->w == 0);
}

zoe_text_size zoe_text_measure(const zoe_font *font, const char *text,
                               const zoe_text_options *options)
{
    zoe_rect ink = {0};
    zoe_text_size size = zoei_lay_out_text(font, text, (zoe_vec2){0}, options, add_ink, &ink);
    size.ink = ink;
    return size;
}

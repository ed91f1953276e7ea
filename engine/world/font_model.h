/* How a font is held, made and laid out. */
#ifndef ZOE_WORLD_FONT_MODEL_H
#define ZOE_WORLD_FONT_MODEL_H

#include "base/memory.h"

#include <zoetrope/text.h>

enum {
    ZOEI_REPLACEMENT_CHARACTER = 0xFFFD
};

typedef struct zoei_kerning {
    uint32_t first, second;
    float amount;
    int order; /* Of two for one pair, the greater counts. */
} zoei_kerning;

struct zoe_font {
    zoe_sheet *sheet;
    char *name; /* May be NULL. */
    float line_height;
    float baseline;
    ZOEI_LIST(zoe_glyph) glyphs;
    ZOEI_LIST(zoei_kerning) kernings;
};

/* Sorts a new font's tables for lookup. Of two glyphs for one code, the later frame counts. */
void zoei_font_sort(zoe_font *font);

/* Makes `font`, and its sheet, read as `fresh` does at the same addresses; or changes nothing. */
bool zoei_font_renew(zoe_font *font, const zoe_font *fresh, zoe_error *error);

/* Moves past one character, but not past the NUL. A broken sequence gives U+FFFD. */
uint32_t zoei_next_character(const char **text);

/* Gives `visit` each glyph that has something to show, after the options' hook has seen it. */
zoe_text_size zoei_lay_out_text(const zoe_font *font, const char *string, zoe_vec2 position,
                                const zoe_text_options *options, zoe_glyph_fn visit, void *user);

#endif

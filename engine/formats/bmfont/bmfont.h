/* AngelCode's BMFont. Its three forms each fill one document, of which the font is then made. */
#ifndef ZOE_FORMATS_BMFONT_BMFONT_H
#define ZOE_FORMATS_BMFONT_BMFONT_H

#include "formats/syntax/lines.h"
#include "world/font_model.h"

/* zoe_font_load(), noting every path tried in `log`, which may be NULL. */
zoe_font *zoei_load_font(const char *path, const zoe_load_options *options, zoei_file_log *log,
                         zoe_error *error);

/* Where a glyph's pixels are. */
typedef struct zoei_bmfont_box {
    zoe_box box;
    int page;
    int channels; /* 1 is blue, 2 green, 4 red and 8 alpha. */
} zoei_bmfont_box;

typedef struct zoei_bmfont {
    zoei_load *load;
    zoe_font *font;
    ZOEI_LIST(zoei_bmfont_box) boxes; /* Of each of the font's glyphs, in the file's order. */
    ZOEI_LIST(char *) pages;          /* File names by id; NULL for an id that is not used. */
    int page_width, page_height;
    bool has_common;
    bool is_packed; /* Each channel of a page holds other glyphs. */
    bool has_outline;
    bool mixes_outline;  /* One channel holds both the glyph and its outline. */
    bool uses_code_page; /* It says that its ids are neither Unicode nor Latin-1. */
} zoei_bmfont;

bool zoei_bmfont_set_name(zoei_bmfont *file, zoei_chars name);
bool zoei_bmfont_add_page(zoei_bmfont *file, int id, zoei_chars name);
bool zoei_bmfont_add_glyph(zoei_bmfont *file, zoe_glyph glyph, zoei_bmfont_box box);
bool zoei_bmfont_add_kerning(zoei_bmfont *file, uint32_t first, uint32_t second, float amount);

/* tags.c: the text and XML forms, from the source's text. */
bool zoei_bmfont_read_tags(zoei_bmfont *file, bool is_xml);

/* binary.c */
bool zoei_bmfont_read_blocks(zoei_bmfont *file);

/* pages.c: loads the pages, and adds a frame for each glyph. */
bool zoei_bmfont_add_frames(zoei_bmfont *file);

#endif

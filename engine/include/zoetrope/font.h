/** @file
 * Bitmap fonts: BMFont files, and any sheet whose frames are characters. text.h draws with them.
 *
 * A font needs no renderer, and may be loaded on any thread. Any number of threads may read it.
 */
#ifndef ZOETROPE_FONT_H
#define ZOETROPE_FONT_H

#include <zoetrope/load.h>

ZOE_BEGIN_DECLS

/** Glyphs, their pictures and their kerning. */
typedef struct zoe_font zoe_font;

/** The picture and the measures of one character, in the font's pixels. */
typedef struct zoe_glyph {
    uint32_t code;   /**< The Unicode code point. */
    int frame;       /**< In zoe_font_sheet(). */
    zoe_vec2 offset; /**< Of the frame's top left from the pen, which is at the top of the line. */
    float advance;   /**< How far it moves the pen. */
} zoe_glyph;

/** Facts about a font. Its pointers are valid until the font changes or goes. */
typedef struct zoe_font_info {
    const char *name;        /**< Of the typeface; "" if the font gives none. */
    float line_height;       /**< From the top of one line to the top of the next. */
    float baseline;          /**< From the top of a line. */
    const zoe_glyph *glyphs; /**< In the order of their codes. */
    int glyph_count;         /**< How many. */
    int kerning_count;       /**< Pairs of characters that are kerned. */
} zoe_font_info;

/** For zoe_font_from_sheet(). Set fields by name; zero takes the default. */
typedef struct zoe_font_options {
    const char *characters; /**< UTF-8, one for each frame in turn; NULL counts up from `first`. */
    bool use_first;         /**< Whether `first` counts. */
    uint32_t first;         /**< The code point of frame 0; 32, the space. */
    bool proportional;      /**< Each glyph is as wide as its ink, and one pixel more. */
    float line_height;      /**< The tallest frame's height. */
} zoe_font_options;

/**
 * Loads a BMFont in its text, XML or binary form, with its pages.
 * @param path    UTF-8. Pages resolve against its folder.
 * @param options NULL takes every default. Those for grids, clips and points play no part.
 * @param error   Written only on failure; may be NULL.
 * @return The font, to be freed with zoe_font_free(), or NULL.
 */
ZOE_API zoe_font *zoe_font_load(const char *path, const zoe_load_options *options,
                                zoe_error *error);

/**
 * Makes a font of a sheet's frames, such as a grid's cells. It shares their pixels, and the sheet
 * may then be freed. An empty frame gives no glyph, unless its character is the space.
 * @return The font, to be freed with zoe_font_free(), or NULL.
 */
ZOE_API zoe_font *zoe_font_from_sheet(const zoe_sheet *sheet, const zoe_font_options *options,
                                      zoe_error *error);

/** Frees a font. NULL is ignored. Draws that use it may still be flushed. */
ZOE_API void zoe_font_free(zoe_font *font);

/** Facts about a font; all zero, with the name "", for NULL. */
ZOE_API zoe_font_info zoe_font_describe(const zoe_font *font);

/** The glyphs' frames, owned by the font: for zoe_batch_preload(), or a game's own renderer. */
ZOE_API const zoe_sheet *zoe_font_sheet(const zoe_font *font);

/** A character's glyph, valid until the font changes or goes; NULL if it has none. */
ZOE_API const zoe_glyph *zoe_font_glyph(const zoe_font *font, uint32_t code);

/** How far the pen moves between two characters, besides the first one's advance. */
ZOE_API float zoe_font_kerning(const zoe_font *font, uint32_t first, uint32_t second);

ZOE_END_DECLS
#endif

/** @file
 * Measures and draws UTF-8 text in a bitmap font. Neither allocates in a steady frame.
 *
 * A string is only ever text, never a format or markup. "\n", "\r\n" and "\r" end a line, and a tab
 * goes on to the next multiple of four spaces.
 */
#ifndef ZOETROPE_TEXT_H
#define ZOETROPE_TEXT_H

#include <zoetrope/batch.h>
#include <zoetrope/font.h>

ZOE_BEGIN_DECLS

/** Where each line lies: within the options' `width`, or about the position if that is 0. */
typedef enum zoe_align {
    ZOE_ALIGN_LEFT,   /**< It starts at the left. */
    ZOE_ALIGN_CENTER, /**< Centred, to a whole pixel of the font. */
    ZOE_ALIGN_RIGHT   /**< It ends at the right. */
} zoe_align;

/** A glyph in its place. A hook may change `frame`, `rect` and `tint`; the others do not move. */
typedef struct zoe_placed_glyph {
    uint32_t code;  /**< The string's character, even if the fallback stands in for it. */
    int index;      /**< How many characters come before it, line ends included. */
    size_t offset;  /**< How many bytes do. */
    int line;       /**< From 0, after wrapping. */
    zoe_vec2 pen;   /**< Where it starts, at the top of its line: the place for a caret. */
    int frame;      /**< In zoe_font_sheet(). ZOE_NO_FRAME hides it. */
    zoe_rect rect;  /**< What the frame fills, in the world. */
    zoe_color tint; /**< White at first. Multiplied by the style's. */
} zoe_placed_glyph;

/** Sees each glyph in reading order, spaces too, before it is drawn or measured. */
typedef void (*zoe_glyph_fn)(zoe_placed_glyph *glyph, void *user);

/** Set fields by name; zero takes the default. */
typedef struct zoe_text_options {
    float scale;          /**< World units to a pixel of the font; 1. */
    float width;          /**< Lines wrap to fit this, in world units; 0 never wraps. */
    zoe_align align;      /**< Left. */
    int most_lines;       /**< Stops after this many; 0 takes them all. */
    float letter_spacing; /**< Added between glyphs, in the font's pixels. */
    float line_spacing;   /**< Added between lines, in the font's pixels. */
    uint32_t fallback;    /**< Stands in for what the font lacks; U+FFFD, or else "?". */
    zoe_glyph_fn hook;    /**< For typewriter, wave and colour effects; may be NULL. */
    void *user;           /**< Passed to `hook`. */
} zoe_text_options;

/** What a text takes up, in world units from its position. */
typedef struct zoe_text_size {
    zoe_rect box;   /**< Around the lines, by their advances and their height. */
    zoe_rect ink;   /**< Around the glyphs' frames, which may stick out of `box`; or all zero. */
    int lines;      /**< 0 for "". A line end at the very end starts no further line. */
    int characters; /**< Those laid out, line ends included. */
    size_t length;  /**< Their bytes. After `most_lines`, the next page starts here. */
} zoe_text_size;

/** Lays a text out at (0, 0) as zoe_batch_draw_text() does, hook included. Needs no renderer. */
ZOE_API zoe_text_size zoe_text_measure(const zoe_font *font, const char *text,
                                       const zoe_text_options *options);

/**
 * Draws a text, all at one place in the batch's order.
 * @param batch, font The font may be freed before the flush.
 * @param text     UTF-8; not kept. Each broken sequence is one character that the font lacks.
 * @param position The top of the first line, in the world. It gives the style's y.
 * @param options  NULL takes every default.
 * @param style    NULL is the plain style. Its crop is ignored.
 */
ZOE_API void zoe_batch_draw_text(zoe_batch *batch, const zoe_font *font, const char *text,
                                 zoe_vec2 position, const zoe_text_options *options,
                                 const zoe_style *style);

ZOE_END_DECLS
#endif

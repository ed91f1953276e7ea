/* A font whose glyphs are the frames of a sheet. */
#include "sheet/pixels.h"
#include "sheet/sheet_model.h"
#include "world/font_model.h"

#include <math.h>

static bool share_frames(zoe_font *font, const zoe_sheet *sheet, zoe_error *error)
{
    /* The sheet has passed the limits that it was loaded with. */
    zoe_builder_options options = {.format = zoe_sheet_format(sheet),
                                   .filter = sheet->filter,
                                   .limits = {.image_side = INT32_MAX,
                                              .pixels = INT64_MAX,
                                              .frames = INT32_MAX,
                                              .markers = INT32_MAX}};
    zoe_builder *builder = zoe_builder_create(&options, error);
    if (builder && zoei_builder_add_sheet(builder, sheet, false, error))
        font->sheet = zoe_builder_finish(builder, error);
    else
        zoe_builder_free(builder);
    return font->sheet != NULL;
}

/* In the frame's original image. All of its content counts where the pixels are not at hand. */
static zoe_box ink_of(const zoe_sheet *sheet, zoe_frame frame)
{
    const zoe_image *image = zoe_sheet_image(sheet, frame.image);
    if (!frame.source.w || !image || !image->pixels)
        return frame.content;
    zoe_box ink = zoei_visible_bounds(image, frame.source);
    ink.x += frame.content.x - frame.source.x;
    return ink;
}

static bool add_glyph(zoe_font *font, uint32_t code, int index, bool proportional, zoe_error *error)
{
    zoe_frame frame = zoe_sheet_frame(font->sheet, index);
    zoe_box ink = ink_of(font->sheet, frame);
    zoe_glyph glyph = {.code = code, .frame = index, .advance = (float)frame.width};
    if (proportional) {
        glyph.offset.x = ink.w ? (float)-ink.x : 0;
        glyph.advance = ink.w ? (float)ink.w + 1 : ceilf(glyph.advance / 2);
    }
    font->baseline = fmaxf(font->baseline, (float)frame.height);
    return (!ink.w && code != ' ') || zoei_push(&font->glyphs, glyph, error);
}

static bool add_glyphs(zoe_font *font, const zoe_font_options *options, zoe_error *error)
{
    int frames = zoe_sheet_frame_count(font->sheet);
    const char *text = options->characters;
    uint32_t first = options->use_first ? options->first : ' ';
    for (int i = 0; text ? *text : i < frames; i++) {
        if (i == frames)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "there are more characters than the sheet's %d frames; left over: "
                             "\"%.60s\"",
                             frames, text);
        uint32_t code = text ? zoei_next_character(&text) : first + (uint32_t)i;
        if (!add_glyph(font, code, i, options->proportional, error))
            return false;
    }
    font->line_height = options->line_height > 0 ? options->line_height : font->baseline;
    zoei_font_sort(font);
    return true;
}

zoe_font *zoe_font_from_sheet(const zoe_sheet *sheet, const zoe_font_options *options,
                              zoe_error *error)
{
    if (!zoei_require(sheet, error) || !zoei_sheet_check_finished(sheet, error))
        return NULL;
    zoe_font *font = zoei_allocate(1, sizeof *font, error);
    if (font && share_frames(font, sheet, error) &&
        add_glyphs(font, options ? options : &(zoe_font_options){0}, error))
        return font;
    zoe_font_free(font);
    return NULL;
}

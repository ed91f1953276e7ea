/* Hands a text's glyphs to the batch. */
#include "sheet/sheet_model.h"
#include "world/font_model.h"

typedef struct glyph_run {
    zoe_batch *batch;
    const zoe_sheet *sheet;
    zoe_style style;
} glyph_run;

static void add_glyph(zoe_placed_glyph *glyph, void *user)
{
    const glyph_run *run = user;
    zoe_frame frame = zoe_sheet_frame(run->sheet, glyph->frame);
    zoe_vec2 scale = {glyph->rect.w / (float)frame.width, glyph->rect.h / (float)frame.height};
    zoe_transform at = zoe_transform_make(glyph->rect.x + frame.pivot.x * scale.x,
                                          glyph->rect.y + frame.pivot.y * scale.y);
    at.scale = scale;
    zoe_style style = run->style;
    style.tint = (zoe_color){
        zoei_times(style.tint.r, glyph->tint.r), zoei_times(style.tint.g, glyph->tint.g),
        zoei_times(style.tint.b, glyph->tint.b), zoei_times(style.tint.a, glyph->tint.a)};
    zoe_batch_draw(run->batch, run->sheet, glyph->frame, &at, &style);
}

void zoe_batch_draw_text(zoe_batch *batch, const zoe_font *font, const char *text,
                         zoe_vec2 position, const zoe_text_options *options, const zoe_style *style)
{
    glyph_run run = {batch, zoe_font_sheet(font), style ? *style : zoe_style_make()};
    run.style.depth = run.style.use_depth ? run.style.depth : position.y;
    run.style.use_depth = true;
    run.style.use_crop = false;
    zoei_lay_out_text(font, text, position, options, add_glyph, &run);
}

/* Hands a text's glyphs to the batch, a run of quads at a time. */
#include "world/font_model.h"

typedef struct glyph_run {
    zoe_batch *batch;
    const zoe_sheet *sheet;
    zoe_style style;
    int count;
    zoe_quad quads[64];
} glyph_run;

static void draw_run(glyph_run *run)
{
    if (run->count)
        zoe_batch_draw_quads(run->batch, run->sheet, run->quads, run->count, &run->style);
    run->count = 0;
}

static void add_glyph(zoe_placed_glyph *glyph, void *user)
{
    glyph_run *run = user;
    run->quads[run->count++] = (zoe_quad){
        .frame = glyph->frame, .rect = glyph->rect, .use_tint = true, .tint = glyph->tint};
    if (run->count == ZOEI_COUNT(run->quads))
        draw_run(run);
}

void zoe_batch_draw_text(zoe_batch *batch, const zoe_font *font, const char *text,
                         zoe_vec2 position, const zoe_text_options *options, const zoe_style *style)
{
    glyph_run run = {
        .batch = batch, .sheet = zoe_font_sheet(font), .style = style ? *style : zoe_style_make()};
    /* One depth for every run, which the stable sort then keeps together. */
    run.style.depth = run.style.use_depth ? run.style.depth : position.y;
    run.style.use_depth = true;
    zoei_lay_out_text(font, text, position, options, add_glyph, &run);
    draw_run(&run);
}

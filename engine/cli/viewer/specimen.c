/* A font in the viewer: its pages as the sheet, and a sample of text in place of a clip. */
#include "viewer.h"

static const char SAMPLE[] = "The five boxing wizards jump quickly.\n"
                             "ABCDEFGHIJKLMNOPQRSTUVWXYZ\n"
                             "abcdefghijklmnopqrstuvwxyz\n"
                             "0123456789 .,:;!?'\"()+-*/%\n"
                             "AVATAR Toy, Wave.";

bool specimen_load(viewer *view)
{
    view->specimen = zoe_cache_load_font(view->cache, view->path, &view->asked, &view->error);
    view->sheet = zoe_font_sheet(view->specimen);
    return view->specimen != NULL;
}

zoe_rect specimen_bounds(const viewer *view)
{
    return zoe_text_measure(view->specimen, SAMPLE, NULL).box;
}

void specimen_draw(const viewer *view, zoe_batch *batch)
{
    zoe_style style = pen_style((zoe_color){255, 255, 255, 255}, LAYER_ART);
    zoe_batch_draw_text(batch, view->specimen, SAMPLE, (zoe_vec2){0, 0}, NULL, &style);
}

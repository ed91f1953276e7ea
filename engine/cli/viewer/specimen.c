/* A font in the viewer: its pages as the sheet, and a sample of text in place of a clip. */
#include "viewer.h"

static const char SAMPLE[] = "The five boxing wizards jump quickly.\n"
                             "ABCDEFGHIJKLMNOPQRSTUVWXYZ\n"
                             "abcdefghijklmnopqrstuvwxyz\n"
                             "0123456789 .,:;!?'\"()+-*/%\n"
                             "AVATAR Toy, Wave.";

bool specimen_load(viewer *view)
{
    view->specimen_stamp = zoei_stamp_of(view->path);
    zoe_font *font = zoe_font_load(view->path, &view->asked, &view->error);
    if (!font)
        return false;
    zoe_font_free(view->specimen);
    view->specimen = font;
    view->sheet = zoe_font_sheet(font);
    return true;
}

/* A failed load is tried again, because what it lacked may be a page. */
bool specimen_is_outdated(const viewer *view)
{
    zoei_stamp now = zoei_stamp_of(view->path);
    return now.changed_ns != view->specimen_stamp.changed_ns ||
           now.size != view->specimen_stamp.size || view->error.code != ZOE_OK;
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

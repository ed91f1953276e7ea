/* Text and panels. */
#include "game.h"

const zoe_color INK = {42, 31, 51, 255};
static const float BAR_MARGIN = 4;

static zoe_style style_of(zoe_color tint, int layer)
{
    return (zoe_style){.tint = tint, .layer = layer};
}

void hud_text(const Game *game, zoe_batch *batch, const char *text, zoe_vec2 at, zoe_align align,
              zoe_color color)
{
    zoe_style style = style_of(color, LAYER_TEXT);
    zoe_batch_draw_text(batch, game->font, text, at, &(zoe_text_options){.align = align}, &style);
}

void hud_panel(const Game *game, zoe_batch *batch, zoe_rect box)
{
    zoe_style style = style_of((zoe_color){255, 255, 255, 255}, LAYER_PANELS);
    zoe_batch_draw_nine_slice(batch, game->panel, 0, box, 1, NULL, &style);
}

static zoe_text_options within_bar(float width)
{
    return (zoe_text_options){.width = SDL_floorf(width) - 2 * BAR_MARGIN,
                              .align = ZOE_ALIGN_CENTER};
}

void hud_bar(const Game *game, zoe_batch *batch, const char *text, float y, float width)
{
    const zoe_text_options wrapped = within_bar(width);
    zoe_style bar = style_of((zoe_color){INK.r, INK.g, INK.b, 215}, LAYER_PANELS);
    zoe_style paper = style_of((zoe_color){246, 232, 195, 255}, LAYER_TEXT);
    float height = zoe_text_measure(game->font, text, &wrapped).box.h + 4;
    zoe_batch_draw_rect(batch, (zoe_rect){0, y, width, height}, &bar);
    zoe_batch_draw_text(batch, game->font, text, (zoe_vec2){BAR_MARGIN, y + 3}, &wrapped, &paper);
}

void hud_draw(const Game *game, zoe_batch *batch, zoe_vec2 view)
{
    /* No-break spaces keep a key and its action on one line in a narrow window. */
    const char *keys = u8"Arrows\u00A0walk   Space\u00A0swing   C\u00A0create   "
                       u8"P\u00A0pause   F1\u00A0markers   Esc\u00A0quit";
    if (game->creator.is_open)
        keys = u8"Up/Down\u00A0choose   Left/Right\u00A0change   C\u00A0done   Esc\u00A0quit";
    const zoe_text_options wrapped = within_bar(view.x);
    hud_bar(game, batch, keys, view.y - 3 - zoe_text_measure(game->font, keys, &wrapped).box.h,
            view.x);
    if (game->reload_error.code != ZOE_OK)
        hud_bar(game, batch, game->reload_error.message, 0, view.x);
    if (!game->is_paused || game->creator.is_open)
        return;
    zoe_vec2 top = {SDL_floorf(view.x / 2), SDL_floorf(view.y / 3) - 10};
    hud_panel(game, batch, (zoe_rect){top.x - 60, top.y - 11, 120, 42});
    hud_text(game, batch, "Paused\nP to go on", top, ZOE_ALIGN_CENTER, INK);
}

/* Text and panels. */
#include "game.h"

const zoe_color INK = {42, 31, 51, 255};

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

void hud_bar(const Game *game, zoe_batch *batch, const char *text, float y, float width)
{
    const zoe_text_options wrapped = {.width = SDL_floorf(width), .align = ZOE_ALIGN_CENTER};
    zoe_style bar = style_of((zoe_color){INK.r, INK.g, INK.b, 215}, LAYER_PANELS);
    zoe_style paper = style_of((zoe_color){246, 232, 195, 255}, LAYER_TEXT);
    float height = zoe_text_measure(game->font, text, &wrapped).box.h + 4;
    zoe_batch_draw_rect(batch, (zoe_rect){0, y, width, height}, &bar);
    zoe_batch_draw_text(batch, game->font, text, (zoe_vec2){0, y + 3}, &wrapped, &paper);
}

void hud_draw(const Game *game, zoe_batch *batch, zoe_vec2 view)
{
    const char *keys =
        game->creator.is_open
            ? "Up/Down choose   Left/Right change   C done   Esc quit"
            : "Arrows walk   Space swing   C create   P pause   F1 markers   Esc quit";
    const zoe_text_options wrapped = {.width = SDL_floorf(view.x)};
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

/* Text and panels. */
#include "game.h"

const zoe_color INK = {42, 31, 51, 255};
const zoe_color PAPER = {246, 232, 195, 255};

enum {
    LETTER_WIDTH = 6,
    LINE_HEIGHT = 13
};

void hud_text(const Game *game, zoe_batch *batch, const char *text, zoe_vec2 at, zoe_color color)
{
    zoe_style style = zoe_style_make();
    style.tint = color;
    style.layer = LAYER_TEXT;
    zoe_transform pen = zoe_transform_make(SDL_floorf(at.x), SDL_floorf(at.y));
    for (; *text; text++) {
        zoe_batch_draw(batch, game->font, SDL_min((unsigned char)*text, 127) - ' ', &pen, &style);
        pen.position.x += LETTER_WIDTH;
    }
}

void hud_centred(const Game *game, zoe_batch *batch, const char *text, zoe_vec2 at, zoe_color color)
{
    at.x -= (float)SDL_strlen(text) * LETTER_WIDTH / 2;
    hud_text(game, batch, text, at, color);
}

void hud_panel(const Game *game, zoe_batch *batch, zoe_rect box)
{
    zoe_style style = zoe_style_make();
    style.layer = LAYER_PANELS;
    style.use_depth = true;
    style.depth = -1000;
    zoe_batch_draw_nine_slice(batch, game->panel, 0, box, 1, NULL, &style);
}

void hud_line(const Game *game, zoe_batch *batch, const char *text, float y, float width)
{
    zoe_style style = zoe_style_make();
    style.tint = INK;
    style.tint.a = 215;
    style.layer = LAYER_PANELS;
    zoe_batch_draw_rect(batch, (zoe_rect){0, y, width, LINE_HEIGHT}, &style);
    hud_centred(game, batch, text, (zoe_vec2){width / 2, y + 3}, PAPER);
}

static void draw_reload_error(const Game *game, zoe_batch *batch, float width)
{
    const char *rest = game->reload_error.message;
    for (int line = 0; *rest; line++) {
        char text[200];
        SDL_strlcpy(text, rest, SDL_clamp((size_t)width / LETTER_WIDTH, 2, sizeof text));
        hud_line(game, batch, text, (float)(line * LINE_HEIGHT), width);
        rest += SDL_strlen(text);
    }
}

void hud_draw(const Game *game, zoe_batch *batch, zoe_vec2 view)
{
    const char *keys = game->creator.is_open
                           ? "Up/Down choose  Left/Right change  C done  Esc quit"
                           : "Arrows walk  Space swing  C create  P pause  F1 markers  Esc quit";
    hud_line(game, batch, keys, view.y - LINE_HEIGHT, view.x);
    if (game->reload_error.code != ZOE_OK)
        draw_reload_error(game, batch, view.x);
    if (!game->is_paused || game->creator.is_open)
        return;
    zoe_vec2 middle = {SDL_floorf(view.x / 2), SDL_floorf(view.y / 3)};
    hud_panel(game, batch, (zoe_rect){middle.x - 60, middle.y - 21, 120, 42});
    hud_centred(game, batch, "Paused", (zoe_vec2){middle.x, middle.y - 10}, INK);
    hud_centred(game, batch, "P to go on", (zoe_vec2){middle.x, middle.y + 3},
                (zoe_color){160, 106, 66, 255});
}

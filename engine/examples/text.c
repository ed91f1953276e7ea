/* A waving title, and a paragraph that wraps to its panel and is typed out. */
#include "example.h"

static const char STORY[] = "The miller's crows have taken the village seed again. Take this "
                            "sword, and mind the well on your way.\nReward: 100% of the thanks.";

static void wave(zoe_placed_glyph *glyph, void *user)
{
    double phase = *(const double *)user * 5 - glyph->index * 0.6;
    glyph->rect.y += (float)SDL_round(2 * SDL_sin(phase));
    glyph->tint = (zoe_color){255, (Uint8)(205 + 50 * SDL_cos(phase)), 90, 255};
}

static void type_out(zoe_placed_glyph *glyph, void *user)
{
    if (glyph->index > SDL_fmod(*(const double *)user, 4) * 110)
        glyph->frame = ZOE_NO_FRAME;
}

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *panel = example_load(&app, "panel.zoe.json", NULL);
    zoe_font *font = zoe_font_load(ASSETS "/font.fnt", NULL, &app.error);
    example_check(&app, font != NULL);

    zoe_text_options title = {
        .scale = 2, .align = ZOE_ALIGN_CENTER, .hook = wave, .user = &app.seconds};
    zoe_text_options story = {.width = 180, .hook = type_out, .user = &app.seconds};
    zoe_style ink = zoe_style_make();
    ink.tint = (zoe_color){42, 31, 51, 255};

    while (example_next_frame(&app)) {
        zoe_batch_draw_text(app.batch, font, "Your Task", (zoe_vec2){120, 20}, &title, NULL);
        float height = zoe_text_measure(font, STORY, &story).box.h;
        zoe_batch_draw_nine_slice(app.batch, panel, 0, (zoe_rect){20, 52, 200, height + 18}, 1,
                                  NULL, NULL);
        zoe_batch_draw_text(app.batch, font, STORY, (zoe_vec2){30, 62}, &story, &ink);
    }
    zoe_font_free(font);
    zoe_sheet_free(panel);
    return example_close(&app);
}

/* zoetrope text: a string as a PNG. */
#include "../canvas.h"
#include "../cli.h"

#include <math.h>
#include <zoetrope/text.h>

typedef struct lettering {
    const zoe_font *font;
    const char *text;
    zoe_text_options options;
    zoe_vec2 position;
} lettering;

/* Any sheet will do as a font, but an image must be cut into cells first. */
static zoe_font *open_font(const cli_request *request, zoe_error *error)
{
    zoe_sheet *sheet = zoe_sheet_load(request->file, &request->load, error);
    if (!sheet)
        return cli_is_font(error) ? zoe_font_load(request->file, &request->load, error) : NULL;
    zoe_font *font = NULL;
    if (cli_is_uncut(sheet, &request->load))
        SDL_snprintf(error->message, sizeof error->message,
                     "%s: an image needs --grid or --cell to be a font", request->file);
    else
        font = zoe_font_from_sheet(sheet, &(zoe_font_options){.characters = request->characters},
                                   error);
    zoe_sheet_free(sheet);
    return font;
}

typedef struct glyph_search {
    const zoe_font *font;
    uint32_t missing;
} glyph_search;

static void note_missing(zoe_placed_glyph *glyph, void *user)
{
    glyph_search *search = user;
    if (!search->missing && glyph->frame >= 0 && !zoe_font_glyph(search->font, glyph->code))
        search->missing = glyph->code;
}

static void warn_of_missing_glyph(const zoe_font *font, const char *text)
{
    /* Any fallback will do, but without one the hook never sees what is missing. */
    zoe_font_info info = zoe_font_describe(font);
    glyph_search search = {.font = font};
    zoe_text_options options = {.fallback =
                                    info.glyph_count ? info.glyphs[info.glyph_count - 1].code : 0,
                                .hook = note_missing,
                                .user = &search};
    zoe_text_measure(font, text, &options);
    char message[48];
    SDL_snprintf(message, sizeof message, "the font has no glyph for U+%04X",
                 (unsigned)search.missing);
    if (search.missing)
        cli_warn(message, NULL);
}

static void draw(zoe_batch *batch, zoe_vec2 corner, void *user)
{
    const lettering *words = user;
    zoe_vec2 at = {words->position.x - corner.x, words->position.y - corner.y};
    zoe_batch_draw_text(batch, words->font, words->text, at, &words->options, NULL);
}

/* Makes a canvas that holds the lines and all of their ink, and places the text on it. */
static bool make_room(const cli_request *request, lettering *words, zoe_image *image,
                      zoe_error *error)
{
    zoe_text_size size = zoe_text_measure(words->font, words->text, &words->options);
    zoe_rect box = size.box;
    zoe_rect ink = size.ink;
    words->position = (zoe_vec2){-floorf(fminf(box.x, ink.x)), -floorf(fminf(box.y, ink.y))};
    double width = fmax(ceilf(fmaxf(box.x + box.w, ink.x + ink.w)) + words->position.x, 1);
    double height = fmax(ceilf(fmaxf(box.y + box.h, ink.y + ink.h)) + words->position.y, 1);
    return cli_may_write_pixels(request, width * height, error) &&
           zoe_image_create(image, (int)fmin(width, INT32_MAX), (int)fmin(height, INT32_MAX),
                            error);
}

static bool write_png(SDL_RWops *stream, void *image, zoe_error *error)
{
    return zoe_image_write_png(image, stream, error);
}

int cli_text(const cli_request *request)
{
    zoe_error error = {0};
    zoe_font *font = open_font(request, &error);
    lettering words = {.font = font,
                       .text = request->clip,
                       .options = {.scale = (float)request->scale, .width = (float)request->width}};
    warn_of_missing_glyph(font, words.text);
    cli_canvas canvas = {0};
    zoe_image image = {0};
    bool written =
        font && make_room(request, &words, &image, &error) &&
        cli_canvas_open(&canvas, request->renderer, &error) &&
        cli_canvas_draw(&canvas, &(cli_picture){.draw = draw, .user = &words}, &image, &error) &&
        cli_write_file(request->output, write_png, &image, &error);
    cli_canvas_close(&canvas);
    zoe_image_free(&image);
    zoe_font_free(font);
    return written ? CLI_DONE : cli_fail_with(&error);
}

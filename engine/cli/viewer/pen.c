/* The viewer's colours, font and plain shapes. */
#include "viewer.h"

const zoe_color COLOR_BACK = {20, 22, 28, 255};
const zoe_color COLOR_PANEL = {32, 35, 44, 255};
const zoe_color COLOR_RAISED = {50, 55, 69, 255};
const zoe_color COLOR_HOVER = {70, 77, 96, 255};
const zoe_color COLOR_TEXT = {226, 230, 238, 255};
const zoe_color COLOR_DIM = {140, 148, 166, 255};
const zoe_color COLOR_ACCENT = {52, 110, 196, 255};
const zoe_color COLOR_EVENT = {255, 200, 87, 255};
const zoe_color COLOR_ERROR = {150, 40, 52, 255};

enum {
    GLYPH_ROWS = 9,
    GLYPHS = 96,
    BOX = 0x7F, /* The last glyph. The font is ASCII, and any other character is shown as this. */
    TEXT_TOP = 3,
    MOST_NOTICE_LINES = 8,
    CHEQUER_SQUARE = 8
};

static const Uint8 GLYPH_BITS[GLYPHS][GLYPH_ROWS] = {
#include "glyphs.inc"
};

/* Frees the image. */
static zoe_sheet *sheet_of(zoe_image *image, int columns, zoe_error *error)
{
    zoe_builder *builder = zoe_builder_create(NULL, error);
    bool built = builder && zoe_builder_add_image(builder, image, error) == 0 &&
                 zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = columns}, error) == 0;
    zoe_image_free(image);
    if (built)
        return zoe_builder_finish(builder, error);
    zoe_builder_free(builder);
    return NULL;
}

zoe_font *pen_make_font(zoe_error *error)
{
    zoe_image image;
    if (!zoe_image_create(&image, GLYPHS * LETTER, GLYPH_ROWS, error))
        return NULL;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (GLYPH_BITS[x / LETTER][y] << x % LETTER & 0x10)
                image.pixels[y * image.width + x] = (zoe_color){255, 255, 255, 255};
    zoe_sheet *cells = sheet_of(&image, GLYPHS, error);
    zoe_font *font =
        cells ? zoe_font_from_sheet(cells, &(zoe_font_options){.line_height = LINE}, error) : NULL;
    zoe_sheet_free(cells);
    return font;
}

zoe_sheet *pen_make_chequer(zoe_error *error)
{
    static const zoe_color shades[] = {{92, 96, 108, 255}, {78, 82, 94, 255}};
    const int side = CHEQUER_SQUARE * 8;
    zoe_image image;
    if (!zoe_image_create(&image, side, side, error))
        return NULL;
    for (int i = 0; i < side * side; i++)
        image.pixels[i] = shades[(i % side / CHEQUER_SQUARE + i / side / CHEQUER_SQUARE) % 2];
    return sheet_of(&image, 1, error);
}

/* All at one depth, so that within a layer things are drawn in the order given. */
zoe_style pen_style(zoe_color color, int layer)
{
    zoe_style style = zoe_style_make();
    style.tint = color;
    style.layer = layer;
    style.use_depth = true;
    return style;
}

void pen_fill(zoe_batch *batch, zoe_rect box, zoe_color color, int layer)
{
    zoe_style style = pen_style(color, layer);
    zoe_batch_draw_rect(batch, box, &style);
}

void pen_outline(zoe_batch *batch, zoe_rect box, zoe_color color, int layer)
{
    zoe_style style = pen_style(color, layer);
    const zoe_vec2 corners[] = {{box.x, box.y},
                                {box.x + box.w, box.y},
                                {box.x + box.w, box.y + box.h},
                                {box.x, box.y + box.h}};
    for (int i = 0; i < 4; i++)
        zoe_batch_draw_line(batch, corners[i], corners[(i + 1) % 4], &style);
}

float pen_width(const viewer *view, const char *text)
{
    return zoe_text_measure(view->font, text, &(zoe_text_options){.fallback = BOX}).box.w;
}

static void hide_past_edge(zoe_placed_glyph *glyph, void *right_edge)
{
    if (glyph->rect.x + glyph->rect.w > *(const float *)right_edge)
        glyph->frame = ZOE_NO_FRAME;
}

void pen_write(const viewer *view, zoe_batch *batch, const char *text, zoe_rect box,
               zoe_color color, int layer)
{
    /* A line end in a name is shown, like any other control character. */
    char line[512];
    SDL_utf8strlcpy(line, text, sizeof line);
    for (char *at = line; *at; at++)
        *at = (char)((unsigned char)*at < ' ' ? BOX : *at);
    zoe_style style = pen_style(color, layer);
    zoe_vec2 at = {SDL_floorf(box.x), SDL_floorf(box.y) + TEXT_TOP};
    float right_edge = at.x + box.w;
    zoe_text_options options = {.fallback = BOX, .hook = hide_past_edge, .user = &right_edge};
    zoe_batch_draw_text(batch, view->font, line, at, &options, &style);
}

float pen_write_notice(const viewer *view, zoe_batch *batch, const char *text, zoe_rect room,
                       zoe_color background)
{
    zoe_text_options options = {.width = SDL_max(room.w - 2 * LETTER, 8 * LETTER),
                                .most_lines = MOST_NOTICE_LINES,
                                .fallback = BOX};
    zoe_style style = pen_style(COLOR_TEXT, LAYER_NOTICE);
    room.h = zoe_text_measure(view->font, text, &options).box.h;
    pen_fill(batch, room, background, LAYER_NOTICE);
    zoe_batch_draw_text(batch, view->font, text, (zoe_vec2){room.x + LETTER, room.y + TEXT_TOP},
                        &options, &style);
    return room.h;
}

bool pen_is_inside(zoe_rect box, zoe_vec2 point)
{
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.w &&
           point.y < box.y + box.h;
}

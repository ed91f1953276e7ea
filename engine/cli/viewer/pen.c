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

zoe_sheet *pen_make_font(zoe_error *error)
{
    zoe_image image;
    if (!zoe_image_create(&image, GLYPHS * LETTER, GLYPH_ROWS, error))
        return NULL;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (GLYPH_BITS[x / LETTER][y] << x % LETTER & 0x10)
                image.pixels[y * image.width + x] = (zoe_color){255, 255, 255, 255};
    return sheet_of(&image, GLYPHS, error);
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

const char *pen_write(const viewer *view, zoe_batch *batch, const char *text, zoe_rect box,
                      zoe_color color, int layer)
{
    zoe_style style = pen_style(color, layer);
    zoe_transform pen = zoe_transform_make(SDL_floorf(box.x), SDL_floorf(box.y) + 3);
    for (int room = (int)(box.w / LETTER); *text && room > 0; room--) {
        /* The font is ASCII; any other character is one box. */
        int code = (unsigned char)*text++;
        while (code >= 0x80 && (*text & 0xC0) == 0x80)
            text++;
        zoe_batch_draw(batch, view->font, code >= ' ' && code < 0x7F ? code - ' ' : GLYPHS - 1,
                       &pen, &style);
        pen.position.x += LETTER;
    }
    return text;
}

bool pen_is_inside(zoe_rect box, zoe_vec2 point)
{
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.w &&
           point.y < box.y + box.h;
}

/* `figures NAME OUT.png` draws a labelled figure of the manual. make_pictures.py calls it. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <zoetrope/zoetrope.h>

enum {
    WIDTH = 400,
    HEIGHT = 200,
    ZOOM = 2,
    CELL = 32
};

static const zoe_color INK = {42, 31, 51, 255};
static const zoe_color PAPER = {226, 232, 222, 255};
static const zoe_color SHADE = {196, 206, 196, 255};
static const zoe_color BLUE = {53, 114, 181, 255};

typedef struct figure {
    zoe_batch *batch;
    zoe_font *font;
    zoe_sheet *hero;
    zoe_error error;
} figure;

static void check(const figure *page, bool succeeded)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", page->error.code ? page->error.message : SDL_GetError());
    exit(EXIT_FAILURE);
}

static zoe_sheet *load(figure *page, const char *path, const zoe_load_options *options)
{
    zoe_sheet *sheet = zoe_sheet_load(path, options, &page->error);
    check(page, sheet);
    return sheet;
}

static zoe_style paint(zoe_color color, int layer)
{
    zoe_style style = zoe_style_make();
    style.tint = color;
    style.layer = layer;
    return style;
}

static void label(const figure *page, const char *text, float x, float y)
{
    const zoe_style ink = paint(INK, 2);
    zoe_batch_draw_text(page->batch, page->font, text, (zoe_vec2){x, y},
                        &(zoe_text_options){.align = ZOE_ALIGN_CENTER}, &ink);
}

static void backdrop(const figure *page, zoe_rect rect, zoe_color color)
{
    const zoe_style style = paint(color, -1);
    zoe_batch_draw_rect(page->batch, rect, &style);
}

static void draw_grid(figure *page)
{
    for (int frame = 0; frame < zoe_sheet_frame_count(page->hero); frame++) {
        const zoe_cell cell = zoe_sheet_frame(page->hero, frame).cell;
        const float x = (float)(10 + cell.column * 50);
        const float y = (float)(10 + cell.row * 34);
        const zoe_transform at = zoe_transform_make(x + 32, y + 27);
        char number[16];
        SDL_snprintf(number, sizeof number, "%d", frame);
        backdrop(page, (zoe_rect){x, y, 48, CELL}, SHADE);
        label(page, number, x + 10, y + 2);
        zoe_batch_draw(page->batch, page->hero, frame, &at, NULL);
    }
}

static void draw_styles(figure *page)
{
    static const char *const names[] = {"plain", "tint", "alpha",   "flash",
                                        "crop",  "add",  "multiply"};
    zoe_style styles[SDL_arraysize(names)];
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        styles[i] = zoe_style_make();
    styles[1].tint = (zoe_color){120, 255, 120, 255};
    styles[2].tint.a = 110;
    styles[3].flash = (zoe_color){255, 255, 255, 255};
    styles[4].use_crop = true;
    styles[4].crop = (zoe_rect){0, 0, CELL, 19};
    styles[5].blend = ZOE_BLEND_ADD;
    styles[6].blend = ZOE_BLEND_MULTIPLY;
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        const float x = 34 + (float)i * 52;
        backdrop(page, (zoe_rect){x - 24, 10, 48, 62}, BLUE);
        zoe_batch_draw(page->batch, page->hero, 0,
                       &(zoe_transform){.position = {x, 62}, .scale = {2, 2}}, &styles[i]);
        label(page, names[i], x, 76);
    }
}

static void draw_directions(figure *page)
{
    static const char *const names[] = {"down", "left (mirrored)", "up", "right"};
    const zoe_directions_desc desc = {.down = "Down", .up = "Up", .right = "Right", .mirror = true};
    const char *const rows[] = {desc.down, desc.up, desc.right};
    for (int i = 0; i < 3; i++) {
        const zoe_grid_clip clip = {
            .name = rows[i], .from = {1, i + 1}, .to = {5, i + 1}, .fps = 10};
        check(page, zoe_sheet_add_grid_clip(page->hero, &clip, &page->error));
    }
    zoe_directions walks;
    check(page, zoe_directions_init(&walks, zoe_sheet_clips(page->hero), &desc, &page->error));
    for (int i = 0; i < 4; i++) {
        const zoe_vec2 feet = {(float)(40 + i * 80), 62};
        zoe_sprite walker;
        zoe_sprite_init(&walker, &(zoe_sprite_options){.sheet = page->hero, .position = feet});
        walker.transform.scale = (zoe_vec2){2, 2};
        zoe_directions_play(&walks, &walker.player, zoe_facing_vector((zoe_facing)(2 * i)),
                            ZOE_FACING_DOWN);
        zoe_sprite_draw(&walker, page->batch);
        label(page, names[i], feet.x, 72);
    }
}

static void draw_curves(figure *page)
{
    static const zoe_curve curves[] = {
        ZOE_CURVE_LINEAR,   ZOE_CURVE_QUAD_IN,     ZOE_CURVE_QUAD_OUT,   ZOE_CURVE_CUBIC_IN_OUT,
        ZOE_CURVE_BACK_OUT, ZOE_CURVE_ELASTIC_OUT, ZOE_CURVE_BOUNCE_OUT, ZOE_CURVE_SPRING};
    const zoe_style ink = paint(BLUE, 0);
    for (int i = 0; i < (int)SDL_arraysize(curves); i++) {
        const int row = i / 4;
        const zoe_rect box = {(float)(14 + i % 4 * 84), (float)(10 + row * 76), 64, 40};
        backdrop(page, box, SHADE);
        label(page, zoe_curve_name(curves[i]), box.x + box.w / 2, box.y + box.h + 4);
        for (int step = 0; step <= 1000; step++) {
            const float time = (float)step / 1000;
            const float rise = zoe_ease_at((zoe_ease){.curve = curves[i]}, time);
            zoe_batch_draw_rect(page->batch,
                                (zoe_rect){box.x + time * 63, box.y + (1 - rise) * 39, 1, 1}, &ink);
        }
    }
}

static void draw_fills(figure *page)
{
    static const char *const names[] = {"stretch", "repeat", "mirror", "fixed"};
    zoe_sheet *panel = load(page, ASSETS "/panel.zoe.json", NULL);
    zoe_sheet *sword = load(page, ASSETS "/person/sword.png", NULL);
    const zoe_frame frame = zoe_sheet_frame(panel, 0);
    zoe_batch_draw_nine_slice(page->batch, panel, 0,
                              (zoe_rect){10, 10, (float)frame.width, (float)frame.height}, 1, NULL,
                              NULL);
    zoe_batch_draw_nine_slice(page->batch, panel, 0, (zoe_rect){42, 10, 90, 72}, 1, NULL, NULL);
    for (int i = 0; i < 4; i++) {
        const float y = (float)(12 + i * 19);
        const zoe_rect box = {150, y, 120, 2 * (float)zoe_sheet_frame(sword, 0).height};
        backdrop(page, box, SHADE);
        zoe_batch_draw_nine_slice(page->batch, sword, 0, box, 2,
                                  &(zoe_slices){.fill_x = (zoe_fill)i}, NULL);
        label(page, names[i], 298, y);
    }
    zoe_sheet_free(sword);
    zoe_sheet_free(panel);
}

/* The strip is in a skin's code colours, so its top row is shown dressed. */
static void draw_points(figure *page)
{
    zoe_image images[2];
    check(page, zoe_image_load(&images[0], ASSETS "/person/skin_0.png", NULL, &page->error) &&
                    zoe_image_load(&images[1], ASSETS "/person/clothes_0.png", NULL, &page->error));
    zoe_sheet *strip = load(page, ASSETS "/person/swing_side.png",
                            &(zoe_load_options){.cell_width = CELL, .cell_height = CELL});
    zoe_sheet *dressed = zoe_sheet_bake_skin(
        strip, &(zoe_skin){.layers = images, .layer_count = 2, .keep_unmapped = true},
        &page->error);
    check(page, dressed);
    const int columns = zoe_sheet_frame_count(strip) / 2;
    for (int i = 0; i < columns; i++) {
        zoe_transform at = {.position = {(float)(10 + i * 66), 10}, .scale = {2, 2}};
        backdrop(page, (zoe_rect){at.position.x, 10, 64, 64}, SHADE);
        zoe_batch_draw(page->batch, dressed, i, &at, NULL);
        at.position.y = 76;
        backdrop(page, (zoe_rect){at.position.x, 76, 64, 64}, INK);
        const zoe_style ghost = paint((zoe_color){255, 255, 255, 50}, 0);
        zoe_batch_draw(page->batch, dressed, i, &at, &ghost);
        zoe_batch_draw(page->batch, strip, columns + i, &at, NULL);
    }
    zoe_sheet_free(dressed);
    zoe_sheet_free(strip);
    zoe_image_free(&images[0]);
    zoe_image_free(&images[1]);
}

static const struct {
    const char *name;
    void (*draw)(figure *page);
} FIGURES[] = {{"grid", draw_grid},     {"styles", draw_styles}, {"directions", draw_directions},
               {"curves", draw_curves}, {"fills", draw_fills},   {"points", draw_points}};

static void save(void (*draw)(figure *page), const char *path)
{
    figure page = {0};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH * ZOOM, HEIGHT * ZOOM, 32, SDL_PIXELFORMAT_RGB888);
    page.batch = zoe_batch_create_surface(surface, NULL, &page.error);
    page.font = zoe_font_load(ASSETS "/font.fnt", NULL, &page.error);
    check(&page, page.batch && page.font);
    page.hero = load(&page, ASSETS "/hero.png",
                     &(zoe_load_options){.columns = 6, .rows = 4, .pivot = {16, 27}});
    zoe_batch_set_camera(page.batch, &(zoe_camera){.zoom = ZOOM, .snap = true});
    const zoe_style paper = paint(PAPER, -2);
    zoe_batch_draw_rect(page.batch, (zoe_rect){0, 0, WIDTH, HEIGHT}, &paper);
    draw(&page);

    zoe_image image;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    check(&page, file && zoe_batch_flush(page.batch, &page.error) &&
                     zoe_image_from_surface(&image, surface, &page.error) &&
                     zoe_image_write_png(&image, file, &page.error) && SDL_RWclose(file) == 0);
    zoe_image_free(&image);
    zoe_sheet_free(page.hero);
    zoe_font_free(page.font);
    zoe_batch_free(page.batch);
    SDL_FreeSurface(surface);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 3 && i < SDL_arraysize(FIGURES); i++) {
        if (SDL_strcmp(argv[1], FIGURES[i].name) == 0) {
            save(FIGURES[i].draw, argv[2]);
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "Usage: figures NAME OUT.png\n");
    return EXIT_FAILURE;
}

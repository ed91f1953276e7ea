/* A font's pages as images with straight alpha, and its glyphs as their frames. */
#include "formats/bmfont/bmfont.h"

#include <string.h>

/* What of a page a glyph uses: one packed channel, or all of them. */
enum {
    BLUE,
    GREEN,
    RED,
    ALPHA,
    WHOLE,
    PLANES
};

typedef struct page {
    bool is_used[PLANES];
    int images[PLANES];
} page;

static int plane_of(const zoei_bmfont *file, zoei_bmfont_box place)
{
    for (int plane = BLUE; file->is_packed && plane < WHOLE; plane++)
        if (place.channels == 1 << plane)
            return plane;
    return WHOLE;
}

/* Where one channel holds both, its lower half is a black outline and its upper half the glyph. */
static zoe_color color_of(const zoei_bmfont *file, int level)
{
    if (!file->mixes_outline || !file->has_outline)
        return (zoe_color){255, 255, 255, (Uint8)level};
    Uint8 light = (Uint8)SDL_max(2 * level - 255, 0);
    return (zoe_color){light, light, light, (Uint8)SDL_min(2 * level, 255)};
}

static size_t pixel_count(const zoe_image *image)
{
    return image->pixels ? (size_t)image->width * (size_t)image->height : 0;
}

/* `to` may be `from`. */
static void expand_channel(const zoei_bmfont *file, const zoe_image *from, int plane, zoe_image *to)
{
    for (size_t i = 0; i < pixel_count(from); i++) {
        zoe_color pixel = from->pixels[i];
        const Uint8 levels[] = {pixel.b, pixel.g, pixel.r, pixel.a};
        to->pixels[i] = color_of(file, levels[plane]);
    }
}

/* Grey, with an alpha that says nothing. */
static bool is_coverage(const zoe_image *image)
{
    for (size_t i = 0; i < pixel_count(image); i++) {
        zoe_color pixel = image->pixels[i];
        if (pixel.r != pixel.g || pixel.g != pixel.b || pixel.a != image->pixels[0].a)
            return false;
    }
    return true;
}

static int add_channel(const zoei_bmfont *file, const zoe_image *image, int plane)
{
    zoei_load *load = file->load;
    zoe_image channel = {image->width, image->height, NULL};
    if (image->pixels && (!zoei_spend_pixels(load, image->width, image->height) ||
                          !zoe_image_create(&channel, image->width, image->height, load->error)))
        return -1;
    expand_channel(file, image, plane, &channel);
    return zoei_builder_take_image(load->builder, &channel, load->error);
}

static bool load_page(const zoei_bmfont *file, int id, page *uses)
{
    zoei_load *load = file->load;
    zoei_image_request request = {.name = id < file->pages.count ? file->pages.items[id] : NULL,
                                  .width = file->page_width,
                                  .height = file->page_height,
                                  .try_own_stem = file->pages.count <= 1};
    zoe_image image;
    bool ok = zoei_load_image(load, &request, &image);
    for (int plane = BLUE; ok && plane < WHOLE; plane++)
        ok = !uses->is_used[plane] || (uses->images[plane] = add_channel(file, &image, plane)) >= 0;
    if (ok && uses->is_used[WHOLE]) {
        if (is_coverage(&image))
            expand_channel(file, &image, RED, &image);
        uses->images[WHOLE] = zoei_builder_take_image(load->builder, &image, load->error);
        ok = uses->images[WHOLE] >= 0;
    }
    zoe_image_free(&image);
    return ok || zoei_fail_at(load->error, "page %d", id);
}

/* Padding takes some glyphs over the edge of their page, so what lies outside it is clear. */
static bool add_frame(const zoei_bmfont *file, const page *pages, int index)
{
    zoei_load *load = file->load;
    zoei_bmfont_box place = file->boxes.items[index];
    zoe_box box = place.box;
    uint32_t code = file->font->glyphs.items[index].code;
    char name[16];
    SDL_snprintf(name, sizeof name, "U+%04X", (unsigned)code);
    zoe_frame_desc frame = {.name = name};
    if (box.w && box.h) {
        frame.image = pages[place.page].images[plane_of(file, place)];
        const zoe_image *image = zoe_sheet_image(zoe_builder_sheet(load->builder), frame.image);
        SDL_Rect all = {0, 0, image->width ? image->width : INT32_MAX,
                        image->height ? image->height : INT32_MAX};
        SDL_Rect kept;
        if (!SDL_IntersectRect(&all, &(SDL_Rect){box.x, box.y, box.w, box.h}, &kept))
            return zoei_fail(load->error, ZOE_ERROR_DATA,
                             "char %u: its box at %d,%d lies outside page %d, which is %dx%d",
                             (unsigned)code, box.x, box.y, place.page, image->width, image->height);
        if (kept.w < box.w || kept.h < box.h)
            zoei_warn(load, "char %u: its box sticks out of page %d, and is cut", (unsigned)code,
                      place.page);
        frame.source = (zoe_box){kept.x, kept.y, kept.w, kept.h};
        frame.trim_x = kept.x - box.x;
        frame.trim_y = kept.y - box.y;
        frame.width = box.w;
        frame.height = box.h;
    }
    return zoe_builder_add_frame(load->builder, &frame, load->error) >= 0 ||
           zoei_fail_at(load->error, "char %u", (unsigned)code);
}

static bool note_use(const zoei_bmfont *file, page *pages, int index)
{
    zoei_bmfont_box place = file->boxes.items[index];
    if (!place.box.w || !place.box.h)
        return true;
    /* A font that names no page at all has the image of its own name. */
    if (place.page < file->pages.count ? !file->pages.items[place.page] : place.page > 0)
        return zoei_fail(file->load->error, ZOE_ERROR_DATA,
                         "char %u is on page %d, but there is no such page",
                         (unsigned)file->font->glyphs.items[index].code, place.page);
    pages[place.page].is_used[plane_of(file, place)] = true;
    return true;
}

bool zoei_bmfont_add_frames(zoei_bmfont *file)
{
    int count = SDL_max(file->pages.count, 1);
    page *pages = zoei_allocate((size_t)count, sizeof *pages, file->load->error);
    bool ok = pages != NULL;
    for (int i = 0; ok && i < file->boxes.count; i++)
        ok = note_use(file, pages, i);
    for (int id = 0; ok && id < count; id++)
        if (memchr(pages[id].is_used, true, PLANES))
            ok = load_page(file, id, &pages[id]);
    for (int i = 0; ok && i < file->boxes.count; i++)
        ok = add_frame(file, pages, i);
    SDL_free(pages);
    return ok;
}

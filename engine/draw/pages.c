#include "draw/pages.h"

#include "base/affine.h"

#include <string.h>

enum {
    BORDER = 1,
    /* A queued draw names its page in 16 bits. */
    MOST_PAGES = UINT16_MAX,
    UPLOAD_ROWS = 256
};

static int free_entry(zoei_pages *pages, zoe_error *error)
{
    for (int i = 0; i < pages->list.count; i++)
        if (!pages->list.items[i].image.width)
            return i;
    if (pages->list.count == MOST_PAGES) {
        zoei_error_set(error, ZOE_ERROR_LIMIT, "a batch can hold %d textures", MOST_PAGES);
        return -1;
    }
    return zoei_push(&pages->list, (zoei_page){0}, error) ? pages->list.count - 1 : -1;
}

/* The software renderer truncates texture coordinates, which is exact only for these sizes. */
static int power_of_two(int least)
{
    int size = 1;
    while (size < least)
        size *= 2;
    return size;
}

static int add_page(zoei_pages *pages, zoe_box box, zoe_filter filter, zoe_error *error)
{
    bool oversized = box.w > pages->page_size || box.h > pages->page_size;
    int width = oversized ? SDL_min(power_of_two(box.w), pages->largest_side) : pages->page_size;
    int height = oversized ? SDL_min(power_of_two(box.h), pages->largest_side) : pages->page_size;
    int index = free_entry(pages, error);
    if (index < 0 || !zoe_image_create(&pages->list.items[index].image, width, height, error))
        return -1;
    pages->list.items[index].filter = filter;
    pages->list.items[index].shelves = (zoei_shelves){.width = width, .height = height};
    return index;
}

/* A picture as large as a texture can be has no border on that axis: the texture's edge serves. */
static zoe_box border_of(const zoei_pages *pages, zoe_box box)
{
    int across = box.w + 2 * BORDER <= pages->largest_side ? BORDER : 0;
    int down = box.h + 2 * BORDER <= pages->largest_side ? BORDER : 0;
    return (zoe_box){box.x - across, box.y - down, box.w + 2 * across, box.h + 2 * down};
}

static zoe_box box_around(zoe_box a, zoe_box b)
{
    if (zoei_box_is_empty(a))
        return b;
    int x = SDL_min(a.x, b.x);
    int y = SDL_min(a.y, b.y);
    return (zoe_box){x, y, SDL_max(a.x + a.w, b.x + b.w) - x, SDL_max(a.y + a.h, b.y + b.h) - y};
}

bool zoei_pages_take(zoei_pages *pages, int width, int height, zoe_filter filter, zoei_slot *slot,
                     zoe_error *error)
{
    if (width > pages->largest_side || height > pages->largest_side)
        return zoei_fail(error, ZOE_ERROR_LIMIT,
                         "a frame of %dx%d is larger than the renderer's textures, %d a side",
                         width, height, pages->largest_side);
    const zoe_box border = border_of(pages, (zoe_box){0, 0, width, height});
    zoe_box box = border;
    zoei_fit fit = ZOEI_NO_ROOM;
    int index = -1;
    while (fit == ZOEI_NO_ROOM && ++index < pages->list.count) {
        zoei_page *page = &pages->list.items[index];
        if (page->image.pixels && page->filter == filter)
            fit = zoei_shelves_take(&page->shelves, &box);
    }
    if (fit == ZOEI_NO_ROOM) {
        index = add_page(pages, box, filter, error);
        if (index < 0)
            return false;
        fit = zoei_shelves_take(&pages->list.items[index].shelves, &box);
        if (fit != ZOEI_FITS)
            zoei_pages_release(pages, index + 1);
    }
    if (fit != ZOEI_FITS)
        return zoei_fail_memory(error);
    *slot = (zoei_slot){index + 1, {box.x - border.x, box.y - border.y, width, height}};
    zoei_page *page = zoei_page_of(pages, *slot);
    page->changed = box_around(page->changed, box);
    return true;
}

void zoei_pages_extrude(zoei_pages *pages, zoei_slot slot)
{
    zoe_box border = border_of(pages, slot.box);
    ptrdiff_t pitch = zoei_page_of(pages, slot)->image.width;
    zoe_color *first = zoei_slot_pixels(pages, slot);
    for (int y = 0; border.w != slot.box.w && y < slot.box.h; y++) {
        zoe_color *row = first + y * pitch;
        row[-1] = row[0];
        row[slot.box.w] = row[slot.box.w - 1];
    }
    if (border.h == slot.box.h)
        return;
    first -= slot.box.x - border.x;
    zoe_color *last = first + (slot.box.h - 1) * pitch;
    memcpy(first - pitch, first, (size_t)border.w * sizeof *first);
    memcpy(last + pitch, last, (size_t)border.w * sizeof *last);
}

void zoei_pages_give_back(zoei_pages *pages, zoei_slot slot)
{
    if (!slot.page || zoei_page_of(pages, slot)->is_games)
        return;
    zoei_shelves *shelves = &zoei_page_of(pages, slot)->shelves;
    zoei_shelves_give_back(shelves, border_of(pages, slot.box));
    if (!shelves->tenants)
        zoei_pages_release(pages, slot.page);
}

int zoei_pages_borrow(zoei_pages *pages, SDL_Texture *texture, int width, int height,
                      zoe_error *error)
{
    if (!pages->renderer) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "a raw batch cannot draw an SDL_Texture");
        return 0;
    }
    int index = free_entry(pages, error);
    if (index >= 0)
        pages->list.items[index] =
            (zoei_page){.texture = texture, .image = {width, height, NULL}, .is_games = true};
    return index + 1;
}

void zoei_pages_release(zoei_pages *pages, int page)
{
    zoei_page *entry = &pages->list.items[page - 1];
    if (entry->texture && !entry->is_games)
        SDL_DestroyTexture(entry->texture);
    zoe_image_free(&entry->image);
    zoei_shelves_free(&entry->shelves);
    *entry = (zoei_page){0};
}

static bool make_texture(SDL_Renderer *renderer, zoei_page *page)
{
    /* Every renderer takes this format, and the software one has its fast blits for it. */
    page->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                      page->image.width, page->image.height);
    bool linear = page->filter == ZOE_FILTER_LINEAR;
    return page->texture && SDL_SetTextureBlendMode(page->texture, SDL_BLENDMODE_BLEND) == 0 &&
           SDL_SetTextureScaleMode(page->texture,
                                   linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest) == 0;
}

static bool upload(SDL_Renderer *renderer, zoei_page *page, zoe_error *error)
{
    zoe_box box = page->changed;
    Uint32 *strip =
        zoei_allocate((size_t)box.w * SDL_min(box.h, UPLOAD_ROWS), sizeof *strip, error);
    if (!strip)
        return false;
    bool uploaded = page->texture || make_texture(renderer, page);
    for (int top = box.y; uploaded && top < box.y + box.h; top += UPLOAD_ROWS) {
        SDL_Rect rect = {box.x, top, box.w, SDL_min(box.y + box.h - top, UPLOAD_ROWS)};
        for (int y = 0; y < rect.h; y++) {
            const zoe_color *from = page->image.pixels + (top + y) * page->image.width + box.x;
            for (int x = 0; x < rect.w; x++)
                strip[y * rect.w + x] = (Uint32)from[x].a << 24 | (Uint32)from[x].r << 16 |
                                        (Uint32)from[x].g << 8 | from[x].b;
        }
        uploaded = SDL_UpdateTexture(page->texture, &rect, strip, rect.w * 4) == 0;
    }
    SDL_free(strip);
    if (!uploaded)
        return zoei_fail(error, ZOE_ERROR_RENDERER, "cannot fill a texture of %dx%d: %s",
                         page->image.width, page->image.height, SDL_GetError());
    page->changed = (zoe_box){0};
    return true;
}

bool zoei_pages_upload(zoei_pages *pages, zoe_error *error)
{
    for (int i = 0; pages->renderer && i < pages->list.count; i++) {
        zoei_page *page = &pages->list.items[i];
        if (!zoei_box_is_empty(page->changed) && !upload(pages->renderer, page, error))
            return false;
    }
    return true;
}

void zoei_pages_forget_textures(zoei_pages *pages)
{
    for (int i = 0; i < pages->list.count; i++) {
        zoei_page *page = &pages->list.items[i];
        if (!page->texture || page->is_games)
            continue;
        SDL_DestroyTexture(page->texture);
        page->texture = NULL;
        page->changed = (zoe_box){0, 0, page->image.width, page->image.height};
    }
}

void zoei_pages_free(zoei_pages *pages)
{
    for (int i = 0; i < pages->list.count; i++)
        zoei_pages_release(pages, i + 1);
    SDL_free(pages->list.items);
}

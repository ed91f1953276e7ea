#include "draw/atlas/pages.h"

#include "base/affine.h"

#include <string.h>

enum {
    BORDER = 1,
    /* A shared page's first row holds its white texel. */
    FIRST_ROW = 1,
    MOST_PAGES = UINT16_MAX,
    MOST_SLOTS = 1 << ZOEI_SLOT_BITS
};

/* Room for a picture's slot, and for the white one of a new page. */
static bool reserve_slots(zoei_pages *pages, zoe_error *error)
{
    if (pages->slots.count + 2 > MOST_SLOTS)
        return zoei_fail(error, ZOE_ERROR_LIMIT, "a batch can hold %d frames", MOST_SLOTS);
    return zoei_reserve(&pages->slots, 3, error) &&
           (pages->slots.count || zoei_push(&pages->slots, (zoei_slot){0}, error));
}

static int new_slot(zoei_pages *pages)
{
    int slot = pages->free_slot ? pages->free_slot : pages->slots.count++;
    if (pages->free_slot)
        pages->free_slot = pages->slots.items[slot].silhouette;
    pages->slots.items[slot] = (zoei_slot){0};
    return slot;
}

static void free_slot(zoei_pages *pages, int slot)
{
    pages->slots.items[slot] = (zoei_slot){.silhouette = pages->free_slot};
    pages->free_slot = slot;
}

static void place_slot(zoei_pages *pages, int index, int page, zoe_box box)
{
    zoei_slot *slot = &pages->slots.items[index];
    float width = (float)pages->list.items[page].width;
    float height = (float)pages->list.items[page].height;
    slot->uv = (zoei_edges){(float)box.x / width, (float)box.y / height,
                            (float)(box.x + box.w) / width, (float)(box.y + box.h) / height};
    slot->x = (uint16_t)box.x;
    slot->y = (uint16_t)box.y;
    slot->width = (uint16_t)box.w;
    slot->height = (uint16_t)box.h;
    slot->page = (uint16_t)page;
    pages->slot_changes++;
}

static int free_entry(zoei_pages *pages, zoe_error *error)
{
    for (int i = 0; i < pages->list.count; i++)
        if (!pages->list.items[i].width)
            return i;
    if (pages->list.count == MOST_PAGES) {
        zoei_error_set(error, ZOE_ERROR_LIMIT, "a batch can hold %d textures", MOST_PAGES);
        return -1;
    }
    return zoei_push(&pages->list, (zoei_atlas_page){0}, error) ? pages->list.count - 1 : -1;
}

static int add_page(zoei_pages *pages, int width, int height, zoe_filter filter, zoe_error *error)
{
    /* Rows that are a power of two apart would all compete for one place in the cache. */
    const int pitch = width % 256 ? width : width + 16;
    int index = free_entry(pages, error);
    uint32_t *pixels =
        index < 0 ? NULL : zoei_allocate((size_t)pitch * (size_t)height, sizeof *pixels, error);
    if (!pixels)
        return -1;
    pages->list.items[index] = (zoei_atlas_page){
        .pixels = pixels, .width = width, .height = height, .pitch = pitch, .filter = filter};
    pages->texels += (int64_t)width * height;
    return index;
}

static int add_white(zoei_pages *pages, int index)
{
    zoei_atlas_page *page = &pages->list.items[index];
    int white = new_slot(pages);
    place_slot(pages, white, index, (zoe_box){0, 0, 1, 1});
    zoei_slot *slot = &pages->slots.items[white];
    /* Only its centre is sampled, so that it needs no border. */
    slot->uv.left = slot->uv.right /= 2;
    slot->uv.top = slot->uv.bottom /= 2;
    slot->is_white = true;
    page->pixels[0] = UINT32_MAX;
    return white;
}

/* The white texel waits for the page's first use, so that textures are not all made at once. */
static void begin_page(zoei_atlas_page *page)
{
    if (!page->is_begun)
        page->changed = zoei_box_union(page->changed, (zoe_box){0, 0, 1, 1});
    page->is_begun = true;
}

/* The slot with its border, if it has one. */
static zoe_box outer_box(const zoei_pages *pages, const zoei_slot *slot)
{
    int border = zoei_page_of(pages, slot)->white ? BORDER : 0;
    return (zoe_box){slot->x - border, slot->y - border, slot->width + 2 * border,
                     slot->height + 2 * border};
}

static void count_use(zoei_pages *pages, const zoei_slot *slot, int sign)
{
    zoe_box box = outer_box(pages, slot);
    zoei_atlas_page *page = zoei_page_of(pages, slot);
    page->used += (int64_t)sign * box.w * box.h;
    pages->used += page->games_texture ? 0 : (int64_t)sign * box.w * box.h;
}

static int add_shared_page(zoei_pages *pages, zoe_filter filter, zoe_error *error)
{
    int side = pages->page_size;
    int index = add_page(pages, side, side, filter, error);
    if (index < 0)
        return -1;
    pages->list.items[index].shelves = (zoei_shelves){.width = side, .height = side - FIRST_ROW};
    pages->list.items[index].white = add_white(pages, index);
    /* A page of one white texel is no longer needed. */
    const zoei_slot *white = &pages->slots.items[pages->white];
    if (pages->white && !zoei_page_of(pages, white)->white) {
        count_use(pages, white, -1);
        zoei_page_of(pages, white)->white = pages->white; /* So that it is freed with the page. */
        pages->white = pages->list.items[index].white;
    }
    return index;
}

static zoei_fit fit_in(zoei_pages *pages, int index, zoe_filter filter, zoe_box *box)
{
    zoei_atlas_page *page = &pages->list.items[index];
    zoe_box outer = {0, 0, box->w + 2 * BORDER, box->h + 2 * BORDER};
    if (!page->shelves.width || page->filter != filter)
        return ZOEI_NO_ROOM;
    zoei_fit fit = zoei_shelves_take(&page->shelves, &outer);
    if (fit == ZOEI_FITS)
        *box = (zoe_box){outer.x + BORDER, outer.y + BORDER + FIRST_ROW, box->w, box->h};
    return fit;
}

/* We promise one and a half times the art. This is stricter, since `used` counts borders too. */
static bool is_wasteful(const zoei_pages *pages, int64_t spare)
{
    return pages->texels > pages->used * 4 / 3 + spare;
}

/* Large pictures pack badly, and a texture of their own costs them few draw calls. */
static bool is_large(const zoei_pages *pages, zoe_box box, int parts)
{
    return (int64_t)box.w * box.h * parts > (int64_t)pages->page_size * pages->page_size;
}

typedef struct request {
    zoe_box box;
    zoe_filter filter;
    int near;   /* The page to try first, or -1. */
    int leaves; /* The page that it is moving out of, or -1. No shared page is then added. */
} request;

/* Sets the box's place. Returns its page, or -1. */
static int find_room(zoei_pages *pages, request *wanted, zoe_error *error)
{
    zoe_box *box = &wanted->box;
    bool can_share = !is_large(pages, (zoe_box){0, 0, box->w + BORDER, box->h + BORDER}, 4) &&
                     SDL_max(box->w, box->h + FIRST_ROW) + 2 * BORDER <= pages->page_size;
    int index = wanted->near;
    zoei_fit fit =
        can_share && index >= 0 ? fit_in(pages, index, wanted->filter, box) : ZOEI_NO_ROOM;
    for (int i = 0; can_share && fit == ZOEI_NO_ROOM && i < pages->list.count; i++) {
        index = i;
        if (i != wanted->leaves && (wanted->leaves < 0 || pages->list.items[i].used))
            fit = fit_in(pages, i, wanted->filter, box);
    }
    if (fit == ZOEI_NO_ROOM) {
        bool is_moving = wanted->leaves >= 0;
        if (!can_share || (is_large(pages, *box, 256) && (is_moving || is_wasteful(pages, 0))))
            return add_page(pages, box->w, box->h, wanted->filter, error);
        index = is_moving ? -1 : add_shared_page(pages, wanted->filter, error);
        if (index < 0)
            return -1;
        fit = fit_in(pages, index, wanted->filter, box);
    }
    if (fit != ZOEI_FITS)
        zoei_error_memory(error);
    return fit == ZOEI_FITS ? index : -1;
}

static int take(zoei_pages *pages, request wanted, zoe_error *error)
{
    int page = reserve_slots(pages, error) ? find_room(pages, &wanted, error) : -1;
    if (page < 0)
        return 0;
    int slot = new_slot(pages);
    place_slot(pages, slot, page, wanted.box);
    count_use(pages, &pages->slots.items[slot], 1);
    return slot;
}

static bool check_size(const zoei_pages *pages, int width, int height, zoe_error *error)
{
    return SDL_max(width, height) <= pages->largest_side ||
           zoei_fail(error, ZOE_ERROR_LIMIT,
                     "a frame of %dx%d is larger than the renderer's textures, %d a side", width,
                     height, pages->largest_side);
}

int zoei_pages_take(zoei_pages *pages, int width, int height, zoe_filter filter, zoe_error *error)
{
    return check_size(pages, width, height, error)
               ? take(pages, (request){{0, 0, width, height}, filter, -1, -1}, error)
               : 0;
}

void zoei_pages_finish_rows(zoei_pages *pages, int index, int top, int bottom)
{
    const zoei_slot *slot = &pages->slots.items[index];
    zoei_atlas_page *page = zoei_page_of(pages, slot);
    zoe_box box = {slot->x, slot->y + top, slot->width, bottom - top};
    if (page->white) {
        ptrdiff_t pitch = page->pitch;
        uint32_t *first = zoei_slot_pixels(pages, slot) - BORDER;
        for (uint32_t *row = first + top * pitch; row < first + bottom * pitch; row += pitch) {
            row[0] = row[1];
            row[slot->width + 1] = row[slot->width];
        }
        box = (zoe_box){box.x - BORDER, box.y - BORDER, box.w + 2 * BORDER, box.h + 2 * BORDER};
        if (top == 0)
            memcpy(first - pitch, first, (size_t)box.w * sizeof *first);
        if (bottom == slot->height)
            memcpy(first + bottom * pitch, first + (bottom - 1) * pitch,
                   (size_t)box.w * sizeof *first);
    }
    begin_page(page);
    page->changed = zoei_box_union(page->changed, box);
}

int zoei_pages_borrow(zoei_pages *pages, int *page, void *texture, zoe_image size, zoe_box box,
                      zoe_error *error)
{
    if (!check_size(pages, box.x + box.w, box.y + box.h, error) || !reserve_slots(pages, error))
        return 0;
    if (!*page) {
        *page = free_entry(pages, error) + 1;
        if (!*page)
            return 0;
        pages->list.items[*page - 1] = (zoei_atlas_page){.games_texture = texture,
                                                         .width = size.width,
                                                         .height = size.height,
                                                         .pitch = size.width};
    }
    int slot = new_slot(pages);
    place_slot(pages, slot, *page - 1, box);
    pages->slots.items[slot].opacity = ZOEI_SOFT;
    count_use(pages, &pages->slots.items[slot], 1);
    return slot;
}

int zoei_pages_white(zoei_pages *pages, zoe_error *error)
{
    for (int i = 0; !pages->white && i < pages->list.count; i++)
        pages->white = pages->list.items[i].white;
    int page = !pages->white && reserve_slots(pages, error)
                   ? add_page(pages, 1, 1, ZOE_FILTER_NEAREST, error)
                   : -1;
    if (page >= 0) {
        pages->white = add_white(pages, page);
        count_use(pages, &pages->slots.items[pages->white], 1);
    }
    if (pages->white)
        begin_page(zoei_page_of(pages, &pages->slots.items[pages->white]));
    return pages->white;
}

/* A new slot with the same pixels, and `fill` set in each visible one. */
static int copy_slot(zoei_pages *pages, int original, int leaves, uint32_t fill, zoe_error *error)
{
    const zoei_slot from = pages->slots.items[original];
    const zoe_filter filter = zoei_page_of(pages, &from)->filter;
    request wanted = {{0, 0, from.width, from.height}, filter, leaves < 0 ? from.page : -1, leaves};
    int copy = take(pages, wanted, error);
    if (!copy)
        return 0;
    zoei_slot *to = &pages->slots.items[copy];
    to->opacity = from.opacity;
    for (ptrdiff_t y = 0; y < from.height; y++) {
        const uint32_t *in = zoei_slot_pixels(pages, &from) + y * zoei_page_of(pages, &from)->pitch;
        uint32_t *out = zoei_slot_pixels(pages, to) + y * zoei_page_of(pages, to)->pitch;
        for (int x = 0; x < from.width; x++)
            out[x] = in[x] | (in[x] >> 24 || filter == ZOE_FILTER_LINEAR ? fill : 0);
    }
    zoei_pages_finish_rows(pages, copy, 0, from.height);
    return copy;
}

int zoei_pages_silhouette(zoei_pages *pages, int slot, zoe_error *error)
{
    if (!pages->slots.items[slot].silhouette) {
        int copy = copy_slot(pages, slot, -1, 0xFFFFFF, error);
        pages->slots.items[slot].silhouette = copy;
    }
    return pages->slots.items[slot].silhouette;
}

void zoei_pages_give_back(zoei_pages *pages, int index)
{
    if (!index)
        return;
    const zoei_slot *slot = &pages->slots.items[index];
    zoei_pages_give_back(pages, slot->silhouette);
    zoe_box box = outer_box(pages, slot);
    box.y -= FIRST_ROW;
    if (zoei_page_of(pages, slot)->white)
        zoei_shelves_give_back(&zoei_page_of(pages, slot)->shelves, box);
    count_use(pages, slot, -1);
    free_slot(pages, index);
}

void zoei_pages_release(zoei_pages *pages, int index)
{
    zoei_atlas_page *page = &pages->list.items[index];
    if (page->white)
        free_slot(pages, page->white);
    if (page->white == pages->white)
        pages->white = 0;
    pages->texels -= page->games_texture ? 0 : (int64_t)page->width * page->height;
    SDL_free(page->pixels);
    zoei_shelves_free(&page->shelves);
    *page = (zoei_atlas_page){0};
}

/* The slot keeps its index, which sheets' frames hold. */
static bool move_out(zoei_pages *pages, int index)
{
    int copy = copy_slot(pages, index, pages->slots.items[index].page, 0, NULL);
    if (!copy)
        return false;
    zoei_slot old = pages->slots.items[index];
    pages->slots.items[index] = pages->slots.items[copy];
    pages->slots.items[index].silhouette = old.silhouette;
    old.silhouette = 0;
    pages->slots.items[copy] = old;
    zoei_pages_give_back(pages, copy);
    return true;
}

bool zoei_pages_compact(zoei_pages *pages)
{
    if (!is_wasteful(pages, (int64_t)pages->page_size * pages->page_size))
        return false;
    int shared[2] = {0};
    for (int i = 0; i < pages->list.count; i++)
        shared[pages->list.items[i].filter == ZOE_FILTER_LINEAR] += pages->list.items[i].white != 0;
    int emptiest = -1;
    for (int i = 0; i < pages->list.count; i++) {
        const zoei_atlas_page *page = &pages->list.items[i];
        if (page->white && !page->is_pinned && shared[page->filter == ZOE_FILTER_LINEAR] > 1 &&
            (emptiest < 0 || page->used < pages->list.items[emptiest].used))
            emptiest = i;
    }
    for (int i = 1; emptiest >= 0 && i < pages->slots.count; i++) {
        const zoei_slot *slot = &pages->slots.items[i];
        if (slot->width && slot->page == emptiest && !slot->is_white && !move_out(pages, i))
            return false;
    }
    return emptiest >= 0;
}

void zoei_pages_free(zoei_pages *pages)
{
    for (int i = 0; i < pages->list.count; i++)
        zoei_pages_release(pages, i);
    SDL_free(pages->list.items);
    SDL_free(pages->slots.items);
}

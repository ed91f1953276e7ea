/* The pixels that a batch draws from: pages, and the slots in them. No textures are made here. */
#ifndef ZOE_DRAW_ATLAS_PAGES_H
#define ZOE_DRAW_ATLAS_PAGES_H

#include "draw/atlas/shelves.h"

#include <zoetrope/sheet.h>

typedef struct zoei_edges {
    float left, top, right, bottom;
} zoei_edges;

/* What a slot's alpha values are. Each includes those before it. */
enum {
    ZOEI_OPAQUE,
    ZOEI_KEYED, /* 0 or 255. */
    ZOEI_SOFT
};

/* Where a picture lies. The OpenGL shader reads these 32 bytes as they are. */
typedef struct zoei_slot {
    zoei_edges uv;
    uint16_t x, y, width, height; /* The width is 0 in a free slot. */
    uint16_t page;
    uint8_t opacity;
    bool is_white;  /* The page's white texel, for plain shapes. */
    int silhouette; /* The slot of its shape in white, or 0. In a free slot, the next free one. */
} zoei_slot;

/*
 * A shared page holds many slots, each inside a border that repeats its edges. Any other page is
 * exactly one picture, or stands for a texture of the game's. Zeroed is a free entry.
 */
typedef struct zoei_atlas_page {
    uint32_t *pixels; /* Straight alpha in the top byte. Kept, to refill a lost texture. */
    void *games_texture;
    int width, height, pitch;
    zoe_filter filter;
    zoe_box changed; /* Since the back end last took it. */
    zoei_shelves shelves;
    int64_t used; /* Texels in its slots, with their borders. */
    int white;    /* A slot, in a shared page; else 0. */
    bool is_pinned;
    bool is_begun; /* Something has been marked as changed, so it needs a texture. */
} zoei_atlas_page;

typedef struct zoei_pages {
    int page_size;
    int largest_side;
    bool is_red_low; /* Texels are ABGR8888, not ARGB8888. */
    ZOEI_LIST(zoei_atlas_page) list;
    ZOEI_LIST(zoei_slot) slots; /* Slot 0 stands for none. */
    int free_slot;
    int white;
    unsigned slot_changes;
    int64_t texels, used; /* In all of our own pages. */
} zoei_pages;

/* A queued quad names its slot in this many bits. */
#define ZOEI_SLOT_BITS 26

static inline zoei_atlas_page *zoei_page_of(const zoei_pages *pages, const zoei_slot *slot)
{
    return &pages->list.items[slot->page];
}

static inline uint32_t *zoei_slot_pixels(const zoei_pages *pages, const zoei_slot *slot)
{
    const zoei_atlas_page *page = zoei_page_of(pages, slot);
    return page->pixels + (ptrdiff_t)slot->y * page->pitch + slot->x;
}

static inline uint32_t zoei_texel_of(zoe_color color, bool is_red_low)
{
    uint32_t low = is_red_low ? color.r : color.b;
    uint32_t high = is_red_low ? color.b : color.r;
    return (uint32_t)color.a << 24 | high << 16 | (uint32_t)color.g << 8 | low;
}

/* Those that make a slot return it, or 0. They may move the lists of pages and slots. */

/* Finds room for a picture, whose pixels are then the caller's to write. */
int zoei_pages_take(zoei_pages *pages, int width, int height, zoe_filter filter, zoe_error *error);

/* Fills the border beside rows that have been written, and marks them as changed. */
void zoei_pages_finish_rows(zoei_pages *pages, int slot_index, int top, int bottom);

/* A slot in a texture of the game's. `page` is its page's index + 1, which is set if it is 0. */
int zoei_pages_borrow(zoei_pages *pages, int *page, void *texture, zoe_image size, zoe_box box,
                      zoe_error *error);
int zoei_pages_white(zoei_pages *pages, zoe_error *error);
int zoei_pages_silhouette(zoei_pages *pages, int slot, zoe_error *error);

/* A page that this empties stays, unused, until it is released. */
void zoei_pages_give_back(zoei_pages *pages, int slot_index);
void zoei_pages_release(zoei_pages *pages, int page_index);

/* If the pages are too empty, moves the slots out of the emptiest. False if none was emptied. */
bool zoei_pages_compact(zoei_pages *pages);
void zoei_pages_free(zoei_pages *pages);

#endif

/* The textures that a batch draws from: its own shared pages, and those that the game owns. */
#ifndef ZOE_DRAW_PAGES_H
#define ZOE_DRAW_PAGES_H

#include "draw/shelves.h"

#include <SDL_render.h>
#include <zoetrope/sheet.h>

/* Zeroed is a free entry. */
typedef struct zoei_page {
    SDL_Texture *texture; /* One of our own is made when it is first uploaded. */
    zoe_image image;      /* Kept, so that a lost device costs only an upload. */
    zoe_filter filter;
    zoe_box changed;
    zoei_shelves shelves;
    bool is_games;
    bool is_known; /* To a game that takes raw pages. */
} zoei_page;

typedef struct zoei_pages {
    SDL_Renderer *renderer; /* NULL in a raw batch. */
    int page_size;
    int largest_side;
    ZOEI_LIST(zoei_page) list;
} zoei_pages;

/* Where a picture lies. A border of one texel, which repeats its edges, surrounds one of ours. */
typedef struct zoei_slot {
    int page; /* Index + 1; 0 if there is no picture. */
    zoe_box box;
} zoei_slot;

/* Finds room for a picture of that size, whose pixels are then the caller's to write. */
bool zoei_pages_take(zoei_pages *pages, int width, int height, zoe_filter filter, zoei_slot *slot,
                     zoe_error *error);

/* Repeats the edges of a picture that has been written into its border. */
void zoei_pages_extrude(zoei_pages *pages, zoei_slot slot);
void zoei_pages_give_back(zoei_pages *pages, zoei_slot slot);

/* An entry for a texture of the game's. Returns its index + 1, or 0. */
int zoei_pages_borrow(zoei_pages *pages, SDL_Texture *texture, int width, int height,
                      zoe_error *error);
void zoei_pages_release(zoei_pages *pages, int page);

bool zoei_pages_upload(zoei_pages *pages, zoe_error *error);
void zoei_pages_forget_textures(zoei_pages *pages);
void zoei_pages_free(zoei_pages *pages);

static inline zoei_page *zoei_page_of(const zoei_pages *pages, zoei_slot slot)
{
    return &pages->list.items[slot.page - 1];
}

static inline zoe_color *zoei_slot_pixels(const zoei_pages *pages, zoei_slot slot)
{
    const zoe_image *image = &zoei_page_of(pages, slot)->image;
    return image->pixels + (ptrdiff_t)slot.box.y * image->width + slot.box.x;
}

#endif

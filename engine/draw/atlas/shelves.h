/* Hands out rectangles of a page, in rows of similar height, and takes them back. */
#ifndef ZOE_DRAW_ATLAS_SHELVES_H
#define ZOE_DRAW_ATLAS_SHELVES_H

#include "base/memory.h"

#include <zoetrope/geometry.h>

typedef struct zoei_gap {
    int x;
    int width;
} zoei_gap;

typedef struct zoei_shelf {
    int y;
    int height;
    int tenants;
    ZOEI_LIST(zoei_gap) gaps; /* From the left. An empty shelf is one gap, and lists none. */
} zoei_shelf;

/* Start from {.width, .height}. */
typedef struct zoei_shelves {
    int width;
    int height;
    int tenants;
    ZOEI_LIST(zoei_shelf) list; /* From the top. Empty ones are never neighbours. */
} zoei_shelves;

typedef enum zoei_fit {
    ZOEI_FITS,
    ZOEI_NO_ROOM,
    ZOEI_NO_MEMORY
} zoei_fit;

/* Sets the x and y of `box` for its size. */
zoei_fit zoei_shelves_take(zoei_shelves *shelves, zoe_box *box);

/* Cannot fail: taking reserves the memory that this needs. */
void zoei_shelves_give_back(zoei_shelves *shelves, zoe_box box);
void zoei_shelves_free(zoei_shelves *shelves);

#endif

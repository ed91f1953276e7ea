/* A Tiled tileset as its XML and JSON forms both describe it, and its way into a sheet. */
#ifndef ZOE_FORMATS_TILED_TILESET_H
#define ZOE_FORMATS_TILED_TILESET_H

#include "formats/tiled/tree.h"

/* Measures are held within this, so that a few can be added. */
#define ZOEI_TILESET_MOST (1 << 24)

typedef struct zoei_tile_step {
    int tile;
    int milliseconds;
} zoei_tile_step;

typedef struct zoei_tile {
    int id;
    const zoei_node *node;
    zoei_image_request image; /* In an image collection; otherwise its name is NULL. */
    zoe_box part;             /* Of that image; a size of 0 runs to its edge. */
    int first_step;
    int step_count;
} zoei_tile;

typedef struct zoei_tileset {
    zoei_load *load;
    const zoei_node *node;
    zoei_image_request image; /* Its name is NULL for an image collection. */
    int tile_width;
    int tile_height;
    int margin;
    int spacing;
    zoe_vec2 isometric_grid; /* The size of its diamond; 0 if the grid is not isometric. */
    ZOEI_LIST(zoei_tile) tiles;
    ZOEI_LIST(zoei_tile_step) steps;
} zoei_tileset;

/* Fills the load's builder from a tileset that has been parsed, such as one within a map. */
bool zoei_read_tileset(zoei_load *load, const zoei_node *node);

/* Fills the load's builder. */
bool zoei_tileset_build(const zoei_tileset *set);

/* Gives a tile's frame its objects as markers. */
bool zoei_tileset_add_markers(const zoei_tileset *set, const zoei_tile *tile);

#endif

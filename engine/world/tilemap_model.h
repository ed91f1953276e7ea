/* How a tile map is held. */
#ifndef ZOE_WORLD_TILEMAP_MODEL_H
#define ZOE_WORLD_TILEMAP_MODEL_H

#include "base/affine.h"
#include "base/names.h"

#include <zoetrope/tilemap_builder.h>

/* In a cell: the rest is the index of the top piece of a stack, not a tile. */
#define ZOEI_STACKED 0x08000000U
#define ZOEI_TILE_NUMBER (ZOEI_STACKED - 1)

enum {
    ZOEI_FARTHEST_CELL = 1 << 24, /* Also the most pixels in a cell's side. */
    ZOEI_PIECES_PER_RUN = 32
};

/* What all the cells with one tile share. */
typedef struct zoei_tile_kind {
    int tileset;
    int frame;
    zoe_vec2 size;
    const zoe_clip *clip;
    float depth_offset;
    float overhang; /* How far its marker shapes stick out of it, as a share of its size. */
    int details;    /* Index among the map's; 0 has nothing. */
    bool has_shapes;
} zoei_tile_kind;

typedef struct zoei_tile_details {
    const char *class_name;
    zoe_properties properties;
    int solid; /* 1 or 0 as its property says, or else -1. */
} zoei_tile_details;

/* A tile that the grid alone cannot place: one of a stack, or an object's. */
typedef struct zoei_piece {
    zoe_tile tile;  /* 0 once it has been replaced. */
    zoe_tile below; /* What its cell held before it. */
    int object;     /* In an object layer, the object's index. */
    float order;    /* And its order. */
    float opacity;
    float depth;
    zoe_vec2 corner; /* The top left of its cell, moved by its offset. */
    zoe_rect bounds;
} zoei_piece;

typedef struct zoei_layer {
    zoe_tilemap_layer facts;
    zoe_tilemap_style style;
    zoe_tile_grid grid;
    int parent; /* Its group, or -1. */
    bool is_solid;
    int solid_value; /* If not 0, only the cells with this value are solid by the layer's word. */
    zoe_tile *cells; /* Row by row over the area. */
    int *values;
    zoe_rect reach; /* From a cell's top left: around the cell and every tile that one has held. */
    float shape_overhang; /* How far outside that a marker shape can lie. */
    zoe_tile measured;    /* The last tile that those two took in. */
    float farthest_piece; /* The longest offset of a stacked tile. */
    bool pieces_overhang; /* Some piece leaves its cell, so later tiles must be pieces too. */
    ZOEI_LIST(zoei_piece) pieces; /* Drawn in order, after the cells. */
    zoe_rect *runs;               /* Around each ZOEI_PIECES_PER_RUN of them. */
} zoei_layer;

/* A sheet that the map loaded. The key finds its successor in a reload. */
typedef struct zoei_owned_sheet {
    char *key;
    zoe_sheet *sheet;
} zoei_owned_sheet;

struct zoe_tilemap {
    zoe_tilemap_info info; /* Its counts are not kept up, and its bounds leave `position` out. */
    zoe_vec2 position;
    zoe_vec2 parallax_origin;
    ZOEI_LIST(zoe_tileset) tilesets;
    ZOEI_LIST(zoei_tile_kind) kinds; /* By tile number; the first stands for no tile. */
    ZOEI_LIST(zoei_tile_details) details;
    ZOEI_LIST(zoei_layer) layers;
    ZOEI_LIST(zoe_tilemap_object) objects; /* Relative to their layers. */
    ZOEI_LIST(zoei_owned_sheet) sheets;
    ZOEI_LIST(void *) blocks; /* Of properties, points and levels. */
    zoei_names names;
};

struct zoe_tilemap_builder {
    zoe_tilemap *map;
    zoe_limits limits;
    int64_t cells;
    int64_t objects;
    bool shares; /* What it is given lives in the map already, and is not copied. */
};

/* tilemap.c ---------------------------------------------------------------------------------- */

/* NULL for a NULL map or an index out of range. */
zoei_layer *zoei_tilemap_layer(const zoe_tilemap *map, int layer);

/* A layer's style with its groups' applied. Its offset includes the map's position. */
zoe_tilemap_style zoei_tilemap_total_style(const zoe_tilemap *map, const zoei_layer *layer);

/* Where a cell is among the layer's `cells`, or -1. */
static inline ptrdiff_t zoei_cell_index(const zoei_layer *layer, zoe_cell cell)
{
    zoe_box area = layer->grid.area;
    int64_t x = (int64_t)cell.column - area.x;
    int64_t y = (int64_t)cell.row - area.y;
    return x >= 0 && x < area.w && y >= 0 && y < area.h ? (ptrdiff_t)(y * area.w + x) : -1;
}

/* The same for a tile layer that may not be one, with an error. */
ptrdiff_t zoei_tilemap_locate(const zoe_tilemap *map, int layer, zoe_cell cell, zoe_error *error);

bool zoei_tilemap_check_tile(const zoe_tilemap *map, zoe_tile tile, zoe_error *error);

static inline const zoei_tile_kind *zoei_tile_kind_of(const zoe_tilemap *map, zoe_tile tile)
{
    return &map->kinds.items[tile & ZOEI_TILE_NUMBER];
}

static inline zoei_piece *zoei_top_piece(const zoei_layer *layer, zoe_tile stacked)
{
    return &layer->pieces.items[stacked & ZOEI_TILE_NUMBER];
}

/* tilemap_placing.c -------------------------------------------------------------------------- */

/* Whether its flags turn it, as they do on a hexagonal map. */
static inline bool zoei_tile_is_tilted(const zoe_tilemap *map, zoe_tile tile)
{
    return (tile & (ZOE_TILE_FLIP_DIAGONAL | ZOE_TILE_TURN_120)) &&
           map->info.grid.orientation == ZOE_HEXAGONAL;
}

/* The frame that a tile shows now. */
int zoei_tile_frame(const zoe_tilemap *map, zoe_tile tile);

/* What a tile covers in a cell whose top left is (0, 0), unless a hexagonal turn tilts it. */
zoe_rect zoei_tile_rect(const zoe_tilemap *map, const zoe_tile_grid *grid, zoe_tile tile);

/* A frame in a tile's place, in the cell that has that top left. */
zoe_placed zoei_place_in_cell(const zoe_tilemap *map, const zoe_tile_grid *grid, zoe_tile tile,
                              int frame, zoe_vec2 corner);

/* Fills in an object's `placed`, `clip` and `bounds`, with that frame in its tile's place. */
void zoei_place_object(const zoe_tilemap *map, zoe_tilemap_object *object, int frame);

/* Widens a layer's `reach` and `shape_overhang` for a tile that one of its cells is getting. */
void zoei_layer_measure(const zoe_tilemap *map, zoei_layer *layer, zoe_tile tile);

zoe_rect zoei_rect_around(zoe_rect a, zoe_rect b);

static inline zoe_rect zoei_rect_moved(zoe_rect rect, zoe_vec2 by)
{
    return (zoe_rect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

/* tilemap_grid.c: all of these leave out the offsets of layers ------------------------------- */

/* The box around a cell. */
zoe_vec2 zoei_grid_cell_size(const zoe_tile_grid *grid);
zoe_vec2 zoei_grid_cell_corner(const zoe_tile_grid *grid, zoe_cell cell);

/* How far below the top of its box a cell's tiles sort among the sprites. */
static inline float zoei_grid_depth(const zoe_tile_grid *grid)
{
    return zoei_grid_cell_size(grid).y * (grid->orientation == ZOE_ORTHOGONAL ? 1 : 0.5F);
}

/* A cell's corners, from the top left of its box. Returns how many. */
int zoei_grid_cell_outline(const zoe_tile_grid *grid, zoe_vec2 corners[6]);

zoe_cell zoei_grid_cell_at(const zoe_tile_grid *grid, zoe_vec2 point);
zoe_rect zoei_grid_bounds(const zoe_tile_grid *grid);

/* Cells side by side in the world. */
typedef struct zoei_cell_row {
    zoe_cell first;
    zoe_cell step;
    int count;
    zoe_vec2 corner; /* Of the first. */
    float stride;    /* From one corner to the next. */
} zoei_cell_row;

typedef void (*zoei_cell_row_fn)(const zoei_cell_row *row, void *user);

/* Visits, in drawing order, the area's cells whose `reach` from their corner may meet `rect`. */
void zoei_grid_visit(const zoe_tile_grid *grid, zoe_rect rect, zoe_rect reach,
                     zoei_cell_row_fn visit, void *user);

/* tilemap_builder.c: for readers, which set `shares` ----------------------------------------- */

/* Memory and text that live as long as the map. NULL on failure. */
void *zoei_tilemap_allocate(zoe_tilemap *map, size_t count, size_t size, zoe_error *error);
const char *zoei_tilemap_keep_text(zoe_tilemap *map, const char *text, zoe_error *error);

/* Takes the sheet, also on failure. */
bool zoei_tilemap_own_sheet(zoe_tilemap *map, const char *key, zoe_sheet *sheet, zoe_error *error);

/* tilemap_renew.c ---------------------------------------------------------------------------- */

/*
 * Makes `map` read as `fresh` does, and frees `fresh`, also on failure, which changes nothing. The
 * clock and the position stay. A sheet that both loaded keeps its address, as zoei_sheet_renew()
 * keeps it. Any other sheet of `map` stays alive and unchanged, since sprites may be using it.
 */
bool zoei_tilemap_renew(zoe_tilemap *map, zoe_tilemap *fresh, zoe_warn_fn warn, void *user,
                        zoe_error *error);

#endif

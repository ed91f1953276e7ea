/** @file
 * The tile map: layers of tiles, objects and images, from Tiled, LDtk or tilemap_builder.h.
 *
 * Tiles are frames of sheets. A `layer` argument is the index of a map layer, from back to front;
 * only a zoe_style has a layer of the drawing order. Positions are in world pixels, and leave
 * parallax out. The text, arrays and properties that a map gives out are its own, and are valid
 * until it is reloaded or freed. Its sheets and their clips are valid until it is freed.
 */
#ifndef ZOETROPE_TILEMAP_H
#define ZOETROPE_TILEMAP_H

#include <zoetrope/batch.h>
#include <zoetrope/load.h>
#include <zoetrope/properties.h>

ZOE_BEGIN_DECLS

/** One Tiled map, or one level of an LDtk project. */
typedef struct zoe_tilemap zoe_tilemap;

/** What a cell holds: 0 for nothing, or a tileset's `first` plus a frame, with any flags. */
typedef uint32_t zoe_tile;

#define ZOE_TILE_FLIP_X 0x80000000U /**< Left and right swapped. */
#define ZOE_TILE_FLIP_Y 0x40000000U /**< Top and bottom swapped. */
/** X and y swapped, before the other flips. On a hexagonal map, a clockwise turn of 60 degrees. */
#define ZOE_TILE_FLIP_DIAGONAL 0x20000000U
#define ZOE_TILE_TURN_120 0x10000000U /**< On a hexagonal map, a turn of 120 degrees. */
#define ZOE_TILE_FLAGS 0xF0000000U    /**< All four. */

/** How cells are laid out. Later versions may append layouts. */
typedef enum zoe_orientation {
    ZOE_ORTHOGONAL, /**< Rectangles. */
    ZOE_ISOMETRIC,  /**< Diamonds; columns run down to the right, and rows down to the left. */
    ZOE_STAGGERED,  /**< Diamonds, with every other row or column shifted by half a cell. */
    ZOE_HEXAGONAL   /**< Hexagons, shifted likewise. */
} zoe_orientation;

/** The cells of a map. Set fields by name; zero takes the default. */
typedef struct zoe_tile_grid {
    zoe_orientation orientation; /**< Orthogonal. */
    int cell_width;              /**< In pixels; required. */
    int cell_height;             /**< In pixels; required. */
    zoe_box area;                /**< Which columns and rows there are. They may be negative. */
    zoe_vec2 origin;             /**< Moves every cell. Objects and images stay. */
    int hex_side;                /**< The length of a hexagon's two upright or two level sides. */
    bool stagger_columns;        /**< Columns are shifted down, in place of rows to the right. */
    bool stagger_even;           /**< The even ones are shifted, in place of the odd ones. */
    bool draw_leftwards;         /**< Orthogonal rows are drawn from their right end. */
    bool draw_upwards;           /**< Orthogonal rows are drawn from the bottom one. */
} zoe_tile_grid;

/** One level of an LDtk project. */
typedef struct zoe_level {
    const char *name; /**< Pass this or `id` to zoe_tilemap_load(). */
    const char *id;   /**< What references to it hold. */
    zoe_rect bounds;  /**< Where it lies among the others. */
    int depth;        /**< Which floor it is on; greater is above. */
} zoe_level;

/** Facts about a map. */
typedef struct zoe_tilemap_info {
    const char *format;        /**< "tiled-map", "ldtk" or "custom". */
    const char *class_name;    /**< "" if it has none. */
    zoe_tile_grid grid;        /**< Its cells. A tile layer may have others. */
    zoe_rect bounds;           /**< Around those cells: the limits for a camera. */
    zoe_color background;      /**< For the game to clear to; transparent if there is none. */
    zoe_properties properties; /**< The map's own. */
    zoe_time time;             /**< The clock of its animated tiles. */
    int layer_count;           /**< See zoe_tilemap_layer_at(). */
    int tileset_count;         /**< See zoe_tilemap_tileset_at(). */
    int object_count;          /**< See zoe_tilemap_object_at(). */
    const zoe_level *levels;   /**< All the levels of its LDtk project. */
    int level_count;           /**< How many; 0 for any other map. */
    int level;                 /**< Which of them it is. */
} zoe_tilemap_info;

/** A sheet whose frames are tiles. To add one, set fields by name; zero takes the default. */
typedef struct zoe_tileset {
    const char *name;          /**< "" if it has none. */
    const zoe_sheet *sheet;    /**< Required. */
    zoe_vec2 offset;           /**< Moves each tile from the bottom left corner of its cell. */
    bool fit_cell;             /**< Tiles are scaled to the cell. */
    bool keep_aspect;          /**< A scaled tile keeps its shape, and is centred. */
    zoe_properties properties; /**< The tileset's own. */
    zoe_tile first;            /**< The tile of frame 0. Ignored when adding. */
    int count;                 /**< How many tiles. Ignored when adding. */
} zoe_tileset;

/** Facts about a tile. */
typedef struct zoe_tile_info {
    int tileset;               /**< Its index, or -1 if there is no such tile. */
    const zoe_sheet *sheet;    /**< The tileset's, or NULL. */
    int frame;                 /**< In that sheet, or ZOE_NO_FRAME. */
    const zoe_clip *clip;      /**< Its animation, or NULL. */
    const char *class_name;    /**< "" if it has none. */
    zoe_properties properties; /**< The tile's own. */
} zoe_tile_info;

/** What a map layer holds. Later versions may append kinds. */
typedef enum zoe_tilemap_layer_kind {
    ZOE_TILE_LAYER,   /**< A tile in each cell, and perhaps a value. */
    ZOE_OBJECT_LAYER, /**< Objects. Those that have a tile are drawn. */
    ZOE_IMAGE_LAYER,  /**< One picture. */
    ZOE_GROUP_LAYER   /**< The map layers that follow it at a greater `nesting`. */
} zoe_tilemap_layer_kind;

/** How a map layer is shown. Values are literal, so start from zoe_tilemap_style_make(). */
typedef struct zoe_tilemap_style {
    bool hidden;       /**< Not drawn. It is still solid, and its objects are still listed. */
    bool y_sort;       /**< Its rows or objects are sorted among the sprites. */
    float opacity;     /**< From 0 to 1. */
    zoe_color tint;    /**< Multiplies the pixels. */
    zoe_blend blend;   /**< A group's is not passed on. */
    zoe_vec2 offset;   /**< Moves all that it holds. */
    zoe_vec2 parallax; /**< 1 moves with the world, and 0 stays with the camera. */
} zoe_tilemap_style;

/** A map layer. To add one, set fields by name; zero takes the default. */
typedef struct zoe_tilemap_layer {
    const char *name;            /**< "" if it has none. */
    const char *class_name;      /**< "" if it has none. */
    zoe_tilemap_layer_kind kind; /**< Tiles. */
    int nesting;                 /**< How many groups it is inside. */
    zoe_properties properties;   /**< The map layer's own. */
    int cell_width;              /**< Of a tile layer; the map's. */
    int cell_height;             /**< Of a tile layer; the map's. */
    zoe_box area;                /**< The columns and rows of a tile layer; the map's. */
    bool has_values;             /**< Whether each cell holds a number too, as an IntGrid's do. */
    zoe_tile image;              /**< The picture of an image layer. */
    zoe_vec2 image_size;         /**< What it is stretched to; its own size. */
    bool repeat_x;               /**< The picture repeats across without end. */
    bool repeat_y;               /**< The picture repeats down without end. */
} zoe_tilemap_layer;

/** The shapes of object. Later versions may append shapes. */
typedef enum zoe_object_shape {
    ZOE_OBJECT_RECT,     /**< Fills its size. So do tile objects and entities. */
    ZOE_OBJECT_ELLIPSE,  /**< Inside its size. */
    ZOE_OBJECT_CAPSULE,  /**< Inside its size, with round ends. */
    ZOE_OBJECT_POINT,    /**< At its position. */
    ZOE_OBJECT_POLYGON,  /**< Through `points`, closed. */
    ZOE_OBJECT_POLYLINE, /**< Through `points`, open. */
    ZOE_OBJECT_TEXT      /**< `text`, inside its size. The map does not draw it. */
} zoe_object_shape;

/** A Tiled object or an LDtk entity. To add one, set fields by name; zero takes the default. */
typedef struct zoe_tilemap_object {
    const char *name;       /**< "" if it has none. */
    const char *class_name; /**< Its own, or else its tile's; "" if it has none. */
    const char *id;         /**< Unique in its file, such as "12". */
    int layer;              /**< The object layer that holds it. */
    zoe_object_shape shape; /**< A rectangle. */
    zoe_vec2 position;      /**< Where its anchor is. It turns about this point. */
    zoe_vec2 size;          /**< Before it is turned. With a tile, 0 takes the tile's. */
    zoe_vec2 anchor;        /**< As a fraction of its size: (0, 1) is the bottom left. */
    float degrees;          /**< Clockwise. */
    const zoe_vec2 *points; /**< From `position`, before it is turned. */
    int point_count;        /**< How many. */
    const char *text;       /**< Of a text object; otherwise "". */
    zoe_tile tile;          /**< Its picture, or 0. */
    bool hidden;            /**< Not drawn. */
    float transparency;     /**< From 0 for opaque to 1 for invisible. */
    float order; /**< In its object layer, greater is drawn later; equal ones as added. */
    zoe_properties properties; /**< Its own, which inherit its template's and its tile's. */
    zoe_rect bounds;           /**< The upright rectangle around it. Ignored when adding. */
    zoe_placed placed;    /**< Its tile's sheet, frame and transform, for a sprite. Ignored too. */
    const zoe_clip *clip; /**< Its tile's animation, or NULL. Ignored too. */
} zoe_tilemap_object;

/** Says whether a cell of a tile layer is solid. It is asked only of cells that hold something. */
typedef bool (*zoe_solid_fn)(const zoe_tilemap *map, int layer, zoe_cell cell, void *user);

/** Which cells stop a box, in place of those that the map marks. Zero takes the map's own. */
typedef struct zoe_solids {
    const char *layer_name; /**< Every filled cell of the tile layers of this name, and no other. */
    zoe_solid_fn test;      /**< Or only the cells that pass this; with a name, of those alone. */
    void *user;             /**< Passed to `test`. */
} zoe_solids;

/** Where a moved box ended up, and which of its sides were stopped. */
typedef struct zoe_slide {
    zoe_rect box; /**< The box now. */
    bool left;    /**< It met a wall on its left. */
    bool right;   /**< It met a wall on its right. */
    bool top;     /**< It met a ceiling. */
    bool bottom;  /**< It met a floor. Slopes of up to 45 degrees are floors. */
} zoe_slide;

/**
 * Loads a Tiled map, in XML or JSON, or a level of an LDtk project. May run on any thread.
 * @param path    UTF-8. Tilesets, templates, levels and images resolve against its folder.
 * @param level   An LDtk level's name or id; NULL is the first. A Tiled map takes only NULL.
 * @param options As for sheets, and used for each tileset; NULL takes every default.
 * @param error   Written only on failure; may be NULL.
 * @return The map, to be freed with zoe_tilemap_free(), or NULL.
 */
ZOE_API zoe_tilemap *zoe_tilemap_load(const char *path, const char *level,
                                      const zoe_load_options *options, zoe_error *error);

/** Frees a map and the sheets that it loaded. NULL is ignored. */
ZOE_API void zoe_tilemap_free(zoe_tilemap *map);

/** Facts about the map. */
ZOE_API zoe_tilemap_info zoe_tilemap_describe(const zoe_tilemap *map);

/** Moves the whole map, such as to a level's place among the others. It starts at (0, 0). */
ZOE_API void zoe_tilemap_set_position(zoe_tilemap *map, zoe_vec2 position);

/** Moves the clock of the animated tiles on. A bad time step changes nothing. */
ZOE_API void zoe_tilemap_update(zoe_tilemap *map, double seconds);

/** Sets that clock, such as from a saved game. */
ZOE_API void zoe_tilemap_seek(zoe_tilemap *map, zoe_time time);

/**
 * Draws what the batch's camera sees of the map, around the sprites of the style's layer.
 *
 * Map layers that have `y_sort` are sorted among those sprites. The map layers after the last of
 * them are drawn on the style's layer plus 1, and the rest on its layer less 1. Of the style, only
 * the tint, the flash and the layer count; NULL is the plain one.
 */
ZOE_API void zoe_tilemap_draw(const zoe_tilemap *map, zoe_batch *batch, const zoe_style *style);

/**
 * Draws one map layer or group alone, on exactly the style's layer. Without `y_sort` it is at the
 * style's depth if that is in use, and otherwise behind the sprites there.
 */
ZOE_API void zoe_tilemap_draw_layer(const zoe_tilemap *map, int layer, zoe_batch *batch,
                                    const zoe_style *style);

/** A map layer by index. One out of range gives an empty one. */
ZOE_API zoe_tilemap_layer zoe_tilemap_layer_at(const zoe_tilemap *map, int layer);

/** The first map layer of that name, or -1 with an error that lists the closest names. */
ZOE_API int zoe_tilemap_find_layer(const zoe_tilemap *map, const char *name, zoe_error *error);

/** The plain style of a map layer: shown, opaque, untinted, and moving with the world. */
ZOE_API zoe_tilemap_style zoe_tilemap_style_make(void);

/** A map layer's own style. Its groups' styles apply on top of it. */
ZOE_API zoe_tilemap_style zoe_tilemap_layer_style(const zoe_tilemap *map, int layer);

/** Sets a map layer's style; NULL is the plain one. An index out of range is ignored. */
ZOE_API void zoe_tilemap_set_layer_style(zoe_tilemap *map, int layer,
                                         const zoe_tilemap_style *style);

/** A tileset by index. One out of range gives an empty tileset. */
ZOE_API zoe_tileset zoe_tilemap_tileset_at(const zoe_tilemap *map, int index);

/** The tile for a frame of the first tileset of that name, or 0 with an error. */
ZOE_API zoe_tile zoe_tilemap_find_tile(const zoe_tilemap *map, const char *tileset, int frame,
                                       zoe_error *error);

/** Facts about a tile, whatever its flags. */
ZOE_API zoe_tile_info zoe_tilemap_describe_tile(const zoe_tilemap *map, zoe_tile tile);

/** The tile in a cell, or the top one of several. 0 outside the tile layer. */
ZOE_API zoe_tile zoe_tilemap_tile(const zoe_tilemap *map, int layer, zoe_cell cell);

/** Replaces all the tiles in a cell. Fails outside the tile layer, and for an unknown tile. */
ZOE_API bool zoe_tilemap_set_tile(zoe_tilemap *map, int layer, zoe_cell cell, zoe_tile tile,
                                  zoe_error *error);

/** The value in a cell of a tile layer that `has_values`; 0 anywhere else. */
ZOE_API int zoe_tilemap_value(const zoe_tilemap *map, int layer, zoe_cell cell);

/** Sets the value in a cell. Its tiles stay. Fails where there is no value to set. */
ZOE_API bool zoe_tilemap_set_value(zoe_tilemap *map, int layer, zoe_cell cell, int value,
                                   zoe_error *error);

/** A cell's tile as it is shown now, for its markers and hit tests. Empty cells hit nothing. */
ZOE_API zoe_placed zoe_tilemap_placed(const zoe_tilemap *map, int layer, zoe_cell cell);

/** The cell under a world point, even outside the area. A `layer` of -1 is the map's own grid. */
ZOE_API zoe_cell zoe_tilemap_world_to_cell(const zoe_tilemap *map, int layer, zoe_vec2 world);

/** The world point at the centre of a cell. A `layer` of -1 is the map's own grid. */
ZOE_API zoe_vec2 zoe_tilemap_cell_to_world(const zoe_tilemap *map, int layer, zoe_cell cell);

/** An object by index, in the order of the file. One out of range gives an empty object. */
ZOE_API zoe_tilemap_object zoe_tilemap_object_at(const zoe_tilemap *map, int index);

/** The first object with that id, or else that name; or -1 with an error. */
ZOE_API int zoe_tilemap_find_object(const zoe_tilemap *map, const char *id_or_name,
                                    zoe_error *error);

/** Stops or starts drawing an object, such as one that has become a sprite. */
ZOE_API void zoe_tilemap_hide_object(zoe_tilemap *map, int index, bool hidden);

/**
 * Moves a box by `step`, sliding along the solid cells that it meets, however long the step is.
 *
 * A cell is solid if its tile's property `solid` is true. Without that property it is solid if the
 * tile has marker shapes, or if it holds anything and its tile layer's property `solid` is true.
 * The solid part is the tile's marker shapes, or else the whole cell.
 * @param map, box, step In the world.
 * @param solids Chooses other cells; NULL takes those above.
 */
ZOE_API zoe_slide zoe_tilemap_move(const zoe_tilemap *map, zoe_rect box, zoe_vec2 step,
                                   const zoe_solids *solids);

/** Whether a box reaches into any solid cell, by the rules of zoe_tilemap_move(). */
ZOE_API bool zoe_tilemap_overlap(const zoe_tilemap *map, zoe_rect box, const zoe_solids *solids);

ZOE_END_DECLS
#endif

/** @file
 * Makes a tile map in code. Both readers fill a builder, and so can a game's own format.
 *
 * Text, points and properties are copied. A call that fails adds nothing, and the builder can still
 * be used. Cells can be filled here, or afterwards with zoe_tilemap_set_tile().
 */
#ifndef ZOETROPE_TILEMAP_BUILDER_H
#define ZOETROPE_TILEMAP_BUILDER_H

#include <zoetrope/tilemap.h>

ZOE_BEGIN_DECLS

/** A tile map under construction. */
typedef struct zoe_tilemap_builder zoe_tilemap_builder;

/** Describes a map. Set fields by name; zero takes the default. */
typedef struct zoe_tilemap_desc {
    zoe_tile_grid grid;     /**< Required. */
    const char *class_name; /**< May be NULL. */
    zoe_color background;   /**< Transparent. */
    zoe_vec2
        parallax_origin; /**< With this point in the middle of the view, parallax shifts nothing. */
    zoe_properties properties; /**< The map's own. */
    zoe_limits limits;         /**< `cells`, `objects` and `nesting` count. */
} zoe_tilemap_desc;

/** Describes a tile. Set fields by name; zero takes the default. */
typedef struct zoe_tile_desc {
    const char *class_name;    /**< May be NULL. */
    const zoe_clip *clip;      /**< Of the tile's own sheet. Only its frames and times count. */
    zoe_properties properties; /**< Such as `solid`. */
} zoe_tile_desc;

/** Describes one of several tiles in a cell. Set fields by name; zero takes the default. */
typedef struct zoe_stacked_tile {
    zoe_cell cell;      /**< Which cell it belongs to. */
    zoe_tile tile;      /**< Required. */
    zoe_vec2 offset;    /**< From where it would stand in that cell. */
    float transparency; /**< From 0 for opaque to 1 for invisible. */
} zoe_stacked_tile;

/** Returns a builder, to be ended by zoe_tilemap_builder_finish() or freed; or NULL. */
ZOE_API zoe_tilemap_builder *zoe_tilemap_builder_create(const zoe_tilemap_desc *desc,
                                                        zoe_error *error);

/** Discards a builder. NULL is ignored. */
ZOE_API void zoe_tilemap_builder_free(zoe_tilemap_builder *builder);

/**
 * Frees the builder, also on failure.
 * @return The map, to be freed with zoe_tilemap_free(), or NULL.
 */
ZOE_API zoe_tilemap *zoe_tilemap_builder_finish(zoe_tilemap_builder *builder, zoe_error *error);

/**
 * Makes a tile of each frame of a sheet, which must outlive the map. Pivots are not used.
 * @return The tile of frame 0, or 0.
 */
ZOE_API zoe_tile zoe_tilemap_builder_add_tileset(zoe_tilemap_builder *builder,
                                                 const zoe_tileset *tileset, zoe_error *error);

/** Gives a tile a class, an animation and properties. Do it before adding objects that use it. */
ZOE_API bool zoe_tilemap_builder_define_tile(zoe_tilemap_builder *builder, zoe_tile tile,
                                             const zoe_tile_desc *desc, zoe_error *error);

/**
 * Adds an empty map layer in front of the others. A NULL style is the plain one.
 * @return Its index, or -1.
 */
ZOE_API int zoe_tilemap_builder_add_layer(zoe_tilemap_builder *builder,
                                          const zoe_tilemap_layer *layer,
                                          const zoe_tilemap_style *style, zoe_error *error);

/** Puts a tile in a cell of a tile layer, in front of any that are there already. */
ZOE_API bool zoe_tilemap_builder_add_tile(zoe_tilemap_builder *builder, int layer,
                                          const zoe_stacked_tile *tile, zoe_error *error);

/**
 * Adds an object to the object layer that it names. Its position leaves out that one's offset.
 * @return Its index, or -1.
 */
ZOE_API int zoe_tilemap_builder_add_object(zoe_tilemap_builder *builder,
                                           const zoe_tilemap_object *object, zoe_error *error);

ZOE_END_DECLS
#endif

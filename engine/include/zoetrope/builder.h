/** @file
 * Makes a sheet in code. Every reader fills a builder, and so can a game's own format.
 *
 * A call that fails adds nothing, and the builder can still be used.
 */
#ifndef ZOETROPE_BUILDER_H
#define ZOETROPE_BUILDER_H

#include <zoetrope/marker.h>
#include <zoetrope/sdl.h>

ZOE_BEGIN_DECLS

/** A sheet under construction. */
typedef struct zoe_builder zoe_builder;

/** Limits on one sheet or map. Zero takes the default; passing one is ZOE_ERROR_LIMIT. */
typedef struct zoe_limits {
    int64_t file_bytes; /**< Of each file; 256 MiB. */
    int image_side;     /**< Width or height of an image or frame; 16,384. */
    int64_t pixels;     /**< Decoded pixels in all; 536,870,912, which is 2 GiB. */
    int frames;         /**< 262,144. */
    int clips;          /**< 65,536. */
    int keyframes;      /**< Keyframes and cues of all clips; 2,097,152. */
    int markers;        /**< Markers and polygon corners of all frames; 1,048,576. */
    int nesting;        /**< Depth of JSON, XML and an editor's groups; 64. */
    int references;     /**< Depth of sheets that name other sheets; 8. */
    int64_t cells;      /**< Of all a map's tile layers; 134,217,728, which is 512 MiB. */
    int objects;        /**< A tile map's objects, map layers and stacked tiles; 1,048,576. */
} zoe_limits;

/** Set fields by name; zero takes the default. */
typedef struct zoe_builder_options {
    const char *format; /**< What zoe_sheet_format() gives; "custom". */
    zoe_filter filter;  /**< Nearest. */
    zoe_limits limits;  /**< See zoe_limits. */
} zoe_builder_options;

/** Describes a frame. Set fields by name; zero takes the default. */
typedef struct zoe_frame_desc {
    const char *name;       /**< May be NULL. */
    const char *short_name; /**< NULL means the name without its folder and extension. */
    int image;              /**< Index of the image. Ignored if `source` is empty. */
    zoe_box source;         /**< The content as stored, after any turn. Empty for a blank frame. */
    int turn;               /**< The clockwise turn made when packing: 0, 90, 180 or 270. */
    int trim_x;             /**< Where the upright content lies in the original image. */
    int trim_y;             /**< Content that sticks out of it is cropped. */
    int width;              /**< Of the original image; 0 means up to the content's edge. */
    int height;             /**< Likewise. */
    zoe_vec2 pivot;         /**< In the original image. */
    bool timed;             /**< Set if `duration` counts even when it is 0. */
    zoe_time duration;      /**< The frame's own, for information; clips have theirs. */
    float scale;            /**< The scale it was packed at; 1. */
    zoe_slices slices;      /**< Nine-slice cuts. */
} zoe_frame_desc;

/** Describes a grid. Give counts or a cell size for each axis; neither means one cell. */
typedef struct zoe_grid {
    int columns;     /**< Must divide the image, unless `cell_width` is given too. */
    int rows;        /**< Must divide the image, unless `cell_height` is given too. */
    int cell_width;  /**< Without `columns`, as many whole cells as fit. */
    int cell_height; /**< Without `rows`, as many whole cells as fit. */
    int margin;      /**< Pixels around the cells. */
    int spacing;     /**< Pixels between cells. */
    zoe_vec2 pivot;  /**< Of every cell, in pixels. */
    zoe_vec2 anchor; /**< Added to the pivot, as a fraction of the cell: (0.5, 1) is the feet. */
    int margin_x;    /**< Added to `margin` at the left and right. */
    int margin_y;    /**< Added to `margin` at the top and bottom. */
    int spacing_x;   /**< Added to `spacing` between columns. */
    int spacing_y;   /**< Added to `spacing` between rows. */
} zoe_grid;

/** The extra planes that an image can have. */
typedef enum zoe_map {
    ZOE_MAP_NORMAL,   /**< See zoe_sheet_normals(). */
    ZOE_MAP_COLLISION /**< Solid where alpha is above 0; see zoe_placed_hit_pixel(). */
} zoe_map;

/** The colour that an artist paints to mark a point. Alpha is ignored. */
typedef struct zoe_point_color {
    const char *name; /**< The marker's name. */
    zoe_color color;  /**< Its colour. */
} zoe_point_color;

/** The same limits with each zero replaced by its default, for a game's own reader to check. */
ZOE_API zoe_limits zoe_limits_resolve(zoe_limits limits);

/** Returns a builder, to be ended by zoe_builder_finish() or zoe_builder_free(); or NULL. */
ZOE_API zoe_builder *zoe_builder_create(const zoe_builder_options *options, zoe_error *error);

/** Discards a builder. NULL is ignored. */
ZOE_API void zoe_builder_free(zoe_builder *builder);

/**
 * Frees the builder, also on failure, which is a clip whose `next` names no clip.
 * @return The sheet, to be freed with zoe_sheet_free(), or NULL.
 */
ZOE_API zoe_sheet *zoe_builder_finish(zoe_builder *builder, zoe_error *error);

/** The sheet so far, which the builder owns. It can be read, but not drawn or skinned. */
ZOE_API const zoe_sheet *zoe_builder_sheet(const zoe_builder *builder);

/** The clips so far, for adding to. Add a clip's frames first. The builder owns them. */
ZOE_API zoe_clips *zoe_builder_clips(zoe_builder *builder);

/**
 * Adds a copy of an image. With NULL pixels it is metadata only, and 0x0 means an unknown size.
 * @return Its index, or -1.
 */
ZOE_API int zoe_builder_add_image(zoe_builder *builder, const zoe_image *image, zoe_error *error);

/**
 * Adds a texture as an image. The game owns it, and keeps it alive until its draws are flushed.
 * @return Its index, or -1.
 */
ZOE_API int zoe_builder_add_texture(zoe_builder *builder, SDL_Texture *texture, zoe_error *error);

/** Gives an image a copy of a map, stretched to its size. Do it before adding its frames. */
ZOE_API bool zoe_builder_set_map(zoe_builder *builder, int image, zoe_map map,
                                 const zoe_image *pixels, zoe_error *error);

/** Adds a frame. Returns its index, or -1. */
ZOE_API int zoe_builder_add_frame(zoe_builder *builder, const zoe_frame_desc *desc,
                                  zoe_error *error);

/**
 * Adds an image's cells as frames, row by row. Grid clips refer to the first grid added.
 * @return The index of the first cell's frame, or -1.
 */
ZOE_API int zoe_builder_add_grid(zoe_builder *builder, int image, const zoe_grid *grid,
                                 zoe_error *error);

/** Adds a copy of a marker to a frame. */
ZOE_API bool zoe_builder_add_marker(zoe_builder *builder, int frame, const zoe_marker *marker,
                                    zoe_error *error);

/**
 * Adds a point marker for each colour found in `layer`, an image of the frame's size. A point is
 * the centre of its pixel or of its touching clump; one colour in two places is an error.
 */
ZOE_API bool zoe_builder_scan_points(zoe_builder *builder, int frame, const zoe_image *layer,
                                     const zoe_point_color *colors, int color_count,
                                     zoe_error *error);

/**
 * Makes a sheet of one grid, or one cell if that is NULL, over a texture as
 * zoe_builder_add_texture() does.
 * @return The sheet, to be freed with zoe_sheet_free(), or NULL.
 */
ZOE_API zoe_sheet *zoe_sheet_from_texture(SDL_Texture *texture, const zoe_grid *grid,
                                          zoe_error *error);

ZOE_END_DECLS
#endif

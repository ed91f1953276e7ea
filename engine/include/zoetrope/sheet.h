/** @file
 * The sheet: frames, their pixels and their clips, whatever file they came from.
 *
 * Geometry is in the pixels of each frame's original, untrimmed, upright image. A sheet needs no
 * renderer. It must outlive the players and sprites that use it. Any number of threads may read a
 * sheet that none is changing.
 */
#ifndef ZOETROPE_SHEET_H
#define ZOETROPE_SHEET_H

#include <zoetrope/clip.h>
#include <zoetrope/image.h>

ZOE_BEGIN_DECLS

/** Frames and clips. See load.h and builder.h for ways to get one. */
typedef struct zoe_sheet zoe_sheet;

/** In place of a frame index: the whole of the sheet's first image. */
#define ZOE_WHOLE_IMAGE (-2)

/** How pixels are sampled when a frame is scaled or turned. */
typedef enum zoe_filter {
    ZOE_FILTER_NEAREST, /**< Crisp, for pixel art. */
    ZOE_FILTER_LINEAR   /**< Smooth. */
} zoe_filter;

/** How the middle of a nine-slice fills its space along one axis. */
typedef enum zoe_fill {
    ZOE_FILL_STRETCH, /**< Scaled to fit. */
    ZOE_FILL_REPEAT,  /**< Tiled; the last tile is cut. */
    ZOE_FILL_MIRROR,  /**< Tiled, with every other tile mirrored. */
    ZOE_FILL_FIXED    /**< Drawn once, unscaled, from the left or top. */
} zoe_fill;

/** The cuts of a nine-slice. All zero is a plain stretch. */
typedef struct zoe_slices {
    int left;        /**< Width of the left border. */
    int top;         /**< Height of the top border. */
    int right;       /**< Width of the right border. */
    int bottom;      /**< Height of the bottom border. */
    zoe_fill fill_x; /**< Across. */
    zoe_fill fill_y; /**< Down. */
    zoe_box area;    /**< The part of the frame that is cut; zero means all of it. */
} zoe_slices;

/** Facts about one frame. */
typedef struct zoe_frame {
    const char *name;  /**< Valid while the sheet lives; "" if it has none. */
    int width;         /**< Of the original image. */
    int height;        /**< Of the original image. */
    zoe_box content;   /**< The part of the original image that was kept when it was trimmed. */
    int image;         /**< Index of the sheet's image that holds the content. */
    zoe_box source;    /**< Where the content lies in that image, upright. */
    zoe_cell cell;     /**< Its grid cell, or (-1, -1). */
    zoe_vec2 pivot;    /**< The point that a transform's position places. */
    bool timed;        /**< Whether the file gave it a duration. */
    zoe_time duration; /**< As the file gave it, even 0. */
    float scale;       /**< The scale it was packed at; draw at 1 / scale for the authored size. */
    zoe_slices slices; /**< Its nine-slice cuts. */
    int marker_count;  /**< See marker.h. */
} zoe_frame;

/** Frees a sheet. NULL is ignored. Batches and skins made from it may go before or after. */
ZOE_API void zoe_sheet_free(zoe_sheet *sheet);

/** The name of the format that it was read from, such as "aseprite". */
ZOE_API const char *zoe_sheet_format(const zoe_sheet *sheet);

/** How many frames there are. */
ZOE_API int zoe_sheet_frame_count(const zoe_sheet *sheet);

/** A frame by index, in the file's order. An index out of range gives an empty 0x0 frame. */
ZOE_API zoe_frame zoe_sheet_frame(const zoe_sheet *sheet, int frame);

/**
 * Finds a frame by its name, or by a short name (no folder, no extension) that only it has.
 * @return Its index, or ZOE_NO_FRAME with an error that says unknown or ambiguous.
 */
ZOE_API int zoe_sheet_find_frame(const zoe_sheet *sheet, const char *name, zoe_error *error);

/** Fills in a copy of a frame's pixels, untrimmed and upright. Free it with zoe_image_free(). */
ZOE_API bool zoe_sheet_copy_frame(const zoe_sheet *sheet, int frame, zoe_image *image,
                                  zoe_error *error);

/** How many images there are. Frames that were packed turned lie in extra, upright images. */
ZOE_API int zoe_sheet_image_count(const zoe_sheet *sheet);

/** An image, owned by the sheet until it changes; or NULL. Its pixels are NULL if not loaded. */
ZOE_API const zoe_image *zoe_sheet_image(const zoe_sheet *sheet, int index);

/** Replaces an image with a copy of another of the same size and layout. Sprites go on playing. */
ZOE_API bool zoe_sheet_replace_image(zoe_sheet *sheet, int index, const zoe_image *image,
                                     zoe_error *error);

/** The same frames with the normal map's pixels, owned by the sheet; NULL if none was loaded. */
ZOE_API const zoe_sheet *zoe_sheet_normals(const zoe_sheet *sheet);

/** The sheet's clips. The set keeps its address while the sheet lives. */
ZOE_API const zoe_clips *zoe_sheet_clips(const zoe_sheet *sheet);

/** The same set, for adding clips, aliases and graphs of states. The sheet still owns it. */
ZOE_API zoe_clips *zoe_sheet_edit_clips(zoe_sheet *sheet);

/** Shorthand for zoe_clips_find() on the sheet's clips. */
ZOE_API const zoe_clip *zoe_sheet_find_clip(const zoe_sheet *sheet, const char *name,
                                            zoe_error *error);

/** Shorthand for zoe_clips_add_grid() on the sheet's clips. */
ZOE_API const zoe_clip *zoe_sheet_add_grid_clip(zoe_sheet *sheet, const zoe_grid_clip *desc,
                                                zoe_error *error);

/** Adds the frames and clips of `other` after the sheet's own. `other` may then be freed. */
ZOE_API bool zoe_sheet_append(zoe_sheet *sheet, const zoe_sheet *other, zoe_error *error);

ZOE_END_DECLS
#endif

/** @file
 * Loads sheets and images. The format is detected from the content, never from the extension.
 *
 * Loading needs no renderer and may run on any thread.
 */
#ifndef ZOETROPE_LOAD_H
#define ZOETROPE_LOAD_H

#include <stddef.h>
#include <zoetrope/builder.h>

ZOE_BEGIN_DECLS

/** Opens a file for reading, or returns NULL. The library closes the stream. */
typedef zoe_stream *(*zoe_open_fn)(const char *path, void *user);

/** Hears of a file that a load has read. `path` is valid during the call. */
typedef void (*zoe_read_fn)(const char *path, void *user);

/** Where an artist painted attachment points. Those pixels are never drawn. */
typedef struct zoe_point_options {
    const zoe_point_color *colors; /**< Which colour is which point; NULL scans nothing. */
    int color_count;               /**< How many. */
    const char *image; /**< A separate file with the same frames, relative to the sheet. */
    const char *layer; /**< Or a named Aseprite layer. */
    int row;           /**< Or else a row of the grid, if `use_row`; the bottom row if not. */
    bool use_row;      /**< Whether `row` counts. */
} zoe_point_options;

/** Set fields by name; zero takes the default. Later versions may append fields. */
typedef struct zoe_load_options {
    const char *format;  /**< Skips detection. Only "marker-sheet" needs it. */
    int columns;         /**< Cells across a plain image; see zoe_grid. */
    int rows;            /**< Cells down a plain image. */
    int cell_width;      /**< In place of `columns`. */
    int cell_height;     /**< In place of `rows`. */
    int margin;          /**< Pixels around the cells. */
    int spacing;         /**< Pixels between cells. */
    zoe_vec2 pivot;      /**< In pixels, for frames whose file gives none. */
    zoe_vec2 anchor;     /**< Added to `pivot`, as a fraction of the frame: (0.5, 1) is the feet. */
    bool use_color_key;  /**< Whether `color_key` counts. */
    zoe_color color_key; /**< Pixels of this red, green and blue become transparent. */
    zoe_filter filter;   /**< Nearest. */
    double fps;          /**< For clips whose file gives no timing; 10. */
    double tick_seconds; /**< A marker sheet's tick; 1/60. */
    const char *const *layers;      /**< Only these Aseprite layers or groups; ends with NULL. */
    const char *const *skip_layers; /**< Not these; ends with NULL. */
    zoe_point_options points;       /**< Attachment points to scan for. */
    bool metadata_only;  /**< Keeps no pixels, and opens images only where the layout needs them. */
    bool normal_maps;    /**< Loads the normal maps that the file names. */
    bool collision_maps; /**< Loads the collision maps that the file names. */
    bool placeholder;    /**< A missing image becomes a chequer and a warning, not an error. */
    bool untrusted;      /**< Refuses companion paths that are absolute or leave the folder. */
    zoe_limits limits;   /**< See zoe_limits. */
    zoe_open_fn open;    /**< Opens the sheet and its companions; NULL reads from disk. */
    zoe_warn_fn warn;    /**< Hears of guesses and of what was skipped; NULL uses SDL's log. */
    void *user;          /**< Passed to `open`, `warn` and `on_read`. */
    bool guess_grid;     /**< Finds a plain image's grid and makes its clips. Give no other grid. */
    int margin_x;        /**< Added to `margin` at the left and right. */
    int margin_y;        /**< Added to `margin` at the top and bottom. */
    int spacing_x;       /**< Added to `spacing` between columns. */
    int spacing_y;       /**< Added to `spacing` between rows. */
    bool inner_tags; /**< Plays an Aseprite tag's repeats and direction inside the tag around it. */
    bool strict;     /**< What would be a warning fails the load. `guess_grid` may still report. */
    zoe_read_fn on_read; /**< Hears the path of each file and folder that is read; may be NULL. */
} zoe_load_options;

/**
 * Loads a sheet in any known format, or a folder of numbered images.
 * @param path    UTF-8. Companion files resolve against its folder.
 * @param options NULL takes every default.
 * @param error   Written only on failure; may be NULL.
 * @return The sheet, to be freed with zoe_sheet_free(), or NULL.
 */
ZOE_API zoe_sheet *zoe_sheet_load(const char *path, const zoe_load_options *options,
                                  zoe_error *error);

/** zoe_sheet_load() from bytes, which are not kept. `path` names them, and may be NULL. */
ZOE_API zoe_sheet *zoe_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                         const zoe_load_options *options, zoe_error *error);

/**
 * The limits of a load with these options, with each default filled in. `untrusted` lowers the
 * default of `pixels` to 134,217,728. NULL takes every default.
 */
ZOE_API zoe_limits zoe_load_limits(const zoe_load_options *options);

/** Fills in one plain image, such as a skin. Free it with zoe_image_free(). */
ZOE_API bool zoe_image_load(zoe_image *image, const char *path, const zoe_load_options *options,
                            zoe_error *error);

ZOE_END_DECLS
#endif

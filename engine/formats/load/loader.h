/* What the loader's files share with each other and with the readers of plain images. */
#ifndef ZOE_FORMATS_LOAD_LOADER_H
#define ZOE_FORMATS_LOAD_LOADER_H

#include "formats/load/path.h"
#include "formats/reader.h"

/* A folder's entries, for finding a name in the wrong letter case. */
typedef struct zoei_listing {
    zoei_names names;
    zoei_names folded;     /* The same in lower case. */
    zoei_id_map spellings; /* By id in `folded`, the id in `names`. */
} zoei_listing;

struct zoei_load_shared {
    zoei_files files;
    const zoei_format *given_format; /* Of the outermost file, in place of detection; or NULL. */
    int warnings;
    bool quiet; /* While a file is read a second time, whose warnings have been heard. */

    /* Spent so far. Without these, files that name each other could multiply the work. */
    int64_t pixels;
    int64_t repeated_bytes;
    int64_t frames;
    int64_t clips;
    int64_t keyframes;
    int64_t markers;
    zoei_names files_read;

    zoei_names folders;
    ZOEI_LIST(zoei_listing) listings; /* By id in `folders` - 1. */
};

/* What the loader keeps for one file's load. */
struct zoei_load_private {
    const zoei_format *format;
    zoei_bytes text;
    struct cJSON *json;
    const char *image_path; /* Of the companion being decoded, for warnings. */
    zoei_names image_names;
    zoei_names image_requests;
    zoei_id_map images; /* By id in `image_requests`, the image's index + 1. */
};

/* load.c: reads a source on behalf of `parent`. Its bytes are NULL for a folder. */
zoe_sheet *zoei_load_nested(zoei_load *parent, zoei_source source, const zoe_load_options *options);

/* detect.c: chooses the format, and decodes and parses the source as far as that needs. */
bool zoei_choose_format(zoei_load *load);
bool zoei_run_reader(zoei_load *load);
bool zoei_format_is(const zoei_load *load, const char *name);
bool zoei_options_have_grid(const zoe_load_options *options);

/* foreign.c. The first fails if the bytes are empty or of a well-known kind that is not read. */
bool zoei_refuse_known_kind(const uint8_t *bytes, size_t size, zoe_error *error);
void zoei_explain_unknown(const zoei_source *source, zoe_error *error);

/* text.c */
bool zoei_text_was_guessed(const uint8_t *bytes, size_t size);

/* companion.c */
typedef struct zoei_found {
    zoei_path path;
    zoei_bytes bytes; /* NULL for a folder. */
} zoei_found;

typedef struct zoei_wanted {
    const char *name;
    bool is_image;
    bool or_folder;
    bool or_own_stem;
} zoei_wanted;

zoei_read_result zoei_find_companion(zoei_load *load, zoei_wanted wanted, zoei_found *found);
bool zoei_check_companion_name(zoei_load *load, const char *name);
bool zoei_is_folder(const zoei_load *load, const char *path);
void zoei_free_listings(zoei_load_shared *shared);

/* Counts a file against the budget for reading files again. A failure frees its bytes. */
bool zoei_spend_reading(zoei_load *load, zoei_found *found);

/* images.c */
bool zoei_has_image_extension(const char *path);
bool zoei_make_placeholder(zoei_load *load, int width, int height, zoe_image *image);

/* Decodes and keys an image; for metadata only, gives just its size. */
bool zoei_read_image_bytes(zoei_load *load, const void *bytes, size_t size, zoe_image *image);

/* The same for a file other than the source. It frees the bytes. */
bool zoei_read_found_image(zoei_load *load, zoei_found *found, zoe_image *image);

/* decode.c: an image's size with no pixels, decoding it only if its header does not say. */
bool zoei_measure_image(zoei_load *load, const void *bytes, size_t size, zoe_image *image);
bool zoei_check_image_size(zoei_load *load, int64_t width, int64_t height);
void zoei_clear_color(zoe_image *image, zoe_color color);

/* clips.c: adds the clips that the format only implies. */
bool zoei_add_implied_clips(zoei_load *load);
void zoei_warn_of_shared_names(zoei_load *load);

/* With `own_times`, a frame that has a duration keeps it. */
bool zoei_add_looping_clip(zoei_load *load, const char *name, const int *frames, int count,
                           bool own_times);

/* image/image.c: adds an image, which it takes, cut by the grid of the options. */
bool zoei_add_grid_image(zoei_load *load, zoe_image *image);

/* points.c */
typedef enum zoei_point_source {
    ZOEI_POINTS_NONE,
    ZOEI_POINTS_ROW,
    ZOEI_POINTS_FILE,
    ZOEI_POINTS_LAYER
} zoei_point_source;

zoei_point_source zoei_points_source(const zoe_load_options *options);

/* Runs the format's reader, and scans for the points that the options ask for. */
bool zoei_read_with_points(zoei_load *load);

/* Copies a box that lies inside `from` to (x, y) of `to`. */
void zoei_copy_box(zoe_image *to, int x, int y, const zoe_image *from, zoe_box box);

#endif

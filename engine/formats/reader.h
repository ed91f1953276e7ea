/*
 * What a reader is given. A reader only fills `load->builder`; to add a format, write one and add
 * its row to the table in load/detect.c.
 *
 * A reader's error names the place and the cause, such as `line 3, column 7: ...`. The loader puts
 * the file's path before it, and before each warning.
 */
#ifndef ZOE_FORMATS_READER_H
#define ZOE_FORMATS_READER_H

#include "base/file.h"
#include "sheet/building.h"

#include <zoetrope/load.h>

struct cJSON;

/* A file being read. */
typedef struct zoei_source {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    const char *text; /* UTF-8 with no BOM and a NUL after it, line ends as saved; or NULL. */
    size_t text_size;
    const struct cJSON *json; /* The parsed text, for ZOEI_SYNTAX_JSON. */
} zoei_source;

typedef struct zoei_load_shared zoei_load_shared;
typedef struct zoei_load_private zoei_load_private;

/* One file's load. Sheets that name other sheets nest these. */
typedef struct zoei_load {
    zoe_load_options options; /* With fps, tick_seconds and every limit filled in. */
    zoei_source source;
    zoe_builder *builder;
    zoe_error *error; /* Never NULL. */
    const struct zoei_load *parent;
    zoei_load_shared *shared; /* The loader's own: file access, and counts for the whole load. */
    zoei_load_private *own;   /* Likewise, for this file alone. */
    void *user;               /* See zoei_load_as(). */
} zoei_load;

typedef enum zoei_syntax {
    ZOEI_SYNTAX_BINARY,
    ZOEI_SYNTAX_TEXT,
    ZOEI_SYNTAX_JSON,
    ZOEI_SYNTAX_XML
} zoei_syntax;

typedef struct zoei_format {
    const char *name;
    bool (*detect)(const zoei_source *source); /* NULL if it must be asked for by name. */
    bool (*read)(zoei_load *load);             /* NULL if it was left out of the build. */
    const char *option;                        /* The Meson option that brings it, if any. */
    zoei_syntax syntax;
    bool names_make_clips; /* If it adds no clips, numbered frame names become clips. */
} zoei_format;

/* Loading ------------------------------------------------------------------------------------ */

/* zoe_sheet_load() and zoe_image_load(), noting every path tried in `log`, which may be NULL. */
zoe_sheet *zoei_load_sheet(const char *path, const zoe_load_options *options, zoei_file_log *log,
                           zoe_error *error);
bool zoei_load_plain_image(zoe_image *image, const char *path, const zoe_load_options *options,
                           zoei_file_log *log, zoe_error *error);

/* Reads a file with a format that is not in the table. Its reader finds `user` in the load. */
zoe_sheet *zoei_load_as(const char *path, const zoei_format *format, void *user,
                        const zoe_load_options *options, zoei_file_log *log, zoe_error *error);

/* Sets the source's `json`, for a reader of ZOEI_SYNTAX_TEXT that finds it is that. */
bool zoei_parse_json_source(zoei_load *load);

/* Parses the source if it starts as JSON does. */
bool zoei_parse_if_json(zoei_load *load);

/* Says that this build does not read a kind of file, and which option brings it. Is false. */
bool zoei_fail_left_out(zoei_load *load, const char *kind, const char *option);

/* Tells of a guess, or of something skipped. A strict load then fails when its reader is done. */
void zoei_warn(zoei_load *load, const char *format, ...) ZOEI_PRINTF(2, 3);

/* Tells the result of a guess that the options asked for, which a strict load allows. */
void zoei_report(zoei_load *load, const char *format, ...) ZOEI_PRINTF(2, 3);

/* The zoe_warn_fn of a load that was given none. */
void zoei_log_warning(const char *message, void *unused);

/* The pivot that the options give a frame whose file gives none. */
zoe_vec2 zoei_default_pivot(const zoei_load *load, int width, int height);

/* One frame's time at the options' rate. */
zoe_time zoei_default_duration(const zoei_load *load);

/* Counts pixels that are decoded or composed against `limits.pixels`, across nested loads. */
bool zoei_spend_pixels(zoei_load *load, int64_t width, int64_t height);

/* Counts the pixels of layers that are blended into frames, which may be four times as many. */
bool zoei_spend_layer_pixels(zoei_load *load, int64_t pixels);

/* Companions --------------------------------------------------------------------------------- */

/*
 * Reads a file that the source names. Backslashes, the wrong letter case and a stale or absolute
 * folder are mended, with a warning where that is a guess. `found` gets the path, for SDL_free.
 */
bool zoei_read_companion(zoei_load *load, const char *name, zoei_bytes *bytes, char **found);

/*
 * Loads a sheet or folder that the source names. A circle of references is refused. The callbacks,
 * the limits and `untrusted` are always this load's. Only a manifest may pass `points` on, and it
 * must: the loader scans its sources and not the manifest itself.
 */
zoe_sheet *zoei_load_companion_sheet(zoei_load *load, const char *name,
                                     const zoe_load_options *options);

/*
 * Runs a reader with a builder of its own, this load's options, and `user`: on the file that the
 * source names, or on this same source if `name` is NULL. A file that makes no sheet leaves it
 * empty.
 */
zoe_sheet *zoei_load_part(zoei_load *load, const char *name, const zoei_format *format, void *user);

typedef struct zoei_image_request {
    const char *name;   /* As the file spells it; NULL or "" if it names none. */
    int width, height;  /* As the file states them, or 0: for placeholders and metadata only. */
    bool needs_size;    /* Open it even for metadata only. */
    bool try_own_stem;  /* As a last guess, try the source's own name with ".png". */
    bool premultiplied; /* Undo that. */
    bool use_color_key; /* Besides the options' key. */
    zoe_color color_key;
} zoei_image_request;

/* Finds and decodes an image. Its pixels are NULL for metadata only. */
bool zoei_load_image(zoei_load *load, const zoei_image_request *request, zoe_image *image);

/* The same, added to the builder. Equal requests share one image. Returns its index, or -1. */
int zoei_add_image(zoei_load *load, const zoei_image_request *request);

/* Decodes anything that SDL2_image reads, checking its size first. Applies no colour key. */
bool zoei_decode_image(zoei_load *load, const void *bytes, size_t size, zoe_image *image);

/* Makes the options' key colour transparent, if they have one. */
void zoei_apply_color_key(const zoei_load *load, zoe_image *image);

/* Text --------------------------------------------------------------------------------------- */

/* To UTF-8 with no BOM, for SDL_free; docs/loading.md lists the encodings. NULL for binary data. */
bool zoei_decode_text(zoei_load *load, const uint8_t *bytes, size_t size, zoei_bytes *text);

/* Whole-string parsers that ignore the locale and outer spaces. "1,5" is 1.5 and "3.0" is 3. */
bool zoei_parse_number(const char *text, size_t length, double *number);
bool zoei_parse_int(const char *text, size_t length, int *number);

/* RRGGBB or AARRGGBB, with or without a '#'. */
bool zoei_parse_hex_color(const char *text, zoe_color *color);

/* The name of the first element, which is not terminated; of length 0 if there is none. */
const char *zoei_xml_root(const char *text, size_t size, size_t *length);

/* Both count from 1, and the column counts characters. */
void zoei_text_position(const char *text, size_t offset, int *line, int *column);

/* Puts the line and column of a place in the source's text before the error. Returns false. */
bool zoei_fail_in_text(zoei_load *load, const char *place);

/* Clips -------------------------------------------------------------------------------------- */

/* Adds a looping clip over frames at the options' rate. */
bool zoei_add_plain_clip(zoei_load *load, const char *name, const int *frames, int count);

/* The same. With `own_times`, a frame that has a duration keeps it. */
bool zoei_add_looping_clip(zoei_load *load, const char *name, const int *frames, int count,
                           bool own_times);

/* Adds the clips that numbered frame names make. `taken`, by frame, leaves some out; or NULL. */
bool zoei_add_numbered_clips(zoei_load *load, const bool *taken);

#endif

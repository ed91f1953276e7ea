/* The course of a load: read the file, choose its format, run the reader, finish the sheet. */
#include "formats/load/load.h"
#include "formats/formats.h"
#include "formats/image/image.h"
#include "formats/load/companion.h"
#include "formats/load/context.h"
#include "formats/load/detect.h"
#include "formats/load/images.h"
#include "formats/load/implied_clips.h"
#include "formats/load/path.h"
#include "formats/load/points.h"

#include <math.h>
#include <string.h>

zoe_limits zoe_load_limits(const zoe_load_options *options)
{
    zoe_limits limits = options ? options->limits : (zoe_limits){0};
    if (options && options->untrusted && limits.pixels <= 0)
        limits.pixels = 1 << 27;
    return zoe_limits_resolve(limits);
}

static bool check_rate(double value, const char *name, zoe_error *error)
{
    return (isfinite(value) && value >= 0) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT, "the option %s must be above 0, but is %g", name,
                     value);
}

static bool resolve_options(zoe_load_options *options, zoe_error *error)
{
    if (!check_rate(options->fps, "fps", error) ||
        !check_rate(options->tick_seconds, "tick_seconds", error))
        return false;
    if (!isfinite(options->pivot.x + options->pivot.y + options->anchor.x + options->anchor.y))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the options pivot and anchor must be finite");
    options->fps = options->fps > 0 ? options->fps : 10;
    options->tick_seconds = options->tick_seconds > 0 ? options->tick_seconds : 1.0 / 60;
    options->limits = zoe_load_limits(options);
    options->warn = options->warn ? options->warn : zoei_log_warning;
    return true;
}

/* One file ----------------------------------------------------------------------------------- */

static bool start_builder(zoei_load *load, const char *format)
{
    zoe_builder_options options = {
        .format = format, .filter = load->options.filter, .limits = load->options.limits};
    load->builder = zoe_builder_create(&options, load->error);
    return load->builder != NULL;
}

static bool read_source(zoei_load *load)
{
    if (!zoei_choose_format(load) || !start_builder(load, load->own->format->name) ||
        !zoei_read_with_points(load) || !zoei_add_implied_clips(load))
        return false;
    if (!load->parent)
        zoei_warn_of_shared_names(load);
    return true;
}

/* A missing image has no size, so its stand-in is made to fit the options' grid. */
static int placeholder_side(const zoe_load_options *options, int count, int cell, int own_margin,
                            int own_spacing)
{
    int64_t cells = count > 0 ? count : cell > 0 ? 16 : 1;
    int64_t spacing = SDL_clamp((int64_t)options->spacing + own_spacing, 0, INT32_MAX);
    int64_t step = (int64_t)(cell > 0 ? cell : 32) + spacing;
    int64_t side = cells * step - spacing + 2 * ((int64_t)options->margin + own_margin);
    return (int)SDL_clamp(side, 1, INT32_MAX);
}

static bool read_placeholder(zoei_load *load)
{
    const zoe_load_options *options = &load->options;
    zoe_image image;
    return start_builder(load, "image") &&
           zoei_make_placeholder(load,
                                 placeholder_side(options, options->columns, options->cell_width,
                                                  options->margin_x, options->spacing_x),
                                 placeholder_side(options, options->rows, options->cell_height,
                                                  options->margin_y, options->spacing_y),
                                 &image) &&
           zoei_add_grid_image(load, &image);
}

static zoe_sheet *run(zoei_load load, bool (*read)(zoei_load *))
{
    zoei_load_private own = {.format = load.parent ? NULL : load.shared->given_format};
    load.own = &own;
    zoe_sheet *sheet = NULL;
    if (read(&load) && zoei_check_strict(&load)) {
        if (load.options.metadata_only)
            zoei_builder_drop_pixels(load.builder);
        sheet = zoe_builder_finish(load.builder, load.error);
    } else {
        zoe_builder_free(load.builder);
    }
    /* A part of its parent's file leaves the path to the parent, which adds the place first. */
    if (!sheet && !(load.parent && load.parent->source.path == load.source.path))
        zoei_put_path_first(load.error, load.source.path);
#if ZOE_HAVE_JSON
    if (own.json)
        zoei_json_free(own.json);
#endif
    SDL_free(own.text.data);
    SDL_free(own.images.items);
    zoei_names_free(&own.image_names);
    zoei_names_free(&own.image_requests);
    return sheet;
}

static bool may_stand_in(const zoe_load_options *options, const char *path)
{
    return options->placeholder && zoei_has_image_extension(path) &&
           (!options->format || strcmp(options->format, "image") == 0);
}

/* Sheets that name sheets -------------------------------------------------------------------- */

static bool same_file(const char *a, const char *b)
{
    zoei_path first;
    zoei_path second;
    if (!zoei_path_set(&first, a, strlen(a)) || !zoei_path_set(&second, b, strlen(b)))
        return false;
    zoei_path_tidy(&first);
    zoei_path_tidy(&second);
    return strcmp(first.text, second.text) == 0;
}

/* Links and ".." give one file many paths, so equal text counts as the same file too. */
static bool same_source(const zoei_source *a, const zoei_source *b)
{
    return same_file(a->path, b->path) ||
           (a->text && b->bytes && a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0);
}

static bool check_ancestors(const zoei_load *load, const zoei_source *source)
{
    int most = load->options.limits.references;
    int depth = 0;
    for (const zoei_load *at = load; at; at = at->parent, depth++)
        if (same_source(&at->source, source))
            return zoei_fail(load->error, ZOE_ERROR_DATA,
                             "%s is already being loaded: the files name each other in a circle",
                             source->path);
    return zoei_within_limit(depth, most, "levels of sheets that name other sheets", "references",
                             load->error);
}

/* Each level of nesting copies what the one below made, so the sum gets room for a few levels. */
static bool spend(int64_t *spent, int64_t amount, int limit, const char *field, zoe_error *error)
{
    const int64_t most = (int64_t)limit * 4;
    *spent += amount;
    return *spent <= most ||
           zoei_fail(error, ZOE_ERROR_LIMIT,
                     "the sheets that it names have over %lld %s in all (4 times limits.%s)",
                     (long long)most, field, field);
}

static bool spend_sheet(zoei_load *load, const zoe_sheet *sheet)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    int64_t markers = 0;
    int64_t keyframes = 0;
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++)
        markers += zoe_sheet_frame(sheet, i).marker_count;
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(clips, i));
        keyframes += (int64_t)clip.keyframe_count + clip.cue_count;
        for (int track = 0; track < clip.track_count; track++)
            keyframes += clip.tracks[track].key_count;
    }
    zoei_load_shared *shared = load->shared;
    const zoe_limits *limits = &load->options.limits;
    zoe_error *error = load->error;
    return spend(&shared->frames, zoe_sheet_frame_count(sheet), limits->frames, "frames", error) &&
           spend(&shared->clips, zoe_clips_count(clips), limits->clips, "clips", error) &&
           spend(&shared->keyframes, keyframes, limits->keyframes, "keyframes", error) &&
           spend(&shared->markers, markers, limits->markers, "markers", error);
}

static zoe_sheet *run_nested(zoei_load *parent, zoei_source source, const zoe_load_options *options,
                             bool (*read)(zoei_load *), void *user)
{
    zoei_load load = {
        .options = *options,
        .source = source,
        .error = parent->error,
        .parent = parent,
        .shared = parent->shared,
        .user = user,
    };
    load.options.open = parent->options.open;
    load.options.warn = parent->options.warn;
    load.options.user = parent->options.user;
    load.options.limits = parent->options.limits;
    load.options.strict = parent->options.strict;
    load.options.untrusted = parent->options.untrusted;
    if (!zoei_format_is(parent, "manifest"))
        load.options.points = (zoe_point_options){0};
    zoe_sheet *sheet = resolve_options(&load.options, load.error) ? run(load, read) : NULL;
    if (sheet && !spend_sheet(parent, sheet)) {
        zoe_sheet_free(sheet);
        return NULL;
    }
    return sheet;
}

zoe_sheet *zoei_load_nested(zoei_load *parent, zoei_source source, const zoe_load_options *options)
{
    return run_nested(parent, source, options, read_source, NULL);
}

zoe_sheet *zoei_load_companion_sheet(zoei_load *load, const char *name,
                                     const zoe_load_options *options)
{
    options = options ? options : &(const zoe_load_options){0};
    zoei_found found;
    zoei_read_result result =
        zoei_find_companion(load, (zoei_wanted){.name = name, .or_folder = true}, &found);
    if (result == ZOEI_READ_MISSING && name && may_stand_in(options, name))
        return run_nested(load, (zoei_source){.path = load->source.path}, options, read_placeholder,
                          NULL);
    if (result != ZOEI_READ_OK)
        return NULL;
    zoei_source source = {
        .path = found.path.text, .bytes = found.bytes.data, .size = found.bytes.size};
    zoe_sheet *sheet =
        check_ancestors(load, &source) ? zoei_load_nested(load, source, options) : NULL;
    SDL_free(found.bytes.data);
    return sheet;
}

typedef struct part {
    const zoei_format *format;
    void *user;
    bool is_parsed; /* It shares its parent's source. */
} part;

static bool read_part(zoei_load *load)
{
    const part *wanted = load->user;
    load->user = wanted->user;
    load->own->format = wanted->format;
    return (wanted->is_parsed || zoei_choose_format(load)) &&
           start_builder(load, wanted->format->name) && zoei_run_reader(load);
}

zoe_sheet *zoei_load_part(zoei_load *load, const char *name, const zoei_format *format, void *user)
{
    part wanted = {format, user, !name};
    if (!name)
        return run_nested(load, load->source, &load->options, read_part, &wanted);
    zoei_found found;
    if (zoei_find_companion(load, (zoei_wanted){.name = name}, &found) != ZOEI_READ_OK)
        return NULL;
    zoei_source source = {
        .path = found.path.text, .bytes = found.bytes.data, .size = found.bytes.size};
    zoe_sheet *sheet = run_nested(load, source, &load->options, read_part, &wanted);
    SDL_free(found.bytes.data);
    return sheet;
}

/* Entry points ------------------------------------------------------------------------------- */

/* All that a load started by the game holds. */
typedef struct outermost {
    zoei_load load;
    zoei_load_shared shared;
    zoei_bytes file;
    zoe_error error;
} outermost;

static bool begin(outermost *top, const char *path, const zoe_load_options *options,
                  zoei_file_log *log)
{
    *top = (outermost){
        .load = {.source.path = path, .error = &top->error, .shared = &top->shared},
    };
    zoe_load_options *own = &top->load.options;
    if (options)
        *own = *options;
    if (!resolve_options(own, &top->error))
        return false;
    top->shared.files =
        (zoei_files){own->open, own->user, own->limits.file_bytes, log, own->on_read};
    return true;
}

static zoei_read_result read_own_file(outermost *top)
{
    zoei_source *source = &top->load.source;
    zoei_read_result result =
        zoei_read_file(&top->shared.files, source->path, &top->file, &top->error);
    source->bytes = top->file.data;
    source->size = top->file.size;
    return result;
}

static void end(outermost *top, bool succeeded, zoe_error *error)
{
    SDL_free(top->file.data);
    zoei_names_free(&top->shared.files_read);
    zoei_free_listings(&top->shared);
    if (!succeeded && error) {
        zoei_put_path_first(&top->error, top->load.source.path);
        *error = top->error;
    }
}

zoe_sheet *zoei_load_sheet(const char *path, const zoe_load_options *options, zoei_file_log *log,
                           zoe_error *error)
{
    if (!zoei_require(path, error))
        return NULL;
    outermost top;
    zoe_sheet *sheet = NULL;
    if (begin(&top, path, options, log)) {
        zoei_read_result result =
            zoei_is_folder(&top.load, path) ? ZOEI_READ_OK : read_own_file(&top);
        if (result == ZOEI_READ_OK)
            sheet = run(top.load, read_source);
        else if (result == ZOEI_READ_MISSING && may_stand_in(&top.load.options, path))
            sheet = run(top.load, read_placeholder);
    }
    end(&top, sheet != NULL, error);
    return sheet;
}

zoe_sheet *zoei_load_as(const char *path, const zoei_format *format, void *user,
                        const zoe_load_options *options, zoei_file_log *log, zoe_error *error)
{
    if (!zoei_require(path, error))
        return NULL;
    outermost top;
    zoe_sheet *sheet = NULL;
    if (begin(&top, path, options, log) && read_own_file(&top) == ZOEI_READ_OK) {
        top.shared.given_format = format;
        top.load.user = user;
        sheet = run(top.load, read_source);
    }
    end(&top, sheet != NULL, error);
    return sheet;
}

zoe_sheet *zoe_sheet_load(const char *path, const zoe_load_options *options, zoe_error *error)
{
    return zoei_require(path, error) ? zoei_load_sheet(path, options, NULL, error) : NULL;
}

zoe_sheet *zoe_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                 const zoe_load_options *options, zoe_error *error)
{
    if (!zoei_require(bytes || !size, error))
        return NULL;
    const uint64_t wide_size = size;
    outermost top;
    zoe_sheet *sheet = NULL;
    if (begin(&top, path && *path ? path : "(memory)", options, NULL) &&
        zoei_within_limit((long long)SDL_min(wide_size, (uint64_t)INT64_MAX),
                          top.load.options.limits.file_bytes, "bytes", "file_bytes", &top.error)) {
        top.load.source.bytes = size ? bytes : "";
        top.load.source.size = size;
        sheet = run(top.load, read_source);
    }
    end(&top, sheet != NULL, error);
    return sheet;
}

bool zoei_load_plain_image(zoe_image *image, const char *path, const zoe_load_options *options,
                           zoei_file_log *log, zoe_error *error)
{
    if (!zoei_require(image && path, error))
        return false;
    outermost top;
    zoe_image loaded;
    bool succeeded = false;
    if (begin(&top, path, options, log)) {
        zoei_read_result result = read_own_file(&top);
        if (result == ZOEI_READ_OK)
            succeeded = zoei_read_image_bytes(&top.load, top.file.data, top.file.size, &loaded);
        else if (result == ZOEI_READ_MISSING && top.load.options.placeholder)
            succeeded = zoei_make_placeholder(&top.load, 0, 0, &loaded);
    }
    if (succeeded && !zoei_check_strict(&top.load)) {
        zoe_image_free(&loaded);
        succeeded = false;
    }
    if (succeeded)
        *image = loaded;
    end(&top, succeeded, error);
    return succeeded;
}

bool zoe_image_load(zoe_image *image, const char *path, const zoe_load_options *options,
                    zoe_error *error)
{
    return zoei_require(image && path, error) &&
           zoei_load_plain_image(image, path, options, NULL, error);
}

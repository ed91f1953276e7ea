/* Attachment points that are painted in a separate file or on a layer. For a row, see image.c. */
#include "formats/load/points.h"
#include "formats/load/context.h"
#include "formats/load/detect.h"
#include "formats/load/load.h"
#include "sheet/pixels.h"

#include <string.h>

zoei_point_source zoei_points_source(const zoe_load_options *options)
{
    const zoe_point_options *points = &options->points;
    if (!points->colors || points->color_count <= 0)
        return ZOEI_POINTS_NONE;
    return points->image ? ZOEI_POINTS_FILE : points->layer ? ZOEI_POINTS_LAYER : ZOEI_POINTS_ROW;
}

/* Where each frame's points lie. */
typedef struct layout {
    const zoe_sheet *frames; /* A sheet with the same frames; or */
    const zoe_image *image;  /* one image, */
    int columns;             /* cut into cells of the frames' size, or packed alike if this is 0. */
} layout;

static bool cut_layer(zoei_load *load, const layout *points, int index, zoe_frame frame,
                      zoe_image *layer)
{
    if (points->frames) {
        zoe_frame other = zoe_sheet_frame(points->frames, index);
        if (other.width != frame.width || other.height != frame.height)
            return zoei_fail(load->error, ZOE_ERROR_DATA,
                             "frame %d is %dx%d, but the frame with its points is %dx%d", index,
                             frame.width, frame.height, other.width, other.height);
        return zoe_sheet_copy_frame(points->frames, index, layer, load->error);
    }
    if (!zoe_image_create(layer, frame.width, frame.height, load->error))
        return false;
    if (points->columns)
        zoei_copy_box(layer, 0, 0, points->image,
                      (zoe_box){index % points->columns * frame.width,
                                index / points->columns * frame.height, frame.width, frame.height});
    else
        zoei_copy_box(layer, frame.content.x, frame.content.y, points->image, frame.source);
    return true;
}

static bool scan_frames(zoei_load *load, const layout *points)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const zoe_point_options *options = &load->options.points;
    int count = zoe_sheet_frame_count(sheet);
    if (points->frames && zoe_sheet_frame_count(points->frames) != count)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "expected %d frames of points, as the sheet has, found %d", count,
                         zoe_sheet_frame_count(points->frames));
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (!frame.width || !frame.height)
            continue;
        zoe_image layer = {0};
        ok = zoei_spend_pixels(load, frame.width, frame.height) &&
             cut_layer(load, points, i, frame, &layer) &&
             zoe_builder_scan_points(load->builder, i, &layer, options->colors,
                                     options->color_count, load->error);
        zoe_image_free(&layer);
    }
    return ok;
}

/* Turned frames and further pages lie in other images, which one image of points cannot match. */
static bool is_packed_alike(const zoei_load *load, const zoe_image *image)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const zoe_image *page = zoe_sheet_image(sheet, 0);
    if (zoe_sheet_image_count(sheet) != 1 || page->width != image->width ||
        page->height != image->height)
        return false;
    /* These readers arrange their pixels as they like, so no artist has seen that layout. */
    return !zoei_format_is(load, "aseprite") && !zoei_format_is(load, "gif");
}

/* How many cells of the frames' one size lie across an image that holds them all, or 0. */
static int strip_columns(const zoe_sheet *sheet, const zoe_image *image)
{
    zoe_frame first = zoe_sheet_frame(sheet, 0);
    if (!first.width || !first.height || image->width % first.width || image->height % first.height)
        return 0;
    int count = zoe_sheet_frame_count(sheet);
    for (int i = 1; i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (frame.width != first.width || frame.height != first.height)
            return 0;
    }
    int columns = image->width / first.width;
    return (count - 1) / columns + 1 == image->height / first.height ? columns : 0;
}

static bool scan_image(zoei_load *load, const zoe_image *image)
{
    layout points = {.image = image};
    if (!is_packed_alike(load, image)) {
        points.columns = strip_columns(zoe_builder_sheet(load->builder), image);
        if (!points.columns)
            return zoei_fail(load->error, ZOE_ERROR_DATA,
                             "an image of %dx%d does not match the frames: expected the size of "
                             "the sheet's one image, with no frame packed turned; a grid of frames "
                             "of one size; or a sheet with the same frames",
                             image->width, image->height);
    }
    return scan_frames(load, &points);
}

static bool scan_file(zoei_load *load)
{
    const zoe_load_options *own = &load->options;
    zoe_load_options options = {.use_color_key = own->use_color_key, .color_key = own->color_key};
    /* The path starts in the folder of the manifest that named it, or of the game's own sheet. */
    const zoei_load *namer = load;
    while (namer->parent && namer->options.points.image == own->points.image)
        namer = namer->parent;
    zoei_load from_there = *load;
    from_there.source.path = namer->source.path;
    zoe_sheet *other = zoei_load_companion_sheet(&from_there, own->points.image, &options);
    if (!other)
        return zoei_fail_at(load->error, "points");
    bool ok = strcmp(zoe_sheet_format(other), "image") == 0
                  ? scan_image(load, zoe_sheet_image(other, 0))
                  : scan_frames(load, &(layout){.frames = other});
    zoe_sheet_free(other);
    return ok || zoei_fail_at(load->error, "points in \"%s\"", own->points.image);
}

static bool read_without_layer(zoei_load *load)
{
    const char *const *skipped = load->options.skip_layers;
    size_t count = 0;
    while (skipped && skipped[count])
        count++;
    const char **names = zoei_allocate(count + 2, sizeof *names, load->error);
    if (!names)
        return false;
    for (size_t i = 0; i < count; i++)
        names[i] = skipped[i];
    names[count] = load->options.points.layer;
    load->options.skip_layers = names;
    bool ok = zoei_run_reader(load);
    load->options.skip_layers = skipped;
    SDL_free((void *)names);
    return ok;
}

static bool scan_layer(zoei_load *load)
{
    const char *const layers[] = {load->options.points.layer, NULL};
    bool was_quiet = load->shared->quiet;
    load->shared->quiet = true;
    zoe_sheet *alone = zoei_load_nested(load, load->source, &(zoe_load_options){.layers = layers});
    load->shared->quiet = was_quiet;
    bool ok = alone && (scan_frames(load, &(layout){.frames = alone}) ||
                        zoei_fail_at(load->error, "points on the layer \"%s\"", layers[0]));
    zoe_sheet_free(alone);
    return ok;
}

static bool read_with_pixels(zoei_load *load)
{
    bool metadata_only = load->options.metadata_only;
    load->options.metadata_only = false;
    bool ok = zoei_run_reader(load);
    load->options.metadata_only = metadata_only;
    return ok;
}

bool zoei_read_with_points(zoei_load *load)
{
    const zoei_format *format = load->own->format;
    zoei_point_source source = zoei_points_source(&load->options);
    if (source == ZOEI_POINTS_NONE || zoei_format_is(load, "manifest"))
        return zoei_run_reader(load);
    if (source == ZOEI_POINTS_FILE)
        return read_with_pixels(load) && scan_file(load);
    if (source == ZOEI_POINTS_LAYER && zoei_format_is(load, "aseprite"))
        return read_without_layer(load) && scan_layer(load);
    if (source == ZOEI_POINTS_ROW && zoei_format_is(load, "image"))
        return read_with_pixels(load);
    return zoei_fail(load->error, ZOE_ERROR_ARGUMENT,
                     "points: %s, but the format is %s; name a separate image of points",
                     source == ZOEI_POINTS_ROW ? "only a plain image has a row of points"
                                               : "only an Aseprite file has layers",
                     format->name);
}

/* The keys that say how to load a source. Each replaces what was inherited; null turns it off. */
#include "formats/manifest/manifest.h"

#include <limits.h>

/* Every source that inherits these goes through them, and for the colours so does every frame. */
#define MOST_LAYERS 1024
#define MOST_COLORS 64

/* One number for both axes, or a pair. */
static bool read_gap(zoei_json value, int *x, int *y)
{
    int pair[2] = {0, 0};
    bool is_pair = cJSON_IsArray(value.node);
    bool ok = is_pair ? zoei_manifest_ints(value, "[x, y]", 0, pair, 2)
                      : zoei_json_opt_range(value, 0, INT_MAX, pair);
    *x = pair[0];
    *y = pair[is_pair];
    return ok;
}

static bool read_grid(zoei_manifest *manifest, zoei_json grid, zoe_load_options *options)
{
    static const char *const keys[] = {"columns", "rows", "cell", "margin", "spacing", NULL};
    if (!grid.node)
        return true;
    options->columns = options->rows = options->margin = options->spacing = 0;
    options->cell_width = options->cell_height = 0;
    options->margin_x = options->margin_y = options->spacing_x = options->spacing_y = 0;
    options->guess_grid = cJSON_IsString(grid.node);
    if (options->guess_grid)
        return SDL_strcasecmp(grid.node->valuestring, "auto") == 0 ||
               zoei_json_expected(grid, "an object or \"auto\"");
    if (!zoei_json_given(grid))
        return true;
    zoei_json cell = zoei_json_get(grid, "cell");
    int size[2] = {0, 0};
    if (!zoei_manifest_keys(manifest, grid, keys) ||
        (zoei_json_given(cell) && !zoei_manifest_ints(cell, "[width, height]", 1, size, 2)))
        return false;
    options->cell_width = size[0];
    options->cell_height = size[1];
    return zoei_json_opt_range(zoei_json_get(grid, "columns"), 1, INT_MAX, &options->columns) &&
           zoei_json_opt_range(zoei_json_get(grid, "rows"), 1, INT_MAX, &options->rows) &&
           read_gap(zoei_json_get(grid, "margin"), &options->margin_x, &options->margin_y) &&
           read_gap(zoei_json_get(grid, "spacing"), &options->spacing_x, &options->spacing_y);
}

static bool read_format(zoei_json value, zoe_load_options *options)
{
    if (value.node)
        options->format = NULL;
    return zoei_json_opt_text(value, &options->format);
}

static bool read_tick(zoei_json value, zoe_load_options *options)
{
    if (value.node)
        options->tick_seconds = 0;
    return zoei_manifest_positive(value, &options->tick_seconds);
}

static bool read_inner_tags(zoei_json value, zoe_load_options *options)
{
    if (value.node)
        options->inner_tags = false;
    return zoei_json_opt_bool(value, &options->inner_tags);
}

static bool read_color_key(zoei_json value, zoe_load_options *options)
{
    if (value.node)
        options->use_color_key = zoei_json_given(value);
    return !zoei_json_given(value) || zoei_manifest_color(value, &options->color_key);
}

static bool count_names(zoei_json value, int most, int *count)
{
    *count = cJSON_GetArraySize(value.node);
    return *count <= most ||
           zoei_json_fail(value, "expected at most %d names, found %d", most, *count);
}

static bool read_layers(zoei_manifest *manifest, zoei_json list, const char *const **layers)
{
    if (list.node)
        *layers = NULL;
    if (!zoei_json_given(list))
        return true;
    int count = 0;
    if (!zoei_json_array(list) || !count_names(list, MOST_LAYERS, &count))
        return false;
    const char **names = zoei_manifest_scratch(manifest, count + 1, sizeof *names);
    *layers = names;
    bool ok = names != NULL;
    for (zoei_json item = zoei_json_first(list); ok && item.node; item = zoei_json_next(item))
        ok = zoei_json_text(item, names++);
    return ok;
}

static bool read_point_colors(zoei_manifest *manifest, zoei_json table, zoe_point_options *points)
{
    if (!zoei_json_object(table) || !count_names(table, MOST_COLORS, &points->color_count))
        return false;
    zoe_point_color *colors = zoei_manifest_scratch(manifest, points->color_count, sizeof *colors);
    if (!colors)
        return false;
    points->colors = points->color_count ? colors : NULL;
    int count = 0;
    for (zoei_json item = zoei_json_first(table); item.node; item = zoei_json_next(item)) {
        zoe_point_color *point = &colors[count++];
        point->name = item.key;
        if (!zoei_manifest_check_name(item, item.key) || !zoei_manifest_color(item, &point->color))
            return false;
        for (const zoe_point_color *other = colors; other < point; other++) {
            if (SDL_memcmp(&other->color, &point->color, sizeof point->color) == 0)
                return zoei_json_fail(item, "\"%.100s\" has this colour too", other->name);
            if (SDL_strcmp(other->name, point->name) == 0)
                return zoei_json_fail(item, "the key \"%.100s\" is given twice", point->name);
        }
    }
    return true;
}

static bool read_points(zoei_manifest *manifest, zoei_json value, zoe_point_options *points)
{
    static const char *const keys[] = {"colors", "row", "image", "layer", NULL};
    if (!zoei_json_given(value)) {
        if (value.node)
            *points = (zoe_point_options){0};
        return true;
    }
    /* The colours are kept, so that each source need only say where its points are painted. */
    *points = (zoe_point_options){.colors = points->colors, .color_count = points->color_count};
    zoei_json colors = zoei_json_get(value, "colors");
    zoei_json row = zoei_json_get(value, "row");
    points->use_row = zoei_json_given(row);
    return zoei_manifest_keys(manifest, value, keys) &&
           zoei_manifest_at_most_one(value, keys + 1) &&
           ((points->colors && !zoei_json_given(colors)) ||
            read_point_colors(manifest, colors, points)) &&
           zoei_json_opt_range(row, 0, INT_MAX, &points->row) &&
           zoei_json_opt_text(zoei_json_get(value, "image"), &points->image) &&
           zoei_json_opt_text(zoei_json_get(value, "layer"), &points->layer);
}

bool zoei_manifest_load_keys(zoei_manifest *manifest, zoei_json object, zoe_load_options *options)
{
    return read_format(zoei_json_get(object, "format"), options) &&
           read_grid(manifest, zoei_json_get(object, "grid"), options) &&
           read_color_key(zoei_json_get(object, "color_key"), options) &&
           read_layers(manifest, zoei_json_get(object, "layers"), &options->layers) &&
           read_layers(manifest, zoei_json_get(object, "skip_layers"), &options->skip_layers) &&
           read_points(manifest, zoei_json_get(object, "points"), &options->points) &&
           read_inner_tags(zoei_json_get(object, "inner_tags"), options) &&
           read_tick(zoei_json_get(object, "tick_seconds"), options);
}

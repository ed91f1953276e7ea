/* Finds the attachment points that an artist painted as coloured pixels. */
#include "sheet/sheet_model.h"

#include <string.h>

typedef struct clump {
    int first; /* Index + 1 of the pixel that it was found by; 0 while it is absent. */
    zoe_vec2 centre;
} clump;

typedef struct scan {
    const zoe_image *layer;
    const zoei_point_table *table;
    clump *clumps;
    bool *seen;
    ZOEI_LIST(int) pending;
} scan;

static int color_index(const scan *state, int pixel)
{
    const zoe_color *color = &state->layer->pixels[pixel];
    return color->a ? zoei_names_find_bytes(&state->table->ids, color, 3) - 1 : -1;
}

/* Pixels that touch at a corner belong together too. */
static bool flood(scan *state, int start, int color, zoe_error *error)
{
    int width = state->layer->width;
    double sum_x = 0;
    double sum_y = 0;
    int count = 0;
    state->seen[start] = true;
    if (!zoei_push(&state->pending, start, error))
        return false;
    for (; state->pending.count; count++) {
        int pixel = state->pending.items[--state->pending.count];
        int column = pixel % width;
        int row = pixel / width;
        sum_x += column + 0.5;
        sum_y += row + 0.5;
        for (int around = 0; around < 9; around++) {
            int x = column + around % 3 - 1;
            int y = row + around / 3 - 1;
            if (x < 0 || y < 0 || x >= width || y >= state->layer->height ||
                state->seen[y * width + x] || color_index(state, y * width + x) != color)
                continue;
            state->seen[y * width + x] = true;
            if (!zoei_push(&state->pending, y * width + x, error))
                return false;
        }
    }
    state->clumps[color] = (clump){start + 1, {(float)(sum_x / count), (float)(sum_y / count)}};
    return true;
}

static bool find_clumps(scan *state, const zoe_point_color *colors, zoe_error *error)
{
    int width = state->layer->width;
    for (int pixel = 0; pixel < width * state->layer->height; pixel++) {
        int color = state->seen[pixel] ? -1 : color_index(state, pixel);
        if (color < 0)
            continue;
        int first = state->clumps[color].first - 1;
        if (first >= 0)
            return zoei_fail(error, ZOE_ERROR_DATA,
                             "the point \"%.200s\" is in two places: (%d, %d) and (%d, %d)",
                             colors[color].name, first % width, first / width, pixel % width,
                             pixel / width);
        if (!flood(state, pixel, color, error))
            return false;
    }
    return true;
}

void zoei_point_table_free(zoei_point_table *table)
{
    zoei_names_free(&table->ids);
    SDL_free(table->colors.items);
    *table = (zoei_point_table){0};
}

static bool fill_table(zoei_point_table *table, const zoe_point_color *colors, int count,
                       zoe_error *error)
{
    for (int i = 0; i < count; i++) {
        if (!colors[i].name)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT, "point colour %d has no name", i);
        int id = zoei_names_add_bytes(&table->ids, &colors[i].color, 3, error);
        if (!id || !zoei_push(&table->colors, colors[i].color, error))
            return false;
        if (id != i + 1)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "the points \"%.200s\" and \"%.200s\" have the same colour",
                             colors[id - 1].name, colors[i].name);
    }
    return true;
}

static bool update_table(zoei_point_table *table, const zoe_point_color *colors, int count,
                         zoe_error *error)
{
    bool same = count == table->colors.count;
    for (int i = 0; same && i < count; i++)
        same = colors[i].name &&
               memcmp(&colors[i].color, &table->colors.items[i], sizeof(zoe_color)) == 0;
    if (same)
        return true;
    zoei_point_table_free(table);
    if (fill_table(table, colors, count, error))
        return true;
    zoei_point_table_free(table);
    return false;
}

static bool add_points(zoe_builder *builder, int frame, const scan *state,
                       const zoe_point_color *colors, zoe_error *error)
{
    zoei_frame *owner = &builder->sheet->layout->frames.items[frame];
    int before = owner->markers.count;
    for (int i = 0, count = state->table->colors.count; i < count; i++) {
        if (!state->clumps[i].first)
            continue;
        zoe_marker point = {.name = colors[i].name, .position = state->clumps[i].centre};
        if (!zoe_builder_add_marker(builder, frame, &point, error)) {
            builder->markers -= owner->markers.count - before;
            owner->markers.count = before;
            return false;
        }
    }
    return true;
}

bool zoe_builder_scan_points(zoe_builder *builder, int frame, const zoe_image *layer,
                             const zoe_point_color *colors, int color_count, zoe_error *error)
{
    if (!zoei_require(builder && layer && layer->pixels && (colors || !color_count), error))
        return false;
    zoe_frame facts = zoe_sheet_frame(builder->sheet, frame);
    if (frame < 0 || frame >= zoe_sheet_frame_count(builder->sheet) || color_count < 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no frame %d to scan", frame);
    if (layer->width != facts.width || layer->height != facts.height)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "frame %d is %dx%d, but its points are %dx%d",
                         frame, facts.width, facts.height, layer->width, layer->height);
    scan state = {
        .layer = layer,
        .table = &builder->points,
        .clumps = zoei_allocate((size_t)color_count, sizeof(clump), error),
        .seen = zoei_allocate((size_t)layer->width * (size_t)layer->height, sizeof(bool), error),
    };
    bool scanned =
        state.clumps && state.seen && update_table(&builder->points, colors, color_count, error) &&
        find_clumps(&state, colors, error) && add_points(builder, frame, &state, colors, error);
    SDL_free(state.clumps);
    SDL_free(state.seen);
    SDL_free(state.pending.items);
    return scanned || zoei_fail_at(error, "frame %d", frame);
}

/* Turns indexes, names, cells and ranges into the builder's frames. */
#include "anim/clip_edit.h"
#include "formats/manifest/manifest.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool read_cell(zoei_json value, zoei_grid_shape grid, zoe_cell *cell)
{
    int at[2] = {0, 0};
    if (!zoei_manifest_ints(value, "[column, row]", -INT_MAX, at, 2))
        return false;
    if (grid.columns == 0)
        return zoei_json_fail(value, "the source is not a grid, so it has no cells; give the "
                                     "frame's index or name");
    if (at[0] < 0 || at[0] >= grid.columns || at[1] < 0 || at[1] >= grid.rows)
        return zoei_json_fail(value, "cell [%d, %d] is outside the grid of %d columns and %d rows",
                              at[0], at[1], grid.columns, grid.rows);
    *cell = (zoe_cell){at[0], at[1]};
    return true;
}

static zoei_grid_shape grid_of(zoei_scope scope)
{
    return zoei_clips_grid(zoe_sheet_clips(scope.sheet));
}

static bool read_index(zoei_json value, const zoe_sheet *sheet, int *frame)
{
    int count = zoe_sheet_frame_count(sheet);
    return zoei_json_int(value, frame) &&
           ((*frame >= 0 && *frame < count) ||
            zoei_json_fail(value, "frame %d is outside the sheet, which has %d frames", *frame,
                           count));
}

/* A name wins over the index that it spells. */
static bool read_name(zoei_json value, const char *name, const zoe_sheet *sheet, int *frame)
{
    *frame = zoe_sheet_find_frame(sheet, name, NULL);
    if (*frame != ZOE_NO_FRAME)
        return true;
    if (zoei_parse_int(name, strlen(name), frame))
        return read_index(value, sheet, frame);
    zoe_sheet_find_frame(sheet, name, value.file->load->error);
    return zoei_json_fail_at(value);
}

static bool read_frame(zoei_json value, zoei_scope scope, int *frame)
{
    const char *name = cJSON_GetStringValue(value.node);
    bool ok = false;
    if (name) {
        ok = read_name(value, name, scope.sheet, frame);
    } else if (cJSON_IsNumber(value.node)) {
        ok = read_index(value, scope.sheet, frame);
    } else if (cJSON_IsArray(value.node)) {
        zoei_grid_shape grid = grid_of(scope);
        zoe_cell cell = {0, 0};
        ok = read_cell(value, grid, &cell);
        *frame = grid.first_frame + cell.row * grid.columns + cell.column;
    } else {
        zoei_json_error_expected(value, "a frame's index, name or [column, row]");
    }
    if (ok)
        *frame += scope.first;
    return ok;
}

static bool make_room(zoei_manifest *manifest, zoei_json place, int count, zoei_keyframes *selected)
{
    return zoei_manifest_spend(manifest, place, count) &&
           zoei_reserve(selected, count, manifest->error);
}

bool zoei_manifest_select_run(zoei_manifest *manifest, zoei_json place, int first, int last,
                              zoei_keyframes *selected)
{
    int count = abs(last - first) + 1;
    if (!make_room(manifest, place, count, selected))
        return false;
    for (int i = 0; i < count; i++)
        selected->items[selected->count++] =
            (zoe_keyframe){.frame = last < first ? first - i : first + i};
    return true;
}

static bool select_rectangle(zoei_manifest *manifest, zoei_json from, zoei_json to,
                             zoei_scope scope, zoei_keyframes *selected)
{
    zoei_grid_shape grid = grid_of(scope);
    zoe_grid_clip range = {.name = ""};
    if (!read_cell(from, grid, &range.from) || !read_cell(to, grid, &range.to))
        return false;
    grid.first_frame += scope.first;
    int count = 0;
    zoe_keyframe *cells = zoei_grid_keyframes(grid, &range, &count, manifest->error);
    bool ok = cells && make_room(manifest, from, count, selected);
    for (int i = 0; ok && i < count; i++)
        selected->items[selected->count++] = cells[i];
    SDL_free(cells);
    return ok;
}

static bool select_range(zoei_manifest *manifest, zoei_json entry, zoei_scope scope,
                         zoei_keyframes *selected)
{
    zoei_json from = zoei_json_get(entry, "from");
    zoei_json to = zoei_json_get(entry, "to");
    if (!zoei_json_given(to))
        to = from;
    bool wrap = false;
    if (!zoei_json_opt_bool(zoei_json_get(entry, "wrap"), &wrap))
        return false;
    if (!wrap && cJSON_IsArray(from.node) && cJSON_IsArray(to.node))
        return select_rectangle(manifest, from, to, scope, selected);
    int first = 0;
    int last = 0;
    return read_frame(from, scope, &first) && read_frame(to, scope, &last) &&
           zoei_manifest_select_run(manifest, from, first, last, selected);
}

bool zoei_manifest_select(zoei_manifest *manifest, zoei_json entry, const char *list_key,
                          zoei_scope scope, zoei_keyframes *selected)
{
    zoei_json list = zoei_json_get(entry, list_key);
    if (!zoei_json_given(list))
        return select_range(manifest, entry, scope, selected);
    if (!zoei_manifest_at_most_one(entry, (const char *const[]){list_key, "from", NULL}) ||
        !zoei_manifest_at_most_one(entry, (const char *const[]){list_key, "to", NULL}))
        return false;
    zoei_json item = zoei_first_of_some(list);
    if (!item.node)
        return zoei_json_expected(list, "at least one frame");
    for (; item.node; item = zoei_next_of_some(list, item)) {
        int frame = 0;
        if (!read_frame(item, scope, &frame) ||
            !zoei_manifest_select_run(manifest, item, frame, frame, selected))
            return false;
    }
    return true;
}

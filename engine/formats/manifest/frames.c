/* The keys that change frames: pivot, anchor, slices and markers. */
#include "formats/manifest/manifest.h"

#include <limits.h>

static bool read_fill(zoei_json value, zoe_fill *fill)
{
    static const char *const words[] = {"stretch", "repeat", "mirror", "fixed", NULL};
    int index = ZOE_FILL_STRETCH;
    bool ok = zoei_manifest_choice(value, words, &index);
    *fill = (zoe_fill)index;
    return ok;
}

static bool read_slices(zoei_manifest *manifest, zoei_json value, zoe_slices *slices)
{
    static const char *const keys[] = {"left",   "top",    "right", "bottom",
                                       "fill_x", "fill_y", "area",  NULL};
    zoei_json area = zoei_json_get(value, "area");
    int box[4] = {0};
    if (!zoei_manifest_keys(manifest, value, keys) ||
        (zoei_json_given(area) && !zoei_manifest_ints(area, "[x, y, width, height]", 0, box, 4)))
        return false;
    slices->area = (zoe_box){box[0], box[1], box[2], box[3]};
    return zoei_json_opt_range(zoei_json_get(value, "left"), 0, INT_MAX, &slices->left) &&
           zoei_json_opt_range(zoei_json_get(value, "top"), 0, INT_MAX, &slices->top) &&
           zoei_json_opt_range(zoei_json_get(value, "right"), 0, INT_MAX, &slices->right) &&
           zoei_json_opt_range(zoei_json_get(value, "bottom"), 0, INT_MAX, &slices->bottom) &&
           read_fill(zoei_json_get(value, "fill_x"), &slices->fill_x) &&
           read_fill(zoei_json_get(value, "fill_y"), &slices->fill_y);
}

static bool read_polygon(zoei_manifest *manifest, zoei_json corners, zoe_marker *marker)
{
    marker->point_count = cJSON_GetArraySize(corners.node);
    if (!cJSON_IsArray(corners.node) || marker->point_count < 3)
        return zoei_json_expected(corners, "a list of at least 3 corners");
    zoe_vec2 *points = zoei_manifest_scratch(manifest, marker->point_count, sizeof *points);
    if (!points)
        return false;
    marker->points = points;
    for (zoei_json item = zoei_json_first(corners); item.node; item = zoei_json_next(item)) {
        float xy[2] = {0};
        if (!zoei_manifest_floats(item, "[x, y]", xy, 2))
            return false;
        *points++ = (zoe_vec2){xy[0], xy[1]};
    }
    marker->position = marker->points[0];
    return true;
}

static bool read_simple_shape(zoei_json value, zoe_marker *marker)
{
    static const struct {
        const char *spelling;
        int count;
    } lists[] = {[ZOE_SHAPE_POINT] = {"[x, y]", 2},
                 [ZOE_SHAPE_RECT] = {"[x, y, width, height]", 4},
                 [ZOE_SHAPE_CIRCLE] = {"[x, y, radius]", 3}};
    float numbers[4] = {0};
    if (!zoei_manifest_floats(value, lists[marker->shape].spelling, numbers,
                              lists[marker->shape].count))
        return false;
    if (numbers[2] < 0 || numbers[3] < 0)
        return zoei_json_fail(value, "a marker's size cannot be negative");
    marker->position = (zoe_vec2){numbers[0], numbers[1]};
    if (marker->shape == ZOE_SHAPE_RECT)
        marker->size = (zoe_vec2){numbers[2], numbers[3]};
    else
        marker->radius = numbers[2];
    return true;
}

static bool read_shape(zoei_manifest *manifest, zoei_json object, zoe_marker *marker)
{
    static const char *const keys[] = {"point", "rect", "circle", "polygon", NULL};
    if (cJSON_IsObject(object.node) &&
        !(zoei_manifest_keys(manifest, object, keys) && zoei_manifest_at_most_one(object, keys)))
        return false;
    for (int shape = ZOE_SHAPE_POINT; shape <= ZOE_SHAPE_POLYGON; shape++) {
        zoei_json value = zoei_json_get(object, keys[shape]);
        if (!zoei_json_given(value))
            continue;
        marker->shape = (zoe_shape)shape;
        return shape == ZOE_SHAPE_POLYGON ? read_polygon(manifest, value, marker)
                                          : read_simple_shape(value, marker);
    }
    return zoei_json_expected(object,
                              "an object with \"point\", \"rect\", \"circle\" or \"polygon\"");
}

static bool read_markers(zoei_manifest *manifest, zoei_json names, zoei_frame_edit *edit)
{
    if (!zoei_json_opt_object(names))
        return false;
    edit->marker_names = names;
    for (zoei_json some = zoei_json_first(names); some.node; some = zoei_json_next(some)) {
        if (!zoei_manifest_check_name(some, some.key))
            return false;
        edit->cost += 1 + (int)SDL_strlen(some.key) / 32;
        zoei_json shape = zoei_first_of_some(some);
        for (; shape.node; shape = zoei_next_of_some(some, shape)) {
            zoe_marker marker = {.name = some.key};
            if (!read_shape(manifest, shape, &marker) ||
                !zoei_push(&edit->markers, marker, manifest->error))
                return false;
            edit->cost += 1 + marker.point_count;
        }
    }
    return true;
}

bool zoei_frame_edit_read(zoei_manifest *manifest, zoei_json entry, zoei_frame_edit *edit)
{
    zoei_json pivot = zoei_json_get(entry, "pivot");
    zoei_json anchor = zoei_json_get(entry, "anchor");
    zoei_json slices = zoei_json_get(entry, "slices");
    *edit = (zoei_frame_edit){.entry = entry,
                              .has_pivot = zoei_json_given(pivot) || zoei_json_given(anchor),
                              .has_slices = zoei_json_given(slices)};
    bool ok = zoei_manifest_vec2(pivot, &edit->pivot) &&
              zoei_manifest_vec2(anchor, &edit->anchor) &&
              (!edit->has_slices || read_slices(manifest, slices, &edit->slices)) &&
              read_markers(manifest, zoei_json_get(entry, "markers"), edit);
    edit->changes = edit->has_pivot || edit->has_slices || edit->cost > 0;
    return ok;
}

/* A name replaces the markers that the frame had by that name. */
static bool set_markers(zoei_manifest *manifest, const zoei_frame_edit *edit, int frame, int had)
{
    zoe_builder *builder = manifest->load->builder;
    zoei_json names = edit->marker_names;
    for (zoei_json some = zoei_json_first(names); had && some.node; some = zoei_json_next(some))
        zoei_builder_remove_markers(builder, frame, some.key);
    for (int i = 0; i < edit->markers.count; i++)
        if (!zoe_builder_add_marker(builder, frame, &edit->markers.items[i], manifest->error))
            return zoei_json_fail_at(names);
    return true;
}

bool zoei_frame_edit_apply(zoei_manifest *manifest, const zoei_frame_edit *edit, int frame)
{
    zoe_builder *builder = manifest->load->builder;
    zoe_frame facts = zoe_sheet_frame(zoe_builder_sheet(builder), frame);
    if (!zoei_manifest_spend(manifest, edit->entry,
                             1 + edit->cost * (int64_t)(1 + facts.marker_count / 8)))
        return false;
    /* A tileset's unused ids have no picture to cut. */
    bool can_be_cut = facts.width > 0 && facts.height > 0;
    if (edit->has_slices && can_be_cut &&
        !zoei_builder_set_slices(builder, frame, edit->slices, manifest->error))
        return zoei_json_fail_at(zoei_json_get(edit->entry, "slices"));
    if (edit->has_pivot)
        zoei_builder_set_pivot(builder, frame,
                               (zoe_vec2){edit->pivot.x + edit->anchor.x * (float)facts.width,
                                          edit->pivot.y + edit->anchor.y * (float)facts.height});
    return set_markers(manifest, edit, frame, facts.marker_count);
}

static bool edit_run(zoei_manifest *manifest, zoei_json entry, int first, int count)
{
    zoei_frame_edit edit;
    bool ok = zoei_frame_edit_read(manifest, entry, &edit);
    for (int i = 0; ok && edit.changes && i < count; i++)
        ok = zoei_frame_edit_apply(manifest, &edit, first + i);
    SDL_free(edit.markers.items);
    return ok;
}

static bool edit_listed(zoei_manifest *manifest, zoei_json entry)
{
    static const char *const keys[] = {"at", "source", ZOEI_RANGE_KEYS, ZOEI_FRAME_KEYS, NULL};
    if (!zoei_manifest_keys(manifest, entry, keys))
        return false;
    zoei_scope scope = {0};
    if (!zoei_json_given(zoei_json_get(entry, "at")) &&
        !zoei_json_given(zoei_json_get(entry, "from")))
        return zoei_json_fail(entry, "expected \"at\" or \"from\", to say which frames it changes");
    zoei_keyframes selected = {0};
    zoei_frame_edit edit = {0};
    bool ok = zoei_manifest_find_scope(manifest, entry, &scope) &&
              zoei_manifest_select(manifest, entry, "at", scope, &selected) &&
              zoei_frame_edit_read(manifest, entry, &edit);
    for (int i = 0; ok && i < selected.count; i++)
        ok = zoei_frame_edit_apply(manifest, &edit, selected.items[i].frame);
    SDL_free(edit.markers.items);
    SDL_free(selected.items);
    return ok;
}

bool zoei_manifest_edit_frames(zoei_manifest *manifest)
{
    bool ok = edit_run(manifest, manifest->root, 0, manifest->frames.count);
    for (int i = 0; ok && i < manifest->sources.count; i++) {
        const zoei_manifest_source *source = &manifest->sources.items[i];
        if (source->entry.node)
            ok = edit_run(manifest, source->entry, source->first,
                          zoe_sheet_frame_count(source->sheet));
    }
    zoei_json list = zoei_json_get(manifest->root, "frames");
    ok = ok && zoei_json_opt_array(list);
    for (zoei_json entry = zoei_json_first(list); ok && entry.node; entry = zoei_json_next(entry))
        ok = edit_listed(manifest, entry);
    return ok;
}

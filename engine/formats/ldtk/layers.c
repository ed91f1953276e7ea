/* A level's background picture and its layers. */
#include "formats/ldtk/ldtk.h"

#include <limits.h>
#include <string.h>

/* A layer of the level, as it is being read. */
typedef struct instance {
    zoei_json value;
    zoei_json def; /* May be missing. */
    zoe_tilemap_layer facts;
    int index;
    const zoei_ldtk_tileset *tileset; /* NULL if it has none with an image. */
    zoe_vec2 pivot;                   /* Where a tile of another size lies in its cell. */
    int left_out;
} instance;

static int nearest_cell(float pixels, int size, int count)
{
    return (int)fminf(fmaxf(floorf(pixels / (float)size + 0.5F), 0), (float)(count - 1));
}

/* From the cell's near edge. LDtk mirrors a tile within its cell, whatever its own size. */
static float inset(float pivot, bool flipped, int cell, int tile)
{
    return (flipped ? 1 - pivot : pivot) * (float)(cell - tile);
}

/* Its tile id, or -1. */
static int frame_at(const zoe_grid *grid, const float source[2])
{
    float pitch = (float)(grid->cell_width + grid->spacing);
    float column = floorf((source[0] - (float)grid->margin) / pitch);
    float row = floorf((source[1] - (float)grid->margin) / pitch);
    bool inside =
        column >= 0 && column < (float)grid->columns && row >= 0 && row < (float)grid->rows;
    return inside ? (int)row * grid->columns + (int)column : -1;
}

static bool read_tile(zoei_ldtk *ldtk, instance *layer, zoei_json value)
{
    float at[2] = {0};
    float source[2] = {0};
    float alpha = 1;
    int flips = 0;
    if (!zoei_ldtk_numbers(zoei_json_get(value, "px"), 2, at) ||
        !zoei_ldtk_numbers(zoei_json_get(value, "src"), 2, source) ||
        !zoei_json_opt_range(zoei_json_get(value, "f"), 0, 3, &flips) ||
        !zoei_json_opt_float(zoei_json_get(value, "a"), &alpha))
        return false;
    int frame = layer->tileset ? frame_at(&layer->tileset->grid, source) : -1;
    layer->left_out += frame < 0;
    if (frame < 0)
        return true;
    int cell = layer->facts.cell_width;
    int size = layer->tileset->grid.cell_width;
    zoe_stacked_tile tile = {.cell = {nearest_cell(at[0], cell, layer->facts.area.w),
                                      nearest_cell(at[1], cell, layer->facts.area.h)},
                             .tile = (layer->tileset->first + (zoe_tile)frame) |
                                     (flips & 1 ? ZOE_TILE_FLIP_X : 0) |
                                     (flips & 2 ? ZOE_TILE_FLIP_Y : 0),
                             .transparency = 1 - alpha};
    /* With no offset, it would stand on the bottom left corner of its cell. */
    tile.offset.x = at[0] + inset(layer->pivot.x, flips & 1, cell, size) -
                    (float)tile.cell.column * (float)cell;
    tile.offset.y = at[1] + inset(layer->pivot.y, flips & 2, cell, size) -
                    ((float)(tile.cell.row + 1) * (float)cell - (float)size);
    return zoe_tilemap_builder_add_tile(ldtk->builder, layer->index, &tile, ldtk->load->error) ||
           zoei_json_fail_at(value);
}

static bool read_tiles(zoei_ldtk *ldtk, instance *layer)
{
    static const char *const lists[] = {"autoLayerTiles", "gridTiles"};
    int tileset =
        zoei_ldtk_find(&ldtk->tileset_defs, zoei_json_get(layer->value, "__tilesetDefUid"));
    if (tileset >= 0 && ldtk->tilesets[tileset].first)
        layer->tileset = &ldtk->tilesets[tileset];
    if (!zoei_json_opt_float(zoei_json_get(layer->def, "tilePivotX"), &layer->pivot.x) ||
        !zoei_json_opt_float(zoei_json_get(layer->def, "tilePivotY"), &layer->pivot.y))
        return false;
    for (int i = 0; i < ZOEI_COUNT(lists); i++) {
        zoei_json list = zoei_json_get(layer->value, lists[i]);
        if (!zoei_json_opt_array(list))
            return false;
        for (zoei_json tile = zoei_json_first(list); tile.node; tile = zoei_json_next(tile))
            if (!read_tile(ldtk, layer, tile))
                return false;
    }
    if (layer->left_out)
        zoei_json_warn(layer->value, "tiles that %s are left out (%d)",
                       layer->tileset ? "lie outside their tileset" : "have no tileset image",
                       layer->left_out);
    return true;
}

/* Before LDtk 0.8, only filled cells were listed, and their values counted from 0. */
static bool read_old_values(const instance *layer, int *values, int count)
{
    for (zoei_json entry = zoei_json_first(zoei_json_get(layer->value, "intGrid")); entry.node;
         entry = zoei_json_next(entry)) {
        int index = 0;
        if (!zoei_json_range(zoei_json_get(entry, "coordId"), 0, count - 1, &index) ||
            !zoei_json_range(zoei_json_get(entry, "v"), 0, INT_MAX - 1, &values[index]))
            return false;
        values[index]++;
    }
    return true;
}

static bool read_values(const zoei_ldtk *ldtk, const instance *layer)
{
    int *values = ldtk->builder->map->layers.items[layer->index].values;
    zoe_box area = layer->facts.area;
    int count = (int)SDL_min((int64_t)area.w * area.h, INT_MAX);
    zoei_json list = zoei_json_get(layer->value, "intGridCsv");
    if (!zoei_json_given(list))
        return read_old_values(layer, values, count);
    if (!cJSON_IsArray(list.node) || cJSON_GetArraySize(list.node) != count)
        return zoei_json_expected(list, "a value for each of __cWid by __cHei cells");
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item))
        if (!zoei_json_int(item, values++))
            return false;
    return true;
}

/* The names of an IntGrid's values become the layer's properties. */
static bool read_value_names(zoei_ldtk *ldtk, instance *layer)
{
    zoei_json list = zoei_json_get(layer->def, "intGridValues");
    int count = cJSON_GetArraySize(list.node);
    /* Each instance of one definition makes them again. */
    ldtk->builder->objects += count;
    zoe_property *items = zoei_ldtk_allocate(ldtk, count, sizeof *items);
    zoe_properties *names = &layer->facts.properties;
    names->items = items;
    int place = 1;
    for (zoei_json item = zoei_json_first(list); items && item.node; item = zoei_json_next(item)) {
        zoe_property value = {.type = ZOE_PROPERTY_NUMBER, .text = "", .number = place++};
        if (!zoei_ldtk_keep(ldtk, zoei_json_get(item, "identifier"), &value.name) ||
            !zoei_json_opt_number(zoei_json_get(item, "value"), &value.number))
            return false;
        if (*value.name)
            items[names->count++] = value;
    }
    return items != NULL;
}

static bool read_style(const instance *layer, zoe_tilemap_style *style)
{
    zoei_json value = layer->value;
    zoe_vec2 lag = {0, 0};
    bool visible = true;
    bool scales = false;
    if (!zoei_json_opt_float(zoei_json_get(value, "__opacity"), &style->opacity) ||
        !zoei_json_opt_float(zoei_json_get(value, "__pxTotalOffsetX"), &style->offset.x) ||
        !zoei_json_opt_float(zoei_json_get(value, "__pxTotalOffsetY"), &style->offset.y) ||
        !zoei_json_opt_bool(zoei_json_get(value, "visible"), &visible) ||
        !zoei_json_opt_float(zoei_json_get(layer->def, "parallaxFactorX"), &lag.x) ||
        !zoei_json_opt_float(zoei_json_get(layer->def, "parallaxFactorY"), &lag.y) ||
        !zoei_json_opt_bool(zoei_json_get(layer->def, "parallaxScaling"), &scales))
        return false;
    style->parallax = (zoe_vec2){1 - lag.x, 1 - lag.y};
    /* An entity's tile is only the editor's picture of it. */
    style->hidden = !visible || layer->facts.kind == ZOE_OBJECT_LAYER;
    if (scales && lag.x != 0)
        zoei_json_warn(value, "the layer's parallax scaling is skipped");
    return true;
}

static bool read_layer(zoei_ldtk *ldtk, zoei_json value)
{
    const int most = ZOEI_LDTK_MOST;
    int def = zoei_ldtk_find(&ldtk->layer_defs, zoei_json_get(value, "layerDefUid"));
    instance layer = {.value = value};
    zoe_tilemap_layer *facts = &layer.facts;
    zoe_tilemap_style style = zoe_tilemap_style_make();
    if (def >= 0)
        layer.def = ldtk->layer_defs.values.items[def];
    if (!zoei_json_object(value) ||
        !zoei_ldtk_keep(ldtk, zoei_json_get(value, "__type"), &facts->class_name) ||
        !zoei_ldtk_keep(ldtk, zoei_json_get(value, "__identifier"), &facts->name) ||
        !zoei_json_range(zoei_json_get(value, "__gridSize"), 1, most, &facts->cell_width) ||
        !zoei_json_range(zoei_json_get(value, "__cWid"), 1, most, &facts->area.w) ||
        !zoei_json_range(zoei_json_get(value, "__cHei"), 1, most, &facts->area.h))
        return false;
    facts->cell_height = facts->cell_width;
    facts->kind = strcmp(facts->class_name, "Entities") == 0 ? ZOE_OBJECT_LAYER : ZOE_TILE_LAYER;
    facts->has_values = strcmp(facts->class_name, "IntGrid") == 0;
    if (facts->kind == ZOE_TILE_LAYER && !facts->has_values &&
        strcmp(facts->class_name, "Tiles") != 0 && strcmp(facts->class_name, "AutoLayer") != 0)
        return zoei_json_expected(zoei_json_get(value, "__type"),
                                  "IntGrid, Entities, Tiles or AutoLayer");
    if (!read_style(&layer, &style) || (facts->has_values && !read_value_names(ldtk, &layer)))
        return false;
    layer.index = zoe_tilemap_builder_add_layer(ldtk->builder, facts, &style, ldtk->load->error);
    if (layer.index < 0)
        return zoei_json_fail_at(value);
    if (facts->kind == ZOE_OBJECT_LAYER)
        return zoei_ldtk_read_entities(ldtk, value, layer.index);
    return (!facts->has_values || read_values(ldtk, &layer)) && read_tiles(ldtk, &layer);
}

static int whole_pixels(float pixels)
{
    return (int)lroundf(fminf(fmaxf(pixels, 0), ZOEI_LDTK_MOST));
}

static bool read_background(zoei_ldtk *ldtk, zoei_json level)
{
    zoei_json place = zoei_json_get(level, "__bgPos");
    zoei_image_request image = {0};
    const char *mode = "";
    float crop[4] = {0};
    float scale[2] = {0};
    float corner[2] = {0};
    if (!zoei_json_opt_text(zoei_json_get(level, "bgRelPath"), &image.name))
        return false;
    if (!image.name || !zoei_json_given(place))
        return true;
    if (!zoei_json_opt_text(zoei_json_get(level, "bgPos"), &mode) ||
        !zoei_ldtk_numbers(zoei_json_get(place, "cropRect"), 4, crop) ||
        !zoei_ldtk_numbers(zoei_json_get(place, "scale"), 2, scale) ||
        !zoei_ldtk_numbers(zoei_json_get(place, "topLeftPx"), 2, corner))
        return false;
    zoe_box part = {(int)floorf(fmaxf(crop[0], 0)), (int)floorf(fmaxf(crop[1], 0)),
                    whole_pixels(crop[2]), whole_pixels(crop[3])};
    zoe_tilemap_layer layer = {.name = "Background image",
                               .kind = ZOE_IMAGE_LAYER,
                               .image =
                                   zoei_map_add_picture(ldtk->load, ldtk->builder, image, part),
                               .image_size = {crop[2] * scale[0], crop[3] * scale[1]}};
    if (!layer.image)
        return zoei_ldtk_do_without(ldtk, image.name, "the background picture is left out");
    layer.repeat_x = layer.repeat_y = strcmp(mode, "Repeat") == 0;
    zoe_tilemap_style style = zoe_tilemap_style_make();
    style.offset = (zoe_vec2){corner[0], corner[1]};
    return zoe_tilemap_builder_add_layer(ldtk->builder, &layer, &style, ldtk->load->error) >= 0;
}

bool zoei_ldtk_read_layers(zoei_ldtk *ldtk, zoei_json level)
{
    zoei_json list = zoei_json_get(level, "layerInstances");
    if (!zoei_json_array(list) || !read_background(ldtk, level))
        return false;
    /* The top layer is listed first. In cJSON's lists the first item's `prev` is the last. */
    zoei_json item = zoei_json_first(list);
    for (int left = cJSON_GetArraySize(list.node); left > 0; left--) {
        item.node = item.node->prev;
        if (!read_layer(ldtk, item))
            return false;
    }
    return true;
}

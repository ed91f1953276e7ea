/* A tile map's lifetime, and reading and changing what it holds. */
#include "base/clock.h"
#include "sheet/sheet_model.h"
#include "world/tilemap_model.h"

#include <string.h>

void zoe_tilemap_free(zoe_tilemap *map)
{
    if (!map)
        return;
    for (int i = 0; i < map->layers.count; i++) {
        zoei_layer *layer = &map->layers.items[i];
        SDL_free(layer->cells);
        SDL_free(layer->values);
        SDL_free(layer->pieces.items);
        SDL_free(layer->runs);
    }
    for (int i = 0; i < map->sheets.count; i++) {
        SDL_free(map->sheets.items[i].key);
        zoe_sheet_free(map->sheets.items[i].sheet);
    }
    for (int i = 0; i < map->blocks.count; i++)
        SDL_free(map->blocks.items[i]);
    SDL_free(map->tilesets.items);
    SDL_free(map->kinds.items);
    SDL_free(map->details.items);
    SDL_free(map->layers.items);
    SDL_free(map->objects.items);
    SDL_free(map->sheets.items);
    SDL_free(map->blocks.items);
    zoei_names_free(&map->names);
    SDL_free(map);
}

zoe_tilemap_info zoe_tilemap_describe(const zoe_tilemap *map)
{
    if (!map)
        return (zoe_tilemap_info){.format = "", .class_name = ""};
    zoe_tilemap_info info = map->info;
    info.bounds = zoei_rect_moved(info.bounds, map->position);
    info.layer_count = map->layers.count;
    info.tileset_count = map->tilesets.count;
    info.object_count = map->objects.count;
    return info;
}

void zoe_tilemap_set_position(zoe_tilemap *map, zoe_vec2 position)
{
    if (map && zoei_is_finite(position))
        map->position = position;
}

void zoe_tilemap_seek(zoe_tilemap *map, zoe_time time)
{
    if (map)
        map->info.time = SDL_clamp(time, 0, ZOEI_LONGEST_TIME);
}

void zoe_tilemap_update(zoe_tilemap *map, double seconds)
{
    if (map)
        zoe_tilemap_seek(map, map->info.time + zoei_elapsed(seconds));
}

/* Layers ------------------------------------------------------------------------------------- */

zoei_layer *zoei_tilemap_layer(const zoe_tilemap *map, int layer)
{
    return map && layer >= 0 && layer < map->layers.count ? &map->layers.items[layer] : NULL;
}

zoe_tilemap_layer zoe_tilemap_layer_at(const zoe_tilemap *map, int layer)
{
    const zoei_layer *found = zoei_tilemap_layer(map, layer);
    return found ? found->facts : (zoe_tilemap_layer){.name = "", .class_name = ""};
}

int zoe_tilemap_find_layer(const zoe_tilemap *map, const char *name, zoe_error *error)
{
    if (!zoei_require(map && name, error))
        return -1;
    for (int i = 0; i < map->layers.count; i++)
        if (strcmp(map->layers.items[i].facts.name, name) == 0)
            return i;
    zoei_suggestions closest = {.wanted = name};
    for (int i = 0; error && i < map->layers.count; i++)
        zoei_suggest(&closest, map->layers.items[i].facts.name);
    zoei_error_unknown(error, "layer", &closest);
    return -1;
}

zoe_tilemap_style zoe_tilemap_style_make(void)
{
    return (zoe_tilemap_style){.opacity = 1, .tint = {255, 255, 255, 255}, .parallax = {1, 1}};
}

zoe_tilemap_style zoe_tilemap_layer_style(const zoe_tilemap *map, int layer)
{
    const zoei_layer *found = zoei_tilemap_layer(map, layer);
    return found ? found->style : zoe_tilemap_style_make();
}

void zoe_tilemap_set_layer_style(zoe_tilemap *map, int layer, const zoe_tilemap_style *style)
{
    zoei_layer *found = zoei_tilemap_layer(map, layer);
    if (!found)
        return;
    found->style = style ? *style : zoe_tilemap_style_make();
    found->style.opacity = fminf(fmaxf(found->style.opacity, 0), 1);
}

zoe_tilemap_style zoei_tilemap_total_style(const zoe_tilemap *map, const zoei_layer *layer)
{
    zoe_tilemap_style total = layer->style;
    total.offset = zoei_add(total.offset, map->position);
    for (int i = layer->parent; i >= 0; i = map->layers.items[i].parent) {
        const zoe_tilemap_style *group = &map->layers.items[i].style;
        total.hidden |= group->hidden;
        total.y_sort |= group->y_sort;
        total.opacity *= group->opacity;
        total.tint = zoei_tinted(total.tint, group->tint);
        total.offset = zoei_add(total.offset, group->offset);
        total.parallax.x *= group->parallax.x;
        total.parallax.y *= group->parallax.y;
    }
    return total;
}

/* Tiles -------------------------------------------------------------------------------------- */

zoe_tileset zoe_tilemap_tileset_at(const zoe_tilemap *map, int index)
{
    return map && index >= 0 && index < map->tilesets.count ? map->tilesets.items[index]
                                                            : (zoe_tileset){.name = ""};
}

zoe_tile zoe_tilemap_find_tile(const zoe_tilemap *map, const char *tileset, int frame,
                               zoe_error *error)
{
    if (!zoei_require(map && tileset, error))
        return 0;
    for (int i = 0; i < map->tilesets.count; i++) {
        const zoe_tileset *set = &map->tilesets.items[i];
        if (strcmp(set->name, tileset) != 0)
            continue;
        if (frame >= 0 && frame < set->count)
            return set->first + (zoe_tile)frame;
        zoei_error_set(error, ZOE_ERROR_NOT_FOUND, "there is no tile %d among the %d of \"%.200s\"",
                       frame, set->count, tileset);
        return 0;
    }
    zoei_suggestions closest = {.wanted = tileset};
    for (int i = 0; error && i < map->tilesets.count; i++)
        zoei_suggest(&closest, map->tilesets.items[i].name);
    zoei_error_unknown(error, "tileset", &closest);
    return 0;
}

bool zoei_tilemap_check_tile(const zoe_tilemap *map, zoe_tile tile, zoe_error *error)
{
    zoe_tile number = tile & ~ZOE_TILE_FLAGS;
    return (number > 0 && number < (zoe_tile)map->kinds.count) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no tile %lu; the map's are 1 to %d",
                     (unsigned long)number, map->kinds.count - 1);
}

zoe_tile_info zoe_tilemap_describe_tile(const zoe_tilemap *map, zoe_tile tile)
{
    if (!map || !zoei_tilemap_check_tile(map, tile, NULL))
        return (zoe_tile_info){.tileset = -1, .frame = ZOE_NO_FRAME, .class_name = ""};
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, tile);
    const zoei_tile_details *details = &map->details.items[kind->details];
    return (zoe_tile_info){.tileset = kind->tileset,
                           .sheet = map->tilesets.items[kind->tileset].sheet,
                           .frame = kind->frame,
                           .clip = kind->clip,
                           .class_name = details->class_name,
                           .properties = details->properties};
}

/* Cells -------------------------------------------------------------------------------------- */

ptrdiff_t zoei_tilemap_locate(const zoe_tilemap *map, int layer, zoe_cell cell, zoe_error *error)
{
    const zoei_layer *found = zoei_tilemap_layer(map, layer);
    if (!found || !found->cells) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "the map has no tile layer at index %d", layer);
        return -1;
    }
    ptrdiff_t index = zoei_cell_index(found, cell);
    if (index < 0)
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "the cell (%d, %d) is outside \"%.200s\"",
                       cell.column, cell.row, found->facts.name);
    return index;
}

zoe_tile zoe_tilemap_tile(const zoe_tilemap *map, int layer, zoe_cell cell)
{
    ptrdiff_t index = zoei_tilemap_locate(map, layer, cell, NULL);
    zoe_tile held = index < 0 ? 0 : map->layers.items[layer].cells[index];
    return held & ZOEI_STACKED ? zoei_top_piece(&map->layers.items[layer], held)->tile : held;
}

bool zoe_tilemap_set_tile(zoe_tilemap *map, int layer, zoe_cell cell, zoe_tile tile,
                          zoe_error *error)
{
    ptrdiff_t index = zoei_tilemap_locate(map, layer, cell, error);
    tile = tile & ~ZOE_TILE_FLAGS ? tile : 0;
    if (index < 0 || (tile && !zoei_tilemap_check_tile(map, tile, error)))
        return false;
    zoei_layer *found = &map->layers.items[layer];
    for (zoe_tile held = found->cells[index]; held & ZOEI_STACKED;) {
        zoei_piece *piece = zoei_top_piece(found, held);
        piece->tile = 0;
        held = piece->below;
    }
    zoei_layer_measure(map, found, tile);
    found->cells[index] = tile;
    return true;
}

int zoe_tilemap_value(const zoe_tilemap *map, int layer, zoe_cell cell)
{
    ptrdiff_t index = zoei_tilemap_locate(map, layer, cell, NULL);
    const int *values = index < 0 ? NULL : map->layers.items[layer].values;
    return values ? values[index] : 0;
}

bool zoe_tilemap_set_value(zoe_tilemap *map, int layer, zoe_cell cell, int value, zoe_error *error)
{
    ptrdiff_t index = zoei_tilemap_locate(map, layer, cell, error);
    if (index < 0)
        return false;
    zoei_layer *found = &map->layers.items[layer];
    if (!found->values)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the cells of \"%.200s\" have no values",
                         found->facts.name);
    found->values[index] = value;
    return true;
}

/* A layer's grid or else the map's, moved to its place in the world. */
static zoe_tile_grid world_grid(const zoe_tilemap *map, int layer)
{
    const zoei_layer *found = zoei_tilemap_layer(map, layer);
    zoe_tile_grid grid = found ? found->grid : map->info.grid;
    grid.origin =
        zoei_add(grid.origin, found ? zoei_tilemap_total_style(map, found).offset : map->position);
    return grid;
}

zoe_cell zoe_tilemap_world_to_cell(const zoe_tilemap *map, int layer, zoe_vec2 world)
{
    if (!map)
        return (zoe_cell){0, 0};
    zoe_tile_grid grid = world_grid(map, layer);
    return zoei_grid_cell_at(&grid, world);
}

zoe_vec2 zoe_tilemap_cell_to_world(const zoe_tilemap *map, int layer, zoe_cell cell)
{
    if (!map)
        return (zoe_vec2){0, 0};
    zoe_tile_grid grid = world_grid(map, layer);
    return zoei_add(zoei_grid_cell_corner(&grid, cell),
                    zoei_scale(zoei_grid_cell_size(&grid), 0.5F));
}

zoe_placed zoe_tilemap_placed(const zoe_tilemap *map, int layer, zoe_cell cell)
{
    zoe_tile tile = zoe_tilemap_tile(map, layer, cell);
    if (!tile)
        return (zoe_placed){.frame = ZOE_NO_FRAME, .transform = zoe_transform_make(0, 0)};
    const zoei_layer *found = &map->layers.items[layer];
    zoe_tile held = found->cells[zoei_cell_index(found, cell)];
    zoe_vec2 corner = held & ZOEI_STACKED ? zoei_top_piece(found, held)->corner
                                          : zoei_grid_cell_corner(&found->grid, cell);
    corner = zoei_add(corner, zoei_tilemap_total_style(map, found).offset);
    return zoei_place_in_cell(map, &found->grid, tile, zoei_tile_frame(map, tile), corner);
}

/* Objects ------------------------------------------------------------------------------------ */

zoe_tilemap_object zoe_tilemap_object_at(const zoe_tilemap *map, int index)
{
    if (!map || index < 0 || index >= map->objects.count)
        return (zoe_tilemap_object){.name = "",
                                    .class_name = "",
                                    .id = "",
                                    .layer = -1,
                                    .text = "",
                                    .placed.frame = ZOE_NO_FRAME};
    zoe_tilemap_object object = map->objects.items[index];
    zoe_vec2 offset = zoei_tilemap_total_style(map, &map->layers.items[object.layer]).offset;
    object.position = zoei_add(object.position, offset);
    zoei_place_object(map, &object, zoei_tile_kind_of(map, object.tile)->frame);
    return object;
}

int zoe_tilemap_find_object(const zoe_tilemap *map, const char *id_or_name, zoe_error *error)
{
    if (!zoei_require(map && id_or_name, error))
        return -1;
    int named = -1;
    for (int i = 0; *id_or_name && i < map->objects.count; i++) {
        if (strcmp(map->objects.items[i].id, id_or_name) == 0)
            return i;
        if (named < 0 && strcmp(map->objects.items[i].name, id_or_name) == 0)
            named = i;
    }
    if (named >= 0 || !error)
        return named;
    zoei_suggestions closest = {.wanted = id_or_name};
    for (int i = 0; i < map->objects.count; i++)
        if (*map->objects.items[i].name)
            zoei_suggest(&closest, map->objects.items[i].name);
    zoei_error_unknown(error, "object", &closest);
    return -1;
}

void zoe_tilemap_hide_object(zoe_tilemap *map, int index, bool hidden)
{
    if (map && index >= 0 && index < map->objects.count)
        map->objects.items[index].hidden = hidden;
}

#include "sheet/sheet_model.h"
#include "world/tilemap_model.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* What the map keeps ------------------------------------------------------------------------- */

void *zoei_tilemap_allocate(zoe_tilemap *map, size_t count, size_t size, zoe_error *error)
{
    void *block = zoei_reserve(&map->blocks, 1, error) ? zoei_allocate(count, size, error) : NULL;
    if (block)
        map->blocks.items[map->blocks.count++] = block;
    return block;
}

const char *zoei_tilemap_keep_text(zoe_tilemap *map, const char *text, zoe_error *error)
{
    if (!text || !*text)
        return "";
    int id = zoei_names_add(&map->names, text, error);
    return id ? zoei_names_text(&map->names, id) : NULL;
}

bool zoei_tilemap_own_sheet(zoe_tilemap *map, const char *key, zoe_sheet *sheet, zoe_error *error)
{
    zoei_owned_sheet owned = {zoei_copy_text(key, strlen(key), error), sheet};
    if (owned.key && zoei_push(&map->sheets, owned, error))
        return true;
    SDL_free(owned.key);
    zoe_sheet_free(sheet);
    return false;
}

static bool keep_text(zoe_tilemap_builder *builder, const char **text, zoe_error *error)
{
    if (!builder->shares || !*text)
        *text = zoei_tilemap_keep_text(builder->map, *text, error);
    return *text != NULL;
}

/* Replaces an array with the map's own copy of it. */
static void *keep_array(zoe_tilemap *map, const void *items, int count, size_t size,
                        zoe_error *error)
{
    if (count < 0 || !items) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "expected an array for a count of %d", count);
        return NULL;
    }
    void *copy = zoei_tilemap_allocate(map, (size_t)count, size, error);
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

static bool keep_properties(zoe_tilemap_builder *builder, zoe_properties *set, int depth,
                            zoe_error *error)
{
    if (builder->shares || (!set->count && !set->inherited))
        return true;
    if (!zoei_within_limit(depth + 1, builder->limits.nesting, "levels of properties", "nesting",
                           error))
        return false;
    zoe_tilemap *map = builder->map;
    zoe_property *items = NULL;
    if (set->count)
        set->items = items = keep_array(map, set->items, set->count, sizeof *items, error);
    if (set->count && !items)
        return false;
    for (int i = 0; i < set->count; i++)
        if (!keep_text(builder, &items[i].name, error) ||
            !keep_text(builder, &items[i].text, error) ||
            !keep_properties(builder, &items[i].members, depth + 1, error))
            return false;
    if (!set->inherited)
        return true;
    zoe_properties *inherited = keep_array(map, set->inherited, 1, sizeof *inherited, error);
    set->inherited = inherited;
    return inherited && keep_properties(builder, inherited, depth + 1, error);
}

/* Puts `last` at the end of what a set inherits. Other sets may share the links on the way. */
static bool inherit(zoe_tilemap *map, zoe_properties *set, zoe_properties last, zoe_error *error)
{
    if (!last.count && !last.inherited)
        return true;
    for (bool ended = false; !ended;) {
        ended = !set->inherited;
        zoe_properties *link =
            keep_array(map, ended ? &last : set->inherited, 1, sizeof *link, error);
        if (!link)
            return false;
        set->inherited = link;
        set = link;
    }
    return true;
}

static bool has_room_for_object(const zoe_tilemap_builder *builder, zoe_error *error)
{
    return zoei_within_limit(builder->objects + 1, builder->limits.objects,
                             "objects, layers and stacked tiles", "objects", error);
}

/* The map ------------------------------------------------------------------------------------ */

static bool check_grid(const zoe_tile_grid *grid, zoe_error *error)
{
    const int most = ZOEI_FARTHEST_CELL;
    zoe_box area = grid->area;
    if ((unsigned)grid->orientation > ZOE_HEXAGONAL || !zoei_is_finite(grid->origin))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the grid's orientation or origin is not one");
    if (grid->cell_width < 1 || grid->cell_height < 1 || grid->cell_width > most ||
        grid->cell_height > most || grid->hex_side < 0 || grid->hex_side > most)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "expected cells of 1 to %d pixels a side, found %dx%d", most,
                         grid->cell_width, grid->cell_height);
    return (area.x >= -most && area.y >= -most && area.w >= 0 && area.h >= 0 &&
            area.x <= most - area.w && area.y <= most - area.h) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "expected cells within %d of (0, 0), found %dx%d at (%d, %d)", most, area.w,
                     area.h, area.x, area.y);
}

static bool start_map(zoe_tilemap_builder *builder, const zoe_tilemap_desc *desc, zoe_error *error)
{
    zoe_tilemap *map = builder->map = zoei_allocate(1, sizeof *map, error);
    if (!map)
        return false;
    map->info = (zoe_tilemap_info){.format = "custom",
                                   .class_name = desc->class_name,
                                   .grid = desc->grid,
                                   .bounds = zoei_grid_bounds(&desc->grid),
                                   .background = desc->background,
                                   .properties = desc->properties};
    map->parallax_origin = desc->parallax_origin;
    const zoei_tile_kind no_tile = {.tileset = -1, .frame = ZOE_NO_FRAME};
    const zoei_tile_details no_details = {.class_name = "", .solid = -1};
    return zoei_push(&map->kinds, no_tile, error) && zoei_push(&map->details, no_details, error) &&
           keep_text(builder, &map->info.class_name, error) &&
           keep_properties(builder, &map->info.properties, 0, error);
}

zoe_tilemap_builder *zoe_tilemap_builder_create(const zoe_tilemap_desc *desc, zoe_error *error)
{
    if (!zoei_require(desc, error) || !check_grid(&desc->grid, error))
        return NULL;
    zoe_tilemap_builder *builder = zoei_allocate(1, sizeof *builder, error);
    if (!builder)
        return NULL;
    builder->limits = zoe_limits_resolve(desc->limits);
    if (start_map(builder, desc, error))
        return builder;
    zoe_tilemap_builder_free(builder);
    return NULL;
}

void zoe_tilemap_builder_free(zoe_tilemap_builder *builder)
{
    if (builder)
        zoe_tilemap_free(builder->map);
    SDL_free(builder);
}

static int compare_pieces(const void *one, const void *other)
{
    const zoei_piece *a = one;
    const zoei_piece *b = other;
    return a->order != b->order ? (a->order < b->order ? -1 : 1) : a->object - b->object;
}

static bool finish_layer(zoei_layer *layer, zoe_error *error)
{
    zoei_piece *pieces = layer->pieces.items;
    int count = layer->pieces.count;
    if (!count)
        return true;
    if (layer->facts.kind == ZOE_OBJECT_LAYER)
        qsort(pieces, (size_t)count, sizeof *pieces, compare_pieces);
    layer->runs = zoei_allocate((size_t)count / ZOEI_PIECES_PER_RUN + 1, sizeof(zoe_rect), error);
    for (int i = 0; layer->runs && i < count; i++) {
        zoe_rect *run = &layer->runs[i / ZOEI_PIECES_PER_RUN];
        *run =
            i % ZOEI_PIECES_PER_RUN ? zoei_rect_around(*run, pieces[i].bounds) : pieces[i].bounds;
    }
    return layer->runs != NULL;
}

zoe_tilemap *zoe_tilemap_builder_finish(zoe_tilemap_builder *builder, zoe_error *error)
{
    if (!zoei_require(builder, error))
        return NULL;
    zoe_tilemap *map = builder->map;
    SDL_free(builder);
    for (int i = 0; i < map->layers.count; i++) {
        if (!finish_layer(&map->layers.items[i], error)) {
            zoe_tilemap_free(map);
            return NULL;
        }
    }
    return map;
}

/* Tilesets ----------------------------------------------------------------------------------- */

static zoei_tile_kind kind_of_frame(const zoe_sheet *sheet, int tileset, int index)
{
    const zoei_frame *frame = zoei_frame_at(sheet, index);
    zoe_vec2 size = {(float)frame->facts.width, (float)frame->facts.height};
    zoei_tile_kind kind = {.tileset = tileset, .frame = index, .size = size};
    zoe_rect all = {0, 0, size.x, size.y};
    for (int i = 0; i < frame->markers.count; i++) {
        zoe_world_marker shape = {frame->markers.items[i], {0, 0}, zoe_transform_make(0, 0)};
        kind.has_shapes |= shape.marker.shape != ZOE_SHAPE_POINT;
        all = zoei_rect_around(all, zoe_world_marker_bounds(&shape));
    }
    kind.overhang = fmaxf(all.w / fmaxf(size.x, 1), all.h / fmaxf(size.y, 1)) - 1;
    return kind;
}

zoe_tile zoe_tilemap_builder_add_tileset(zoe_tilemap_builder *builder, const zoe_tileset *tileset,
                                         zoe_error *error)
{
    if (!zoei_require(builder && tileset && tileset->sheet, error))
        return 0;
    zoe_tilemap *map = builder->map;
    zoe_tileset set = *tileset;
    set.first = (zoe_tile)map->kinds.count;
    set.count = zoe_sheet_frame_count(set.sheet);
    if (!zoei_is_finite(set.offset)) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "a tileset's offset must be finite");
        return 0;
    }
    if (!zoei_within_limit((long long)set.first + set.count, ZOEI_TILE_NUMBER, "tiles", "frames",
                           error) ||
        !keep_text(builder, &set.name, error) ||
        !keep_properties(builder, &set.properties, 0, error) ||
        !zoei_reserve(&map->kinds, set.count, error) || !zoei_push(&map->tilesets, set, error))
        return 0;
    for (int i = 0; i < set.count; i++)
        map->kinds.items[map->kinds.count++] = kind_of_frame(set.sheet, map->tilesets.count - 1, i);
    return set.first;
}

bool zoe_tilemap_builder_define_tile(zoe_tilemap_builder *builder, zoe_tile tile,
                                     const zoe_tile_desc *desc, zoe_error *error)
{
    if (!zoei_require(builder && desc, error) ||
        !zoei_tilemap_check_tile(builder->map, tile, error))
        return false;
    zoe_tilemap *map = builder->map;
    zoei_tile_kind *kind = &map->kinds.items[tile & ZOEI_TILE_NUMBER];
    if (desc->clip && desc->clip->set != zoe_sheet_clips(map->tilesets.items[kind->tileset].sheet))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the clip \"%.200s\" is of another sheet",
                         zoe_clip_name(desc->clip));
    zoei_tile_details details = {desc->class_name, desc->properties, -1};
    if (!keep_text(builder, &details.class_name, error) ||
        !keep_properties(builder, &details.properties, 0, error))
        return false;
    double solid = zoe_properties_number(details.properties, "solid", NAN);
    details.solid = isnan(solid) ? -1 : solid != 0;
    if (!zoei_push(&map->details, details, error))
        return false;
    double depth = zoe_properties_number(details.properties, "y_sort_offset", 0);
    kind->depth_offset = fabs(depth) <= ZOEI_FARTHEST_CELL ? (float)depth : 0;
    kind->details = map->details.count - 1;
    kind->clip = desc->clip;
    return true;
}

/* Layers ------------------------------------------------------------------------------------- */

static bool find_group(const zoe_tilemap_builder *builder, zoei_layer *layer, zoe_error *error)
{
    const zoe_tilemap *map = builder->map;
    int nesting = layer->facts.nesting;
    int at = map->layers.count - 1;
    while (at >= 0 && map->layers.items[at].facts.nesting >= nesting)
        at = map->layers.items[at].parent;
    layer->parent = at;
    const zoe_tilemap_layer *group = at >= 0 ? &map->layers.items[at].facts : NULL;
    if (group ? group->kind != ZOE_GROUP_LAYER || group->nesting + 1 != nesting : nesting != 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "no group is open for a nesting of %d",
                         nesting);
    return zoei_within_limit(nesting, builder->limits.nesting, "levels of groups", "nesting",
                             error);
}

static bool resolve_layer(const zoe_tilemap *map, zoei_layer *layer, zoe_error *error)
{
    zoe_tilemap_layer *facts = &layer->facts;
    zoe_tile_grid *grid = &layer->grid;
    *grid = map->info.grid;
    facts->cell_width = grid->cell_width = facts->cell_width ? facts->cell_width : grid->cell_width;
    facts->cell_height = grid->cell_height =
        facts->cell_height ? facts->cell_height : grid->cell_height;
    facts->area = grid->area = facts->area.w || facts->area.h ? facts->area : grid->area;
    if ((unsigned)facts->kind > ZOE_GROUP_LAYER)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no kind of layer %d", facts->kind);
    if (!check_grid(grid, error) ||
        (facts->image && !zoei_tilemap_check_tile(map, facts->image, error)))
        return false;
    if (!(facts->image_size.x > 0 && facts->image_size.y > 0))
        facts->image_size = zoei_tile_kind_of(map, facts->image)->size;
    zoe_vec2 cell = zoei_grid_cell_size(grid);
    layer->reach = (zoe_rect){0, 0, cell.x, cell.y};
    return true;
}

static bool allocate_cells(zoe_tilemap_builder *builder, zoei_layer *layer, zoe_error *error)
{
    int64_t count = (int64_t)layer->grid.area.w * layer->grid.area.h;
    int64_t total = builder->cells + count * (layer->facts.has_values ? 2 : 1);
    if (!zoei_within_limit(total, builder->limits.cells, "cells in all layers", "cells", error))
        return false;
    layer->cells = zoei_allocate((size_t)count, sizeof *layer->cells, error);
    if (layer->cells && layer->facts.has_values)
        layer->values = zoei_allocate((size_t)count, sizeof *layer->values, error);
    if (!layer->cells || (layer->facts.has_values && !layer->values)) {
        SDL_free(layer->cells);
        return false;
    }
    builder->cells = total;
    return true;
}

/* LDtk's names for values come as numbers, so a value named "solid" leaves the others open. */
static void find_solids(const zoe_tilemap *map, zoei_layer *layer)
{
    const zoe_properties properties = layer->facts.properties;
    layer->is_solid = zoe_properties_flag(properties, "solid", false) ||
                      (layer->parent >= 0 && map->layers.items[layer->parent].is_solid);
    const zoe_property *solid = zoe_properties_find(properties, "solid");
    if (layer->values && solid && solid->type == ZOE_PROPERTY_NUMBER &&
        fabs(solid->number) <= INT_MAX)
        layer->solid_value = (int)solid->number;
}

int zoe_tilemap_builder_add_layer(zoe_tilemap_builder *builder, const zoe_tilemap_layer *layer,
                                  const zoe_tilemap_style *style, zoe_error *error)
{
    if (!zoei_require(builder && layer, error))
        return -1;
    zoe_tilemap *map = builder->map;
    zoei_layer added = {.facts = *layer};
    if (!has_room_for_object(builder, error) || !resolve_layer(map, &added, error) ||
        !find_group(builder, &added, error) || !keep_text(builder, &added.facts.name, error) ||
        !keep_text(builder, &added.facts.class_name, error) ||
        !keep_properties(builder, &added.facts.properties, 0, error) ||
        !zoei_reserve(&map->layers, 1, error) ||
        (layer->kind == ZOE_TILE_LAYER && !allocate_cells(builder, &added, error)))
        return -1;
    find_solids(map, &added);
    builder->objects++;
    map->layers.items[map->layers.count] = added;
    zoe_tilemap_set_layer_style(map, map->layers.count++, style);
    return map->layers.count - 1;
}

/* Stacked tiles and objects ------------------------------------------------------------------ */

static float opacity_of(float transparency)
{
    return 1 - fminf(fmaxf(transparency, 0), 1);
}

bool zoe_tilemap_builder_add_tile(zoe_tilemap_builder *builder, int layer,
                                  const zoe_stacked_tile *tile, zoe_error *error)
{
    if (!zoei_require(builder && tile, error))
        return false;
    zoe_tilemap *map = builder->map;
    ptrdiff_t index = zoei_tilemap_locate(map, layer, tile->cell, error);
    if (index < 0 || !zoei_tilemap_check_tile(map, tile->tile, error))
        return false;
    if (!zoei_is_finite(tile->offset))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a tile's offset must be finite");
    zoei_layer *to = &map->layers.items[layer];
    bool is_moved = tile->offset.x != 0 || tile->offset.y != 0;
    if (!to->cells[index] && !is_moved && !(tile->transparency > 0) && !to->pieces_overhang)
        return zoe_tilemap_set_tile(map, layer, tile->cell, tile->tile, error);

    zoei_piece piece = {.tile = tile->tile,
                        .below = to->cells[index],
                        .opacity = opacity_of(tile->transparency),
                        .corner = zoei_grid_cell_corner(&to->grid, tile->cell)};
    piece.depth = piece.corner.y + zoei_grid_depth(&to->grid);
    piece.corner = zoei_add(piece.corner, tile->offset);
    piece.bounds = zoe_placed_bounds(zoei_place_in_cell(
        map, &to->grid, tile->tile, zoei_tile_kind_of(map, tile->tile)->frame, piece.corner));
    if (!has_room_for_object(builder, error) || !zoei_push(&to->pieces, piece, error))
        return false;
    builder->objects++;
    to->cells[index] = ZOEI_STACKED | (zoe_tile)(to->pieces.count - 1);
    zoei_layer_measure(map, to, tile->tile);
    zoe_vec2 cell = zoei_grid_cell_size(&to->grid);
    to->pieces_overhang |= is_moved || to->reach.w > cell.x || to->reach.h > cell.y;
    to->farthest_piece = fmaxf(to->farthest_piece, zoei_length(tile->offset));
    return true;
}

static bool check_object(const zoe_tilemap *map, const zoe_tilemap_object *object, zoe_error *error)
{
    const zoei_layer *layer = zoei_tilemap_layer(map, object->layer);
    if (!layer || layer->facts.kind != ZOE_OBJECT_LAYER)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the map has no object layer at index %d",
                         object->layer);
    if (!zoei_is_finite(object->position) || !zoei_is_finite(object->size) ||
        !zoei_is_finite(object->anchor) || !isfinite(object->degrees + object->order))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "an object's numbers must be finite");
    return !object->tile || zoei_tilemap_check_tile(map, object->tile, error);
}

static bool keep_object(zoe_tilemap_builder *builder, zoe_tilemap_object *object, zoe_error *error)
{
    zoe_tilemap *map = builder->map;
    if (object->point_count && !builder->shares)
        object->points =
            keep_array(map, object->points, object->point_count, sizeof *object->points, error);
    if ((object->point_count && !object->points) || !keep_text(builder, &object->name, error) ||
        !keep_text(builder, &object->class_name, error) ||
        !keep_text(builder, &object->id, error) || !keep_text(builder, &object->text, error) ||
        !keep_properties(builder, &object->properties, 0, error))
        return false;
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, object->tile);
    const zoei_tile_details *details = &map->details.items[kind->details];
    object->class_name = *object->class_name ? object->class_name : details->class_name;
    object->size.x = object->size.x != 0 ? object->size.x : kind->size.x;
    object->size.y = object->size.y != 0 ? object->size.y : kind->size.y;
    return inherit(map, &object->properties, details->properties, error);
}

int zoe_tilemap_builder_add_object(zoe_tilemap_builder *builder, const zoe_tilemap_object *object,
                                   zoe_error *error)
{
    if (!zoei_require(builder && object, error))
        return -1;
    zoe_tilemap *map = builder->map;
    zoe_tilemap_object added = *object;
    if (!check_object(map, &added, error) || !has_room_for_object(builder, error) ||
        !keep_object(builder, &added, error) || !zoei_reserve(&map->objects, 1, error))
        return -1;
    if (added.tile) {
        zoei_place_object(map, &added, zoei_tile_kind_of(map, added.tile)->frame);
        zoei_piece piece = {.tile = added.tile,
                            .object = map->objects.count,
                            .order = added.order,
                            .opacity = opacity_of(added.transparency),
                            .depth = added.bounds.y + added.bounds.h,
                            .bounds = zoe_placed_bounds(added.placed)};
        if (!zoei_push(&map->layers.items[added.layer].pieces, piece, error))
            return -1;
    }
    builder->objects++;
    map->objects.items[map->objects.count] = added;
    return map->objects.count++;
}

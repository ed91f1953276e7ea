/* Where a tile's picture goes, in a cell or as an object. */
#include "world/tilemap_model.h"

zoe_rect zoei_rect_around(zoe_rect a, zoe_rect b)
{
    float left = fminf(a.x, b.x);
    float top = fminf(a.y, b.y);
    return (zoe_rect){left, top, fmaxf(a.x + a.w, b.x + b.w) - left,
                      fmaxf(a.y + a.h, b.y + b.h) - top};
}

int zoei_tile_frame(const zoe_tilemap *map, zoe_tile tile)
{
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, tile);
    int shown = kind->clip ? zoe_clip_sample_ticks(kind->clip, map->info.time, 0, 1).frame : -1;
    return shown >= 0 ? shown : kind->frame;
}

static bool swaps_axes(const zoe_tilemap *map, zoe_tile tile)
{
    return (tile & ZOE_TILE_FLIP_DIAGONAL) && map->info.grid.orientation != ZOE_HEXAGONAL;
}

/* What a tile covers when it is scaled into `box`. A diagonal flip keeps the bottom left corner. */
static zoe_rect fit(const zoe_tilemap *map, zoe_tile tile, zoe_rect box)
{
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, tile);
    const zoe_tileset *set = &map->tilesets.items[kind->tileset];
    zoe_vec2 scale = {box.w / fmaxf(kind->size.x, 1), box.h / fmaxf(kind->size.y, 1)};
    if (swaps_axes(map, tile))
        box = (zoe_rect){box.x, box.y + box.h - box.w, box.h, box.w};
    if (set->keep_aspect) {
        scale.x = scale.y = fminf(scale.x, scale.y);
        zoe_vec2 size = zoei_scale(kind->size, scale.x);
        size = swaps_axes(map, tile) ? (zoe_vec2){size.y, size.x} : size;
        box =
            (zoe_rect){box.x + (box.w - size.x) / 2, box.y + (box.h - size.y) / 2, size.x, size.y};
    }
    return zoei_rect_moved(box, (zoe_vec2){set->offset.x * scale.x, set->offset.y * scale.y});
}

zoe_rect zoei_tile_rect(const zoe_tilemap *map, const zoe_tile_grid *grid, zoe_tile tile)
{
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, tile);
    zoe_vec2 cell = zoei_grid_cell_size(grid);
    zoe_vec2 size = kind->size;
    if (map->tilesets.items[kind->tileset].fit_cell)
        size = (zoe_vec2){(float)grid->cell_width, (float)grid->cell_height};
    return fit(map, tile, (zoe_rect){0, cell.y - size.y, size.x, size.y});
}

/* Stretches a frame over what fit() gave, with the tile's flags. */
static zoe_placed cover(const zoe_tilemap *map, zoe_tile tile, int frame, zoe_rect rect)
{
    const zoe_sheet *sheet = map->tilesets.items[zoei_tile_kind_of(map, tile)->tileset].sheet;
    zoe_frame facts = zoe_sheet_frame(sheet, frame);
    zoe_vec2 size = {(float)SDL_max(facts.width, 1), (float)SDL_max(facts.height, 1)};
    bool flip_x = tile & ZOE_TILE_FLIP_X;
    bool flip_y = tile & ZOE_TILE_FLIP_Y;
    zoe_transform transform = zoe_transform_make(rect.x + rect.w / 2, rect.y + rect.h / 2);
    if (swaps_axes(map, tile)) {
        transform.degrees = 90;
        transform.scale = (zoe_vec2){rect.h / size.x, rect.w / size.y};
        transform.flip = (flip_y ? ZOE_FLIP_X : 0) | (flip_x ? 0 : ZOE_FLIP_Y);
    } else {
        transform.scale = (zoe_vec2){rect.w / size.x, rect.h / size.y};
        transform.flip = (flip_x ? ZOE_FLIP_X : 0) | (flip_y ? ZOE_FLIP_Y : 0);
    }
    if (zoei_tile_is_tilted(map, tile))
        transform.degrees =
            (tile & ZOE_TILE_FLIP_DIAGONAL ? 60.0F : 0) + (tile & ZOE_TILE_TURN_120 ? 120.0F : 0);
    transform.position =
        zoe_transform_apply(&transform, zoei_subtract(facts.pivot, zoei_scale(size, 0.5F)));
    return (zoe_placed){sheet, frame, transform};
}

zoe_placed zoei_place_in_cell(const zoe_tilemap *map, const zoe_tile_grid *grid, zoe_tile tile,
                              int frame, zoe_vec2 corner)
{
    return cover(map, tile, frame, zoei_rect_moved(zoei_tile_rect(map, grid, tile), corner));
}

static zoe_rect bounds_of_points(const zoe_transform *transform, const zoe_vec2 *points, int count)
{
    zoe_rect bounds = {0};
    for (int i = 0; i < count; i++) {
        zoe_vec2 at = zoe_transform_apply(transform, points[i]);
        zoe_rect point = {at.x, at.y, 0, 0};
        bounds = i ? zoei_rect_around(bounds, point) : point;
    }
    return bounds;
}

void zoei_place_object(const zoe_tilemap *map, zoe_tilemap_object *object, int frame)
{
    zoe_transform turn = zoe_transform_make(object->position.x, object->position.y);
    turn.degrees = object->degrees;
    zoe_rect box = {-object->anchor.x * object->size.x, -object->anchor.y * object->size.y,
                    object->size.x, object->size.y};
    const zoe_vec2 corners[] = {{box.x, box.y},
                                {box.x + box.w, box.y},
                                {box.x + box.w, box.y + box.h},
                                {box.x, box.y + box.h}};
    object->bounds = object->point_count
                         ? bounds_of_points(&turn, object->points, object->point_count)
                         : bounds_of_points(&turn, corners, 4);
    object->clip = zoei_tile_kind_of(map, object->tile)->clip;
    object->placed = (zoe_placed){.frame = ZOE_NO_FRAME, .transform = turn};
    if (!object->tile)
        return;
    object->placed = cover(map, object->tile, frame, fit(map, object->tile, box));
    zoe_transform *transform = &object->placed.transform;
    transform->position = zoe_transform_apply(&turn, transform->position);
    transform->degrees += turn.degrees;
}

void zoei_layer_measure(const zoe_tilemap *map, zoei_layer *layer, zoe_tile tile)
{
    const zoei_tile_kind *kind = zoei_tile_kind_of(map, tile);
    const zoei_tile_kind *last = zoei_tile_kind_of(map, layer->measured);
    /* Most tiles cover just what the one before did. */
    if (!tile || (kind->tileset == last->tileset && kind->size.x == last->size.x &&
                  kind->size.y == last->size.y && kind->overhang <= last->overhang &&
                  !((tile ^ layer->measured) & (ZOE_TILE_FLIP_DIAGONAL | ZOE_TILE_TURN_120))))
        return;
    layer->measured = tile;
    zoe_rect rect = zoei_tile_rect(map, &layer->grid, tile);
    if (zoei_tile_is_tilted(map, tile)) {
        float side = rect.w + rect.h;
        rect = (zoe_rect){rect.x - rect.h / 2, rect.y - rect.w / 2, side, side};
    }
    layer->reach = zoei_rect_around(layer->reach, rect);
    layer->shape_overhang = fmaxf(layer->shape_overhang, kind->overhang * fmaxf(rect.w, rect.h));
}

/* Draws the part of a tile map that is in view. */
#include "draw/batch_model.h"
#include "sheet/sheet_model.h"
#include "world/tilemap_model.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>

enum {
    QUADS_AT_ONCE = 256,
    FRAMES_REMEMBERED = 32,
    MOST_REPEATS = 1 << 22 /* Of an image in one view. */
};

/* One layer's drawing. Quads gather while their sheet and depth stay the same. */
typedef struct pass {
    const zoe_tilemap *map;
    const zoei_layer *layer;
    zoe_batch *batch;
    zoe_style style;
    bool y_sort;
    zoe_vec2 offset;  /* From the layer to the world, parallax included. */
    zoe_rect visible; /* In the layer. */
    const zoe_sheet *sheet;
    int count;
    zoe_quad *quads;
    struct {
        const zoe_clip *clip;
        int frame;
    } shown[FRAMES_REMEMBERED];
} pass;

static void send_quads(pass *on)
{
    if (on->count)
        zoe_batch_draw_quads(on->batch, on->sheet, on->quads, on->count, &on->style);
    on->count = 0;
}

static inline zoe_quad *add_quad(pass *on, const zoe_sheet *sheet, float depth)
{
    if (on->count == QUADS_AT_ONCE || sheet != on->sheet ||
        (on->y_sort && depth + on->offset.y != on->style.depth)) {
        send_quads(on);
        on->sheet = sheet;
        on->style.depth = on->y_sort ? depth + on->offset.y : on->style.depth;
    }
    return &on->quads[on->count++];
}

/* An animated tile's clip is sampled only when the tile is seen, and seldom twice. */
static inline int frame_of(pass *on, zoe_tile tile, const zoei_tile_kind *kind)
{
    if (!kind->clip)
        return kind->frame;
    int slot = (int)(tile % FRAMES_REMEMBERED);
    if (on->shown[slot].clip != kind->clip) {
        on->shown[slot].clip = kind->clip;
        on->shown[slot].frame = zoei_tile_frame(on->map, tile);
    }
    return on->shown[slot].frame;
}

/* Field by field: a struct that is built apart and then copied stalls on its own stores. */
static inline void fill_quad(zoe_quad *quad, zoe_tile tile, int frame, zoe_rect rect)
{
    quad->frame = frame;
    quad->rect = rect;
    quad->flip =
        (tile & ZOE_TILE_FLIP_X ? ZOE_FLIP_X : 0) | (tile & ZOE_TILE_FLIP_Y ? ZOE_FLIP_Y : 0);
    quad->transposed = tile & ZOE_TILE_FLIP_DIAGONAL;
    quad->use_tint = false;
}

static Uint8 faded(Uint8 alpha, float opacity)
{
    return (Uint8)lroundf((float)alpha * opacity);
}

/* For what may be turned, which a quad cannot be. It is in the world already. */
static void draw_placed(pass *on, zoe_placed placed, float depth, float opacity)
{
    send_quads(on);
    zoe_style style = on->style;
    style.depth = on->y_sort ? depth + on->offset.y : style.depth;
    style.tint.a = faded(style.tint.a, opacity);
    zoe_batch_draw(on->batch, placed.sheet, placed.frame, &placed.transform, &style);
}

/* Any tile, in the cell whose top left is at that world point. */
static void draw_tile(pass *on, zoe_tile tile, zoe_vec2 corner, float depth, float opacity)
{
    const zoe_tile_grid *grid = &on->layer->grid;
    const zoei_tile_kind *kind = zoei_tile_kind_of(on->map, tile);
    int frame = frame_of(on, tile, kind);
    depth += kind->depth_offset;
    if (zoei_tile_is_tilted(on->map, tile)) {
        draw_placed(on, zoei_place_in_cell(on->map, grid, tile, frame, corner), depth, opacity);
        return;
    }
    zoe_quad *quad = add_quad(on, on->map->tilesets.items[kind->tileset].sheet, depth);
    fill_quad(quad, tile, frame, zoei_rect_moved(zoei_tile_rect(on->map, grid, tile), corner));
    quad->use_tint = opacity < 1;
    quad->tint = (zoe_color){255, 255, 255, faded(255, opacity)};
}

/* The hot loop. What it reads is copied first, since any store to a quad could change it. */
static void draw_row(const zoei_cell_row *visited, void *user)
{
    pass *on = user;
    const zoei_cell_row row = *visited;
    const zoei_layer *layer = on->layer;
    const zoei_tile_kind *kinds = on->map->kinds.items;
    const zoe_tileset *tilesets = on->map->tilesets.items;
    const zoe_tile *cells = layer->cells + zoei_cell_index(layer, row.first);
    const ptrdiff_t step = row.step.column + (ptrdiff_t)row.step.row * layer->grid.area.w;
    const zoe_vec2 first = zoei_add(row.corner, on->offset);
    const float bottom = first.y + zoei_grid_cell_size(&layer->grid).y;
    const float depth = row.corner.y + zoei_grid_depth(&layer->grid);
    for (int i = 0; i < row.count; i++) {
        zoe_tile tile = cells[i * step];
        while (tile & ZOEI_STACKED)
            tile = zoei_top_piece(layer, tile)->below;
        if (!tile)
            continue;
        const zoei_tile_kind *kind = &kinds[tile & ZOEI_TILE_NUMBER];
        const zoe_tileset *set = &tilesets[kind->tileset];
        float x = first.x + (float)i * row.stride;
        if (set->fit_cell ||
            ((tile & (ZOE_TILE_FLIP_DIAGONAL | ZOE_TILE_TURN_120)) &&
             (kind->size.x != kind->size.y || zoei_tile_is_tilted(on->map, tile)))) {
            draw_tile(on, tile, (zoe_vec2){x, first.y}, depth, 1);
            continue;
        }
        zoe_quad *quad = add_quad(on, set->sheet, depth + kind->depth_offset);
        fill_quad(quad, tile, frame_of(on, tile, kind),
                  (zoe_rect){x + set->offset.x, bottom - kind->size.y + set->offset.y, kind->size.x,
                             kind->size.y});
    }
}

static bool is_in_view(const pass *on, zoe_rect rect)
{
    zoe_rect view = on->visible;
    return rect.x <= view.x + view.w && rect.x + rect.w >= view.x && rect.y <= view.y + view.h &&
           rect.y + rect.h >= view.y;
}

static void draw_piece(pass *on, const zoei_piece *piece)
{
    if (on->layer->cells) {
        draw_tile(on, piece->tile, zoei_add(piece->corner, on->offset), piece->depth,
                  piece->opacity);
        return;
    }
    zoe_tilemap_object object = on->map->objects.items[piece->object];
    if (object.hidden)
        return;
    const zoei_tile_kind *kind = zoei_tile_kind_of(on->map, piece->tile);
    object.position = zoei_add(object.position, on->offset);
    zoei_place_object(on->map, &object, frame_of(on, piece->tile, kind));
    draw_placed(on, object.placed, piece->depth + kind->depth_offset, piece->opacity);
}

static void draw_pieces(pass *on)
{
    const zoei_layer *layer = on->layer;
    for (int first = 0; first < layer->pieces.count; first += ZOEI_PIECES_PER_RUN) {
        if (!is_in_view(on, layer->runs[first / ZOEI_PIECES_PER_RUN]))
            continue;
        for (int i = first; i < SDL_min(first + ZOEI_PIECES_PER_RUN, layer->pieces.count); i++)
            if (layer->pieces.items[i].tile && is_in_view(on, layer->pieces.items[i].bounds))
                draw_piece(on, &layer->pieces.items[i]);
    }
}

/* How many copies of an image cover a stretch of the view. `first` gets where they begin. */
static int count_repeats(bool repeats, float size, float from, float length, float *first)
{
    *first = repeats ? floorf(from / size) * size : 0;
    return repeats ? (int)fminf(fmaxf(ceilf((from + length - *first) / size), 0), MOST_REPEATS) : 1;
}

static void draw_image(pass *on)
{
    const zoe_tilemap_layer *facts = &on->layer->facts;
    const zoei_tile_kind *kind = zoei_tile_kind_of(on->map, facts->image);
    zoe_vec2 size = facts->image_size;
    zoe_vec2 first;
    int columns = count_repeats(facts->repeat_x, size.x, on->visible.x, on->visible.w, &first.x);
    int rows = count_repeats(facts->repeat_y, size.y, on->visible.y, on->visible.h, &first.y);
    int frame = frame_of(on, facts->image, kind);
    int count = (int)SDL_min((int64_t)columns * rows, MOST_REPEATS);
    for (int i = 0; i < count; i++) {
        div_t place = div(i, columns);
        zoe_rect rect = {first.x + (float)place.rem * size.x, first.y + (float)place.quot * size.y,
                         size.x, size.y};
        fill_quad(add_quad(on, on->map->tilesets.items[kind->tileset].sheet, rect.y + rect.h),
                  facts->image, frame, zoei_rect_moved(rect, on->offset));
    }
}

/* In 64ths of a pixel, so that adding it rounds no edge differently for the tiles on its sides. */
static zoe_vec2 offset_in_view(const zoe_tilemap *map, const zoe_tilemap_style *total,
                               zoe_rect view)
{
    zoe_vec2 centre = {view.x + view.w / 2, view.y + view.h / 2};
    zoe_vec2 away = zoei_subtract(centre, zoei_add(map->position, map->parallax_origin));
    return (zoe_vec2){floorf((total->offset.x + away.x * (1 - total->parallax.x)) * 64) / 64,
                      floorf((total->offset.y + away.y * (1 - total->parallax.y)) * 64) / 64};
}

static void draw_layer(const zoe_tilemap *map, const zoei_layer *layer, zoe_batch *batch,
                       const zoe_style *style)
{
    zoe_tilemap_style total = zoei_tilemap_total_style(map, layer);
    zoe_quad quads[QUADS_AT_ONCE];
    pass on = {.map = map, .layer = layer, .batch = batch, .style = *style, .quads = quads};
    on.y_sort = total.y_sort;
    on.style.depth = style->use_depth ? style->depth : -FLT_MAX;
    on.style.use_depth = true;
    on.style.use_crop = false;
    on.style.decoration = NULL;
    on.style.blend = total.blend;
    on.style.tint = zoei_tinted(style->tint, total.tint);
    on.style.tint.a = faded(on.style.tint.a, total.opacity);
    if (total.hidden || !on.style.tint.a)
        return;
    zoe_rect view = zoei_batch_visible(batch);
    on.offset = offset_in_view(map, &total, view);
    on.visible = zoei_rect_moved(view, zoei_scale(on.offset, -1));
    if (layer->measured)
        zoei_grid_visit(&layer->grid, on.visible, layer->reach, draw_row, &on);
    if (layer->facts.kind == ZOE_IMAGE_LAYER && layer->facts.image)
        draw_image(&on);
    draw_pieces(&on);
    send_quads(&on);
}

void zoe_tilemap_draw_layer(const zoe_tilemap *map, int layer, zoe_batch *batch,
                            const zoe_style *style)
{
    const zoei_layer *first = batch ? zoei_tilemap_layer(map, layer) : NULL;
    const zoe_style plain = zoe_style_make();
    for (const zoei_layer *at = first; at; at = zoei_tilemap_layer(map, ++layer)) {
        if (at != first && at->facts.nesting <= first->facts.nesting)
            break;
        draw_layer(map, at, batch, style ? style : &plain);
    }
}

void zoe_tilemap_draw(const zoe_tilemap *map, zoe_batch *batch, const zoe_style *style)
{
    if (!map || !batch)
        return;
    int last_sorted = map->layers.count;
    for (int i = 0; i < map->layers.count; i++)
        if (zoei_tilemap_total_style(map, &map->layers.items[i]).y_sort)
            last_sorted = i;
    zoe_style each = style ? *style : zoe_style_make();
    int sprites = SDL_clamp(each.layer, INT_MIN + 1, INT_MAX - 1);
    each.use_depth = false;
    for (int i = 0; i < map->layers.count; i++) {
        const zoei_layer *layer = &map->layers.items[i];
        bool y_sort = zoei_tilemap_total_style(map, layer).y_sort;
        each.layer = sprites + (y_sort ? 0 : i > last_sorted ? 1 : -1);
        draw_layer(map, layer, batch, &each);
    }
}

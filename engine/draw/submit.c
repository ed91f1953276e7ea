/* Turns a frame and a transform into queued quads. */
#include "draw/submit.h"

const zoe_style zoei_plain_style = {.tint = {255, 255, 255, 255}};

zoe_style zoe_style_make(void)
{
    return zoei_plain_style;
}

static bool grow_items(zoe_batch *batch)
{
    const size_t line = sizeof(zoei_item);
    int capacity = SDL_max(batch->items.capacity, 32);
    if (capacity > SDL_MAX_SINT32 / 16)
        return zoei_fail_memory(zoei_batch_error(batch));
    char *block = zoei_allocate((size_t)capacity * 2 + 1, line, zoei_batch_error(batch));
    if (!block)
        return false;
    zoei_item *items = (void *)(block + (line - (uintptr_t)block % line) % line);
    if (batch->items.count)
        SDL_memcpy(items, batch->items.items, (size_t)batch->items.count * line);
    SDL_free(batch->item_block);
    batch->item_block = block;
    batch->items.items = items;
    batch->items.capacity = capacity * 2;
    return true;
}

zoei_item *zoei_batch_push(zoe_batch *batch)
{
    if (batch->is_flushing) {
        zoei_error_set(zoei_batch_error(batch), ZOE_ERROR_ARGUMENT,
                       "a callback cannot draw into the batch that is calling it");
        return NULL;
    }
    if (batch->items.count == batch->items.capacity && !grow_items(batch))
        return NULL;
    return &batch->items.items[batch->items.count++];
}

bool zoei_brush_load(zoei_brush *brush, zoe_batch *batch, const zoe_sheet *sheet, int frame,
                     const zoe_style *style, float y)
{
    style = style ? style : &zoei_plain_style;
    int index = batch && sheet && style->tint.a ? zoei_frame_index(sheet, frame) : -1;
    zoei_resident *resident =
        index < 0 ? NULL : zoei_batch_admit(batch, sheet, zoei_batch_error(batch));
    if (!resident ||
        (index == resident->count - 1 && !resident->has_whole &&
         !zoei_atlas_pack_whole(&batch->atlas, resident, sheet, zoei_batch_error(batch))))
        return false;
    *brush = (zoei_brush){sheet, resident,     &resident->quads[index],
                          style, style->layer, zoei_depth_of(style, y)};
    return brush->quad->page != 0;
}

/* The picture's alpha, such that it and the flash over it cover as much as it would alone. */
static Uint8 alpha_under_flash(const zoe_style *style)
{
    int alpha = style->tint.a;
    int flash = style->flash.a;
    if (style->blend == ZOE_BLEND_NONE)
        return (Uint8)alpha;
    int uncovered = 255 * 255 - (style->blend == ZOE_BLEND_ALPHA ? flash * alpha : 0);
    return (Uint8)((alpha * (255 - flash) * 255 + uncovered / 2) / uncovered);
}

int zoei_brush_coats(zoe_batch *batch, const zoei_brush *brush, int copy, zoei_coat coats[2])
{
    const zoe_style *style = brush->style;
    /* We cannot read a game's texture to find its shape, so its flash is added light. */
    bool is_games = batch->atlas.pages.list.items[brush->quad->page - 1].is_games;
    if (style->blend == ZOE_BLEND_MULTIPLY)
        copy |= ZOEI_COPY_PREMULTIPLIED;
    int count = 0;
    for (int is_flash = style->flash.a == 255 && !is_games; is_flash <= !!style->flash.a;
         is_flash++) {
        zoei_coat *coat = &coats[count];
        coat->color = is_flash ? style->flash : style->tint;
        if (is_flash)
            coat->color.a = zoei_times(style->flash.a, style->tint.a);
        else if (style->flash.a && !is_games)
            coat->color.a = alpha_under_flash(style);
        coat->blend = is_flash && is_games ? ZOE_BLEND_ADD : style->blend;
        if (count && coat->blend == ZOE_BLEND_NONE)
            coat->blend = ZOE_BLEND_ALPHA;
        count += zoei_atlas_copy(&batch->atlas, brush->resident, brush->sheet, brush->quad->twin,
                                 is_games ? 0 : copy | (is_flash ? ZOEI_COPY_WHITE : 0),
                                 &coat->slot, zoei_batch_error(batch));
    }
    return count;
}

static bool is_upright(const zoe_vec2 corners[4])
{
    return corners[0].y == corners[1].y && corners[0].x == corners[3].x;
}

static bool is_sideways(const zoe_vec2 corners[4])
{
    return corners[0].x == corners[1].x && corners[0].y == corners[3].y;
}

void zoei_batch_put(zoe_batch *batch, const zoei_brush *brush, const zoei_coat *coat,
                    zoei_edges part, const zoe_vec2 corners[4])
{
    zoei_item *item = zoei_batch_push(batch);
    if (!item)
        return;
    int kind = is_upright(corners) ? ZOEI_ITEM_UPRIGHT : ZOEI_ITEM_QUAD;
    bool is_mirrored =
        kind == ZOEI_ITEM_UPRIGHT && (corners[2].x < corners[0].x || corners[2].y < corners[0].y);
    if (batch->is_software && (is_mirrored || is_sideways(corners)) &&
        zoei_page_of(&batch->atlas.pages, coat->slot)->is_games)
        kind = ZOEI_ITEM_TURNED_COPY;
    *item = zoei_item_make(brush, coat, kind);
    item->as.quad.uv = zoei_atlas_uv(&batch->atlas, coat->slot, part);
    for (int i = 0; i < 4; i++)
        item->as.quad.corners[i] = corners[i];
}

/* Picks the ready-made copy that lets a quad be drawn upright, and restates the draw for it. */
static int straighten(zoe_vec2 corners[4], zoei_edges *part, zoe_vec2 size)
{
    int copy = 0;
    zoe_vec2 from = corners[0];
    zoe_vec2 to = corners[2];
    if (!is_upright(corners)) {
        copy = ZOEI_COPY_TRANSPOSED;
        *part = (zoei_edges){part->top, part->left, part->bottom, part->right};
        size = (zoe_vec2){size.y, size.x};
    }
    zoei_edges box = {from.x, from.y, to.x, to.y};
    if (to.x < from.x) {
        copy |= ZOEI_COPY_FLIP_X;
        *part = (zoei_edges){size.x - part->right, part->top, size.x - part->left, part->bottom};
        box = (zoei_edges){box.right, box.top, box.left, box.bottom};
    }
    if (to.y < from.y) {
        copy |= ZOEI_COPY_FLIP_Y;
        *part = (zoei_edges){part->left, size.y - part->bottom, part->right, size.y - part->top};
        box = (zoei_edges){box.left, box.bottom, box.right, box.top};
    }
    zoei_corners_of(box, corners);
    return copy;
}

void zoei_brush_draw(zoe_batch *batch, const zoei_brush *brush, zoei_edges part,
                     const zoe_vec2 corners[4])
{
    const zoei_quad *quad = brush->quad;
    zoei_edges visible = quad->visible;
    zoe_vec2 placed[4] = {corners[0], corners[1], corners[2], corners[3]};
    part = (zoei_edges){part.left - visible.left, part.top - visible.top, part.right - visible.left,
                        part.bottom - visible.top};
    bool is_games = batch->atlas.pages.list.items[quad->page - 1].is_games;
    int copy = 0;
    if (batch->is_software && !is_games && (is_upright(placed) || is_sideways(placed)))
        copy = straighten(placed, &part,
                          (zoe_vec2){visible.right - visible.left, visible.bottom - visible.top});
    zoei_coat coats[2];
    int count = zoei_brush_coats(batch, brush, copy, coats);
    for (int i = 0; i < count; i++) {
        if (batch->is_software && is_upright(placed))
            zoei_software_put(batch, brush, &coats[i], part, placed);
        else
            zoei_batch_put(batch, brush, &coats[i], part, placed);
    }
}

zoe_vec2 zoei_snap_shift(zoei_view view, zoe_placed placed)
{
    /* Keeps a point that lies just between two pixels from rounding now one way, now the other. */
    const float tie_break = 1.0F / 64;
    zoe_vec2 exact = zoei_scale(zoe_placed_to_world(placed, (zoe_vec2){0, 0}), view.zoom);
    view.shift = view.carried = (zoe_vec2){0, 0};
    zoe_vec2 pivot = zoe_sheet_frame(placed.sheet, placed.frame).pivot;
    zoe_vec2 drawn = zoei_frame_to_screen(&view, &placed.transform, pivot).origin;
    return zoei_add(zoei_subtract(drawn, exact), (zoe_vec2){tie_break, tie_break});
}

/* Snaps the far corner of an unturned or quarter-turned frame too, so that tiles meet. */
static void snap_size(zoei_affine *affine, const zoei_view *view, zoe_placed placed)
{
    const zoe_frame *frame = &zoei_frame_at(placed.sheet, placed.frame)->facts;
    zoe_vec2 size = {(float)frame->width, (float)frame->height};
    bool is_sideways = affine->x_axis.x == 0 && affine->y_axis.y == 0;
    if (!is_sideways && (affine->x_axis.y != 0 || affine->y_axis.x != 0))
        return;
    affine->origin = zoei_view_point(view, zoe_placed_to_world(placed, (zoe_vec2){0, 0}));
    zoe_vec2 span =
        zoei_subtract(zoei_view_point(view, zoe_placed_to_world(placed, size)), affine->origin);
    affine->x_axis = is_sideways ? (zoe_vec2){0, span.y / size.x} : (zoe_vec2){span.x / size.x, 0};
    affine->y_axis = is_sideways ? (zoe_vec2){span.x / size.y, 0} : (zoe_vec2){0, span.y / size.y};
}

void zoei_batch_draw_any(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                         const zoe_transform *transform, const zoe_style *style, int layer,
                         float depth)
{
    zoei_brush brush;
    if (!zoei_brush_load(&brush, batch, sheet, frame, style, 0))
        return;
    brush.layer = layer;
    brush.depth = depth;
    zoei_edges part = brush.quad->visible;
    if (style->use_crop) {
        zoe_rect crop = style->crop;
        if (!(crop.w > 0 && crop.h > 0) || isnan(crop.x + crop.y))
            return;
        part =
            (zoei_edges){fmaxf(part.left, crop.x), fmaxf(part.top, crop.y),
                         fminf(part.right, crop.x + crop.w), fminf(part.bottom, crop.y + crop.h)};
    }
    if (part.left >= part.right || part.top >= part.bottom)
        return;
    zoei_affine affine = zoei_frame_to_screen(&batch->view, transform, brush.quad->pivot);
    if (batch->view.snaps_size)
        snap_size(&affine, &batch->view, (zoe_placed){sheet, frame, *transform});
    zoe_vec2 corners[4];
    zoei_place_corners(&affine, part, corners);
    zoei_brush_draw(batch, &brush, part, corners);
}

void zoe_batch_draw(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                    const zoe_transform *transform, const zoe_style *style)
{
    static const zoe_transform unmoved = {.scale = {1, 1}};
    transform = transform ? transform : &unmoved;
    style = style ? style : &zoei_plain_style;
    if (batch && sheet)
        zoei_batch_draw(batch, sheet, frame, transform, style, style->layer,
                        zoei_depth_of(style, transform->position.y));
}

void zoe_batch_call(zoe_batch *batch, zoe_draw_fn draw, void *user, int layer, float depth)
{
    zoei_item *item = batch && draw ? zoei_batch_push(batch) : NULL;
    if (item)
        *item = (zoei_item){
            .as.call = {draw, user}, .depth = depth, .layer = layer, .kind = ZOEI_ITEM_CALL};
}

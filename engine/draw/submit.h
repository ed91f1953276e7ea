/* The common way of drawing a frame, inline so that a scene's loop makes no calls. */
#ifndef ZOE_DRAW_SUBMIT_H
#define ZOE_DRAW_SUBMIT_H

#include "draw/batch_model.h"

/* Takes frame pixels to the screen. Snapping moves the untrimmed frame, so trim cannot jitter. */
static inline zoei_affine zoei_frame_to_screen(const zoei_view *view,
                                               const zoe_transform *transform, zoe_vec2 pivot)
{
    zoei_affine affine = zoei_affine_of(transform);
    affine.x_axis = zoei_scale(affine.x_axis, view->zoom);
    affine.y_axis = zoei_scale(affine.y_axis, view->zoom);
    affine.origin = zoei_view_place(view, zoei_subtract(zoei_scale(affine.origin, view->zoom),
                                                        zoei_affine_vector(&affine, pivot)));
    return affine;
}

static inline void zoei_place_corners(const zoei_affine *affine, zoei_edges part,
                                      zoe_vec2 corners[4])
{
    corners[0] = zoei_affine_point(affine, (zoe_vec2){part.left, part.top});
    corners[1] = zoei_affine_point(affine, (zoe_vec2){part.right, part.top});
    corners[2] = zoei_affine_point(affine, (zoe_vec2){part.right, part.bottom});
    corners[3] = zoei_affine_point(affine, (zoe_vec2){part.left, part.bottom});
}

/* How far snapping moves a frame on the screen: the `carried` of what rides on it. */
zoe_vec2 zoei_snap_shift(zoei_view view, zoe_placed placed);

/* These two are zoe_batch_draw() with none NULL, at a place in the order apart from the style's. */
void zoei_batch_draw_any(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                         const zoe_transform *transform, const zoe_style *style, int layer,
                         float depth);

static ZOEI_ALWAYS_INLINE void zoei_batch_draw(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                               const zoe_transform *transform,
                                               const zoe_style *style, int layer, float depth)
{
    /* Nearly every draw is one whole packed frame, and goes straight into the queue. */
    const zoei_resident *resident = zoei_atlas_find(&batch->atlas, sheet);
    if (!resident || (unsigned)frame >= (unsigned)resident->count - 1 ||
        (batch->is_software | batch->view.snaps_size | style->use_crop | style->flash.a) ||
        (unsigned)style->blend > ZOE_BLEND_ADD || batch->items.count >= batch->items.capacity) {
        zoei_batch_draw_any(batch, sheet, frame, transform, style, layer, depth);
        return;
    }
    const zoei_quad *quad = &resident->quads[frame];
    if (!quad->page || !style->tint.a)
        return;
    zoei_item *item = &batch->items.items[batch->items.count++];
    zoe_vec2 *corners = item->as.quad.corners;
    if (transform->degrees == 0) {
        static const float signs[] = {1, -1};
        float zoom = batch->view.zoom;
        zoe_vec2 scale = {transform->scale.x * signs[transform->flip & 1] * zoom,
                          transform->scale.y * signs[transform->flip >> 1 & 1] * zoom};
        zoe_vec2 origin = zoei_view_place(
            &batch->view, (zoe_vec2){transform->position.x * zoom - scale.x * quad->pivot.x,
                                     transform->position.y * zoom - scale.y * quad->pivot.y});
        corners[0] = (zoe_vec2){scale.x * quad->visible.left + origin.x,
                                scale.y * quad->visible.top + origin.y};
        corners[2] = (zoe_vec2){scale.x * quad->visible.right + origin.x,
                                scale.y * quad->visible.bottom + origin.y};
        item->kind = ZOEI_ITEM_UPRIGHT;
    } else {
        zoei_affine affine = zoei_frame_to_screen(&batch->view, transform, quad->pivot);
        zoei_place_corners(&affine, quad->visible, corners);
        item->kind = ZOEI_ITEM_QUAD;
    }
    item->as.quad.uv = quad->uv;
    item->color = style->tint;
    item->depth = depth;
    item->layer = layer;
    item->page = (uint16_t)quad->page;
    item->blend = (uint8_t)style->blend;
}

#endif

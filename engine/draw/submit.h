/* The common way of drawing a frame, inline so that a scene's loop makes no calls. */
#ifndef ZOE_DRAW_SUBMIT_H
#define ZOE_DRAW_SUBMIT_H

#include "draw/batch_model.h"

/*
 * Snaps one axis of a frame whose pivot is at `at` on the zoomed world, and may stretch it a
 * little. Returns where the point `offset` from the pivot then is.
 */
static ZOEI_ALWAYS_INLINE float zoei_snap_axis(float at, float *scale, float first, float last,
                                               float offset)
{
    float from = zoei_round(at + *scale * first);
    if (last != first)
        *scale = (zoei_round(at + *scale * last) - from) / (last - first);
    return from + *scale * (offset - first);
}

/*
 * Places a frame that is not turned; `scale` has the flips' signs. It writes field by field, since
 * copying a quad that was just put together stalls the processor.
 */
static ZOEI_ALWAYS_INLINE void zoei_place_upright(zoei_quad *quad, const zoei_view *view,
                                                  const zoei_packed *packed, zoe_vec2 position,
                                                  zoe_vec2 scale)
{
    zoe_vec2 at = zoei_scale(position, view->zoom);
    scale = zoei_scale(scale, view->zoom);
    if (view->snap) {
        const zoei_anchors *anchors = &packed->anchors[view->snaps_size];
        at = zoei_add(at, view->carried);
        at.x = zoei_snap_axis(at.x, &scale.x, anchors->first.x, anchors->last.x, packed->offset.x);
        at.y = zoei_snap_axis(at.y, &scale.y, anchors->first.y, anchors->last.y, packed->offset.y);
    } else {
        at = (zoe_vec2){at.x + scale.x * packed->offset.x, at.y + scale.y * packed->offset.y};
    }
    at = zoei_add(at, view->shift);
    const zoe_vec2 size = {scale.x * packed->size.x, scale.y * packed->size.y};
    quad->origin.x = at.x;
    quad->origin.y = at.y;
    quad->across.x = size.x;
    quad->across.y = quad->down.x = 0;
    quad->down.y = size.y;
}

/* The same for any transform, which takes points from the pivot into the world. */
void zoei_place_quad(zoei_quad *quad, const zoei_view *view, const zoei_packed *packed,
                     const zoe_affine *affine);

/* How far snapping moves a frame on the screen: the `carried` of what rides on it. */
zoe_vec2 zoei_snap_shift(const zoei_view *view, const zoe_placed *placed);

/*
 * These two are zoe_batch_draw() with none NULL, at a place in the order apart from the style's.
 * `ground` is the world's y about which a shadow is flattened.
 */
void zoei_batch_draw_any(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                         const zoe_transform *transform, const zoe_style *style, zoei_key key,
                         float ground);

static ZOEI_ALWAYS_INLINE void zoei_batch_draw(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                               const zoe_transform *transform,
                                               const zoe_style *style, zoei_key key, float ground)
{
    /* Nearly every draw is one whole, upright, packed frame, and goes straight into the queue. */
    const zoei_resident *resident = zoei_atlas_find(&batch->atlas, sheet);
    zoei_queue *queue = &batch->queue;
    const zoei_view *view = &batch->view;
    int index = resident && frame == ZOE_WHOLE_IMAGE ? resident->whole : frame;
    if (!resident || (unsigned)index >= (unsigned)resident->ready || frame == resident->count - 1 ||
        transform->degrees != 0 || transform->skew != 0 || (view->is_turned | style->use_crop) ||
        style->decoration || queue->count >= queue->capacity) {
        const zoe_transform copy = *transform; /* So that the caller's can stay in registers. */
        zoei_batch_draw_any(batch, sheet, frame, &copy, style, key, ground);
        return;
    }
    const zoei_packed *packed = &resident->frames[index];
    if (!packed->slot || !style->tint.a)
        return;
    const int at = queue->count;
    zoei_quad *quad = &queue->items[at].quad;
    zoei_place_upright(quad, view, packed, transform->position, zoei_signed_scale(transform));
    if (view->has_size && !zoei_quad_is_seen(quad, view->size)) {
        batch->culled++;
        return;
    }
    quad->source = (uint32_t)packed->slot | zoei_blend_bits(style->blend);
    quad->tint = style->tint;
    queue->keys[at].depth = key.depth;
    queue->keys[at].layer = key.layer;
    if (!style->flash.a || zoei_batch_add_part(batch, quad, NULL, style->flash))
        queue->count = at + 1;
}

#endif

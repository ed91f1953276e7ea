/* Many frames of one sheet under one sort key: tiles and text. */
#include "draw/batch_model.h"

static inline zoei_quad place(const zoei_view *view, const zoei_packed *packed, const zoe_quad *one)
{
    zoe_vec2 from = zoei_view_point(view, (zoe_vec2){one->rect.x, one->rect.y});
    zoe_vec2 to =
        zoei_view_point(view, (zoe_vec2){one->rect.x + one->rect.w, one->rect.y + one->rect.h});
    if (!view->snap) {
        from = zoei_subpixel_point(from);
        to = zoei_subpixel_point(to);
    }
    zoe_vec2 size = zoei_subtract(to, from);
    zoei_quad quad = {
        .origin = {one->flip & ZOE_FLIP_X ? to.x : from.x, one->flip & ZOE_FLIP_Y ? to.y : from.y},
        .across = {one->flip & ZOE_FLIP_X ? -size.x : size.x, 0},
        .down = {0, one->flip & ZOE_FLIP_Y ? -size.y : size.y}};
    if (one->transposed)
        quad = (zoei_quad){.origin = quad.origin, .across = quad.down, .down = quad.across};
    if (packed->size.x == packed->frame_size.x && packed->size.y == packed->frame_size.y)
        return quad;
    const zoe_vec2 whole = packed->frame_size;
    const zoe_affine texel = {{quad.across.x / whole.x, quad.across.y / whole.x},
                              {quad.down.x / whole.y, quad.down.y / whole.y},
                              quad.origin};
    zoe_vec2 corner = {(float)packed->visible.x, (float)packed->visible.y};
    return (zoei_quad){.origin = zoei_affine_point(&texel, corner),
                       .across = zoei_scale(texel.x_axis, packed->size.x),
                       .down = zoei_scale(texel.y_axis, packed->size.y)};
}

void zoe_batch_draw_quads(zoe_batch *batch, const zoe_sheet *sheet, const zoe_quad *quads,
                          int count, const zoe_style *style)
{
    style = style ? style : &zoei_plain_style;
    if (!batch || !sheet || !quads || count <= 0 || !style->tint.a)
        return;
    const zoei_resident *resident = zoei_batch_admit(batch, sheet, 0, zoei_batch_error(batch));
    if (!resident || !zoei_span_reserve(batch, count))
        return;
    const zoei_view view = batch->view;
    const uint32_t blend = zoei_blend_bits(style->blend);
    const bool is_plain = !view.is_turned && !style->flash.a;
    const int first = batch->queue.bulk.count;
    for (const zoe_quad *one = quads; one < quads + count; one++) {
        const zoei_packed *packed = (unsigned)one->frame < (unsigned)resident->count - 1
                                        ? &resident->frames[one->frame]
                                        : zoei_batch_frame(batch, sheet, one->frame);
        if (!packed || !packed->slot || (one->use_tint && !one->tint.a))
            continue;
        zoei_quad quad = place(&view, packed, one);
        quad.tint = one->use_tint ? zoei_tinted(one->tint, style->tint) : style->tint;
        quad.source = (uint32_t)packed->slot | blend;
        if (is_plain && zoei_quad_is_seen(&quad, view.size))
            batch->queue.bulk.items[batch->queue.bulk.count++] = quad;
        else
            zoei_span_add(batch, quad, NULL, style->flash);
    }
    zoei_span_close(batch, first, batch->queue.bulk.count - first,
                    zoei_key_of(style, quads->rect.y));
}

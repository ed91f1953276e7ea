/* Turns a frame and a transform into a queued quad. */
#include "draw/submit.h"

#include "draw/decoration.h"

const zoe_style zoei_plain_style = {.tint = {255, 255, 255, 255}};

zoe_style zoe_style_make(void)
{
    return zoei_plain_style;
}

void zoei_place_quad(zoei_quad *quad, const zoei_view *view, const zoei_packed *packed,
                     const zoe_affine *affine)
{
    if (affine->x_axis.y == 0 && affine->y_axis.x == 0) {
        zoei_place_upright(quad, view, packed, affine->origin,
                           (zoe_vec2){affine->x_axis.x, affine->y_axis.y});
        return;
    }
    zoe_affine screen = {zoei_scale(affine->x_axis, view->zoom),
                         zoei_scale(affine->y_axis, view->zoom),
                         zoei_scale(affine->origin, view->zoom)};
    zoe_vec2 corner;
    if (view->snap && screen.x_axis.x == 0 && screen.y_axis.y == 0) {
        const zoei_anchors *two = &packed->anchors[view->snaps_size];
        zoe_vec2 at = zoei_add(screen.origin, view->carried);
        at.x = zoei_snap_axis(at.x, &screen.y_axis.x, two->first.y, two->last.y, packed->offset.y);
        at.y = zoei_snap_axis(at.y, &screen.x_axis.y, two->first.x, two->last.x, packed->offset.x);
        corner = zoei_add(at, view->shift);
    } else {
        zoe_vec2 anchor = packed->anchors[0].first;
        corner = zoei_add(zoei_view_place(view, zoei_affine_point(&screen, anchor)),
                          zoei_affine_vector(&screen, zoei_subtract(packed->offset, anchor)));
    }
    quad->origin = corner;
    quad->across = zoei_scale(screen.x_axis, packed->size.x);
    quad->down = zoei_scale(screen.y_axis, packed->size.y);
}

zoe_vec2 zoei_snap_shift(const zoei_view *view, const zoe_placed *placed)
{
    /* Keeps a point that lies just between two pixels from rounding now one way, now the other. */
    const float tie_break = 1.0F / 64;
    const zoei_frame *frame = zoei_frame_at(placed->sheet, placed->frame);
    zoe_vec2 pivot = frame ? frame->facts.pivot : (zoe_vec2){0, 0};
    zoe_affine affine = zoei_affine_of(&placed->transform);
    zoe_vec2 anchor = {zoei_floor(pivot.x) - pivot.x, zoei_floor(pivot.y) - pivot.y};
    zoe_vec2 exact = zoei_scale(zoei_affine_point(&affine, anchor), view->zoom);
    return (zoe_vec2){zoei_round(exact.x) - exact.x + tie_break,
                      zoei_round(exact.y) - exact.y + tie_break};
}

/* Narrows the quad to a rectangle of the frame's original image. False if nothing is left. */
static bool crop_quad(zoei_quad *quad, zoei_part *part, const zoei_packed *packed, zoe_rect crop)
{
    if (!(crop.w > 0 && crop.h > 0) || isnan(crop.x + crop.y))
        return false;
    zoe_vec2 from = {crop.x - (float)packed->visible.x, crop.y - (float)packed->visible.y};
    zoe_vec2 to = {fminf(from.x + crop.w, packed->size.x), fminf(from.y + crop.h, packed->size.y)};
    from = (zoe_vec2){fmaxf(from.x, 0), fmaxf(from.y, 0)};
    *part = (zoei_part){.origin = from, .across = {to.x - from.x, 0}, .down = {0, to.y - from.y}};
    const zoe_affine texel = {{quad->across.x / packed->size.x, quad->across.y / packed->size.x},
                              {quad->down.x / packed->size.y, quad->down.y / packed->size.y},
                              quad->origin};
    quad->origin = zoei_affine_point(&texel, from);
    quad->across = zoei_affine_vector(&texel, part->across);
    quad->down = zoei_affine_vector(&texel, part->down);
    return from.x < to.x && from.y < to.y;
}

void zoei_batch_draw_any(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                         const zoe_transform *transform, const zoe_style *style, zoei_key key,
                         float ground)
{
    const zoei_packed *packed = style->tint.a ? zoei_batch_frame(batch, sheet, frame) : NULL;
    if (!packed)
        return;
    zoe_affine affine = zoei_affine_of(transform);
    zoei_quad quad;
    zoei_place_quad(&quad, &batch->view, packed, &affine);
    zoei_part part;
    quad.tint = style->tint;
    quad.source = (uint32_t)packed->slot | zoei_blend_bits(style->blend);
    if (style->use_crop && !crop_quad(&quad, &part, packed, style->crop))
        return;
    for (int kind = 0; kind < (style->use_crop ? ZOEI_OUTLINE : ZOEI_DECORATIONS); kind++) {
        const zoei_decor decor = {kind, style, sheet, ground};
        zoei_quad extra = quad;
        zoei_key behind = key;
        zoe_color flash;
        if (zoei_decor_key(&decor, &behind) && zoei_decorate(batch, &decor, packed, &extra, &flash))
            zoei_batch_put(batch, &extra, style->use_crop ? &part : NULL, flash, behind);
    }
    zoei_batch_put(batch, &quad, style->use_crop ? &part : NULL, style->flash, key);
}

void zoe_batch_draw(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                    const zoe_transform *transform, const zoe_style *style)
{
    static const zoe_transform unmoved = {.scale = {1, 1}};
    transform = transform ? transform : &unmoved;
    style = style ? style : &zoei_plain_style;
    if (batch && sheet)
        zoei_batch_draw(batch, sheet, frame, transform, style,
                        zoei_key_of(style, transform->position.y), transform->position.y);
}

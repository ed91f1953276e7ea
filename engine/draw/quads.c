/* Many frames of one sheet under one sort key: tiles and text. */
#include "draw/decoration.h"

static inline void place(zoei_quad *quad, const zoei_view *view, const zoei_packed *packed,
                         const zoe_quad *one)
{
    const zoe_vec2 corners[] = {{one->rect.x, one->rect.y},
                                {one->rect.x + one->rect.w, one->rect.y + one->rect.h}};
    const int flips_x = (one->flip & ZOE_FLIP_X) != 0;
    const int flips_y = (one->flip & ZOE_FLIP_Y) != 0;
    zoe_vec2 from = zoei_view_point(view, (zoe_vec2){corners[flips_x].x, corners[flips_y].y});
    zoe_vec2 to = zoei_view_point(view, (zoe_vec2){corners[!flips_x].x, corners[!flips_y].y});
    if (!view->snap) {
        from = zoei_subpixel_point(from);
        to = zoei_subpixel_point(to);
    }
    const zoe_vec2 size = zoei_subtract(to, from);
    zoe_vec2 across = {one->transposed ? 0 : size.x, one->transposed ? size.y : 0};
    zoe_vec2 down = zoei_subtract(size, across);
    const zoe_vec2 whole = packed->frame_size;
    if (packed->size.x != whole.x || packed->size.y != whole.y) {
        const zoe_affine texel = {
            {across.x / whole.x, across.y / whole.x}, {down.x / whole.y, down.y / whole.y}, from};
        from = zoei_affine_point(&texel,
                                 (zoe_vec2){(float)packed->visible.x, (float)packed->visible.y});
        across = zoei_scale(texel.x_axis, packed->size.x);
        down = zoei_scale(texel.y_axis, packed->size.y);
    }
    quad->origin = from;
    quad->across = across;
    quad->down = down;
}

/* The part of the world that is well inside the screen; empty if its edges might not fit ints. */
static zoei_edges inner_view(const zoei_view *view)
{
    const float most = 1 << 22;
    const zoe_vec2 shift = view->shift;
    if (!(view->zoom > 1 / most && fabsf(shift.x) + fabsf(shift.y) < most))
        return (zoei_edges){0};
    return (zoei_edges){(1 - shift.x) / view->zoom, (1 - shift.y) / view->zoom,
                        (SDL_min(view->size.x, most) - 1 - shift.x) / view->zoom,
                        (SDL_min(view->size.y, most) - 1 - shift.y) / view->zoom};
}

/* One edge, as place() rounds it, without the checks that the inner view makes needless. */
static inline float inner_edge(float zoomed, bool snap, float carried, float shift)
{
    if (!snap)
        return (float)(int)((zoomed + shift) * 256 + 0.5F) / 256;
    const float value = zoomed + carried + 0.5F;
    const int whole = (int)value;
    return (float)(whole - ((float)whole > value)) + shift;
}

/* Most tiles: an untrimmed frame that is wholly in view. False for any other place. */
static inline bool place_inner(zoei_quad *quad, const zoei_view *view, const zoei_edges *inner,
                               const zoe_quad *one)
{
    const zoe_rect rect = one->rect;
    zoei_edges at = {rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
    if (!(at.left > inner->left && at.top > inner->top && rect.w > 0 && rect.h > 0 &&
          at.right < inner->right && at.bottom < inner->bottom))
        return false;
    at.left = inner_edge(at.left * view->zoom, view->snap, view->carried.x, view->shift.x);
    at.top = inner_edge(at.top * view->zoom, view->snap, view->carried.y, view->shift.y);
    at.right = inner_edge(at.right * view->zoom, view->snap, view->carried.x, view->shift.x);
    at.bottom = inner_edge(at.bottom * view->zoom, view->snap, view->carried.y, view->shift.y);
    if (one->flip & ZOE_FLIP_X)
        at = (zoei_edges){at.right, at.top, at.left, at.bottom};
    if (one->flip & ZOE_FLIP_Y)
        at = (zoei_edges){at.left, at.bottom, at.right, at.top};
    quad->origin = (zoe_vec2){at.left, at.top};
    *(one->transposed ? &quad->down : &quad->across) = (zoe_vec2){at.right - at.left, 0};
    *(one->transposed ? &quad->across : &quad->down) = (zoe_vec2){0, at.bottom - at.top};
    return true;
}

/* Places such quads for as long as they follow each other, and returns how many there were. */
static int place_inner_run(zoei_quad *to, const zoe_quad *quads, int count, zoei_view view,
                           zoei_edges inner, const zoei_resident *resident, zoe_color tint,
                           uint32_t blend)
{
    const zoei_packed *frames = resident->frames;
    const unsigned frame_count = frames ? (unsigned)resident->count - 1 : 0;
    int i = 0;
    for (; i < count && (unsigned)quads[i].frame < frame_count && !quads[i].use_tint; i++) {
        const zoei_packed *packed = &frames[quads[i].frame];
        if (!packed->slot || packed->size.x < packed->frame_size.x ||
            packed->size.y < packed->frame_size.y || !place_inner(&to[i], &view, &inner, &quads[i]))
            break;
        to[i].tint = tint;
        to[i].source = (uint32_t)packed->slot | blend;
    }
    return i;
}

/* Each quad's shadow is flattened towards its own bottom edge. */
static void decorate(zoe_batch *batch, zoei_decor decor, const zoe_quad *quads, int count)
{
    zoei_key key = zoei_key_of(decor.style, quads->rect.y);
    if (!zoei_decor_key(&decor, &key) || !zoei_span_reserve(batch, count))
        return;
    const int first = batch->queue.bulk.count;
    for (const zoe_quad *one = quads; one < quads + count; one++) {
        const zoei_packed *packed = zoei_batch_frame(batch, decor.sheet, one->frame);
        if (!packed)
            continue;
        zoei_quad quad = {.tint.a =
                              zoei_times(one->use_tint ? one->tint.a : 255, decor.style->tint.a)};
        zoe_color flash;
        place(&quad, &batch->view, packed, one);
        decor.ground = one->rect.y + one->rect.h;
        if (quad.tint.a && zoei_decorate(batch, &decor, packed, &quad, &flash))
            zoei_span_add(batch, &quad, NULL, flash);
    }
    zoei_span_close(batch, first, batch->queue.bulk.count - first, key);
}

void zoe_batch_draw_quads(zoe_batch *batch, const zoe_sheet *sheet, const zoe_quad *quads,
                          int count, const zoe_style *style)
{
    style = style ? style : &zoei_plain_style;
    if (!batch || !sheet || !quads || count <= 0 || !style->tint.a)
        return;
    const zoei_resident *resident = zoei_batch_admit(batch, sheet, 0, zoei_batch_error(batch));
    for (int kind = 0; resident && kind < ZOEI_DECORATIONS; kind++)
        decorate(batch, (zoei_decor){.kind = kind, .style = style, .sheet = sheet}, quads, count);
    if (!resident || !zoei_span_reserve(batch, count))
        return;
    const zoei_view view = batch->view;
    const uint32_t blend = zoei_blend_bits(style->blend);
    const bool is_plain = !view.is_turned && !style->flash.a;
    const zoei_edges inner = is_plain ? inner_view(&view) : (zoei_edges){0};
    const int first = batch->queue.bulk.count;
    for (const zoe_quad *one = quads; one < quads + count; one++) {
        int placed =
            place_inner_run(&batch->queue.bulk.items[batch->queue.bulk.count], one,
                            (int)(quads + count - one), view, inner, resident, style->tint, blend);
        batch->queue.bulk.count += placed;
        one += placed;
        if (one == quads + count)
            break;
        const zoei_packed *packed = (unsigned)one->frame < (unsigned)resident->count - 1
                                        ? &resident->frames[one->frame]
                                        : zoei_batch_frame(batch, sheet, one->frame);
        if (!packed || !packed->slot || (one->use_tint && !one->tint.a))
            continue;
        zoei_quad *quad = &batch->queue.bulk.items[batch->queue.bulk.count];
        place(quad, &view, packed, one);
        quad->tint = one->use_tint ? zoei_tinted(one->tint, style->tint) : style->tint;
        quad->source = (uint32_t)packed->slot | blend;
        if (is_plain && zoei_quad_is_seen(quad, view.size))
            batch->queue.bulk.count++;
        else
            zoei_span_add(batch, quad, NULL, style->flash);
    }
    zoei_span_close(batch, first, batch->queue.bulk.count - first,
                    zoei_key_of(style, quads->rect.y));
}

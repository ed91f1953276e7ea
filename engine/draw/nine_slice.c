/* Nine-slices, cut in the frame's original image. Neighbours share their edges, so none gapes. */
#include "draw/batch_model.h"

/* Along one axis; beyond this the tiles grow instead. */
static const float MOST_TILES = 1024;

/* One axis: the cuts in the frame, and where they land on the screen. */
typedef struct ruler {
    float source[4];
    float screen[4];
    zoe_fill fill;
    float tile; /* A whole one, on the screen. */
    int tiles;
    float visible_from, visible_to;
    bool is_smooth; /* A tile's filter would reach across the cuts. */
} ruler;

/* `from` is above `to` in a mirrored tile. */
typedef struct piece {
    float first, last; /* In the frame. */
    float from, to;    /* On the screen. */
} piece;

static ruler make_ruler(int start, int length, int before, int after, zoe_fill fill, float from,
                        float to, float scale)
{
    float room = to - from;
    float borders = (float)before + (float)after;
    float shrunk = borders * scale > room ? room / borders : scale;
    float inner = (float)start + (float)before;
    float end = (float)start + (float)length;
    ruler along = {
        .source = {(float)start, inner, end - (float)after, end},
        .screen = {from, from + (float)before * shrunk, to - (float)after * shrunk, to},
        .fill = fill,
        .tiles = 1,
    };
    if (shrunk != scale)
        along.screen[2] = along.screen[1];
    float middle = along.source[2] - along.source[1];
    float space = along.screen[2] - along.screen[1];
    if (middle <= 1 && fill != ZOE_FILL_FIXED)
        along.fill = ZOE_FILL_STRETCH;
    along.tile = fmaxf(middle * scale, space / MOST_TILES);
    if (along.fill == ZOE_FILL_REPEAT || along.fill == ZOE_FILL_MIRROR)
        along.tiles = space > 0 && along.tile > 0 ? (int)ceilf(space / along.tile) : 0;
    return along;
}

static piece middle_piece(const ruler *along, int tile)
{
    piece whole = {along->source[1], along->source[2], along->screen[1], along->screen[2]};
    /* Borders that meet leave no middle, so the texel beside the cut fills the space. */
    if (whole.first >= whole.last) {
        whole.first = fmaxf(whole.first - 1, along->source[0]);
        whole.last = whole.first + 1;
    }
    if (along->fill == ZOE_FILL_STRETCH)
        return whole;
    bool is_aligned = along->tile == whole.last - whole.first && whole.from == floorf(whole.from);
    if (along->is_smooth && along->fill != ZOE_FILL_FIXED && !is_aligned) {
        whole.first += 0.5F;
        whole.last -= 0.5F;
    }
    float from = whole.from + (float)tile * along->tile;
    float to = whole.from + (float)(tile + 1) * along->tile;
    float shown = whole.last - whole.first;
    if (to > whole.to) {
        shown *= (whole.to - from) / along->tile;
        to = whole.to;
    }
    if (along->fill == ZOE_FILL_MIRROR && tile % 2)
        return (piece){whole.last - shown, whole.last, to, from};
    return (piece){whole.first, whole.first + shown, from, to};
}

/* Piece 0 is the near border and the last is the far one. False if it has nothing to show. */
static bool piece_at(const ruler *along, int index, piece *cut)
{
    int edge = index == 0 ? 0 : 2;
    piece all = {along->source[edge], along->source[edge + 1], along->screen[edge],
                 along->screen[edge + 1]};
    if (index > 0 && index <= along->tiles)
        all = middle_piece(along, index - 1);
    *cut = all;
    cut->first = fmaxf(all.first, along->visible_from);
    cut->last = fminf(all.last, along->visible_to);
    if (!(cut->first < cut->last) || all.from == all.to)
        return false;
    float per_texel = (all.to - all.from) / (all.last - all.first);
    cut->from = zoei_subpixel(all.from + (cut->first - all.first) * per_texel);
    cut->to = zoei_subpixel(all.to - (all.last - cut->last) * per_texel);
    return true;
}

void zoe_batch_draw_nine_slice(zoe_batch *batch, const zoe_sheet *sheet, int frame, zoe_rect box,
                               float scale, const zoe_slices *slices, const zoe_style *style)
{
    style = style ? style : &zoei_plain_style;
    const zoei_packed *packed = style->tint.a ? zoei_batch_frame(batch, sheet, frame) : NULL;
    if (!packed)
        return;
    const zoe_frame *facts = &zoei_frame_at(sheet, frame)->facts;
    zoe_slices cuts = slices ? *slices : facts->slices;
    zoe_vec2 from = zoei_view_point(&batch->view, (zoe_vec2){box.x, box.y});
    zoe_vec2 to = zoei_view_point(&batch->view, (zoe_vec2){box.x + box.w, box.y + box.h});
    scale *= batch->view.zoom;
    if (!zoei_slices_check(cuts, facts->width, facts->height, zoei_batch_error(batch)) ||
        !(from.x < to.x && from.y < to.y && scale > 0) || !zoei_is_finite(zoei_subtract(to, from)))
        return;
    zoe_box area =
        zoei_box_is_empty(cuts.area) ? (zoe_box){0, 0, facts->width, facts->height} : cuts.area;
    ruler across =
        make_ruler(area.x, area.w, cuts.left, cuts.right, cuts.fill_x, from.x, to.x, scale);
    ruler down =
        make_ruler(area.y, area.h, cuts.top, cuts.bottom, cuts.fill_y, from.y, to.y, scale);
    across.is_smooth = down.is_smooth = sheet->filter == ZOE_FILTER_LINEAR;
    across.visible_from = (float)packed->visible.x;
    across.visible_to = across.visible_from + packed->size.x;
    down.visible_from = (float)packed->visible.y;
    down.visible_to = down.visible_from + packed->size.y;
    for (int row = 0; row < down.tiles + 2; row++) {
        piece y;
        if (!piece_at(&down, row, &y))
            continue;
        for (int column = 0; column < across.tiles + 2; column++) {
            piece x;
            if (!piece_at(&across, column, &x))
                continue;
            zoei_quad quad = {{x.from, y.from},
                              style->tint,
                              (uint32_t)packed->slot | zoei_blend_bits(style->blend),
                              {x.to - x.from, 0},
                              {0, y.to - y.from}};
            zoei_part part = {
                .origin = {x.first - across.visible_from, y.first - down.visible_from},
                .across = {x.last - x.first, 0},
                .down = {0, y.last - y.first}};
            zoei_batch_put(batch, &quad, &part, style->flash, zoei_key_of(style, box.y));
        }
    }
}

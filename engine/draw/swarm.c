/*
 * Swarms. A counting sort by screen row puts the members' quads in order as they are made, and
 * each row is then one item of the queue.
 */
#include "base/clock.h"
#include "draw/submit.h"

#include <string.h>
#include <zoetrope/swarm.h>

enum {
    /* Members beyond these screen rows sort with the first or the last. */
    ROWS = 16384,
    ROWS_ABOVE_SCREEN = 4096,
    /* Below this, clearing the rows costs more than queueing each member by itself. */
    FEW = 512,
    FLIPS = 4
};

/* One picture of a kind, under one flip. */
typedef struct stamp {
    zoei_quad quad; /* For a member at the world's origin. Its source is 0 if it is blank. */
    const zoei_packed *packed;
    zoe_vec2 offset, signs;
    zoe_vec2 anchor; /* From the member to the point that snapping rounds, on the screen. */
} stamp;

typedef struct kind {
    const stamp *stamps;         /* By beat, then by flip. */
    const zoei_timeline *uneven; /* NULL if its beats are one pass of equal steps. */
    uint64_t per_tick; /* The share of the cycle in one unit of time, out of 2 to the 64. */
    uint64_t oldest;   /* A clip that does not loop holds at this age. */
    int64_t beats;
} kind;

/* An array that is missing reads as one value, again and again. */
typedef struct column {
    const char *first;
    size_t stride;
} column;

typedef struct plan {
    zoei_view view;
    const kind *kinds;
    unsigned kind_count;
    zoe_time now;
    column positions, kind_indexes, births, flips, scales, degrees, tints;
    float rows_per_unit, first_row;
    float reach; /* The longest of any stamp. */
    zoe_color tint;
    bool is_stamped; /* A member is its stamp, moved. */
    bool is_tinted;
    bool is_white; /* The style is. */
} plan;

static column column_of(const void *first, size_t size, size_t stride, const void *otherwise)
{
    return first ? (column){first, stride ? stride : size} : (column){otherwise, 0};
}

#define AT(type, in, index) (*(const type *)(const void *)((in).first + (in).stride * (index)))

static int beat_count(const zoe_swarm_kind *desc)
{
    return desc->clip ? SDL_max(desc->clip->timeline.beat_count, 1) : 1;
}

static kind time_kind(const zoe_swarm_kind *desc)
{
    kind timed = {.beats = beat_count(desc)};
    if (timed.beats == 1)
        return timed;
    const zoei_timeline *timeline = &desc->clip->timeline;
    bool is_even = timeline->cycle_first == 0 && timeline->cycle_end == timeline->beat_count &&
                   (timeline->endless || timeline->laps == 1);
    for (int i = 1; i < timeline->beat_count; i++)
        is_even = is_even && timeline->beats[i].duration == timeline->beats[0].duration;
    timed.uneven = is_even ? NULL : timeline;
    timed.per_tick = UINT64_MAX / (uint64_t)timeline->span + 1;
    timed.oldest = timeline->endless
                       ? UINT64_MAX
                       : (uint64_t)(timeline->span - timeline->beats[0].duration / 2 - 1);
    return timed;
}

/* Returns how far from a member they reach, on the screen. */
static float make_stamps(zoe_batch *batch, const zoe_swarm_kind *desc, const zoe_style *style,
                         stamp *to)
{
    const zoei_view bare = {.zoom = batch->view.zoom};
    float reach = 0;
    for (int beat = 0; beat < beat_count(desc); beat++) {
        zoe_pose pose = {.frame = desc->clip ? ZOE_NO_FRAME : desc->frame};
        if (desc->clip && desc->clip->timeline.beat_count)
            pose = desc->clip->timeline.beats[beat].pose;
        const zoei_packed *packed = zoei_batch_frame(batch, desc->sheet, pose.frame);
        for (int flip = 0; flip < FLIPS; flip++, to++) {
            zoe_pose own = zoei_pose_flipped(pose, (zoe_flip)flip);
            zoe_vec2 signs = zoei_signed_scale(&(zoe_transform){.scale = {1, 1}, .flip = own.flip});
            *to = (stamp){.packed = packed, .offset = own.offset, .signs = signs};
            if (!packed)
                continue;
            zoe_vec2 anchor = packed->anchors[0].first;
            to->anchor =
                zoei_scale(zoei_add(own.offset, (zoe_vec2){anchor.x * signs.x, anchor.y * signs.y}),
                           bare.zoom);
            zoei_place_upright(&to->quad, &bare, packed, own.offset, signs);
            const zoei_edges box = zoei_quad_bounds(&to->quad);
            reach = fmaxf(reach, fmaxf(fmaxf(-box.left, box.right), fmaxf(-box.top, box.bottom)));
            to->quad.origin = zoei_add(to->quad.origin, batch->view.shift);
            to->quad.tint = style->tint;
            to->quad.source = (uint32_t)packed->slot | zoei_blend_bits(style->blend);
        }
    }
    return reach;
}

/* Lays the kinds out in the batch's scratch. Returns room for the rows after them, or NULL. */
static int *make_plan(plan *made, zoe_batch *batch, const zoe_swarm *swarm, const zoe_style *style)
{
    static const zoe_time zero;
    static const float one = 1;
    int64_t stamp_count = 0;
    for (int i = 0; i < swarm->kind_count; i++)
        stamp_count += (int64_t)beat_count(&swarm->kinds[i]) * FLIPS;
    int64_t size = swarm->kind_count * (int64_t)sizeof(kind) +
                   stamp_count * (int64_t)sizeof(stamp) + (int64_t)sizeof(int[2][ROWS + 1]) +
                   swarm->count * (int64_t)sizeof(uint16_t);
    if (!zoei_reserve(&batch->scratch, size, zoei_batch_error(batch)))
        return NULL;
    kind *kinds = (void *)batch->scratch.items;
    stamp *stamps = (void *)(kinds + swarm->kind_count);
    float reach = 0;
    for (int i = 0; i < swarm->kind_count; i++) {
        kinds[i] = time_kind(&swarm->kinds[i]);
        kinds[i].stamps = stamps;
        reach = fmaxf(reach, make_stamps(batch, &swarm->kinds[i], style, stamps));
        stamps += kinds[i].beats * FLIPS;
    }
    const zoei_view *view = &batch->view;
    const size_t stride = swarm->stride;
    *made = (plan){
        .view = *view,
        .kinds = kinds,
        .kind_count = (unsigned)swarm->kind_count,
        .now = swarm->now,
        .positions = column_of(swarm->positions, sizeof(zoe_vec2), stride, NULL),
        .kind_indexes = column_of(swarm->kind_indexes, sizeof(uint16_t), stride, &zero),
        .births = column_of(swarm->births, sizeof(zoe_time), stride, &zero),
        .flips = column_of(swarm->flips, 1, stride, &zero),
        .scales = column_of(swarm->scales, sizeof(float), stride, &one),
        .degrees = column_of(swarm->degrees, sizeof(float), stride, &zero),
        .tints = column_of(swarm->tints, sizeof(zoe_color), stride, &zoei_plain_style.tint),
        .rows_per_unit = view->zoom > 0 ? view->zoom : 1,
        .first_row = view->zoom > 0 ? zoei_floor(-view->shift.y) - ROWS_ABOVE_SCREEN : 0,
        .reach = reach,
        .tint = style->tint,
        .is_stamped =
            !swarm->scales && !swarm->degrees && !view->snaps_size && reach < ZOEI_FARTHEST / 4,
        .is_tinted = swarm->tints != NULL,
        .is_white = zoei_texel_of(style->tint, false) == UINT32_MAX,
    };
    return (int *)(void *)stamps;
}

static ZOEI_ALWAYS_INLINE const stamp *stamp_of(const plan *all, size_t index)
{
    static const stamp blank;
    unsigned which = AT(uint16_t, all->kind_indexes, index);
    if (which >= all->kind_count)
        return &blank;
    const kind *its = &all->kinds[which];
    zoe_time born = AT(zoe_time, all->births, index);
    const uint64_t age = all->now > born ? (uint64_t)all->now - (uint64_t)born : 0;
    /* Whole cycles overflow away. It rounds up: after a day, a beat is 4 millionths of a cycle
     * early. */
    const uint32_t phase = (uint32_t)(SDL_min(age, its->oldest) * its->per_tick >> 32) + 1;
    int64_t beat = phase * its->beats >> 32;
    if (its->uneven) {
        const zoe_time time = (zoe_time)SDL_min(age, ZOEI_LONGEST_TIME);
        beat = zoei_timeline_beat_at(
            its->uneven, zoei_timeline_spot(its->uneven, time, its->uneven->endless).flat);
    }
    return &its->stamps[beat * FLIPS + (AT(uint8_t, all->flips, index) & 3)];
}

static void transform(zoei_quad *quad, const plan *all, const stamp *its, size_t index)
{
    const float scale = AT(float, all->scales, index);
    const float degrees = AT(float, all->degrees, index);
    const zoe_vec2 position = AT(zoe_vec2, all->positions, index);
    if (degrees == 0) {
        zoei_place_upright(quad, &all->view, its->packed,
                           zoei_add(position, zoei_scale(its->offset, scale)),
                           zoei_scale(its->signs, scale));
        return;
    }
    const zoe_vec2 turn = zoei_scale(zoei_heading(degrees), scale);
    const zoe_affine affine = {zoei_scale(turn, its->signs.x),
                               zoei_scale((zoe_vec2){-turn.y, turn.x}, its->signs.y),
                               zoei_add(position, zoei_turn(its->offset, turn))};
    zoei_place_quad(quad, &all->view, its->packed, &affine);
}

/* False if the member shows nothing. `is_bare` promises a stamped, untinted member and no snap. */
static ZOEI_ALWAYS_INLINE bool make_quad(const plan *all, size_t index, zoei_quad *restrict quad,
                                         bool is_bare)
{
    const stamp *its = stamp_of(all, index);
    *quad = its->quad;
    if (!is_bare && !quad->source)
        return false;
    if (is_bare || all->is_stamped) {
        zoe_vec2 at = zoei_scale(AT(zoe_vec2, all->positions, index), all->view.zoom);
        if (!is_bare && all->view.snap) {
            at = zoei_add(zoei_add(at, its->anchor), all->view.carried);
            at = zoei_subtract((zoe_vec2){zoei_round(at.x), zoei_round(at.y)}, its->anchor);
        }
        quad->origin = zoei_add(its->quad.origin, at);
    } else {
        transform(quad, all, its, index);
    }
    if (is_bare || !all->is_tinted)
        return its->quad.source;
    const zoe_color tint = AT(zoe_color, all->tints, index);
    quad->tint = all->is_white ? tint : zoei_tinted(tint, all->tint);
    return tint.a;
}

static ZOEI_ALWAYS_INLINE int row_of(const plan *all, size_t index)
{
    /* In a double, so that the sum does not round a member into the next row. */
    double row = (double)(AT(zoe_vec2, all->positions, index).y * all->rows_per_unit) -
                 (double)all->first_row;
    row = row > 0 ? row : 0;
    return (int)(row < ROWS - 1 ? row : ROWS - 1);
}

static zoei_key key_of_row(const plan *all, int row, const zoe_style *style)
{
    return (zoei_key){((float)row + all->first_row) / all->rows_per_unit, style->layer};
}

static void queue_each(zoe_batch *batch, const plan *all, size_t count, const zoe_style *style)
{
    zoei_quad quad;
    for (size_t i = 0; i < count; i++)
        if (make_quad(all, i, &quad, false))
            zoei_batch_put(batch, &quad, NULL, style->flash,
                           key_of_row(all, row_of(all, i), style));
}

static void queue_unsorted(zoe_batch *batch, const plan *all, size_t count, const zoe_style *style)
{
    const bool is_plain = !all->view.is_turned && !style->flash.a;
    const int first = batch->queue.bulk.count;
    for (size_t i = 0; i < count; i++) {
        zoei_quad *quad = &batch->queue.bulk.items[batch->queue.bulk.count];
        if (!make_quad(all, i, quad, false))
            continue;
        if (is_plain && zoei_quad_is_seen(quad, all->view.size))
            batch->queue.bulk.count++;
        else
            zoei_span_add(batch, quad, NULL, style->flash);
    }
    zoei_span_close(batch, first, batch->queue.bulk.count - first,
                    zoei_key_of(style, AT(zoe_vec2, all->positions, 0).y));
}

/* Notes each member's row, or ROWS if it is out of reach of the screen, and counts the rows. */
static void find_rows(const plan *shared, size_t count, uint16_t *restrict rows,
                      int *restrict counts)
{
    const plan all = *shared;
    const zoei_view *view = &all.view;
    /* Without a size, it is enough that the member is not too far out to draw. */
    const zoe_vec2 half = view->has_size ? zoei_scale(view->size, 0.5F) : (zoe_vec2){0, 0};
    const zoe_vec2 centre = zoei_subtract(half, view->shift);
    const float reach = view->has_size ? all.reach + 2 : ZOEI_FARTHEST / 4;
    const zoe_vec2 most = {half.x + reach, half.y + reach};
    memset(counts, 0, sizeof(int[ROWS + 1]));
    for (size_t i = 0; i < count; i++) {
        const zoe_vec2 at = zoei_scale(AT(zoe_vec2, all.positions, i), view->zoom);
        const bool is_near = fabsf(at.x - centre.x) < most.x && fabsf(at.y - centre.y) < most.y;
        const int row = is_near || !all.is_stamped ? row_of(&all, i) : ROWS;
        rows[i] = (uint16_t)row;
        counts[row]++;
    }
}

/* Returns how many more it culled. */
static ZOEI_ALWAYS_INLINE int fill_rows(const plan *shared, size_t count, const uint16_t *rows,
                                        int *restrict ends, zoei_quad *restrict bulk, bool is_bare)
{
    enum {
        AHEAD = 16
    };
    const plan all = *shared;
    int culled = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count)
            ZOEI_PREFETCH(bulk + ends[rows[i + AHEAD]]);
        zoei_quad *quad = &bulk[ends[rows[i]]];
        if (rows[i] == ROWS)
            continue;
        const bool shows = make_quad(&all, i, quad, is_bare);
        const bool is_seen =
            is_bare || all.is_stamped || !shows || zoei_quad_is_seen(quad, all.view.size);
        ends[rows[i]] += shows & is_seen;
        culled += !is_seen;
    }
    return culled;
}

static void queue_by_row(zoe_batch *batch, const plan *all, size_t count, int *starts,
                         const zoe_style *style)
{
    int *ends = starts + ROWS + 1;
    uint16_t *rows = (void *)(ends + ROWS + 1);
    find_rows(all, count, rows, ends);
    batch->culled += ends[ROWS];
    ends[ROWS] = 0;
    for (int row = 0; row < ROWS; row++) {
        starts[row] = batch->queue.bulk.count;
        batch->queue.bulk.count += ends[row];
        ends[row] = starts[row];
    }
    zoei_quad *bulk = batch->queue.bulk.items;
    batch->culled += all->is_stamped && !all->is_tinted && !all->view.snap
                         ? fill_rows(all, count, rows, ends, bulk, true)
                         : fill_rows(all, count, rows, ends, bulk, false);
    for (int row = 0; row < ROWS; row++)
        if (ends[row] > starts[row])
            zoei_span_close(batch, starts[row], ends[row] - starts[row],
                            key_of_row(all, row, style));
}

void zoe_batch_draw_swarm(zoe_batch *batch, const zoe_swarm *swarm, const zoe_style *style)
{
    style = style ? style : &zoei_plain_style;
    if (!batch || !swarm || !swarm->kinds || swarm->kind_count <= 0 || !swarm->positions ||
        swarm->count <= 0 || !style->tint.a || !zoei_span_reserve(batch, swarm->count))
        return;
    plan all;
    int *rows = make_plan(&all, batch, swarm, style);
    if (!rows)
        return;
    if (swarm->unsorted || style->use_depth)
        queue_unsorted(batch, &all, (size_t)swarm->count, style);
    else if (swarm->count < FEW || all.view.is_turned || style->flash.a)
        queue_each(batch, &all, (size_t)swarm->count, style);
    else
        queue_by_row(batch, &all, (size_t)swarm->count, rows, style);
}

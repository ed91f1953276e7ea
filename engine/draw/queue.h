/* Draws between submission and flush. A back end gets them in sorted runs. */
#ifndef ZOE_DRAW_QUEUE_H
#define ZOE_DRAW_QUEUE_H

#include "draw/atlas/pages.h"

#include <math.h>
#include <zoetrope/batch.h>

/* The bits of a quad's `source`. The OpenGL shader reads them too. */
#define ZOEI_SOURCE_INDEX ((1U << ZOEI_SLOT_BITS) - 1)
#define ZOEI_SOURCE_BLEND (7U << ZOEI_SLOT_BITS)
#define ZOEI_SOURCE_PART (1U << 29)     /* The index is of a part, not of a slot. */
#define ZOEI_SOURCE_TRIANGLE (1U << 30) /* Only the half at the origin; always of a part. */
#define ZOEI_SOURCE_SPAN (1U << 31)     /* The item is a span. */
#define ZOEI_SOURCE_CALL (ZOEI_SOURCE_SPAN | 1)

/* A parallelogram on the screen, which shows a slot. It is also OpenGL's record. */
typedef struct zoei_quad {
    zoe_vec2 origin; /* Where the picture's top left is. */
    zoe_color tint;
    uint32_t source;
    zoe_vec2 across, down; /* Its top and left sides. */
} zoei_quad;

/* What few quads need: a flash, or less than the whole slot. In texels from the slot's corner. */
typedef struct zoei_part {
    zoe_vec2 origin, across, down;
    zoe_color flash;
    int slot;
} zoei_part;

/* Each has `source` at one offset, which says what the item is. */
typedef union zoei_item {
    zoei_quad quad;
    /* Many quads of one blend mode under one sort key. */
    struct {
        int first, count, triangles;
        uint32_t source;
    } span;
    struct {
        uint32_t unused[3], source;
        zoe_draw_fn draw;
        void *user;
    } call;
} zoei_item;

typedef struct zoei_key {
    float depth;
    int layer;
} zoei_key;

typedef struct zoei_queue {
    zoei_item *items;
    zoei_key *keys; /* By item. */
    int count, capacity;
    uint64_t *order;           /* Twice the capacity, for sorting. */
    void *block;               /* Holds those three. */
    ZOEI_LIST(zoei_quad) bulk; /* The quads of spans. */
    ZOEI_LIST(zoei_part) parts;
    bool has_calls;
} zoei_queue;

/* Items to draw in order, with no call among them. */
typedef struct zoei_run {
    const zoei_queue *queue;
    const uint64_t *order; /* An item's index is in the low half. */
    int count;
} zoei_run;

static inline zoe_blend zoei_blend_of(const zoei_quad *quad)
{
    return (zoe_blend)((quad->source & ZOEI_SOURCE_BLEND) >> ZOEI_SLOT_BITS);
}

static inline uint32_t zoei_blend_bits(zoe_blend blend)
{
    return (unsigned)blend <= ZOE_BLEND_PREMULTIPLIED ? (uint32_t)blend << ZOEI_SLOT_BITS : 0;
}

static inline int zoei_slot_of(const zoei_queue *queue, const zoei_quad *quad)
{
    int index = (int)(quad->source & ZOEI_SOURCE_INDEX);
    return quad->source & ZOEI_SOURCE_PART ? queue->parts.items[index].slot : index;
}

/* The quad's part, or else all of its slot as one. */
static inline zoei_part zoei_part_of(const zoei_queue *queue, const zoei_pages *pages,
                                     const zoei_quad *quad)
{
    int index = (int)(quad->source & ZOEI_SOURCE_INDEX);
    if (quad->source & ZOEI_SOURCE_PART)
        return queue->parts.items[index];
    const zoei_slot *slot = &pages->slots.items[index];
    return (zoei_part){.across = {slot->width, 0}, .down = {0, slot->height}, .slot = index};
}

/* The quads of one item of a run. Sorted items lie all over memory, so this fetches ahead. */
static ZOEI_ALWAYS_INLINE const zoei_quad *zoei_run_quads(const zoei_run *run, int at, int *count)
{
    enum {
        AHEAD = 24
    };
    const zoei_item *item = &run->queue->items[(uint32_t)run->order[at]];
    if (at + AHEAD < run->count)
        ZOEI_PREFETCH(&run->queue->items[(uint32_t)run->order[at + AHEAD]]);
    bool is_span = item->quad.source & ZOEI_SOURCE_SPAN;
    *count = is_span ? item->span.count : 1;
    return is_span ? run->queue->bulk.items + item->span.first : &item->quad;
}

/* No renderer places a vertex this far out correctly. */
#define ZOEI_FARTHEST 1e9F

/* Larger than any target, yet small enough for a float to tell its pixels apart. */
#define ZOEI_ANY_SCREEN ((zoe_vec2){65536, 65536})

/* Around a quad. NaN if any of its numbers is. */
static inline zoei_edges zoei_quad_bounds(const zoei_quad *quad)
{
    float x = quad->origin.x + (quad->across.x + quad->down.x) / 2;
    float y = quad->origin.y + (quad->across.y + quad->down.y) / 2;
    float reach_x = (fabsf(quad->across.x) + fabsf(quad->down.x)) / 2;
    float reach_y = (fabsf(quad->across.y) + fabsf(quad->down.y)) / 2;
    return (zoei_edges){x - reach_x, y - reach_y, x + reach_x, y + reach_y};
}

/* Whether a quad may show on a screen of that size. False for NaN, and for one that is too vast. */
static inline bool zoei_quad_is_seen(const zoei_quad *quad, zoe_vec2 screen)
{
    /* Twice the way from the screen's centre to the quad's, and twice what the two reach. */
    const zoe_vec2 apart = {2 * quad->origin.x + quad->across.x + quad->down.x - screen.x,
                            2 * quad->origin.y + quad->across.y + quad->down.y - screen.y};
    const zoe_vec2 size = {fabsf(quad->across.x) + fabsf(quad->down.x),
                           fabsf(quad->across.y) + fabsf(quad->down.y)};
    return fabsf(apart.x) < size.x + screen.x && fabsf(apart.y) < size.y + screen.y &&
           size.x + size.y < ZOEI_FARTHEST;
}

bool zoei_queue_grow(zoei_queue *queue, zoe_error *error);

/* Culls to a screen, and sorts stably by layer and depth. Sets the stats' quads and adds culled. */
zoei_run zoei_queue_sort(zoei_queue *queue, zoe_vec2 screen, zoe_batch_stats *stats);
void zoei_queue_free(zoei_queue *queue);

#endif

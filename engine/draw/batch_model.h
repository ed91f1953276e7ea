/* What a batch holds, and what every kind of draw uses to queue its quads. */
#ifndef ZOE_DRAW_BATCH_MODEL_H
#define ZOE_DRAW_BATCH_MODEL_H

#include "draw/atlas/atlas.h"
#include "draw/backend.h"
#include "draw/view.h"

struct zoe_batch {
    zoei_queue queue;
    zoei_view view;
    zoei_atlas atlas;
    zoei_backend *backend;
    int culled; /* At submission, since the last flush. */
    int64_t pixels_since_sweep;
    bool is_flushing;
    bool must_free; /* A callback freed it in the middle of the flush. */
    SDL_atomic_t device_was_reset;
    ZOEI_LIST(char) scratch; /* For the length of one draw. */
    zoe_batch_stats stats;
    zoe_error failure; /* The first since the last flush. */
};

extern const zoe_style zoei_plain_style;

/* Where a draw's error goes: nowhere, once there is one. */
static inline zoe_error *zoei_batch_error(zoe_batch *batch)
{
    return batch->failure.code == ZOE_OK ? &batch->failure : NULL;
}

static inline zoei_key zoei_key_of(const zoe_style *style, float y)
{
    return (zoei_key){style->use_depth ? style->depth : y, style->layer};
}

/* residency.c */

/* Packs the sheet if need be, with its whole image if that is the frame. NULL on failure. */
zoei_resident *zoei_batch_admit(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                zoe_error *error);

/* Hands the back end the pages' changes. */
bool zoei_batch_upload(zoe_batch *batch, zoe_error *error);

/* Gives back what dead sheets held. No queued draw may still use it. */
void zoei_batch_sweep(zoe_batch *batch);

/* push.c. Their failures are reported by the flush. */

/* A packed frame, or NULL if there is nothing to draw. */
const zoei_packed *zoei_batch_frame(zoe_batch *batch, const zoe_sheet *sheet, int frame);

/* Appends an item for the caller to fill in, or returns NULL. */
zoei_item *zoei_batch_push(zoe_batch *batch, zoei_key key);

/*
 * Queues a quad that is placed but for the camera's turn, and whose source is a slot and a blend
 * mode. A NULL part is the whole slot.
 */
void zoei_batch_put(zoe_batch *batch, const zoei_quad *quad, const zoei_part *part, zoe_color flash,
                    zoei_key key);

/* Gives a quad that is being queued a part; NULL is its whole slot. */
bool zoei_batch_add_part(zoe_batch *batch, zoei_quad *quad, const zoei_part *part, zoe_color flash);

/* A span is made by reserving, adding quads as zoei_batch_put() takes them, and closing. */
bool zoei_span_reserve(zoe_batch *batch, int64_t count);
void zoei_span_add(zoe_batch *batch, const zoei_quad *quad, const zoei_part *part, zoe_color flash);

/* Queues that many quads of the bulk, from `first` on. */
void zoei_span_close(zoe_batch *batch, int first, int count, zoei_key key);

/* The world rectangle in view: by the camera's size, or else by the target's as it is now. */
zoe_rect zoei_batch_visible(const zoe_batch *batch);

#endif

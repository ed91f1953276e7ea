/* Queues quads, one by one or in spans: turns them with the camera, culls them, adds their parts.
 */
#include "draw/batch_model.h"

const zoei_packed *zoei_batch_frame(zoe_batch *batch, const zoe_sheet *sheet, int frame)
{
    int index = batch && sheet ? zoei_frame_index(sheet, frame) : -1;
    const zoei_resident *resident =
        index < 0 ? NULL : zoei_batch_admit(batch, sheet, frame, zoei_batch_error(batch));
    return resident && resident->frames[index].slot ? &resident->frames[index] : NULL;
}

static bool is_open(zoe_batch *batch)
{
    return !batch->is_flushing ||
           zoei_fail(zoei_batch_error(batch), ZOE_ERROR_ARGUMENT,
                     "a callback cannot draw into the batch that is calling it");
}

zoei_item *zoei_batch_push(zoe_batch *batch, zoei_key key)
{
    zoei_queue *queue = &batch->queue;
    if (!is_open(batch) ||
        (queue->count == queue->capacity && !zoei_queue_grow(queue, zoei_batch_error(batch))))
        return NULL;
    queue->keys[queue->count] = key;
    return &queue->items[queue->count++];
}

/* False if the quad is off the screen, or on failure. */
static bool complete(zoe_batch *batch, zoei_quad *quad, const zoei_part *part, zoe_color flash)
{
    const zoei_view *view = &batch->view;
    zoei_queue *queue = &batch->queue;
    if (view->is_turned) {
        quad->origin = zoei_view_turn(view, quad->origin);
        quad->across = zoei_turn(quad->across, view->turn);
        quad->down = zoei_turn(quad->down, view->turn);
    }
    if (!zoei_quad_is_seen(quad, view->size)) {
        batch->culled++;
        return false;
    }
    if (!part && !flash.a)
        return true;
    zoei_part own = part ? *part : zoei_part_of(queue, &batch->atlas.pages, quad);
    own.slot = (int)(quad->source & ZOEI_SOURCE_INDEX);
    own.flash = flash;
    quad->source =
        (quad->source & ~ZOEI_SOURCE_INDEX) | ZOEI_SOURCE_PART | (uint32_t)queue->parts.count;
    return (queue->parts.count <= (int)ZOEI_SOURCE_INDEX ||
            zoei_fail_memory(zoei_batch_error(batch))) &&
           zoei_push(&queue->parts, own, zoei_batch_error(batch));
}

void zoei_batch_put(zoe_batch *batch, zoei_quad quad, const zoei_part *part, zoe_color flash,
                    zoei_key key)
{
    zoei_item *item =
        is_open(batch) && complete(batch, &quad, part, flash) ? zoei_batch_push(batch, key) : NULL;
    if (item)
        item->quad = quad;
}

bool zoei_span_reserve(zoe_batch *batch, int64_t count)
{
    return is_open(batch) && zoei_reserve(&batch->queue.bulk, count, zoei_batch_error(batch));
}

void zoei_span_add(zoe_batch *batch, zoei_quad quad, const zoei_part *part, zoe_color flash)
{
    if (complete(batch, &quad, part, flash))
        batch->queue.bulk.items[batch->queue.bulk.count++] = quad;
}

void zoei_span_close(zoe_batch *batch, int first, int count, zoei_key key)
{
    zoei_item *item = count ? zoei_batch_push(batch, key) : NULL;
    if (!item)
        return;
    bool is_mesh = batch->queue.bulk.items[first].source & ZOEI_SOURCE_TRIANGLE;
    *item = (zoei_item){.span = {first, count, is_mesh ? count : 0, ZOEI_SOURCE_SPAN}};
}

void zoe_batch_call(zoe_batch *batch, zoe_draw_fn draw, void *user, int layer, float depth)
{
    zoei_item *item = batch && draw ? zoei_batch_push(batch, (zoei_key){depth, layer}) : NULL;
    if (!item)
        return;
    *item = (zoei_item){.call = {.source = ZOEI_SOURCE_CALL, .draw = draw, .user = user}};
    batch->queue.has_calls = true;
}

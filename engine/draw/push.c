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

bool zoei_batch_add_part(zoe_batch *batch, zoei_quad *quad, const zoei_part *part, zoe_color flash)
{
    zoei_queue *queue = &batch->queue;
    if (queue->parts.count > (int)ZOEI_SOURCE_INDEX)
        return zoei_fail_memory(zoei_batch_error(batch));
    if (!zoei_reserve(&queue->parts, 1, zoei_batch_error(batch)))
        return false;
    const int index = (int)(quad->source & ZOEI_SOURCE_INDEX);
    const zoei_slot *slot = &batch->atlas.pages.slots.items[index];
    zoei_part *own = &queue->parts.items[queue->parts.count];
    own->origin = part ? part->origin : (zoe_vec2){0, 0};
    own->across = part ? part->across : (zoe_vec2){slot->width, 0};
    own->down = part ? part->down : (zoe_vec2){0, slot->height};
    own->flash = flash;
    own->slot = index;
    quad->source =
        (quad->source & ~ZOEI_SOURCE_INDEX) | ZOEI_SOURCE_PART | (uint32_t)queue->parts.count++;
    return true;
}

/* False if the quad is off the screen, or on failure. */
static bool complete(zoe_batch *batch, zoei_quad *to, const zoei_quad *quad, const zoei_part *part,
                     zoe_color flash)
{
    const zoei_view *view = &batch->view;
    to->origin = zoei_view_turn(view, quad->origin);
    to->across = view->is_turned ? zoei_turn(quad->across, view->turn) : quad->across;
    to->down = view->is_turned ? zoei_turn(quad->down, view->turn) : quad->down;
    to->tint = quad->tint;
    to->source = quad->source;
    const bool is_seen = zoei_quad_is_seen(to, view->size);
    batch->culled += !is_seen;
    return is_seen && ((!part && !flash.a) || zoei_batch_add_part(batch, to, part, flash));
}

void zoei_batch_put(zoe_batch *batch, const zoei_quad *quad, const zoei_part *part, zoe_color flash,
                    zoei_key key)
{
    zoei_item *item = zoei_batch_push(batch, key);
    if (item && !complete(batch, &item->quad, quad, part, flash))
        batch->queue.count--;
}

bool zoei_span_reserve(zoe_batch *batch, int64_t count)
{
    return is_open(batch) && zoei_reserve(&batch->queue.bulk, count, zoei_batch_error(batch));
}

void zoei_span_add(zoe_batch *batch, const zoei_quad *quad, const zoei_part *part, zoe_color flash)
{
    zoei_quad *next = &batch->queue.bulk.items[batch->queue.bulk.count];
    batch->queue.bulk.count += complete(batch, next, quad, part, flash);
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

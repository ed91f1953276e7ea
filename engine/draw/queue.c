#include "draw/queue.h"

#include "draw/sort.h"

#include <string.h>

_Static_assert(sizeof(zoei_item) == 32 && sizeof(zoei_part) == 32 && sizeof(zoei_slot) == 32,
               "the OpenGL back end uploads these as they are");

bool zoei_queue_grow(zoei_queue *queue, zoe_error *error)
{
    const size_t line = 64;
    const size_t each = sizeof(zoei_item) + sizeof(zoei_key) + 2 * sizeof(uint64_t);
    int capacity = SDL_max(queue->capacity * 2, 64);
    if (capacity > SDL_MAX_SINT32 / 16)
        return zoei_fail_memory(error);
    char *block = zoei_allocate((size_t)capacity + 2, each, error);
    if (!block)
        return false;
    zoei_item *items = (void *)(block + (line - (uintptr_t)block % line) % line);
    zoei_key *keys = (void *)(items + capacity);
    if (queue->count) {
        memcpy(items, queue->items, (size_t)queue->count * sizeof *items);
        memcpy(keys, queue->keys, (size_t)queue->count * sizeof *keys);
    }
    SDL_free(queue->block);
    queue->block = block;
    queue->items = items;
    queue->keys = keys;
    queue->order = (void *)(keys + capacity);
    queue->capacity = capacity;
    return true;
}

/* Unsigned numbers in the floats' order. */
static inline uint32_t depth_bits(float depth)
{
    uint32_t bits;
    depth += 0.0F; /* Makes -0 equal to 0. */
    memcpy(&bits, &depth, sizeof bits);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

zoei_run zoei_queue_sort(zoei_queue *queue, zoe_vec2 screen, zoe_batch_stats *stats)
{
    const zoei_key *keys = queue->keys;
    const int all = queue->count;
    if (!all)
        return (zoei_run){.queue = queue};
    uint64_t *entries = queue->order;
    uint64_t *scratch = entries + all;
    zoei_key_range range = ZOEI_NO_KEYS;
    int count = 0;
    int layers_differ = 0;
    int64_t extra_halves = 0;
    for (int i = 0; i < all; i++) {
        const zoei_item *item = &queue->items[i];
        entries[count] = zoei_sort_entry(&range, depth_bits(keys[i].depth), (uint32_t)i);
        layers_differ |= keys[i].layer ^ keys[0].layer;
        if (item->quad.source & ZOEI_SOURCE_SPAN) {
            bool is_call = item->quad.source == ZOEI_SOURCE_CALL;
            extra_halves += is_call ? -2 : 2 * (int64_t)item->span.count - item->span.triangles - 2;
            count++;
        } else {
            count += zoei_quad_is_seen(&item->quad, screen);
        }
    }
    stats->quads = (int)(count + (extra_halves - (extra_halves & 1)) / 2);
    stats->culled += all - count;
    uint64_t *sorted = zoei_sort(entries, scratch, count, range);
    if (layers_differ) {
        range = ZOEI_NO_KEYS;
        for (int i = 0; i < count; i++) {
            uint32_t index = (uint32_t)sorted[i];
            sorted[i] = zoei_sort_entry(&range, (uint32_t)keys[index].layer ^ 0x80000000U, index);
        }
        sorted = zoei_sort(sorted, sorted == entries ? scratch : entries, count, range);
    }
    return (zoei_run){queue, sorted, count};
}

void zoei_queue_free(zoei_queue *queue)
{
    SDL_free(queue->block);
    SDL_free(queue->bulk.items);
    SDL_free(queue->parts.items);
}

#ifndef ZOE_DRAW_SORT_H
#define ZOE_DRAW_SORT_H

#include <stdint.h>

/* The least and the most of some keys, and the bits that are set in any. Start from ZOEI_NO_KEYS.
 */
typedef struct zoei_key_range {
    uint32_t least, most, bits;
} zoei_key_range;

#define ZOEI_NO_KEYS ((zoei_key_range){UINT32_MAX, 0, 0})

static inline uint64_t zoei_sort_entry(zoei_key_range *range, uint32_t key, uint32_t index)
{
    range->least = key < range->least ? key : range->least;
    range->most = key > range->most ? key : range->most;
    range->bits |= key;
    return (uint64_t)key << 32 | index;
}

/* Sorts stably by the upper 32 bits. Returns whichever of the two arrays holds the result. */
uint64_t *zoei_sort(uint64_t *entries, uint64_t *scratch, int count, zoei_key_range range);

#endif

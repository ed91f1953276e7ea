/* A radix sort over the bits in which the keys differ. Its cost per draw is the same for any count.
 */
#include "draw/sort.h"

#include <string.h>

enum {
    /* Below this, clearing the counts costs more than sorting by insertion. */
    FEW = 48,
    WIDEST_DIGIT = 11
};

static void sort_by_insertion(uint64_t *entries, int count)
{
    for (int i = 1; i < count; i++) {
        uint64_t entry = entries[i];
        int at = i;
        for (; at > 0 && entries[at - 1] >> 32 > entry >> 32; at--)
            entries[at] = entries[at - 1];
        entries[at] = entry;
    }
}

/* The digits of an entry, from the lowest in which keys differ. */
typedef struct digits {
    uint64_t least, mask;
    int shift, width;
} digits;

static inline unsigned digit_of(uint64_t entry, digits of, int digit)
{
    return (unsigned)((entry - of.least) >> of.shift >> digit * of.width & of.mask);
}

/* Counts the next digit on the way, if `next` is not NULL. */
static inline void scatter(const uint64_t *restrict from, uint64_t *restrict to, int count,
                           digits of, int *restrict places, int *restrict next)
{
    for (int value = 0, total = 0; value <= (int)of.mask; value++) {
        int many = places[value];
        places[value] = total;
        total += many;
    }
    for (int i = 0; i < count; i++) {
        to[places[digit_of(from[i], of, 0)]++] = from[i];
        if (next)
            next[digit_of(from[i], of, 1)]++;
    }
}

uint64_t *zoei_sort(uint64_t *entries, uint64_t *scratch, int count, zoei_key_range range)
{
    if (count < FEW)
        sort_by_insertion(entries, count);
    if (count < FEW || range.least == range.most)
        return entries;
    int low = 0;
    while (!(range.bits >> low & 1))
        low++;
    int high = low + 1;
    while ((uint64_t)(range.most - range.least) >> high)
        high++;
    int widest = 8;
    while (widest < WIDEST_DIGIT && 1 << widest < count)
        widest++;
    const int passes = (high - low + widest - 1) / widest;
    const int width = (high - low + passes - 1) / passes;
    digits of = {(uint64_t)range.least << 32, ((uint64_t)1 << width) - 1, 32 + low, width};
    int places[2][1 << WIDEST_DIGIT];
    memset(places[0], 0, sizeof(int) << width);
    for (int i = 0; i < count; i++)
        places[0][digit_of(entries[i], of, 0)]++;
    for (int pass = 0; pass < passes; pass++, of.shift += width) {
        if (pass + 1 < passes)
            scatter(entries, scratch, count, of, places[pass % 2],
                    memset(places[!(pass % 2)], 0, sizeof(int) << width));
        else
            scatter(entries, scratch, count, of, places[pass % 2], NULL);
        uint64_t *sorted = scratch;
        scratch = entries;
        entries = sorted;
    }
    return entries;
}

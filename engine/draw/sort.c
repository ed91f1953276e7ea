/* A radix sort, which is stable and costs the same per draw however many there are. */
#include "draw/sort.h"

enum {
    DIGIT_BITS = 11,
    DIGITS = 3,
    VALUES = 1 << DIGIT_BITS,
    /* Below this, clearing the counts costs more than sorting by insertion. */
    FEW = 48
};

static unsigned digit_of(uint64_t entry, int digit)
{
    return (unsigned)(entry >> (32 + digit * DIGIT_BITS)) & (VALUES - 1);
}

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

uint64_t *zoei_sort(uint64_t *entries, uint64_t *scratch, int count)
{
    if (count < FEW) {
        sort_by_insertion(entries, count);
        return entries;
    }
    int places[DIGITS][VALUES] = {{0}};
    for (int i = 0; i < count; i++) {
        places[0][digit_of(entries[i], 0)]++;
        places[1][digit_of(entries[i], 1)]++;
        places[2][digit_of(entries[i], 2)]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        int *place = places[digit];
        if (place[digit_of(entries[0], digit)] == count)
            continue;
        for (int value = 0, total = 0; value < VALUES; value++) {
            int many = place[value];
            place[value] = total;
            total += many;
        }
        for (int i = 0; i < count; i++)
            scratch[place[digit_of(entries[i], digit)]++] = entries[i];
        uint64_t *sorted = scratch;
        scratch = entries;
        entries = sorted;
    }
    return entries;
}

#ifndef ZOE_DRAW_SORT_H
#define ZOE_DRAW_SORT_H

#include <stdint.h>

/* Sorts stably by the upper 32 bits. Returns whichever of the two arrays holds the result. */
uint64_t *zoei_sort(uint64_t *entries, uint64_t *scratch, int count);

#endif

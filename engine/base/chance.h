/* Chance as a function of a seed and a count, so that nothing depends on the order of asking. */
#ifndef ZOE_BASE_CHANCE_H
#define ZOE_BASE_CHANCE_H

#include <stdint.h>

/* SplitMix64: scramble a counter that rises by this. */
#define ZOEI_CHANCE_STRIDE 0x9E3779B97F4A7C15U

static inline uint64_t zoei_scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

#endif

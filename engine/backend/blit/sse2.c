/* The kernels for every x86-64 processor. See portable.c. */
#include "backend/blit/kernels.h"
#include "base/memory.h"

#if ZOEI_HAVE_SSE2
#include <emmintrin.h>

typedef __m128i pixels;
#define LANES 4
#define TARGET
#define NARROWER zoei_portable_kernels

#define load(from) _mm_loadu_si128((const void *)(from))
#define store(to, value) _mm_storeu_si128((void *)(to), value)
#define spread(value) _mm_set1_epi32((int)(value))
#define reverse(value) _mm_shuffle_epi32(value, 0x1B)
#define both _mm_and_si128
#define either _mm_or_si128
#define up_8(value) _mm_slli_epi32(value, 8)
#define up_16(value) _mm_slli_epi32(value, 16)
#define down_16(value) _mm_srli_epi32(value, 16)
#define add _mm_add_epi16
#define subtract _mm_sub_epi16
#define high_bytes(value) _mm_srli_epi16(value, 8)
#define multiply _mm_mullo_epi16
#define add_bytes _mm_adds_epu8
#define where_visible(value, texels)                                                               \
    _mm_andnot_si128(_mm_cmpeq_epi32(_mm_srli_epi32(texels, 24), _mm_setzero_si128()), value)

static inline pixels where_opaque(pixels texels, pixels otherwise)
{
    pixels mask = _mm_srai_epi32(texels, 31);
    return either(both(mask, texels), _mm_andnot_si128(mask, otherwise));
}

#include "backend/blit/kernels.inc"

const zoei_kernels zoei_sse2_kernels = {copy_keyed, blend, mix};
#endif

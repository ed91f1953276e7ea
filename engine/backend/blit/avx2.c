/* The kernels for AVX2, which are chosen at run time. See portable.c. */
#include "backend/blit/kernels.h"
#include "base/memory.h"

#if ZOEI_HAVE_AVX2
#include <immintrin.h>

typedef __m256i pixels;
#define LANES 8
#ifdef __GNUC__
#define TARGET __attribute__((target("avx2")))
#else
#define TARGET
#endif
#define NARROWER zoei_sse2_kernels

#define load(from) _mm256_loadu_si256((const void *)(from))
#define store(to, value) _mm256_storeu_si256((void *)(to), value)
#define spread(value) _mm256_set1_epi32((int)(value))
#define reverse(value) _mm256_permutevar8x32_epi32(value, _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7))
#define both _mm256_and_si256
#define either _mm256_or_si256
#define up_8(value) _mm256_slli_epi32(value, 8)
#define up_16(value) _mm256_slli_epi32(value, 16)
#define down_16(value) _mm256_srli_epi32(value, 16)
#define add _mm256_add_epi16
#define subtract _mm256_sub_epi16
#define high_bytes(value) _mm256_srli_epi16(value, 8)
#define multiply _mm256_mullo_epi16
#define add_bytes _mm256_adds_epu8
#define where_visible(value, texels)                                                               \
    _mm256_andnot_si256(_mm256_cmpeq_epi32(_mm256_srli_epi32(texels, 24), _mm256_setzero_si256()), \
                        value)

static TARGET ZOEI_ALWAYS_INLINE pixels where_opaque(pixels texels, pixels otherwise)
{
    __m256 chosen = _mm256_castsi256_ps(texels);
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(otherwise), chosen, chosen));
}

#include "backend/blit/kernels.inc"

const zoei_kernels zoei_avx2_kernels = {copy_keyed, blend, mix};
#endif

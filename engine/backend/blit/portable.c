/* The kernels in plain C, one pixel at a time. This file says what each operation means. */
#include "backend/blit/kernels.h"
#include "base/memory.h"

typedef uint32_t pixels;
#define LANES 1
#define TARGET
#define NARROWER zoei_portable_kernels

#define load(from) (*(from))
#define store(to, value) (*(to) = (value))
#define spread(value) ((pixels)(value))
#define reverse(value) (value)
#define both(a, b) ((a) & (b))
#define either(a, b) ((a) | (b))
#define up_8(value) ((value) << 8)
#define up_16(value) ((value) << 16)
#define down_16(value) ((value) >> 16)

/* These work on each half of 16 bits, and never overflow it. */
#define add(a, b) ((a) + (b))
#define subtract(a, b) ((a) - (b))
#define high_bytes(value) ((value) >> 8 & 0x00FF00FF)

static inline pixels multiply(pixels a, pixels b)
{
    return (a & 0xFFFF) * (b & 0xFFFF) | (a & 0xFFFF0000) * (b >> 16);
}

/* Each byte stops at 255. */
static inline pixels add_bytes(pixels a, pixels b)
{
    pixels even = (a & 0x00FF00FF) + (b & 0x00FF00FF);
    pixels odd = high_bytes(a) + high_bytes(b);
    return ((even | high_bytes(even) * 255) & 0x00FF00FF) |
           ((odd | high_bytes(odd) * 255) & 0x00FF00FF) << 8;
}

static inline pixels where_opaque(pixels texels, pixels otherwise)
{
    return texels >> 31 ? texels : otherwise;
}

static inline pixels where_visible(pixels value, pixels texels)
{
    return texels >> 24 ? value : 0;
}

#include "backend/blit/kernels.inc"
#include "platform/sdl.h"

const zoei_kernels zoei_portable_kernels = {copy_keyed, blend, mix};

const zoei_kernels *zoei_best_kernels(void)
{
#if ZOEI_HAVE_AVX2
    return SDL_HasAVX2() ? &zoei_avx2_kernels : &zoei_sse2_kernels;
#elif ZOEI_HAVE_SSE2
    return &zoei_sse2_kernels;
#elif ZOEI_HAVE_NEON
    return &zoei_neon_kernels;
#else
    return &zoei_portable_kernels;
#endif
}

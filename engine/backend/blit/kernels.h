/* The blitter's inner loops. Every set of them gives the same bytes. */
#ifndef ZOE_BACKEND_BLIT_KERNELS_H
#define ZOE_BACKEND_BLIT_KERNELS_H

#include <stddef.h>
#include <zoetrope/batch.h>

#if defined(__SSE2__) || defined(_M_X64)
#define ZOEI_HAVE_SSE2 1
#else
#define ZOEI_HAVE_SSE2 0
#endif
#if ZOEI_HAVE_SSE2 && !defined(__EMSCRIPTEN__)
#define ZOEI_HAVE_AVX2 1
#else
#define ZOEI_HAVE_AVX2 0
#endif
#if defined(__ARM_NEON) || defined(_M_ARM64)
#define ZOEI_HAVE_NEON 1
#else
#define ZOEI_HAVE_NEON 0
#endif

/* Pixels have their alpha in the top byte; the order of the other three does not matter. */
typedef struct zoei_rows {
    uint32_t *to;
    const uint32_t *from;
    ptrdiff_t to_pitch, from_pitch; /* In pixels. `from_pitch` may be negative, or 0. */
    int width, height;
    bool is_mirrored; /* Each row of `from` is read from its right end. */
} zoei_rows;

/* A texel is multiplied by `tint`, and then `flash` is added. */
typedef struct zoei_paint {
    uint32_t tint, flash;
    zoe_blend blend;
    bool is_premultiplied;
} zoei_paint;

typedef struct zoei_kernels {
    /* Copies the texels whose alpha is 255, where all others have 0. */
    void (*copy_keyed)(const zoei_rows *rows);
    void (*blend)(const zoei_rows *rows, const zoei_paint *paint);
    /* Weighs `b` against `a`, out of 256. `to` may be either. */
    void (*mix)(uint32_t *to, const uint32_t *a, const uint32_t *b, const uint32_t *weights,
                int count);
} zoei_kernels;

/* Only those that this processor's family has are defined. */
extern const zoei_kernels zoei_portable_kernels, zoei_sse2_kernels, zoei_avx2_kernels,
    zoei_neon_kernels;

/* The fastest that this processor runs. */
const zoei_kernels *zoei_best_kernels(void);

#endif

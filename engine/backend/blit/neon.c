/* The kernels for Arm. See portable.c. */
#include "backend/blit/kernels.h"
#include "base/memory.h"

#if ZOEI_HAVE_NEON
#include <arm_neon.h>

typedef uint32x4_t pixels;
#define LANES 4
#define TARGET
#define NARROWER zoei_portable_kernels

#define IN_HALVES(operation, a, b)                                                                 \
    vreinterpretq_u32_u16(operation(vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(b)))

#define load vld1q_u32
#define store vst1q_u32
#define spread vdupq_n_u32
#define both vandq_u32
#define either vorrq_u32
#define up_8(value) vshlq_n_u32(value, 8)
#define up_16(value) vshlq_n_u32(value, 16)
#define down_16(value) vshrq_n_u32(value, 16)
#define add(a, b) IN_HALVES(vaddq_u16, a, b)
#define subtract(a, b) IN_HALVES(vsubq_u16, a, b)
#define high_bytes(value) vreinterpretq_u32_u16(vshrq_n_u16(vreinterpretq_u16_u32(value), 8))
#define multiply(a, b) IN_HALVES(vmulq_u16, a, b)
#define add_bytes(a, b)                                                                            \
    vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b)))
#define where_visible(value, texels) vandq_u32(value, vtstq_u32(texels, spread(0xFF000000)))

static inline pixels reverse(pixels value)
{
    pixels pairs = vrev64q_u32(value);
    return vextq_u32(pairs, pairs, 2);
}

static inline pixels where_opaque(pixels texels, pixels otherwise)
{
    return vbslq_u32(vtstq_u32(texels, spread(0x80000000)), texels, otherwise);
}

#include "backend/blit/kernels.inc"

const zoei_kernels zoei_neon_kernels = {copy_keyed, blend, mix};
#endif

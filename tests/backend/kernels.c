/* Every set of the blitter's kernels gives the portable one's bytes, and stays inside its rows. */
#include "support.h"

#include "backend/blit/kernels.h"

enum {
    PITCH = 48,
    ROWS = 5,
    AREA = PITCH * ROWS
};

static uint32_t random_pixel(uint64_t *seed, bool is_keyed)
{
    uint32_t color = (uint32_t)random_below(seed, 1 << 24);
    const uint32_t alphas[] = {0, 255, (uint32_t)random_below(seed, 256)};
    return color | alphas[random_below(seed, is_keyed ? 2 : 3)] << 24;
}

/* A tint and a flash that add up to no more than 255 in any channel, as the blitter's do. */
static zoei_paint random_paint(uint64_t *seed)
{
    const zoe_blend blend = (zoe_blend)random_below(seed, ZOE_BLEND_PREMULTIPLIED + 1);
    zoei_paint paint = {.tint = random_below(seed, 3) ? random_pixel(seed, false) : UINT32_MAX,
                        .blend = blend,
                        .is_premultiplied = blend == ZOE_BLEND_PREMULTIPLIED ||
                                            (blend == ZOE_BLEND_MULTIPLY && random_below(seed, 2))};
    paint.flash = random_pixel(seed, false) & ~paint.tint & 0xFFFFFF;
    return paint;
}

static void run_kernel(const zoei_kernels *kernels, uint64_t seed, uint32_t to[AREA])
{
    uint32_t from[AREA];
    uint32_t weights[AREA];
    const int kernel = random_below(&seed, 4);
    for (int i = 0; i < AREA; i++) {
        from[i] = random_pixel(&seed, kernel == 0);
        to[i] = random_pixel(&seed, false);
        weights[i] = (uint32_t)random_below(&seed, 257);
    }
    const zoei_paint paint = random_paint(&seed);
    zoei_rows rows = {.to = to + PITCH + 1, .to_pitch = PITCH, .height = 3};
    rows.from = from + 2 * PITCH + random_below(&seed, 4);
    rows.from_pitch = (random_below(&seed, 3) - 1) * PITCH;
    rows.width = 1 + random_below(&seed, 40);
    rows.is_mirrored = random_below(&seed, 2);
    uint32_t before[AREA];
    memcpy(before, to, sizeof before);
    if (kernel == 0)
        kernels->copy_keyed(&rows);
    else if (kernel == 1)
        kernels->mix(rows.to, rows.to, from, weights, rows.width);
    else
        kernels->blend(&rows, &paint);
    for (int i = 0; i < AREA; i++)
        if (i / PITCH < 1 || i / PITCH > 3 || i % PITCH < 1 || i % PITCH > rows.width)
            assert_int_equal(to[i], before[i]);
}

static void every_set_gives_the_portable_ones_bytes(void **state)
{
    (void)state;
    const zoei_kernels *sets[] = {
        zoei_best_kernels(),
#if ZOEI_HAVE_SSE2
        &zoei_sse2_kernels,
#endif
    };
    require((sets[0] != &zoei_portable_kernels) == (ZOEI_HAVE_SSE2 || ZOEI_HAVE_NEON));
    for (uint64_t seed = 1; seed <= 4000; seed++) {
        uint32_t want[AREA];
        uint32_t got[AREA];
        run_kernel(&zoei_portable_kernels, seed, want);
        for (int i = 0; i < COUNT(sets); i++) {
            run_kernel(sets[i], seed, got);
            assert_memory_equal(got, want, sizeof want);
        }
    }
}

static void blending_is_the_nearest_whole_value(void **state)
{
    (void)state;
    const zoei_paint plain = {.tint = UINT32_MAX};
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t red = 0; red < 256; red += 5) {
            const uint32_t from = alpha << 24 | red << 16;
            uint32_t to = 0xFF640000;
            zoei_portable_kernels.blend(&(zoei_rows){&to, &from, .width = 1, .height = 1}, &plain);
            assert_int_equal(to,
                             0xFF000000 | (red * alpha + 100 * (255 - alpha) + 127) / 255 << 16);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_gives_the_portable_ones_bytes),
        cmocka_unit_test(blending_is_the_nearest_whole_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

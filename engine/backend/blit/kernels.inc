/*
 * The kernels, written once. The including file defines `pixels`, a vector of LANES of them; the
 * operations below; TARGET, an attribute for functions; and NARROWER, the kernels for short rows.
 *
 * A pixel is worked on as two halves, each with two channels of 16 bits. A row's last vector
 * overlaps the one before it, so nothing outside the row is read or written.
 */
#define INLINE static TARGET ZOEI_ALWAYS_INLINE

typedef struct halves {
    pixels even, odd; /* Alpha is the upper channel of `odd`. */
} halves;

INLINE halves split(pixels packed)
{
    return (halves){both(packed, spread(0x00FF00FF)), high_bytes(packed)};
}

INLINE pixels join(halves apart)
{
    return either(apart.even, up_8(apart.odd));
}

/* Divides each channel by 255, to the nearest. */
INLINE pixels normalise(pixels product)
{
    product = add(product, spread(0x00800080));
    return high_bytes(add(product, high_bytes(product)));
}

INLINE halves times(halves a, halves b)
{
    return (halves){normalise(multiply(a.even, b.even)), normalise(multiply(a.odd, b.odd))};
}

INLINE pixels fetch(const uint32_t *row, int x, int width, bool is_mirrored)
{
    return is_mirrored ? reverse(load(row + width - LANES - x)) : load(row + x);
}

INLINE void copy_keyed_rows(zoei_rows rows, bool is_mirrored)
{
    const int last = rows.width - LANES;
    for (int y = 0; y < rows.height; y++) {
        uint32_t *to = rows.to + y * rows.to_pitch;
        const uint32_t *from = rows.from + y * rows.from_pitch;
        pixels end = where_opaque(fetch(from, last, rows.width, is_mirrored), load(to + last));
        if (last > LANES)
            for (int x = LANES; x < last; x += LANES)
                store(to + x, where_opaque(fetch(from, x, rows.width, is_mirrored), load(to + x)));
        store(to, where_opaque(fetch(from, 0, rows.width, is_mirrored), load(to)));
        store(to + last, end);
    }
}

static TARGET void copy_keyed(const zoei_rows *rows)
{
    if (LANES > 1 && rows->width < LANES)
        NARROWER.copy_keyed(rows);
    else if (rows->is_mirrored)
        copy_keyed_rows(*rows, true);
    else
        copy_keyed_rows(*rows, false);
}

typedef struct shading {
    halves tint, flash;
    bool is_shaded, is_premultiplied;
} shading;

INLINE pixels blend_pixels(pixels texels, pixels behind, const shading *with, zoe_blend mode)
{
    const pixels full = spread(0x00FF00FF);
    const pixels solid = spread(0x00FF0000);
    halves color = with->is_shaded ? times(split(texels), with->tint) : split(texels);
    const pixels alpha = either(down_16(color.odd), both(color.odd, solid));
    const pixels rest = subtract(full, alpha);
    if (mode == ZOE_BLEND_NONE)
        return add_bytes(join(color), where_visible(join(with->flash), texels));
    const halves under = split(behind);
    pixels light; /* What the texel gives, times its alpha. */
    if (mode != ZOE_BLEND_ALPHA && with->is_premultiplied) {
        light = add_bytes(join(color), join(times(with->flash, (halves){alpha, alpha})));
    } else {
        color = (halves){add(color.even, with->flash.even),
                         either(add(color.odd, with->flash.odd), solid)};
        if (mode == ZOE_BLEND_ALPHA)
            return join(
                (halves){normalise(add(multiply(color.even, alpha), multiply(under.even, rest))),
                         normalise(add(multiply(color.odd, alpha), multiply(under.odd, rest)))});
        light = join(times(color, (halves){alpha, alpha}));
    }
    if (mode == ZOE_BLEND_ADD)
        return add_bytes(behind, both(light, spread(0x00FFFFFF)));
    if (mode == ZOE_BLEND_MULTIPLY)
        return join(times(under, split(add_bytes(light, join((halves){rest, rest})))));
    return add_bytes(light, join(times(under, (halves){rest, rest})));
}

INLINE void blend_rows(zoei_rows rows, const shading *with, zoe_blend mode)
{
    const int last = rows.width - LANES;
    for (int y = 0; y < rows.height; y++) {
        uint32_t *to = rows.to + y * rows.to_pitch;
        const uint32_t *from = rows.from + y * rows.from_pitch;
        pixels end = blend_pixels(fetch(from, last, rows.width, rows.is_mirrored), load(to + last),
                                  with, mode);
        for (int x = 0; x < last; x += LANES)
            store(to + x, blend_pixels(fetch(from, x, rows.width, rows.is_mirrored), load(to + x),
                                       with, mode));
        store(to + last, end);
    }
}

static TARGET void blend(const zoei_rows *rows, const zoei_paint *paint)
{
    const shading with = {split(spread(paint->tint)), split(spread(paint->flash)),
                          paint->tint != UINT32_MAX, paint->is_premultiplied};
    if (LANES > 1 && rows->width < LANES)
        NARROWER.blend(rows, paint);
    else if (paint->blend == ZOE_BLEND_ALPHA)
        blend_rows(*rows, &with, ZOE_BLEND_ALPHA);
    else if (paint->blend == ZOE_BLEND_ADD)
        blend_rows(*rows, &with, ZOE_BLEND_ADD);
    else if (paint->blend == ZOE_BLEND_MULTIPLY)
        blend_rows(*rows, &with, ZOE_BLEND_MULTIPLY);
    else if (paint->blend == ZOE_BLEND_NONE)
        blend_rows(*rows, &with, ZOE_BLEND_NONE);
    else
        blend_rows(*rows, &with, ZOE_BLEND_PREMULTIPLIED);
}

INLINE pixels mix_pixels(const uint32_t *a, const uint32_t *b, const uint32_t *weights)
{
    const halves from = split(load(a));
    const halves to = split(load(b));
    const pixels weight = either(load(weights), up_16(load(weights)));
    const pixels rest = subtract(spread(0x01000100), weight);
    const pixels half = spread(0x00800080);
    return join(
        (halves){high_bytes(add(add(multiply(from.even, rest), multiply(to.even, weight)), half)),
                 high_bytes(add(add(multiply(from.odd, rest), multiply(to.odd, weight)), half))});
}

static TARGET void mix(uint32_t *to, const uint32_t *a, const uint32_t *b, const uint32_t *weights,
                       int count)
{
    if (LANES > 1 && count < LANES) {
        NARROWER.mix(to, a, b, weights, count);
        return;
    }
    const int last = count - LANES;
    const pixels end = mix_pixels(a + last, b + last, weights + last);
    for (int x = 0; x < last; x += LANES)
        store(to + x, mix_pixels(a + x, b + x, weights + x));
    store(to + last, end);
}

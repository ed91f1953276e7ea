#include "formats/grid/profile.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_BANDS = 24,
    LEAST_GRAINS = 5, /* Across an enlarged picture. Fewer are more likely cells of plain colour. */
    NOISE = 8,        /* Colours this close are one colour that was compressed. */
    UNLIKE = 96       /* Colours this far apart have nothing in common. */
};

/* Profiles ----------------------------------------------------------------------------------- */

static int distance(zoe_color a, zoe_color b)
{
    int colors = abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
    return abs(a.a - b.a) + colors * SDL_min(a.a, b.a) / 510;
}

static float contrast(zoe_color a, zoe_color b)
{
    int apart = distance(a, b);
    return apart > NOISE ? (float)SDL_min(apart, UNLIKE) / UNLIKE : 0;
}

zoe_color zoei_find_background(const zoe_image *image)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    zoe_color corners[2] = {image->pixels[0], image->pixels[count - 1]};
    size_t shares[2] = {0};
    for (size_t i = 0; i < count; i++) {
        if (!image->pixels[i].a)
            return (zoe_color){0};
        shares[0] += distance(image->pixels[i], corners[0]) <= NOISE;
        shares[1] += distance(image->pixels[i], corners[1]) <= NOISE;
    }
    int best = shares[1] > shares[0];
    return shares[best] > count / 6 ? corners[best] : (zoe_color){0};
}

static float ink_of(zoe_color color, zoe_color background)
{
    return background.a ? contrast(color, background) : (float)color.a / 255;
}

static float sum_every(const float *values, int count, int step)
{
    float total = 0;
    for (int i = 0; i < count; i += step)
        total += values[i];
    return total;
}

/* The largest step on whose multiples nearly all of the colour changes, along both axes. */
static int find_grain(const zoei_profile axes[2])
{
    float all[2];
    for (int axis = 0; axis < 2; axis++)
        all[axis] = sum_every(axes[axis].change, axes[axis].length, 1);
    int grain = SDL_min(axes[0].length, axes[1].length) / LEAST_GRAINS;
    while (grain > 1 && (sum_every(axes[0].change, axes[0].length, grain) < 0.9f * all[0] ||
                         sum_every(axes[1].change, axes[1].length, grain) < 0.9f * all[1]))
        grain--;
    return SDL_max(grain, 1);
}

static bool start_profile(zoei_profile *profile, int length, int across, zoe_error *error)
{
    size_t lines = (size_t)length;
    size_t bands = (size_t)SDL_min(across, MOST_BANDS);
    *profile = (zoei_profile){.length = length, .bands = (int)bands};
    profile->ink = zoei_allocate(lines, (2 * bands + 3) * sizeof(float) + sizeof(bool), error);
    if (!profile->ink)
        return false;
    profile->edges = profile->ink + bands * lines;
    profile->mass = profile->edges + bands * lines;
    profile->joined = profile->mass + lines;
    profile->change = profile->joined + lines;
    profile->is_drawn = (bool *)(profile->change + lines);
    return true;
}

bool zoei_profile_image(const zoe_image *image, zoei_profile axes[2], zoe_error *error)
{
    axes[1] = (zoei_profile){0};
    if (!start_profile(&axes[0], image->width, image->height, error) ||
        !start_profile(&axes[1], image->height, image->width, error))
        return false;
    zoe_color background = zoei_find_background(image);
    const double bands_per_pixel[2] = {(double)axes[0].bands / image->height,
                                       (double)axes[1].bands / image->width};
    const zoe_color *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel++) {
            const int at[2] = {x, y};
            const zoe_color before[2] = {x ? pixel[-1] : *pixel, y ? pixel[-image->width] : *pixel};
            if (!(pixel->a | before[0].a | before[1].a))
                continue;
            const float change[2] = {contrast(*pixel, before[0]), contrast(*pixel, before[1])};
            float ink = ink_of(*pixel, background);
            for (int axis = 0; axis < 2; axis++) {
                zoei_profile *profile = &axes[axis];
                int line = at[axis];
                size_t band = (size_t)((at[!axis] + 0.5) * bands_per_pixel[axis]);
                profile->ink[band * (size_t)profile->length + (size_t)line] += ink;
                profile->edges[band * (size_t)profile->length + (size_t)line] +=
                    change[0] + change[1];
                profile->mass[line] += ink;
                profile->change[line] += change[axis];
                float ink_before = ink_of(before[axis], background);
                profile->joined[line] += SDL_min(ink, ink_before) * (1 - 0.75f * change[axis]);
                profile->is_drawn[line] |= change[!axis] > 0;
            }
        }
    }
    axes[0].grain = axes[1].grain = find_grain(axes);
    return true;
}

void zoei_profile_free(zoei_profile *profile)
{
    SDL_free(profile->ink);
}

/* Evidence ----------------------------------------------------------------------------------- */

static int cell_start(zoei_cut cut, int index)
{
    return cut.margin + index * (cut.cell + cut.spacing);
}

static float sum(const float *values, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += values[i];
    return total;
}

static float common(const float *a, const float *b, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += a[i] < b[i] ? a[i] : b[i];
    return total;
}

/*
 * Overlap is measured against the lesser of two cells, so that neither an empty cell nor a figure
 * that grows counts against the cut. A shift by a half or a third matches as well as none where a
 * cell holds two or three figures.
 */
static float likeness(const zoei_profile *profile, const float *values, int bands, zoei_cut cut)
{
    static const int twelfths[] = {3, 4, 6, 8, 9};
    double in_place = 0;
    double shifted[ZOEI_COUNT(twelfths)] = {0};
    double possible = 0;
    for (int band = 0; band < bands; band++, values += profile->length) {
        for (int i = 1; i < cut.count; i++) {
            const float *a = values + cell_start(cut, i - 1);
            const float *b = values + cell_start(cut, i);
            float lesser = fminf(sum(a, cut.cell), sum(b, cut.cell));
            possible += lesser;
            in_place += common(a, b, cut.cell);
            for (int s = 0; lesser > 0 && s < ZOEI_COUNT(twelfths); s++) {
                int shift = (int)(((int64_t)cut.cell / profile->grain * twelfths[s] + 6) / 12) *
                            profile->grain;
                shifted[s] +=
                    common(a, b + shift, cut.cell - shift) + common(a + cut.cell - shift, b, shift);
            }
        }
    }
    double chance = 0;
    for (int s = 0; s < ZOEI_COUNT(twelfths); s++)
        chance = fmax(chance, shifted[s]);
    return possible > 0 ? (float)fmax((in_place - chance) / (1.05 * possible - chance), -0.5) : 0;
}

static float severed(const zoei_profile *profile, zoei_cut cut)
{
    float at_borders = 0;
    for (int i = 1; i < cut.count && !cut.spacing; i++)
        at_borders += profile->joined[cell_start(cut, i)];
    float by_chance = 0;
    for (int line = profile->grain; line < profile->length; line += profile->grain)
        by_chance += profile->joined[line] * (float)profile->grain / (float)profile->length;
    return at_borders > 0 ? fminf(at_borders / (float)(cut.count - 1) / by_chance, 1.2f) : 0;
}

static void place_figures(const zoei_profile *profile, zoei_cut cut, zoei_evidence *evidence)
{
    float last_centre = 0;
    for (int i = 0; i < cut.count; i++) {
        const float *mass = profile->mass + cell_start(cut, i);
        float total = sum(mass, cut.cell);
        if (total <= 0)
            continue;
        float centre = 0;
        for (int line = 0; line < cut.cell; line++)
            centre += mass[line] / total * ((float)(2 * line + 1) / (float)cut.cell - 1);
        evidence->off_centre += fabsf(centre);
        evidence->wander += evidence->drawn ? fabsf(centre - last_centre) : 0;
        evidence->holes = (float)(i - evidence->drawn++) / (float)cut.count;
        last_centre = centre;
    }
    evidence->off_centre /= (float)SDL_max(evidence->drawn, 1);
    evidence->wander /= (float)SDL_max(evidence->drawn - 1, 1);
}

zoei_evidence zoei_examine_cut(const zoei_profile *profile, zoei_cut cut)
{
    zoei_evidence evidence = {
        .severed = severed(profile, cut),
        .like_shapes = likeness(profile, profile->ink, profile->bands, cut),
        .like_detail = likeness(profile, profile->edges, profile->bands, cut),
        .like_spread = likeness(profile, profile->mass, 1, cut),
    };
    place_figures(profile, cut, &evidence);
    return evidence;
}

/*
 * Splits the cluster with the most error until there are 255, then refines them by k-means.
 * Nothing is dithered: the noise would crawl from frame to frame and defeat the compression.
 */
#include "palette.h"

#include <limits.h>
#include <math.h>

enum {
    CHANNELS = 3,
    REFINEMENTS = 3
};

/* The eye is keenest for green. */
static const int keenness[CHANNELS] = {3, 4, 2};

typedef struct moments {
    double weight;
    double sums[CHANNELS];
    double squares[CHANNELS];
} moments;

typedef struct cluster {
    gif_swatch *swatches;
    size_t count;
    moments totals;
    int widest; /* The channel with the most error. */
    double error;
} cluster;

static void add_swatch(moments *totals, const gif_swatch *swatch)
{
    /* By the root, so that a wide backdrop does not take the colours that a small figure needs. */
    double weight = sqrtf(swatch->weight);
    totals->weight += weight;
    for (int c = 0; c < CHANNELS; c++) {
        int value = gif_channel(swatch->color, c);
        totals->sums[c] += weight * value;
        totals->squares[c] += weight * value * value;
    }
}

static gif_color mean_color(const moments *totals)
{
    gif_color color = 0xFF;
    for (int c = 0; c < CHANNELS; c++)
        color = color << 8 | (gif_color)lround(totals->sums[c] / totals->weight);
    return color;
}

static cluster make_cluster(gif_swatch *swatches, size_t count)
{
    cluster made = {.swatches = swatches, .count = count};
    for (size_t i = 0; i < count; i++)
        add_swatch(&made.totals, &swatches[i]);
    double worst = 0;
    for (int c = 0; count > 1 && c < CHANNELS; c++) {
        double sum = made.totals.sums[c];
        double error = keenness[c] * (made.totals.squares[c] - sum * sum / made.totals.weight);
        made.error += error;
        if (error > worst) {
            worst = error;
            made.widest = c;
        }
    }
    return made;
}

/* Moves the swatches below the mean of the widest channel to the front, and counts them. */
static size_t partition(const cluster *whole)
{
    double mean = whole->totals.sums[whole->widest] / whole->totals.weight;
    size_t below = 0;
    for (size_t i = 0; i < whole->count; i++) {
        gif_swatch swatch = whole->swatches[i];
        if (gif_channel(swatch.color, whole->widest) < mean) {
            whole->swatches[i] = whole->swatches[below];
            whole->swatches[below++] = swatch;
        }
    }
    return below;
}

static int split_clusters(gif_swatch *swatches, size_t count, gif_color *colors)
{
    cluster clusters[GIF_MOST_COLORS] = {make_cluster(swatches, count)};
    int made = 1;
    while (made < GIF_MOST_COLORS) {
        cluster *worst = clusters;
        for (int i = 1; i < made; i++)
            worst = clusters[i].error > worst->error ? &clusters[i] : worst;
        size_t below = partition(worst);
        if (!below || below == worst->count)
            break;
        clusters[made++] = make_cluster(worst->swatches + below, worst->count - below);
        *worst = make_cluster(worst->swatches, below);
    }
    for (int i = 0; i < made; i++)
        colors[i + 1] = mean_color(&clusters[i].totals);
    return made;
}

static uint8_t nearest_index(gif_color color, const gif_color *colors, int color_count)
{
    int nearest = 1, least = INT_MAX;
    for (int index = 1; index <= color_count; index++) {
        int distance = 0;
        for (int c = 0; c < CHANNELS; c++) {
            int gap = gif_channel(color, c) - gif_channel(colors[index], c);
            distance += keenness[c] * gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return (uint8_t)nearest;
}

int gif_quantize(gif_swatch *swatches, size_t count, gif_color *colors)
{
    int color_count = split_clusters(swatches, count, colors);
    for (int pass = 0; pass < REFINEMENTS; pass++) {
        moments totals[GIF_MOST_COLORS + 1] = {{0}};
        for (size_t i = 0; i < count; i++) {
            swatches[i].index = nearest_index(swatches[i].color, colors, color_count);
            add_swatch(&totals[swatches[i].index], &swatches[i]);
        }
        for (int index = 1; index <= color_count; index++) {
            if (totals[index].weight > 0)
                colors[index] = mean_color(&totals[index]);
        }
    }
    return color_count;
}

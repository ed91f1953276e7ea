#include "draw/texels.h"

#include "base/affine.h"
#include "draw/atlas.h"

zoe_box zoei_texels_visible(const zoe_image *image, const zoe_frame *frame, zoe_filter filter)
{
    zoe_box source = frame->source;
    int left = source.w;
    int right = 0;
    int top = source.h;
    int bottom = 0;
    for (int y = 0; y < source.h; y++) {
        const zoe_color *row = image->pixels + (source.y + y) * image->width + source.x;
        int first = 0;
        int end = source.w;
        while (first < end && !row[first].a)
            first++;
        while (first < end && !row[end - 1].a)
            end--;
        if (first < end) {
            left = SDL_min(left, first);
            right = SDL_max(right, end);
            top = SDL_min(top, y);
            bottom = y + 1;
        }
    }
    if (!bottom)
        return (zoe_box){0};
    /* A linear filter fades out over one more texel, so cutting that off would harden the edge. */
    int fade = filter == ZOE_FILTER_LINEAR;
    zoe_box box = {frame->content.x + left - fade, frame->content.y + top - fade,
                   right - left + 2 * fade, bottom - top + 2 * fade};
    return zoei_box_intersect(box, (zoe_box){0, 0, frame->width, frame->height});
}

/* The mean colour of the visible neighbours, so that filtering does not darken an edge. */
static zoe_color bled_color(const zoe_image *texels, int column, int row)
{
    int sum[3] = {0};
    int weight = 0;
    for (int y = SDL_max(row - 1, 0); y <= SDL_min(row + 1, texels->height - 1); y++) {
        for (int x = SDL_max(column - 1, 0); x <= SDL_min(column + 1, texels->width - 1); x++) {
            zoe_color color = texels->pixels[y * texels->width + x];
            sum[0] += color.r * color.a;
            sum[1] += color.g * color.a;
            sum[2] += color.b * color.a;
            weight += color.a;
        }
    }
    if (!weight)
        return (zoe_color){0};
    return (zoe_color){(Uint8)(sum[0] / weight), (Uint8)(sum[1] / weight), (Uint8)(sum[2] / weight),
                       0};
}

void zoei_texels_prepare(zoe_image *texels, zoe_filter filter, int copy)
{
    bool linear = filter == ZOE_FILTER_LINEAR;
    for (int y = 0; y < texels->height; y++) {
        for (int x = 0; x < texels->width; x++) {
            zoe_color *texel = &texels->pixels[y * texels->width + x];
            if (copy & ZOEI_COPY_WHITE && (texel->a || linear))
                *texel = (zoe_color){255, 255, 255, texel->a};
            else if (!texel->a)
                *texel = linear ? bled_color(texels, x, y) : (zoe_color){0};
            if (copy & ZOEI_COPY_PREMULTIPLIED)
                *texel = zoei_premultiplied(*texel);
        }
    }
}

void zoei_texels_write(const zoe_image *texels, int copy, zoe_color *to, int pitch)
{
    bool transposed = copy & ZOEI_COPY_TRANSPOSED;
    ptrdiff_t across = 1;
    ptrdiff_t down = pitch;
    if (copy & ZOEI_COPY_FLIP_X) {
        to += (transposed ? texels->height : texels->width) - 1;
        across = -across;
    }
    if (copy & ZOEI_COPY_FLIP_Y) {
        to += ((transposed ? texels->width : texels->height) - 1) * down;
        down = -down;
    }
    ptrdiff_t per_column = transposed ? down : across;
    ptrdiff_t per_row = transposed ? across : down;
    for (int y = 0; y < texels->height; y++)
        for (int x = 0; x < texels->width; x++)
            to[y * per_row + x * per_column] = texels->pixels[y * texels->width + x];
}

#include "support.h"

#include <stdio.h>

int random_below(uint64_t *seed, int limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

uint32_t color_bits(zoe_color color)
{
    return color.a ? (uint32_t)color.r << 24 | (uint32_t)(color.g << 16 | color.b << 8 | color.a)
                   : 0;
}

zoe_color pattern_at(int x, int y)
{
    return (zoe_color){(Uint8)x, (Uint8)y, (Uint8)(x * 7 + y * 13 + 40), 255};
}

zoe_image blank_image(int width, int height)
{
    zoe_error error;
    zoe_image image;
    assert_ok(zoe_image_create(&image, width, height, &error), error);
    return image;
}

zoe_image pattern_image(int width, int height)
{
    zoe_image image = blank_image(width, height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = pattern_at(i % width, i / width);
    return image;
}

void fill_box(zoe_image *image, zoe_box box, zoe_color color)
{
    require(box.x >= 0 && box.y >= 0);
    require(box.x + box.w <= image->width && box.y + box.h <= image->height);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            image->pixels[y * image->width + x] = color;
}

zoe_color frame_pixel(const zoe_sheet *sheet, int frame, int x, int y)
{
    zoe_error error;
    zoe_image image;
    assert_ok(zoe_sheet_copy_frame(sheet, frame, &image, &error), error);
    require(x >= 0 && y >= 0 && x < image.width && y < image.height);
    zoe_color color = image.pixels[y * image.width + x];
    zoe_image_free(&image);
    return color;
}

void assert_same_image(const zoe_image *got, const zoe_image *want)
{
    assert_int_equal(got->width, want->width);
    assert_int_equal(got->height, want->height);
    for (int i = 0; i < want->width * want->height; i++)
        if (color_bits(got->pixels[i]) != color_bits(want->pixels[i]))
            fail_msg("pixel (%d, %d) is %08X, not %08X", i % want->width, i / want->width,
                     color_bits(got->pixels[i]), color_bits(want->pixels[i]));
}

const char *cycle_frames(const zoe_clip *clip)
{
    static char text[4096];
    require(clip);
    zoe_clip_desc desc = zoe_clip_describe(clip);
    text[0] = '\0';
    for (int place = 0; place < zoe_clip_cycle_length(clip); place++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%d", place ? " " : "",
                 desc.keyframes[zoe_clip_cycle_keyframe(clip, place)].frame);
    }
    return text;
}

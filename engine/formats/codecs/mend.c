/* What decoded pixels need before they are upright, with straight alpha. */
#include "formats/codecs/header.h"

static uint8_t divide_by_alpha(unsigned value, unsigned alpha)
{
    return (uint8_t)SDL_min((value * 255 + alpha / 2) / alpha, 255);
}

void zoei_undo_premultiplying(zoe_image *image)
{
    size_t count = image->pixels ? (size_t)image->width * (size_t)image->height : 0;
    for (size_t i = 0; i < count; i++) {
        zoe_color *pixel = &image->pixels[i];
        if (pixel->a == 0 || pixel->a == 255)
            continue;
        pixel->r = divide_by_alpha(pixel->r, pixel->a);
        pixel->g = divide_by_alpha(pixel->g, pixel->a);
        pixel->b = divide_by_alpha(pixel->b, pixel->a);
    }
}

/* The pixels of the icon's 32-bit picture of this size, blue first and bottom up; or NULL. */
static const uint8_t *find_deep_icon(zoei_span file, const zoe_image *image)
{
    enum {
        BITMAP_HEADER = 40
    };
    uint64_t size = (uint64_t)image->width * (uint64_t)image->height * 4;
    for (uint32_t i = 0; i < zoei_little(file, 4, 2); i++) {
        uint64_t at = zoei_little(file, 18 + i * 16, 4);
        if (zoei_little(file, at, 4) == BITMAP_HEADER &&
            zoei_little(file, at + 4, 4) == (uint32_t)image->width &&
            zoei_little(file, at + 8, 4) / 2 == (uint32_t)image->height &&
            zoei_little(file, at + 14, 2) == 32 && zoei_span_has(file, at + BITMAP_HEADER, size))
            return file.bytes + at + BITMAP_HEADER;
    }
    return NULL;
}

/* The mask counts only if all alpha is 0. Before 2.8.6 SDL2_image uses only that, and since, both.
 */
void zoei_restore_icon_alpha(zoei_span file, zoe_image *image)
{
    const uint8_t *stored = find_deep_icon(file, image);
    if (!stored)
        return;
    size_t width = (size_t)image->width, height = (size_t)image->height;
    bool has_alpha = false;
    for (size_t i = 0; i < width * height && !has_alpha; i++)
        has_alpha = stored[i * 4 + 3] != 0;
    size_t mask_at = (size_t)(stored - file.bytes) + width * height * 4;
    for (size_t y = height; y-- > 0; mask_at += (width + 31) / 32 * 4) {
        for (size_t x = 0; x < width; x++, stored += 4) {
            bool is_masked = zoei_big(file, mask_at + x / 8, 1) << x % 8 & 0x80;
            Uint8 alpha = has_alpha ? stored[3] : is_masked ? 0 : 255;
            image->pixels[y * width + x] = (zoe_color){stored[2], stored[1], stored[0], alpha};
        }
    }
}

bool zoei_apply_orientation(zoe_image *image, int orientation, zoe_error *error)
{
    bool sideways = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    zoe_image upright;
    if (!zoe_image_create(&upright, sideways ? image->height : image->width,
                          sideways ? image->width : image->height, error))
        return false;
    const zoe_color *stored = image->pixels;
    for (int y = 0; y < image->height; y++) {
        int row = from_bottom ? image->height - 1 - y : y;
        for (int x = 0; x < image->width; x++) {
            int column = from_right ? image->width - 1 - x : x;
            upright.pixels[sideways ? column * upright.width + row : row * upright.width + column] =
                *stored++;
        }
    }
    zoe_image_free(image);
    *image = upright;
    return true;
}

/* Counted pixels, and the copies that are made from them. */
#include "base/affine.h"
#include "sheet/sheet_model.h"

#include <string.h>

zoei_picture *zoei_picture_take(zoe_image *image, zoe_error *error)
{
    zoei_picture *picture = zoei_allocate(1, sizeof *picture, error);
    if (picture) {
        SDL_AtomicSet(&picture->owners, 1);
        picture->image = *image;
        *image = (zoe_image){0};
    }
    zoe_image_free(image);
    return picture;
}

zoei_picture *zoei_picture_copy(const zoe_image *image, zoe_error *error)
{
    zoe_image copy = *image;
    if (image->pixels) {
        copy.pixels = zoei_duplicate(image->pixels, (size_t)image->width * (size_t)image->height,
                                     sizeof(zoe_color), error);
        if (!copy.pixels)
            return NULL;
    }
    return zoei_picture_take(&copy, error);
}

zoei_picture *zoei_picture_upright(const zoei_picture *picture, zoei_turned part, zoe_error *error)
{
    const zoe_image *from = &picture->image;
    zoe_box box = part.box;
    zoe_image upright = {.width = part.turn % 180 ? box.h : box.w,
                         .height = part.turn % 180 ? box.w : box.h};
    if (from->pixels && !zoe_image_create(&upright, upright.width, upright.height, error))
        return NULL;
    for (int y = 0; from->pixels && y < upright.height; y++) {
        for (int x = 0; x < upright.width; x++) {
            int column = part.turn == 90    ? box.w - 1 - y
                         : part.turn == 180 ? box.w - 1 - x
                         : part.turn        ? y
                                            : x;
            int row = part.turn == 90    ? x
                      : part.turn == 180 ? box.h - 1 - y
                      : part.turn        ? box.h - 1 - x
                                         : y;
            int to_x = part.flip & ZOE_FLIP_X ? upright.width - 1 - x : x;
            int to_y = part.flip & ZOE_FLIP_Y ? upright.height - 1 - y : y;
            upright.pixels[to_y * upright.width + to_x] =
                from->pixels[(box.y + row) * from->width + box.x + column];
        }
    }
    return zoei_picture_take(&upright, error);
}

void zoei_picture_release(zoei_picture *picture)
{
    if (picture && SDL_AtomicDecRef(&picture->owners)) {
        zoe_image_free(&picture->image);
        SDL_free(picture);
    }
}

zoei_sheet_image zoei_sheet_image_share(zoei_sheet_image image)
{
    for (int plane = 0; plane < ZOEI_PLANES; plane++)
        if (image.planes[plane])
            SDL_AtomicIncRef(&image.planes[plane]->owners);
    return image;
}

void zoei_sheet_image_release(zoei_sheet_image *image)
{
    for (int plane = 0; plane < ZOEI_PLANES; plane++)
        zoei_picture_release(image->planes[plane]);
    *image = (zoei_sheet_image){0};
}

void zoei_frame_read(const zoe_image *image, const zoe_frame *frame, zoe_box area, zoe_color *to,
                     int pitch)
{
    zoe_box part = zoei_box_intersect(area, frame->content);
    int left = frame->source.x + part.x - frame->content.x;
    int top = frame->source.y + part.y - frame->content.y;
    for (int y = 0; y < part.h; y++)
        memcpy(to + (ptrdiff_t)(part.y - area.y + y) * pitch + part.x - area.x,
               image->pixels + (ptrdiff_t)(top + y) * image->width + left,
               (size_t)part.w * sizeof *to);
}

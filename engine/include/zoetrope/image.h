/** @file
 * Pixels in memory. Needs no renderer.
 */
#ifndef ZOETROPE_IMAGE_H
#define ZOETROPE_IMAGE_H

#include <zoetrope/error.h>
#include <zoetrope/geometry.h>
#include <zoetrope/sdl.h>

ZOE_BEGIN_DECLS

/**
 * An image. A call that fills one in overwrites it without freeing it, and the result is freed with
 * zoe_image_free().
 */
typedef struct zoe_image {
    int width;         /**< In pixels. */
    int height;        /**< In pixels. */
    zoe_color *pixels; /**< Row by row from the top, with no padding. */
} zoe_image;

/** Fills in a new, transparent image. */
ZOE_API bool zoe_image_create(zoe_image *image, int width, int height, zoe_error *error);

/** Fills in a copy of a surface of any pixel format. Its colour key becomes transparency. */
ZOE_API bool zoe_image_from_surface(zoe_image *image, SDL_Surface *surface, zoe_error *error);

/** Writes a PNG to a stream, which stays open. */
ZOE_API bool zoe_image_write_png(const zoe_image *image, zoe_stream *stream, zoe_error *error);

/** Frees the pixels and zeroes the image. NULL is ignored. */
ZOE_API void zoe_image_free(zoe_image *image);

ZOE_END_DECLS
#endif

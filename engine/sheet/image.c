#include "base/memory.h"
#include "platform/sdl_image.h"
#include "sheet/pixels.h"

#include <limits.h>
#include <string.h>

bool zoe_image_create(zoe_image *image, int width, int height, zoe_error *error)
{
    if (!zoei_require(image, error))
        return false;
    if (width < 0 || height < 0 || (int64_t)width * height > INT_MAX)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "an image cannot be %dx%d", width, height);
    zoe_color *pixels = zoei_allocate((size_t)width * (size_t)height, sizeof *pixels, error);
    if (pixels)
        *image = (zoe_image){width, height, pixels};
    return pixels != NULL;
}

static SDL_Surface *view_of(const zoe_image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * 4, SDL_PIXELFORMAT_RGBA32);
}

/* SDL's conversions go through a colour key's value, which two palette entries can share. */
static void expand_palette(SDL_Surface *surface, bool keyed, Uint32 key, zoe_image *image)
{
    const SDL_Palette *palette = sdl_palette_of(surface);
    int bits = (int)SDL_BITSPERPIXEL(sdl_format_of(surface));
    bool low_first = SDL_PIXELORDER(sdl_format_of(surface)) == SDL_BITMAPORDER_4321;
    zoe_color *to = image->pixels;
    for (int y = 0; y < image->height; y++) {
        const Uint8 *row = (const Uint8 *)surface->pixels + (size_t)y * (size_t)surface->pitch;
        for (int x = 0; x < image->width; x++, to++) {
            int shift = low_first ? x * bits % 8 : 8 - bits - x * bits % 8;
            int index = row[x * bits / 8] >> shift & ((1 << bits) - 1);
            *to = index < palette->ncolors ? palette->colors[index] : (zoe_color){0, 0, 0, 255};
            to->a = keyed && (Uint32)index == key ? 0 : to->a;
        }
    }
}

static bool convert(SDL_Surface *surface, bool keyed, Uint32 key, zoe_image *image)
{
    if (sdl_palette_of(surface)) {
        expand_palette(surface, keyed, key, image);
        return true;
    }
    if (SDL_ConvertPixels(image->width, image->height, sdl_format_of(surface), surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_RGBA32, image->pixels,
                          image->width * 4) != 0) {
        /* Masks that match no named format. */
        SDL_Surface *plain = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
        if (!plain)
            return false;
        for (int y = 0; y < image->height; y++)
            SDL_memcpy(image->pixels + y * image->width, (Uint8 *)plain->pixels + y * plain->pitch,
                       (size_t)image->width * sizeof(zoe_color));
        SDL_FreeSurface(plain);
    }
    const zoe_color clear = sdl_color_of(surface, key);
    for (int i = 0; keyed && i < image->width * image->height; i++) {
        zoe_color *pixel = &image->pixels[i];
        if (pixel->r == clear.r && pixel->g == clear.g && pixel->b == clear.b)
            pixel->a = 0;
    }
    return true;
}

bool zoe_image_from_surface(zoe_image *image, SDL_Surface *surface, zoe_error *error)
{
    zoe_image copy;
    if (!zoei_require(image && surface, error) ||
        !zoe_image_create(&copy, surface->w, surface->h, error))
        return false;
    Uint32 key = 0;
    bool keyed = SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0;
    bool converted = SDL_LockSurface(surface) == 0 &&
                     (!copy.width || !copy.height || convert(surface, keyed, key, &copy));
    SDL_UnlockSurface(surface);
    if (!converted) {
        zoe_image_free(&copy);
        return zoei_fail(error, ZOE_ERROR_MEMORY, "cannot convert the pixels: %s", SDL_GetError());
    }
    *image = copy;
    return true;
}

/* SDL2_image does not look at what its writes return, so a stream in between does. */
typedef struct checked_stream {
    sdl_stream_calls calls;
    SDL_RWops *inner;
    bool has_failed;
} checked_stream;

static size_t write_checked(sdl_stream_calls *calls, const void *bytes, size_t size)
{
    checked_stream *checked = (checked_stream *)calls;
    size_t written = SDL_RWwrite(checked->inner, bytes, 1, size);
    checked->has_failed |= written != size;
    return written;
}

bool zoe_image_write_png(const zoe_image *image, SDL_RWops *stream, zoe_error *error)
{
    if (!zoei_require(image && image->pixels && stream, error))
        return false;
    if (image->width <= 0 || image->height <= 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a PNG cannot be %dx%d", image->width,
                         image->height);
    checked_stream checked = {{.write = write_checked}, .inner = stream};
    SDL_RWops *through = sdl_open_stream(&checked.calls);
    SDL_Surface *surface = through ? view_of(image) : NULL;
    bool written = surface && IMG_SAVE_PNG(surface, through) && !checked.has_failed;
    if (through)
        SDL_RWclose(through);
    SDL_FreeSurface(surface);
    return written || zoei_fail(error, ZOE_ERROR_FILE, "cannot write the PNG: %s", SDL_GetError());
}

void zoe_image_free(zoe_image *image)
{
    if (image) {
        SDL_free(image->pixels);
        *image = (zoe_image){0};
    }
}

zoe_box zoei_visible_bounds(const zoe_image *image, zoe_box area)
{
    int left = area.w, right = 0, top = area.h, bottom = 0;
    for (int y = 0; y < area.h; y++) {
        const zoe_color *row = image->pixels + (size_t)(area.y + y) * image->width + area.x;
        int first = 0, end = area.w;
        while (first < end && !row[first].a)
            first++;
        if (first == end)
            continue;
        while (end > right && !row[end - 1].a)
            end--;
        left = SDL_min(left, first);
        right = SDL_max(right, end);
        top = SDL_min(top, y);
        bottom = y + 1;
    }
    return bottom ? (zoe_box){area.x + left, area.y + top, right - left, bottom - top}
                  : (zoe_box){0};
}

void zoei_copy_box(zoe_image *to, int x, int y, const zoe_image *from, zoe_box box)
{
    for (int row = 0; row < box.h; row++)
        memcpy(to->pixels + (size_t)(y + row) * (size_t)to->width + x,
               from->pixels + (size_t)(box.y + row) * (size_t)from->width + box.x,
               (size_t)box.w * sizeof(zoe_color));
}

/* SDL2_image, SDL3_image, or the PNG and BMP code of SDL3 itself, with one face. */
#ifndef ZOE_PLATFORM_SDL_IMAGE_H
#define ZOE_PLATFORM_SDL_IMAGE_H

#include "platform/sdl.h"

/*
 * IMG_DECODER(KIND) is a function that reads a stream, or NULL if this build has none, and
 * IMG_NEEDED then names what would. IMG_CODEC(KIND) is what IMG_START() takes before its first use.
 */
#ifndef ZOE_SDL3

#include <SDL_image.h>

#define IMG_NEEDED "SDL2_image 2.6"
#define IMG_IS_PRESENT true
#define IMG_DECODER(kind) IMG_Load##kind##_RW
#define IMG_CODEC(kind) IMG_INIT_##kind
#define IMG_START(codec) IMG_Init(codec)
#define IMG_SAVE_PNG(surface, stream) (IMG_SavePNG_RW(surface, stream, 0) == 0)
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
#define IMG_SINCE_2_6(name) name
#else
#define IMG_SINCE_2_6(name) 0
#endif
#define IMG_SIZED_SVG_DECODER IMG_SINCE_2_6(IMG_LoadSizedSVG_RW)

#else

#define IMG_NEEDED "SDL3_image"
#define IMG_CODEC(kind) 0
#define IMG_START(codec) (void)(codec)
#define IMG_SINCE_2_6(name) name

#if ZOE_HAVE_SDL3_IMAGE

#include <SDL3_image/SDL_image.h>

#define IMG_IS_PRESENT true
#define IMG_DECODER(kind) IMG_Load##kind##_IO
#define IMG_SIZED_SVG_DECODER IMG_LoadSizedSVG_IO
#define IMG_SAVE_PNG(surface, stream) IMG_SavePNG_IO(surface, stream, false)

#else

#define IMG_IS_PRESENT false
#define IMG_DECODER(kind) NULL
#define IMG_SIZED_SVG_DECODER NULL
#define IMG_SAVE_PNG(surface, stream) SDL_SavePNG_IO(surface, stream, false)

/* SDL says that these two are for trusted files only. */
static inline SDL_Surface *SDLCALL sdl_decode_png(SDL_IOStream *stream)
{
    return SDL_LoadPNG_IO(stream, false);
}

static inline SDL_Surface *SDLCALL sdl_decode_bmp(SDL_IOStream *stream)
{
    return SDL_LoadBMP_IO(stream, false);
}

#define IMG_PNG_DECODER sdl_decode_png
#define IMG_BMP_DECODER sdl_decode_bmp

#endif
#endif

#ifndef IMG_PNG_DECODER
#define IMG_PNG_DECODER IMG_DECODER(PNG)
#define IMG_BMP_DECODER IMG_DECODER(BMP)
#endif

#endif

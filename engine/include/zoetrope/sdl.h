/** @file
 * The parts of SDL that the other headers use.
 *
 * The library is built for SDL2 or for SDL3. The one for SDL3, `zoetrope-sdl3`, gives its users the
 * macro `ZOE_SDL3` through pkg-config, CMake and Meson.
 */
#ifndef ZOETROPE_SDL_H
#define ZOETROPE_SDL_H

#include <stddef.h>

#ifdef ZOE_SDL3
#include <SDL3/SDL_render.h>
typedef SDL_IOStream zoe_stream;
#else
#include <SDL_render.h>
/** SDL's stream: `SDL_RWops` in SDL2, and `SDL_IOStream` in SDL3. Either name may be used. */
typedef SDL_RWops zoe_stream;
#endif

#endif

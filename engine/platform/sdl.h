/*
 * SDL2 or SDL3, with one face. Our code is written in SDL2's names and takes SDL2's results, where
 * 0 is success. The few things that cannot be said in those names are the sdl_ functions here.
 * Nothing else includes SDL's headers.
 */
#ifndef ZOE_PLATFORM_SDL_H
#define ZOE_PLATFORM_SDL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

/* A stream that calls these. Any of them may be NULL, and the struct must outlive the stream. */
typedef struct sdl_stream_calls {
    long long (*size)(struct sdl_stream_calls *calls);
    long long (*seek)(struct sdl_stream_calls *calls, long long offset, int whence);
    size_t (*read)(struct sdl_stream_calls *calls, void *to, size_t size);
    size_t (*write)(struct sdl_stream_calls *calls, const void *from, size_t size);
    void (*close)(struct sdl_stream_calls *calls);
} sdl_stream_calls;

/* A logical size, which SDL3 keeps apart. SDL2 itself makes a scale and a viewport of it. */
typedef struct sdl_presentation {
    int width, height; /* 0 if there is none. */
    int mode;
    float left, top, shown_width, shown_height; /* In pixels. */
} sdl_presentation;

#ifdef ZOE_SDL3 /* ------------------------------------------------------------------------------  \
                 */

#define SDL_ENABLE_OLD_NAMES
#define SDL_MAIN_NOIMPL /* Programs link sdl3_main.c, as they link SDL2main. */
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

/* These give true for success in SDL3. The test `sdl3_results` finds any that is missing here. */
static inline int sdl_status(bool succeeded)
{
    return succeeded ? 0 : -1;
}
#undef SDL_GetColorKey
#undef SDL_RenderFlush
#undef SDL_RWclose
#define SDL_ConvertPixels(...) sdl_status(SDL_ConvertPixels(__VA_ARGS__))
#define SDL_GetColorKey(...) sdl_status(SDL_GetSurfaceColorKey(__VA_ARGS__))
#define SDL_Init(...) sdl_status(SDL_Init(__VA_ARGS__))
#define SDL_InitSubSystem(...) sdl_status(SDL_InitSubSystem(__VA_ARGS__))
#define SDL_LockSurface(...) sdl_status(SDL_LockSurface(__VA_ARGS__))
#define SDL_LockTexture(...) sdl_status(SDL_LockTexture(__VA_ARGS__))
#define SDL_RenderFlush(...) sdl_status(SDL_FlushRenderer(__VA_ARGS__))
#define SDL_RenderGeometry(...) sdl_status(SDL_RenderGeometry(__VA_ARGS__))
#define SDL_RWclose(...) sdl_status(SDL_CloseIO(__VA_ARGS__))
#define SDL_SetError(...) sdl_status(SDL_SetError(__VA_ARGS__))
#define SDL_SetMemoryFunctions(...) sdl_status(SDL_SetMemoryFunctions(__VA_ARGS__))
#define SDL_SetRenderDrawBlendMode(...) sdl_status(SDL_SetRenderDrawBlendMode(__VA_ARGS__))
#define SDL_SetRenderTarget(...) sdl_status(SDL_SetRenderTarget(__VA_ARGS__))
#define SDL_UpdateTexture(...) sdl_status(SDL_UpdateTexture(__VA_ARGS__))

/* These take other arguments there, or are gone. */
#undef SDL_ConvertSurfaceFormat
#undef SDL_GetRendererOutputSize
#undef SDL_RenderCopy
#undef SDL_RenderGetLogicalSize
#undef SDL_RenderSetLogicalSize
#undef SDL_RWread
#undef SDL_RWwrite
#undef SDL_GetTicks64
#define SDL_ConvertSurfaceFormat(surface, format, flags) SDL_ConvertSurface(surface, format)
#define SDL_CreateRGBSurfaceWithFormat(flags, width, height, depth, format)                        \
    SDL_CreateSurface(width, height, format)
#define SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, depth, pitch, format)            \
    SDL_CreateSurfaceFrom(width, height, format, pixels, pitch)
#define SDL_CreateWindow(title, x, y, width, height, flags)                                        \
    SDL_CreateWindow(title, width, height, flags)
#define SDL_GetBasePath() (SDL_GetBasePath() ? SDL_strdup(SDL_GetBasePath()) : NULL)
#define SDL_GetRendererOutputSize SDL_GetCurrentRenderOutputSize
#define SDL_GetTicks64 SDL_GetTicks
#define SDL_GL_GetDrawableSize SDL_GetWindowSizeInPixels
#define SDL_RenderCopy sdl_render_copy
#define SDL_RenderGetLogicalSize(renderer, width, height)                                          \
    SDL_GetRenderLogicalPresentation(renderer, width, height, NULL)
#define SDL_RenderSetLogicalSize(renderer, width, height)                                          \
    SDL_SetRenderLogicalPresentation(renderer, width, height,                                      \
                                     (width) ? SDL_LOGICAL_PRESENTATION_LETTERBOX                  \
                                             : SDL_LOGICAL_PRESENTATION_DISABLED)
#define SDL_RWread sdl_read_items
#define SDL_RWwrite sdl_write_items
#define SDL_setenv SDL_setenv_unsafe
#define SDL_ThreadID() SDL_GetCurrentThreadID()

#define SDL_OPENGL_HEADER "SDL3/SDL_opengl.h"
typedef bool sdl_watch_result;
typedef bool sdl_key_state;
typedef SDL_FColor sdl_vertex_color;
typedef SDL_PixelFormatDetails sdl_pixel_layout;

#define sdl_key_of(press) (press).key
#define sdl_scancode_of(press) (press).scancode
#define sdl_modifiers_of(press) (press).mod
#define sdl_pad_button_of(event) (event).gbutton
#define sdl_pad_axis_of(event) (event).gaxis
#define sdl_pad_of(event) (event).gdevice
#define sdl_notches_of(event) (event).wheel.integer_y
#define sdl_dropped_of(event) (event).drop.data
#define sdl_free_dropped(event) (void)(event)

static inline bool sdl_is_sdl3(void)
{
    return true;
}

static inline size_t sdl_read_items(SDL_IOStream *stream, void *to, size_t size, size_t count)
{
    return size ? SDL_ReadIO(stream, to, size * count) / size : 0;
}

static inline size_t sdl_write_items(SDL_IOStream *stream, const void *from, size_t size,
                                     size_t count)
{
    return size ? SDL_WriteIO(stream, from, size * count) / size : 0;
}

static inline Sint64 SDLCALL sdl_call_size(void *user)
{
    sdl_stream_calls *calls = user;
    return calls->size ? calls->size(calls) : -1;
}

static inline Sint64 SDLCALL sdl_call_seek(void *user, Sint64 offset, SDL_IOWhence whence)
{
    sdl_stream_calls *calls = user;
    return calls->seek ? calls->seek(calls, offset, (int)whence) : -1;
}

static inline size_t SDLCALL sdl_call_read(void *user, void *to, size_t size, SDL_IOStatus *status)
{
    sdl_stream_calls *calls = user;
    size_t got = calls->read ? calls->read(calls, to, size) : 0;
    *status = got ? *status : SDL_IO_STATUS_EOF;
    return got;
}

static inline size_t SDLCALL sdl_call_write(void *user, const void *from, size_t size,
                                            SDL_IOStatus *status)
{
    sdl_stream_calls *calls = user;
    size_t written = calls->write ? calls->write(calls, from, size) : 0;
    *status = written == size ? *status : SDL_IO_STATUS_ERROR;
    return written;
}

static inline bool SDLCALL sdl_call_close(void *user)
{
    sdl_stream_calls *calls = user;
    if (calls->close)
        calls->close(calls);
    return true;
}

static inline SDL_IOStream *sdl_open_stream(sdl_stream_calls *calls)
{
    const SDL_IOStreamInterface all = {.version = sizeof all,
                                       .size = sdl_call_size,
                                       .seek = sdl_call_seek,
                                       .read = sdl_call_read,
                                       .write = sdl_call_write,
                                       .close = sdl_call_close};
    return SDL_OpenIO(&all, calls);
}

static inline Uint32 sdl_format_of(const SDL_Surface *surface)
{
    return surface->format;
}

/* Never NULL, since making the surface made it too. */
static inline const sdl_pixel_layout *sdl_layout_of(const SDL_Surface *surface)
{
    return SDL_GetPixelFormatDetails(surface->format);
}

static inline const SDL_Palette *sdl_palette_of(SDL_Surface *surface)
{
    return SDL_GetSurfacePalette(surface);
}

static inline Uint32 sdl_pixel_for(SDL_Surface *surface, SDL_Color color)
{
    return SDL_MapSurfaceRGBA(surface, color.r, color.g, color.b, color.a);
}

static inline SDL_Color sdl_color_of(SDL_Surface *surface, Uint32 pixel)
{
    SDL_Color color;
    SDL_GetRGBA(pixel, sdl_layout_of(surface), sdl_palette_of(surface), &color.r, &color.g,
                &color.b, &color.a);
    return color;
}

static inline sdl_vertex_color sdl_vertex_color_for(SDL_Color color)
{
    const float unit = 1.0F / 255;
    return (SDL_FColor){(float)color.r * unit, (float)color.g * unit, (float)color.b * unit,
                        (float)color.a * unit};
}

static inline SDL_Renderer *sdl_create_renderer(SDL_Window *window, const char *driver,
                                                bool is_paced)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, driver);
    if (renderer && is_paced)
        SDL_SetRenderVSync(renderer, 1);
    return renderer;
}

static inline bool sdl_describe_renderer(SDL_Renderer *renderer, bool *is_software,
                                         int *largest_side)
{
    const char *name = SDL_GetRendererName(renderer);
    *is_software = name && strcmp(name, SDL_SOFTWARE_RENDERER) == 0;
    *largest_side = (int)SDL_GetNumberProperty(SDL_GetRendererProperties(renderer),
                                               SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0);
    return name != NULL;
}

static inline int SDL_QueryTexture(SDL_Texture *texture, Uint32 *format, int *access, int *width,
                                   int *height)
{
    const SDL_PropertiesID facts = SDL_GetTextureProperties(texture);
    if (!facts)
        return -1;
    if (format)
        *format = texture->format;
    if (access)
        *access = (int)SDL_GetNumberProperty(facts, SDL_PROP_TEXTURE_ACCESS_NUMBER, -1);
    if (width)
        *width = texture->w;
    if (height)
        *height = texture->h;
    return 0;
}

static inline const SDL_FRect *sdl_as_floats(const SDL_Rect *rect, SDL_FRect *floats)
{
    if (rect)
        SDL_RectToFRect(rect, floats);
    return rect ? floats : NULL;
}

static inline int sdl_render_copy(SDL_Renderer *renderer, SDL_Texture *texture,
                                  const SDL_Rect *from, const SDL_Rect *to)
{
    SDL_FRect floats[2];
    return sdl_status(SDL_RenderTexture(renderer, texture, sdl_as_floats(from, &floats[0]),
                                        sdl_as_floats(to, &floats[1])));
}

static inline int sdl_fill_rect(SDL_Renderer *renderer, const SDL_Rect *rect)
{
    SDL_FRect floats;
    return sdl_status(SDL_RenderFillRect(renderer, sdl_as_floats(rect, &floats)));
}
#define SDL_RenderFillRect sdl_fill_rect

static inline int sdl_read_pixels(SDL_Renderer *renderer, const SDL_Rect *rect, Uint32 format,
                                  void *pixels, int pitch)
{
    SDL_Surface *read = SDL_RenderReadPixels(renderer, rect);
    int status = read ? SDL_ConvertPixels(read->w, read->h, read->format, read->pixels, read->pitch,
                                          format, pixels, pitch)
                      : -1;
    SDL_DestroySurface(read);
    return status;
}
#define SDL_RenderReadPixels sdl_read_pixels

static inline sdl_presentation sdl_take_presentation(SDL_Renderer *renderer)
{
    int width, height;
    SDL_RendererLogicalPresentation mode;
    SDL_FRect shown;
    SDL_GetRenderLogicalPresentation(renderer, &width, &height, &mode);
    SDL_GetRenderLogicalPresentationRect(renderer, &shown);
    if (mode == SDL_LOGICAL_PRESENTATION_DISABLED || width <= 0 || height <= 0)
        return (sdl_presentation){0};
    SDL_SetRenderLogicalPresentation(renderer, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
    return (sdl_presentation){width, height, (int)mode, shown.x, shown.y, shown.w, shown.h};
}

static inline void sdl_set_presentation(SDL_Renderer *renderer, sdl_presentation wanted)
{
    SDL_SetRenderLogicalPresentation(renderer, wanted.width, wanted.height,
                                     (SDL_RendererLogicalPresentation)wanted.mode);
}

typedef SDL_FunctionPointer sdl_gl_address;

#else /* SDL2 -----------------------------------------------------------------------------------  \
       */

#include <SDL.h>

#define SDL_OPENGL_HEADER "SDL_opengl.h"
typedef int sdl_watch_result;
typedef Uint8 sdl_key_state;
typedef SDL_Color sdl_vertex_color;
typedef SDL_PixelFormat sdl_pixel_layout;

#define sdl_key_of(press) (press).keysym.sym
#define sdl_scancode_of(press) (press).keysym.scancode
#define sdl_modifiers_of(press) (press).keysym.mod
#define sdl_pad_button_of(event) (event).cbutton
#define sdl_pad_axis_of(event) (event).caxis
#define sdl_pad_of(event) (event).cdevice
#define sdl_notches_of(event) (event).wheel.y
#define sdl_dropped_of(event) (event).drop.file
#define sdl_free_dropped(event) SDL_free((event).drop.file)

/* SDL3 may be behind sdl2-compat, whose patch levels begin at 50. */
static inline bool sdl_is_sdl3(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

static inline Sint64 SDLCALL sdl_call_size(SDL_RWops *stream)
{
    sdl_stream_calls *calls = stream->hidden.unknown.data1;
    return calls->size ? calls->size(calls) : -1;
}

static inline Sint64 SDLCALL sdl_call_seek(SDL_RWops *stream, Sint64 offset, int whence)
{
    sdl_stream_calls *calls = stream->hidden.unknown.data1;
    return calls->seek ? calls->seek(calls, offset, whence) : -1;
}

static inline size_t SDLCALL sdl_call_read(SDL_RWops *stream, void *to, size_t size, size_t count)
{
    sdl_stream_calls *calls = stream->hidden.unknown.data1;
    return calls->read && size ? calls->read(calls, to, size * count) / size : 0;
}

static inline size_t SDLCALL sdl_call_write(SDL_RWops *stream, const void *from, size_t size,
                                            size_t count)
{
    sdl_stream_calls *calls = stream->hidden.unknown.data1;
    return calls->write && size ? calls->write(calls, from, size * count) / size : 0;
}

static inline int SDLCALL sdl_call_close(SDL_RWops *stream)
{
    sdl_stream_calls *calls = stream->hidden.unknown.data1;
    if (calls->close)
        calls->close(calls);
    SDL_FreeRW(stream);
    return 0;
}

static inline SDL_RWops *sdl_open_stream(sdl_stream_calls *calls)
{
    SDL_RWops *stream = SDL_AllocRW();
    if (stream) {
        *stream = (SDL_RWops){.size = sdl_call_size,
                              .seek = sdl_call_seek,
                              .read = sdl_call_read,
                              .write = sdl_call_write,
                              .close = sdl_call_close};
        stream->hidden.unknown.data1 = calls;
    }
    return stream;
}

static inline Uint32 sdl_format_of(const SDL_Surface *surface)
{
    return surface->format->format;
}

static inline const sdl_pixel_layout *sdl_layout_of(const SDL_Surface *surface)
{
    return surface->format;
}

static inline const SDL_Palette *sdl_palette_of(SDL_Surface *surface)
{
    return surface->format->palette;
}

static inline Uint32 sdl_pixel_for(SDL_Surface *surface, SDL_Color color)
{
    return SDL_MapRGBA(surface->format, color.r, color.g, color.b, color.a);
}

static inline SDL_Color sdl_color_of(SDL_Surface *surface, Uint32 pixel)
{
    SDL_Color color;
    SDL_GetRGBA(pixel, surface->format, &color.r, &color.g, &color.b, &color.a);
    return color;
}

static inline sdl_vertex_color sdl_vertex_color_for(SDL_Color color)
{
    return color;
}

/* A NULL `driver` lets SDL choose. */
static inline SDL_Renderer *sdl_create_renderer(SDL_Window *window, const char *driver,
                                                bool is_paced)
{
    int index = driver ? SDL_GetNumRenderDrivers() - 1 : -1;
    for (SDL_RendererInfo info; index >= 0; index--)
        if (SDL_GetRenderDriverInfo(index, &info) == 0 && strcmp(info.name, driver) == 0)
            break;
    if (driver && index < 0) {
        SDL_SetError("SDL has no renderer named %s", driver);
        return NULL;
    }
    return SDL_CreateRenderer(window, index, is_paced ? SDL_RENDERER_PRESENTVSYNC : 0);
}

static inline bool sdl_describe_renderer(SDL_Renderer *renderer, bool *is_software,
                                         int *largest_side)
{
    SDL_RendererInfo info = {0};
    bool is_known = SDL_GetRendererInfo(renderer, &info) == 0;
    *is_software = info.flags & SDL_RENDERER_SOFTWARE;
    *largest_side = SDL_min(info.max_texture_width, info.max_texture_height);
    return is_known;
}

/* Turns it off, and says what it was. sdl2-compat shows it only as a part of the scale. */
static inline sdl_presentation sdl_take_presentation(SDL_Renderer *renderer)
{
    sdl_presentation was = {0};
    if (sdl_is_sdl3())
        SDL_RenderGetLogicalSize(renderer, &was.width, &was.height);
    if (was.width <= 0 || was.height <= 0)
        return (sdl_presentation){0};
    SDL_FPoint with, without;
    SDL_Point output;
    SDL_RenderGetScale(renderer, &with.x, &with.y);
    SDL_RenderSetLogicalSize(renderer, 0, 0);
    SDL_RenderGetScale(renderer, &without.x, &without.y);
    SDL_GetRendererOutputSize(renderer, &output.x, &output.y);
    was.shown_width = SDL_roundf((float)was.width * with.x / without.x);
    was.shown_height = SDL_roundf((float)was.height * with.y / without.y);
    was.left = ((float)output.x - was.shown_width) / 2;
    was.top = ((float)output.y - was.shown_height) / 2;
    return was;
}

static inline void sdl_set_presentation(SDL_Renderer *renderer, sdl_presentation wanted)
{
    SDL_RenderSetLogicalSize(renderer, wanted.width, wanted.height);
}

typedef void *sdl_gl_address;

#endif /* Both ----------------------------------------------------------------------------------  \
        */

/* Sets a function pointer of any type. ISO C has no cast to one from SDL2's void pointer. */
static inline bool sdl_find_gl(void *function, const char *name)
{
    sdl_gl_address address = SDL_GL_GetProcAddress(name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

#endif

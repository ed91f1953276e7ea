/* Our blitter works in pixels, so the renderer's scale and logical size are off while it draws. */
#include "backend/sdl/renderer.h"

#include <math.h>

static bool is_scaled(const zoei_scaling *scaling)
{
    return scaling->scale.x != 1 || scaling->scale.y != 1 || scaling->presentation.width;
}

static SDL_Rect in_pixels(SDL_Rect rect, zoe_vec2 scale, zoe_vec2 offset)
{
    return (SDL_Rect){(int)floorf((float)rect.x * scale.x + offset.x),
                      (int)floorf((float)rect.y * scale.y + offset.y),
                      (int)ceilf((float)rect.w * scale.x), (int)ceilf((float)rect.h * scale.y)};
}

/* SDL2 keeps the viewport and the clip in pixels. SDL3 moves them with the scale. */
static void remove_on_sdl3(SDL_Renderer *renderer, zoei_scaling *before)
{
    const sdl_presentation shown = before->presentation;
    if (shown.width) {
        before->whole_scale.x *= shown.shown_width / (float)shown.width;
        before->whole_scale.y *= shown.shown_height / (float)shown.height;
    }
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_Rect viewport =
        in_pixels(before->viewport, before->whole_scale, (zoe_vec2){shown.left, shown.top});
    /* One that was never set is all that is shown, at any scale. */
    SDL_Rect unscaled;
    SDL_RenderGetViewport(renderer, &unscaled);
    if (!SDL_RectEquals(&unscaled, &before->viewport)) {
        before->viewport = (SDL_Rect){0};
        viewport.w = (int)shown.shown_width;
        viewport.h = (int)shown.shown_height;
    }
    const SDL_Rect clip = in_pixels(before->clip, before->whole_scale, (zoe_vec2){0, 0});
    if (!SDL_RectEmpty(&viewport))
        SDL_RenderSetViewport(renderer, &viewport);
    if (!SDL_RectEmpty(&clip))
        SDL_RenderSetClipRect(renderer, &clip);
}

zoei_scaling zoei_remove_scaling(SDL_Renderer *renderer)
{
    zoei_scaling before = {0};
    if (sdl_is_sdl3()) {
        SDL_RenderGetViewport(renderer, &before.viewport);
        SDL_RenderGetClipRect(renderer, &before.clip);
    }
    before.presentation = sdl_take_presentation(renderer);
    SDL_RenderGetScale(renderer, &before.scale.x, &before.scale.y);
    before.whole_scale = before.scale;
    if (is_scaled(&before) && sdl_is_sdl3())
        remove_on_sdl3(renderer, &before);
    else if (is_scaled(&before))
        SDL_RenderSetScale(renderer, 1, 1);
    return before;
}

void zoei_restore_scaling(SDL_Renderer *renderer, const zoei_scaling *before)
{
    if (!is_scaled(before))
        return;
    if (before->presentation.width) {
        sdl_set_presentation(renderer, before->presentation);
        SDL_RenderSetViewport(renderer, NULL);
    }
    SDL_RenderSetScale(renderer, before->scale.x, before->scale.y);
    if (!SDL_RectEmpty(&before->viewport))
        SDL_RenderSetViewport(renderer, &before->viewport);
    if (!SDL_RectEmpty(&before->clip))
        SDL_RenderSetClipRect(renderer, &before->clip);
}

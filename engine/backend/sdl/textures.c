/* Keeps SDL's textures equal to the pages. */
#include "backend/sdl/renderer.h"

#include "base/affine.h"

enum {
    UPLOAD_ROWS = 256
};

void zoei_premultiply(uint32_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        const uint32_t alpha = from[i] >> 24;
        uint32_t even = (from[i] & 0xFF00FF) * alpha + 0x800080;
        uint32_t green = (from[i] >> 8 & 0xFF) * alpha + 0x80;
        to[i] = alpha << 24 | ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
                ((green + (green >> 8)) & 0xFF00);
    }
}

zoei_alpha zoei_straight_alpha(const zoei_renderer *own, const zoei_slot *slot)
{
    bool is_linear = zoei_page_of(own->base.pages, slot)->filter == ZOE_FILTER_LINEAR;
    bool differs = slot->opacity == ZOEI_SOFT || (slot->opacity == ZOEI_KEYED && is_linear);
    return differs ? ZOEI_STRAIGHT : zoei_usual_alpha(own);
}

static bool fill(zoei_renderer *own, const zoei_atlas_page *page, SDL_Texture *texture,
                 zoei_alpha alpha, zoe_box box, zoe_error *error)
{
    const int strip = alpha == ZOEI_STRAIGHT ? box.h : SDL_min(box.h, UPLOAD_ROWS);
    if (alpha == ZOEI_PREMULTIPLIED && !zoei_reserve(&own->pixels, (int64_t)box.w * strip, error))
        return false;
    for (int top = box.y; top < box.y + box.h; top += strip) {
        const SDL_Rect rect = {box.x, top, box.w, SDL_min(box.y + box.h - top, strip)};
        const uint32_t *from = page->pixels + (ptrdiff_t)top * page->pitch + box.x;
        int pitch = page->pitch;
        if (alpha == ZOEI_PREMULTIPLIED) {
            for (ptrdiff_t y = 0; y < rect.h; y++)
                zoei_premultiply(own->pixels.items + y * box.w, from + y * pitch, box.w);
            from = own->pixels.items;
            pitch = box.w;
        }
        if (SDL_UpdateTexture(texture, &rect, from, pitch * 4) != 0)
            return zoei_fail_sdl(error, "fill a texture");
    }
    return true;
}

static void count_texture(zoei_renderer *own, const zoei_atlas_page *page, zoei_alpha alpha,
                          int sign)
{
    if (alpha == zoei_usual_alpha(own))
        return;
    own->base.extra_textures += sign;
    own->base.extra_bytes += (int64_t)sign * page->width * page->height * 4;
}

/* Makes the texture, and fills that part of it. */
static bool make_texture(zoei_renderer *own, int index, zoei_alpha alpha, zoe_box box,
                         zoe_error *error)
{
    const zoei_atlas_page *page = &own->base.pages->list.items[index];
    while (own->textures.count <= index)
        if (!zoei_push(&own->textures, (zoei_page_textures){0}, error))
            return false;
    /* Every renderer takes this format. */
    SDL_Texture *texture = SDL_CreateTexture(own->base.renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, page->width, page->height);
    if (!texture)
        return zoei_fail(error, ZOE_ERROR_RENDERER, "cannot make a texture of %dx%d: %s",
                         page->width, page->height, SDL_GetError());
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, page->filter == ZOE_FILTER_LINEAR ? SDL_ScaleModeLinear
                                                                       : SDL_ScaleModeNearest);
    if (!fill(own, page, texture, alpha, box, error)) {
        SDL_DestroyTexture(texture);
        return false;
    }
    own->textures.items[index].by_alpha[alpha] = texture;
    count_texture(own, page, alpha, 1);
    return true;
}

static SDL_Texture *existing(const zoei_renderer *own, int page, zoei_alpha alpha)
{
    return page < own->textures.count ? own->textures.items[page].by_alpha[alpha] : NULL;
}

bool zoei_renderer_upload(zoei_backend *backend, int index, zoe_error *error)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    zoei_atlas_page *page = &backend->pages->list.items[index];
    for (zoei_alpha alpha = 0; alpha < ZOEI_ALPHAS; alpha++) {
        SDL_Texture *texture = existing(own, index, alpha);
        /* The blitter reads the pages themselves. */
        bool is_needed = alpha == zoei_usual_alpha(own) && !own->is_software;
        if (texture ? !fill(own, page, texture, alpha, page->changed, error)
                    : is_needed && !make_texture(own, index, alpha, page->changed, error))
            return false;
    }
    page->changed = (zoe_box){0};
    return true;
}

SDL_Texture *zoei_page_texture(zoei_renderer *own, int index, zoei_alpha alpha, zoe_error *error)
{
    const zoei_atlas_page *page = &own->base.pages->list.items[index];
    if (page->games_texture)
        return page->games_texture;
    bool is_ready =
        (zoei_box_is_empty(page->changed) || zoei_renderer_upload(&own->base, index, error)) &&
        (existing(own, index, alpha) ||
         make_texture(own, index, alpha, (zoe_box){0, 0, page->width, page->height}, error));
    return is_ready ? existing(own, index, alpha) : NULL;
}

void zoei_renderer_drop(zoei_backend *backend, int page)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    for (zoei_alpha alpha = 0; alpha < ZOEI_ALPHAS; alpha++) {
        if (!existing(own, page, alpha))
            continue;
        SDL_DestroyTexture(existing(own, page, alpha));
        own->textures.items[page].by_alpha[alpha] = NULL;
        count_texture(own, &backend->pages->list.items[page], alpha, -1);
    }
}

bool zoei_scratch_reserve(zoei_renderer *own, zoei_scratch_texture *scratch, Uint32 format,
                          int access, int width, int height, zoe_error *error)
{
    if (width <= scratch->width && height <= scratch->height)
        return true;
    width = SDL_max(width, scratch->width);
    height = SDL_max(height, scratch->height);
    SDL_Texture *texture = SDL_CreateTexture(own->base.renderer, format, access, width, height);
    if (!texture)
        return zoei_fail_sdl(error, "make a texture");
    /* Short of memory, sdl2-compat makes a texture of another kind and reports success. */
    Uint32 made_format;
    int made_access;
    if (SDL_QueryTexture(texture, &made_format, &made_access, NULL, NULL) != 0 ||
        made_format != format || made_access != access) {
        SDL_DestroyTexture(texture);
        return zoei_fail(error, ZOE_ERROR_RENDERER, "cannot make a texture of the kind needed");
    }
    if (scratch->texture)
        SDL_DestroyTexture(scratch->texture);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    *scratch = (zoei_scratch_texture){texture, width, height, format};
    return true;
}

zoei_texture_state zoei_texture_set(SDL_Texture *texture, zoei_texture_state state)
{
    zoei_texture_state before = state;
    SDL_GetTextureBlendMode(texture, &before.blend);
    SDL_GetTextureColorMod(texture, &before.mod.r, &before.mod.g, &before.mod.b);
    SDL_GetTextureAlphaMod(texture, &before.mod.a);
    SDL_SetTextureBlendMode(texture, state.blend);
    SDL_SetTextureColorMod(texture, state.mod.r, state.mod.g, state.mod.b);
    SDL_SetTextureAlphaMod(texture, state.mod.a);
    return before;
}

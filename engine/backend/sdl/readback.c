/*
 * On the software renderer the blitter needs the pixels of the game's textures. The game may change
 * them at any time, so each frame that a run shows is copied to a render target and read back.
 */
#include "backend/sdl/renderer.h"

#include <string.h>

/* What SDL forgets about a texture that was the target, when it becomes the target again. */
typedef struct target_state {
    SDL_Texture *texture;
    int logical_width, logical_height;
    SDL_Rect viewport, clip;
    bool is_clipped;
} target_state;

static target_state save_target(SDL_Renderer *renderer)
{
    target_state state = {.texture = SDL_GetRenderTarget(renderer),
                          .is_clipped = SDL_RenderIsClipEnabled(renderer)};
    SDL_RenderGetLogicalSize(renderer, &state.logical_width, &state.logical_height);
    SDL_RenderGetViewport(renderer, &state.viewport);
    SDL_RenderGetClipRect(renderer, &state.clip);
    return state;
}

static void restore_target(SDL_Renderer *renderer, const target_state *state)
{
    SDL_SetRenderTarget(renderer, state->texture);
    if (!state->texture)
        return;
    const target_state fresh = save_target(renderer);
    if (fresh.logical_width != state->logical_width ||
        fresh.logical_height != state->logical_height)
        SDL_RenderSetLogicalSize(renderer, state->logical_width, state->logical_height);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, &state->viewport);
    SDL_RenderSetClipRect(renderer, state->is_clipped ? &state->clip : NULL);
}

static bool read_slot(zoei_renderer *own, const zoei_slot *slot, zoe_error *error)
{
    SDL_Renderer *renderer = own->base.renderer;
    zoei_atlas_page *page = zoei_page_of(own->base.pages, slot);
    if (!page->pixels)
        page->pixels =
            zoei_allocate((size_t)page->width * (size_t)page->height, sizeof *page->pixels, error);
    if (!page->pixels)
        return false;
    SDL_ScaleMode filter = SDL_ScaleModeNearest;
    SDL_GetTextureScaleMode(page->games_texture, &filter);
    page->filter = filter == SDL_ScaleModeNearest ? ZOE_FILTER_NEAREST : ZOE_FILTER_LINEAR;
    const SDL_Rect from = {slot->x, slot->y, slot->width, slot->height};
    const SDL_Rect to = {0, 0, slot->width, slot->height};
    const zoei_texture_state before = zoei_texture_set(
        page->games_texture, (zoei_texture_state){SDL_BLENDMODE_NONE, {255, 255, 255, 255}});
    bool read = SDL_RenderCopy(renderer, page->games_texture, &from, &to) == 0 &&
                SDL_RenderReadPixels(renderer, &to, SDL_PIXELFORMAT_ARGB8888,
                                     zoei_slot_pixels(own->base.pages, slot), page->pitch * 4) == 0;
    zoei_texture_set(page->games_texture, before);
    return read || zoei_fail_sdl(error, "read the game's texture");
}

/* Marks the slots of the game's that the run shows. Returns a box that any of them fits. */
static zoe_box mark_slots(const zoei_renderer *own, const zoei_run *run)
{
    const zoei_pages *pages = own->base.pages;
    zoe_box largest = {0};
    memset(own->marks.items, 0, (size_t)pages->slots.count);
    for (int at = 0, count; at < run->count; at++) {
        const zoei_quad *quads = zoei_run_quads(run, at, &count);
        for (int i = 0; i < count; i++) {
            const int index = zoei_slot_of(run->queue, &quads[i]);
            const zoei_slot *slot = &pages->slots.items[index];
            if (!zoei_page_of(pages, slot)->games_texture)
                continue;
            own->marks.items[index] = true;
            largest.w = SDL_max(largest.w, slot->width);
            largest.h = SDL_max(largest.h, slot->height);
        }
    }
    return largest;
}

bool zoei_read_games_textures(zoei_renderer *own, const zoei_run *run, zoe_error *error)
{
    const zoei_pages *pages = own->base.pages;
    SDL_Renderer *renderer = own->base.renderer;
    bool has_any = false;
    for (int i = 0; i < pages->list.count; i++)
        has_any = has_any || pages->list.items[i].games_texture;
    if (has_any && !zoei_reserve(&own->marks, pages->slots.count, error))
        return false;
    const zoe_box largest = has_any ? mark_slots(own, run) : (zoe_box){0};
    if (!largest.w)
        return true;
    if (!zoei_scratch_reserve(own, &own->reading, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_TARGET, largest.w, largest.h, error))
        return false;
    const target_state before = save_target(renderer);
    bool read = SDL_SetRenderTarget(renderer, own->reading.texture) == 0 ||
                zoei_fail_sdl(error, "read the game's texture");
    for (int i = 0; read && i < pages->slots.count; i++)
        read = !own->marks.items[i] || read_slot(own, &pages->slots.items[i], error);
    restore_target(renderer, &before);
    return read;
}

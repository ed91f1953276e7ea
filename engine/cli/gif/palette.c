#include "palette.h"
#include "platform/sdl.h"

static gif_swatch *slot_for(const gif_palette *palette, gif_color color)
{
    for (size_t at = (size_t)(color * 0x9E3779B97F4A7C15U >> 36);; at++) {
        gif_swatch *slot = &palette->slots[at & (palette->slot_count - 1)];
        if (!slot->color || slot->color == color)
            return slot;
    }
}

static bool make_room(gif_palette *palette)
{
    if (palette->counted * 2 < palette->slot_count)
        return true;
    gif_swatch *old = palette->slots;
    size_t old_count = palette->slot_count, count = old_count ? old_count * 2 : 1024;
    gif_swatch *slots = SDL_calloc(count, sizeof *slots);
    if (!slots)
        return false;
    palette->slots = slots;
    palette->slot_count = count;
    for (size_t i = 0; i < old_count; i++) {
        if (old[i].color)
            *slot_for(palette, old[i].color) = old[i];
    }
    SDL_free(old);
    return true;
}

bool gif_palette_count(gif_palette *palette, const gif_color *pixels, size_t count)
{
    for (size_t i = 0, end = 0; i < count && palette->counted <= GIF_MOST_COUNTED; i = end) {
        end = gif_end_of_run(pixels, i, count);
        if (!pixels[i])
            continue;
        if (!make_room(palette))
            return false;
        gif_swatch *slot = slot_for(palette, pixels[i]);
        palette->counted += !slot->color;
        slot->color = pixels[i];
        slot->weight += (float)(end - i);
    }
    return true;
}

bool gif_palette_choose(gif_palette *palette)
{
    gif_swatch *swatches = SDL_calloc(palette->counted + 1, sizeof *swatches);
    if (!swatches)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < palette->slot_count; i++) {
        if (palette->slots[i].color)
            swatches[count++] = palette->slots[i];
    }
    if (count > GIF_MOST_COLORS) {
        palette->color_count = 1 + gif_quantize(swatches, count, palette->colors);
    } else {
        palette->color_count = 1 + (int)count;
        for (size_t i = 0; i < count; i++) {
            swatches[i].index = (uint8_t)(i + 1);
            palette->colors[i + 1] = swatches[i].color;
        }
    }
    for (size_t i = 0; i < count; i++)
        slot_for(palette, swatches[i].color)->index = swatches[i].index;
    /* A mean may be a colour that no pixel had. The table is at most half full, so these fit. */
    for (int index = 1; count > GIF_MOST_COLORS && index < palette->color_count; index++) {
        gif_swatch *slot = slot_for(palette, palette->colors[index]);
        slot->color = palette->colors[index];
        slot->index = (uint8_t)index;
    }
    SDL_free(swatches);
    return true;
}

uint8_t gif_palette_index(const gif_palette *palette, gif_color color)
{
    return color ? slot_for(palette, color)->index : 0;
}

void gif_palette_free(gif_palette *palette)
{
    SDL_free(palette->slots);
    *palette = (gif_palette){0};
}

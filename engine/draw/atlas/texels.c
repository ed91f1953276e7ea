#include "draw/atlas/texels.h"

#include "base/affine.h"
#include "sheet/pixels.h"

#include <string.h>

zoe_box zoei_texels_visible(const zoe_image *image, const zoe_frame *frame, zoe_filter filter)
{
    zoe_box box = zoei_visible_bounds(image, frame->source);
    if (zoei_box_is_empty(box))
        return box;
    /* A linear filter fades out over one more texel, so cutting that off would harden the edge. */
    int fade = filter == ZOE_FILTER_LINEAR;
    box = (zoe_box){frame->content.x + box.x - frame->source.x - fade,
                    frame->content.y + box.y - frame->source.y - fade, box.w + 2 * fade,
                    box.h + 2 * fade};
    return zoei_box_intersect(box, (zoe_box){0, 0, frame->width, frame->height});
}

/* The row's pixel at the content's left edge. `y` is in the frame's original image. */
static const zoe_color *content_row(const zoe_image *image, const zoe_frame *frame, int y)
{
    return image->pixels + (ptrdiff_t)(frame->source.y + y - frame->content.y) * image->width +
           frame->source.x;
}

/* The mean colour of the visible neighbours, so that filtering does not darken an edge. */
static zoe_color bled_color(const zoe_image *image, const zoe_frame *frame, int column, int row)
{
    const zoe_box content = frame->content;
    int sum[3] = {0};
    int weight = 0;
    for (int y = SDL_max(row - 1, content.y); y <= row + 1 && y < content.y + content.h; y++) {
        const zoe_color *pixels = content_row(image, frame, y);
        for (int x = SDL_max(column - 1 - content.x, 0);
             x <= column + 1 - content.x && x < content.w; x++) {
            sum[0] += pixels[x].r * pixels[x].a;
            sum[1] += pixels[x].g * pixels[x].a;
            sum[2] += pixels[x].b * pixels[x].a;
            weight += pixels[x].a;
        }
    }
    if (!weight)
        return (zoe_color){0};
    return (zoe_color){(Uint8)(sum[0] / weight), (Uint8)(sum[1] / weight), (Uint8)(sum[2] / weight),
                       0};
}

/* Returns the opacity of those pixels. */
static int convert(uint32_t *to, const zoe_color *from, int count, bool is_red_low)
{
    int has_clear = 0;
    int has_soft = 0;
    for (int x = 0; x < count; x++) {
        to[x] = from[x].a ? zoei_texel_of(from[x], is_red_low) : 0;
        has_clear |= !from[x].a;
        has_soft |= (Uint8)(from[x].a + 1) > 1;
    }
    return has_soft ? ZOEI_SOFT : has_clear ? ZOEI_KEYED : ZOEI_OPAQUE;
}

void zoei_texels_fill(zoei_pages *pages, int index, const zoe_image *image, const zoe_frame *frame,
                      zoe_box area, int top, int bottom)
{
    zoei_slot *slot = &pages->slots.items[index];
    const zoei_atlas_page *page = zoei_page_of(pages, slot);
    for (int y = top; y < bottom; y++) {
        uint32_t *row = zoei_slot_pixels(pages, slot) + (ptrdiff_t)y * page->pitch;
        zoe_box kept = zoei_box_intersect((zoe_box){area.x, area.y + y, area.w, 1}, frame->content);
        int opacity = kept.w < area.w ? ZOEI_KEYED : ZOEI_OPAQUE;
        if (kept.w < area.w)
            memset(row, 0, (size_t)area.w * sizeof *row);
        if (kept.w) {
            const zoe_color *from = content_row(image, frame, kept.y) + kept.x - frame->content.x;
            int found = convert(row + kept.x - area.x, from, kept.w, pages->is_red_low);
            opacity = SDL_max(opacity, found);
        }
        for (int x = 0; opacity && page->filter == ZOE_FILTER_LINEAR && x < area.w; x++)
            if (!row[x])
                row[x] = zoei_texel_of(bled_color(image, frame, area.x + x, area.y + y),
                                       pages->is_red_low);
        slot->opacity = (uint8_t)SDL_max(slot->opacity, opacity);
    }
    zoei_pages_finish_rows(pages, index, top, bottom);
}

/* The highest alpha within a distance of a texel, which may lie outside the slot. */
static int alpha_near(const zoei_pages *pages, const zoei_slot *slot, int column, int row,
                      int reach)
{
    const uint32_t *texels = zoei_slot_pixels(pages, slot);
    const ptrdiff_t pitch = zoei_page_of(pages, slot)->pitch;
    /* Corners count from a width of 2 on. Pixel art leaves them out at 1. */
    const int farthest = reach * reach + reach - (reach == 1);
    uint32_t highest = 0;
    for (int y = SDL_max(row - reach, 0); y <= row + reach && y < slot->height; y++)
        for (int x = SDL_max(column - reach, 0); x <= column + reach && x < slot->width; x++)
            if ((x - column) * (x - column) + (y - row) * (y - row) <= farthest)
                highest = SDL_max(highest, texels[y * pitch + x] >> 24);
    return (int)highest;
}

void zoei_texels_outline(zoei_pages *pages, int outline, int original, int width)
{
    const zoei_slot *shape = &pages->slots.items[original];
    zoei_slot *slot = &pages->slots.items[outline];
    const zoei_atlas_page *page = zoei_page_of(pages, slot);
    const uint32_t clear = page->filter == ZOE_FILTER_LINEAR ? 0xFFFFFF : 0;
    for (int y = 0; y < slot->height; y++) {
        uint32_t *row = zoei_slot_pixels(pages, slot) + (ptrdiff_t)y * page->pitch;
        for (int x = 0; x < slot->width; x++) {
            const int own = alpha_near(pages, shape, x - width, y - width, 0);
            const int around =
                own == 255 ? own : alpha_near(pages, shape, x - width, y - width, width);
            /* Under the picture's own alpha, this makes up the alpha around it. */
            const int alpha = own == 255 ? 0 : (around - own) * 255 / (255 - own);
            row[x] = alpha ? (uint32_t)alpha << 24 | 0xFFFFFF : clear;
        }
    }
    slot->opacity = (uint8_t)SDL_max(shape->opacity, ZOEI_KEYED);
    zoei_pages_finish_rows(pages, outline, 0, slot->height);
}

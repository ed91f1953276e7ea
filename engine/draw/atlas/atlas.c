#include "draw/atlas/atlas.h"

#include "base/affine.h"
#include "draw/atlas/texels.h"

#include <stdlib.h>

enum {
    FIRST_BUCKETS = 256
};

static const zoe_frame *facts_at(const zoe_sheet *sheet, int index)
{
    bool is_whole = index == sheet->layout->frames.count;
    return &zoei_frame_at(sheet, is_whole ? ZOE_WHOLE_IMAGE : index)->facts;
}

static const zoei_picture *picture_at(const zoe_sheet *sheet, int index)
{
    return zoei_frame_picture(sheet, facts_at(sheet, index), ZOEI_PLANE_COLOR);
}

/* Finds the visible part, and the slot too if the game owns the texture. */
static bool measure(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet, int index,
                    zoe_error *error)
{
    const zoe_frame *frame = facts_at(sheet, index);
    const zoei_picture *picture = picture_at(sheet, index);
    zoei_packed *packed = &resident->frames[index];
    packed->first_alike = index;
    if (!picture)
        return true;
    if (picture->texture) {
        if (!atlas->takes_textures)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "only a batch on SDL's renderer can draw an SDL_Texture");
        packed->visible = frame->content;
        packed->slot = zoei_pages_borrow(&atlas->pages, &resident->borrowed[frame->image],
                                         picture->texture, picture->image, frame->source, error);
        return packed->slot != 0;
    }
    if (!picture->image.pixels)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a sheet that was loaded without its images cannot be drawn");
    packed->visible = zoei_texels_visible(&picture->image, frame, sheet->filter);
    return true;
}

static bool take_slot(zoei_atlas *atlas, zoei_packed *packed, zoe_filter filter, zoe_error *error)
{
    if (packed->slot || zoei_box_is_empty(packed->visible))
        return true;
    packed->slot =
        zoei_pages_take(&atlas->pages, packed->visible.w, packed->visible.h, filter, error);
    return packed->slot != 0;
}

/*
 * At a fractional zoom, an edge that the art reaches is snapped so that tiles meet. Where the art
 * stops short of the edge the pivot is snapped, so that feet stay on the ground.
 */
static void choose_anchors(int start, int length, int size, float pivot, float *first, float *last)
{
    const float whole = floorf(pivot);
    const float end = (float)size;
    *first = start == 0 ? 0 : whole;
    *last = start + length == size ? end : whole;
    bool reaches_edge = start == 0 || start + length == size;
    if (whole == 0 || whole == end || (reaches_edge && (*last - *first) * 2 < end)) {
        *first = 0;
        *last = end;
    }
    *first -= pivot;
    *last -= pivot;
}

static void describe(zoei_resident *resident, const zoe_frame *frame, int index, int first_alike)
{
    const zoe_box box = resident->frames[first_alike].visible;
    const zoe_vec2 pivot = frame->pivot;
    /* The texel corner beside the pivot: texels then land on whole pixels at any whole scale. */
    const zoe_vec2 corner = {floorf(pivot.x) - pivot.x, floorf(pivot.y) - pivot.y};
    zoei_packed packed = {.offset = {(float)box.x - pivot.x, (float)box.y - pivot.y},
                          .size = {(float)box.w, (float)box.h},
                          .slot = resident->frames[first_alike].slot,
                          .first_alike = first_alike,
                          .anchors = {{corner, corner}},
                          .visible = box,
                          .frame_size = {(float)frame->width, (float)frame->height}};
    zoei_anchors *two = &packed.anchors[1];
    choose_anchors(box.x, box.w, frame->width, pivot.x, &two->first.x, &two->last.x);
    choose_anchors(box.y, box.h, frame->height, pivot.y, &two->first.y, &two->last.y);
    resident->frames[index] = packed;
}

static int tallest_first(const void *a, const void *b)
{
    const zoei_packed *first = *(const zoei_packed *const *)a;
    const zoei_packed *second = *(const zoei_packed *const *)b;
    int taller = second->visible.h - first->visible.h;
    return taller ? taller : (first > second) - (first < second);
}

static bool place_frames(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                         zoe_error *error)
{
    const zoei_frame *frames = sheet->layout->frames.items;
    int count = sheet->layout->frames.count;
    zoei_packed **order = zoei_allocate((size_t)count, sizeof(zoei_packed *), error);
    if (!order)
        return false;
    bool placed = true;
    for (int i = 0; i < count; i++) {
        order[i] = &resident->frames[i];
        placed = placed && (frames[i].twin != i || measure(atlas, resident, sheet, i, error));
        resident->pixels += (int64_t)order[i]->visible.w * order[i]->visible.h;
    }
    qsort(order, (size_t)count, sizeof(zoei_packed *), tallest_first);
    for (int i = 0; placed && i < count; i++)
        placed = take_slot(atlas, order[i], sheet->filter, error);
    for (int i = 0; placed && i < count; i++)
        describe(resident, &frames[i].facts, i, frames[i].twin);
    SDL_free(order);
    return placed;
}

static void evict(zoei_atlas *atlas, zoei_resident *resident)
{
    for (int i = 0; resident->frames && i < resident->count; i++) {
        if (resident->frames[i].first_alike == i) {
            zoei_pages_give_back(&atlas->pages, resident->frames[i].slot);
            zoei_pages_give_back(&atlas->pages, resident->frames[i].untrimmed);
            for (int width = 0; width < ZOE_MAX_OUTLINE; width++)
                zoei_pages_give_back(&atlas->pages, resident->frames[i].outlines[width]);
        }
    }
    zoei_token_release(resident->token);
    SDL_free(resident->borrowed);
    SDL_free(resident->frames);
    SDL_free(resident);
}

static void link_in(zoei_atlas *atlas, zoei_resident *resident)
{
    zoei_resident **bucket = zoei_atlas_bucket(atlas, resident->token);
    resident->next = *bucket;
    *bucket = resident;
}

static bool rehash(zoei_atlas *atlas, size_t count, zoe_error *error)
{
    zoei_resident **old = atlas->buckets;
    zoei_resident **buckets = zoei_allocate(count, sizeof(zoei_resident *), error);
    if (!buckets)
        return false;
    size_t old_count = old ? atlas->bucket_mask + 1 : 0;
    atlas->buckets = buckets;
    atlas->bucket_mask = count - 1;
    for (size_t i = 0; i < old_count; i++) {
        for (zoei_resident *resident = old[i], *next; resident; resident = next) {
            next = resident->next;
            link_in(atlas, resident);
        }
    }
    SDL_free(old);
    return true;
}

bool zoei_atlas_init(zoei_atlas *atlas, zoe_error *error)
{
    return rehash(atlas, FIRST_BUCKETS, error);
}

zoei_resident *zoei_atlas_admit(zoei_atlas *atlas, const zoe_sheet *sheet, zoe_error *error)
{
    size_t buckets = atlas->bucket_mask + 1;
    if ((size_t)atlas->resident_count * 2 > buckets && !rehash(atlas, buckets * 2, error))
        return NULL;
    zoei_resident *resident = zoei_allocate(1, sizeof *resident, error);
    if (!resident)
        return NULL;
    int count = sheet->layout->frames.count + 1;
    SDL_AtomicIncRef(&sheet->token->owners);
    *resident = (zoei_resident){
        .token = sheet->token,
        .frames = zoei_allocate((size_t)count, sizeof(zoei_packed), error),
        .whole = zoei_frame_index(sheet, ZOE_WHOLE_IMAGE),
        .count = count,
        .borrowed = zoei_allocate((size_t)sheet->images.count, sizeof(int), error),
    };
    if (!resident->frames || !resident->borrowed || !place_frames(atlas, resident, sheet, error)) {
        evict(atlas, resident);
        return NULL;
    }
    link_in(atlas, resident);
    atlas->resident_count++;
    return resident;
}

static void fill_rows(zoei_atlas *atlas, const zoe_sheet *sheet, int index, int slot, zoe_box area,
                      int top, int bottom)
{
    const zoei_picture *picture = picture_at(sheet, index);
    if (slot && !picture->texture)
        zoei_texels_fill(&atlas->pages, slot, &picture->image, facts_at(sheet, index), area, top,
                         bottom);
}

void zoei_atlas_fill(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                     int64_t pixels)
{
    const int count = resident->count - 1;
    for (; resident->next_frame < count; resident->next_frame++, resident->next_row = 0) {
        const zoei_packed *packed = &resident->frames[resident->next_frame];
        const zoe_box area = packed->visible;
        if (!packed->slot || packed->first_alike != resident->next_frame)
            continue;
        if (pixels <= 0)
            return;
        int top = resident->next_row;
        int rows = (int)SDL_clamp(pixels / area.w, 1, area.h - top);
        fill_rows(atlas, sheet, resident->next_frame, packed->slot, area, top, top + rows);
        resident->next_row += rows;
        resident->filled += (int64_t)rows * area.w;
        pixels -= (int64_t)rows * area.w;
        if (resident->next_row < area.h)
            return;
    }
    resident->ready = count + resident->has_whole;
}

bool zoei_atlas_pack_whole(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                           zoe_error *error)
{
    int index = resident->count - 1;
    zoei_packed *packed = &resident->frames[index];
    if (!measure(atlas, resident, sheet, index, error) ||
        !take_slot(atlas, packed, sheet->filter, error))
        return false;
    fill_rows(atlas, sheet, index, packed->slot, packed->visible, 0, packed->visible.h);
    describe(resident, facts_at(sheet, index), index, index);
    resident->has_whole = true;
    resident->ready = resident->count;
    return true;
}

int zoei_atlas_untrimmed(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                         int index, zoe_error *error)
{
    index = resident->frames[index].first_alike;
    zoei_packed *packed = &resident->frames[index];
    const zoe_box all = {0, 0, facts_at(sheet, index)->width, facts_at(sheet, index)->height};
    if (picture_at(sheet, index)->texture ||
        (packed->visible.w == all.w && packed->visible.h == all.h))
        return packed->slot;
    if (!packed->untrimmed) {
        packed->untrimmed = zoei_pages_take(&atlas->pages, all.w, all.h, sheet->filter, error);
        fill_rows(atlas, sheet, index, packed->untrimmed, all, 0, all.h);
    }
    return packed->untrimmed;
}

int zoei_atlas_outline(zoei_atlas *atlas, zoei_resident *resident, int index, int width,
                       zoe_error *error)
{
    zoei_packed *packed = &resident->frames[index];
    int *outline = &packed->outlines[width - 1];
    if (*outline)
        return *outline;
    const zoe_filter filter =
        zoei_page_of(&atlas->pages, &atlas->pages.slots.items[packed->slot])->filter;
    *outline = zoei_pages_take(&atlas->pages, packed->visible.w + 2 * width,
                               packed->visible.h + 2 * width, filter, error);
    if (*outline)
        zoei_texels_outline(&atlas->pages, *outline, packed->slot, width);
    return *outline;
}

static bool evict_dead(zoei_atlas *atlas, bool and_living)
{
    int before = atlas->resident_count;
    for (size_t i = 0; atlas->resident_count && i <= atlas->bucket_mask; i++) {
        for (zoei_resident **link = &atlas->buckets[i]; *link;) {
            zoei_resident *resident = *link;
            if (and_living || SDL_AtomicGet(&resident->token->is_dead)) {
                *link = resident->next;
                evict(atlas, resident);
                atlas->resident_count--;
            } else {
                link = &resident->next;
            }
        }
    }
    return atlas->resident_count != before;
}

bool zoei_atlas_sweep(zoei_atlas *atlas)
{
    return evict_dead(atlas, false);
}

void zoei_atlas_free(zoei_atlas *atlas)
{
    evict_dead(atlas, true);
    SDL_free(atlas->buckets);
    zoei_pages_free(&atlas->pages);
}

#include "draw/atlas.h"

#include "base/affine.h"
#include "draw/texels.h"

#include <stdlib.h>

zoei_edges zoei_atlas_uv(const zoei_atlas *atlas, zoei_slot slot, zoei_edges part)
{
    const zoe_image *size = &zoei_page_of(&atlas->pages, slot)->image;
    float x = (float)slot.box.x;
    float y = (float)slot.box.y;
    /* SDL refuses the whole call for one coordinate past 1. */
    return (zoei_edges){fminf((x + part.left) / (float)size->width, 1),
                        fminf((y + part.top) / (float)size->height, 1),
                        fminf((x + part.right) / (float)size->width, 1),
                        fminf((y + part.bottom) / (float)size->height, 1)};
}

static const zoe_frame *facts_at(const zoe_sheet *sheet, int index)
{
    bool is_whole = index == sheet->layout->frames.count;
    return &zoei_frame_at(sheet, is_whole ? ZOE_WHOLE_IMAGE : index)->facts;
}

static bool pack_copy(zoei_atlas *atlas, const zoe_sheet *sheet, const zoe_frame *frame,
                      zoe_box area, int copy, zoei_slot *slot, zoe_error *error)
{
    bool transposed = copy & ZOEI_COPY_TRANSPOSED;
    zoe_image texels;
    if (!zoe_image_create(&texels, area.w, area.h, error))
        return false;
    bool taken = zoei_pages_take(&atlas->pages, transposed ? area.h : area.w,
                                 transposed ? area.w : area.h, sheet->filter, slot, error);
    if (taken) {
        zoei_frame_read(&zoei_frame_picture(sheet, frame, ZOEI_PLANE_COLOR)->image, frame, area,
                        texels.pixels, area.w);
        zoei_texels_prepare(&texels, sheet->filter, copy);
        zoei_texels_write(&texels, copy, zoei_slot_pixels(&atlas->pages, *slot),
                          zoei_page_of(&atlas->pages, *slot)->image.width);
        zoei_pages_extrude(&atlas->pages, *slot);
    }
    zoe_image_free(&texels);
    return taken;
}

/* Finds the visible part, and the slot too if the game owns the texture. */
static bool measure(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet, int index,
                    zoe_error *error)
{
    const zoe_frame *frame = facts_at(sheet, index);
    const zoei_picture *picture = zoei_frame_picture(sheet, frame, ZOEI_PLANE_COLOR);
    zoei_packed *packed = &resident->packed[index];
    if (!picture)
        return true;
    if (picture->texture) {
        int *page = &resident->borrowed[frame->image];
        if (!*page)
            *page = zoei_pages_borrow(&atlas->pages, picture->texture, picture->image.width,
                                      picture->image.height, error);
        *packed = (zoei_packed){.visible = frame->content, .slot = {*page, frame->source}};
        return *page != 0;
    }
    if (!picture->image.pixels)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a sheet that was loaded without its images cannot be drawn");
    packed->visible = zoei_texels_visible(&picture->image, frame, sheet->filter);
    return true;
}

static bool pack(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet, int index,
                 zoe_error *error)
{
    zoei_packed *packed = &resident->packed[index];
    return packed->slot.page || zoei_box_is_empty(packed->visible) ||
           pack_copy(atlas, sheet, facts_at(sheet, index), packed->visible, 0, &packed->slot,
                     error);
}

static void fill_quad(const zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                      int index, int twin)
{
    const zoei_packed *packed = &resident->packed[twin];
    zoe_box box = packed->visible;
    zoei_quad *quad = &resident->quads[index];
    *quad = (zoei_quad){
        .visible = {(float)box.x, (float)box.y, (float)(box.x + box.w), (float)(box.y + box.h)},
        .pivot = facts_at(sheet, index)->pivot,
        .page = packed->slot.page,
        .twin = twin,
    };
    if (quad->page)
        quad->uv =
            zoei_atlas_uv(atlas, packed->slot, (zoei_edges){0, 0, (float)box.w, (float)box.h});
}

static int tallest_first(const void *a, const void *b)
{
    const zoei_packed *first = *(const zoei_packed *const *)a;
    const zoei_packed *second = *(const zoei_packed *const *)b;
    int taller = second->visible.h - first->visible.h;
    return taller ? taller : (first > second) - (first < second);
}

static bool pack_frames(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                        zoe_error *error)
{
    const zoei_frame *frames = sheet->layout->frames.items;
    int count = sheet->layout->frames.count;
    zoei_packed **order = zoei_allocate((size_t)count, sizeof(zoei_packed *), error);
    if (!order)
        return false;
    bool packed = true;
    for (int i = 0; i < count; i++) {
        order[i] = &resident->packed[i];
        packed = packed && (frames[i].twin != i || measure(atlas, resident, sheet, i, error));
    }
    qsort(order, (size_t)count, sizeof(zoei_packed *), tallest_first);
    for (int i = 0; packed && i < count; i++)
        packed = pack(atlas, resident, sheet, (int)(order[i] - resident->packed), error);
    for (int i = 0; packed && i < count; i++)
        fill_quad(atlas, resident, sheet, i, frames[i].twin);
    SDL_free(order);
    return packed;
}

static void evict(zoei_atlas *atlas, zoei_resident *resident)
{
    for (int i = 0; resident->packed && i < resident->count; i++) {
        zoei_packed *packed = &resident->packed[i];
        zoei_pages_give_back(&atlas->pages, packed->slot);
        for (int copy = 0; packed->copies && copy < ZOEI_COPIES; copy++)
            zoei_pages_give_back(&atlas->pages, packed->copies[copy]);
        SDL_free(packed->copies);
    }
    for (int i = 0; resident->borrowed && i < resident->image_count; i++)
        if (resident->borrowed[i])
            zoei_pages_release(&atlas->pages, resident->borrowed[i]);
    zoei_token_release(resident->token);
    SDL_free(resident->borrowed);
    SDL_free(resident->packed);
    SDL_free(resident->quads);
    SDL_free(resident);
}

zoei_resident *zoei_atlas_admit(zoei_atlas *atlas, const zoe_sheet *sheet, zoe_error *error)
{
    zoei_resident *resident = zoei_allocate(1, sizeof *resident, error);
    if (!resident)
        return NULL;
    int count = sheet->layout->frames.count + 1;
    SDL_AtomicIncRef(&sheet->token->owners);
    *resident = (zoei_resident){
        .token = sheet->token,
        .quads = zoei_allocate((size_t)count, sizeof(zoei_quad), error),
        .packed = zoei_allocate((size_t)count, sizeof(zoei_packed), error),
        .count = count,
        .borrowed = zoei_allocate((size_t)sheet->images.count, sizeof(int), error),
        .image_count = sheet->images.count,
    };
    if (!resident->quads || !resident->packed || !resident->borrowed ||
        !pack_frames(atlas, resident, sheet, error)) {
        evict(atlas, resident);
        return NULL;
    }
    zoei_resident **bucket = &atlas->buckets[zoei_atlas_bucket(sheet->token)];
    resident->next = *bucket;
    *bucket = resident;
    return resident;
}

bool zoei_atlas_pack_whole(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                           zoe_error *error)
{
    int index = resident->count - 1;
    if (!measure(atlas, resident, sheet, index, error) ||
        !pack(atlas, resident, sheet, index, error))
        return false;
    fill_quad(atlas, resident, sheet, index, index);
    resident->has_whole = true;
    return true;
}

bool zoei_atlas_copy(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet, int twin,
                     int copy, zoei_slot *slot, zoe_error *error)
{
    zoei_packed *packed = &resident->packed[twin];
    if (!copy) {
        *slot = packed->slot;
        return true;
    }
    if (!packed->copies)
        packed->copies = zoei_allocate(ZOEI_COPIES, sizeof *packed->copies, error);
    if (!packed->copies)
        return false;
    if (!packed->copies[copy].page) {
        const zoe_frame *frame = facts_at(sheet, twin);
        zoe_box all = {0, 0, frame->width, frame->height};
        if (!pack_copy(atlas, sheet, frame, copy & ZOEI_COPY_UNTRIMMED ? all : packed->visible,
                       copy, &packed->copies[copy], error))
            return false;
    }
    *slot = packed->copies[copy];
    return true;
}

bool zoei_atlas_white(zoei_atlas *atlas, zoei_slot *slot, zoe_error *error)
{
    if (!atlas->white.page) {
        if (!zoei_pages_take(&atlas->pages, 1, 1, ZOE_FILTER_NEAREST, &atlas->white, error))
            return false;
        *zoei_slot_pixels(&atlas->pages, atlas->white) = (zoe_color){255, 255, 255, 255};
        zoei_pages_extrude(&atlas->pages, atlas->white);
    }
    *slot = atlas->white;
    return true;
}

static void evict_where(zoei_atlas *atlas, bool (*must_go)(zoei_resident *resident))
{
    for (int i = 0; i < ZOEI_ATLAS_BUCKETS; i++) {
        for (zoei_resident **link = &atlas->buckets[i]; *link;) {
            zoei_resident *resident = *link;
            if (must_go(resident)) {
                *link = resident->next;
                evict(atlas, resident);
            } else {
                link = &resident->next;
            }
        }
    }
}

static bool is_dead(zoei_resident *resident)
{
    return SDL_AtomicGet(&resident->token->is_dead);
}

static bool was_dead(zoei_resident *resident)
{
    bool before = resident->was_dead;
    resident->was_dead = is_dead(resident);
    return before;
}

static bool is_any(zoei_resident *resident)
{
    return resident != NULL;
}

void zoei_atlas_sweep(zoei_atlas *atlas)
{
    evict_where(atlas, is_dead);
}

void zoei_atlas_sweep_late(zoei_atlas *atlas)
{
    evict_where(atlas, was_dead);
}

void zoei_atlas_free(zoei_atlas *atlas)
{
    evict_where(atlas, is_any);
    zoei_pages_free(&atlas->pages);
}

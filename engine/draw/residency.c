/* Brings sheets into a batch's pages and to its back end, and lets them go. */
#include "draw/batch_model.h"

/* A sweep visits every sheet, so one waits until this much was packed for each. */
enum {
    PIXELS_PER_SWEPT_SHEET = 16
};

static void drop_unused_pages(zoe_batch *batch)
{
    zoei_pages *pages = &batch->atlas.pages;
    for (int i = 0; i < pages->list.count; i++) {
        if (!pages->list.items[i].width || pages->list.items[i].used)
            continue;
        if (batch->backend->kind->drop)
            batch->backend->kind->drop(batch->backend, i);
        zoei_pages_release(pages, i);
    }
}

void zoei_batch_sweep(zoe_batch *batch)
{
    bool has_freed = zoei_atlas_sweep(&batch->atlas);
    drop_unused_pages(batch);
    while (has_freed && zoei_pages_compact(&batch->atlas.pages))
        drop_unused_pages(batch);
    batch->pixels_since_sweep = 0;
}

/* Its frames have slots, which may not be filled yet. */
static zoei_resident *resident_of(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error)
{
    zoei_resident *resident = zoei_atlas_find(&batch->atlas, sheet);
    if (resident || !zoei_sheet_check_finished(sheet, error))
        return resident;
    if (!batch->queue.count &&
        batch->pixels_since_sweep >= (int64_t)batch->atlas.resident_count * PIXELS_PER_SWEPT_SHEET)
        zoei_batch_sweep(batch);
    resident = zoei_atlas_admit(&batch->atlas, sheet, error);
    batch->pixels_since_sweep += resident ? resident->pixels + 1 : 0;
    return resident;
}

zoei_resident *zoei_batch_admit(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                zoe_error *error)
{
    zoei_resident *resident = resident_of(batch, sheet, error);
    if (!resident)
        return NULL;
    if (!resident->ready)
        zoei_atlas_fill(&batch->atlas, resident, sheet, INT64_MAX);
    bool needs_whole = frame == ZOE_WHOLE_IMAGE && resident->whole >= resident->ready;
    return !needs_whole || zoei_atlas_pack_whole(&batch->atlas, resident, sheet, error) ? resident
                                                                                        : NULL;
}

bool zoe_batch_rebuild(zoe_batch *batch, zoe_error *error)
{
    if (!zoei_require(batch, error))
        return false;
    zoei_pages *pages = &batch->atlas.pages;
    for (int i = 0; i < pages->list.count; i++) {
        zoei_atlas_page *page = &pages->list.items[i];
        if (!page->games_texture)
            page->changed = (zoe_box){0, 0, page->width, page->height};
    }
    const zoei_backend_class *kind = batch->backend->kind;
    bool rebuilt = !kind->rebuild || kind->rebuild(batch->backend, error);
    SDL_AtomicSet(&batch->device_was_reset, !rebuilt);
    return rebuilt;
}

bool zoei_batch_upload(zoe_batch *batch, zoe_error *error)
{
    if (SDL_AtomicGet(&batch->device_was_reset) && !zoe_batch_rebuild(batch, error))
        return false;
    zoei_pages *pages = &batch->atlas.pages;
    const zoei_backend_class *kind = batch->backend->kind;
    for (int i = 0; i < pages->list.count; i++) {
        if (!zoei_box_is_empty(pages->list.items[i].changed) && kind->upload &&
            !kind->upload(batch->backend, i, error))
            return false;
        pages->list.items[i].changed = (zoe_box){0};
    }
    return true;
}

/* Makes about that many pixels of silhouettes, and counts the pixels that still lack one. */
static bool prepare_flashes(zoe_batch *batch, const zoei_resident *resident, int64_t pixels,
                            int64_t *lacking, zoe_error *error)
{
    zoei_pages *pages = &batch->atlas.pages;
    for (int i = 0; i < resident->count; i++) {
        const zoei_packed *packed = &resident->frames[i];
        if (!packed->slot || packed->first_alike != i)
            continue;
        const zoei_slot *slot = &pages->slots.items[packed->slot];
        int64_t area = (int64_t)slot->width * slot->height;
        if (slot->silhouette || zoei_page_of(pages, slot)->games_texture)
            continue;
        if (pixels > 0 && !zoei_pages_silhouette(pages, packed->slot, error))
            return false;
        *lacking += pixels > 0 ? 0 : area;
        pixels -= area;
    }
    return true;
}

bool zoe_batch_prepare(zoe_batch *batch, const zoe_sheet *sheet, const zoe_prepare_options *options,
                       float *progress, zoe_error *error)
{
    const zoe_prepare_options chosen = options ? *options : (zoe_prepare_options){0};
    zoei_resident *resident =
        zoei_require(batch && sheet, error) ? resident_of(batch, sheet, error) : NULL;
    if (!resident)
        return false;
    int64_t pixels = chosen.most_pixels > 0 ? chosen.most_pixels : INT64_MAX;
    int64_t before = resident->filled;
    zoei_atlas_fill(&batch->atlas, resident, sheet, pixels);
    int64_t lacking = resident->pixels - resident->filled;
    pixels = lacking ? 0 : pixels - (resident->filled - before);
    bool flashes = chosen.flashes && batch->backend->needs_silhouettes;
    if ((flashes && !prepare_flashes(batch, resident, pixels, &lacking, error)) ||
        !zoei_batch_upload(batch, error))
        return false;
    double all = (double)resident->pixels * (1 + flashes);
    if (progress)
        *progress = lacking ? (float)SDL_clamp(1 - (double)lacking / all, 0, 0.999) : 1;
    return true;
}

bool zoe_batch_preload(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error)
{
    return zoei_require(batch && sheet, error) &&
           zoe_batch_prepare(batch, sheet, NULL, NULL, error);
}

SDL_Texture *zoe_batch_frame_texture(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                     zoe_box *source, zoe_box *part, zoe_error *error)
{
    if (!zoei_require(batch && sheet, error))
        return NULL;
    zoei_backend *backend = batch->backend;
    if (!backend->kind->texture) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "only a batch on SDL's renderer has textures");
        return NULL;
    }
    const zoei_resident *resident = zoei_batch_admit(batch, sheet, frame, error);
    if (!resident || !zoei_batch_upload(batch, error))
        return NULL;
    int index = zoei_frame_index(sheet, frame);
    if (index < 0 || !resident->frames[index].slot) {
        zoei_error_set(error, ZOE_ERROR_NOT_FOUND, "frame %d has no texture", frame);
        return NULL;
    }
    const zoei_packed *packed = &resident->frames[index];
    const zoei_slot *slot = &batch->atlas.pages.slots.items[packed->slot];
    zoei_atlas_page *page = zoei_page_of(&batch->atlas.pages, slot);
    page->is_pinned = true;
    if (source)
        *source = (zoe_box){slot->x, slot->y, slot->width, slot->height};
    if (part)
        *part = packed->visible;
    return page->games_texture ? page->games_texture
                               : backend->kind->texture(backend, packed->slot, error);
}

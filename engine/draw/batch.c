/* A batch's lifetime, and its flush to SDL or to the game's own renderer. */
#include "draw/batch_model.h"

#include <SDL_events.h>
#include <SDL_version.h>

enum {
    DEFAULT_PAGE_SIZE = 2048,
    LEAST_PAGE_SIZE = 16,
    /* For a renderer that states no limit. */
    LARGEST_SIDE = 32768
};

static int SDLCALL watch_for_reset(void *user, SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET)
        SDL_AtomicSet(&((zoe_batch *)user)->device_was_reset, 1);
    return 0;
}

/*
 * Mesa's llvmpipe allocates and frees megabytes in each frame, and glibc returns them to the kernel
 * each time until it has seen one large block freed. This block is never touched.
 */
static void keep_drivers_memory_warm(void)
{
#ifdef __GLIBC__
    SDL_free(SDL_malloc(8 << 20));
#endif
}

/* SDL3 behind SDL2's interface, whose patch levels begin at 50. */
static bool is_sdl2_compat(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

static zoe_batch *create(SDL_Renderer *renderer, const SDL_RendererInfo *info,
                         const zoe_batch_options *options, zoe_error *error)
{
    zoe_batch *batch = zoei_allocate(1, sizeof *batch, error);
    if (!batch)
        return NULL;
    zoei_pages *pages = &batch->atlas.pages;
    int stated = SDL_min(info->max_texture_width, info->max_texture_height);
    int wanted = options && options->page_size > 0 ? options->page_size : DEFAULT_PAGE_SIZE;
    pages->renderer = renderer;
    pages->largest_side = stated > 0 ? SDL_min(stated, LARGEST_SIDE) : LARGEST_SIDE;
    pages->page_size = LEAST_PAGE_SIZE;
    while (pages->page_size < wanted && pages->page_size * 2 <= pages->largest_side)
        pages->page_size *= 2;
    batch->is_software = info->flags & SDL_RENDERER_SOFTWARE;
    batch->loses_far_texel = batch->is_software && zoei_software_loses_far_texel();
    batch->floors_places = is_sdl2_compat();
    batch->view = zoei_view_of(NULL);
    if (info->flags & SDL_RENDERER_ACCELERATED)
        keep_drivers_memory_warm();
    if (renderer)
        SDL_AddEventWatch(watch_for_reset, batch);
    return batch;
}

zoe_batch *zoe_batch_create(SDL_Renderer *renderer, const zoe_batch_options *options,
                            zoe_error *error)
{
    SDL_RendererInfo info;
    if (!zoei_require(renderer, error))
        return NULL;
    if (SDL_GetRendererInfo(renderer, &info) == 0)
        return create(renderer, &info, options, error);
    zoei_error_set(error, ZOE_ERROR_RENDERER, "cannot use the renderer: %s", SDL_GetError());
    return NULL;
}

zoe_batch *zoe_batch_create_raw(const zoe_batch_options *options, zoe_error *error)
{
    return create(NULL, &(SDL_RendererInfo){0}, options, error);
}

void zoe_batch_free(zoe_batch *batch)
{
    if (!batch)
        return;
    batch->must_free = true;
    if (batch->is_flushing)
        return;
    if (batch->atlas.pages.renderer)
        SDL_DelEventWatch(watch_for_reset, batch);
    zoei_atlas_free(&batch->atlas);
    SDL_free(batch->item_block);
    SDL_free(batch->mesh_vertices.items);
    SDL_free(batch->mesh_indices.items);
    SDL_free(batch->order.items);
    SDL_free(batch->vertices.items);
    SDL_free(batch->indices.items);
    SDL_free(batch->runs.items);
    SDL_free(batch->raw_pages.items);
    SDL_free(batch);
}

void zoe_batch_set_camera(zoe_batch *batch, const zoe_camera *camera)
{
    if (batch)
        batch->view = zoei_view_of(camera);
}

zoei_resident *zoei_batch_admit(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error)
{
    zoei_resident *resident = zoei_atlas_find(&batch->atlas, sheet);
    if (resident)
        return resident;
    if (!zoei_sheet_check_finished(sheet, error))
        return NULL;
    if (!batch->items.count && !batch->is_flushing)
        zoei_atlas_sweep(&batch->atlas);
    return zoei_atlas_admit(&batch->atlas, sheet, error);
}

static bool upload(zoe_batch *batch, zoe_error *error)
{
    if (SDL_AtomicSet(&batch->device_was_reset, 0))
        zoei_pages_forget_textures(&batch->atlas.pages);
    return zoei_pages_upload(&batch->atlas.pages, error);
}

bool zoe_batch_preload(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error)
{
    return zoei_require(batch && sheet, error) && zoei_batch_admit(batch, sheet, error) &&
           upload(batch, error);
}

SDL_Texture *zoe_batch_frame_texture(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                     zoe_box *source, zoe_box *part, zoe_error *error)
{
    zoei_resident *resident =
        zoei_require(batch && sheet, error) ? zoei_batch_admit(batch, sheet, error) : NULL;
    if (!resident)
        return NULL;
    int index = zoei_frame_index(sheet, frame);
    bool needs_whole = index == resident->count - 1 && !resident->has_whole;
    if ((needs_whole && !zoei_atlas_pack_whole(&batch->atlas, resident, sheet, error)) ||
        !upload(batch, error))
        return NULL;
    if (index < 0 || !resident->quads[index].page || !batch->atlas.pages.renderer) {
        zoei_error_set(error, ZOE_ERROR_NOT_FOUND, "frame %d has no texture", frame);
        return NULL;
    }
    const zoei_packed *packed = &resident->packed[resident->quads[index].twin];
    if (source)
        *source = packed->slot.box;
    if (part)
        *part = packed->visible;
    return zoei_page_of(&batch->atlas.pages, packed->slot)->texture;
}

/* The software renderer overwrites a texture's mods, and its blend mode is ours to set. */
static bool draw_run(zoe_batch *batch, const zoe_run *run)
{
    static const SDL_BlendMode modes[] = {SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD, SDL_BLENDMODE_MUL,
                                          SDL_BLENDMODE_NONE};
    SDL_Renderer *renderer = batch->atlas.pages.renderer;
    const zoei_page *page = &batch->atlas.pages.list.items[run->page];
    const SDL_Vertex *vertices = batch->vertices.items + run->first_vertex;
    SDL_Texture *texture = page->texture;
    SDL_BlendMode blend;
    zoe_color mod;
    if (SDL_GetTextureBlendMode(texture, &blend) != 0)
        return false;
    SDL_GetTextureColorMod(texture, &mod.r, &mod.g, &mod.b);
    SDL_GetTextureAlphaMod(texture, &mod.a);
    SDL_SetTextureColorMod(texture, 255, 255, 255);
    SDL_SetTextureAlphaMod(texture, 255);
    int result = SDL_SetTextureBlendMode(texture, modes[run->blend]);
    if (result == 0 && run->index_count)
        result = SDL_RenderGeometry(renderer, texture, vertices, run->vertex_count,
                                    batch->indices.items + run->first_index, run->index_count);
    else if (result == 0)
        result = zoei_software_turned_copy(renderer, page, vertices);
    SDL_SetTextureBlendMode(texture, blend);
    SDL_SetTextureColorMod(texture, mod.r, mod.g, mod.b);
    SDL_SetTextureAlphaMod(texture, mod.a);
    return result == 0;
}

static void draw_runs(zoe_batch *batch)
{
    /* With no room, a callback's draw takes the slow path, which refuses it. */
    int capacity = batch->items.capacity;
    batch->items.capacity = 0;
    batch->is_flushing = true;
    for (int i = 0; i < batch->runs.count && !batch->must_free; i++) {
        const zoe_run *run = &batch->runs.items[i];
        if (run->call)
            run->call(batch->atlas.pages.renderer, run->user);
        else if (!draw_run(batch, run))
            zoei_error_set(zoei_batch_error(batch), ZOE_ERROR_RENDERER, "cannot draw: %s",
                           SDL_GetError());
    }
    batch->is_flushing = false;
    batch->items.capacity = capacity;
}

static bool empty_out(zoe_batch *batch, zoe_error *error)
{
    bool succeeded = batch->failure.code == ZOE_OK;
    if (!succeeded && error)
        *error = batch->failure;
    batch->failure.code = ZOE_OK;
    batch->items.count = batch->mesh_vertices.count = batch->mesh_indices.count = 0;
    return succeeded;
}

bool zoe_batch_flush(zoe_batch *batch, zoe_error *error)
{
    if (!zoei_require(batch, error))
        return false;
    if (batch->is_flushing || !batch->atlas.pages.renderer)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "cannot flush a batch %s",
                         batch->is_flushing ? "from its own callback" : "that has no renderer");
    SDL_Rect viewport;
    SDL_RenderGetViewport(batch->atlas.pages.renderer, &viewport);
    SDL_RenderGetScale(batch->atlas.pages.renderer, &batch->render_scale.x, &batch->render_scale.y);
    /* A scaled viewport's size is rounded down. */
    zoe_vec2 screen = {(float)viewport.w + 1, (float)viewport.h + 1};
    if (zoei_batch_assemble(batch, screen, zoei_batch_error(batch)) &&
        upload(batch, zoei_batch_error(batch)))
        draw_runs(batch);
    bool succeeded = empty_out(batch, error);
    zoei_atlas_sweep(&batch->atlas);
    if (batch->must_free)
        zoe_batch_free(batch);
    return succeeded;
}

static void list_pages(zoe_batch *batch)
{
    for (int i = 0; i < batch->atlas.pages.list.count; i++) {
        zoei_page *page = &batch->atlas.pages.list.items[i];
        bool is_new = page->image.pixels && !page->is_known;
        batch->raw_pages.items[i] = (zoe_page){page->image, page->filter, is_new, page->changed};
        page->is_known = page->image.pixels != NULL;
        page->changed = (zoe_box){0};
    }
}

bool zoe_batch_take(zoe_batch *batch, int width, int height, zoe_draw_list *list, zoe_error *error)
{
    if (!zoei_require(batch && list, error))
        return false;
    *list = (zoe_draw_list){0};
    if (batch->atlas.pages.renderer)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "only a raw batch can be taken from");
    int page_count = batch->atlas.pages.list.count;
    if (zoei_reserve(&batch->raw_pages, page_count, zoei_batch_error(batch)) &&
        zoei_batch_assemble(batch, (zoe_vec2){(float)width, (float)height},
                            zoei_batch_error(batch))) {
        /* The list points into the pages, so a sheet that died since the last one stays. */
        zoei_atlas_sweep_late(&batch->atlas);
        list_pages(batch);
        *list = (zoe_draw_list){batch->vertices.items,  batch->vertices.count,
                                batch->indices.items,   batch->indices.count,
                                batch->runs.items,      batch->runs.count,
                                batch->raw_pages.items, page_count};
    }
    return empty_out(batch, error);
}

zoe_batch_stats zoe_batch_get_stats(const zoe_batch *batch)
{
    zoe_batch_stats stats = batch ? batch->stats : (zoe_batch_stats){0};
    for (int i = 0; batch && i < batch->atlas.pages.list.count; i++) {
        const zoe_image *image = &batch->atlas.pages.list.items[i].image;
        if (image->pixels) {
            stats.pages++;
            stats.texture_bytes += (int64_t)image->width * image->height * 4;
        }
    }
    return stats;
}

/* A batch's lifetime, and its flush. */
#include "draw/batch_model.h"
#include "platform/sdl.h"

enum {
    DEFAULT_PAGE_SIZE = 2048,
    LEAST_PAGE_SIZE = 16,
    /* For a back end that states no limit. */
    LARGEST_SIDE = 32768
};

static sdl_watch_result SDLCALL watch_for_reset(void *user, SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET)
        SDL_AtomicSet(&((zoe_batch *)user)->device_was_reset, 1);
    return 0;
}

zoe_batch *zoei_batch_create(zoei_backend *backend, const zoe_batch_options *options,
                             zoe_error *error)
{
    zoe_batch *batch = zoei_allocate(1, sizeof *batch, error);
    if (!batch || !zoei_atlas_init(&batch->atlas, error)) {
        backend->kind->free(backend);
        SDL_free(batch);
        return NULL;
    }
    zoei_pages *pages = &batch->atlas.pages;
    int stated = backend->largest_side;
    int wanted = options && options->page_size > 0 ? options->page_size : DEFAULT_PAGE_SIZE;
    pages->largest_side = stated > 0 ? SDL_min(stated, LARGEST_SIDE) : LARGEST_SIDE;
    pages->page_size = LEAST_PAGE_SIZE;
    while (pages->page_size < wanted && pages->page_size * 2 <= pages->largest_side)
        pages->page_size *= 2;
    pages->is_red_low = backend->is_red_low;
    backend->pages = pages;
    batch->atlas.takes_textures = backend->renderer != NULL;
    batch->backend = backend;
    batch->view = zoei_view_of(NULL);
    if (backend->renderer)
        SDL_AddEventWatch(watch_for_reset, batch);
    return batch;
}

zoei_backend *zoei_batch_backend(const zoe_batch *batch, const zoei_backend_class *kind)
{
    return batch && batch->backend->kind == kind ? batch->backend : NULL;
}

void zoe_batch_free(zoe_batch *batch)
{
    if (!batch)
        return;
    batch->must_free = true;
    if (batch->is_flushing)
        return;
    if (batch->backend->renderer)
        SDL_DelEventWatch(watch_for_reset, batch);
    batch->backend->kind->free(batch->backend);
    zoei_atlas_free(&batch->atlas);
    zoei_queue_free(&batch->queue);
    SDL_free(batch->scratch.items);
    SDL_free(batch);
}

void zoe_batch_set_camera(zoe_batch *batch, const zoe_camera *camera)
{
    if (batch)
        batch->view = zoei_view_of(camera);
}

zoe_rect zoei_batch_visible(const zoe_batch *batch)
{
    if (!batch)
        return (zoe_rect){0};
    const zoei_view *view = &batch->view;
    return zoei_view_visible(view, view->has_size ? view->size
                                                  : batch->backend->kind->measure(batch->backend));
}

/* How many items come before the first call. */
static int count_until_call(const zoei_run *run)
{
    int count = 0;
    while (count < run->count &&
           run->queue->items[(uint32_t)run->order[count]].quad.source != ZOEI_SOURCE_CALL)
        count++;
    return count;
}

static void draw_sorted(zoe_batch *batch, zoei_run rest)
{
    zoei_backend *backend = batch->backend;
    /* With no room, a callback's draw takes the slow path, which refuses it. */
    int capacity = batch->queue.capacity;
    batch->queue.capacity = 0;
    batch->is_flushing = true;
    while (rest.count && !batch->must_free) {
        zoei_run run = rest;
        run.count = batch->queue.has_calls ? count_until_call(&rest) : rest.count;
        if (!run.count) {
            const zoei_item *item = &batch->queue.items[(uint32_t)run.order[run.count++]];
            item->call.draw(backend->renderer, item->call.user);
        } else if (zoei_batch_upload(batch, zoei_batch_error(batch))) {
            int calls = backend->kind->draw(backend, &run, zoei_batch_error(batch));
            batch->stats.draw_calls += SDL_max(calls, 0);
        }
        rest.order += run.count;
        rest.count -= run.count;
    }
    batch->is_flushing = false;
    batch->queue.capacity = capacity;
}

bool zoe_batch_flush(zoe_batch *batch, zoe_error *error)
{
    if (!zoei_require(batch, error))
        return false;
    if (batch->is_flushing)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "cannot flush a batch from its own callback");
    zoei_queue *queue = &batch->queue;
    zoe_vec2 screen = batch->backend->kind->measure(batch->backend);
    batch->stats = (zoe_batch_stats){.culled = batch->culled};
    if (zoei_batch_upload(batch, zoei_batch_error(batch)))
        draw_sorted(batch, zoei_queue_sort(queue, screen, &batch->stats));

    bool succeeded = batch->failure.code == ZOE_OK;
    if (!succeeded && error)
        *error = batch->failure;
    batch->failure.code = ZOE_OK;
    batch->culled = queue->count = queue->bulk.count = queue->parts.count = 0;
    queue->has_calls = false;
    zoei_batch_sweep(batch);
    if (batch->must_free)
        zoe_batch_free(batch);
    return succeeded;
}

zoe_batch_stats zoe_batch_get_stats(const zoe_batch *batch)
{
    if (!batch)
        return (zoe_batch_stats){0};
    const zoei_pages *pages = &batch->atlas.pages;
    zoe_batch_stats stats = batch->stats;
    stats.pages = batch->backend->extra_textures;
    stats.texture_bytes = pages->texels * 4 + batch->backend->extra_bytes;
    for (int i = 0; i < pages->list.count; i++)
        stats.pages += pages->list.items[i].width && !pages->list.items[i].games_texture;
    return stats;
}

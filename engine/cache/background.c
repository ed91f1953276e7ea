/* Background loading: entries are made ahead of the load that takes them. */
#include "cache/entry.h"

/* With no worker there is nobody to keep out. */
static void lock(zoei_load_queue *queue)
{
    if (queue->lock)
        SDL_LockMutex(queue->lock);
}

static void unlock(zoei_load_queue *queue)
{
    if (queue->lock) {
        SDL_CondBroadcast(queue->changed);
        SDL_UnlockMutex(queue->lock);
    }
}

/* Call with the lock held, which it gives up meanwhile. False if there was nothing to load. */
static bool load_next(zoei_load_queue *queue)
{
    while (queue->waiting && queue->waiting->is_finished)
        queue->waiting = queue->waiting->next[ZOEI_ALL_ENTRIES];
    zoei_entry *job = queue->waiting;
    if (!job || queue->loading)
        return false;
    queue->waiting = job->next[ZOEI_ALL_ENTRIES];
    queue->loading = job;
    unlock(queue);
    job->asset = job->recipe.kind->make(&job->recipe, &job->files, &job->failure);
    lock(queue);
    job->is_finished = true;
    queue->loading = NULL;
    queue->unfinished--;
    if (SDL_AtomicGet(&job->files.is_cancelled))
        zoei_entry_free(job);
    return true;
}

/* The worker --------------------------------------------------------------------------------- */

static int SDLCALL work(void *user)
{
    zoei_load_queue *queue = user;
    lock(queue);
    while (!queue->must_stop) {
        if (load_next(queue))
            SDL_CondBroadcast(queue->changed);
        else
            SDL_CondWait(queue->changed, queue->lock);
    }
    unlock(queue);
    return 0;
}

static void free_lock(zoei_load_queue *queue)
{
    /* On Windows, SDL2 crashes on NULL here if it has never made one of the kind. */
    if (queue->changed)
        SDL_DestroyCond(queue->changed);
    if (queue->lock)
        SDL_DestroyMutex(queue->lock);
    queue->changed = NULL;
    queue->lock = NULL;
}

/* If it cannot be started, polls do its work. */
static void start_worker(zoei_load_queue *queue)
{
    queue->lock = SDL_CreateMutex();
    queue->changed = SDL_CreateCond();
    if (queue->lock && queue->changed)
        queue->worker = SDL_CreateThread(work, "zoetrope loader", queue);
    if (!queue->worker)
        free_lock(queue);
}

/* The game's side ---------------------------------------------------------------------------- */

/* Call with the lock held. */
static bool enqueue(zoe_cache *cache, zoei_entry *job, zoe_error *error)
{
    zoei_load_queue *queue = &cache->queue;
    if (!zoei_index_add(&queue->index, job, error))
        return false;
    job->stand_in = zoei_index_find_shared(&cache->loaded, &job->recipe);
    job->is_finished = job->stand_in != NULL;
    if (job->stand_in) {
        job->stand_in->holders++;
        return true;
    }
    if (!queue->waiting)
        queue->waiting = job;
    queue->total++;
    queue->unfinished++;
    return true;
}

bool zoei_background_add(zoe_cache *cache, zoei_request request, zoe_error *error)
{
    zoei_load_queue *queue = &cache->queue;
    zoei_recipe recipe;
    zoei_entry *job = zoei_recipe_for_file(&recipe, request, error)
                          ? zoei_entry_create(recipe, true, error)
                          : NULL;
    if (!job)
        return false;
    if (!queue->worker)
        start_worker(queue);
    lock(queue);
    bool is_known = zoei_index_find_shared(&queue->index, &job->recipe) != NULL;
    bool added = !is_known && enqueue(cache, job, error);
    unlock(queue);
    if (!added)
        zoei_entry_free(job);
    return added || is_known;
}

/* Call with the lock held. An entry that is being loaded counts as unfinished until that ends. */
static void dequeue(zoei_load_queue *queue, zoei_entry *job)
{
    if (queue->waiting == job)
        queue->waiting = job->next[ZOEI_ALL_ENTRIES];
    queue->unfinished -= !job->is_finished && job != queue->loading;
    zoei_index_remove(&queue->index, job);
    if (!queue->index.count)
        queue->total = queue->unfinished;
}

zoei_entry *zoei_background_take(zoei_load_queue *queue, const zoei_recipe *recipe)
{
    lock(queue);
    zoei_entry *job = zoei_index_find_shared(&queue->index, recipe);
    while (job && job == queue->loading && queue->worker)
        SDL_CondWait(queue->changed, queue->lock);
    if (job == queue->loading)
        job = NULL;
    if (job)
        dequeue(queue, job);
    unlock(queue);
    return job;
}

float zoe_cache_poll_queue(zoe_cache *cache)
{
    if (!cache)
        return 1;
    zoei_load_queue *queue = &cache->queue;
    lock(queue);
    if (!queue->worker)
        load_next(queue);
    /* Not as soon as the worker runs dry, which it may do between two of the game's calls. */
    if (!queue->unfinished)
        queue->total = 0;
    float progress = queue->total ? 1 - (float)queue->unfinished / (float)queue->total : 1;
    unlock(queue);
    return progress;
}

void zoe_cache_cancel_queue(zoe_cache *cache)
{
    if (!cache)
        return;
    zoei_load_queue *queue = &cache->queue;
    lock(queue);
    for (zoei_entry *job = queue->index.entries.first, *next; job; job = next) {
        next = job->next[ZOEI_ALL_ENTRIES];
        dequeue(queue, job);
        if (job == queue->loading) {
            SDL_AtomicSet(&job->files.is_cancelled, 1);
        } else {
            zoei_entry_release(cache, job->stand_in);
            zoei_entry_free(job);
        }
    }
    unlock(queue);
}

void zoei_background_free(zoe_cache *cache)
{
    zoei_load_queue *queue = &cache->queue;
    zoe_cache_cancel_queue(cache);
    lock(queue);
    queue->must_stop = true;
    unlock(queue);
    SDL_WaitThread(queue->worker, NULL);
    free_lock(queue);
    SDL_free(queue->index.buckets);
}

/* Loading in the background. It is built twice: with WITHOUT_THREADS, no thread can be started. */
#include "platform/sdl.h"
#include "world_files.h"

#include <stdio.h>
#include <zoetrope/zoetrope.h>

#if defined(WITHOUT_THREADS) && !defined(__EMSCRIPTEN__)
/* Takes the place of SDL's, and fails as that does on the web. */
SDL_Thread *SDLCALL SDL_CreateThread(SDL_ThreadFunction fn, const char *name, void *data)
{
    (void)fn;
    (void)name;
    (void)data;
    return NULL;
}
#endif

/* Counts the files that are opened, and can hold the worker at one. */
typedef struct reads {
    SDL_threadID game;
    SDL_atomic_t by_game;
    SDL_atomic_t by_worker;
    SDL_atomic_t is_held;
} reads;

static SDL_RWops *open_counted(const char *path, void *user)
{
    reads *count = user;
    bool is_game = SDL_ThreadID() == count->game;
    SDL_AtomicAdd(is_game ? &count->by_game : &count->by_worker, 1);
    while (!is_game && SDL_AtomicGet(&count->is_held))
        SDL_Delay(1);
    return SDL_RWFromFile(path, "rb");
}

static zoe_cache *start(reads *count, zoe_load_options *options)
{
    write_world_files();
    *count = (reads){.game = SDL_ThreadID()};
    *options = (zoe_load_options){.open = open_counted, .user = count};
    return zoe_cache_create(NULL);
}

static int all_reads(reads *count)
{
    return SDL_AtomicGet(&count->by_game) + SDL_AtomicGet(&count->by_worker);
}

static void finish_queue(zoe_cache *cache)
{
    float before = 0;
    while (before < 1) {
        float progress = zoe_cache_poll_queue(cache);
        require(progress >= before && progress <= 1);
        before = progress;
#ifndef WITHOUT_THREADS
        SDL_Delay(1);
#endif
    }
}

static bool queue_world(zoe_cache *cache, const zoe_load_options *options, zoe_error *error)
{
    return zoe_cache_queue_tilemap(cache, "a.tmx", NULL, options, error) &&
           zoe_cache_queue_font(cache, "a.fnt", options, error) &&
           zoe_cache_queue(cache, "strip.png", options, error);
}

static bool load_world(zoe_cache *cache, const zoe_load_options *options, zoe_error *error)
{
    return zoe_cache_load_tilemap(cache, "a.tmx", NULL, options, error) &&
           zoe_cache_load_font(cache, "a.fnt", options, error) &&
           zoe_cache_load(cache, "strip.png", options, error);
}

static void loads_take_the_results_and_read_nothing(void **state)
{
    (void)state;
    reads count;
    zoe_load_options options;
    zoe_error error;
    zoe_cache *cache = start(&count, &options);
    assert_ok(queue_world(cache, &options, &error), error);
    finish_queue(cache);
    int before = all_reads(&count);
    assert_ok(load_world(cache, &options, &error), error);
    assert_int_equal(all_reads(&count), before);
#ifndef WITHOUT_THREADS
    assert_int_equal(SDL_AtomicGet(&count.by_game), 0);
#endif
    zoe_cache_free(cache);
}

static void a_save_after_the_background_load_is_picked_up(void **state)
{
    (void)state;
    write_world_files();
    zoe_cache *cache = zoe_cache_create(NULL);
    require(zoe_cache_queue(cache, "strip.png", NULL, NULL));
    finish_queue(cache);
    write_pattern_png("strip.png", 20, 4);
    const zoe_sheet *sheet = zoe_cache_load_unshared(cache, "strip.png", NULL, NULL);
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 16);
    require(zoe_cache_poll(cache, NULL, NULL));
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 20);
    zoe_cache_free(cache);
}

static void a_failure_is_reported_by_the_load_and_spares_the_rest(void **state)
{
    (void)state;
    write_world_files();
    write_text("a.tsx", "<tileset");
    zoe_error error;
    zoe_cache *cache = zoe_cache_create(NULL);
    require(queue_world(cache, NULL, NULL));
    finish_queue(cache);
    write_world_files();
    assert_true(zoe_cache_poll(cache, NULL, NULL));
    assert_null(zoe_cache_load_tilemap(cache, "a.tmx", NULL, NULL, &error));
    assert_contains(error.message, "a.tsx");
    assert_ok(load_world(cache, NULL, &error), error);
    zoe_cache_free(cache);
}

static void what_is_loaded_already_is_kept_and_not_read_again(void **state)
{
    (void)state;
    reads count;
    zoe_load_options options;
    zoe_cache *cache = start(&count, &options);
    const zoe_sheet *sheet = zoe_cache_load(cache, "strip.png", &options, NULL);
    int before = all_reads(&count);
    require(zoe_cache_queue(cache, "strip.png", &options, NULL));
    require(zoe_cache_queue(cache, "strip.png", &options, NULL));
    zoe_cache_release(cache, sheet);
    finish_queue(cache);
    assert_ptr_equal(zoe_cache_load(cache, "strip.png", &options, NULL), sheet);
    assert_int_equal(all_reads(&count), before);

    zoe_cache_release(cache, sheet);
    require(zoe_cache_load(cache, "strip.png", &options, NULL));
    assert_int_equal(all_reads(&count), 2 * before);
    zoe_cache_free(cache);
}

/* Early loads, releases, polls and cancels, in any order, while the worker runs. */
static void any_order_of_calls_gives_the_right_sheets(void **state)
{
    (void)state;
    enum {
        FILES = 6
    };
    char paths[FILES][16];
    for (int i = 0; i < FILES; i++) {
        snprintf(paths[i], sizeof paths[i], "%d.png", i);
        write_pattern_png(paths[i], 20 + i, 20);
    }
    uint64_t seed = 1;
    for (int round = 0; round < 10; round++) {
        zoe_cache *cache = zoe_cache_create(NULL);
        const zoe_sheet *held = NULL;
        for (int step = 0; step < 200; step++) {
            int file = random_below(&seed, FILES);
            int choice = random_below(&seed, 10);
            if (choice < 5) {
                require(zoe_cache_queue(cache, paths[file], NULL, NULL));
            } else if (choice < 8) {
                zoe_cache_release(cache, held);
                held = zoe_cache_load(cache, paths[file], NULL, NULL);
                assert_int_equal(zoe_sheet_frame(held, 0).width, 20 + file);
            } else if (choice < 9) {
                float progress = zoe_cache_poll_queue(cache);
                require(progress >= 0 && progress <= 1 && zoe_cache_poll(cache, NULL, NULL));
            } else {
                zoe_cache_cancel_queue(cache);
            }
        }
        if (round % 2)
            finish_queue(cache);
        zoe_cache_free(cache);
    }
}

#ifdef WITHOUT_THREADS

static void each_poll_loads_one_asset_until_a_cancel(void **state)
{
    (void)state;
    reads count;
    zoe_load_options options;
    zoe_cache *cache = start(&count, &options);
    require(queue_world(cache, &options, NULL));
    assert_int_equal(all_reads(&count), 0);
    assert_float_equal(zoe_cache_poll_queue(cache), 1.0F / 3, 1e-6F);
    assert_float_equal(zoe_cache_poll_queue(cache), 2.0F / 3, 1e-6F);
    int before = all_reads(&count);
    zoe_cache_cancel_queue(cache);
    assert_true(zoe_cache_poll_queue(cache) == 1);
    assert_int_equal(all_reads(&count), before);

    require(queue_world(cache, &options, NULL));
    assert_float_equal(zoe_cache_poll_queue(cache), 1.0F / 3, 1e-6F);
    zoe_cache_free(cache);
}

static bool queue_and_load(void *user, zoe_error *error)
{
    (void)user;
    zoe_cache *cache = zoe_cache_create(error);
    bool ok = cache && queue_world(cache, NULL, error);
    finish_queue(cache);
    ok = ok && load_world(cache, NULL, error);
    zoe_cache_free(cache);
    return ok;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    write_world_files();
    fail_each_allocation(queue_and_load, NULL);
}

#else

static zoe_cache *hold_at_first_file(reads *count, zoe_load_options *options)
{
    zoe_cache *cache = start(count, options);
    SDL_AtomicSet(&count->is_held, 1);
    require(queue_world(cache, options, NULL));
    while (!all_reads(count))
        SDL_Delay(1);
    return cache;
}

static void a_cancel_does_not_wait_and_stops_the_worker_at_its_next_file(void **state)
{
    (void)state;
    reads count;
    zoe_load_options options;
    zoe_cache *cache = hold_at_first_file(&count, &options);
    assert_true(zoe_cache_poll_queue(cache) == 0);
    zoe_cache_cancel_queue(cache);
    assert_true(zoe_cache_poll_queue(cache) < 1);
    SDL_AtomicSet(&count.is_held, 0);
    finish_queue(cache);
    assert_int_equal(all_reads(&count), 1);

    require(queue_world(cache, &options, NULL));
    finish_queue(cache);
    require(load_world(cache, &options, NULL));
    assert_int_equal(SDL_AtomicGet(&count.by_game), 0);
    zoe_cache_free(cache);
}

static int SDLCALL let_go_soon(void *user)
{
    SDL_Delay(30);
    return SDL_AtomicSet(&((reads *)user)->is_held, 0);
}

static void an_early_load_waits_only_for_its_own_asset(void **state)
{
    (void)state;
    reads count;
    zoe_load_options options;
    zoe_cache *cache = hold_at_first_file(&count, &options);
    require(zoe_cache_load(cache, "strip.png", &options, NULL));
    assert_float_equal(zoe_cache_poll_queue(cache), 1.0F / 3, 1e-6F);
    int by_game = SDL_AtomicGet(&count.by_game);
    SDL_Thread *other = SDL_CreateThread(let_go_soon, "let go", &count);
    require(zoe_cache_load_tilemap(cache, "a.tmx", NULL, &options, NULL));
    assert_int_equal(SDL_AtomicGet(&count.by_game), by_game);
    SDL_WaitThread(other, NULL);
    zoe_cache_free(cache);
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(loads_take_the_results_and_read_nothing),
        test_with_files(a_save_after_the_background_load_is_picked_up),
        test_with_files(a_failure_is_reported_by_the_load_and_spares_the_rest),
        test_with_files(what_is_loaded_already_is_kept_and_not_read_again),
        test_with_files(any_order_of_calls_gives_the_right_sheets),
#ifdef WITHOUT_THREADS
        test_with_files(each_poll_loads_one_asset_until_a_cancel),
        test_with_files(any_allocation_may_fail),
#else
        test_with_files(a_cancel_does_not_wait_and_stops_the_worker_at_its_next_file),
        test_with_files(an_early_load_waits_only_for_its_own_asset),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

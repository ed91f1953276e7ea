/* Replays one format's seeds: whole, cut short, and with each allocation, open and read failing. */
#include "harness.h"
#include "support.h"

#include <stdio.h>

static const char *format;
static const char *seed_name;

typedef struct seeds {
    char folder[2048];
    void (*visit)(fuzz_input *input);
} seeds;

static bool visit_seed(const char *name, void *user)
{
    const seeds *all = user;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", all->folder, name);
    fuzz_input input = {
        .format = format,
        .options = {.format = format, .normal_maps = true, .collision_maps = true},
    };
    void *bytes = SDL_LoadFile(path, &input.size);
    require(bytes);
    input.bytes = bytes;
    seed_name = name;
    print_message("%s\n", seed_name);
    zoe_error error;
    if (!fuzz_load(&input, &error) && is_left_out(&error))
        print_message("skipped: %s\n", error.message);
    else
        all->visit(&input);
    SDL_free(bytes);
    return true;
}

static void for_each_seed(void (*visit)(fuzz_input *input))
{
    seeds all = {.visit = visit};
    snprintf(all.folder, sizeof all.folder, "%s/seeds/%s", FUZZ_DIR, format);
    seed_name = NULL;
    require(zoei_list_folder(all.folder, visit_seed, &all) && seed_name);
}

static void load_each_way(fuzz_input *input)
{
    zoe_error error;
    assert_ok(fuzz_load(input, &error), error);
    if (strcmp(format, "marker-sheet") != 0)
        input->options.format = NULL;
    assert_ok(fuzz_load(input, &error), error);
    input->options.metadata_only = true;
    assert_ok(fuzz_load(input, &error), error);
}

static void seeds_load_by_name_by_detection_and_as_metadata(void **state)
{
    (void)state;
    for_each_seed(load_each_way);
}

static void cut_short(fuzz_input *input)
{
    zoe_error error;
    size_t step = input->size / 200 + 1;
    while (input->size > step) {
        input->size -= step;
        fuzz_load(input, &error);
    }
}

static void a_seed_cut_short_gives_a_sound_sheet_or_an_error(void **state)
{
    (void)state;
    for_each_seed(cut_short);
}

static bool attempt(void *user, zoe_error *error)
{
    return fuzz_load(user, error);
}

static void fail_allocations(fuzz_input *input)
{
    /* SDL2_image itself uses a failed allocation in these decoders. */
    if (!strstr(seed_name, ".xpm") && !strstr(seed_name, ".svg") &&
        !strstr(seed_name, "palette.tga"))
        fail_each_allocation(attempt, input);
}

static void each_failed_allocation_is_an_error_and_leaks_nothing(void **state)
{
    (void)state;
    for_each_seed(fail_allocations);
}

/* Opens and reads to go before one fails; below 0 once it has. */
static int until_fault;
static bool open_failed;

typedef struct faulty_stream {
    sdl_stream_calls calls;
    SDL_RWops *inner;
} faulty_stream;

static long long faulty_size(sdl_stream_calls *calls)
{
    return SDL_RWsize(((faulty_stream *)calls)->inner);
}

/* Gives part of a file at a time, so that a read can fail in the middle of it. */
static size_t faulty_read(sdl_stream_calls *calls, void *to, size_t size)
{
    SDL_RWops *inner = ((faulty_stream *)calls)->inner;
    if (SDL_RWtell(inner) < SDL_RWsize(inner) && until_fault-- == 0)
        return 0;
    size_t part = (size_t)SDL_RWsize(inner) / 2 + 1;
    return SDL_RWread(inner, to, 1, SDL_min(size, part));
}

static void faulty_close(sdl_stream_calls *calls)
{
    SDL_RWclose(((faulty_stream *)calls)->inner);
    SDL_free(calls);
}

static SDL_RWops *make_faulty(SDL_RWops *inner)
{
    if (until_fault-- == 0) {
        open_failed = true;
        SDL_RWclose(inner);
        return NULL;
    }
    faulty_stream *faulty = SDL_malloc(sizeof *faulty);
    require(faulty);
    *faulty =
        (faulty_stream){{.size = faulty_size, .read = faulty_read, .close = faulty_close}, inner};
    return sdl_open_stream(&faulty->calls);
}

static void fail_reads(fuzz_input *input)
{
    input->intercept = make_faulty;
    SDL_SetError("%500s", "");
    for (int nth = 0;; nth++) {
        zoe_error error;
        int live = live_allocations();
        until_fault = nth;
        open_failed = false;
        bool loaded = fuzz_load(input, &error);
        assert_int_equal(live_allocations(), live);
        if (until_fault >= 0) {
            assert_ok(loaded, error);
            return;
        }
        /* A file that seems missing may be found by a guess, but never in silence. */
        if (loaded)
            assert_true(open_failed && input->warnings > 0);
        else
            assert_int_equal(error.code, ZOE_ERROR_FILE);
    }
}

static void each_failed_open_or_read_is_an_error_and_leaks_nothing(void **state)
{
    (void)state;
    for_each_seed(fail_reads);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fprintf(stderr, "usage: test_seeds FORMAT\n");
        return 2;
    }
    format = arguments[1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_load_by_name_by_detection_and_as_metadata),
        cmocka_unit_test(a_seed_cut_short_gives_a_sound_sheet_or_an_error),
        cmocka_unit_test(each_failed_allocation_is_an_error_and_leaks_nothing),
        cmocka_unit_test(each_failed_open_or_read_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

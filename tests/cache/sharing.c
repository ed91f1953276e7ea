/* The cache with plain images, which every build reads. */
#include "stage.h"

#include <stdio.h>

static void write_solid(const char *path, int width, zoe_color color)
{
    zoe_image image = solid_image(width, 4, color);
    write_png(path, &image);
    zoe_image_free(&image);
}

static int poll_ok(zoe_cache *cache)
{
    int reloaded;
    zoe_error error;
    assert_ok(zoe_cache_poll(cache, &reloaded, &error), error);
    return reloaded;
}

static void a_sheet_is_shared_by_path_and_options(void **state)
{
    (void)state;
    write_solid("art/a.png", 8, RED);
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet = zoe_cache_load(cache, "art/a.png", NULL, NULL);
    assert_non_null(sheet);
    assert_ptr_equal(zoe_cache_load(cache, "./art//a.png", &(zoe_load_options){0}, NULL), sheet);
    assert_ptr_not_equal(
        zoe_cache_load(cache, "art/a.png", &(zoe_load_options){.columns = 2}, NULL), sheet);
    assert_ptr_not_equal(zoe_cache_load_unshared(cache, "art/a.png", NULL, NULL), sheet);
    zoe_cache_release(cache, sheet);
    assert_color(frame_pixel(sheet, 0, 0, 0), RED);
    zoe_cache_release(cache, sheet);
    write_solid("art/a.png", 8, BLUE);
    assert_color(frame_pixel(zoe_cache_load(cache, "art/a.png", NULL, NULL), 0, 0, 0), BLUE);
    zoe_cache_free(cache);
}

static void quick_saves_and_renames_are_noticed_and_no_change_is_not(void **state)
{
    (void)state;
    write_solid("a.png", 8, RED);
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet = zoe_cache_load(cache, "a.png", NULL, NULL);
    for (int i = 0; i < 20; i++) {
        write_solid(i % 2 ? "a.png" : "a.tmp", 8, pattern_at(i, 0));
        require(i % 2 || zoei_replace_file("a.tmp", "a.png"));
        assert_int_equal(poll_ok(cache), 1);
        assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(i, 0));
    }
    write_solid("a.png", 8, pattern_at(19, 0));
    assert_int_equal(poll_ok(cache), 0);
    zoe_cache_free(cache);
}

static void a_broken_file_keeps_the_old_art_and_is_reported_once(void **state)
{
    (void)state;
    write_solid("a.png", 8, RED);
    write_solid("b.png", 8, RED);
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet = zoe_cache_load(cache, "a.png", NULL, NULL);
    require(zoe_cache_load(cache, "b.png", NULL, NULL));
    size_t size;
    void *bytes = SDL_LoadFile("a.png", &size);
    write_bytes("a.png", bytes, size / 2);
    SDL_free(bytes);
    require(remove("b.png") == 0);
    zoe_error error;
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, "a.png");
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, "b.png");
    assert_int_equal(poll_ok(cache), 0);
    assert_color(frame_pixel(sheet, 0, 0, 0), RED);
    write_solid("a.png", 8, BLUE);
    write_solid("b.png", 8, BLUE);
    assert_int_equal(poll_ok(cache), 2);
    assert_color(frame_pixel(sheet, 0, 0, 0), BLUE);
    zoe_cache_free(cache);
}

static void a_skin_follows_its_sheet_and_its_own_files(void **state)
{
    (void)state;
    write_solid("body.png", 4, (zoe_color){1, 1, 0, 255});
    write_pattern_png("skin.png", 4, 4);
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_skin_files files = {.layers = (const char *[]){"skin.png", NULL}};
    const zoe_sheet *body = zoe_cache_load(cache, "body.png", NULL, NULL);
    const zoe_sheet *skin = zoe_cache_load_skin(cache, body, &files, NULL);
    assert_ptr_equal(zoe_cache_load_skin(cache, body, &files, NULL), skin);
    zoe_cache_release(cache, body);
    write_solid("body.png", 6, (zoe_color){2, 3, 0, 255});
    assert_int_equal(poll_ok(cache), 2);
    assert_color(frame_pixel(skin, 0, 5, 0), pattern_at(2, 3));
    write_solid("skin.png", 4, GREEN);
    assert_int_equal(poll_ok(cache), 1);
    assert_color(frame_pixel(skin, 0, 0, 0), GREEN);
    zoe_cache_free(cache);
}

static void a_thousand_reloads_leak_neither_memory_nor_texture_space(void **state)
{
    (void)state;
    void *staged;
    require(enter_stage(&staged) == 0);
    stage *on = staged;
    write_solid("a.png", 64, RED);
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *sheet =
        zoe_cache_load_unshared(cache, "a.png", &(zoe_load_options){.columns = 4}, NULL);
    const zoe_clip *clip = zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Own", .to = {3, 0}, .fps = 10, .loop = true}, NULL);
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet});
    zoe_player_play(&sprite.player, clip);
    int live = 0;
    for (int i = 1; i <= 1000; i++) {
        write_solid("a.png", 64 + i % 10 * 4, pattern_at(i, 1));
        assert_int_equal(poll_ok(cache), 1);
        zoe_sprite_update(&sprite, 0.00125);
        zoe_sprite_draw(&sprite, on->batch);
        shoot(on);
        assert_color(shot_at(on, 0, 0), pattern_at(i, 1));
        live = i == 20 ? live_allocations() : live;
    }
    assert_int_equal(live_allocations(), live);
    assert_int_equal(zoe_batch_get_stats(on->batch).pages, 1);
    assert_ptr_equal(zoe_sheet_find_clip(sheet, "Own", NULL), clip);
    assert_int_equal(zoe_player_time(&sprite.player), MS(50));
    zoe_cache_free(cache);
    leave_stage(&staged);
}

static void a_skin_follows_what_the_game_does_to_its_sheet(void **state)
{
    (void)state;
    write_solid("body.png", 4, RED);
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *body = zoe_cache_load_unshared(cache, "body.png", NULL, NULL);
    const zoe_sheet *skin = zoe_cache_load_skin(
        cache, body, &(zoe_skin_files){.swaps = &(zoe_swap){BLUE, GREEN}, .swap_count = 1}, NULL);
    zoe_image blue = solid_image(4, 4, BLUE);
    require(zoe_sheet_replace_image(body, 0, &blue, NULL));
    assert_int_equal(poll_ok(cache), 1);
    assert_color(frame_pixel(skin, 0, 0, 0), GREEN);
    require(zoe_sheet_append(body, body, NULL));
    assert_int_equal(poll_ok(cache), 1);
    assert_int_equal(zoe_sheet_frame_count(skin), 2);
    assert_int_equal(poll_ok(cache), 0);
    zoe_image_free(&blue);
    zoe_cache_free(cache);
}

static void many_sheets_are_found_again_in_any_order(void **state)
{
    (void)state;
    const zoe_sheet *sheets[200] = {0};
    int holds[COUNT(sheets)] = {0};
    uint64_t seed = 1;
    write_pattern_png("a.png", 1, 1);
    zoe_cache *cache = zoe_cache_create(NULL);
    for (int step = 0; step < 2000; step++) {
        int i = random_below(&seed, COUNT(sheets));
        if (holds[i] && random_below(&seed, 3)) {
            zoe_cache_release(cache, sheets[i]);
            holds[i]--;
            continue;
        }
        const zoe_sheet *sheet =
            zoe_cache_load(cache, "a.png", &(zoe_load_options){.pivot.x = (float)i}, NULL);
        assert_vec2(zoe_sheet_frame(sheet, 0).pivot, i, 0);
        if (holds[i]++)
            assert_ptr_equal(sheet, sheets[i]);
        sheets[i] = sheet;
    }
    int held = 0, reloaded;
    for (int i = 0; i < COUNT(sheets); i++)
        held += holds[i] > 0;
    write_pattern_png("a.png", 2, 1);
    require(zoe_cache_poll(cache, &reloaded, NULL));
    assert_int_equal(reloaded, held);
    zoe_cache_free(cache);
}

static bool skin_and_reload(void *user, zoe_error *error)
{
    (void)user;
    const zoe_skin_files files = {.layers = (const char *[]){"skin.png", NULL}};
    allow_faults(false);
    write_solid("a.png", 4, BLACK);
    write_solid("skin.png", 4, RED);
    allow_faults(true);
    zoe_cache *cache = zoe_cache_create(error);
    const zoe_sheet *sheet = cache ? zoe_cache_load(cache, "a.png", NULL, error) : NULL;
    const zoe_sheet *skin = sheet ? zoe_cache_load_skin(cache, sheet, &files, error) : NULL;
    bool reloaded = false;
    if (skin) {
        allow_faults(false);
        write_solid("a.png", 8, BLACK);
        write_solid("skin.png", 4, GREEN);
        allow_faults(true);
        reloaded = zoe_cache_poll(cache, NULL, error);
        allow_faults(false);
        poll_ok(cache);
        assert_int_equal(zoe_sheet_frame(sheet, 0).width, 8);
        assert_color(frame_pixel(skin, 0, 7, 0), GREEN);
    }
    zoe_cache_free(cache);
    allow_faults(true);
    return reloaded;
}

static void a_skin_that_runs_out_of_memory_is_made_by_the_next_poll(void **state)
{
    (void)state;
    fail_each_allocation(skin_and_reload, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_sheet_is_shared_by_path_and_options),
        test_with_files(quick_saves_and_renames_are_noticed_and_no_change_is_not),
        test_with_files(a_broken_file_keeps_the_old_art_and_is_reported_once),
        test_with_files(a_skin_follows_its_sheet_and_its_own_files),
        test_with_files(a_thousand_reloads_leak_neither_memory_nor_texture_space),
        test_with_files(a_skin_follows_what_the_game_does_to_its_sheet),
        test_with_files(many_sheets_are_found_again_in_any_order),
        test_with_files(a_skin_that_runs_out_of_memory_is_made_by_the_next_poll),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

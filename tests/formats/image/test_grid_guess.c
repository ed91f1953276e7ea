#include "support.h"

#include <zoetrope/cache.h>

static warnings heard;
static const zoe_load_options GUESS = {.guess_grid = true, .warn = keep_warning, .user = &heard};

/* A head, a body and two legs that differ from pose to pose. It leaves `inset` free all round. */
static void draw_figure(zoe_image *image, zoe_box cell, int inset, uint64_t *seed)
{
    zoe_box all = {cell.x + inset, cell.y + inset, cell.w - 2 * inset, cell.h - 2 * inset};
    int neck = all.h / 4;
    int hip = all.h * 3 / 5;
    int leg = all.w / 4;
    int stride = random_below(seed, leg);
    fill_box(image, (zoe_box){all.x + leg, all.y, all.w - 2 * leg, neck}, RED);
    fill_box(image, (zoe_box){all.x, all.y + neck, all.w, hip - neck}, BLUE);
    fill_box(image, (zoe_box){all.x + stride, all.y + hip, leg, all.h - hip}, GREEN);
    fill_box(image, (zoe_box){all.x + all.w - leg - stride, all.y + hip, leg, neck}, BLACK);
}

/* `lengths` gives each row's count of figures as a digit; NULL fills every cell. */
static void write_sheet(const char *path, zoe_grid grid, int inset, const char *lengths,
                        zoe_color background)
{
    uint64_t seed = 7;
    int across = grid.cell_width + grid.spacing_x;
    int down = grid.cell_height + grid.spacing_y;
    zoe_image image =
        solid_image(2 * grid.margin_x + grid.columns * across - grid.spacing_x,
                    2 * grid.margin_y + grid.rows * down - grid.spacing_y, background);
    for (int row = 0; row < grid.rows; row++)
        for (int column = 0; column < (lengths ? lengths[row] - '0' : grid.columns); column++)
            draw_figure(&image,
                        (zoe_box){grid.margin_x + column * across, grid.margin_y + row * down,
                                  grid.cell_width, grid.cell_height},
                        inset, &seed);
    write_png(path, &image);
    zoe_image_free(&image);
}

static zoe_grid cells(int columns, int rows, int width, int height)
{
    return (zoe_grid){.columns = columns, .rows = rows, .cell_width = width, .cell_height = height};
}

static void assert_cut(const char *path, const zoe_load_options *options, zoe_grid want)
{
    heard = (warnings){0};
    zoe_sheet *sheet = load_ok(path, options);
    assert_int_equal(zoe_sheet_frame_count(sheet), want.columns * want.rows);
    zoe_box last = zoe_sheet_frame(sheet, want.columns * want.rows - 1).source;
    zoe_box wanted = {want.margin_x + (want.columns - 1) * (want.cell_width + want.spacing_x),
                      want.margin_y + (want.rows - 1) * (want.cell_height + want.spacing_y),
                      want.cell_width, want.cell_height};
    assert_memory_equal(&last, &wanted, sizeof last);
    zoe_sheet_free(sheet);
}

static void random_grids_are_found_from_the_pixels(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 40; i++) {
        int width = 16 + random_below(&seed, 24);
        zoe_grid grid = cells(1 + random_below(&seed, 9), 1 + random_below(&seed, 5), width,
                              i % 2 ? width : 16 + random_below(&seed, 24));
        write_sheet("a.png", grid, random_below(&seed, 3), NULL, i % 4 ? CLEAR : MAGENTA);
        assert_cut("a.png", &GUESS, grid);
    }
}

static void margins_and_spacing_are_found_for_each_axis(void **state)
{
    (void)state;
    zoe_grid grid = cells(5, 4, 16, 24);
    grid.margin_x = grid.spacing_x = 3;
    grid.spacing_y = 6;
    write_sheet("a.png", grid, 0, NULL, CLEAR);
    assert_cut("a.png", &GUESS, grid);
    assert_contains(heard.text, "a.png: guessed a grid of 5x4 cells, each of 16x24 pixels, "
                                "margin 3,0 and spacing 3,6");
    assert_cut(
        "a.png",
        &(zoe_load_options){.columns = 5, .rows = 4, .margin_x = 3, .spacing = 3, .spacing_y = 3},
        grid);
    assert_contains(load_error("a.png", &(zoe_load_options){.spacing_y = -2}).message, "-2");
}

static void each_row_is_a_clip_without_its_trailing_empty_cells(void **state)
{
    (void)state;
    for (int opaque = 0; opaque < 2; opaque++) {
        write_sheet("a.png", cells(6, 4, 24, 24), 3, "3520", opaque ? MAGENTA : CLEAR);
        zoe_load_options options = GUESS;
        options.metadata_only = opaque;
        zoe_sheet *sheet = load_ok("a.png", &options);
        assert_int_equal(zoe_sheet_frame_count(sheet), 24);
        assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 3);
        assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "Row0", NULL)), "0 1 2");
        assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "Row2", NULL)), "12 13");
        assert_int_equal(!zoe_sheet_image(sheet, 0)->pixels, opaque);
        zoe_sheet_free(sheet);
    }
}

static void a_column_is_one_clip(void **state)
{
    (void)state;
    write_sheet("a.png", cells(1, 4, 20, 20), 2, "1110", CLEAR);
    zoe_sheet *sheet = load_ok("a.png", &GUESS);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "default", NULL)), "0 1 2");
    zoe_sheet_free(sheet);
}

static void a_lone_picture_stays_one_frame(void **state)
{
    (void)state;
    write_sheet("a.png", cells(2, 1, 32, 32), 2, "1", CLEAR);
    assert_cut("a.png", &GUESS, cells(1, 1, 64, 32));
    assert_contains(heard.text, "one picture");
    write_pattern_png("b.png", 128, 64);
    assert_cut("b.png", &GUESS, cells(1, 1, 128, 64));
    write_pattern_png("c.png", 1, 1);
    assert_cut("c.png", &GUESS, cells(1, 1, 1, 1));
}

static void the_pixels_of_an_enlarged_picture_are_not_cells(void **state)
{
    (void)state;
    uint64_t seed = 5;
    zoe_image image = blank_image(96, 96);
    for (int i = 0; i < 12 * 12; i++)
        fill_box(
            &image, (zoe_box){i % 12 * 8, i / 12 * 8, 8, 8},
            (zoe_color){(Uint8)random_below(&seed, 256), (Uint8)random_below(&seed, 256), 0, 255});
    fill_box(&image, (zoe_box){41, 43, 1, 1}, BLUE);
    write_png("a.png", &image);
    zoe_image_free(&image);
    assert_cut("a.png", &GUESS, cells(1, 1, 96, 96));
}

static void names_give_a_size_or_a_count(void **state)
{
    (void)state;
    const char *const sized[] = {"Run (32x16).png", "dog2_32X16.png", "8x8/a 32 x 16.png"};
    for (int i = 0; i < COUNT(sized); i++) {
        write_pattern_png(sized[i], 96, 32);
        assert_cut(sized[i], &GUESS, cells(3, 2, 32, 16));
    }
    write_pattern_png("coin_strip4.png", 96, 32);
    assert_cut("coin_strip4.png", &GUESS, cells(4, 1, 24, 32));
    const char *const untrue[] = {"a_4x4.png", "a_128x128.png", "a_16x16.png", "a_strip5.png",
                                  "a_99999999999x0.png"};
    for (int i = 0; i < COUNT(untrue); i++) {
        write_sheet(untrue[i], cells(4, 4, 32, 32), 2, NULL, CLEAR);
        assert_cut(untrue[i], &GUESS, cells(4, 4, 32, 32));
    }
}

static void a_guess_takes_no_other_grid_and_has_its_own_cache_entry(void **state)
{
    (void)state;
    write_sheet("a.png", cells(4, 1, 16, 16), 2, NULL, CLEAR);
    assert_int_equal(load_error("a.png", &(zoe_load_options){.guess_grid = true, .rows = 1}).code,
                     ZOE_ERROR_ARGUMENT);
    zoe_cache *cache = zoe_cache_create(NULL);
    assert_int_equal(zoe_sheet_frame_count(zoe_cache_load(cache, "a.png", NULL, NULL)), 1);
    assert_int_equal(zoe_sheet_frame_count(zoe_cache_load(cache, "a.png", &GUESS, NULL)), 4);
    const zoe_sheet *inset =
        zoe_cache_load(cache, "a.png", &(zoe_load_options){.margin_y = 1}, NULL);
    assert_int_equal(zoe_sheet_frame(inset, 0).height, 14);
    zoe_cache_free(cache);
}

static void a_manifest_can_ask_for_the_guess_or_give_gaps_by_axis(void **state)
{
    (void)state;
    skip_unless(ZOE_HAVE_JSON, "the option json is off");
    zoe_grid grid = cells(4, 2, 16, 16);
    grid.spacing_x = 2;
    write_sheet("a.png", grid, 0, "43", CLEAR);
    write_text("a.json", "{\"zoetrope\": 1, \"source\": \"a.png\", \"grid\": \"auto\"}");
    zoe_sheet *sheet = load_ok("a.json", NULL);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "Row1", NULL)), "4 5 6");
    zoe_sheet_free(sheet);
    write_text("a.json", "{\"zoetrope\": 1, \"source\": \"a.png\","
                         " \"grid\": {\"columns\": 4, \"rows\": 2, \"spacing\": [2, 0]}}");
    assert_cut("a.json", &GUESS, grid);
    write_text("a.json", "{\"zoetrope\": 1, \"source\": \"a.png\", \"grid\": \"4x2\"}");
    assert_contains(load_error("a.json", NULL).message, "an object or \"auto\"");

    write_sheet("b.png", cells(4, 1, 16, 16), 2, "3", CLEAR);
    write_text("b.json", "{\"zoetrope\": 1, \"grid\": \"auto\","
                         " \"clips\": [{\"name\": \"Run\", \"source\": \"b.png\"}]}");
    sheet = load_ok("b.json", NULL);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "Run", NULL)), "0 1 2");
    zoe_sheet_free(sheet);
}

static bool attempt_guess(void *user, zoe_error *error)
{
    (void)user;
    heard = (warnings){0};
    zoe_sheet *sheet = zoe_sheet_load("a.png", &GUESS, error);
    zoe_sheet_free(sheet);
    return sheet != NULL;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    write_sheet("a.png", cells(3, 2, 16, 16), 2, NULL, CLEAR);
    fail_each_allocation(attempt_guess, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(random_grids_are_found_from_the_pixels),
        test_with_files(margins_and_spacing_are_found_for_each_axis),
        test_with_files(each_row_is_a_clip_without_its_trailing_empty_cells),
        test_with_files(a_column_is_one_clip),
        test_with_files(a_lone_picture_stays_one_frame),
        test_with_files(the_pixels_of_an_enlarged_picture_are_not_cells),
        test_with_files(names_give_a_size_or_a_count),
        test_with_files(a_guess_takes_no_other_grid_and_has_its_own_cache_entry),
        test_with_files(a_manifest_can_ask_for_the_guess_or_give_gaps_by_axis),
        test_with_files(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

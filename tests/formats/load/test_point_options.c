#include "support.h"

static const zoe_point_color colors[] = {{"hand", {255, 0, 0, 255}}, {"head", {0, 0, 255, 255}}};

static zoe_load_options grid_with_points(int rows, const char *image)
{
    return (zoe_load_options){
        .columns = 2, .rows = rows, .points = {.colors = colors, .color_count = 2, .image = image}};
}

/* Cells are 4x4. The first column gets a hand at (1, 2), and the second a head at (3, 0). */
static void write_points(const char *path, int rows, int row)
{
    zoe_image image = blank_image(8, 4 * rows);
    fill_box(&image, (zoe_box){0, 0, 8, 4 * rows}, WHITE);
    fill_box(&image, (zoe_box){1, 4 * row + 2, 1, 1}, RED);
    fill_box(&image, (zoe_box){7, 4 * row, 1, 1}, BLUE);
    write_png(path, &image);
    zoe_image_free(&image);
}

static void assert_only_point(const zoe_sheet *sheet, int frame, const char *name, double x,
                              double y)
{
    zoe_marker marker;
    assert_int_equal(zoe_sheet_frame(sheet, frame).marker_count, 1);
    require(zoe_sheet_marker(sheet, frame, name, 0, &marker));
    assert_vec2(marker.position, x, y);
}

static void the_bottom_row_gives_each_column_its_points_and_is_no_frame(void **state)
{
    (void)state;
    write_points("a.png", 3, 2);
    zoe_load_options options = grid_with_points(3, NULL);
    for (int pass = 0; pass < 2; pass++, options.metadata_only = true) {
        zoe_sheet *sheet = load_ok("a.png", &options);
        assert_int_equal(zoe_sheet_frame_count(sheet), 4);
        assert_only_point(sheet, 0, "hand", 1.5, 2.5);
        assert_only_point(sheet, 2, "hand", 1.5, 2.5);
        assert_only_point(sheet, 3, "head", 3.5, 0.5);
        assert_int_equal(!zoe_sheet_image(sheet, 0)->pixels, options.metadata_only);
        zoe_sheet_free(sheet);
    }
}

static void any_other_row_stays_as_blank_frames(void **state)
{
    (void)state;
    write_points("a.png", 2, 0);
    zoe_load_options options = grid_with_points(2, NULL);
    options.points.use_row = true;
    zoe_sheet *sheet = load_ok("a.png", &options);
    assert_int_equal(zoe_sheet_frame_count(sheet), 4);
    assert_color(frame_pixel(sheet, 0, 1, 2), CLEAR);
    assert_int_equal(zoe_sheet_frame(sheet, 0).marker_count, 0);
    assert_color(frame_pixel(sheet, 2, 1, 2), WHITE);
    assert_only_point(sheet, 2, "hand", 1.5, 2.5);
    zoe_sheet_free(sheet);
    options.points.row = 2;
    assert_contains(load_error("a.png", &options).message, "row 2 is outside the grid");
}

static void a_separate_image_gives_each_frame_its_own_points(void **state)
{
    (void)state;
    write_pattern_png("art/a.png", 8, 8);
    write_points("art/points.png", 2, 1);
    zoe_load_options options = grid_with_points(2, "points.png");
    zoe_sheet *sheet = load_ok("art/a.png", &options);
    assert_int_equal(zoe_sheet_frame(sheet, 0).marker_count, 0);
    assert_only_point(sheet, 2, "hand", 1.5, 2.5);
    assert_color(frame_pixel(sheet, 2, 1, 2), pattern_at(1, 6));
    zoe_sheet_free(sheet);
    write_points("art/points.png", 3, 1);
    assert_contains(load_error("art/a.png", &options).message, "8x12 does not match the frames");
}

static void a_packed_sheet_takes_an_image_packed_alike(void **state)
{
    (void)state;
    write_pattern_png("a.png", 8, 4);
    write_points("points.png", 1, 0);
    write_text("a.atlas", "a.png\nsize: 8, 4\nf\nbounds: 1, 1, 2, 3\noffsets: 5, 0, 9, 9\n");
    zoe_load_options options = {.points = grid_with_points(0, "points.png").points};
    zoe_sheet *sheet = load_ok("a.atlas", &options);
    assert_only_point(sheet, 0, "hand", 5.5, 7.5);
    zoe_sheet_free(sheet);
    write_text("a.atlas", "a.png\nsize: 8, 4\nf\nbounds: 1, 1, 2, 3\nrotate: 90\n");
    assert_contains(load_error("a.atlas", &options).message, "packed turned");
}

static void a_folder_takes_a_strip_or_another_folder(void **state)
{
    (void)state;
    write_pattern_png("walk/1.png", 4, 4);
    write_pattern_png("walk/2.png", 4, 4);
    write_points("strip.png", 1, 0);
    zoe_load_options options = {.points = grid_with_points(0, "strip.png").points};
    zoe_sheet *sheet = load_ok("walk", &options);
    assert_only_point(sheet, 1, "head", 3.5, 0.5);
    zoe_sheet_free(sheet);

    zoe_image dot = blank_image(4, 4);
    dot.pixels[1] = RED;
    write_png("points/1.png", &dot);
    options.points.image = "points";
    assert_contains(load_error("walk", &options).message, "expected 2 frames of points");
    write_png("points/2.png", &dot);
    zoe_image_free(&dot);
    sheet = load_ok("walk", &options);
    assert_only_point(sheet, 1, "hand", 1.5, 0.5);
    zoe_sheet_free(sheet);
}

static void one_colour_in_two_places_names_the_frame_and_both_pixels(void **state)
{
    (void)state;
    zoe_image image = blank_image(8, 8);
    fill_box(&image, (zoe_box){4, 4, 1, 1}, RED);
    fill_box(&image, (zoe_box){7, 6, 1, 1}, RED);
    write_png("a.png", &image);
    zoe_image_free(&image);
    zoe_load_options options = grid_with_points(2, NULL);
    zoe_error error = load_error("a.png", &options);
    assert_contains(error.message, "frame 1");
    assert_contains(error.message, "(0, 0)");
    assert_contains(error.message, "(3, 2)");
}

static void a_source_of_points_that_the_format_lacks_is_an_error(void **state)
{
    (void)state;
    write_pattern_png("in/a.png", 8, 8);
    zoe_load_options options = grid_with_points(1, NULL);
    assert_contains(load_error("in/a.png", &options).message, "at least 2 rows");
    assert_contains(load_error("in", &options).message, "only a plain image has a row");
    options.points.layer = "points";
    assert_contains(load_error("in/a.png", &options).message, "only an Aseprite file has layers");
}

/* Two pixels across: a layer "body" of two white ones, under a layer "dots" with a red second. */
static void write_aseprite(bool dots_visible)
{
    skip_unless(ZOE_HAVE_ASEPRITE, "the option aseprite is off");
    enum {
        SIZE = 128 + 16 + 2 * 28 + 2 * 34
    };
    const char names[][4] = {{'b', 'o', 'd', 'y'}, {'d', 'o', 't', 's'}};
    uint8_t file[SIZE] = {SIZE & 255, SIZE >> 8, 0, 0, 0xE0, 0xA5, 1, 0, 2, 0, 1, 0, 32, 0, 1};
    memcpy(file + 128, (uint8_t[]){SIZE - 128, 0, 0, 0, 0xFA, 0xF1, 4, 0, 100}, 9);
    for (uint8_t i = 0; i < 2; i++) {
        uint8_t layer[28] = {28, 0, 0, 0, 0x04, 0x20, !i || dots_visible, [18] = 255, [22] = 4};
        uint8_t cel[34] = {34, 0, 0, 0, 0x05, 0x20, i, [12] = 255, [22] = 2, [24] = 1};
        memcpy(layer + 24, names[i], sizeof names[i]);
        memcpy(cel + 26, (zoe_color[]){i ? CLEAR : WHITE, i ? RED : WHITE}, 8);
        memcpy(file + 144 + i * sizeof layer, layer, sizeof layer);
        memcpy(file + 200 + i * sizeof cel, cel, sizeof cel);
    }
    write_bytes("a.ase", file, sizeof file);
}

static void a_named_layer_is_scanned_and_never_drawn(void **state)
{
    (void)state;
    zoe_load_options options = {.points = {.colors = colors, .color_count = 2, .layer = "dots"}};
    for (int visible = 0; visible < 2; visible++) {
        write_aseprite(visible);
        zoe_sheet *sheet = load_ok("a.ase", &options);
        assert_only_point(sheet, 0, "hand", 1.5, 0.5);
        assert_color(frame_pixel(sheet, 0, 1, 0), WHITE);
        zoe_sheet_free(sheet);
    }
    options.points.layer = "spots";
    assert_contains(load_error("a.ase", &options).message, "spots");
}

static bool load_with_points(void *user, zoe_error *error)
{
    const zoe_load_options *options = user;
    zoe_sheet *sheet = zoe_sheet_load(options->points.layer ? "a.ase" : "a.png", options, error);
    zoe_sheet_free(sheet);
    return sheet != NULL;
}

static void each_failed_allocation_is_an_error(void **state)
{
    (void)state;
    write_points("a.png", 2, 1);
    write_points("points.png", 2, 0);
    zoe_load_options options = grid_with_points(2, NULL);
    fail_each_allocation(load_with_points, &options);
    options.points.image = "points.png";
    fail_each_allocation(load_with_points, &options);
    write_aseprite(true);
    options = (zoe_load_options){.points = {.colors = colors, .color_count = 2, .layer = "dots"}};
    fail_each_allocation(load_with_points, &options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(the_bottom_row_gives_each_column_its_points_and_is_no_frame),
        test_with_files(any_other_row_stays_as_blank_frames),
        test_with_files(a_separate_image_gives_each_frame_its_own_points),
        test_with_files(a_packed_sheet_takes_an_image_packed_alike),
        test_with_files(a_folder_takes_a_strip_or_another_folder),
        test_with_files(one_colour_in_two_places_names_the_frame_and_both_pixels),
        test_with_files(a_source_of_points_that_the_format_lacks_is_an_error),
        test_with_files(a_named_layer_is_scanned_and_never_drawn),
        test_with_files(each_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "png.h"
#include "support.h"

#define GREY(level, alpha) ((zoe_color){level, level, level, alpha})

static void assert_two_pixels(png_row png, zoe_color first, zoe_color second)
{
    png.width = 2;
    write_png_row("a.png", png);
    zoe_sheet *sheet = load_ok("a.png", NULL);
    assert_color(frame_pixel(sheet, 0, 0, 0), first);
    assert_color(frame_pixel(sheet, 0, 1, 0), second);
    zoe_sheet_free(sheet);
}

static void grey_pngs_of_every_depth_span_black_to_white(void **state)
{
    (void)state;
    assert_two_pixels((png_row){.depth = 1, .row = BYTES("\x40")}, BLACK, WHITE);
    assert_two_pixels((png_row){.depth = 2, .row = BYTES("\x70")}, GREY(85, 255), WHITE);
    assert_two_pixels((png_row){.depth = 4, .row = BYTES("\x2F")}, GREY(34, 255), WHITE);
    assert_two_pixels((png_row){.depth = 8, .row = BYTES("\x10\xFF")}, GREY(16, 255), WHITE);
    assert_two_pixels((png_row){.depth = 16, .row = BYTES("\x10\x20\xFF\xFF")}, GREY(16, 255),
                      WHITE);
}

static void pngs_with_an_alpha_channel_keep_it(void **state)
{
    (void)state;
    assert_two_pixels((png_row){.depth = 8, .type = PNG_GREY_ALPHA, .row = BYTES("\x10\x80\1\0")},
                      GREY(16, 128), CLEAR);
    assert_two_pixels(
        (png_row){.depth = 16, .type = PNG_GREY_ALPHA, .row = BYTES("\x10\1\x80\2\1\1\0\0")},
        GREY(16, 128), CLEAR);
    assert_two_pixels((png_row){.depth = 16,
                                .type = PNG_RGBA,
                                .row = BYTES("\1\7\2\7\3\7\4\7\0\0\0\0\0\0\xFF\0")},
                      ((zoe_color){1, 2, 3, 4}), BLACK);
}

static void a_trns_key_clears_its_colour_at_every_depth(void **state)
{
    (void)state;
    assert_two_pixels((png_row){.depth = 2, .row = BYTES("\x70"), .transparency = BYTES("\0\1")},
                      CLEAR, WHITE);
    assert_two_pixels(
        (png_row){.depth = 8, .row = BYTES("\x10\x20"), .transparency = BYTES("\0\x20")},
        GREY(16, 255), CLEAR);
    assert_two_pixels(
        (png_row){.depth = 16, .row = BYTES("\x10\x20\x20\x10"), .transparency = BYTES("\x10\x20")},
        CLEAR, GREY(32, 255));
    assert_two_pixels((png_row){.depth = 8,
                                .type = PNG_RGB,
                                .row = BYTES("\1\2\3\xFF\0\0"),
                                .transparency = BYTES("\0\1\0\2\0\3")},
                      CLEAR, RED);
    assert_two_pixels((png_row){.depth = 16,
                                .type = PNG_RGB,
                                .row = BYTES("\1\4\2\5\3\6\xFF\0\0\0\0\0"),
                                .transparency = BYTES("\1\4\2\5\3\6")},
                      CLEAR, RED);
}

static void a_palette_keeps_its_transparency(void **state)
{
    (void)state;
    png_row png = {.depth = 4,
                   .type = PNG_PALETTE,
                   .row = BYTES("\x01"),
                   .palette = BYTES("\xFF\0\0\xFF\0\0")};
    assert_two_pixels(png, RED, RED);
    png.transparency = BYTES("\0");
    assert_two_pixels(png, CLEAR, RED);
    png.transparency = BYTES("\x40\0");
    assert_two_pixels(png, ((zoe_color){255, 0, 0, 64}), CLEAR);
}

static void the_colour_key_clears_only_its_colour(void **state)
{
    (void)state;
    write_pattern_png("a.png", 2, 1);
    zoe_sheet *sheet =
        load_ok("a.png", &(zoe_load_options){.use_color_key = true, .color_key = pattern_at(1, 0)});
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(0, 0));
    assert_color(frame_pixel(sheet, 0, 1, 0), CLEAR);
    zoe_sheet_free(sheet);
}

static void a_grid_cuts_frames_row_by_row(void **state)
{
    (void)state;
    write_pattern_png("a.png", 18, 15);
    zoe_load_options options = {.cell_width = 4,
                                .rows = 2,
                                .margin = 2,
                                .spacing = 1,
                                .pivot = {1, 0},
                                .anchor = {0.5F, 1}};
    zoe_sheet *sheet = load_ok("a.png", &options);
    assert_string_equal(zoe_sheet_format(sheet), "image");
    assert_int_equal(zoe_sheet_frame_count(sheet), 6);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 0);
    assert_color(frame_pixel(sheet, 4, 0, 0), pattern_at(7, 8));
    assert_vec2(zoe_sheet_frame(sheet, 4).pivot, 3, 5);
    zoe_sheet_free(sheet);
}

static void a_grid_that_does_not_divide_the_image_gives_the_numbers(void **state)
{
    (void)state;
    write_pattern_png("a.png", 10, 10);
    zoe_error error = load_error("a.png", &(zoe_load_options){.columns = 3});
    assert_contains(error.message, "a.png: ");
    assert_contains(error.message, "10");
    assert_contains(error.message, "3");
}

static void a_size_over_a_limit_is_refused_from_the_header(void **state)
{
    (void)state;
    write_png_row("wide.png", (png_row){.width = 20000, .depth = 8, .row = BYTES("\0")});
    zoe_error error = load_error("wide.png", NULL);
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
    assert_contains(error.message, "limits.image_side");

    write_png_row("big.png",
                  (png_row){.width = 16000, .height = 16000, .depth = 8, .row = BYTES("\0")});
    assert_contains(load_error("big.png", &(zoe_load_options){.untrusted = true}).message,
                    "limits.pixels");
}

static void metadata_only_takes_the_size_without_decoding(void **state)
{
    (void)state;
    write_png_row("a.png", (png_row){.width = 600, .height = 40, .depth = 8, .row = BYTES("\0")});
    assert_contains(load_error("a.png", NULL).message, "cannot decode the PNG image");
    zoe_sheet *sheet = load_ok("a.png", &(zoe_load_options){.columns = 3, .metadata_only = true});
    assert_int_equal(zoe_sheet_frame(sheet, 2).width, 200);
    assert_null(zoe_sheet_image(sheet, 0)->pixels);
    zoe_sheet_free(sheet);
}

static void an_animated_png_warns_that_it_is_read_as_a_still(void **state)
{
    (void)state;
    write_png_row("a.png", (png_row){.width = 1,
                                     .depth = 8,
                                     .row = BYTES("\0"),
                                     .animation = BYTES("\0\0\0\2\0\0\0\0")});
    warnings heard = {0};
    zoe_sheet_free(load_ok("a.png", &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_int_equal(heard.count, 1);
    assert_contains(heard.text, "a.png: the image is an animated PNG");
}

static void a_plain_image_loads_without_a_sheet(void **state)
{
    (void)state;
    write_pattern_png("skin.png", 3, 2);
    zoe_error error;
    zoe_image image;
    zoe_image want = pattern_image(3, 2);
    assert_ok(zoe_image_load(&image, "skin.png", NULL, &error), error);
    assert_same_image(&image, &want);
    assert_false(zoe_image_load(&image, "none.png", NULL, &error));
    assert_contains(error.message, "none.png: cannot open it");
    assert_same_image(&image, &want);
    zoe_image_free(&image);
    zoe_image_free(&want);
}

static void a_missing_image_becomes_a_placeholder_that_fits_the_grid(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_load_options options = {
        .columns = 3, .rows = 5, .placeholder = true, .warn = keep_warning, .user = &heard};
    zoe_sheet *sheet = load_ok("none.png", &options);
    assert_int_equal(zoe_sheet_frame_count(sheet), 15);
    assert_color(frame_pixel(sheet, 0, 0, 0), MAGENTA);
    assert_contains(heard.text, "none.png: cannot open it");
    zoe_sheet_free(sheet);
    assert_int_equal(load_error("none.atlas", &options).code, ZOE_ERROR_FILE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(grey_pngs_of_every_depth_span_black_to_white),
        test_with_files(pngs_with_an_alpha_channel_keep_it),
        test_with_files(a_trns_key_clears_its_colour_at_every_depth),
        test_with_files(a_palette_keeps_its_transparency),
        test_with_files(the_colour_key_clears_only_its_colour),
        test_with_files(a_grid_cuts_frames_row_by_row),
        test_with_files(a_grid_that_does_not_divide_the_image_gives_the_numbers),
        test_with_files(a_size_over_a_limit_is_refused_from_the_header),
        test_with_files(metadata_only_takes_the_size_without_decoding),
        test_with_files(an_animated_png_warns_that_it_is_read_as_a_still),
        test_with_files(a_plain_image_loads_without_a_sheet),
        test_with_files(a_missing_image_becomes_a_placeholder_that_fits_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

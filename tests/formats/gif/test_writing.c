/* Runs `zoetrope gif`, whose path is in the variable ZOETROPE, and reads its output back. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

/* Returns the exit status. Messages go to said.txt. */
static int run_gif(const char *arguments)
{
    char command[256];
    snprintf(command, sizeof command, "\"$ZOETROPE\" gif %s 2>said.txt", arguments);
    int status = system(command); /* NOLINT(cert-env33-c): the test wrote this command. */
    require(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void assert_said(const char *words)
{
    char *said = SDL_LoadFile("said.txt", NULL);
    require(said);
    if (*words)
        assert_contains(said, words);
    else
        assert_string_equal(said, "");
    SDL_free(said);
}

static zoe_sheet *export_and_read(const char *arguments, const char *warning)
{
    int status = run_gif(arguments);
    assert_said(warning);
    assert_int_equal(status, 0);
    return load_ok("out.gif", NULL);
}

static long size_of(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? (long)facts.st_size : -1;
}

/* They make the clip "shot" of the folder "film". */
static void write_shots(const zoe_image *images, int count)
{
    for (int i = 0; i < count; i++) {
        char path[32];
        snprintf(path, sizeof path, "film/shot_%d.png", i);
        write_png(path, &images[i]);
    }
}

static void assert_round_trip(zoe_image *images, int count)
{
    write_shots(images, count);
    zoe_sheet *sheet = export_and_read("film shot -o out.gif", "");
    assert_int_equal(zoe_sheet_frame_count(sheet), count);
    assert_true(zoe_clip_describe(zoe_sheet_find_clip(sheet, "default", NULL)).loop);
    for (int i = 0; i < count; i++) {
        zoe_image got;
        require(zoe_sheet_copy_frame(sheet, i, &got, NULL));
        assert_same_image(&got, &images[i]);
        assert_int_equal(zoe_sheet_frame(sheet, i).duration, MS(100));
        zoe_image_free(&got);
        zoe_image_free(&images[i]);
    }
    zoe_sheet_free(sheet);
}

static void boxes_that_appear_change_and_vanish_come_back_exactly(void **state)
{
    (void)state;
    uint64_t seed = 7;
    zoe_image images[60];
    for (int i = 0; i < COUNT(images); i++) {
        images[i] = blank_image(12, 12);
        if (i)
            memcpy(images[i].pixels, images[i - 1].pixels, sizeof(zoe_color) * 12 * 12);
        for (int boxes = random_below(&seed, 4); boxes > 0; boxes--) {
            zoe_box box = {.w = 5, .h = 4};
            box.x = random_below(&seed, 8);
            box.y = random_below(&seed, 9);
            int shade = random_below(&seed, 9);
            fill_box(&images[i], box,
                     shade < 3    ? CLEAR
                     : shade == 3 ? BLACK
                                  : pattern_at(shade, 0));
        }
    }
    assert_round_trip(images, COUNT(images));
}

static void up_to_255_colours_in_each_frame_are_exact(void **state)
{
    (void)state;
    zoe_image images[3];
    for (int i = 0; i < COUNT(images); i++) {
        images[i] = blank_image(256, 1);
        for (int x = 0; x < 256; x++)
            images[i].pixels[x] = x == i ? CLEAR : pattern_at(x, i);
    }
    assert_round_trip(images, COUNT(images));
}

static void more_colours_are_reduced_to_close_ones(void **state)
{
    (void)state;
    zoe_image image = blank_image(128, 128);
    for (int i = 0; i < 128 * 128; i++)
        image.pixels[i] = (zoe_color){(Uint8)(i % 128), (Uint8)(i / 128), 40, 255};
    fill_box(&image, (zoe_box){0, 0, 2, 2}, MAGENTA);
    fill_box(&image, (zoe_box){5, 5, 1, 1}, CLEAR);
    write_shots((zoe_image[]){image, image}, 2);
    zoe_sheet *sheet = export_and_read("film shot -o out.gif", "colours are reduced to 255");
    zoe_image got;
    require(zoe_sheet_copy_frame(sheet, 1, &got, NULL));
    assert_color(got.pixels[0], MAGENTA);
    for (int i = 0; i < 128 * 128; i++) {
        assert_int_equal(got.pixels[i].a, image.pixels[i].a);
        assert_in_range(abs(got.pixels[i].r - image.pixels[i].r), 0, 8);
        assert_in_range(abs(got.pixels[i].g - image.pixels[i].g), 0, 8);
    }
    zoe_image_free(&got);
    zoe_image_free(&image);
    zoe_sheet_free(sheet);
}

static void a_small_change_adds_few_bytes(void **state)
{
    (void)state;
    zoe_image images[20];
    for (int i = 0; i < COUNT(images); i++) {
        uint64_t seed = 3;
        images[i] = blank_image(64, 64);
        for (int at = 0; at < 64 * 64; at++)
            images[i].pixels[at] = pattern_at(random_below(&seed, 100), 0);
        fill_box(&images[i], (zoe_box){i, 1, 2, 2}, WHITE);
        fill_box(&images[i], (zoe_box){60 - i, 60, 2, 2}, WHITE);
    }
    assert_round_trip(images, COUNT(images));
    assert_in_range(size_of("out.gif"), 4096, 3 * 4096);
}

static void scale_repeats_pixels_and_translucency_is_cut_at_half(void **state)
{
    (void)state;
    zoe_image image = {3, 1, (zoe_color[]){RED, {0, 255, 0, 128}, {0, 0, 255, 127}}};
    write_shots((zoe_image[]){image, image}, 2);
    zoe_sheet *sheet = export_and_read("film shot -o out.gif --scale 3", "no translucency");
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 9);
    assert_int_equal(zoe_sheet_frame(sheet, 0).height, 3);
    for (int i = 0; i < 27; i++)
        assert_color(frame_pixel(sheet, 1, i % 9, i / 9),
                     ((zoe_color[]){RED, GREEN, CLEAR})[i % 9 / 3]);
    zoe_sheet_free(sheet);
}

static void a_failure_says_why_and_leaves_no_file(void **state)
{
    (void)state;
    zoe_image image = pattern_image(100, 2);
    write_shots((zoe_image[]){image, image}, 2);
    zoe_image_free(&image);
    assert_int_equal(run_gif("film shoot -o out.gif"), 1);
    assert_said("closest: \"shot\"");
    assert_int_equal(run_gif("film shot -o out.gif --scale 1000"), 1);
    assert_said("100000x2000 is too large");
    assert_int_equal(size_of("out.gif"), -1);
    assert_int_equal(run_gif("film shot -o missing/out.gif"), 1);
    assert_said("missing/out.gif: cannot write it");
}

#if ZOE_HAVE_JSON
/* The clip is "a", over a row of twelve 2x2 cells. */
static zoe_sheet *export_clip(const char *fields, const char *warning)
{
    char text[512];
    snprintf(text, sizeof text,
             "{\"zoetrope\": 1, \"source\": \"a.png\", \"grid\": {\"columns\": 12, \"rows\": 1},"
             " \"clips\": [{\"name\": \"a\", %s}]}",
             fields);
    write_text("a.zoe.json", text);
    write_pattern_png("a.png", 24, 2);
    return export_and_read("a.zoe.json a -o out.gif", warning);
}

static void frames_line_up_on_their_pivots_with_offsets_and_flips(void **state)
{
    (void)state;
    zoe_sheet *sheet = export_clip("\"frames\": [0, 1, 2], \"fps\": 10, \"keyframes\": ["
                                   "{\"at\": 0, \"pivot\": [2, 1]},"
                                   "{\"at\": 1, \"offset\": [3, 0]},"
                                   "{\"at\": 2, \"flip\": \"both\"}]",
                                   "");
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 7);
    assert_int_equal(zoe_sheet_frame(sheet, 0).height, 4);
    assert_color(frame_pixel(sheet, 0, 0, 1), pattern_at(0, 0));
    assert_color(frame_pixel(sheet, 1, 5, 2), pattern_at(2, 0));
    assert_color(frame_pixel(sheet, 1, 0, 1), CLEAR);
    assert_color(frame_pixel(sheet, 2, 0, 0), pattern_at(5, 1));
    zoe_sheet_free(sheet);
}

static void delays_keep_the_total_and_are_never_too_short_for_browsers(void **state)
{
    (void)state;
    static const struct {
        int fps, frames, milliseconds;
    } cases[] = {{12, 12, 1000}, {30, 12, 400}, {50, 12, 240}, {60, 10, 200}, {6000, 1, 20}};
    for (int i = 0; i < COUNT(cases); i++) {
        char fields[64];
        snprintf(fields, sizeof fields, "\"from\": [0, 0], \"to\": [11, 0], \"fps\": %d",
                 cases[i].fps);
        zoe_sheet *sheet = export_clip(fields, cases[i].frames < 12 ? "leaving out" : "");
        assert_int_equal(zoe_sheet_frame_count(sheet), cases[i].frames);
        assert_int_equal(zoe_clip_duration(zoe_sheet_find_clip(sheet, "default", NULL)),
                         MS(cases[i].milliseconds));
        zoe_sheet_free(sheet);
    }
}

static void the_file_holds_one_cycle_and_plays_as_often_as_the_clip(void **state)
{
    (void)state;
    zoe_sheet *sheet = export_clip(
        "\"frames\": [0, 1, 2], \"fps\": 10, \"direction\": \"ping-pong\", \"repeat\": 6", "");
    assert_int_equal(zoe_sheet_frame_count(sheet), 4);
    assert_color(frame_pixel(sheet, 3, 0, 0), pattern_at(2, 0));
    assert_int_equal(zoe_clip_describe(zoe_sheet_find_clip(sheet, "default", NULL)).repeat, 3);
    zoe_sheet_free(sheet);
}
#endif

static void a_vast_number_of_colours_is_coarsened_first(void **state)
{
    (void)state;
    zoe_image image = blank_image(512, 256);
    for (int i = 0; i < 512 * 256; i++)
        image.pixels[i] =
            (zoe_color){(Uint8)(i % 64), (Uint8)(i / 64 % 64), (Uint8)(i / 4096), 255};
    write_shots(&image, 1);
    zoe_sheet *sheet = export_and_read("film shot -o out.gif", "over 65536 colours");
    for (int x = 0; x < 512; x++) {
        assert_int_equal(frame_pixel(sheet, 0, x, 9).a, 255);
        assert_in_range(abs(frame_pixel(sheet, 0, x, 9).r - x % 64), 0, 16);
    }
    zoe_image_free(&image);
    zoe_sheet_free(sheet);
}

static void a_large_picture_is_exact_and_too_many_pixels_are_refused(void **state)
{
    (void)state;
    uint64_t seed = 5;
    zoe_image images[] = {blank_image(200, 200), blank_image(200, 200)};
    for (int at = 0; at < 2 * 200 * 200; at++)
        images[at % 2].pixels[at / 2] =
            random_below(&seed, 3) ? pattern_at(random_below(&seed, 9), 0) : CLEAR;
    assert_round_trip(images, COUNT(images));
    assert_int_equal(run_gif("film shot -o big.gif --scale 200"), 1);
    assert_said("(limits.pixels); --max-pixels raises");
    assert_int_equal(size_of("big.gif"), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(boxes_that_appear_change_and_vanish_come_back_exactly),
        test_with_files(up_to_255_colours_in_each_frame_are_exact),
        test_with_files(more_colours_are_reduced_to_close_ones),
        test_with_files(a_small_change_adds_few_bytes),
        test_with_files(scale_repeats_pixels_and_translucency_is_cut_at_half),
        test_with_files(a_failure_says_why_and_leaves_no_file),
#if ZOE_HAVE_JSON
        test_with_files(frames_line_up_on_their_pivots_with_offsets_and_flips),
        test_with_files(delays_keep_the_total_and_are_never_too_short_for_browsers),
        test_with_files(the_file_holds_one_cycle_and_plays_as_often_as_the_clip),
#endif
        test_with_files(a_vast_number_of_colours_is_coarsened_first),
        test_with_files(a_large_picture_is_exact_and_too_many_pixels_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

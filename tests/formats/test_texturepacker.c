#include "json_files.h"

#include <stdio.h>

#define SQUARE "{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}"

/* An atlas of one frame with these keys, over a 32x32 image. */
static const char *write_frame(const char *keys)
{
    char text[1024];
    snprintf(text, sizeof text, "{'frames': {'a': {%s}}, 'meta': {'image': 'atlas.png'}}", keys);
    write_json("atlas.json", text);
    write_pattern_png("atlas.png", 32, 32);
    return "atlas.json";
}

static void a_turned_and_trimmed_frame_is_restored(void **state)
{
    /* Most packers give the upright size, and some the size as it lies. */
    static const char *const sizes[] = {"'w': 5, 'h': 3", "'w': 3, 'h': 5"};
    (void)state;
    for (int i = 0; i < COUNT(sizes); i++) {
        char keys[512];
        snprintf(keys, sizeof keys,
                 "'frame': {'x': 10, 'y': 20, %s}, 'rotated': true, 'trimmed': true,"
                 "'spriteSourceSize': {'x': 1, 'y': 2, 'w': 5, 'h': 3},"
                 "'sourceSize': {'w': 8, 'h': 6}, 'anchor': {'x': 0.25, 'y': 1}",
                 sizes[i]);
        zoe_sheet *sheet = load_quietly(write_frame(keys));
        assert_string_equal(zoe_sheet_format(sheet), "texturepacker");
        assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 2, 6);
        assert_color(frame_pixel(sheet, 0, 0, 2), CLEAR);
        assert_color(frame_pixel(sheet, 0, 1, 2), pattern_at(12, 20));
        assert_color(frame_pixel(sheet, 0, 5, 4), pattern_at(10, 24));
        assert_color(frame_pixel(sheet, 0, 7, 5), CLEAR);
        zoe_sheet_free(sheet);
    }
}

static void an_untrimmed_frame_ignores_offsets_that_cannot_be_right(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_quietly(write_frame(
        "'frame': {'x': 8, 'y': 4, 'w': 4, 'h': 4}, 'trimmed': false,"
        "'spriteSourceSize': {'x': 8, 'y': 4, 'w': 4, 'h': 4}, 'sourceSize': {'w': 4, 'h': 4}"));
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(8, 4));
    zoe_sheet_free(sheet);
}

static void fractions_of_a_pixel_are_rounded_with_one_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_sheet *sheet = load_ok(write_frame("'frame': {'x': 1.25, 'y': 2.75, 'w': 3.5, 'h': 4}"),
                               &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_int_equal(heard.count, 1);
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 4);
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(1, 3));
    zoe_sheet_free(sheet);
}

static void both_spellings_of_a_nine_slice_give_the_same_cuts(void **state)
{
    static const char *const spellings[] = {
        "'frame': {'x': 0, 'y': 0, 'w': 10, 'h': 12},"
        "'borders': {'left': 1, 'top': 2, 'right': 3, 'bottom': 4}",
        "'frame': {'x': 0, 'y': 0, 'w': 10, 'h': 12},"
        "'scale9Borders': {'x': 1, 'y': 2, 'w': 6, 'h': 6}",
    };
    (void)state;
    for (int i = 0; i < COUNT(spellings); i++) {
        zoe_sheet *sheet = load_quietly(write_frame(spellings[i]));
        zoe_slices got = zoe_sheet_frame(sheet, 0).slices;
        zoe_slices want = {.left = 1, .top = 2, .right = 3, .bottom = 4};
        assert_memory_equal(&got, &want, sizeof want);
        zoe_sheet_free(sheet);
    }
}

static void what_is_skipped_or_guessed_is_a_warning(void **state)
{
    (void)state;
    write_pattern_png("new.png", 4, 4);
    write_json("new.json",
               "{'meta': {'image': 'C:\\\\art\\\\old.png'}, 'frames': {'a': {"
               "'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'vertices': [[0, 0]],"
               "'borders': {'left': 3, 'right': 3}}}, 'animations': {'A': ['b', 'a']}}");
    warnings heard = {0};
    zoe_sheet *sheet =
        load_ok("new.json", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_int_equal(heard.count, 4);
    assert_contains(heard.text, "using \"new.png\"");
    assert_contains(heard.text, "frames.a.vertices: polygon outlines are skipped");
    assert_contains(heard.text, "frames.a.borders: the nine-slice does not fit the 4x4 frame");
    assert_contains(heard.text, "animations.A: the animation skips 1 of its frames, such as \"b\"");
    assert_cycle(sheet, "A", "0");
    zoe_sheet_free(sheet);
}

static void phaser_pages_run_on_and_numbered_names_make_clips(void **state)
{
    (void)state;
    write_pattern_png("one.png", 4, 4);
    write_pattern_png("two.png", 8, 8);
    write_json("a.json",
               "{'textures': [{'image': 'one.png', 'normalMap': 'two.png', 'scale': '0.5',"
               "'frames': [{'filename': 'run_10', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}]},"
               "{'image': 'two.png', 'frames': [{'filename': 'run_2', 'pivot': {'x': 0, 'y': 0},"
               "'frame': {'x': 4, 'y': 4, 'w': 4, 'h': 4}}]}], 'meta': {}}");
    zoe_sheet *sheet =
        load_ok("a.json", &(zoe_load_options){.anchor = {0.5F, 1}, .normal_maps = true});
    assert_cycle(sheet, "run", "1 0");
    assert_true(zoe_sheet_frame(sheet, 0).scale == 0.5F);
    assert_true(zoe_sheet_frame(sheet, 1).scale == 1);
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 2, 4);
    assert_vec2(zoe_sheet_frame(sheet, 1).pivot, 0, 0);
    assert_color(frame_pixel(sheet, 1, 0, 0), pattern_at(4, 4));
    assert_non_null(zoe_sheet_normals(sheet));
    zoe_sheet_free(sheet);
}

static void linked_packs_follow_and_share_their_animations(void **state)
{
    (void)state;
    write_pattern_png("page.png", 4, 4);
    write_pattern_png("more/page.png", 8, 4);
    write_json("a.json", "{'frames': {'z': " SQUARE "}, 'animations': {'go': ['y', 'z']}, 'meta': {"
                         "'image': 'page.png', 'related_multi_packs': ['more/b.json', 'a.json']}}");
    write_json("more/b.json",
               "{'frames': {'y': " SQUARE "}, 'animations': {'go': ['y', 'z'], 'back': ['z', 'y']},"
               "'meta': {'image': 'page.png', 'related_multi_packs': ['../a.json']}}");
    zoe_sheet *sheet = load_ok("a.json", &(zoe_load_options){.fps = 4});
    assert_int_equal(zoe_sheet_frame_count(sheet), 2);
    assert_int_equal(zoe_sheet_image(sheet, zoe_sheet_frame(sheet, 1).image)->width, 8);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
    assert_cycle(sheet, "go", "1 0");
    assert_cycle(sheet, "back", "0 1");
    assert_true(describe(sheet, "go").loop);
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "go")), MS(500));
    zoe_sheet_free(sheet);

    write_json("more/b.json", "{'frames': [7]}");
    assert_refused("a.json",
                   "a.json: more/b.json: line 1, column 13: frames[0]: expected an object");
}

static void without_its_image_an_atlas_loads_as_metadata_or_with_a_placeholder(void **state)
{
    (void)state;
    write_json("a.json", "{'frames': [{'frame': {'x': 90, 'y': 70, 'w': 4, 'h': 4}}],"
                         "'meta': {'image': 'gone.png', 'size': {'w': 8, 'h': 8}}}");
    assert_refused("a.json", "meta.image: gone.png");
    zoe_sheet_free(load_ok("a.json", &(zoe_load_options){.metadata_only = true}));
    zoe_sheet *sheet = load_ok("a.json", &(zoe_load_options){.placeholder = true});
    assert_int_equal(frame_pixel(sheet, 0, 3, 3).a, 255);
    zoe_sheet_free(sheet);
}

static void frames_outside_the_image_or_past_the_limit_are_refused(void **state)
{
    (void)state;
    assert_refused(write_frame("'frame': {'x': 30, 'y': 0, 'w': 4, 'h': 4}"), "frames.a: ");
    assert_refused(write_frame("'frame': {'x': 2147483647, 'y': 0, 'w': 2147483647, 'h': 4}"),
                   "frames.a: ");
    write_json("a.json", "{'frames': [" SQUARE "," SQUARE "], 'meta': {'image': 'atlas.png'}}");
    zoe_error error = load_error("a.json", &(zoe_load_options){.limits.frames = 1});
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
}

static void an_image_of_another_size_than_stated_is_a_warning(void **state)
{
    (void)state;
    write_pattern_png("a.png", 3, 8);
    write_json("a.json", "{'frames': {'a': " SQUARE
                         "}, 'meta': {'image': 'a.png', 'size': {'w': 4, 'h': 4}}}");
    warnings heard = {0};
    zoe_sheet_free(load_ok("a.json", &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_contains(heard.text, "is 3x8, but the frames were packed for 4x4");
    assert_contains(heard.text, "\"a\" sticks out");
}

static void an_empty_frame_may_have_a_wild_offset(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_quietly(
        write_frame("'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0}, 'sourceSize': {'w': 0, 'h': 0},"
                    "'spriteSourceSize': {'x': 107374182, 'y': 107374182, 'w': 0, 'h': 0}"));
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 0);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_turned_and_trimmed_frame_is_restored),
        test_with_files(an_untrimmed_frame_ignores_offsets_that_cannot_be_right),
        test_with_files(fractions_of_a_pixel_are_rounded_with_one_warning),
        test_with_files(both_spellings_of_a_nine_slice_give_the_same_cuts),
        test_with_files(what_is_skipped_or_guessed_is_a_warning),
        test_with_files(phaser_pages_run_on_and_numbered_names_make_clips),
        test_with_files(linked_packs_follow_and_share_their_animations),
        test_with_files(without_its_image_an_atlas_loads_as_metadata_or_with_a_placeholder),
        test_with_files(frames_outside_the_image_or_past_the_limit_are_refused),
        test_with_files(an_image_of_another_size_than_stated_is_a_warning),
        test_with_files(an_empty_frame_may_have_a_wild_offset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

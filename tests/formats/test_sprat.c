#include "checks.h"

/* Version 1 may leave out the totals, which keeps these easy to alter. */
#define ONE_ATLAS(counts)                                                                          \
    "sprat-raw 1\nsheet 1 0 0 0 1 " counts " 0: 0:\natlas 64 64 5:a.png 0: 0:\n"
#define PLAIN_SPRITE "sprite 0 0 0 4 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1:a 5:a.png 0:\n"

static const char hero[] =
    "sprat-raw 2\n"
    "sheet 0.5 1 1 0 2 4 2 4 3 3 108 0: 0:\n"
    "atlas 64 64 5:a.png 0: 0:\n"
    "atlas 16 16 5:b.png 0: 0:\n"
    "sprite 0 10 20 6 4 90 1 2 3 4 5 6 0 0 0 0 0 0 0 4 3:run 9:x/run.png 0:\n"
    "marker 0 1 2 0 0 0 0 4:hand\n"
    "marker 1 3 4 5 0 0 0 4:head\n"
    "marker 2 1 2 0 3 4 0 3:box\n"
    "marker 3 0 0 0 0 0 3 0 0 4 0 0 5 5:blade\n"
    "sprite 0 10 20 6 4 270 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3:run 9:y/run.png 0:\n"
    "sprite 1 0 0 16 16 0 0 0 0 0 0 0 1 1 2 3 4 2 3 0 5:a b\nc 8:ui/p.png 0:\n"
    "sprite 0 10 20 6 4 90 0 0 1 1 0 0 0 0 0 0 0 0 0 0 4:copy 8:copy.png "
    "9:x/run.png\n"
    "anim 20 0 2 -1 3 0 1 3 4:walk\n"
    "anim 5 1 0 0 0 20:walk to the left sid\n";

static zoe_sheet *load_hero(void)
{
    write_pattern_png("b.png", 16, 16);
    return load_text_warning(hero, "");
}

static void frames_are_untrimmed_and_upright(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_hero();
    assert_string_equal(zoe_sheet_format(sheet), "sprat");
    assert_frame_size(sheet, 0, 8, 12);
    assert_color(frame_pixel(sheet, 0, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 0, 1, 2), pattern_at(15, 20));
    assert_color(frame_pixel(sheet, 1, 0, 0), pattern_at(10, 23));
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 5, 6);
    assert_float_equal(zoe_sheet_frame(sheet, 0).scale, 0.5F, 0);
    zoe_sheet_free(sheet);
}

static void a_duplicate_keeps_its_own_trim(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_hero();
    assert_frame_size(sheet, 3, 5, 7);
    assert_color(frame_pixel(sheet, 3, 0, 0), pattern_at(15, 20));
    zoe_sheet_free(sheet);
}

static void markers_and_slices_keep_their_shapes(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_hero();
    assert_int_equal(marker_named(sheet, 0, "hand").shape, ZOE_SHAPE_POINT);
    assert_int_equal(marker_named(sheet, 0, "head").shape, ZOE_SHAPE_CIRCLE);
    assert_float_equal(marker_named(sheet, 0, "head").radius, 5, 0);
    assert_int_equal(marker_named(sheet, 0, "box").shape, ZOE_SHAPE_RECT);
    assert_vec2(marker_named(sheet, 0, "box").size, 3, 4);
    assert_vec2(marker_named(sheet, 0, "blade").points[2], 0, 5);
    zoe_slices want = {1, 2, 3, 4, ZOE_FILL_MIRROR, ZOE_FILL_FIXED, {0}};
    zoe_slices got = zoe_sheet_frame(sheet, 2).slices;
    assert_memory_equal(&got, &want, offsetof(zoe_slices, area));
    zoe_sheet_free(sheet);
}

static void a_frame_is_found_by_path_or_by_a_short_name_that_only_it_has(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_hero();
    zoe_error error;
    assert_int_equal(zoe_sheet_find_frame(sheet, "y/run.png", NULL), 1);
    assert_int_equal(zoe_sheet_find_frame(sheet, "a b\nc", NULL), 2);
    assert_int_equal(zoe_sheet_find_frame(sheet, "run", &error), ZOE_NO_FRAME);
    assert_contains(error.message, "ambiguous");
    zoe_sheet_free(sheet);
}

static void a_file_resaved_by_notepad_keeps_line_breaks_in_strings(void **state)
{
    (void)state;
    zoe_sheet_free(load_hero());
    write_as_notepad("sheet", hero);
    zoe_sheet *sheet = load_ok("sheet", NULL);
    assert_int_equal(zoe_sheet_find_frame(sheet, "a b\nc", NULL), 2);
    zoe_sheet_free(sheet);
}

static void an_alias_takes_its_sources_frames_rate_and_loop(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_hero();
    assert_clip_frames(sheet, "walk to the left sid", "0 1 3 1");
    zoe_clip_desc alias = clip_named(sheet, "walk to the left sid");
    assert_true(alias.loop);
    assert_int_equal(alias.keyframes[0].duration, MS(50));
    assert_int_equal(alias.keyframes[0].flip, ZOE_FLIP_X);
    zoe_sheet_free(sheet);
    sheet = load_text(replaced(hero, "anim 20 0 2", "anim 20 0 1"), NULL);
    assert_clip_frames(sheet, "walk", "0 1 3");
    assert_false(clip_named(sheet, "walk to the left sid").loop);
    zoe_sheet_free(sheet);
}

static void chains_of_aliases_combine_flips_and_keep_the_files_order(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text(ONE_ATLAS("1 5") PLAIN_SPRITE "anim 9 1 1 0 1:a\n"
                                                               "anim 9 3 2 0 1:b\n"
                                                               "anim 9 1 -1 1 0 1:c\n"
                                                               "anim 9 2 0 0 1:d\n"
                                                               "anim 9 0 -1 0 1:e\n",
                                 NULL);
    const zoe_flip flips[] = {ZOE_FLIP_BOTH, ZOE_FLIP_Y, ZOE_FLIP_X, ZOE_FLIP_X};
    for (int i = 0; i < COUNT(flips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(zoe_sheet_clips(sheet), i));
        assert_int_equal(clip.name[0], 'a' + i);
        assert_int_equal(clip.keyframes[0].flip, flips[i]);
    }
    assert_int_equal(clip_named(sheet, "e").keyframe_count, 0);
    zoe_sheet_free(sheet);
}

static void a_cycle_of_aliases_is_refused(void **state)
{
    (void)state;
    assert_refused(ONE_ATLAS("0 3") "anim 9 0 1 0 1:a\nanim 9 0 2 0 1:b\nanim 9 0 1 0 1:c\n",
                   "line 5, column 1: animations[1].alias: \"b\" is part of a cycle");
    assert_refused(ONE_ATLAS("0 1") "anim 9 0 0 0 1:a\n", "cycle");
}

static void errors_give_the_line_the_column_and_the_values_path(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"20 6 4", "20 6x 4",
         "line 5, column 16: sprites[0].rect.w: expected an integer from 0 to 54, found \"6x\""},
        {"20 6 4", "20 6 45", "sprites[0].rect.h: expected an integer from 0 to 44, found \"45\""},
        {"4 90", "4 180", "sprites[0].rotation: expected 0, 90 or 270, found 180"},
        {"sprite 1", "sprite 2", "sprites[2].atlas"},
        {"marker 1", "marker 4", "line 7, column 8: sprites[0].markers[1].shape"},
        {"4 0 0 5", "4 0 0 y", "sprites[0].markers[3].vertices[2].y"},
        {"4:hand", "3:hand", "markers[0].name: expected 3 bytes"},
        {"4:hand", "hand", "markers[0].name: expected a string"},
        {"20:walk", "2000000000:walk", "animations[1].name"},
        {"1 2 3 4 2 3", "9 2 9 4 2 3", "sprites[2].slice.right"},
        {"y/run", "x/run", "sprites[1].path: expected a unique path"},
        {"png 9:x/run", "png 9:z/run", "sprites[3].duplicate_of: expected the path of another"},
        {"png 9:x/run", "png 9:y/run", "sprites[3].duplicate_of: expected a sprite in the same"},
        {"0 1 3 4:walk", "0 1 4 4:walk", "animations[0].frames[2]"},
        {"anim 20", "anim 0", "animations[0].fps"},
        {"1 0 0 0 20:", "1 0 0 1 0 20:", "animations[1].frame_count: expected 0 for an alias"},
        {"2 4 2 4", "2 4 3 4", "animations[2]: expected \"anim\", found the end of the file"},
        {"left sid\n", "left sid\nanim", "expected the end of the file"},
        {"2 4 3 3", "2 5 3 3", "line 2, column 23: sheet.marker_total: expected 4"},
        {"4 3 3 108", "4 0 3 108", "sheet.vertex_total"},
        {"3 3 108", "3 4 108", "sheet.frame_total"},
        {"108", "109", "sheet.string_byte_total"},
        {" 4 3 3 108", "", "sheet.marker_total"},
        {"b.png", "c.png", "c.png"},
    };
    zoe_sheet_free(load_hero());
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(replaced(hero, cases[i][0], cases[i][1]), cases[i][2]);
    assert_int_equal(assert_refused("sprat-raw 11\n", "expected 1 to 10, found 11").code,
                     ZOE_ERROR_UNSUPPORTED);
    assert_int_equal(assert_refused(ONE_ATLAS("2000000000 0"), "limits.frames").code,
                     ZOE_ERROR_LIMIT);
}

static void every_truncation_is_refused(void **state)
{
    (void)state;
    zoe_sheet_free(load_hero());
    for (size_t size = 0; size < strlen(hero) - 1; size++)
        assert_null(zoe_sheet_load_memory(hero, size, "sheet", NULL, NULL));
}

static void the_options_pivot_is_for_sprites_without_one(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text(ONE_ATLAS("2 0") PLAIN_SPRITE
                                 "sprite 0 0 0 4 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1:b 1:b 0:\n"
                                 "marker 0 0 0 0 0 0 0 5:pivot\n",
                                 &(zoe_load_options){.anchor = {0.5F, 1}});
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 2, 4);
    assert_vec2(zoe_sheet_frame(sheet, 1).pivot, 0, 0);
    zoe_sheet_free(sheet);
}

static const char mapped[] = "sprat-raw 1\nsheet 1 0 0 0.5 1 1 0 5:n.png 5:c.png\n"
                             "atlas 64 64 5:a.png 5:n.png 5:c.png\n" PLAIN_SPRITE;

static void write_mask(zoe_color ground, zoe_color shape)
{
    zoe_image image = blank_image(32, 32);
    fill_box(&image, (zoe_box){0, 0, 32, 32}, ground);
    fill_box(&image, (zoe_box){1, 0, 1, 2}, shape);
    write_png("c.png", &image);
    zoe_image_free(&image);
}

static void a_collision_map_drives_the_hit_test(void **state)
{
    (void)state;
    const zoe_color masks[][2] = {{CLEAR, BLACK}, {CLEAR, WHITE}, {BLACK, WHITE}};
    for (int i = 0; i < COUNT(masks); i++) {
        write_mask(masks[i][0], masks[i][1]);
        zoe_sheet *sheet = load_text(mapped, &(zoe_load_options){.collision_maps = true});
        zoe_placed placed = {sheet, 0, zoe_transform_make(0, 0)};
        assert_false(zoe_placed_hit_pixel(placed, (zoe_vec2){1.5F, 3.5F}));
        assert_true(zoe_placed_hit_pixel(placed, (zoe_vec2){2.5F, 3.5F}));
        zoe_sheet_free(sheet);
    }
}

static void a_normal_map_loads_on_request_and_is_never_keyed(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text(mapped, NULL);
    assert_null(zoe_sheet_normals(sheet));
    zoe_sheet_free(sheet);
    zoe_load_options options = {
        .normal_maps = true, .use_color_key = true, .color_key = pattern_at(1, 2)};
    assert_contains(load_error("sheet", &options).message, "n.png");
    write_pattern_png("n.png", 64, 64);
    sheet = load_ok("sheet", &options);
    assert_color(frame_pixel(sheet, 0, 1, 2), CLEAR);
    assert_color(frame_pixel(zoe_sheet_normals(sheet), 0, 1, 2), pattern_at(1, 2));
    zoe_sheet_free(sheet);
}

static void missing_images_do_not_stop_placeholders_or_metadata(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_text(mapped, &(zoe_load_options){.normal_maps = true, .placeholder = true});
    assert_null(zoe_sheet_normals(sheet));
    zoe_sheet_free(sheet);
    sheet = load_text(hero, &(zoe_load_options){.metadata_only = true});
    assert_frame_size(sheet, 2, 16, 16);
    zoe_sheet_free(sheet);
}

static void later_versions_are_read_and_their_puppets_skipped(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"sprat-raw 3\nsheet 1 0 0 1 1 1 0 0 1 13\natlas 8 8 5:a.png\n"
         "sprite 0 0 0 8 8 0 0 0 0 0 4 7 0 0 0 0 0 0 0 0 1:a 4:b/aa 0:\nanim 10 0 0 -1 1 0 3:run\n",
         ""},
        {"sprat-raw 4\nsheet 1 0 0 1 1 1 1 1 0 1 14\natlas 8 8 5:a.png\nmarker 0 1 1 0 0 0 0 1:g\n"
         "sprite 0 0 0 8 8 0 0 0 0 0 1 4 7 0 0 0 0 0 0 0 -1 0 1:a 4:b/aa\nanim 10 0 0 -1 1 0 "
         "3:run\n",
         "global markers"},
        {"sprat-raw 10\nsheet 1 0 0 1 1 1 1 9 9 9 9 0 0\natlas 8 8 5:a.png\ntile_flag 8:a "
         "sprite\ntile -1 0:\n"
         "sprite 0 0 0 8 8 0 0 0 0 0 1 4 7 0 0 0 0 0 0 0 -1 0 1:a 4:b/aa\nanim 10 0 0 -1 1 0 "
         "3:run\npuppet 1 0.5 6:a\nanim\n",
         "skipped (3)"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        zoe_sheet *sheet = load_text_warning(cases[i][0], cases[i][1]);
        assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 4, 7);
        assert_string_equal(zoe_sheet_frame(sheet, 0).name, "b/aa");
        assert_clip_frames(sheet, "run", "0");
        zoe_sheet_free(sheet);
    }
    zoe_sheet *sheet = load_text(replaced(cases[1][0], " 1 4 7 ", " 1 0 0 "),
                                 &(zoe_load_options){.pivot = {2, 2}});
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 0, 0);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(frames_are_untrimmed_and_upright),
        test_with_files(a_duplicate_keeps_its_own_trim),
        test_with_files(markers_and_slices_keep_their_shapes),
        test_with_files(a_frame_is_found_by_path_or_by_a_short_name_that_only_it_has),
        test_with_files(a_file_resaved_by_notepad_keeps_line_breaks_in_strings),
        test_with_files(an_alias_takes_its_sources_frames_rate_and_loop),
        test_with_files(chains_of_aliases_combine_flips_and_keep_the_files_order),
        test_with_files(a_cycle_of_aliases_is_refused),
        test_with_files(errors_give_the_line_the_column_and_the_values_path),
        test_with_files(every_truncation_is_refused),
        test_with_files(the_options_pivot_is_for_sprites_without_one),
        test_with_files(a_collision_map_drives_the_hit_test),
        test_with_files(a_normal_map_loads_on_request_and_is_never_keyed),
        test_with_files(missing_images_do_not_stop_placeholders_or_metadata),
        test_with_files(later_versions_are_read_and_their_puppets_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

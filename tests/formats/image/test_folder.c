#include "support.h"

#include <stdio.h>

static void numbered_images_become_frames_and_a_clip_in_natural_order(void **state)
{
    (void)state;
    for (int i = 12; i >= 1; i--) {
        char path[32];
        snprintf(path, sizeof path, "hero/walk_%d.png", i);
        write_pattern_png(path, i, 2);
    }
    zoe_sheet *sheet = load_ok("hero", &(zoe_load_options){.fps = 12, .anchor = {0.5F, 1}});
    assert_string_equal(zoe_sheet_format(sheet), "folder");
    assert_string_equal(zoe_sheet_frame(sheet, 9).name, "walk_10.png");
    assert_vec2(zoe_sheet_frame(sheet, 9).pivot, 5, 2);
    assert_color(frame_pixel(sheet, 9, 9, 1), pattern_at(9, 1));
    const zoe_clip *walk = zoe_sheet_find_clip(sheet, "walk", NULL);
    assert_string_equal(cycle_frames(walk), "0 1 2 3 4 5 6 7 8 9 10 11");
    assert_int_equal(zoe_clip_duration(walk), ZOE_SECOND);
    zoe_sheet_free(sheet);
}

static void inner_folders_name_their_clips(void **state)
{
    (void)state;
    const char *paths[] = {"a/run/2.png", "a/run/1.PNG", "a/idle/0.png", "a/1.png", "a/2.png"};
    for (int i = 0; i < COUNT(paths); i++)
        write_pattern_png(paths[i], 1, 1);
    zoe_sheet *sheet = load_ok("a/", NULL);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "default", NULL)), "0 1");
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "idle", NULL)), "2");
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "run", NULL)), "3 4");
    zoe_sheet_free(sheet);
}

static void hidden_files_and_other_kinds_are_passed_over(void **state)
{
    (void)state;
    write_text("a/._walk_1.png", "resource fork");
    write_text("a/walk.xcf", "gimp xcf file");
    write_text("a/Thumbs.db", "thumbnails");
    assert_contains(load_error("a", NULL).message, "a: expected images");
    write_pattern_png("a/walk_1.png", 3, 1);
    zoe_sheet *sheet = load_ok("a", &(zoe_load_options){.metadata_only = true});
    assert_int_equal(zoe_sheet_frame_count(sheet), 1);
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 3);
    zoe_sheet_free(sheet);
}

static void a_damaged_image_is_named(void **state)
{
    (void)state;
    write_text("a/walk_1.png", "version https://git-lfs.github.com/spec/v1\n");
    assert_contains(load_error("a", NULL).message, "a/walk_1.png: it is a Git LFS pointer");
}

static void a_link_in_a_circle_ends_with_a_warning(void **state)
{
    (void)state;
    write_pattern_png("a/1.png", 1, 1);
    write_link("a/again", ".");
    warnings heard = {0};
    zoe_sheet_free(load_ok("a", &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_contains(heard.text, "over 4 folders deep");
}

static bool load_folder(void *user, zoe_error *error)
{
    zoe_sheet *sheet = zoe_sheet_load(user, NULL, error);
    zoe_sheet_free(sheet);
    return sheet != NULL;
}

static void each_failed_allocation_is_an_error(void **state)
{
    (void)state;
    write_pattern_png("a/run/1.png", 1, 1);
    write_pattern_png("a/run/2.png", 1, 1);
    fail_each_allocation(load_folder, (char[]){"a"});
}

static void a_guess_at_a_clip_is_a_warning(void **state)
{
    (void)state;
    const char *paths[] = {"a/1_run.png", "a/2_run.png", "a/walk_1.png", "a/walk_2.png",
                           "a/Walk_3.png"};
    for (int i = 0; i < COUNT(paths); i++)
        write_pattern_png(paths[i], 1, 1);
    warnings heard = {0};
    zoe_sheet *sheet = load_ok("a", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "run", NULL)), "0 1");
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "walk", NULL)), "2 3 4");
    assert_int_equal(heard.count, 2);
    assert_contains(heard.text, "the 1 in \"1_run.png\" is taken for a frame number");
    assert_contains(heard.text, "\"Walk_3.png\" is taken for a frame of \"walk\"");
    zoe_sheet_free(sheet);
}

static void sizes_and_characters_are_no_frame_numbers(void **state)
{
    (void)state;
    const char *const names[] = {"cat1_hurt", "cat1_walk1", "cat1_walk2", "cat2_hurt",
                                 "chip2_2x2", "chip3_2x2",  "dust_1x1",   "fog_8x8",
                                 "fog_8x16",  "run_1_8x8",  "run_2_8x8"};
    for (int i = 0; i < COUNT(names); i++) {
        char path[64];
        SDL_snprintf(path, sizeof path, "art/%s.png", names[i]);
        write_pattern_png(path, 1, 1);
    }
    zoe_sheet *sheet = load_ok("art", NULL);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "cat1_walk", NULL)), "1 2");
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "run_8x8", NULL)), "9 10");
    zoe_sheet_free(sheet);
}

static void a_gamemaker_sprite_gives_each_frame_once(void **state)
{
    (void)state;
    write_pattern_png("spr/ab.png", 1, 1);
    write_pattern_png("spr/layers/ab/cd.png", 1, 1);
    write_text("spr/spr.yy", "{}");
    warnings heard = {0};
    zoe_sheet *sheet = load_ok("spr", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_int_equal(zoe_sheet_frame_count(sheet), 1);
    assert_contains(heard.text, "GameMaker");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(numbered_images_become_frames_and_a_clip_in_natural_order),
        test_with_files(inner_folders_name_their_clips),
        test_with_files(hidden_files_and_other_kinds_are_passed_over),
        test_with_files(a_damaged_image_is_named),
        test_with_files(a_link_in_a_circle_ends_with_a_warning),
        test_with_files(each_failed_allocation_is_an_error),
        test_with_files(a_guess_at_a_clip_is_a_warning),
        test_with_files(sizes_and_characters_are_no_frame_numbers),
        test_with_files(a_gamemaker_sprite_gives_each_frame_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "checks.h"

static const char old_syntax[] =
    "\na.png\nsize: 64, 64\nformat: RGBA8888\nfilter: Nearest,Nearest\n"
    "repeat: none\n"
    "hero\n  rotate: true\n  xy: 10, 20\n  size: 4, 6\n  orig: 9, 12\n"
    "  offset: 1, 2\n  index: -1\n"
    "\nb.png\nformat: RGBA8888\n"
    "ui:panel\n  rotate: false\n  xy: 1, 1\n  size: 12, 14\n"
    "  split: 1, 2, 3, 4\n  pad: 5, -1, 0, 6\n";

static const char new_syntax[] = "a.png\nsize:64,64\n"
                                 "hero\nbounds:10,20,4,6\norigin:3,3\noffsets:1,2,9,12\nrotate:90\n"
                                 "\nb.png\nsize:16,16\n"
                                 "ui:panel\nbounds:1,1,12,14\nsplit:1,2,3,4\npad:5,-1,0,6\n";

static void assert_hero_and_panel(zoe_sheet *sheet)
{
    assert_string_equal(zoe_sheet_format(sheet), "libgdx");
    assert_int_equal(zoe_sheet_frame_count(sheet), 2);
    assert_frame_size(sheet, 0, 9, 12);
    assert_color(frame_pixel(sheet, 0, 1, 3), CLEAR);
    assert_color(frame_pixel(sheet, 0, 1, 4), pattern_at(10, 23));
    zoe_frame panel = zoe_sheet_frame(sheet, 1);
    assert_string_equal(panel.name, "ui:panel");
    assert_int_equal(zoe_sheet_image(sheet, panel.image)->width, 16);
    zoe_slices want = {.left = 1, .right = 2, .top = 3, .bottom = 4};
    assert_memory_equal(&panel.slices, &want, offsetof(zoe_slices, area));
    assert_vec2(marker_named(sheet, 1, "pad").position, 5, 0);
    assert_vec2(marker_named(sheet, 1, "pad").size, 5, 8);
    zoe_sheet_free(sheet);
}

static void both_syntaxes_give_the_same_sheet(void **state)
{
    (void)state;
    write_pattern_png("b.png", 16, 16);
    assert_hero_and_panel(load_text_warning(old_syntax, ""));
    assert_hero_and_panel(load_text_warning(new_syntax, ""));
    write_as_notepad("sheet", old_syntax);
    assert_hero_and_panel(load_ok("sheet", NULL));
}

static void stray_and_missing_blank_lines_do_no_harm(void **state)
{
    (void)state;
    write_pattern_png("b.png", 16, 16);
    assert_hero_and_panel(load_text(replaced(old_syntax, "\nb.png", "b.png"), NULL));
    assert_hero_and_panel(load_text(replaced(old_syntax, "hero\n", "\n \nhero\n\n"), NULL));
    assert_hero_and_panel(load_text(replaced(new_syntax, "a.png", "v: 4\nC:\\x\\a.png"), NULL));
}

static void degrees_run_anticlockwise(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text("a.png\nsize:64,64\nscale:0.25\n"
                                 "half\nbounds:10,20,4,6\nrotate:180\n"
                                 "most\nbounds:10,20,4,6\nrotate:270\n",
                                 &(zoe_load_options){.anchor = {0.5F, 1}});
    assert_frame_size(sheet, 0, 4, 6);
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(13, 25));
    assert_frame_size(sheet, 1, 4, 6);
    assert_color(frame_pixel(sheet, 1, 0, 0), pattern_at(15, 20));
    assert_vec2(zoe_sheet_frame(sheet, 1).pivot, 2, 6);
    assert_float_equal(zoe_sheet_frame(sheet, 1).scale, 0.25F, 0);
    zoe_sheet_free(sheet);
}

static void premultiplied_pages_become_straight(void **state)
{
    (void)state;
    write_png("a.png", &(zoe_image){1, 1, &(zoe_color){51, 17, 0, 51}});
    zoe_sheet *sheet = load_text("a.png\npma:true\ndot\nbounds:0,0,1,1\n", NULL);
    assert_color(frame_pixel(sheet, 0, 0, 0), ((zoe_color){255, 85, 0, 51}));
    zoe_sheet_free(sheet);
}

#define AT(name, index) name "\nindex:" index "\nbounds:0,0,1,1\n"

static void regions_that_share_a_name_play_in_index_order(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text("a.png\nsize:64,64\n" AT("walk", "10") AT("lone", "1")
                                     AT("walk", "-1") "\na.png\n" AT("walk", "2") AT("walk", "0"),
                                 &(zoe_load_options){.fps = 20});
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 1);
    assert_clip_frames(sheet, "walk", "4 3 0");
    assert_int_equal(clip_named(sheet, "walk").keyframes[0].duration, MS(50));
    zoe_sheet_free(sheet);
    sheet = load_text("a.png\n" AT("run_10", "-1") AT("run_2", "-1"), NULL);
    assert_clip_frames(sheet, "run", "1 0");
    zoe_sheet_free(sheet);
}

static void what_does_not_fit_is_a_warning(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning("a.png\nbox\nbounds:0,0,4,4\nsplit:3,3,0,0\n",
                                         "line 2: the split of \"box\" is cut down");
    assert_int_equal(zoe_sheet_frame(sheet, 0).slices.right, 1);
    zoe_sheet_free(sheet);
    zoe_sheet_free(load_text_warning("a.png\nsize:32,32\nbox\nbounds:0,0,4,4\n",
                                     "is 64x64, but the frames were packed for 32x32"));
}

static void a_placeholder_holds_the_regions_of_a_page_with_no_size(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_text("gone.png\nbox\nbounds:90,80,30,20\n", &(zoe_load_options){.placeholder = true});
    assert_frame_size(sheet, 0, 30, 20);
    zoe_sheet_free(sheet);
}

static void errors_name_the_place_and_the_field(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"10,20,4,6", "10,20,4", "line 4, column 8: bounds of \"hero\": expected 4 integers"},
        {"10,20,4,6", "10,20,4,6,1", "found \"10,20,4,6,1\""},
        {"10,20,4,6", "10,20,-4,6", "bounds of \"hero\""},
        {"10,20,4,6", "62,20,4,6", "line 3, column 1: "},
        {"rotate:90", "rotate:45", "expected true, false, 0, 90, 180 or 270, found \"45\""},
        {"rotate:90", "index:x", "index of \"hero\": expected an integer"},
        {"9,12", "-9,12", "offsets of \"hero\""},
        {"rotate:90", "bounds:1,1,1,1", "line 7, column 1: \"hero\": expected the next name"},
        {"bounds:10,20,4,6\n", "", "region \"hero\": expected \"bounds\""},
        {"size:64,64", "pma:yes", "expected true or false"},
        {"size:64,64", "scale:0", "scale of \"a.png\""},
        {"a.png\nsize:64,64\n", "", "expected the name of a page's image"},
        {"b.png", "gone.png", "gone.png"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        zoe_error error =
            assert_refused(replaced(new_syntax, cases[i][0], cases[i][1]), cases[i][2]);
        assert_int_not_equal(error.code, ZOE_ERROR_ARGUMENT);
    }
}

static void regions_with_no_index_make_clips_beside_those_with_one(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(
        "a.png\n" AT("hit1", "1") AT("hit1", "2") AT("run2", "-1") AT("run1", "-1"), "");
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
    assert_clip_frames(sheet, "hit1", "0 1");
    assert_clip_frames(sheet, "run", "3 2");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(both_syntaxes_give_the_same_sheet),
        test_with_files(stray_and_missing_blank_lines_do_no_harm),
        test_with_files(degrees_run_anticlockwise),
        test_with_files(premultiplied_pages_become_straight),
        test_with_files(regions_that_share_a_name_play_in_index_order),
        test_with_files(what_does_not_fit_is_a_warning),
        test_with_files(a_placeholder_holds_the_regions_of_a_page_with_no_size),
        test_with_files(errors_name_the_place_and_the_field),
        test_with_files(regions_with_no_index_make_clips_beside_those_with_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

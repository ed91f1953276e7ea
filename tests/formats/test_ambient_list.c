#include "checks.h"

#include "../../engine/formats/ambient_list.h"

static const char two_records[] = "gfx\\back\\Bird.PNG\n3\n5\n20\n10\n310\n-85\n70\n4\n"
                                  "\n"
                                  "gfx/back/bird.png\n3\n1\n8\n8\n0\n0\n100\n0\n";

static zoe_error read_list(zoei_ambient_list *list, const char *text)
{
    zoe_image strip = pattern_image(64, 20);
    strip.pixels[1] = MAGENTA;
    write_png("gfx/back/bird.png", &strip);
    zoe_image_free(&strip);
    if (text)
        write_text("list.txt", text);
    zoe_error error = {0};
    bool ok = zoei_read_ambient_list(list, "list.txt", &(zoe_load_options){.pivot = {4, 4}}, NULL,
                                     &error);
    require(ok == (error.code == ZOE_OK));
    return error;
}

static void assert_two_records(const char *text)
{
    zoei_ambient_list list = {0};
    zoe_error error = read_list(&list, text);
    assert_ok(list.count == 2, error);
    assert_int_equal(list.records[0].id, 3);
    assert_int_equal(list.records[0].chance, 4);
    assert_vec2(list.records[0].position, 310, -85);
    assert_string_equal(cycle_frames(list.records[0].clip), "0 1 2 3 4");
    assert_int_equal(zoe_clip_duration(list.records[0].clip), MS(350));
    assert_false(zoe_clip_describe(list.records[0].clip).loop);
    assert_string_equal(cycle_frames(list.records[1].clip), "5");
    assert_color(frame_pixel(list.sheet, 4, 0, 0), pattern_at(20, 10));
    assert_color(frame_pixel(list.sheet, 0, 1, 0), CLEAR);
    assert_vec2(zoe_sheet_frame(list.sheet, 0).pivot, 0, 0);
    zoei_ambient_list_free(&list);
    assert_null(list.sheet);
}

static void each_record_is_a_one_shot_clip_over_a_strip_that_wraps(void **state)
{
    (void)state;
    assert_two_records(two_records);
}

static void a_list_is_read_as_people_type_it(void **state)
{
    (void)state;
    assert_two_records(replaced(two_records, "\n\n", "\n"));
    assert_two_records(replaced(two_records, "\n\n", " \t\n\n \n\n"));
    assert_two_records(replaced(two_records, "100\n0\n", "100\xC2\xA0\r0"));
    assert_two_records(replaced(two_records, "gfx/back/bird.png", "\"gfx/back/bird.png\""));
    write_as_notepad("list.txt", two_records);
    assert_two_records(NULL);
}

static void an_empty_list_has_no_records(void **state)
{
    (void)state;
    zoei_ambient_list list = {0};
    assert_int_equal(read_list(&list, "\n").code, ZOE_OK);
    assert_int_equal(list.count, 0);
    zoei_ambient_list_free(&list);
}

static void errors_name_the_line_and_the_field(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"\n20\n", "\n2O\n", "line 4: frame width: expected a whole number from 1 to"},
        {"\n5\n", "\n7\n", "line 3: number of frames: the 64x20 image holds 6 frames of 20x10"},
        {"\n5\n", "\n2.5\n", "line 3: number of frames"},
        {"\n70\n", "\n0\n", "line 8: milliseconds per frame"},
        {"\n4\n", "\n1001\n", "line 9: chance: expected a whole number from 0 to 1000"},
        {"\n4\n", "\n", "line 10: chance"},
        {"\n4\n", "\n4\n4\n", "line 10: image path: expected the path"},
        {"100\n0\n", "100\n", "chance: expected a whole number from 0 to 1000, found the end"},
        {"bird.png", "fish.png", "line 11: image path"},
        {"gfx", "{\\rtf1\\ansi gfx", "RTF"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        zoei_ambient_list list = {0};
        zoe_error error = read_list(&list, replaced(two_records, cases[i][0], cases[i][1]));
        assert_contains(error.message, cases[i][2]);
        assert_null(list.sheet);
    }
}

static void placeholders_and_metadata_need_no_strips(void **state)
{
    (void)state;
    write_text("list.txt", two_records);
    const zoe_load_options options[] = {{.placeholder = true}, {.metadata_only = true}};
    for (int i = 0; i < COUNT(options); i++) {
        zoei_ambient_list list;
        zoe_error error;
        assert_ok(zoei_read_ambient_list(&list, "list.txt", &options[i], NULL, &error), error);
        assert_frame_size(list.sheet, 4, 20, 10);
        zoei_ambient_list_free(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(each_record_is_a_one_shot_clip_over_a_strip_that_wraps),
        test_with_files(a_list_is_read_as_people_type_it),
        test_with_files(an_empty_list_has_no_records),
        test_with_files(errors_name_the_line_and_the_field),
        test_with_files(placeholders_and_metadata_need_no_strips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

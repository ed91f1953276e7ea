/* What every JSON format shares: syntax errors, places, and numbers as people write them. */
#include "../json_files.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static void a_syntax_error_says_where_and_what_was_expected(void **state)
{
    static const char *const cases[][2] = {
        {"{'a': 1,\n}",
         "line 2, column 1: invalid JSON: expected a key in double quotes, found '}' "
         "(JSON allows no comma after the last item)"},
        {"{'a': [1,]}", "column 10: invalid JSON: expected a value, found ']' (JSON allows no"},
        {"{'a': 1\r\n 'b': 2}", "line 2, column 2: invalid JSON: expected ',' or '}', found 'b'"},
        {"{'a': [1 2]}", "column 10: invalid JSON: expected ',' or ']', found '2'"},
        {"{a: 1}", "column 2: invalid JSON: expected a key in double quotes, found 'a'"},
        {"{'a' 1}", "column 6: invalid JSON: expected ':', found '1'"},
        {"{'\xC3\xA9': True}", "column 7: invalid JSON: expected a value, found 'True'"},
        {"{'a': 1, // why\n}", "column 10: invalid JSON: expected a key in double quotes, found "
                               "'//' (JSON has no comments)"},
        {"{'a': 'art\\hero.png'}", "column 7: invalid JSON: a string is not closed or has a bad"},
        {"{'a': 'cut", "column 7: invalid JSON: a string is not closed"},
        {"{'a': [1", "column 9: invalid JSON: expected ',' or ']', found the end of the file"},
        {"{'a': 1}}", "column 9: invalid JSON: expected the end of the file, found '}'"},
    };
    (void)state;
    for (int i = 0; i < COUNT(cases); i++) {
        write_json("bad.json", cases[i][0]);
        assert_refused("bad.json", cases[i][1]);
    }
}

static void nesting_is_limited_but_brackets_in_strings_do_not_count(void **state)
{
    (void)state;
    zoe_load_options options = {.limits.nesting = 3};
    zoe_sheet_free(load_ok(write_manifest(HERO "'comment': [['\\'[[[[']]"), &options));
    zoe_error error = load_error(write_manifest(HERO "'comment': [[[]]]"), &options);
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
    assert_contains(error.message, "line 2");
    assert_contains(error.message, "limits.nesting");
}

static void a_wrong_value_is_named_by_line_column_and_path(void **state)
{
    (void)state;
    write_json("a.json", "{'meta': {'a:b': [{}, [], ':']}, 'frames': [\n"
                         "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}},\n"
                         "{'frame': {'x': 0, 'y': 0, 'w': 'abc', 'h': 1}}]}");
    assert_refused("a.json", "a.json: line 3, column 33: frames[1].frame.w: expected a whole "
                             "number, found 'abc'");
    write_json("a.json", "{'frames': {'a.png':\n {'frame': {'x': 0, 'y': 0, 'w': 1}}}}");
    assert_refused("a.json", "line 2, column 12: frames['a.png'].frame.h: expected a whole number, "
                             "found nothing");
}

static void assert_fractions_are_read(void)
{
    zoe_sheet *sheet = load_manifest(
        "'source': 'hero.png', 'grid': {'columns': '4', 'rows': 3.0}, 'pivot': [1.5, '2.25'],"
        "'clips': [{'name': 'A', 'frames': ['1', 2], 'seconds': '0,5', 'loop': 'true'}]");
    assert_vec2(zoe_sheet_frame(sheet, 11).pivot, 1.5, 2.25);
    assert_cycle(sheet, "A", "1 2");
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "A")), MS(500));
    assert_true(describe(sheet, "A").loop);
    zoe_sheet_free(sheet);
    assert_refused(write_manifest("'grid': {'rows': 2.5}"), "expected a whole number, found 2.5");
}

static void numbers_may_be_written_as_strings(void **state)
{
    (void)state;
    assert_fractions_are_read();
}

static void a_decimal_comma_locale_changes_nothing(void **state)
{
    (void)state;
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8") && !setlocale(LC_NUMERIC, "German_Germany")) {
        /* NOLINTNEXTLINE(cert-env33-c): a fixed command, in the test's own folder. */
        bool made = system("localedef -i de_DE -f ISO-8859-1 ./comma >/dev/null 2>&1") == 0;
        if (made && SDL_setenv("LOCPATH", ".", 1) == 0)
            setlocale(LC_NUMERIC, "comma");
    }
    skip_unless(*localeconv()->decimal_point == ',', "no locale here has a decimal comma");
    assert_fractions_are_read();
    setlocale(LC_NUMERIC, "C");
}

static void utf16_with_a_byte_order_mark_reads_the_same(void **state)
{
    (void)state;
    static const char text[] = "{\"zoetrope\": 1,\r\n\"source\": \"hero.png\", \"pivot\": [3, 4]}";
    uint8_t wide[2 * sizeof text] = {0xFF, 0xFE};
    for (size_t i = 0; text[i]; i++)
        wide[2 + 2 * i] = (uint8_t)text[i];
    write_pattern_png("hero.png", 8, 8);
    write_bytes("wide.zoe.json", wide, sizeof wide);
    zoe_sheet *sheet = load_quietly("wide.zoe.json");
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 3, 4);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_syntax_error_says_where_and_what_was_expected),
        test_with_files(nesting_is_limited_but_brackets_in_strings_do_not_count),
        test_with_files(a_wrong_value_is_named_by_line_column_and_path),
        test_with_files(numbers_may_be_written_as_strings),
        test_with_files(a_decimal_comma_locale_changes_nothing),
        test_with_files(utf16_with_a_byte_order_mark_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "checks.h"

#define ATLAS(entries) "<TextureAtlas imagePath='a.png'>\n" entries "</TextureAtlas>\n"
#define ENTRY(name, more)                                                                          \
    "<SubTexture name='" name "' x='10' y='20' width='6' height='4' " more "/>\n"

static void sizes_are_as_stored_and_frames_are_upright(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(
        ATLAS(ENTRY("a", "rotated='true' frameX='-1' frameY='-2' frameWidth='9' frameHeight='12'")
                  ENTRY("b", "frameX='-3' frameY='-0' frameWidth='0' frameHeight='12'")
                      ENTRY("c", "frameX='2' frameY='1' frameWidth='3' frameHeight='2'")),
        "");
    assert_string_equal(zoe_sheet_format(sheet), "sparrow");
    assert_frame_size(sheet, 0, 9, 12);
    assert_color(frame_pixel(sheet, 0, 0, 2), CLEAR);
    assert_color(frame_pixel(sheet, 0, 1, 2), pattern_at(15, 20));
    assert_frame_size(sheet, 1, 6, 4);
    assert_color(frame_pixel(sheet, 1, 0, 0), pattern_at(10, 20));
    assert_frame_size(sheet, 2, 3, 2);
    assert_color(frame_pixel(sheet, 2, 0, 0), pattern_at(12, 21));
    zoe_sheet_free(sheet);
}

static void an_empty_entry_is_a_clear_frame(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_text(ATLAS("<SubTexture name='a' x='900' y='0' width='0' height='0' frameY='0' "
                        "frameX='-107374182' frameWidth='5' frameHeight='7'/>"),
                  NULL);
    assert_frame_size(sheet, 0, 5, 7);
    assert_color(frame_pixel(sheet, 0, 0, 0), CLEAR);
    zoe_sheet_free(sheet);
}

static void a_pivot_serves_its_whole_symbol(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_text(ATLAS(ENTRY("run0002", "") ENTRY("run0000", "pivotX='-1.5' pivotY='2,5'")
                            ENTRY("run0001", "") ENTRY("runner0000", "")
                                ENTRY("hit0000", "pivotX='0' pivotY='0'") ENTRY("hit0001", "")),
                  &(zoe_load_options){.anchor = {0.5F, 1}});
    for (int i = 0; i < 3; i++)
        assert_vec2(zoe_sheet_frame(sheet, i).pivot, -1.5, 2.5);
    assert_vec2(zoe_sheet_frame(sheet, 3).pivot, 3, 4);
    assert_vec2(zoe_sheet_frame(sheet, 5).pivot, 0, 0);
    assert_clip_frames(sheet, "run", "1 2 0");
    zoe_sheet_free(sheet);
}

static void the_declared_encoding_need_not_be_true(void **state)
{
    (void)state;
    static const char text[] =
        "\n<?xml version='1.0' encoding='UTF-16'?>\n<!-- <b> -->" ATLAS(ENTRY("a&amp;b", ""));
    zoe_sheet_free(load_text(text, NULL));
    write_as_notepad("sheet", text);
    zoe_sheet *sheet = load_ok("sheet", NULL);
    assert_string_equal(zoe_sheet_frame(sheet, 0).name, "a&b");
    zoe_sheet_free(sheet);
}

static void the_image_may_lack_its_extension_or_be_named_for_the_xml_file(void **state)
{
    (void)state;
    write_pattern_png("sheet.png", 32, 32);
    zoe_sheet_free(
        load_text_warning(replaced(ATLAS(ENTRY("a", "")), "a.png", "sprites.png"), "sheet.png"));
    zoe_sheet_free(load_text_warning(replaced(ATLAS(ENTRY("a", "")), "a.png", "a"), "a.png"));
}

static void guesses_and_skips_are_warnings(void **state)
{
    (void)state;
    zoe_sheet_free(load_text_warning(ATLAS(ENTRY("a", "frameX='0.5'")), "rounded"));
    zoe_sheet_free(load_text_warning(ATLAS(ENTRY("a", "") "<Other/>"), "skipped"));
}

static void the_declared_encoding_counts(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"ISO-8859-1", "caf\xE9", "caf\xC3\xA9"},
        {"ISO-8859-1", "caf\xC3\xA9", "caf\xC3\xA9"}, /* Saved again as UTF-8 by an editor. */
#ifdef HAVE_ICONV
        {"windows-1251", "\xE1\xE5\xE3", "\xD0\xB1\xD0\xB5\xD0\xB3"},
        {"Shift_JIS", "\x95\xE0", "\xE6\xAD\xA9"},
#endif
    };
    write_pattern_png("a.png", 64, 64);
    for (int i = 0; i < COUNT(cases); i++) {
        char text[256];
        SDL_snprintf(text, sizeof text,
                     "<?xml version='1.0' encoding='%s'?><TextureAtlas><SubTexture name='%s' "
                     "width='1' height='1'/></TextureAtlas>",
                     cases[i][0], cases[i][1]);
        write_text("a.xml", text);
        warnings heard = {0};
        zoe_sheet *sheet =
            load_ok("a.xml", &(zoe_load_options){.warn = keep_warning, .user = &heard});
        assert_string_equal(zoe_sheet_frame(sheet, 0).name, cases[i][2]);
        assert_null(strstr(heard.text, "UTF-8"));
        zoe_sheet_free(sheet);
    }
    write_text("a.xml", "<?xml version='1.0' encoding='windows-9'?><TextureAtlas a='\xE1'/>");
    assert_contains(load_error("a.xml", NULL).message, "the encoding \"windows-9\"");
    zoe_sheet_free(load_text_warning(
        "<?xml version='1.0' encoding='ANSI'?>" ATLAS(ENTRY("\xE9", "")), "Windows-1252"));
}

static void no_entity_is_fetched(void **state)
{
    (void)state;
    write_text("more.xml", ENTRY("fetched", ""));
    write_text("more.dtd", "<!broken");
    zoe_sheet *sheet = load_text_warning(
        "<!DOCTYPE TextureAtlas SYSTEM 'more.dtd' [<!ENTITY more SYSTEM 'more.xml'>"
        "<!ENTITY who 'hero'><!ENTITY % p SYSTEM 'more.dtd'>%p;]>" ATLAS(
            ENTRY("&who;", "") "&more;"),
        "\"more\" is not fetched");
    assert_int_equal(zoe_sheet_frame_count(sheet), 1);
    assert_string_equal(zoe_sheet_frame(sheet, 0).name, "hero");
    zoe_sheet_free(sheet);
}

static void entity_expansion_is_bounded(void **state)
{
    (void)state;
    zoe_error error = assert_refused(
        "<!DOCTYPE x [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>" ATLAS(ENTRY("&b;", "")), "\"b\"");
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);

    char text[8192] = "<!DOCTYPE x [<!ENTITY a '";
    memset(text + strlen(text), 'a', 2000);
    SDL_strlcat(text, "'>]><TextureAtlas imagePath='a.png'>", sizeof text);
    for (int i = 0; i < 1000; i++)
        SDL_strlcat(text, "&a;", sizeof text);
    assert_int_equal(assert_refused(text, "could expand").code, ZOE_ERROR_LIMIT);
    assert_refused("<!DOCTYPE x [<!ATTLIST SubTexture x CDATA '1'>]>" ATLAS(""), "ATTLIST");
}

static void errors_name_the_place_and_the_attribute(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"'6'", "'six'", "line 2, column 1: SubTexture.width: expected a number, found \"six\""},
        {"'6'", "'-6'", "SubTexture.width: expected 0 or more"},
        {"width='6'", "", "SubTexture.width: expected a value, found none"},
        {"'6'", "'120'", "line 2, column 1: "},
        {"y=", "rotated='maybe' y=", "expected true or false"},
        {"name='a'", "name='a & b'", "a bare \"&\""},
        {"name='a'", "name='R&B'", "a bare \"&\""},
        {"y=", "y", "line 2, column 30: damaged XML"},
        {"</TextureAtlas>", "", "found the end of the file"},
        {"SubTexture", "sprite", "another kind of XML atlas"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(replaced(ATLAS(ENTRY("a", "")), cases[i][0], cases[i][1]), cases[i][2]);
    write_text("sheet", ATLAS("<a><b/></a>"));
    assert_contains(load_error("sheet", &(zoe_load_options){.limits.nesting = 2}).message,
                    "limits.nesting");
}

static void a_rectangle_a_little_past_the_edge_is_cut(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(
        ATLAS("<SubTexture name='a' x='-1' y='58' width='8' height='8'/>"
              "<SubTexture name='b' x='58' y='-1' width='8' height='8' rotated='true'/>"),
        "\"a\" sticks out");
    assert_frame_size(sheet, 0, 8, 8);
    assert_color(frame_pixel(sheet, 0, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 0, 1, 5), pattern_at(0, 63));
    assert_color(frame_pixel(sheet, 0, 1, 6), CLEAR);
    assert_frame_size(sheet, 1, 8, 8);
    assert_color(frame_pixel(sheet, 1, 1, 1), CLEAR);
    assert_color(frame_pixel(sheet, 1, 1, 2), pattern_at(63, 0));
    zoe_sheet_free(sheet);
    assert_refused(ATLAS("<SubTexture name='a' x='-5' y='0' width='8' height='8'/>"), "outside");
}

static void a_flip_mirrors_the_whole_frame(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(
        ATLAS(ENTRY("a", "flipX='true' frameX='-1' frameY='0' frameWidth='9' frameHeight='4'")
                  ENTRY("b", "flipY='true' rotated='true'") ENTRY(
                      "c", "flipX='true' frameX='2' frameY='0' frameWidth='3' frameHeight='4'")),
        "");
    assert_color(frame_pixel(sheet, 0, 8, 0), CLEAR);
    assert_color(frame_pixel(sheet, 0, 7, 0), pattern_at(10, 20));
    assert_color(frame_pixel(sheet, 1, 0, 5), pattern_at(15, 20));
    assert_color(frame_pixel(sheet, 2, 2, 0), pattern_at(12, 20));
    zoe_image red = solid_image(64, 64, RED);
    assert_true(zoe_sheet_replace_image(sheet, 0, &red, NULL));
    assert_color(frame_pixel(sheet, 0, 7, 0), RED);
    zoe_image_free(&red);
    zoe_sheet_free(sheet);
}

static void w_and_h_stand_for_width_and_height(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_text_warning(ATLAS("<SubTexture name='a' x='1' y='2' w='3' h='4'/>"), "");
    assert_frame_size(sheet, 0, 3, 4);
    zoe_sheet_free(sheet);
}

static void names_may_be_left_unescaped(void **state)
{
    (void)state;
    const char *const names[][2] = {{"&0000", "&0000"},
                                    {"<0000", "<0000"},
                                    {"\"0000", "\"0000"},
                                    {"a&amp;b<&#65;&c", "a&b<A&c"},
                                    {"", ""}};
    for (int i = 0; i < COUNT(names); i++) {
        const char *text = ATLAS("<SubTexture name=\"?\" x=\"1\" width=\"2\" height=\"2\"/>");
        zoe_sheet *sheet = load_text(replaced(text, "?", names[i][0]), NULL);
        assert_string_equal(zoe_sheet_frame(sheet, 0).name, names[i][1]);
        assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(1, 0));
        zoe_sheet_free(sheet);
    }
}

static void an_image_with_the_files_own_name_is_pointed_out(void **state)
{
    (void)state;
    write_pattern_png("sheet.png", 32, 32);
    zoe_sheet_free(load_text_warning(ATLAS(ENTRY("a", "")), "\"sheet.png\" lies beside it"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(sizes_are_as_stored_and_frames_are_upright),
        test_with_files(an_empty_entry_is_a_clear_frame),
        test_with_files(a_pivot_serves_its_whole_symbol),
        test_with_files(the_declared_encoding_need_not_be_true),
        test_with_files(the_image_may_lack_its_extension_or_be_named_for_the_xml_file),
        test_with_files(guesses_and_skips_are_warnings),
        test_with_files(the_declared_encoding_counts),
        test_with_files(no_entity_is_fetched),
        test_with_files(entity_expansion_is_bounded),
        test_with_files(errors_name_the_place_and_the_attribute),
        test_with_files(a_rectangle_a_little_past_the_edge_is_cut),
        test_with_files(a_flip_mirrors_the_whole_frame),
        test_with_files(w_and_h_stand_for_width_and_height),
        test_with_files(names_may_be_left_unescaped),
        test_with_files(an_image_with_the_files_own_name_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

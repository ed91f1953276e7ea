#include "support.h"

#include "formats/bmfont/bmfont.h"

#define HEAD "info face=\"A Face\" size=8\ncommon lineHeight=10 base=7\n"
#define PAGE "page id=0 file=\"p.png\"\n"
#define GLYPH_A "char id=65 x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5"
#define SMILE "\xF0\x9F\x98\x80"
#define BLOCK(type, size) type size "\0\0\0"

static const char TEXT[] =
    HEAD PAGE "page id=1 file=\"q.png\"\nchars count=2\n" GLYPH_A " page=0\n"
              "char id=128512 x=4 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=1\n"
              "kernings count=1\nkerning first=65 second=128512 amount=-2\n";

static const char XML[] =
    "\xEF\xBB\xBF<?xml version='1.0'?><font><info face='A Face'/><common lineHeight='10' base='7'/>"
    "<pages><page id='1' file='q.png'/><page id='0' file='p.png'/></pages><chars>"
    "<char id='128512' x='4' y='0' width='2' height='2' xadvance='3' page='1'/>"
    "<char id='65' x='1' y='2' width='3' height='4' xoffset='-1' yoffset='2' xadvance='5'/></chars>"
    "<kernings><kerning first='65' second='128512' amount='-2'/></kernings></font>";

/* clang-format off */
static const char BINARY[] = "BMF\3"
    BLOCK("\1", "\x15") "\x08\0\x40\0\x64\0\1\0\0\0\0\0\0\0" "A Face\0"
    BLOCK("\2", "\x0F") "\x0A\0\7\0\x08\0\x08\0\2\0\0\0\0\0\0"
    BLOCK("\3", "\x0C") "p.png\0q.png\0"
    BLOCK("\4", "\x28") "A\0\0\0" "\1\0\2\0\3\0\4\0" "\xFF\xFF\2\0\5\0" "\0\x0F"
                        "\0\xF6\1\0" "\4\0\0\0\2\0\2\0" "\0\0\0\0\3\0" "\1\x0F"
    BLOCK("\5", "\x0A") "A\0\0\0" "\0\xF6\1\0" "\xFE\xFF";
/* clang-format on */

static warnings heard;
static const zoe_load_options HEAR = {.warn = keep_warning, .user = &heard};

static void write_solid(const char *path, zoe_color color)
{
    zoe_image image = solid_image(8, 8, color);
    write_png(path, &image);
    zoe_image_free(&image);
}

static void write_pages(void)
{
    write_pattern_png("p.png", 8, 8);
    write_solid("q.png", RED);
}

static zoe_font *open_font(const char *text)
{
    if (text)
        write_text("a.fnt", text);
    heard = (warnings){0};
    zoe_error error;
    zoe_font *font = zoe_font_load("a.fnt", &HEAR, &error);
    assert_ok(font, error);
    return font;
}

static void assert_refused(const char *text, const char *part)
{
    if (text)
        write_text("a.fnt", text);
    zoe_error error;
    assert_null(zoe_font_load("a.fnt", NULL, &error));
    assert_contains(error.message, "a.fnt: ");
    assert_contains(error.message, part);
}

static zoe_color glyph_pixel(const zoe_font *font, uint32_t code, int x, int y)
{
    const zoe_glyph *glyph = zoe_font_glyph(font, code);
    require(glyph);
    return frame_pixel(zoe_font_sheet(font), glyph->frame, x, y);
}

static void assert_is_the_sample(const zoe_font *font)
{
    zoe_font_info info = zoe_font_describe(font);
    assert_string_equal(info.name, "A Face");
    assert_vec2(((zoe_vec2){info.line_height, info.baseline}), 10, 7);
    assert_int_equal(info.glyph_count, 2);
    assert_vec2(info.glyphs[0].offset, -1, 2);
    assert_vec2(((zoe_vec2){info.glyphs[0].advance, info.glyphs[1].advance}), 5, 3);
    assert_color(glyph_pixel(font, 'A', 2, 3), pattern_at(3, 5));
    assert_color(glyph_pixel(font, 0x1F600, 0, 0), RED);
    assert_float_equal(zoe_font_kerning(font, 'A', 0x1F600), -2, 0);
    assert_float_equal(zoe_font_kerning(font, 0x1F600, 'A'), 0, 0);
}

static void the_three_forms_give_one_font_and_none_is_a_sheet(void **state)
{
    (void)state;
    write_pages();
    const char *const forms[] = {TEXT, BINARY, XML};
    const size_t sizes[] = {sizeof TEXT, sizeof BINARY, sizeof XML};
    for (int i = 0; i < 2 + ZOE_HAVE_XML; i++) {
        write_bytes("a.fnt", forms[i], sizes[i] - 1);
        zoe_font *font = open_font(NULL);
        assert_is_the_sample(font);
        assert_string_equal(heard.text, "");
        zoe_font_free(font);
        assert_contains(load_error("a.fnt", NULL).message, "zoe_font_load()");
    }
}

static void kerning_moves_the_pen_within_a_line_only(void **state)
{
    (void)state;
    write_pages();
    zoe_font *font = open_font(TEXT);
    zoe_text_size size = zoe_text_measure(font, "A" SMILE "A", NULL);
    assert_vec2(((zoe_vec2){size.box.w, size.ink.x}), 5 - 2 + 3 + 5, -1);
    size = zoe_text_measure(font, "A\n" SMILE SMILE, NULL);
    assert_vec2(((zoe_vec2){size.box.w, size.box.h}), 6, 20);
    zoe_font_free(font);
}

static void text_is_read_as_generators_write_it(void **state)
{
    (void)state;
    write_pattern_png("my page.png", 8, 8);
    zoe_font *font = open_font(
        "\r\ninfo face=Two Words charset=\"!\"#\" unicode= padding=1,1,1,1\r\n"
        "common\tlineHeight=9.5\r\npage id=0 file=\"C:\\art\\my page.png\"\r\n"
        "char id=34 letter=\"\"\" x=1 y=0 width=2 height=2 xadvance=9\r\n"
        "char id=32 letter=\" \" x=99 y=99 width=-1 height=0 xadvance=4 page=-1 // blank\r\n"
        "char id=34   x=2   y=0 width=2 height=2 xadvance=2.5 letter=\"=\"\r\n"
        "char id=-1 x=3 y=0 width=2 height=2 xadvance=1\r\nmetrics ascent=1\r\nkernings "
        "count=-1\r\n"
        "kerning first=34 second=32 amount=1\r\nkerning first=34 second=32 amount=3");
    assert_int_equal(zoe_font_describe(font).glyph_count, 3);
    assert_float_equal(zoe_font_describe(font).line_height, 9.5F, 0);
    assert_float_equal(zoe_font_glyph(font, '"')->advance, 2.5F, 0);
    assert_color(glyph_pixel(font, '"', 0, 0), pattern_at(2, 0));
    assert_color(glyph_pixel(font, 0xFFFD, 0, 0), pattern_at(3, 0));
    assert_float_equal(zoe_font_kerning(font, '"', ' '), 3, 0);
    zoe_font_free(font);
}

static void a_renamed_page_is_found_and_an_unused_one_is_not_needed(void **state)
{
    (void)state;
    write_solid("a.png", BLUE);
    zoe_font *font = open_font(HEAD PAGE GLYPH_A);
    assert_color(glyph_pixel(font, 'A', 0, 0), BLUE);
    assert_contains(heard.text, "a.png");
    zoe_font_free(font);
    write_solid("p.png", RED);
    zoe_font_free(open_font(HEAD PAGE "page id=1 file=gone.png\n" GLYPH_A));
    assert_refused(HEAD PAGE "page id=1 file=gone.png\n" GLYPH_A " page=1", "gone.png");
}

static void grey_and_packed_pages_become_white_glyphs(void **state)
{
    (void)state;
    write_solid("p.png", (zoe_color){90, 90, 90, 255});
    zoe_font *font = open_font(HEAD PAGE GLYPH_A);
    assert_color(glyph_pixel(font, 'A', 0, 0), ((zoe_color){255, 255, 255, 90}));
    zoe_font_free(font);

    font = open_font("info outline=1\ncommon lineHeight=9 alphaChnl=2\n" PAGE GLYPH_A);
    assert_color(glyph_pixel(font, 'A', 0, 0), ((zoe_color){0, 0, 0, 180}));
    zoe_font_free(font);

    write_solid("p.png", (zoe_color){10, 20, 30, 40});
    font = open_font("common lineHeight=9 packed=1\n" PAGE GLYPH_A " chnl=1\n"
                     "char id=66 x=0 y=0 width=1 height=1 xadvance=1 chnl=4\n"
                     "char id=67 x=0 y=0 width=1 height=1 xadvance=1 chnl=15\n");
    assert_color(glyph_pixel(font, 'A', 0, 0), ((zoe_color){255, 255, 255, 30}));
    assert_color(glyph_pixel(font, 'B', 0, 0), ((zoe_color){255, 255, 255, 10}));
    assert_color(glyph_pixel(font, 'C', 0, 0), ((zoe_color){10, 20, 30, 40}));
    zoe_font_free(font);

    char packed[sizeof BINARY];
    memcpy(packed, BINARY, sizeof packed);
    packed[45] = 1; /* The flags of the common block. */
    packed[91] = 2; /* The first glyph's channel. */
    write_bytes("a.fnt", packed, sizeof packed - 1);
    write_solid("q.png", RED);
    font = open_font(NULL);
    assert_color(glyph_pixel(font, 'A', 0, 0), ((zoe_color){255, 255, 255, 20}));
    zoe_font_free(font);
}

static void what_changes_the_picture_is_a_warning(void **state)
{
    (void)state;
    write_pages();
    zoe_font *font =
        open_font("info unicode=0 charset=\"RUSSIAN\"\ncommon lineHeight=9\n" PAGE "chars count=9\n"
                  "distanceField fieldType=msdf\nchar id=200 x=-1 y=0 width=3 height=3 xadvance=1");
    assert_contains(heard.text, "code page");
    assert_contains(heard.text, "distance fields");
    assert_contains(heard.text, "9 characters, but has 1");
    assert_contains(heard.text, "char 200: its box sticks out");
    assert_color(glyph_pixel(font, 200, 0, 0), CLEAR);
    assert_color(glyph_pixel(font, 200, 2, 1), pattern_at(1, 1));
    zoe_font_free(font);
}

static void errors_name_the_place_and_the_cause(void **state)
{
    (void)state;
    write_pages();
    assert_refused(HEAD PAGE "char id=65 x=1 y=two",
                   "line 4: char.y: expected a number from -65535 to 65535, found \"two\"");
    assert_refused(HEAD PAGE "char id=65 x=1 y=2 width=1 height=1", "char.xadvance");
    assert_refused(HEAD PAGE GLYPH_A " page=3", "char 65 is on page 3");
    assert_refused(HEAD PAGE PAGE, "line 4: page 0 is given twice");
    assert_refused(HEAD PAGE "char id=9 x=8 y=0 width=1 height=1 xadvance=1", "outside page 0");
    assert_refused(HEAD "page id=5000 file=p.png", "limit of 4096 pages");
    assert_refused(HEAD PAGE, "at least one \"char\"");
    assert_refused("info face=a\n" PAGE GLYPH_A, "\"common\"");
    assert_refused("hello", "zoe_font_from_sheet()");
    assert_refused("BMF\2", "version 3");
    assert_refused("<font>\n<char id='x'/></font>", ZOE_HAVE_XML ? "line 2, column 1" : "-Dxml");
    write_bytes("a.fnt", BINARY, 80);
    assert_refused(NULL, "byte 67: the file ends inside this block");

    zoe_error error;
    write_text("a.fnt", TEXT);
    assert_null(zoe_font_load("a.fnt", &(zoe_load_options){.limits.frames = 1}, &error));
    assert_contains(error.message, "limits.frames");
}

static void a_load_notes_every_path_that_it_tried(void **state)
{
    (void)state;
    write_text("a.fnt", TEXT);
    write_pattern_png("p.png", 8, 8);
    zoei_file_log log = {0};
    assert_null(zoei_load_font("a.fnt", NULL, &log, NULL));
    assert_true(zoei_names_find(&log.paths, "a.fnt") && zoei_names_find(&log.paths, "p.png") &&
                zoei_names_find(&log.paths, "q.png"));
    zoei_file_log_free(&log);
}

static bool attempt_renewal(void *fresh, zoe_error *error)
{
    bool allowed = allow_faults(false);
    zoe_font *font = open_font("common lineHeight=3\npage id=0 file=q.png\n" GLYPH_A);
    const zoe_sheet *sheet = zoe_font_sheet(font);
    allow_faults(allowed);
    bool renewed = zoei_font_renew(font, fresh, error);
    allow_faults(false);
    assert_ptr_equal(zoe_font_sheet(font), sheet);
    if (renewed) {
        assert_is_the_sample(font);
    } else {
        assert_float_equal(zoe_font_describe(font).line_height, 3, 0);
        assert_color(glyph_pixel(font, 'A', 0, 0), RED);
    }
    zoe_font_free(font);
    allow_faults(allowed);
    return renewed;
}

static void renewing_changes_everything_or_nothing(void **state)
{
    (void)state;
    write_pages();
    zoe_font *fresh = open_font(TEXT);
    fail_each_allocation(attempt_renewal, fresh);
    zoe_font_free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(the_three_forms_give_one_font_and_none_is_a_sheet),
        test_with_files(kerning_moves_the_pen_within_a_line_only),
        test_with_files(text_is_read_as_generators_write_it),
        test_with_files(a_renamed_page_is_found_and_an_unused_one_is_not_needed),
        test_with_files(grey_and_packed_pages_become_white_glyphs),
        test_with_files(what_changes_the_picture_is_a_warning),
        test_with_files(errors_name_the_place_and_the_cause),
        test_with_files(a_load_notes_every_path_that_it_tried),
        test_with_files(renewing_changes_everything_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

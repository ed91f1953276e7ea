#include "stage.h"

#define CHARACTERS "abc-?%\xC3\xA9\xE6\x97\xA5\xE3\x80\x82"
#define SUN "\xE6\x97\xA5"
#define FULL_STOP "\xE3\x80\x82"

/* Cells of 4x6, in which glyph n is a white box at x = 1 that is 1 + n % 3 wide. */
static zoe_sheet *make_cells(void)
{
    zoe_image image = blank_image(40, 6);
    for (int i = 0; i < 9; i++)
        fill_box(&image, (zoe_box){4 * i + 1, 0, 1 + i % 3, 6}, WHITE);
    return grid_sheet(image, (zoe_grid){.columns = 10, .anchor = {0.5F, 1}});
}

static zoe_font *make_font(zoe_font_options options)
{
    zoe_sheet *sheet = make_cells();
    zoe_error error;
    zoe_font *font = zoe_font_from_sheet(sheet, &options, &error);
    zoe_sheet_free(sheet);
    assert_ok(font, error);
    return font;
}

static zoe_font *plain;

typedef struct transcript {
    char text[256];
    int line;
    zoe_placed_glyph last;
} transcript;

static void transcribe(zoe_placed_glyph *glyph, void *user)
{
    transcript *seen = user;
    for (; seen->line < glyph->line; seen->line++)
        SDL_strlcat(seen->text, "|", sizeof seen->text);
    const char letter[] = {(char)(glyph->frame < 0 ? '_' : "abc-?%eS."[glyph->frame]), 0};
    SDL_strlcat(seen->text, letter, sizeof seen->text);
    seen->last = *glyph;
}

static transcript lay_out(const char *text, zoe_text_options options)
{
    transcript seen = {0};
    options.hook = transcribe;
    options.user = &seen;
    zoe_text_measure(plain, text, &options);
    return seen;
}

#define assert_wraps(string, cells, want)                                                          \
    assert_string_equal(lay_out(string, (zoe_text_options){.width = 4 * (cells)}).text, want)

static void assert_rect(zoe_rect got, float x, float y, float w, float h)
{
    assert_vec2(((zoe_vec2){got.x, got.y}), x, y);
    assert_vec2(((zoe_vec2){got.w, got.h}), w, h);
}

static void lines_wrap_at_spaces_hyphens_and_ideographs(void **state)
{
    (void)state;
    assert_wraps("ab ab  abc", 5, "ab_ab|abc");
    assert_wraps("ab ab  abc", 4, "ab|ab|abc");
    assert_wraps("a ab-abc", 6, "a_ab-|abc");
    assert_wraps("a ab-123", 6, "a|ab-???");
    assert_wraps("a ab-\xD0\xB1\xCE\xB1", 6, "a_ab-|??");
    assert_wraps("abcabca b", 3, "abc|abc|a_b");
    assert_wraps("ab", 0.5F, "a|b");
    assert_wraps("a b\xC2\xA0"
                 "c",
                 4, "a|b_c");
    assert_wraps("  a\r\n\nb\rc   \nab", 3, "__a||b|c|ab");
    assert_wraps(SUN SUN SUN FULL_STOP SUN, 3, "SS|S.S");
}

static void what_the_font_lacks_is_its_fallback_and_nothing_is_markup(void **state)
{
    (void)state;
    assert_wraps("\xC3\xA9z\xF0\x9F\x98\x80\x1B", 0, "e???");
    assert_wraps("a\xC3 b\x80\xC1\xA1\xE6\x97", 0, "a?_b???");
    assert_wraps("\xEF\xBB\xBF%c%%", 0, "%c%%");
    assert_string_equal(lay_out("z", (zoe_text_options){.fallback = '-'}).text, "-");
    zoe_placed_glyph last = lay_out("\xC3\xA9\n\tz", (zoe_text_options){0}).last;
    assert_true(last.code == 'z' && last.index == 3 && last.offset == 4);
    assert_vec2(last.pen, 12, 6);
}

static void measuring_follows_scale_spacing_and_alignment(void **state)
{
    (void)state;
    zoe_text_options options = {.scale = 2, .letter_spacing = 1, .line_spacing = 3};
    zoe_text_size size = zoe_text_measure(plain, "abc\na\n", &options);
    assert_rect(size.box, 0, 0, 28, 30);
    assert_true(size.lines == 2 && size.characters == 6);
    options.align = ZOE_ALIGN_CENTER;
    assert_rect(zoe_text_measure(plain, "ab", &options).ink, -10, 0, 18, 12);
    options.align = ZOE_ALIGN_RIGHT;
    options.width = 50;
    assert_rect(zoe_text_measure(plain, "abc   abc", &options).box, 22, 0, 28, 30);
    assert_int_equal(zoe_text_measure(plain, "", NULL).lines, 0);
}

static void random_texts_fit_their_width_and_pages_lose_nothing(void **state)
{
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 300; i++) {
        char text[60] = "";
        int letters = 0;
        for (int at = random_below(&seed, sizeof text) - 1; at >= 0; at--) {
            text[at] = "aabbc-   \n\t"[random_below(&seed, 11)];
            letters += text[at] > ' ';
        }
        zoe_text_options options = {.scale = 0.7F, .width = 3 + (float)random_below(&seed, 40)};
        zoe_text_size whole = zoe_text_measure(plain, text, &options);
        assert_true(whole.box.w <= options.width + 0.01F);
        int lines = 0;
        options.most_lines = 2;
        for (const char *rest = text; *rest;) {
            transcript seen = lay_out(rest, options);
            for (const char *at = seen.text; *at; at++)
                letters -= *at != '_' && *at != '|';
            zoe_text_size page = zoe_text_measure(plain, rest, &options);
            require(page.length > 0);
            lines += page.lines;
            rest += page.length;
        }
        assert_int_equal(letters, 0);
        assert_int_equal(lines, whole.lines);
    }
}

static void a_sheet_gives_proportional_or_numbered_glyphs(void **state)
{
    (void)state;
    zoe_font *font =
        make_font((zoe_font_options){.characters = "abcdefghi ", .proportional = true});
    assert_rect(zoe_text_measure(font, "abc a", NULL).box, 0, 0, 2 + 3 + 4 + 2 + 2, 6);
    assert_vec2(zoe_font_glyph(font, 'b')->offset, -1, 0);
    zoe_font_free(font);
    font = make_font((zoe_font_options){.use_first = true, .first = '0', .line_height = 8});
    assert_int_equal(zoe_font_glyph(font, '8')->frame, 8);
    assert_null(zoe_font_glyph(font, '9'));
    assert_rect(zoe_text_measure(font, "0x 1", NULL).box, 0, 0, 12, 8);
    zoe_font_free(font);
}

static bool attempt_font(void *sheet, zoe_error *error)
{
    zoe_font *font = zoe_font_from_sheet(sheet, NULL, error);
    zoe_font_free(font);
    return font != NULL;
}

static void making_a_font_can_fail(void **state)
{
    (void)state;
    zoe_sheet *sheet = make_cells();
    zoe_error error;
    assert_null(
        zoe_font_from_sheet(sheet, &(zoe_font_options){.characters = "0123456789ab"}, &error));
    assert_contains(error.message, "10 frames; left over: \"ab\"");
    fail_each_allocation(attempt_font, sheet);
    zoe_sheet_free(sheet);
}

static void redden_lift_and_hide(zoe_placed_glyph *glyph, void *user)
{
    (void)user;
    glyph->tint = glyph->index == 0 ? MAGENTA : glyph->tint;
    glyph->rect.y -= glyph->index == 1 ? 8 : 0;
    glyph->frame = glyph->index == 2 ? ZOE_NO_FRAME : glyph->frame;
}

static void glyphs_are_drawn_where_the_hook_leaves_them(void **state)
{
    stage *on = *state;
    zoe_style yellow = zoe_style_make();
    yellow.tint.b = 0;
    zoe_batch_draw_text(on->batch, plain, "abc", (zoe_vec2){10, 20},
                        &(zoe_text_options){.scale = 2, .hook = redden_lift_and_hide}, &yellow);
    shoot(on);
    assert_string_equal(lit_box(on), "12 12 12 20");
    assert_color(shot_at(on, 12, 20), RED);
    assert_color(shot_at(on, 20, 12), ((zoe_color){255, 255, 0, 255}));
}

static void a_long_text_has_one_place_in_the_order_and_allocates_nothing(void **state)
{
    stage *on = *state;
    char text[301] = "";
    memset(text, 'c', sizeof text - 1);
    zoe_style blue = zoe_style_make();
    blue.tint = BLUE;
    for (int frame = 0; frame < 3; frame++) {
        long before = allocations_so_far();
        zoe_batch_draw_rect(on->batch, (zoe_rect){0, 5, 40, 100}, &blue);
        zoe_batch_draw_text(on->batch, plain, text, (zoe_vec2){0, 4},
                            &(zoe_text_options){.width = 80}, NULL);
        assert_true(frame == 0 || allocations_so_far() == before);
        shoot(on);
    }
    assert_color(shot_at(on, 2, 90), BLUE);
    assert_color(shot_at(on, 78, 93), WHITE);
    assert_int_equal(zoe_batch_get_stats(on->batch).quads, 301);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_wrap_at_spaces_hyphens_and_ideographs),
        cmocka_unit_test(what_the_font_lacks_is_its_fallback_and_nothing_is_markup),
        cmocka_unit_test(measuring_follows_scale_spacing_and_alignment),
        cmocka_unit_test(random_texts_fit_their_width_and_pages_lose_nothing),
        cmocka_unit_test(a_sheet_gives_proportional_or_numbered_glyphs),
        cmocka_unit_test(making_a_font_can_fail),
        test_on_stage(glyphs_are_drawn_where_the_hook_leaves_them),
        test_on_stage(a_long_text_has_one_place_in_the_order_and_allocates_nothing),
    };
    if (!open_renderer())
        return EXIT_SKIPPED;
    plain = make_font((zoe_font_options){.characters = CHARACTERS});
    int status = cmocka_run_group_tests(tests, NULL, NULL);
    zoe_font_free(plain);
    return close_renderer(status);
}

/* What SDL2_image gets wrong is put right, warned of or refused. */
#include "formats/codecs/header.h"
#include "support.h"

static zoe_sheet *load_bytes(const void *bytes, size_t size, const char *warning)
{
    warnings heard = {0};
    zoe_error error;
    zoe_sheet *sheet = zoe_sheet_load_memory(
        bytes, size, "a", &(zoe_load_options){.warn = keep_warning, .user = &heard}, &error);
    skip_unless(sheet || !is_left_out(&error), error.message);
    assert_ok(sheet, error);
    assert_contains(heard.text, warning);
    assert_int_equal(heard.count, *warning != 0);
    return sheet;
}

static void assert_first_pixel(zoe_sheet *sheet, zoe_color want)
{
    assert_color(frame_pixel(sheet, 0, 0, 0), want);
    zoe_sheet_free(sheet);
}

/* One pixel, stored as 20, 0, 50, 51. */
static zoe_sheet *load_tiff(int alpha_kind, int orientation, bool more_pages, const char *warning)
{
    const int tags[][2] = {{256, 1},           {257, 1}, {258, 8}, {262, 2},         {273, 8},
                           {274, orientation}, {277, 4}, {279, 4}, {338, alpha_kind}};
    uint8_t file[256] = {'I', 'I', '*', 0, 12, 0, 0, 0, 20, 0, 50, 51, COUNT(tags)};
    uint8_t *entry = file + 14;
    for (int i = 0; i < COUNT(tags); i++, entry += 12)
        memcpy(entry, (uint8_t[]){(uint8_t)tags[i][0], 1, 3, 0, 1, 0, 0, 0, (uint8_t)tags[i][1]},
               9);
    *entry = more_pages ? 200 : 0;
    return load_bytes(file, sizeof file, warning);
}

static void a_tiff_gives_straight_alpha(void **state)
{
    (void)state;
    assert_first_pixel(load_tiff(2, 1, false, ""), (zoe_color){20, 0, 50, 51});
    assert_first_pixel(load_tiff(1, 1, false, ""), (zoe_color){100, 0, 250, 51});
}

static void a_tiff_of_several_pages_or_on_its_side_is_a_warning(void **state)
{
    (void)state;
    zoe_sheet_free(load_tiff(2, 1, true, "the first of its pages"));
    zoe_sheet_free(load_tiff(2, 6, false, "on its side"));
}

static void an_icon_keeps_its_alpha(void **state)
{
    (void)state;
    uint8_t icon[70] = {0,         0,         1,         0,         1,        0,        1,
                        1,         [14] = 48, [18] = 22, [22] = 40, [26] = 1, [30] = 2, [34] = 1,
                        [36] = 32, [62] = 3,  2,         1,         128};
    assert_first_pixel(load_bytes(icon, sizeof icon, ""), (zoe_color){1, 2, 3, 128});
    icon[65] = 0;
    assert_first_pixel(load_bytes(icon, sizeof icon, ""), (zoe_color){1, 2, 3, 255});
    icon[66] = 0x80; /* The mask. */
    assert_first_pixel(load_bytes(icon, sizeof icon, ""), CLEAR);
}

/* 32x16 and black, but for a white top left corner. */
static size_t make_jpeg(uint8_t orientation, uint8_t *file, size_t room)
{
    uint8_t start[32] = "\xFF\xD8\xFF\xE1\0\34Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1";
    start[31] = orientation;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 32, 16, 24, SDL_PIXELFORMAT_RGB24);
    require(surface);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 8, 8}, 0xFFFFFF);
    /* The saved file's first two bytes are in `start` too. */
    SDL_RWops *stream = SDL_RWFromMem(file + sizeof start - 2, (int)(room - sizeof start));
    write_jpeg(surface, stream);
    size_t size = (size_t)SDL_RWtell(stream) + sizeof start - 2;
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    memcpy(file, start, sizeof start);
    return size;
}

static void a_jpeg_is_set_upright(void **state)
{
    (void)state;
    static const int corners[8][2] = {{0, 0}, {31, 0}, {31, 15}, {0, 15},
                                      {0, 0}, {15, 0}, {15, 31}, {0, 31}};
    for (int i = 0; i < COUNT(corners); i++) {
        uint8_t file[4096];
        size_t size = make_jpeg((uint8_t)(i + 1), file, sizeof file);
        zoe_sheet *sheet = load_bytes(file, size, "");
        assert_true(frame_pixel(sheet, 0, corners[i][0], corners[i][1]).g > 200);
        zoe_sheet_free(sheet);
        sheet = zoe_sheet_load_memory(file, size, "a", &(zoe_load_options){.metadata_only = true},
                                      NULL);
        assert_int_equal(zoe_sheet_frame(sheet, 0).width, i < 4 ? 32 : 16);
        zoe_sheet_free(sheet);
    }
}

static void a_cmyk_jpeg_is_refused(void **state)
{
    (void)state;
    static const char file[] = "\xFF\xD8\xFF\xC0\0\10\10\0\1\0\1\4\xFF\xD9";
    zoe_error error;
    assert_null(zoe_sheet_load_memory(file, sizeof file - 1, "a", NULL, &error));
    assert_contains(error.message, "CMYK");
}

static void an_svg_gradient_of_one_stop_is_that_colour_throughout(void **state)
{
    (void)state;
    write_text("a.svg", "<svg width='8' height='2'><linearGradient id='g'>"
                        "<stop offset='0' stop-color='#f00'/></linearGradient>"
                        "<rect width='8' height='2' fill='url(#g)'/></svg>");
    zoe_sheet *sheet = load_ok("a.svg", NULL);
    for (int x = 0; x < 8; x++)
        assert_color(frame_pixel(sheet, 0, x, 1), RED);
    zoe_sheet_free(sheet);
}

static bool double_stops(void *user, zoe_error *error)
{
    size_t size;
    uint8_t *copy = zoei_double_svg_stops((zoei_span){user, strlen(user)}, &size, error);
    const bool is_copied = copy != NULL;
    SDL_free(copy);
    return is_copied;
}

/* Not through a load, since the decoder itself crashes when it runs out of memory. */
static void the_copy_of_an_svg_may_run_out_of_memory(void **state)
{
    (void)state;
    fail_each_allocation(double_stops, (char[]){"<svg><stop/></svg>"});
}

static void what_an_svg_loses_is_a_warning(void **state)
{
    (void)state;
    static const char file[] = "<svg width='2' height='2'><use href='#a'/></svg>";
    zoe_sheet_free(load_bytes(file, sizeof file - 1, "<use> elements are skipped"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiff_gives_straight_alpha),
        cmocka_unit_test(a_tiff_of_several_pages_or_on_its_side_is_a_warning),
        cmocka_unit_test(an_icon_keeps_its_alpha),
        cmocka_unit_test(a_jpeg_is_set_upright),
        cmocka_unit_test(a_cmyk_jpeg_is_refused),
        test_with_files(an_svg_gradient_of_one_stop_is_that_colour_throughout),
        cmocka_unit_test(the_copy_of_an_svg_may_run_out_of_memory),
        cmocka_unit_test(what_an_svg_loses_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each kind that SDL2_image decodes: read exactly, and held to the limits by its header. */
#include "platform/sdl_image.h"
#include "support.h"

typedef struct sample {
    const char *kind;
    const char *bytes;
    size_t size;
    bool for_untrusted;
} sample;

#define SAMPLE(kind, for_untrusted, literal)                                                       \
    {                                                                                              \
        kind, literal, sizeof(literal) - 1, for_untrusted                                          \
    }

/* Each is 2x1: red, then blue. */
static const sample samples[] = {
    SAMPLE("BMP", true,
           "BM>\0\0\0\0\0\0\0006\0\0\0("
           "\0\0\0\2\0\0\0\1\0\0\0\1\0\30\0\0\0\0\0\10\0\0\0\304\16\0\0\304\16\0\0\0\0\0\0\0\0\0\0"
           "\0\0\377\377\0\0\0\0"),
    SAMPLE("TGA", true, "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\30\0\0\0\377\377\0\0"),
    SAMPLE("GIF", ZOE_HAVE_GIF,
           "GIF89a\2\0\1\0\200\0\0\377\0\0\0\0\377,\0\0\0\0\2\0\1\0\0\2\2D\12\0;"),
    SAMPLE("WebP", true,
           "RIFF\36\0\0\0WEBPVP8L\21\0\0\0/\1\0\0\0\17\20\363\277\377\363\37\0162\242\377\1\0"),
    SAMPLE("QOI", true, "qoif\0\0\0\2\0\0\0\1\3\0\376\377\0\0\376\0\0\377\0\0\0\0\0\0\0\1"),
    SAMPLE("TIFF", false,
           "II*"
           "\0\16\0\0\0\377\0\0\0\0\377\7\0\0\1\3\0\1\0\0\0\2\0\0\0\1\1\3\0\1\0\0\0\1\0\0\0\2\1\3\0"
           "\1\0\0\0\10\0\0\0\6\1\3\0\1\0\0\0\2\0\0\0\21\1\4\0\1\0\0\0\10\0\0\0\25\1\3\0\1\0\0\0\3"
           "\0\0\0\27\1\4\0\1\0\0\0\6\0\0\0\0\0\0\0"),
    SAMPLE("ICO", false,
           "\0\0\1\0\1\0\2\1\0\0\1\0 \0004\0\0\0\26\0\0\0(\0\0\0\2\0\0\0\2\0\0\0\1\0 "
           "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\377\377\0\0\377\0\0\0\0"),
    SAMPLE("CUR", false,
           "\0\0\2\0\1\0\2\1\0\0\1\0 \0004\0\0\0\26\0\0\0(\0\0\0\2\0\0\0\2\0\0\0\1\0 "
           "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\377\377\0\0\377\0\0\0\0"),
    SAMPLE("PNM", false, "P3\n# two pixels\n2 1 255\n255 0 0 0 0 255\n"),
    SAMPLE("XPM", false,
           "/* XPM */\n{\"2 1 2 1\",\n\"r c #FF0000\",\n\"b c #0000FF\",\n\"rb\"};\n"),
    SAMPLE("XV", false, "P7 332\12#END_OF_COMMENTS\0122 1 255\12\340\3"),
    SAMPLE("SVG", false,
           "<svg width='2px' viewBox='0 0 2 1'><rect width='1' height='1' fill='red'/><rect x='1' "
           "width='1' height='1' fill='blue'/></svg>"),
};

static zoe_sheet *load_sample(const sample *s, zoe_load_options options, zoe_error *error)
{
    return zoe_sheet_load_memory(s->bytes, s->size, s->kind, &options, error);
}

static void each_kind_is_detected_and_read(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(samples); i++) {
        zoe_error error;
        /* With a grid, a GIF is a plain image too. */
        zoe_sheet *sheet = load_sample(&samples[i], (zoe_load_options){.columns = 2}, &error);
        if (!sheet && is_left_out(&error)) {
            print_message("skipped: %s\n", error.message);
            continue;
        }
        assert_ok(sheet, error);
        assert_string_equal(zoe_sheet_format(sheet), "image");
        assert_color(frame_pixel(sheet, 0, 0, 0), RED);
        assert_color(frame_pixel(sheet, 1, 0, 0), BLUE);
        zoe_sheet_free(sheet);
    }
}

static void each_kind_gives_its_size_as_metadata(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(samples); i++) {
        zoe_error error;
        zoe_load_options options = {.format = "image", .metadata_only = true};
        zoe_sheet *sheet = load_sample(&samples[i], options, &error);
        /* A few kinds show their size only when they are decoded. */
        if (!sheet && !IMG_IS_PRESENT && is_left_out(&error))
            continue;
        assert_ok(sheet, error);
        assert_int_equal(zoe_sheet_frame(sheet, 0).width, 2);
        assert_int_equal(zoe_sheet_frame(sheet, 0).height, 1);
        zoe_sheet_free(sheet);
    }
}

static void each_kind_is_held_to_the_limit_before_it_is_decoded(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(samples); i++) {
        zoe_error error;
        zoe_load_options options = {.format = "image", .limits.image_side = 1};
        assert_null(load_sample(&samples[i], options, &error));
        assert_contains(error.message, "an image of 2x1 is over the limit");
    }
}

static void an_untrusted_load_takes_only_the_common_kinds(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(samples); i++) {
        zoe_error error;
        zoe_load_options options = {.format = "image", .untrusted = true, .metadata_only = true};
        zoe_sheet *sheet = load_sample(&samples[i], options, &error);
        assert_int_equal(sheet != NULL, samples[i].for_untrusted);
        if (!sheet)
            assert_contains(error.message, "refused in an untrusted sheet");
        zoe_sheet_free(sheet);
    }
}

static void sdls_own_decoders_never_see_an_untrusted_file(void **state)
{
    (void)state;
    write_pattern_png("a.png", 2, 2);
    const zoe_load_options untrusted = {.untrusted = true};
    zoe_error errors[2] = {0};
    zoe_sheet *sheets[] = {zoe_sheet_load("a.png", &untrusted, &errors[0]),
                           load_sample(&samples[0], untrusted, &errors[1])};
    for (int i = 0; i < COUNT(sheets); i++) {
        assert_int_equal(sheets[i] != NULL, IMG_IS_PRESENT);
        if (!sheets[i])
            assert_contains(errors[i].message, "need SDL3_image in an untrusted sheet");
        zoe_sheet_free(sheets[i]);
    }
}

static void assert_cuts_are_refused(const char *path, size_t spare_bytes)
{
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    require(bytes);
    for (size_t kept = 1; kept < size - spare_bytes; kept++)
        assert_null(zoe_sheet_load_memory(bytes, kept, path, NULL, NULL));
    SDL_free(bytes);
}

/* A half-written file must not pass for a picture, nor keep its decoder waiting for the rest. */
static void an_image_cut_short_is_an_error(void **state)
{
    (void)state;
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/grey-key.png", 12);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/photo.jpg", 0);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/runs.tga", 26);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/rgb.bmp", 0);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/two.qoi", 0);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/two.webp", 0);
    assert_cuts_are_refused(TESTS_DIR "/fuzz/seeds/image/alpha.tif", 4);
}

static void an_animated_webp_gives_its_first_picture_and_a_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_sheet *sheet = load_ok(TESTS_DIR "/fuzz/seeds/image/animated.webp",
                               &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_color(frame_pixel(sheet, 0, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 0, 3, 2), RED);
    assert_contains(heard.text, "animated WebP");
    zoe_sheet_free(sheet);
}

static void a_png_with_far_more_data_than_pixels_is_refused(void **state)
{
    (void)state;
    skip_unless(ZOE_HAVE_ZLIB, "the option zlib is off");
    size_t size;
    write_pattern_png("a.png", 200, 200);
    uint8_t *bytes = SDL_LoadFile("a.png", &size);
    require(bytes);
    bytes[23] = 1; /* The height. */
    write_bytes("a.png", bytes, size);
    SDL_free(bytes);
    assert_contains(load_error("a.png", &(zoe_load_options){.untrusted = true}).message,
                    "far more data");
}

static void a_pcx_must_have_rows_that_fit_its_width(void **state)
{
    (void)state;
    uint8_t pcx[134] = {10, 5, 1, 8, [8] = 1, [65] = 3, 2, [128] = 9, 0, 0, 0, 0, 7};
    write_bytes("a.pcx", pcx, sizeof pcx);
    zoe_sheet *sheet = load_ok("a.pcx", NULL);
    assert_color(frame_pixel(sheet, 0, 1, 0), ((zoe_color){0, 0, 7, 255}));
    zoe_sheet_free(sheet);
    pcx[67] = 0xFF;
    write_bytes("a.pcx", pcx, sizeof pcx);
    assert_contains(load_error("a.pcx", NULL).message, "does not fit its width");
}

static void a_jpeg_is_read_and_measured(void **state)
{
    (void)state;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 24, 8, 24, SDL_PIXELFORMAT_RGB24);
    SDL_RWops *stream = SDL_RWFromFile("a.jpg", "wb");
    write_jpeg(surface, stream);
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    zoe_sheet *sheet = load_ok("a.jpg", NULL);
    assert_color(frame_pixel(sheet, 0, 23, 7), BLACK);
    zoe_sheet_free(sheet);
    assert_contains(load_error("a.jpg", &(zoe_load_options){.limits.image_side = 8}).message,
                    "24x8");
}

static void an_svg_that_the_decoder_cannot_be_trusted_with_is_refused(void **state)
{
    (void)state;
    write_text("a.svg", "<svg><rect width='99999' height='99999'/></svg>");
    assert_contains(load_error("a.svg", NULL).message, "neither a size in pixels nor a viewBox");
    write_text("a.svg", "<svg width='8' height8=''></svg>");
    assert_contains(load_error("a.svg", NULL).message, "neither a size in pixels nor a viewBox");
    write_text("a.svg", "<svg viewBox='0 0 9 9'><path d='M0 0H9e9' stroke-dasharray='1'/></svg>");
    assert_contains(load_error("a.svg", NULL).message, "dashed");
    write_bytes("a.svg", "<svg viewBox='0 0 9 9' \0></svg>", 31);
    assert_contains(load_error("a.svg", NULL).message, "cut short");
}

static void an_svg_counts_its_pixels_once_however_many_shapes_it_has(void **state)
{
    (void)state;
    write_text("a.svg", "<svg width='9' height='9'><rect/><rect/><rect/></svg>");
    zoe_sheet_free(load_ok("a.svg", &(zoe_load_options){.limits.pixels = 81}));
    assert_contains(load_error("a.svg", &(zoe_load_options){.limits.pixels = 80}).message,
                    "limits.pixels");
}

static void a_gif_with_an_impossible_code_size_is_refused(void **state)
{
    (void)state;
    static const char gif[] =
        "GIF89a\2\0\1\0\200\0\0\377\0\0\0\0\377,\0\0\0\0\2\0\1\0\0\0\2D\12\0;";
    zoe_error error;
    assert_null(zoe_sheet_load_memory(gif, sizeof gif - 1, "a.gif",
                                      &(zoe_load_options){.columns = 2}, &error));
    assert_contains(error.message, "code size");
}

static void a_still_gif_keeps_its_canvas(void **state)
{
    (void)state;
    /* A red and a blue pixel at (1, 1) on a canvas of 4x2, as an optimiser leaves them. */
    static const char gif[] =
        "GIF89a\4\0\2\0\200\0\0\377\0\0\0\0\377,\1\0\1\0\2\0\1\0\0\2\2D\12\0;";
    zoe_sheet *sheet =
        zoe_sheet_load_memory(gif, sizeof gif - 1, NULL, &(zoe_load_options){.columns = 2}, NULL);
    assert_int_equal(zoe_sheet_frame(sheet, 1).width, 2);
    assert_int_equal(color_bits(frame_pixel(sheet, 0, 0, 0)), 0);
    assert_int_equal(color_bits(frame_pixel(sheet, 0, 1, 1)), 0xFF0000FF);
    assert_int_equal(color_bits(frame_pixel(sheet, 1, 0, 1)), 0x0000FFFF);
    zoe_sheet_free(sheet);
}

static void an_empty_svg_is_a_clear_picture(void **state)
{
    (void)state;
    write_text("a.svg", "<svg width='4' height='4'/>");
    zoe_sheet *sheet = load_ok("a.svg", NULL);
    assert_color(frame_pixel(sheet, 0, 3, 3), CLEAR);
    zoe_sheet_free(sheet);
}

static void the_default_limit_holds_large_real_sheets(void **state)
{
    (void)state;
    assert_true(zoe_load_limits(NULL).pixels >= 2LL * 16384 * 16384);
    zoe_load_options options = {.untrusted = true};
    assert_int_equal(zoe_load_limits(&options).pixels, 2LL * 8192 * 8192);
    options.limits.pixels = 1LL << 40;
    assert_int_equal(zoe_load_limits(&options).pixels, 1LL << 40);
}

static void an_xpm_must_give_each_pixel_a_colour(void **state)
{
    (void)state;
    const char *const files[] = {"/* XPM */\n{\"2 1 1 1\",\n\"r c #FF0000\",\n\"rb\"};\n",
                                 "/* XPM */\n{\"1 1 2 1 c red\",\n\"r c red\",\n\"\",\n\"\"\"};\n",
                                 "/* XPM */\n{\"1 2 1 1\",\n\"r c red\",\n\"r\",\"r\",\"x\"};\n"};
    for (int i = 0; i < COUNT(files); i++) {
        write_text("a.xpm", files[i]);
        assert_contains(load_error("a.xpm", NULL).message, "has no colour");
    }
}

static void an_lbm_must_have_planes_that_fit_its_palette(void **state)
{
    (void)state;
    enum {
        PLANES_AT = 28
    };
    char lbm[] = "FORM\0\0\0\x38ILBMBMHD\0\0\0\x14\0\x10\0\1\0\0\0\0\1\0\0\0\0\0\1\1\0\x10\0\1"
                 "CMAP\0\0\0\6\0\0\377\377\0\0BODY\0\0\0\2\200\0";
    write_bytes("a.lbm", lbm, sizeof lbm - 1);
    zoe_sheet *sheet = load_ok("a.lbm", NULL);
    assert_color(frame_pixel(sheet, 0, 0, 0), RED);
    zoe_sheet_free(sheet);
    const char wrong[] = {0, 9, 24};
    for (int i = 0; i < COUNT(wrong); i++) {
        lbm[PLANES_AT] = wrong[i];
        write_bytes("a.lbm", lbm, sizeof lbm - 1);
        assert_contains(load_error("a.lbm", NULL).message, "do not fit together");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gif_with_an_impossible_code_size_is_refused),
        cmocka_unit_test(a_still_gif_keeps_its_canvas),
        test_with_files(each_kind_is_detected_and_read),
        test_with_files(each_kind_gives_its_size_as_metadata),
        test_with_files(each_kind_is_held_to_the_limit_before_it_is_decoded),
        test_with_files(an_untrusted_load_takes_only_the_common_kinds),
        test_with_files(sdls_own_decoders_never_see_an_untrusted_file),
        test_with_files(an_image_cut_short_is_an_error),
        test_with_files(an_animated_webp_gives_its_first_picture_and_a_warning),
        test_with_files(a_png_with_far_more_data_than_pixels_is_refused),
        test_with_files(a_pcx_must_have_rows_that_fit_its_width),
        test_with_files(a_jpeg_is_read_and_measured),
        test_with_files(an_svg_that_the_decoder_cannot_be_trusted_with_is_refused),
        test_with_files(an_svg_counts_its_pixels_once_however_many_shapes_it_has),
        test_with_files(an_empty_svg_is_a_clear_picture),
        test_with_files(the_default_limit_holds_large_real_sheets),
        test_with_files(an_xpm_must_give_each_pixel_a_colour),
        test_with_files(an_lbm_must_have_planes_that_fit_its_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

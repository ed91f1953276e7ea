#include "support.h"

#include <gif_lib.h>

typedef struct movie {
    uint8_t bytes[4096];
    size_t size;
} movie;

/* Pixels are letters of `palette_letters`, where the dot is transparent. */
typedef struct picture {
    const char *pixels;
    int x, y, width;
    int disposal;
    int delay;
    bool interlaced;
    bool opaque;  /* Has no transparent index, so that the dot is black. */
    bool swapped; /* Has its own table, with red and blue swapped. */
} picture;

static const char palette_letters[] = ".rgb";

static int append(GifFileType *writer, const GifByteType *bytes, int size)
{
    movie *file = writer->UserData;
    require(file->size + size <= sizeof file->bytes);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return size;
}

static ColorMapObject color_map(GifColorType colors[4], bool swapped)
{
    colors[0] = (GifColorType){0, 0, 0};
    colors[swapped ? 3 : 1] = (GifColorType){255, 0, 0};
    colors[2] = (GifColorType){0, 255, 0};
    colors[swapped ? 1 : 3] = (GifColorType){0, 0, 255};
    return (ColorMapObject){.ColorCount = 4, .BitsPerPixel = 2, .Colors = colors};
}

static void put_picture(GifFileType *writer, picture desc)
{
    GifColorType colors[4];
    ColorMapObject map = color_map(colors, true);
    GifByteType block[4];
    GraphicsControlBlock control = {desc.disposal, false, desc.delay, desc.opaque ? -1 : 0};
    int count = (int)strlen(desc.pixels), width = desc.width ? desc.width : count;
    require(width > 0);
    EGifGCBToExtension(&control, block);
    require(EGifPutExtension(writer, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
    require(EGifPutImageDesc(writer, desc.x, desc.y, width, count / width, desc.interlaced,
                             desc.swapped ? &map : NULL));
    for (int i = 0; i < count; i++)
        require(EGifPutPixel(
            writer, (GifPixelType)(strchr(palette_letters, desc.pixels[i]) - palette_letters)));
    /* giflib 5.2.1 would leak this on the next image. */
    GifFreeMapObject(writer->Image.ColorMap);
    writer->Image.ColorMap = NULL;
}

/* A loop count of -1 writes none. */
static movie make_movie(int width, int height, int loop_count, const picture *pictures, int count)
{
    movie file = {0};
    GifColorType colors[4];
    ColorMapObject map = color_map(colors, false);
    int code;
    GifFileType *writer = EGifOpen(&file, append, &code);
    require(writer);
    EGifSetGifVersion(writer, true);
    require(EGifPutScreenDesc(writer, width, height, 8, 2, &map));
    if (loop_count >= 0) {
        append(writer, (const GifByteType *)"!\xFF\013NETSCAPE2.0\3\1", 16);
        append(writer, (GifByteType[]){(GifByteType)loop_count, (GifByteType)(loop_count >> 8), 0},
               3);
    }
    for (int i = 0; i < count; i++)
        put_picture(writer, pictures[i]);
    require(EGifCloseFile(writer, &code));
    return file;
}

static zoe_sheet *load_movie(const movie *file, zoe_load_options options, warnings *heard)
{
    zoe_error error;
    options.warn = keep_warning;
    options.user = heard;
    zoe_sheet *sheet = zoe_sheet_load_memory(file->bytes, file->size, "a.gif", &options, &error);
    assert_ok(sheet, error);
    return sheet;
}

/* All frames as letters, with a space after each and k for black. */
static void assert_frames(const movie *file, const char *expected, const char *warning)
{
    warnings heard = {0};
    zoe_sheet *sheet = load_movie(file, (zoe_load_options){0}, &heard);
    char letters[256] = "", *next = letters;
    for (int index = 0; index < zoe_sheet_frame_count(sheet); index++) {
        zoe_frame frame = zoe_sheet_frame(sheet, index);
        for (int i = 0; i < frame.width * frame.height; i++) {
            zoe_color color = frame_pixel(sheet, index, i % frame.width, i / frame.width);
            *next++ = ".krgb"[color.a ? 1 + !!color.r + 2 * !!color.g + 3 * !!color.b : 0];
        }
        *next++ = ' ';
    }
    assert_string_equal(letters, expected);
    assert_int_equal(heard.count, *warning != 0);
    assert_contains(heard.text, warning);
    zoe_sheet_free(sheet);
}

static void each_disposal_mode_applies_after_its_frame(void **state)
{
    (void)state;
    static const char *const expected[] = {"rrr. rgrg bgrg ", "rrr. rgrg bgrg ", "rrr. rgrg b... ",
                                           "rrr. rgrg brr. ", "rrr. rgrg brr. "};
    for (int mode = 0; mode < COUNT(expected); mode++) {
        picture pictures[] = {
            {.pixels = "rrr"}, {.pixels = "g.g", .x = 1, .disposal = mode}, {.pixels = "b"}};
        movie file = make_movie(4, 1, 0, pictures, COUNT(pictures));
        assert_frames(&file, expected[mode], "");
    }
}

static void restoring_the_first_frame_leaves_nothing(void **state)
{
    (void)state;
    picture pictures[] = {{.pixels = "rr", .disposal = DISPOSE_PREVIOUS},
                          {.pixels = "g", .disposal = DISPOSE_PREVIOUS},
                          {.pixels = "b", .x = 1}};
    movie file = make_movie(2, 1, 0, pictures, COUNT(pictures));
    assert_frames(&file, "rr g. .b ", "");
}

static void interlaced_rows_return_to_their_places(void **state)
{
    (void)state;
    picture interlaced = {.pixels = "rr"
                                    "g"
                                    "bb"
                                    "....",
                          .width = 1,
                          .interlaced = true};
    movie file = make_movie(1, 9, 0, &interlaced, 1);
    assert_frames(&file, "r.b.g.b.r ", "");
}

static void a_colour_table_or_transparent_index_lasts_one_frame(void **state)
{
    (void)state;
    picture pictures[] = {{.pixels = "r.", .swapped = true}, {.pixels = "r.", .opaque = true}};
    movie file = make_movie(2, 1, 0, pictures, COUNT(pictures));
    assert_frames(&file, "b. rk ", "");
}

static void frames_beyond_the_canvas_grow_it_or_are_cropped(void **state)
{
    (void)state;
    picture pictures[] = {{.pixels = "rr"}, {.pixels = "gbbb", .x = 1, .width = 2}};
    movie file = make_movie(0, 0, 0, pictures, 1);
    assert_frames(&file, "rr ", "too small for frame 0");
    file = make_movie(2, 1, 0, pictures, 2);
    assert_frames(&file, "rr rg ", "cropped");
}

static void short_delays_are_reported_as_stated_and_played_as_100_ms(void **state)
{
    (void)state;
    static const int played[] = {100, 100, 20};
    picture pictures[] = {
        {.pixels = "r"}, {.pixels = "g", .delay = 1}, {.pixels = "r", .delay = 2}};
    movie file = make_movie(1, 1, 0, pictures, COUNT(pictures));
    for (int metadata_only = 0; metadata_only < 2; metadata_only++) {
        zoe_load_options options = {.metadata_only = metadata_only, .pivot = {3, 4}};
        zoe_sheet *sheet = load_movie(&file, options, &(warnings){0});
        zoe_clip_desc clip = zoe_clip_describe(zoe_sheet_find_clip(sheet, "default", NULL));
        require(clip.keyframe_count == COUNT(played));
        for (int i = 0; i < COUNT(played); i++) {
            assert_true(zoe_sheet_frame(sheet, i).timed);
            assert_int_equal(zoe_sheet_frame(sheet, i).duration, MS(10 * i));
            assert_int_equal(clip.keyframes[i].duration, MS(played[i]));
        }
        assert_vec2(zoe_sheet_frame(sheet, 2).pivot, 3, 4);
        assert_int_equal(zoe_sheet_image_count(sheet), metadata_only ? 1 : 2);
        zoe_sheet_free(sheet);
    }
}

static void the_loop_count_is_the_plays_after_the_first(void **state)
{
    (void)state;
    static const int cases[][2] = {{-1, 1}, {0, 1}, {1, 2}, {300, 301}};
    picture pictures[] = {{.pixels = "r", .delay = 5}, {.pixels = "g", .delay = 5}};
    for (int i = 0; i < COUNT(cases); i++) {
        movie file = make_movie(1, 1, cases[i][0], pictures, COUNT(pictures));
        zoe_sheet *sheet = load_movie(&file, (zoe_load_options){0}, &(warnings){0});
        const zoe_clip *clip = zoe_sheet_find_clip(sheet, "default", NULL);
        assert_int_equal(zoe_clip_describe(clip).loop, cases[i][0] == 0);
        assert_int_equal(zoe_clip_duration(clip), MS(100) * cases[i][1]);
        zoe_sheet_free(sheet);
    }
}

static void the_colour_key_is_clear_and_still_covers_what_was_there(void **state)
{
    (void)state;
    picture pictures[] = {{.pixels = "rr"}, {.pixels = "g"}};
    movie file = make_movie(2, 1, 0, pictures, COUNT(pictures));
    zoe_load_options options = {.use_color_key = true, .color_key = GREEN};
    zoe_sheet *sheet = load_movie(&file, options, &(warnings){0});
    assert_color(frame_pixel(sheet, 1, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 1, 1, 0), RED);
    zoe_sheet_free(sheet);
}

static void a_file_cut_anywhere_is_never_silently_partial(void **state)
{
    (void)state;
    picture pictures[] = {{.pixels = "rgbrgb"}, {.pixels = "bbgg", .swapped = true}};
    movie file = make_movie(6, 1, 0, pictures, COUNT(pictures));
    int loaded = 0;
    for (size_t size = 6; size < file.size; size++) {
        warnings heard = {0};
        zoe_error error;
        zoe_load_options options = {.format = "gif", .warn = keep_warning, .user = &heard};
        zoe_sheet *sheet = zoe_sheet_load_memory(file.bytes, size, NULL, &options, &error);
        assert_contains(sheet ? heard.text : error.message, "cut short");
        loaded += sheet != NULL;
        zoe_sheet_free(sheet);
    }
    assert_int_equal(loaded, COUNT(pictures)); /* Only where a frame has just ended. */
}

static void small_frames_on_a_huge_canvas_meet_the_limit(void **state)
{
    (void)state;
    zoe_error error;
    picture dots[] = {{.pixels = "r"}, {.pixels = "g"}, {.pixels = "b"}};
    movie file = make_movie(16000, 16000, 0, dots, COUNT(dots));
    assert_null(zoe_sheet_load_memory(file.bytes, file.size, NULL, NULL, &error));
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
    assert_contains(error.message, "limits.pixels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_disposal_mode_applies_after_its_frame),
        cmocka_unit_test(restoring_the_first_frame_leaves_nothing),
        cmocka_unit_test(interlaced_rows_return_to_their_places),
        cmocka_unit_test(a_colour_table_or_transparent_index_lasts_one_frame),
        cmocka_unit_test(frames_beyond_the_canvas_grow_it_or_are_cropped),
        cmocka_unit_test(short_delays_are_reported_as_stated_and_played_as_100_ms),
        cmocka_unit_test(the_loop_count_is_the_plays_after_the_first),
        cmocka_unit_test(the_colour_key_is_clear_and_still_covers_what_was_there),
        cmocka_unit_test(a_file_cut_anywhere_is_never_silently_partial),
        cmocka_unit_test(small_frames_on_a_huge_canvas_meet_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

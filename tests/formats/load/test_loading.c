#include "support.h"

#include <math.h>
#include <stdio.h>

#define ATLAS "page.png\nsize: 8, 8\ncaf\xC3\xA9\nbounds: 0, 0, 4, 4\n"

static void assert_refused(const char *text, zoe_error_code code, const char *message)
{
    write_text("file.png", text);
    zoe_error error = load_error("file.png", NULL);
    assert_contains(error.message, message);
    assert_int_equal(error.code, code);
}

static void the_content_decides_the_format_and_not_the_extension(void **state)
{
    (void)state;
    write_pattern_png("page.png", 8, 8);
    write_pattern_png("image.json", 8, 8);
    write_text("atlas.png", ATLAS);
    zoe_sheet *image = load_ok("image.json", NULL);
    zoe_sheet *atlas = load_ok("atlas.png", NULL);
    assert_string_equal(zoe_sheet_format(image), "image");
    assert_string_equal(zoe_sheet_format(atlas), "libgdx");
    zoe_sheet_free(image);
    zoe_sheet_free(atlas);
}

static void a_file_that_we_do_not_read_is_called_what_it_is(void **state)
{
    (void)state;
    assert_refused("", ZOE_ERROR_DATA, "file.png: the file is empty");
    assert_refused(" \r\n", ZOE_ERROR_DATA, "the file is empty");
    assert_refused("version https://git-lfs.github.com/spec/v1\n", ZOE_ERROR_UNSUPPORTED,
                   "Git LFS pointer");
    assert_refused("{\\rtf1 hello}", ZOE_ERROR_UNSUPPORTED, "RTF");
    assert_refused("PK\3\4", ZOE_ERROR_UNSUPPORTED, "ZIP");
    assert_refused("Dear diary\x1B[2J", ZOE_ERROR_UNSUPPORTED, "starts \"Dear diary\\x1B[2J\"");
    write_bytes("a.psd", "8BPS\0\1\0\0", 8);
    assert_contains(load_error("a.psd", NULL).message, "Photoshop");
    write_bytes("a.bin", "\1\2\3\0\4\5", 6);
    assert_contains(load_error("a.bin", NULL).message, "binary data");
}

static void other_json_and_xml_are_named_or_need_their_option(void **state)
{
    (void)state;
    const zoe_error_code code = ZOE_ERROR_UNSUPPORTED;
    const char *no_json = ZOE_HAVE_JSON ? NULL : "-Djson=enabled";
    const char *no_xml = ZOE_HAVE_XML ? NULL : "-Dxml=enabled";
    assert_refused("{\"skeleton\": {}, \"bones\": []}", code, no_json ? no_json : "Spine skeleton");
    assert_refused("{\"layers\": [], \"tilesets\": []}", code, no_json ? no_json : "Tiled map");
    assert_refused("[1, 2]", code, no_json ? no_json : "it is JSON");
    assert_refused("<?xml version='1.0'?><!-- <a> --><plist/>", code, no_xml ? no_xml : "plist");
    assert_refused("<recipe/>", code, no_xml ? no_xml : "the root <recipe>");
}

static void a_reader_that_was_left_out_names_its_option(void **state)
{
    (void)state;
    write_bytes("a.ase", "\x80\0\0\0\xE0\xA5\1\0", 8);
    write_text("a.gif", "GIF89a");
    assert_int_equal(!strstr(load_error("a.ase", NULL).message, "-Daseprite"), ZOE_HAVE_ASEPRITE);
    assert_int_equal(!strstr(load_error("a.gif", NULL).message, "-Dgif"), ZOE_HAVE_GIF);
}

static void a_wrong_format_option_is_explained(void **state)
{
    (void)state;
    write_pattern_png("in/a.png", 8, 8);
    zoe_error error = load_error("in/a.png", &(zoe_load_options){.format = "markers"});
    assert_int_equal(error.code, ZOE_ERROR_ARGUMENT);
    assert_contains(error.message, "unknown format \"markers\"");
    assert_contains(error.message, "marker-sheet");
    assert_contains(load_error("in/a.png", &(zoe_load_options){.format = "sprat"}).message,
                    "expected sprat text, found binary data");
    assert_contains(load_error("in", &(zoe_load_options){.format = "image"}).message,
                    "needs a file, but it is a folder");
}

static void the_path_comes_first_and_only_once(void **state)
{
    (void)state;
    zoe_error error = load_error("none.atlas", NULL);
    assert_int_equal(error.code, ZOE_ERROR_FILE);
    assert_ptr_equal(strstr(error.message, "none.atlas: "), error.message);
    assert_null(strstr(error.message + 1, "none.atlas"));
}

static void misuse_is_an_error(void **state)
{
    (void)state;
    zoe_error error;
    assert_null(zoe_sheet_load(NULL, NULL, NULL));
    assert_null(zoe_sheet_load_memory(NULL, 0, NULL, NULL, NULL));
    assert_false(zoe_image_load(NULL, "a.png", NULL, NULL));
    assert_null(zoe_sheet_load_memory(NULL, 4, NULL, NULL, &error));
    assert_int_equal(error.code, ZOE_ERROR_ARGUMENT);
    assert_contains(load_error("a.png", &(zoe_load_options){.fps = -1}).message, "fps");
    assert_contains(load_error("a.png", &(zoe_load_options){.pivot.x = NAN}).message, "pivot");
}

static void a_success_leaves_the_error_untouched(void **state)
{
    (void)state;
    write_pattern_png("in/PAGE.png", 8, 8);
    zoe_error error = {ZOE_OK, "untouched"};
    zoe_sheet *sheet = zoe_sheet_load_memory(ATLAS, strlen(ATLAS), "in/a.atlas", NULL, &error);
    assert_ok(sheet, error);
    assert_string_equal(error.message, "untouched");
    zoe_sheet_free(sheet);
}

static void assert_reads_as_clean(const void *bytes, size_t size, int warning_count)
{
    warnings heard = {0};
    write_bytes("a.atlas", bytes, size);
    zoe_sheet *sheet =
        load_ok("a.atlas", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_string_equal(zoe_sheet_frame(sheet, 0).name, "caf\xC3\xA9");
    assert_int_equal(heard.count, warning_count);
    zoe_sheet_free(sheet);
}

static void every_encoding_gives_the_same_sheet(void **state)
{
    (void)state;
    write_pattern_png("page.png", 8, 8);
    const char latin[] = "page.png\r\nsize: 8, 8\r\ncaf\xE9\r\nbounds: 0, 0, 4, 4";
    assert_reads_as_clean("\xEF\xBB\xBF" ATLAS, 3 + strlen(ATLAS), 0);
    assert_reads_as_clean(ATLAS "\0\0", 2 + strlen(ATLAS), 0);
    assert_reads_as_clean(latin, strlen(latin), 1);
    for (int big = 0; big < 2; big++) {
        uint8_t wide[2 * sizeof latin] = {big ? 0xFE : 0xFF, big ? 0xFF : 0xFE};
        for (size_t i = 0; latin[i]; i++)
            wide[2 + 2 * i + big] = (uint8_t)latin[i];
        assert_reads_as_clean(wide, sizeof wide, 0);
        assert_reads_as_clean(wide + 2, sizeof wide - 2, 0);
    }
}

static void a_grid_on_a_format_with_its_own_frames_warns(void **state)
{
    (void)state;
    write_pattern_png("page.png", 8, 8);
    write_text("a.atlas", ATLAS);
    warnings heard = {0};
    zoe_sheet_free(
        load_ok("a.atlas", &(zoe_load_options){.rows = 2, .warn = keep_warning, .user = &heard}));
    assert_contains(heard.text, "a.atlas: the grid in the options is ignored");
}

static void keep_last_warning(const char *message, void *user)
{
    warnings *heard = user;
    heard->count++;
    snprintf(heard->text, sizeof heard->text, "%s", message);
}

static void warnings_stop_after_a_hundred(void **state)
{
    (void)state;
    char text[16384];
    int used = 0;
    for (int i = 0; i < 150; i++)
        used += snprintf(text + used, sizeof text - (size_t)used,
                         "\n%d.png\nsize: 1, 1\nf\nbounds: 0, 0, 1, 1\n", i);
    write_text("a.atlas", text);
    warnings heard = {0};
    zoe_load_options options = {.placeholder = true, .warn = keep_last_warning, .user = &heard};
    zoe_sheet_free(load_ok("a.atlas", &options));
    assert_int_equal(heard.count, 101);
    assert_contains(heard.text, "are left out");
}

static void a_file_over_the_size_limit_is_refused(void **state)
{
    (void)state;
    zoe_load_options options = {.limits.file_bytes = 10};
    zoe_error error;
    write_text("a.atlas", ATLAS);
    assert_contains(load_error("a.atlas", &options).message, "limits.file_bytes");
    assert_null(zoe_sheet_load_memory(ATLAS, strlen(ATLAS), NULL, &options, &error));
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
}

static void other_programs_json_is_called_what_it_is(void **state)
{
    (void)state;
    skip_unless(ZOE_HAVE_JSON, "the option json is off");
    const char *const cases[][2] = {
        {"{\"resourceType\": \"GMSprite\", \"frames\": [{},],}", "a GameMaker resource"},
        {"{\"modelName\": \"GMSprite\", \"frames\": [{}]}", "a GameMaker resource"},
        {"{\"images\": [\"a.png\"], \"frames\": {\"width\": 8, \"height\": 8}}", "EaselJS"},
        {"{\"images\": [\"a.png\"], \"frames\": [[0, 0, 8, 8]], \"animations\": {}}", "EaselJS"},
        {"{\"frames\": [{\"x\": 1}]}", "whose \"frames\" are not laid out as"},
        {"[walk]\nframes=4", "text that starts \"[walk]\""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("a", cases[i][0]);
        zoe_error error = load_error("a", NULL);
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.code, ZOE_ERROR_UNSUPPORTED);
    }
}

static void SDLCALL keep_logged(void *user, int category, SDL_LogPriority priority,
                                const char *message)
{
    (void)category, (void)priority;
    keep_warning(message, user);
}

static void a_guess_is_logged_without_a_callback_and_refused_when_strict(void **state)
{
    (void)state;
    write_pattern_png("hero/walk.png", 4, 4);
    write_text("hero/a.atlas", "../orc/walk.png\nx\nbounds:0,0,1,1\n");
    warnings heard = {0};
    SDL_LogOutputFunction old_output;
    void *old_user;
    SDL_LogGetOutputFunction(&old_output, &old_user);
    SDL_LogSetOutputFunction(keep_logged, &heard);
    zoe_sheet_free(load_ok("hero/a.atlas", NULL));
    zoe_error error = load_error("hero/a.atlas", &(zoe_load_options){.strict = true});
    SDL_LogSetOutputFunction(old_output, old_user);
    assert_int_equal(heard.count, 1);
    assert_contains(heard.text, "using \"hero/walk.png\"");
    assert_contains(error.message,
                    "hero/a.atlas: refused in a strict load: \"../orc/walk.png\" was not found");
    zoe_sheet_free(
        load_ok("hero/walk.png", &(zoe_load_options){.strict = true, .guess_grid = true}));
    zoe_image image;
    assert_false(zoe_image_load(&image, "none.png",
                                &(zoe_load_options){.strict = true, .placeholder = true}, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(the_content_decides_the_format_and_not_the_extension),
        test_with_files(a_file_that_we_do_not_read_is_called_what_it_is),
        test_with_files(other_json_and_xml_are_named_or_need_their_option),
        test_with_files(a_reader_that_was_left_out_names_its_option),
        test_with_files(a_wrong_format_option_is_explained),
        test_with_files(the_path_comes_first_and_only_once),
        test_with_files(misuse_is_an_error),
        test_with_files(a_success_leaves_the_error_untouched),
        test_with_files(every_encoding_gives_the_same_sheet),
        test_with_files(a_grid_on_a_format_with_its_own_frames_warns),
        test_with_files(warnings_stop_after_a_hundred),
        test_with_files(a_file_over_the_size_limit_is_refused),
        test_with_files(other_programs_json_is_called_what_it_is),
        test_with_files(a_guess_is_logged_without_a_callback_and_refused_when_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

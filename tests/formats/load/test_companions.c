/* How the files that a sheet names are found, shown with libGDX atlases, which every build reads.
 */
#include "support.h"

#include <stdio.h>

static void write_atlas(const char *path, const char *image)
{
    char text[512];
    snprintf(text, sizeof text, "%s\nsize: 8, 8\nfilter: Nearest, Nearest\nf\nbounds: 1, 2, 4, 4\n",
             image);
    write_text(path, text);
}

/* `used` is the path that a warning must give, or NULL if there must be no warning. */
static void assert_finds(const char *name, const char *used)
{
    warnings heard = {0};
    write_atlas("art/a.atlas", name);
    zoe_sheet *sheet =
        load_ok("art/a.atlas", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(1, 2));
    assert_int_equal(heard.count, used != NULL);
    if (used)
        assert_contains(heard.text, used);
    zoe_sheet_free(sheet);
}

static void paths_resolve_against_the_sheets_folder_with_either_slash(void **state)
{
    (void)state;
    write_pattern_png("art/img/page.png", 8, 8);
    write_pattern_png("up.png", 8, 8);
    assert_finds("img/page.png", NULL);
    assert_finds(".\\img\\page.png", NULL);
    assert_finds("img//../img/page.png", NULL);
    assert_finds("../up.png", NULL);
}

static void the_wrong_letter_case_is_mended(void **state)
{
    (void)state;
    write_pattern_png("art/Img/\xC3\x89p\xC3\xA9\x65.png", 8, 8);
    write_pattern_png("Up.png", 8, 8);
    SDL_RWops *folded = SDL_RWFromFile("up.png", "rb");
    if (folded) {
        SDL_RWclose(folded);
        skip_here("this file system ignores case itself");
    }
    assert_finds("IMG\\\xC3\xA9P\xC3\x89\x45.PNG", "art/Img/");
    assert_finds("../uP.png", "art/../Up.png");
}

static void a_stale_or_absolute_folder_is_dropped(void **state)
{
    (void)state;
    write_pattern_png("art/page.png", 8, 8);
    write_pattern_png("art/img/deep.png", 8, 8);
    assert_finds("old/page", "using \"art/page.png\"");
    assert_finds("../old/page.png", "using \"art/page.png\"");
    assert_finds("no-such-folder/Page.PNG", "using \"art/");
    assert_finds("C:\\Users\\me\\page.png", "using \"art/page.png\"");
    assert_finds("D:/work/img/deep.png", "using \"art/img/deep.png\"");
}

static void a_missing_image_is_named_unless_a_placeholder_is_asked_for(void **state)
{
    (void)state;
    write_atlas("art/a.atlas", "old/gone.png");
    zoe_error error = load_error("art/a.atlas", NULL);
    assert_int_equal(error.code, ZOE_ERROR_FILE);
    assert_contains(error.message, "art/old/gone.png: cannot open it");

    warnings heard = {0};
    zoe_load_options options = {.placeholder = true, .warn = keep_warning, .user = &heard};
    zoe_sheet *sheet = load_ok("art/a.atlas", &options);
    assert_color(frame_pixel(sheet, 0, 0, 0), MAGENTA);
    assert_contains(heard.text, "gone.png");
    zoe_sheet_free(sheet);
}

static void metadata_only_needs_no_image(void **state)
{
    (void)state;
    write_atlas("a.atlas", "gone.png");
    zoe_sheet *sheet = load_ok("a.atlas", &(zoe_load_options){.metadata_only = true});
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 4);
    zoe_sheet_free(sheet);
}

static void a_git_lfs_pointer_in_place_of_an_image_is_called_so(void **state)
{
    (void)state;
    write_atlas("a.atlas", "page.png");
    write_text("page.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    assert_contains(load_error("a.atlas", NULL).message, "page.png: it is a Git LFS pointer");
}

typedef struct archive {
    int opens;
    char paths[1024];
} archive;

/* Serves the scratch folder's "packed" and nothing else. */
static SDL_RWops *open_packed(const char *path, void *user)
{
    archive *log = user;
    char packed[512];
    log->opens++;
    SDL_strlcat(log->paths, path, sizeof log->paths);
    SDL_strlcat(log->paths, " ", sizeof log->paths);
    snprintf(packed, sizeof packed, "packed/%s", path);
    return SDL_RWFromFile(packed, "rb");
}

static void the_open_callback_gets_every_file_by_a_tidy_path(void **state)
{
    (void)state;
    write_atlas("packed/art/a.atlas", "..\\img\\page.png");
    write_pattern_png("packed/img/page.png", 8, 8);
    archive log = {0};
    zoe_sheet_free(load_ok("art/a.atlas", &(zoe_load_options){.open = open_packed, .user = &log}));
    assert_string_equal(log.paths, "art/a.atlas img/page.png ");
}

static void an_untrusted_sheet_cannot_name_files_outside_its_folder(void **state)
{
    (void)state;
    const char *names[] = {"../page.png", "img/../../page.png", "..\\page.png",
                           "/page.png",   "C:\\page.png",       "img/.. /page.png"};
    write_pattern_png("packed/page.png", 8, 8);
    write_pattern_png("packed/art/page.png", 8, 8);
    archive log = {0};
    zoe_load_options options = {
        .untrusted = true, .placeholder = true, .open = open_packed, .user = &log};
    for (int i = 0; i < COUNT(names); i++) {
        write_atlas("packed/art/a.atlas", names[i]);
        assert_contains(load_error("art/a.atlas", &options).message, "untrusted");
    }
    assert_int_equal(log.opens, COUNT(names));
    write_atlas("packed/art/a.atlas", "img/../page.png");
    zoe_sheet_free(load_ok("art/a.atlas", &options));
}

static bool load_atlas(void *user, zoe_error *error)
{
    (void)user;
    zoe_sheet *sheet = zoe_sheet_load("a.atlas", NULL, error);
    zoe_sheet_free(sheet);
    return sheet != NULL;
}

static void each_failed_allocation_in_a_search_is_an_error(void **state)
{
    (void)state;
    write_atlas("a.atlas", "old/IMG/PAGE.png");
    write_pattern_png("img/page.png", 8, 8);
    fail_each_allocation(load_atlas, NULL);
}

/* Writes "0.json" and so on, each naming the next `times` over. The last names `end`. */
static void write_chain(int length, int times, const char *end)
{
    skip_unless(ZOE_HAVE_JSON, "the option json is off");
    for (int i = 0; i < length; i++) {
        char path[32];
        char next[32];
        char text[4096] = "{\"zoetrope\": 1, \"sources\": [";
        snprintf(path, sizeof path, "%d.json", i);
        snprintf(next, sizeof next, "%d.json", i + 1);
        for (int j = 0; j < times; j++)
            snprintf(text + strlen(text), 64, "{\"source\": \"%s\"}%s", i + 1 < length ? next : end,
                     j + 1 < times ? "," : "]}");
        write_text(path, text);
    }
}

static void sheets_that_name_each_other_in_a_circle_are_refused(void **state)
{
    (void)state;
    write_chain(2, 1, "./0.json");
    assert_contains(load_error("0.json", NULL).message, "circle");
}

static void references_stop_at_their_limit(void **state)
{
    (void)state;
    write_pattern_png("a.png", 1, 1);
    write_chain(3, 1, "a.png");
    zoe_sheet_free(load_ok("0.json", &(zoe_load_options){.limits.references = 3}));
    assert_contains(load_error("0.json", &(zoe_load_options){.limits.references = 2}).message,
                    "limits.references");
}

/* Tens of thousands of real opens take minutes under Wine. */
static SDL_RWops *open_kept(const char *path, void *texts)
{
    char **text = (char **)texts + SDL_atoi(path);
    if (!strstr(path, ".json"))
        return SDL_RWFromFile(path, "rb");
    *text = *text ? *text : SDL_LoadFile(path, NULL);
    return SDL_RWFromConstMem(*text, (int)strlen(*text));
}

static void manifests_cannot_multiply_the_work(void **state)
{
    (void)state;
    write_pattern_png("a.png", 1, 1);
    char *texts[7] = {0};
    write_chain(COUNT(texts), 50, "a.png");
    zoe_error error = load_error(
        "0.json", &(zoe_load_options){.metadata_only = true, .open = open_kept, .user = texts});
    for (int i = 0; i < COUNT(texts); i++)
        SDL_free(texts[i]);
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
}

static void a_query_is_dropped_and_a_data_uri_is_named(void **state)
{
    (void)state;
    write_pattern_png("art/s.png", 8, 8);
    assert_finds("s.png?v=123", "using \"art/s.png\"");
    assert_finds("old/s.png?v=1.2", "using \"art/s.png\"");
    if (!ZOE_HAVE_XML)
        return;
    write_text("a.xml", "<TextureAtlas imagePath='data:image/png;base64,AAAA'/>");
    assert_contains(load_error("a.xml", NULL).message, "found a data: URI");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(paths_resolve_against_the_sheets_folder_with_either_slash),
        test_with_files(the_wrong_letter_case_is_mended),
        test_with_files(a_stale_or_absolute_folder_is_dropped),
        test_with_files(a_missing_image_is_named_unless_a_placeholder_is_asked_for),
        test_with_files(metadata_only_needs_no_image),
        test_with_files(a_git_lfs_pointer_in_place_of_an_image_is_called_so),
        test_with_files(the_open_callback_gets_every_file_by_a_tidy_path),
        test_with_files(an_untrusted_sheet_cannot_name_files_outside_its_folder),
        test_with_files(each_failed_allocation_in_a_search_is_an_error),
        test_with_files(sheets_that_name_each_other_in_a_circle_are_refused),
        test_with_files(references_stop_at_their_limit),
        test_with_files(manifests_cannot_multiply_the_work),
        test_with_files(a_query_is_dropped_and_a_data_uri_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

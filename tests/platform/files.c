/* Files, where systems differ: causes of failure, locks, devices and links. */
#include "support.h"

#include <zoetrope/cache.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static const bool IS_WINDOWS = true;

static void *lock_file(const char *path)
{
    HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    require(file != INVALID_HANDLE_VALUE);
    return file;
}

static void unlock_file(void *file)
{
    CloseHandle(file);
}
#else
static const bool IS_WINDOWS = false;

static void *lock_file(const char *path)
{
    (void)path;
    skip_here("only Windows locks a file against reading");
}

static void unlock_file(void *file)
{
    (void)file;
}
#endif

static int width_of(const zoe_sheet *sheet)
{
    return zoe_sheet_frame(sheet, 0).width;
}

static void a_missing_file_is_called_missing(void **state)
{
    (void)state;
    assert_contains(load_error("l.png", NULL).message, "cannot open it: No such file");
    assert_contains(load_error("no/l.png", NULL).message, "cannot open it: No such file");
}

static void a_path_may_have_any_letters(void **state)
{
    (void)state;
    const char *path = "h\xC3\xA9ros \xE6\x97\xA5/\xD0\xB6.png";
    write_pattern_png(path, 3, 2);
    zoe_sheet *sheet = load_ok(path, NULL);
    assert_int_equal(width_of(sheet), 3);
    zoe_sheet_free(sheet);
}

static void a_file_that_stays_locked_is_reloaded_once_it_is_free(void **state)
{
    (void)state;
    skip_unless(IS_WINDOWS, "only Windows locks a file against reading");
    zoe_error error;
    write_pattern_png("l.png", 4, 4);
    zoe_cache *cache = zoe_cache_create(&error);
    const zoe_sheet *sheet = zoe_cache_load(cache, "l.png", NULL, &error);
    assert_ok(sheet, error);
    write_pattern_png("l.png", 8, 4);
    void *lock = lock_file("l.png");
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, "l.png: cannot open it: another program has it locked");
    /* Long enough for the cache to take the file's time as final. */
    SDL_Delay(5100);
    assert_ok(zoe_cache_poll(cache, NULL, &error), error);
    unlock_file(lock);
    assert_ok(zoe_cache_poll(cache, NULL, &error), error);
    assert_int_equal(width_of(sheet), 8);
    zoe_cache_free(cache);
}

static void a_change_behind_a_link_is_reloaded(void **state)
{
    (void)state;
    zoe_error error;
    write_pattern_png("real.png", 4, 4);
    write_link("link.png", "real.png");
    zoe_cache *cache = zoe_cache_create(&error);
    const zoe_sheet *sheet = zoe_cache_load(cache, "link.png", NULL, &error);
    assert_ok(sheet, error);
    write_pattern_png("real.png", 8, 4);
    assert_int_equal(zoei_stamp_of("link.png").size, zoei_stamp_of("real.png").size);
    assert_ok(zoe_cache_poll(cache, NULL, &error), error);
    assert_int_equal(width_of(sheet), 8);
    zoe_cache_free(cache);
}

static zoe_error refusal_of(const char *image, bool is_untrusted)
{
    char atlas[200];
    SDL_snprintf(atlas, sizeof atlas, "%s\nsize: 2, 1\nf_0\nbounds: 0, 0, 1, 1\n", image);
    write_text("a.atlas", atlas);
    return load_error("a.atlas",
                      &(zoe_load_options){.format = "libgdx", .untrusted = is_untrusted});
}

static void an_untrusted_sheet_cannot_name_a_device_of_windows(void **state)
{
    (void)state;
    const char *const devices[] = {"CON",        "com1",   "art/Nul.png",     "aux .tar.png",
                                   "lpt9/a.png", "CONIN$", "COM\xC2\xB9.png", "prn?v=1"};
    for (int i = 0; i < COUNT(devices); i++)
        assert_int_equal(strstr(refusal_of(devices[i], true).message, "names a device") != NULL,
                         IS_WINDOWS);
    const char *const files[] = {"console.png", "com.png", "com10.png", "a.con"};
    for (int i = 0; i < COUNT(files); i++)
        assert_contains(refusal_of(files[i], true).message, "No such file");
}

static void a_device_is_never_read(void **state)
{
    (void)state;
    assert_contains(load_error(IS_WINDOWS ? "CON" : "/dev/null", NULL).message,
                    "not a regular file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_missing_file_is_called_missing),
        test_with_files(a_path_may_have_any_letters),
        test_with_files(a_file_that_stays_locked_is_reloaded_once_it_is_free),
        test_with_files(a_change_behind_a_link_is_reloaded),
        test_with_files(an_untrusted_sheet_cannot_name_a_device_of_windows),
        test_with_files(a_device_is_never_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support.h"

#include <stdio.h>

#define BOX "\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}"
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static zoe_sheet *load_frames(const char *const *names, const char *start, const char *before,
                              const char *after, const char *end)
{
    char text[2048];
    int used = snprintf(text, sizeof text, "%s", start);
    for (; *names; names++)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%s%s", before, *names, after);
    snprintf(text + used, sizeof text - (size_t)used, "%s", end);
    write_text("sheet", text);
    return load_ok("sheet", &(zoe_load_options){.metadata_only = true});
}

static void assert_clips_of(zoe_sheet *sheet, const char *want)
{
    char got[512] = "";
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(clips, i));
        assert_true(clip.loop);
        assert_int_equal(clip.keyframes[0].duration, MS(100));
        snprintf(got + strlen(got), sizeof got - strlen(got), "%s(%s)", clip.name,
                 cycle_frames(zoe_clips_at(clips, i)));
    }
    assert_string_equal(got, want);
    zoe_sheet_free(sheet);
}

static void assert_clips(const char *const *names, const char *want)
{
    assert_clips_of(load_frames(names, "a.png\nsize: 1, 1\n", "", "\nbounds: 0, 0, 1, 1\n", ""),
                    want);
}

static void every_habit_of_numbering_makes_a_clip(void **state)
{
    (void)state;
    assert_clips(NAMES("walk_01", "walk_00"), "walk(1 0)");
    assert_clips(NAMES("walk0001.png", "walk0000.png"), "walk(1 0)");
    assert_clips(NAMES("bird-1", "bird-2"), "bird(0 1)");
    assert_clips(NAMES("hero/walk/01.png", "hero/walk/02.png"), "hero/walk(0 1)");
    assert_clips(NAMES("walk (2).png", "walk (1).png"), "walk(1 0)");
    assert_clips(NAMES("walk.001", "walk.002"), "walk(0 1)");
    assert_clips(NAMES("p1_walk1", "p2_walk1", "p1_walk2"), "p1_walk(0 2)p2_walk(1)");
    assert_clips(NAMES("1.png", "0.png"), "default(1 0)");
}

static void numbers_sort_by_value_however_long(void **state)
{
    (void)state;
    assert_clips(NAMES("a10", "a99999999999999999999999", "a2", "a003"), "a(2 3 0 1)");
}

static void a_lone_number_is_a_clip_only_if_it_starts_a_count(void **state)
{
    (void)state;
    assert_clips(NAMES("icon_64", "door", "idle_0"), "idle(2)");
}

static void assert_animate_clips(const char *const *names, const char *want)
{
    if (ZOE_HAVE_XML)
        assert_clips_of(load_frames(names, "<TextureAtlas imagePath='a.png'>",
                                    "<SubTexture x='0' y='0' width='1' height='1' name='", "'/>",
                                    "</TextureAtlas>"),
                        want);
    if (ZOE_HAVE_JSON)
        assert_clips_of(load_frames(names, "{\"frames\": {", "\"", "\": {" BOX "},",
                                    "\"logo\": {" BOX "}}, \"meta\": {\"image\": \"a.png\"}}"),
                        want);
}

static void animate_symbols_may_end_in_a_digit(void **state)
{
    (void)state;
    assert_animate_clips(NAMES("hit0000", "hit20000", "hit20001"), "hit(0)hit2(1 2)");
    assert_animate_clips(NAMES("a 3 instance 10000", "a 3 instance 10001"), "a 3 instance 1(0 1)");
    assert_animate_clips(NAMES("hit010000", "hit010001", "hit020000"), "hit01(0 1)hit02(2)");
    assert_animate_clips(NAMES("hit00000", "hit10000"), "hit0(0)hit1(1)");
}

static void other_long_numbers_stay_whole(void **state)
{
    (void)state;
    assert_animate_clips(NAMES("shot_10008", "shot_10009", "shot_10010"), "shot(0 1 2)");
    assert_animate_clips(NAMES("walk_00000", "walk_00001"), "walk(0 1)");
    assert_animate_clips(NAMES("f9999", "f10000", "g10000"), "f(0 1)g1(2)");
}

static void a_number_need_not_end_the_name(void **state)
{
    (void)state;
    assert_clips(NAMES("walk_2@2x.png", "walk_1@2x.png"), "walk(1 0)");
    assert_clips(NAMES("a_1@2x", "a_2@2x", "a_1", "a_2"), "a@2x(0 1)a(2 3)");
    assert_clips(NAMES("frame_00_delay-0.1s.png", "frame_01_delay-0.05s.png"), "frame(0 1)");
    assert_clips(NAMES("hero/2_walk.png", "hero/1_walk.png"), "hero/walk(1 0)");
    assert_clips(NAMES("a_1_up", "a_1_down", "a_2_up", "a_2_down"), "a_up(0 2)a_down(1 3)");
    assert_clips(NAMES("walk_1_64x64", "walk_2_64x64"), "walk_64x64(0 1)");
    assert_clips(NAMES("p1_stand", "p2_stand", "logo@1x", "logo@2x", "a_16_up", "a_32_up"), "");
}

static void letter_case_parts_clips_only_if_their_numbers_clash(void **state)
{
    (void)state;
    assert_clips(NAMES("Walk_1", "walk_2", "walk_3"), "walk(0 1 2)");
    assert_clips(NAMES("A_1", "a_1", "A_2", "a_2"), "A(0 2)a(1 3)");
}

#define TIMED_FRAME(ms)                                                                            \
    "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": " #ms "}"
#define TIMED_SHEET(tags)                                                                          \
    "{\"frames\": {\"a 0.ase\": " TIMED_FRAME(30) ", \"a 1.ase\": " TIMED_FRAME(                   \
        0) "}, \"meta\": "                                                                         \
           "{\"app\": \"https://www.aseprite.org/\", \"image\": \"a.png\", \"frameTags\": [" tags  \
           "]}}"

static zoe_sheet *load_timed(const char *text, warnings *heard)
{
    skip_unless(ZOE_HAVE_JSON, "the option json is off");
    write_text("a.json", text);
    zoe_load_options options = {
        .fps = 20, .metadata_only = true, .warn = keep_warning, .user = heard};
    return load_ok("a.json", &options);
}

static void timed_frames_with_no_tags_get_one_clip_of_them_all(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_timed(TIMED_SHEET(""), &(warnings){0});
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, "default", NULL);
    assert_string_equal(cycle_frames(clip), "0 1");
    assert_int_equal(zoe_clip_duration(clip), MS(30 + 50));
    zoe_sheet_free(sheet);
}

static void clips_that_share_a_name_warn_and_are_all_kept(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_sheet *sheet = load_timed(TIMED_SHEET("{\"name\": \"x\", \"from\": 0, \"to\": 0},"
                                              "{\"name\": \"x\", \"from\": 0, \"to\": 1}"),
                                  &heard);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "x", NULL)), "0");
    assert_contains(heard.text, "the same name as an earlier one, \"x\"");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(every_habit_of_numbering_makes_a_clip),
        test_with_files(numbers_sort_by_value_however_long),
        test_with_files(a_lone_number_is_a_clip_only_if_it_starts_a_count),
        test_with_files(animate_symbols_may_end_in_a_digit),
        test_with_files(other_long_numbers_stay_whole),
        test_with_files(a_number_need_not_end_the_name),
        test_with_files(letter_case_parts_clips_only_if_their_numbers_clash),
        test_with_files(timed_frames_with_no_tags_get_one_clip_of_them_all),
        test_with_files(clips_that_share_a_name_warn_and_are_all_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

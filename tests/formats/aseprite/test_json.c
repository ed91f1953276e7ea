#include "sprite_writer.h"

#include <stdio.h>

/* Three frames of a 4x4 sprite, each trimmed to one pixel of a 3x1 pattern. */
#define FRAME(x, ms)                                                                               \
    "'frame': {'x': " #x ", 'y': 0, 'w': 1, 'h': 1}, 'rotated': false, 'trimmed': true,"           \
    "'spriteSourceSize': {'x': " #x ", 'y': 2, 'w': 1, 'h': 1},"                                   \
    "'sourceSize': {'w': 4, 'h': 4}, 'duration': " #ms "}"

static const char hash[] =
    "{'hero 9': {" FRAME(0, 100) ", 'hero 10': {" FRAME(1, 50) ", 'hero 2': {" FRAME(2, 70) "}";
static const char array[] = "[{'filename': 'hero 0'," FRAME(
    0, 100) ", {'filename': 'hero 1'," FRAME(1, 50) ", {'filename': 'slime 0'," FRAME(2, 70) "]";

static const char timeline[] =
    "'frameTags': [{'name': 'nod', 'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat': '3'},"
    " {'name': 'bow', 'from': 1, 'to': 2, 'direction': 'pingpong_reverse'}],"
    "'layers': [{'name': 'group'}, {'name': 'ink', 'cels': [{'frame': 0, 'zIndex': 1},"
    " {'frame': 1, 'data': 'step'}]}],"
    "'slices': [{'name': 'box', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 0, 'w': 3, 'h': 4},"
    " 'center': {'x': 1, 'y': 1, 'w': 1, 'h': 1}, 'pivot': {'x': 2, 'y': 4}}]}]";

/* Both parts are written with ' for ". */
static void write_export(const char *frames, const char *meta)
{
    char text[4096];
    snprintf(text, sizeof text,
             "{'frames': %s,\n'meta': {'app': 'https://www.aseprite.org/', 'image': 'hero.png',\n"
             "%s}}",
             frames, meta);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    write_text("hero.json", text);
    write_pattern_png("hero.png", 3, 1);
}

static void hash_and_array_give_tags_slices_and_cues(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        write_export(i ? hash : array, timeline);
        zoe_sheet *sheet = load_ok("hero.json", NULL);
        assert_string_equal(zoe_sheet_format(sheet), "aseprite-json");
        assert_color(frame_pixel(sheet, 1, 1, 2), pattern_at(1, 0));
        const zoe_clip *nod = zoe_sheet_find_clip(sheet, "nod", NULL);
        assert_int_equal(zoe_clip_duration(nod), MS(220 + 150 + 120));
        assert_int_equal(zoe_clip_describe(nod).cue_count, 1);
        assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "bow", NULL)), "2 1");
        assert_false(zoe_sheet_marker(sheet, 0, "box", 0, NULL));
        assert_vec2(zoe_sheet_frame(sheet, 2).pivot, 3, 4);
        assert_int_equal(zoe_sheet_frame(sheet, 2).slices.bottom, 2);
        zoe_sheet_free(sheet);
    }
}

static void without_tags_all_frames_make_one_clip_in_file_order(void **state)
{
    (void)state;
    write_export(hash, "'scale': '1'");
    zoe_sheet *sheet = load_ok("hero.json", NULL);
    const zoe_clip *clip = zoe_clips_at(zoe_sheet_clips(sheet), 0);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 1);
    assert_string_equal(zoe_clip_name(clip), "default");
    assert_string_equal(cycle_frames(clip), "0 1 2");
    assert_int_equal(zoe_clip_duration(clip), MS(220));
    zoe_sheet_free(sheet);
}

static void errors_name_the_value(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'frameTags': [{'name': 'a', 'from': 0, 'to': 0, 'direction': 'up'}]",
         "meta.frameTags[0].direction: expected forward, reverse, pingpong or pingpong_reverse"},
        {"'frameTags': [{'name': 'a', 'from': 'x', 'to': 0}]", "meta.frameTags[0].from"},
        {"'slices': [{'name': 'a', 'keys': [{'frame': 0}]}]", "meta.slices[0].keys[0].bounds"},
        {"'layers': [{'cels': [7]}]", "meta.layers[0].cels[0]"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_export(array, cases[i][0]);
        zoe_error error = load_error("hero.json", NULL);
        assert_contains(error.message, "line 3");
        assert_contains(error.message, cases[i][1]);
    }
}

static void layer_options_are_a_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_load_options options = {
        .layers = (const char *[]){"ink", NULL}, .warn = keep_warning, .user = &heard};
    write_export(hash, timeline);
    zoe_sheet_free(load_ok("hero.json", &options));
    assert_contains(heard.text, "layers cannot be chosen");
}

#if ZOE_HAVE_ASEPRITE
static zoe_sheet *load_native_twin(void)
{
    sprite file;
    begin_sprite(&file, 4, 4, RGBA, 0);
    add_tags(&file,
             (tag[]){{"nod", 0, 2, ZOE_PING_PONG, 3}, {"bow", 1, 2, ZOE_PING_PONG_REVERSE, 0}}, 2);
    add_layer(&file, (layer){0});
    add_slice(&file, "box", WITH_CENTER | WITH_PIVOT,
              &(slice_key){1, {1, 0, 3, 4}, {1, 1, 1, 1}, 2, 4}, 1);
    add_dot(&file, (cel){.y = 2}, pattern_at(0, 0));
    begin_frame(&file, 50);
    add_dot(&file, (cel){.x = 1, .y = 2}, pattern_at(1, 0));
    add_text(&file, "step");
    begin_frame(&file, 70);
    add_dot(&file, (cel){.x = 2, .y = 2}, pattern_at(2, 0));
    return load_sprite(&file, DEFAULTS, NULL);
}

static void assert_same_frame(const zoe_sheet *native, const zoe_sheet *exported, int index)
{
    zoe_frame a = zoe_sheet_frame(native, index), b = zoe_sheet_frame(exported, index);
    assert_int_equal(a.duration, b.duration);
    assert_vec2(a.pivot, b.pivot.x, b.pivot.y);
    assert_memory_equal(&a.content, &b.content, sizeof a.content);
    assert_memory_equal(&a.slices, &b.slices, sizeof a.slices);
    assert_int_equal(a.marker_count, b.marker_count);
    for (int i = 0; i < 16; i++)
        assert_color(frame_pixel(native, index, i % 4, i / 4),
                     frame_pixel(exported, index, i % 4, i / 4));
}

static void assert_same_clip(const zoe_clip *native, const zoe_clip *exported)
{
    zoe_clip_desc a = zoe_clip_describe(native), b = zoe_clip_describe(exported);
    assert_string_equal(a.name, b.name);
    assert_int_equal(a.direction, b.direction);
    assert_int_equal(a.loop, b.loop);
    assert_int_equal(a.repeat, b.repeat);
    assert_int_equal(a.keyframes[0].frame, b.keyframes[0].frame);
    assert_int_equal(zoe_clip_duration(native), zoe_clip_duration(exported));
    require(a.cue_count == 1 && b.cue_count == 1);
    assert_string_equal(a.cues[0].name, b.cues[0].name);
    assert_int_equal(a.cues[0].keyframe, b.cues[0].keyframe);
}

static void the_export_and_the_native_file_agree(void **state)
{
    (void)state;
    write_export(hash, timeline);
    zoe_sheet *native = load_native_twin(), *exported = load_ok("hero.json", NULL);
    for (int i = 0; i < 3; i++)
        assert_same_frame(native, exported, i);
    for (int i = 0; i < 2; i++)
        assert_same_clip(zoe_clips_at(zoe_sheet_clips(native), i),
                         zoe_clips_at(zoe_sheet_clips(exported), i));
    zoe_sheet_free(native);
    zoe_sheet_free(exported);
}
#endif

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TAG(name, from, to) "{'name': '" name "', 'from': " #from ", 'to': " #to "}"

static void assert_tags(const char *const *names, const char *tags, const char *want,
                        const char *warning)
{
    char frames[3072] = "[", meta[512], got[256] = "";
    for (; *names; names++)
        snprintf(frames + strlen(frames), sizeof frames - strlen(frames), "{'filename': '%s', %s%s",
                 *names, FRAME(0, 100), names[1] ? "," : "]");
    snprintf(meta, sizeof meta, "'frameTags': [%s]", tags);
    write_export(frames, meta);
    warnings heard = {0};
    zoe_sheet *sheet =
        load_ok("hero.json", &(zoe_load_options){.warn = keep_warning, .user = &heard});
    for (int i = 0; i < zoe_clips_count(zoe_sheet_clips(sheet)); i++) {
        const zoe_clip *clip = zoe_clips_at(zoe_sheet_clips(sheet), i);
        snprintf(got + strlen(got), sizeof got - strlen(got), "%s(%s)", zoe_clip_name(clip),
                 cycle_frames(clip));
    }
    zoe_sheet_free(sheet);
    assert_string_equal(got, want);
    assert_contains(heard.text, warning);
    assert_int_equal(heard.count, *warning != 0);
}

static void tags_count_within_their_own_sprite(void **state)
{
    (void)state;
    const char *const *two =
        NAMES("foe1 0.aseprite", "foe1 1.aseprite", "foe2 0.aseprite", "foe2 1.aseprite");
    assert_tags(two, TAG("a", 0, 1) "," TAG("b", 0, 1), "a(0 1)b(2 3)", "");
    assert_tags(two, TAG("a", 0, 0) "," TAG("b", 1, 1) "," TAG("c", 0, 1), "a(0)b(1)c(2 3)", "");
    assert_tags(NAMES("key1.ase", "key2.ase"), TAG("a", 0, 0) "," TAG("b", 0, 0), "a(0)b(1)", "");
    assert_tags(two, TAG("a", 0, 1), "a(0 1)", "which tags are whose");
    assert_tags(two, "", "default(0 1 2 3)", "several sprites");
}

static void each_split_layer_gets_the_tags(void **state)
{
    (void)state;
    const char *const *split =
        NAMES("a (body) 0.ase", "a (body) 1.ase", "a (hat) 0.ase", "a (hat) 1.ase");
    assert_tags(split, TAG("run", 0, 1), "body/run(0 1)hat/run(2 3)", "LAYER/TAG");
    assert_tags(split, TAG("run", 0, 1) "," TAG("run", 0, 1), "body/run(0 1)hat/run(2 3)",
                "LAYER/TAG");
}

static void frames_named_for_their_tags_are_one_sprite(void **state)
{
    (void)state;
    const char *tags = TAG("idle", 0, 0) "," TAG("run", 1, 2);
    assert_tags(NAMES("idle_0", "run_0", "run_1"), tags, "idle(0)run(1 2)", "");
    assert_tags(NAMES("idle_0.ase", "run_0.ase", "run_1.ase"), tags, "idle(0)run(1 2)", "");
    assert_tags(NAMES("a #idle 0.ase", "a #run 0.ase", "a #run 1.ase"), tags, "idle(0)run(1 2)",
                "");
}

static void a_tag_of_frames_that_were_left_out_is_skipped(void **state)
{
    (void)state;
    assert_tags(NAMES("a 1", "a 2"), TAG("gone", 0, -1) "," TAG("b", 0, 1), "b(0 1)", "skipped");
    assert_tags(NAMES("a 1", "a 2"), TAG("b", -1, 1), "b(0 1)", "cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(hash_and_array_give_tags_slices_and_cues),
        test_with_files(without_tags_all_frames_make_one_clip_in_file_order),
        test_with_files(errors_name_the_value),
        test_with_files(layer_options_are_a_warning),
#if ZOE_HAVE_ASEPRITE
        test_with_files(the_export_and_the_native_file_agree),
#endif
        test_with_files(tags_count_within_their_own_sprite),
        test_with_files(each_split_layer_gets_the_tags),
        test_with_files(frames_named_for_their_tags_are_one_sprite),
        test_with_files(a_tag_of_frames_that_were_left_out_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

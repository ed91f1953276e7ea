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
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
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
    return load_sprite(&file, DEFAULTS, &(warnings){0});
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

static void write_named(const char *const *names, const char *tags, const char *more)
{
    char frames[3072] = "[", meta[768];
    for (; *names; names++)
        snprintf(frames + strlen(frames), sizeof frames - strlen(frames), "{'filename': '%s', %s%s",
                 *names, FRAME(0, 100), names[1] ? "," : "]");
    snprintf(meta, sizeof meta, "'frameTags': [%s]%s", tags, more);
    write_export(frames, meta);
}

static void assert_clips(bool inner_tags, const char *want, const char *warning)
{
    char got[256] = "";
    warnings heard = {0};
    zoe_sheet *sheet = load_ok(
        "hero.json",
        &(zoe_load_options){.warn = keep_warning, .user = &heard, .inner_tags = inner_tags});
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

static void assert_tags(const char *const *names, const char *tags, const char *want,
                        const char *warning)
{
    write_named(names, tags, "");
    assert_clips(false, want, warning);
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
    assert_tags(two, "", "default(0 1 2 3)foe1(0 1)foe2(2 3)", "");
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

static void tags_keep_their_frames_when_empty_ones_are_left_out(void **state)
{
    (void)state;
    const char *tags = TAG("idle", 0, 1) "," TAG("run", 3, 4);
    assert_tags(NAMES("a 0.ase", "a 1.ase", "a 3.ase", "a 4.ase", "a 5.ase"), tags,
                "idle(0 1)run(2 3)", "");
    assert_tags(NAMES("0", "1", "3", "4"), tags, "idle(0 1)run(2 3)", "");
    assert_tags(NAMES("a_001", "a_002", "a_004", "a_005"), tags, "idle(0 1)run(2 3)", "");
    assert_tags(NAMES("a 1.ase", "a 2.ase", "a 3.ase", "a 4.ase"), tags, "idle(0)run(2 3)",
                "\"idle\"");
    assert_tags(NAMES("a 3.ase", "a 4.ase"), tags, "run(0 1)", "skipped");
    assert_tags(NAMES("idle_0", "idle_1", "run_3", "run_4"), tags, "idle(0 1)run(2 3)", "");
    assert_tags(NAMES("a 0.ase", "a 2.ase", "b 1.ase", "b 2.ase"),
                TAG("x", 2, 2) "," TAG("y", 1, 2), "x(1)y(2 3)", "");
    write_named(NAMES("a 0.ase", "a 1.ase", "a 3.ase", "a 4.ase"), TAG("run", 2, 3),
                ", 'version': '1.2.34-x64'");
    assert_clips(false, "run(2 3)", "");
}

static void numbers_that_are_not_the_sprites_leave_the_tags_alone(void **state)
{
    (void)state;
    assert_tags(NAMES("tile_100", "tile_101", "tile_102"), TAG("a", 1, 2), "a(1 2)", "");
    assert_tags(NAMES("w_1", "w_3", "w_5"), TAG("a", 0, 0) "," TAG("b", 1, 2), "a(0)b(1 2)", "");
    assert_tags(NAMES("a 1.ase", "a 2.ase", "a 3.ase"), TAG("a", 0, 0) "," TAG("b", 1, 2),
                "a(0)b(1 2)", "");
    assert_tags(NAMES("run 0.ase", "run 1.ase", "run 2.ase"), TAG("run", 0, 1) "," TAG("b", 2, 2),
                "run(0 1)b(2)", "");
    assert_tags(NAMES("a #in 0.ase", "a #out 1.ase", "a #out 2.ase"),
                TAG("out", 0, 2) "," TAG("in", 0, 0), "out(0 1 2)in(0)", "");
}

static void a_tag_in_a_name_says_whose_frame_it_is(void **state)
{
    (void)state;
    const char *tags = TAG("hit", 0, 1) "," TAG("up 2", 0, 0) "," TAG("run", 4, 5);
    assert_tags(NAMES("a #run 0.ase", "a #run 1.ase"), tags, "run(0 1)", "");
    assert_tags(NAMES("a #hit 0.ase", "a #hit 1.ase"), tags, "hit(0 1)", "");
    assert_tags(NAMES("a_run_0", "a_run_1"), tags, "run(0 1)", "");
    assert_tags(
        NAMES("a #hit 0.ase", "a #hit 1.ase", "a #up 2.ase", "a #run 0.ase", "a #run 1.ase"), tags,
        "hit(0 1)up 2(2)run(3 4)", "");
    assert_tags(NAMES("a (x) #up 2.ase", "a (y) #up 2.ase", "a (x) #run 0.ase", "a (x) #run 1.ase"),
                tags, "x/up 2(0)y/up 2(1)x/run(2 3)", "LAYER/TAG");
    assert_tags(NAMES("a #b 0.ase", "a #b 1.ase", "a #b 0.ase", "a #b 1.ase"),
                TAG("b", 0, 1) "," TAG("b", 3, 4), "b(0 1)b(2 3)", "same name");
}

static void events_and_slices_follow_their_frames(void **state)
{
    (void)state;
    const char *const *const exports[] = {NAMES("a 0.ase", "a 4.ase", "a 5.ase"),
                                          NAMES("a #idle.ase", "a #run 0.ase", "a #run 1.ase")};
    for (int i = 0; i < COUNT(exports); i++) {
        write_named(
            exports[i], TAG("idle", 0, 0) "," TAG("run", 4, 5),
            ", 'layers': [{'cels': [{'frame': 1, 'data': 'lost'}, {'frame': 5, 'data': 'hit'}]}],"
            "'slices': [{'name': 'box', 'keys': [{'frame': 2, 'bounds': {'x': 1, 'y': 0, 'w': 1, "
            "'h': 1}},"
            "{'frame': 5, 'bounds': {'x': 2, 'y': 0, 'w': 1, 'h': 1}}]}]");
        zoe_sheet *sheet = load_ok("hero.json", NULL);
        zoe_clip_desc run = zoe_clip_describe(zoe_sheet_find_clip(sheet, "run", NULL));
        require(run.cue_count == 1);
        assert_string_equal(run.cues[0].name, "hit");
        assert_int_equal(run.keyframes[run.cues[0].keyframe].frame, 2);
        for (int frame = 0; frame < 3; frame++) {
            zoe_marker box = {0};
            assert_int_equal(zoe_sheet_marker(sheet, frame, "box", 0, &box), frame > 0);
            assert_vec2(box.position, frame, 0);
        }
        zoe_sheet_free(sheet);
    }
}

static void without_tags_names_make_clips_after_the_default(void **state)
{
    (void)state;
    assert_tags(NAMES("shut_0", "shut_1", "open_0"), "", "default(0 1 2)shut(0 1)open(2)", "");
    assert_tags(NAMES("a #shut 0.ase", "a #shut 1.ase", "a #open.ase"), "",
                "default(0 1 2)shut(0 1)open(2)", "");
    assert_tags(NAMES("a 0.ase", "a 1.ase"), "", "default(0 1)", "");
    assert_tags(NAMES("0", "1"), "", "default(0 1)", "");
}

static void a_cell_of_the_sprite_grid_is_a_whole_frame(void **state)
{
    (void)state;
    write_export(
        "[{'filename': 'a.ase', 'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 1}, 'trimmed': true,"
        "'spriteSourceSize': {'x': 2, 'y': 3, 'w': 2, 'h': 1}, 'sourceSize': {'w': 2, 'h': 1}}]",
        "'scale': '1'");
    zoe_sheet *sheet = load_ok("hero.json", NULL);
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(1, 0));
    assert_color(frame_pixel(sheet, 0, 1, 0), pattern_at(2, 0));
    zoe_sheet_free(sheet);
}

#define PLAYED(name, from, to, direction, repeat)                                                  \
    "{'name': '" name "', 'from': " #from ", 'to': " #to ", 'direction': '" direction              \
    "', 'repeat': " #repeat "}"

static bool try_to_load(void *user, zoe_error *error)
{
    (void)user;
    zoe_sheet *sheet = zoe_sheet_load("hero.json", &(zoe_load_options){.inner_tags = true}, error);
    bool loaded = sheet != NULL;
    zoe_sheet_free(sheet);
    return loaded;
}

static void inner_tags_play_as_in_the_editor_when_asked(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {TAG("a", 0, 3) "," PLAYED("b", 1, 2, "forward", 3), "a(0 1 2 1 2 1 2 3)b(1 2)"},
        {TAG("a", 0, 4) "," PLAYED("b", 1, 3, "pingpong", 0), "a(0 1 2 3 2 1 4)b(1 2 3 2)"},
        {PLAYED("a", 0, 3, "reverse", 0) "," PLAYED("b", 1, 2, "reverse", 2),
         "a(3 1 2 1 2 0)b(2 1)"},
        {PLAYED("a", 0, 3, "pingpong", 0) "," PLAYED("b", 1, 2, "reverse", 0),
         "a(0 2 1 3 1 2)b(2 1)"},
        {PLAYED("a", 0, 2, "pingpong", 2) "," PLAYED("b", 1, 1, "forward", 2),
         "a(0 1 1 2 1 1 0)b(1)"},
        {TAG("a", 0, 2) "," PLAYED("b", 1, 2, "forward", 2) "," PLAYED("c", 2, 2, "forward", 2),
         "a(0 1 2 2 1 2 2)b(1 2 2)c(2)"},
        {TAG("a", 0, 2) "," PLAYED("b", 2, 3, "forward", 2), "a(0 1 2)b(2 3)"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_named(NAMES("0", "1", "2", "3", "4"), cases[i][0], "");
        assert_clips(true, cases[i][1], "");
    }
    assert_tags(NAMES("0", "1", "2", "3"), cases[0][0], "a(0 1 2 3)b(1 2)", "--inner-tags");
    write_text("hero.zoe.json",
               "{\"zoetrope\": 1, \"source\": \"hero.json\", \"inner_tags\": true}");
    zoe_sheet *sheet = load_ok("hero.zoe.json", NULL);
    assert_int_equal(zoe_clip_duration(zoe_sheet_find_clip(sheet, "a", NULL)), MS(800));
    zoe_sheet_free(sheet);
    zoe_load_options few = {.inner_tags = true, .limits.keyframes = 7};
    assert_contains(load_error("hero.json", &few).message, "limits.keyframes");
    write_named(NAMES("x #a 0.ase", "x #a 1.ase"),
                TAG("a", 4, 5) "," PLAYED("b", 5, 5, "forward", 2), "");
    assert_clips(true, "a(0 1 1)", "");
    fail_each_allocation(try_to_load, NULL);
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
        test_with_files(tags_keep_their_frames_when_empty_ones_are_left_out),
        test_with_files(numbers_that_are_not_the_sprites_leave_the_tags_alone),
        test_with_files(a_tag_in_a_name_says_whose_frame_it_is),
        test_with_files(events_and_slices_follow_their_frames),
        test_with_files(without_tags_names_make_clips_after_the_default),
        test_with_files(a_cell_of_the_sprite_grid_is_a_whole_frame),
        test_with_files(inner_tags_play_as_in_the_editor_when_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "sprite_writer.h"

/* Frame n lasts 100 + n ms. */
static void add_frames(sprite *file, int count)
{
    for (int frame = 1; frame < count; frame++)
        begin_frame(file, 100 + frame);
}

static zoe_clip_desc describe(const zoe_sheet *sheet, const char *name)
{
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, name, NULL);
    require(clip);
    return zoe_clip_describe(clip);
}

static zoe_marker marker_of(const zoe_sheet *sheet, int frame, const char *name)
{
    zoe_marker marker;
    require(zoe_sheet_marker(sheet, frame, name, 0, &marker));
    return marker;
}

static void an_untagged_sprite_is_one_looping_clip(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 8, 6, RGBA, 0);
    begin_frame(&file, 0);
    zoe_load_options options = {.anchor = {0.5F, 1}, .metadata_only = true};
    zoe_sheet *sheet = load_sprite(&file, options, NULL);
    zoe_clip_desc clip = describe(sheet, "default");
    assert_true(clip.loop);
    assert_int_equal(clip.keyframe_count, 2);
    assert_int_equal(clip.keyframes[0].duration, MS(100));
    assert_int_equal(clip.keyframes[1].duration, MS(75)); /* The header's. */
    assert_vec2(zoe_sheet_frame(sheet, 1).pivot, 4, 6);
    assert_null(zoe_sheet_image(sheet, 0)->pixels);
    zoe_sheet_free(sheet);
}

static void tags_keep_their_direction_and_count_one_way_passes(void **state)
{
    (void)state;
    static const tag tags[] = {{"walk", 1, 3, ZOE_FORWARD, 0},
                               {"back", 0, 1, ZOE_REVERSE, 2},
                               {"nod", 0, 2, ZOE_PING_PONG, 3},
                               {"bow", 1, 3, ZOE_PING_PONG_REVERSE, 0}};
    static const char *const cycles[] = {"1 2 3", "1 0", "0 1 2 1", "3 2 1 2"};
    static const int milliseconds[] = {306, 402, 707, 408};
    sprite file;
    begin_sprite(&file, 1, 1, RGBA, 0);
    add_tags(&file, tags, COUNT(tags));
    add_frames(&file, 4);
    warnings heard = {0};
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, &heard);
    assert_contains(heard.text,
                    "clip \"nod\" leaves out the repeats and direction of the tag \"back\"");
    assert_int_equal(heard.count, 1);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), COUNT(tags));
    for (int i = 0; i < COUNT(tags); i++) {
        const zoe_clip *clip = zoe_clips_at(zoe_sheet_clips(sheet), i);
        assert_string_equal(zoe_clip_name(clip), tags[i].name);
        assert_string_equal(cycle_frames(clip), cycles[i]);
        assert_int_equal(zoe_clip_describe(clip).loop, !tags[i].repeat);
        assert_int_equal(zoe_clip_duration(clip), MS(milliseconds[i]));
    }
    zoe_sheet_free(sheet);
}

static void odd_tags_are_mended_with_a_warning(void **state)
{
    (void)state;
    static const tag tags[] = {
        {.name = "long", .from = 1, .to = 9}, {.name = "gone", .from = 5, .to = 9}, {.name = ""}};
    sprite file;
    warnings heard = {0};
    begin_sprite(&file, 1, 1, RGBA, 0);
    add_tags(&file, tags, COUNT(tags));
    add_frames(&file, 3);
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, &heard);
    assert_int_equal(describe(sheet, "long").keyframe_count, 2);
    assert_int_equal(describe(sheet, "tag 2").keyframe_count, 1);
    assert_null(zoe_sheet_find_clip(sheet, "gone", NULL));
    assert_contains(heard.text, "\"long\" covers frames 1 to 9, and the last frame is 2");
    assert_int_equal(heard.count, 3);
    zoe_sheet_free(sheet);
}

/* "step" is on frames 1 and 2 of a hidden layer, and nothing else is a cel's text. */
static void write_footsteps(sprite *file, const tag *tags, int tag_count)
{
    begin_sprite(file, 1, 1, RGBA, 0);
    add_layer(file, (layer){.name = "body"});
    add_layer(file, (layer){.name = "sounds", .hidden = true});
    add_text(file, "of the layer");
    add_dot(file, (cel){0}, RED);
    add_tags(file, tags, tag_count);
    add_text(file, "of a tag");
    begin_frame(file, 100);
    add_dot(file, (cel){.layer = 1}, RED);
    begin_chunk(file, 0x2006);
    add_text(file, "step");
    begin_frame(file, 100);
    add_link(file, (cel){.layer = 1}, 1);
}

static void cel_text_is_a_cue_in_every_clip_over_its_frame(void **state)
{
    (void)state;
    static const tag tags[] = {{.name = "start", .to = 1}, {.name = "end", .from = 2, .to = 2}};
    sprite file;
    write_footsteps(&file, tags, COUNT(tags));
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, NULL);
    for (int i = 0; i < COUNT(tags); i++) {
        zoe_clip_desc clip = describe(sheet, tags[i].name);
        assert_int_equal(clip.cue_count, 1);
        assert_string_equal(clip.cues[0].name, "step");
        assert_int_equal(clip.cues[0].keyframe, 1 - i);
    }
    zoe_sheet_free(sheet);
}

static void the_default_clip_has_the_cues_of_layers_that_options_leave_in(void **state)
{
    (void)state;
    const zoe_load_options options[] = {{0},
                                        {.skip_layers = (const char *[]){"sounds", NULL}},
                                        {.layers = (const char *[]){"body", NULL}}};
    sprite file;
    write_footsteps(&file, NULL, 0);
    for (int i = 0; i < COUNT(options); i++) {
        zoe_sheet *sheet = load_sprite(&file, options[i], NULL);
        assert_int_equal(describe(sheet, "default").cue_count, i ? 0 : 2);
        zoe_sheet_free(sheet);
    }
}

static void a_slice_holds_from_each_key_to_the_next(void **state)
{
    (void)state;
    static const slice_key keys[] = {
        {.frame = 4, .bounds = {-2, 0, 3, 3}, .pivot_x = -1, .pivot_y = 9},
        {.frame = 1, .bounds = {1, 2, 3, 4}, .pivot_x = 1, .pivot_y = 1},
        {.frame = 3},
        {.frame = 50, .bounds = {0, 0, 1, 1}}};
    sprite file;
    begin_sprite(&file, 8, 8, RGBA, 0);
    add_slice(&file, "hit", WITH_PIVOT, keys, COUNT(keys));
    add_frames(&file, 6);
    zoe_sheet *sheet = load_sprite(&file, (zoe_load_options){.pivot = {7, 7}}, NULL);
    for (int frame = 0; frame < 6; frame++)
        assert_int_equal(zoe_sheet_frame(sheet, frame).marker_count, frame % 3 != 0);
    assert_int_equal(marker_of(sheet, 2, "hit").shape, ZOE_SHAPE_RECT);
    assert_vec2(marker_of(sheet, 2, "hit").position, 1, 2);
    assert_vec2(marker_of(sheet, 2, "hit").size, 3, 4);
    assert_vec2(marker_of(sheet, 5, "hit").position, -2, 0);
    assert_vec2(zoe_sheet_frame(sheet, 2).pivot, 2, 3);
    assert_vec2(zoe_sheet_frame(sheet, 3).pivot, 7, 7);
    assert_vec2(zoe_sheet_frame(sheet, 5).pivot, -3, 9);
    zoe_sheet_free(sheet);
}

static void the_first_slice_gives_the_frame_its_cuts_and_pivot(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 32, 16, RGBA, 0);
    add_slice(&file, "panel", WITH_CENTER | WITH_PIVOT,
              &(slice_key){0, {2, 3, 10, 12}, {1, 2, 6, 6}, 5, 5}, 1);
    add_slice(&file, "button", WITH_CENTER | WITH_PIVOT,
              &(slice_key){0, {16, 0, 8, 8}, {2, 2, 4, 4}, 1, 1}, 1);
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, NULL);
    zoe_frame frame = zoe_sheet_frame(sheet, 0);
    zoe_slices panel = {1, 2, 3, 4, .area = {2, 3, 10, 12}};
    zoe_slices button = {2, 2, 2, 2, .area = {16, 0, 8, 8}};
    zoe_marker marker = marker_of(sheet, 0, "button");
    assert_memory_equal(&frame.slices, &panel, sizeof panel);
    assert_memory_equal(&marker.slices, &button, sizeof button);
    assert_vec2(frame.pivot, 7, 8);
    assert_vec2(marker_of(sheet, 0, "button.pivot").position, 17, 1);
    zoe_sheet_free(sheet);
}

static void a_nine_slice_may_leave_the_canvas_but_its_centre_is_cropped(void **state)
{
    (void)state;
    sprite file;
    warnings heard = {0};
    begin_sprite(&file, 8, 8, RGBA, 0);
    add_slice(&file, "out", WITH_CENTER,
              &(slice_key){.bounds = {4, 4, 8, 8}, .center = {1, 1, 2, 2}}, 1);
    add_slice(&file, "wide", WITH_CENTER,
              &(slice_key){.bounds = {0, 0, 4, 4}, .center = {1, 1, 9, 2}}, 1);
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, &heard);
    assert_int_equal(marker_of(sheet, 0, "out").slices.right, 5);
    assert_int_equal(marker_of(sheet, 0, "wide").slices.left, 1);
    assert_int_equal(marker_of(sheet, 0, "wide").slices.right, 0);
    assert_int_equal(heard.count, 1);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untagged_sprite_is_one_looping_clip),
        cmocka_unit_test(tags_keep_their_direction_and_count_one_way_passes),
        cmocka_unit_test(odd_tags_are_mended_with_a_warning),
        cmocka_unit_test(cel_text_is_a_cue_in_every_clip_over_its_frame),
        cmocka_unit_test(the_default_clip_has_the_cues_of_layers_that_options_leave_in),
        cmocka_unit_test(a_slice_holds_from_each_key_to_the_next),
        cmocka_unit_test(the_first_slice_gives_the_frame_its_cuts_and_pivot),
        cmocka_unit_test(a_nine_slice_may_leave_the_canvas_but_its_centre_is_cropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A manifest's clips, keyframes, events and graphs. */
#include "../json_files.h"

#include <zoetrope/machine.h>

static void from_and_to_cover_a_rectangle_or_the_reading_order(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_manifest(HERO "'clips': [{'name': 'Box', 'from': [1, 0], 'to': [2, 1]},"
                           "{'name': 'Back', 'from': [3, 0], 'to': [0, 0]},"
                           "{'name': 'Up', 'from': [1, 2], 'to': [1, 0]},"
                           "{'name': 'Wrap', 'from': [2, 0], 'to': [1, 1], 'wrap': true},"
                           "{'name': 'Run', 'from': 9, 'to': 7}, {'name': 'One', 'from': [1, 1]},"
                           "{'name': 'List', 'frames': [11, [1, 2], 0]}, {'name': 'All'}]");
    assert_string_equal(zoe_sheet_format(sheet), "manifest");
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 8);
    assert_cycle(sheet, "Box", "1 2 5 6");
    assert_cycle(sheet, "Back", "3 2 1 0");
    assert_cycle(sheet, "Up", "9 5 1");
    assert_cycle(sheet, "Wrap", "2 3 4 5");
    assert_cycle(sheet, "Run", "9 8 7");
    assert_cycle(sheet, "One", "5");
    assert_cycle(sheet, "List", "11 9 0");
    assert_cycle(sheet, "All", "0 1 2 3 4 5 6 7 8 9 10 11");
    zoe_sheet_free(sheet);
}

static void timing_is_seconds_fps_or_milliseconds(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO
        "'fps': 25, 'clips': [{'name': 'Seconds', 'frames': [0, 1], 'seconds': 0.5},"
        "{'name': 'Fps', 'frames': [0, 1], 'fps': 5}, {'name': 'Ms', 'frames': [0, 1], 'ms': 30},"
        "{'name': 'Each', 'frames': [0, 1], 'ms': [100, 50]}, {'name': 'None', 'frames': [0, 1]},"
        "{'name': 'Held', 'frames': [0, 1], 'fps': 5, 'keyframes': [{'at': 1, 'ms': 700}]}]");
    static const int want[][2] = {{250, 250}, {200, 200}, {30, 30},
                                  {100, 50},  {40, 40},   {200, 700}};
    for (int i = 0; i < COUNT(want); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(zoe_sheet_clips(sheet), i));
        assert_int_equal(clip.keyframes[0].duration, MS(want[i][0]));
        assert_int_equal(clip.keyframes[1].duration, MS(want[i][1]));
        assert_false(clip.loop);
    }
    zoe_sheet_free(sheet);
}

static void seconds_is_one_pass_of_a_ping_pong(void **state)
{
    (void)state;
    zoe_sheet *sheet =
        load_manifest(HERO "'clips': [{'name': 'A', 'from': 0, 'to': 2, 'loop': true,"
                           "'seconds': 0.3, 'direction': 'ping-pong-reverse'}]");
    assert_cycle(sheet, "A", "2 1 0 1");
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "A")), MS(400));
    zoe_sheet_free(sheet);
}

static void events_keep_their_payloads_and_a_repeated_name_counts_twice(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO "'clips': [{'name': 'A', 'from': 4, 'to': 7, 'events': {'step': 0,"
             "'hit': [{'at': [1, 2], 'number': -1.5, 'text': 'slash'}], 'step': [3]}}]");
    zoe_clip_desc clip = describe(sheet, "A");
    assert_int_equal(clip.cue_count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(clip.cues[i].keyframe, i);
    assert_string_equal(clip.cues[2].name, "hit");
    assert_string_equal(clip.cues[2].text, "slash");
    assert_true(clip.cues[2].number == -1.5);
    assert_string_equal(clip.cues[3].name, "step");
    assert_null(clip.cues[3].text);
    zoe_sheet_free(sheet);
}

static void an_alias_mirrors_flips_and_offsets_and_keeps_the_rest(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO
        "'clips': [{'name': 'Right', 'frames': [0, 1], 'ms': 70, 'loop': true, 'offset': [1, 2],"
        "'events': {'step': [1]}, 'keyframes': [{'at': 1, 'flip': 'both', 'offset': [2, 0]}]},"
        "{'name': 'Left', 'alias': 'Right', 'flip': 'x'}]");
    assert_vec2(describe(sheet, "Right").keyframes[1].offset, 3, 2);
    zoe_clip_desc left = describe(sheet, "Left");
    assert_int_equal(left.keyframes[0].flip, ZOE_FLIP_X);
    assert_int_equal(left.keyframes[1].flip, ZOE_FLIP_Y);
    assert_vec2(left.keyframes[1].offset, -3, 2);
    assert_int_equal(left.keyframes[1].duration, MS(70));
    assert_int_equal(left.cue_count, 1);
    assert_true(left.loop);
    zoe_sheet_free(sheet);
}

static void a_keyframe_marks_a_copy_only_if_its_frame_is_shared(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO "'markers': {'body': {'point': [1, 1]}}, 'clips': ["
             "{'name': 'Slash', 'frames': [4, 5, 6], 'keyframes': "
             "[{'at': [0, 1], 'markers': {'blade': {'rect': [1, 2, 3, 4]}}}]},"
             "{'name': 'Left', 'alias': 'Slash', 'flip': 'x'}, {'name': 'Later', 'frames': [5]}]");
    assert_int_equal(zoe_sheet_frame_count(sheet), 13);
    assert_cycle(sheet, "Slash", "4 12 6");
    assert_cycle(sheet, "Left", "4 12 6");
    assert_cycle(sheet, "Later", "5");
    assert_vec2(marker_named(sheet, 4, "blade", 0).size, 3, 4);
    assert_vec2(marker_named(sheet, 12, "blade", 0).size, 3, 4);
    assert_vec2(marker_named(sheet, 12, "body", 0).position, 1, 1);
    assert_false(zoe_sheet_marker(sheet, 5, "blade", 0, NULL));
    assert_color(frame_pixel(sheet, 12, 0, 0), pattern_at(8, 10));
    zoe_sheet_free(sheet);
}

static void a_clips_pivot_does_not_reach_a_later_clip_of_all_frames(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO "'clips': [{'name': 'A', 'frames': [0], 'pivot': [5, 6]}, {'name': 'All'}]");
    assert_cycle(sheet, "A", "12");
    assert_vec2(zoe_sheet_frame(sheet, 12).pivot, 5, 6);
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 0, 0);
    zoe_sheet_free(sheet);
}

static void two_clips_of_one_name_are_both_kept_with_a_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_sheet *sheet =
        load_ok(write_manifest(
                    HERO "'clips': [{'name': 'A', 'frames': [1]}, {'name': 'A', 'frames': [2]}]"),
                &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2);
    assert_cycle(sheet, "A", "1");
    assert_contains(heard.text, "same name");
    zoe_sheet_free(sheet);
}

static void a_graph_drives_a_machine(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO "'clips': [{'name': 'Idle', 'frames': [0], 'loop': true},"
             "{'name': 'Right', 'frames': [1], 'loop': true}, {'name': 'Slash', 'frames': [2]}],"
             "'graphs': [{'states': ['Idle', {'name': 'Hit', 'clip': 'Slash'},"
             "{'name': 'Walk', 'directions': {'right': 'Right', 'mirror': true}}], 'transitions': ["
             "{'from': ['Idle', 'Walk'], 'to': 'Hit', 'when': {'hit': 'trigger', 'tired': false}},"
             "{'from': 'Idle', 'to': 'Walk', 'when': {'speed': {'above': 0.5}}},"
             "{'from': 'Hit', 'to': 'Idle', 'at_end': true}]}]");
    zoe_error error;
    zoe_machine machine;
    zoe_player player = zoe_player_make(NULL);
    assert_ok(zoe_machine_init(&machine, zoe_sheet_clips(sheet), NULL, &error), error);
    zoe_machine_set(&machine, "speed", 1);
    zoe_machine_set_heading(&machine, (zoe_vec2){-1, 0});
    zoe_machine_update(&machine, &player, 0.01);
    assert_string_equal(zoe_machine_state(&machine), "Walk");
    assert_int_equal(zoe_player_pose(&player).flip, ZOE_FLIP_X);

    zoe_machine_set(&machine, "speed", 0);
    zoe_machine_set(&machine, "hit", 1);
    zoe_machine_update(&machine, &player, 0.05);
    assert_int_equal(zoe_player_pose(&player).frame, 2);
    zoe_machine_update(&machine, &player, 0.06);
    assert_string_equal(zoe_machine_state(&machine), "Idle");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(from_and_to_cover_a_rectangle_or_the_reading_order),
        test_with_files(timing_is_seconds_fps_or_milliseconds),
        test_with_files(seconds_is_one_pass_of_a_ping_pong),
        test_with_files(events_keep_their_payloads_and_a_repeated_name_counts_twice),
        test_with_files(an_alias_mirrors_flips_and_offsets_and_keeps_the_rest),
        test_with_files(a_keyframe_marks_a_copy_only_if_its_frame_is_shared),
        test_with_files(a_clips_pivot_does_not_reach_a_later_clip_of_all_frames),
        test_with_files(two_clips_of_one_name_are_both_kept_with_a_warning),
        test_with_files(a_graph_drives_a_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A manifest of version 1 that uses every key. These values must hold in every later release. */
#include "../json_files.h"

#include <zoetrope/machine.h>

#define FIXTURE TESTS_DIR "/fixtures/v1/everything.zoe.json"

/* The first frame of each source after hero.png, and the one frame that is copied. */
enum {
    TWIN = 8,
    MARKED = 16,
    LAYERED = 18,
    JUMP = 19,
    COPY = 21
};

static void the_sources_are_cut_as_their_keys_say(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_quietly(FIXTURE);
    assert_int_equal(zoe_sheet_frame_count(sheet), COPY + 1);
    assert_color(frame_pixel(sheet, 5, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 5, 1, 1), ((zoe_color){50, 100, 50, 255}));
    assert_color(frame_pixel(sheet, TWIN + 7, 6, 7), ((zoe_color){70, 100, 200, 255}));
    assert_vec2(marker_named(sheet, MARKED, "hitbox", 0).size, 2, 2);
    assert_color(frame_pixel(sheet, LAYERED, 0, 0), GREEN);
    assert_color(frame_pixel(sheet, LAYERED, 1, 0), CLEAR);
    assert_color(frame_pixel(sheet, LAYERED, 2, 0), CLEAR);
    assert_color(frame_pixel(sheet, LAYERED, 3, 3), CLEAR);
    assert_vec2(marker_named(sheet, 6, "hand", 0).position, 2.5, 5.5);
    assert_vec2(marker_named(sheet, LAYERED, "hand", 0).position, 3.5, 3.5);
    assert_vec2(marker_named(sheet, JUMP + 1, "hand", 0).position, 3.5, 4.5);
    zoe_sheet_free(sheet);
}

static void the_frames_have_their_pivots_markers_and_slices(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_quietly(FIXTURE);
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 4, 7);
    assert_vec2(zoe_sheet_frame(sheet, MARKED).pivot, 1, 2);
    assert_vec2(zoe_sheet_frame(sheet, JUMP).pivot, 3, 3);
    assert_vec2(marker_named(sheet, JUMP, "hurt", 0).size, 2, 3);
    assert_true(marker_named(sheet, 0, "hurt", 1).radius == 1.5F);
    assert_false(zoe_sheet_marker(sheet, 7, "hurt", 0, NULL));
    for (int frame = 0; frame <= COPY; frame++)
        assert_int_equal(zoe_sheet_marker(sheet, frame, "eye", 0, NULL),
                         frame == TWIN + 3 || frame == TWIN + 4);
    assert_vec2(marker_named(sheet, COPY, "blade", 0).points[2], 4, 6);
    zoe_slices got = zoe_sheet_frame(sheet, 7).slices;
    zoe_slices want = {1, 2, 3, 1, ZOE_FILL_REPEAT, ZOE_FILL_MIRROR, {1, 1, 6, 7}};
    assert_memory_equal(&got, &want, sizeof want);
    zoe_sheet_free(sheet);
}

static void the_clips_have_their_frames_and_times(void **state)
{
    static const struct {
        const char *name;
        const char *frames;
        int ms;
        int events;
        bool loop;
    } clips[] = {
        {"1", "16 17", 300, 1, true},
        {"default", "18", 70, 0, true},
        {"Walk", "0 1 2 3", 500, 2, true},
        {"Attack", "4 5 21", 180, 1, false},
        {"Wave", "2 3 4 5 4 3", 1000, 0, false},
        {"WaveLeft", "2 3 4 5 4 3", 1000, 0, false},
        {"Charge", "8 9 10 11", 200, 0, false},
        {"Jump", "19 20", 100, 0, false},
    };
    (void)state;
    zoe_sheet *sheet = load_quietly(FIXTURE);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), COUNT(clips));
    for (int i = 0; i < COUNT(clips); i++) {
        const zoe_clip *clip = zoe_clips_at(zoe_sheet_clips(sheet), i);
        assert_string_equal(zoe_clip_name(clip), clips[i].name);
        assert_string_equal(cycle_frames(clip), clips[i].frames);
        assert_int_equal(zoe_clip_duration(clip), MS(clips[i].ms));
        assert_int_equal(zoe_clip_describe(clip).cue_count, clips[i].events);
        assert_int_equal(zoe_clip_describe(clip).loop, clips[i].loop);
    }
    zoe_clip_desc attack = describe(sheet, "Attack");
    assert_string_equal(attack.next, "Walk");
    assert_string_equal(attack.cues[0].text, "slash");
    assert_true(attack.cues[0].number == 2.5);
    assert_int_equal(attack.keyframes[2].flip, ZOE_FLIP_Y);
    assert_vec2(attack.keyframes[2].offset, 2, 0);
    assert_vec2(describe(sheet, "WaveLeft").keyframes[0].offset, -1, -1);
    assert_int_equal(describe(sheet, "Charge").section.first, 1);
    assert_int_equal(describe(sheet, "Charge").section.count, 2);
    zoe_sheet_free(sheet);
}

static const char *clip_after(zoe_machine *machine, zoe_player *player, const char *parameter,
                              float value)
{
    require(zoe_machine_set(machine, parameter, value));
    zoe_machine_update(machine, player, 0.1);
    return zoe_clip_name(zoe_player_clip(player));
}

static void the_graph_has_its_states_and_transitions(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_quietly(FIXTURE);
    zoe_error error;
    zoe_machine machine;
    zoe_player player = zoe_player_make(NULL);
    assert_ok(zoe_machine_init(&machine, zoe_sheet_clips(sheet), "hero", &error), error);
    zoe_machine_set_heading(&machine, (zoe_vec2){0, -1});
    assert_string_equal(clip_after(&machine, &player, "distance", 6), "Walk");
    assert_string_equal(clip_after(&machine, &player, "distance", 3), "Charge");
    assert_string_equal(clip_after(&machine, &player, "attack", 1), "Charge");
    assert_string_equal(clip_after(&machine, &player, "armed", 1), "Attack");
    assert_string_equal(clip_after(&machine, &player, "distance", 0), "Walk");
    assert_string_equal(zoe_machine_state(&machine), "Walk");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(the_sources_are_cut_as_their_keys_say),
        test_with_files(the_frames_have_their_pivots_markers_and_slices),
        test_with_files(the_clips_have_their_frames_and_times),
        test_with_files(the_graph_has_its_states_and_transitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

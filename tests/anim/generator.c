#include "clips.h"

static const char *frames_of(zoe_clips *clips, zoe_grid_clip desc)
{
    zoe_error error;
    desc.name = "A";
    desc.seconds = 1;
    const zoe_clip *clip = zoe_clips_add_grid(clips, &desc, &error);
    assert_ok(clip, error);
    return cycle_frames(clip);
}

static int make_grid(void **state)
{
    *state = zoe_clips_create(4, 3, NULL);
    return !*state;
}

#define test_with_grid(test) cmocka_unit_test_setup_teardown(test, make_grid, free_clips)

static void cells_run_along_rows_columns_and_rectangles_either_way(void **state)
{
    assert_string_equal(frames_of(*state, (zoe_grid_clip){.from = {0, 1}, .to = {3, 1}}),
                        "4 5 6 7");
    assert_string_equal(frames_of(*state, (zoe_grid_clip){.from = {3, 0}, .to = {0, 0}}),
                        "3 2 1 0");
    assert_string_equal(frames_of(*state, (zoe_grid_clip){.from = {1, 2}, .to = {1, 0}}), "9 5 1");
    assert_string_equal(frames_of(*state, (zoe_grid_clip){.from = {1, 0}, .to = {2, 1}}),
                        "1 2 5 6");
    assert_string_equal(frames_of(*state, (zoe_grid_clip){.from = {2, 1}, .to = {1, 0}}),
                        "6 5 2 1");
    assert_string_equal(
        frames_of(*state, (zoe_grid_clip){.from = {2, 0}, .to = {1, 1}, .wrap = true}), "2 3 4 5");
    assert_string_equal(
        frames_of(*state, (zoe_grid_clip){.to = {2, 0}, .direction = ZOE_PING_PONG}), "0 1 2 1");
}

static void an_even_split_adds_up_to_the_whole(void **state)
{
    const zoe_clip *clip = zoe_clips_add_grid(
        *state, &(zoe_grid_clip){.name = "A", .to = {2, 2}, .wrap = true, .seconds = 1}, NULL);
    zoe_player player = zoe_player_make(clip);
    assert_int_equal(zoe_clip_cycle_length(clip), 11);
    assert_int_equal(zoe_clip_duration(clip), ZOE_SECOND);
    zoe_player_update(&player, 0.5);
    assert_int_equal(zoe_player_cell(&player).column, 1);
    assert_int_equal(zoe_player_cell(&player).row, 1);
}

static void mistakes_are_refused_with_their_numbers(void **state)
{
    zoe_cue late = {.name = "hit", .keyframe = 9};
    const struct {
        zoe_grid_clip desc;
        const char *says;
    } cases[] = {
        {{.name = "A", .to = {4, 0}, .seconds = 1},
         "clip \"A\": cell [4, 0] is outside the grid of 4 columns and 3 rows"},
        {{.name = "A", .to = {1, 0}}, "keyframe 0 of 2 lasts 0 ms"},
        {{.name = "A", .seconds = -1}, "seconds are -1"},
        {{.name = "A", .seconds = 1, .fps = 10}, "both seconds and fps"},
        {{.name = "A", .seconds = 1, .loop = true, .repeat = 2}, "both loop and repeat 2"},
        {{.name = "A", .seconds = 1, .section = {0, 2}}, "0 to 1, is outside its 1 keyframes"},
        {{.name = "A", .seconds = 1, .cues = &late, .cue_count = 1}, "\"hit\" is on keyframe 9"},
        {{.name = "A", .seconds = 1e300}, "too long"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        zoe_error error;
        assert_null(zoe_clips_add_grid(*state, &cases[i].desc, &error));
        assert_contains(error.message, cases[i].says);
    }
    assert_int_equal(zoe_clips_count(*state), 0);
}

static void an_alias_mirrors_flips_and_offsets(void **state)
{
    zoe_grid_clip desc = {.name = "Right", .seconds = 1, .offset = {3, 1}, .flip = ZOE_FLIP_Y};
    const zoe_clip *left = zoe_clips_add_alias(
        *state, "Left", zoe_clips_add_grid(*state, &desc, NULL), ZOE_FLIP_X, NULL);
    zoe_pose pose = zoe_clip_sample(left, 0);
    assert_int_equal(pose.flip, ZOE_FLIP_BOTH);
    assert_vec2(pose.offset, -3, 1);

    zoe_transform sprite = zoe_transform_make(10, 10);
    sprite.flip = ZOE_FLIP_X;
    zoe_transform both = zoe_pose_transform(pose, &sprite);
    assert_int_equal(both.flip, ZOE_FLIP_Y);
    assert_vec2(both.position, 13, 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_grid(cells_run_along_rows_columns_and_rectangles_either_way),
        test_with_grid(an_even_split_adds_up_to_the_whole),
        test_with_grid(mistakes_are_refused_with_their_numbers),
        test_with_grid(an_alias_mirrors_flips_and_offsets),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The rules of docs/player.md. */
#include "clips.h"

#include <math.h>

#define LOOPING ((zoe_clip_desc){.loop = true})
#define ONCE ((zoe_clip_desc){0})

static void a_long_update_enters_every_keyframe(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, LOOPING));
    assert_string_equal(play_ms(&player, 1050), "0 1 2 3 loop 0 1 2 3 loop 0 1 2");
    assert_place(&player, 2, 250);
    assert_float_equal((float)zoe_player_progress(&player), 0.625F, 1e-6F);
}

static void a_short_keyframe_passes_its_leftover_on(void **state)
{
    zoe_keyframe keys[] = {{.duration = MS(1)}, {.duration = MS(9900)}, {.duration = MS(100)}};
    zoe_player player = zoe_player_make(add_clip(*state, 3, (zoe_clip_desc){.keyframes = keys}));
    zoe_player_update(&player, 0.016);
    assert_place(&player, 1, 16);
}

static void a_one_shot_finishes_exactly_when_its_time_is_used_up(void **state)
{
    zoe_keyframe keys[] = {
        {.duration = MS(200)}, {.duration = MS(100)}, {.duration = MS(200)}, {.duration = MS(100)}};
    zoe_player even = zoe_player_make(add_clip(*state, 4, ONCE));
    zoe_player uneven = zoe_player_make(add_clip(*state, 4, (zoe_clip_desc){.keyframes = keys}));
    assert_string_equal(play_ms(&even, 399), "0 1 2 3");
    assert_int_equal(zoe_player_status(&even), ZOE_PLAYING);
    assert_string_equal(play_ms(&even, 1), "finished stopped");
    assert_int_equal(zoe_player_status(&even), ZOE_FINISHED);
    assert_place(&even, 3, 400);
    assert_string_equal(play_ms(&uneven, 599), "0 1 2 3");
    assert_string_equal(play_ms(&uneven, 1), "finished stopped");
}

static void a_one_shot_finishes_once_even_if_asked_for_again(void **state)
{
    const zoe_clip *clip = add_clip(*state, 4, ONCE);
    zoe_player player = zoe_player_make(clip);
    assert_string_equal(play_ms(&player, 5000), "0 1 2 3 finished stopped");
    assert_true(zoe_player_play(&player, clip));
    assert_string_equal(play_ms(&player, 5000), "");
    zoe_player_restart(&player);
    assert_string_equal(play_ms(&player, 0), "0");
}

static void a_restart_from_a_listener_gets_the_leftover_and_no_offset(void **state)
{
    zoe_player player = {0};
    char log[200] = "";
    zoe_player_play(&player, add_clip(*state, 4, ONCE));
    zoe_player_update(&player, 0);
    zoe_player_set_time_offset(&player, 0.15);
    zoe_step step = zoe_step_make(0.43);
    for (zoe_event event; zoe_player_next(&player, &step, &event);) {
        log_event(log, sizeof log, &event);
        if (event.kind == ZOE_EVENT_FINISHED)
            zoe_player_restart(&player);
    }
    assert_string_equal(log, "1 2 3 finished stopped 0");
    assert_place(&player, 0, 30);
}

static void a_queued_clip_takes_over_in_place_of_the_loop(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, LOOPING));
    const zoe_clip *next = add_clip(*state, 4, (zoe_clip_desc){.name = "B"});
    zoe_player_queue(&player, next);
    assert_ptr_equal(zoe_player_queued(&player), next);
    assert_string_equal(play_ms(&player, 430), "0 1 2 3 finished stopped 0");
    assert_ptr_equal(zoe_player_clip(&player), next);
    assert_place(&player, 0, 30);
}

static void directions_and_repeats_give_their_orders(void **state)
{
    static const struct {
        zoe_clip_direction direction;
        int repeat;
        int ms;
        const char *log;
    } cases[] = {
        {ZOE_PING_PONG, 0, 500, "0 1 2 1 0 finished stopped"},
        {ZOE_PING_PONG, 1, 300, "0 1 2 finished stopped"},
        {ZOE_PING_PONG, 3, 700, "0 1 2 1 loop 0 1 2 finished stopped"},
        {ZOE_PING_PONG, 4, 900, "0 1 2 1 loop 0 1 2 1 0 finished stopped"},
        {ZOE_PING_PONG_REVERSE, 0, 500, "2 1 0 1 2 finished stopped"},
        {ZOE_REVERSE, 2, 600, "2 1 0 loop 2 1 0 finished stopped"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const zoe_clip *clip = add_clip(
            *state, 3, (zoe_clip_desc){.direction = cases[i].direction, .repeat = cases[i].repeat});
        zoe_player player = zoe_player_make(clip);
        zoe_player late = player;
        assert_int_equal(zoe_clip_duration(clip), MS(cases[i].ms));
        assert_string_equal(play_ms(&player, cases[i].ms), cases[i].log);
        zoe_player_update(&late, 2);
        assert_place(&late, zoe_player_pose(&player).keyframe, cases[i].ms);
    }
}

static void a_looping_ping_pong_of_one_keyframe_keeps_playing(void **state)
{
    zoe_player player = zoe_player_make(
        add_clip(*state, 1, (zoe_clip_desc){.loop = true, .direction = ZOE_PING_PONG}));
    zoe_player_update(&player, 1);
    assert_place(&player, 0, 0);
    assert_int_equal(zoe_player_status(&player), ZOE_PLAYING);
}

static void switching_keeps_the_phase_and_repeats_no_cue(void **state)
{
    zoe_cue cue = {.name = "step", .keyframe = 2};
    zoe_clip_desc walk = {.loop = true, .cues = &cue, .cue_count = 1};
    zoe_player player = zoe_player_make(add_clip(*state, 4, walk));
    assert_string_equal(play_ms(&player, 250), "0 1 2 step");
    zoe_player_switch(&player, add_clip(*state, 4, walk));
    assert_place(&player, 2, 250);
    assert_string_equal(play_ms(&player, 49), "2");
    assert_string_equal(play_ms(&player, 1), "3");
    zoe_player_switch(&player, add_clip(*state, 8, LOOPING));
    assert_place(&player, 6, 600);
}

static void a_section_loops_until_released(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 6, (zoe_clip_desc){.section = {2, 2}}));
    assert_string_equal(play_ms(&player, 650), "0 1 2 3 loop 2 3 loop 2");
    zoe_player_set_loop(&player, ZOE_LOOP_OFF);
    assert_string_equal(play_ms(&player, 1000), "3 4 5 finished stopped");
}

static void the_loop_override_lasts_for_one_clip(void **state)
{
    const zoe_clip *once = add_clip(*state, 2, ONCE);
    zoe_player player = zoe_player_make(once);
    zoe_player_set_loop(&player, ZOE_LOOP_ON);
    assert_string_equal(play_ms(&player, 250), "0 1 loop 0");
    zoe_player_restart(&player);
    assert_string_equal(play_ms(&player, 250), "0 1 finished stopped");
}

static void a_negative_speed_plays_backwards_and_turning_does_not_jump(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, ONCE));
    zoe_player turned = player;
    zoe_player_set_speed(&player, -1);
    assert_string_equal(play_ms(&player, 399), "3 2 1 0");
    assert_string_equal(play_ms(&player, 1), "finished stopped");
    assert_place(&player, 0, 0);

    zoe_player_update(&turned, 0.23);
    zoe_player_set_speed(&turned, -0.5);
    assert_place(&turned, 2, 230);
    assert_string_equal(play_ms(&turned, 59), "");
    assert_string_equal(play_ms(&turned, 1), "1");
    zoe_player_set_speed(&turned, 0);
    assert_string_equal(play_ms(&turned, 900), "");
    assert_place(&turned, 1, 200);
}

static void starting_another_clip_reports_its_first_frame_once(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, LOOPING));
    play_ms(&player, 10);
    zoe_player_play(&player, add_clip(*state, 4, LOOPING));
    assert_string_equal(play_ms(&player, 10), "0");
    assert_string_equal(play_ms(&player, 10), "");
}

static void an_hour_at_sixty_does_not_drift(void **state)
{
    zoe_player player =
        zoe_player_make(add_clip(*state, 60, (zoe_clip_desc){.fps = 60, .loop = true}));
    int loops = 0;
    for (int update = 1; update <= 216000; update++) {
        zoe_step step = zoe_step_make(1.0 / 60);
        for (zoe_event event; zoe_player_next(&player, &step, &event);)
            loops += event.kind == ZOE_EVENT_LOOP;
        require(zoe_player_pose(&player).keyframe == update % 60);
    }
    assert_int_equal(loops, 3600);
}

static void a_start_can_have_an_offset_a_keyframe_or_a_time(void **state)
{
    const zoe_clip *clip = add_clip(*state, 4, LOOPING);
    zoe_player player = {0};
    zoe_player_set_time_offset(&player, 0.15);
    zoe_player_play(&player, clip);
    assert_place(&player, 1, 150);
    assert_true(zoe_player_play_from(&player, clip, (zoe_start){.keyframe = 2}));
    assert_place(&player, 2, 200);
    assert_true(zoe_player_play_from(&player, clip, (zoe_start){.seconds = 0.73}));
    assert_place(&player, 3, 330);
    assert_false(zoe_player_play_from(&player, clip, (zoe_start){.keyframe = 4}));
    assert_place(&player, 3, 330);
}

static void events_carry_their_moment_and_payload(void **state)
{
    zoe_cue cues[] = {{"hit", 1, 12, "slash"}, {.name = "begin"}, {.name = "shake", .keyframe = 1}};
    zoe_player player =
        zoe_player_make(add_clip(*state, 2, (zoe_clip_desc){.cues = cues, .cue_count = 3}));
    zoe_player copy = player;
    assert_string_equal(play_ms(&copy, 150), "0 begin 1 hit shake");
    zoe_player_set_speed(&player, 2);
    zoe_step step = zoe_step_make(0.08);
    zoe_event event;
    for (int i = 0; i < 4; i++)
        require(zoe_player_next(&player, &step, &event));
    assert_int_equal(event.time, MS(50));
    assert_int_equal(event.id, zoe_clips_name_id(*state, "hit"));
    assert_int_equal((int)event.number, 12);
    assert_string_equal(event.text, "slash");
}

static void pause_stop_rewind_and_seek(void **state)
{
    zoe_cue cue = {.name = "skipped", .keyframe = 2};
    const zoe_clip *clip = add_clip(*state, 4, (zoe_clip_desc){.cues = &cue, .cue_count = 1});
    zoe_player player = zoe_player_make(clip);
    play_ms(&player, 120);
    zoe_player_pause(&player);
    assert_string_equal(play_ms(&player, 500), "");
    zoe_player_resume(&player);
    assert_place(&player, 1, 120);
    zoe_player_seek(&player, 0.35);
    assert_string_equal(play_ms(&player, 0), "3");
    zoe_player_stop(&player);
    assert_string_equal(play_ms(&player, 500), "stopped");
    assert_place(&player, 3, 350);
    zoe_player_rewind(&player);
    assert_place(&player, 0, 0);
    assert_int_equal(zoe_player_status(&player), ZOE_STOPPED);
    zoe_player_play(&player, clip);
    assert_string_equal(play_ms(&player, 100), "0 1");
}

static void a_bad_time_step_changes_nothing(void **state)
{
    const double bad[] = {-1, INFINITY, -INFINITY, NAN};
    zoe_player player = zoe_player_make(add_clip(*state, 4, LOOPING));
    const zoe_player before = player;
    for (int i = 0; i < COUNT(bad); i++)
        zoe_player_update(&player, bad[i]);
    zoe_player_update_exact(&player, 1, -1);
    assert_memory_equal(&player, &before, sizeof player);
    assert_true(sizeof player <= 96);
}

static void a_clip_with_no_frames_is_finished(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 0, LOOPING));
    assert_int_equal(zoe_player_status(&player), ZOE_FINISHED);
    assert_int_equal(zoe_player_pose(&player).frame, ZOE_NO_FRAME);
    assert_string_equal(play_ms(&player, 10), "finished stopped");
}

static void an_unknown_name_leaves_the_clip_playing_and_lists_the_closest(void **state)
{
    add_clip(*state, 1, (zoe_clip_desc){.name = "Jump"});
    const zoe_clip *walk = add_clip(*state, 4, (zoe_clip_desc){.name = "WalkDown"});
    zoe_player player = zoe_player_make(walk);
    zoe_error error;
    assert_false(zoe_player_play_named(&player, *state, "walkdwn\033", &error));
    assert_int_equal(error.code, ZOE_ERROR_NOT_FOUND);
    assert_string_equal(error.message,
                        "no clip named \"walkdwn\\x1B\"; closest: \"WalkDown\", \"Jump\"");
    assert_ptr_equal(zoe_player_clip(&player), walk);
}

typedef struct tally {
    int events;
    int folded;
    int64_t cycles;
} tally;

static tally tally_of(zoe_player *player, double seconds)
{
    tally sum = {0};
    zoe_step step = zoe_step_make(seconds);
    for (zoe_event event; zoe_player_next(player, &step, &event); sum.events++) {
        sum.cycles += event.count;
        sum.folded += event.count > 1;
    }
    return sum;
}

static void cycles_beyond_the_first_64_fold_into_one_event(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, LOOPING));
    tally sum = tally_of(&player, 400000.25);
    assert_int_equal(sum.cycles, 1000000);
    assert_int_equal(sum.folded, 1);
    assert_int_equal(sum.events, 64 * 5 + 1 + 3);
    assert_place(&player, 2, 250);

    player = zoe_player_make(add_clip(*state, 1, (zoe_clip_desc){.repeat = 1000000}));
    assert_int_equal(tally_of(&player, 1e9).cycles, 999999);
    assert_int_equal(zoe_player_status(&player), ZOE_FINISHED);
}

static void a_ring_of_next_clips_folds_too(void **state)
{
    zoe_player player =
        zoe_player_make(add_clip(*state, 1, (zoe_clip_desc){.name = "In", .next = "A"}));
    add_clip(*state, 2, (zoe_clip_desc){.name = "A", .next = "B"});
    add_clip(*state, 3, (zoe_clip_desc){.name = "B", .next = "A"});
    tally sum = tally_of(&player, 500000.45);
    assert_int_equal(sum.cycles, 1000000 - 64);
    assert_true(sum.events < 700);
    assert_string_equal(zoe_clip_name(zoe_player_clip(&player)), "B");
    assert_place(&player, 1, 150);
}

static void hand_overs_that_take_no_time_are_capped(void **state)
{
    zoe_player player =
        zoe_player_make(add_clip(*state, 0, (zoe_clip_desc){.name = "Void", .next = "Void"}));
    assert_true(tally_of(&player, 1).events < 1000);

    zoe_player_play(&player, add_clip(*state, 4, LOOPING));
    zoe_step step = zoe_step_make(0.03);
    for (int events = 0; zoe_player_next(&player, &step, NULL); events++) {
        require(events < 1000);
        zoe_player_restart(&player);
    }
    assert_place(&player, 0, 30);
}

static void switching_keeps_the_phase_under_a_loop_override(void **state)
{
    const zoe_clip *left = add_clip(*state, 4, (zoe_clip_desc){.name = "Left", .repeat = 3});
    const zoe_clip *right = add_clip(*state, 4, (zoe_clip_desc){.name = "Right", .repeat = 3});
    for (zoe_loop loop = ZOE_LOOP_ON; loop <= ZOE_LOOP_OFF; loop++) {
        zoe_player player = zoe_player_make(left);
        play_ms(&player, 550);
        zoe_player_set_loop(&player, loop);
        zoe_player_switch(&player, right);
        assert_string_equal(play_ms(&player, 49), "1");
        assert_string_equal(play_ms(&player, 1), "2");
    }
}

static void new_timing_does_not_release_a_section(void **state)
{
    for (int speed = -1; speed <= 1; speed += 2) {
        zoe_clip_desc desc = {.name = speed < 0 ? "Back" : "On", .section = {1, 2}};
        zoe_player player = {0};
        zoe_player_set_speed(&player, speed);
        zoe_player_play(&player, add_clip(*state, 4, desc));
        play_ms(&player, 250);
        uint8_t bytes[128];
        size_t size = zoe_player_save(&player, bytes, sizeof bytes);

        zoe_keyframe keyframes[] = {{.duration = MS(speed < 0 ? 5000 : 100)},
                                    {.duration = MS(100)},
                                    {.duration = MS(100)},
                                    {.duration = MS(speed < 0 ? 100 : 5000)}};
        desc.keyframes = keyframes;
        zoe_clips *edited = zoe_clips_create(0, 0, NULL);
        add_clip(edited, 4, desc);
        require(zoe_player_restore(&player, edited, bytes, size, NULL));
        zoe_player_update(&player, 10);
        assert_int_equal(zoe_player_status(&player), ZOE_PLAYING);
        assert_in_range(zoe_player_pose(&player).keyframe, 1, 2);
        zoe_clips_free(edited);
    }
}

static void a_finished_clip_plays_back_from_its_end(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, (zoe_clip_desc){.name = "Door"}));
    zoe_player_update(&player, 1);
    zoe_player_set_speed(&player, -1);
    zoe_player_seek(&player, 0.4);
    assert_string_equal(play_ms(&player, 400), "2 1 0 finished stopped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_clips(a_long_update_enters_every_keyframe),
        test_with_clips(a_short_keyframe_passes_its_leftover_on),
        test_with_clips(a_one_shot_finishes_exactly_when_its_time_is_used_up),
        test_with_clips(a_one_shot_finishes_once_even_if_asked_for_again),
        test_with_clips(a_restart_from_a_listener_gets_the_leftover_and_no_offset),
        test_with_clips(a_queued_clip_takes_over_in_place_of_the_loop),
        test_with_clips(directions_and_repeats_give_their_orders),
        test_with_clips(a_looping_ping_pong_of_one_keyframe_keeps_playing),
        test_with_clips(switching_keeps_the_phase_and_repeats_no_cue),
        test_with_clips(a_section_loops_until_released),
        test_with_clips(the_loop_override_lasts_for_one_clip),
        test_with_clips(a_negative_speed_plays_backwards_and_turning_does_not_jump),
        test_with_clips(starting_another_clip_reports_its_first_frame_once),
        test_with_clips(an_hour_at_sixty_does_not_drift),
        test_with_clips(a_start_can_have_an_offset_a_keyframe_or_a_time),
        test_with_clips(events_carry_their_moment_and_payload),
        test_with_clips(pause_stop_rewind_and_seek),
        test_with_clips(a_bad_time_step_changes_nothing),
        test_with_clips(a_clip_with_no_frames_is_finished),
        test_with_clips(an_unknown_name_leaves_the_clip_playing_and_lists_the_closest),
        test_with_clips(cycles_beyond_the_first_64_fold_into_one_event),
        test_with_clips(a_ring_of_next_clips_folds_too),
        test_with_clips(hand_overs_that_take_no_time_are_capped),
        test_with_clips(switching_keeps_the_phase_under_a_loop_override),
        test_with_clips(new_timing_does_not_release_a_section),
        test_with_clips(a_finished_clip_plays_back_from_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

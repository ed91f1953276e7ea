/* Root motion, windows, and the machine's part in a fight. */
#include "support.h"

#include <stdio.h>
#include <zoetrope/zoetrope.h>

/* Three keyframes of 100 ms, which move 1, 2 and 4.3 pixels to the right. */
static const zoe_clip *add_clip(zoe_clips *clips, zoe_clip_desc desc)
{
    static const zoe_keyframe keyframes[] = {
        {.motion = {1, 0}}, {.motion = {2, -1}}, {.motion = {4.3F, 1}}};
    static const zoe_window windows[] = {{"active", 0, 2}, {"cancel", 2, 0}};
    static const zoe_cue cue = {.name = "swing"};
    zoe_error error;
    desc.keyframes = keyframes;
    desc.keyframe_count = 3;
    desc.fps = 10;
    desc.windows = windows;
    desc.cues = &cue;
    const zoe_clip *clip = zoe_clips_add(clips, &desc, &error);
    assert_ok(clip, error);
    return clip;
}

static int make_clips(void **state)
{
    zoe_clips *clips = *state = zoe_clips_create(0, 0, NULL);
    add_clip(clips, (zoe_clip_desc){.name = "Idle", .loop = true});
    add_clip(clips, (zoe_clip_desc){.name = "A", .window_count = 2, .cue_count = 1});
    add_clip(clips, (zoe_clip_desc){.name = "B", .window_count = 2, .cue_count = 1});
    add_clip(clips, (zoe_clip_desc){.name = "Ping", .repeat = 2, .next = "Pong"});
    add_clip(clips, (zoe_clip_desc){.name = "Pong", .direction = ZOE_PING_PONG, .next = "Ping"});
    return 0;
}

static int free_clips(void **state)
{
    zoe_clips_free(*state);
    return 0;
}

#define test_with_clips(test) cmocka_unit_test_setup_teardown(test, make_clips, free_clips)

static zoe_player playing(const zoe_clips *clips, const char *name)
{
    return zoe_player_make(zoe_clips_find(clips, name, NULL));
}

static zoe_vec2 travel(zoe_machine *machine, zoe_player *player, int ms)
{
    zoe_step step = zoe_step_make_exact(MS(ms));
    while (zoe_machine_next(machine, player, &step, NULL))
        continue;
    return step.moved;
}

static void root_motion_is_exact_however_the_time_is_cut(void **state)
{
    const zoe_state_desc states[] = {
        {.name = "Idle"}, {.name = "Back", .directions = {.right = "Idle", .mirror = true}}};
    const zoe_transition_desc ring[] = {{.from = "Idle", .to = "Back", .at_end = true},
                                        {.from = "Back", .to = "Idle", .at_end = true}};
    require(zoe_clips_add_graph(
        *state,
        &(zoe_graph_desc){
            .states = states, .state_count = 2, .transitions = ring, .transition_count = 2},
        NULL));
    uint64_t seed = 1;
    for (int trial = 0; trial < 48; trial++) {
        zoe_machine machines[2] = {0};
        if (trial % 3 == 2)
            require(zoe_machine_init(machines, *state, NULL, NULL));
        zoe_machine_set_heading(machines, (zoe_vec2){trial % 2 ? -1.0F : 1.0F, 0});
        machines[1] = machines[0];
        zoe_player whole = playing(*state, trial % 3 == 1 ? "Ping" : "Idle");
        zoe_player_set_speed(&whole, (double[]){1, 1.7, -1, -0.3}[trial % 4]);
        zoe_player cut = whole;
        /* The long ones are folded. */
        const int total = random_below(&seed, trial < 24 ? 2000 : 200000);
        const zoe_vec2 want = travel(machines, &whole, total);
        zoe_vec2 got = {0, 0};
        for (int left = total, piece; left; left -= piece) {
            piece = 1 + random_below(&seed, SDL_min(left, 900));
            got = zoe_vec2_add(got, travel(machines + 1, &cut, piece));
        }
        if (got.x != want.x || got.y != want.y)
            fail_msg("trial %d: %g %g is not %g %g", trial, (double)got.x, (double)got.y,
                     (double)want.x, (double)want.y);
    }
}

static void root_motion_crosses_loops_and_mirrors(void **state)
{
    zoe_player player = playing(*state, "Idle");
    assert_vec2(travel(NULL, &player, 450), 7.3 + 2, -0.5);
    zoe_directions sides;
    require(zoe_directions_init(&sides, *state,
                                &(zoe_directions_desc){.right = "A", .mirror = true}, NULL));
    for (int swing = 0; swing < 2; swing++) {
        assert_int_equal(
            zoe_directions_restart(&sides, &player, (zoe_vec2){-1, 0}, ZOE_FACING_RIGHT),
            ZOE_FACING_LEFT);
        assert_vec2(travel(NULL, &player, 999), -7.3, 0);
    }
    player = zoe_player_make(
        zoe_clips_add_alias(*state, "Left", zoe_clips_find(*state, "A", NULL), ZOE_FLIP_X, NULL));
    assert_vec2(travel(NULL, &player, 200), -3, -1);
}

static void root_motion_can_be_taken_from_a_marker(void **state)
{
    (void)state;
    zoe_builder *builder = builder_with(blank_image(8, 8), ZOE_FILTER_NEAREST);
    for (int i = 0; i < 4; i++)
        add_frame(builder, (zoe_frame_desc){.width = 40, .height = 8});
    for (int i = 0; i < 3; i++)
        add_marker(builder, i,
                   (zoe_marker){.name = "root", .position = {(float)(5 + i * i * 3), 7}});
    zoe_sheet *sheet = finish(builder);
    zoe_keyframe keyframes[] = {{.frame = 0}, {.frame = 1}, {.frame = 2}, {.frame = 3}};
    zoe_error error;
    assert_false(zoe_sheet_take_motion(sheet, "root", keyframes, 4, false, &error));
    assert_contains(error.message, "keyframe 3 shows frame 3, which has no marker \"root\"");
    assert_false(zoe_sheet_check_marker(sheet, "roto", &error));
    assert_string_equal(error.message, "no marker named \"roto\"; closest: \"root\"");
    require(zoe_sheet_take_motion(sheet, "root", keyframes, 3, true, NULL));
    for (int i = 0; i < 3; i++) {
        assert_vec2(keyframes[i].motion, i ? 9 : 3, 0);
        assert_vec2(keyframes[i].offset, -i * i * 3, 0);
    }
    zoe_sheet_free(sheet);
}

typedef struct fight {
    zoe_machine machine;
    zoe_player player;
    unsigned hears;
    int now;
    char heard[1024];
} fight;

/* Notes states, windows and cues, such as "0 [A 0 +active 0 swing ". */
static const char *listen(fight *on, int ms)
{
    zoe_step step = zoe_step_make_exact(MS(ms));
    step.hears = on->hears;
    zoe_event event;
    while (zoe_machine_next(&on->machine, &on->player, &step, &event)) {
        const char *const signs[] = {
            [ZOE_EVENT_CUE] = "", [ZOE_EVENT_WINDOW_OPENED] = "+", "-", "["};
        const size_t used = strlen(on->heard);
        if (signs[event.kind])
            snprintf(on->heard + used, sizeof on->heard - used, "%d %s%s ",
                     on->now + (int)(event.time / ZOE_MILLISECOND), signs[event.kind], event.name);
        assert_int_equal(zoe_event_is(&event, ZOE_EVENT_CUE, "swing"), event.kind == ZOE_EVENT_CUE);
    }
    on->now += ms;
    return on->heard;
}

static void windows_open_and_close_even_within_one_update(void **state)
{
    fight on = {.player = playing(*state, "A"), .hears = ZOE_HEAR_WINDOWS};
    assert_string_equal(listen(&on, 999), "0 +active 0 swing 200 -active 200 +cancel 300 -cancel ");
    assert_false(zoe_player_in_window(&on.player, "cancel"));
    on = (fight){.player = playing(*state, "A")};
    assert_string_equal(listen(&on, 199), "0 swing ");
    assert_true(zoe_player_in_window(&on.player, "active") &&
                !zoe_player_in_window(&on.player, "cancel"));
}

static void a_window_closes_when_its_clip_is_left_early_but_not_on_a_turn(void **state)
{
    fight on = {.player = playing(*state, "A"), .hears = ZOE_HEAR_WINDOWS};
    listen(&on, 50);
    zoe_player_switch(&on.player, zoe_clips_find(*state, "B", NULL));
    listen(&on, 10);
    zoe_player_restart(&on.player);
    uint8_t bytes[128];
    const size_t size = zoe_player_save(&on.player, bytes, sizeof bytes);
    on.player = (zoe_player){0};
    require(zoe_player_restore(&on.player, *state, bytes, size, NULL));
    listen(&on, 10);
    zoe_player_stop(&on.player);
    assert_string_equal(listen(&on, 10),
                        "0 +active 0 swing 60 -active 60 +active 60 swing 70 -active ");
}

static fight start_combo(zoe_clips *clips, const char *window)
{
    const zoe_state_desc states[] = {{.name = "Idle"}, {.name = "A"}, {.name = "B"}};
    const zoe_transition_desc transitions[] = {
        {.from = "Idle", .to = "A", .when = {{.parameter = "first", .test = ZOE_IF_TRIGGERED}}},
        {.from = "A",
         .to = "B",
         .when = {{.parameter = "second", .test = ZOE_IF_TRIGGERED}},
         .window = window},
        {.to = "Idle", .at_end = true}};
    const zoe_graph_desc graph = {.states = states,
                                  .state_count = 3,
                                  .transitions = transitions,
                                  .transition_count = 3,
                                  .expiries = &(zoe_expiry){"second", 0.15},
                                  .expiry_count = 1};
    fight on = {.hears = ZOE_HEAR_WINDOWS | ZOE_HEAR_STATES};
    require((zoe_clips_graph_count(clips) || zoe_clips_add_graph(clips, &graph, NULL)) &&
            zoe_machine_init(&on.machine, clips, NULL, NULL) &&
            zoe_machine_set_flag(&on.machine, "first", true));
    return on;
}

static void a_state_that_took_a_trigger_is_heard_before_it_is_left(void **state)
{
    fight on = start_combo(*state, NULL);
    on.hears = 0;
    zoe_machine_set_flag(&on.machine, "second", true);
    assert_string_equal(listen(&on, 10), "0 swing 0 swing ");
    assert_string_equal(zoe_machine_state(&on.machine), "B");
}

static void a_buffered_trigger_waits_for_the_window_and_then_expires(void **state)
{
    for (int trial = 0; trial < 6; trial++) {
        const int pressed = trial % 2 ? 50 : 51;
        const int piece = (int[]){1, 7, 600}[trial / 2];
        fight on = start_combo(*state, "cancel");
        listen(&on, pressed);
        zoe_machine_set_flag(&on.machine, "second", true);
        while (on.now < 540) {
            listen(&on, piece);
            uint8_t bytes[128];
            const size_t size = zoe_machine_save(&on.machine, bytes, sizeof bytes);
            require(zoe_machine_restore(&on.machine, *state, bytes, size, NULL));
        }
        assert_string_equal(
            on.heard,
            pressed == 50
                ? "0 [A 0 +active 0 swing 200 -active 200 +cancel 300 -cancel 300 [Idle "
                : "0 [A 0 +active 0 swing 200 -active 200 +cancel 200 [B 200 -cancel 200 +active "
                  "200 swing 400 -active 400 +cancel 500 -cancel 500 [Idle ");
    }
    const zoe_graph_desc graph = zoe_clips_describe_graph(*state, 0);
    assert_string_equal(graph.transitions[1].window, "cancel");
    assert_string_equal(graph.expiries[0].trigger, "second");
}

static void a_mistyped_window_or_trigger_is_refused(void **state)
{
    zoe_error error;
    zoe_graph_desc graph = {.states = &(zoe_state_desc){.name = "A"},
                            .state_count = 1,
                            .transitions = &(zoe_transition_desc){.to = "A", .window = "cancle"},
                            .transition_count = 1};
    assert_false(zoe_clips_add_graph(*state, &graph, &error));
    assert_contains(error.message, "no window named \"cancle\"; closest: \"cancel\"");
    graph.transition_count = 0;
    graph.expiries = &(zoe_expiry){"jump", 1};
    graph.expiry_count = 1;
    assert_false(zoe_clips_add_graph(*state, &graph, &error));
    assert_contains(error.message, "no trigger named \"jump\"");
}

static void only_a_window_gates_and_only_a_trigger_expires(void **state)
{
    zoe_error error;
    zoe_transition_desc transition = {.to = "A",
                                      .when = {{.parameter = "jumps", .test = ZOE_IF_SET},
                                               {.parameter = "jump", .test = ZOE_IF_TRIGGERED}}};
    zoe_graph_desc graph = {.states = &(zoe_state_desc){.name = "A"},
                            .state_count = 1,
                            .transitions = &transition,
                            .transition_count = 1};
    const char *const other_names[] = {"Idle", "swing", "late"};
    for (int i = 0; i < COUNT(other_names); i++) {
        transition.window = other_names[i];
        assert_false(zoe_clips_add_graph(*state, &graph, &error));
        assert_contains(error.message, "no window named");
    }
    const zoe_clip_desc late = {.name = "C",
                                .keyframes = &(zoe_keyframe){0},
                                .keyframe_count = 1,
                                .fps = 10,
                                .windows = &(zoe_window){.name = "late"},
                                .window_count = 1};
    assert_ok(zoe_clips_add(*state, &late, &error), error);
    zoe_expiry expiry = {"jumps", 1};
    graph.expiries = &expiry;
    graph.expiry_count = 1;
    assert_false(zoe_clips_add_graph(*state, &graph, &error));
    assert_contains(error.message, "no trigger named \"jumps\"; closest: \"jump\"");
    expiry.trigger = "jump";
    assert_ok(zoe_clips_add_graph(*state, &graph, &error), error);
}

static bool add_everything(void *user, zoe_error *error)
{
    (void)user;
    const zoe_grid_clip desc = {.name = "A",
                                .fps = 1,
                                .motion = {1, 0},
                                .windows = &(zoe_window){.name = "open"},
                                .window_count = 1,
                                .tracks = &(zoe_track){.keys = &(zoe_track_key){0}, .key_count = 1},
                                .track_count = 1,
                                .particles = &(zoe_particles){0}};
    zoe_clips *clips = zoe_clips_create(1, 1, error);
    const bool added = clips && zoe_clips_add_grid(clips, &desc, error);
    zoe_clips_free(clips);
    return added;
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(add_everything, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_clips(root_motion_is_exact_however_the_time_is_cut),
        test_with_clips(root_motion_crosses_loops_and_mirrors),
        cmocka_unit_test(root_motion_can_be_taken_from_a_marker),
        test_with_clips(windows_open_and_close_even_within_one_update),
        test_with_clips(a_window_closes_when_its_clip_is_left_early_but_not_on_a_turn),
        test_with_clips(a_state_that_took_a_trigger_is_heard_before_it_is_left),
        test_with_clips(a_buffered_trigger_waits_for_the_window_and_then_expires),
        test_with_clips(a_mistyped_window_or_trigger_is_refused),
        test_with_clips(only_a_window_gates_and_only_a_trigger_expires),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

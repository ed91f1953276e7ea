/* Directional sets and state machines. */
#include "clips.h"

static void add_loops(zoe_clips *clips, const char *names)
{
    for (; *names; names++)
        add_clip(clips, 4, (zoe_clip_desc){.name = (char[]){*names, 0}, .loop = true});
}

static char clip_of(const zoe_player *player)
{
    return zoe_clip_name(zoe_player_clip(player))[0];
}

static void a_vector_picks_among_eight_clips(void **state)
{
    zoe_directions set;
    add_loops(*state, "01234567");
    require(zoe_directions_init(
        &set, *state, &(zoe_directions_desc){"0", "1", "2", "3", "4", "5", "6", "7", false}, NULL));
    for (int facing = 0; facing < 8; facing++) {
        zoe_player player = {0};
        assert_int_equal(zoe_directions_play(&set, &player, zoe_facing_vector((zoe_facing)facing),
                                             ZOE_FACING_DOWN),
                         facing);
        assert_int_equal(clip_of(&player), '0' + facing);
    }
    assert_vec2(zoe_facing_vector(ZOE_FACING_LEFT), -1, 0);
}

static void turning_keeps_the_phase_and_can_mirror(void **state)
{
    zoe_directions set;
    zoe_player player = {0};
    add_loops(*state, "DR");
    require(zoe_directions_init(
        &set, *state, &(zoe_directions_desc){.down = "D", .right = "R", .mirror = true}, NULL));
    zoe_facing facing = zoe_directions_play(&set, &player, (zoe_vec2){0, 1}, ZOE_FACING_DOWN);
    zoe_player_update(&player, 0.25);
    facing = zoe_directions_play(&set, &player, (zoe_vec2){-5, 0}, facing);
    assert_int_equal(clip_of(&player), 'R');
    assert_int_equal(zoe_player_pose(&player).flip, ZOE_FLIP_X);
    assert_place(&player, 2, 250);
    assert_int_equal(zoe_directions_play(&set, &player, (zoe_vec2){0, 0}, facing), ZOE_FACING_LEFT);
    zoe_directions_play(&set, &player, (zoe_vec2){1, 0}, facing);
    assert_int_equal(zoe_player_pose(&player).flip, ZOE_FLIP_NONE);
}

static void a_wavering_diagonal_does_not_flicker(void **state)
{
    zoe_directions set;
    zoe_player player = {0};
    add_loops(*state, "DLUR");
    require(zoe_directions_init(
        &set, *state, &(zoe_directions_desc){.down = "D", .left = "L", .up = "U", .right = "R"},
        NULL));
    zoe_facing facing = ZOE_FACING_DOWN;
    for (int i = 0; i < 20; i++) {
        facing = zoe_directions_play(&set, &player, (zoe_vec2){i % 2 ? 1.1F : 0.9F, 1}, facing);
        assert_int_equal(clip_of(&player), 'D');
    }
    assert_int_equal(zoe_directions_play(&set, &player, (zoe_vec2){2, 1}, facing),
                     ZOE_FACING_RIGHT);
}

static zoe_machine fighter(zoe_clips *clips)
{
    static const zoe_state_desc states[] = {
        {.name = "Idle", .clip = "I"},
        {.name = "Walk", .directions = {.left = "L", .right = "R"}},
        {.name = "Attack"},
        {.name = "Sleep", .clip = "S"}};
    static const zoe_transition_desc transitions[] = {
        {.to = "Attack",
         .when = {{.parameter = "hit", .test = ZOE_IF_TRIGGERED},
                  {.parameter = "tied", .test = ZOE_IF_CLEAR}}},
        {.from = "Attack", .to = "Idle", .at_end = true},
        {.from = "Idle", .to = "Walk", .when = {{"speed", ZOE_IF_ABOVE, 0.5F}}},
        {.from = "Walk", .to = "Idle", .when = {{"speed", ZOE_IF_BELOW, 0.5F}}},
        {.from = "Idle", .to = "Sleep", .when = {{.parameter = "tired"}}, .at_end = true},
    };
    zoe_error error;
    zoe_machine machine;
    add_loops(clips, "ILRS");
    add_clip(clips, 2, (zoe_clip_desc){.name = "Attack"});
    assert_ok(zoe_clips_add_graph(clips,
                                  &(zoe_graph_desc){.name = NULL,
                                                    .states = states,
                                                    .state_count = COUNT(states),
                                                    .transitions = transitions,
                                                    .transition_count = COUNT(transitions)},
                                  &error),
              error);
    assert_ok(zoe_machine_init(&machine, clips, NULL, &error), error);
    return machine;
}

static void thresholds_and_headings_choose_the_clip(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_update(&machine, &player, 0.1);
    assert_int_equal(clip_of(&player), 'I');
    assert_true(zoe_machine_set(&machine, "speed", 3));
    assert_false(zoe_machine_set(&machine, "sped", 3));
    zoe_machine_set_heading(&machine, (zoe_vec2){-1, 0});
    zoe_machine_update(&machine, &player, 0.15);
    assert_string_equal(zoe_machine_state(&machine), "Walk");
    assert_int_equal(clip_of(&player), 'L');
    zoe_machine_set_heading(&machine, (zoe_vec2){1, 0});
    zoe_machine_update(&machine, &player, 0.1);
    assert_int_equal(clip_of(&player), 'R');
    assert_place(&player, 2, 250);
}

static void a_trigger_waits_is_used_once_and_the_leftover_carries_on(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_set(&machine, "tied", 1);
    zoe_machine_set(&machine, "hit", 1);
    zoe_machine_update(&machine, &player, 0.1);
    assert_string_equal(zoe_machine_state(&machine), "Idle");
    zoe_machine_set(&machine, "tied", 0);
    char log[200] = "";
    zoe_step step = zoe_step_make(0.33);
    for (zoe_event event; zoe_machine_next(&machine, &player, &step, &event);)
        log_event(log, sizeof log, &event);
    assert_string_equal(log, "0 1 finished stopped 0 1");
    assert_string_equal(zoe_machine_state(&machine), "Idle");
    assert_place(&player, 1, 130);
    assert_true(zoe_machine_get(&machine, "hit") == 0);
}

static void a_machine_can_be_sent_to_any_state(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_error error;
    assert_true(zoe_machine_set_flag(&machine, "hit", true) &&
                zoe_machine_set_flag(&machine, "hit", false));
    assert_true(zoe_machine_enter(&machine, "Sleep", &error));
    assert_false(zoe_machine_enter(&machine, "Slep", &error));
    assert_contains(error.message, "closest: \"Sleep\"");
    zoe_machine_update(&machine, &player, 0.25);
    assert_int_equal(clip_of(&player), 'S');
    assert_true(zoe_player_seconds(&player) == 0.25);
    assert_int_equal(zoe_clips_name_id(*state, "Slep"), -1);
}

static void a_transition_at_the_end_waits_for_a_loops_cycle(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_set(&machine, "tired", 1);
    zoe_machine_update(&machine, &player, 0.399);
    assert_string_equal(zoe_machine_state(&machine), "Idle");
    zoe_machine_update(&machine, &player, 0.021);
    assert_string_equal(zoe_machine_state(&machine), "Sleep");
    assert_place(&player, 0, 20);
}

static void rings_of_states_end_however_long_the_update(void **state)
{
    static const zoe_state_desc states[] = {{.name = "A"}, {.name = "B"}};
    zoe_transition_desc ring[] = {{.from = "A", .to = "B", .at_end = true},
                                  {.from = "B", .to = "A", .at_end = true}};
    zoe_transition_desc at_once[] = {{.from = "A", .to = "B"}, {.from = "B", .to = "A"}};
    zoe_machine machine;
    zoe_player player = {0};
    add_clip(*state, 2, (zoe_clip_desc){.name = "A"});
    add_clip(*state, 3, (zoe_clip_desc){.name = "B", .loop = true});
    require(zoe_clips_add_graph(*state,
                                &(zoe_graph_desc){.name = "ring",
                                                  .states = states,
                                                  .state_count = 2,
                                                  .transitions = ring,
                                                  .transition_count = 2},
                                NULL));
    require(zoe_clips_add_graph(*state,
                                &(zoe_graph_desc){.name = "at once",
                                                  .states = states,
                                                  .state_count = 2,
                                                  .transitions = at_once,
                                                  .transition_count = 2},
                                NULL));
    require(zoe_machine_init(&machine, *state, "ring", NULL));
    zoe_machine_update(&machine, &player, 500000.35);
    assert_string_equal(zoe_machine_state(&machine), "B");
    assert_place(&player, 1, 150);

    require(zoe_machine_init(&machine, *state, "at once", NULL));
    zoe_step step = zoe_step_make(500000);
    for (int events = 0; zoe_machine_next(&machine, &player, &step, NULL); events++)
        require(events < 5000);
}

static void a_wrong_graph_says_where(void **state)
{
    zoe_state_desc states[] = {{.name = "Idle"}};
    zoe_transition_desc transition = {.to = "Idel"};
    zoe_error error;
    add_clip(*state, 1, (zoe_clip_desc){.name = "Idle"});
    assert_false(zoe_clips_add_graph(*state,
                                     &(zoe_graph_desc){.name = NULL,
                                                       .states = states,
                                                       .state_count = 1,
                                                       .transitions = &transition,
                                                       .transition_count = 1},
                                     &error));
    assert_string_equal(
        error.message,
        "graph \"default\": transition 0: no state named \"Idel\"; closest: \"Idle\"");
    assert_false(zoe_machine_init(&(zoe_machine){0}, *state, NULL, &error));
}

static size_t read_fixture(const char *path, uint8_t *bytes, size_t capacity)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    require(file);
    size_t size = SDL_RWread(file, bytes, 1, capacity);
    SDL_RWclose(file);
    return size;
}

/* The fixtures hold a fighter who walks left at half speed, 375 ms into the clip. */
static void saved_bytes_of_version_1_open_and_play_on(void **state)
{
    uint8_t bytes[256];
    zoe_machine machine;
    zoe_player player;
    zoe_error error;
    fighter(*state);
    size_t size = read_fixture(TESTS_DIR "/fixtures/v1/machine.bin", bytes, sizeof bytes);
    assert_ok(zoe_machine_restore(&machine, *state, bytes, size, &error), error);
    size = read_fixture(TESTS_DIR "/fixtures/v1/player.bin", bytes, sizeof bytes);
    assert_ok(zoe_player_restore(&player, *state, bytes, size, &error), error);
    assert_string_equal(zoe_machine_state(&machine), "Walk");
    assert_int_equal(zoe_machine_facing(&machine), ZOE_FACING_LEFT);
    assert_true(zoe_machine_get(&machine, "speed") == 2.5F);
    assert_place(&player, 3, 375);
    zoe_machine_update(&machine, &player, 0.1);
    assert_int_equal(clip_of(&player), 'L');
    assert_place(&player, 0, 25);
}

static void damaged_bytes_are_refused_and_change_nothing(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_update(&machine, &player, 0.25);
    const zoe_machine machine_before = machine;
    const zoe_player player_before = player;
    uint8_t bytes[2][256];
    size_t sizes[] = {zoe_player_save(&player, bytes[0], 256),
                      zoe_machine_save(&machine, bytes[1], 256)};
    for (size_t i = 0; i < SDL_min(sizes[0], sizes[1]); i++) {
        assert_false(zoe_player_restore(&player, *state, bytes[0], i, NULL));
        bytes[0][i] ^= 4, bytes[1][i] ^= 4;
        assert_false(zoe_player_restore(&player, *state, bytes[0], sizes[0], NULL));
        assert_false(zoe_machine_restore(&machine, *state, bytes[1], sizes[1], NULL));
        bytes[0][i] ^= 4, bytes[1][i] ^= 4;
    }
    assert_memory_equal(&machine, &machine_before, sizeof machine);
    assert_memory_equal(&player, &player_before, sizeof player);
    assert_true(zoe_machine_restore(&machine, *state, bytes[1], sizes[1], NULL));
    assert_int_equal(zoe_machine_save(&machine, bytes[0], 256), sizes[1]);
    assert_memory_equal(bytes[0], bytes[1], sizes[1]);
}

static void a_restored_player_keeps_its_phase_in_a_retimed_clip(void **state)
{
    zoe_player player = zoe_player_make(add_clip(*state, 4, (zoe_clip_desc){.loop = true}));
    zoe_clips *patched = zoe_clips_create(0, 0, NULL);
    uint8_t bytes[128];
    zoe_error error;
    zoe_player_update(&player, 0.25);
    size_t size = zoe_player_save(&player, bytes, sizeof bytes);
    assert_false(zoe_player_restore(&player, patched, bytes, size, &error));
    assert_contains(error.message, "no clip named \"A\"");
    add_clip(patched, 8, (zoe_clip_desc){.loop = true});
    assert_ok(zoe_player_restore(&player, patched, bytes, size, &error), error);
    assert_place(&player, 5, 500);
    zoe_clips_free(patched);
}

static void a_ring_of_states_with_sections_folds_exactly_backwards(void **state)
{
    add_clip(*state, 4, (zoe_clip_desc){.name = "Spin", .section = {2, 2}});
    add_clip(*state, 3,
             (zoe_clip_desc){.name = "Sway", .section = {0, 3}, .direction = ZOE_PING_PONG});
    const zoe_state_desc states[] = {{.name = "Spin"}, {.name = "Sway"}};
    const zoe_transition_desc transitions[] = {{.to = "Spin", .at_end = true},
                                               {.to = "Sway", .at_end = true}};
    zoe_machine machine;
    require(zoe_clips_add_graph(*state,
                                &(zoe_graph_desc){.name = NULL,
                                                  .states = states,
                                                  .state_count = 2,
                                                  .transitions = transitions,
                                                  .transition_count = 2},
                                NULL) &&
            zoe_machine_init(&machine, *state, NULL, NULL));
    zoe_player player = {0};
    zoe_player_set_speed(&player, -1);
    /* Backwards, Spin first loops after 200 ms and Sway after 300. */
    zoe_machine_update(&machine, &player, 1000.25);
    assert_string_equal(zoe_machine_state(&machine), "Sway");
    assert_place(&player, 2, 650);
}

static bool add_a_graph(void *user, zoe_error *error)
{
    (void)user;
    static const zoe_state_desc states[] = {{.name = "Idle", .clip = "I"},
                                            {.name = "Walk", .directions = {.left = "L"}}};
    static const zoe_transition_desc go = {.to = "Walk", .when = {{.parameter = "moving"}}};
    const zoe_graph_desc graph = {.name = "legs",
                                  .states = states,
                                  .state_count = COUNT(states),
                                  .transitions = &go,
                                  .transition_count = 1};
    allow_faults(false);
    zoe_clips *clips = zoe_clips_create(0, 0, NULL);
    add_loops(clips, "IL");
    allow_faults(true);
    bool added = zoe_clips_add_graph(clips, &graph, error);
    allow_faults(false);
    zoe_machine machine;
    assert_int_equal(zoe_machine_init(&machine, clips, "legs", NULL), added);
    assert_true(added || zoe_clips_add_graph(clips, &graph, NULL));
    zoe_clips_free(clips);
    allow_faults(true);
    return added;
}

static void without_memory_no_part_of_a_graph_is_added(void **state)
{
    (void)state;
    fail_each_allocation(add_a_graph, NULL);
}

static void only_the_first_state_starts_at_the_time_offset(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = zoe_player_make(zoe_clips_at(*state, 0));
    zoe_player_set_time_offset(&player, 0.25);
    zoe_machine_update(&machine, &player, 0.01);
    assert_place(&player, 2, 260);
    zoe_machine_set_flag(&machine, "hit", true);
    zoe_machine_update(&machine, &player, 0.01);
    assert_int_equal(clip_of(&player), 'A');
    assert_place(&player, 0, 10);
}

static void a_machine_waits_while_its_player_is_paused(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_update(&machine, &player, 0.1);
    zoe_player_pause(&player);
    zoe_machine_set_flag(&machine, "hit", true);
    zoe_machine_update(&machine, &player, 0.1);
    assert_int_equal(zoe_player_status(&player), ZOE_PAUSED);
    zoe_player_resume(&player);
    zoe_machine_update(&machine, &player, 0.1);
    assert_string_equal(zoe_machine_state(&machine), "Attack");
}

static void a_pause_at_a_cycles_end_holds_the_next_state(void **state)
{
    zoe_machine machine = fighter(*state);
    zoe_player player = {0};
    zoe_machine_set_flag(&machine, "tired", true);
    zoe_step step = zoe_step_make(0.55);
    for (zoe_event event; zoe_machine_next(&machine, &player, &step, &event);)
        if (event.kind == ZOE_EVENT_LOOP)
            zoe_player_pause(&player);
    assert_string_equal(zoe_machine_state(&machine), "Sleep");
    assert_int_equal(zoe_player_status(&player), ZOE_PAUSED);
    assert_place(&player, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_clips(a_vector_picks_among_eight_clips),
        test_with_clips(turning_keeps_the_phase_and_can_mirror),
        test_with_clips(a_wavering_diagonal_does_not_flicker),
        test_with_clips(thresholds_and_headings_choose_the_clip),
        test_with_clips(a_trigger_waits_is_used_once_and_the_leftover_carries_on),
        test_with_clips(a_machine_can_be_sent_to_any_state),
        test_with_clips(a_transition_at_the_end_waits_for_a_loops_cycle),
        test_with_clips(rings_of_states_end_however_long_the_update),
        test_with_clips(a_wrong_graph_says_where),
        cmocka_unit_test(without_memory_no_part_of_a_graph_is_added),
        test_with_clips(saved_bytes_of_version_1_open_and_play_on),
        test_with_clips(damaged_bytes_are_refused_and_change_nothing),
        test_with_clips(a_restored_player_keeps_its_phase_in_a_retimed_clip),
        test_with_clips(a_ring_of_states_with_sections_folds_exactly_backwards),
        test_with_clips(only_the_first_state_starts_at_the_time_offset),
        test_with_clips(a_machine_waits_while_its_player_is_paused),
        test_with_clips(a_pause_at_a_cycles_end_holds_the_next_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

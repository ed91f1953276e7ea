/* A manifest with every key that release 1.1 added. These values must hold in every later one. */
#include "../json_files.h"

#include <zoetrope/machine.h>

#define FIXTURE TESTS_DIR "/fixtures/v1.1/everything.zoe.json"

static int load_fixture(void **state)
{
    warnings heard = {0};
    *state = load_ok(FIXTURE, &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_null(strstr(heard.text, "unknown key"));
    return 0;
}

static int free_fixture(void **state)
{
    zoe_sheet_free(*state);
    return 0;
}

static void each_facing_has_its_row_its_motion_and_its_windows(void **state)
{
    assert_cycle(*state, "Idle_up", "4");
    assert_cycle(*state, "Roll_right", "9 10 11");
    zoe_clip_desc roll = describe(*state, "Roll_right");
    assert_string_equal(roll.next, "Idle_right");
    assert_vec2(roll.keyframes[1].motion, 6, 0);
    assert_vec2(roll.keyframes[2].motion, 2, -1);
    static const zoe_window want[] = {{"invulnerable", 0, 2}, {"cancel", 0, 1}, {"cancel", 2, 1}};
    assert_int_equal(roll.window_count, COUNT(want));
    for (int i = 0; i < COUNT(want); i++) {
        assert_string_equal(roll.windows[i].name, want[i].name);
        assert_int_equal(roll.windows[i].first, want[i].first);
        assert_int_equal(roll.windows[i].count, want[i].count);
    }
}

static void motion_is_taken_from_the_marker(void **state)
{
    const zoe_keyframe *keyframes = describe(*state, "Lunge").keyframes;
    assert_vec2(keyframes[0].motion, 3, 0);
    assert_vec2(keyframes[1].motion, 2, -2);
    assert_vec2(keyframes[2].motion, 0, 0);
    assert_vec2(keyframes[2].offset, -5, 2);
}

static void the_tracks_have_their_keys_and_curves(void **state)
{
    zoe_clip_desc spark = describe(*state, "Spark");
    zoe_look look = zoe_tracks_sample(spark.tracks, spark.track_count, 0.5F);
    assert_vec2(look.transform.position, 0, -4);
    assert_vec2(look.transform.scale, 1, 0.5);
    assert_float_equal(look.transform.degrees, 30, 1e-4);
    assert_color(look.tint, ((zoe_color){255, 192, 128, 32}));
    const zoe_track *tracks = spark.tracks;
    assert_true(tracks[0].moves_markers && !tracks[1].moves_markers);
    assert_int_equal(tracks[0].keys[2].ease.curve, ZOE_CURVE_SINE_IN_OUT);
    assert_vec2(tracks[1].keys[0].value.vector, 2, 2);
    assert_int_equal(tracks[1].keys[1].ease.curve, ZOE_CURVE_SPRING);
    assert_int_equal(tracks[1].keys[1].ease.count, 2);
    assert_vec2(tracks[4].keys[1].ease.handles[0], 0.25, 0.5);
    assert_vec2(tracks[4].keys[1].ease.handles[1], 0.75, 1.5);
}

#define assert_range(range, a, b) assert_vec2(((zoe_vec2){(range).least, (range).most}), a, b)

static void the_particles_have_every_field(void **state)
{
    const zoe_particles *particles = describe(*state, "Spark").particles;
    require(particles);
    assert_true(particles->rate == 40 && particles->burst == 12 && particles->drag == 1.5F);
    assert_true(particles->direction == -90 && particles->spread == 50);
    assert_true(particles->faces_motion && particles->fits_clip);
    assert_int_equal(particles->area, ZOE_AREA_RING);
    assert_vec2(particles->size, 6, 4);
    assert_vec2(particles->gravity, 0, 120);
    assert_range(particles->life, 0.5, 1);
    assert_range(particles->speed, 30, 60);
    assert_range(particles->scale, 2, 2);
    assert_range(particles->degrees, -10, 10);
    assert_range(particles->spin, 90, 180);
}

static void the_graph_has_sets_a_window_and_an_expiry(void **state)
{
    zoe_graph_desc graph = zoe_clips_describe_graph(zoe_sheet_clips(*state), 0);
    assert_string_equal(graph.states[0].directions.up, "Idle_up");
    assert_string_equal(graph.states[1].directions.right, "Roll_right");
    assert_true(graph.states[1].directions.mirror);
    assert_string_equal(graph.states[2].clip, "Lunge");
    assert_string_equal(graph.transitions[1].window, "cancel");
    assert_int_equal(graph.expiry_count, 1);
    assert_string_equal(graph.expiries[0].trigger, "attack");
    assert_true(graph.expiries[0].seconds == 0.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_facing_has_its_row_its_motion_and_its_windows),
        cmocka_unit_test(motion_is_taken_from_the_marker),
        cmocka_unit_test(the_tracks_have_their_keys_and_curves),
        cmocka_unit_test(the_particles_have_every_field),
        cmocka_unit_test(the_graph_has_sets_a_window_and_an_expiry),
    };
    return cmocka_run_group_tests(tests, load_fixture, free_fixture);
}

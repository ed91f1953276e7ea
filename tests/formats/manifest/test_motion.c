/* A manifest's facings, tracks, windows, root motion and particles, through copies and reloads. */
#include "../json_files.h"
#include "platform/sdl.h"

#include <zoetrope/cache.h>
#include <zoetrope/machine.h>

#define FULL_CLIP                                                                                  \
    "{'name': 'A', 'frames': [0, 1, 2], 'motion': [2, 1], 'windows': {'a': [0, 1], 'b': [2, 2]},"  \
    "'tracks': {'offset': [[0, 0], [8, 0]], 'alpha': [1, 0]}, 'particles': {'rate': 5, 'drag': "   \
    "2}}"

static zoe_look look_at(const zoe_sheet *sheet, const char *name, float at)
{
    zoe_clip_desc clip = describe(sheet, name);
    return zoe_tracks_sample(clip.tracks, clip.track_count, at);
}

static void facings_take_successive_rows(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        "'source': 'hero.png', 'grid': {'columns': 4, 'rows': 6}, 'clips': ["
        "{'name': 'Row', 'facings': ['up', 'down_left'], 'next': 'Dead'},"
        "{'name': 'Tall', 'from': [3, 2], 'to': [0, 3], 'wrap': true, 'facings': ['left', 'up']},"
        "{'name': 'Own', 'source': 'hero.png', 'grid': {'columns': 2, 'rows': 2},"
        " 'facings': ['left', 'right']}, {'name': 'Dead', 'frames': [0]}]");
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 7);
    assert_cycle(sheet, "Row_up", "0 1 2 3");
    assert_cycle(sheet, "Row_down_left", "4 5 6 7");
    assert_string_equal(describe(sheet, "Row_up").next, "Dead");
    assert_cycle(sheet, "Tall_left", "11 12");
    assert_cycle(sheet, "Tall_up", "19 20");
    assert_cycle(sheet, "Own_right", "26 27");
    zoe_sheet_free(sheet);
}

static void a_set_is_changed_and_copied_by_its_name(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO "'clips': [{'name': 'A', 'frames': [1], 'facings': ['down', 'up']},"
             "{'name': 'B', 'alias': 'A', 'facings': ['up', 'down'], 'next': 'C'},"
             "{'name': 'A', 'facings': ['up'], 'loop': true},"
             "{'name': 'C', 'frames': [2], 'facings': ['down', 'up']}, {'name': 'C', 'frames': 3}],"
             "'graphs': [{'states': ['A', 'C']}]");
    assert_cycle(sheet, "B_up", "5");
    assert_string_equal(describe(sheet, "B_up").next, "C_up");
    assert_true(describe(sheet, "A_up").loop && !describe(sheet, "A_down").loop);
    zoe_graph_desc graph = zoe_clips_describe_graph(zoe_sheet_clips(sheet), 0);
    assert_string_equal(graph.states[0].directions.down, "A_down");
    assert_string_equal(graph.states[1].clip, "C");
    zoe_sheet_free(sheet);
}

static void a_mistyped_key_in_a_set_warns_once(void **state)
{
    (void)state;
    warnings heard = {0};
    const char *path = write_manifest(
        HERO "'clips': [{'name': 'A', 'facings': ['down', 'up'], 'particles': {'rtae': 1}}]");
    zoe_sheet_free(load_ok(path, &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_int_equal(heard.count, 1);
    assert_contains(heard.text, "did you mean \"rate\"?");
}

static void keys_with_no_time_are_spread_between_the_others(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(HERO "'clips': [{'name': 'A', 'tracks': {'degrees': "
                                          "[0, 1, {'at': 0.25, 'value': 2}, 3, 4, 5]}}]");
    static const float want[] = {0, 0.125F, 0.25F, 0.5F, 0.75F, 1};
    for (int i = 0; i < COUNT(want); i++)
        assert_true(describe(sheet, "A").tracks[0].keys[i].at == want[i]);
    zoe_sheet_free(sheet);
}

static void every_curve_is_read_by_its_name(void **state)
{
    (void)state;
    for (zoe_curve curve = ZOE_CURVE_LINEAR; zoe_curve_name(curve); curve++) {
        if (curve == ZOE_CURVE_BEZIER)
            continue;
        char keys[200];
        snprintf(keys, sizeof keys,
                 HERO "'clips': [{'name': 'A', 'tracks': {'alpha': {'keys': [1], 'ease': '%s'}}}]",
                 zoe_curve_name(curve));
        zoe_sheet *sheet = load_manifest(keys);
        assert_int_equal(describe(sheet, "A").tracks[0].keys[0].ease.curve, curve);
        zoe_sheet_free(sheet);
    }
}

static void a_change_keeps_all_that_it_does_not_mention(void **state)
{
    (void)state;
    rename(write_manifest(HERO "'clips': [" FULL_CLIP "]"), "inner.zoe.json");
    zoe_sheet *sheet = load_manifest(
        "'sources': ['hero.png', 'inner.zoe.json'], 'clips': ["
        "{'name': 'Left', 'alias': 'A', 'flip': 'x'},"
        "{'name': 'Bare', 'alias': 'A', 'motion': [0, 0], 'windows': {'a': [], 'b': []},"
        " 'tracks': {'offset': [], 'alpha': []}, 'particles': null},"
        "{'name': 'A', 'windows': {'a': [1, 1]}, 'tracks': {'alpha': [0.2], 'degrees': [9]},"
        " 'particles': {'rate': 7}}]");
    zoe_clip_desc left = describe(sheet, "Left");
    assert_cycle(sheet, "Left", "1 2 3");
    assert_vec2(left.keyframes[0].motion, -2, 1);
    assert_true(left.window_count == 2 && left.track_count == 2 && left.particles->rate == 5);
    zoe_clip_desc bare = describe(sheet, "Bare");
    assert_vec2(bare.keyframes[0].motion, 0, 0);
    assert_true(!bare.window_count && !bare.track_count && !bare.particles);
    zoe_clip_desc changed = describe(sheet, "A");
    assert_vec2(changed.keyframes[0].motion, 2, 1);
    assert_int_equal(changed.window_count, 2);
    assert_string_equal(changed.windows[0].name, "b");
    assert_true(changed.windows[1].first == 1 && changed.windows[1].count == 1);
    assert_true(changed.particles->rate == 7 && changed.particles->drag == 2);
    zoe_look look = look_at(sheet, "A", 0.5F);
    assert_true(look.transform.position.x == 4 && look.transform.degrees == 9);
    assert_int_equal(look.tint.a, 51);
    zoe_sheet_free(sheet);
}

static void an_appended_sheet_brings_it_all(void **state)
{
    (void)state;
    zoe_sheet *added = load_manifest(
        HERO "'clips': [" FULL_CLIP "], 'graphs': [{'states': ['A'], 'expires': {'go': 1},"
             "'transitions': [{'to': 'A', 'window': 'b', 'when': {'go': 'trigger'}}]}]");
    zoe_sheet *sheet = load_quietly("hero.png");
    assert_true(zoe_sheet_append(sheet, added, NULL));
    zoe_sheet_free(added);
    zoe_clip_desc clip = describe(sheet, "A");
    assert_vec2(clip.keyframes[2].motion, 2, 1);
    assert_string_equal(clip.windows[1].name, "b");
    assert_true(clip.particles->rate == 5 && look_at(sheet, "A", 1).transform.position.x == 8);
    zoe_graph_desc graph = zoe_clips_describe_graph(zoe_sheet_clips(sheet), 0);
    assert_string_equal(graph.transitions[0].window, "b");
    assert_string_equal(graph.expiries[0].trigger, "go");
    zoe_sheet_free(sheet);
}

#define ROOTS                                                                                      \
    HERO "'frames': [{'at': 0, 'markers': {'root': {'point': [1, 0]}}},"                           \
         "{'at': 1, 'markers': {'root': {'point': [2, 0]}}},"                                      \
         "{'at': 2, 'markers': {'root': {'point': [6, 0]}}}], 'clips': ["
#define TAKEN "'frames': [0, 1, 2], 'motion': {'marker': 'root'}"

static void motion_from_a_marker_follows_the_way_that_the_clip_plays(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(ROOTS "{'name': '0', " TAKEN ", 'loop': true},"
                                           "{'name': '1', " TAKEN ", 'direction': 'reverse'},"
                                           "{'name': '2', " TAKEN ", 'flip': 'x'},"
                                           "{'name': '3', " TAKEN
                                           ", 'keyframes': [{'at': 2, 'motion': [9, 0]}]}]");
    static const float want[][3] = {{1, 4, 4}, {0, -1, -4}, {-1, -4, 0}, {1, 4, 9}};
    for (int i = 0; i < COUNT(want); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(zoe_sheet_clips(sheet), i));
        for (int k = 0; k < 3; k++)
            assert_vec2(clip.keyframes[k].motion, want[i][k], 0);
    }
    zoe_sheet_free(sheet);
}

static void taking_motion_twice_warns(void **state)
{
    (void)state;
    warnings heard = {0};
    const char *path = write_manifest(ROOTS "{'name': 'A', " TAKEN
                                            "}, {'name': 'A', 'motion': {'marker': 'root'}}]");
    zoe_sheet_free(load_ok(path, &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_int_equal(heard.count, 1);
    assert_contains(heard.text, "clips[1].motion.marker: the marker stays in one place");
}

static void a_playing_clip_gets_its_reloaded_track_and_window(void **state)
{
    (void)state;
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet =
        zoe_cache_load(cache, write_manifest(HERO "'clips': [" FULL_CLIP "]"), NULL, NULL);
    zoe_player player = zoe_player_make(clip_named(sheet, "A"));
    zoe_player_update(&player, 0.15);
    assert_true(zoe_player_in_window(&player, "a") && !zoe_player_in_window(&player, "b"));
    assert_vec2(zoe_player_look(&player).transform.position, 4, 0);

    write_manifest(HERO "'clips': [{'name': 'A', 'frames': [0, 1, 2], 'windows': {'b': [1, 2]},"
                        "'tracks': {'offset': [[0, 0], [0, 20]]}}]");
    int reloaded = 0;
    for (int tries = 0; !reloaded && tries < 500; tries++, SDL_Delay(10))
        assert_true(zoe_cache_poll(cache, &reloaded, NULL));
    assert_true(!zoe_player_in_window(&player, "a") && zoe_player_in_window(&player, "b"));
    assert_vec2(zoe_player_look(&player).transform.position, 0, 10);
    zoe_cache_free(cache);
}

static bool try_to_load(void *path, zoe_error *error)
{
    zoe_sheet *sheet = zoe_sheet_load(path, NULL, error);
    zoe_sheet_free(sheet);
    return sheet != NULL;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    const char *path = write_manifest(
        HERO "'clips': [" FULL_CLIP ", {'name': 'B', 'facings': ['up', 'down']}],"
             "'graphs': [{'states': ['B'], 'expires': {'go': 1},"
             "'transitions': [{'to': 'B', 'window': 'b', 'when': {'go': 'trigger'}}]}]");
    fail_each_allocation(try_to_load, (void *)path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(facings_take_successive_rows),
        test_with_files(a_set_is_changed_and_copied_by_its_name),
        test_with_files(a_mistyped_key_in_a_set_warns_once),
        test_with_files(keys_with_no_time_are_spread_between_the_others),
        test_with_files(every_curve_is_read_by_its_name),
        test_with_files(a_change_keeps_all_that_it_does_not_mention),
        test_with_files(an_appended_sheet_brings_it_all),
        test_with_files(motion_from_a_marker_follows_the_way_that_the_clip_plays),
        test_with_files(taking_motion_twice_warns),
        test_with_files(a_playing_clip_gets_its_reloaded_track_and_window),
        test_with_files(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

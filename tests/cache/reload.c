/* Reloading a manifest under players, clips and machines that the game holds. */
#include "support.h"

#include <stdio.h>
#include <zoetrope/zoetrope.h>

#define WALK                                                                                       \
    "{\"name\": \"Walk\", \"from\": [0, 0], \"to\": [3, 0], \"ms\": 100, \"loop\": true, "         \
    "\"events\": {\"step\": [1]}}"
#define SLOW_WALK                                                                                  \
    "{\"name\": \"Walk\", \"frames\": [3, 2], \"ms\": 400, \"loop\": true, \"events\": "           \
    "{\"step\": [0]}}"
#define JUMP "{\"name\": \"Jump\", \"frames\": [1], \"ms\": 900}"

static void write_manifest(const char *clips, const char *rest)
{
    char text[1024];
    snprintf(
        text, sizeof text,
        "{\"zoetrope\": 1, \"source\": \"a.png\", \"grid\": {\"columns\": 4}, \"clips\": [%s]%s}",
        clips, rest);
    write_text("a.zoe.json", text);
}

static const zoe_sheet *open_first(zoe_cache **cache, warnings *heard, const char *rest)
{
    zoe_error error;
    write_pattern_png("a.png", 16, 4);
    write_manifest(WALK "," JUMP, rest);
    *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet = zoe_cache_load(
        *cache, "a.zoe.json", &(zoe_load_options){.warn = keep_warning, .user = heard}, &error);
    assert_ok(sheet, error);
    return sheet;
}

static void reload(zoe_cache *cache)
{
    int reloaded;
    zoe_error error;
    assert_ok(zoe_cache_poll(cache, &reloaded, &error), error);
    assert_int_equal(reloaded, 1);
}

static void players_go_on_at_the_same_phase_and_addresses_hold(void **state)
{
    (void)state;
    zoe_cache *cache;
    const zoe_sheet *sheet = open_first(&cache, &(warnings){0}, "");
    const zoe_clip *walk = zoe_sheet_find_clip(sheet, "Walk", NULL);
    const char *step = zoe_clip_describe(walk).cues[0].name;
    zoe_player player = zoe_player_make(walk);
    zoe_player_update(&player, 0.25);
    write_manifest(JUMP "," SLOW_WALK, "");
    reload(cache);
    assert_ptr_equal(zoe_clips_at(zoe_sheet_clips(sheet), 1), walk);
    assert_ptr_equal(zoe_clip_describe(walk).cues[0].name, step);
    assert_int_equal(zoe_player_time(&player), MS(500));
    zoe_player_update(&player, 0.3);
    assert_int_equal(zoe_player_pose(&player).frame, 3);
    write_pattern_png("a.png", 32, 4);
    reload(cache);
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 8);
    zoe_cache_free(cache);
}

static void a_clip_that_is_gone_finishes_its_players_until_it_returns(void **state)
{
    (void)state;
    zoe_cache *cache;
    warnings heard = {0};
    const zoe_sheet *sheet = open_first(&cache, &heard, "");
    const zoe_clip *walk = zoe_sheet_find_clip(sheet, "Walk", NULL);
    zoe_player player = zoe_player_make(walk);
    zoe_player_update(&player, 0.25);
    write_manifest(JUMP, "");
    reload(cache);
    assert_string_equal(heard.text,
                        "a.zoe.json: clip \"Walk\" is gone; its players are finished\n");
    assert_int_equal(zoe_player_status(&player), ZOE_FINISHED);
    assert_int_equal(zoe_player_pose(&player).frame, ZOE_NO_FRAME);
    assert_null(zoe_sheet_find_clip(sheet, "Walk", NULL));
    zoe_player_update(&player, 1);
    write_manifest(WALK, "");
    reload(cache);
    assert_ptr_equal(zoe_sheet_find_clip(sheet, "Walk", NULL), walk);
    assert_int_equal(zoe_player_status(&player), ZOE_PLAYING);
    zoe_cache_free(cache);
}

static void a_machine_keeps_its_state_and_parameters(void **state)
{
    (void)state;
    zoe_cache *cache;
    const zoe_sheet *sheet =
        open_first(&cache, &(warnings){0},
                   ", \"graphs\": [{\"states\": [\"Walk\", \"Jump\"], \"transitions\": [{\"to\": "
                   "\"Jump\", \"when\": {\"air\": true}}]}]");
    zoe_machine machine;
    zoe_player player = {0};
    require(zoe_machine_init(&machine, zoe_sheet_clips(sheet), NULL, NULL) &&
            zoe_machine_set(&machine, "air", 1));
    zoe_machine_update(&machine, &player, 0.2);
    write_manifest(WALK "," JUMP,
                   ", \"graphs\": [{\"states\": [\"Jump\", \"Walk\"], \"transitions\": [{\"to\": "
                   "\"Walk\", \"when\": {\"tired\": true, \"air\": true}}]}]");
    reload(cache);
    zoe_machine_update(&machine, &player, 0.2);
    assert_string_equal(zoe_machine_state(&machine), "Jump");
    assert_int_equal(zoe_player_time(&player), MS(400));
    assert_true(zoe_machine_set(&machine, "tired", 1));
    zoe_machine_update(&machine, &player, 0);
    assert_string_equal(zoe_machine_state(&machine), "Walk");
    zoe_cache_free(cache);
}

static bool load_and_reload(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    write_manifest(WALK "," JUMP, "");
    allow_faults(true);
    zoe_cache *cache = zoe_cache_create(error);
    const zoe_sheet *sheet = cache ? zoe_cache_load(cache, "a.zoe.json", NULL, error) : NULL;
    bool reloaded = false;
    if (sheet) {
        allow_faults(false);
        write_manifest(SLOW_WALK, "");
        allow_faults(true);
        reloaded = zoe_cache_poll(cache, NULL, error);
        const char *frames = cycle_frames(zoe_sheet_find_clip(sheet, "Walk", NULL));
        assert_string_equal(frames, reloaded ? "3 2" : "0 1 2 3");
        allow_faults(false);
        require(zoe_cache_poll(cache, NULL, NULL));
        assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 1);
    }
    zoe_cache_free(cache);
    allow_faults(true);
    return reloaded;
}

static void a_reload_that_runs_out_of_memory_changes_nothing_and_is_tried_again(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    fail_each_allocation(load_and_reload, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(players_go_on_at_the_same_phase_and_addresses_hold),
        test_with_files(a_clip_that_is_gone_finishes_its_players_until_it_returns),
        test_with_files(a_machine_keeps_its_state_and_parameters),
        test_with_files(a_reload_that_runs_out_of_memory_changes_nothing_and_is_tried_again),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

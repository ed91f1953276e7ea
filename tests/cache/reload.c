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

typedef struct nosy {
    zoe_cache *cache;
    const zoe_sheet *sheet;
    int heard;
} nosy;

static void look_around(const char *message, void *user)
{
    (void)message;
    nosy *game = user;
    assert_null(zoe_sheet_find_clip(game->sheet, "Walk", NULL));
    assert_null(zoe_sheet_find_clip(game->sheet, "Jump", NULL));
    for (int i = 0; i < 40; i++)
        require(zoe_cache_load_unshared(game->cache, "a.png", NULL, NULL));
    if (++game->heard == 2)
        zoe_cache_release(game->cache, game->sheet);
}

static void a_warning_sees_the_new_sheet_and_may_load_and_release(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    write_manifest(WALK "," JUMP, "");
    nosy game = {.cache = zoe_cache_create(NULL)};
    game.sheet = zoe_cache_load(game.cache, "a.zoe.json",
                                &(zoe_load_options){.warn = look_around, .user = &game}, NULL);
    write_manifest("{\"name\": \"Rest\", \"frames\": [1], \"ms\": 900}", "");
    reload(game.cache);
    assert_int_equal(game.heard, 2);
    zoe_cache_free(game.cache);
}

static void write_sprat(const char *normal_map, int width)
{
    char text[512];
    snprintf(text, sizeof text,
             "sprat-raw 1\nsheet 1 0 0 1 1 1 0 0: 0:\natlas 16 4 5:a.png %s 0:\n"
             "sprite 0 0 0 %d 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1:a 1:a 0:\n",
             normal_map, width);
    write_text("a.sprat", text);
}

static void normals_that_the_file_has_lost_become_flat_and_follow_its_frames(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    write_sprat("5:a.png", 4);
    zoe_error error;
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet =
        zoe_cache_load(cache, "a.sprat", &(zoe_load_options){.normal_maps = true}, &error);
    assert_ok(sheet, error);
    const zoe_sheet *normals = zoe_sheet_normals(sheet);
    require(normals);
    write_sprat("0:", 8);
    reload(cache);
    assert_int_equal(zoe_sheet_frame(normals, 0).width, 8);
    assert_color(frame_pixel(normals, 0, 0, 0), ((zoe_color){128, 128, 255, 255}));
    zoe_cache_free(cache);
}

static void an_alias_made_in_code_follows_its_source(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    write_manifest(WALK, "");
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *sheet = zoe_cache_load_unshared(cache, "a.zoe.json", NULL, NULL);
    zoe_clips *clips = zoe_sheet_edit_clips(sheet);
    const zoe_clip *left =
        zoe_clips_add_alias(clips, "Left", zoe_clips_at(clips, 0), ZOE_FLIP_X, NULL);
    const zoe_clip *over = zoe_clips_add_alias(clips, "Over", left, ZOE_FLIP_Y, NULL);
    write_manifest(JUMP, "");
    reload(cache);
    assert_int_equal(zoe_clip_cycle_length(left), 0);
    write_manifest(SLOW_WALK, "");
    reload(cache);
    assert_string_equal(cycle_frames(left), "3 2");
    assert_int_equal(zoe_clip_duration(over), MS(800));
    assert_int_equal(zoe_clip_sample(over, 0).flip, ZOE_FLIP_BOTH);
    zoe_cache_free(cache);
}

static void a_grid_clip_made_in_code_keeps_its_cells(void **state)
{
    (void)state;
    zoe_error error;
    write_pattern_png("a.png", 8, 8);
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *sheet = zoe_cache_load_unshared(
        cache, "a.png", &(zoe_load_options){.cell_width = 4, .cell_height = 4}, NULL);
    const zoe_clip *row = zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Row", .from = {0, 1}, .to = {1, 1}, .fps = 10}, NULL);
    write_pattern_png("a.png", 16, 8);
    reload(cache);
    assert_string_equal(cycle_frames(row), "4 5");
    write_pattern_png("a.png", 16, 4);
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, "a.png: clip \"Row\": cell [0, 1] is outside");
    assert_int_equal(zoe_sheet_frame_count(sheet), 8);
    zoe_cache_free(cache);
}

static void assert_reported_once(zoe_cache *cache, const char *part)
{
    zoe_error error;
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, part);
    assert_ok(zoe_cache_poll(cache, NULL, &error), error);
}

static void a_sheet_and_its_skins_change_together_and_fail_once(void **state)
{
    (void)state;
    zoe_cache *cache;
    const zoe_sheet *sheet = open_first(&cache, &(warnings){0}, "");
    write_pattern_png("skin.png", 16, 4);
    const zoe_sheet *skins[2];
    for (int i = 0; i < COUNT(skins); i++) {
        const zoe_swap swap = {RED, BLUE};
        skins[i] = zoe_cache_load_skin(
            cache, sheet,
            &(zoe_skin_files){
                .layers = (const char *[]){"skin.png", NULL}, .swaps = &swap, .swap_count = i},
            NULL);
        require(skins[i]);
    }
    write_text("skin.png", "half");
    assert_reported_once(cache, "skin.png");
    write_pattern_png("skin.png", 16, 4);
    require(zoe_cache_poll(cache, NULL, NULL));

    write_pattern_png("a.png", 32, 4);
    assert_reported_once(cache, "a.zoe.json: the skin skin.png: frame 2");
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 4);
    zoe_image too_small = solid_image(20, 4, BLUE);
    write_png("skin.png", &too_small);
    zoe_image_free(&too_small);
    assert_reported_once(cache, "a.zoe.json: the skin skin.png: frame 2");
    assert_color(frame_pixel(skins[0], 0, 1, 1), pattern_at(1, 1));
    write_pattern_png("skin.png", 32, 4);
    require(zoe_cache_poll(cache, NULL, NULL));
    assert_int_equal(zoe_sheet_frame(sheet, 0).width, 8);
    assert_int_equal(zoe_sheet_frame(skins[1], 0).width, 8);
    zoe_cache_free(cache);
}

static void write_pair(const char *first_clips)
{
    write_manifest(first_clips, "");
    write_text(
        "b.zoe.json",
        "{\"zoetrope\": 1, \"source\": \"a.png\", \"clips\": [{\"name\": \"Walk\", \"frames\": "
        "[0], \"loop\": true}, {\"name\": \"Hit\", \"frames\": [0], \"next\": \"Walk\"}]}");
    write_text("both.zoe.json", "{\"zoetrope\": 1, \"sources\": [\"a.zoe.json\", \"b.zoe.json\"], "
                                "\"clips\": [{\"name\": \"HitLeft\", \"alias\": \"Hit\"}]}");
}

static void aliases_in_joined_sheets_hand_over_within_their_sources_sheet(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    write_pair(WALK);
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *sheet = zoe_cache_load_unshared(cache, "both.zoe.json", NULL, NULL);
    const zoe_clip *aliases[] = {zoe_sheet_find_clip(sheet, "HitLeft", NULL),
                                 zoe_clips_add_alias(zoe_sheet_edit_clips(sheet), "HitUp",
                                                     zoe_sheet_find_clip(sheet, "Hit", NULL),
                                                     ZOE_FLIP_Y, NULL)};
    write_pair(JUMP "," WALK);
    reload(cache);
    for (int i = 0; i < COUNT(aliases); i++) {
        zoe_player player = zoe_player_make(aliases[i]);
        zoe_player_update(&player, 1);
        assert_int_equal(zoe_player_pose(&player).frame, 4);
    }
    zoe_cache_free(cache);
}

static void an_atlas_is_reloaded_only_once_it_has_stopped_changing(void **state)
{
    (void)state;
    write_pattern_png("a.png", 16, 4);
    write_text("a.atlas", "a.png\nx\nbounds:0,0,1,1\ny\nbounds:1,0,1,1\n");
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet = zoe_cache_load(cache, "a.atlas", NULL, NULL);
    const char *const saves[] = {"a.png\nx\nbounds:0,0,2,2\n",
                                 "a.png\nx\nbounds:0,0,2,2\ny\nbounds:2,0,2,2\n"};
    for (int i = 0; i < COUNT(saves); i++) {
        write_text("a.atlas", saves[i]);
        require(zoe_cache_poll(cache, NULL, NULL));
        assert_int_equal(zoe_sheet_frame(sheet, 1).width, 1);
        SDL_Delay(300);
    }
    reload(cache);
    assert_int_equal(zoe_sheet_frame(sheet, 1).width, 2);
    zoe_cache_free(cache);
}

/* A poll's own look at a file is no load, so this hears only of bakes. */
static void count_skin_reads(const char *path, void *user)
{
    *(int *)user += strcmp(path, "skin.png") == 0;
}

static void a_skin_is_baked_once_for_new_pixels_and_not_for_new_timing(void **state)
{
    (void)state;
    int bakes = 0;
    write_pattern_png("a.png", 16, 4);
    write_pattern_png("skin.png", 32, 4);
    write_manifest(WALK, "");
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_sheet *sheet =
        zoe_cache_load(cache, "a.zoe.json",
                       &(zoe_load_options){.on_read = count_skin_reads, .user = &bakes}, NULL);
    const zoe_sheet *skin = zoe_cache_load_skin(
        cache, sheet, &(zoe_skin_files){.layers = (const char *[]){"skin.png", NULL}}, NULL);
    const zoe_sheet *on_skin = zoe_cache_load_skin(
        cache, skin,
        &(zoe_skin_files){.swaps = &(zoe_swap){pattern_at(0, 0), RED}, .swap_count = 1}, NULL);
    require(on_skin);
    const zoe_color *pixels = zoe_sheet_image(on_skin, 0)->pixels;
    write_manifest(SLOW_WALK, ", \"pivot\": [1, 2]");
    require(zoe_cache_poll(cache, NULL, NULL));
    assert_int_equal(bakes, 1);
    assert_ptr_equal(zoe_sheet_image(on_skin, 0)->pixels, pixels);
    assert_vec2(zoe_sheet_frame(on_skin, 0).pivot, 1, 2);
    write_pattern_png("a.png", 32, 4);
    require(zoe_cache_poll(cache, NULL, NULL));
    assert_int_equal(bakes, 2);
    assert_color(frame_pixel(on_skin, 0, 0, 0), RED);
    assert_color(frame_pixel(on_skin, 3, 7, 0), pattern_at(31, 0));

    zoe_image blue = solid_image(32, 4, BLUE);
    write_png("skin.png", &blue);
    zoe_image_free(&blue);
    write_manifest(WALK, "");
    require(zoe_cache_poll(cache, NULL, NULL));
    assert_int_equal(bakes, 3);
    assert_color(frame_pixel(on_skin, 0, 0, 0), BLUE);
    zoe_cache_free(cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(players_go_on_at_the_same_phase_and_addresses_hold),
        test_with_files(a_clip_that_is_gone_finishes_its_players_until_it_returns),
        test_with_files(a_machine_keeps_its_state_and_parameters),
        test_with_files(a_reload_that_runs_out_of_memory_changes_nothing_and_is_tried_again),
        test_with_files(a_warning_sees_the_new_sheet_and_may_load_and_release),
        test_with_files(normals_that_the_file_has_lost_become_flat_and_follow_its_frames),
        test_with_files(an_alias_made_in_code_follows_its_source),
        test_with_files(a_grid_clip_made_in_code_keeps_its_cells),
        test_with_files(a_sheet_and_its_skins_change_together_and_fail_once),
        test_with_files(aliases_in_joined_sheets_hand_over_within_their_sources_sheet),
        test_with_files(an_atlas_is_reloaded_only_once_it_has_stopped_changing),
        test_with_files(a_skin_is_baked_once_for_new_pixels_and_not_for_new_timing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

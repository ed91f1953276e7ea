/* A sprite's tweens, its own time, its root motion, and rolling all of it back. */
#include "support.h"

#include <zoetrope/zoetrope.h>

typedef struct cast {
    zoe_sprite hero, cape;
    zoe_machine machine;
    zoe_sheet *sheet;
    zoe_cloth *cloth;
    zoe_vec2 pushed;
} cast;

static void land_a_hit(zoe_sprite *sprite, const zoe_event *event)
{
    const zoe_tween flash = {.from.color = WHITE, .seconds = 0.4};
    if (zoe_event_is(event, ZOE_EVENT_WINDOW_OPENED, "hit"))
        require(zoe_sprite_tween(sprite, ZOE_TWEEN_FLASH, &flash, 1, NULL) &&
                zoe_sprite_freeze(sprite, 0.07, NULL));
}

static void swing_cloth(zoe_sprite *cape, double seconds)
{
    zoe_sprite_base_update(cape, seconds);
    zoe_cloth_update(cape->user, (zoe_vec2){0, 0}, (zoe_vec2){8, 0}, seconds);
}

static void enter(cast *all)
{
    static const zoe_sprite_class hero = {.on_event = land_a_hit, .hears = ZOE_HEAR_WINDOWS};
    static const zoe_sprite_class cape = {.update = swing_cloth};
    *all = (cast){.sheet = grid_sheet(pattern_image(16, 4), (zoe_grid){.columns = 4}),
                  .cloth = zoe_cloth_create(NULL, NULL)};
    const zoe_grid_clip run = {.name = "Run",
                               .to = {3, 0},
                               .fps = 10,
                               .loop = true,
                               .motion = {3, 0},
                               .windows = &(zoe_window){"hit", 2, 1},
                               .window_count = 1};
    const zoe_graph_desc graph = {.states = &(zoe_state_desc){.name = "Run"}, .state_count = 1};
    require(zoe_sheet_add_grid_clip(all->sheet, &run, NULL) &&
            zoe_clips_add_graph(zoe_sheet_edit_clips(all->sheet), &graph, NULL) &&
            zoe_machine_init(&all->machine, zoe_sheet_clips(all->sheet), NULL, NULL));
    zoe_sprite_init(&all->hero, &(zoe_sprite_options){.kind = &hero, .sheet = all->sheet});
    zoe_sprite_init(&all->cape, &(zoe_sprite_options){.kind = &cape, .sheet = all->sheet});
    all->hero.machine = &all->machine;
    all->cape.user = all->cloth;
    zoe_cloth_set_wind(all->cloth, (zoe_vec2){200, 0});
    require(zoe_sprite_play(&all->cape, "Run", NULL) &&
            zoe_sprite_attach(&all->cape, &all->hero, NULL, NULL));
}

static void leave(cast *all)
{
    zoe_sprite_destroy(&all->hero);
    zoe_sprite_destroy(&all->cape);
    zoe_cloth_free(all->cloth);
    zoe_sheet_free(all->sheet);
}

typedef struct saved {
    uint8_t sprite[2048], cloth[512];
    size_t sprite_size, cloth_size;
} saved;

static saved save(const cast *all)
{
    saved bytes = {0};
    bytes.sprite_size = zoe_sprite_save(&all->hero, bytes.sprite, sizeof bytes.sprite);
    bytes.cloth_size = zoe_cloth_save(all->cloth, bytes.cloth, sizeof bytes.cloth);
    require(bytes.sprite_size <= sizeof bytes.sprite && bytes.cloth_size <= sizeof bytes.cloth);
    return bytes;
}

static void hit_stop_and_a_time_scale_hold_the_clip_the_tweens_and_the_children(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    all.hero.transform.flip = ZOE_FLIP_X;
    all.hero.transform.scale.x = 2;
    require(zoe_sprite_set_time_scale(&all.hero, 0.5, NULL) &&
            zoe_sprite_time_scale(&all.hero) == 0.5);
    zoe_sprite_update(&all.hero, 2 * (0.2 + 0.07 + 0.1));
    assert_int_equal(zoe_player_time(&all.hero.player), MS(300));
    assert_int_equal(zoe_player_time(&all.cape.player), MS(300));
    assert_color(all.hero.style.flash, ((zoe_color){255, 255, 255, 191}));
    assert_vec2(all.hero.transform.position, -18, 0);
    const saved before = save(&all);
    require(zoe_sprite_set_time_scale(&all.hero, 0, NULL));
    zoe_sprite_update(&all.hero, 5);
    assert_memory_equal(save(&all).cloth, before.cloth, before.cloth_size);
    assert_true(zoe_sprite_is_tweening(&all.hero, ZOE_TWEEN_FLASH));
    leave(&all);
}

static void add_effects(cast *all, int trial)
{
    const zoe_tween punch[] = {{.from.vector = {1, 1}, .to.vector = {2, 0.5F}, .seconds = 0.11},
                               {.from.vector = {2, 0.5F},
                                .to.vector = {1, 1},
                                .seconds = 0.9,
                                .ease.curve = ZOE_CURVE_SPRING}};
    if (trial % 2)
        require(zoe_sprite_tween(&all->hero, ZOE_TWEEN_DRAW_SCALE, punch, 2, NULL) &&
                zoe_sprite_set_time_scale(&all->hero, 0.7, NULL) &&
                zoe_sprite_set_time_scale(&all->cape, 1.3, NULL));
    if (trial % 4 == 1)
        require(zoe_sprite_set_afterimages(&all->hero, &(zoe_afterimages){.every = 0.03}, NULL));
}

static void everything_is_the_same_however_it_is_cut_and_after_a_rollback(void **state)
{
    (void)state;
    uint64_t seed = 6;
    for (int trial = 0; trial < 24; trial++) {
        cast whole;
        cast cut;
        enter(&whole);
        enter(&cut);
        add_effects(&whole, trial);
        add_effects(&cut, trial);
        const int total = 1 + random_below(&seed, 2500);
        zoe_sprite_update(&whole.hero, total / 1000.0);
        for (int left = total, piece; left; left -= piece) {
            piece = 1 + random_below(&seed, SDL_min(left, 200));
            const saved before = save(&cut);
            zoe_sprite_update(&cut.hero, 0.333);
            const long allocations = allocations_so_far();
            zoe_error error;
            assert_ok(zoe_sprite_restore(&cut.hero, before.sprite, before.sprite_size, &error) &&
                          zoe_cloth_restore(cut.cloth, before.cloth, before.cloth_size, &error),
                      error);
            zoe_sprite_update(&cut.hero, piece / 1000.0);
            assert_int_equal(allocations_so_far(), allocations);
        }
        const saved want = save(&whole);
        const saved got = save(&cut);
        assert_memory_equal(&got, &want, sizeof want);
        leave(&whole);
        leave(&cut);
    }
}

static void a_restore_that_does_not_fit_changes_nothing(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    const saved early = save(&all);
    zoe_sprite_update(&all.hero, 0.15);
    zoe_sprite extra;
    zoe_error error;
    zoe_sprite_init(&extra, NULL);
    require(zoe_sprite_attach(&extra, &all.cape, NULL, NULL));
    assert_false(zoe_sprite_restore(&all.hero, early.sprite, early.sprite_size, &error));
    assert_contains(error.message, "saved with 0 children, and has 1 now");
    assert_int_equal(zoe_player_time(&all.hero.player), MS(150));
    assert_false(zoe_cloth_restore(all.cloth, early.sprite, early.sprite_size, &error));
    assert_contains(error.message, "not a saved cloth");
    zoe_sprite_destroy(&extra);
    leave(&all);
}

static void an_ambient_list_rolls_back(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    zoe_ambient *ambient = zoe_ambient_create(3, NULL);
    require(zoe_ambient_add(
        ambient,
        &(zoe_ambient_entry){
            .sheet = all.sheet, .clip = zoe_sheet_find_clip(all.sheet, "Run", NULL), .chance = 20},
        NULL));
    uint8_t bytes[128];
    zoe_ambient_update(ambient, 3);
    const size_t size = zoe_ambient_save(ambient, bytes, sizeof bytes);
    zoe_ambient_state states[2];
    for (int run = 0; run < 2; run++) {
        zoe_ambient_update(ambient, 9);
        require(zoe_ambient_get_state(ambient, 0, &states[run]) &&
                zoe_ambient_restore(ambient, bytes, size, NULL));
    }
    assert_true(states[0].starts > 3 && states[0].starts == states[1].starts &&
                states[0].started_at == states[1].started_at);
    zoe_ambient_free(ambient);
    leave(&all);
}

static void push(zoe_sprite *sprite, zoe_vec2 distance)
{
    cast *all = sprite->user;
    all->pushed = zoe_vec2_add(all->pushed, distance);
}

static void a_class_can_take_the_root_motion_and_a_tween_replaces_its_like(void **state)
{
    (void)state;
    static const zoe_sprite_class pushed = {.on_move = push};
    cast all;
    enter(&all);
    zoe_sprite sprite;
    zoe_error error;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.kind = &pushed, .sheet = all.sheet});
    sprite.user = &all;
    const zoe_tween spin[ZOE_MAX_TWEENS] = {{.to.number = 90, .seconds = 1}};
    require(zoe_sprite_play(&sprite, "Run", NULL));
    zoe_sprite_update(&sprite, 0.05);
    assert_vec2(all.pushed, 1.5, 0);
    assert_vec2(sprite.transform.position, 0, 0);
    require(zoe_sprite_tween(&sprite, ZOE_TWEEN_DEGREES, spin, ZOE_MAX_TWEENS, NULL));
    assert_false(zoe_sprite_tween(&sprite, ZOE_TWEEN_TINT, spin, 1, &error));
    assert_contains(error.message, "9 tweens on one sprite are over the limit of 8");
    require(zoe_sprite_tween(&sprite, ZOE_TWEEN_DEGREES, spin, 1, NULL));
    zoe_sprite_update(&sprite, 2);
    assert_true(sprite.transform.degrees == 90 &&
                !zoe_sprite_is_tweening(&sprite, ZOE_TWEEN_DEGREES));
    zoe_sprite_destroy(&sprite);
    leave(&all);
}

static bool play_one_shots(void *sheet, zoe_error *error)
{
    zoe_scene *scene = zoe_scene_create(error);
    zoe_sprite *first = scene ? zoe_scene_play(scene, sheet, "Run", (zoe_vec2){1, 2}, error) : NULL;
    const bool played = first && zoe_sprite_freeze(first, 0.1, error) &&
                        zoe_scene_play(scene, sheet, "Run", (zoe_vec2){0, 0}, error);
    if (played) {
        zoe_scene_update(scene, 0.45);
        assert_int_equal(zoe_scene_count(scene), 1);
        zoe_scene_update(scene, 0.05);
        assert_int_equal(zoe_scene_count(scene), 0);
        const long before = allocations_so_far();
        zoe_scene_remove(scene, zoe_scene_play(scene, sheet, "Run", (zoe_vec2){0, 0}, error));
        assert_int_equal(allocations_so_far(), before);
    }
    zoe_scene_free(scene);
    return played;
}

static void a_one_shot_cleans_up_after_itself_and_is_used_again(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    fail_each_allocation(play_one_shots, all.sheet);
    leave(&all);
}

static void a_walk_sees_every_sprite_and_an_idle_scene_does_not_grow(void **state)
{
    (void)state;
    zoe_scene *scene = zoe_scene_create(NULL);
    zoe_sprite sprites[4];
    for (int i = 0; i < COUNT(sprites); i++) {
        zoe_sprite_init(&sprites[i], NULL);
        require(zoe_scene_add(scene, &sprites[i], NULL));
    }
    int cursor = 0;
    for (int i = 0; i < COUNT(sprites); i++) {
        assert_ptr_equal(zoe_scene_next(scene, &cursor), &sprites[i]);
        if (i != 1)
            zoe_scene_remove(scene, &sprites[i]);
        zoe_scene_update(scene, 0);
    }
    assert_null(zoe_scene_next(scene, &cursor));
    const long before = allocations_so_far();
    for (int i = 0; i < 5000; i++) {
        require(zoe_scene_add(scene, &sprites[0], NULL));
        zoe_scene_remove(scene, &sprites[0]);
    }
    assert_int_equal(allocations_so_far(), before);
    zoe_scene_free(scene);
}

static void start_effects(zoe_sprite *sprite)
{
    const zoe_tween spin = {.to.number = 1000, .seconds = 1};
    if (!zoe_sprite_is_tweening(sprite, ZOE_TWEEN_DRAW_DEGREES))
        require(zoe_sprite_tween(sprite, ZOE_TWEEN_DRAW_DEGREES, &spin, 1, NULL) &&
                zoe_sprite_set_afterimages(sprite, &(zoe_afterimages){.every = 0.09}, NULL));
}

static void start_before(zoe_sprite *sprite, double seconds)
{
    start_effects(sprite);
    zoe_sprite_base_update(sprite, seconds);
}

static void start_after(zoe_sprite *sprite, double seconds)
{
    zoe_sprite_base_update(sprite, seconds);
    start_effects(sprite);
}

static void start_instead(zoe_sprite *sprite, double seconds)
{
    (void)seconds;
    start_effects(sprite);
}

static void start_at_hit(zoe_sprite *sprite, const zoe_event *event)
{
    if (event->kind == ZOE_EVENT_WINDOW_OPENED)
        start_effects(sprite);
}

static void start_at_the_end(zoe_sprite *sprite, zoe_vec2 distance)
{
    (void)distance;
    if (zoe_player_time(&sprite->player) == MS(250))
        start_effects(sprite);
}

static saved save_sprite(const zoe_sprite *sprite)
{
    saved bytes = {0};
    require(zoe_sprite_save(sprite, bytes.sprite, sizeof bytes.sprite) <= sizeof bytes.sprite);
    return bytes;
}

/* A rollback leaves a sprite with idle effects that it did not have the first time. */
static void effects_start_at_their_moment_whether_or_not_the_sprite_had_any(void **state)
{
    (void)state;
    static const struct {
        zoe_sprite_class kind;
        int played_ms;
    } cases[] = {{{.update = start_before}, 250},
                 {{.update = start_after}, 0},
                 {{.update = start_instead}, 250},
                 {{.on_event = start_at_hit, .hears = ZOE_HEAR_WINDOWS}, 50},
                 {{.on_move = start_at_the_end}, 0}};
    cast all;
    enter(&all);
    for (int i = 0; i < COUNT(cases); i++) {
        saved bytes[3];
        for (int run = 0; run < 3; run++) {
            zoe_sprite sprite;
            zoe_sprite_init(&sprite,
                            &(zoe_sprite_options){.kind = &cases[i].kind, .sheet = all.sheet});
            require(zoe_sprite_play(&sprite, "Run", NULL) &&
                    (run == 0 || zoe_sprite_freeze(&sprite, 0, NULL)));
            const bool is_cut = run == 2 && !cases[i].kind.update;
            for (int piece = 0; piece < (is_cut ? 25 : 1); piece++)
                zoe_sprite_update(&sprite, is_cut ? 0.01 : 0.25);
            assert_float_equal(zoe_sprite_draw_transform(&sprite).degrees, cases[i].played_ms,
                               1e-3);
            bytes[run] = save_sprite(&sprite);
            zoe_sprite_destroy(&sprite);
        }
        assert_memory_equal(&bytes[1], &bytes[0], sizeof(saved));
        assert_memory_equal(&bytes[2], &bytes[0], sizeof(saved));
    }
    leave(&all);
}

static void note_seconds(zoe_sprite *sprite, double seconds)
{
    *(double *)sprite->user += seconds;
}

static void effects_that_have_ended_leave_no_trace(void **state)
{
    (void)state;
    static const zoe_sprite_class timed = {.update = note_seconds};
    zoe_sprite sprites[2];
    double seconds[2] = {0};
    saved bytes[2];
    for (int i = 0; i < 2; i++) {
        zoe_sprite *sprite = &sprites[i];
        zoe_sprite_init(sprite, &(zoe_sprite_options){.kind = &timed});
        sprite->user = &seconds[i];
        require(i == 0 || (zoe_sprite_set_afterimages(sprite, &(zoe_afterimages){0}, NULL) &&
                           zoe_sprite_set_afterimages(sprite, NULL, NULL)));
        zoe_sprite_update(sprite, 0.7F);
        require(zoe_sprite_freeze(sprite, 1, NULL));
        bytes[i] = save_sprite(sprite);
        zoe_sprite_destroy(sprite);
    }
    assert_true(seconds[0] == 0.7F && seconds[1] == 0.7F);
    assert_memory_equal(&bytes[1], &bytes[0], sizeof(saved));
}

static void afterimages_cost_no_sprite_down_the_chain_any_time(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    zoe_scene *scene = zoe_scene_create(NULL);
    zoe_sprite *spark = zoe_scene_play(scene, all.sheet, "Run", (zoe_vec2){0, 0}, NULL);
    require(zoe_scene_add(scene, &all.hero, NULL) && zoe_scene_add(scene, &all.cape, NULL) &&
            zoe_sprite_attach(spark, &all.cape, NULL, NULL) &&
            zoe_sprite_set_afterimages(&all.hero, &(zoe_afterimages){.every = 0.04}, NULL));
    zoe_scene_update(scene, 0.15);
    assert_int_equal(zoe_player_time(&all.cape.player), MS(150));
    assert_int_equal(zoe_player_time(&spark->player), MS(150));
    zoe_scene_free(scene);
    leave(&all);
}

static void the_base_update_alone_plays_tweens_each_time(void **state)
{
    (void)state;
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, NULL);
    start_effects(&sprite);
    for (int i = 0; i < 3; i++)
        zoe_sprite_base_update(&sprite, 0.1);
    assert_float_equal(zoe_sprite_draw_transform(&sprite).degrees, 300, 1e-3);
    zoe_sprite_destroy(&sprite);
}

static void a_one_shot_ends_with_the_last_clip_that_exists(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    zoe_scene *scene = zoe_scene_create(NULL);
    require(zoe_sheet_add_grid_clip(
                all.sheet, &(zoe_grid_clip){.name = "Puff", .fps = 1, .next = "Fade"}, NULL) &&
            zoe_sheet_add_grid_clip(
                all.sheet, &(zoe_grid_clip){.name = "Fade", .fps = 1, .next = "Gone"}, NULL) &&
            zoe_scene_play(scene, all.sheet, "Puff", (zoe_vec2){0, 0}, NULL));
    zoe_scene_update(scene, 1.5);
    assert_int_equal(zoe_scene_count(scene), 1);
    zoe_scene_update(scene, 0.5);
    assert_int_equal(zoe_scene_count(scene), 0);
    zoe_scene_free(scene);
    leave(&all);
}

static void a_window_that_an_assigned_player_is_in_opens_at_once(void **state)
{
    (void)state;
    static const zoe_sprite_class kind = {.on_event = start_at_hit, .hears = ZOE_HEAR_WINDOWS};
    cast all;
    enter(&all);
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.kind = &kind, .sheet = all.sheet});
    zoe_player_update(&all.cape.player, 0.21);
    sprite.player = all.cape.player;
    zoe_sprite_update(&sprite, 0.01);
    assert_float_equal(zoe_sprite_draw_transform(&sprite).degrees, 10, 1e-3);
    zoe_sprite_destroy(&sprite);
    leave(&all);
}

static void update_again(zoe_sprite *sprite, const zoe_event *event)
{
    if (event->kind == ZOE_EVENT_WINDOW_OPENED)
        zoe_sprite_update(sprite, 0.02);
}

static void an_update_from_a_listener_adds_its_time_to_the_tweens(void **state)
{
    (void)state;
    static const zoe_sprite_class kind = {.on_event = update_again, .hears = ZOE_HEAR_WINDOWS};
    cast all;
    enter(&all);
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.kind = &kind, .sheet = all.sheet});
    const zoe_tween spin = {.to.number = 1000, .seconds = 1};
    require(zoe_sprite_play(&sprite, "Run", NULL) &&
            zoe_sprite_tween(&sprite, ZOE_TWEEN_DEGREES, &spin, 1, NULL));
    zoe_sprite_update(&sprite, 0.25);
    assert_float_equal(sprite.transform.degrees, 270, 1e-3);
    zoe_sprite_destroy(&sprite);
    leave(&all);
}

/* The bytes have effects for both sprites, which must allocate to take them. */
static bool restore_with_faults(void *bytes, zoe_error *error)
{
    const saved *wanted = bytes;
    cast all;
    allow_faults(false);
    enter(&all);
    const saved before = save(&all);
    allow_faults(true);
    const bool restored = zoe_sprite_restore(&all.hero, wanted->sprite, wanted->sprite_size, error);
    assert_memory_equal(save(&all).sprite, (restored ? wanted : &before)->sprite,
                        sizeof before.sprite);
    leave(&all);
    return restored;
}

static void a_restore_that_runs_out_of_memory_changes_nothing(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    add_effects(&all, 1);
    zoe_sprite_update(&all.hero, 0.2);
    saved bytes = save(&all);
    leave(&all);
    fail_each_allocation(restore_with_faults, &bytes);
}

static void the_drawn_style_has_the_tint_of_the_tracks_up_the_chain(void **state)
{
    (void)state;
    cast all;
    enter(&all);
    const zoe_track fade = {ZOE_TRACK_ALPHA, &(zoe_track_key){.value.number = 0.5F}, 1, false};
    const zoe_grid_clip ghost = {.name = "Ghost", .fps = 1, .tracks = &fade, .track_count = 1};
    require(zoe_sheet_add_grid_clip(all.sheet, &ghost, NULL) &&
            zoe_sprite_play(&all.hero, "Ghost", NULL) && zoe_sprite_play(&all.cape, "Ghost", NULL));
    assert_int_equal(zoe_sprite_drawn_style(&all.hero).tint.a, 128);
    assert_int_equal(zoe_sprite_drawn_style(&all.cape).tint.a, 64);
    require(zoe_sprite_attach(&all.cape, &all.hero, &(zoe_attachment){.in_step = true}, NULL));
    assert_int_equal(zoe_sprite_drawn_style(&all.cape).tint.a, 128);
    leave(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hit_stop_and_a_time_scale_hold_the_clip_the_tweens_and_the_children),
        cmocka_unit_test(everything_is_the_same_however_it_is_cut_and_after_a_rollback),
        cmocka_unit_test(a_restore_that_does_not_fit_changes_nothing),
        cmocka_unit_test(an_ambient_list_rolls_back),
        cmocka_unit_test(a_class_can_take_the_root_motion_and_a_tween_replaces_its_like),
        cmocka_unit_test(a_one_shot_cleans_up_after_itself_and_is_used_again),
        cmocka_unit_test(a_walk_sees_every_sprite_and_an_idle_scene_does_not_grow),
        cmocka_unit_test(effects_start_at_their_moment_whether_or_not_the_sprite_had_any),
        cmocka_unit_test(effects_that_have_ended_leave_no_trace),
        cmocka_unit_test(afterimages_cost_no_sprite_down_the_chain_any_time),
        cmocka_unit_test(the_base_update_alone_plays_tweens_each_time),
        cmocka_unit_test(a_one_shot_ends_with_the_last_clip_that_exists),
        cmocka_unit_test(a_window_that_an_assigned_player_is_in_opens_at_once),
        cmocka_unit_test(an_update_from_a_listener_adds_its_time_to_the_tweens),
        cmocka_unit_test(a_restore_that_runs_out_of_memory_changes_nothing),
        cmocka_unit_test(the_drawn_style_has_the_tint_of_the_tracks_up_the_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/*
 * The bytes that release 1.1 saves. Every later release must open them whole, and every platform
 * must write them alike, floats too. Never change these fixtures: a new version gets a folder of
 * its own.
 */
#include "support.h"

#include <stdio.h>
#include <zoetrope/zoetrope.h>

#define FOLDER TESTS_DIR "/fixtures/v1.1/"

/* One of each thing that can be saved. */
typedef struct cast {
    zoe_sheet *sheet;
    zoe_player player;
    zoe_machine machine;
    zoe_tween tween;
    zoe_sprite hero, sword;
    zoe_machine heros_machine;
    zoe_cloth *cloth;
    zoe_ambient *ambient;
    zoe_emitter *emitter;
} cast;

static zoe_sheet *make_sheet(void)
{
    zoe_builder *builder = builder_with(pattern_image(32, 8), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 4}, NULL) == 0);
    for (int i = 0; i < 3; i++) {
        add_marker(builder, i, (zoe_marker){.name = "hand", .position = {2, (float)i}});
        add_marker(builder, i, (zoe_marker){.name = "tip", .position = {7, 5}});
    }
    zoe_sheet *sheet = finish(builder);
    const zoe_window windows[] = {{"start", 0, 1}, {"cancel", 1, 0}};
    const zoe_grid_clip roll = {.name = "Roll",
                                .to = {3, 0},
                                .fps = 10,
                                .loop = true,
                                .motion = {3, -1},
                                .windows = windows,
                                .window_count = COUNT(windows)};
    const zoe_state_desc states[] = {{.name = "Roll"}, {.name = "Strike", .clip = "Roll"}};
    const zoe_transition_desc strike = {
        .to = "Strike", .when = {{"attack", ZOE_IF_TRIGGERED, 0}, {"speed", ZOE_IF_BELOW, 1}}};
    const zoe_graph_desc graph = {NULL, states, 2, &strike, 1, &(zoe_expiry){"attack", 0.5}, 1};
    require(zoe_sheet_add_grid_clip(sheet, &roll, NULL) &&
            zoe_clips_add_graph(zoe_sheet_edit_clips(sheet), &graph, NULL));
    return sheet;
}

/* Sets up what is not saved, and the seeds. */
static void enter(cast *all, uint64_t seed)
{
    static const zoe_sprite_class hearing = {.hears = ZOE_HEAR_WINDOWS};
    const zoe_particles sparks = {.rate = 20,
                                  .burst = 3,
                                  .life = {1, 2},
                                  .area = ZOE_AREA_ELLIPSE,
                                  .size = {6, 4},
                                  .speed = {30, 60},
                                  .spread = 360,
                                  .scale = {1, 2},
                                  .degrees = {-10, 10},
                                  .spin = {90, 180}};
    *all = (cast){.sheet = make_sheet(),
                  .cloth = zoe_cloth_create(&(zoe_cloth_options){.columns = 3, .flare = 2}, NULL)};
    all->emitter = zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = all->sheet, .clip = "Roll", .particles = &sparks, .seed = seed},
        NULL);
    all->ambient = zoe_ambient_create(seed, NULL);
    zoe_sprite_init(&all->hero, &(zoe_sprite_options){.kind = &hearing, .sheet = all->sheet});
    zoe_sprite_init(&all->sword, &(zoe_sprite_options){.sheet = all->sheet});
    all->hero.machine = &all->heros_machine;
    const zoe_ambient_entry bird = {
        .sheet = all->sheet, .clip = zoe_sheet_find_clip(all->sheet, "Roll", NULL), .chance = 30};
    require(zoe_ambient_add(all->ambient, &bird, NULL) &&
            zoe_ambient_add(all->ambient, &bird, NULL) &&
            zoe_sprite_attach(&all->sword, &all->hero,
                              &(zoe_attachment){.point = "hand", .toward = "tip"}, NULL) &&
            zoe_emitter_attach(all->emitter, &all->sword, "tip", NULL));
}

static void leave(cast *all)
{
    zoe_sprite_destroy(&all->hero);
    zoe_sprite_destroy(&all->sword);
    zoe_emitter_free(all->emitter);
    zoe_ambient_free(all->ambient);
    zoe_cloth_free(all->cloth);
    zoe_sheet_free(all->sheet);
}

static const zoe_tween TWEEN = {.from = {-1, {1, 2}, {1, 2, 3, 4}},
                                .to = {9, {3, 0.5F}, {250, 150, 50, 255}},
                                .seconds = 0.25,
                                .delay = 0.125,
                                .ease = {ZOE_CURVE_BEZIER, 2, {{0.25F, -0.5F}, {0.75F, 1.5F}}},
                                .repeat = 3,
                                .loop = true,
                                .yoyo = true};

/* The trigger waits, since the speed is too high. */
static void press_attack(zoe_machine *machine, const zoe_sheet *sheet)
{
    require(zoe_machine_init(machine, zoe_sheet_clips(sheet), NULL, NULL) &&
            zoe_machine_set(machine, "speed", 2.5F) &&
            zoe_machine_set_flag(machine, "attack", true));
    zoe_machine_set_heading(machine, (zoe_vec2){-1, 0.5F});
}

static void play_sprites(cast *all)
{
    const zoe_tween springs[] = {
        {.to.number = 40, .seconds = 0.05, .ease.curve = ZOE_CURVE_SINE_IN},
        {.from.number = 40, .to.number = 25, .seconds = 2, .ease.curve = ZOE_CURVE_SPRING}};
    zoe_sprite *hero = &all->hero;
    hero->transform = (zoe_transform){{10, 20}, {2, 1.5F}, 0, ZOE_FLIP_X, 0.25F};
    hero->style =
        (zoe_style){RED, {9, 8, 7, 6}, -3, 1.5F, true, true, ZOE_BLEND_ADD, {1, 2, 3, 4}, NULL};
    all->sword.hidden = true;
    all->sword.frame = 1;
    press_attack(hero->machine, all->sheet);
    require(zoe_sprite_tween(hero, ZOE_TWEEN_DEGREES, springs, 2, NULL) &&
            zoe_sprite_tween(hero, ZOE_TWEEN_DRAW_SCALE, &TWEEN, 1, NULL) &&
            zoe_sprite_set_time_scale(hero, 1.0 / 7, NULL) &&
            zoe_sprite_set_afterimages(hero, &(zoe_afterimages){0.08, 0.2, BLUE, 0.75F}, NULL) &&
            zoe_sprite_set_afterimages(&all->sword, &(zoe_afterimages){.every = 0.1}, NULL));
    zoe_emitter_burst(all->emitter, NULL);
    /* To the fourth keyframe, which lacks the markers. */
    for (int frame = 0; frame < 130; frame++)
        zoe_sprite_update(hero, 1.0 / 59);
    require(zoe_sprite_freeze(hero, 0.5, NULL));
}

static void play(cast *all)
{
    press_attack(&all->machine, all->sheet);
    zoe_step step = zoe_step_make(0.125);
    step.hears = ZOE_HEAR_WINDOWS;
    while (zoe_machine_next(&all->machine, &all->player, &step, NULL))
        continue;
    all->tween = TWEEN;
    zoe_tween_update(&all->tween, 1, 0.5);
    zoe_cloth_set_wind(all->cloth, (zoe_vec2){300, -50});
    for (int frame = 0; frame < 40; frame++)
        zoe_cloth_update(all->cloth, (zoe_vec2){(float)frame, 0}, (zoe_vec2){(float)frame + 8, 1},
                         0.013);
    zoe_ambient_update(all->ambient, 5);
    play_sprites(all);
}

typedef struct saved {
    uint8_t bytes[2048];
    size_t size;
} saved;

static saved fixture(const char *name)
{
    char path[4096];
    saved file = {0};
    snprintf(path, sizeof path, FOLDER "%s.bin", name);
    void *bytes = SDL_LoadFile(path, &file.size);
    require(bytes && file.size <= sizeof file.bytes);
    memcpy(file.bytes, bytes, file.size);
    SDL_free(bytes);
    return file;
}

#define assert_saves_fixture(kind, value)                                                          \
    do {                                                                                           \
        saved got = {0};                                                                           \
        const saved want = fixture(#kind);                                                         \
        assert_int_equal(zoe_##kind##_save(value, got.bytes, sizeof got.bytes), want.size);        \
        assert_memory_equal(got.bytes, want.bytes, want.size);                                     \
    } while (0)

static void assert_saves_the_fixtures(const cast *all)
{
    assert_saves_fixture(player, &all->player);
    assert_saves_fixture(machine, &all->machine);
    assert_saves_fixture(tween, &all->tween);
    assert_saves_fixture(sprite, &all->hero);
    assert_saves_fixture(cloth, all->cloth);
    assert_saves_fixture(ambient, all->ambient);
    assert_saves_fixture(emitter, all->emitter);
}

#define restore_fixture(kind, ...)                                                                 \
    do {                                                                                           \
        zoe_error error;                                                                           \
        const saved file = fixture(#kind);                                                         \
        assert_ok(zoe_##kind##_restore(__VA_ARGS__, file.bytes, file.size, &error), error);        \
    } while (0)

static void enter_saved_game(cast *all)
{
    enter(all, 0);
    restore_fixture(player, &all->player, zoe_sheet_clips(all->sheet));
    restore_fixture(machine, &all->machine, zoe_sheet_clips(all->sheet));
    restore_fixture(tween, &all->tween);
    restore_fixture(sprite, &all->hero);
    restore_fixture(cloth, all->cloth);
    restore_fixture(ambient, all->ambient);
    restore_fixture(emitter, all->emitter);
}

static void the_same_game_writes_the_same_bytes(void **state)
{
    (void)state;
    cast all;
    enter(&all, 0xFEDCBA9876543210U);
    play(&all);
    assert_saves_the_fixtures(&all);
    leave(&all);
}

static void the_bytes_open_whole(void **state)
{
    (void)state;
    cast all;
    enter_saved_game(&all);
    assert_saves_the_fixtures(&all);
    leave(&all);
}

static void the_machine_and_its_player_play_on(void **state)
{
    (void)state;
    cast all;
    enter_saved_game(&all);
    assert_int_equal(zoe_player_time(&all.player), MS(125));
    zoe_step step = zoe_step_make(0.37);
    step.hears = ZOE_HEAR_WINDOWS;
    char heard[64] = "";
    for (zoe_event event; zoe_machine_next(&all.machine, &all.player, &step, &event);)
        SDL_strlcat(heard, event.name, sizeof heard);
    assert_string_equal(heard, "cancelstart");
    assert_true(zoe_machine_get(&all.machine, "attack") == 1);
    zoe_machine_update(&all.machine, &all.player, 0.005);
    assert_true(zoe_machine_get(&all.machine, "attack") == 0);
    leave(&all);
}

static void the_rest_hold_what_was_saved(void **state)
{
    (void)state;
    cast all;
    enter_saved_game(&all);
    assert_true(all.tween.elapsed == MS(500) && all.tween.delay == 0.125 && all.tween.yoyo);
    assert_vec2(all.tween.ease.handles[1], 0.75, 1.5);
    assert_true(all.hero.transform.skew == 0.25F && all.hero.style.crop.h == 4);
    assert_true(all.hero.style.layer == -3 && all.sword.hidden && all.sword.frame == 1);
    assert_float_equal(zoe_sprite_time_scale(&all.hero), 1.0 / 7, 1e-6);
    assert_true(zoe_sprite_is_tweening(&all.hero, ZOE_TWEEN_DRAW_SCALE));
    const zoe_time frozen_at = zoe_player_time(&all.hero.player);
    zoe_sprite_update(&all.hero, 3);
    assert_int_equal(zoe_player_time(&all.hero.player), frozen_at);
    assert_int_equal(zoe_player_pose(&all.hero.player).keyframe, 3);
    assert_vec2(zoe_cloth_point(all.cloth, 2, 0), 47, 1);
    assert_int_equal(zoe_emitter_count(all.emitter), 8);
    zoe_ambient_state bird;
    require(zoe_ambient_get_state(all.ambient, 1, &bird));
    assert_int_equal(bird.starts, 6);
    leave(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_game_writes_the_same_bytes),
        cmocka_unit_test(the_bytes_open_whole),
        cmocka_unit_test(the_machine_and_its_player_play_on),
        cmocka_unit_test(the_rest_hold_what_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

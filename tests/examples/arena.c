/* Scripted fights in the arena: the same keys give the same fight, however it is drawn or rewound.
 */
#include "examples/arena/arena.h"
#include "stage.h"

enum {
    FIGHT_TICKS = 1200
};

static int open_arena(void **state)
{
    memset(&game, 0, sizeof game);
    memset(&world, 0, sizeof world);
    assert_ok(arena_open(TESTS_DIR "/../assets/arena"), game.error);
    while (game.loaded < 1) {
        assert_ok(arena_tick((Input){0}), game.error);
        SDL_Delay(1);
    }
    assert_ok(arena_tick((Input){.restarts = true}), game.error);
    return enter_stage(state);
}

static int close_arena(void **state)
{
    arena_close();
    return leave_stage(state);
}

#define test_in_arena(test) cmocka_unit_test_setup_teardown(test, open_arena, close_arena)

static void tick(Input input, int count)
{
    for (int i = 0; i < count; i++)
        assert_ok(arena_tick(input), game.error);
}

/* It circles, slashes all the while, and dashes now and then. */
static Input keys_at(int moment)
{
    return (Input){.way = zoe_facing_vector((zoe_facing)(moment / 40 % 8)),
                   .attacks = moment % 9 == 0,
                   .dashes = moment % 170 == 100};
}

static void play_until(int end)
{
    while (world.tick < end && world.hearts)
        tick(keys_at(world.tick), 1);
    assert_int_equal(world.tick, end);
}

/* Of all that a player could see. */
static uint32_t checksum(void)
{
    static uint8_t bytes[32768];
    const int counts[] = {world.tick, world.wave, world.slain, world.hearts, world.count};
    uint32_t sum = SDL_crc32(world.random, counts, sizeof counts);
    /* A record ends with its own CRC, after which any record would sum alike. */
    sum = SDL_crc32(sum, bytes, zoe_sprite_save(&game.hero, bytes, sizeof bytes) - 4);
    sum = SDL_crc32(sum, bytes, zoe_emitter_save(game.sparks, bytes, sizeof bytes) - 4);
    for (int i = 0; i < world.count; i++) {
        const Enemy *enemy = &world.enemies[i];
        sum = SDL_crc32(sum, &enemy->base.transform.position, sizeof(zoe_vec2));
        sum = SDL_crc32(sum, &enemy->health, sizeof enemy->health);
        sum = SDL_crc32(sum, bytes, zoe_player_save(&enemy->base.player, bytes, sizeof bytes) - 4);
    }
    return sum;
}

static void a_fight_ends_the_same_after_rewinds(void **state)
{
    (void)state;
    play_until(FIGHT_TICKS);
    assert_true(world.slain > 10 && world.wave >= 2);
    const uint32_t straight = checksum();
    tick((Input){.restarts = true}, 1);
    for (int turn = 301; turn < FIGHT_TICKS; turn += 250) {
        play_until(turn);
        /* A future that is then taken back. */
        tick((Input){.way = {1, 0}, .dashes = true}, 20);
        tick((Input){.rewinds = true}, 30);
        assert_in_range(world.tick, turn - 72, turn - 68);
    }
    play_until(FIGHT_TICKS);
    assert_int_equal(checksum(), straight);
}

static void rewinding_stops_five_seconds_back(void **state)
{
    (void)state;
    play_until(300);
    const uint32_t then = checksum();
    play_until(600);
    tick((Input){.rewinds = true}, 500);
    assert_int_equal(checksum(), then);
}

static void a_fight_ends_the_same_and_looks_the_same_on_this_back_end(void **state)
{
    stage *on = *state;
    play_until(FIGHT_TICKS);
    const uint32_t unseen = checksum();
    tick((Input){.restarts = true}, 1);
    zoe_error error;
    cli_canvas blitter;
    zoe_image pictures[2] = {blank_image(320, 200), blank_image(320, 200)};
    assert_ok(cli_canvas_open(&blitter, "surface", &error), error);
    for (int end = 100; end <= FIGHT_TICKS; end += 100) {
        play_until(end);
        for (int i = 0; i < 2; i++) {
            cli_canvas *canvas = i ? &blitter : on->canvas;
            assert_ok(cli_canvas_clear(canvas, 320, 200, BLACK, &error), error);
            arena_draw(canvas->batch, 320, 200);
            assert_ok(zoe_batch_flush(canvas->batch, &error) &&
                          cli_canvas_read(canvas, pictures[i].pixels, 320, &error),
                      error);
        }
        int unlike = 0, not_sand = 0;
        for (int i = 0; i < 320 * 200; i++) {
            const zoe_color a = pictures[0].pixels[i], b = pictures[1].pixels[i];
            unlike += SDL_abs(a.r - b.r) > 6 || SDL_abs(a.g - b.g) > 6 || SDL_abs(a.b - b.b) > 6;
            not_sand += b.b > b.r;
        }
        assert_in_range(unlike, 0, 320 * 200 * 5 / 1000);
        assert_in_range(not_sand, 500, 320 * 200 / 2);
    }
    assert_int_equal(checksum(), unseen);
    cli_canvas_close(&blitter);
    zoe_image_free(&pictures[0]);
    zoe_image_free(&pictures[1]);
}

static void three_early_presses_make_the_combo_and_a_stale_one_does_not(void **state)
{
    (void)state;
    const char *const blows[] = {"Slash", "Backslash", "Spin"};
    for (int i = 0; i < COUNT(blows); i++) {
        tick((Input){.attacks = true}, 1);
        tick((Input){0}, i ? 11 : 2);
        assert_string_equal(zoe_machine_state(&game.machine), blows[i]);
    }
    tick((Input){.attacks = true}, 1);
    tick((Input){0}, 30);
    assert_string_equal(zoe_machine_state(&game.machine), "Idle");
}

static void a_dash_goes_as_far_as_its_clip_says_and_a_pause_holds_it(void **state)
{
    (void)state;
    const zoe_vec2 from = game.hero.transform.position;
    tick((Input){.way = {0, -1}, .dashes = true}, 1);
    tick((Input){.pauses = true}, 1);
    tick((Input){0}, 50);
    assert_int_equal(world.tick, 1);
    tick((Input){.pauses = true}, 1);
    tick((Input){0}, 20);
    assert_vec2(game.hero.transform.position, from.x, from.y - 66);
}

static void the_last_wave_has_two_thousand(void **state)
{
    (void)state;
    world.wave = WAVES - 1;
    world.safe_until = 100000;
    tick((Input){0}, 3);
    assert_int_equal(world.count + world.to_rise, 2000);
    world.to_rise = 40000; /* Hurries them. */
    tick((Input){0}, 12);
    assert_int_equal(world.count, MOST_ENEMIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_arena(a_fight_ends_the_same_after_rewinds),
        test_in_arena(rewinding_stops_five_seconds_back),
        test_in_arena(a_fight_ends_the_same_and_looks_the_same_on_this_back_end),
        test_in_arena(three_early_presses_make_the_combo_and_a_stale_one_does_not),
        test_in_arena(a_dash_goes_as_far_as_its_clip_says_and_a_pause_holds_it),
        test_in_arena(the_last_wave_has_two_thousand),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

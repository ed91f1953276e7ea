/* The demo's rules, without its window. */
#include "../../game/game.h"
#include "../../game/script.h"
#include "support.h"

static int start_game(void **state)
{
    Game *game = *state = SDL_calloc(1, sizeof *game);
    require(game);
    assert_ok(game_init(game, 1, 0), game->error);
    return 0;
}

static int end_game(void **state)
{
    game_free(*state);
    SDL_free(*state);
    return 0;
}

#define test_in_game(test) cmocka_unit_test_setup_teardown(test, start_game, end_game)

static void play(Game *game, const char *keys)
{
    for (Script script = {.rest = keys}; script_advance(&script, &game->input);)
        assert_ok(game_update(game, 1.0 / UPDATES_PER_SECOND), game->error);
}

static zoe_vec2 *position_of(Game *game)
{
    return &game->avatar.base.base.transform.position;
}

static int count_playing(const Game *game, const char *clip)
{
    int count = 0;
    int cursor = 0;
    for (zoe_sprite *sprite; (sprite = zoe_scene_next(game->scene, &cursor)) != NULL;)
        count += strcmp(zoe_clip_name(zoe_player_clip(&sprite->player)), clip) == 0;
    return count;
}

static void the_speed_is_the_same_at_any_frame_rate(void **state)
{
    Game *game = *state;
    const int rates[] = {3, 30, 144};
    SDL_Event press = {.type = SDL_KEYDOWN};
    sdl_scancode_of(press.key) = SDL_SCANCODE_D;
    input_handle(&game->input, &press);
    for (int i = 0; i < COUNT(rates); i++) {
        *position_of(game) = (zoe_vec2){384, 288};
        for (int update = 0; update < rates[i]; update++)
            require(game_update(game, 1.0 / rates[i]));
        assert_float_equal(position_of(game)->x, 448, 0.01F);
    }
}

static void a_controllers_stick_and_pad_walk(void **state)
{
    Game *game = *state;
    SDL_Event tilt = {.type = SDL_CONTROLLERAXISMOTION};
    sdl_pad_axis_of(tilt).axis = SDL_CONTROLLER_AXIS_LEFTY;
    sdl_pad_axis_of(tilt).value = -30000;
    input_handle(&game->input, &tilt);
    require(game_update(game, 0.25));
    sdl_pad_axis_of(tilt).value = 900;
    input_handle(&game->input, &tilt);
    SDL_Event press = {.type = SDL_CONTROLLERBUTTONDOWN};
    sdl_pad_button_of(press).button = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    input_handle(&game->input, &press);
    require(game_update(game, 0.5));
    assert_vec2(*position_of(game), 352, 272);
}

static void footsteps_raise_dust_that_removes_itself(void **state)
{
    play(*state, "right:320");
    assert_int_equal(count_playing(*state, "Dust"), 2);
    play(*state, "none:500");
    assert_int_equal(count_playing(*state, "Dust"), 0);
}

static void the_blade_cuts_only_on_its_frames_and_the_grass_grows_back(void **state)
{
    Game *game = *state;
    *position_of(game) = (zoe_vec2){420, 328};
    play(game, "right:100,space:50");
    assert_int_equal(count_playing(game, "Stubble"), 0);
    play(game, "none:300");
    assert_in_range(count_playing(game, "Stubble"), 1, 6);
    assert_int_equal(zoe_emitter_count(game->leaves), 7 * count_playing(game, "Stubble"));
    play(game, "none:12000");
    assert_int_equal(count_playing(game, "Stubble"), 0);
}

static void a_house_blocks_the_way(void **state)
{
    *position_of(*state) = (zoe_vec2){500, 270};
    play(*state, "up:2000");
    assert_in_range((int)position_of(*state)->y, 244, 247);
}

static void the_pond_blocks_the_way(void **state)
{
    *position_of(*state) = (zoe_vec2){520, 320};
    play(*state, "down:2000");
    assert_in_range((int)position_of(*state)->y, 340, 344);
}

static void passing_the_field_scares_up_the_crows_once(void **state)
{
    Game *game = *state;
    zoe_ambient_state crows;
    play(game, "left:1500");
    require(zoe_ambient_get_state(game->ambient, 7, &crows));
    assert_true(crows.playing && crows.starts == 1 && crows.entry.chance == 0);
}

static void the_creator_changes_the_avatars_look(void **state)
{
    Game *game = *state;
    const zoe_sheet *before = game->avatar.base.base.sheet;
    play(game, "c:20,up:20,left:20,c:20");
    assert_int_equal(game->avatar.base.look.traits[TRAIT_CLOTHES], 5);
    assert_ptr_not_equal(game->avatar.base.base.sheet, before);
    assert_vec2(*position_of(game), 384, 288);
}

static void torches_burn_out_of_step(void **state)
{
    Game *game = *state;
    unsigned keyframes = 0;
    int cursor = 0;
    for (zoe_sprite *sprite; (sprite = zoe_scene_next(game->scene, &cursor)) != NULL;) {
        const zoe_player *player = &sprite->player;
        if (strcmp(zoe_clip_name(zoe_player_clip(player)), "Torch") == 0)
            keyframes |= 1U << zoe_player_pose(player).keyframe;
    }
    assert_true(keyframes & (keyframes - 1));
}

/* Compared at rest in the first look, since effects and skins come and go. */
static int allocations_at_rest(Game *game)
{
    game->is_paused = game->creator.is_open = false;
    require(person_dress(&game->avatar.base, (Look){{0}}) &&
            person_dress(&game->creator.preview, (Look){{0}}));
    play(game, "none:1500");
    return live_allocations();
}

static void an_hour_of_random_keys_keeps_the_memory_flat(void **state)
{
    static const char *const steps[] = {"left:900",
                                        "right:900",
                                        "up:700",
                                        "down:700",
                                        "left+up:500",
                                        "right+down:500",
                                        "space:300",
                                        "none:200",
                                        "c:100,right:100,down:100,c:100",
                                        "p:100,none:100,p:100",
                                        "f1:100"};
    Game *game = *state;
    uint64_t seed = 4;
    int placed = zoe_scene_count(game->scene);
    play(game, "right:2000,left:2000");
    int before = allocations_at_rest(game);
    for (Sint64 updates = 0; updates < 3600 * UPDATES_PER_SECOND;) {
        Script script = {.rest = steps[random_below(&seed, COUNT(steps))]};
        for (; script_advance(&script, &game->input); updates++)
            require(game_update(game, 1.0 / UPDATES_PER_SECOND));
        require(position_of(game)->x > 0 && position_of(game)->x < 768);
        require(zoe_scene_count(game->scene) < placed + 50);
    }
    assert_int_equal(allocations_at_rest(game), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_game(the_speed_is_the_same_at_any_frame_rate),
        test_in_game(a_controllers_stick_and_pad_walk),
        test_in_game(footsteps_raise_dust_that_removes_itself),
        test_in_game(the_blade_cuts_only_on_its_frames_and_the_grass_grows_back),
        test_in_game(a_house_blocks_the_way),
        test_in_game(the_pond_blocks_the_way),
        test_in_game(passing_the_field_scares_up_the_crows_once),
        test_in_game(the_creator_changes_the_avatars_look),
        test_in_game(torches_burn_out_of_step),
        test_in_game(an_hour_of_random_keys_keeps_the_memory_flat),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Easing, tracks, tweens, and the vector arithmetic. */
#include "support.h"

#include <math.h>
#include <zoetrope/zoetrope.h>

#define assert_close(got, want) assert_float_equal((float)(got), (float)(want), 2e-3F)

static void every_curve_runs_from_0_to_1_without_a_jump(void **state)
{
    (void)state;
    for (zoe_curve curve = 0; zoe_curve_name(curve); curve++) {
        const zoe_ease ease = {curve, 0, {{0.3F, -0.4F}, {0.6F, 1.5F}}};
        assert_true(zoe_ease_at(ease, -1) == 0 && zoe_ease_at(ease, NAN) == 0);
        assert_true(zoe_ease_at(ease, 1) == 1 && zoe_ease_at(ease, 9) == 1);
        for (int i = 0; curve != ZOE_CURVE_STEPS && i < 2000; i++)
            if (fabsf(zoe_ease_at(ease, (float)(i + 1) / 2000) -
                      zoe_ease_at(ease, (float)i / 2000)) > 0.04F)
                fail_msg("%s jumps at %d", zoe_curve_name(curve), i);
    }
}

static void curves_have_their_usual_values(void **state)
{
    (void)state;
    const struct {
        zoe_ease ease;
        const char *name;
        float time, want;
    } cases[] = {{{.curve = ZOE_CURVE_QUAD_IN}, "quad-in", 0.5F, 0.25F},
                 {{.curve = ZOE_CURVE_CUBIC_OUT}, "cubic-out", 0.5F, 0.875F},
                 {{.curve = ZOE_CURVE_QUINT_IN_OUT}, "quint-in-out", 0.75F, 0.984375F},
                 {{.curve = ZOE_CURVE_SINE_IN_OUT}, "sine-in-out", 0.25F, 0.14645F},
                 {{.curve = ZOE_CURVE_CIRC_IN}, "circ-in", 0.6F, 0.2F},
                 {{.curve = ZOE_CURVE_BACK_OUT}, "back-out", 0.58F, 1.1F},
                 {{.curve = ZOE_CURVE_BOUNCE_OUT}, "bounce-out", 6.0F / 11, 0.75F},
                 {{.curve = ZOE_CURVE_STEPS, .count = 4}, "steps", 0.6F, 0.5F},
                 {{ZOE_CURVE_BEZIER, 0, {{0.25F, 0.1F}, {0.25F, 1}}}, "bezier", 0.5F, 0.8024F}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(zoe_curve_name(cases[i].ease.curve), cases[i].name);
        assert_close(zoe_ease_at(cases[i].ease, cases[i].time), cases[i].want);
    }
    int crossings = 0;
    const zoe_ease spring = {.curve = ZOE_CURVE_SPRING, .count = 5};
    for (int i = 1; i < 999; i++)
        crossings += (zoe_ease_at(spring, (float)i / 1000) > 1) !=
                     (zoe_ease_at(spring, (float)(i - 1) / 1000) > 1);
    assert_int_equal(crossings, 5);
}

static const zoe_track_key BOB[] = {
    {.at = 0}, {.at = 0.5F, .value.vector = {0, -8}, .ease.curve = ZOE_CURVE_QUAD_IN}, {.at = 1}};
static const zoe_track_key FADE[] = {{.at = 0.5F, .value.number = 1}, {.at = 1}};

static void tracks_follow_the_clips_cycle(void **state)
{
    (void)state;
    zoe_clips *clips = zoe_clips_create(1, 1, NULL);
    const zoe_track tracks[] = {{.keys = BOB, .key_count = 3},
                                {.kind = ZOE_TRACK_ALPHA, .keys = FADE, .key_count = 2}};
    zoe_grid_clip coin = {
        .name = "Coin", .seconds = 2, .loop = true, .tracks = tracks, .track_count = 2};
    zoe_player player = zoe_player_make(zoe_clips_add_grid(clips, &coin, NULL));
    zoe_player_update(&player, 4.5);
    assert_vec2(zoe_player_look(&player).transform.position, 0, -2);
    assert_color(zoe_player_look(&player).tint, WHITE);
    zoe_player_update(&player, 1);
    assert_vec2(zoe_player_look(&player).transform.position, 0, -4);
    assert_int_equal(zoe_player_look(&player).tint.a, 128);

    zoe_error error;
    const zoe_track_key backwards[] = {{.at = 0.5F}, {.at = 0.25F}};
    coin.tracks = &(zoe_track){.kind = ZOE_TRACK_SCALE, .keys = backwards, .key_count = 2};
    coin.track_count = 1;
    assert_null(zoe_clips_add_grid(clips, &coin, &error));
    assert_contains(error.message, "clip \"Coin\": the scale track: key 1 is at 0.25");
    zoe_clips_free(clips);
}

static void a_tween_waits_repeats_and_turns_round(void **state)
{
    (void)state;
    zoe_tween tween = {
        .from.number = 10, .to.number = 20, .seconds = 1, .delay = 0.5, .repeat = 3, .yoyo = true};
    const float want[] = {10,    10, 12.5F, 15, 17.5F, 20, 17.5F, 15,
                          12.5F, 10, 12.5F, 15, 17.5F, 20, 20};
    for (int i = 0; i < COUNT(want); i++) {
        assert_close(zoe_tween_update(&tween, 1, 0.25).number, want[i]);
        assert_int_equal(zoe_tween_is_done(&tween), i >= 13);
    }
    zoe_tween fade = {.from.color = {255, 200, 0, 200}, .seconds = 1, .loop = true};
    assert_color(zoe_tween_update(&fade, 1, 1000.5).color, ((zoe_color){255, 200, 0, 100}));
    assert_color(zoe_tween_update(&fade, 1, NAN).color, ((zoe_color){255, 200, 0, 100}));
}

static void a_sequence_is_the_same_however_it_is_cut_or_saved(void **state)
{
    (void)state;
    const zoe_tween start[] = {
        {.to.vector = {8, 4}, .seconds = 0.13, .ease.curve = ZOE_CURVE_BACK_OUT},
        {.to.vector = {1, 1}},
        {.from.vector = {8, 4}, .to.vector = {-3, 0}, .seconds = 0.2, .delay = 0.07, .yoyo = true}};
    uint64_t seed = 4;
    for (int total = 0; total < 700; total += 23) {
        zoe_tween whole[3];
        zoe_tween cut[3];
        memcpy(whole, start, sizeof start);
        memcpy(cut, start, sizeof start);
        const zoe_value want = zoe_tween_update(whole, 3, total / 1000.0);
        zoe_value got = zoe_tween_update(cut, 3, 0);
        for (int left = total, piece; left; left -= piece) {
            piece = 1 + random_below(&seed, left);
            got = zoe_tween_update(cut, 3, piece / 1000.0);
            uint8_t bytes[128];
            const size_t size = zoe_tween_save(&cut[2], bytes, sizeof bytes);
            cut[2] = (zoe_tween){0};
            require(zoe_tween_restore(&cut[2], bytes, size, NULL) &&
                    !zoe_tween_restore(&cut[2], bytes, size - 1, NULL));
        }
        assert_true(got.vector.x == want.vector.x && got.vector.y == want.vector.y);
        if (total == 299)
            assert_vec2(got.vector, 8 - 11 * 0.495, 4 - 4 * 0.495);
    }
}

static void composed_transforms_move_points_as_the_two_do(void **state)
{
    (void)state;
    uint64_t seed = 8;
    for (int trial = 0; trial < 500; trial++) {
        zoe_transform two[2];
        for (zoe_transform *one = two; one < two + 2; one++) {
            float values[6];
            for (int i = 0; i < COUNT(values); i++)
                values[i] = (float)(random_below(&seed, 4) * 2 - 3) / 2;
            *one = (zoe_transform){{values[0], values[1]},
                                   {values[2], values[3]},
                                   values[4] * (trial % 2 ? 60.0F : 180.0F),
                                   (zoe_flip)random_below(&seed, 4),
                                   trial % 3 ? 0 : values[5]};
        }
        const zoe_vec2 point = {3, -2};
        const zoe_vec2 want = zoe_transform_apply(&two[0], zoe_transform_apply(&two[1], point));
        const zoe_transform both = zoe_transform_compose(&two[0], &two[1]);
        const zoe_affine affine = zoe_transform_to_affine(&both);
        zoe_vec2 back;
        require(zoe_transform_unapply(&both, want, &back));
        assert_close(back.x, 3);
        assert_close(back.y, -2);
        assert_close(affine.origin.x + 3 * affine.x_axis.x - 2 * affine.y_axis.x, want.x);
    }
}

static void vectors_add_up_turn_and_measure(void **state)
{
    (void)state;
    const zoe_vec2 a = {3, 4};
    const zoe_vec2 b = {-1, 2};
    assert_vec2(zoe_vec2_add(a, b), 2, 6);
    assert_vec2(zoe_vec2_subtract(a, b), 4, 2);
    assert_vec2(zoe_vec2_scale(a, 2), 6, 8);
    assert_vec2(zoe_vec2_mix(a, b, 0.25F), 2, 3.5);
    assert_vec2(zoe_vec2_normalize(a), 0.6, 0.8);
    assert_vec2(zoe_vec2_normalize((zoe_vec2){0, 0}), 0, 0);
    assert_vec2(zoe_vec2_rotate(a, 90), -4, 3);
    assert_close(zoe_vec2_dot(a, b), 5);
    assert_close(zoe_vec2_length(a), 5);
    assert_close(zoe_vec2_degrees((zoe_vec2){-1, -0.0F}), 180);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_curve_runs_from_0_to_1_without_a_jump),
        cmocka_unit_test(curves_have_their_usual_values),
        cmocka_unit_test(tracks_follow_the_clips_cycle),
        cmocka_unit_test(a_tween_waits_repeats_and_turns_round),
        cmocka_unit_test(a_sequence_is_the_same_however_it_is_cut_or_saved),
        cmocka_unit_test(composed_transforms_move_points_as_the_two_do),
        cmocka_unit_test(vectors_add_up_turn_and_measure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

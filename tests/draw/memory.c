/* How much texture a batch holds, and when it does its packing. The stage's pages are 256 a side.
 */
#include "stage.h"

enum {
    PAGE_BYTES = 256 * 256 * 4
};

static int64_t bytes_of(const stage *on)
{
    return zoe_batch_get_stats(on->batch).texture_bytes;
}

static zoe_sheet *preloaded(const stage *on, int width, int height, zoe_color color)
{
    zoe_sheet *sheet = grid_sheet(solid_image(width, height, color), (zoe_grid){0});
    require(zoe_batch_preload(on->batch, sheet, NULL));
    return sheet;
}

static void large_frames_take_their_own_size_and_give_it_back(void **state)
{
    stage *on = *state;
    zoe_sheet *frames = grid_sheet(solid_image(512, 512, RED), (zoe_grid){.columns = 4, .rows = 4});
    require(zoe_batch_preload(on->batch, frames, NULL));
    assert_int_equal(bytes_of(on), 512 * 512 * 4);
    zoe_sheet_free(frames);
    zoe_sheet *background = preloaded(on, 512, 512, GREEN);
    assert_int_equal(bytes_of(on), 512 * 512 * 4);
    zoe_sheet *small = preloaded(on, 8, 8, BLUE);
    zoe_sheet_free(background);
    shoot(on);
    assert_int_equal(bytes_of(on), PAGE_BYTES);
    zoe_sheet_free(small);
}

static void textures_stay_within_half_again_of_the_art_and_a_page(void **state)
{
    stage *on = *state;
    static zoe_sheet *sheets[160];
    uint64_t seed = 3;
    for (int round = 0; round < 4; round++) {
        int64_t art = 0;
        for (int i = 0; i < COUNT(sheets); i++) {
            const int sides[] = {88, 17 + random_below(&seed, 120), 20 + random_below(&seed, 12),
                                 33};
            const int height = round == 1 ? 17 + random_below(&seed, 120) : sides[round];
            sheets[i] = preloaded(on, sides[round], height, pattern_at(i, round));
            art += sides[round] * height * 4;
            assert_in_range(bytes_of(on), art, art * 3 / 2 + PAGE_BYTES);
        }
        /* The survivors are scattered over every page. */
        for (int i = 0; i < COUNT(sheets); i++) {
            const zoe_frame frame = zoe_sheet_frame(sheets[i], 0);
            if (i % 16) {
                art -= frame.width * frame.height * 4;
                zoe_sheet_free(sheets[i]);
            }
        }
        shoot(on);
        assert_in_range(bytes_of(on), art, art * 3 / 2 + PAGE_BYTES);
        for (int i = 0; i < COUNT(sheets); i += 16) {
            zoe_batch_draw(on->batch, sheets[i], 0, NULL, NULL);
            zoe_sheet_free(sheets[i]);
            shoot(on);
            assert_color(shot_at(on, 16, 16), pattern_at(i, round));
        }
    }
}

static void after_preparing_a_flash_or_a_multiply_packs_nothing(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet =
        grid_sheet(solid_image(600, 300, (zoe_color){9, 9, 9, 200}), (zoe_grid){.columns = 2});
    require(
        zoe_batch_prepare(on->batch, sheet, &(zoe_prepare_options){.flashes = true}, NULL, NULL));
    const int64_t before = bytes_of(on);
    zoe_batch_draw(on->batch, sheet, 0, NULL,
                   &(zoe_style){.tint = WHITE, .blend = ZOE_BLEND_MULTIPLY});
    zoe_batch_draw(on->batch, sheet, 1, NULL, &(zoe_style){.tint = WHITE, .flash = RED});
    shoot(on);
    assert_near(shot_at(on, 5, 5), 200, 0, 0);
    assert_int_equal(bytes_of(on), before);
    zoe_sheet_free(sheet);
}

static void preparing_can_be_spread_over_frames_and_cut_short_by_a_draw(void **state)
{
    stage *on = *state;
    const zoe_prepare_options slowly = {.flashes = true, .most_pixels = 1000};
    for (int most_calls = 3; most_calls <= 300; most_calls *= 100) {
        zoe_sheet *sheet = grid_sheet(pattern_image(200, 100), (zoe_grid){.columns = 2});
        int calls = 0;
        for (float progress = 0, before = 0; progress < 1 && calls < most_calls; calls++) {
            require(zoe_batch_prepare(on->batch, sheet, &slowly, &progress, NULL));
            require(progress > before);
            before = progress;
        }
        assert_in_range(calls, SDL_min(most_calls, 20), 22);
        zoe_batch_draw(on->batch, sheet, 1, NULL, NULL);
        shoot(on);
        for (int y = 0; y < 100; y++)
            assert_color(shot_at(on, y, y), pattern_at(100 + y, y));
        zoe_sheet_free(sheet);
    }
}

static void a_shape_can_be_drawn_from_a_page_that_is_not_filled_yet(void **state)
{
    stage *on = *state;
    const zoe_grid grid = {.columns = 32, .rows = 32};
    zoe_sheet *sheet = grid_sheet(solid_image(512, 512, RED), grid);
    zoe_sheet *other = grid_sheet(solid_image(512, 512, BLUE), grid);
    const zoe_prepare_options slowly = {.most_pixels = 100};
    /* The second sheet's pages outlast the first's, whose white texel was in use. */
    require(zoe_batch_prepare(on->batch, sheet, &slowly, NULL, NULL) &&
            zoe_batch_prepare(on->batch, other, &slowly, NULL, NULL));
    zoe_sheet_free(sheet);
    for (int frame = 0; frame < 2; frame++) {
        zoe_batch_draw_rect(on->batch, (zoe_rect){0, 0, 4, 4}, &(zoe_style){.tint = GREEN});
        shoot(on);
        assert_color(shot_at(on, 2, 2), GREEN);
    }
    zoe_sheet_free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(large_frames_take_their_own_size_and_give_it_back),
        test_on_stage(textures_stay_within_half_again_of_the_art_and_a_page),
        test_on_stage(after_preparing_a_flash_or_a_multiply_packs_nothing),
        test_on_stage(preparing_can_be_spread_over_frames_and_cut_short_by_a_draw),
        test_on_stage(a_shape_can_be_drawn_from_a_page_that_is_not_filled_yet),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

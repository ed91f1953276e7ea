#include "stage.h"

#include <math.h>

static const zoe_cloth_options SKIRT = {.length = 12, .flare = 4};

static void carry(zoe_cloth *cloth, float x, float width, double seconds)
{
    zoe_cloth_update(cloth, (zoe_vec2){x - width / 2, 20}, (zoe_vec2){x + width / 2, 20}, seconds);
}

static zoe_vec2 hem_after_a_walk(int rate)
{
    zoe_cloth *cloth = zoe_cloth_create(&SKIRT, NULL);
    zoe_cloth_set_wind(cloth, (zoe_vec2){-80, 0});
    carry(cloth, 0, 8, 0);
    for (int i = 1; i <= rate * 3 / 2; i++)
        carry(cloth, 50 * SDL_min((float)i / (float)rate, 1), 8, 1.0 / rate);
    zoe_vec2 hem = zoe_cloth_point(cloth, 3, 3);
    zoe_cloth_free(cloth);
    return hem;
}

static void it_moves_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    const int rates[] = {2, 30, 144, 240};
    zoe_vec2 hem = hem_after_a_walk(60);
    for (int i = 0; i < COUNT(rates); i++)
        assert_vec2(hem_after_a_walk(rates[i]), hem.x, hem.y);
}

static void it_hangs_trails_and_blows(void **state)
{
    (void)state;
    zoe_cloth *cloth = zoe_cloth_create(NULL, NULL);
    carry(cloth, 4, 8, 2);
    assert_vec2(zoe_cloth_point(cloth, 0, 3), 0, 36);
    carry(cloth, 14, 8, 0.1);
    assert_true(zoe_cloth_point(cloth, 0, 3).x < 8);
    zoe_cloth_set_wind(cloth, (zoe_vec2){500, 0});
    carry(cloth, 14, 8, 3);
    assert_true(zoe_cloth_point(cloth, 0, 3).x > 14);
    zoe_cloth_free(cloth);
}

static void a_teleport_a_flip_and_a_long_update_leave_it_calm(void **state)
{
    (void)state;
    zoe_cloth *cloth = zoe_cloth_create(NULL, NULL);
    carry(cloth, 4, 8, 1);
    carry(cloth, 5004, 8, 1.0 / 60);
    assert_vec2(zoe_cloth_point(cloth, 0, 3), 5000, 36);
    carry(cloth, 5004, -8, 1.0 / 60);
    assert_vec2(zoe_cloth_point(cloth, 0, 3), 5008, 36);
    const double times[] = {10, 1e9, NAN, -1};
    zoe_cloth_set_wind(cloth, (zoe_vec2){1e11F, 0});
    for (int i = 0; i < COUNT(times); i++) {
        carry(cloth, i ? 0.0F : NAN, 8, times[i]);
        zoe_vec2 top = zoe_cloth_point(cloth, 1, 0);
        zoe_vec2 hem = zoe_cloth_point(cloth, 1, 3);
        assert_true(hypotf(hem.x - top.x, hem.y - top.y) <= 16.01F);
    }
    zoe_cloth_free(cloth);
}

static void it_is_drawn_in_the_batchs_order(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(4, 4, RED), (zoe_grid){0});
    zoe_cloth *cloth = zoe_cloth_create(NULL, NULL);
    carry(cloth, 30, 20, 0);
    zoe_batch_draw_rect(on->batch, (zoe_rect){20, 30, 5, 5}, NULL);
    zoe_cloth_draw(cloth, on->batch, sheet, 0, NULL);
    zoe_batch_draw_rect(on->batch, (zoe_rect){20, 19, 5, 5}, NULL);
    shoot(on);
    assert_color(shot_at(on, 22, 22), RED);
    assert_color(shot_at(on, 22, 32), WHITE);
    assert_color(shot_at(on, 38, 34), RED);
    assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, 1);
    zoe_cloth_free(cloth);
    zoe_sheet_free(sheet);
}

static void gusts_keep_their_time_through_a_long_update(void **state)
{
    (void)state;
    zoe_vec2 hems[2];
    for (int run = 0; run < 2; run++) {
        zoe_cloth *cloth = zoe_cloth_create(&SKIRT, NULL);
        zoe_cloth_set_wind(cloth, (zoe_vec2){300, 0});
        for (int i = 0; i <= run; i++)
            carry(cloth, 0, 8, 20.5 / (run + 1));
        hems[run] = zoe_cloth_point(cloth, 3, 3);
        zoe_cloth_free(cloth);
    }
    assert_vec2(hems[0], hems[1].x, hems[1].y);
}

static bool hang_and_draw(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    zoe_sheet *sheet = grid_sheet(pattern_image(4, 4), (zoe_grid){0});
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    allow_faults(true);
    zoe_batch *batch = zoe_batch_create_surface(surface, NULL, error);
    zoe_cloth *cloth = batch ? zoe_cloth_create(&SKIRT, error) : NULL;
    carry(cloth, 20, 8, 0.5);
    zoe_cloth_draw(cloth, batch, sheet, 0, NULL);
    bool drawn = cloth && zoe_batch_flush(batch, error);
    if (drawn)
        assert_int_equal(zoe_batch_get_stats(batch).quads, 3 * 3);
    zoe_cloth_free(cloth);
    zoe_batch_free(batch);
    SDL_FreeSurface(surface);
    zoe_sheet_free(sheet);
    return drawn;
}

static void without_memory_it_is_drawn_whole_or_reported(void **state)
{
    (void)state;
    fail_each_allocation(hang_and_draw, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(it_moves_the_same_at_any_frame_rate),
        test_on_stage(it_hangs_trails_and_blows),
        test_on_stage(a_teleport_a_flip_and_a_long_update_leave_it_calm),
        test_on_stage(it_is_drawn_in_the_batchs_order),
        test_on_stage(without_memory_it_is_drawn_whole_or_reported),
        test_on_stage(gusts_keep_their_time_through_a_long_update),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

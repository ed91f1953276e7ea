/* The camera's rig, and fitting a view to a screen. */
#include "support.h"

#include <math.h>
#include <zoetrope/zoetrope.h>

static zoe_camera fitted(int width, int height)
{
    zoe_camera camera = zoe_camera_make();
    zoe_camera_fit(&camera, (zoe_vec2){320, 180}, width, height);
    return camera;
}

static void a_view_is_fitted_at_a_whole_zoom_between_bars(void **state)
{
    (void)state;
    zoe_camera camera = fitted(1000, 700);
    assert_true(camera.zoom == 3);
    assert_vec2(camera.bars, 20, 80);
    const zoe_rect seen = zoe_camera_visible(&camera);
    assert_vec2(((zoe_vec2){seen.x, seen.y}), -160, -90);
    assert_vec2(((zoe_vec2){seen.w, seen.h}), 320, 180);
    assert_vec2(fitted(1280, 720).bars, 0, 0);
    assert_true(fitted(160, 500).zoom == 0.5F);
}

static void following_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    for (int rate = 2; rate <= 486; rate *= 3) {
        zoe_rig rig = {.dead_zone = {20, 0}, .lag = 0.25F};
        zoe_camera camera = zoe_camera_make();
        for (int i = 0; i <= rate; i++) {
            const float way = 70.0F * (float)i / (float)rate;
            zoe_rig_update(&rig, &camera, (zoe_vec2){100 + way, -way}, i ? 1.0 / rate : 0);
        }
        assert_vec2(camera.position, 160 - 17.5 * (1 - exp(-4 * 6.0 / 7)),
                    -70 + 17.5 * (1 - exp(-4)));
    }
}

static void the_view_stays_in_its_bounds_and_a_cut_jumps(void **state)
{
    (void)state;
    zoe_rig rig = {.lag = 1, .bounds = {0, 0, 1000, 100}};
    zoe_camera camera = fitted(1000, 700);
    zoe_rig_update(&rig, &camera, (zoe_vec2){5, 5}, 0);
    assert_vec2(camera.position, 160, 50);
    zoe_rig_cut(&rig);
    zoe_rig_update(&rig, &camera, (zoe_vec2){990, 5}, 0.01);
    assert_vec2(camera.position, 840, 50);
}

/* Where the one lit pixel of a frame is drawn. */
static int drawn_x(const zoe_camera *camera, const zoe_sheet *sheet, zoe_vec2 at)
{
    SDL_Surface *row = SDL_CreateRGBSurfaceWithFormat(0, 200, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    zoe_batch *batch = zoe_batch_create_surface(row, &(zoe_batch_options){.page_size = 16}, NULL);
    const zoe_transform transform = zoe_transform_make(at.x, at.y);
    zoe_batch_set_camera(batch, camera);
    zoe_batch_draw(batch, sheet, 0, &transform, NULL);
    require(zoe_batch_flush(batch, NULL));
    int x = 0;
    while (x < row->w && !((Uint32 *)row->pixels)[x])
        x++;
    require(x < row->w);
    zoe_batch_free(batch);
    SDL_FreeSurface(row);
    return x;
}

static void a_followed_sprite_holds_still_and_the_world_never_steps_back(void **state)
{
    (void)state;
    for (int trial = 0; trial < 8; trial++) {
        const zoe_vec2 pivot = {trial % 2 ? 0.5F : 0, 0};
        zoe_sheet *sheet = grid_sheet(solid_image(1, 1, WHITE), (zoe_grid){.pivot = pivot});
        zoe_rig rig = {.lag = trial & 2 ? 0.15F : 0.1F,
                       .dead_zone = {trial & 4 ? 9.0F : 0.0F, 0},
                       .pivot = pivot};
        zoe_camera camera = {.origin = {50, 0}, .zoom = 3, .snap = true};
        int settled = 0;
        float before = -INFINITY;
        for (int frame = 0; frame < 400; frame++) {
            const zoe_vec2 at = {70.0F * (float)SDL_min(frame, 300) / 60, 0};
            zoe_rig_update(&rig, &camera, at, 1.0 / 60);
            require(camera.position.x >= before);
            before = camera.position.x;
            if (frame == 120)
                settled = drawn_x(&camera, sheet, at);
            if (frame > 120 && frame <= 300)
                assert_int_equal(drawn_x(&camera, sheet, at), settled);
            if (trial & 4 && frame < 4)
                require(camera.position.x == 0 || trial % 2);
        }
        assert_float_equal(camera.position.x, 350 - rig.dead_zone.x / 2, 0.6F);
        zoe_sheet_free(sheet);
    }
}

static void a_shake_dies_away_and_follows_the_clock(void **state)
{
    (void)state;
    zoe_rig whole = {0};
    zoe_camera cameras[] = {zoe_camera_make(), zoe_camera_make()};
    zoe_rig_shake(&whole, 6, 0.5);
    zoe_rig_shake(&whole, 1, 9);
    zoe_rig cut = whole;
    float farthest = 0;
    for (int i = 0; i < 20; i++) {
        zoe_rig_update(&cut, &cameras[0], (zoe_vec2){0, 0}, 0.01);
        farthest = fmaxf(farthest, fabsf(cameras[0].position.x));
    }
    assert_true(farthest > 2 && farthest <= 6);
    zoe_rig_update(&whole, &cameras[1], (zoe_vec2){0, 0}, 0.2);
    assert_vec2(cameras[1].position, cameras[0].position.x, cameras[0].position.y);
    zoe_rig_update(&whole, &cameras[1], (zoe_vec2){0, 0}, 0.3);
    assert_vec2(cameras[1].position, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_fitted_at_a_whole_zoom_between_bars),
        cmocka_unit_test(following_is_the_same_at_any_frame_rate),
        cmocka_unit_test(the_view_stays_in_its_bounds_and_a_cut_jumps),
        cmocka_unit_test(a_followed_sprite_holds_still_and_the_world_never_steps_back),
        cmocka_unit_test(a_shake_dies_away_and_follows_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "stage.h"

/* 16x16 with borders of 4, packed turned. A pixel's red and green are 1 + its place. */
static zoe_sheet *panel(zoe_fill fill, int trim)
{
    zoe_image packed = blank_image(16, 16);
    for (int i = 0; i < 256; i++)
        packed.pixels[i] = pattern_at(1 + i / 16, 16 - i % 16);
    zoe_builder *builder = builder_with(packed, ZOE_FILTER_NEAREST);
    add_frame(
        builder,
        (zoe_frame_desc){
            .source = {0, trim, 16, 16 - trim},
            .turn = 90,
            .trim_x = trim,
            .width = 16,
            .slices = {
                .left = 4, .top = 4, .right = 4, .bottom = 4, .fill_x = fill, .fill_y = fill}});
    return finish(builder);
}

/* Which column of the frame each screen column shows, in hexadecimal. It must be the same down. */
static const char *columns(stage *on, zoe_fill fill, int trim, int side)
{
    static char text[STAGE_SIDE + 1];
    zoe_sheet *sheet = panel(fill, trim);
    zoe_batch_draw_nine_slice(on->batch, sheet, 0, (zoe_rect){0, 0, (float)side, (float)side}, 1,
                              NULL, NULL);
    shoot(on);
    for (int i = 0; i < side; i++) {
        text[i] = ".0123456789abcdef"[shot_at(on, i, 0).r];
        require(trim || shot_at(on, 0, i).g == shot_at(on, i, 0).r);
    }
    text[side] = '\0';
    zoe_sheet_free(sheet);
    return text;
}

static void each_fill_mode_lays_its_tiles(void **state)
{
    assert_string_equal(columns(*state, ZOE_FILL_REPEAT, 0, 30), "0123456789ab456789ab456789cdef");
    assert_string_equal(columns(*state, ZOE_FILL_MIRROR, 0, 23), "0123456789abba98765cdef");
    assert_string_equal(columns(*state, ZOE_FILL_STRETCH, 0, 24), "0123445566778899aabbcdef");
    assert_string_equal(columns(*state, ZOE_FILL_FIXED, 0, 19), "0123456789ab...cdef");
}

static void trimmed_pixels_keep_their_room(void **state)
{
    assert_string_equal(columns(*state, ZOE_FILL_REPEAT, 6, 24), "......6789ab..6789abcdef");
}

static void borders_shrink_in_proportion(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = panel(ZOE_FILL_STRETCH, 0);
    zoe_batch_draw_nine_slice(on->batch, sheet, 0, (zoe_rect){0, 0, 12, 40}, 4,
                              &(zoe_slices){.left = 2, .right = 4}, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "0 0 12 40");
    assert_int_equal(shot_at(on, 3, 0).r, 2);
    assert_int_equal(shot_at(on, 4, 0).r, 13);
    zoe_sheet_free(sheet);
}

static void a_frame_with_no_slices_is_stretched(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(2, 2), (zoe_grid){0});
    zoe_batch_draw_nine_slice(on->batch, sheet, 0, (zoe_rect){4, 4, 40, 20}, 1, NULL, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "4 4 40 20");
    assert_color(shot_at(on, 23, 13), pattern_at(0, 0));
    assert_color(shot_at(on, 24, 14), pattern_at(1, 1));
    zoe_sheet_free(sheet);
}

/* Added at half strength, a gap shows as black and an overlap as white. */
static void no_size_leaves_a_seam(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet =
        grid_sheet(solid_image(16, 16, (zoe_color){100, 100, 100, 255}), (zoe_grid){0});
    zoe_style style = {.tint = WHITE, .blend = ZOE_BLEND_ADD};
    uint64_t seed = 5;
    for (int trial = 0; trial < 150; trial++) {
        float numbers[5];
        for (int i = 0; i < COUNT(numbers); i++)
            numbers[i] = (float)random_below(&seed, 1000) / 1000;
        zoe_rect box = {numbers[0] * 9, numbers[1] * 9, 3 + numbers[2] * 100, 3 + numbers[3] * 100};
        zoe_slices slices = {.left = 3,
                             .top = 8,
                             .right = 5,
                             .bottom = 8,
                             .fill_x = (zoe_fill)(trial % 3),
                             .fill_y = (zoe_fill)(trial / 3 % 3)};
        zoe_batch_draw_nine_slice(on->batch, sheet, 0, box, 0.4F + numbers[4] * 3, &slices, &style);
        shoot(on);
        for (int y = (int)box.y + 1; y < (int)(box.y + box.h); y++)
            for (int x = (int)box.x + 1; x < (int)(box.x + box.w); x++)
                if (SDL_abs(shot_at(on, x, y).r - 100) > 3)
                    fail_msg("trial %d has a seam at (%d, %d)", trial, x, y);
    }
    zoe_sheet_free(sheet);
}

static void undo_scale(SDL_Renderer *renderer, void *user)
{
    (void)user;
    SDL_RenderSetScale(renderer, 1, 1);
}

static void no_render_scale_leaves_a_seam(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(9, 9, RED), (zoe_grid){0});
    const zoe_slices cuts = {3, 3, 3, 3, ZOE_FILL_REPEAT, ZOE_FILL_MIRROR, {0}};
    const float scales[] = {1.1F, 1.25F, 1.5F, 2.7F};
    for (int i = 0; i < COUNT(scales); i++) {
        SDL_RenderSetScale(on->renderer, scales[i], scales[i]);
        zoe_batch_draw_nine_slice(on->batch, sheet, 0, (zoe_rect){-4, -5, 140, 140}, 1, &cuts,
                                  &(zoe_style){.tint = {255, 255, 255, 128}});
        /* Before the picture is read: under a scale, sdl2-compat reads a larger one. */
        zoe_batch_call(on->batch, undo_scale, NULL, 1, 0);
        shoot(on);
        for (int at = 0; at < STAGE_SIDE * STAGE_SIDE; at++)
            assert_in_range(on->shot.pixels[at].r, 126, 130);
    }
    zoe_sheet_free(sheet);
}

static void smooth_tiles_take_no_colour_from_the_border(void **state)
{
    stage *on = *state;
    zoe_image image = solid_image(12, 12, RED);
    fill_box(&image, (zoe_box){4, 4, 4, 4}, BLUE);
    zoe_builder *builder = builder_with(image, ZOE_FILTER_LINEAR);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 12, 12}});
    zoe_sheet *sheet = finish(builder);
    const zoe_slices cuts = {4, 4, 4, 4, ZOE_FILL_REPEAT, ZOE_FILL_MIRROR, {0}};
    for (int scale = 1; scale <= 3; scale++) {
        zoe_batch_draw_nine_slice(on->batch, sheet, 0, (zoe_rect){0.3F, 0.3F, 120, 120},
                                  (float)scale, &cuts, NULL);
        shoot(on);
        for (int at = 14; at < 106; at++)
            assert_in_range(shot_at(on, at, 50).r + shot_at(on, 50, at).r, 0, 4);
    }
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(each_fill_mode_lays_its_tiles),
        test_on_stage(trimmed_pixels_keep_their_room),
        test_on_stage(borders_shrink_in_proportion),
        test_on_stage(a_frame_with_no_slices_is_stretched),
        test_on_stage(no_size_leaves_a_seam),
        test_on_stage(no_render_scale_leaves_a_seam),
        test_on_stage(smooth_tiles_take_no_colour_from_the_border),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

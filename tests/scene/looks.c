/* What tracks, the draw-only transform, decorations and afterimages look like. */
#include "stage.h"

/* A red 16x16 square with its pivot at its feet, which is all a marker too. */
static zoe_sheet *square(void)
{
    zoe_builder *builder = builder_with(solid_image(16, 16, RED), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.pivot = {8, 16}}, NULL) == 0);
    add_marker(builder, 0, (zoe_marker){.name = "body", .shape = ZOE_SHAPE_RECT, .size = {16, 16}});
    return finish(builder);
}

static zoe_sprite standing(const zoe_sheet *sheet)
{
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet, .position = {60, 60}});
    return sprite;
}

static const char *drawn_box(stage *on, zoe_sprite *sprite)
{
    zoe_sprite_draw(sprite, on->batch);
    shoot(on);
    return lit_box(on);
}

static void assert_body(const zoe_sprite *sprite, zoe_rect want)
{
    zoe_world_marker marker;
    require(zoe_placed_marker(zoe_sprite_placed(sprite), "body", 0, &marker));
    const zoe_rect got = zoe_world_marker_bounds(&marker);
    assert_vec2(((zoe_vec2){got.x, got.y}), want.x, want.y);
    assert_vec2(((zoe_vec2){got.w, got.h}), want.w, want.h);
}

static void tracks_and_the_draw_transform_leave_markers_alone_unless_asked(void **state)
{
    zoe_sheet *sheet = square();
    const zoe_track tracks[] = {
        {ZOE_TRACK_OFFSET, (zoe_track_key[]){{.at = 0}, {.at = 1, .value.vector = {8, 0}}}, 2,
         true},
        {ZOE_TRACK_SCALE, &(zoe_track_key){.value.vector = {1, 0.5F}}, 1, false},
        {ZOE_TRACK_TINT, &(zoe_track_key){.value.color = {100, 0, 0, 255}}, 1, false}};
    require(zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Duck", .seconds = 1, .tracks = tracks, .track_count = 3},
        NULL));
    zoe_sprite sprite = standing(sheet);
    sprite.transform.flip = ZOE_FLIP_X;
    require(zoe_sprite_play(&sprite, "Duck", NULL));
    zoe_sprite_update(&sprite, 0.5);
    assert_string_equal(drawn_box(*state, &sprite), "48 52 16 8");
    assert_near(shot_at(*state, 50, 55), 100, 0, 0);
    require(zoe_sprite_set_draw_transform(
        &sprite, &(zoe_transform){.position = {10, 0}, .scale = {2, 1}}, NULL));
    assert_string_equal(drawn_box(*state, &sprite), "46 52 32 8");
    assert_body(&sprite, (zoe_rect){48, 44, 16, 16});
    zoe_sprite_destroy(&sprite);
    zoe_sheet_free(sheet);
}

static void a_turned_child_is_squashed_along_its_parents_axes(void **state)
{
    zoe_sheet *sheet = square();
    zoe_sprite parent = standing(NULL);
    zoe_sprite child = standing(sheet);
    parent.transform.scale = (zoe_vec2){2, 0.5F};
    child.transform.degrees = 90;
    require(zoe_sprite_attach(&child, &parent, &(zoe_attachment){.offset = {4, 0}}, NULL));
    assert_string_equal(drawn_box(*state, &parent), "68 56 32 8");
    assert_body(&child, (zoe_rect){68, 56, 32, 8});
    require(zoe_sprite_attach(&child, &parent,
                              &(zoe_attachment){.offset = {4, 0}, .offset_turns = true}, NULL));
    assert_string_equal(drawn_box(*state, &parent), "60 58 32 8");
    zoe_sprite_destroy(&parent);
    zoe_sprite_destroy(&child);
    zoe_sheet_free(sheet);
}

static void an_outline_surrounds_a_family_and_fades_with_it(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = square();
    zoe_sprite parent = standing(sheet);
    zoe_sprite child = standing(sheet);
    zoe_decoration decoration = {.outline = BLUE};
    parent.style.decoration = &decoration;
    require(zoe_sprite_attach(&child, &parent, &(zoe_attachment){.offset = {8, 0}}, NULL));
    assert_string_equal(drawn_box(on, &parent), "51 43 26 18");
    assert_color(shot_at(on, 51, 50), BLUE);
    assert_color(shot_at(on, 51, 43), BLACK);
    assert_color(shot_at(on, 59, 50), RED);
    zoe_sprite_destroy(&child);
    decoration.outline_width = 3;
    parent.style.tint.a = 128;
    assert_string_equal(drawn_box(on, &parent), "49 41 22 22");
    assert_near(shot_at(on, 50, 50), 0, 0, 128);
    assert_near(shot_at(on, 52, 50), 128, 0, 0);
    zoe_batch_draw_quads(on->batch, sheet, &(zoe_quad){.rect = {10, 10, 32, 32}}, 1, &parent.style);
    shoot(on);
    assert_string_equal(lit_box(on), "4 4 44 44");
    zoe_sprite_destroy(&parent);
    zoe_sheet_free(sheet);
}

static void a_shadow_lies_on_its_own_layer_and_takes_no_flash(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = square();
    zoe_sprite sprite = standing(sheet);
    for (int blue = 0; blue <= 200; blue += 200) {
        sprite.style.decoration = &(zoe_decoration){.shadow = {0, 0, (Uint8)blue, 128},
                                                    .shadow_offset = {20, 0},
                                                    .shadow_height = 0.5F,
                                                    .shadow_layer = -1,
                                                    .use_shadow_layer = true};
        sprite.style.flash = GREEN;
        zoe_batch_draw_rect(on->batch, (zoe_rect){80, 0, 4, 100}, NULL);
        zoe_sprite_draw(&sprite, on->batch);
        shoot_over(on, (zoe_color){100, 100, 100, 255});
        assert_color(shot_at(on, 60, 50), GREEN);
        assert_near(shot_at(on, 75, 52), 50, 50, 50 + blue / 2);
        assert_near(shot_at(on, 75, 51), 100, 100, 100);
        assert_color(shot_at(on, 81, 55), WHITE);
    }
    zoe_sheet_free(sheet);
}

static void afterimages_trail_behind_and_fade(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = square();
    require(zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Dash", .seconds = 0.2, .motion = {40, 0}}, NULL));
    zoe_sprite sprite = standing(sheet);
    require(zoe_sprite_play(&sprite, "Dash", NULL) &&
            zoe_sprite_set_afterimages(&sprite, &(zoe_afterimages){0.1, 0.4, BLUE, 1}, NULL));
    zoe_sprite_update(&sprite, 0.2);
    assert_string_equal(drawn_box(on, &sprite), "52 44 56 16");
    assert_near(shot_at(on, 60, 50), 0, 0, 128);
    assert_near(shot_at(on, 80, 50), 0, 0, 191);
    assert_color(shot_at(on, 100, 50), RED);
    require(zoe_sprite_set_afterimages(&sprite, NULL, NULL));
    zoe_sprite_update(&sprite, 0.3);
    assert_string_equal(drawn_box(on, &sprite), "92 44 16 16");
    zoe_sprite_destroy(&sprite);
    zoe_sheet_free(sheet);
}

static void bars_cover_what_is_outside_the_fitted_view(void **state)
{
    stage *on = *state;
    zoe_camera camera = zoe_camera_make();
    zoe_camera_fit(&camera, (zoe_vec2){60, 40}, STAGE_SIDE, STAGE_SIDE);
    zoe_batch_set_camera(on->batch, &camera);
    zoe_batch_draw_bars(on->batch, &camera, BLACK);
    zoe_batch_draw_rect(on->batch, (zoe_rect){-99, -99, 200, 200}, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "4 24 120 80");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(tracks_and_the_draw_transform_leave_markers_alone_unless_asked),
        test_on_stage(a_turned_child_is_squashed_along_its_parents_axes),
        test_on_stage(an_outline_surrounds_a_family_and_fades_with_it),
        test_on_stage(a_shadow_lies_on_its_own_layer_and_takes_no_flash),
        test_on_stage(afterimages_trail_behind_and_fade),
        test_on_stage(bars_cover_what_is_outside_the_fitted_view),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

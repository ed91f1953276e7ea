/* A map in the batch: its order among sprites, what it culls, and its seams. */
#include "maps.h"
#include "stage.h"

enum {
    RED_TILE = 1,
    GREEN_TILE,
    BLUE_TILE,
    TALL_TILE /* White, 8x24. */
};

static zoe_sheet *sheet;

static zoe_tilemap_builder *start_squares(int side)
{
    return start_map((zoe_tile_grid){.cell_width = 8, .cell_height = 8, .area = {0, 0, side, side}},
                     sheet);
}

static void fill(zoe_tilemap_builder *builder, int side, zoe_tile tile)
{
    int layer = add_layer(builder, (zoe_tilemap_layer){0});
    for (int i = 0; i < side * side; i++)
        add_tile(builder, layer, CELL(i % side, i / side), tile);
}

static void look_from(stage *on, float x, float y, float zoom, bool snap)
{
    zoe_batch_set_camera(on->batch, &(zoe_camera){.position = {x, y}, .zoom = zoom, .snap = snap});
}

static void sort_by_y(zoe_tilemap *map, int layer)
{
    zoe_tilemap_style style = zoe_tilemap_style_make();
    style.y_sort = true;
    zoe_tilemap_set_layer_style(map, layer, &style);
}

/* A green sprite over (8, 8) to (16, 16), sorted as if its feet were at `y`. */
static void shoot_with_sprite(stage *on, const zoe_tilemap *map, float y)
{
    zoe_transform at = zoe_transform_make(8, 8);
    zoe_style style = zoe_style_make();
    style.use_depth = true;
    style.depth = y;
    zoe_batch_draw(on->batch, sheet, GREEN_TILE - 1, &at, &style);
    zoe_tilemap_draw(map, on->batch, NULL);
    shoot(on);
}

static void a_sprite_walks_over_the_ground_behind_a_tree_and_under_a_roof(void **state)
{
    zoe_tilemap_builder *builder = start_squares(4);
    fill(builder, 4, RED_TILE);
    add_tile(builder, add_layer(builder, (zoe_tilemap_layer){0}), CELL(1, 2), TALL_TILE);
    int roof = add_layer(builder, (zoe_tilemap_layer){0});
    zoe_tilemap *map = finish_map(builder);
    shoot_with_sprite(*state, map, -99);
    assert_color(shot_at(*state, 12, 12), GREEN);
    sort_by_y(map, 1);
    shoot_with_sprite(*state, map, 23);
    assert_color(shot_at(*state, 12, 12), WHITE);
    shoot_with_sprite(*state, map, 25);
    assert_color(shot_at(*state, 12, 12), GREEN);
    zoe_tilemap_set_tile(map, roof, CELL(1, 1), BLUE_TILE, NULL);
    shoot_with_sprite(*state, map, 999);
    assert_color(shot_at(*state, 12, 12), BLUE);
    zoe_tilemap_free(map);
}

static void a_tile_can_sort_with_a_lower_row_and_an_object_by_its_foot(void **state)
{
    zoe_tilemap_builder *builder = start_squares(4);
    const zoe_property lower = {.name = "y_sort_offset", .type = ZOE_PROPERTY_NUMBER, .number = 16};
    describe_tile(builder, RED_TILE, (zoe_tile_desc){.properties = PROPERTIES(lower)});
    add_layer(builder, (zoe_tilemap_layer){.kind = ZOE_GROUP_LAYER});
    add_tile(builder, add_layer(builder, (zoe_tilemap_layer){.nesting = 1}), CELL(1, 1), RED_TILE);
    zoe_tilemap_object post = {.position = {12, 0}, .tile = TALL_TILE};
    post.layer = add_layer(builder, (zoe_tilemap_layer){.kind = ZOE_OBJECT_LAYER, .nesting = 1});
    zoe_tilemap_builder_add_object(builder, &post, NULL);
    zoe_tilemap *map = finish_map(builder);
    sort_by_y(map, 0);
    shoot_with_sprite(*state, map, 31);
    assert_color(shot_at(*state, 14, 12), RED);
    zoe_tilemap_set_tile(map, 1, CELL(1, 1), 0, NULL);
    shoot_with_sprite(*state, map, 25);
    assert_color(shot_at(*state, 14, 12), GREEN);
    shoot_with_sprite(*state, map, 23);
    assert_color(shot_at(*state, 14, 12), WHITE);
    zoe_tilemap_hide_object(map, 0, true);
    shoot_with_sprite(*state, map, 23);
    assert_color(shot_at(*state, 14, 12), GREEN);
    zoe_tilemap_free(map);
}

static void tiles_leave_no_seam_at_any_zoom(void **state)
{
    stage *on = *state;
    zoe_tilemap_builder *builder = start_squares(80);
    fill(builder, 80, RED_TILE);
    zoe_tilemap *map = finish_map(builder);
    uint64_t seed = 5;
    for (int i = 0; i < 80 * 80; i++)
        zoe_tilemap_set_tile(map, 0, CELL(i % 80, i / 80),
                             RED_TILE | (zoe_tile)random_below(&seed, 8) << 29, NULL);
    for (int round = 0; round < 60; round++) {
        zoe_tilemap_style style = zoe_tilemap_style_make();
        style.parallax = round % 3 ? style.parallax : (zoe_vec2){0.93F, 0.87F};
        style.y_sort = round % 5 == 0;
        style.opacity = 0.5F; /* So that an overlap shows too. */
        zoe_tilemap_set_layer_style(map, 0, &style);
        look_from(on, 60 + (float)random_below(&seed, 9999) / 97,
                  60 + (float)random_below(&seed, 9999) / 89,
                  0.3F + (float)random_below(&seed, 4000) / 1000, round % 2);
        zoe_tilemap_draw(map, on->batch, NULL);
        shoot(on);
        for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++)
            assert_in_range(on->shot.pixels[i].r, 125, 130);
    }
    zoe_tilemap_free(map);
}

/* In every layout, a view of part of a map shows what the whole picture has there. */
static void nothing_in_view_is_culled(void **state)
{
    stage *on = *state;
    uint64_t seed = 8;
    zoe_image whole = blank_image(STAGE_SIDE, STAGE_SIDE);
    for (int round = 0; round < 32; round++) {
        zoe_tilemap_builder *builder =
            start_map((zoe_tile_grid){.orientation = (zoe_orientation)(round % 4),
                                      .cell_width = 8,
                                      .cell_height = 6,
                                      .area = {-40, -40, 80, 80},
                                      .hex_side = 2,
                                      .stagger_columns = round & 4,
                                      .stagger_even = round & 8},
                      sheet);
        add_layer(builder, (zoe_tilemap_layer){0});
        for (int i = 0; i < 1500; i++)
            add_tile(builder, 0, CELL(random_below(&seed, 80) - 40, random_below(&seed, 80) - 40),
                     (zoe_tile)(1 + random_below(&seed, 4)) |
                         (round % 4 != 3 && i % 2 ? ZOE_TILE_FLIP_DIAGONAL : 0));
        zoe_tilemap *map = finish_map(builder);
        zoe_tilemap_draw(map, on->batch, NULL);
        shoot(on);
        memcpy(whole.pixels, on->shot.pixels, sizeof(zoe_color) * STAGE_SIDE * STAGE_SIDE);
        int shift = 40 + round;
        look_from(on, (float)shift, (float)-shift, 1, false);
        zoe_tilemap_draw(map, on->batch, NULL);
        shoot(on);
        for (int y = 0; y < STAGE_SIDE - shift; y++)
            for (int x = shift; x < STAGE_SIDE; x++)
                assert_color(shot_at(on, x - shift, y + shift), whole.pixels[y * STAGE_SIDE + x]);
        look_from(on, 0, 0, 1, false);
        zoe_tilemap_free(map);
    }
    zoe_image_free(&whole);
}

static void only_what_is_in_view_is_queued_and_nothing_is_allocated(void **state)
{
    stage *on = *state;
    zoe_tilemap_builder *builder = start_squares(300);
    fill(builder, 300, RED_TILE);
    zoe_tilemap *map = finish_map(builder);
    look_from(on, 1003, 1003, 1, false);
    zoe_tilemap_draw(map, on->batch, NULL);
    shoot(on);
    long before = allocations_so_far();
    zoe_tilemap_draw(map, on->batch, NULL);
    assert_int_equal(allocations_so_far(), before);
    shoot(on);
    zoe_batch_stats stats = zoe_batch_get_stats(on->batch);
    assert_in_range(stats.quads + stats.culled, 17 * 17, 18 * 18);
    assert_int_equal(stats.draw_calls, 1);
    zoe_tilemap_free(map);
}

static void stacked_tiles_keep_their_order_and_animate(void **state)
{
    stage *on = *state;
    zoe_tilemap_builder *builder = start_squares(4);
    describe_tile(builder, GREEN_TILE,
                  (zoe_tile_desc){.clip = zoe_sheet_find_clip(sheet, "blink", NULL)});
    add_layer(builder, (zoe_tilemap_layer){0});
    add_tile(builder, 0, CELL(0, 0), RED_TILE);
    const zoe_stacked_tile half = {.tile = BLUE_TILE, .offset = {4, 0}, .transparency = 0.5F};
    require(zoe_tilemap_builder_add_tile(builder, 0, &half, NULL));
    add_tile(builder, 0, CELL(1, 0), GREEN_TILE);
    zoe_tilemap *map = finish_map(builder);
    zoe_tilemap_draw(map, on->batch, NULL);
    shoot(on);
    assert_color(shot_at(on, 1, 1), RED);
    assert_in_range(shot_at(on, 5, 1).r, 125, 130);
    assert_in_range(shot_at(on, 5, 1).b, 125, 130);
    assert_color(shot_at(on, 9, 1), GREEN);
    zoe_tilemap_set_tile(map, 0, CELL(0, 0), 0, NULL);
    zoe_tilemap_update(map, 1);
    zoe_tilemap_draw(map, on->batch, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "8 0 8 8");
    assert_color(shot_at(on, 9, 1), BLUE);
    zoe_tilemap_free(map);
}

static void a_group_passes_on_its_parallax_and_can_be_drawn_alone(void **state)
{
    stage *on = *state;
    zoe_tilemap_builder *builder = start_squares(4);
    add_layer(builder, (zoe_tilemap_layer){.kind = ZOE_GROUP_LAYER});
    add_layer(builder, (zoe_tilemap_layer){
                           .kind = ZOE_IMAGE_LAYER, .nesting = 1, .image = 1, .repeat_y = true});
    fill(builder, 4, BLUE_TILE);
    zoe_tilemap *map = finish_map(builder);
    zoe_tilemap_style far = zoe_tilemap_style_make();
    far.parallax.x = 0.5F;
    zoe_tilemap_set_layer_style(map, 0, &far);
    zoe_tilemap_set_layer_style(map, 1, &far);
    look_from(on, -24, -3, 1, true); /* The middle of the view is at 40. */
    zoe_tilemap_draw_layer(map, 0, on->batch, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "54 0 8 128");
    zoe_tilemap_free(map);
}

static void tiles_take_no_decoration_from_the_style(void **state)
{
    stage *on = *state;
    zoe_tilemap_builder *builder = start_squares(2);
    fill(builder, 2, RED_TILE);
    zoe_tilemap *map = finish_map(builder);
    const zoe_decoration decoration = {.outline = WHITE, .shadow = BLUE, .shadow_offset = {9, 9}};
    zoe_tilemap_draw(map, on->batch, &(zoe_style){.tint = WHITE, .decoration = &decoration});
    shoot(on);
    assert_string_equal(lit_box(on), "0 0 16 16");
    zoe_tilemap_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_sprite_walks_over_the_ground_behind_a_tree_and_under_a_roof),
        test_on_stage(a_tile_can_sort_with_a_lower_row_and_an_object_by_its_foot),
        test_on_stage(tiles_leave_no_seam_at_any_zoom),
        test_on_stage(nothing_in_view_is_culled),
        test_on_stage(only_what_is_in_view_is_queued_and_nothing_is_allocated),
        test_on_stage(stacked_tiles_keep_their_order_and_animate),
        test_on_stage(a_group_passes_on_its_parallax_and_can_be_drawn_alone),
        test_on_stage(tiles_take_no_decoration_from_the_style),
    };
    allocations_so_far();
    if (!open_renderer())
        return EXIT_SKIPPED;
    zoe_image image = solid_image(32, 24, WHITE);
    const zoe_color colors[] = {RED, GREEN, BLUE};
    for (int i = 0; i < 3; i++)
        fill_box(&image, (zoe_box){8 * i, 0, 8, 8}, colors[i]);
    zoe_builder *builder = builder_with(image, ZOE_FILTER_NEAREST);
    for (int i = 0; i < 4; i++)
        add_frame(builder, (zoe_frame_desc){.source = {8 * i, 0, 8, i < 3 ? 8 : 24}});
    const zoe_keyframe blink[] = {{.frame = 1}, {.frame = 2}};
    zoe_clips_add(
        zoe_builder_clips(builder),
        &(zoe_clip_desc){.name = "blink", .keyframes = blink, .keyframe_count = 2, .fps = 1}, NULL);
    sheet = finish(builder);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    zoe_sheet_free(sheet);
    return close_renderer(failed);
}

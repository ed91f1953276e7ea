/* Moving a box against solid cells. */
#include "maps.h"

#include <math.h>
#include <stdlib.h>

static zoe_sheet *sheet;
static const char TILES[] = "#_/ox"; /* Whole; its low half; a slope up; a circle; never solid. */

/* Cells of 16x16, in rows that end with '|', on a layer that is marked solid. */
static zoe_tilemap *map_of(const char *rows)
{
    int width = (int)strcspn(rows, "|");
    int height = (int)strlen(rows) / (width + 1);
    zoe_tilemap_builder *builder = start_map(
        (zoe_tile_grid){.cell_width = 16, .cell_height = 16, .area = {0, 0, width, height}}, sheet);
    describe_tile(builder, 5, (zoe_tile_desc){.properties = PROPERTIES(FLAG("solid", 0))});
    add_layer(builder,
              (zoe_tilemap_layer){.name = "walls", .properties = PROPERTIES(FLAG("solid", 1))});
    for (int i = 0; rows[i]; i++)
        if (strchr(TILES, rows[i]))
            add_tile(builder, 0, CELL(i % (width + 1), i / (width + 1)),
                     (zoe_tile)(strchr(TILES, rows[i]) - TILES) + 1);
    return finish_map(builder);
}

static zoe_slide move(const zoe_tilemap *map, float x, float y, float step_x, float step_y)
{
    return zoe_tilemap_move(map, (zoe_rect){x, y, 10, 10}, (zoe_vec2){step_x, step_y}, NULL);
}

static void assert_slide(zoe_slide slide, float x, float y, const char *sides)
{
    assert_rect(slide.box, x, y, 10, 10);
    assert_int_equal(slide.left, strchr(sides, 'l') != NULL);
    assert_int_equal(slide.right, strchr(sides, 'r') != NULL);
    assert_int_equal(slide.top, strchr(sides, 't') != NULL);
    assert_int_equal(slide.bottom, strchr(sides, 'b') != NULL);
}

static void a_box_stops_flush_and_slides_along(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of("######|#....#|#....#|######|");
    assert_slide(move(map, 20, 20, 3, 4), 23, 24, "");
    assert_slide(move(map, 20, 20, -9, 4), 16, 24, "l");
    assert_slide(move(map, 20, 20, 30, -9), 50, 16, "t");
    assert_slide(move(map, 20, 20, 1e6F, 1e5F), 70, 38, "rb");
    assert_slide(move(map, 16, 20, 1, 0), 17, 20, "");
    assert_true(move(map, 20.1F, 20, 77.7F, 0).box.x == 70);
    zoe_tilemap_free(map);
}

static void the_joints_between_tiles_do_not_catch(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of("........|########|");
    assert_slide(move(map, 6, 6, 1, 5), 7, 6, "b");
    zoe_rect box = {0.3F, 5.7F, 10.3F, 10.3F};
    for (int i = 0; i < 300; i++) {
        zoe_slide slide = zoe_tilemap_move(map, box, (zoe_vec2){0.37F, 0.0004F}, NULL);
        assert_true(slide.bottom && !slide.right);
        box = slide.box;
    }
    assert_float_equal(box.x, 111.3F, 0.01F);
    assert_float_equal(box.y, 5.7F, 1e-5F);
    zoe_tilemap_free(map);
}

static void a_box_fits_a_gap_of_its_own_size_and_a_point_fits_no_joint(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of("....|#.##|....|");
    assert_rect(zoe_tilemap_move(map, (zoe_rect){16, 0, 16, 16}, (zoe_vec2){0, 32}, NULL).box, 16,
                32, 16, 16);
    assert_true(zoe_tilemap_move(map, (zoe_rect){48, 0, 0, 0}, (zoe_vec2){0, 99}, NULL).bottom);
    zoe_tilemap_free(map);
}

static void a_diagonal_step_meets_what_lies_on_its_line(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of(".....|.....|..#..|.....|.....|");
    assert_slide(move(map, 0, 2, 64, 64), 22, 66, "r");
    zoe_tilemap_free(map);
}

static void markers_give_a_tile_its_shape(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of(".....|_.o.x|");
    assert_slide(move(map, 3, 0, 0, 30), 3, 14, "b");
    assert_slide(move(map, 35, 0, 0, 10.001F), 35, 10, "b");
    assert_slide(move(map, 67, 0, 0, 30), 67, 30, "");
    zoe_tilemap_set_tile(map, 0, CELL(0, 1), 2 | ZOE_TILE_FLIP_Y, NULL);
    assert_slide(move(map, 3, 40, 0, -30), 3, 24, "t");
    zoe_tilemap_set_tile(map, 0, CELL(0, 1), 2 | ZOE_TILE_FLIP_DIAGONAL, NULL);
    assert_slide(move(map, -20, 19, 30, 0), -2, 19, "r");
    zoe_tilemap_free(map);
}

static void a_shape_that_sticks_out_of_its_tile_is_met_there(void **state)
{
    (void)state;
    zoe_builder *wide = builder_with(pattern_image(16, 16), ZOE_FILTER_NEAREST);
    add_marker(wide, add_frame(wide, (zoe_frame_desc){.source = {0, 0, 16, 16}}),
               (zoe_marker){.name = "a", .shape = ZOE_SHAPE_RECT, .size = {80, 16}});
    zoe_sheet *beam = finish(wide);
    zoe_tilemap_builder *builder =
        start_map((zoe_tile_grid){.cell_width = 16, .cell_height = 16, .area = {0, 0, 1, 1}}, beam);
    add_tile(builder, add_layer(builder, (zoe_tilemap_layer){0}), CELL(0, 0), 1);
    zoe_tilemap *map = finish_map(builder);
    assert_slide(move(map, 75, -20, 0, 30), 75, -10, "b");
    zoe_tilemap_free(map);
    zoe_sheet_free(beam);
}

static void a_box_climbs_a_slope_of_several_tiles(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of(".....|../##|./###|#####|");
    assert_slide(move(map, 6, 38, 8, 0), 10, 34, "b");
    zoe_rect box = {0, 38, 10, 10};
    for (int i = 0; i < 130; i++)
        box = zoe_tilemap_move(map, box, (zoe_vec2){0.9F, 0.2F}, NULL).box;
    assert_true(box.x > 48);
    assert_float_equal(box.y, 6, 0.01F);
    zoe_tilemap_free(map);
}

static void a_box_that_starts_inside_can_only_leave(void **state)
{
    (void)state;
    zoe_tilemap *map = map_of(".#.|");
    assert_true(zoe_tilemap_overlap(map, (zoe_rect){8, 3, 10, 10}, NULL));
    assert_false(zoe_tilemap_overlap(map, (zoe_rect){6, 3, 10, 10}, NULL));
    assert_slide(move(map, 8, 3, 40, 0), 8, 3, "r");
    assert_slide(move(map, 8, 3, -5, 0), 3, 3, "");
    zoe_tilemap_free(map);
}

static bool is_deep(const zoe_tilemap *map, int layer, zoe_cell cell, void *user)
{
    return zoe_tilemap_value(map, layer, cell) == *(int *)user;
}

static void a_game_chooses_which_cells_are_solid(void **state)
{
    (void)state;
    zoe_tilemap_builder *builder = start_map(
        (zoe_tile_grid){.cell_width = 16, .cell_height = 16, .area = {0, 0, 9, 1}}, sheet);
    describe_tile(builder, 5, (zoe_tile_desc){.properties = PROPERTIES(FLAG("solid", 1))});
    add_layer(builder, (zoe_tilemap_layer){.name = "props"});
    add_layer(builder, (zoe_tilemap_layer){.name = "water", .has_values = true});
    add_tile(builder, 0, CELL(2, 0), 1);
    add_tile(builder, 0, CELL(8, 0), 5);
    add_tile(builder, 0, CELL(8, 0), 1);
    add_tile(builder, 1, CELL(1, 0), 1);
    zoe_tilemap *map = finish_map(builder);
    zoe_tilemap_set_value(map, 1, CELL(4, 0), 1, NULL);
    zoe_tilemap_set_value(map, 1, CELL(6, 0), 2, NULL);
    int deep = 2;
    const zoe_solids rules[] = {
        {.layer_name = "props"}, {.layer_name = "water"}, {.test = is_deep, .user = &deep}, {0}};
    for (int i = 0; i < COUNT(rules); i++)
        assert_slide(zoe_tilemap_move(map, (zoe_rect){0, 3, 10, 10}, (zoe_vec2){999, 0}, &rules[i]),
                     22 + 32 * (float)i, 3, "r");
    zoe_tilemap_free(map);
}

/* A ring of walls with others strewn inside, in each layout, near the origin and far from it. */
static void no_step_however_long_ends_in_a_wall_or_outside(void **state)
{
    (void)state;
    const zoe_solids walls = {.layer_name = ""};
    uint64_t seed = 3;
    for (int round = 0; round < 32; round++) {
        zoe_tilemap_builder *builder =
            start_map((zoe_tile_grid){.orientation = (zoe_orientation)(round % 4),
                                      .cell_width = 16,
                                      .cell_height = 16,
                                      .area = {0, 0, 20, 20},
                                      .hex_side = 8,
                                      .stagger_columns = round & 4},
                      sheet);
        add_layer(builder, (zoe_tilemap_layer){0});
        for (int i = 0; i < 400; i++) {
            zoe_cell cell = {i % 20, i / 20};
            int from_centre = SDL_max(abs(2 * cell.column - 19), abs(2 * cell.row - 19));
            if (from_centre > 15)
                add_tile(builder, 0, cell, 1);
            else if (from_centre > 7 && !random_below(&seed, 5))
                add_tile(builder, 0, cell,
                         (zoe_tile)(1 + random_below(&seed, 4)) | (zoe_tile)random_below(&seed, 8)
                                                                      << 29);
        }
        zoe_tilemap *map = finish_map(builder);
        zoe_tilemap_set_position(map, (zoe_vec2){round & 8 ? 30000.3F : 0, 0});
        zoe_vec2 start = zoe_tilemap_cell_to_world(map, 0, CELL(10, 10));
        zoe_rect box = {start.x, start.y, 1 + (float)random_below(&seed, 90) / 10, 6.3F};
        float travelled = 0;
        for (int i = 0; i < 300; i++) {
            float length = powf(10, (float)(random_below(&seed, 6) - 4));
            zoe_vec2 step = {(float)(random_below(&seed, 2001) - 1000) * length,
                             (float)(random_below(&seed, 2001) - 1000) * length};
            zoe_rect next = zoe_tilemap_move(map, box, step, &walls).box;
            float distance = hypotf(next.x - box.x, next.y - box.y);
            assert_true(distance <= hypotf(step.x, step.y) + 0.05F);
            travelled += distance;
            box = next;
            zoe_cell cell = zoe_tilemap_world_to_cell(map, 0, (zoe_vec2){box.x, box.y});
            assert_in_range(cell.column, 1, 18);
            assert_in_range(cell.row, 1, 18);
            assert_false(zoe_tilemap_overlap(map, box, &walls));
        }
        assert_true(travelled > 1000);
        zoe_tilemap_free(map);
    }
}

/* That is how LDtk's names for an IntGrid's values come, so its ladders must not be walls. */
static void a_number_named_solid_is_the_one_value_that_is(void **state)
{
    (void)state;
    for (int is_number = 0; is_number < 2; is_number++) {
        zoe_tilemap_builder *builder = start_map(
            (zoe_tile_grid){.cell_width = 16, .cell_height = 16, .area = {0, 0, 9, 1}}, sheet);
        const zoe_property solid = {.name = "solid",
                                    .type = is_number ? ZOE_PROPERTY_NUMBER : ZOE_PROPERTY_FLAG,
                                    .number = 1 + is_number};
        add_layer(builder,
                  (zoe_tilemap_layer){.has_values = true, .properties = {&solid, 1, NULL}});
        zoe_tilemap *map = finish_map(builder);
        require(zoe_tilemap_set_value(map, 0, CELL(2, 0), 1, NULL) &&
                zoe_tilemap_set_value(map, 0, CELL(4, 0), 2, NULL));
        assert_slide(move(map, 0, 2, 200, 0), is_number ? 54 : 22, 2, "r");
        zoe_tilemap_free(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_stops_flush_and_slides_along),
        cmocka_unit_test(the_joints_between_tiles_do_not_catch),
        cmocka_unit_test(a_box_fits_a_gap_of_its_own_size_and_a_point_fits_no_joint),
        cmocka_unit_test(a_diagonal_step_meets_what_lies_on_its_line),
        cmocka_unit_test(markers_give_a_tile_its_shape),
        cmocka_unit_test(a_shape_that_sticks_out_of_its_tile_is_met_there),
        cmocka_unit_test(a_box_climbs_a_slope_of_several_tiles),
        cmocka_unit_test(a_box_that_starts_inside_can_only_leave),
        cmocka_unit_test(a_game_chooses_which_cells_are_solid),
        cmocka_unit_test(no_step_however_long_ends_in_a_wall_or_outside),
        cmocka_unit_test(a_number_named_solid_is_the_one_value_that_is),
    };
    static const zoe_vec2 slope[] = {{0, 16}, {16, 0}, {16, 16}};
    zoe_builder *builder = builder_with(pattern_image(80, 16), ZOE_FILTER_NEAREST);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 5, .anchor = {0.5F, 1}}, NULL);
    add_marker(
        builder, 1,
        (zoe_marker){.name = "a", .shape = ZOE_SHAPE_RECT, .position = {0, 8}, .size = {16, 8}});
    add_marker(
        builder, 2,
        (zoe_marker){.name = "b", .shape = ZOE_SHAPE_POLYGON, .points = slope, .point_count = 3});
    add_marker(
        builder, 3,
        (zoe_marker){.name = "c", .shape = ZOE_SHAPE_CIRCLE, .position = {8, 8}, .radius = 4});
    sheet = finish(builder);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    zoe_sheet_free(sheet);
    return failed;
}

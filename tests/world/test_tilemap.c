/* The model and its builder: cells, points, objects and properties. */
#include "maps.h"

#include <math.h>

static zoe_sheet *sheet; /* Four tiles of 8x8, with their pivots at their feet. */
static const zoe_tile_grid SQUARES = {.cell_width = 8, .cell_height = 8, .area = {0, 0, 3, 2}};

static void tiles_and_values_are_read_and_set(void **state)
{
    (void)state;
    zoe_tilemap_builder *builder = start_map(SQUARES, sheet);
    add_layer(builder, (zoe_tilemap_layer){.name = "ground"});
    add_layer(builder, (zoe_tilemap_layer){.area = {-1, -1, 2, 2}, .has_values = true});
    zoe_tilemap *map = finish_map(builder);
    zoe_error error;
    zoe_tile last = zoe_tilemap_find_tile(map, "tiles", 3, NULL);
    assert_true(zoe_tilemap_set_tile(map, 0, CELL(2, 1), last | ZOE_TILE_FLIP_X, NULL));
    assert_true(zoe_tilemap_set_tile(map, 1, CELL(-1, 0), 1, NULL));
    assert_true(zoe_tilemap_set_value(map, 1, CELL(0, -1), 7, NULL));
    assert_false(zoe_tilemap_set_tile(map, 0, CELL(3, 0), 1, &error));
    assert_contains(error.message, "(3, 0) is outside \"ground\"");
    assert_false(zoe_tilemap_set_tile(map, 0, CELL(2, 1), last + 1, &error));
    assert_false(zoe_tilemap_set_tile(map, 0, CELL(2, 1), 0x08000001, &error));
    assert_false(zoe_tilemap_set_value(map, 0, CELL(0, 0), 1, &error));
    assert_string_equal(layer_text(map, 0), ". . ./. . 3x");
    assert_string_equal(layer_text(map, 1), ". ./0 .");
    assert_int_equal(zoe_tilemap_value(map, 1, CELL(0, -1)), 7);
    assert_int_equal(zoe_tilemap_value(map, 1, CELL(1, -1)), 0);
    assert_int_equal(zoe_tilemap_find_layer(map, "Ground", &error), -1);
    assert_contains(error.message, "closest: \"ground\"");
    assert_int_equal(zoe_tilemap_find_tile(map, "tiles", 4, &error), 0);
    zoe_tilemap_free(map);
}

static void a_stack_reads_as_its_top_tile_and_is_replaced_whole(void **state)
{
    (void)state;
    zoe_tilemap_builder *builder = start_map(SQUARES, sheet);
    add_layer(builder, (zoe_tilemap_layer){0});
    for (zoe_tile tile = 1; tile <= 3; tile++)
        add_tile(builder, 0, CELL(1, 0), tile);
    zoe_tilemap *map = finish_map(builder);
    assert_string_equal(layer_text(map, 0), ". 2 ./. . .");
    assert_rect(zoe_placed_bounds(zoe_tilemap_placed(map, 0, CELL(1, 0))), 8, 0, 8, 8);
    assert_true(zoe_tilemap_set_tile(map, 0, CELL(1, 0), 0, NULL));
    assert_string_equal(layer_text(map, 0), ". . ./. . .");
    zoe_tilemap_free(map);
}

static zoe_tilemap *map_of(zoe_tile_grid grid)
{
    zoe_tilemap_builder *builder = start_map(grid, sheet);
    add_layer(builder, (zoe_tilemap_layer){0});
    return finish_map(builder);
}

static void cells_lie_where_each_layout_puts_them(void **state)
{
    (void)state;
    static const struct {
        zoe_tile_grid grid;
        zoe_vec2 centre; /* Of the cell (2, 1). */
        zoe_rect bounds;
    } cases[] = {
        {{.orientation = ZOE_ORTHOGONAL}, {40, 12}, {0, 0, 48, 16}},
        {{.orientation = ZOE_ISOMETRIC}, {16, 16}, {-8, 0, 40, 20}},
        {{.orientation = ZOE_STAGGERED}, {48, 8}, {0, 0, 56, 12}},
        {{.orientation = ZOE_STAGGERED, .stagger_even = true}, {40, 8}, {0, 0, 56, 12}},
        {{.orientation = ZOE_HEXAGONAL, .hex_side = 4}, {48, 10}, {0, 0, 56, 14}},
        {{.orientation = ZOE_HEXAGONAL, .hex_side = 4, .stagger_columns = true},
         {28, 12},
         {0, 0, 36, 20}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        zoe_tile_grid grid = cases[i].grid;
        grid.cell_width = 16;
        grid.cell_height = 8;
        grid.area = SQUARES.area;
        zoe_tilemap *map = map_of(grid);
        zoe_rect bounds = cases[i].bounds;
        assert_vec2(zoe_tilemap_cell_to_world(map, -1, CELL(2, 1)), cases[i].centre.x,
                    cases[i].centre.y);
        assert_rect(zoe_tilemap_describe(map).bounds, bounds.x, bounds.y, bounds.w, bounds.h);
        zoe_tilemap_free(map);
    }
}

/* Two ways to the same answer: the cell under a point, and the shape of a solid cell. */
static void a_point_is_inside_the_cell_that_it_is_said_to_be_in(void **state)
{
    (void)state;
    uint64_t seed = 14;
    for (int round = 0; round < 200; round++) {
        zoe_tilemap *map = map_of((zoe_tile_grid){.orientation = (zoe_orientation)(round % 4),
                                                  .cell_width = 8 + 2 * random_below(&seed, 9),
                                                  .cell_height = 8 + 2 * random_below(&seed, 9),
                                                  .area = {-40, -40, 80, 80},
                                                  .hex_side = 2 * random_below(&seed, 4),
                                                  .stagger_columns = random_below(&seed, 2),
                                                  .stagger_even = random_below(&seed, 2)});
        zoe_tilemap_style style = zoe_tilemap_style_make();
        style.offset = (zoe_vec2){3, -5};
        zoe_tilemap_set_layer_style(map, 0, &style);
        zoe_tilemap_set_position(map, (zoe_vec2){-7, 11});
        for (int i = 0; i < 30; i++) {
            zoe_vec2 point = {(float)random_below(&seed, 1600) / 8 - 100,
                              (float)random_below(&seed, 1600) / 8 - 100};
            zoe_cell cell = zoe_tilemap_world_to_cell(map, 0, point);
            zoe_cell again =
                zoe_tilemap_world_to_cell(map, 0, zoe_tilemap_cell_to_world(map, 0, cell));
            assert_memory_equal(&again, &cell, sizeof cell);
            require(zoe_tilemap_set_tile(map, 0, cell, 1, NULL));
            assert_true(zoe_tilemap_overlap(map, (zoe_rect){point.x, point.y, 0, 0},
                                            &(zoe_solids){.layer_name = ""}));
            zoe_tilemap_set_tile(map, 0, cell, 0, NULL);
        }
        zoe_tilemap_free(map);
    }
}

static void an_object_gives_what_a_sprite_needs(void **state)
{
    (void)state;
    zoe_tilemap_builder *builder = start_map(SQUARES, sheet);
    const zoe_clip *sway = zoe_sheet_find_clip(sheet, "sway", NULL);
    describe_tile(builder, 2,
                  (zoe_tile_desc){"tree", sway, PROPERTIES(FLAG("burns", 1), FLAG("old", 0))});
    zoe_tilemap_style moved = zoe_tilemap_style_make();
    moved.offset = (zoe_vec2){100, 0};
    zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){.kind = ZOE_GROUP_LAYER}, &moved,
                                  NULL);
    char name[] = "oak";
    zoe_tilemap_object oak = {
        .name = name,
        .id = "4",
        .layer = add_layer(builder, (zoe_tilemap_layer){.kind = ZOE_OBJECT_LAYER, .nesting = 1}),
        .position = {10, 30},
        .size = {16, 0},
        .anchor = {0, 1},
        .tile = 2 | ZOE_TILE_FLIP_X,
        .properties = PROPERTIES(FLAG("old", 1), {.name = name, .text = name})};
    assert_int_equal(zoe_tilemap_builder_add_object(builder, &oak, NULL), 0);
    name[0] = '?';
    zoe_tilemap *map = finish_map(builder);

    oak = object_named(map, "oak");
    assert_string_equal(oak.class_name, "tree");
    assert_string_equal(object_named(map, "4").name, "oak");
    assert_vec2(oak.position, 110, 30);
    assert_rect(oak.bounds, 110, 22, 16, 8);
    assert_ptr_equal(oak.placed.sheet, sheet);
    assert_ptr_equal(oak.clip, sway);
    assert_int_equal(oak.placed.frame, 1);
    assert_vec2(oak.placed.transform.position, 118, 30);
    assert_vec2(oak.placed.transform.scale, 2, 1);
    assert_int_equal(oak.placed.transform.flip, ZOE_FLIP_X);
    assert_true(zoe_properties_flag(oak.properties, "burns", false));
    assert_true(zoe_properties_flag(oak.properties, "old", false));
    assert_string_equal(zoe_properties_text(oak.properties, "oak", ""), "oak");
    assert_float_equal(zoe_properties_number(oak.properties, "oak", 5), 5, 0);
    assert_color(zoe_properties_color(oak.properties, "hue", RED), RED);
    zoe_tilemap_free(map);
}

static void animated_tiles_follow_one_clock(void **state)
{
    (void)state;
    zoe_tilemap_builder *builder = start_map(SQUARES, sheet);
    describe_tile(builder, 4, (zoe_tile_desc){.clip = zoe_sheet_find_clip(sheet, "sway", NULL)});
    add_tile(builder, add_layer(builder, (zoe_tilemap_layer){0}), CELL(0, 0), 4);
    zoe_tilemap *map = finish_map(builder);
    assert_int_equal(zoe_tilemap_placed(map, 0, CELL(0, 0)).frame, 0);
    for (int i = 0; i < 6; i++)
        zoe_tilemap_update(map, 1.0 / 60);
    zoe_tilemap_update(map, NAN);
    assert_int_equal(zoe_tilemap_describe(map).time, MS(100));
    assert_int_equal(zoe_tilemap_placed(map, 0, CELL(0, 0)).frame, 1);
    zoe_tilemap_seek(map, MS(200));
    assert_int_equal(zoe_tilemap_placed(map, 0, CELL(0, 0)).frame, 0);
    zoe_tilemap_free(map);
}

static void what_cannot_be_right_is_refused_and_adds_nothing(void **state)
{
    (void)state;
    zoe_error error;
    assert_null(zoe_tilemap_builder_create(&(zoe_tilemap_desc){0}, &error));
    assert_contains(error.message, "found 0x0");
    const zoe_tilemap_desc desc = {.grid = SQUARES, .limits = {.cells = 11, .objects = 2}};
    zoe_tilemap_builder *builder = zoe_tilemap_builder_create(&desc, &error);
    add_layer(builder, (zoe_tilemap_layer){0});
    const zoe_tilemap_layer inner = {.kind = ZOE_OBJECT_LAYER, .nesting = 1};
    assert_int_equal(zoe_tilemap_builder_add_layer(builder, &inner, NULL, &error), -1);
    assert_contains(error.message, "no group is open");
    assert_int_equal(zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){0}, NULL, &error),
                     -1);
    assert_contains(error.message, "limits.cells");
    assert_int_equal(zoe_tilemap_builder_add_object(builder, &(zoe_tilemap_object){0}, &error), -1);
    assert_contains(error.message, "no object layer");
    zoe_tilemap_object object = {
        .layer = add_layer(builder, (zoe_tilemap_layer){.kind = ZOE_OBJECT_LAYER})};
    assert_int_equal(zoe_tilemap_builder_add_object(builder, &object, &error), -1);
    assert_contains(error.message, "limits.objects");
    zoe_properties circle = {.inherited = &circle};
    const zoe_tileset tileset = {.sheet = sheet, .properties = circle};
    assert_int_equal(zoe_tilemap_builder_add_tileset(builder, &tileset, &error), 0);
    assert_contains(error.message, "limits.nesting");
    zoe_tilemap *map = finish_map(builder);
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    assert_int_equal(info.layer_count, 2);
    assert_int_equal(info.object_count + info.tileset_count, 0);
    zoe_tilemap_free(map);
}

static bool build_everything(void *user, zoe_error *error)
{
    (void)user;
    const zoe_properties inner = PROPERTIES(FLAG("a", 1));
    zoe_properties some = PROPERTIES({.name = "b", .text = "c", .members = inner});
    some.inherited = &inner;
    const zoe_tilemap_desc desc = {.grid = SQUARES, .class_name = "d", .properties = some};
    const zoe_tilemap_layer layers[] = {{.name = "e", .has_values = true},
                                        {.kind = ZOE_OBJECT_LAYER}};
    const zoe_stacked_tile tile = {.tile = 1, .transparency = 0.5F};
    const zoe_tilemap_object object = {
        .layer = 1, .tile = 1, .properties = some, .points = &(zoe_vec2){0}, .point_count = 1};
    zoe_tilemap_builder *builder = zoe_tilemap_builder_create(&desc, error);
    if (!builder ||
        !zoe_tilemap_builder_add_tileset(builder, &(zoe_tileset){.sheet = sheet}, error) ||
        !zoe_tilemap_builder_define_tile(builder, 1, &(zoe_tile_desc){.properties = some}, error) ||
        zoe_tilemap_builder_add_layer(builder, &layers[0], NULL, error) < 0 ||
        zoe_tilemap_builder_add_layer(builder, &layers[1], NULL, error) < 0 ||
        !zoe_tilemap_builder_add_tile(builder, 0, &tile, error) ||
        zoe_tilemap_builder_add_object(builder, &object, error) < 0) {
        zoe_tilemap_builder_free(builder);
        return false;
    }
    zoe_tilemap *map = zoe_tilemap_builder_finish(builder, error);
    bool built = map != NULL;
    zoe_tilemap_free(map);
    return built;
}

static void each_failed_allocation_is_an_error_and_leaks_nothing(void **state)
{
    (void)state;
    fail_each_allocation(build_everything, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_and_values_are_read_and_set),
        cmocka_unit_test(a_stack_reads_as_its_top_tile_and_is_replaced_whole),
        cmocka_unit_test(cells_lie_where_each_layout_puts_them),
        cmocka_unit_test(a_point_is_inside_the_cell_that_it_is_said_to_be_in),
        cmocka_unit_test(an_object_gives_what_a_sprite_needs),
        cmocka_unit_test(animated_tiles_follow_one_clock),
        cmocka_unit_test(what_cannot_be_right_is_refused_and_adds_nothing),
        cmocka_unit_test(each_failed_allocation_is_an_error_and_leaks_nothing),
    };
    sheet = grid_sheet(pattern_image(32, 8), (zoe_grid){.columns = 4, .anchor = {0.5F, 1}});
    const zoe_grid_clip sway = {.name = "sway", .to = {1, 0}, .fps = 10, .loop = true};
    zoe_sheet_add_grid_clip(sheet, &sway, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    zoe_sheet_free(sheet);
    return failed;
}

/* LDtk's projects. The JSON here is written with single quotes. */
#include "../../world/maps.h"

/* Its first tileset has 3x2 tiles of 8x8, the last column of which the image's edge cuts. */
#define PROJECT_WITH(image, rest)                                                                  \
    "{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'defs': {'tilesets': ["                        \
    "{'uid': 1, 'identifier': 'Cave', 'relPath': " image ", 'pxWid': 25, 'pxHei': 20, "            \
    "'tileGridSize': 8, 'padding': 1, 'spacing': 2, 'customData': [{'tileId': 4, 'data': 'hot'}]," \
    "'enumTags': [{'enumValueId': 'Lava', 'tileIds': [4, 1, 99]}]},"                               \
    "{'uid': 2, 'relPath': 'absent.png', 'pxWid': 8, 'pxHei': 8, 'tileGridSize': 8}],"             \
    "'layers': [{'uid': 7, 'parallaxFactorX': 0.25, 'intGridValues': "                             \
    "[{'value': 2, 'identifier': 'water'}, {'value': 1, 'identifier': null}]}]},\n" rest "}"
#define LEVEL(name, rest) "{'identifier': '" name "', 'pxWid': 20, 'pxHei': 16, " rest "}"
#define LAYERS(layers) "'layerInstances': [" layers "]"
#define PROJECT(layers) PROJECT_WITH("'a.png'", "'levels': [" LEVEL("A", LAYERS(layers)) "]")
#define LAYER(type, rest)                                                                          \
    "{'__identifier': 'The" type "', '__type': '" type "', '__cWid': 3, '__cHei': 2, "             \
    "'__gridSize': 8, " rest "}"
#define TILES(tiles) LAYER("Tiles", "'__tilesetDefUid': '1', 'gridTiles': [" tiles "]")
#define TILE(x, y, column, rest) "{'px': [" #x ", " #y "], 'src': [" #column "1, 11]" rest "}"

static const char *json(const char *text)
{
    static char quoted[4096];
    require(SDL_strlcpy(quoted, text, sizeof quoted) < sizeof quoted);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\''))
        *at = '"';
    write_pattern_png("a.png", 25, 20);
    return quoted;
}

static void layers_run_from_the_bottom_with_their_tiles_and_values(void **state)
{
    (void)state;
    zoe_tilemap *map = load_map(
        json(PROJECT(TILES(TILE(0, 0, , ) "," TILE(16, 8, 2, ", 'f': 3")) "," LAYER(
            "IntGrid", "'layerDefUid': 7, '__opacity': 0.5, '__pxTotalOffsetY': 3, "
                       "'visible': false, 'intGridCsv': [0, 2, 0, 0, 0, 1], '__tilesetDefUid': 1, "
                       "'autoLayerTiles': [" TILE(8, 0, , ) "," TILE(8, 0, 1, ", 'f': 1") "]"))),
        NULL, NULL);
    assert_rect(zoe_tilemap_describe(map).bounds, 0, 0, 20, 16);
    assert_string_equal(layer_text(map, 0), ". 4x ./. . .");
    assert_string_equal(layer_text(map, 1), "3 . ./. . 5xy");
    assert_int_equal(zoe_tilemap_value(map, 0, CELL(1, 0)), 2);
    zoe_properties names = zoe_tilemap_layer_at(map, 0).properties;
    assert_int_equal(names.count, 1);
    assert_float_equal(zoe_properties_number(names, "water", 0), 2, 0);
    zoe_tilemap_style style = zoe_tilemap_layer_style(map, 0);
    assert_true(style.hidden && style.opacity == 0.5F);
    assert_vec2(style.offset, 0, 3);
    assert_vec2(style.parallax, 0.75, 1);

    zoe_tile_info lava = zoe_tilemap_describe_tile(map, zoe_tilemap_tile(map, 0, CELL(1, 0)));
    assert_true(zoe_properties_flag(lava.properties, "Lava", false));
    assert_string_equal(zoe_properties_text(lava.properties, "data", ""), "hot");
    assert_int_equal(zoe_tilemap_describe_tile(map, 2).properties.count, 1);
    assert_color(frame_pixel(lava.sheet, 4, 0, 0), pattern_at(11, 11));
    assert_color(frame_pixel(lava.sheet, 5, 3, 0), pattern_at(24, 11));
    assert_color(frame_pixel(lava.sheet, 5, 4, 0), CLEAR);
    zoe_tilemap_free(map);
}

static void a_tile_lands_on_its_pixel_and_is_mirrored_within_its_cell(void **state)
{
    (void)state;
    zoe_tilemap *map =
        load_map(json(PROJECT("{'__type': 'Tiles', '__cWid': 5, '__cHei': 4, '__gridSize': 4, "
                              "'__tilesetDefUid': 1, 'gridTiles': [" TILE(8, 4, , ) "," TILE(
                                  12, 4, , ", 'f': 1") "," TILE(-9, 9, , ) "]}")),
                 NULL, NULL);
    assert_rect(zoe_placed_bounds(zoe_tilemap_placed(map, 0, CELL(2, 1))), 8, 4, 8, 8);
    assert_rect(zoe_placed_bounds(zoe_tilemap_placed(map, 0, CELL(3, 1))), 8, 4, 8, 8);
    assert_rect(zoe_placed_bounds(zoe_tilemap_placed(map, 0, CELL(0, 2))), -9, 9, 8, 8);
    zoe_tilemap_free(map);
}

static void entities_are_objects_with_their_fields(void **state)
{
    (void)state;
#define FIELD(name, type, value)                                                                   \
    "{'__identifier': '" name "', '__type': '" type "', '__value': " value "},"
#define RECT "{'tilesetUid': 1, 'x': 2, 'y': 3, 'w': 6, 'h': 12}"
    // clang-format off
    const char *text = PROJECT(LAYER("Entities",
        "'__pxTotalOffsetX': 100, 'entityInstances': [{'__identifier': 'Bat', 'iid': 'b-1', "
        "'px': [12, 16], '__pivot': [0.5, 1], 'width': 6, 'height': 12, '__tags': ['foe'], "
        "'__tile': " RECT ", 'fieldInstances': ["
        FIELD("life", "Int", "3") FIELD("angry", "Bool", "true") FIELD("hue", "Color", "'#0000ff'")
        FIELD("drops", "LocalEnum.Item", "'Key'") FIELD("icon", "Tile", RECT)
        FIELD("path", "Array<Point>", "[{'cx': 2, 'cy': 1}, null]")
        FIELD("mate", "EntityRef", "{'entityIid': 'b-2', 'levelIid': 'l-2'}")
        "{'__identifier': 'unset', '__value': null}]}]"));
    // clang-format on
    zoe_tilemap *map = load_map(json(text), NULL, NULL);
    zoe_tilemap_object bat = object_named(map, "b-1");
    zoe_properties fields = bat.properties;
    assert_string_equal(bat.class_name, "Bat");
    assert_true(zoe_tilemap_layer_style(map, bat.layer).hidden);
    assert_vec2(bat.position, 112, 16);
    assert_rect(zoe_placed_bounds(bat.placed), 109, 4, 6, 12);
    assert_color(frame_pixel(bat.placed.sheet, bat.placed.frame, 5, 11), pattern_at(7, 14));
    assert_float_equal(zoe_properties_number(fields, "life", 0), 3, 0);
    assert_true(zoe_properties_flag(fields, "angry", false));
    assert_color(zoe_properties_color(fields, "hue", RED), BLUE);
    assert_string_equal(zoe_properties_text(fields, "drops", ""), "Key");
    assert_string_equal(zoe_properties_text(fields, "mate", ""), "b-2");
    assert_string_equal(
        zoe_properties_text(zoe_properties_find(fields, "mate")->members, "levelIid", ""), "l-2");
    assert_int_equal(zoe_properties_number(zoe_properties_find(fields, "icon")->members, "tile", 0),
                     bat.tile);
    zoe_properties path = zoe_properties_find(fields, "path")->members;
    assert_int_equal(path.count, 1);
    assert_float_equal(zoe_properties_number(path.items[0].members, "cx", 0), 2, 0);
    assert_string_equal(zoe_properties_find(fields, "__tags")->members.items[0].text, "foe");
    assert_null(zoe_properties_find(fields, "unset"));
    zoe_tilemap_free(map);
}

static void a_level_is_chosen_by_name_or_id_from_any_world_or_file(void **state)
{
    (void)state;
    write_text("levels/b.ldtkl",
               json(LEVEL("B", "'fieldInstances': [{'__identifier': 'music', '__value': 'drums'}]"
                               "," LAYERS(TILES(TILE(8, 8, , ))))));
    const char *text = json(PROJECT_WITH(
        "'a.png'",
        "'levels': [], 'worlds': [{'worldLayout': 'LinearHorizontal', 'levels': [" LEVEL(
            "A", "'worldX': -1, '__bgColor': '#00ff00', " LAYERS(
                     "")) "," LEVEL("B",
                                    "'iid': 'b', 'layerInstances': null, 'externalRelPath': "
                                    "'levels/b.ldtkl'") "]}, {'levels': [" LEVEL("C",
                                                                                 "'worldY': -40, "
                                                                                 "'worldDepth': "
                                                                                 "2, " LAYERS(
                                                                                     "")) "]}]"));
    zoe_tilemap *map = load_map(text, NULL, NULL);
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    assert_true(info.level == 0 && info.level_count == 3 && info.tileset_count == 0);
    assert_color(info.background, GREEN);
    assert_rect(info.levels[1].bounds, 20, 0, 20, 16);
    assert_rect(info.levels[2].bounds, 0, -40, 20, 16);
    assert_int_equal(info.levels[2].depth, 2);
    zoe_tilemap_free(map);
    for (int by_id = 0; by_id < 2; by_id++) {
        map = load_map(text, by_id ? "b" : "B", NULL);
        assert_string_equal(layer_text(map, 0), ". . ./. 3 .");
        assert_string_equal(zoe_properties_text(zoe_tilemap_describe(map).properties, "music", ""),
                            "drums");
        zoe_tilemap_free(map);
    }
    zoe_error error;
    assert_null(zoe_tilemap_load("map", "c", NULL, &error));
    assert_contains(error.message, "no level named \"c\"; closest: \"C\"");
    assert_null(zoe_tilemap_load("levels/b.ldtkl", NULL, NULL, &error));
    assert_contains(error.message, "load the project's .ldtk file");
    assert_contains(load_error("map", NULL).message, "LDtk project, not a sheet; zoe_tilemap_load");
}

#define WITH_BACKGROUND(image, layers)                                                             \
    PROJECT_WITH("null", "'levels': [" LEVEL("A", "'bgRelPath': '" image "', '__bgPos': "          \
                                                  "{'cropRect': [2, 0, 10, 8], 'scale': [2, 2], "  \
                                                  "'topLeftPx': [1, 0]}, " LAYERS(layers)) "]")

static void the_background_picture_is_the_first_layer(void **state)
{
    (void)state;
    zoe_tilemap *map = load_map(json(WITH_BACKGROUND("a.png", "")), NULL, NULL);
    zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, 0);
    assert_int_equal(layer.kind, ZOE_IMAGE_LAYER);
    assert_vec2(layer.image_size, 20, 16);
    assert_vec2(zoe_tilemap_layer_style(map, 0).offset, 1, 0);
    assert_color(frame_pixel(zoe_tilemap_describe_tile(map, layer.image).sheet, 0, 0, 0),
                 pattern_at(2, 0));
    zoe_tilemap_free(map);
}

static void what_is_left_out_of_the_picture_is_a_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_tilemap_free(load_map(json(WITH_BACKGROUND("no.png", TILES(TILE(0, 0, , )) "," LAYER(
                                                                 "Tiles", "'__tilesetDefUid': 2"))),
                              NULL, &heard));
    assert_contains(heard.text, "the background picture is left out");
    assert_contains(heard.text, "that tileset is left out");
    assert_contains(heard.text, "layerInstances[0]: tiles that have no tileset image are left out");
    assert_int_equal(heard.count, 3);
}

static void a_tileset_may_be_an_aseprite_file(void **state)
{
    (void)state;
    skip_unless(ZOE_HAVE_ASEPRITE, "the option aseprite is off");
    size_t size;
    void *bytes = SDL_LoadFile(TESTS_DIR "/fixtures/v1/layered.aseprite", &size);
    write_bytes("b.aseprite", bytes, size);
    SDL_free(bytes);
    zoe_sheet *sprite = load_ok("b.aseprite", NULL);
    zoe_tilemap *map =
        load_map(json(PROJECT_WITH("'b.aseprite'",
                                   "'levels': [" LEVEL("A", LAYERS(TILES(TILE(0, 0, , )))) "]")),
                 NULL, NULL);
    zoe_image first;
    require(zoe_sheet_copy_frame(sprite, 0, &first, NULL));
    assert_same_image(zoe_sheet_image(zoe_tilemap_tileset_at(map, 0).sheet, 0), &first);
    zoe_image_free(&first);
    zoe_tilemap_free(map);
    zoe_sheet_free(sprite);
}

static void damage_and_limits_are_named_with_their_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {PROJECT(TILES("{'px': [0], 'src': [1, 1]}")),
         "levels[0].layerInstances[0].gridTiles[0].px: expected a list of 2 numbers"},
        {PROJECT(LAYER("IntGrid", "'intGridCsv': [1]")), "intGridCsv: expected a value for each"},
        {PROJECT(LAYER("Tiles", "'__tilesetDefUid': 2, 'gridTiles': [{}]")),
         "defs.tilesets[1].relPath: absent.png: cannot open it"},
        {PROJECT_WITH("null", "'levels': []"), "the project has no levels"},
        {PROJECT_WITH("null", "'levels': [" LEVEL("A", "'externalRelPath': 'no.ldtkl'") "]"),
         "line 2, column 77: levels[0].externalRelPath: no.ldtkl: cannot open it"},
        {PROJECT(LAYER("Grid", "'visible': true")), "__type: expected IntGrid, Entities"},
        {PROJECT("{'__type': 'Tiles', '__cWid': 99999, '__cHei': 99999, '__gridSize': 8}"),
         "limits.cells"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_map_refused(json(cases[i][0]), NULL, cases[i][1]);
    assert_map_refused(json(PROJECT(TILES(TILE(0, 0, , ) "," TILE(0, 0, , )))),
                       &(zoe_limits){.objects = 1}, "gridTiles[1]: 2 objects");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(layers_run_from_the_bottom_with_their_tiles_and_values),
        test_with_files(a_tile_lands_on_its_pixel_and_is_mirrored_within_its_cell),
        test_with_files(entities_are_objects_with_their_fields),
        test_with_files(a_level_is_chosen_by_name_or_id_from_any_world_or_file),
        test_with_files(the_background_picture_is_the_first_layer),
        test_with_files(what_is_left_out_of_the_picture_is_a_warning),
        test_with_files(a_tileset_may_be_an_aseprite_file),
        test_with_files(damage_and_limits_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

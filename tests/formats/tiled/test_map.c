/* Tiled's maps, in both syntaxes. How they look is compared with Tiled itself, in cli/tilemap. */
#include "../../world/maps.h"

/* Four tiles of 8x8, in a.png. */
#define XML_TILES "tilewidth='8' tileheight='8'><image source='a.png'/>"
#define XML_MAP(attributes, inside)                                                                \
    "<map width='2' height='2' tilewidth='8' tileheight='8' " attributes ">\n"                     \
    "<tileset firstgid='1' " XML_TILES "</tileset>\n" inside "</map>"
#define XML_DATA(attributes, data)                                                                 \
    XML_MAP("", "<layer><data " attributes ">" data "</data></layer>")
#define JSON_TILES "\"tilewidth\": 8, \"tileheight\": 8, \"image\": \"a.png\""
#define JSON_MAP(tileset, layers)                                                                  \
    "{\"width\": 2, \"height\": 2, \"tilewidth\": 8, \"tileheight\": 8,\n"                         \
    "\"tilesets\": [{\"firstgid\": 1, " JSON_TILES tileset "}],\n\"layers\": [" layers "]}"

#define ZLIB_DATA "eJxjZIAAJgaGBhYGhgQAAyAA6A=="
#define ZSTD_DATA "KLUv/QRYgQAAAQAAAAAAAAACAACABAAAYLLB5fA="

static int enter_with_image(void **state)
{
    int status = enter_scratch_folder(state);
    write_pattern_png("a.png", 16, 16);
    return status;
}
#define test_with_image(test)                                                                      \
    cmocka_unit_test_setup_teardown(test, enter_with_image, leave_scratch_folder)

/* In a build that lacks an option, the error must name it. */
static void assert_same_cells(const char *text, bool is_built, const char *option)
{
    if (!is_built) {
        assert_map_refused(text, NULL, option);
        return;
    }
    zoe_tilemap *map = load_map(text, NULL, NULL);
    assert_string_equal(layer_text(map, 0), "0 ./1x 3yd");
    zoe_tilemap_free(map);
}

static void every_encoding_gives_the_same_cells(void **state)
{
    (void)state;
    assert_same_cells(XML_DATA("encoding='csv'", "\r\n1,0,\r\n2147483650, 1610612740\n"), true, "");
    assert_same_cells(
        XML_DATA("", "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='1610612740'/>"),
        true, "");
    assert_same_cells(XML_DATA("encoding='base64'", "\n AQAAAAAAAAAC\n AACABAAAYA==\n"), true, "");
    assert_same_cells(XML_DATA("encoding='base64' compression='zlib'", ZLIB_DATA), ZOE_HAVE_ZLIB,
                      "-Dzlib=");
    assert_same_cells(XML_DATA("encoding='base64' compression='gzip'",
                               "H4sIAAAAAAACA2NkgAAmBoYGFgaGBAAkm8BzEAAAAA=="),
                      ZOE_HAVE_ZLIB, "-Dzlib=");
    assert_same_cells(XML_DATA("encoding='base64' compression='zstd'", ZSTD_DATA), ZOE_HAVE_ZSTD,
                      "-Dzstd=");
    assert_same_cells(
        JSON_MAP("", "{\"type\": \"tilelayer\", \"data\": [1, 0, 2147483650, 1610612740]}"),
        ZOE_HAVE_JSON, "-Djson=");
    assert_same_cells(JSON_MAP("", "{\"type\": \"tilelayer\", \"compression\": \"\", \"encoding\": "
                                   "\"base64\", \"data\": \"AQAAAAAAAAACAACABAAAYA==\"}"),
                      ZOE_HAVE_JSON, "-Djson=");
}

static void an_infinite_map_is_as_large_as_the_blocks_that_hold_tiles(void **state)
{
    (void)state;
    zoe_tilemap *map = load_map(
        XML_MAP("infinite='1'",
                "<layer><data encoding='csv'>"
                "<chunk x='-2' y='16' width='2' height='1'>0,3</chunk>"
                "<chunk x='99' y='99' width='1' height='1'>0</chunk></data></layer>"
                "<group><layer><data encoding='csv'>"
                "<chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer></group>"),
        NULL, NULL);
    assert_rect(zoe_tilemap_describe(map).bounds, -128, 0, 256, 256);
    assert_int_equal(zoe_tilemap_tile(map, 0, CELL(-1, 16)), 3);
    assert_true(zoe_tilemap_set_tile(map, 2, CELL(-16, 31), 1, NULL));
    zoe_tilemap_free(map);
}

static void check_properties(zoe_properties all)
{
    assert_string_equal(zoe_properties_text(all, "says", ""), "a <b>\nc");
    assert_float_equal(zoe_properties_number(all, "speed", 0), 1.5, 0);
    assert_true(zoe_properties_flag(all, "open", false));
    assert_color(zoe_properties_color(all, "hue", RED), ((zoe_color){2, 3, 4, 1}));
    assert_int_equal(zoe_properties_find(all, "door")->type, ZOE_PROPERTY_OBJECT);
    assert_string_equal(zoe_properties_text(all, "door", ""), "12");
    assert_float_equal(zoe_properties_number(zoe_properties_find(all, "body")->members, "mass", 0),
                       3, 0);
    zoe_properties list = zoe_properties_find(all, "loot")->members;
    assert_int_equal(list.count, 2);
    assert_string_equal(list.items[1].text, "key");
}

static void properties_keep_their_types(void **state)
{
    (void)state;
    zoe_tilemap *map = load_map(
        XML_MAP("class='town' backgroundcolor='#0000ff'",
                "<properties><property name='says'>a &lt;b>\nc</property>"
                "<property name='speed' type='float' value='1.5'/>"
                "<property name='open' type='bool' value='true'/>"
                "<property name='hue' type='color' value='#01020304'/>"
                "<property name='door' type='object' value='12'/>"
                "<property name='body' type='class'><properties>"
                "<property name='mass' type='int' value='3'/></properties></property>"
                "<property name='loot' type='list'><item type='int' value='1'/><item value='key'/>"
                "</property></properties>"
                "<objectgroup><properties><property name='y_sort' type='bool' value='true'/>"
                "</properties></objectgroup>"),
        NULL, NULL);
    check_properties(zoe_tilemap_describe(map).properties);
    assert_string_equal(zoe_tilemap_describe(map).class_name, "town");
    assert_color(zoe_tilemap_describe(map).background, BLUE);
    assert_true(zoe_tilemap_layer_style(map, 0).y_sort);
    zoe_tilemap_free(map);
    if (!ZOE_HAVE_JSON)
        return;
    map = load_map(
        JSON_MAP(", \"tiles\": {\"2\": {\"type\": \"wall\"}}, \"tileproperties\": {\"2\": "
                 "{\"solid\": true}}",
                 "{\"type\": \"group\", \"properties\": ["
                 "{\"name\": \"says\", \"type\": \"string\", \"value\": \"a <b>\\nc\"},"
                 "{\"name\": \"speed\", \"type\": \"float\", \"value\": 1.5},"
                 "{\"name\": \"open\", \"type\": \"bool\", \"value\": true},"
                 "{\"name\": \"hue\", \"type\": \"color\", \"value\": \"#01020304\"},"
                 "{\"name\": \"door\", \"type\": \"object\", \"value\": 12},"
                 "{\"name\": \"body\", \"type\": \"class\", \"value\": {\"mass\": 3}},"
                 "{\"name\": \"loot\", \"type\": \"list\", \"value\": [{\"type\": \"int\", "
                 "\"value\": 1}, {\"type\": \"string\", \"value\": \"key\"}]}]}"),
        NULL, NULL);
    check_properties(zoe_tilemap_layer_at(map, 0).properties);
    assert_string_equal(zoe_tilemap_describe_tile(map, 3).class_name, "wall");
    assert_true(zoe_properties_flag(zoe_tilemap_describe_tile(map, 3).properties, "solid", false));
    zoe_tilemap_free(map);
}

static void objects_have_their_shapes_in_the_world(void **state)
{
    (void)state;
#define OBJECTS                                                                                    \
    "<objectgroup offsetx='100'>"                                                                  \
    "<object id='1' x='8' y='0' width='8' height='16' class='zone'/>"                              \
    "<object id='2' x='8' y='8'><point/></object>"                                                 \
    "<object id='3' x='0' y='0' rotation='90'><polyline points='0,0 8,-1.5'/></object>"            \
    "<object id='4' width='9' height='9'><text>Hello</text></object>"                              \
    "<object id='5' x='8' y='8' gid='2'/></objectgroup>"
    zoe_tilemap *map = load_map(XML_MAP("", OBJECTS), NULL, NULL);
    assert_rect(object_named(map, "1").bounds, 108, 0, 8, 16);
    assert_string_equal(object_named(map, "1").class_name, "zone");
    assert_int_equal(object_named(map, "2").shape, ZOE_OBJECT_POINT);
    assert_int_equal(object_named(map, "3").shape, ZOE_OBJECT_POLYLINE);
    assert_rect(object_named(map, "3").bounds, 100, 0, 1.5, 8);
    assert_string_equal(object_named(map, "4").text, "Hello");
    assert_rect(zoe_placed_bounds(object_named(map, "5").placed), 108, 0, 8, 8);
    zoe_tilemap_free(map);

    map = load_map(XML_MAP("orientation='isometric'", OBJECTS), NULL, NULL);
    zoe_tilemap_object zone = object_named(map, "1");
    assert_int_equal(zone.shape, ZOE_OBJECT_POLYGON);
    assert_vec2(zone.position, 112, 4);
    assert_vec2(zone.points[2], -4, 12);
    assert_vec2(object_named(map, "2").position, 108, 8);
    assert_rect(object_named(map, "5").bounds, 104, 0, 8, 8);
    zoe_tilemap_free(map);
}

static void an_object_overrides_its_template_which_overrides_its_tile(void **state)
{
    (void)state;
#define NUMBERS(name, value)                                                                       \
    "<properties><property name='" name "' type='int' value='" value "'/>"                         \
    "<property name='all' type='int' value='" value "'/></properties>"
    write_text("sets/b.tsx",
               "<tileset tilewidth='8' tileheight='8' objectalignment='center'>"
               "<image source='../a.png'/><tile id='2' type='tree'>" NUMBERS(
                   "tile",
                   "1") "<animation><frame tileid='3' duration='5'/></animation></tile></tileset>");
    write_text("kinds/oak.tx", "<template><tileset firstgid='1' source='../sets/b.tsx'/>"
                               "<object name='oak' gid='3' width='16' height='24'>" NUMBERS(
                                   "template", "2") "</object></template>");
    zoe_tilemap *map = load_map(
        XML_MAP("", "<tileset firstgid='20' source='sets/b.tsx'/><objectgroup>"
                    "<object id='1' template='kinds/oak.tx' x='8' y='12'/>"
                    "<object id='2' template='kinds/oak.tx' name='elm' width='4' gid='1'>" NUMBERS(
                        "own", "3") "</object></objectgroup>"),
        NULL, NULL);
    assert_int_equal(zoe_tilemap_describe(map).tileset_count, 2);
    zoe_tilemap_object oak = object_named(map, "oak");
    assert_string_equal(oak.class_name, "tree");
    assert_rect(oak.bounds, 0, 0, 16, 24);
    assert_ptr_equal(oak.placed.sheet, zoe_tilemap_tileset_at(map, 1).sheet);
    assert_string_equal(cycle_frames(oak.clip), "3");
    assert_float_equal(zoe_properties_number(oak.properties, "all", 0), 2, 0);
    assert_float_equal(zoe_properties_number(oak.properties, "tile", 0), 1, 0);
    zoe_tilemap_object elm = object_named(map, "elm");
    assert_rect(elm.bounds, 0, -24, 4, 24);
    assert_float_equal(zoe_properties_number(elm.properties, "all", 0), 3, 0);
    assert_float_equal(zoe_properties_number(elm.properties, "template", 0), 2, 0);
    assert_null(zoe_properties_find(elm.properties, "tile"));
    zoe_tilemap_free(map);
}

static void tiles_are_fitted_to_their_cells_and_turned_on_hexagons(void **state)
{
    (void)state;
    zoe_tilemap *map = load_map(
        XML_MAP("orientation='hexagonal'",
                "<tileset firstgid='5' tilewidth='16' tileheight='8' tilerendersize='grid' "
                "fillmode='preserve-aspect-fit'><image source='a.png'/></tileset>"
                "<layer><data encoding='csv'>5,805306369,0,0</data></layer>"),
        NULL, NULL);
    assert_rect(zoe_placed_bounds(zoe_tilemap_placed(map, 0, CELL(0, 0))), 0, 2, 8, 4);
    assert_float_equal(zoe_tilemap_placed(map, 0, CELL(1, 0)).transform.degrees, 180, 0);
    zoe_tilemap_free(map);
}

static void what_is_left_out_of_the_picture_is_a_warning(void **state)
{
    (void)state;
    warnings heard = {0};
    zoe_tilemap *map =
        load_map(XML_MAP("", "<layer mode='overlay'><data encoding='csv'>1,5,9,0</data></layer>\n"
                             "<objectgroup mode='add'><object gid='7'/></objectgroup><mystery/>"),
                 NULL, &heard);
    assert_string_equal(layer_text(map, 0), "0 ./. .");
    assert_int_equal(zoe_tilemap_layer_style(map, 1).blend, ZOE_BLEND_ADD);
    assert_contains(heard.text, "map: line 3, column 1: the blend mode \"overlay\" is skipped");
    assert_contains(heard.text, "such as 5, are left out (2)");
    assert_contains(heard.text, "line 4, column 25: the object's tile 7");
    assert_contains(heard.text, "\"mystery\"");
    assert_int_equal(heard.count, 4);
    zoe_tilemap_free(map);
}

static void damage_is_named_with_its_place(void **state)
{
    (void)state;
    write_text("bad.tsx", "<tileset tilewidth='8' tileheight='8'>\n<tile id='x'/></tileset>");
    static const char *const cases[][2] = {
        {"<map tileheight='8'/>", "line 1, column 1: map.tilewidth: expected a whole number"},
        {XML_MAP("orientation='round'", ""), "expected one of orthogonal, isometric"},
        {XML_MAP("orientation='oblique'", ""), "oblique maps are not read"},
        {XML_MAP("", "<layer opacity='half'/>"),
         "line 3, column 1: layer.opacity: expected a number, found \"half\""},
        {XML_DATA("encoding='csv'", "1,2,3"), "line 3, column 8: expected 2x2 tiles, found only 3"},
        {XML_DATA("encoding='csv'", "1,2,3,4,1"), "expected 2x2 tiles, found more"},
        {XML_DATA("encoding='csv'", "1,,3,4"), "after 1 of them, found \",3,4\""},
        {XML_DATA("encoding='csv'", "1,2,3,4294967296"), "after 3 of them"},
        {XML_DATA("encoding='base64'", "AQ?A"), "expected base64, found \"?A\""},
        {XML_DATA("encoding='base64' compression='lzma'", "AAAA"), "data.compression"},
        {XML_DATA("encoding='base64' compression='zlib'", "eJxjZIAAJg"),
         ZOE_HAVE_ZLIB ? "the compressed tiles are damaged" : "-Dzlib="},
        {XML_DATA("encoding='base64' compression='zstd'", ZLIB_DATA),
         ZOE_HAVE_ZSTD ? "the compressed tiles are damaged" : "-Dzstd="},
        {XML_MAP("", "<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>"),
         "polygon.points: expected pairs"},
        {XML_MAP("", "<tileset firstgid='9' source='bad.tsx'/>"),
         "line 3, column 1: bad.tsx: line 2, column 1: tile.id"},
        {XML_MAP("", "<tileset firstgid='9' source='map'/>"), "expected <tileset>, found <map>"},
        {XML_MAP("", "<objectgroup><object template='no.tx'/></objectgroup>"),
         "line 3, column 14: no.tx: cannot open it"},
        {XML_MAP("", "<imagelayer><image source='no.png'/></imagelayer>"), "no.png: cannot open"},
        {JSON_MAP("", "{\"type\": \"tilelayer\", \"data\": [1, -1]}"),
         ZOE_HAVE_JSON ? "line 3, column 46: layers[0].data[1]: expected a tile's" : "-Djson="},
        {"<tileset " XML_TILES "</tileset>", "zoe_sheet_load() opens"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_map_refused(cases[i][0], NULL, cases[i][1]);
}

static void limits_are_named(void **state)
{
    (void)state;
    assert_map_refused(
        "<map width='20000' height='20000' tilewidth='8' tileheight='8'><layer/></map>", NULL,
        "limits.cells");
    assert_map_refused(XML_MAP("", "<layer/><layer/>"), &(zoe_limits){.cells = 7}, "limits.cells");
    assert_map_refused(XML_MAP("infinite='1'",
                               "<layer><data><chunk width='99999' height='99999'/></data></layer>"),
                       NULL, "limits.cells");
    assert_map_refused(XML_MAP("", "<objectgroup><object/><object/></objectgroup>"),
                       &(zoe_limits){.objects = 2}, "limits.objects");
    assert_map_refused(XML_MAP("", "<group><group><group/></group></group>"),
                       &(zoe_limits){.nesting = 3}, "limits.nesting");
    assert_map_refused(XML_MAP("", ""), &(zoe_limits){.pixels = 200}, "limits.pixels");
}

static void a_map_is_no_sheet_and_has_no_levels(void **state)
{
    (void)state;
    zoe_error error;
    write_text("map", XML_MAP("", ""));
    assert_contains(load_error("map", NULL).message, "Tiled map, not a sheet; zoe_tilemap_load()");
    assert_null(zoe_tilemap_load("map", "Cave", NULL, &error));
    assert_contains(error.message, "a Tiled map has no levels");
    write_text("in/map", XML_MAP("", "<tileset firstgid='9' source='../a.tsx'/>"));
    write_pattern_png("in/a.png", 8, 8);
    assert_null(zoe_tilemap_load("in/map", NULL, &(zoe_load_options){.untrusted = true}, &error));
    skip_unless(!is_left_out(&error), error.message);
    assert_contains(error.message, "\"../a.tsx\" leaves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_image(every_encoding_gives_the_same_cells),
        test_with_image(an_infinite_map_is_as_large_as_the_blocks_that_hold_tiles),
        test_with_image(properties_keep_their_types),
        test_with_image(objects_have_their_shapes_in_the_world),
        test_with_image(an_object_overrides_its_template_which_overrides_its_tile),
        test_with_image(tiles_are_fitted_to_their_cells_and_turned_on_hexagons),
        test_with_image(what_is_left_out_of_the_picture_is_a_warning),
        test_with_image(damage_is_named_with_its_place),
        test_with_image(limits_are_named),
        test_with_image(a_map_is_no_sheet_and_has_no_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

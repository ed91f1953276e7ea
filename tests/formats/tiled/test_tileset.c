/* Each test runs once for each form that the build reads, and expects the same of both. */
#include "../checks.h"

#include <stdio.h>

static bool in_json;

/* JSON is written with single quotes here, to spare the escapes. */
static const char *form(const char *xml, const char *json)
{
    static char text[4096];
    SDL_strlcpy(text, in_json ? json : xml, sizeof text);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    return text;
}

#define XML_GRID(tiles)                                                                            \
    "<tileset tilewidth='16' tileheight='16'>\n<image source='a.png' width='64' "                  \
    "height='64'/>\n" tiles "</tileset>"
#define JSON_GRID(tiles)                                                                           \
    "{'type':'tileset','tilewidth':16,'tileheight':16,\n"                                          \
    "'image':'a.png','imagewidth':64,'imageheight':64,\n'tiles':[" tiles "]}"

static const char *spaced_grid(void)
{
    return form("<!DOCTYPE tileset SYSTEM 'map.dtd'><tileset tilewidth='19' tileheight='25' "
                "margin='3' spacing='2' tilecount='1'><image source='a.png' trans='FF00ff' "
                "width='30' height='30'/></tileset>",
                "{'tilewidth':19,'tileheight':'25','margin':3,'spacing':2,'tilecount':1,"
                "'image':'a.png','transparentcolor':'#FF00ff','imagewidth':30,'imageheight':30}");
}

static void tiles_are_counted_from_the_real_image(void **state)
{
    (void)state;
    zoe_image image = pattern_image(64, 64);
    fill_box(&image, (zoe_box){3, 3, 1, 1}, MAGENTA);
    write_png("a.png", &image);
    zoe_image_free(&image);
    zoe_sheet *sheet = load_text_warning(spaced_grid(), "now has 3 columns of tiles, not 1");
    assert_string_equal(zoe_sheet_format(sheet), in_json ? "tiled-json" : "tiled-xml");
    assert_int_equal(zoe_sheet_frame_count(sheet), 6);
    assert_color(frame_pixel(sheet, 0, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 5, 18, 0), pattern_at(63, 30));
    zoe_grid_clip column = {.name = "column", .from = {1, 0}, .to = {1, 1}, .fps = 10};
    assert_string_equal(cycle_frames(zoe_sheet_add_grid_clip(sheet, &column, NULL)), "1 4");
    zoe_sheet_free(sheet);
}

static void metadata_falls_back_on_the_stated_size(void **state)
{
    (void)state;
    zoe_load_options options = {.metadata_only = true, .anchor = {0, 1}};
    zoe_sheet *sheet = load_text(spaced_grid(), &options);
    assert_int_equal(zoe_sheet_frame_count(sheet), 6);
    zoe_sheet_free(sheet);
    require(remove("a.png") == 0);
    sheet = load_ok("sheet", &options);
    assert_int_equal(zoe_sheet_frame_count(sheet), 1);
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 0, 25);
    zoe_sheet_free(sheet);
}

static const char *animated(void)
{
    return form(XML_GRID("<tile id='7'><animation><frame tileid='2' duration='30'/>"
                         "<frame tileid='9' duration='250'/><frame tileid='3' duration='40'/>"
                         "</animation></tile>"),
                JSON_GRID("{'id':7,'animation':[{'tileid':2,'duration':30},"
                          "{'tileid':9,'duration':250},{'tileid':3,'duration':40}]}"));
}

static void an_animation_is_a_clip_named_by_its_tile(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(animated(), "");
    assert_clip_frames(sheet, "7", "2 9 3");
    assert_true(clip_named(sheet, "7").loop);
    assert_int_equal(clip_named(sheet, "7").keyframes[1].duration, MS(250));
    assert_false(zoe_sheet_frame(sheet, 2).timed);
    zoe_sheet_free(sheet);
}

static void odd_steps_are_warnings(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_text_warning(replaced(animated(), "250", "0"), "stops at a step of 0");
    assert_clip_frames(sheet, "7", "2 9");
    assert_false(clip_named(sheet, "7").loop);
    zoe_sheet_free(sheet);
    sheet = load_text_warning(replaced(animated(), "9", "16"), "past the last, 15");
    assert_clip_frames(sheet, "7", "2 3");
    zoe_sheet_free(sheet);
}

static void a_collection_keeps_its_gaps_and_parts(void **state)
{
    (void)state;
    write_pattern_png("b.png", 5, 7);
    zoe_sheet *sheet = load_text_warning(
        form("<tileset tilewidth='64' tileheight='64' columns='0'>"
             "<tile id='4' x='10' y='20' width='6' height='3'><image source='a.png'/></tile>"
             "<tile id='3' x='60'><image source='a.png'/></tile>"
             "<tile id='1'><image source='b.png' width='99' height='99'/></tile></tileset>",
             "{'tilewidth':64,'tileheight':64,'tiles':{"
             "'4':{'x':10,'y':20,'width':6,'height':3,'image':'a.png'},"
             "'3':{'x':60,'image':'a.png'},"
             "'1':{'image':'b.png','imagewidth':99,'imageheight':99}}}"),
        "");
    assert_int_equal(zoe_sheet_frame_count(sheet), 5);
    assert_frame_size(sheet, 0, 0, 0);
    assert_frame_size(sheet, 1, 5, 7);
    assert_frame_size(sheet, 3, 4, 64);
    assert_frame_size(sheet, 4, 6, 3);
    assert_int_equal(zoe_sheet_frame(sheet, 3).image, zoe_sheet_frame(sheet, 4).image);
    assert_color(frame_pixel(sheet, 4, 0, 0), pattern_at(10, 20));
    zoe_sheet_free(sheet);
}

static zoe_sheet *load_objects(void)
{
    return load_text_warning(
        form(XML_GRID("<tile id='2'><objectgroup>"
                      "<object x='1.5' y='2' width='3' height='4'/>"
                      "<object type='spot' x='5' y='6'><point/></object>"
                      "<object class='ball' x='8' y='0' width='4' height='4' rotation='90'>"
                      "<ellipse/></object>"
                      "<object name='upright' x='8' y='2' width='4' height='2' rotation='90'/>"
                      "<object name='diamond' x='8' y='0' width='4' height='4' rotation='45'/>"
                      "<object name='egg' width='8' height='4'><ellipse/></object>"
                      "<object name='pill' width='4' height='12'><capsule/></object>"
                      "<object name='ramp' x='1' y='1'><polygon points='0,0 8,0 8,8.5'/></object>"
                      "<object name='fence'><polyline points='0,0 8,0 8,8'/></object>"
                      "<object width='4' height='4'><text>hi</text></object>"
                      "</objectgroup></tile>"),
             JSON_GRID("{'id':2,'objectgroup':{'objects':["
                       "{'name':'','x':1.5,'y':2,'width':3,'height':4,'ellipse':false},"
                       "{'type':'spot','x':5,'y':6,'point':true},"
                       "{'class':'ball','x':8,'width':4,'height':4,'rotation':90,'ellipse':true},"
                       "{'name':'upright','x':8,'y':2,'width':4,'height':2,'rotation':90},"
                       "{'name':'diamond','x':8,'width':4,'height':4,'rotation':45},"
                       "{'name':'egg','width':8,'height':4,'ellipse':true},"
                       "{'name':'pill','width':4,'height':12,'capsule':true},"
                       "{'name':'ramp','x':1,'y':1,"
                       "'polygon':[{'x':0,'y':0},{'x':8,'y':0},{'x':8,'y':8.5}]},"
                       "{'name':'fence','polyline':[{'x':0,'y':0},{'x':8,'y':0},{'x':8,'y':8}]},"
                       "{'width':4,'height':4,'text':{}}]}}")),
        "tile 2: text, tile and template objects are skipped");
}

static void plain_objects_keep_their_shapes(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_objects();
    assert_int_equal(zoe_sheet_frame(sheet, 2).marker_count, 9);
    assert_vec2(marker_named(sheet, 2, "collision").position, 1.5, 2);
    assert_vec2(marker_named(sheet, 2, "collision").size, 3, 4);
    assert_int_equal(marker_named(sheet, 2, "spot").shape, ZOE_SHAPE_POINT);
    assert_vec2(marker_named(sheet, 2, "ball").position, 6, 2);
    assert_float_equal(marker_named(sheet, 2, "ball").radius, 2, 0);
    assert_vec2(marker_named(sheet, 2, "upright").position, 6, 2);
    assert_vec2(marker_named(sheet, 2, "upright").size, 2, 4);
    assert_vec2(marker_named(sheet, 2, "ramp").points[2], 9, 9.5);
    zoe_sheet_free(sheet);
}

static void other_objects_become_polygons_of_the_same_area(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        zoe_vec2 inside;
        zoe_vec2 outside;
    } cases[] = {
        {"diamond", {8, 5.5F}, {10, 1}},
        {"egg", {7.9F, 2}, {7, 3.6F}},
        {"pill", {3.9F, 9.5F}, {3.8F, 11.5F}},
        {"fence", {8, 4}, {6, 2}},
    };
    zoe_sheet *sheet = load_objects();
    zoe_placed placed = {sheet, 2, zoe_transform_make(0, 0)};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(zoe_placed_contains(placed, cases[i].name, cases[i].inside));
        assert_false(zoe_placed_contains(placed, cases[i].name, cases[i].outside));
    }
    zoe_sheet_free(sheet);
}

static void a_drawing_offset_is_a_warning(void **state)
{
    (void)state;
    zoe_sheet_free(load_text_warning(
        form(XML_GRID("<tileoffset x='0' y='8'/>"), JSON_GRID("],'tileoffset':{'y':8},'x':[")),
        "offset (0, 8) is skipped"));
}

static void errors_name_the_place(void **state)
{
    (void)state;
    assert_refused(replaced(animated(), "250", "-1"),
                   in_json ? "tiles[0].animation[1]: frame.duration" : "column 58: frame.duration");
    assert_refused(replaced(animated(), "7", "2000000000"), "limits.frames");
    assert_refused(replaced(animated(), "16", "65"), "no 65x16 tile fits in the 64x64 image");
    assert_refused(replaced(animated(), "16", "0"), "tilewidth and tileheight above 0");
    assert_refused(replaced(animated(), "a.png", "gone.png"), "line 2, column");
    assert_refused(replaced(spaced_grid(), "FF00ff", "pink"), "expected a colour");
    assert_refused(form("<tileset>\n<tile id='0'><image source='gone.png'/></tile></tileset>",
                        "{'type':'tileset','tiles':[\n{'id':0,'image':'gone.png'}]}"),
                   "line 2, column 1");
}

static void objects_of_an_isometric_tileset_lie_on_its_floor(void **state)
{
    (void)state;
    const char *const forms[] = {
        ZOE_HAVE_XML ? "<tileset tilewidth='64' tileheight='64'><grid orientation='isometric' "
                       "width='64' height='32'/><image source='a.png'/><tile id='0'><objectgroup>"
                       "<object name='floor' x='0' y='0' width='32' height='32'/><object "
                       "name='dot' x='16' y='0'><point/></object></objectgroup></tile></tileset>"
                     : NULL,
        ZOE_HAVE_JSON
            ? "{\"type\": \"tileset\", \"tilewidth\": 64, \"tileheight\": 64, \"image\": "
              "\"a.png\", \"grid\": {\"orientation\": \"isometric\", \"width\": 64, \"height\": "
              "32},"
              "\"tiles\": [{\"id\": 0, \"objectgroup\": {\"objects\": [{\"name\": \"floor\", "
              "\"width\": 32, \"height\": 32}, {\"name\": \"dot\", \"x\": 16, \"point\": true}]}}]}"
            : NULL};
    const zoe_vec2 diamond[] = {{32, 32}, {64, 48}, {32, 64}, {0, 48}};
    for (int i = 0; i < COUNT(forms); i++) {
        if (!forms[i])
            continue;
        zoe_sheet *sheet = load_text(forms[i], NULL);
        zoe_marker shape = marker_named(sheet, 0, "floor");
        require(shape.point_count == COUNT(diamond));
        for (int corner = 0; corner < COUNT(diamond); corner++)
            assert_vec2(shape.points[corner], diamond[corner].x, diamond[corner].y);
        assert_vec2(marker_named(sheet, 0, "dot").position, 48, 40);
        zoe_sheet_free(sheet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(tiles_are_counted_from_the_real_image),
        test_with_files(metadata_falls_back_on_the_stated_size),
        test_with_files(an_animation_is_a_clip_named_by_its_tile),
        test_with_files(odd_steps_are_warnings),
        test_with_files(a_collection_keeps_its_gaps_and_parts),
        test_with_files(plain_objects_keep_their_shapes),
        test_with_files(other_objects_become_polygons_of_the_same_area),
        test_with_files(a_drawing_offset_is_a_warning),
        test_with_files(errors_name_the_place),
        test_with_files(objects_of_an_isometric_tileset_lie_on_its_floor),
    };
    int failed = 0;
    if (ZOE_HAVE_XML)
        failed += cmocka_run_group_tests_name("tsx", tests, NULL, NULL);
    in_json = true;
    if (ZOE_HAVE_JSON)
        failed += cmocka_run_group_tests_name("tsj", tests, NULL, NULL);
    return failed;
}

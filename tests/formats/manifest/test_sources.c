/* A manifest's sources, and what it says of their frames. */
#include "../json_files.h"

static void write_atlas(void)
{
    write_pattern_png("atlas.png", 16, 4);
    write_json(
        "atlas.json",
        "{'meta': {'image': 'atlas.png'}, 'frames': {"
        "'art/walk_0.png': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'pivot': {'x': 1, 'y': 1}},"
        "'art/walk_1.png': {'frame': {'x': 4, 'y': 0, 'w': 4, 'h': 4}},"
        "'0': {'frame': {'x': 8, 'y': 0, 'w': 4, 'h': 4}}},"
        "'animations': {'walk': ['art/walk_0.png', 'art/walk_1.png'], 'die': ['0']}}");
}

static void a_grid_can_have_a_cell_size_margin_spacing_and_colour_key(void **state)
{
    (void)state;
    zoe_image image = pattern_image(12, 7);
    fill_box(&image, (zoe_box){7, 1, 1, 1}, MAGENTA);
    write_png("keyed.png", &image);
    zoe_image_free(&image);
    zoe_sheet *sheet = load_manifest("'source': 'keyed.png', 'color_key': '#FF00ff',"
                                     "'grid': {'cell': [4, 5], 'margin': 1, 'spacing': 2}");
    assert_int_equal(zoe_sheet_frame_count(sheet), 2);
    assert_color(frame_pixel(sheet, 1, 0, 0), CLEAR);
    assert_color(frame_pixel(sheet, 1, 3, 4), pattern_at(10, 5));
    zoe_sheet_free(sheet);
}

static void narrower_frame_keys_replace_wider_ones(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_manifest(
        HERO
        "'anchor': [0.5, 1], 'pivot': [0, -1],"
        "'markers': {'hurt': [{'circle': [4, 3, 2]}, {'rect': [1, 2, 3, 4]}]}, 'frames': ["
        "{'at': [[1, 1]], 'pivot': [2, 3], 'markers': {'hurt': {'polygon': [[0, 0], [4, 0], [2, "
        "5]]}}},"
        "{'from': 6, 'to': 7, 'markers': {'hurt': []}, 'slices': {'left': 2, 'fill_y': 'fixed'}}]");
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 4, 9);
    assert_true(marker_named(sheet, 0, "hurt", 0).radius == 2);
    assert_vec2(marker_named(sheet, 0, "hurt", 1).size, 3, 4);
    assert_vec2(zoe_sheet_frame(sheet, 5).pivot, 2, 3);
    assert_int_equal(zoe_sheet_frame(sheet, 5).marker_count, 1);
    assert_vec2(marker_named(sheet, 5, "hurt", 0).points[2], 2, 5);
    assert_int_equal(zoe_sheet_frame(sheet, 7).marker_count, 0);
    assert_int_equal(zoe_sheet_frame(sheet, 7).slices.left, 2);
    assert_int_equal(zoe_sheet_frame(sheet, 7).slices.fill_y, ZOE_FILL_FIXED);
    zoe_sheet_free(sheet);
}

static void the_load_options_fill_in_what_the_manifest_leaves_out(void **state)
{
    (void)state;
    zoe_sheet *sheet = load_ok(
        write_manifest("'source': 'hero.png', 'clips': [{'name': 'A'}]"),
        &(zoe_load_options){
            .format = "manifest", .columns = 2, .pivot = {3, 4}, .fps = 4, .metadata_only = true});
    assert_cycle(sheet, "A", "0 1");
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "A")), MS(500));
    assert_vec2(zoe_sheet_frame(sheet, 1).pivot, 3, 4);
    assert_null(zoe_sheet_image(sheet, 0)->pixels);
    zoe_sheet_free(sheet);
}

static void a_sources_clips_can_be_changed_replaced_and_added_to(void **state)
{
    (void)state;
    write_atlas();
    zoe_sheet *sheet = load_manifest(
        "'source': 'atlas.json', 'fps': 20, 'pivot': [1, 2], 'clips': ["
        "{'name': 'walk', 'events': {'step': [1]}}, {'name': 'walk', 'events': {'dust': [0]}},"
        "{'name': 'once', 'alias': 'walk', 'fps': 5, 'next': 'die'},"
        "{'name': 'die', 'frames': ['walk_1', '0', 0, 'art/walk_1.png']}]");
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 3);
    assert_vec2(zoe_sheet_frame(sheet, 0).pivot, 1, 2);
    assert_true(describe(sheet, "walk").loop);
    assert_int_equal(describe(sheet, "walk").cue_count, 2);
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "walk")), MS(100));
    assert_false(describe(sheet, "once").loop);
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "once")), MS(400));
    assert_cycle(sheet, "die", "1 2 0 1");
    assert_false(describe(sheet, "die").loop);
    zoe_sheet_free(sheet);
}

static void a_mistyped_name_over_a_sheet_is_refused_with_the_closest(void **state)
{
    (void)state;
    write_atlas();
    assert_refused(write_manifest("'source': 'atlas.json', 'clips': [{'name': 'wlak', 'fps': 5}]"),
                   "no clip named 'wlak'; closest: 'walk'");
    assert_refused(
        write_manifest("'source': 'atlas.json', 'clips': [{'name': 'A', 'frames': ['walk_9']}]"),
        "clips[0].frames[0]: no frame named 'walk_9'");
    assert_refused(
        write_manifest("'source': 'atlas.json', 'clips': [{'name': 'A', 'from': [0, 0]}]"),
        "clips[0].from: the source is not a grid");
}

static void several_sources_follow_each_other_and_are_loaded_once(void **state)
{
    (void)state;
    write_atlas();
    write_pattern_png("fx.png", 8, 4);
    zoe_sheet *sheet = load_manifest(
        "'sources': ['atlas.json', {'source': 'fx.png', 'grid': {'columns': 2}, 'anchor': [1, 1]}],"
        "'frames': [{'source': 'fx.png', 'at': 0, 'pivot': [7, 7]}], 'clips': ["
        "{'name': 'Fx', 'source': 'fx.png'}, {'name': 'Cell', 'frames': [[1, 0], 1]},"
        "{'name': 'A', 'source': 'hero.png', 'grid': {'rows': 3}, 'frames': [[0, 2]]},"
        "{'name': 'B', 'source': 'hero.png', 'grid': {'rows': 3}, 'frames': [1]},"
        "{'name': 'C', 'source': 'hero.png', 'grid': {'rows': 2}}]");
    assert_int_equal(zoe_sheet_frame_count(sheet), 10);
    assert_cycle(sheet, "walk", "0 1");
    assert_cycle(sheet, "Fx", "3 4");
    assert_cycle(sheet, "Cell", "4 1");
    assert_cycle(sheet, "A", "7");
    assert_cycle(sheet, "B", "6");
    assert_cycle(sheet, "C", "8 9");
    assert_vec2(zoe_sheet_frame(sheet, 3).pivot, 7, 7);
    assert_vec2(zoe_sheet_frame(sheet, 4).pivot, 4, 4);
    zoe_sheet_free(sheet);
}

/* A row of 4x4 cells. The last has a red pixel at (1, 2) in the row that starts at `top`. */
static void write_red_point(const char *path, int cells, int height, int top)
{
    zoe_image image = blank_image(4 * cells, height);
    fill_box(&image, (zoe_box){4 * cells - 3, top + 2, 1, 1}, RED);
    write_png(path, &image);
    zoe_image_free(&image);
}

static void an_image_per_animation_inherits_grid_pivot_and_points(void **state)
{
    (void)state;
    write_red_point("idle.png", 2, 8, 4);
    write_red_point("walk.png", 3, 8, 4);
    write_pattern_png("art/jump/sheet.png", 8, 4);
    write_red_point("art/points/jump.png", 2, 4, 0);
    zoe_sheet *sheet = load_manifest(
        "'grid': {'cell': [4, 4]}, 'pivot': [2, 4], 'points': {'colors': {'hand': '#ff0000'}},"
        "'clips': [{'name': 'Idle', 'source': 'idle.png'}, {'name': 'Walk', 'source': 'walk.png'},"
        "{'name': 'Jump', 'source': 'art/jump/sheet.png', 'points': {'image': "
        "'art/points/jump.png'}},"
        "{'name': 'Bare', 'source': 'idle.png', 'points': null}]");
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 4);
    assert_cycle(sheet, "Idle", "0 1");
    assert_cycle(sheet, "Walk", "2 3 4");
    assert_cycle(sheet, "Jump", "5 6");
    assert_cycle(sheet, "Bare", "7 8 9 10");
    for (int frame = 0; frame <= 10; frame++) {
        assert_vec2(zoe_sheet_frame(sheet, frame).pivot, 2, 4);
        assert_int_equal(zoe_sheet_frame(sheet, frame).marker_count,
                         frame == 1 || frame == 4 || frame == 6);
    }
    assert_vec2(marker_named(sheet, 4, "hand", 0).position, 1.5, 2.5);
    assert_vec2(marker_named(sheet, 6, "hand", 0).position, 1.5, 2.5);
    zoe_sheet_free(sheet);
}

static void a_manifest_can_build_on_another_but_not_on_itself(void **state)
{
    (void)state;
    write_json("base.zoe.json",
               "{'zoetrope': 1, " HERO "'clips': [{'name': 'A', 'frames': [3, 4], 'ms': 20}]}");
    zoe_sheet *sheet = load_manifest("'source': 'base.zoe.json', 'clips': ["
                                     "{'name': 'A', 'loop': true}, {'name': 'B', 'from': [0, 2]}]");
    assert_true(describe(sheet, "A").loop);
    assert_int_equal(zoe_clip_duration(clip_named(sheet, "A")), MS(40));
    assert_cycle(sheet, "B", "8");
    zoe_sheet_free(sheet);
    assert_refused(write_manifest("'source': 'test.zoe.json'"), "circle");
}

static void a_missing_source_is_named_unless_a_placeholder_may_stand_in(void **state)
{
    (void)state;
    const char *path = write_manifest("'source': 'gone.png', 'grid': {'columns': 3},"
                                      "'clips': [{'name': 'A', 'from': [0, 0], 'to': [2, 0]}]");
    assert_refused(path, "line 2, column 11: source: gone.png");
    zoe_sheet *sheet = load_ok(path, &(zoe_load_options){.placeholder = true});
    assert_cycle(sheet, "A", "0 1 2");
    zoe_sheet_free(sheet);
}

static void an_untrusted_manifest_cannot_leave_its_folder(void **state)
{
    (void)state;
    write_pattern_png("hero.png", 4, 4);
    write_json("mod/a.zoe.json", "{'zoetrope': 1, 'source': '../hero.png'}");
    zoe_sheet_free(load_quietly("mod/a.zoe.json"));
    zoe_error error = load_error("mod/a.zoe.json", &(zoe_load_options){.untrusted = true});
    assert_contains(error.message, "untrusted");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_grid_can_have_a_cell_size_margin_spacing_and_colour_key),
        test_with_files(narrower_frame_keys_replace_wider_ones),
        test_with_files(the_load_options_fill_in_what_the_manifest_leaves_out),
        test_with_files(a_sources_clips_can_be_changed_replaced_and_added_to),
        test_with_files(a_mistyped_name_over_a_sheet_is_refused_with_the_closest),
        test_with_files(several_sources_follow_each_other_and_are_loaded_once),
        test_with_files(an_image_per_animation_inherits_grid_pivot_and_points),
        test_with_files(a_manifest_can_build_on_another_but_not_on_itself),
        test_with_files(a_missing_source_is_named_unless_a_placeholder_may_stand_in),
        test_with_files(an_untrusted_manifest_cannot_leave_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

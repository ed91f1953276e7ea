/* The builder, and the sheet that it makes. */
#include "support.h"

#include <zoetrope/machine.h>

#include <zoetrope/player.h>

static void a_grid_comes_from_counts_or_a_cell_size(void **state)
{
    (void)state;
    const zoe_grid grids[] = {
        {.columns = 3, .rows = 2, .margin = 2, .spacing = 1, .anchor = {0.5F, 1}},
        {.cell_width = 4, .cell_height = 6, .margin = 2, .spacing = 1, .pivot = {2, 6}}};
    for (int i = 0; i < COUNT(grids); i++) {
        zoe_sheet *sheet = grid_sheet(pattern_image(18, 17), grids[i]);
        zoe_frame last = zoe_sheet_frame(sheet, 5);
        assert_int_equal(zoe_sheet_frame_count(sheet), 6);
        assert_memory_equal(&last.source, (&(zoe_box){12, 9, 4, 6}), sizeof(zoe_box));
        assert_memory_equal(&last.cell, (&(zoe_cell){2, 1}), sizeof(zoe_cell));
        assert_vec2(last.pivot, 2, 6);
        assert_color(frame_pixel(sheet, 5, 1, 1), pattern_at(13, 10));
        zoe_sheet_free(sheet);
    }
}

static void mistakes_give_their_numbers_and_add_nothing(void **state)
{
    (void)state;
    zoe_error error;
    zoe_builder *builder = builder_with(pattern_image(64, 30), ZOE_FILTER_NEAREST);
    assert_int_equal(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 5}, &error), -1);
    assert_contains(error.message, "5 columns do not divide the image's width of 64");
    assert_int_equal(zoe_builder_add_frame(
                         builder, &(zoe_frame_desc){.name = "a", .source = {60, 0, 8, 8}}, &error),
                     -1);
    assert_string_equal(error.message,
                        "frame \"a\": its 8x8 pixels at (60, 0) are outside the 64x30 image");
    assert_int_equal(zoe_builder_add_frame(builder,
                                           &(zoe_frame_desc){.source = {0, 0, 8, 8},
                                                             .slices = {.left = 5, .right = 4}},
                                           &error),
                     -1);
    assert_contains(error.message, "do not fit in 8x8");
    assert_int_equal(zoe_sheet_frame_count(zoe_builder_sheet(builder)), 0);
    require(zoe_clips_add(zoe_builder_clips(builder), &(zoe_clip_desc){.name = "A", .next = "B"},
                          NULL));
    assert_null(zoe_builder_finish(builder, &error));
    assert_contains(error.message, "the next clip of \"A\": no clip named \"B\"");
}

static void content_is_placed_by_its_trim_and_cropped_to_its_frame(void **state)
{
    (void)state;
    zoe_builder *builder = builder_with(pattern_image(16, 16), ZOE_FILTER_NEAREST);
    add_frame(builder,
              (zoe_frame_desc){
                  .source = {4, 4, 4, 4}, .trim_x = 3, .trim_y = -1, .width = 5, .height = 8});
    zoe_sheet *sheet = finish(builder);
    assert_color(frame_pixel(sheet, 0, 2, 0), CLEAR);
    assert_color(frame_pixel(sheet, 0, 4, 0), pattern_at(5, 5));
    assert_int_equal(zoe_sheet_frame(sheet, 0).content.w, 2);
    zoe_sheet_free(sheet);
}

static void a_frame_is_found_by_path_or_by_a_short_name_that_only_it_has(void **state)
{
    (void)state;
    zoe_error error;
    zoe_builder *builder = builder_with(pattern_image(4, 4), ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){.name = "hero/run.png"});
    add_frame(builder, (zoe_frame_desc){.name = "orc/run.png"});
    add_frame(builder, (zoe_frame_desc){.name = "orc/die.png"});
    zoe_sheet *sheet = finish(builder);
    assert_int_equal(zoe_sheet_find_frame(sheet, "orc/run.png", NULL), 1);
    assert_int_equal(zoe_sheet_find_frame(sheet, "die", NULL), 2);
    assert_int_equal(zoe_sheet_find_frame(sheet, "run", &error), ZOE_NO_FRAME);
    assert_contains(error.message, "ambiguous: it fits \"hero/run.png\" and \"orc/run.png\"");
    zoe_sheet_free(sheet);
}

static zoe_sheet *animated(zoe_color color, const char *clip)
{
    zoe_builder *builder = builder_with(solid_image(8, 4, color), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 2}, NULL) == 0);
    add_marker(builder, 1, (zoe_marker){.name = clip, .position = {1, 2}});
    require(zoe_clips_add_grid(zoe_builder_clips(builder),
                               &(zoe_grid_clip){.name = clip, .to = {1, 0}, .fps = 10}, NULL));
    return finish(builder);
}

static bool append_to_a_playing_sheet(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    zoe_sheet *sheet = animated(RED, "First");
    zoe_sheet *other = animated(BLUE, "Second");
    const zoe_clip *first = zoe_sheet_find_clip(sheet, "First", NULL);
    zoe_player player = zoe_player_make(first);
    zoe_player_update(&player, 0.15);
    allow_faults(true);
    bool appended = zoe_sheet_append(sheet, other, error);
    allow_faults(false);
    zoe_sheet_free(other);
    assert_ptr_equal(zoe_sheet_find_clip(sheet, "First", NULL), first);
    assert_int_equal(zoe_player_time(&player), MS(150));
    assert_int_equal(zoe_sheet_frame_count(sheet), appended ? 4 : 2);
    if (appended) {
        assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, "Second", NULL)), "2 3");
        assert_color(frame_pixel(sheet, 3, 0, 0), BLUE);
        assert_true(zoe_sheet_marker(sheet, 3, "Second", 0, NULL));
    }
    zoe_sheet_free(sheet);
    allow_faults(true);
    return appended;
}

static zoe_sheet *fighter(const char *graph)
{
    zoe_sheet *sheet = animated(RED, "Idle");
    const zoe_state_desc states[] = {{.name = "Rest", .clip = "Idle"}};
    require(zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Hit", .fps = 10, .next = "Idle"}, NULL));
    require(zoe_clips_add_graph(
        zoe_sheet_edit_clips(sheet),
        &(zoe_graph_desc){.name = graph, .states = states, .state_count = 1}, NULL));
    return sheet;
}

static void appended_sheets_keep_to_their_own_clips(void **state)
{
    (void)state;
    const char *graphs[] = {"a", "b", "c"};
    zoe_sheet *sheets[] = {fighter(graphs[0]), fighter(graphs[1]), fighter(graphs[2])};
    assert_true(zoe_sheet_append(sheets[1], sheets[2], NULL));
    assert_true(zoe_sheet_append(sheets[0], sheets[1], NULL));
    const zoe_clips *clips = zoe_sheet_clips(sheets[0]);
    for (int i = 0; i < COUNT(sheets); i++) {
        zoe_player player = zoe_player_make(zoe_clips_at(clips, 2 * i + 1));
        zoe_player_update(&player, 0.15);
        assert_ptr_equal(zoe_player_clip(&player), zoe_clips_at(clips, 2 * i));
        zoe_machine machine;
        assert_true(zoe_machine_init(&machine, clips, graphs[i], NULL));
        zoe_machine_update(&machine, &player, 0);
        assert_int_equal(zoe_player_pose(&player).frame, 2 * i);
    }
    for (int i = 0; i < COUNT(sheets); i++)
        zoe_sheet_free(sheets[i]);
}

static void appending_adds_everything_or_nothing(void **state)
{
    (void)state;
    fail_each_allocation(append_to_a_playing_sheet, NULL);
}

static void replacing_an_image_reaches_its_turned_frames(void **state)
{
    (void)state;
    zoe_error error;
    zoe_image pattern = pattern_image(4, 6);
    zoe_builder *builder = builder_with(solid_image(4, 6, RED), ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 4, 6}, .turn = 90});
    zoe_sheet *sheet = finish(builder);
    assert_false(zoe_sheet_replace_image(sheet, 0, &(zoe_image){6, 4, pattern.pixels}, &error));
    assert_contains(error.message, "is 4x6, but its replacement is 6x4");
    assert_ok(zoe_sheet_replace_image(sheet, 0, &pattern, &error), error);
    assert_color(frame_pixel(sheet, 0, 0, 0), pattern_at(3, 0));
    assert_color(frame_pixel(sheet, 0, 5, 0), pattern_at(3, 5));
    zoe_image_free(&pattern);
    zoe_sheet_free(sheet);
}

static void painted_points_are_centres_absent_or_an_error(void **state)
{
    (void)state;
    const zoe_point_color colors[] = {{"hand", RED}, {"head", GREEN}, {"hip", BLUE}};
    zoe_error error;
    zoe_marker point;
    zoe_image layer = blank_image(8, 8);
    zoe_builder *builder = builder_with(pattern_image(16, 8), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 2}, NULL) == 0);
    fill_box(&layer, (zoe_box){1, 2, 1, 1}, RED);
    fill_box(&layer, (zoe_box){4, 4, 2, 2}, GREEN);
    assert_ok(zoe_builder_scan_points(builder, 0, &layer, colors, 3, &error), error);
    fill_box(&layer, (zoe_box){7, 7, 1, 1}, RED);
    assert_false(zoe_builder_scan_points(builder, 1, &layer, colors, 3, &error));
    assert_string_equal(error.message,
                        "frame 1: the point \"hand\" is in two places: (1, 2) and (7, 7)");
    zoe_sheet *sheet = finish(builder);
    require(zoe_sheet_marker(sheet, 0, "hand", 0, &point));
    assert_vec2(point.position, 1.5, 2.5);
    require(zoe_sheet_marker(sheet, 0, "head", 0, &point));
    assert_vec2(point.position, 5, 5);
    assert_false(zoe_sheet_marker(sheet, 0, "hip", 0, &point));
    assert_int_equal(zoe_sheet_frame(sheet, 1).marker_count, 0);
    zoe_image_free(&layer);
    zoe_sheet_free(sheet);
}

static void scanning_many_frames_reads_the_colours_once(void **state)
{
    (void)state;
    zoe_point_color colors[200];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = (zoe_point_color){i ? "other" : "first", pattern_at(i, 0)};
    zoe_image layer = blank_image(2, 1);
    layer.pixels[0] = colors[7].color;
    layer.pixels[1] = colors[0].color;
    zoe_builder *builder = builder_with(pattern_image(200, 1), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 100}, NULL) == 0);
    long before = allocations_so_far();
    for (int frame = 0; frame < 99; frame++)
        require(zoe_builder_scan_points(builder, frame, &layer, colors, COUNT(colors), NULL));
    assert_in_range(allocations_so_far() - before, 0, 1000);
    colors[0].color = pattern_at(0, 1);
    require(zoe_builder_scan_points(builder, 99, &layer, colors, COUNT(colors), NULL));
    zoe_sheet *sheet = finish(builder);
    zoe_marker point;
    require(zoe_sheet_marker(sheet, 98, NULL, 0, &point));
    assert_string_equal(point.name, "first");
    assert_int_equal(zoe_sheet_frame(sheet, 98).marker_count, 2);
    assert_int_equal(zoe_sheet_frame(sheet, 99).marker_count, 1);
    zoe_image_free(&layer);
    zoe_sheet_free(sheet);
}

static void what_a_limit_refuses_leaves_nothing_behind(void **state)
{
    (void)state;
    const zoe_point_color colors[] = {{"hand", pattern_at(0, 0)}, {"head", pattern_at(1, 0)}};
    zoe_image image = pattern_image(2, 1);
    zoe_builder *builder =
        zoe_builder_create(&(zoe_builder_options){.limits = {.frames = 1, .markers = 1}}, NULL);
    require(zoe_builder_add_image(builder, &image, NULL) == 0);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 2, 1}});
    zoe_frame_desc turned = {.source = {0, 0, 2, 1}, .turn = 90};
    assert_int_equal(zoe_builder_add_frame(builder, &turned, NULL), -1);
    assert_false(zoe_builder_scan_points(builder, 0, &image, colors, 2, NULL));
    assert_true(zoe_builder_scan_points(builder, 0, &image, colors, 1, NULL));
    assert_int_equal(zoe_sheet_image_count(zoe_builder_sheet(builder)), 1);
    zoe_image_free(&image);
    zoe_builder_free(builder);
}

static zoe_sheet *sheet_with_names(const char *frame, const char *clip)
{
    zoe_builder *builder = builder_with(pattern_image(2, 2), ZOE_FILTER_NEAREST);
    zoe_image normals = solid_image(2, 2, BLUE);
    require(zoe_builder_set_map(builder, 0, ZOE_MAP_NORMAL, &normals, NULL));
    zoe_image_free(&normals);
    add_frame(builder, (zoe_frame_desc){.name = frame, .source = {0, 0, 2, 2}});
    add_marker(builder, 0, (zoe_marker){.name = "hand"});
    const char *const names[] = {"run", clip};
    for (int i = 0; i < COUNT(names); i++) {
        zoe_clip_desc desc = {
            .name = names[i], .keyframes = &(zoe_keyframe){0}, .keyframe_count = 1, .fps = 10};
        require(zoe_clips_add(zoe_builder_clips(builder), &desc, NULL));
    }
    return finish(builder);
}

static bool append_namesakes(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    zoe_sheet *sheet = sheet_with_names("a/x", "old"), *other = sheet_with_names("b/x", "new");
    allow_faults(true);
    bool added = zoe_sheet_append(sheet, other, error);
    allow_faults(false);
    assert_int_equal(zoe_sheet_frame_count(sheet), 1 + added);
    assert_int_equal(zoe_sheet_image_count(zoe_sheet_normals(sheet)), 1 + added);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), 2 + 2 * added);
    assert_int_equal(zoe_sheet_find_frame(sheet, "b/x", NULL), added ? 1 : ZOE_NO_FRAME);
    assert_int_equal(zoe_sheet_find_frame(sheet, "x", NULL), added ? ZOE_NO_FRAME : 0);
    assert_int_equal(zoe_sheet_find_clip(sheet, "new", NULL) != NULL, added);
    if (added)
        assert_color(frame_pixel(zoe_sheet_normals(sheet), 1, 0, 0), BLUE);
    zoe_sheet_free(sheet);
    zoe_sheet_free(other);
    allow_faults(true);
    return added;
}

static void an_append_that_fails_part_way_leaves_every_lookup_as_it_was(void **state)
{
    (void)state;
    fail_each_allocation(append_namesakes, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_comes_from_counts_or_a_cell_size),
        cmocka_unit_test(mistakes_give_their_numbers_and_add_nothing),
        cmocka_unit_test(content_is_placed_by_its_trim_and_cropped_to_its_frame),
        cmocka_unit_test(a_frame_is_found_by_path_or_by_a_short_name_that_only_it_has),
        cmocka_unit_test(appending_adds_everything_or_nothing),
        cmocka_unit_test(appended_sheets_keep_to_their_own_clips),
        cmocka_unit_test(replacing_an_image_reaches_its_turned_frames),
        cmocka_unit_test(painted_points_are_centres_absent_or_an_error),
        cmocka_unit_test(scanning_many_frames_reads_the_colours_once),
        cmocka_unit_test(what_a_limit_refuses_leaves_nothing_behind),
        cmocka_unit_test(an_append_that_fails_part_way_leaves_every_lookup_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

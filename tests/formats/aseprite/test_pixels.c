#include "sprite_writer.h"

#define HALF_RED ((zoe_color){255, 0, 0, 128})
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Checks the top row of frame 0. */
static void assert_row(const sprite *file, zoe_load_options options, warnings *heard,
                       const zoe_color *colors, int count)
{
    zoe_sheet *sheet = load_sprite(file, options, heard);
    for (int x = 0; x < count; x++)
        assert_color(frame_pixel(sheet, 0, x, 0), colors[x]);
    zoe_sheet_free(sheet);
}

#define assert_shows(file, options, heard, ...)                                                    \
    assert_row(file, options, heard, (zoe_color[]){__VA_ARGS__},                                   \
               COUNT(((zoe_color[]){__VA_ARGS__})))

static void raw_and_compressed_cels_are_cropped_to_the_canvas(void **state)
{
    (void)state;
    for (int raw = 0; raw < 2; raw++) {
        sprite file;
        zoe_image pattern = pattern_image(6, 5);
        begin_sprite(&file, 3, 2, RGBA, LAYER_OPACITY | LAYER_UUIDS);
        add_layer(&file, (layer){0});
        add_cel(&file, (cel){.x = -1, .y = -2, .width = 6, .height = 5, .raw = raw},
                pattern.pixels);
        zoe_sheet *sheet = load_sprite(&file, DEFAULTS, NULL);
        assert_string_equal(zoe_sheet_format(sheet), "aseprite");
        for (int i = 0; i < 6; i++)
            assert_color(frame_pixel(sheet, 0, i % 3, i / 3), pattern_at(i % 3 + 1, i / 3 + 2));
        zoe_sheet_free(sheet);
        zoe_image_free(&pattern);
    }
}

static void every_blend_mode_rounds_as_aseprite_does(void **state)
{
    (void)state;
    static const uint32_t expected[19] = {
        0x6288B8F5, 0x584A25F5, 0xCBA4B9F5, 0xAF7238F5, 0x626626F5, 0xC388B8F5, 0xE9C9C2F5,
        0x47211DF5, 0x7A78B0F5, 0xB36E47F5, 0x9944A3F5, 0xAC7CA6F5, 0x5C7FACF5, 0xC56523F5,
        0x5A80B0F5, 0xC96D2DF5, 0xE9CEC2F5, 0x992111F5, 0xE99627F5};
    for (int mode = 0; mode < COUNT(expected); mode++) {
        sprite file;
        begin_sprite(&file, 2, 1, RGBA, LAYER_OPACITY);
        add_layer(&file, (layer){0});
        add_layer(&file, (layer){.blend = mode, .fade = 25});
        add_dot(&file, (cel){0}, (zoe_color){200, 100, 30, 220});
        add_cel(&file, (cel){.layer = 1, .width = 2},
                (zoe_color[]){{60, 150, 240, 200}, {60, 150, 240, 200}});
        zoe_sheet *sheet = load_sprite(&file, DEFAULTS, NULL);
        assert_int_equal(color_bits(frame_pixel(sheet, 0, 0, 0)), expected[mode]);
        assert_color(frame_pixel(sheet, 0, 1, 0), ((zoe_color){60, 150, 240, 180}));
        zoe_sheet_free(sheet);
    }
}

static void layer_opacity_counts_only_when_the_header_says_so(void **state)
{
    (void)state;
    for (int flags = 0; flags <= LAYER_OPACITY; flags++) {
        sprite file;
        begin_sprite(&file, 1, 1, RGBA, flags);
        add_layer(&file, (layer){.fade = 127});
        add_dot(&file, (cel){.fade = 127}, RED);
        assert_shows(&file, DEFAULTS, NULL, {255, 0, 0, flags ? 64 : 128});
    }
}

static void write_group_over_grey(sprite *file, int flags, layer group)
{
    begin_sprite(file, 2, 1, RGBA, LAYER_OPACITY | flags);
    add_layer(file, (layer){0});
    add_layer(file, group);
    add_layer(file, (layer){.depth = 1});
    add_layer(file, (layer){.depth = 1});
    add_dot(file, (cel){.x = 1}, (zoe_color){100, 100, 100, 255});
    add_cel(file, (cel){.layer = 2, .width = 2}, (zoe_color[]){BLUE, BLUE});
    add_cel(file, (cel){.layer = 3, .width = 2}, (zoe_color[]){RED, RED});
}

static void a_composed_group_fades_and_blends_as_one_picture(void **state)
{
    (void)state;
    sprite file;
    write_group_over_grey(&file, COMPOSED_GROUPS, (layer){.kind = GROUP, .fade = 127});
    assert_shows(&file, DEFAULTS, NULL, HALF_RED, {177, 50, 50, 255});
    write_group_over_grey(&file, COMPOSED_GROUPS, (layer){.kind = GROUP, .blend = MULTIPLY});
    assert_shows(&file, DEFAULTS, NULL, RED, {100, 0, 0, 255});
    write_group_over_grey(&file, 0, (layer){.kind = GROUP, .blend = MULTIPLY, .fade = 255});
    assert_shows(&file, DEFAULTS, NULL, RED, RED);
}

static void z_index_counts_hidden_layers_and_stays_in_a_composed_group(void **state)
{
    (void)state;
    static const struct {
        int flags, z_index;
        bool on_top;
    } cases[] = {{0, 1, false}, {0, 2, true}, {COMPOSED_GROUPS, 9, false}};
    for (int i = 0; i < COUNT(cases); i++) {
        sprite file;
        begin_sprite(&file, 1, 1, RGBA, cases[i].flags);
        add_layer(&file, (layer){.kind = GROUP});
        add_layer(&file, (layer){.depth = 1});
        add_layer(&file, (layer){.hidden = true});
        add_layer(&file, (layer){0});
        add_dot(&file, (cel){.layer = 3}, BLUE);
        add_dot(&file, (cel){.layer = 1, .z_index = cases[i].z_index}, RED);
        assert_shows(&file, DEFAULTS, NULL, cases[i].on_top ? RED : BLUE);
    }
}

static void nothing_goes_behind_the_background(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 1, 1, RGBA, LAYER_OPACITY);
    add_layer(&file, (layer){.background = true, .fade = 255});
    add_layer(&file, (layer){0});
    add_dot(&file, (cel){0}, BLACK);
    add_dot(&file, (cel){.layer = 1, .z_index = -5}, HALF_RED);
    assert_shows(&file, DEFAULTS, NULL, {128, 0, 0, 255});
}

static void grey_sprites_blend_as_they_are_exported(void **state)
{
    (void)state;
    static const struct {
        int mode;
        Uint8 grey;
        int warnings;
    } cases[] = {{MULTIPLY, 78, 0}, {HUE, 100, 1}, {ADDITION, 144, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        sprite file;
        warnings heard = {0};
        begin_sprite(&file, 1, 1, GREY, LAYER_OPACITY);
        add_layer(&file, (layer){0});
        add_layer(&file, (layer){.blend = cases[i].mode});
        add_cel(&file, (cel){0}, (uint8_t[]){200, 255});
        add_cel(&file, (cel){.layer = 1}, (uint8_t[]){100, 255});
        assert_shows(&file, DEFAULTS, &heard, {cases[i].grey, cases[i].grey, cases[i].grey, 255});
        assert_int_equal(heard.count, cases[i].warnings);
    }
}

static void write_indexed(sprite *file, layer bottom, layer top)
{
    begin_sprite(file, 4, 1, INDEXED, LAYER_OPACITY);
    overwrite(file, TRANSPARENT_INDEX_AT, 2, 1);
    add_palette(file, 0, (zoe_color[]){BLUE, HALF_RED, GREEN}, 3);
    add_layer(file, bottom);
    add_layer(file, top);
    add_cel(file, (cel){.width = 3}, (uint8_t[]){0, 0, 2});
    add_cel(file, (cel){.layer = 1, .width = 3}, (uint8_t[]){1, 200, 2});
}

static void in_an_indexed_sprite_the_topmost_index_wins(void **state)
{
    (void)state;
    sprite file;
    warnings heard = {0};
    write_indexed(&file, (layer){0}, (layer){.name = "Shade", .blend = MULTIPLY, .fade = 100});
    assert_shows(&file, DEFAULTS, &heard, HALF_RED, BLUE, CLEAR, CLEAR);
    assert_contains(heard.text, "\"Shade\": Aseprite exports an indexed sprite without opacity");
}

static void a_visible_background_shows_the_transparent_index(void **state)
{
    (void)state;
    sprite file;
    write_indexed(&file, (layer){.background = true}, (layer){0});
    assert_shows(&file, DEFAULTS, NULL, HALF_RED, BLUE, GREEN, GREEN);
    write_indexed(&file, (layer){.background = true, .hidden = true}, (layer){0});
    assert_shows(&file, DEFAULTS, NULL, HALF_RED, CLEAR, CLEAR, CLEAR);
}

static void add_old_palette(sprite *file, int type)
{
    begin_chunk(file, type);
    put_bytes(file, (uint8_t[]){2, 0, 1, 1, 63, 0, 0, 1, 1, 0, 32, 0}, 12);
}

static void old_palettes_count_unless_there_is_a_new_one(void **state)
{
    (void)state;
    static const int types[] = {0x0004, 0x0011, 0x000B};
    for (int i = 0; i < COUNT(types); i++) {
        sprite file;
        begin_sprite(&file, 2, 1, INDEXED, 0);
        add_old_palette(&file, types[i]);
        add_layer(&file, (layer){0});
        add_cel(&file, (cel){.width = 2}, (uint8_t[]){1, 3});
        assert_shows(&file, DEFAULTS, NULL, {i ? 255 : 63, 0, 0, 255}, {0, i ? 130 : 32, 0, 255});
        add_palette(&file, 0, (zoe_color[]){BLACK, BLUE, BLACK, WHITE}, 4);
        add_old_palette(&file, types[i]);
        assert_shows(&file, DEFAULTS, NULL, BLUE, WHITE);
    }
}

static void a_changed_palette_recolours_a_linked_cel_from_that_frame_on(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 2, 1, INDEXED, 0);
    add_palette(&file, 0, (zoe_color[]){BLACK, WHITE, RED}, 3);
    add_layer(&file, (layer){0});
    add_cel(&file, (cel){.width = 2}, (uint8_t[]){1, 2});
    for (int frame = 1; frame < 3; frame++) {
        begin_frame(&file, 100);
        add_link(&file, (cel){0}, 0);
        if (frame == 1)
            add_palette(&file, 2, &GREEN, 1);
    }
    zoe_sheet *sheet = load_sprite(&file, DEFAULTS, NULL);
    for (int frame = 0; frame < 3; frame++) {
        assert_color(frame_pixel(sheet, frame, 0, 0), WHITE);
        assert_color(frame_pixel(sheet, frame, 1, 0), frame ? GREEN : RED);
    }
    zoe_sheet_free(sheet);
}

static void tiles_flip_across_down_and_diagonally(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 13, 1, RGBA, LAYER_UUIDS);
    add_tileset(&file, 7, 2, 2, 2,
                (zoe_color[]){CLEAR, CLEAR, CLEAR, CLEAR, RED, GREEN, BLUE, WHITE});
    add_layer(&file, (layer){.kind = TILEMAP, .tileset = 7});
    add_tilemap(&file, (cel){.x = -1, .width = 7},
                (uint32_t[]){1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_DIAGONAL,
                             1 | FLIP_DIAGONAL | FLIP_X, 0, 99});
    assert_shows(&file, DEFAULTS, NULL, GREEN, GREEN, RED, BLUE, WHITE, RED, BLUE, BLUE, RED, CLEAR,
                 CLEAR, CLEAR, CLEAR);
}

static void what_cannot_be_drawn_is_a_warning(void **state)
{
    (void)state;
    sprite file;
    warnings heard = {0};
    begin_sprite(&file, 1, 1, RGBA, 0);
    overwrite(&file, PIXEL_RATIO_AT, 0x0102, 2);
    add_tileset(&file, 0, 1, 1, 2, NULL);
    add_layer(&file, (layer){.name = "Ground", .kind = TILEMAP});
    add_layer(&file, (layer){.name = "Future", .kind = 9});
    add_layer(&file, (layer){.blend = 40});
    add_tilemap(&file, (cel){0}, (uint32_t[]){1});
    add_link(&file, (cel){.layer = 2}, 5);
    begin_chunk(&file, 0x7777);
    assert_shows(&file, DEFAULTS, &heard, CLEAR);
    assert_contains(heard.text, "pixel ratio of 2:1");
    assert_contains(heard.text, "\"Ground\" has an external or missing tileset");
    assert_contains(heard.text, "\"Future\" is of an unknown kind");
    assert_contains(heard.text, "unknown blend mode 40");
    assert_contains(heard.text, "links to frame 5");
    assert_contains(heard.text, "0x7777");
}

/* Each image layer paints one red pixel of its own. */
static void write_wardrobe(sprite *file)
{
    static const layer layers[] = {{.name = "body"},
                                   {.name = "hats", .kind = GROUP, .hidden = true},
                                   {.name = "red", .depth = 1},
                                   {.name = "spare", .depth = 1, .hidden = true},
                                   {.name = "capes", .kind = GROUP},
                                   {.name = "red", .depth = 1},
                                   {.name = "photo", .reference = true}};
    begin_sprite(file, 5, 1, RGBA, 0);
    for (int i = 0; i < COUNT(layers); i++)
        add_layer(file, layers[i]);
    for (int i = 0, x = 0; i < COUNT(layers); i++) {
        if (layers[i].kind != GROUP)
            add_dot(file, (cel){.layer = i, .x = x++}, RED);
    }
}

static void options_choose_layers_by_name_or_path(void **state)
{
    (void)state;
    sprite file;
    write_wardrobe(&file);
    assert_shows(&file, DEFAULTS, NULL, RED, CLEAR, CLEAR, RED, CLEAR);
    zoe_load_options options = {.layers = NAMES("hats")};
    assert_shows(&file, options, NULL, CLEAR, RED, CLEAR, CLEAR, CLEAR);
    options.layers = NAMES("red");
    assert_shows(&file, options, NULL, CLEAR, RED, CLEAR, RED, CLEAR);
    options.layers = NAMES("body", "hats/spare", "capes/red");
    assert_shows(&file, options, NULL, RED, CLEAR, RED, RED, CLEAR);
    options.skip_layers = NAMES("capes");
    assert_shows(&file, options, NULL, RED, CLEAR, RED, CLEAR, CLEAR);
    options.layers = NULL;
    assert_shows(&file, options, NULL, RED, CLEAR, CLEAR, CLEAR, CLEAR);
}

static void an_unknown_layer_is_refused_with_the_closest_names(void **state)
{
    (void)state;
    sprite file;
    write_wardrobe(&file);
    zoe_error error = refuse_sprite(&file, (zoe_load_options){.skip_layers = NAMES("Cape")});
    assert_int_equal(error.code, ZOE_ERROR_NOT_FOUND);
    assert_contains(error.message, "no layer named \"Cape\"; closest: \"capes\"");
    error = refuse_sprite(&file, (zoe_load_options){.layers = NAMES("capes/spare")});
    assert_int_equal(error.code, ZOE_ERROR_NOT_FOUND);
}

static void a_point_layer_gives_markers_and_is_not_drawn(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 4, 4, RGBA, LAYER_OPACITY);
    add_layer(&file, (layer){.name = "points", .fade = 200});
    add_dot(&file, (cel){.x = 2, .y = 1}, GREEN);
    begin_frame(&file, 100);
    for (int metadata_only = 0; metadata_only < 2; metadata_only++) {
        zoe_load_options options = {
            .points = {&(zoe_point_color){"hand", GREEN}, .color_count = 1, .layer = "points"},
            .metadata_only = metadata_only};
        zoe_sheet *sheet = load_sprite(&file, options, NULL);
        zoe_marker hand;
        assert_true(zoe_sheet_marker(sheet, 0, "hand", 0, &hand));
        assert_vec2(hand.position, 2.5, 1.5);
        assert_false(zoe_sheet_marker(sheet, 1, "hand", 0, NULL));
        if (!metadata_only)
            assert_color(frame_pixel(sheet, 0, 2, 1), CLEAR);
        zoe_sheet_free(sheet);
    }
}

static void frames_are_trimmed_and_equal_ones_share_pixels(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 2000, 2000, RGBA, 0);
    add_layer(&file, (layer){0});
    add_cel(&file, (cel){.x = 50, .y = 60, .width = 4}, (zoe_color[]){CLEAR, RED, BLUE, MAGENTA});
    for (int frame = 1; frame < 200; frame++) {
        begin_frame(&file, frame);
        add_link(&file, (cel){.x = frame < 100 ? 50 : 70, .y = 60}, 0);
    }
    zoe_load_options options = {.use_color_key = true, .color_key = MAGENTA, .limits.pixels = 16};
    zoe_sheet *sheet = load_sprite(&file, options, NULL);
    assert_int_equal(zoe_sheet_image_count(sheet), 1);
    zoe_frame frame = zoe_sheet_frame(sheet, 99);
    assert_int_equal(frame.width, 2000);
    assert_int_equal(frame.duration, MS(99));
    assert_memory_equal(&frame.content, (&(zoe_box){51, 60, 2, 1}), sizeof(zoe_box));
    assert_int_equal(zoe_sheet_frame(sheet, 100).content.x, 71);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raw_and_compressed_cels_are_cropped_to_the_canvas),
        cmocka_unit_test(every_blend_mode_rounds_as_aseprite_does),
        cmocka_unit_test(layer_opacity_counts_only_when_the_header_says_so),
        cmocka_unit_test(a_composed_group_fades_and_blends_as_one_picture),
        cmocka_unit_test(z_index_counts_hidden_layers_and_stays_in_a_composed_group),
        cmocka_unit_test(nothing_goes_behind_the_background),
        cmocka_unit_test(grey_sprites_blend_as_they_are_exported),
        cmocka_unit_test(in_an_indexed_sprite_the_topmost_index_wins),
        cmocka_unit_test(a_visible_background_shows_the_transparent_index),
        cmocka_unit_test(old_palettes_count_unless_there_is_a_new_one),
        cmocka_unit_test(a_changed_palette_recolours_a_linked_cel_from_that_frame_on),
        cmocka_unit_test(tiles_flip_across_down_and_diagonally),
        cmocka_unit_test(what_cannot_be_drawn_is_a_warning),
        cmocka_unit_test(options_choose_layers_by_name_or_path),
        cmocka_unit_test(an_unknown_layer_is_refused_with_the_closest_names),
        cmocka_unit_test(a_point_layer_gives_markers_and_is_not_drawn),
        cmocka_unit_test(frames_are_trimmed_and_equal_ones_share_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "sprite_writer.h"

enum {
    CEL_WIDTH_AT = 22,
    CEL_PIXELS_AT = 26
};

static void write_rich_sprite(sprite *file)
{
    begin_sprite(file, 4, 4, RGBA, LAYER_OPACITY | COMPOSED_GROUPS);
    add_tileset(file, 0, 1, 1, 2, (zoe_color[]){CLEAR, GREEN});
    add_tags(file, &(tag){"walk", 0, 1, ZOE_PING_PONG, 2}, 1);
    add_layer(file, (layer){.kind = GROUP, .fade = 9});
    add_layer(file, (layer){.depth = 1, .blend = HUE});
    add_layer(file, (layer){.kind = TILEMAP});
    add_slice(file, "box", WITH_CENTER | WITH_PIVOT,
              &(slice_key){0, {0, 0, 3, 3}, {1, 1, 1, 1}, 1, 1}, 1);
    add_dot(file, (cel){.layer = 1}, RED);
    add_text(file, "step");
    begin_frame(file, 50);
    add_link(file, (cel){.layer = 1}, 0);
    add_tilemap(file, (cel){.layer = 2, .x = 2}, (uint32_t[]){1});
}

static void write_dot(sprite *file, cel desc)
{
    begin_sprite(file, 8, 8, RGBA, 0);
    add_layer(file, (layer){.name = "ink"});
    add_dot(file, desc, RED);
}

static void assert_refused(const sprite *file, zoe_limits limits, zoe_error_code code,
                           const char *words)
{
    zoe_error error = refuse_sprite(file, (zoe_load_options){.limits = limits});
    assert_contains(error.message, words);
    assert_int_equal(error.code, code);
}

static void assert_damaged(const sprite *file, const char *words)
{
    assert_refused(file, (zoe_limits){0}, ZOE_ERROR_DATA, words);
}

static void a_file_cut_anywhere_is_refused_with_the_place(void **state)
{
    (void)state;
    sprite file;
    write_rich_sprite(&file);
    while (--file.size > 0) {
        zoe_error error = refuse_sprite(&file, (zoe_load_options){.format = "aseprite"});
        assert_int_equal(error.code, ZOE_ERROR_DATA);
        assert_contains(error.message, "byte ");
    }
}

static void wrong_fields_say_what_was_expected_and_found(void **state)
{
    (void)state;
    sprite file;
    write_dot(&file, (cel){.layer = 3});
    assert_damaged(&file,
                   "frame 0: byte 171: expected a cel of one of the 1 layers, found layer 3");
    write_dot(&file, (cel){0});
    add_dot(&file, (cel){0}, BLUE);
    assert_damaged(&file, "expected one cel of layer \"ink\"");
    write_dot(&file, (cel){0});
    add_layer(&file, (layer){.name = "orphan", .depth = 1});
    assert_damaged(&file, "expected layer \"orphan\" at most 0 groups deep, found 1");
    write_dot(&file, (cel){0});
    begin_chunk(&file, 0x2018);
    put(&file, 1000, 2);
    assert_damaged(&file, "expected more fields in chunk 0x2018");
    write_dot(&file, (cel){0});
    overwrite(&file, file.frame_at + 4, 0x1234, 2);
    assert_damaged(&file, "byte 132: expected the mark 0xF1FA of a frame, found 0x1234");
}

static void missing_or_damaged_pixels_name_their_layer(void **state)
{
    (void)state;
    sprite file;
    for (int raw = 0; raw < 2; raw++) {
        write_dot(&file, (cel){.raw = raw});
        overwrite(&file, file.chunk_at + CEL_WIDTH_AT, 2, 2);
        assert_damaged(&file, "layer \"ink\": byte 197: expected 8 bytes of pixels, found fewer");
    }
    write_dot(&file, (cel){0});
    file.bytes[file.size - 1] ^= 1;
    assert_damaged(&file, "found damaged compressed data");
}

static void sizes_are_checked_before_anything_is_inflated(void **state)
{
    (void)state;
    sprite file;
    write_dot(&file, (cel){0});
    overwrite(&file, file.chunk_at + CEL_WIDTH_AT, 0xFFFFFFFF, 4);
    overwrite(&file, file.chunk_at + CEL_PIXELS_AT, 0, 2);
    assert_refused(&file, (zoe_limits){0}, ZOE_ERROR_LIMIT, "limits.pixels");
    begin_sprite(&file, 65535, 1, RGBA, 0);
    assert_refused(&file, (zoe_limits){0}, ZOE_ERROR_LIMIT, "limits.image_side");
    write_rich_sprite(&file);
    assert_refused(&file, (zoe_limits){.frames = 1}, ZOE_ERROR_LIMIT, "limits.frames");
    assert_refused(&file, (zoe_limits){.markers = 1}, ZOE_ERROR_LIMIT, "limits.markers");
    begin_sprite(&file, 1, 1, RGBA, 0);
    for (int depth = 0; depth < 100; depth++)
        add_layer(&file, (layer){.kind = GROUP, .depth = depth});
    assert_refused(&file, (zoe_limits){0}, ZOE_ERROR_LIMIT, "limits.nesting");
}

static void drawing_one_cel_again_and_again_counts_each_time(void **state)
{
    (void)state;
    sprite file;
    zoe_image picture = pattern_image(8, 8);
    begin_sprite(&file, 200, 8, RGBA, 0);
    add_layer(&file, (layer){0});
    add_cel(&file, (cel){.width = 8, .height = 8}, picture.pixels);
    for (int x = 1; x < 100; x++) {
        begin_frame(&file, 100);
        add_link(&file, (cel){.x = x}, 0);
    }
    assert_refused(&file, (zoe_limits){.pixels = 64 * 50}, ZOE_ERROR_LIMIT, "limits.pixels");
    zoe_image_free(&picture);
}

static bool try_to_load(void *user, zoe_error *error)
{
    const sprite *file = user;
    zoe_sheet *sheet = zoe_sheet_load_memory(file->bytes, file->size, NULL, NULL, error);
    bool loaded = sheet != NULL;
    zoe_sheet_free(sheet);
    return loaded;
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    sprite file;
    write_rich_sprite(&file);
    fail_each_allocation(try_to_load, &file);
}

static void cels_may_have_four_times_the_pixels_of_the_limit(void **state)
{
    (void)state;
    sprite file;
    begin_sprite(&file, 1, 1, RGBA, 0);
    for (int i = 0; i < 5; i++) {
        zoe_sheet_free(load_sprite(&file, (zoe_load_options){.limits.pixels = 1}, NULL));
        add_layer(&file, (layer){.blend = 1});
        add_dot(&file, (cel){.layer = i}, RED);
    }
    assert_refused(&file, (zoe_limits){.pixels = 1}, ZOE_ERROR_LIMIT, "4 times limits.pixels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_is_refused_with_the_place),
        cmocka_unit_test(wrong_fields_say_what_was_expected_and_found),
        cmocka_unit_test(missing_or_damaged_pixels_name_their_layer),
        cmocka_unit_test(sizes_are_checked_before_anything_is_inflated),
        cmocka_unit_test(drawing_one_cel_again_and_again_counts_each_time),
        cmocka_unit_test(each_allocation_may_fail),
        test_with_files(cels_may_have_four_times_the_pixels_of_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

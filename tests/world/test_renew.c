/* Reloading a map in place, and knowing when to. */
#include "formats/tilemap/load.h"
#include "maps.h"
#include "world/tilemap_model.h"

#define TILESET(frames)                                                                            \
    "<tileset name='ground' tilewidth='8' tileheight='8'><image source='a.png'/>"                  \
    "<tile id='0'><animation>" frames "</animation></tile></tileset>"
#define FRAME(id) "<frame tileid='" #id "' duration='100'/>"
#define MAP(more, data)                                                                            \
    "<map width='2' height='1' tilewidth='8' tileheight='8'>"                                      \
    "<tileset firstgid='1' source='a.tsx'/>" more "<layer><data encoding='csv'>" data              \
    "</data></layer></map>"
#define SKY "<imagelayer><image source='a.png'/></imagelayer>"

static zoe_tilemap *load_first(void)
{
    write_pattern_png("a.png", 16, 8);
    write_text("a.tsx", TILESET(FRAME(0) FRAME(1)));
    return load_map(MAP(SKY, "1,0"), NULL, NULL);
}

static zoe_tilemap *load_second(void)
{
    write_pattern_png("a.png", 32, 8);
    write_text("a.tsx", TILESET(FRAME(2) FRAME(3)));
    return load_map(MAP("", "1,4"), NULL, NULL);
}

static void a_renewed_map_keeps_its_clock_and_the_addresses_that_sprites_hold(void **state)
{
    (void)state;
    zoe_tilemap *map = load_first();
    zoe_tile_info water = zoe_tilemap_describe_tile(map, 1);
    const zoe_sheet *sky = zoe_tilemap_tileset_at(map, 1).sheet;
    zoe_tilemap_update(map, 0.1);
    zoe_tilemap_set_position(map, (zoe_vec2){5, 6});
    assert_true(zoei_tilemap_renew(map, load_second(), NULL, NULL, NULL));
    assert_string_equal(layer_text(map, 0), "0 3");
    assert_ptr_equal(zoe_tilemap_describe_tile(map, 1).sheet, water.sheet);
    assert_ptr_equal(zoe_tilemap_describe_tile(map, 1).clip, water.clip);
    assert_string_equal(cycle_frames(water.clip), "2 3");
    assert_int_equal(zoe_tilemap_placed(map, 0, CELL(0, 0)).frame, 3);
    assert_rect(zoe_tilemap_describe(map).bounds, 5, 6, 16, 8);
    assert_int_equal(zoe_sheet_frame(sky, 0).width, 16);

    assert_true(zoei_tilemap_renew(map, load_first(), NULL, NULL, NULL));
    assert_ptr_equal(zoe_tilemap_tileset_at(map, 1).sheet, sky);
    zoe_tilemap_free(map);
}

static bool renew(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    zoe_tilemap *map = load_first();
    zoe_tilemap *fresh = load_second();
    const zoe_sheet *held = zoe_tilemap_tileset_at(map, 0).sheet;
    allow_faults(true);
    bool renewed = zoei_tilemap_renew(map, fresh, NULL, NULL, error);
    allow_faults(false);
    assert_string_equal(layer_text(map, renewed ? 0 : 1), renewed ? "0 3" : "0 .");
    assert_int_equal(zoe_tilemap_placed(map, renewed ? 0 : 1, CELL(0, 0)).frame, renewed ? 2 : 0);
    bool is_shared = renewed && zoe_tilemap_tileset_at(map, 0).sheet == held;
    assert_int_equal(zoe_sheet_frame_count(held), is_shared ? 4 : 2);
    zoe_tilemap_free(map);
    return renewed;
}

static void with_memory_short_it_is_renewed_whole_or_not_at_all(void **state)
{
    (void)state;
    fail_each_allocation(renew, NULL);
}

static bool any_file(const char *path)
{
    return path != NULL;
}

static void a_change_to_a_tileset_or_its_image_is_noticed(void **state)
{
    (void)state;
    const zoei_files files = {.most_bytes = 1 << 20};
    for (int changed = 0; changed < 3; changed++) {
        zoei_file_log log = {0};
        zoe_tilemap_free(load_first());
        zoe_tilemap_free(zoei_load_tilemap("map", NULL, NULL, &log, NULL));
        assert_int_equal(zoei_file_log_check(&log, &files, any_file), ZOEI_UNCHANGED);
        write_text(((const char *[]){"map", "a.tsx", "a.png"})[changed], "other");
        assert_int_equal(zoei_file_log_check(&log, &files, any_file), ZOEI_CHANGED);
        zoei_file_log_free(&log);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_renewed_map_keeps_its_clock_and_the_addresses_that_sprites_hold),
        test_with_files(with_memory_short_it_is_renewed_whole_or_not_at_all),
        test_with_files(a_change_to_a_tileset_or_its_image_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

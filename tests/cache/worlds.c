/* Maps, fonts and ambient lists in the cache. */
#include "platform/sdl.h"
#include "world_files.h"

#include <zoetrope/zoetrope.h>

static void expect_reloads(zoe_cache *cache, int count)
{
    int reloaded;
    zoe_error error;
    assert_ok(zoe_cache_poll(cache, &reloaded, &error), error);
    assert_int_equal(reloaded, count);
}

/* A text file that may be half saved must read the same for a while. */
static void let_text_settle(zoe_cache *cache)
{
    expect_reloads(cache, 0);
    SDL_Delay(270);
}

static void expect_one_failure(zoe_cache *cache, const char *text)
{
    zoe_error error;
    assert_false(zoe_cache_poll(cache, NULL, &error));
    assert_contains(error.message, text);
    expect_reloads(cache, 0);
}

static zoe_tile second_tile(const zoe_tilemap *map)
{
    return zoe_tilemap_tile(map, 0, (zoe_cell){1, 0});
}

static void a_map_follows_its_file_its_tileset_and_its_image(void **state)
{
    (void)state;
    write_world_files();
    write_text("b.tmx", MAP("1,1"));
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_tilemap *map = zoe_cache_load_tilemap(cache, "a.tmx", NULL, NULL, NULL);
    zoe_tilemap *other = zoe_cache_load_tilemap(cache, "b.tmx", NULL, NULL, NULL);
    const zoe_sheet *tiles = zoe_tilemap_tileset_at(map, 0).sheet;
    zoe_tilemap_update(map, 0.5);
    expect_reloads(cache, 0);

    write_text("a.tmx", MAP("1,2"));
    expect_reloads(cache, 1);
    assert_int_equal(second_tile(map), 2);
    assert_int_equal(zoe_cache_reload_count(cache, map), 1);
    assert_int_equal(zoe_cache_reload_count(cache, other), 0);
    zoe_cache_release_tilemap(cache, other);

    write_text("a.tsx", TILESET("sand"));
    expect_reloads(cache, 1);
    assert_string_equal(zoe_tilemap_describe_tile(map, 1).class_name, "sand");
    write_pattern_png("tiles.png", 32, 8);
    expect_reloads(cache, 1);
    assert_int_equal(zoe_sheet_frame_count(tiles), 4);
    assert_int_equal(zoe_tilemap_describe(map).time, MS(500));

    write_text("a.tsx", "<tileset name=");
    expect_one_failure(cache, "a.tsx");
    assert_string_equal(zoe_tilemap_describe_tile(map, 1).class_name, "sand");
    assert_int_equal(zoe_cache_reload_count(cache, map), 3);
    write_text("a.tsx", TILESET("mud"));
    expect_reloads(cache, 1);
    assert_string_equal(zoe_tilemap_describe_tile(map, 1).class_name, "mud");
    zoe_cache_free(cache);
}

static void each_load_of_a_map_is_the_game_s_own_and_keeps_its_level(void **state)
{
    (void)state;
    write_world_files();
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_tilemap *map = zoe_cache_load_tilemap(cache, "a.tmx", NULL, NULL, NULL);
    require(zoe_tilemap_set_tile(map, 0, (zoe_cell){1, 0}, 2, NULL));
    assert_int_equal(second_tile(zoe_cache_load_tilemap(cache, "a.tmx", NULL, NULL, NULL)), 0);

#define LEVEL(name) "{\"identifier\":\"" name "\",\"pxWid\":8,\"pxHei\":8,\"layerInstances\":[]}"
#define PROJECT(levels) "{\"jsonVersion\":\"1.5.3\",\"defs\":{},\"levels\":[" levels "]}"
    write_text("a.ldtk", PROJECT(LEVEL("One") "," LEVEL("Two")));
    char name[] = "Two";
    zoe_tilemap *level = zoe_cache_load_tilemap(cache, "a.ldtk", name, NULL, NULL);
    name[0] = 0;
    write_text("a.ldtk", PROJECT(LEVEL("One") "," LEVEL("New") "," LEVEL("Two")));
    expect_reloads(cache, 1);
    assert_int_equal(zoe_tilemap_describe(level).level, 2);
    zoe_cache_free(cache);
}

static void a_font_is_shared_and_follows_its_file_and_its_page(void **state)
{
    (void)state;
    write_world_files();
    zoe_cache *cache = zoe_cache_create(NULL);
    const zoe_font *font = zoe_cache_load_font(cache, "a.fnt", NULL, NULL);
    const zoe_sheet *glyphs = zoe_font_sheet(font);
    assert_ptr_equal(zoe_cache_load_font(cache, "./a.fnt", NULL, NULL), font);
    assert_null(zoe_cache_load(cache, "a.fnt", NULL, NULL));
    zoe_cache_release_font(cache, font);

    write_text("a.fnt", FONT(12));
    let_text_settle(cache);
    expect_reloads(cache, 1);
    assert_float_equal(zoe_font_describe(font).line_height, 12, 0);
    write_text("page.png", "broken");
    expect_one_failure(cache, "page.png");
    assert_color(frame_pixel(glyphs, 0, 1, 1), pattern_at(1, 1));
    zoe_image red = solid_image(8, 8, RED);
    write_png("page.png", &red);
    zoe_image_free(&red);
    expect_reloads(cache, 1);
    assert_color(frame_pixel(glyphs, 0, 1, 1), RED);

    zoe_cache_release_font(cache, font);
    write_pattern_png("page.png", 8, 8);
    expect_reloads(cache, 0);
    zoe_cache_free(cache);
}

static zoe_ambient_state state_at(const zoe_ambient *ambient, int index)
{
    zoe_ambient_state state;
    require(zoe_ambient_get_state(ambient, index, &state));
    return state;
}

static void an_ambient_list_keeps_what_plays_and_what_the_game_added(void **state)
{
    (void)state;
    write_world_files();
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_ambient *ambient = zoe_cache_load_ambient(cache, "a.txt", 5, NULL, NULL);
    zoe_ambient_entry added = state_at(ambient, 1).entry;
    added.id = 99;
    require(zoe_ambient_add(ambient, &added, NULL));
    zoe_ambient_update(ambient, 1);
    zoe_ambient_force(ambient, 1);
    zoe_ambient_force(ambient, 2);
    zoe_ambient_force(ambient, 99);

    write_text("a.txt", RECORD(1, 4, 15) RECORD(7, 2, 20) RECORD(8, 2, 30));
    let_text_settle(cache);
    expect_reloads(cache, 1);
    assert_true(state_at(ambient, 0).playing);
    assert_vec2(state_at(ambient, 0).entry.position, 15, 0);
    assert_int_equal(zoe_clip_duration(state_at(ambient, 0).entry.clip), MS(400));
    assert_false(state_at(ambient, 1).playing || state_at(ambient, 2).playing);
    assert_int_equal(state_at(ambient, 3).entry.id, 99);
    assert_true(state_at(ambient, 3).playing);

    write_pattern_png("strip.png", 4, 4);
    expect_one_failure(cache, "a.txt: line 3");
    assert_int_equal(state_at(ambient, 2).entry.id, 8);
    write_text("a.txt", RECORD(3, 1, 0));
    zoe_cache_poll(cache, NULL, NULL);
    SDL_Delay(270);
    expect_reloads(cache, 1);
    assert_int_equal(state_at(ambient, 1).entry.id, 99);
    assert_false(zoe_ambient_get_state(ambient, 2, &(zoe_ambient_state){0}));
    zoe_cache_release_ambient(cache, ambient);
    zoe_cache_free(cache);
}

static void a_cached_ambient_list_plays_as_a_plain_one_with_its_seed(void **state)
{
    (void)state;
    write_world_files();
    write_text("a.txt", "strip.png\n1\n2\n4\n4\n0\n0\n100\n20\n");
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_ambient *cached = zoe_cache_load_ambient(cache, "a.txt", 5, NULL, NULL);
    zoe_ambient *plain = zoe_ambient_create(5, NULL);
    require(zoe_ambient_load(plain, "a.txt", NULL, NULL));
    zoe_ambient_update(cached, 60);
    zoe_ambient_update(plain, 60);
    require(state_at(plain, 0).starts > 0);
    assert_int_equal(state_at(cached, 0).started_at, state_at(plain, 0).started_at);
    zoe_ambient_free(plain);
    zoe_cache_free(cache);
}

static bool load_and_reload(void *user, zoe_error *error)
{
    (void)user;
    allow_faults(false);
    write_world_files();
    allow_faults(true);
    zoe_cache *cache = zoe_cache_create(error);
    zoe_tilemap *map = cache ? zoe_cache_load_tilemap(cache, "a.tmx", NULL, NULL, error) : NULL;
    const zoe_font *font = map ? zoe_cache_load_font(cache, "a.fnt", NULL, error) : NULL;
    zoe_ambient *ambient = font ? zoe_cache_load_ambient(cache, "a.txt", 0, NULL, error) : NULL;
    bool ok = ambient != NULL;
    if (ok) {
        allow_faults(false);
        write_text("a.tmx", MAP("1,2"));
        write_pattern_png("page.png", 8, 9);
        write_pattern_png("strip.png", 20, 4);
        allow_faults(true);
        ok = zoe_cache_poll(cache, NULL, error);
        assert_int_equal(second_tile(map), zoe_cache_reload_count(cache, map) ? 2 : 0);
        assert_int_equal(zoe_sheet_image(zoe_font_sheet(font), 0)->height,
                         8 + zoe_cache_reload_count(cache, font));
        assert_int_equal(zoe_clip_duration(state_at(ambient, 1).entry.clip), MS(200));
    }
    zoe_cache_free(cache);
    return ok;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(load_and_reload, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_map_follows_its_file_its_tileset_and_its_image),
        test_with_files(each_load_of_a_map_is_the_game_s_own_and_keeps_its_level),
        test_with_files(a_font_is_shared_and_follows_its_file_and_its_page),
        test_with_files(an_ambient_list_keeps_what_plays_and_what_the_game_added),
        test_with_files(a_cached_ambient_list_plays_as_a_plain_one_with_its_seed),
        test_with_files(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

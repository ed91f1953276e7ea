#include "support.h"

#include <zoetrope/skin.h>

/* Two frames of one pixel each. */
static zoe_sheet *body(zoe_color first, zoe_color second)
{
    zoe_image image = solid_image(2, 1, first);
    image.pixels[1] = second;
    zoe_builder *builder = builder_with(image, ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 2}, NULL) == 0);
    add_marker(builder, 1, (zoe_marker){.name = "hand"});
    return finish(builder);
}

static zoe_sheet *bake(const zoe_sheet *sheet, zoe_skin skin)
{
    zoe_error error;
    zoe_sheet *baked = zoe_sheet_bake_skin(sheet, &skin, &error);
    assert_ok(baked, error);
    return baked;
}

static void red_and_green_are_a_place_in_layered_skins(void **state)
{
    (void)state;
    zoe_sheet *sheet = body((zoe_color){3, 1, 77, 255}, (zoe_color){0, 2, 0, 100});
    zoe_image layers[] = {pattern_image(4, 4), blank_image(4, 4)};
    fill_box(&layers[1], (zoe_box){0, 2, 1, 1}, GREEN);
    zoe_sheet *baked = bake(sheet, (zoe_skin){.layers = layers, .layer_count = 2});
    assert_ptr_equal(zoe_sheet_clips(baked), zoe_sheet_clips(sheet));
    assert_false(zoe_sheet_append(baked, sheet, NULL));
    zoe_clips_free(zoe_sheet_edit_clips(sheet));
    zoe_sheet_free(sheet);
    assert_color(frame_pixel(baked, 0, 0, 0), pattern_at(3, 1));
    assert_color(frame_pixel(baked, 1, 0, 0), ((zoe_color){0, 255, 0, 100}));
    assert_true(zoe_sheet_marker(baked, 1, "hand", 0, NULL));
    zoe_sheet_free(baked);
    zoe_image_free(&layers[0]);
    zoe_image_free(&layers[1]);
}

static void a_map_finds_colours_and_reports_a_missing_one(void **state)
{
    (void)state;
    zoe_sheet *sheet = body(BLUE, MAGENTA);
    zoe_image skin = pattern_image(2, 1);
    zoe_color places[] = {RED, BLUE};
    zoe_skin mapped = {.layers = &skin, .layer_count = 1, .map = &(zoe_image){2, 1, places}};
    zoe_error error;
    assert_null(zoe_sheet_bake_skin(sheet, &mapped, &error));
    assert_string_equal(error.message, "frame 1: pixel (0, 0) is #ff00ff, which is not in the map");
    mapped.keep_unmapped = true;
    zoe_sheet *baked = bake(sheet, mapped);
    assert_color(frame_pixel(baked, 0, 0, 0), pattern_at(1, 0));
    assert_color(frame_pixel(baked, 1, 0, 0), MAGENTA);
    places[0] = BLUE;
    assert_null(zoe_sheet_bake_skin(sheet, &mapped, &error));
    assert_contains(error.message, "#0000ff a second time at (1, 0)");
    zoe_sheet_free(baked);
    zoe_sheet_free(sheet);
    zoe_image_free(&skin);
}

static bool swap_palette(void *sheet, zoe_error *error)
{
    const zoe_swap swaps[] = {{RED, BLUE}, {BLUE, GREEN}};
    zoe_sheet *baked =
        zoe_sheet_bake_skin(sheet, &(zoe_skin){.swaps = swaps, .swap_count = 2}, error);
    if (!baked)
        return false;
    assert_color(zoe_sheet_image(baked, 0)->pixels[0], BLUE);
    assert_color(zoe_sheet_image(baked, 0)->pixels[1], GREEN);
    zoe_sheet_free(baked);
    return true;
}

static void a_palette_swap_changes_each_colour_once(void **state)
{
    (void)state;
    zoe_sheet *sheet = body(RED, BLUE);
    fail_each_allocation(swap_palette, sheet);
    assert_color(frame_pixel(sheet, 0, 0, 0), RED);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(red_and_green_are_a_place_in_layered_skins),
        cmocka_unit_test(a_map_finds_colours_and_reports_a_missing_one),
        cmocka_unit_test(a_palette_swap_changes_each_colour_once),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

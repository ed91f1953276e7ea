#include "support.h"

#include <math.h>

static const zoe_vec2 CUP[] = {{0, 0}, {2, 0}, {2, 8}, {8, 8}, {8, 0}, {10, 0}, {10, 10}, {0, 10}};

static zoe_world_marker placed_shape(zoe_marker marker, float x, float y)
{
    return (zoe_world_marker){.marker = marker, .transform = zoe_transform_make(x, y)};
}

static zoe_sheet *fighter(void)
{
    zoe_image image = blank_image(32, 32);
    fill_box(&image, (zoe_box){24, 10, 1, 1}, RED);
    zoe_builder *builder = builder_with(image, ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 32, 32}, .pivot = {16, 32}});
    add_marker(builder, 0, (zoe_marker){.name = "hand", .position = {24, 10}});
    add_marker(
        builder, 0,
        (zoe_marker){.name = "hurt", .shape = ZOE_SHAPE_CIRCLE, .position = {16, 6}, .radius = 4});
    add_marker(builder, 0,
               (zoe_marker){
                   .name = "hurt", .shape = ZOE_SHAPE_RECT, .position = {12, 12}, .size = {8, 20}});
    return finish(builder);
}

static void a_point_follows_the_whole_transform(void **state)
{
    (void)state;
    zoe_sheet *sheet = fighter();
    zoe_placed placed = {sheet, 0, zoe_transform_make(100, 100)};
    zoe_vec2 hand;
    require(zoe_placed_point(placed, "hand", &hand));
    assert_vec2(hand, 108, 78);
    placed.transform.flip = ZOE_FLIP_X;
    assert_vec2(zoe_placed_to_world(placed, (zoe_vec2){24, 10}), 92, 78);
    placed.transform.scale = (zoe_vec2){2, 1};
    placed.transform.degrees = 90;
    require(zoe_placed_point(placed, "hand", &hand));
    assert_true(hand.x == 122 && hand.y == 84);
    assert_false(zoe_placed_point(placed, "foot", &hand));
    zoe_sheet_free(sheet);
}

static void markers_that_share_a_name_are_listed_and_all_hit(void **state)
{
    (void)state;
    zoe_sheet *sheet = fighter();
    zoe_placed a = {sheet, 0, zoe_transform_make(0, 0)};
    zoe_placed b = {sheet, 0, zoe_transform_make(8, 0)};
    zoe_world_marker marker;
    zoe_vec2 outline[4];
    require(zoe_placed_marker(a, "hurt", 1, &marker));
    assert_false(zoe_placed_marker(a, "hurt", 2, NULL));
    assert_int_equal(marker.marker.id, zoe_clips_name_id(zoe_sheet_clips(sheet), "hurt"));
    assert_int_equal(zoe_world_marker_outline(&marker, outline, 4), 4);
    assert_vec2(outline[2], 4, 0);
    zoe_rect bounds = zoe_world_marker_bounds(&marker);
    assert_memory_equal(&bounds, (&(zoe_rect){-4, -20, 8, 20}), sizeof bounds);
    assert_true(zoe_placed_contains(a, "hurt", (zoe_vec2){0, -28}));
    assert_true(zoe_placed_contains(a, "hurt", (zoe_vec2){0, -1}));
    assert_false(zoe_placed_contains(a, "hurt", (zoe_vec2){3.5F, -29.5F}));
    assert_true(zoe_placed_overlap_rect(a, "hurt", (zoe_rect){3, -3, 9, 9}));
    assert_false(zoe_placed_overlap_rect(a, "hand", (zoe_rect){3, -3, 9, 9}));
    assert_true(zoe_placed_overlap(a, "hurt", b, "hurt"));
    b.transform.position.x = 8.01F;
    assert_false(zoe_placed_overlap(a, "hurt", b, "hurt"));
    zoe_sheet_free(sheet);
}

static void the_pixel_hit_test_follows_alpha(void **state)
{
    (void)state;
    zoe_sheet *sheet = fighter();
    zoe_placed placed = {sheet, 0, {{100, 100}, {4, 4}, 0, ZOE_FLIP_X, 0}};
    assert_true(zoe_placed_hit_pixel(placed, (zoe_vec2){66, 14}));
    assert_false(zoe_placed_hit_pixel(placed, (zoe_vec2){69, 14}));
    assert_false(zoe_placed_hit_pixel(placed, (zoe_vec2){134, 14}));
    assert_false(zoe_placed_hit_pixel(placed, (zoe_vec2){NAN, 1e30F}));
    zoe_sheet_free(sheet);
}

static void the_hollow_of_a_concave_polygon_is_empty(void **state)
{
    (void)state;
    zoe_world_marker cup = placed_shape(
        (zoe_marker){.shape = ZOE_SHAPE_POLYGON, .points = CUP, .point_count = COUNT(CUP)}, 0, 0);
    zoe_world_marker ball =
        placed_shape((zoe_marker){.shape = ZOE_SHAPE_CIRCLE, .radius = 2.9F}, 5, 4);
    zoe_world_marker box = zoe_world_marker_from_rect((zoe_rect){3, -5, 4, 12});
    zoe_world_marker around = zoe_world_marker_from_rect((zoe_rect){-5, -5, 20, 20});
    assert_false(zoe_world_marker_overlap(&cup, &ball));
    assert_false(zoe_world_marker_overlap(&cup, &box));
    assert_true(zoe_world_marker_overlap(&cup, &around));
    ball.transform.scale.x = 1.1F;
    assert_true(zoe_world_marker_overlap(&ball, &cup));
    ball.transform.scale.y = 0;
    assert_false(zoe_world_marker_overlap(&ball, &around));
}

static zoe_world_marker random_shape(uint64_t *seed)
{
    zoe_marker marker = {.shape = (zoe_shape)(1 + random_below(seed, 3)),
                         .size = {9, 3},
                         .radius = 4,
                         .points = CUP,
                         .point_count = COUNT(CUP)};
    zoe_world_marker placed = placed_shape(marker, 0, 0);
    placed.transform.position.x = (float)random_below(seed, 2400) / 100;
    placed.transform.position.y = (float)random_below(seed, 2400) / 100;
    placed.transform.scale.x = (float)(30 + random_below(seed, 200)) / 100;
    placed.transform.scale.y = (float)(30 + random_below(seed, 200)) / 100;
    placed.transform.degrees = (float)random_below(seed, 360);
    placed.transform.flip = (zoe_flip)random_below(seed, 4);
    placed.pivot = (zoe_vec2){2, 1};
    return placed;
}

/* In the marker's own space, where each shape is simple. */
static bool holds(const zoe_world_marker *shape, zoe_vec2 world, float slack)
{
    zoe_vec2 p;
    require(zoe_transform_unapply(&shape->transform, world, &p));
    p = (zoe_vec2){p.x + shape->pivot.x, p.y + shape->pivot.y};
    if (shape->marker.shape == ZOE_SHAPE_CIRCLE)
        return hypotf(p.x, p.y) <= 4 + slack;
    bool is_cup = shape->marker.shape == ZOE_SHAPE_POLYGON;
    bool in_box = p.x >= -slack && p.y >= -slack && p.x <= (is_cup ? 10.0F : 9.0F) + slack &&
                  p.y <= (is_cup ? 10.0F : 3.0F) + slack;
    return in_box && !(is_cup && p.x > 2 + slack && p.x < 8 - slack && p.y < 8 - slack);
}

static bool edge_enters(const zoe_world_marker *a, const zoe_world_marker *b, float slack)
{
    enum {
        SAMPLES = 1600
    };
    zoe_vec2 outline[32];
    int corners = zoe_world_marker_outline(a, outline, COUNT(outline));
    for (int i = 0; i < SAMPLES; i++) {
        zoe_vec2 from = outline[i * corners / SAMPLES];
        zoe_vec2 to = outline[(i * corners / SAMPLES + 1) % corners];
        float share = (float)(i * corners % SAMPLES) / SAMPLES;
        if (holds(b, (zoe_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                  slack))
            return true;
    }
    return false;
}

static void overlap_agrees_with_walking_the_outlines(void **state)
{
    (void)state;
    uint64_t seed = 3;
    int hits = 0;
    for (int trial = 0; trial < 800; trial++) {
        zoe_world_marker a = random_shape(&seed);
        zoe_world_marker b = random_shape(&seed);
        bool overlaps = zoe_world_marker_overlap(&a, &b);
        float slack = overlaps ? 0.15F : -0.001F;
        assert_int_equal(zoe_world_marker_overlap(&b, &a), overlaps);
        assert_int_equal(edge_enters(&a, &b, slack) || edge_enters(&b, &a, slack), overlaps);
        hits += overlaps;
    }
    assert_in_range(hits, 150, 650);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_follows_the_whole_transform),
        cmocka_unit_test(markers_that_share_a_name_are_listed_and_all_hit),
        cmocka_unit_test(the_pixel_hit_test_follows_alpha),
        cmocka_unit_test(the_hollow_of_a_concave_polygon_is_empty),
        cmocka_unit_test(overlap_agrees_with_walking_the_outlines),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

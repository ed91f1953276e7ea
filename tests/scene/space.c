/* Scene queries give what brute force gives, in the scene's order. */
#include "support.h"

#include <math.h>
#include <zoetrope/zoetrope.h>

enum {
    SPRITES = 240
};

typedef struct crowd {
    zoe_sheet *sheet;
    zoe_scene *scene;
    zoe_sprite sprites[SPRITES];
} crowd;

static const char *const NAMES[] = {"body", "blade", NULL, "unknown"};

static zoe_vec2 random_point(uint64_t *seed)
{
    const float x = (float)random_below(seed, 600) - 300;
    return (zoe_vec2){x, (float)random_below(seed, 600) - 300};
}

static void gather(crowd *all, uint64_t *seed)
{
    static const zoe_vec2 spike[] = {{0, 0}, {25, 3}, {4, 4}, {2, 20}};
    zoe_builder *builder = builder_with(blank_image(40, 8), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 5, .pivot = {4, 4}}, NULL) ==
            0);
    add_marker(builder, 0, (zoe_marker){.name = "body", .shape = ZOE_SHAPE_RECT, .size = {8, 8}});
    add_marker(builder, 1, (zoe_marker){.name = "body", .shape = ZOE_SHAPE_CIRCLE, .radius = 9});
    add_marker(builder, 1, (zoe_marker){.name = "body", .shape = ZOE_SHAPE_RECT, .size = {30, 2}});
    add_marker(builder, 2,
               (zoe_marker){
                   .name = "blade", .shape = ZOE_SHAPE_POLYGON, .points = spike, .point_count = 4});
    add_marker(builder, 2, (zoe_marker){.name = "body", .position = {4, 4}});
    add_marker(builder, 3, (zoe_marker){.name = "blade", .shape = ZOE_SHAPE_CIRCLE, .radius = 6});
    all->sheet = finish(builder);
    all->scene = zoe_scene_create(NULL);
    for (int i = 0; i < SPRITES; i++) {
        zoe_sprite *sprite = &all->sprites[i];
        zoe_sprite_init(sprite,
                        &(zoe_sprite_options){.sheet = all->sheet, .position = random_point(seed)});
        sprite->frame = random_below(seed, 5);
        sprite->transform.degrees = (float)(random_below(seed, 2) * random_below(seed, 360));
        sprite->transform.scale.x = i % 60 == 7 ? 40 : (float)(1 + random_below(seed, 3));
        sprite->transform.scale.y = i == 11 ? 1e12F : i == 12 ? NAN : 1;
        if (i % 8 == 1)
            require(
                zoe_sprite_attach(sprite, sprite - 1, &(zoe_attachment){.offset = {5, 0}}, NULL));
        if (i % 16 != 1)
            require(zoe_scene_add(all->scene, sprite, NULL));
    }
}

static void disperse(crowd *all)
{
    zoe_scene_free(all->scene);
    for (int i = 0; i < SPRITES; i++)
        zoe_sprite_destroy(&all->sprites[i]);
    zoe_sheet_free(all->sheet);
}

/* Returns how many there are. */
static int assert_touching(const crowd *all, zoe_hits hits, const char *name,
                           const zoe_world_marker *shape)
{
    int next = 0;
    for (const zoe_sprite *sprite = all->sprites; sprite < all->sprites + SPRITES; sprite++) {
        bool touches = false;
        zoe_world_marker marker;
        for (int i = 0; zoe_placed_marker(zoe_sprite_placed(sprite), name, i, &marker); i++)
            touches = touches || zoe_world_marker_overlap(shape, &marker);
        require(!touches || (next < hits.count && hits.items[next++].sprite == sprite));
    }
    assert_int_equal(hits.count, next);
    return next;
}

static void points_rectangles_and_lines_match_brute_force(void **state)
{
    (void)state;
    static crowd all;
    uint64_t seed = 1;
    int found[3] = {0};
    gather(&all, &seed);
    zoe_space *space = zoe_space_create(NULL);
    require(zoe_space_fill(space, all.scene, NULL));
    for (int trial = 0; trial < 400; trial++) {
        const char *name = NAMES[trial % COUNT(NAMES)];
        const zoe_vec2 at = random_point(&seed);
        const zoe_vec2 reach = zoe_vec2_scale(random_point(&seed), trial % 3 ? 0.125F : 2);
        const zoe_vec2 ends[] = {at, zoe_vec2_add(at, reach)};
        const zoe_rect rect = {at.x, at.y, fabsf(reach.x), fabsf(reach.y)};
        zoe_world_marker shape = zoe_world_marker_from_rect(rect);
        found[0] += assert_touching(&all, zoe_space_in_rect(space, name, rect, NULL), name, &shape);
        shape.marker.shape = ZOE_SHAPE_POINT;
        found[1] += assert_touching(&all, zoe_space_at_point(space, name, at, NULL), name, &shape);
        shape.marker = (zoe_marker){.shape = ZOE_SHAPE_POLYGON, .points = ends, .point_count = 2};
        found[2] += assert_touching(&all, zoe_space_on_line(space, name, ends[0], ends[1], NULL),
                                    name, &shape);
    }
    require(found[0] > 500 && found[1] > 20 && found[2] > 200);
    zoe_space_free(space);
    disperse(&all);
}

static void pairs_and_touching_match_brute_force(void **state)
{
    (void)state;
    static crowd all;
    uint64_t seed = 2;
    gather(&all, &seed);
    zoe_space *spaces[] = {zoe_space_create(NULL), zoe_space_create(NULL)};
    for (int trial = 0; trial < 9; trial++) {
        const char *name = NAMES[trial % 3];
        const char *other_name = NAMES[trial / 3];
        all.sprites[trial * 8].transform.position = random_point(&seed);
        require(zoe_space_fill(spaces[0], all.scene, NULL) &&
                zoe_space_fill_array(spaces[1], all.sprites, SPRITES, 0, NULL));
        const zoe_hits pairs = zoe_space_pairs(spaces[0], name, other_name, NULL);
        int next_pair = 0;
        for (zoe_sprite *a = all.sprites; a < all.sprites + SPRITES; a++) {
            const zoe_hits near = zoe_space_touching(spaces[1], other_name, a, name, NULL);
            int next = 0;
            for (zoe_sprite *b = all.sprites; b < all.sprites + SPRITES; b++) {
                if (a == b || !zoe_placed_overlap(zoe_sprite_placed(a), name, zoe_sprite_placed(b),
                                                  other_name))
                    continue;
                require(next < near.count && near.items[next++].sprite == b);
                if (name == other_name && b < a)
                    continue;
                require(next_pair < pairs.count && pairs.items[next_pair].sprite == a &&
                        pairs.items[next_pair].other == b);
                next_pair++;
            }
            assert_int_equal(near.count, next);
        }
        assert_int_equal(pairs.count, next_pair);
        require(next_pair > 5);
    }
    assert_false(zoe_space_fill_array(spaces[1], all.sprites, SPRITES, 8, NULL));
    const long before = allocations_so_far();
    require(zoe_space_fill(spaces[0], all.scene, NULL) &&
            zoe_space_pairs(spaces[0], NULL, NULL, NULL).count > 0);
    assert_int_equal(allocations_so_far(), before);
    zoe_space_free(spaces[0]);
    zoe_space_free(spaces[1]);
    disperse(&all);
}

static bool fill_and_ask(void *scene, zoe_error *error)
{
    zoe_space *space = zoe_space_create(error);
    const bool filled = space && zoe_space_fill(space, scene, error);
    require(filled || !space || zoe_space_pairs(space, NULL, NULL, NULL).count == 0);
    const bool asked = filled && zoe_space_pairs(space, "blade", "body", error).count > 0;
    zoe_space_free(space);
    return asked;
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    static crowd all;
    uint64_t seed = 3;
    gather(&all, &seed);
    fail_each_allocation(fill_and_ask, all.scene);
    disperse(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_rectangles_and_lines_match_brute_force),
        cmocka_unit_test(pairs_and_touching_match_brute_force),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "stage.h"

#include <math.h>

/* Frame 0 has points "a" and "b" on a level line, frame 1 on one at 45 degrees; frame 2 has none.
 */
static zoe_sheet *body(zoe_color color)
{
    zoe_builder *builder = builder_with(solid_image(48, 16, color), ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 3, .pivot = {8, 8}}, NULL) ==
            0);
    for (int frame = 0; frame < 2; frame++) {
        add_marker(builder, frame, (zoe_marker){.name = "a", .position = {10, 4}});
        add_marker(builder, frame,
                   (zoe_marker){.name = "b", .position = {14, frame ? 8.0F : 4.0F}});
    }
    zoe_clips *clips = zoe_builder_clips(builder);
    require(zoe_clips_add_grid(
        clips, &(zoe_grid_clip){.name = "Walk", .to = {2, 0}, .fps = 10, .loop = true}, NULL));
    require(zoe_clips_add_grid(clips, &(zoe_grid_clip){.name = "Away", .fps = 10}, NULL));
    return finish(builder);
}

typedef struct family {
    zoe_sheet *red, *blue;
    zoe_sprite parent, child;
} family;

static void found(family *all, zoe_attachment attachment)
{
    all->red = body(RED);
    all->blue = body(BLUE);
    zoe_sprite_init(&all->parent, &(zoe_sprite_options){.sheet = all->red, .position = {50, 50}});
    zoe_sprite_init(&all->child, &(zoe_sprite_options){.sheet = all->blue});
    all->child.frame = 0;
    require(zoe_sprite_play(&all->parent, "Walk", NULL));
    require(zoe_sprite_attach(&all->child, &all->parent, &attachment, NULL));
}

static void disband(family *all)
{
    zoe_sprite_destroy(&all->parent);
    zoe_sprite_destroy(&all->child);
    zoe_sheet_free(all->red);
    zoe_sheet_free(all->blue);
}

static void a_child_is_on_its_point_at_once_and_hides_without_it(void **state)
{
    stage *on = *state;
    family all;
    found(&all, (zoe_attachment){.point = "a", .offset = {1, 2}});
    assert_vec2(zoe_sprite_placed(&all.child).transform.position, 53, 48);
    all.parent.transform.flip = ZOE_FLIP_X;
    all.parent.transform.position.x = 60;
    assert_vec2(zoe_sprite_placed(&all.child).transform.position, 57, 48);
    zoe_sprite_update(&all.parent, 0.25);
    assert_int_equal(zoe_sprite_placed(&all.child).frame, ZOE_NO_FRAME);
    zoe_sprite_draw(&all.parent, on->batch);
    shoot(on);
    assert_int_equal(zoe_batch_get_stats(on->batch).quads, 1);
    disband(&all);
}

static void a_child_lies_along_its_two_points_under_any_transform(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.point = "a", .toward = "b"});
    assert_true(zoe_sprite_placed(&all.child).transform.degrees == 0);
    zoe_sprite_update(&all.parent, 0.15);
    for (int trial = 0; trial < 24; trial++) {
        all.parent.transform = (zoe_transform){
            {9, 9}, {trial % 5 ? 2.0F : -1.0F, 0.5F}, (float)trial * 37, (zoe_flip)(trial % 4), 0};
        zoe_vec2 a, b;
        require(zoe_placed_point(zoe_sprite_placed(&all.parent), "a", &a));
        require(zoe_placed_point(zoe_sprite_placed(&all.parent), "b", &b));
        zoe_vec2 tip = zoe_placed_to_world(zoe_sprite_placed(&all.child), (zoe_vec2){9, 8});
        float length = hypotf(tip.x - a.x, tip.y - a.y);
        float apart = hypotf(b.x - a.x, b.y - a.y);
        assert_vec2(((zoe_vec2){(tip.x - a.x) / length, (tip.y - a.y) / length}),
                    (b.x - a.x) / apart, (b.y - a.y) / apart);
    }
    all.parent.transform = zoe_transform_make(0, 0);
    require(zoe_sprite_attach(
        &all.child, &all.parent,
        &(zoe_attachment){.point = "a", .toward = "b", .rest_degrees = 10, .snap_degrees = 30},
        NULL));
    assert_true(zoe_sprite_placed(&all.child).transform.degrees == 30);
    disband(&all);
}

static void front_and_behind_can_differ_per_clip(void **state)
{
    stage *on = *state;
    family all;
    found(&all, (zoe_attachment){.point = "a", .except_in = (const char *[]){"Away", NULL}});
    zoe_scene *scene = zoe_scene_create(NULL);
    require(zoe_scene_add(scene, &all.child, NULL) && zoe_scene_add(scene, &all.parent, NULL));
    for (int pass = 0; pass < 2; pass++) {
        zoe_scene_draw(scene, on->batch);
        shoot(on);
        assert_color(shot_at(on, 50, 50), pass ? RED : BLUE);
        assert_int_equal(zoe_batch_get_stats(on->batch).quads, 2);
        require(zoe_sprite_play(&all.parent, "Away", NULL));
    }
    zoe_scene_free(scene);
    disband(&all);
}

static void chains_work_and_cycles_are_refused(void **state)
{
    (void)state;
    family all;
    zoe_sprite grandchild;
    zoe_error error;
    found(&all, (zoe_attachment){.point = "a"});
    zoe_sprite_init(&grandchild, &(zoe_sprite_options){.sheet = all.red});
    require(zoe_sprite_attach(&grandchild, &all.child, &(zoe_attachment){.point = "b"}, NULL));
    all.parent.style.tint.a = 51;
    all.parent.style.layer = 3;
    assert_vec2(zoe_sprite_placed(&grandchild).transform.position, 58, 42);
    assert_int_equal(zoe_sprite_drawn_style(&grandchild).tint.a, 51);
    assert_int_equal(zoe_sprite_drawn_style(&grandchild).layer, 3);
    assert_false(zoe_sprite_attach(&all.parent, &grandchild, NULL, &error));
    assert_contains(error.message, "cycle");
    assert_false(zoe_sprite_attach(&all.parent, &all.parent, NULL, NULL));
    zoe_sprite_destroy(&all.child);
    assert_null(zoe_sprite_parent(&grandchild));
    assert_vec2(grandchild.transform.position, 58, 42);
    zoe_sprite_update(&all.parent, 1);
    zoe_sprite_destroy(&grandchild);
    disband(&all);
}

static void a_layer_in_step_shares_its_parents_clock(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.in_step = true});
    zoe_sheet *plain = grid_sheet(pattern_image(6, 2), (zoe_grid){.columns = 3});
    zoe_player_set_speed(&all.parent.player, -1);
    for (int step = 0; step < 12; step++) {
        all.child.sheet = step % 2 ? plain : all.blue;
        assert_int_equal(zoe_sprite_placed(&all.child).frame, zoe_sprite_placed(&all.parent).frame);
        zoe_sprite_update(&all.parent, 0.05);
    }
    disband(&all);
    zoe_sheet_free(plain);
}

static void let_go(zoe_sprite *sprite, double seconds)
{
    zoe_sprite_base_update(sprite, seconds);
    zoe_sprite_detach(sprite->user);
}

static void a_child_that_is_detached_in_an_update_plays_that_time_once(void **state)
{
    (void)state;
    static const zoe_sprite_class letting_go = {.update = let_go};
    zoe_sheet *sheet = body(RED);
    for (int trial = 0; trial < 4; trial++) {
        zoe_scene *scene = zoe_scene_create(NULL);
        zoe_sprite pair[2];
        for (int i = 0; i < 2; i++)
            zoe_sprite_init(&pair[i], &(zoe_sprite_options){.kind = &letting_go, .sheet = sheet});
        pair[trial % 2].user = &pair[1];
        require(zoe_sprite_play(&pair[1], "Walk", NULL) &&
                zoe_sprite_attach(&pair[1], &pair[0], NULL, NULL));
        require(zoe_scene_add(scene, &pair[trial / 2], NULL) &&
                zoe_scene_add(scene, &pair[1 - trial / 2], NULL));
        zoe_scene_update(scene, 0.05);
        assert_null(zoe_sprite_parent(&pair[1]));
        assert_int_equal(zoe_player_time(&pair[1].player), MS(50));
        zoe_scene_free(scene);
    }
    zoe_sheet_free(sheet);
}

static void destroy_parent(zoe_sprite *sprite, double seconds)
{
    (void)seconds;
    zoe_sprite_destroy(zoe_sprite_parent(sprite));
    zoe_sprite_destroy(sprite);
}

static void free_sprite(zoe_sprite *sprite)
{
    SDL_free(sprite);
}

static bool attach_and_remove(void *user, zoe_error *error)
{
    (void)user;
    static const zoe_sprite_class kinds[] = {{.destroy = free_sprite},
                                             {.update = destroy_parent, .destroy = free_sprite}};
    zoe_sprite *sprites[3];
    allow_faults(false);
    for (int i = 0; i < 3; i++) {
        sprites[i] = SDL_malloc(sizeof(zoe_sprite));
        zoe_sprite_init(sprites[i], &(zoe_sprite_options){.kind = &kinds[i == 1]});
    }
    allow_faults(true);
    bool attached = zoe_sprite_attach(sprites[1], sprites[0], NULL, error) &&
                    zoe_sprite_attach(sprites[2], sprites[0], NULL, error);
    if (attached)
        zoe_sprite_update(sprites[0], 1);
    for (int i = attached ? 2 : 0; i < 3; i++) {
        assert_null(zoe_sprite_parent(sprites[i]));
        zoe_sprite_destroy(sprites[i]);
    }
    return attached;
}

static void a_child_may_destroy_its_parent_in_an_update(void **state)
{
    (void)state;
    fail_each_allocation(attach_and_remove, NULL);
}

static void a_layer_in_step_has_its_own_clips_flip_and_offset(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.in_step = true});
    const struct {
        zoe_grid_clip body, layer;
        float x;
    } cases[] = {{{.name = "a"}, {.flip = ZOE_FLIP_X}, 50},
                 {{.name = "b", .flip = ZOE_FLIP_X, .offset = {3, 0}}, {0}, 53},
                 {{.name = "c", .flip = ZOE_FLIP_X, .offset = {3, 0}}, {.offset = {5, 0}}, 55}};
    for (int i = 0; i < COUNT(cases); i++) {
        zoe_grid_clip body_clip = cases[i].body;
        zoe_grid_clip layer_clip = cases[i].layer;
        layer_clip.name = body_clip.name;
        layer_clip.fps = body_clip.fps = 10;
        require(zoe_sheet_add_grid_clip(all.red, &body_clip, NULL) &&
                zoe_sheet_add_grid_clip(all.blue, &layer_clip, NULL) &&
                zoe_sprite_play(&all.parent, body_clip.name, NULL));
        zoe_transform shown = zoe_sprite_placed(&all.child).transform;
        assert_int_equal(shown.flip, layer_clip.flip);
        assert_vec2(shown.position, cases[i].x, 50);
    }
    disband(&all);
}

static void a_layer_in_step_keeps_its_picture_when_it_is_parted(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.in_step = true});
    zoe_sprite_update(&all.parent, 0.15);
    zoe_sprite_destroy(&all.parent);
    assert_int_equal(zoe_sprite_placed(&all.child).frame, 1);
    disband(&all);
}

static void a_layer_with_no_clips_follows_a_keyframe_that_has_markers(void **state)
{
    (void)state;
    skip_unless(ZOE_HAVE_JSON, "the option json is off");
    write_pattern_png("a.png", 8, 4);
    write_text("a.zoe.json",
               "{\"zoetrope\": 1, \"source\": \"a.png\", \"grid\": {\"columns\": 2}, \"clips\": ["
               "{\"name\": \"Idle\", \"frames\": [1]}, {\"name\": \"Hit\", \"frames\": [1], "
               "\"markers\": {\"blade\": {\"point\": [1, 1]}}}]}");
    family all = {.red = load_ok("a.zoe.json", NULL),
                  .blue = load_ok("a.png", &(zoe_load_options){.columns = 2})};
    zoe_sprite_init(&all.parent, &(zoe_sprite_options){.sheet = all.red});
    zoe_sprite_init(&all.child, &(zoe_sprite_options){.sheet = all.blue});
    require(zoe_sprite_play(&all.parent, "Hit", NULL) &&
            zoe_sprite_attach(&all.child, &all.parent, &(zoe_attachment){.in_step = true}, NULL));
    assert_int_equal(zoe_sprite_placed(&all.parent).frame, 2);
    assert_int_equal(zoe_sprite_placed(&all.child).frame, 1);
    disband(&all);
}

static void parted_sprites_own_nothing(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.point = "a"});
    zoe_sprite_detach(&all.child);
    int live = live_allocations();
    zoe_sprite copies[] = {all.parent, all.child};
    zoe_sprite_destroy(&copies[0]);
    zoe_sprite_destroy(&copies[1]);
    assert_int_equal(live_allocations(), live);
    disband(&all);
}

static void assert_glides_as_one(stage *on, zoe_sprite *parent)
{
    zoe_batch_set_camera(on->batch, &(zoe_camera){.zoom = 1, .snap = true});
    for (int tenths = 0; tenths < 30; tenths++) {
        parent->transform.position.x = 40 + (float)tenths / 10;
        zoe_sprite_draw(parent, on->batch);
        shoot(on);
        assert_contains(lit_box(on), " 42 33 16");
    }
}

static void snapping_moves_a_child_with_its_parent(void **state)
{
    stage *on = *state;
    family all;
    found(&all, (zoe_attachment){.offset = {16.5F, 0}});
    assert_glides_as_one(on, &all.parent);
    disband(&all);
}

static void draw_a_square(zoe_sprite *sprite, zoe_batch *batch)
{
    zoe_vec2 at = zoe_sprite_placed(sprite).transform.position;
    zoe_batch_draw_rect(batch, (zoe_rect){at.x + 16.5F, at.y, 8, 8}, NULL);
}

static void snapping_moves_what_a_child_draws_itself_too(void **state)
{
    static const zoe_sprite_class square = {.draw = draw_a_square};
    stage *on = *state;
    family all;
    zoe_sprite extra;
    found(&all, (zoe_attachment){0});
    zoe_sprite_init(&extra, &(zoe_sprite_options){.kind = &square});
    require(zoe_sprite_attach(&extra, &all.child, NULL, NULL));
    assert_glides_as_one(on, &all.parent);
    zoe_sprite_destroy(&extra);
    disband(&all);
}

static void a_child_that_is_parted_while_hidden_keeps_its_own_transform(void **state)
{
    (void)state;
    family all;
    found(&all, (zoe_attachment){.point = "a"});
    all.child.transform.scale = (zoe_vec2){0.25F, 2};
    zoe_sprite_update(&all.parent, 0.25);
    zoe_sprite_detach(&all.child);
    assert_vec2(all.child.transform.scale, 0.25F, 2);
    assert_vec2(all.child.transform.position, 50, 50);
    disband(&all);
}

static void a_machines_first_clip_sets_the_order_before_any_update(void **state)
{
    stage *on = *state;
    family all;
    zoe_machine machine;
    found(&all, (zoe_attachment){.except_in = (const char *[]){"Away", NULL}});
    const zoe_graph_desc graph = {.states = &(zoe_state_desc){.name = "Away"}, .state_count = 1};
    require(zoe_clips_add_graph(zoe_sheet_edit_clips(all.red), &graph, NULL) &&
            zoe_machine_init(&machine, zoe_sheet_clips(all.red), NULL, NULL));
    all.parent.player = (zoe_player){0};
    all.parent.machine = &machine;
    zoe_sprite_draw(&all.parent, on->batch);
    shoot(on);
    assert_color(shot_at(on, 50, 50), RED);
    disband(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_child_is_on_its_point_at_once_and_hides_without_it),
        test_on_stage(a_child_lies_along_its_two_points_under_any_transform),
        test_on_stage(front_and_behind_can_differ_per_clip),
        test_on_stage(chains_work_and_cycles_are_refused),
        test_on_stage(a_layer_in_step_shares_its_parents_clock),
        test_on_stage(a_child_that_is_detached_in_an_update_plays_that_time_once),
        test_on_stage(a_child_may_destroy_its_parent_in_an_update),
        test_on_stage(a_layer_in_step_has_its_own_clips_flip_and_offset),
        test_on_stage(a_layer_in_step_keeps_its_picture_when_it_is_parted),
        test_with_files(a_layer_with_no_clips_follows_a_keyframe_that_has_markers),
        test_on_stage(parted_sprites_own_nothing),
        test_on_stage(snapping_moves_a_child_with_its_parent),
        test_on_stage(snapping_moves_what_a_child_draws_itself_too),
        test_on_stage(a_child_that_is_parted_while_hidden_keeps_its_own_transform),
        test_on_stage(a_machines_first_clip_sets_the_order_before_any_update),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

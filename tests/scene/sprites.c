/* The sprite class and the scene. */
#include "stage.h"

#include <stdio.h>

static zoe_sheet *two_frames(void)
{
    zoe_image image = solid_image(16, 8, RED);
    fill_box(&image, (zoe_box){8, 0, 8, 8}, BLUE);
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){.columns = 2, .anchor = {0.5F, 1}});
    zoe_cue cue = {.name = "step", .keyframe = 1};
    require(zoe_sheet_add_grid_clip(
        sheet,
        &(zoe_grid_clip){.name = "Once", .to = {1, 0}, .fps = 10, .cues = &cue, .cue_count = 1},
        NULL));
    require(zoe_sheet_add_grid_clip(sheet,
                                    &(zoe_grid_clip){.name = "Hop",
                                                     .from = {1, 0},
                                                     .to = {1, 0},
                                                     .fps = 10,
                                                     .loop = true,
                                                     .offset = {2, -9}},
                                    NULL));
    return sheet;
}

static void with_no_clip_it_draws_the_whole_texture(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = two_frames();
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet, .position = {20, 20}});
    zoe_sprite_draw(&sprite, on->batch);
    shoot(on);
    assert_string_equal(lit_box(on), "20 20 16 8");
    sprite.frame = 1;
    zoe_sprite_set_size(&sprite, (zoe_vec2){16, 4});
    zoe_sprite_draw(&sprite, on->batch);
    shoot(on);
    assert_string_equal(lit_box(on), "12 16 16 4");
    assert_vec2(zoe_sprite_size(&sprite), 16, 4);
    assert_int_equal(zoe_sprite_frame(&sprite).source.x, 8);
    sprite.hidden = true;
    zoe_sprite_draw(&sprite, on->batch);
    shoot(on);
    assert_string_equal(lit_box(on), "0 0 0 0");
    zoe_sheet_free(sheet);
}

static void a_keyframes_offset_moves_the_picture_but_not_the_depth(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = two_frames();
    zoe_sprite hopper, stander;
    zoe_sprite_init(&hopper, &(zoe_sprite_options){.sheet = sheet, .position = {20, 30}});
    zoe_sprite_init(&stander, &(zoe_sprite_options){.sheet = sheet, .position = {20, 25}});
    require(zoe_sprite_play(&hopper, "Hop", NULL) && zoe_sprite_play(&stander, "Once", NULL));
    hopper.transform.flip = ZOE_FLIP_X;
    for (int pass = 0; pass < 2; pass++) {
        zoe_sprite_draw(&hopper, on->batch);
        zoe_sprite_draw(&stander, on->batch);
        shoot(on);
        assert_string_equal(lit_box(on), "14 13 10 12");
        assert_color(shot_at(on, 18, 19), pass ? RED : BLUE);
        hopper.style.use_depth = true;
    }
    zoe_sheet_free(sheet);
}

static void a_new_machine_shows_its_first_state_before_any_update(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = two_frames();
    zoe_machine machine;
    zoe_sprite sprite;
    zoe_graph_desc graph = {.states = &(zoe_state_desc){.name = "Once"}, .state_count = 1};
    require(zoe_clips_add_graph(zoe_sheet_edit_clips(sheet), &graph, NULL) &&
            zoe_machine_init(&machine, zoe_sheet_clips(sheet), NULL, NULL));
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet, .position = {20, 20}});
    sprite.machine = &machine;
    zoe_sprite_draw(&sprite, on->batch);
    shoot(on);
    assert_string_equal(lit_box(on), "16 12 8 8");
    zoe_sheet_free(sheet);
}

typedef struct actor {
    zoe_sprite base;
    char *log;
    char name;
    zoe_scene *scene;
    void (*when_stopped)(struct actor *self);
    struct actor *other;
} actor;

static void note(zoe_sprite *sprite, const char *what)
{
    actor *self = (actor *)sprite;
    size_t used = strlen(self->log);
    snprintf(self->log + used, 400 - used, "%c:%s ", self->name, what);
}

static void actor_update(zoe_sprite *sprite, double seconds)
{
    zoe_sprite_base_update(sprite, seconds);
    note(sprite, "updated");
}

static void actor_draw(zoe_sprite *sprite, zoe_batch *batch)
{
    note(sprite, "drawn");
    zoe_sprite_base_draw(sprite, batch);
}

static void actor_on_event(zoe_sprite *sprite, const zoe_event *event)
{
    if (event->kind == ZOE_EVENT_CUE)
        note(sprite, event->name);
}

static void actor_on_stopped(zoe_sprite *sprite, const zoe_clip *clip)
{
    note(sprite, zoe_clip_name(clip));
    if (((actor *)sprite)->when_stopped)
        ((actor *)sprite)->when_stopped((actor *)sprite);
}

static void actor_destroy(zoe_sprite *sprite)
{
    note(sprite, "destroyed");
    SDL_free(sprite);
}

static const zoe_sprite_class ACTOR = {.update = actor_update,
                                       .draw = actor_draw,
                                       .on_event = actor_on_event,
                                       .on_stopped = actor_on_stopped,
                                       .destroy = actor_destroy};

static actor *spawn(zoe_scene *scene, const zoe_sheet *sheet, char name, char *log)
{
    actor *made = SDL_calloc(1, sizeof *made);
    require(made);
    zoe_sprite_init(&made->base, &(zoe_sprite_options){&ACTOR, sheet, {20, 20}});
    made->log = log;
    made->name = name;
    made->scene = scene;
    require(zoe_sprite_play(&made->base, "Once", NULL) && zoe_scene_add(scene, &made->base, NULL));
    return made;
}

static void a_subclass_hears_the_player_that_it_has_now(void **state)
{
    stage *on = *state;
    char log[400] = "";
    zoe_sheet *sheet = two_frames();
    zoe_scene *scene = zoe_scene_create(NULL);
    actor *a = spawn(scene, sheet, 'a', log);
    zoe_player other = a->base.player;
    require(zoe_sprite_play(&a->base, "Hop", NULL));
    zoe_scene_update(scene, 1);
    a->base.player = other;
    zoe_scene_update(scene, 1);
    zoe_scene_draw(scene, on->batch);
    shoot(on);
    assert_color(shot_at(on, 20, 15), BLUE);
    assert_ptr_equal(zoe_sprite_kind(&a->base), &ACTOR);
    zoe_scene_free(scene);
    assert_string_equal(log, "a:updated a:step a:Once a:updated a:drawn a:destroyed ");
    zoe_sheet_free(sheet);
}

static void replace_self_and_other(actor *self)
{
    zoe_sprite_destroy(&self->other->base);
    zoe_sprite_destroy(&self->base);
    for (int i = 0; i < 3; i++)
        spawn(self->scene, self->base.sheet, 'n', self->log);
}

static void callbacks_may_add_and_destroy_sprites(void **state)
{
    (void)state;
    char log[400] = "";
    zoe_sheet *sheet = two_frames();
    zoe_scene *scene = zoe_scene_create(NULL);
    actor *a = spawn(scene, sheet, 'a', log);
    a->other = spawn(scene, sheet, 'b', log);
    a->when_stopped = replace_self_and_other;
    actor *c = spawn(scene, sheet, 'c', log);
    zoe_scene_update(scene, 1);
    assert_string_equal(log,
                        "a:step a:Once b:destroyed a:updated a:destroyed c:step c:Once c:updated ");
    assert_int_equal(zoe_scene_count(scene), 4);
    assert_ptr_equal(zoe_scene_next(scene, &(int){0}), &c->base);
    zoe_scene_remove(scene, &c->base);
    zoe_scene_free(scene);
    assert_null(strstr(log, "c:destroyed"));
    zoe_sprite_destroy(&c->base);
    zoe_sheet_free(sheet);
}

static void free_the_scene(actor *self)
{
    zoe_scene_free(self->scene);
}

static void a_callback_may_free_the_scene(void **state)
{
    (void)state;
    char log[400] = "";
    zoe_sheet *sheet = two_frames();
    zoe_scene *scene = zoe_scene_create(NULL);
    spawn(scene, sheet, 'a', log)->when_stopped = free_the_scene;
    spawn(scene, sheet, 'b', log);
    zoe_scene_update(scene, 1);
    assert_string_equal(log, "a:step a:Once b:destroyed a:updated a:destroyed ");
    zoe_sheet_free(sheet);
}

static void changing_skin_keeps_the_playing_time(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = two_frames();
    zoe_sheet *skin = zoe_sheet_bake_skin(
        sheet, &(zoe_skin){.swaps = &(zoe_swap){BLUE, GREEN}, .swap_count = 1}, NULL);
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet, .position = {20, 20}});
    require(zoe_sprite_play(&sprite, "Once", NULL));
    zoe_sprite_update(&sprite, 0.15);
    sprite.sheet = skin;
    require(zoe_sprite_play(&sprite, "Once", NULL));
    zoe_sprite_draw(&sprite, on->batch);
    shoot(on);
    assert_int_equal(zoe_player_time(&sprite.player), MS(150));
    assert_color(shot_at(on, 20, 15), GREEN);
    zoe_sheet_free(sheet);
    zoe_sheet_free(skin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(with_no_clip_it_draws_the_whole_texture),
        test_on_stage(a_keyframes_offset_moves_the_picture_but_not_the_depth),
        test_on_stage(a_new_machine_shows_its_first_state_before_any_update),
        test_on_stage(a_subclass_hears_the_player_that_it_has_now),
        test_on_stage(callbacks_may_add_and_destroy_sprites),
        test_on_stage(a_callback_may_free_the_scene),
        test_on_stage(changing_skin_keeps_the_playing_time),

    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

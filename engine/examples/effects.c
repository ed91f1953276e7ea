/* An outline, a shadow, a hit that flashes and squashes, and a dash that leaves afterimages. */
#include "example.h"

static const zoe_decoration OUTLINED = {.outline = {255, 253, 245, 255}};
static const zoe_decoration SHADOWED = {
    .shadow = {42, 31, 51, 90}, .shadow_height = 0.5F, .shadow_lean = 0.6F};
static const zoe_tween FLASH = {.from.color = {255, 255, 255, 255}, .seconds = 0.3};
static const zoe_tween SQUASH = {.from.vector = {1.5F, 0.6F},
                                 .to.vector = {1, 1},
                                 .seconds = 0.6,
                                 .ease.curve = ZOE_CURVE_SPRING};
static const zoe_tween DASH = {.from.vector = {40, 110},
                               .to.vector = {200, 110},
                               .seconds = 1.4,
                               .ease.curve = ZOE_CURVE_CUBIC_IN_OUT,
                               .loop = true,
                               .yoyo = true};

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *person = example_person(&app, 2);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    zoe_scene *scene = zoe_scene_create(&app.error);
    zoe_sprite people[4];
    for (int i = 0; i < 4; i++) {
        zoe_sprite_init(&people[i], &(zoe_sprite_options){.sheet = person,
                                                          .position = {60 + (float)i * 60, 56}});
        example_check(&app, scene && zoe_sprite_play(&people[i], "Idle", &app.error) &&
                                zoe_scene_add(scene, &people[i], &app.error));
    }
    people[0].style.decoration = &OUTLINED;
    people[1].style.decoration = &SHADOWED;
    zoe_sprite *victim = &people[2];
    example_check(
        &app, zoe_sprite_tween(&people[3], ZOE_TWEEN_POSITION, &DASH, 1, &app.error) &&
                  zoe_sprite_set_afterimages(
                      &people[3], &(zoe_afterimages){.color = {79, 160, 216, 200}}, &app.error));

    for (double next_hit = 0.85; example_next_frame(&app);) {
        zoe_scene_update(scene, app.step);
        if (app.seconds >= next_hit) {
            next_hit += 1;
            example_check(
                &app, zoe_sprite_tween(victim, ZOE_TWEEN_FLASH, &FLASH, 1, &app.error) &&
                          zoe_sprite_tween(victim, ZOE_TWEEN_DRAW_SCALE, &SQUASH, 1, &app.error) &&
                          zoe_sprite_freeze(victim, 0.08, &app.error) &&
                          zoe_scene_play(scene, village, "Leaves", victim->transform.position,
                                         &app.error));
        }
        zoe_scene_draw(scene, app.batch);
    }
    zoe_scene_free(scene);
    zoe_sheet_free(village);
    zoe_sheet_free(person);
    return example_close(&app);
}

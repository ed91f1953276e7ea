/* The avatar: a person whom the keys steer, with a cape and a sword. */
#include "game.h"

static const float SPEED = 64;

static void update(zoe_sprite *sprite, double seconds)
{
    Person *person = (Person *)sprite;
    const Input *input = &person->game->input;
    if (input->pressed[ACTION_SWING])
        zoe_machine_set_flag(&person->machine, "swing", true);
    person_animate(person, input_heading(input), seconds);
    person_walk(person, input_heading(input), SPEED, seconds);
}

/* Each event comes on its own keyframe, so no frame rate makes the blade miss. */
static void on_event(zoe_sprite *sprite, const zoe_event *event)
{
    Avatar *avatar = (Avatar *)sprite;
    Game *game = avatar->base.game;
    if (zoe_event_is(event, ZOE_EVENT_CUE, "step"))
        zoe_scene_play(game->scene, game->village, "Dust", sprite->transform.position, NULL);
    if (zoe_event_is(event, ZOE_EVENT_CUE, "cut"))
        level_cut_grass(game, &avatar->sword);
}

static void destroy(zoe_sprite *sprite)
{
    zoe_sprite_destroy(&((Avatar *)sprite)->sword);
    person_destroy(sprite);
}

static const zoe_sprite_class AVATAR = {.update = update, .on_event = on_event, .destroy = destroy};

bool avatar_init(Avatar *avatar, Game *game)
{
    static const char *const from_behind[] = {"WalkUp", "SwingUp", NULL};
    static const zoe_attachment in_hand = {
        .point = "hand", .toward = "aim", .snap_degrees = 15, .except_in = from_behind};
    Person *person = &avatar->base;
    zoe_rect start = level_spot(game, "Start");
    zoe_sprite_init(&avatar->sword, &(zoe_sprite_options){.sheet = game->sword});
    return person_init(person, game, &AVATAR, (zoe_vec2){start.x, start.y}) &&
           person_dress(person, (Look){{[TRAIT_HAIR_COLOR] = 1}}) &&
           cape_hang(&person->cape, &person->base, game->cape, &game->error) &&
           zoe_sprite_attach(&avatar->sword, &person->base, &in_hand, &game->error);
}

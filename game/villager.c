/* A villager: a person with a look of their own, who wanders. */
#include "game.h"

static const float SPEED = 32;

static void choose(Villager *villager)
{
    static const zoe_vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0}, {0, 0}};
    Game *game = villager->base.game;
    villager->heading = ways[game_random(game, SDL_arraysize(ways))];
    villager->until_choice = 0.6 + game_random(game, 20) / 10.0;
}

static void update(zoe_sprite *sprite, double seconds)
{
    Villager *villager = (Villager *)sprite;
    villager->until_choice -= seconds;
    if (villager->until_choice <= 0)
        choose(villager);
    person_animate(&villager->base, villager->heading, seconds);
    if (!person_walk(&villager->base, villager->heading, SPEED, seconds))
        villager->heading = (zoe_vec2){0, 0};
}

static const zoe_sprite_class VILLAGER = {.update = update, .destroy = person_destroy};

bool villager_init(Villager *villager, Game *game)
{
    Person *person = &villager->base;
    int number = (int)(villager - game->villagers);
    Look look;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        look.traits[trait] = game_random(game, TRAIT_CHOICES[trait]);
    /* No two have the same skin and clothes, and none the avatar's. */
    look.traits[TRAIT_CLOTHES] = 1 + number % 5;
    look.traits[TRAIT_SKIN] = number % 4;
    if (!person_init(person, game, &VILLAGER, (zoe_vec2){0, 0}) || !person_dress(person, look))
        return false;
    for (int tries = 0; tries == 0 || (tries < 100 && props_block(game, &person->base)); tries++) {
        person->base.transform.position.x = (float)(170 + number * 36 + game_random(game, 30));
        person->base.transform.position.y = (float)(230 + game_random(game, 130));
    }
    person->satchel.hidden = game_random(game, 3) != 0;
    zoe_player_set_speed(&person->base.player, 0.75);
    return zoe_scene_add(game->scene, &person->base, &game->error);
}

/* A villager: a person with a look of their own, who wanders. */
#include "game.h"

static const float SPEED = 32;

typedef struct Villager {
    Person base;
    zoe_vec2 heading;
    double until_choice;
} Villager;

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

static void destroy(zoe_sprite *sprite)
{
    person_destroy(sprite);
    SDL_free(sprite);
}

static const zoe_sprite_class VILLAGER = {.update = update, .destroy = destroy};

bool villager_place(Game *game, zoe_vec2 position)
{
    Person *person = game_allocate(game, sizeof(Villager));
    if (!person)
        return false;
    Look look;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        look.traits[trait] = game_random(game, TRAIT_CHOICES[trait]);
    /* The first clothes are the avatar's. */
    look.traits[TRAIT_CLOTHES] = 1 + zoe_scene_count(game->scene) % 5;
    if (!person_init(person, game, &VILLAGER, position) || !person_dress(person, look) ||
        !zoe_scene_add(game->scene, &person->base, &game->error)) {
        zoe_sprite_destroy(&person->base);
        return false;
    }
    person->satchel.hidden = game_random(game, 3) != 0;
    zoe_player_set_speed(&person->base.player, 0.75);
    return true;
}

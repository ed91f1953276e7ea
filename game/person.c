/* A person: one set of animations under any skin, with hair and a satchel attached. */
#include "game.h"

const int TRAIT_CHOICES[TRAIT_COUNT] = {4, 3, 5, 6};

/* Dark to light. The hair is painted in the first, and swapped for the others. */
static const zoe_color HAIR_COLORS[5][3] = {
    {{125, 42, 60, 255}, {184, 64, 63, 255}, {229, 112, 63, 255}},
    {{75, 47, 51, 255}, {116, 69, 54, 255}, {160, 106, 66, 255}},
    {{200, 149, 90, 255}, {247, 171, 69, 255}, {255, 226, 122, 255}},
    {{42, 31, 51, 255}, {74, 72, 97, 255}, {111, 112, 137, 255}},
    {{154, 156, 176, 255}, {205, 208, 218, 255}, {255, 253, 245, 255}},
};

const zoe_sheet *person_load_body(Game *game, Look look)
{
    char name[32];
    SDL_snprintf(name, sizeof name, "person/skin_%d.png", look.traits[TRAIT_SKIN]);
    Path skin = assets_path(game, name);
    SDL_snprintf(name, sizeof name, "person/clothes_%d.png", look.traits[TRAIT_CLOTHES]);
    Path clothes = assets_path(game, name);
    const char *layers[] = {skin.text, clothes.text, NULL};
    return zoe_cache_load_skin(game->cache, game->body, &(zoe_skin_files){.layers = layers},
                               &game->error);
}

static const zoe_sheet *load_hair(Game *game, Look look)
{
    zoe_swap swaps[3];
    for (int i = 0; i < 3; i++)
        swaps[i] = (zoe_swap){HAIR_COLORS[0][i], HAIR_COLORS[look.traits[TRAIT_HAIR_COLOR]][i]};
    return zoe_cache_load_skin(game->cache, game->hair,
                               &(zoe_skin_files){.swaps = swaps, .swap_count = 3}, &game->error);
}

static bool is_in(const Person *person, const char *state)
{
    return SDL_strcmp(zoe_machine_state(&person->machine), state) == 0;
}

/* Each hair style is a row: from the front, from the back, from the side. */
static void turn_hair(Person *person)
{
    zoe_facing facing =
        is_in(person, "Idle") ? ZOE_FACING_DOWN : zoe_machine_facing(&person->machine);
    int view = facing == ZOE_FACING_DOWN ? 0 : facing == ZOE_FACING_UP ? 1 : 2;
    person->hair.frame = person->look.traits[TRAIT_HAIR] * 3 + view;
}

static void undress(Person *person)
{
    if (!person->hair.sheet)
        return;
    zoe_cache_release(person->game->cache, person->base.sheet);
    zoe_cache_release(person->game->cache, person->hair.sheet);
}

bool person_dress(Person *person, Look look)
{
    Game *game = person->game;
    const zoe_sheet *body = person_load_body(game, look);
    const zoe_sheet *hair = body ? load_hair(game, look) : NULL;
    if (!hair) {
        zoe_cache_release(game->cache, body);
        return false;
    }
    undress(person);
    /* A skin shares the original's clips, so the player goes on as it was. */
    person->base.sheet = body;
    person->hair.sheet = hair;
    person->look = look;
    turn_hair(person);
    return true;
}

bool person_init(Person *person, Game *game, const zoe_sprite_class *kind, zoe_vec2 position)
{
    /* Halfway between the head's two points, and tilting with the line that joins them. */
    static const zoe_attachment on_head = {
        .point = "head_left", .toward = "head_right", .offset = {6.5F, 0}};
    zoe_error *error = &game->error;
    zoe_sprite *base = &person->base;
    zoe_sprite_init(base, &(zoe_sprite_options){kind, game->body, position});
    zoe_sprite_init(&person->hair, NULL);
    zoe_sprite_init(&person->satchel, &(zoe_sprite_options){.sheet = game->satchel});
    person->game = game;
    base->machine = &person->machine;
    return zoe_sprite_play(base, "Idle", error) &&
           zoe_machine_init(base->machine, zoe_sheet_clips(game->body), NULL, error) &&
           zoe_sprite_attach(&person->satchel, base, &(zoe_attachment){.in_step = true}, error) &&
           zoe_sprite_attach(&person->hair, base, &on_head, error);
}

void person_destroy(zoe_sprite *sprite)
{
    Person *person = (Person *)sprite;
    undress(person);
    zoe_sprite_destroy(&person->hair);
    zoe_sprite_destroy(&person->satchel);
    zoe_sprite_destroy(&person->cape.base);
}

void person_animate(Person *person, zoe_vec2 heading, double seconds)
{
    if (!is_in(person, "Swing"))
        zoe_machine_set_heading(&person->machine, heading);
    zoe_machine_set_flag(&person->machine, "walking", heading.x != 0 || heading.y != 0);
    zoe_sprite_base_update(&person->base, seconds);
    turn_hair(person);
}

/* A pixel at a time, so that a slow frame neither passes through a fence nor stops short of it. */
static bool slide(Person *person, float *along, float distance, float least, float most)
{
    for (int steps = (int)SDL_ceilf(SDL_fabsf(distance)), i = 0; i < steps; i++) {
        float before = *along;
        *along = SDL_clamp(before + distance / (float)steps, least, most);
        if (level_blocks(person->game, &person->base))
            *along = before;
        if (*along == before)
            return false;
    }
    return true;
}

bool person_walk(Person *person, zoe_vec2 heading, float speed, double seconds)
{
    if (!is_in(person, "Walk"))
        return true;
    zoe_rect world = zoe_tilemap_describe(person->game->map).bounds;
    zoe_vec2 step = zoe_vec2_scale(zoe_vec2_normalize(heading), speed * (float)seconds);
    zoe_vec2 *at = &person->base.transform.position;
    bool across = slide(person, &at->x, step.x, world.x + 8, world.x + world.w - 8);
    return slide(person, &at->y, step.y, world.y + 24, world.y + world.h - 16) && across;
}

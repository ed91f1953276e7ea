/* The rules. Speeds, timings, hit shapes and the combo are data, in assets/arena. */
#include "arena.h"

#define STRIDE 3    /* Ticks from one remembered moment to the next. */
#define MOMENTS 100 /* So five seconds can be rewound. */

Game game;
World world;
static zoe_sprite *const hero = &game.hero;
static char paths[8][1024];
static int remembered;
static struct Moment {
    World world;
    size_t hero_size, sparks_size;
    uint8_t hero[4096], sparks[32768];
} start, past[MOMENTS];

static const zoe_decoration NO_SHADOW, SHADOW = {.shadow = {42, 31, 51, 70},
                                                 .shadow_height = 0.35F,
                                                 .shadow_layer = 1,
                                                 .use_shadow_layer = true};
static const zoe_style FIGHTER = {.tint = {255, 255, 255, 255}, .layer = 2, .decoration = &SHADOW};

static int chance(int limit)
{
    world.random = world.random * 1664525 + 1013904223;
    return (int)(world.random >> 8) % limit;
}

static zoe_vec2 way(const zoe_sprite *from, const zoe_sprite *to)
{
    return zoe_vec2_normalize(zoe_vec2_subtract(to->transform.position, from->transform.position));
}

static float range(const zoe_sprite *enemy)
{
    return zoe_vec2_length(zoe_vec2_subtract(enemy->transform.position, hero->transform.position));
}

static void slide(zoe_sprite *sprite, zoe_vec2 towards, float distance)
{
    zoe_rect feet = {sprite->transform.position.x - 4, sprite->transform.position.y - 4, 8, 4};
    feet = zoe_tilemap_move(game.map, feet, zoe_vec2_scale(towards, distance), NULL).box;
    sprite->transform.position = (zoe_vec2){feet.x + 4, feet.y + 4};
}

/* The art faces right, so its root motion is turned the way that the fighter is heading. */
static void on_move(zoe_sprite *sprite, zoe_vec2 distance)
{
    const float forward = sprite->transform.flip ? -distance.x : distance.x;
    slide(sprite, sprite == hero ? world.heading : way(sprite, hero), forward);
}

static void strike(int damage)
{
    zoe_hits hits = zoe_space_touching(game.space, "body", &game.sword, "blade", NULL);
    for (int i = 0; i < hits.count; i++) {
        Enemy *enemy = (Enemy *)hits.items[i].sprite;
        const int dealt = damage + chance(5);
        enemy->health -= dealt;
        enemy->last_damage = i % (1 + hits.count / 10) ? 0 : dealt; /* Few enough to read. */
        world.slain += enemy->health <= 0;
        zoe_sprite_play(&enemy->base, enemy->health > 0 ? "Hurt" : "Die", NULL);
        zoe_player_restart(&enemy->base.player);
        zoe_transform spray = {.position = enemy->base.transform.position, .scale = {1, 1}};
        spray.degrees = zoe_vec2_degrees(way(hero, &enemy->base));
        zoe_emitter_burst(game.sparks, &spray);
    }
    if (hits.count > 0 && zoe_sprite_freeze(hero, 0.03 + 0.002 * damage, NULL))
        zoe_rig_shake(&world.rig, (float)damage / 8, 0.2);
}

/* A blow or a dash is aimed as it starts, and a run with each step. */
static void on_event(zoe_sprite *sprite, const zoe_event *event)
{
    const zoe_afterimages trail = {.every = 0.03, .color = {80, 160, 255, 200}};
    if (event->kind == ZOE_EVENT_STATE)
        zoe_sprite_set_afterimages(sprite, SDL_strcmp(event->name, "Dash") ? NULL : &trail, NULL);
    if (event->kind == ZOE_EVENT_STATE && zoe_vec2_length(game.input.way) > 0)
        world.heading = zoe_vec2_normalize(game.input.way);
    if (zoe_event_is(event, ZOE_EVENT_CUE, "strike"))
        strike((int)event->number);
}

static const zoe_sprite_class ENEMY = {.on_move = on_move};
static const zoe_sprite_class HERO = {
    .on_event = on_event, .on_move = on_move, .hears = ZOE_HEAR_STATES};

static void update_hero(Input input)
{
    if (input.attacks || input.dashes)
        zoe_machine_set_flag(&game.machine, input.dashes ? "dash" : "attack", true);
    zoe_machine_set_flag(&game.machine, "moving", zoe_vec2_length(input.way) > 0);
    if (zoe_player_in_window(&hero->player, "steer") && zoe_vec2_length(input.way) > 0)
        world.heading = zoe_vec2_normalize(input.way);
    const zoe_vec2 aim = world.heading;
    hero->transform.flip = aim.x == 0  ? hero->transform.flip
                           : aim.x < 0 ? ZOE_FLIP_X
                                       : ZOE_FLIP_NONE;
    game.sword.transform.degrees = zoe_vec2_degrees((zoe_vec2){SDL_fabsf(aim.x), aim.y});
    zoe_sprite_update(hero, 1.0 / TICKS);
    if (world.tick < world.safe_until || zoe_player_in_window(&hero->player, "invulnerable") ||
        zoe_space_touching(game.space, "bite", hero, "body", NULL).count <= 0)
        return;
    const zoe_tween flash = {.from.color = {255, 60, 60, 255}, .seconds = 0.25, .repeat = 5};
    world.safe_until = world.tick + 75;
    zoe_machine_enter(&game.machine, --world.hearts ? "Hurt" : "Fall", NULL);
    zoe_sprite_tween(hero, ZOE_TWEEN_FLASH, &flash, 1, NULL);
    zoe_rig_shake(&world.rig, 6, 0.4);
}

static void raise_enemies(void)
{
    static const int sizes[WAVES] = {6, 12, 20, 36, 60, 100, 170, 280, 460, 760, 1200, 2000};
    if (world.wave < WAVES && (world.tick > world.next_wave_at || !(world.count + world.to_rise))) {
        world.to_rise += sizes[world.wave++];
        world.next_wave_at = world.tick + 10 * TICKS;
        world.hearts = SDL_min(world.hearts + 1, HEARTS);
    }
    for (int i = 0; i < 1 + world.to_rise / 80 && world.to_rise && world.count < MOST_ENEMIES;
         i++) {
        zoe_vec2 at = {(float)(70 + chance(30 * world.wave)), 0};
        at = zoe_vec2_add(hero->transform.position, zoe_vec2_rotate(at, (float)chance(360)));
        if (zoe_tilemap_overlap(game.map, (zoe_rect){at.x - 4, at.y - 4, 8, 4}, NULL) ||
            !zoe_tilemap_tile(game.map, 0, zoe_tilemap_world_to_cell(game.map, 0, at)))
            continue;
        const int roll = chance(8 + world.wave), kind = roll == 11 ? 2 : roll >= 9 && roll < 14;
        Enemy *enemy = &world.enemies[world.count++];
        enemy->health = (int[]){20, 10, 90}[kind];
        zoe_sprite_init(&enemy->base, &(zoe_sprite_options){&ENEMY, game.enemies[kind], at});
        enemy->base.style = FIGHTER;
        world.to_rise -= zoe_sprite_play(&enemy->base, "Rise", NULL);
    }
}

static void update_enemies(void)
{
    for (int i = 0; i < world.count; i++) {
        zoe_sprite *sprite = &world.enemies[i].base;
        sprite->transform.flip = way(sprite, hero).x < 0 ? ZOE_FLIP_X : ZOE_FLIP_NONE;
        sprite->style.flash.a /= 2;
        zoe_sprite_update(sprite, 1.0 / TICKS);
        if (zoe_player_in_window(&sprite->player, "flash"))
            sprite->style.flash = FIGHTER.tint;
        if (zoe_player_status(&sprite->player) == ZOE_FINISHED)
            world.enemies[i--] = world.enemies[--world.count];
    }
    zoe_space_fill_array(game.space, &world.enemies->base, world.count, sizeof(Enemy), &game.error);
    const zoe_hits pairs = zoe_space_pairs(game.space, "feet", "feet", &game.error);
    for (int i = 0; i < pairs.count; i++) {
        /* The one behind gives way, or the crowd would squeeze itself into a heap. */
        zoe_sprite *a = pairs.items[i].sprite, *b = pairs.items[i].other;
        if (range(a) > range(b))
            slide(a, way(b, a), 1.5F);
        else
            slide(b, way(a, b), 1.5F);
    }
}

static void remember(struct Moment *moment)
{
    moment->world = world;
    moment->hero_size = zoe_sprite_save(hero, moment->hero, sizeof moment->hero);
    moment->sparks_size = zoe_emitter_save(game.sparks, moment->sparks, sizeof moment->sparks);
}

static bool go_back(const struct Moment *moment, int moments_left)
{
    world = moment->world;
    remembered = moments_left;
    return zoe_sprite_restore(hero, moment->hero, moment->hero_size, &game.error) &&
           zoe_emitter_restore(game.sparks, moment->sparks, moment->sparks_size, &game.error);
}

static bool begin(void)
{
    const zoe_sheet **sheets[] = {game.enemies, game.enemies + 1, game.enemies + 2,
                                  &game.bits,   &hero->sheet,     &game.sword.sheet};
    zoe_sprite_init(hero, &(zoe_sprite_options){.kind = &HERO});
    zoe_sprite_init(&game.sword, NULL);
    for (int i = 0; i < 6 && !game.error.code; i++)
        *sheets[i] = zoe_cache_load(game.cache, paths[i], NULL, &game.error);
    const zoe_attachment in_hand = {.point = "hand", .in_step = true, .behind = true};
    const zoe_emitter_options sparks = {.sheet = game.bits, .clip = "Spark", .most = 512};
    if (game.error.code || !(game.sparks = zoe_emitter_create(&sparks, &game.error)) ||
        !(game.map = zoe_cache_load_tilemap(game.cache, paths[6], NULL, NULL, &game.error)) ||
        !zoe_machine_init(&game.machine, zoe_sheet_clips(hero->sheet), NULL, &game.error))
        return false;
    const int place = zoe_tilemap_find_object(game.map, "Start", &game.error);
    hero->transform.position = zoe_tilemap_object_at(game.map, place).position;
    hero->machine = &game.machine;
    hero->style = FIGHTER;
    game.sword.style.decoration = &NO_SHADOW;
    zoe_sprite_attach(&game.sword, hero, &in_hand, &game.error);
    world.hearts = HEARTS;
    world.heading.x = 1;
    remember(&start);
    return !game.error.code;
}

bool arena_open(const char *folder)
{
    const char *files[] = {"slime.zoe.json", "bat.zoe.json",   "brute.zoe.json", "bits.zoe.json",
                           "hero.zoe.json",  "sword.zoe.json", "arena.tmx",      "../font.fnt"};
    for (int i = 0; i < 8; i++)
        SDL_snprintf(paths[i], sizeof paths[i], "%s/%s", folder, files[i]);
    game.cache = zoe_cache_create(&game.error);
    game.space = zoe_space_create(&game.error);
    game.font = zoe_cache_load_font(game.cache, paths[7], NULL, &game.error);
    for (int i = 0; i < 6; i++)
        zoe_cache_queue(game.cache, paths[i], NULL, &game.error);
    zoe_cache_queue_tilemap(game.cache, paths[6], NULL, NULL, &game.error);
    return !game.error.code;
}

void arena_close(void)
{
    zoe_sprite_destroy(&game.sword);
    zoe_sprite_destroy(hero);
    zoe_emitter_free(game.sparks);
    zoe_space_free(game.space);
    zoe_cache_free(game.cache);
}

bool arena_tick(Input input)
{
    game.input = input;
    game.is_paused ^= input.pauses;
    if (game.loaded < 1)
        return (game.loaded = zoe_cache_poll_queue(game.cache)) < 1 || begin();
    if (input.restarts)
        return go_back(&start, 0);
    if (input.rewinds)
        return !remembered || go_back(&past[(world.tick - 1) / STRIDE % MOMENTS], remembered - 1);
    if (game.is_paused || (!world.hearts && world.tick + 1 >= world.safe_until))
        return true;
    if (world.tick % STRIDE == 0) {
        remember(&past[world.tick / STRIDE % MOMENTS]);
        remembered = SDL_min(remembered + 1, MOMENTS);
    }
    world.tick++;
    if (world.hearts)
        raise_enemies();
    update_enemies();
    update_hero(input);
    zoe_emitter_update(game.sparks, NULL, 1.0 / TICKS);
    zoe_rig_update(&world.rig, &game.camera, hero->transform.position, 1.0 / TICKS);
    return !game.error.code;
}

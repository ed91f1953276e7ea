#include "level.h"
#include "platform/sdl.h"

enum {
    RUN_SPEED = 80,
    JUMP_SPEED = 250,
    GRAVITY = 700,
    PATROL_SPEED = 20
};
enum {
    PATROL_LEFT = 200,
    PATROL_RIGHT = 232,
    GROUND_Y = 160,
    SAFE_TICKS = 60,
    FLASH_TICKS = 24
};
enum {
    LAYER_SCENERY = -2,
    LAYER_PLATFORMS = -1,
    LAYER_HERO = 1,
    LAYER_SCORE = 2
};

static const double TICK = 1.0 / TICKS_PER_SECOND;
static const zoe_rect PLATFORMS[] = {
    {-8, GROUND_Y, LEVEL_WIDTH + 16, 28}, {70, 128, 56, 10}, {150, 96, 90, 10}, {260, 64, 48, 10}};
static const zoe_vec2 SWORD_PLACES[SWORD_COUNT] = {{104, 116}, {176, 84}, {284, 52}, {280, 148}};

static bool spawn(zoe_sprite *sprite, const zoe_sheet *sheet, const char *clip, zoe_vec2 position,
                  zoe_error *error)
{
    zoe_sprite_init(sprite, &(zoe_sprite_options){.sheet = sheet, .position = position});
    return zoe_sprite_play(sprite, clip, error);
}

bool level_open(Level *level, zoe_error *error)
{
    zoe_load_options glyphs = {.columns = 16, .rows = 6};
    level->actors = zoe_sheet_load(ASSETS "/platformer.zoe.json", NULL, error);
    level->panel = zoe_sheet_load(ASSETS "/panel.zoe.json", NULL, error);
    level->font = zoe_sheet_load(ASSETS "/font.png", &glyphs, error);
    if (!level->actors || !level->panel || !level->font)
        return false;

    for (int i = 0; i < SWORD_COUNT; i++)
        if (!spawn(&level->swords[i], level->actors, "Sword", SWORD_PLACES[i], error))
            return false;

    Hero *hero = &level->hero;
    if (!spawn(&level->scarecrow, level->actors, "Scarecrow",
               (zoe_vec2){PATROL_LEFT, PLATFORMS[2].y}, error) ||
        !spawn(&hero->sprite, level->actors, "Idle", (zoe_vec2){24, GROUND_Y}, error))
        return false;
    hero->sprite.style.layer = LAYER_HERO;
    hero->sprite.machine = &hero->machine;
    return zoe_machine_init(&hero->machine, zoe_sheet_clips(level->actors), NULL, error);
}

void level_close(Level *level)
{
    zoe_sheet_free(level->actors);
    zoe_sheet_free(level->panel);
    zoe_sheet_free(level->font);
}

/* Only feet that came from above are stopped, so the hero can jump up through a platform. */
static bool land(Hero *hero, float y_before)
{
    zoe_placed placed = zoe_sprite_placed(&hero->sprite);
    if (hero->velocity.y < 0)
        return false;
    for (size_t i = 0; i < SDL_arraysize(PLATFORMS); i++) {

        if (y_before <= PLATFORMS[i].y && zoe_placed_overlap_rect(placed, "feet", PLATFORMS[i])) {
            hero->sprite.transform.position.y = PLATFORMS[i].y;
            hero->velocity.y = 0;
            return true;
        }
    }
    return false;
}

static void move_hero(Hero *hero, Input input)
{
    /* While hurt, the knock decides where the hero goes. */
    if (SDL_strcmp(zoe_machine_state(&hero->machine), "Hurt") != 0) {
        hero->velocity.x = (float)(input.way * RUN_SPEED);
        if (input.jump && hero->grounded)
            hero->velocity.y = -JUMP_SPEED;
    }
    hero->velocity.y += GRAVITY * (float)TICK;

    zoe_vec2 *position = &hero->sprite.transform.position;
    float y_before = position->y;
    position->x = SDL_clamp(position->x + hero->velocity.x * (float)TICK, 0, LEVEL_WIDTH);
    position->y += hero->velocity.y * (float)TICK;
    hero->grounded = land(hero, y_before);

    zoe_machine_set_flag(&hero->machine, "airborne", !hero->grounded);
    zoe_machine_set_flag(&hero->machine, "running", input.way != 0);
    zoe_machine_set_heading(&hero->machine, (zoe_vec2){(float)input.way, 0});
}

static void patrol(zoe_sprite *scarecrow)
{
    zoe_transform *at = &scarecrow->transform;
    if (at->position.x <= PATROL_LEFT)
        at->flip = ZOE_FLIP_NONE;
    else if (at->position.x >= PATROL_RIGHT)
        at->flip = ZOE_FLIP_X;
    at->position.x += (float)(at->flip == ZOE_FLIP_X ? -PATROL_SPEED : PATROL_SPEED) * (float)TICK;
    zoe_sprite_update(scarecrow, TICK);
}

static bool touches(const Hero *hero, const zoe_sprite *other, const char *marker)
{
    return zoe_placed_overlap(zoe_sprite_placed(&hero->sprite), "body", zoe_sprite_placed(other),
                              marker);
}

static void collect_swords(Level *level)
{
    for (int i = 0; i < SWORD_COUNT; i++) {
        zoe_sprite *sword = &level->swords[i];
        /* "Taken" has no such marker, so a sword counts once. */
        if (touches(&level->hero, sword, "prize")) {
            zoe_sprite_play(sword, "Taken", NULL);
            level->score++;
        }
        zoe_sprite_update(sword, TICK);
        sword->hidden = zoe_player_status(&sword->player) == ZOE_FINISHED;
    }
}

static void take_hits(Level *level)
{
    Hero *hero = &level->hero;
    if (hero->safe_ticks > 0) {
        hero->safe_ticks--;
    } else if (touches(hero, &level->scarecrow, "harm")) {
        bool on_left = hero->sprite.transform.position.x < level->scarecrow.transform.position.x;
        hero->velocity = (zoe_vec2){on_left ? -RUN_SPEED : RUN_SPEED, -JUMP_SPEED / 2.0F};
        hero->safe_ticks = SAFE_TICKS;
        zoe_machine_set_flag(&hero->machine, "hit", true);
        level->hits++;
    }
    int flash_left = SDL_max(0, hero->safe_ticks - (SAFE_TICKS - FLASH_TICKS));
    hero->sprite.style.flash = (zoe_color){255, 255, 255, (Uint8)(255 * flash_left / FLASH_TICKS)};
}

void level_tick(Level *level, Input input)
{
    move_hero(&level->hero, input);
    patrol(&level->scarecrow);
    collect_swords(level);
    take_hits(level);
    /* Last, because the machine only acts on a hit in an update. */
    zoe_sprite_update(&level->hero.sprite, TICK);
}

static zoe_style on_layer(int layer)
{
    zoe_style style = zoe_style_make();
    style.layer = layer;
    return style;
}

static void draw_scenery(const Level *level, zoe_batch *batch)
{
    zoe_style style = on_layer(LAYER_SCENERY);
    zoe_pose pine = zoe_clip_sample(zoe_sheet_find_clip(level->actors, "Pine", NULL), 0);
    for (int x = 50; x < LEVEL_WIDTH; x += 95) {
        zoe_transform at = zoe_transform_make((float)x, GROUND_Y);
        zoe_batch_draw(batch, level->actors, pine.frame, &at, &style);
    }
    style = on_layer(LAYER_PLATFORMS);
    for (size_t i = 0; i < SDL_arraysize(PLATFORMS); i++)
        zoe_batch_draw_nine_slice(batch, level->panel, 0, PLATFORMS[i], 1, NULL, &style);
}

static void draw_score(const Level *level, zoe_batch *batch)
{
    char text[64];
    SDL_snprintf(text, sizeof text, "Swords %d/%d  Hits %d%s", level->score, SWORD_COUNT,
                 level->hits, level->score == SWORD_COUNT ? "  You win!" : "");
    zoe_style style = on_layer(LAYER_SCORE);
    zoe_transform at = zoe_transform_make(6, 6);
    for (const char *letter = text; *letter; letter++) {
        zoe_batch_draw(batch, level->font, *letter - ' ', &at, &style);
        at.position.x += (float)zoe_sheet_frame(level->font, 0).width;
    }
}

void level_draw(Level *level, zoe_batch *batch)
{
    draw_scenery(level, batch);
    for (int i = 0; i < SWORD_COUNT; i++)
        zoe_sprite_draw(&level->swords[i], batch);
    zoe_sprite_draw(&level->scarecrow, batch);
    zoe_sprite_draw(&level->hero.sprite, batch);
    draw_score(level, batch);
}

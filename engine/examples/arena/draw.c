/* The picture. Shadows are on layer 1, fighters on 2, and sparks and text on 3. */
#include "arena.h"

static const zoe_decoration INK = {.outline = {42, 31, 51, 255}};
static const zoe_style FRONT = {.tint = {255, 255, 255, 255}, .layer = 3, .decoration = &INK};
static const zoe_text_options CENTRED = {.align = ZOE_ALIGN_CENTER};

static void draw_fight(zoe_batch *batch)
{
    world.rig.lag = 0.12F;
    world.rig.bounds = zoe_tilemap_describe(game.map).bounds;
    zoe_rig_update(&world.rig, &game.camera, game.hero.transform.position, 0);
    zoe_batch_set_camera(batch, &game.camera);
    zoe_tilemap_seek(game.map, world.tick * ZOE_SECOND / TICKS);
    zoe_tilemap_draw(game.map, batch, NULL);
    zoe_sprite_draw(&game.hero, batch);
    for (Enemy *enemy = world.enemies; enemy < world.enemies + world.count; enemy++) {
        const zoe_player *player = &enemy->base.player;
        zoe_sprite_draw(&enemy->base, batch);
        zoe_vec2 at = enemy->base.transform.position;
        at.y -= 14 + 14 * SDL_sqrtf((float)zoe_player_progress(player));
        if (enemy->last_damage && zoe_player_in_window(player, "number"))
            zoe_batch_draw_text(batch, game.font, SDL_itoa(enemy->last_damage, (char[16]){0}, 10),
                                at, &CENTRED, &FRONT);
    }
    zoe_emitter_draw(game.sparks, batch, &FRONT);
}

void arena_draw(zoe_batch *batch, int width, int height)
{
    zoe_camera_fit(&game.camera, (zoe_vec2){320, 200}, width, height);
    game.camera.bars = (zoe_vec2){0, 0}; /* More of the arena shows in their place. */
    game.camera.snap = true;
    if (game.loaded == 1)
        draw_fight(batch);
    const zoe_camera hud = {.origin.x = (float)width / 2, .zoom = game.camera.zoom, .snap = true};
    zoe_batch_set_camera(batch, &hud);
    const char *notice = game.input.rewinds ? "<< Rewinding"
                         : game.is_paused   ? "Paused"
                         : !world.hearts    ? "You fell\nHold R to rewind, or Enter to start again"
                         : world.tick < 300
                             ? "Arrows move   X slashes   Z dashes   Hold R to rewind"
                         : world.wave == WAVES && !(world.count + world.to_rise) ? "You win!"
                                                                                 : "";
    char text[200];
    SDL_snprintf(text, sizeof text, "Wave %d of %d   Enemies %d   Slain %d\n\n\n%s", world.wave,
                 WAVES, world.count, world.slain, notice);
    zoe_batch_draw_text(batch, game.font, game.loaded < 1 ? "\n\n\n\nLoading" : text,
                        (zoe_vec2){0, 5}, &CENTRED, &FRONT);
    if (game.loaded < 1)
        zoe_batch_draw_rect(batch, (zoe_rect){-60, 60, 120 * game.loaded, 4}, NULL);
    for (int i = 0; i < HEARTS && game.loaded == 1; i++) {
        const zoe_transform at = zoe_transform_make((float)(11 * i - 28), 21);
        zoe_batch_draw(batch, game.bits, i < world.hearts ? 1 : 2, &at, &FRONT);
    }
}

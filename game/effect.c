/* Dust and flying leaves: sprites that remove themselves when their clip stops. */
#include "game.h"

static void on_stopped(zoe_sprite *sprite, const zoe_clip *clip)
{
    (void)clip;
    zoe_sprite_destroy(sprite);
}

static void destroy(zoe_sprite *sprite)
{
    SDL_free(sprite);
}

static const zoe_sprite_class EFFECT = {.on_stopped = on_stopped, .destroy = destroy};

/* The game goes on without an effect that cannot be made. */
void effect_spawn(Game *game, const char *clip, zoe_vec2 position)
{
    zoe_sprite *sprite = SDL_malloc(sizeof *sprite);
    if (!sprite)
        return;
    zoe_sprite_init(sprite, &(zoe_sprite_options){&EFFECT, game->village, position});
    sprite->style.use_depth = true;
    sprite->style.depth = position.y - 1;
    if (!zoe_sprite_play(sprite, clip, NULL) || !zoe_scene_add(game->scene, sprite, NULL))
        zoe_sprite_destroy(sprite);
}

/* Clips that play once at a place. The scene keeps their sprites, and uses them again. */
#include "scene/scene_state.h"

static void end_if_over(zoe_sprite *sprite, const zoe_clip *clip)
{
    const char *next = zoe_clip_describe(clip).next;
    const bool goes_on =
        zoe_player_status(&sprite->player) != ZOE_STOPPED &&
        (zoe_player_queued(&sprite->player) || (next && zoe_clips_find(clip->set, next, NULL)));
    if (!goes_on)
        zoe_sprite_destroy(sprite);
}

static void retire(zoe_sprite *sprite)
{
    zoei_one_shot *shot = (zoei_one_shot *)sprite;
    if (!shot->owner) {
        SDL_free(shot);
        return;
    }
    shot->is_spare = true;
    shot->next_spare = shot->owner->spare;
    shot->owner->spare = shot;
}

static const zoe_sprite_class ONE_SHOT = {.on_stopped = end_if_over, .destroy = retire};

zoe_sprite *zoe_scene_play(zoe_scene *scene, const zoe_sheet *sheet, const char *clip,
                           zoe_vec2 position, zoe_error *error)
{
    const zoe_clip *found =
        zoei_require(scene && sheet, error) ? zoe_sheet_find_clip(sheet, clip, error) : NULL;
    if (!found)
        return NULL;
    zoei_one_shot *shot = scene->spare ? scene->spare : zoei_allocate(1, sizeof *shot, error);
    if (!shot)
        return NULL;
    if (!scene->spare) {
        *shot = (zoei_one_shot){.owner = scene, .next_owned = scene->owned};
        scene->owned = shot;
    }
    scene->spare = shot->next_spare;
    shot->is_spare = false;
    zoe_sprite *sprite = &shot->base;
    zoe_sprite_init(sprite,
                    &(zoe_sprite_options){.kind = &ONE_SHOT, .sheet = sheet, .position = position});
    zoe_player_play(&sprite->player, found);
    if (found->timeline.endless)
        zoe_player_set_loop(&sprite->player, ZOE_LOOP_OFF);
    if (zoe_scene_add(scene, sprite, error))
        return sprite;
    zoe_sprite_destroy(sprite);
    return NULL;
}

/* The common way of drawing a sprite, inline so that a scene's loop makes no calls. */
#ifndef ZOE_SCENE_SPRITE_DRAW_H
#define ZOE_SCENE_SPRITE_DRAW_H

#include "scene/sprite_state.h"

/* Draws any sprite that has a sheet, without its children. */
void zoei_sprite_draw_placed(const zoe_sprite *sprite, zoe_batch *batch);

/* The same for one with no parent and no effects. */
static ZOEI_ALWAYS_INLINE void zoei_sprite_draw_alone(const zoe_sprite *sprite, zoe_batch *batch)
{
    const zoei_player *player = (const zoei_player *)&sprite->player;
    const zoe_clip *clip = player->clip;
    if (clip ? player->generation != clip->generation || !clip->timeline.beats ||
                   clip->timeline.has_tracks
             : sprite->machine != NULL) {
        zoei_sprite_draw_placed(sprite, batch);
        return;
    }
    int frame = sprite->frame;
    zoe_transform transform = sprite->transform;
    if (clip) {
        const zoei_beat *beat = &clip->timeline.beats[player->beat];
        frame = beat->pose.frame;
        transform.flip ^= (zoe_flip)(player->flags / ZOEI_MIRRORED & ZOE_FLIP_X);
        if (beat->is_moved) {
            const zoe_affine affine = zoei_affine_of(&transform);
            transform.position = zoei_affine_point(&affine, beat->pose.offset);
            transform.flip ^= beat->pose.flip;
        }
    }
    zoei_batch_draw(batch, sprite->sheet, frame, &transform, &sprite->style,
                    zoei_key_of(&sprite->style, sprite->transform.position.y),
                    sprite->transform.position.y);
}

#endif

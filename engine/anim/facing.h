/* Directional sets by name id, which survive reloads. */
#ifndef ZOE_ANIM_FACING_H
#define ZOE_ANIM_FACING_H

#include "anim/player_state.h"

#include <zoetrope/directions.h>

enum {
    ZOEI_FACINGS = 8
};

typedef struct ZOEI_OVERLAY zoei_compass {
    int clip_ids[ZOEI_FACINGS]; /* 0 where the art does not face. */
    unsigned mirrored;          /* A bit for each facing. */
} zoei_compass;

bool zoei_directions_desc_is_empty(const zoe_directions_desc *desc);
bool zoei_compass_build(zoei_compass *compass, const zoe_clips *clips,
                        const zoe_directions_desc *desc, zoe_error *error);
zoe_facing zoei_compass_pick(const zoei_compass *compass, zoe_vec2 heading, zoe_facing previous);

/* Plays `clip`, that facing's: from its start if `restart`, else as zoe_directions_play() does. */
void zoei_compass_play(const zoei_compass *compass, const zoe_clip *clip, zoe_player *player,
                       zoe_facing facing, bool restart);

#endif

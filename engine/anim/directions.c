#include "anim/facing.h"
#include "base/affine.h"

typedef struct ZOEI_OVERLAY directions_state {
    const zoe_clips *clips;
    zoei_compass compass;
} directions_state;

_Static_assert(sizeof(directions_state) <= sizeof(zoe_directions), "outgrew its storage");

/* How much closer, in degrees, another facing must be before it replaces the last one. */
static const float STICKINESS = 10;

zoe_vec2 zoe_facing_vector(zoe_facing facing)
{
    return zoei_heading(90 + 45 * (float)((unsigned)facing % ZOEI_FACINGS));
}

bool zoei_directions_desc_is_empty(const zoe_directions_desc *desc)
{
    return !desc->down && !desc->down_left && !desc->left && !desc->up_left && !desc->up &&
           !desc->up_right && !desc->right && !desc->down_right;
}

bool zoei_compass_build(zoei_compass *compass, const zoe_clips *clips,
                        const zoe_directions_desc *desc, zoe_error *error)
{
    const char *const names[ZOEI_FACINGS] = {desc->down,    desc->down_left, desc->left,
                                             desc->up_left, desc->up,        desc->up_right,
                                             desc->right,   desc->down_right};
    if (zoei_directions_desc_is_empty(desc))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a directional set needs at least one clip");
    *compass = (zoei_compass){0};
    for (int facing = 0; facing < ZOEI_FACINGS; facing++) {
        const char *name = names[facing];
        if (!name && desc->mirror) {
            name = names[(ZOEI_FACINGS - facing) % ZOEI_FACINGS];
            compass->mirrored |= 1U << facing;
        }
        const zoe_clip *clip = name ? zoe_clips_find(clips, name, error) : NULL;
        if (name && !clip)
            return false;
        compass->clip_ids[facing] = clip ? clip->name_id : 0;
    }
    return true;
}

zoe_facing zoei_compass_pick(const zoei_compass *compass, zoe_vec2 heading, zoe_facing previous)
{
    /* An exact tie goes to the side views, which read best on a diagonal. */
    static const zoe_facing by_preference[] = {
        ZOE_FACING_RIGHT,    ZOE_FACING_LEFT,    ZOE_FACING_DOWN_RIGHT, ZOE_FACING_DOWN_LEFT,
        ZOE_FACING_UP_RIGHT, ZOE_FACING_UP_LEFT, ZOE_FACING_DOWN,       ZOE_FACING_UP};
    if (!zoei_is_finite(heading) || (heading.x == 0 && heading.y == 0))
        heading = zoe_facing_vector(previous);
    float degrees = zoe_vec2_degrees(heading);
    zoe_facing best = ZOE_FACING_DOWN;
    float least = INFINITY;
    for (int i = 0; i < ZOEI_FACINGS; i++) {
        zoe_facing facing = by_preference[i];
        float apart = fabsf(remainderf(degrees - (90 + 45 * (float)facing), 360));
        apart -= facing == previous ? STICKINESS : 0;
        if (compass->clip_ids[facing] && apart < least - 0.01F) {
            best = facing;
            least = apart;
        }
    }
    return best;
}

static bool holds(const zoei_compass *compass, const zoe_clips *clips, const zoe_clip *clip)
{
    for (int facing = 0; clip && facing < ZOEI_FACINGS; facing++)
        if (clip->set == clips && compass->clip_ids[facing] == clip->name_id)
            return true;
    return false;
}

void zoei_compass_play(const zoei_compass *compass, const zoe_clip *clip, zoe_player *player,
                       zoe_facing facing, bool restart)
{
    if (!clip)
        return;
    zoei_player *state = zoei_player_of(player);
    if (restart)
        zoei_player_start(state, clip);
    else if (holds(compass, clip->set, state->clip))
        zoe_player_switch(player, clip);
    else
        zoe_player_play(player, clip);
    state->flags &= (uint8_t)~ZOEI_MIRRORED;
    if (compass->mirrored >> facing & 1)
        state->flags |= ZOEI_MIRRORED;
}

bool zoe_directions_init(zoe_directions *directions, const zoe_clips *clips,
                         const zoe_directions_desc *desc, zoe_error *error)
{
    zoei_compass compass;
    if (!zoei_require(directions && clips && desc, error) ||
        !zoei_compass_build(&compass, clips, desc, error))
        return false;
    *directions = (zoe_directions){0};
    *(directions_state *)directions = (directions_state){clips, compass};
    return true;
}

static zoe_facing face(const zoe_directions *directions, zoe_player *player, zoe_vec2 heading,
                       zoe_facing facing, bool restart)
{
    const directions_state *state = (const directions_state *)directions;
    if (!state || !state->clips || !player)
        return facing;
    facing = zoei_compass_pick(&state->compass, heading, facing);
    const zoe_clip *clip = zoei_clips_by_id(state->clips, state->compass.clip_ids[facing], 0);
    zoei_compass_play(&state->compass, clip, player, facing, restart);
    return facing;
}

zoe_facing zoe_directions_play(const zoe_directions *directions, zoe_player *player,
                               zoe_vec2 heading, zoe_facing facing)
{
    return face(directions, player, heading, facing, false);
}

zoe_facing zoe_directions_restart(const zoe_directions *directions, zoe_player *player,
                                  zoe_vec2 heading, zoe_facing facing)
{
    return face(directions, player, heading, facing, true);
}

/* What lies behind a sprite's opaque storage. */
#ifndef ZOE_SCENE_SPRITE_STATE_H
#define ZOE_SCENE_SPRITE_STATE_H

#include "anim/player_state.h"
#include "draw/submit.h"

#include <zoetrope/attach.h>
#include <zoetrope/scene.h>

/* Held while a sprite is a parent or a child. */
typedef struct zoei_family {
    zoe_sprite *parent;
    zoe_attachment attachment; /* Its strings lie in `storage`. */
    void *storage;
    ZOEI_LIST(zoe_sprite *) children; /* NULL where one has left. */
} zoei_family;

typedef struct ZOEI_OVERLAY zoei_sprite {
    const zoe_sprite_class *kind;
    zoei_family *family;
    zoe_scene *scene;
    int place;           /* In the scene's list. */
    unsigned updated_in; /* Which of the scene's updates last reached it. */
    uint16_t busy;       /* Calls in progress that will touch the sprite again. */
    bool is_doomed;
} zoei_sprite;

_Static_assert(sizeof(zoei_sprite) <= sizeof(((zoe_sprite *)0)->opaque), "outgrew its storage");

static inline zoei_sprite *zoei_sprite_of(zoe_sprite *sprite)
{
    return (zoei_sprite *)sprite->opaque;
}

static inline const zoei_sprite *zoei_sprite_view(const zoe_sprite *sprite)
{
    return (const zoei_sprite *)sprite->opaque;
}

static inline zoe_sprite *zoei_parent_of(const zoe_sprite *sprite)
{
    const zoei_family *family = zoei_sprite_view(sprite)->family;
    return family ? family->parent : NULL;
}

/* Plays a time that nobody needs to hear of, or changes nothing and returns false. */
static inline bool zoei_sprite_coast(zoe_sprite *sprite, zoe_time time)
{
    const zoe_sprite_class *kind = zoei_sprite_view(sprite)->kind;
    zoei_player *player = zoei_player_of(&sprite->player);
    if (sprite->machine)
        return false;
    return kind && kind->on_event ? zoei_player_hold(player, time)
                                  : zoei_player_glide(player, time);
}

/* Draws any sprite that has a sheet. */
void zoei_sprite_draw_placed(const zoe_sprite *sprite, zoe_batch *batch);

/* The same for one with no parent, quickly where its keyframe is only a frame. */
static ZOEI_ALWAYS_INLINE void zoei_sprite_draw_alone(const zoe_sprite *sprite, zoe_batch *batch)
{
    const zoei_player *player = (const zoei_player *)&sprite->player;
    const zoe_clip *clip = player->clip;
    int frame = sprite->frame;
    bool is_plain = !sprite->machine;
    if (clip) {
        const zoei_beat *beats = clip->timeline.beats;
        is_plain = player->generation == clip->generation && beats &&
                   !(beats[player->beat].is_moved | (player->flags & ZOEI_MIRRORED));
        frame = is_plain ? beats[player->beat].pose.frame : frame;
    }
    if (is_plain)
        zoei_batch_draw(batch, sprite->sheet, frame, &sprite->transform, &sprite->style,
                        sprite->style.layer,
                        zoei_depth_of(&sprite->style, sprite->transform.position.y));
    else
        zoei_sprite_draw_placed(sprite, batch);
}

/* False if its scene is updating and has already had the sprite updated; else notes that it has. */
bool zoei_scene_claim(zoe_sprite *sprite);

/* Writes into a child what it gets from its parent, so that it looks the same without one. */
void zoei_sprite_keep_place(zoe_sprite *child);

/* A player's keyframe, never mirrored; and the one that a layer shows beside its parent's. */
zoe_pose zoei_pose_as_written(const zoe_player *player);
zoe_pose zoei_pose_in_step(const zoe_sprite *child, const zoe_player *clock, zoe_pose parents);

/* Whether a child is drawn behind its parent now. */
bool zoei_sprite_is_behind(const zoe_sprite *child);

/* Whether its point, and every point up the chain, is there. */
bool zoei_sprite_is_present(const zoe_sprite *sprite);

/* Detaches the sprite from its parent and its children from it. */
void zoei_family_disband(zoe_sprite *sprite);

/* Drops the places of children that left, and then an empty family; not while it is walked. */
void zoei_family_close_ranks(zoe_sprite *parent);
void zoei_family_free(zoei_family *family);

#endif

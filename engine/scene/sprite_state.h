/* What lies behind a sprite's opaque storage. */
#ifndef ZOE_SCENE_SPRITE_STATE_H
#define ZOE_SCENE_SPRITE_STATE_H

#include "anim/player_state.h"
#include "draw/submit.h"

#include <zoetrope/attach.h>
#include <zoetrope/scene.h>

typedef struct zoei_effects zoei_effects;

/* Held while a sprite is a parent or a child, and once it has had effects. */
typedef struct zoei_family {
    zoe_sprite *parent;
    zoe_attachment attachment; /* Its strings lie in `storage`. */
    void *storage;
    ZOEI_LIST(zoe_sprite *) children; /* NULL where one has left. */
    bool has_holes;
    zoei_effects *effects; /* Or NULL. */
} zoei_family;

typedef struct ZOEI_OVERLAY zoei_sprite {
    const zoe_sprite_class *kind;
    zoei_family *family;
    zoe_scene *scene;
    int place;           /* In the scene's list. */
    unsigned updated_in; /* Which of the scene's updates last reached it. */
    uint16_t busy;       /* Calls in progress that will touch the sprite again. */
    bool is_doomed;
    bool has_played; /* The base update has run in the update in progress. */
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

static inline zoei_effects *zoei_effects_of(const zoe_sprite *sprite)
{
    const zoei_family *family = zoei_sprite_view(sprite)->family;
    return family ? family->effects : NULL;
}

/* Plays a time that nobody needs to hear of, or changes nothing and returns false. */
static inline bool zoei_sprite_coast(zoe_sprite *sprite, zoe_time time)
{
    const zoe_sprite_class *kind = zoei_sprite_view(sprite)->kind;
    zoei_player *player = zoei_player_of(&sprite->player);
    if (sprite->machine)
        return false;
    if (!player->clip)
        return !player->flags;
    if (player->clip->timeline.travel)
        return false;
    if (!kind || !kind->on_event)
        return zoei_player_glide(player, time);
    /* A reload or an assigned player can bring a window that is open and has not been told of. */
    return !(kind->hears & ZOE_HEAR_WINDOWS && zoei_player_is_cruising(player) &&
             zoei_windows_are_owed(player)) &&
           zoei_player_hold(player, time);
}

/* False if its scene is updating and has already had the sprite updated; else notes that it has. */
bool zoei_scene_claim(zoe_sprite *sprite);

/* Writes its place in the world into a child, so that it stays in place without one. */
void zoei_sprite_keep_place(zoe_sprite *child);

/* Detaches the sprite from its parent and its children from it. */
void zoei_family_disband(zoe_sprite *sprite);

/* Drops the places of children that left, and then an empty family; not while it is walked. */
void zoei_family_compact(zoe_sprite *parent);
void zoei_family_free(zoei_family *family);

/* Made if need be; or NULL. */
zoei_family *zoei_family_make(zoe_sprite *sprite, zoe_error *error);
void zoei_sprite_finish_destroying(zoe_sprite *sprite);

/* These two keep the sprite's memory alive across the game's callbacks. */
static inline bool zoei_sprite_enter(zoe_sprite *sprite)
{
    if (!sprite || zoei_sprite_of(sprite)->is_doomed)
        return false;
    zoei_sprite_of(sprite)->busy++;
    return true;
}

static inline void zoei_sprite_leave(zoe_sprite *sprite)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    if (--state->busy == 0 && state->is_doomed)
        zoei_sprite_finish_destroying(sprite);
    else if (state->family && state->family->has_holes)
        zoei_family_compact(sprite);
}

#endif

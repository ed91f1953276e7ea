/** @file
 * The sprite: a sheet, a player, a transform and a style, which a game subclasses by embedding.
 *
 * A sprite that is in a scene, or has attachments or effects, must not be copied or moved, and is
 * ended with zoe_sprite_destroy(). Any other owns nothing, and may be copied outside its own
 * callbacks; the copy shares its sheet and machine. Every call ignores a NULL sprite.
 */
#ifndef ZOETROPE_SPRITE_H
#define ZOETROPE_SPRITE_H

#include <zoetrope/batch.h>
#include <zoetrope/machine.h>

ZOE_BEGIN_DECLS

/** A sprite. Make it the first member of a struct to subclass it. Its fields may be set freely. */
typedef struct zoe_sprite {
    zoe_transform transform; /**< Position, scale, rotation and flip, all about the pivot. */
    zoe_style style;         /**< Tint, flash, crop, blend mode, layer and depth. */
    const zoe_sheet *sheet;  /**< Its frames. Setting a skin of it keeps the playing time. */
    zoe_machine *machine;    /**< Chooses its clips, if not NULL. The game owns it. */
    int frame;               /**< Shown while the player has no clip; at first ZOE_WHOLE_IMAGE. */
    bool hidden;        /**< Not drawn, nor are its children. It still plays and has markers. */
    uint64_t opaque[5]; /**< Private. */
    zoe_player player;  /**< Assign another, and the class hears that one's events. */
    void *user;         /**< The game's own, for when it does not embed the sprite. */
} zoe_sprite;

/**
 * What a subclass overrides; NULL keeps the base behaviour. Any of these may change, remove or
 * destroy any sprite. Later versions may append members.
 */
typedef struct zoe_sprite_class {
    /** Replaces zoe_sprite_base_update(), which it should call to move the animation on. */
    void (*update)(zoe_sprite *sprite, double seconds);
    /** Replaces zoe_sprite_base_draw(). */
    void (*draw)(zoe_sprite *sprite, zoe_batch *batch);
    /** Hears every event of the player, at its moment. */
    void (*on_event)(zoe_sprite *sprite, const zoe_event *event);
    /** Hears that a clip finished or was stopped, after `on_event` has. */
    void (*on_stopped)(zoe_sprite *sprite, const zoe_clip *clip);
    /** The last thing that happens to the sprite, so it may free it. */
    void (*destroy)(zoe_sprite *sprite);
    /** Gets the clip's root motion, in the world, in place of it being added to the position. */
    void (*on_move)(zoe_sprite *sprite, zoe_vec2 distance);
    /** The zoe_hear values of the other events that `on_event` is to get. */
    unsigned hears;
} zoe_sprite_class;

/** Set fields by name; zero takes the default. */
typedef struct zoe_sprite_options {
    const zoe_sprite_class *kind; /**< Must outlive the sprite; NULL is the base class. */
    const zoe_sheet *sheet;       /**< Must outlive the sprite. */
    zoe_vec2 position;            /**< Where its pivot is. */
} zoe_sprite_options;

/** Sets up a sprite in the caller's storage. */
ZOE_API void zoe_sprite_init(zoe_sprite *sprite, const zoe_sprite_options *options);

/**
 * Takes the sprite out of its scene and its attachments, then calls its class's `destroy`. While
 * the sprite is being updated or drawn, that call waits until it is done.
 */
ZOE_API void zoe_sprite_destroy(zoe_sprite *sprite);

/** Its class, to tell kinds of sprite apart; NULL for the base class. */
ZOE_API const zoe_sprite_class *zoe_sprite_kind(const zoe_sprite *sprite);

/** Shorthand for zoe_player_play_named() with its player and its sheet's clips. */
ZOE_API bool zoe_sprite_play(zoe_sprite *sprite, const char *clip, zoe_error *error);

/** Runs the class's `update`, then updates the attachments. A bad time step changes nothing. */
ZOE_API void zoe_sprite_update(zoe_sprite *sprite, double seconds);

/** Runs the class's `draw`, with the attachments behind and in front. */
ZOE_API void zoe_sprite_draw(zoe_sprite *sprite, zoe_batch *batch);

/** For an override to call: moves the player on and tells the class of its events. */
ZOE_API void zoe_sprite_base_update(zoe_sprite *sprite, double seconds);

/** For an override to call: draws the current frame. */
ZOE_API void zoe_sprite_base_draw(zoe_sprite *sprite, zoe_batch *batch);

/** The frame that it shows and where, with its keyframe's offset and its parents applied. */
ZOE_API zoe_placed zoe_sprite_placed(const zoe_sprite *sprite);

/** The style that it is drawn with: its parents' applied, and the depth filled in. */
ZOE_API zoe_style zoe_sprite_drawn_style(const zoe_sprite *sprite);

/** The frame that it shows: its cell's size, its source rectangle in the image, and more. */
ZOE_API zoe_frame zoe_sprite_frame(const zoe_sprite *sprite);

/** The current frame's size times the sprite's own scale. */
ZOE_API zoe_vec2 zoe_sprite_size(const zoe_sprite *sprite);

/** Sets the scale so that the current frame is drawn at that size. */
ZOE_API void zoe_sprite_set_size(zoe_sprite *sprite, zoe_vec2 size);

/**
 * As zoe_player_save(): its transform, style, frame, player, machine and effects, and those of its
 * children in turn. Pointers, such as its sheet and its decoration, are not saved.
 */
ZOE_API size_t zoe_sprite_save(const zoe_sprite *sprite, void *bytes, size_t capacity);

/**
 * Reads saved bytes, outside the sprite's own update. The sprite must have its sheet, and have a
 * machine and children as it had then. No events are raised.
 */
ZOE_API bool zoe_sprite_restore(zoe_sprite *sprite, const void *bytes, size_t size,
                                zoe_error *error);

ZOE_END_DECLS
#endif

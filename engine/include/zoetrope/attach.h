/** @file
 * Attachments: a sprite that rides on a point of another.
 *
 * The parent updates and draws its children, at its own layer and depth and under its tint and
 * flash. A child's place is worked out when it is asked for, so it is never a frame late. Its own
 * scale, rotation and flip apply inside the parent's; its own position is ignored.
 */
#ifndef ZOETROPE_ATTACH_H
#define ZOETROPE_ATTACH_H

#include <zoetrope/sprite.h>

ZOE_BEGIN_DECLS

/** Set fields by name; zero takes the default. Everything is copied. */
typedef struct zoe_attachment {
    const char *point;  /**< The parent's marker; NULL is its pivot. Absent, the child hides. */
    const char *toward; /**< A second marker: the child turns with the line to it. */
    float rest_degrees; /**< That line's angle when the child is unturned; 0 points right. */
    float snap_degrees; /**< Turns in steps of this size; 0 turns smoothly. */
    zoe_vec2 offset;    /**< From the point, in the parent's pixels. It turns with `toward`. */
    bool behind;        /**< Drawn behind the parent, not in front. */
    const char *const
        *except_in; /**< The parent's clips where it is the other way; NULL ends it. */
    bool in_step;   /**< Shares the parent's clock: it shows its own clip of the same name, or the
                         same frame index if its sheet has no clips. */
    bool offset_turns; /**< The child's own angle turns `offset` too, so it orbits the point. */
} zoe_attachment;

/**
 * Attaches `child`, taking it from any other parent. Later children are drawn over earlier ones.
 * A cycle, or a chain of more than 64, is refused. Either end may be destroyed at any time.
 */
ZOE_API bool zoe_sprite_attach(zoe_sprite *child, zoe_sprite *parent,
                               const zoe_attachment *attachment, zoe_error *error);

/** Frees a child, leaving it where it is in the world. It goes back to its own style. */
ZOE_API void zoe_sprite_detach(zoe_sprite *child);

/** The sprite that it is attached to, or NULL. */
ZOE_API zoe_sprite *zoe_sprite_parent(const zoe_sprite *child);

ZOE_END_DECLS
#endif

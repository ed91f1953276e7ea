/** @file
 * Scene queries: which sprites' markers touch a point, a rectangle, a line or each other.
 *
 * A space is a snapshot of sprites' markers, in a grid. Fill it after the update, then ask it. A
 * query's cost follows its hits, not the size of the scene. In every query a NULL name is any name.
 */
#ifndef ZOETROPE_SPACE_H
#define ZOETROPE_SPACE_H

#include <zoetrope/scene.h>

ZOE_BEGIN_DECLS

/** The markers of some sprites at one moment. It keeps its memory from one filling to the next. */
typedef struct zoe_space zoe_space;

/** A sprite that was found. */
typedef struct zoe_hit {
    zoe_sprite *sprite; /**< It may have been destroyed since the space was filled. */
    zoe_sprite *other;  /**< The second of a pair; else NULL. */
} zoe_hit;

/**
 * What a query found: each sprite or pair once, in the order of the filling, with a sprite's
 * children after it. The space owns the array, which holds until its next query or filling.
 */
typedef struct zoe_hits {
    const zoe_hit *items; /**< The hits. */
    int count;            /**< How many; -1 on failure. */
} zoe_hits;

/** Returns an empty space, to be freed with zoe_space_free(); or NULL. */
ZOE_API zoe_space *zoe_space_create(zoe_error *error);

/** Frees a space. NULL is ignored. */
ZOE_API void zoe_space_free(zoe_space *space);

/**
 * Takes the markers of the scene's sprites and of their children, in place of what it held. Fill it
 * again after a sheet changes or goes. On failure it is empty.
 */
ZOE_API bool zoe_space_fill(zoe_space *space, const zoe_scene *scene, zoe_error *error);

/**
 * zoe_space_fill() from the game's own array, for sprites that are in no scene. `stride` is the
 * size of the struct that embeds each sprite; 0 means an array of plain sprites.
 */
ZOE_API bool zoe_space_fill_array(zoe_space *space, zoe_sprite *sprites, int count, size_t stride,
                                  zoe_error *error);

/** The sprites with a marker of that name over a world point. */
ZOE_API zoe_hits zoe_space_at_point(zoe_space *space, const char *name, zoe_vec2 point,
                                    zoe_error *error);

/** The sprites with a marker of that name that touches a world rectangle. */
ZOE_API zoe_hits zoe_space_in_rect(zoe_space *space, const char *name, zoe_rect rect,
                                   zoe_error *error);

/** The sprites with a marker of that name that touches the line between two world points. */
ZOE_API zoe_hits zoe_space_on_line(zoe_space *space, const char *name, zoe_vec2 from, zoe_vec2 to,
                                   zoe_error *error);

/**
 * The other sprites with a marker `name` that touches a marker `its_name` of `sprite`. That sprite
 * is taken as it is now, and need not be in the space.
 */
ZOE_API zoe_hits zoe_space_touching(zoe_space *space, const char *name, const zoe_sprite *sprite,
                                    const char *its_name, zoe_error *error);

/**
 * The pairs of two sprites where a marker `name` of the first touches a marker `other_name` of the
 * second. If the two names are equal, a pair comes once, with the earlier sprite first.
 */
ZOE_API zoe_hits zoe_space_pairs(zoe_space *space, const char *name, const char *other_name,
                                 zoe_error *error);

ZOE_END_DECLS
#endif

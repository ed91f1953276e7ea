/** @file
 * A scene holds sprites, updates them and draws them. It is optional.
 *
 * Sprites may be added, removed and destroyed from any callback. The game owns their memory,
 * which must stay valid until they leave the scene or it is freed.
 */
#ifndef ZOETROPE_SCENE_H
#define ZOETROPE_SCENE_H

#include <zoetrope/sprite.h>

ZOE_BEGIN_DECLS

/** Sprites, in the order added. */
typedef struct zoe_scene zoe_scene;

/** Returns a scene, to be freed with zoe_scene_free(); or NULL. */
ZOE_API zoe_scene *zoe_scene_create(zoe_error *error);

/** Destroys the sprites that are still in the scene, and frees it. NULL is ignored. */
ZOE_API void zoe_scene_free(zoe_scene *scene);

/** Adds a sprite, taking it from any other scene. One added during an update joins the next. */
ZOE_API bool zoe_scene_add(zoe_scene *scene, zoe_sprite *sprite, zoe_error *error);

/**
 * Plays a clip once at a place, such as a puff of dust. The scene owns the sprite, and destroys it
 * when the clip and its `next` clips have ended.
 * @return The sprite, which the game may flip, tint or attach until then; or NULL.
 */
ZOE_API zoe_sprite *zoe_scene_play(zoe_scene *scene, const zoe_sheet *sheet, const char *clip,
                                   zoe_vec2 position, zoe_error *error);

/** Takes a sprite out and leaves it alive. To free one from its own callback, destroy it. */
ZOE_API void zoe_scene_remove(zoe_scene *scene, zoe_sprite *sprite);

/** Updates each sprite once; an attached one through its parent. Ignored inside an update. */
ZOE_API void zoe_scene_update(zoe_scene *scene, double seconds);

/** Draws each sprite. An attached one is left to its parent. */
ZOE_API void zoe_scene_draw(zoe_scene *scene, zoe_batch *batch);

/** How many sprites it holds. */
ZOE_API int zoe_scene_count(const zoe_scene *scene);

/** Walks the sprites: start `*cursor` at 0 and call until NULL. They may come and go meanwhile. */
ZOE_API zoe_sprite *zoe_scene_next(const zoe_scene *scene, int *cursor);

ZOE_END_DECLS
#endif

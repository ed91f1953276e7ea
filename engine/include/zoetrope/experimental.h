/** @file
 * **Experimental:** a batch's sorted vertices and page pixels, for a game's own OpenGL or Vulkan
 * renderer. These names may change in any release, and zoetrope.h does not include them.
 */
#ifndef ZOETROPE_EXPERIMENTAL_H
#define ZOETROPE_EXPERIMENTAL_H

#include <zoetrope/batch.h>

ZOE_BEGIN_DECLS

/** One draw call: triangles that share a page and a blend mode. Or else a zoe_batch_call(). */
typedef struct zoe_run {
    int page;         /**< Index into the list's pages; -1 for a call. */
    zoe_blend blend;  /**< With straight alpha, but premultiplied for ZOE_BLEND_MULTIPLY. */
    int first_vertex; /**< Its indices count from this vertex. */
    int vertex_count; /**< How many are its own. */
    int first_index;  /**< Where its indices begin. */
    int index_count;  /**< Three to a triangle. */
    zoe_draw_fn call; /**< For the game to call, or NULL. */
    void *user;       /**< What to pass it. */
} zoe_run;

/** A texture that the game must keep a copy of. */
typedef struct zoe_page {
    zoe_image image;   /**< Its pixels; NULL if the page is no longer used. */
    zoe_filter filter; /**< How to sample it. */
    bool is_new;       /**< The game must make a texture of this size for it. */
    zoe_box changed;   /**< The part to upload; empty if none. */
} zoe_page;

/** A frame's drawing. The batch owns it, until the next call on that batch. */
typedef struct zoe_draw_list {
    const SDL_Vertex *vertices; /**< In screen pixels, with texture coordinates from 0 to 1. */
    int vertex_count;           /**< How many. */
    const int *indices;         /**< See zoe_run. */
    int index_count;            /**< How many. */
    const zoe_run *runs;        /**< In drawing order. */
    int run_count;              /**< How many. */
    const zoe_page *pages;      /**< Every page. */
    int page_count;             /**< How many. */
} zoe_draw_list;

/** Makes a batch with no renderer. Empty it with zoe_batch_take(), not zoe_batch_flush(). */
ZOE_API zoe_batch *zoe_batch_create_raw(const zoe_batch_options *options, zoe_error *error);

/**
 * Culls to a screen of that size, sorts, and hands over the result.
 * @return False if a draw failed. The list is usable either way, and the batch is empty.
 */
ZOE_API bool zoe_batch_take(zoe_batch *batch, int width, int height, zoe_draw_list *list,
                            zoe_error *error);

ZOE_END_DECLS
#endif

/** @file
 * The batch: owns the textures and the order of drawing.
 *
 * A batch draws on SDL's renderer, on a surface or with OpenGL. Draws are collected until
 * zoe_batch_flush(), which sorts them stably by layer and then depth. Sheets are packed into shared
 * pages on first use, so a crowd from many sheets is one draw call. Pages have no mipmaps. A draw
 * that fails is skipped, and the flush reports why. Use a batch on its renderer's thread.
 */
#ifndef ZOETROPE_BATCH_H
#define ZOETROPE_BATCH_H

#include <zoetrope/camera.h>
#include <zoetrope/marker.h>
#include <zoetrope/sdl.h>

ZOE_BEGIN_DECLS

/** Collects draws for one renderer, surface or OpenGL context. */
typedef struct zoe_batch zoe_batch;

/** How a draw combines with what is behind it. Later versions may append modes. */
typedef enum zoe_blend {
    ZOE_BLEND_ALPHA,        /**< Ordinary transparency. */
    ZOE_BLEND_ADD,          /**< Brightens: fire, light. */
    ZOE_BLEND_MULTIPLY,     /**< Darkens: shadows, stains. */
    ZOE_BLEND_NONE,         /**< Replaces colour and alpha, within the box of the visible pixels. */
    ZOE_BLEND_PREMULTIPLIED /**< Transparency for pixels whose colours are already multiplied by
                                 their alpha, as those of a render target are. */
} zoe_blend;

/** The widest outline, in the frame's pixels. It may rise. */
#define ZOE_MAX_OUTLINE 4

/**
 * An outline and a drop shadow, which many styles may share. Both fade with the tint's alpha, and
 * take no tint, flash or blend mode. Set fields by name; zero takes the default.
 */
typedef struct zoe_decoration {
    zoe_color outline;      /**< Alpha 0 is none. A cropped frame or a game's texture has none. */
    int outline_width;      /**< In the frame's pixels; 1. */
    zoe_color shadow;       /**< Alpha 0 is none. */
    zoe_vec2 shadow_offset; /**< In the world. */
    float shadow_height; /**< Flattens it towards the position's y; 1. Below 0 it falls forwards. */
    float shadow_lean;   /**< Slants it to the right, by this much for each pixel of height. */
    int shadow_layer;    /**< So that shadows lie under every sprite. */
    bool use_shadow_layer; /**< If false, the shadow is just behind its own sprite. */
} zoe_decoration;

/** How and in which order to draw. Values are literal, so start from zoe_style_make(). */
typedef struct zoe_style {
    zoe_color tint;  /**< Multiplies the pixels; alpha 0 is invisible. */
    zoe_color flash; /**< Covers the shape with this colour, by its alpha: 255 is solid. */
    int layer;       /**< Higher layers are in front. */
    float depth;     /**< Within a layer, greater is in front. */
    bool use_depth;  /**< If false, the depth is the position's y. */
    bool use_crop;   /**< Whether `crop` counts. */
    zoe_blend blend; /**< See zoe_blend. */
    zoe_rect crop;   /**< Draws only this part of the frame's original image. */
    /** For frames, quads and text, or NULL. The game owns it, and it is read at each draw. */
    const zoe_decoration *decoration;
} zoe_style;

/** Set fields by name; zero takes the default. */
typedef struct zoe_batch_options {
    int page_size; /**< The side of a shared texture, raised to a power of two; 2048. */
} zoe_batch_options;

/** What the last flush did, and what the batch holds now. */
typedef struct zoe_batch_stats {
    int draw_calls;        /**< Calls to the renderer, OpenGL or the blitter. */
    int quads;             /**< Quads drawn; two triangles of a mesh count as one. */
    int culled;            /**< Draws that were off the screen. */
    int pages;             /**< Textures of the batch's own. */
    int64_t texture_bytes; /**< Their size. The batch keeps as much again in main memory. */
} zoe_batch_stats;

/** A corner of a mesh. */
typedef struct zoe_mesh_vertex {
    zoe_vec2 position; /**< In the world. */
    zoe_vec2 pixel;    /**< In the frame's original image. */
} zoe_mesh_vertex;

/** Textured triangles. The batch copies them. */
typedef struct zoe_mesh {
    const zoe_mesh_vertex *vertices; /**< The corners. */
    int vertex_count;                /**< How many. */
    const int *indices;              /**< Three to a triangle. */
    int index_count;                 /**< How many. */
} zoe_mesh;

/** One frame of zoe_batch_draw_quads(). Set fields by name; zero takes the default. */
typedef struct zoe_quad {
    int frame;       /**< As for zoe_batch_draw(). */
    zoe_rect rect;   /**< The world rectangle that the whole, untrimmed frame fills. */
    zoe_flip flip;   /**< Mirrors it within `rect`. */
    bool transposed; /**< Swaps its x and y, before the flip. */
    bool use_tint;   /**< Whether `tint` counts. */
    zoe_color tint;  /**< Multiplied by the style's. */
} zoe_quad;

/** Set fields by name; zero takes the default. */
typedef struct zoe_prepare_options {
    bool flashes;        /**< Also makes what a flash needs, so that the first does not stall. */
    int64_t most_pixels; /**< Does about this much in one call; 0 does everything. */
} zoe_prepare_options;

/**
 * The game's own drawing, in the batch's order. It may not draw into that batch. The renderer is
 * NULL on a surface and with OpenGL.
 */
typedef void (*zoe_draw_fn)(SDL_Renderer *renderer, void *user);

/** The plain style: untinted, layer 0, sorted by y. A NULL style means this one. */
ZOE_API zoe_style zoe_style_make(void);

/**
 * Makes a batch on SDL's renderer. It watches SDL's events, and rebuilds its textures after a
 * render reset.
 * @return The batch, to be freed with zoe_batch_free() before the renderer; or NULL.
 */
ZOE_API zoe_batch *zoe_batch_create(SDL_Renderer *renderer, const zoe_batch_options *options,
                                    zoe_error *error);

/**
 * Makes a batch that draws with the CPU on a 32-bit surface, within its clip rectangle. The game
 * owns the surface, and keeps it alive while it is the target.
 * @return The batch, to be freed with zoe_batch_free(); or NULL.
 */
ZOE_API zoe_batch *zoe_batch_create_surface(SDL_Surface *target, const zoe_batch_options *options,
                                            zoe_error *error);

/** Gives a batch from zoe_batch_create_surface() another target, as after a window's resize. */
ZOE_API bool zoe_batch_set_surface(zoe_batch *batch, SDL_Surface *target, zoe_error *error);

/**
 * Makes a batch that draws to the framebuffer and viewport of the current context, which must be
 * OpenGL 3.3, OpenGL ES 3.0 or later. That context must be current for each call on the batch.
 * @return The batch, to be freed with zoe_batch_free() before the context; or NULL.
 */
ZOE_API zoe_batch *zoe_batch_create_gl(const zoe_batch_options *options, zoe_error *error);

/**
 * Starts again after an OpenGL context was lost: call it once the new one is current. The next
 * flush refills the textures from main memory. A batch on SDL's renderer does this by itself.
 */
ZOE_API bool zoe_batch_rebuild(zoe_batch *batch, zoe_error *error);

/** Frees a batch and its textures. NULL is ignored. */
ZOE_API void zoe_batch_free(zoe_batch *batch);

/** Shorthand for zoe_batch_prepare() with no options. */
ZOE_API bool zoe_batch_preload(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error);

/**
 * Packs and uploads a sheet now, so that its first draw costs no more than the others. To spread a
 * large sheet over frames, set `most_pixels` and call this in each frame until `progress`, which
 * runs from 0 to 1 and may be NULL, gets 1.
 */
ZOE_API bool zoe_batch_prepare(zoe_batch *batch, const zoe_sheet *sheet,
                               const zoe_prepare_options *options, float *progress,
                               zoe_error *error);

/** Sets the camera for all later draws, past the flush. It is copied; NULL is screen pixels. */
ZOE_API void zoe_batch_set_camera(zoe_batch *batch, const zoe_camera *camera);

/**
 * Draws a frame, or ZOE_WHOLE_IMAGE; an index out of range draws nothing. A NULL transform puts the
 * pivot at (0, 0). The sheet may be freed before the flush.
 */
ZOE_API void zoe_batch_draw(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                            const zoe_transform *transform, const zoe_style *style);

/**
 * Draws many frames of a sheet at one place in the order, such as tiles. Rectangles that share an
 * edge leave no seam. The style's crop is ignored; the first rectangle's top is the y.
 */
ZOE_API void zoe_batch_draw_quads(zoe_batch *batch, const zoe_sheet *sheet, const zoe_quad *quads,
                                  int count, const zoe_style *style);

/**
 * Fills a box with a frame cut into nine. The style's crop is ignored; the box's top is its y.
 * @param batch, sheet, frame, style As for zoe_batch_draw().
 * @param box    In the world.
 * @param scale  Of the borders and tiles. Borders shrink if the box is smaller than they are.
 * @param slices NULL takes the frame's own.
 */
ZOE_API void zoe_batch_draw_nine_slice(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                       zoe_rect box, float scale, const zoe_slices *slices,
                                       const zoe_style *style);

/** Draws triangles textured with a frame. The crop is ignored; the first corner gives the y. */
ZOE_API void zoe_batch_draw_mesh(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                 const zoe_mesh *mesh, const zoe_style *style);

/** Fills a world rectangle with the style's tint. Its top is its y. */
ZOE_API void zoe_batch_draw_rect(zoe_batch *batch, zoe_rect rect, const zoe_style *style);

/** Draws a line between world points in the style's tint, one screen pixel wide. */
ZOE_API void zoe_batch_draw_line(zoe_batch *batch, zoe_vec2 from, zoe_vec2 to,
                                 const zoe_style *style);

/** Draws a frame's bounds (white), markers (a colour for each name) and pivot (red) on a layer. */
ZOE_API void zoe_batch_draw_overlay(zoe_batch *batch, zoe_placed placed, int layer);

/** Covers the bars that zoe_camera_fit() left, in front of everything else. */
ZOE_API void zoe_batch_draw_bars(zoe_batch *batch, const zoe_camera *camera, zoe_color color);

/** Has the flush call `draw` at that place in the order. `user` must live until then. */
ZOE_API void zoe_batch_call(zoe_batch *batch, zoe_draw_fn draw, void *user, int layer, float depth);

/**
 * Draws everything to the current target and viewport. It leaves the state of the renderer, or of
 * OpenGL, as it was.
 * @return False if anything since the last flush failed. The batch is empty either way.
 */
ZOE_API bool zoe_batch_flush(zoe_batch *batch, zoe_error *error);

/** The figures of the last flush. */
ZOE_API zoe_batch_stats zoe_batch_get_stats(const zoe_batch *batch);

/**
 * Finds a frame's texture, with straight alpha, for the game's own calls on SDL's renderer. It
 * holds until the sheet changes or goes, or the device is reset: ask again in each frame.
 * @param batch, sheet, frame, error As elsewhere.
 * @param source Gets where the pixels lie in the texture.
 * @param part   Gets which part of the frame's original image they are. Either may be NULL.
 * @return The texture, which the batch owns; NULL for a blank frame, or on failure.
 */
ZOE_API SDL_Texture *zoe_batch_frame_texture(zoe_batch *batch, const zoe_sheet *sheet, int frame,
                                             zoe_box *source, zoe_box *part, zoe_error *error);

ZOE_END_DECLS
#endif

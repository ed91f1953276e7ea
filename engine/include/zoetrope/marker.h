/** @file
 * Markers: named points and shapes on a frame, and hit tests with them.
 *
 * All are functions of a frame and a transform, so a game needs no zoe_sprite to use them.
 */
#ifndef ZOETROPE_MARKER_H
#define ZOETROPE_MARKER_H

#include <zoetrope/sheet.h>

ZOE_BEGIN_DECLS

/** The shapes of marker. Later versions may append shapes. */
typedef enum zoe_shape {
    ZOE_SHAPE_POINT,  /**< At `position`. */
    ZOE_SHAPE_RECT,   /**< From `position`, its top left, across `size`. */
    ZOE_SHAPE_CIRCLE, /**< Around `position`. An uneven scale makes it an ellipse. */
    ZOE_SHAPE_POLYGON /**< Through `points`; may be concave. */
} zoe_shape;

/** A marker, in the pixels of its frame's original image. */
typedef struct zoe_marker {
    const char *name;       /**< Valid while the sheet lives. Several markers may share one. */
    int id;                 /**< The name as zoe_clips_name_id() gives it. Ignored when adding. */
    zoe_shape shape;        /**< Which of the fields below count. */
    zoe_vec2 position;      /**< The point, the top left, the centre or the first corner. */
    zoe_vec2 size;          /**< Of a rectangle. */
    float radius;           /**< Of a circle. */
    const zoe_vec2 *points; /**< Of a polygon; valid until the sheet changes. */
    int point_count;        /**< At least 3 for a polygon. */
    zoe_slices slices;      /**< Of a rectangle that is also a nine-slice; otherwise zero. */
} zoe_marker;

/** A frame placed in the world. zoe_sprite_placed() gives a sprite's. */
typedef struct zoe_placed {
    const zoe_sheet *sheet;  /**< Its sheet. */
    int frame;               /**< Its index; ZOE_NO_FRAME hits nothing. */
    zoe_transform transform; /**< Where it is. */
} zoe_placed;

/** A marker placed in the world. */
typedef struct zoe_world_marker {
    zoe_marker marker;       /**< In frame pixels. */
    zoe_vec2 pivot;          /**< The frame's pivot. */
    zoe_transform transform; /**< The frame's transform. */
} zoe_world_marker;

/**
 * Gets the `nth` marker, from 0, that a frame has by that name, or by any name if it is NULL.
 * @return False if there is none. `marker` may be NULL.
 */
ZOE_API bool zoe_sheet_marker(const zoe_sheet *sheet, int frame, const char *name, int nth,
                              zoe_marker *marker);

/** Whether any frame has a marker of that name. If not, the error lists the closest names. */
ZOE_API bool zoe_sheet_check_marker(const zoe_sheet *sheet, const char *name, zoe_error *error);

/**
 * Takes root motion from art that moves across its frames. Each keyframe gets the marker's way to
 * its place in the next as `motion`, and an offset that holds the marker where it is in the first.
 * The last keyframe stands still, or if `loops` repeats the motion of the one before it.
 * @return False, with nothing changed, if a keyframe's frame lacks the marker.
 */
ZOE_API bool zoe_sheet_take_motion(const zoe_sheet *sheet, const char *marker,
                                   zoe_keyframe *keyframes, int count, bool loops,
                                   zoe_error *error);

/** zoe_sheet_marker(), placed in the world. */
ZOE_API bool zoe_placed_marker(zoe_placed placed, const char *name, int nth,
                               zoe_world_marker *marker);

/** Gets the world position of the first marker of that name. False if it is absent. */
ZOE_API bool zoe_placed_point(zoe_placed placed, const char *name, zoe_vec2 *world);

/** Takes any point of the frame's original image into the world. */
ZOE_API zoe_vec2 zoe_placed_to_world(zoe_placed placed, zoe_vec2 pixel);

/** The upright world rectangle around the whole untrimmed frame. */
ZOE_API zoe_rect zoe_placed_bounds(zoe_placed placed);

/** Whether a world point is in any marker of that name, or of any name if it is NULL. */
ZOE_API bool zoe_placed_contains(zoe_placed placed, const char *name, zoe_vec2 world);

/** Whether any marker of that name, or of any if it is NULL, overlaps a world rectangle. */
ZOE_API bool zoe_placed_overlap_rect(zoe_placed placed, const char *name, zoe_rect rect);

/** Whether any marker `a_name` of `a` overlaps any marker `b_name` of `b`. NULL is any name. */
ZOE_API bool zoe_placed_overlap(zoe_placed a, const char *a_name, zoe_placed b, const char *b_name);

/** Whether the pixel under a world point is solid: alpha above 0, or set in the collision map. */
ZOE_API bool zoe_placed_hit_pixel(zoe_placed placed, zoe_vec2 world);

/** A rectangle given in world coordinates, to test markers against walls and tiles. */
ZOE_API zoe_world_marker zoe_world_marker_from_rect(zoe_rect rect);

/** The smallest upright world rectangle around a marker. */
ZOE_API zoe_rect zoe_world_marker_bounds(const zoe_world_marker *marker);

/**
 * Writes a marker's world outline; a circle has 32 corners.
 * @return How many corners it has. At most `capacity` are written.
 */
ZOE_API int zoe_world_marker_outline(const zoe_world_marker *marker, zoe_vec2 *points,
                                     int capacity);

/** Whether a world point is inside a marker or on its edge. */
ZOE_API bool zoe_world_marker_contains(const zoe_world_marker *marker, zoe_vec2 world);

/** Whether two markers share a point, edges included. Exact for every pair of shapes. */
ZOE_API bool zoe_world_marker_overlap(const zoe_world_marker *a, const zoe_world_marker *b);

ZOE_END_DECLS
#endif

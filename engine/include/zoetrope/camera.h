/** @file
 * The camera: which part of the world is on the screen.
 */
#ifndef ZOETROPE_CAMERA_H
#define ZOETROPE_CAMERA_H

#include <zoetrope/geometry.h>

ZOE_BEGIN_DECLS

/** A view of the world. Values are literal, so start from zoe_camera_make(). */
typedef struct zoe_camera {
    zoe_vec2 position; /**< The world point that is seen at `origin`. */
    zoe_vec2 origin;   /**< A screen point: (0, 0) is the top left, half the size is the centre. */
    float zoom;        /**< Screen pixels per world pixel. */
    bool snap;         /**< Draws on whole screen pixels; still sprites keep their distance. */
    zoe_vec2 size;     /**< Of the screen, or 0. With it, draws out of view are dropped at once. */
    float degrees;     /**< Turns the camera clockwise about `origin`, so the world turns back. */
    zoe_vec2 bars; /**< Screen pixels out of view: x at each side, y at the top and the bottom. */
} zoe_camera;

/** A camera that leaves every point where it is. */
ZOE_API zoe_camera zoe_camera_make(void);

/** Where a world point is on the screen. A NULL camera changes nothing. */
ZOE_API zoe_vec2 zoe_camera_to_screen(const zoe_camera *camera, zoe_vec2 world);

/** The world point under a screen point, such as the mouse. */
ZOE_API zoe_vec2 zoe_camera_to_world(const zoe_camera *camera, zoe_vec2 screen);

/**
 * Sets the zoom, origin, size and bars, so that `view` world pixels are centred on a screen at the
 * largest whole zoom. On a screen smaller than the view the zoom is a fraction.
 */
ZOE_API void zoe_camera_fit(zoe_camera *camera, zoe_vec2 view, int screen_width, int screen_height);

/** The upright world rectangle around all that is in view; empty if the camera has no size. */
ZOE_API zoe_rect zoe_camera_visible(const zoe_camera *camera);

ZOE_END_DECLS
#endif

/** @file
 * A rig moves a camera: it follows a target, stays within bounds, and shakes.
 *
 * A rig is a plain value. For a target that moves steadily, it gives the same view at any frame
 * rate.
 */
#ifndef ZOETROPE_RIG_H
#define ZOETROPE_RIG_H

#include <zoetrope/camera.h>
#include <zoetrope/timing.h>

ZOE_BEGIN_DECLS

/** Set fields by name; zero takes the default. They may change at any time. */
typedef struct zoe_rig {
    zoe_vec2 dead_zone;  /**< The size of the world box in which the target moves freely. */
    float lag;           /**< Seconds by which the view trails a steady target; 0 keeps up. */
    zoe_rect bounds;     /**< The view stays inside, if the camera has a size. Empty is no limit. */
    zoe_vec2 pivot;      /**< The followed frame's pivot. It matters only if it is not whole. */
    uint64_t opaque[16]; /**< Private. */
} zoe_rig;

/**
 * Moves time on, while the target travels to that world point, and sets the camera's position. The
 * first call jumps there. Under a snapping camera, a steadily followed sprite holds still.
 */
ZOE_API void zoe_rig_update(zoe_rig *rig, zoe_camera *camera, zoe_vec2 target, double seconds);

/** Makes the next update jump to its target, as after a teleport. */
ZOE_API void zoe_rig_cut(zoe_rig *rig);

/** Shakes the view by up to that many world pixels, dying away. A stronger shake goes on. */
ZOE_API void zoe_rig_shake(zoe_rig *rig, float pixels, double seconds);

ZOE_END_DECLS
#endif

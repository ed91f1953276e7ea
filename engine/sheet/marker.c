/* Finding markers and placing them in the world. overlap.c tests them against each other. */
#include "base/affine.h"
#include "sheet/sheet_model.h"

#include <string.h>

enum {
    CIRCLE_CORNERS = 32
};

static bool is_named(const zoe_marker *marker, const char *name)
{
    return !name || strcmp(marker->name, name) == 0;
}

bool zoe_sheet_marker(const zoe_sheet *sheet, int frame, const char *name, int nth,
                      zoe_marker *marker)
{
    const zoei_frame *owner = zoei_frame_at(sheet, frame);
    if (!owner || nth < 0)
        return false;
    int skip = name ? nth : 0;
    for (int i = name ? 0 : nth; i < owner->markers.count; i++) {
        if (is_named(&owner->markers.items[i], name) && skip-- == 0) {
            if (marker)
                *marker = owner->markers.items[i];
            return true;
        }
    }
    return false;
}

bool zoe_sheet_check_marker(const zoe_sheet *sheet, const char *name, zoe_error *error)
{
    if (!zoei_require(sheet && name, error))
        return false;
    for (int frame = 0; frame < zoe_sheet_frame_count(sheet); frame++)
        if (zoe_sheet_marker(sheet, frame, name, 0, NULL))
            return true;
    zoei_suggestions closest = {.wanted = name};
    zoe_marker marker;
    for (int frame = 0; error && frame < zoe_sheet_frame_count(sheet); frame++) {
        for (int i = 0; zoe_sheet_marker(sheet, frame, NULL, i, &marker); i++) {
            bool is_known = false;
            for (int known = 0; known < closest.count; known++)
                is_known = is_known || closest.names[known] == marker.name;
            if (!is_known)
                zoei_suggest(&closest, marker.name);
        }
    }
    zoei_error_unknown(error, "marker", &closest);
    return false;
}

/* Where the marker is drawn, from the sprite's position. */
static zoe_vec2 root_of(const zoe_sheet *sheet, const char *marker, const zoe_keyframe *keyframe)
{
    const zoe_transform posed = {
        .position = keyframe->offset, .scale = {1, 1}, .flip = keyframe->flip};
    zoe_vec2 root = {0, 0};
    zoe_placed_point((zoe_placed){sheet, keyframe->frame, posed}, marker, &root);
    return root;
}

bool zoe_sheet_take_motion(const zoe_sheet *sheet, const char *marker, zoe_keyframe *keyframes,
                           int count, bool loops, zoe_error *error)
{
    if (!zoei_require(keyframes || count <= 0, error) ||
        !zoe_sheet_check_marker(sheet, marker, error))
        return false;
    for (int i = 0; i < count; i++)
        if (!zoe_sheet_marker(sheet, keyframes[i].frame, marker, 0, NULL))
            return zoei_fail(error, ZOE_ERROR_NOT_FOUND,
                             "keyframe %d shows frame %d, which has no marker \"%.200s\"", i,
                             keyframes[i].frame, marker);
    const zoe_vec2 first = count > 0 ? root_of(sheet, marker, keyframes) : (zoe_vec2){0, 0};
    for (int i = 0; i < count; i++) {
        const zoe_vec2 root = root_of(sheet, marker, &keyframes[i]);
        if (i + 1 < count)
            keyframes[i].motion = zoei_subtract(root_of(sheet, marker, &keyframes[i + 1]), root);
        else
            keyframes[i].motion = loops && i ? keyframes[i - 1].motion : (zoe_vec2){0, 0};
        keyframes[i].offset = zoei_subtract(keyframes[i].offset, zoei_subtract(root, first));
    }
    return true;
}

static zoe_vec2 pivot_of(zoe_placed placed)
{
    const zoei_frame *frame = zoei_frame_at(placed.sheet, placed.frame);
    return frame ? frame->facts.pivot : (zoe_vec2){0, 0};
}

bool zoe_placed_marker(zoe_placed placed, const char *name, int nth, zoe_world_marker *marker)
{
    zoe_marker found;
    if (!zoe_sheet_marker(placed.sheet, placed.frame, name, nth, &found))
        return false;
    if (marker)
        *marker = (zoe_world_marker){found, pivot_of(placed), placed.transform};
    return true;
}

zoe_vec2 zoe_placed_to_world(zoe_placed placed, zoe_vec2 pixel)
{
    return zoe_transform_apply(&placed.transform, zoei_subtract(pixel, pivot_of(placed)));
}

bool zoe_placed_point(zoe_placed placed, const char *name, zoe_vec2 *world)
{
    zoe_marker marker;
    if (!zoe_sheet_marker(placed.sheet, placed.frame, name, 0, &marker))
        return false;
    if (world)
        *world = zoe_placed_to_world(placed, marker.position);
    return true;
}

zoe_rect zoe_placed_bounds(zoe_placed placed)
{
    zoe_frame frame = zoe_sheet_frame(placed.sheet, placed.frame);
    zoe_marker box = {.shape = ZOE_SHAPE_RECT, .size = {(float)frame.width, (float)frame.height}};
    return zoe_world_marker_bounds(&(zoe_world_marker){box, frame.pivot, placed.transform});
}

static bool overlaps_any(zoe_placed placed, const char *name, const zoe_world_marker *other)
{
    zoe_world_marker marker;
    for (int i = 0; zoe_placed_marker(placed, NULL, i, &marker); i++)
        if (is_named(&marker.marker, name) && zoe_world_marker_overlap(&marker, other))
            return true;
    return false;
}

static zoe_world_marker point_marker(zoe_vec2 world)
{
    return (zoe_world_marker){.marker = {.name = "", .position = world},
                              .transform = zoe_transform_make(0, 0)};
}

bool zoe_placed_contains(zoe_placed placed, const char *name, zoe_vec2 world)
{
    zoe_world_marker point = point_marker(world);
    return overlaps_any(placed, name, &point);
}

bool zoe_world_marker_contains(const zoe_world_marker *marker, zoe_vec2 world)
{
    zoe_world_marker point = point_marker(world);
    return zoe_world_marker_overlap(marker, &point);
}

bool zoe_placed_overlap_rect(zoe_placed placed, const char *name, zoe_rect rect)
{
    zoe_world_marker box = zoe_world_marker_from_rect(rect);
    return overlaps_any(placed, name, &box);
}

bool zoe_placed_overlap(zoe_placed a, const char *a_name, zoe_placed b, const char *b_name)
{
    zoe_world_marker marker;
    for (int i = 0; zoe_placed_marker(a, NULL, i, &marker); i++)
        if (is_named(&marker.marker, a_name) && overlaps_any(b, b_name, &marker))
            return true;
    return false;
}

/* An edge belongs to the pixel right of it or below it in the world, whichever way `axis` runs. */
static float pixel_along(float place, zoe_vec2 axis)
{
    return axis.x + axis.y < 0 ? ceilf(place) - 1 : floorf(place);
}

bool zoe_placed_hit_pixel(zoe_placed placed, zoe_vec2 world)
{
    const zoei_frame *found = zoei_frame_at(placed.sheet, placed.frame);
    zoe_vec2 local;
    if (!found || !zoe_transform_unapply(&placed.transform, world, &local))
        return false;
    const zoe_frame *frame = &found->facts;
    zoe_affine affine = zoei_affine_of(&placed.transform);
    float x = pixel_along(local.x + frame->pivot.x, affine.x_axis) - (float)frame->content.x;
    float y = pixel_along(local.y + frame->pivot.y, affine.y_axis) - (float)frame->content.y;
    if (!(x >= 0 && y >= 0 && x < (float)frame->content.w && y < (float)frame->content.h))
        return false;
    const zoei_picture *picture = zoei_frame_picture(placed.sheet, frame, ZOEI_PLANE_COLLISION);
    if (!picture)
        picture = zoei_frame_picture(placed.sheet, frame, ZOEI_PLANE_COLOR);
    const zoe_image *image = &picture->image;
    return !image->pixels ||
           image->pixels[(frame->source.y + (int)y) * image->width + frame->source.x + (int)x].a;
}

zoe_world_marker zoe_world_marker_from_rect(zoe_rect rect)
{
    zoe_world_marker marker = point_marker((zoe_vec2){rect.x, rect.y});
    marker.marker.shape = ZOE_SHAPE_RECT;
    marker.marker.size = (zoe_vec2){rect.w, rect.h};
    return marker;
}

int zoei_marker_corner_count(const zoe_marker *marker)
{
    switch (marker->shape) {
    case ZOE_SHAPE_RECT:
        return 4;
    case ZOE_SHAPE_CIRCLE:
        return CIRCLE_CORNERS;
    case ZOE_SHAPE_POLYGON:
        return marker->points ? SDL_max(marker->point_count, 0) : 0;
    default:
        return 1;
    }
}

zoe_vec2 zoei_marker_corner(const zoe_marker *marker, int index)
{
    switch (marker->shape) {
    case ZOE_SHAPE_RECT:
        return zoei_add(marker->position, (zoe_vec2){index == 1 || index == 2 ? marker->size.x : 0,
                                                     index >= 2 ? marker->size.y : 0});
    case ZOE_SHAPE_CIRCLE:
        return zoei_add(
            marker->position,
            zoei_scale(zoei_heading((float)index * 360 / CIRCLE_CORNERS), marker->radius));
    case ZOE_SHAPE_POLYGON:
        return marker->points[index];
    default:
        return marker->position;
    }
}

zoe_vec2 zoei_world_marker_corner(const zoe_world_marker *marker, int index)
{
    zoe_vec2 corner = zoei_marker_corner(&marker->marker, index);
    return zoe_transform_apply(&marker->transform, zoei_subtract(corner, marker->pivot));
}

int zoe_world_marker_outline(const zoe_world_marker *marker, zoe_vec2 *points, int capacity)
{
    int count = marker ? zoei_marker_corner_count(&marker->marker) : 0;
    for (int i = 0; points && i < count && i < capacity; i++)
        points[i] = zoei_world_marker_corner(marker, i);
    return count;
}

static zoe_rect circle_bounds(const zoe_world_marker *circle)
{
    zoe_affine affine = zoei_affine_of(&circle->transform);
    zoe_vec2 centre =
        zoei_affine_point(&affine, zoei_subtract(circle->marker.position, circle->pivot));
    float across = circle->marker.radius * hypotf(affine.x_axis.x, affine.y_axis.x);
    float down = circle->marker.radius * hypotf(affine.x_axis.y, affine.y_axis.y);
    return (zoe_rect){centre.x - across, centre.y - down, 2 * across, 2 * down};
}

zoe_rect zoe_world_marker_bounds(const zoe_world_marker *marker)
{
    int count = marker ? zoei_marker_corner_count(&marker->marker) : 0;
    if (!count)
        return (zoe_rect){0};
    if (marker->marker.shape == ZOE_SHAPE_CIRCLE)
        return circle_bounds(marker);
    zoe_vec2 low = zoei_world_marker_corner(marker, 0);
    zoe_vec2 high = low;
    for (int i = 1; i < count; i++) {
        zoe_vec2 corner = zoei_world_marker_corner(marker, i);
        low = (zoe_vec2){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (zoe_vec2){fmaxf(high.x, corner.x), fmaxf(high.y, corner.y)};
    }
    return (zoe_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

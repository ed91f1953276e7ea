/* Turns Tiled's collision objects into markers. What no marker shape matches becomes a polygon. */
#include "formats/tiled/tileset.h"

#include "base/affine.h"

enum {
    ROUND_CORNERS = 32
};

typedef struct outline {
    zoe_affine to_tile;
    zoe_vec2 *points;
    int count;
} outline;

const char *zoei_tile_shape_name(zoei_tile_shape shape)
{
    static const char *const names[] = {
        [ZOEI_TILE_RECT] = "",           [ZOEI_TILE_ELLIPSE] = "ellipse",
        [ZOEI_TILE_CAPSULE] = "capsule", [ZOEI_TILE_POINT] = "point",
        [ZOEI_TILE_POLYGON] = "polygon", [ZOEI_TILE_POLYLINE] = "polyline",
        [ZOEI_TILE_OTHER] = "text",
    };
    return names[shape];
}

static void add_corner(outline *shape, zoe_vec2 local)
{
    shape->points[shape->count++] = zoei_affine_point(&shape->to_tile, local);
}

static void trace_rect(outline *shape, zoe_vec2 size)
{
    add_corner(shape, (zoe_vec2){0, 0});
    add_corner(shape, (zoe_vec2){size.x, 0});
    add_corner(shape, size);
    add_corner(shape, (zoe_vec2){0, size.y});
}

static void trace_ellipse(outline *shape, zoe_vec2 size)
{
    for (int i = 0; i < ROUND_CORNERS; i++) {
        zoe_vec2 way = zoei_heading((float)i * 360 / ROUND_CORNERS);
        add_corner(shape, (zoe_vec2){size.x * (1 + way.x) / 2, size.y * (1 + way.y) / 2});
    }
}

/* Two half circles, each with both of its ends. */
static void trace_capsule(outline *shape, zoe_vec2 size)
{
    float radius = SDL_min(size.x, size.y) / 2;
    zoe_vec2 centres[] = {{radius, radius}, {size.x - radius, size.y - radius}};
    int first_degrees = size.x > size.y ? 90 : 180;
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i <= ROUND_CORNERS / 2; i++) {
            float degrees = (float)(first_degrees + end * 180) + (float)i * 360 / ROUND_CORNERS;
            add_corner(shape, zoei_add(centres[end], zoei_scale(zoei_heading(degrees), radius)));
        }
    }
}

/* An open line goes back the way it came, so that it encloses nothing. */
static void trace_points(outline *shape, const zoei_tileset *set, const zoei_tile_object *object)
{
    const zoe_vec2 *points = set->points.items + object->points.first;
    for (int i = 0; i < object->points.count; i++)
        add_corner(shape, points[i]);
    for (int i = object->points.count - 2; i > 0 && object->shape == ZOEI_TILE_POLYLINE; i--)
        add_corner(shape, points[i]);
    while (shape->count < 3)
        add_corner(shape, points[0]);
}

static bool has_points(const zoei_tile_object *object)
{
    return object->shape == ZOEI_TILE_POLYGON || object->shape == ZOEI_TILE_POLYLINE;
}

static bool add_polygon(const zoei_tileset *set, int frame, const zoei_tile_object *object,
                        zoe_affine to_tile, zoe_marker marker)
{
    zoei_load *load = set->load;
    size_t room = (size_t)object->points.count * 2 + ROUND_CORNERS + 2;
    outline shape = {to_tile, zoei_allocate(room, sizeof *shape.points, load->error), 0};
    if (!shape.points)
        return false;
    if (has_points(object))
        trace_points(&shape, set, object);
    else if (object->shape == ZOEI_TILE_ELLIPSE)
        trace_ellipse(&shape, object->size);
    else if (object->shape == ZOEI_TILE_CAPSULE)
        trace_capsule(&shape, object->size);
    else
        trace_rect(&shape, object->size);
    marker.shape = ZOE_SHAPE_POLYGON;
    marker.points = shape.points;
    marker.point_count = shape.count;
    bool added = zoe_builder_add_marker(load->builder, frame, &marker, load->error);
    SDL_free(shape.points);
    return added;
}

static bool is_point(const zoei_tile_object *object)
{
    if (has_points(object))
        return object->points.count == 0;
    return object->shape == ZOEI_TILE_POINT || (object->size.x == 0 && object->size.y == 0);
}

static bool is_isometric(const zoei_tileset *set)
{
    return set->isometric_grid.x > 0 && set->isometric_grid.y > 0;
}

/* On an isometric grid, objects lie on the floor: the diamond at the bottom of the tile. */
static zoe_affine floor_of(const zoei_tileset *set, const zoei_tile *tile)
{
    if (!is_isometric(set))
        return (zoe_affine){{1, 0}, {0, 1}, {0, 0}};
    zoe_vec2 grid = set->isometric_grid;
    float height = (float)zoe_sheet_frame(zoe_builder_sheet(set->load->builder), tile->id).height;
    float across = grid.x / (2 * grid.y);
    return (zoe_affine){{across, 0.5F}, {-across, 0.5F}, {grid.x / 2, height - grid.y}};
}

static bool add_marker(const zoei_tileset *set, const zoei_tile *tile,
                       const zoei_tile_object *object)
{
    zoe_affine plane = floor_of(set, tile);
    zoe_vec2 origin = zoei_add(zoei_affine_point(&plane, object->position), tile->object_offset);
    zoe_transform transform = zoe_transform_make(origin.x, origin.y);
    transform.degrees = fmodf(object->degrees, 360);
    zoe_affine to_tile = zoei_affine_of(&transform);
    zoe_vec2 size = object->size;
    bool is_round = object->shape == ZOEI_TILE_ELLIPSE || object->shape == ZOEI_TILE_CAPSULE;
    zoe_marker marker = {.name = object->name ? object->name : "collision", .position = origin};
    if (is_point(object)) {
        marker.shape = ZOE_SHAPE_POINT;
    } else if (is_isometric(set)) {
        /* Tiled turns an object on the screen, after it has been laid on the floor. */
        zoe_affine laid = {zoei_affine_vector(&to_tile, plane.x_axis),
                            zoei_affine_vector(&to_tile, plane.y_axis), origin};
        return add_polygon(set, tile->id, object, laid, marker);
    } else if (is_round && size.x == size.y) {
        marker.shape = ZOE_SHAPE_CIRCLE;
        marker.position = zoei_affine_point(&to_tile, zoei_scale(size, 0.5F));
        marker.radius = fabsf(size.x) / 2;
    } else if (object->shape == ZOEI_TILE_RECT && fmodf(transform.degrees, 90) == 0) {
        zoe_vec2 across = zoei_affine_vector(&to_tile, size);
        marker.shape = ZOE_SHAPE_RECT;
        marker.position = zoei_add(origin, (zoe_vec2){fminf(across.x, 0), fminf(across.y, 0)});
        marker.size = (zoe_vec2){fabsf(across.x), fabsf(across.y)};
    } else {
        return add_polygon(set, tile->id, object, to_tile, marker);
    }
    return zoe_builder_add_marker(set->load->builder, tile->id, &marker, set->load->error);
}

bool zoei_tileset_add_markers(const zoei_tileset *set, const zoei_tile *tile)
{
    int skipped = 0;
    for (int i = 0; i < tile->objects.count; i++) {
        const zoei_tile_object *object = &set->objects.items[tile->objects.first + i];
        if (object->shape == ZOEI_TILE_OTHER)
            skipped++;
        else if (!add_marker(set, tile, object))
            return false;
    }
    if (skipped)
        zoei_warn(set->load, "tile %d: text, tile and template objects are skipped (%d)", tile->id,
                  skipped);
    return true;
}

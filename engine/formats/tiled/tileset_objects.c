/* Turns Tiled's collision objects into markers. What no marker shape matches becomes a polygon. */
#include "formats/tiled/tileset.h"

#include "base/affine.h"

enum {
    ROUND_CORNERS = 32
};

typedef enum tile_shape {
    SHAPE_RECT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POINT,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_OTHER /* Text, a tile or a template. */
} tile_shape;

typedef struct tile_object {
    const char *name; /* Or else its class; may be NULL. */
    tile_shape shape;
    zoe_vec2 position;
    zoe_vec2 size;
    float degrees;            /* Clockwise about `position`. */
    const zoei_node *corners; /* A polygon's or polyline's, relative to `position`. */
} tile_object;

typedef struct outline {
    zoe_affine to_tile;
    zoe_vec2 *points;
    int count;
} outline;

static void read_shape(const zoei_node *node, tile_object *object)
{
    static const char *const names[] = {
        [SHAPE_ELLIPSE] = "ellipse", [SHAPE_CAPSULE] = "capsule",   [SHAPE_POINT] = "point",
        [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline", [SHAPE_OTHER] = "text"};
    if (zoei_node_text(node, "gid", NULL) || zoei_node_text(node, "template", NULL))
        object->shape = SHAPE_OTHER;
    for (int shape = SHAPE_OTHER; shape >= SHAPE_ELLIPSE; shape--) {
        const zoei_node *child = zoei_node_child(node, names[shape]);
        if (child || (shape <= SHAPE_POINT && zoei_node_flag(node, names[shape], false))) {
            object->shape = (tile_shape)shape;
            object->corners = child;
        }
    }
}

static tile_object read_object(const zoei_node *node)
{
    tile_object object = {
        .name = zoei_node_text(node, "name",
                               zoei_node_text(node, "class", zoei_node_text(node, "type", NULL)))};
    object.position = zoei_node_pair(node, "x", "y", object.position);
    object.size = zoei_node_pair(node, "width", "height", object.size);
    object.degrees = zoei_node_float(node, "rotation", 0);
    read_shape(node, &object);
    if (zoei_node_point_count(object.corners) == 0) /* Only to refuse text that is no pairs. */
        zoei_node_read_points(object.corners, NULL);
    return object;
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
static void trace_points(outline *shape, const tile_object *object)
{
    zoe_vec2 *points = shape->points;
    int count = zoei_node_point_count(object->corners);
    zoei_node_read_points(object->corners, points);
    for (int i = 0; i < count; i++)
        add_corner(shape, points[i]);
    for (int i = count - 2; i > 0 && object->shape == SHAPE_POLYLINE; i--)
        points[shape->count++] = points[i];
    while (shape->count < 3)
        points[shape->count++] = points[0];
}

static bool has_points(const tile_object *object)
{
    return object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE;
}

static bool add_polygon(const zoei_tileset *set, int frame, const tile_object *object,
                        zoe_affine to_tile, zoe_marker marker)
{
    zoei_load *load = set->load;
    size_t room = (size_t)zoei_node_point_count(object->corners) * 2 + ROUND_CORNERS + 2;
    outline shape = {to_tile, zoei_allocate(room, sizeof *shape.points, load->error), 0};
    if (!shape.points)
        return false;
    if (has_points(object))
        trace_points(&shape, object);
    else if (object->shape == SHAPE_ELLIPSE)
        trace_ellipse(&shape, object->size);
    else if (object->shape == SHAPE_CAPSULE)
        trace_capsule(&shape, object->size);
    else
        trace_rect(&shape, object->size);
    marker.shape = ZOE_SHAPE_POLYGON;
    marker.points = shape.points;
    marker.point_count = shape.count;
    bool added = zoei_node_ok(set->node) &&
                 zoe_builder_add_marker(load->builder, frame, &marker, load->error);
    SDL_free(shape.points);
    return added;
}

static bool is_point(const tile_object *object)
{
    if (has_points(object))
        return zoei_node_point_count(object->corners) == 0;
    return object->shape == SHAPE_POINT || (object->size.x == 0 && object->size.y == 0);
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

static bool add_marker(const zoei_tileset *set, const zoei_tile *tile, const tile_object *object,
                       zoe_vec2 offset)
{
    zoe_affine plane = floor_of(set, tile);
    zoe_vec2 origin = zoei_add(zoei_affine_point(&plane, object->position), offset);
    zoe_transform transform = zoe_transform_make(origin.x, origin.y);
    transform.degrees = fmodf(object->degrees, 360);
    zoe_affine to_tile = zoei_affine_of(&transform);
    zoe_vec2 size = object->size;
    bool is_round = object->shape == SHAPE_ELLIPSE || object->shape == SHAPE_CAPSULE;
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
    } else if (object->shape == SHAPE_RECT && fmodf(transform.degrees, 90) == 0) {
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
    const zoei_node *group = zoei_node_child(tile->node, "objectgroup");
    zoe_vec2 offset = zoei_node_pair(group, "offsetx", "offsety", (zoe_vec2){0, 0});
    for (const zoei_node *node = zoei_node_child(group, "object"); node;
         node = zoei_node_sibling(node, "object")) {
        tile_object object = read_object(node);
        if (!zoei_node_ok(node))
            return false;
        if (object.shape == SHAPE_OTHER)
            skipped++;
        else if (!add_marker(set, tile, &object, offset))
            return false;
    }
    if (skipped)
        zoei_warn(set->load, "tile %d: text, tile and template objects are skipped (%d)", tile->id,
                  skipped);
    return zoei_node_ok(tile->node);
}

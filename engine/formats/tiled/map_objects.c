/* Objects and their templates. */
#include "formats/tiled/map.h"

enum {
    ROUND_CORNERS = 32
};

/* An isometric map measures objects along its columns and rows, with a cell's height as one. */
static zoe_vec2 project(const zoei_tiled_map *tiled, zoe_vec2 point)
{
    const zoe_tile_grid *grid = &tiled->map->info.grid;
    if (grid->orientation != ZOE_ISOMETRIC)
        return point;
    double stretch = (double)grid->cell_width / grid->cell_height;
    return (zoe_vec2){(float)((point.x - point.y) * stretch / 2), (point.x + point.y) / 2};
}

static void read_points(zoei_tiled_map *tiled, const zoei_node *shape, zoe_tilemap_object *object)
{
    int count = zoei_node_point_count(shape);
    zoe_vec2 *points = zoei_tiled_allocate(tiled, shape, count, sizeof *points);
    if (points || !count)
        zoei_node_read_points(shape, points);
    for (int i = 0; points && i < count; i++)
        points[i] = project(tiled, points[i]);
    object->points = points;
    object->point_count = count;
}

static void read_shape(zoei_tiled_map *tiled, const zoei_node *node, zoe_tilemap_object *object)
{
    static const char *const names[] = {
        [ZOE_OBJECT_ELLIPSE] = "ellipse",   [ZOE_OBJECT_CAPSULE] = "capsule",
        [ZOE_OBJECT_POINT] = "point",       [ZOE_OBJECT_POLYGON] = "polygon",
        [ZOE_OBJECT_POLYLINE] = "polyline", [ZOE_OBJECT_TEXT] = "text"};
    for (int shape = ZOE_OBJECT_ELLIPSE; shape <= ZOE_OBJECT_TEXT; shape++) {
        const zoei_node *child = zoei_node_child(node, names[shape]);
        if (!child && !(shape <= ZOE_OBJECT_POINT && zoei_node_flag(node, names[shape], false)))
            continue;
        object->shape = (zoe_object_shape)shape;
        object->point_count = 0;
        if (shape == ZOE_OBJECT_POLYGON || shape == ZOE_OBJECT_POLYLINE)
            read_points(tiled, child, object);
        if (shape == ZOE_OBJECT_TEXT)
            object->text = zoei_tiled_keep(tiled, node, zoei_node_text(child, "text", child->text));
    }
}

static void read_tile(const zoei_node *node, const zoei_gid_ranges *ranges,
                      zoe_tilemap_object *object)
{
    uint32_t gid = (uint32_t)zoei_node_whole(node, "gid", 0, UINT32_MAX, 0);
    if (!(gid & ~ZOE_TILE_FLAGS))
        return;
    const zoei_gid_range *range = zoei_tiled_find_range(ranges, gid);
    object->tile = range ? zoei_tiled_tile(range, gid) : 0;
    object->anchor = range ? range->anchor : (zoe_vec2){0, 1};
    if (!range)
        zoei_node_warn(node, "the object's tile %lu is in no tileset, and is left out",
                       (unsigned long)(gid & ~ZOE_TILE_FLAGS));
}

/* Changes what the node states, over what a template gave. */
static bool read_object(zoei_tiled_map *tiled, const zoei_node *node, const zoei_gid_ranges *ranges,
                        zoe_tilemap_object *object)
{
    const char *name = zoei_node_text(node, "name", NULL);
    object->name = name ? zoei_tiled_keep(tiled, node, name) : object->name;
    object->class_name = zoei_tiled_class(tiled, node, object->class_name);
    object->id = zoei_tiled_keep(tiled, node, zoei_node_text(node, "id", ""));
    object->position = zoei_node_pair(node, "x", "y", (zoe_vec2){0, 0});
    object->size = zoei_node_pair(node, "width", "height", object->size);
    object->degrees = zoei_node_float(node, "rotation", object->degrees);
    object->hidden = !zoei_node_flag(node, "visible", !object->hidden);
    object->transparency = 1 - zoei_node_float(node, "opacity", 1 - object->transparency);
    read_tile(node, ranges, object);
    read_shape(tiled, node, object);
    if (object->tile) {
        object->shape = ZOE_OBJECT_RECT;
        object->point_count = 0;
    }
    zoe_properties own = zoei_tiled_properties(tiled, node);
    zoe_properties *inherited =
        zoei_tiled_allocate(tiled, node, own.count && object->properties.count, sizeof own);
    if (inherited)
        *inherited = object->properties;
    own.inherited = inherited;
    object->properties = own.count ? own : object->properties;
    return zoei_node_ok(node);
}

static bool read_template_file(zoei_load *load)
{
    zoei_tiled_map *tiled = load->user;
    zoei_tree tree = {.load = load};
    zoei_gid_ranges ranges = {0};
    zoe_tilemap_object object = {0};
    bool read =
        zoei_tree_parse(&tree, "template") && zoei_tiled_read_tilesets(tiled, tree.root, &ranges);
    const zoei_node *node = zoei_node_child(tree.root, "object");
    if (read && !node)
        read = zoei_node_fail(tree.root, ZOE_ERROR_DATA, "expected an object, found none");
    read = read && read_object(tiled, node, &ranges, &object) &&
           zoei_push(&tiled->templates, object, load->error);
    SDL_free(ranges.items);
    zoei_tree_free(&tree);
    return read;
}

static bool apply_template(zoei_tiled_map *tiled, const zoei_node *node, zoe_tilemap_object *object)
{
    static const zoei_format format = {
        .name = "Tiled template", .read = read_template_file, .syntax = ZOEI_SYNTAX_TEXT};
    zoei_load *load = node->tree->load;
    const char *name = zoei_node_text(node, "template", NULL);
    if (!name)
        return true;
    int id = zoei_names_add(&tiled->template_names, name, load->error);
    if (id > tiled->templates.count) {
        zoe_sheet *unused = zoei_load_part(load, name, &format, tiled);
        id = unused ? id : 0;
        zoe_sheet_free(unused);
    }
    if (id)
        *object = tiled->templates.items[id - 1];
    return id || zoei_node_fail_at(node);
}

/* On an isometric map these shapes lie on the ground, so in the world they are polygons. */
static void lay_flat(zoei_tiled_map *tiled, const zoei_node *node, zoe_tilemap_object *object)
{
    zoe_vec2 size = object->size;
    if (object->tile || object->shape > ZOE_OBJECT_CAPSULE || (size.x == 0 && size.y == 0))
        return;
    bool is_rect = object->shape == ZOE_OBJECT_RECT;
    int count = is_rect ? 4 : ROUND_CORNERS;
    zoe_vec2 radius = zoei_scale(size, is_rect ? 0 : 0.5F);
    if (object->shape == ZOE_OBJECT_CAPSULE)
        radius.x = radius.y = fminf(radius.x, radius.y);
    zoe_vec2 *points = zoei_tiled_allocate(tiled, node, count, sizeof *points);
    for (int i = 0; points && i < count; i++) {
        zoe_vec2 way = zoei_heading(180 + ((float)i + 0.5F) * 360 / (float)count);
        points[i] = project(
            tiled, (zoe_vec2){(way.x < 0 ? radius.x : size.x - radius.x) + way.x * radius.x,
                              (way.y < 0 ? radius.y : size.y - radius.y) + way.y * radius.y});
    }
    object->shape = ZOE_OBJECT_POLYGON;
    object->points = points;
    object->point_count = count;
}

bool zoei_tiled_read_objects(zoei_tiled_map *tiled, const zoei_node *group, int layer)
{
    static const char *const orders[] = {"topdown", "index", NULL};
    const zoe_tile_grid *grid = &tiled->map->info.grid;
    bool by_index = zoei_node_choice(group, "draworder", orders);
    for (const zoei_node *node = zoei_node_child(group, "object"); node && zoei_node_ok(node);
         node = zoei_node_sibling(node, "object")) {
        zoe_tilemap_object object = {0};
        if (!apply_template(tiled, node, &object) ||
            !read_object(tiled, node, &tiled->ranges, &object))
            return false;
        object.layer = layer;
        object.order = by_index ? 0 : object.position.y;
        if (grid->orientation == ZOE_ISOMETRIC) {
            object.position = project(tiled, object.position);
            object.position.x += grid->origin.x + floorf((float)grid->cell_width / 2);
            lay_flat(tiled, node, &object);
        }
        if (!zoei_node_ok(node) ||
            zoe_tilemap_builder_add_object(tiled->builder, &object, node->tree->load->error) < 0)
            return zoei_node_fail_at(node);
    }
    return zoei_node_ok(group);
}

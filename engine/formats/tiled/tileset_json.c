/* Tiled's JSON tilesets, .tsj. */
#include "formats/syntax/json.h"
#include "formats/tiled/tileset.h"

#include <limits.h>
#include <string.h>

enum {
    MOST = ZOEI_TILESET_MOST
};

static bool has(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key) != NULL;
}

bool zoei_detect_tiled_json(const zoei_source *source)
{
    const cJSON *root = source->json;
    if (!cJSON_IsObject(root))
        return false;
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "type"));
    if (type && strcmp(type, "tileset") == 0)
        return true;
    return has(root, "tilewidth") && (has(root, "image") || has(root, "tiles"));
}

static bool read_measure(zoei_json object, const char *key, int *pixels)
{
    return zoei_json_opt_range(zoei_json_get(object, key), 0, MOST, pixels);
}

static bool read_pair(zoei_json object, const char *x, const char *y, zoe_vec2 *pair)
{
    return zoei_json_opt_float(zoei_json_get(object, x), &pair->x) &&
           zoei_json_opt_float(zoei_json_get(object, y), &pair->y);
}

/* Keeps the text that is there already, and takes an empty one as none. */
static bool read_first_text(zoei_json object, const char *key, const char **text)
{
    const char *found = "";
    if (!zoei_json_opt_text(zoei_json_get(object, key), &found))
        return false;
    if (!*text && *found)
        *text = found;
    return true;
}

static bool read_image(zoei_json object, zoei_image_request *image)
{
    const char *key = NULL;
    if (!read_first_text(object, "transparentcolor", &key))
        return false;
    if (key && !zoei_tileset_parse_key(key, image))
        return zoei_json_expected(zoei_json_get(object, "transparentcolor"),
                                  "a colour such as #ff00ff");
    return read_first_text(object, "image", &image->name) &&
           read_measure(object, "imagewidth", &image->width) &&
           read_measure(object, "imageheight", &image->height);
}

static bool read_each(zoei_tileset *set, zoei_json list, bool (*read)(zoei_tileset *, zoei_json))
{
    if (!zoei_json_opt_array(list))
        return false;
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item))
        if (!zoei_json_object(item) || !read(set, item))
            return false;
    return true;
}

static bool read_step(zoei_tileset *set, zoei_json value)
{
    zoei_tile_step step = {0};
    return zoei_json_range(zoei_json_get(value, "tileid"), 0, INT_MAX, &step.tile) &&
           zoei_json_range(zoei_json_get(value, "duration"), 0, INT_MAX, &step.milliseconds) &&
           zoei_tileset_add_step(set, step);
}

static bool read_point(zoei_tileset *set, zoei_json value)
{
    zoe_vec2 point = {0};
    return zoei_json_xy(value, &point) && zoei_tileset_add_point(set, point);
}

static bool read_shape(zoei_tileset *set, zoei_json value, zoei_tile_object *object)
{
    for (int shape = ZOEI_TILE_ELLIPSE; shape <= ZOEI_TILE_OTHER; shape++) {
        zoei_json member = zoei_json_get(value, zoei_tile_shape_name((zoei_tile_shape)shape));
        bool chosen = zoei_json_given(member);
        if (shape <= ZOEI_TILE_POINT && !zoei_json_opt_bool(member, &chosen))
            return false;
        if (chosen) {
            object->shape = (zoei_tile_shape)shape;
            return (shape != ZOEI_TILE_POLYGON && shape != ZOEI_TILE_POLYLINE) ||
                   read_each(set, member, read_point);
        }
    }
    if (has(value.node, "gid") || has(value.node, "template"))
        object->shape = ZOEI_TILE_OTHER;
    return true;
}

static bool read_object(zoei_tileset *set, zoei_json value)
{
    zoei_tile_object *object = zoei_tileset_add_object(set);
    if (!object)
        return zoei_json_fail_at(value);
    return read_first_text(value, "name", &object->name) &&
           read_first_text(value, "class", &object->name) &&
           read_first_text(value, "type", &object->name) &&
           read_pair(value, "x", "y", &object->position) &&
           read_pair(value, "width", "height", &object->size) &&
           zoei_json_opt_float(zoei_json_get(value, "rotation"), &object->degrees) &&
           read_shape(set, value, object);
}

/* Before Tiled 1.2, `tiles` was an object whose keys were the ids. */
static bool read_id(zoei_json tile, int *id)
{
    if (!tile.key)
        return zoei_json_range(zoei_json_get(tile, "id"), 0, INT_MAX, id);
    return (zoei_parse_int(tile.key, strlen(tile.key), id) && *id >= 0) ||
           zoei_json_fail(tile, "expected a tile's id as the key");
}

static bool read_tile(zoei_tileset *set, zoei_json value)
{
    int id = 0;
    if (!zoei_json_object(value) || !read_id(value, &id))
        return false;
    zoei_tile *tile = zoei_tileset_add_tile(set, id, value.node);
    if (!tile)
        return zoei_json_fail_at(value);
    zoei_json group = zoei_json_get(value, "objectgroup");
    return read_image(value, &tile->image) && read_measure(value, "x", &tile->part.x) &&
           read_measure(value, "y", &tile->part.y) && read_measure(value, "width", &tile->part.w) &&
           read_measure(value, "height", &tile->part.h) &&
           read_each(set, zoei_json_get(value, "animation"), read_step) &&
           zoei_json_opt_object(group) &&
           read_pair(group, "offsetx", "offsety", &tile->object_offset) &&
           read_each(set, zoei_json_get(group, "objects"), read_object);
}

static bool read_tiles(zoei_tileset *set, zoei_json tiles)
{
    if (!cJSON_IsObject(tiles.node) && !zoei_json_opt_array(tiles))
        return false;
    for (zoei_json tile = zoei_json_first(tiles); tile.node; tile = zoei_json_next(tile))
        if (!read_tile(set, tile))
            return false;
    return true;
}

static bool read_grid(zoei_tileset *set, zoei_json grid)
{
    const char *orientation = cJSON_GetStringValue(zoei_json_get(grid, "orientation").node);
    return !orientation || SDL_strcmp(orientation, "isometric") != 0 ||
           read_pair(grid, "width", "height", &set->isometric_grid);
}

static bool read_tileset(zoei_tileset *set, zoei_json root)
{
    zoei_json offset = zoei_json_get(root, "tileoffset");
    set->place = zoei_json_get(root, "image").node;
    return zoei_json_object(root) && read_measure(root, "tilewidth", &set->tile_width) &&
           read_measure(root, "tileheight", &set->tile_height) &&
           read_measure(root, "margin", &set->margin) &&
           read_measure(root, "spacing", &set->spacing) && read_image(root, &set->image) &&
           zoei_json_opt_object(offset) && read_pair(offset, "x", "y", &set->offset) &&
           read_grid(set, zoei_json_get(root, "grid")) &&
           read_tiles(set, zoei_json_get(root, "tiles"));
}

static void place_error(zoei_load *load, const void *place)
{
    zoei_json_file file;
    zoei_json value = zoei_json_open(&file, load);
    value.node = place;
    zoei_json_error_place(value);
}

bool zoei_read_tileset_json_in_map(zoei_load *load, const cJSON *tileset)
{
    zoei_json_file file;
    zoei_json root = zoei_json_open(&file, load);
    root.node = tileset ? tileset : root.node;
    zoei_tileset set = {.load = load, .place_error = place_error, .is_in_map = tileset != NULL};
    bool ok = read_tileset(&set, root) && zoei_tileset_build(&set);
    zoei_tileset_free(&set);
    return ok;
}

bool zoei_read_tiled_json(zoei_load *load)
{
    return zoei_read_tileset_json_in_map(load, NULL);
}

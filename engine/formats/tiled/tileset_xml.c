/* Tiled's XML tilesets, .tsx. */
#include "formats/common/page.h"
#include "formats/formats.h"
#include "formats/syntax/xml.h"
#include "formats/tiled/tileset.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    MOST = ZOEI_TILESET_MOST,
    DEEPEST_READ = 4
};

/* The elements whose children matter. */
typedef enum context {
    IN_OTHER,
    IN_TILESET,
    IN_TILE,
    IN_ANIMATION,
    IN_OBJECT_GROUP,
    IN_OBJECT
} context;

typedef struct reader {
    zoei_tileset set;
    context open[DEEPEST_READ + 1]; /* By depth. */
} reader;

bool zoei_detect_tiled_xml(const zoei_source *source)
{
    return zoei_xml_root_is(source, "tileset");
}

static zoei_tile *last_tile(zoei_tileset *set)
{
    return &set->tiles.items[set->tiles.count - 1];
}

static bool keep_text(zoei_tileset *set, const char *text, const char **kept)
{
    if (!text)
        return true;
    int id = zoei_names_add(&set->strings, text, set->load->error);
    *kept = zoei_names_text(&set->strings, id);
    return id > 0;
}

static bool read_pair(const zoei_element *element, const char *x, const char *y, zoe_vec2 *pair)
{
    return zoei_xml_float(element, x, &pair->x) && zoei_xml_float(element, y, &pair->y);
}

static bool read_tileset(zoei_tileset *set, const zoei_element *element)
{
    return zoei_xml_int(element, "tilewidth", 0, MOST, &set->tile_width) &&
           zoei_xml_int(element, "tileheight", 0, MOST, &set->tile_height) &&
           zoei_xml_int(element, "margin", 0, MOST, &set->margin) &&
           zoei_xml_int(element, "spacing", 0, MOST, &set->spacing);
}

static bool read_image(zoei_tileset *set, const zoei_element *element, zoei_image_request *image)
{
    const char *source = zoei_xml_text(element, "source");
    const char *key = zoei_xml_text(element, "trans");
    if (!source && zoei_xml_text(element, "format"))
        return zoei_fail(set->load->error, ZOE_ERROR_UNSUPPORTED,
                         "an image embedded in the tileset is not read; save it as a file");
    if (key && !zoei_tileset_parse_key(key, image))
        return zoei_xml_expected(element, "trans", "a colour such as ff00ff");
    return zoei_xml_require(element, "source") && keep_text(set, source, &image->name) &&
           zoei_xml_int(element, "width", 0, MOST, &image->width) &&
           zoei_xml_int(element, "height", 0, MOST, &image->height);
}

static bool read_tile(zoei_tileset *set, const zoei_element *element)
{
    int id = 0;
    if (!zoei_xml_require(element, "id") || !zoei_xml_int(element, "id", 0, INT_MAX, &id))
        return false;
    zoei_tile *tile = zoei_tileset_add_tile(set, id, element->place);
    return tile && zoei_xml_int(element, "x", 0, MOST, &tile->part.x) &&
           zoei_xml_int(element, "y", 0, MOST, &tile->part.y) &&
           zoei_xml_int(element, "width", 0, MOST, &tile->part.w) &&
           zoei_xml_int(element, "height", 0, MOST, &tile->part.h);
}

static bool read_step(zoei_tileset *set, const zoei_element *element)
{
    zoei_tile_step step = {0};
    return zoei_xml_require(element, "tileid") && zoei_xml_require(element, "duration") &&
           zoei_xml_int(element, "tileid", 0, INT_MAX, &step.tile) &&
           zoei_xml_int(element, "duration", 0, INT_MAX, &step.milliseconds) &&
           zoei_tileset_add_step(set, step);
}

static bool read_object(zoei_tileset *set, const zoei_element *element)
{
    zoei_tile_object *object = zoei_tileset_add_object(set);
    if (!object)
        return false;
    if (zoei_xml_text(element, "gid") || zoei_xml_text(element, "template"))
        object->shape = ZOEI_TILE_OTHER;
    const char *name = zoei_xml_text(element, "name");
    name = name ? name : zoei_xml_text(element, "class");
    name = name ? name : zoei_xml_text(element, "type");
    return keep_text(set, name, &object->name) && read_pair(element, "x", "y", &object->position) &&
           read_pair(element, "width", "height", &object->size) &&
           zoei_xml_float(element, "rotation", &object->degrees);
}

static bool parse_point(const char *text, size_t length, zoe_vec2 *point)
{
    const char *comma = memchr(text, ',', length);
    size_t before = comma ? (size_t)(comma - text) : 0;
    double x;
    double y;
    if (!comma || memchr(comma + 1, ',', length - before - 1) ||
        !zoei_parse_number(text, before, &x) ||
        !zoei_parse_number(comma + 1, length - before - 1, &y) || fabs(x) > MOST || fabs(y) > MOST)
        return false;
    *point = (zoe_vec2){(float)x, (float)y};
    return true;
}

static bool read_points(zoei_tileset *set, const zoei_element *element)
{
    const char *at = zoei_xml_text(element, "points");
    while (at && *(at += strspn(at, " "))) {
        size_t length = strcspn(at, " ");
        zoe_vec2 point;
        if (!parse_point(at, length, &point))
            return zoei_xml_expected(element, "points", "pairs such as \"0,0 8,4.5\"");
        if (!zoei_tileset_add_point(set, point))
            return false;
        at += length;
    }
    return true;
}

static bool read_shape(zoei_tileset *set, const zoei_element *element)
{
    for (int shape = ZOEI_TILE_ELLIPSE; shape <= ZOEI_TILE_OTHER; shape++) {
        if (zoei_xml_is(element, zoei_tile_shape_name((zoei_tile_shape)shape))) {
            set->objects.items[set->objects.count - 1].shape = (zoei_tile_shape)shape;
            return read_points(set, element);
        }
    }
    return true;
}

static bool read_in_tileset(zoei_tileset *set, const zoei_element *element, context *opened)
{
    if (zoei_xml_is(element, "tile")) {
        *opened = IN_TILE;
        return read_tile(set, element);
    }
    if (zoei_xml_is(element, "image")) {
        set->place = element->place;
        return read_image(set, element, &set->image);
    }
    const char *orientation = zoei_xml_text(element, "orientation");
    if (zoei_xml_is(element, "grid") && orientation && strcmp(orientation, "isometric") == 0)
        return read_pair(element, "width", "height", &set->isometric_grid);
    return !zoei_xml_is(element, "tileoffset") || read_pair(element, "x", "y", &set->offset);
}

static bool read_in_tile(zoei_tileset *set, const zoei_element *element, context *opened)
{
    if (zoei_xml_is(element, "objectgroup")) {
        *opened = IN_OBJECT_GROUP;
        return read_pair(element, "offsetx", "offsety", &last_tile(set)->object_offset);
    }
    if (zoei_xml_is(element, "animation"))
        *opened = IN_ANIMATION;
    return !zoei_xml_is(element, "image") || read_image(set, element, &last_tile(set)->image);
}

static bool visit(const zoei_element *element, void *user)
{
    reader *file = user;
    zoei_tileset *set = &file->set;
    if (element->depth > DEEPEST_READ)
        return true;
    context *opened = &file->open[element->depth];
    *opened = element->depth == 0 ? IN_TILESET : IN_OTHER;
    if (element->depth == 0)
        return read_tileset(set, element);
    switch (file->open[element->depth - 1]) {
    case IN_TILESET:
        return read_in_tileset(set, element, opened);
    case IN_TILE:
        return read_in_tile(set, element, opened);
    case IN_ANIMATION:
        return !zoei_xml_is(element, "frame") || read_step(set, element);
    case IN_OBJECT_GROUP:
        *opened = zoei_xml_is(element, "object") ? IN_OBJECT : IN_OTHER;
        return *opened == IN_OTHER || read_object(set, element);
    case IN_OBJECT:
        return read_shape(set, element);
    default:
        return true;
    }
}

static void place_error(zoei_load *load, const void *place)
{
    zoei_fail_in_text(load, place);
}

bool zoei_read_tileset_xml_in_map(zoei_load *load, zoei_replay_fn replay, const void *from)
{
    reader file = {.set = {.load = load, .place_error = place_error, .is_in_map = from != NULL}};
    bool ok =
        from ? replay(load, from, visit, &file) : zoei_xml_read(load, "tileset", visit, &file);
    ok = ok && zoei_tileset_build(&file.set);
    zoei_tileset_free(&file.set);
    return ok;
}

bool zoei_read_tiled_xml(zoei_load *load)
{
    return zoei_read_tileset_xml_in_map(load, NULL, NULL);
}

/* A Tiled tileset as its XML and JSON forms both describe it, and its way into a sheet. */
#ifndef ZOE_FORMATS_TILED_TILESET_H
#define ZOE_FORMATS_TILED_TILESET_H

#include "formats/syntax/xml.h"

/* Measures are held within this, so that a few can be added. */
#define ZOEI_TILESET_MOST (1 << 24)

typedef struct zoei_tile_step {
    int tile;
    int milliseconds;
} zoei_tile_step;

typedef enum zoei_tile_shape {
    ZOEI_TILE_RECT,
    ZOEI_TILE_ELLIPSE,
    ZOEI_TILE_CAPSULE,
    ZOEI_TILE_POINT,
    ZOEI_TILE_POLYGON,
    ZOEI_TILE_POLYLINE,
    ZOEI_TILE_OTHER /* Text, a tile or a template. */
} zoei_tile_shape;

/* The element, or the JSON key, that chooses a shape. */
const char *zoei_tile_shape_name(zoei_tile_shape shape);

/* Part of one of the tileset's lists. */
typedef struct zoei_tile_run {
    int first;
    int count;
} zoei_tile_run;

typedef struct zoei_tile_object {
    const char *name; /* Or else its class; may be NULL. */
    zoei_tile_shape shape;
    zoe_vec2 position;
    zoe_vec2 size;
    float degrees;        /* Clockwise about `position`. */
    zoei_tile_run points; /* Relative to `position`. */
} zoei_tile_object;

typedef struct zoei_tile {
    int id;
    const void *place;        /* For the tileset's `place_error`. */
    zoei_image_request image; /* In an image collection; otherwise its name is NULL. */
    zoe_box part;             /* Of that image; a size of 0 runs to its edge. */
    zoe_vec2 object_offset;
    zoei_tile_run steps;
    zoei_tile_run objects;
} zoei_tile;

/* Start from {.load, .place_error}. */
typedef struct zoei_tileset {
    zoei_load *load;
    void (*place_error)(zoei_load *load, const void *place);
    const void *place;        /* Of the image. */
    zoei_image_request image; /* Its name is NULL for an image collection. */
    int tile_width;
    int tile_height;
    int margin;
    int spacing;
    zoe_vec2 offset;
    zoe_vec2 isometric_grid; /* The size of its diamond; 0 if the grid is not isometric. */
    bool is_in_map;          /* Which applies the offset. */
    ZOEI_LIST(zoei_tile) tiles;
    ZOEI_LIST(zoei_tile_step) steps;
    ZOEI_LIST(zoei_tile_object) objects;
    ZOEI_LIST(zoe_vec2) points;
    zoei_names strings; /* For a reader whose own do not last. */
} zoei_tileset;

/* Each adds to the last tile or object. Those that return an item give NULL on failure. */
zoei_tile *zoei_tileset_add_tile(zoei_tileset *set, int id, const void *place);
zoei_tile_object *zoei_tileset_add_object(zoei_tileset *set);
bool zoei_tileset_add_step(zoei_tileset *set, zoei_tile_step step);
bool zoei_tileset_add_point(zoei_tileset *set, zoe_vec2 point);

/* Sets an image's key from RRGGBB or AARRGGBB, with or without a '#'. Sets no error. */
bool zoei_tileset_parse_key(const char *text, zoei_image_request *image);

/* Fills the load's builder. */
bool zoei_tileset_build(const zoei_tileset *set);
void zoei_tileset_free(zoei_tileset *set);

/* For a map: each fills the load's builder from a tileset that has been parsed already. */
typedef bool (*zoei_replay_fn)(zoei_load *load, const void *from, zoei_element_fn visit,
                               void *user);
bool zoei_read_tileset_xml_in_map(zoei_load *load, zoei_replay_fn replay, const void *from);
bool zoei_read_tileset_json_in_map(zoei_load *load, const struct cJSON *tileset);

/* Gives a tile's frame its objects as markers. */
bool zoei_tileset_add_markers(const zoei_tileset *set, const zoei_tile *tile);

#endif

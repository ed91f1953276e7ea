/* What the files of the LDtk reader share. */
#ifndef ZOE_FORMATS_LDTK_LDTK_H
#define ZOE_FORMATS_LDTK_LDTK_H

#include "formats/syntax/json.h"
#include "formats/tilemap/reader.h"

/* Measures are held within this, so that a few can be added. */
#define ZOEI_LDTK_MOST (1 << 23)

/* A list of the project's definitions, by uid. */
typedef struct zoei_ldtk_defs {
    zoei_names uids;
    ZOEI_LIST(zoei_json) values; /* By id in `uids` - 1. */
} zoei_ldtk_defs;

typedef struct zoei_ldtk_tileset {
    bool is_named;    /* By the level. */
    bool is_needed;   /* For the level's tiles, so its image must be there. */
    zoei_names rects; /* The boxes that entities and fields cut. They are frames after the grid. */
    zoe_grid grid;
    zoe_tile first; /* 0 if it has no image. */
} zoei_ldtk_tileset;

typedef struct zoei_ldtk {
    zoei_load *load; /* The project's: every path is relative to that file. */
    zoei_json project;
    zoe_tilemap_builder *builder;
    zoei_ldtk_defs layer_defs;
    zoei_ldtk_defs tileset_defs;
    zoei_ldtk_tileset *tilesets; /* As `tileset_defs` has them. */
} zoei_ldtk;

/* values.c. A number, even if it is written as text; or else NaN, with no error. */
double zoei_ldtk_peek_number(zoei_json value);

/* The index of the definition with that uid, or -1. */
int zoei_ldtk_find(const zoei_ldtk_defs *defs, zoei_json uid);

/* A list of exactly `count` numbers. */
bool zoei_ldtk_numbers(zoei_json list, int count, float *numbers);
bool zoei_ldtk_opt_color(zoei_json value, zoe_color *color);

/* Text that the map keeps; "" if it is missing. */
bool zoei_ldtk_keep(zoei_ldtk *ldtk, zoei_json value, const char **text);

/* Zeroed memory that the map keeps. */
void *zoei_ldtk_allocate(zoei_ldtk *ldtk, int count, size_t size);

/* A picture that the level can do without failed to load. If it is absent, that is a warning. */
bool zoei_ldtk_do_without(zoei_ldtk *ldtk, const char *name, const char *what);

/* tilesets.c: loads the tilesets that a level names. */
bool zoei_ldtk_read_tilesets(zoei_ldtk *ldtk, zoei_json level);

/* The tile for a `tilesetUid` and a box, as an entity or a field has them; or 0. */
zoe_tile zoei_ldtk_rect_tile(const zoei_ldtk *ldtk, zoei_json rect);

/* entities.c */
bool zoei_ldtk_read_fields(zoei_ldtk *ldtk, zoei_json owner, zoe_properties *properties);
bool zoei_ldtk_read_entities(zoei_ldtk *ldtk, zoei_json instance, int layer);

/* layers.c */
bool zoei_ldtk_read_layers(zoei_ldtk *ldtk, zoei_json level);

#endif

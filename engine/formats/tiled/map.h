/* What the files of the Tiled map reader share. Each function that fails has placed its error. */
#ifndef ZOE_FORMATS_TILED_MAP_H
#define ZOE_FORMATS_TILED_MAP_H

#include "formats/tiled/tree.h"
#include "formats/tilemap/reader.h"

/* A tileset, and the numbers that one file gives its tiles. */
typedef struct zoei_gid_range {
    uint32_t first_gid;
    zoe_tile first;
    int count;
    zoe_vec2 anchor; /* Of its tile objects. */
} zoei_gid_range;

typedef ZOEI_LIST(zoei_gid_range) zoei_gid_ranges;

typedef struct zoei_tiled_map {
    zoe_tilemap_builder *builder;
    zoe_tilemap *map;
    zoei_gid_ranges ranges; /* The map's own, in order. */
    zoei_names tileset_paths;
    zoei_gid_ranges tileset_files; /* By id in `tileset_paths` - 1. */
    zoei_names template_names;
    ZOEI_LIST(zoe_tilemap_object) templates; /* By id in `template_names` - 1. */
} zoei_tiled_map;

/* map_properties.c. What these give is the map's own; a failure is left in the node's tree. */
const char *zoei_tiled_keep(zoei_tiled_map *tiled, const zoei_node *node, const char *text);
void *zoei_tiled_allocate(zoei_tiled_map *tiled, const zoei_node *node, int count, size_t size);
const char *zoei_tiled_class(zoei_tiled_map *tiled, const zoei_node *node, const char *fallback);
zoe_properties zoei_tiled_properties(zoei_tiled_map *tiled, const zoei_node *owner);

/* map_tilesets.c: adds the tilesets that a map or a template holds or names. */
bool zoei_tiled_read_tilesets(zoei_tiled_map *tiled, const zoei_node *root,
                              zoei_gid_ranges *ranges);

/* The tileset that has a gid's tile, or NULL. */
const zoei_gid_range *zoei_tiled_find_range(const zoei_gid_ranges *ranges, uint32_t gid);

static inline zoe_tile zoei_tiled_tile(const zoei_gid_range *range, uint32_t gid)
{
    return (range->first + (gid & ~ZOE_TILE_FLAGS) - range->first_gid) | (gid & ZOE_TILE_FLAGS);
}

/* map_data.c: decodes a tile layer, and shows each chunk's gids, row by row, to `visit`. */
typedef struct zoei_chunk_reader {
    void (*visit)(zoe_box area, const uint32_t *gids, void *user);
    void *user;
    int64_t *cells; /* Decoded so far, which counts against the limit. */
} zoei_chunk_reader;

zoe_box zoei_tiled_area(const zoei_node *node, zoe_box fallback);
bool zoei_tiled_read_chunks(const zoei_node *layer, zoe_box area, zoei_chunk_reader reader);

/* map_objects.c */
bool zoei_tiled_read_objects(zoei_tiled_map *tiled, const zoei_node *group, int layer);

#endif

/* What the tests of tile maps share. Each helper fails the test if it cannot do its job. */
#ifndef TESTS_WORLD_MAPS_H
#define TESTS_WORLD_MAPS_H

#include "support.h"

#include <zoetrope/zoetrope.h>

#define CELL(column, row) ((zoe_cell){column, row})
#define PROPERTIES(...)                                                                            \
    ((zoe_properties){(const zoe_property[]){__VA_ARGS__},                                         \
                      COUNT(((const zoe_property[]){__VA_ARGS__})), NULL})
#define FLAG(key, value)                                                                           \
    {                                                                                              \
        .name = (key), .type = ZOE_PROPERTY_FLAG, .number = (value)                                \
    }
#define assert_rect(got, left, top, width, height)                                                 \
    do {                                                                                           \
        zoe_rect rect_ = (got);                                                                    \
        assert_vec2(((zoe_vec2){rect_.x, rect_.y}), left, top);                                    \
        assert_vec2(((zoe_vec2){rect_.w, rect_.h}), width, height);                                \
    } while (0)

/* A builder whose tile 1 is frame 0 of the sheet. */
zoe_tilemap_builder *start_map(zoe_tile_grid grid, const zoe_sheet *sheet);
int add_layer(zoe_tilemap_builder *builder, zoe_tilemap_layer layer);
void add_tile(zoe_tilemap_builder *builder, int layer, zoe_cell cell, zoe_tile tile);
void describe_tile(zoe_tilemap_builder *builder, zoe_tile tile, zoe_tile_desc desc);
zoe_tilemap *finish_map(zoe_tilemap_builder *builder);

/* These load the file "map". `heard` gets the warnings; if it is NULL there must be none. */
zoe_tilemap *load_map(const char *text, const char *level, warnings *heard);
void assert_map_refused(const char *text, const zoe_limits *limits, const char *message);

/* A layer's frames by row, such as "0 1/. 2x". Flags add x, y and d. Valid until the next call. */
const char *layer_text(const zoe_tilemap *map, int layer);

zoe_tilemap_object object_named(const zoe_tilemap *map, const char *id_or_name);

#endif

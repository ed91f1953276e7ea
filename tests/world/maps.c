#include "maps.h"

#include <stdio.h>

zoe_tilemap_builder *start_map(zoe_tile_grid grid, const zoe_sheet *sheet)
{
    zoe_error error;
    zoe_tilemap_builder *builder =
        zoe_tilemap_builder_create(&(zoe_tilemap_desc){.grid = grid}, &error);
    assert_ok(builder, error);
    const zoe_tileset tileset = {.name = "tiles", .sheet = sheet};
    assert_ok(zoe_tilemap_builder_add_tileset(builder, &tileset, &error) == 1, error);
    return builder;
}

int add_layer(zoe_tilemap_builder *builder, zoe_tilemap_layer layer)
{
    zoe_error error;
    int index = zoe_tilemap_builder_add_layer(builder, &layer, NULL, &error);
    assert_ok(index >= 0, error);
    return index;
}

void add_tile(zoe_tilemap_builder *builder, int layer, zoe_cell cell, zoe_tile tile)
{
    zoe_error error;
    const zoe_stacked_tile added = {.cell = cell, .tile = tile};
    assert_ok(zoe_tilemap_builder_add_tile(builder, layer, &added, &error), error);
}

void describe_tile(zoe_tilemap_builder *builder, zoe_tile tile, zoe_tile_desc desc)
{
    zoe_error error;
    assert_ok(zoe_tilemap_builder_define_tile(builder, tile, &desc, &error), error);
}

zoe_tilemap *finish_map(zoe_tilemap_builder *builder)
{
    zoe_error error;
    zoe_tilemap *map = zoe_tilemap_builder_finish(builder, &error);
    assert_ok(map, error);
    return map;
}

zoe_tilemap *load_map(const char *text, const char *level, warnings *heard)
{
    static warnings unexpected;
    unexpected = (warnings){0};
    const zoe_load_options options = {.warn = keep_warning, .user = heard ? heard : &unexpected};
    zoe_error error;
    write_text("map", text);
    zoe_tilemap *map = zoe_tilemap_load("map", level, &options, &error);
    assert_ok(map, error);
    assert_string_equal(unexpected.text, "");
    return map;
}

void assert_map_refused(const char *text, const zoe_limits *limits, const char *message)
{
    const zoe_load_options options = {.limits = limits ? *limits : (zoe_limits){0}};
    zoe_error error = {0};
    write_text("map", text);
    assert_null(zoe_tilemap_load("map", NULL, &options, &error));
    assert_contains(error.message, message);
    assert_memory_equal(error.message, "map: ", 5);
    assert_int_not_equal(error.code, ZOE_ERROR_ARGUMENT);
}

const char *layer_text(const zoe_tilemap *map, int layer)
{
    static char text[1024];
    zoe_box area = zoe_tilemap_layer_at(map, layer).area;
    require(area.w * area.h < 100);
    char *end = text;
    for (int i = 0; i < area.w * area.h; i++) {
        zoe_tile tile =
            zoe_tilemap_tile(map, layer, CELL(area.x + i % area.w, area.y + i / area.w));
        char frame[16] = ".";
        if (tile)
            snprintf(frame, sizeof frame, "%d", zoe_tilemap_describe_tile(map, tile).frame);
        end += snprintf(end, 10, "%s%s%s%s%s",
                        !i           ? ""
                        : i % area.w ? " "
                                     : "/",
                        frame, tile & ZOE_TILE_FLIP_X ? "x" : "", tile & ZOE_TILE_FLIP_Y ? "y" : "",
                        tile & ZOE_TILE_FLIP_DIAGONAL ? "d" : "");
    }
    return text;
}

zoe_tilemap_object object_named(const zoe_tilemap *map, const char *id_or_name)
{
    zoe_error error;
    int index = zoe_tilemap_find_object(map, id_or_name, &error);
    assert_ok(index >= 0, error);
    return zoe_tilemap_object_at(map, index);
}

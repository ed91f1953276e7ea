/* A map's tilesets: each one's sheet, and what only a map needs to know of it. */
#include "formats/load/path.h"
#include "formats/tiled/map.h"
#include "formats/tiled/tileset.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static zoe_vec2 read_anchor(const zoei_tiled_map *tiled, const zoei_node *node)
{
    static const char *const names[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int choice = zoei_node_choice(node, "objectalignment", names);
    if (!choice)
        return (zoe_vec2){tiled->map->info.grid.orientation == ZOE_ISOMETRIC ? 0.5F : 0, 1};
    div_t place = div(choice - 1, 3);
    return (zoe_vec2){(float)place.rem / 2, (float)place.quot / 2};
}

static bool describe_tile(zoei_tiled_map *tiled, const zoei_node *node, zoei_gid_range range)
{
    int id = (int)zoei_node_whole(node, "id", 0, INT_MAX, 0);
    if (id >= range.count)
        return zoei_node_ok(node);
    zoe_tile tile = range.first + (zoe_tile)id;
    zoe_tile_info known = zoe_tilemap_describe_tile(tiled->map, tile);
    char clip_name[16];
    snprintf(clip_name, sizeof clip_name, "%d", id);
    zoe_tile_desc desc = {.clip = zoe_sheet_find_clip(known.sheet, clip_name, NULL)};
    desc.class_name = zoei_tiled_class(tiled, node, known.class_name);
    desc.properties = zoei_tiled_properties(tiled, node);
    if (!desc.properties.count)
        desc.properties = known.properties;
    return zoei_node_ok(node) &&
           (zoe_tilemap_builder_define_tile(tiled->builder, tile, &desc, node->tree->load->error) ||
            zoei_node_fail_at(node));
}

static bool fill_sheet(zoei_load *load)
{
    return zoei_read_tileset(load, load->user);
}

static bool add_tileset(zoei_tiled_map *tiled, const zoei_node *node, zoei_gid_range *range)
{
    static const zoei_format formats[] = {{.name = "tiled-xml", .read = fill_sheet},
                                          {.name = "tiled-json", .read = fill_sheet}};
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    zoei_load *load = node->tree->load;
    zoe_tileset tileset = {.name = zoei_node_text(node, "name", "")};
    tileset.offset = zoei_node_pair(zoei_node_child(node, "tileoffset"), "x", "y", tileset.offset);
    tileset.fit_cell = zoei_node_choice(node, "tilerendersize", sizes);
    tileset.keep_aspect = zoei_node_choice(node, "fillmode", fills);
    tileset.properties = zoei_tiled_properties(tiled, node);
    range->anchor = read_anchor(tiled, node);
    if (!zoei_node_ok(node))
        return false;
    zoe_sheet *sheet = zoei_load_part(load, NULL, &formats[node->tree->is_json], (void *)node);
    range->count = zoe_sheet_frame_count(sheet);
    range->first = zoei_map_add_tileset(load, tiled->builder, tileset.name, sheet, tileset);
    for (const zoei_node *tile = zoei_node_child(node, "tile"); range->first && tile;
         tile = zoei_node_sibling(tile, "tile"))
        if (!describe_tile(tiled, tile, *range))
            return false;
    return range->first != 0;
}

typedef struct tileset_request {
    zoei_tiled_map *tiled;
    zoei_gid_range *range;
} tileset_request;

/* Templates name the map's tilesets again, and must get the same tiles. */
static bool read_tileset_file(zoei_load *load)
{
    const tileset_request *request = load->user;
    zoei_tiled_map *tiled = request->tiled;
    zoei_path path;
    zoei_path_set(&path, load->source.path, strlen(load->source.path));
    zoei_path_tidy(&path);
    int id = zoei_names_add(&tiled->tileset_paths, path.text, load->error);
    if (id > tiled->tileset_files.count) {
        zoei_tree tree = {.load = load};
        bool added = zoei_tree_parse(&tree, "tileset") &&
                     add_tileset(tiled, tree.root, request->range) &&
                     zoei_push(&tiled->tileset_files, *request->range, load->error);
        zoei_tree_free(&tree);
        return added;
    }
    if (id)
        *request->range = tiled->tileset_files.items[id - 1];
    return id != 0;
}

static bool read_tileset(zoei_tiled_map *tiled, const zoei_node *node, zoei_gid_range *range)
{
    static const zoei_format format = {
        .name = "Tiled tileset", .read = read_tileset_file, .syntax = ZOEI_SYNTAX_TEXT};
    const char *source = zoei_node_text(node, "source", NULL);
    if (!source)
        return add_tileset(tiled, node, range);
    zoe_sheet *unused =
        zoei_load_part(node->tree->load, source, &format, &(tileset_request){tiled, range});
    bool read = unused != NULL;
    zoe_sheet_free(unused);
    return read || zoei_node_fail_at(node);
}

static int compare_ranges(const void *one, const void *other)
{
    const zoei_gid_range *a = one;
    const zoei_gid_range *b = other;
    return a->first_gid != b->first_gid ? (int)a->first_gid - (int)b->first_gid
                                        : (int)a->first - (int)b->first;
}

bool zoei_tiled_read_tilesets(zoei_tiled_map *tiled, const zoei_node *root, zoei_gid_ranges *ranges)
{
    for (const zoei_node *node = zoei_node_child(root, "tileset"); node;
         node = zoei_node_sibling(node, "tileset")) {
        zoei_gid_range range = {0};
        uint32_t first_gid = (uint32_t)zoei_node_whole(node, "firstgid", 1, ~ZOE_TILE_FLAGS, 1);
        if (!zoei_node_ok(node) || !read_tileset(tiled, node, &range))
            return false;
        range.first_gid = first_gid;
        if (!zoei_push(ranges, range, root->tree->load->error))
            return false;
    }
    if (ranges->count)
        qsort(ranges->items, (size_t)ranges->count, sizeof *ranges->items, compare_ranges);
    return true;
}

const zoei_gid_range *zoei_tiled_find_range(const zoei_gid_ranges *ranges, uint32_t gid)
{
    gid &= ~ZOE_TILE_FLAGS;
    int low = 0;
    for (int high = ranges->count; low < high;) {
        int middle = (low + high) / 2;
        if (ranges->items[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    const zoei_gid_range *range = low ? &ranges->items[low - 1] : NULL;
    return range && gid - range->first_gid < (uint32_t)range->count ? range : NULL;
}

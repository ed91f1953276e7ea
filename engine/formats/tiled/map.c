/* Tiled's maps, .tmx and .tmj: the grid and the layers. */
#include "formats/tiled/map.h"

#include <limits.h>
#include <string.h>

enum {
    BLOCK = 16 /* An infinite map grows by squares of this many cells. */
};

/* The grid ----------------------------------------------------------------------------------- */

static void take_in_blocks(zoe_box chunk, const uint32_t *gids, void *user)
{
    zoe_box *area = user;
    for (int y = chunk.y; y < chunk.y + chunk.h; y++) {
        for (int x = chunk.x; x < chunk.x + chunk.w; x++) {
            if (!(*gids++ & ~ZOE_TILE_FLAGS))
                continue;
            zoe_box block = {x - (x % BLOCK + BLOCK) % BLOCK, y - (y % BLOCK + BLOCK) % BLOCK,
                             BLOCK, BLOCK};
            zoe_box old = area->w ? *area : block;
            area->x = SDL_min(old.x, block.x);
            area->y = SDL_min(old.y, block.y);
            area->w = SDL_max(old.x + old.w, block.x + BLOCK) - area->x;
            area->h = SDL_max(old.y + old.h, block.y + BLOCK) - area->y;
        }
    }
}

static bool measure_layers(const zoei_node *parent, zoe_box stated, zoei_chunk_reader reader)
{
    for (const zoei_node *node = parent->first; node; node = node->next)
        if ((zoei_node_is(node, "group") && !measure_layers(node, stated, reader)) ||
            (zoei_node_is(node, "layer") && !zoei_tiled_read_chunks(node, stated, reader)))
            return false;
    return true;
}

static bool read_grid(const zoei_node *root, zoe_tile_grid *grid)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const parities[] = {"odd", "even", NULL};
    if (strcmp(zoei_node_text(root, "orientation", ""), "oblique") == 0)
        return zoei_node_fail(root, ZOE_ERROR_UNSUPPORTED, "oblique maps are not read");
    grid->orientation = (zoe_orientation)zoei_node_choice(root, "orientation", orientations);
    grid->cell_width = (int)zoei_node_whole(root, "tilewidth", 1, ZOEI_FARTHEST_CELL, 0);
    grid->cell_height = (int)zoei_node_whole(root, "tileheight", 1, ZOEI_FARTHEST_CELL, 0);
    grid->hex_side = (int)zoei_node_whole(root, "hexsidelength", 0, ZOEI_FARTHEST_CELL, 0);
    grid->stagger_columns = zoei_node_choice(root, "staggeraxis", axes);
    grid->stagger_even = zoei_node_choice(root, "staggerindex", parities);
    int order = zoei_node_choice(root, "renderorder", orders);
    grid->draw_leftwards = order & 1;
    grid->draw_upwards = order & 2;
    zoe_box stated = grid->area = zoei_tiled_area(root, (zoe_box){0});
    if (grid->orientation == ZOE_ISOMETRIC) {
        int64_t top_corner = (int64_t)stated.h * grid->cell_width / 2;
        int half = grid->cell_width / 2;
        grid->origin.x = (float)(top_corner - half);
    }
    if (!zoei_node_flag(root, "infinite", false) || !zoei_node_ok(root))
        return zoei_node_ok(root);
    zoe_box used = {0};
    int64_t cells = 0;
    bool measured =
        measure_layers(root, stated, (zoei_chunk_reader){take_in_blocks, &used, &cells});
    grid->area = used.w ? used : (zoe_box){0, 0, 1, 1};
    return measured;
}

/* Layers ------------------------------------------------------------------------------------- */

typedef struct reader {
    zoei_tiled_map tiled;
    zoei_load *load;
    bool is_infinite;
    int64_t cells;
    int layer;   /* The tile layer being filled. */
    int unknown; /* Its tiles that are in no tileset. */
    uint32_t first_unknown;
} reader;

static void fill_cells(zoe_box chunk, const uint32_t *gids, void *user)
{
    reader *file = user;
    for (int y = chunk.y; y < chunk.y + chunk.h; y++) {
        for (int x = chunk.x; x < chunk.x + chunk.w; x++, gids++) {
            if (!(*gids & ~ZOE_TILE_FLAGS))
                continue;
            const zoei_gid_range *range = zoei_tiled_find_range(&file->tiled.ranges, *gids);
            if (range)
                zoe_tilemap_set_tile(file->tiled.map, file->layer, (zoe_cell){x, y},
                                     zoei_tiled_tile(range, *gids), NULL);
            else if (!file->unknown++)
                file->first_unknown = *gids & ~ZOE_TILE_FLAGS;
        }
    }
}

static bool read_cells(reader *file, const zoei_node *node, int layer)
{
    file->layer = layer;
    file->unknown = 0;
    if (!zoei_tiled_read_chunks(node, file->tiled.map->info.grid.area,
                                (zoei_chunk_reader){fill_cells, file, &file->cells}))
        return false;
    if (file->unknown)
        zoei_node_warn(node, "tiles that are in no tileset, such as %lu, are left out (%d)",
                       (unsigned long)file->first_unknown, file->unknown);
    return true;
}

static bool read_image(reader *file, const zoei_node *node, zoe_tilemap_layer *layer)
{
    static const char *const keys_by_syntax[2][4] = {
        {"source", "trans", "width", "height"},
        {"image", "transparentcolor", "imagewidth", "imageheight"}};
    const char *const *keys = keys_by_syntax[node->tree->is_json];
    const zoei_node *image = node->tree->is_json ? node : zoei_node_child(node, "image");
    zoei_image_request request = {.name = zoei_node_text(image, keys[0], NULL),
                                  .use_color_key = zoei_node_text(image, keys[1], NULL) != NULL};
    request.color_key = zoei_node_color(image, keys[1], request.color_key);
    request.width = (int)zoei_node_whole(image, keys[2], 0, INT_MAX, 0);
    request.height = (int)zoei_node_whole(image, keys[3], 0, INT_MAX, 0);
    layer->repeat_x = zoei_node_flag(node, "repeatx", false);
    layer->repeat_y = zoei_node_flag(node, "repeaty", false);
    if (zoei_node_child(image, "data"))
        zoei_node_warn(image, "an image embedded in the map is skipped; save it as a file");
    if (!request.name || !zoei_node_ok(node))
        return zoei_node_ok(node);
    layer->image = zoei_map_add_picture(file->load, file->tiled.builder, request, (zoe_box){0});
    return layer->image || zoei_node_fail_at(image);
}

static zoe_tilemap_style read_style(const zoei_node *node, const zoe_tilemap_layer *layer)
{
    zoe_tilemap_style style = zoe_tilemap_style_make();
    /* Before Tiled 0.15, an image layer had a position in place of an offset. */
    if (layer->kind == ZOE_IMAGE_LAYER)
        style.offset = zoei_node_pair(node, "x", "y", style.offset);
    style.offset = zoei_node_pair(node, "offsetx", "offsety", style.offset);
    style.parallax = zoei_node_pair(node, "parallaxx", "parallaxy", style.parallax);
    style.hidden = !zoei_node_flag(node, "visible", true);
    style.opacity = zoei_node_float(node, "opacity", 1);
    style.tint = zoei_node_color(node, "tintcolor", style.tint);
    style.y_sort = zoe_properties_flag(layer->properties, "y_sort", false);
    const char *mode = zoei_node_text(node, "mode", "normal");
    if (layer->kind != ZOE_GROUP_LAYER && strcmp(mode, "add") == 0)
        style.blend = ZOE_BLEND_ADD;
    else if (layer->kind != ZOE_GROUP_LAYER && strcmp(mode, "multiply") == 0)
        style.blend = ZOE_BLEND_MULTIPLY;
    else if (strcmp(mode, "normal") != 0)
        zoei_node_warn(node, "the blend mode \"%.40s\" is skipped", mode);
    return style;
}

static bool read_layers(reader *file, const zoei_node *parent, int nesting);

static bool read_layer(reader *file, const zoei_node *node, zoe_tilemap_layer_kind kind,
                       int nesting)
{
    zoei_tiled_map *tiled = &file->tiled;
    zoe_tilemap_layer layer = {.kind = kind, .nesting = nesting};
    layer.name = zoei_tiled_keep(tiled, node, zoei_node_text(node, "name", ""));
    layer.class_name = zoei_tiled_class(tiled, node, "");
    layer.properties = zoei_tiled_properties(tiled, node);
    if (kind == ZOE_TILE_LAYER && !file->is_infinite)
        layer.area = zoei_tiled_area(node, tiled->map->info.grid.area);
    zoe_tilemap_style style = read_style(node, &layer);
    if (!zoei_node_ok(node) || (kind == ZOE_IMAGE_LAYER && !read_image(file, node, &layer)))
        return false;
    int index = zoe_tilemap_builder_add_layer(tiled->builder, &layer, &style, file->load->error);
    if (index < 0)
        return zoei_node_fail_at(node);
    if (kind == ZOE_TILE_LAYER)
        return read_cells(file, node, index);
    if (kind == ZOE_OBJECT_LAYER)
        return zoei_tiled_read_objects(tiled, node, index);
    return kind == ZOE_IMAGE_LAYER || read_layers(file, node, nesting + 1);
}

static bool read_layers(reader *file, const zoei_node *parent, int nesting)
{
    static const char *const elements[] = {[ZOE_TILE_LAYER] = "layer",
                                           [ZOE_OBJECT_LAYER] = "objectgroup",
                                           [ZOE_IMAGE_LAYER] = "imagelayer",
                                           [ZOE_GROUP_LAYER] = "group"};
    for (const zoei_node *node = parent->first; node; node = node->next) {
        int kind = 0;
        while (kind < ZOEI_COUNT(elements) && !zoei_node_is(node, elements[kind]))
            kind++;
        if (kind < ZOEI_COUNT(elements)) {
            if (!read_layer(file, node, (zoe_tilemap_layer_kind)kind, nesting))
                return false;
        } else if (!zoei_node_is(node, "tileset") && !zoei_node_is(node, "properties") &&
                   !zoei_node_is(node, "editorsettings")) {
            zoei_node_warn(node, "\"%.60s\" is no known kind of layer, and is skipped", node->name);
        }
    }
    return true;
}

static bool read_map(reader *file, const zoei_node *root)
{
    zoei_tiled_map *tiled = &file->tiled;
    zoe_tilemap_desc desc = {.class_name = zoei_node_text(root, "class", "")};
    desc.background = zoei_node_color(root, "backgroundcolor", desc.background);
    desc.parallax_origin =
        zoei_node_pair(root, "parallaxoriginx", "parallaxoriginy", desc.parallax_origin);
    file->is_infinite = zoei_node_flag(root, "infinite", false);
    if (!read_grid(root, &desc.grid))
        return false;
    tiled->builder = zoei_map_start(file->load, "tiled-map", desc);
    if (!tiled->builder)
        return zoei_node_fail_at(root);
    tiled->map = tiled->builder->map;
    tiled->map->info.properties = zoei_tiled_properties(tiled, root);
    return zoei_node_ok(root) && zoei_tiled_read_tilesets(tiled, root, &tiled->ranges) &&
           read_layers(file, root, 0);
}

bool zoei_read_tiled_map(zoei_load *load)
{
    zoei_tree tree = {.load = load};
    reader file = {.load = load};
    bool read = zoei_tree_parse(&tree, "map") && read_map(&file, tree.root);
    SDL_free(file.tiled.ranges.items);
    SDL_free(file.tiled.tileset_files.items);
    SDL_free(file.tiled.templates.items);
    zoei_names_free(&file.tiled.tileset_paths);
    zoei_names_free(&file.tiled.template_names);
    zoei_tree_free(&tree);
    return read;
}

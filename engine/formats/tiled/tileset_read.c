/* Reads a tileset, .tsx or .tsj, from its own file or from within a map. */
#include "formats/formats.h"
#include "formats/tiled/tileset.h"

#include <limits.h>

static int read_measure(const zoei_node *node, const char *key)
{
    return (int)zoei_node_whole(node, key, 0, ZOEI_TILESET_MOST, 0);
}

static int read_required(const zoei_node *node, const char *key)
{
    if (!zoei_node_text(node, key, NULL))
        zoei_node_error(node, ZOE_ERROR_DATA, "%s.%s: expected a value, found none", node->name,
                        key);
    return (int)zoei_node_whole(node, key, 0, INT_MAX, 0);
}

static zoei_image_request read_image(const zoei_node *owner)
{
    static const char *const keys_by_syntax[][4] = {
        {"source", "trans", "width", "height"},
        {"image", "transparentcolor", "imagewidth", "imageheight"}};
    bool is_json = owner->tree->is_json;
    const char *const *keys = keys_by_syntax[is_json];
    const zoei_node *node = is_json ? owner : zoei_node_child(owner, "image");
    zoei_image_request image = {.name = zoei_node_text(node, keys[0], NULL)};
    if (!is_json && node && !image.name) {
        if (zoei_node_text(node, "format", NULL))
            zoei_node_error(node, ZOE_ERROR_UNSUPPORTED,
                            "an image embedded in the tileset is not read; save it as a file");
        read_required(node, "source");
    }
    image.use_color_key = zoei_node_text(node, keys[1], NULL) != NULL;
    image.color_key = zoei_node_color(node, keys[1], image.color_key);
    image.width = read_measure(node, keys[2]);
    image.height = read_measure(node, keys[3]);
    return image;
}

static bool read_tile(zoei_tileset *set, const zoei_node *node)
{
    zoei_load *load = set->load;
    zoei_tile tile = {.id = read_required(node, "id"), .node = node};
    tile.image = read_image(node);
    tile.part.x = read_measure(node, "x");
    tile.part.y = read_measure(node, "y");
    tile.part.w = read_measure(node, "width");
    tile.part.h = read_measure(node, "height");
    const zoei_node *animation = node->tree->is_json ? node : zoei_node_child(node, "animation");
    tile.first_step = set->steps.count;
    for (const zoei_node *frame = zoei_node_child(animation, "frame"); frame;
         frame = zoei_node_sibling(frame, "frame"), tile.step_count++) {
        zoei_tile_step step = {.tile = read_required(frame, "tileid")};
        step.milliseconds = read_required(frame, "duration");
        if (!zoei_node_ok(node) || !zoei_push(&set->steps, step, load->error))
            return false;
    }
    return zoei_node_ok(node) &&
           ((zoei_within_limit(SDL_max(tile.id, set->tiles.count) + 1LL,
                               load->options.limits.frames, "tiles", "frames", load->error) &&
             zoei_push(&set->tiles, tile, load->error)) ||
            zoei_node_fail_at(node));
}

bool zoei_read_tileset(zoei_load *load, const zoei_node *node)
{
    zoei_tileset set = {.load = load, .node = node};
    set.tile_width = read_measure(node, "tilewidth");
    set.tile_height = read_measure(node, "tileheight");
    set.margin = read_measure(node, "margin");
    set.spacing = read_measure(node, "spacing");
    set.image = read_image(node);
    const zoei_node *grid = zoei_node_child(node, "grid");
    if (SDL_strcmp(zoei_node_text(grid, "orientation", ""), "isometric") == 0)
        set.isometric_grid = zoei_node_pair(grid, "width", "height", set.isometric_grid);
    bool ok = zoei_node_ok(node);
    for (const zoei_node *tile = zoei_node_child(node, "tile"); ok && tile;
         tile = zoei_node_sibling(tile, "tile"))
        ok = read_tile(&set, tile);
    ok = ok && zoei_tileset_build(&set);
    SDL_free(set.tiles.items);
    SDL_free(set.steps.items);
    return ok;
}

bool zoei_read_tileset_file(zoei_load *load)
{
    zoei_tree tree = {.load = load, .may_have_any_type = true};
    bool ok = zoei_tree_parse(&tree, "tileset") && zoei_read_tileset(load, tree.root);
    const zoei_node *shift = ok ? zoei_node_child(tree.root, "tileoffset") : NULL;
    zoe_vec2 offset = zoei_node_pair(shift, "x", "y", (zoe_vec2){0, 0});
    ok = ok && !tree.failed;
    if (ok && (offset.x != 0 || offset.y != 0))
        zoei_warn(load, "the drawing offset (%g, %g) is skipped; a pivot can stand in for it",
                  offset.x, offset.y);
    zoei_tree_free(&tree);
    return ok;
}

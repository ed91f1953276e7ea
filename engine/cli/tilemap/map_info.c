/* zoetrope info on a tile map: for people, or as JSON. */
#include "../cli.h"

#include <string.h>
#include <zoetrope/tilemap.h>

enum {
    MOST_LISTED = 50 /* Objects, for people. */
};

static const char *const ORIENTATIONS[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
static const char *const KINDS[] = {"tiles", "objects", "image", "group"};
static const char *const SHAPES[] = {"rect",    "ellipse",  "capsule", "point",
                                     "polygon", "polyline", "text"};

static long long count_tiles(const zoe_tilemap *map, int index)
{
    zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, index);
    zoe_box area = layer.kind == ZOE_TILE_LAYER ? layer.area : (zoe_box){0};
    long long count = 0;
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++)
            count += zoe_tilemap_tile(map, index, (zoe_cell){column, row}) != 0;
    return count;
}

/* Properties read the same both ways. One that is inherited and overridden is left out. */
static void print_properties(zoe_properties all, bool is_list)
{
    const char *comma = "";
    putchar(is_list ? '[' : '{');
    for (const zoe_properties *set = &all; set; set = set->inherited) {
        for (int i = 0; i < set->count; i++) {
            const zoe_property *item = &set->items[i];
            if (set != &all && zoe_properties_find(all, item->name) != item)
                continue;
            fputs(comma, stdout);
            comma = ", ";
            if (!is_list) {
                cli_print_json_text(stdout, item->name);
                fputs(": ", stdout);
            }
            zoe_color color = item->color;
            if (item->type == ZOE_PROPERTY_NUMBER)
                printf("%.15g", item->number);
            else if (item->type == ZOE_PROPERTY_FLAG)
                fputs(item->number != 0 ? "true" : "false", stdout);
            else if (item->type == ZOE_PROPERTY_COLOR)
                printf("\"#%02x%02x%02x%02x\"", color.a, color.r, color.g, color.b);
            else if (item->type == ZOE_PROPERTY_GROUP || item->type == ZOE_PROPERTY_LIST)
                print_properties(item->members, item->type == ZOE_PROPERTY_LIST);
            else
                cli_print_json_text(stdout, item->text);
        }
    }
    putchar(is_list ? ']' : '}');
}

/* For people ----------------------------------------------------------------------------------- */

static void start_line(int indent, const char *name)
{
    printf("%*s", indent, "");
    cli_print_text(stdout, *name ? name : "(no name)");
}

static void end_line(zoe_properties properties)
{
    if (properties.count || properties.inherited) {
        fputs("  ", stdout);
        print_properties(properties, false);
    }
    putchar('\n');
}

static void print_layer(const zoe_tilemap *map, int index)
{
    zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, index);
    start_line(2 + 2 * layer.nesting, layer.name);
    if (layer.kind == ZOE_TILE_LAYER)
        printf(": %lld tiles in %dx%d cells%s", count_tiles(map, index), layer.area.w, layer.area.h,
               layer.has_values ? " with values" : "");
    else
        printf(": %s", KINDS[layer.kind]);
    fputs(zoe_tilemap_layer_style(map, index).hidden ? ", hidden" : "", stdout);
    end_line(layer.properties);
}

static void print_object(zoe_tilemap_object object)
{
    start_line(2, object.name);
    if (*object.class_name) {
        fputs(", class ", stdout);
        cli_print_text(stdout, object.class_name);
    }
    printf(": %s at %g,%g", object.tile ? "tile" : SHAPES[object.shape], object.position.x,
           object.position.y);
    end_line(object.properties);
}

static void print_summary(const char *file, const zoe_tilemap *map)
{
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    start_line(0, file);
    printf(": %s, %s, %dx%d cells of %dx%d, %.0fx%.0f pixels", info.format,
           ORIENTATIONS[info.grid.orientation], info.grid.area.w, info.grid.area.h,
           info.grid.cell_width, info.grid.cell_height, info.bounds.w, info.bounds.h);
    end_line(info.properties);
    if (info.level_count)
        printf("\nLevels: %d\n", info.level_count);
    for (int i = 0; i < info.level_count; i++) {
        zoe_rect bounds = info.levels[i].bounds;
        start_line(2, info.levels[i].name);
        printf(": %.0fx%.0f at %.0f,%.0f%s\n", bounds.w, bounds.h, bounds.x, bounds.y,
               i == info.level ? " (described here)" : "");
    }
    printf("\nTilesets: %d\n", info.tileset_count);
    for (int i = 0; i < info.tileset_count; i++) {
        zoe_tileset set = zoe_tilemap_tileset_at(map, i);
        start_line(2, set.name);
        printf(": %d tiles, %d animated", set.count, zoe_clips_count(zoe_sheet_clips(set.sheet)));
        end_line(set.properties);
    }
    printf("\nLayers, from back to front: %d\n", info.layer_count);
    for (int i = 0; i < info.layer_count; i++)
        print_layer(map, i);
    printf("\nObjects: %d\n", info.object_count);
    for (int i = 0; i < SDL_min(info.object_count, MOST_LISTED); i++)
        print_object(zoe_tilemap_object_at(map, i));
    if (info.object_count > MOST_LISTED)
        printf("  and %d more, which --json lists\n", info.object_count - MOST_LISTED);
}

/* As JSON -------------------------------------------------------------------------------------- */

static void start_item(int index, const char *name)
{
    printf("%s\n  {\"name\": ", index ? "," : "");
    cli_print_json_text(stdout, name);
}

static void print_text_member(const char *key, const char *text)
{
    printf(", \"%s\": ", key);
    cli_print_json_text(stdout, text);
}

static void end_item(zoe_properties properties)
{
    fputs(", \"properties\": ", stdout);
    print_properties(properties, false);
    putchar('}');
}

static void print_json_object(const zoe_tilemap *map, int index)
{
    zoe_tilemap_object object = zoe_tilemap_object_at(map, index);
    zoe_tile_info tile = zoe_tilemap_describe_tile(map, object.tile);
    start_item(index, object.name);
    print_text_member("class", object.class_name);
    print_text_member("id", object.id);
    printf(", \"layer\": %d, \"shape\": \"%s\", \"x\": %.9g, \"y\": %.9g, \"w\": %.9g, "
           "\"h\": %.9g, \"degrees\": %.9g",
           object.layer, SHAPES[object.shape], object.position.x, object.position.y, object.size.x,
           object.size.y, object.degrees);
    if (object.tile)
        printf(", \"tileset\": %d, \"frame\": %d", tile.tileset, tile.frame);
    end_item(object.properties);
}

static void print_json(const zoe_tilemap *map)
{
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    printf("{\"format\": \"%s\", \"orientation\": \"%s\", \"columns\": %d, \"rows\": %d, "
           "\"cell_width\": %d, \"cell_height\": %d, \"bounds\": [%.9g, %.9g, %.9g, %.9g],\n"
           " \"levels\": [",
           info.format, ORIENTATIONS[info.grid.orientation], info.grid.area.w, info.grid.area.h,
           info.grid.cell_width, info.grid.cell_height, info.bounds.x, info.bounds.y, info.bounds.w,
           info.bounds.h);
    for (int i = 0; i < info.level_count; i++) {
        zoe_rect bounds = info.levels[i].bounds;
        start_item(i, info.levels[i].name);
        print_text_member("id", info.levels[i].id);
        printf(", \"bounds\": [%.9g, %.9g, %.9g, %.9g], \"chosen\": %s}", bounds.x, bounds.y,
               bounds.w, bounds.h, i == info.level ? "true" : "false");
    }
    fputs("],\n \"tilesets\": [", stdout);
    for (int i = 0; i < info.tileset_count; i++) {
        zoe_tileset set = zoe_tilemap_tileset_at(map, i);
        start_item(i, set.name);
        printf(", \"tiles\": %d", set.count);
        end_item(set.properties);
    }
    fputs("],\n \"layers\": [", stdout);
    for (int i = 0; i < info.layer_count; i++) {
        zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, i);
        start_item(i, layer.name);
        print_text_member("class", layer.class_name);
        printf(", \"kind\": \"%s\", \"nesting\": %d, \"hidden\": %s, \"tiles\": %lld",
               KINDS[layer.kind], layer.nesting,
               zoe_tilemap_layer_style(map, i).hidden ? "true" : "false", count_tiles(map, i));
        end_item(layer.properties);
    }
    fputs("],\n \"objects\": [", stdout);
    for (int i = 0; i < info.object_count; i++)
        print_json_object(map, i);
    putchar(']');
    end_item(info.properties);
    putchar('\n');
}

bool cli_is_map(const zoe_error *error)
{
    return error->code == ZOE_ERROR_UNSUPPORTED && strstr(error->message, "zoe_tilemap_load()");
}

int cli_map_info(const cli_request *request)
{
    zoe_error error;
    zoe_tilemap *map = zoe_tilemap_load(request->file, request->level, &request->load, &error);
    if (!map)
        return cli_fail_with(&error);
    if (request->json)
        print_json(map);
    else
        print_summary(request->file, map);
    zoe_tilemap_free(map);
    return CLI_DONE;
}

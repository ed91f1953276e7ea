/* Custom properties, and the other things of a Tiled file that the map keeps. */
#include "formats/tiled/map.h"

#include <string.h>

const char *zoei_tiled_keep(zoei_tiled_map *tiled, const zoei_node *node, const char *text)
{
    if (!zoei_node_ok(node))
        return "";
    const char *kept = zoei_tilemap_keep_text(tiled->map, text, node->tree->load->error);
    if (!kept)
        zoei_node_error_place(node);
    return kept ? kept : "";
}

void *zoei_tiled_allocate(zoei_tiled_map *tiled, const zoei_node *node, int count, size_t size)
{
    if (!count || !zoei_node_ok(node))
        return NULL;
    void *block = zoei_tilemap_allocate(tiled->map, (size_t)count, size, node->tree->load->error);
    if (!block)
        zoei_node_error_place(node);
    return block;
}

/* Tiled 1.9 alone saves an object's or a tile's as "class"; the others say "type". */
const char *zoei_tiled_class(zoei_tiled_map *tiled, const zoei_node *node, const char *fallback)
{
    bool has_type = zoei_node_is(node, "object") || zoei_node_is(node, "tile");
    const char *name =
        zoei_node_text(node, "class", has_type ? zoei_node_text(node, "type", NULL) : NULL);
    return name ? zoei_tiled_keep(tiled, node, name) : fallback;
}

static zoe_properties read_children(zoei_tiled_map *tiled, const zoei_node *parent,
                                    const char *element);

static zoe_property read_property(zoei_tiled_map *tiled, const zoei_node *node)
{
    zoe_property property = {.name = zoei_tiled_keep(tiled, node, zoei_node_text(node, "name", "")),
                             .text = ""};
    const char *type = zoei_node_text(node, "type", "string");
    /* Text of several lines is saved inside the element. */
    const char *text = zoei_node_text(node, "value", node->text ? node->text : "");
    if (strcmp(type, "int") == 0 || strcmp(type, "float") == 0) {
        property.type = ZOE_PROPERTY_NUMBER;
        property.number = zoei_node_number(node, "value", 0);
    } else if (strcmp(type, "bool") == 0) {
        property.type = ZOE_PROPERTY_FLAG;
        property.number = zoei_node_flag(node, "value", false);
    } else if (strcmp(type, "color") == 0) {
        property.type = ZOE_PROPERTY_COLOR;
        property.color = zoei_node_color(node, "value", (zoe_color){0});
    } else if (strcmp(type, "object") == 0) {
        property.type = ZOE_PROPERTY_OBJECT;
        property.text = zoei_tiled_keep(tiled, node, strcmp(text, "0") == 0 ? "" : text);
    } else if (strcmp(type, "class") == 0) {
        property.type = ZOE_PROPERTY_GROUP;
        property.members = zoei_tiled_properties(tiled, node);
    } else if (strcmp(type, "list") == 0) {
        property.type = ZOE_PROPERTY_LIST;
        property.members = read_children(tiled, node, "item");
    } else {
        property.text = zoei_tiled_keep(tiled, node, text);
    }
    return property;
}

static zoe_properties read_children(zoei_tiled_map *tiled, const zoei_node *parent,
                                    const char *element)
{
    int count = zoei_node_count(parent, element);
    zoe_property *items = zoei_tiled_allocate(tiled, parent, count, sizeof *items);
    const zoei_node *node = zoei_node_child(parent, element);
    for (int i = 0; items && i < count; i++, node = zoei_node_sibling(node, element))
        items[i] = read_property(tiled, node);
    return (zoe_properties){.items = items, .count = items ? count : 0};
}

zoe_properties zoei_tiled_properties(zoei_tiled_map *tiled, const zoei_node *owner)
{
    return read_children(tiled, zoei_node_child(owner, "properties"), "property");
}

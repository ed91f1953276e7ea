/* Plain values become attributes, and lists become children named as their XML elements are. */
#include "formats/syntax/json.h"
#include "formats/tiled/tree.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static zoei_node *add_object(zoei_tree *tree, zoei_node *parent, const char *name, zoei_json value);

static bool is_plain(zoei_json value)
{
    return cJSON_IsString(value.node) || cJSON_IsNumber(value.node) || cJSON_IsBool(value.node);
}

/* Appends at `*end`, and moves that on. */
static bool add_attribute(zoei_tree *tree, const char ***end, const char *key, zoei_json value)
{
    const char *text = cJSON_IsBool(value.node) ? (cJSON_IsTrue(value.node) ? "true" : "false")
                                                : cJSON_GetStringValue(value.node);
    if (!text) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.17g", cJSON_GetNumberValue(value.node));
        text = zoei_tree_copy_text(tree, digits, strlen(digits));
    }
    *(*end)++ = key;
    *(*end)++ = text;
    return text != NULL;
}

/* Properties --------------------------------------------------------------------------------- */

static bool add_properties(zoei_tree *tree, zoei_node *parent, zoei_json set);

static const char *type_of(zoei_json value)
{
    if (cJSON_IsObject(value.node) || cJSON_IsArray(value.node))
        return cJSON_IsObject(value.node) ? "class" : "list";
    return cJSON_IsBool(value.node) ? "bool" : cJSON_IsNumber(value.node) ? "float" : "string";
}

/* An item of a list states its name and type. A class's member, as an old file's, is only a key. */
static bool add_property(zoei_tree *tree, zoei_node *parent, const char *element, zoei_json item)
{
    bool is_stated = !item.key && cJSON_IsObject(item.node);
    zoei_json value = is_stated ? zoei_json_get(item, "value") : item;
    const char *name = item.key ? item.key : "";
    const char *type = type_of(value);
    if (is_stated && (!zoei_json_opt_text(zoei_json_get(item, "name"), &name) ||
                      !zoei_json_opt_text(zoei_json_get(item, "type"), &type)))
        return false;
    zoei_node *node = zoei_tree_add(tree, parent, element, 3, item.node);
    if (!node)
        return false;
    const char *words[] = {"name", name, "type", type};
    const char **end = (const char **)memcpy(node->attributes, words, sizeof words) + 4;
    if (is_plain(value))
        return add_attribute(tree, &end, "value", value);
    if (cJSON_IsObject(value.node))
        return add_properties(tree, node, value);
    for (zoei_json inner = zoei_json_first(value); inner.node; inner = zoei_json_next(inner))
        if (!add_property(tree, node, "item", inner))
            return false;
    return true;
}

static bool add_properties(zoei_tree *tree, zoei_node *parent, zoei_json set)
{
    zoei_node *node = zoei_tree_add(tree, parent, "properties", 0, set.node);
    for (zoei_json item = zoei_json_first(set); node && item.node; item = zoei_json_next(item))
        if (!add_property(tree, node, "property", item))
            return false;
    return node != NULL;
}

/* Before Tiled 1.2, a tileset kept its tiles' properties apart, by id. */
static bool add_old_tile_properties(zoei_tree *tree, zoei_node *tileset, zoei_json by_id)
{
    for (zoei_json set = zoei_json_first(by_id); set.node && set.key; set = zoei_json_next(set)) {
        zoei_node *tile = zoei_tree_add(tree, tileset, "tile", 1, set.node);
        if (!tile || !add_properties(tree, tile, set))
            return false;
        tile->attributes[0] = "id";
        tile->attributes[1] = set.key;
    }
    return true;
}

/* Everything else ---------------------------------------------------------------------------- */

static bool add_gids(zoei_tree *tree, zoei_node *node, zoei_json list)
{
    node->gid_count = cJSON_GetArraySize(list.node);
    uint32_t *gids = zoei_tree_allocate(tree, (size_t)node->gid_count * sizeof *gids);
    node->gids = gids;
    for (zoei_json item = zoei_json_first(list); gids && item.node; item = zoei_json_next(item)) {
        double gid = 0;
        if (!zoei_json_number(item, &gid))
            return false;
        if (gid < 0 || gid > UINT32_MAX || gid != floor(gid))
            return zoei_json_expected(item, "a tile's number");
        *gids++ = (uint32_t)gid;
    }
    return gids != NULL;
}

/* With no name, they are layers, which are named by their types. */
static bool add_each(zoei_tree *tree, zoei_node *parent, const char *name, zoei_json list)
{
    if (!cJSON_IsObject(list.node) && !zoei_json_array(list))
        return false;
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item)) {
        const char *element = name;
        if (!name && !zoei_json_text(zoei_json_get(item, "type"), &element))
            return false;
        if (!add_object(tree, parent, strcmp(element, "tilelayer") == 0 ? "layer" : element, item))
            return false;
    }
    return true;
}

static bool add_member(zoei_tree *tree, zoei_node *node, zoei_json member)
{
    static const char *const lists[][2] = {{"layers", NULL},      {"tilesets", "tileset"},
                                           {"tiles", "tile"},     {"chunks", "chunk"},
                                           {"objects", "object"}, {"animation", "frame"}};
    static const char *const children[] = {"tileoffset", "text",        "tileset",
                                           "object",     "objectgroup", "grid"};
    const char *key = member.key;
    if (strcmp(key, "data") == 0) {
        node->text = cJSON_GetStringValue(member.node);
        return node->text || (zoei_json_array(member) && add_gids(tree, node, member));
    }
    if (strcmp(key, "image") == 0) /* It only gives a message its place. */
        return zoei_tree_add(tree, node, key, 0, member.node) != NULL;
    if (strcmp(key, "properties") == 0)
        return add_properties(tree, node, member);
    if (strcmp(key, "tileproperties") == 0)
        return add_old_tile_properties(tree, node, member);
    if (strcmp(key, "polygon") == 0 || strcmp(key, "polyline") == 0) {
        zoei_node *shape = zoei_tree_add(tree, node, key, 0, member.node);
        return shape && add_each(tree, shape, "point", member);
    }
    for (int i = 0; i < ZOEI_COUNT(lists); i++)
        if (strcmp(key, lists[i][0]) == 0)
            return add_each(tree, node, lists[i][1], member);
    for (int i = 0; i < ZOEI_COUNT(children); i++)
        if (strcmp(key, children[i]) == 0 && cJSON_IsObject(member.node))
            return add_object(tree, node, key, member) != NULL;
    return true;
}

static zoei_node *add_object(zoei_tree *tree, zoei_node *parent, const char *name, zoei_json value)
{
    if (!zoei_json_object(value))
        return NULL;
    zoei_node *node =
        zoei_tree_add(tree, parent, name, cJSON_GetArraySize(value.node) + 1, value.node);
    if (!node)
        return NULL;
    const char **end = node->attributes;
    if (value.key && zoei_node_is(node, "tile")) {
        *end++ = "id";
        *end++ = value.key;
    }
    for (zoei_json member = zoei_json_first(value); member.node; member = zoei_json_next(member))
        if ((is_plain(member) && !add_attribute(tree, &end, member.key, member)) ||
            (zoei_json_given(member) && !add_member(tree, node, member)))
            return NULL;
    return node;
}

static void place_message(const zoei_node *node, zoe_error *message)
{
    zoei_load about = *node->tree->load;
    about.error = message;
    zoei_json_file file;
    zoei_json value = zoei_json_open(&file, &about);
    value.node = node->place;
    zoei_json_error_place(value);
}

bool zoei_detect_tiled_json(const zoei_source *source)
{
    const cJSON *root = cJSON_IsObject(source->json) ? source->json : NULL;
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "type"));
    return (type && strcmp(type, "tileset") == 0) ||
           (cJSON_GetObjectItemCaseSensitive(root, "tilewidth") &&
            (cJSON_GetObjectItemCaseSensitive(root, "image") ||
             cJSON_GetObjectItemCaseSensitive(root, "tiles")));
}

bool zoei_tree_from_json(zoei_tree *tree, const char *root)
{
    tree->is_json = true;
    tree->place_message = place_message;
    zoei_json_file file;
    zoei_json top = zoei_json_open(&file, tree->load);
    const char *type = root;
    if (!tree->may_have_any_type && !zoei_json_opt_text(zoei_json_get(top, "type"), &type))
        return false;
    if (strcmp(type, root) != 0)
        return zoei_json_fail(zoei_json_get(top, "type"), "expected \"%s\", found \"%.60s\"", root,
                              type);
    return add_object(tree, NULL, root, top) != NULL;
}

#include "formats/formats.h"
#include "formats/syntax/xml.h"
#include "formats/tiled/tree.h"

#include <string.h>

typedef struct parser {
    zoei_tree *tree;
    zoei_node *latest;
    int depth;            /* Of the latest. */
    ZOEI_LIST(char) text; /* Of the latest, so far. */
} parser;

static bool keep_text(parser *xml)
{
    size_t length = (size_t)xml->text.count;
    xml->text.count = 0;
    if (!length || !xml->latest)
        return true;
    xml->latest->text = zoei_tree_copy_text(xml->tree, xml->text.items, length);
    return xml->latest->text != NULL;
}

static bool on_text(const char *text, int length, int depth, void *user)
{
    parser *xml = user;
    if (depth != xml->depth)
        return true;
    if (!zoei_reserve(&xml->text, length, xml->tree->load->error))
        return false;
    memcpy(xml->text.items + xml->text.count, text, (size_t)length);
    xml->text.count += length;
    return true;
}

static bool on_element(const zoei_element *element, void *user)
{
    parser *xml = user;
    zoei_tree *tree = xml->tree;
    zoei_node *parent = xml->latest;
    for (int depth = xml->depth; parent && depth >= element->depth; depth--)
        parent = parent->parent;
    int words = 0;
    while (element->attributes[words])
        words++;
    const char *name = zoei_tree_copy_text(tree, element->name, strlen(element->name));
    if (!name || !keep_text(xml))
        return false;
    xml->latest = zoei_tree_add(tree, parent, name, words / 2, element->place);
    xml->depth = element->depth;
    for (int i = 0; xml->latest && i < words; i++) {
        const char *word = element->attributes[i];
        xml->latest->attributes[i] = zoei_tree_copy_text(tree, word, strlen(word));
        if (!xml->latest->attributes[i])
            return false;
    }
    return xml->latest != NULL;
}

static void place_message(const zoei_node *node, zoe_error *message)
{
    zoei_load about = *node->tree->load;
    about.error = message;
    zoei_fail_in_text(&about, node->place);
}

bool zoei_detect_tiled_xml(const zoei_source *source)
{
    return zoei_xml_root_is(source, "tileset");
}

bool zoei_tree_from_xml(zoei_tree *tree, const char *root)
{
    tree->place_message = place_message;
    parser xml = {.tree = tree};
    bool parsed =
        zoei_xml_read_with_text(tree->load, root, on_element, on_text, &xml) && keep_text(&xml);
    SDL_free(xml.text.items);
    return parsed;
}

/*
 * A Tiled file as a tree in the shape of its XML form, whichever form it was saved in. One reader
 * then serves both.
 *
 * Reading a value never stops the caller: a bad one gives the fallback and marks the tree as
 * failed, and only the first failure is kept. Ask zoei_node_ok() before acting on what was read.
 */
#ifndef ZOE_FORMATS_TILED_TREE_H
#define ZOE_FORMATS_TILED_TREE_H

#include "formats/reader.h"

typedef struct zoei_tree zoei_tree;

typedef struct zoei_node {
    zoei_tree *tree;
    const char *name;
    const char **attributes; /* Keys and values in turn, then NULL. */
    const char *text;        /* What an element holds; or NULL. */
    const uint32_t *gids;    /* In place of that, a JSON list of tiles; or NULL. */
    int gid_count;
    const void *place; /* In the XML text, or the JSON value. */
    struct zoei_node *parent, *first, *last, *next;
} zoei_node;

/* Start from {.load}. */
struct zoei_tree {
    zoei_load *load;
    zoei_node *root;
    bool failed;
    bool is_json;
    bool may_have_any_type; /* JSON that was known by its keys, whatever its "type" says. */
    void (*place_message)(const zoei_node *node, zoe_error *message);
    int placed_warnings;
    ZOEI_LIST(char *) blocks;
    size_t used; /* Of the last block. */
    size_t room;
};

/* Parses the load's source. Its root must have that name. Free the tree either way. */
bool zoei_tree_parse(zoei_tree *tree, const char *root);
void zoei_tree_free(zoei_tree *tree);

/* The first child, or the next sibling, of that name. NULL gives NULL. */
const zoei_node *zoei_node_child(const zoei_node *node, const char *name);
const zoei_node *zoei_node_sibling(const zoei_node *node, const char *name);
int zoei_node_count(const zoei_node *node, const char *name);
bool zoei_node_is(const zoei_node *node, const char *name);

/* Attributes. An empty one counts as absent. `node` may be NULL. */
const char *zoei_node_text(const zoei_node *node, const char *key, const char *fallback);
double zoei_node_number(const zoei_node *node, const char *key, double fallback);
float zoei_node_float(const zoei_node *node, const char *key, float fallback);
zoe_vec2 zoei_node_pair(const zoei_node *node, const char *x, const char *y, zoe_vec2 fallback);
int64_t zoei_node_whole(const zoei_node *node, const char *key, int64_t least, int64_t most,
                        int64_t fallback);
bool zoei_node_flag(const zoei_node *node, const char *key, bool fallback);
zoe_color zoei_node_color(const zoei_node *node, const char *key, zoe_color fallback);

/* The index among `choices`, which end with NULL; 0 if it is absent. */
int zoei_node_choice(const zoei_node *node, const char *key, const char *const *choices);

/* A polygon's corners, which are children in JSON and an attribute in XML. */
int zoei_node_point_count(const zoei_node *shape);
void zoei_node_read_points(const zoei_node *shape, zoe_vec2 *points);

static inline bool zoei_node_ok(const zoei_node *node)
{
    return !node->tree->failed;
}

void zoei_node_warn(const zoei_node *node, const char *format, ...) ZOEI_PRINTF(2, 3);
void zoei_node_error(const zoei_node *node, zoe_error_code code, const char *format, ...)
    ZOEI_PRINTF(3, 4);
void zoei_node_error_place(const zoei_node *node);

/* Each is false. The second places an error that is already set. */
#define zoei_node_fail(...) (zoei_node_error(__VA_ARGS__), false)
#define zoei_node_fail_at(node) (zoei_node_error_place(node), false)

/* For the two parsers. What they allocate is zeroed, and lives as long as the tree. */
bool zoei_tree_from_xml(zoei_tree *tree, const char *root);
bool zoei_tree_from_json(zoei_tree *tree, const char *root);
void *zoei_tree_allocate(zoei_tree *tree, size_t size);
char *zoei_tree_copy_text(zoei_tree *tree, const char *text, size_t length);
zoei_node *zoei_tree_add(zoei_tree *tree, zoei_node *parent, const char *name, int attributes,
                         const void *place);

#endif

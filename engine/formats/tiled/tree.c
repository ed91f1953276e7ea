#include "formats/tiled/tree.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    BLOCK_BYTES = 1 << 15,
    /* Finding a place takes a pass over the file. Warnings get one until they have cost this. */
    MOST_BYTES_SEARCHED = 32 << 20
};

void *zoei_tree_allocate(zoei_tree *tree, size_t size)
{
    size = (size + sizeof(void *)) / sizeof(void *) * sizeof(void *);
    if (size > tree->room - tree->used) {
        zoe_error *error = tree->load->error;
        size_t room = SDL_max(size, BLOCK_BYTES);
        char *block = zoei_reserve(&tree->blocks, 1, error) ? zoei_allocate(room, 1, error) : NULL;
        if (!block)
            return NULL;
        tree->blocks.items[tree->blocks.count++] = block;
        tree->room = room;
        tree->used = 0;
    }
    tree->used += size;
    return tree->blocks.items[tree->blocks.count - 1] + tree->used - size;
}

char *zoei_tree_copy_text(zoei_tree *tree, const char *text, size_t length)
{
    char *copy = zoei_tree_allocate(tree, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

zoei_node *zoei_tree_add(zoei_tree *tree, zoei_node *parent, const char *name, int attributes,
                         const void *place)
{
    size_t slots = 2 * (size_t)attributes + 1;
    zoei_node *node = zoei_tree_allocate(tree, sizeof *node + slots * sizeof(char *));
    if (!node)
        return NULL;
    *node = (zoei_node){.tree = tree,
                        .name = name,
                        .attributes = (const char **)(node + 1),
                        .place = place,
                        .parent = parent};
    if (!parent)
        return tree->root = node;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    return parent->last = node;
}

bool zoei_tree_parse(zoei_tree *tree, const char *root)
{
    if (!tree->load->source.json && !zoei_parse_if_json(tree->load))
        return false;
#if ZOE_HAVE_JSON
    if (tree->load->source.json)
        return zoei_tree_from_json(tree, root);
#endif
#if ZOE_HAVE_XML
    return zoei_tree_from_xml(tree, root);
#else
    return zoei_fail_left_out(tree->load, "XML", "xml");
#endif
}

void zoei_tree_free(zoei_tree *tree)
{
    for (int i = 0; i < tree->blocks.count; i++)
        SDL_free(tree->blocks.items[i]);
    SDL_free(tree->blocks.items);
}

/* Finding nodes ------------------------------------------------------------------------------ */

bool zoei_node_is(const zoei_node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

static const zoei_node *first_named(const zoei_node *node, const char *name)
{
    while (node && !zoei_node_is(node, name))
        node = node->next;
    return node;
}

const zoei_node *zoei_node_child(const zoei_node *node, const char *name)
{
    return node ? first_named(node->first, name) : NULL;
}

const zoei_node *zoei_node_sibling(const zoei_node *node, const char *name)
{
    return node ? first_named(node->next, name) : NULL;
}

int zoei_node_count(const zoei_node *node, const char *name)
{
    int count = 0;
    for (node = zoei_node_child(node, name); node; node = zoei_node_sibling(node, name))
        count++;
    return count;
}

/* Messages ----------------------------------------------------------------------------------- */

void zoei_node_error_place(const zoei_node *node)
{
    if (!node->tree->failed)
        node->tree->place_message(node, node->tree->load->error);
    node->tree->failed = true;
}

void zoei_node_error(const zoei_node *node, zoe_error_code code, const char *format, ...)
{
    if (node->tree->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(node->tree->load->error, code, format, arguments);
    va_end(arguments);
    zoei_node_error_place(node);
}

void zoei_node_warn(const zoei_node *node, const char *format, ...)
{
    zoei_tree *tree = node->tree;
    zoe_error message;
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(&message, ZOE_OK, format, arguments);
    va_end(arguments);
    if ((size_t)tree->placed_warnings <= MOST_BYTES_SEARCHED / (tree->load->source.size + 1)) {
        tree->placed_warnings++;
        tree->place_message(node, &message);
    }
    zoei_warn(tree->load, "%s", message.message);
}

static void expected(const zoei_node *node, const char *key, const char *wanted)
{
    zoei_node_error(node, ZOE_ERROR_DATA, "%s.%s: expected %s, found \"%.60s\"", node->name, key,
                    wanted, zoei_node_text(node, key, ""));
}

/* Attributes --------------------------------------------------------------------------------- */

const char *zoei_node_text(const zoei_node *node, const char *key, const char *fallback)
{
    for (const char **at = node ? node->attributes : NULL; at && *at; at += 2)
        if (strcmp(at[0], key) == 0)
            return *at[1] ? at[1] : fallback;
    return fallback;
}

double zoei_node_number(const zoei_node *node, const char *key, double fallback)
{
    const char *text = zoei_node_text(node, key, NULL);
    double number = fallback;
    if (text && !zoei_parse_number(text, strlen(text), &number))
        expected(node, key, "a number");
    return number;
}

float zoei_node_float(const zoei_node *node, const char *key, float fallback)
{
    double number = zoei_node_number(node, key, fallback);
    if (fabs(number) <= 1e9 || !zoei_node_text(node, key, NULL))
        return (float)number;
    expected(node, key, "a number within a billion either way");
    return fallback;
}

zoe_vec2 zoei_node_pair(const zoei_node *node, const char *x, const char *y, zoe_vec2 fallback)
{
    fallback.x = zoei_node_float(node, x, fallback.x);
    fallback.y = zoei_node_float(node, y, fallback.y);
    return fallback;
}

int64_t zoei_node_whole(const zoei_node *node, const char *key, int64_t least, int64_t most,
                        int64_t fallback)
{
    double number = zoei_node_number(node, key, (double)fallback);
    if (number >= (double)least && number <= (double)most && number == floor(number))
        return (int64_t)number;
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %lld to %lld", (long long)least,
             (long long)most);
    if (node)
        expected(node, key, wanted);
    return least;
}

bool zoei_node_flag(const zoei_node *node, const char *key, bool fallback)
{
    const char *text = zoei_node_text(node, key, fallback ? "1" : "0");
    bool flag = SDL_strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    if (!flag && SDL_strcasecmp(text, "false") != 0 && strcmp(text, "0") != 0)
        expected(node, key, "true or false");
    return flag;
}

zoe_color zoei_node_color(const zoei_node *node, const char *key, zoe_color fallback)
{
    const char *text = zoei_node_text(node, key, NULL);
    if (text && !zoei_parse_hex_color(text, &fallback))
        expected(node, key, "a colour such as #ff00ff");
    return fallback;
}

int zoei_node_choice(const zoei_node *node, const char *key, const char *const *choices)
{
    const char *text = zoei_node_text(node, key, choices[0]);
    for (int i = 0; choices[i]; i++)
        if (SDL_strcasecmp(text, choices[i]) == 0)
            return i;
    char wanted[200] = "one of";
    for (int i = 0; choices[i]; i++) {
        SDL_strlcat(wanted, i ? ", " : " ", sizeof wanted);
        SDL_strlcat(wanted, choices[i], sizeof wanted);
    }
    expected(node, key, wanted);
    return 0;
}

static bool parse_point(const char **text, zoe_vec2 *point)
{
    const char *at = *text;
    size_t before = strcspn(at, ", ");
    size_t after = at[before] == ',' ? strcspn(at + before + 1, ", ") : 0;
    double x = 0;
    double y = 0;
    if (!after || !zoei_parse_number(at, before, &x) ||
        !zoei_parse_number(at + before + 1, after, &y) || fabs(x) + fabs(y) > 1e9)
        return false;
    *point = (zoe_vec2){(float)x, (float)y};
    at += before + 1 + after;
    *text = at + strspn(at, " ");
    return true;
}

int zoei_node_point_count(const zoei_node *shape)
{
    int count = zoei_node_count(shape, "point");
    for (const char *at = zoei_node_text(shape, "points", ""); *at; at++)
        count += *at == ',';
    return count;
}

void zoei_node_read_points(const zoei_node *shape, zoe_vec2 *points)
{
    const char *text = zoei_node_text(shape, "points", "");
    text += strspn(text, " ");
    for (const zoei_node *node = zoei_node_child(shape, "point"); node;
         node = zoei_node_sibling(node, "point"))
        *points++ = zoei_node_pair(node, "x", "y", (zoe_vec2){0, 0});
    while (*text && parse_point(&text, points))
        points++;
    if (*text)
        zoei_node_error(shape, ZOE_ERROR_DATA,
                        "%s.points: expected pairs such as \"0,0 8,4.5\", found \"%.30s\"",
                        shape->name, text);
}

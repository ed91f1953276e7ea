/* Errors and warnings that name a JSON value's place. The place is only worked out when needed. */
#include "formats/syntax/json.h"
#include "formats/syntax/json_tokens.h"

#include <stdio.h>
#include <string.h>

/* Finding a place takes a pass over the file. Warnings get one until they have cost this much. */
#define MOST_BYTES_SEARCHED ((size_t)32 << 20)

typedef struct place {
    char path[400];
    size_t values_before; /* In the order of the text. */
} place;

static void prepend(place *found, const char *key, int index)
{
    char step[80];
    if (!key)
        snprintf(step, sizeof step, "[%d]", index);
    else if (!*key || strpbrk(key, ". []"))
        snprintf(step, sizeof step, "[\"%.60s\"]", key);
    else
        snprintf(step, sizeof step, ".%.60s", key);
    char joined[sizeof found->path];
    SDL_snprintf(joined, sizeof joined, "%s%s", step, found->path);
    memcpy(found->path, joined, sizeof joined);
}

static bool search(const cJSON *node, const cJSON *wanted, place *found)
{
    if (node == wanted)
        return true;
    found->values_before++;
    int index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (search(child, wanted, found)) {
            prepend(found, child->string, index);
            return true;
        }
    }
    return false;
}

static size_t offset_of_value(const zoei_json_file *file, size_t values_before)
{
    zoei_json_tokens tokens = {.text = file->text, .size = file->size};
    char token = zoei_json_token(&tokens);
    while (token) {
        size_t start = tokens.start;
        char following = zoei_json_token(&tokens);
        bool is_value = following != ':' && !strchr(",:]}", token);
        if (is_value && values_before-- == 0)
            return start;
        token = following;
    }
    return 0;
}

static void put_place(zoei_json value, zoe_error *message)
{
    place found = {.values_before = 0};
    if (!value.node && value.key)
        prepend(&found, value.key, 0);
    search(value.file->root, value.node ? value.node : value.owner, &found);
    if (found.path[0])
        zoei_error_place(message, "%s", found.path + (found.path[0] == '.'));

    int line = 0;
    int column = 0;
    zoei_text_position(value.file->text, offset_of_value(value.file, found.values_before), &line,
                       &column);
    zoei_error_place(message, "line %d, column %d", line, column);
}

void zoei_json_error_place(zoei_json value)
{
    put_place(value, value.file->load->error);
}

void zoei_json_error(zoei_json value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(value.file->load->error, ZOE_ERROR_DATA, format, arguments);
    va_end(arguments);
    zoei_json_error_place(value);
}

static const char *describe_kind(const cJSON *node)
{
    if (!node)
        return "nothing";
    if (cJSON_IsBool(node))
        return cJSON_IsTrue(node) ? "true" : "false";
    return cJSON_IsObject(node) ? "an object" : "null";
}

void zoei_json_error_expected(zoei_json value, const char *what)
{
    const cJSON *node = value.node;
    char found[80];
    if (node && cJSON_IsString(node)) {
        snprintf(found, sizeof found, "\"%.60s\"", node->valuestring);
    } else if (node && cJSON_IsNumber(node)) {
        snprintf(found, sizeof found, "%.12g", node->valuedouble);
        char *comma = strchr(found, ','); /* From the locale; the file has a point. */
        if (comma)
            *comma = '.';
    } else if (node && cJSON_IsArray(node)) {
        snprintf(found, sizeof found, "a list of %d", cJSON_GetArraySize(node));
    } else {
        snprintf(found, sizeof found, "%s", describe_kind(node));
    }
    zoei_json_error(value, "expected %s, found %s", what, found);
}

void zoei_json_warn(zoei_json value, const char *format, ...)
{
    zoei_json_file *file = value.file;
    zoe_error message;
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(&message, ZOE_OK, format, arguments);
    va_end(arguments);
    if ((size_t)file->placed_warnings <= MOST_BYTES_SEARCHED / (file->size + 1)) {
        file->placed_warnings++;
        put_place(value, &message);
    }
    zoei_warn(file->load, "%s", message.message);
}

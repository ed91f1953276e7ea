#include "formats/syntax/json.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

zoei_json zoei_json_open(zoei_json_file *file, zoei_load *load)
{
    const zoei_source *source = &load->source;
    *file = (zoei_json_file){
        .load = load, .root = source->json, .text = source->text, .size = source->text_size};
    return (zoei_json){.file = file, .node = file->root};
}

static zoei_json inside(zoei_json outer, const cJSON *node, const char *key)
{
    return (zoei_json){outer.file, node, outer.node ? outer.node : outer.owner, key};
}

zoei_json zoei_json_get(zoei_json object, const char *key)
{
    bool searchable = cJSON_IsObject(object.node);
    return inside(object, searchable ? cJSON_GetObjectItemCaseSensitive(object.node, key) : NULL,
                  key);
}

zoei_json zoei_json_first(zoei_json array_or_object)
{
    const cJSON *first = array_or_object.node ? array_or_object.node->child : NULL;
    return inside(array_or_object, first, first ? first->string : NULL);
}

zoei_json zoei_json_next(zoei_json item)
{
    item.node = item.node ? item.node->next : NULL;
    item.key = item.node ? item.node->string : NULL;
    return item;
}

bool zoei_json_object(zoei_json value)
{
    return cJSON_IsObject(value.node) || zoei_json_expected(value, "an object");
}

bool zoei_json_array(zoei_json value)
{
    return cJSON_IsArray(value.node) || zoei_json_expected(value, "a list");
}

bool zoei_json_text(zoei_json value, const char **text)
{
    const char *found = cJSON_GetStringValue(value.node);
    if (!found)
        return zoei_json_expected(value, "a string");
    *text = found;
    return true;
}

static bool as_number(const cJSON *node, double *number)
{
    const char *text = cJSON_GetStringValue(node);
    if (text)
        return zoei_parse_number(text, strlen(text), number) && isfinite(*number);
    *number = cJSON_GetNumberValue(node);
    return isfinite(*number);
}

bool zoei_json_bool(zoei_json value, bool *flag)
{
    const char *text = cJSON_GetStringValue(value.node);
    double number = -1;
    if (cJSON_IsTrue(value.node) || (text && SDL_strcasecmp(text, "true") == 0))
        number = 1;
    else if (cJSON_IsFalse(value.node) || (text && SDL_strcasecmp(text, "false") == 0))
        number = 0;
    else if (!as_number(value.node, &number) || (number != 0 && number != 1))
        return zoei_json_expected(value, "true or false");
    *flag = number == 1;
    return true;
}

bool zoei_json_number(zoei_json value, double *number)
{
    return as_number(value.node, number) || zoei_json_expected(value, "a number");
}

bool zoei_json_float(zoei_json value, float *number)
{
    double wide = 0;
    if (!zoei_json_number(value, &wide))
        return false;
    if (fabs(wide) > 1e9)
        return zoei_json_expected(value, "a number within a billion either way");
    *number = (float)wide;
    return true;
}

bool zoei_json_range(zoei_json value, int least, int most, int *number)
{
    double wide = 0;
    if (!as_number(value.node, &wide) || wide != floor(wide))
        return zoei_json_expected(value, "a whole number");
    if (wide >= least && wide <= most) {
        *number = (int)wide;
        return true;
    }
    char what[64];
    if (wide < least && most == INT_MAX)
        snprintf(what, sizeof what, "a whole number of at least %d", least);
    else
        snprintf(what, sizeof what, "a whole number from %d to %d", least, most);
    return zoei_json_expected(value, what);
}

bool zoei_json_int(zoei_json value, int *number)
{
    return zoei_json_range(value, -INT_MAX, INT_MAX, number);
}

bool zoei_json_box(zoei_json value, zoe_box *box)
{
    return zoei_json_object(value) && zoei_json_int(zoei_json_get(value, "x"), &box->x) &&
           zoei_json_int(zoei_json_get(value, "y"), &box->y) &&
           zoei_json_range(zoei_json_get(value, "w"), 0, INT_MAX, &box->w) &&
           zoei_json_range(zoei_json_get(value, "h"), 0, INT_MAX, &box->h);
}

bool zoei_json_xy(zoei_json value, zoe_vec2 *point)
{
    return zoei_json_object(value) && zoei_json_float(zoei_json_get(value, "x"), &point->x) &&
           zoei_json_float(zoei_json_get(value, "y"), &point->y);
}

bool zoei_json_opt_object(zoei_json value)
{
    return !zoei_json_given(value) || zoei_json_object(value);
}

bool zoei_json_opt_array(zoei_json value)
{
    return !zoei_json_given(value) || zoei_json_array(value);
}

bool zoei_json_opt_text(zoei_json value, const char **text)
{
    return !zoei_json_given(value) || zoei_json_text(value, text);
}

bool zoei_json_opt_bool(zoei_json value, bool *flag)
{
    return !zoei_json_given(value) || zoei_json_bool(value, flag);
}

bool zoei_json_opt_number(zoei_json value, double *number)
{
    return !zoei_json_given(value) || zoei_json_number(value, number);
}

bool zoei_json_opt_float(zoei_json value, float *number)
{
    return !zoei_json_given(value) || zoei_json_float(value, number);
}

bool zoei_json_opt_int(zoei_json value, int *number)
{
    return !zoei_json_given(value) || zoei_json_int(value, number);
}

bool zoei_json_opt_range(zoei_json value, int least, int most, int *number)
{
    return !zoei_json_given(value) || zoei_json_range(value, least, most, number);
}

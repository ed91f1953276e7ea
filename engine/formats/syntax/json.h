/*
 * Typed access to parsed JSON. A failure names the line, the column and the value's path:
 * `line 9, column 20: frames[3].frame.w: expected a whole number, found "abc"`.
 *
 * zoei_json_parse() and zoei_json_free() are declared in formats.h.
 */
#ifndef ZOE_FORMATS_SYNTAX_JSON_H
#define ZOE_FORMATS_SYNTAX_JSON_H

#include "formats/formats.h"

#include <cjson/cJSON.h>

/* A parsed text. It must outlive the values taken from it. */
typedef struct zoei_json_file {
    zoei_load *load;
    const cJSON *root;
    const char *text;
    size_t size;
    int placed_warnings;
} zoei_json_file;

/* A value, or the place where one is missing. */
typedef struct zoei_json {
    zoei_json_file *file;
    const cJSON *node;  /* NULL if it is missing. */
    const cJSON *owner; /* If it is missing: the nearest value above it that is there. */
    const char *key;    /* Its key in its object, or NULL. */
} zoei_json;

/* Fills in `file` for the load's source, and returns its top value. */
zoei_json zoei_json_open(zoei_json_file *file, zoei_load *load);

/* An object's member; missing if `object` is no object. Takes time in proportion to its keys. */
zoei_json zoei_json_get(zoei_json object, const char *key);

/* for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item)) */
zoei_json zoei_json_first(zoei_json array_or_object);
zoei_json zoei_json_next(zoei_json item);

/* Whether it is there and not null. */
static inline bool zoei_json_given(zoei_json value)
{
    return value.node && !cJSON_IsNull(value.node);
}

/* Each fails for a missing value. Numbers and flags may be written as strings; 3.0 is whole. */
bool zoei_json_object(zoei_json value);
bool zoei_json_array(zoei_json value);
bool zoei_json_text(zoei_json value, const char **text);
bool zoei_json_bool(zoei_json value, bool *flag);
bool zoei_json_number(zoei_json value, double *number); /* Finite. */
bool zoei_json_float(zoei_json value, float *number);   /* Within a billion either way. */
bool zoei_json_int(zoei_json value, int *number);
bool zoei_json_range(zoei_json value, int least, int most, int *number);

/* An object with the keys x, y, w and h. The sizes are not negative. */
bool zoei_json_box(zoei_json value, zoe_box *box);

/* An object with the keys x and y. */
bool zoei_json_xy(zoei_json value, zoe_vec2 *point);

/* These leave the result as it is when the value is missing or null. */
bool zoei_json_opt_object(zoei_json value);
bool zoei_json_opt_array(zoei_json value);
bool zoei_json_opt_text(zoei_json value, const char **text);
bool zoei_json_opt_bool(zoei_json value, bool *flag);
bool zoei_json_opt_number(zoei_json value, double *number);
bool zoei_json_opt_float(zoei_json value, float *number);
bool zoei_json_opt_int(zoei_json value, int *number);
bool zoei_json_opt_range(zoei_json value, int least, int most, int *number);

/* Messages ----------------------------------------------------------------------------------- */

void zoei_json_warn(zoei_json value, const char *format, ...) ZOEI_PRINTF(2, 3);
void zoei_json_error(zoei_json value, const char *format, ...) ZOEI_PRINTF(2, 3);
void zoei_json_error_expected(zoei_json value, const char *what);
void zoei_json_error_place(zoei_json value);

/* Each is false. The first two set ZOE_ERROR_DATA; the last places an error that is already set. */
#define zoei_json_fail(...) (zoei_json_error(__VA_ARGS__), false)
#define zoei_json_expected(value, what) (zoei_json_error_expected(value, what), false)
#define zoei_json_fail_at(value) (zoei_json_error_place(value), false)

/* The builder takes a bad value for its caller's mistake; this makes it the file's. Is false. */
static inline bool zoei_json_blame_file(const zoei_load *load)
{
    if (load->error->code == ZOE_ERROR_ARGUMENT)
        load->error->code = ZOE_ERROR_DATA;
    return false;
}

#endif

#include "formats/ldtk/ldtk.h"

bool zoei_ldtk_numbers(zoei_json list, int count, float *numbers)
{
    if (!zoei_json_array(list))
        return false;
    if (cJSON_GetArraySize(list.node) != count)
        return zoei_json_fail(list, "expected a list of %d numbers", count);
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item))
        if (!zoei_json_float(item, numbers++))
            return false;
    return true;
}

bool zoei_ldtk_opt_color(zoei_json value, zoe_color *color)
{
    const char *text = NULL;
    return zoei_json_opt_text(value, &text) &&
           (!text || zoei_parse_hex_color(text, color) ||
            zoei_json_expected(value, "a colour such as #ff00ff"));
}

bool zoei_ldtk_keep(zoei_ldtk *ldtk, zoei_json value, const char **text)
{
    *text = "";
    if (!zoei_json_opt_text(value, text))
        return false;
    *text = zoei_tilemap_keep_text(ldtk->builder->map, *text, ldtk->load->error);
    return *text != NULL;
}

void *zoei_ldtk_allocate(zoei_ldtk *ldtk, int count, size_t size)
{
    return zoei_tilemap_allocate(ldtk->builder->map, (size_t)count, size, ldtk->load->error);
}

bool zoei_ldtk_do_without(zoei_ldtk *ldtk, const char *what)
{
    zoe_error cause = *ldtk->load->error;
    if (cause.code == ZOE_ERROR_MEMORY || cause.code == ZOE_ERROR_LIMIT)
        return false;
    zoei_warn(ldtk->load, "%s; %s", cause.message, what);
    return true;
}

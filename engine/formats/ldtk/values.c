#include "formats/ldtk/ldtk.h"
#include "formats/load/companion.h"

#include <string.h>

double zoei_ldtk_peek_number(zoei_json value)
{
    const char *text = cJSON_GetStringValue(value.node);
    double number = cJSON_GetNumberValue(value.node);
    return !text || zoei_parse_number(text, strlen(text), &number) ? number : NAN;
}

int zoei_ldtk_find(const zoei_ldtk_defs *defs, zoei_json uid)
{
    double number = zoei_ldtk_peek_number(uid);
    return zoei_names_find_bytes(&defs->uids, &number, sizeof number) - 1;
}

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

bool zoei_ldtk_do_without(zoei_ldtk *ldtk, const char *name, const char *what)
{
    zoei_load *load = ldtk->load;
    if (load->error->code != ZOE_ERROR_FILE)
        return false;
    zoei_found found;
    zoei_read_result result =
        zoei_find_companion(load, (zoei_wanted){.name = name, .is_image = true}, &found);
    SDL_free(found.bytes.data);
    if (result == ZOEI_READ_MISSING)
        zoei_warn(load, "%s; %s", load->error->message, what);
    return result == ZOEI_READ_MISSING;
}

#include <string.h>
#include <zoetrope/properties.h>

const zoe_property *zoe_properties_find(zoe_properties properties, const char *name)
{
    for (const zoe_properties *set = &properties; set && name; set = set->inherited)
        for (int i = 0; set->items && i < set->count; i++)
            if (set->items[i].name && strcmp(set->items[i].name, name) == 0)
                return &set->items[i];
    return NULL;
}

static const zoe_property *find_either(zoe_properties properties, const char *name,
                                       zoe_property_type one, zoe_property_type other)
{
    const zoe_property *found = zoe_properties_find(properties, name);
    return found && (found->type == one || found->type == other) ? found : NULL;
}

const char *zoe_properties_text(zoe_properties properties, const char *name, const char *fallback)
{
    const zoe_property *found =
        find_either(properties, name, ZOE_PROPERTY_TEXT, ZOE_PROPERTY_OBJECT);
    return found ? found->text : fallback;
}

double zoe_properties_number(zoe_properties properties, const char *name, double fallback)
{
    const zoe_property *found =
        find_either(properties, name, ZOE_PROPERTY_NUMBER, ZOE_PROPERTY_FLAG);
    return found ? found->number : fallback;
}

bool zoe_properties_flag(zoe_properties properties, const char *name, bool fallback)
{
    return zoe_properties_number(properties, name, fallback) != 0;
}

zoe_color zoe_properties_color(zoe_properties properties, const char *name, zoe_color fallback)
{
    const zoe_property *found = zoe_properties_find(properties, name);
    return found && found->type == ZOE_PROPERTY_COLOR ? found->color : fallback;
}

/* Entities become objects, and fields become properties. */
#include "formats/ldtk/ldtk.h"

#include <string.h>

static bool read_value(zoei_ldtk *ldtk, zoei_json value, bool is_color, zoe_property *property);

/* A point, a tile or a reference keeps its keys as members. A tile gets one more. */
static bool read_members(zoei_ldtk *ldtk, zoei_json value, bool is_color, zoe_property *property)
{
    zoe_property *items =
        zoei_ldtk_allocate(ldtk, cJSON_GetArraySize(value.node) + 1, sizeof *items);
    if (!items)
        return false;
    int count = 0;
    for (zoei_json item = zoei_json_first(value); item.node; item = zoei_json_next(item)) {
        if (!zoei_json_given(item))
            continue;
        items[count].name = zoei_tilemap_keep_text(ldtk->builder->map, item.key, ldtk->load->error);
        if (!items[count].name || !read_value(ldtk, item, is_color, &items[count++]))
            return false;
    }
    zoe_tile tile = zoei_ldtk_rect_tile(ldtk, value);
    if (tile)
        items[count++] =
            (zoe_property){.name = "tile", .type = ZOE_PROPERTY_NUMBER, .text = "", .number = tile};
    property->members = (zoe_properties){.items = items, .count = count};
    property->type = cJSON_IsArray(value.node) ? ZOE_PROPERTY_LIST : ZOE_PROPERTY_GROUP;
    zoei_json entity = zoei_json_get(value, "entityIid");
    if (entity.node)
        property->type = ZOE_PROPERTY_OBJECT;
    return zoei_ldtk_keep(ldtk, entity, &property->text);
}

static bool read_value(zoei_ldtk *ldtk, zoei_json value, bool is_color, zoe_property *property)
{
    property->text = "";
    if (cJSON_IsBool(value.node)) {
        property->type = ZOE_PROPERTY_FLAG;
        property->number = cJSON_IsTrue(value.node);
        return true;
    }
    if (cJSON_IsNumber(value.node)) {
        property->type = ZOE_PROPERTY_NUMBER;
        return zoei_json_number(value, &property->number);
    }
    if (!cJSON_IsString(value.node))
        return read_members(ldtk, value, is_color, property);
    property->type = is_color ? ZOE_PROPERTY_COLOR : ZOE_PROPERTY_TEXT;
    return is_color ? zoei_ldtk_opt_color(value, &property->color)
                    : zoei_ldtk_keep(ldtk, value, &property->text);
}

bool zoei_ldtk_read_fields(zoei_ldtk *ldtk, zoei_json owner, zoe_properties *properties)
{
    zoei_json fields = zoei_json_get(owner, "fieldInstances");
    zoei_json tags = zoei_json_get(owner, "__tags");
    if (!zoei_json_opt_array(fields))
        return false;
    zoe_property *items =
        zoei_ldtk_allocate(ldtk, cJSON_GetArraySize(fields.node) + 1, sizeof *items);
    if (!items)
        return false;
    *properties = (zoe_properties){.items = items};
    for (zoei_json field = zoei_json_first(fields); field.node; field = zoei_json_next(field)) {
        zoei_json value = zoei_json_get(field, "__value");
        const char *type = "";
        if (!zoei_json_given(value))
            continue;
        zoe_property *property = &items[properties->count++];
        if (!zoei_json_opt_text(zoei_json_get(field, "__type"), &type) ||
            !zoei_ldtk_keep(ldtk, zoei_json_get(field, "__identifier"), &property->name) ||
            !read_value(ldtk, value, !strcmp(type, "Color") || !strcmp(type, "Array<Color>"),
                        property))
            return false;
    }
    items[properties->count].name = "__tags";
    return !zoei_json_first(tags).node ||
           read_value(ldtk, tags, false, &items[properties->count++]);
}

static bool read_entity(zoei_ldtk *ldtk, zoei_json entity, int layer)
{
    zoe_tilemap_object object = {.layer = layer};
    zoei_json pivot = zoei_json_get(entity, "__pivot");
    float position[2] = {0};
    float anchor[2] = {0};
    if (!zoei_json_object(entity) || !zoei_ldtk_numbers(zoei_json_get(entity, "px"), 2, position) ||
        (zoei_json_given(pivot) && !zoei_ldtk_numbers(pivot, 2, anchor)) ||
        !zoei_json_opt_float(zoei_json_get(entity, "width"), &object.size.x) ||
        !zoei_json_opt_float(zoei_json_get(entity, "height"), &object.size.y) ||
        !zoei_ldtk_keep(ldtk, zoei_json_get(entity, "__identifier"), &object.name) ||
        !zoei_ldtk_keep(ldtk, zoei_json_get(entity, "iid"), &object.id) ||
        !zoei_ldtk_read_fields(ldtk, entity, &object.properties))
        return false;
    object.class_name = object.name;
    object.position = (zoe_vec2){position[0], position[1]};
    object.anchor = (zoe_vec2){anchor[0], anchor[1]};
    object.tile = zoei_ldtk_rect_tile(ldtk, zoei_json_get(entity, "__tile"));
    return zoe_tilemap_builder_add_object(ldtk->builder, &object, ldtk->load->error) >= 0 ||
           zoei_json_fail_at(entity);
}

bool zoei_ldtk_read_entities(zoei_ldtk *ldtk, zoei_json instance, int layer)
{
    zoei_json entities = zoei_json_get(instance, "entityInstances");
    if (!zoei_json_opt_array(entities))
        return false;
    for (zoei_json entity = zoei_json_first(entities); entity.node; entity = zoei_json_next(entity))
        if (!read_entity(ldtk, entity, layer))
            return false;
    return true;
}

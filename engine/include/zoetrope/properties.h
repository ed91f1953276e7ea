/** @file
 * Properties: the named values that an editor attaches to a tile map and to its parts.
 *
 * Lookups take a fallback, so that a game reads `zoe_properties_number(door.properties, "key", 0)`
 * without checking first.
 */
#ifndef ZOETROPE_PROPERTIES_H
#define ZOETROPE_PROPERTIES_H

#include <zoetrope/geometry.h>

ZOE_BEGIN_DECLS

/** What a property holds. Later versions may append types. */
typedef enum zoe_property_type {
    ZOE_PROPERTY_TEXT,   /**< `text`: a string, an enum's value or a file's path. */
    ZOE_PROPERTY_NUMBER, /**< `number`. */
    ZOE_PROPERTY_FLAG,   /**< `number` is 0 or 1. */
    ZOE_PROPERTY_COLOR,  /**< `color`. */
    ZOE_PROPERTY_OBJECT, /**< `text` is an object's id; see zoe_tilemap_find_object(). */
    ZOE_PROPERTY_GROUP,  /**< `members`, found by name. */
    ZOE_PROPERTY_LIST    /**< `members`, in order and without names. */
} zoe_property_type;

/** A set of properties. It belongs to whatever it came from. Zeroed is empty. */
typedef struct zoe_properties {
    const struct zoe_property *items;       /**< Its own properties. */
    int count;                              /**< How many. */
    const struct zoe_properties *inherited; /**< Searched next, such as a template's; or NULL. */
} zoe_properties;

/** A named value. */
typedef struct zoe_property {
    const char *name;       /**< "" for an item of a list. */
    zoe_property_type type; /**< Which of the fields below count. */
    const char *text;       /**< "" where the type has none. */
    double number;          /**< Of a number or a flag. */
    zoe_color color;        /**< Of a colour. */
    zoe_properties members; /**< Of a group or a list. */
} zoe_property;

/** The property of that name, own or else inherited; or NULL. */
ZOE_API const zoe_property *zoe_properties_find(zoe_properties properties, const char *name);

/** A text, or an object's id. `fallback` if it is absent or of another type. */
ZOE_API const char *zoe_properties_text(zoe_properties properties, const char *name,
                                        const char *fallback);

/** A number, or a flag as 0 or 1. `fallback` if it is absent or of another type. */
ZOE_API double zoe_properties_number(zoe_properties properties, const char *name, double fallback);

/** A flag, or whether a number is other than 0. `fallback` if it is absent or of another type. */
ZOE_API bool zoe_properties_flag(zoe_properties properties, const char *name, bool fallback);

/** A colour. `fallback` if it is absent or of another type. */
ZOE_API zoe_color zoe_properties_color(zoe_properties properties, const char *name,
                                       zoe_color fallback);

ZOE_END_DECLS
#endif

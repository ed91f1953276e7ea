/* Interned names: each distinct string is kept once, at a fixed address, with an id from 1. */
#ifndef ZOE_BASE_NAMES_H
#define ZOE_BASE_NAMES_H

#include "base/memory.h"

typedef struct zoei_name {
    char *text;
    size_t length;
    uint64_t hash;
} zoei_name;

/* Zeroed is empty. Keys may be any bytes, so it also serves as a set of small structs. */
typedef struct zoei_names {
    ZOEI_LIST(zoei_name) list;
    int *buckets;
    size_t bucket_count;
} zoei_names;

uint64_t zoei_hash(const void *bytes, size_t size);

/* Each returns the id, or 0. */
int zoei_names_add(zoei_names *names, const char *text, zoe_error *error);
int zoei_names_add_bytes(zoei_names *names, const void *bytes, size_t size, zoe_error *error);
int zoei_names_find(const zoei_names *names, const char *text);
int zoei_names_find_bytes(const zoei_names *names, const void *bytes, size_t size);

/* "" for id 0. */
const char *zoei_names_text(const zoei_names *names, int id);
void zoei_names_free(zoei_names *names);

/* An int for each name id, 0 until set. Zeroed is empty; free `items`. */
typedef ZOEI_LIST(int) zoei_id_map;

bool zoei_id_map_reserve(zoei_id_map *map, int id, zoe_error *error);

static inline int zoei_id_map_get(const zoei_id_map *map, int id)
{
    return id > 0 && id < map->count ? map->items[id] : 0;
}

/* Collects the names closest to a mistyped one. Start from {.wanted = NAME}. */
typedef struct zoei_suggestions {
    const char *wanted;
    const char *names[3]; /* Closest first. */
    int distances[3];     /* Edits, ignoring letter case. */
    int count;
} zoei_suggestions;

void zoei_suggest(zoei_suggestions *suggestions, const char *candidate);

/* Sets ZOE_ERROR_NOT_FOUND: `no WHAT named "x"; closest: "a", "b"`. */
void zoei_error_unknown(zoe_error *error, const char *what, const zoei_suggestions *suggestions);

#endif

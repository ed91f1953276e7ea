#include "base/names.h"

#include <stdio.h>
#include <string.h>

uint64_t zoei_hash(const void *bytes, size_t size)
{
    const uint8_t *at = bytes;
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ at[i]) * 0x100000001B3U;
    /* FNV's low bits are weak, and those pick the bucket. */
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

static int *bucket_for(const zoei_names *names, const void *bytes, size_t size, uint64_t hash)
{
    for (size_t at = (size_t)hash;; at++) {
        int *bucket = &names->buckets[at & (names->bucket_count - 1)];
        if (!*bucket)
            return bucket;
        const zoei_name *name = &names->list.items[*bucket - 1];
        if (name->hash == hash && name->length == size && memcmp(name->text, bytes, size) == 0)
            return bucket;
    }
}

static bool make_room(zoei_names *names, zoe_error *error)
{
    if (!zoei_reserve(&names->list, 1, error))
        return false;
    if ((size_t)names->list.count * 2 < names->bucket_count)
        return true;
    size_t bucket_count = names->bucket_count ? names->bucket_count * 2 : 16;
    int *buckets = zoei_allocate(bucket_count, sizeof *buckets, error);
    if (!buckets)
        return false;
    SDL_free(names->buckets);
    names->buckets = buckets;
    names->bucket_count = bucket_count;
    for (int i = 0; i < names->list.count; i++) {
        const zoei_name *name = &names->list.items[i];
        *bucket_for(names, name->text, name->length, name->hash) = i + 1;
    }
    return true;
}

int zoei_names_add_bytes(zoei_names *names, const void *bytes, size_t size, zoe_error *error)
{
    if (!make_room(names, error))
        return 0;
    uint64_t hash = zoei_hash(bytes, size);
    int *bucket = bucket_for(names, bytes, size, hash);
    if (!*bucket) {
        char *text = zoei_copy_text(bytes, size, error);
        if (!text)
            return 0;
        names->list.items[names->list.count++] = (zoei_name){text, size, hash};
        *bucket = names->list.count;
    }
    return *bucket;
}

int zoei_names_add(zoei_names *names, const char *text, zoe_error *error)
{
    return zoei_names_add_bytes(names, text, strlen(text), error);
}

int zoei_names_find_bytes(const zoei_names *names, const void *bytes, size_t size)
{
    return names->bucket_count ? *bucket_for(names, bytes, size, zoei_hash(bytes, size)) : 0;
}

int zoei_names_find(const zoei_names *names, const char *text)
{
    return text ? zoei_names_find_bytes(names, text, strlen(text)) : 0;
}

const char *zoei_names_text(const zoei_names *names, int id)
{
    return id > 0 && id <= names->list.count ? names->list.items[id - 1].text : "";
}

void zoei_names_free(zoei_names *names)
{
    for (int i = 0; i < names->list.count; i++)
        SDL_free(names->list.items[i].text);
    SDL_free(names->list.items);
    SDL_free(names->buckets);
    *names = (zoei_names){0};
}

bool zoei_id_map_reserve(zoei_id_map *map, int id, zoe_error *error)
{
    if (!zoei_reserve(map, id + 1 - map->count, error))
        return false;
    while (map->count <= id)
        map->items[map->count++] = 0;
    return true;
}

enum {
    LONGEST_COMPARED = 48
};

static int edit_distance(const char *a, const char *b)
{
    int row[LONGEST_COMPARED + 1];
    int length = 0;
    for (row[0] = 0; length < LONGEST_COMPARED && b[length]; length++)
        row[length + 1] = length + 1;
    for (int i = 0; i < LONGEST_COMPARED && a[i]; i++) {
        int diagonal = row[0]++;
        int letter = SDL_tolower((unsigned char)a[i]);
        for (int j = 0; j < length; j++) {
            int replaced = diagonal + (letter != SDL_tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = SDL_min(replaced, SDL_min(row[j], diagonal) + 1);
        }
    }
    return row[length];
}

void zoei_suggest(zoei_suggestions *suggestions, const char *candidate)
{
    const int most = ZOEI_COUNT(suggestions->names);
    for (int i = 0; i < suggestions->count; i++)
        if (strcmp(suggestions->names[i], candidate) == 0)
            return;
    int distance = edit_distance(suggestions->wanted, candidate);
    int at = suggestions->count;
    for (; at > 0 && distance < suggestions->distances[at - 1]; at--) {
        if (at < most) {
            suggestions->names[at] = suggestions->names[at - 1];
            suggestions->distances[at] = suggestions->distances[at - 1];
        }
    }
    if (at < most) {
        suggestions->names[at] = candidate;
        suggestions->distances[at] = distance;
        suggestions->count = SDL_min(suggestions->count + 1, most);
    }
}

void zoei_error_unknown(zoe_error *error, const char *what, const zoei_suggestions *suggestions)
{
    char closest[400] = "there are none";
    int used = 0;
    for (int i = 0; i < suggestions->count; i++)
        used += snprintf(closest + used, sizeof closest - (size_t)used, "%s\"%.100s\"",
                         i ? ", " : "closest: ", suggestions->names[i]);
    zoei_error_set(error, ZOE_ERROR_NOT_FOUND, "no %s named \"%.200s\"; %s", what,
                   suggestions->wanted, closest);
}

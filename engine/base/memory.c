#include "base/memory.h"

#include <limits.h>
#include <string.h>

void *zoei_allocate(size_t count, size_t size, zoe_error *error)
{
    void *memory = count <= SIZE_MAX / size ? SDL_calloc(count ? count : 1, size) : NULL;
    if (!memory)
        zoei_error_memory(error);
    return memory;
}

void *zoei_duplicate(const void *items, size_t count, size_t size, zoe_error *error)
{
    void *copy = zoei_allocate(count, size, error);
    if (copy && count)
        memcpy(copy, items, count * size);
    return copy;
}

char *zoei_copy_text(const char *text, size_t length, zoe_error *error)
{
    char *copy = zoei_allocate(length + 1, 1, error);
    if (copy && length)
        memcpy(copy, text, length);
    return copy;
}

bool zoei_grow(void *items_address, int *capacity, int64_t needed, size_t size, zoe_error *error)
{
    if (needed <= *capacity)
        return true;
    int64_t grown = SDL_max(needed, (int64_t)*capacity * 2);
    if (grown > INT_MAX || (uint64_t)grown > SIZE_MAX / size)
        return zoei_fail_memory(error);
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = SDL_realloc(items, (size_t)grown * size);
    if (!items)
        return zoei_fail_memory(error);
    memcpy(items_address, &items, sizeof items);
    *capacity = (int)grown;
    return true;
}

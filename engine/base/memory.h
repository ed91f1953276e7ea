/* Allocation, all through SDL so that SDL_SetMemoryFunctions sees it. Free with SDL_free. */
#ifndef ZOE_BASE_MEMORY_H
#define ZOE_BASE_MEMORY_H

#include "base/fail.h"
#include "platform/sdl.h"

#define ZOEI_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* For private structs that are laid over the opaque storage of public ones. */
#ifdef __GNUC__
#define ZOEI_OVERLAY __attribute__((may_alias))
#else
#define ZOEI_OVERLAY
#endif

/* For the loops over every sprite. */
#ifdef __GNUC__
#define ZOEI_PREFETCH(address) __builtin_prefetch(address)
#define ZOEI_ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ZOEI_PREFETCH(address) (void)(address)
#define ZOEI_ALWAYS_INLINE inline
#endif

/* Zeroed, and never NULL for a count of 0. */
void *zoei_allocate(size_t count, size_t size, zoe_error *error);
void *zoei_duplicate(const void *items, size_t count, size_t size, zoe_error *error);
char *zoei_copy_text(const char *text, size_t length, zoe_error *error);

/* Grows the array that `items_address` points to, geometrically, to hold `needed` items. */
bool zoei_grow(void *items_address, int *capacity, int64_t needed, size_t size, zoe_error *error);

/* A growable array; zeroed is empty. */
#define ZOEI_LIST(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

/* NOLINTNEXTLINE(bugprone-sizeof-expression): an item may well be a pointer. */
#define ZOEI_ITEM_SIZE(list) (sizeof *(list)->items)

/* Makes room for `extra` more items. */
#define zoei_reserve(list, extra, error)                                                           \
    ((int64_t)(list)->count + (extra) <= (list)->capacity ||                                       \
     zoei_grow(&(list)->items, &(list)->capacity, (int64_t)(list)->count + (extra),                \
               ZOEI_ITEM_SIZE(list), error))

#define zoei_push(list, item, error)                                                               \
    (zoei_reserve(list, 1, error) && ((list)->items[(list)->count++] = (item), true))

#endif

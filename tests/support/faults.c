#include "support.h"

#include <SDL_error.h>
#include <SDL_version.h>

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static long allocations;
static long until_fault = -1;
static bool faults_allowed = true;

bool is_sdl2_compat(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

/* sdl2-compat crashes if it cannot allocate a pixel format. */
static bool must_succeed(size_t size)
{
    return size == sizeof(SDL_PixelFormat) && is_sdl2_compat();
}

static bool is_due(size_t size)
{
    allocations++;
    return faults_allowed && !must_succeed(size) && until_fault >= 0 && until_fault-- == 0;
}

static void *faulty_malloc(size_t size)
{
    return is_due(size) ? NULL : real_malloc(size);
}

static void *faulty_calloc(size_t count, size_t size)
{
    return is_due(count * size) ? NULL : real_calloc(count, size);
}

static void *faulty_realloc(void *memory, size_t size)
{
    return is_due(size) ? NULL : real_realloc(memory, size);
}

long allocations_so_far(void)
{
    if (!real_malloc) {
        SDL_free_func real_free;
        SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
        require(SDL_SetMemoryFunctions(faulty_malloc, faulty_calloc, faulty_realloc, real_free) ==
                0);
    }
    return allocations;
}

bool allow_faults(bool allowed)
{
    bool before = faults_allowed;
    faults_allowed = allowed;
    return before;
}

void fail_each_allocation(bool (*attempt)(void *user, zoe_error *error), void *user)
{
    zoe_error error = {0};
    allocations_so_far();
    /* SDL allocates some things once, such as its error text, and keeps them. */
    SDL_SetError("%500s", "");
    assert_ok(attempt(user, &error), error);
    for (long nth = 0;; nth++) {
        int live = SDL_GetNumAllocations();
        error = (zoe_error){0};
        until_fault = nth;
        bool succeeded = attempt(user, &error);
        bool met_fault = until_fault < 0;
        until_fault = -1;
        if (SDL_GetNumAllocations() != live)
            fail_msg("failing allocation %ld leaks: %s", nth, error.message);
        if (!succeeded && (!met_fault || error.code == ZOE_OK || !error.message[0]))
            fail_msg("allocation %ld: unexplained failure: %s", nth, error.message);
        if (!met_fault)
            return;
    }
}

#include "support.h"

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static SDL_free_func real_free;
static SDL_atomic_t live;
static long allocations;
static long until_fault = -1;
static bool faults_allowed = true;
static bool are_blit_links_spared;

/* sdl2-compat crashes if it cannot allocate a pixel format. */
static bool must_succeed(size_t size)
{
    return size == sizeof(sdl_pixel_layout) && sdl_is_sdl3();
}

static bool is_due(size_t size)
{
    allocations++;
    return faults_allowed && !must_succeed(size) && until_fault >= 0 && until_fault-- == 0;
}

static void *counted(void *memory)
{
    SDL_AtomicAdd(&live, memory != NULL);
    return memory;
}

static void counted_free(void *memory)
{
    SDL_AtomicAdd(&live, -(memory != NULL));
    real_free(memory);
}

static void *faulty_malloc(size_t size)
{
    const bool is_spared = are_blit_links_spared && size == 2 * sizeof(void *);
    return is_due(size) && !is_spared ? NULL : counted(real_malloc(size));
}

static void *faulty_calloc(size_t count, size_t size)
{
    return is_due(count * size) ? NULL : counted(real_calloc(count, size));
}

static void *faulty_realloc(void *memory, size_t size)
{
    return is_due(size) ? NULL : memory ? real_realloc(memory, size) : counted(real_malloc(size));
}

long allocations_so_far(void)
{
    if (!real_malloc) {
        SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
        require(SDL_SetMemoryFunctions(faulty_malloc, faulty_calloc, faulty_realloc,
                                       counted_free) == 0);
    }
    return allocations;
}

/* SDL3 keeps no count of its own. */
int live_allocations(void)
{
    allocations_so_far();
    return SDL_AtomicGet(&live);
}

bool allow_faults(bool allowed)
{
    bool before = faults_allowed;
    faults_allowed = allowed;
    return before;
}

void spare_blit_links(void)
{
    are_blit_links_spared = true;
}

static void SDLCALL ignore(void *user, int category, SDL_LogPriority priority, const char *text)
{
    (void)user, (void)category, (void)priority, (void)text;
}

/* After a failed allocation, sdl2-compat and SDL3's OpenGL renderer lose blocks of their own. */
static bool sdl_leaks(void)
{
#ifdef ZOE_SDL3
    const char *renderer = SDL_getenv("TEST_RENDERER");
    return renderer && strcmp(renderer, "opengl") == 0;
#else
    return sdl_is_sdl3();
#endif
}

void fail_each_allocation(bool (*attempt)(void *user, zoe_error *error), void *user)
{
    zoe_error error = {0};
    allocations_so_far();
    /* On Windows, SDL's own log does not survive a failed allocation. */
    SDL_LogSetOutputFunction(ignore, NULL);
    /* SDL allocates some things once, such as its error text, and keeps them. */
    SDL_SetError("%500s", "");
    assert_ok(attempt(user, &error), error);
    for (long nth = 0;; nth++) {
        int before = live_allocations();
        error = (zoe_error){0};
        until_fault = nth;
        bool succeeded = attempt(user, &error);
        bool met_fault = until_fault < 0;
        until_fault = -1;
        if (live_allocations() != before && !sdl_leaks())
            fail_msg("failing allocation %ld leaks: %s", nth, error.message);
        if (!succeeded && (!met_fault || error.code == ZOE_OK || !error.message[0]))
            fail_msg("allocation %ld: unexplained failure: %s", nth, error.message);
        if (!met_fault)
            return;
    }
}

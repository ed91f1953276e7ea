/* Files that appear whole or not at all. */
#include "cli.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 4096
};

static bool refuse(zoe_error *error, const char *path, const char *cause)
{
    zoe_error refusal = {.code = ZOE_ERROR_FILE};
    SDL_snprintf(refusal.message, sizeof refusal.message, "%.600s: cannot write it: %s", path,
                 cause);
    *error = refusal;
    return false;
}

/* Inputs are known by their stamps, since links and ".." give one file many paths. */
static struct {
    zoei_stamp *stamps;
    size_t count;
    size_t capacity;
    bool is_sorted;
    bool ran_out_of_memory;
} inputs;

static int compare_stamps(const void *first, const void *second)
{
    const zoei_stamp *a = first, *b = second;
    if (a->identity != b->identity)
        return a->identity < b->identity ? -1 : 1;
    return (a->changed_ns > b->changed_ns) - (a->changed_ns < b->changed_ns);
}

void cli_protect_input(const char *path, void *unused)
{
    (void)unused;
    if (inputs.count == inputs.capacity) {
        size_t capacity = inputs.capacity * 2 + 16;
        zoei_stamp *grown = SDL_realloc(inputs.stamps, capacity * sizeof *grown);
        inputs.ran_out_of_memory |= !grown;
        if (!grown)
            return;
        inputs.stamps = grown;
        inputs.capacity = capacity;
    }
    inputs.stamps[inputs.count++] = zoei_stamp_of(path);
    inputs.is_sorted = false;
}

void cli_forget_inputs(void)
{
    SDL_free(inputs.stamps);
    SDL_zero(inputs);
}

bool cli_check_output(const char *path, zoe_error *error)
{
    zoei_stamp stamp = zoei_stamp_of(path);
    if (inputs.ran_out_of_memory)
        return refuse(error, path, strerror(ENOMEM));
    if (!stamp.exists || !inputs.count)
        return true;
    if (!inputs.is_sorted)
        qsort(inputs.stamps, inputs.count, sizeof stamp, compare_stamps);
    inputs.is_sorted = true;
    return !bsearch(&stamp, inputs.stamps, inputs.count, sizeof stamp, compare_stamps) ||
           refuse(error, path, "it is one of the inputs; give -o another path");
}

static bool write_to(const char *target, const char *shown, cli_write_fn write, void *user,
                     zoe_error *error)
{
    const char *cause;
    SDL_RWops *stream = zoei_open_file(target, "wb", &cause);
    if (!stream)
        return refuse(error, shown, cause);
    *error = (zoe_error){0};
    errno = 0;
    bool written = write(stream, user, error);
    /* Buffered bytes meet a full disk only now. */
    if (SDL_RWclose(stream) == 0 && written)
        return true;
    bool disk_failed = errno == ENOSPC || errno == EFBIG || errno == EIO || !error->message[0];
    return refuse(error, shown, disk_failed && errno ? strerror(errno) : error->message);
}

bool cli_write_file(const char *path, cli_write_fn write, void *user, zoe_error *error)
{
    /* A device or a pipe must be written to, not replaced. */
    if (zoei_stamp_of(path).is_special)
        return write_to(path, path, write, user, error);
    if (!cli_check_output(path, error))
        return false;
    char target[LONGEST_PATH], partial[LONGEST_PATH];
    if (!zoei_follow_links(path, target, sizeof target))
        return refuse(error, path, strerror(errno));
    if (SDL_snprintf(partial, sizeof partial, "%s.%08x.part", target,
                     (unsigned)SDL_GetPerformanceCounter()) >= LONGEST_PATH)
        return refuse(error, path, strerror(ENAMETOOLONG));
    if (write_to(partial, path, write, user, error) &&
        (zoei_replace_file(partial, target) || refuse(error, path, strerror(errno))))
        return true;
    zoei_remove_file(partial);
    return false;
}

bool cli_make_folders(const char *path, zoe_error *error)
{
    char above[LONGEST_PATH];
    for (size_t end = 1; path[0] && path[end] && end < LONGEST_PATH; end++) {
        if (path[end] == '/' || path[end] == '\\') {
            SDL_strlcpy(above, path, end + 1);
            zoei_make_folder(above);
        }
    }
    return zoei_make_folder(path) || refuse(error, path, strerror(errno));
}

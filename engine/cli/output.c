/* Files that appear whole or not at all. */
#include "cli.h"
#include "platform/platform.h"

#include <SDL_timer.h>
#include <errno.h>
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

static bool write_to(const char *target, const char *shown, cli_write_fn write, void *user,
                     zoe_error *error)
{
    errno = 0;
    SDL_RWops *stream = SDL_RWFromFile(target, "wb");
    if (!stream)
        return refuse(error, shown, errno ? strerror(errno) : SDL_GetError());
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
    char partial[LONGEST_PATH];
    if (SDL_snprintf(partial, sizeof partial, "%s.%08x.part", path,
                     (unsigned)SDL_GetPerformanceCounter()) >= LONGEST_PATH)
        return refuse(error, path, strerror(ENAMETOOLONG));
    if (write_to(partial, path, write, user, error) &&
        (zoei_replace_file(partial, path) || refuse(error, path, strerror(errno))))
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

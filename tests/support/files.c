#define _XOPEN_SOURCE 700 /* NOLINT: the feature macro has a reserved name. */

#include "support.h"

#include "platform/platform.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char scratch_folder[4096];
static char first_folder[4096];

_Noreturn void fail_here(const char *file, int line, const char *what, const char *detail)
{
    print_error("%s:%d: failed: %s\n%s\n", file, line, what, detail);
    fail();
    abort();
}

int enter_scratch_folder(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch_folder, sizeof scratch_folder, "%s/zoetrope-XXXXXX",
             temporary ? temporary : "/tmp");
    return !getcwd(first_folder, sizeof first_folder) || !mkdtemp(scratch_folder) ||
           chdir(scratch_folder) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    return chdir(first_folder) != 0 || nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static SDL_RWops *create_file(const char *path)
{
    char folder[4096];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        require(zoei_make_folder(folder));
    }
    SDL_RWops *stream = SDL_RWFromFile(path, "wb");
    require(stream);
    return stream;
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    SDL_RWops *stream = create_file(path);
    require(size == 0 || SDL_RWwrite(stream, bytes, 1, size) == size);
    require(SDL_RWclose(stream) == 0);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

void write_png(const char *path, const zoe_image *image)
{
    zoe_error error;
    SDL_RWops *stream = create_file(path);
    assert_ok(zoe_image_write_png(image, stream, &error), error);
    require(SDL_RWclose(stream) == 0);
}

void write_pattern_png(const char *path, int width, int height)
{
    zoe_image image = pattern_image(width, height);
    write_png(path, &image);
    zoe_image_free(&image);
}

void keep_warning(const char *message, void *user)
{
    warnings *kept = user;
    kept->count++;
    SDL_strlcat(kept->text, message, sizeof kept->text);
    SDL_strlcat(kept->text, "\n", sizeof kept->text);
}

zoe_sheet *load_ok(const char *path, const zoe_load_options *options)
{
    zoe_error error;
    zoe_sheet *sheet = zoe_sheet_load(path, options, &error);
    assert_ok(sheet, error);
    return sheet;
}

zoe_error load_error(const char *path, const zoe_load_options *options)
{
    zoe_error error = {0};
    require(!zoe_sheet_load(path, options, &error));
    require(error.code != ZOE_OK);
    return error;
}

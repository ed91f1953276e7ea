#define _XOPEN_SOURCE 700 /* NOLINT: the feature macro has a reserved name. */

#include "support.h"

#include "platform/sdl_image.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

static char scratch_folder[4096];
static char first_folder[4096];

_Noreturn void fail_here(const char *file, int line, const char *what, const char *detail)
{
    print_error("%s:%d: failed: %s\n%s\n", file, line, what, detail);
    fail();
    abort();
}

_Noreturn void skip_here(const char *reason)
{
    print_message("skipped: %s\n", reason);
    skip();
    abort();
}

int enter_scratch_folder(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    temporary = temporary ? temporary : getenv("TEMP");
    do {
        snprintf(scratch_folder, sizeof scratch_folder, "%s/zoetrope-%x-%x",
                 temporary ? temporary : "/tmp", (unsigned)getpid(),
                 (unsigned)SDL_GetPerformanceCounter() ^ (unsigned)time(NULL));
    } while (zoei_stamp_of(scratch_folder).exists);
    return !getcwd(first_folder, sizeof first_folder) || !zoei_make_folder(scratch_folder) ||
           chdir(scratch_folder) != 0;
}

static bool remove_entry(const char *name, void *folder)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    remove_tree(path);
    return true;
}

/* A link goes at the first try, so it is never followed. */
void remove_tree(const char *path)
{
    char folder[4096];
    SDL_strlcpy(folder, path, sizeof folder);
    if (!zoei_remove_file(path) && zoei_list_folder(path, remove_entry, folder))
        zoei_remove_file(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    if (chdir(first_folder) != 0)
        return 1;
    remove_tree(scratch_folder);
    return zoei_stamp_of(scratch_folder).exists;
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

void write_link(const char *path, const char *target)
{
#ifdef _WIN32
    const DWORD without_privilege = 2;
    CreateSymbolicLinkA(path, target, without_privilege | zoei_stamp_of(target).is_folder);
    skip_unless(zoei_stamp_of(path).exists,
                "Wine makes no links, nor Windows outside developer mode");
#else
    require(symlink(target, path) == 0);
#endif
}

void write_jpeg(SDL_Surface *surface, SDL_RWops *stream)
{
    require(surface && stream);
#ifndef ZOE_SDL3
    require(IMG_SaveJPG_RW(surface, stream, 0, 90) == 0);
#elif ZOE_HAVE_SDL3_IMAGE
    require(IMG_SaveJPG_IO(surface, stream, false, 90));
#else
    skip_here("JPEG images need SDL3_image");
#endif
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

static bool lacks_decoder(const zoe_error *error)
{
    /* The last two are SDL2_image's and SDL3_image's words for it. */
    return (!IMG_IS_PRESENT && strstr(error->message, "images need " IMG_NEEDED)) ||
           strstr(error->message, "images are not supported") ||
           strstr(error->message, "SDL_image built without");
}

bool is_left_out(const zoe_error *error)
{
    return strstr(error->message, "Meson option") || lacks_decoder(error);
}

zoe_sheet *load_ok(const char *path, const zoe_load_options *options)
{
    zoe_error error;
    zoe_sheet *sheet = zoe_sheet_load(path, options, &error);
    skip_unless(sheet || !lacks_decoder(&error), error.message);
    assert_ok(sheet, error);
    return sheet;
}

zoe_error load_error(const char *path, const zoe_load_options *options)
{
    zoe_error error = {0};
    require(!zoe_sheet_load(path, options, &error));
    require(error.code != ZOE_OK);
    skip_unless(!lacks_decoder(&error), error.message);
    return error;
}

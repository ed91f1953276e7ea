/* A folder of images, a frame each. The loader makes clips of their numbered names. */
#include "formats/common/numbered_name.h"
#include "formats/formats.h"
#include "formats/load/companion.h"
#include "formats/load/context.h"
#include "formats/load/images.h"
#include "formats/load/path.h"

#include <stdlib.h>
#include <string.h>

/* Enough for "hero/sword/walk/left/01.png", and an end to links that lead in a circle. */
enum {
    DEEPEST_FOLDER = 4
};

typedef struct walk {
    zoei_load *load;
    zoei_found file;    /* The entry at hand. */
    size_t root_length; /* Of its path, up to the frame's name. */
    int64_t entries;
} walk;

static int compare_names(const void *a, const void *b)
{
    return zoei_compare_naturally(*(const char *const *)a, *(const char *const *)b);
}

static bool add_frame(walk *w)
{
    zoei_load *load = w->load;
    zoei_found *file = &w->file;
    zoe_image image;
    if (zoei_read_file(&load->shared->files, file->path.text, &file->bytes, load->error) !=
            ZOEI_READ_OK ||
        !zoei_spend_reading(load, file) || !zoei_read_found_image(load, file, &image))
        return false;
    zoe_frame_desc frame = {
        .name = file->path.text + w->root_length,
        .source = {0, 0, image.width, image.height},
        .pivot = zoei_default_pivot(load, image.width, image.height),
    };
    frame.image = zoei_builder_take_image(load->builder, &image, load->error);
    return frame.image >= 0 && zoe_builder_add_frame(load->builder, &frame, load->error) >= 0;
}

static bool add_folder(walk *w, int depth);

static bool extend_path(walk *w, const char *text)
{
    return zoei_path_append(&w->file.path, text, strlen(text)) ||
           zoei_fail(w->load->error, ZOE_ERROR_FILE, "%.200s: the path is too long", text);
}

static bool add_entry(walk *w, const char *name, int depth)
{
    /* macOS leaves "._walk_1.png" beside each file, and in this folder of an archive. */
    if (name[0] == '.' || strcmp(name, "__MACOSX") == 0)
        return true;
    if (!extend_path(w, name))
        return false;
    if (!zoei_is_folder(w->load, w->file.path.text))
        return !zoei_has_image_extension(name) || add_frame(w);
    if (depth < DEEPEST_FOLDER)
        return extend_path(w, "/") && add_folder(w, depth + 1);
    zoei_warn(w->load, "skipped \"%s\", which is over %d folders deep",
              w->file.path.text + w->root_length, DEEPEST_FOLDER);
    return true;
}

/* A GameMaker sprite has each frame beside its .yy file, and again, in parts, under "layers". */
static bool is_gamemaker_sprite(const zoei_names *listing)
{
    for (int id = 1; id <= listing->list.count; id++)
        if (SDL_strcasecmp(zoei_path_extension(zoei_names_text(listing, id)), ".yy") == 0)
            return zoei_names_find(listing, "layers") != 0;
    return false;
}

static bool add_entries(walk *w, const zoei_names *listing, int depth)
{
    int count = listing->list.count;
    w->entries += count;
    if (!zoei_within_limit(w->entries, w->load->options.limits.frames, "files", "frames",
                           w->load->error))
        return false;
    const char **names = zoei_allocate((size_t)count, sizeof *names, w->load->error);
    if (!names)
        return false;
    for (int i = 0; i < count; i++)
        names[i] = zoei_names_text(listing, i + 1);
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);
    size_t length = w->file.path.length;
    bool ok = true, skips_layers = is_gamemaker_sprite(listing);
    if (skips_layers)
        zoei_warn(w->load,
                  "\"%s\" is a GameMaker sprite: its folder \"layers\" is skipped, and its .yy "
                  "file is not read, so the frames may be out of order",
                  w->file.path.text);
    for (int i = 0; ok && i < count; i++) {
        zoei_path_cut(&w->file.path, length);
        ok = (skips_layers && strcmp(names[i], "layers") == 0) || add_entry(w, names[i], depth);
    }
    SDL_free((void *)names);
    return ok;
}

static bool add_folder(walk *w, int depth)
{
    zoei_names listing = {0};
    bool ok = zoei_read_folder(&w->load->shared->files, w->file.path.text, &listing,
                               w->load->error) == ZOEI_READ_OK &&
              add_entries(w, &listing, depth);
    zoei_names_free(&listing);
    return ok;
}

bool zoei_read_folder_of_images(zoei_load *load)
{
    walk w = {.load = load};
    if (!extend_path(&w, load->source.path) ||
        (*zoei_path_name(load->source.path) && !extend_path(&w, "/")))
        return false;
    w.root_length = w.file.path.length;
    return add_folder(&w, 0) &&
           (zoe_sheet_frame_count(zoe_builder_sheet(load->builder)) > 0 ||
            zoei_fail(load->error, ZOE_ERROR_DATA,
                      "expected images such as walk_1.png in the folder, found none"));
}

/* How the cache makes sheets and skins. */
#include "cache/recipe.h"
#include "formats/reader.h"
#include "sheet/sheet_model.h"

static zoe_sheet *make_skin(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error)
{
    const zoe_skin_files *files = &recipe->skin;
    const zoe_load_options *of_base = &recipe->options;
    zoe_load_options options = {.limits = of_base->limits,
                                .open = of_base->open,
                                .warn = of_base->warn,
                                .on_read = of_base->on_read,
                                .strict = of_base->strict,
                                .user = of_base->user};
    int count = 0;
    while (files->layers && files->layers[count])
        count++;
    /* The layers, then the map. */
    zoe_image *images = zoei_allocate((size_t)count + 1, sizeof *images, error);
    bool loaded = images != NULL;
    for (int i = 0; loaded && i <= count; i++) {
        const char *path = i < count ? files->layers[i] : files->map;
        loaded = !path || zoei_load_plain_image(&images[i], path, &options, log, error);
    }
    zoe_sheet *sheet = NULL;
    if (loaded) {
        zoe_skin skin = {images,
                         count,
                         files->map ? &images[count] : NULL,
                         files->keep_unmapped,
                         files->swaps,
                         files->swap_count};
        sheet = zoe_sheet_bake_skin(recipe->base, &skin, error);
        if (!sheet && count)
            zoei_error_place(error, "the skin %s", files->layers[count - 1]);
    }
    for (int i = 0; images && i <= count; i++)
        zoe_image_free(&images[i]);
    SDL_free(images);
    return sheet;
}

static void *make_sheet(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error)
{
    return recipe->base ? make_skin(recipe, log, error)
                        : zoei_load_sheet(recipe->path, &recipe->options, log, error);
}

static bool renew_sheet(void *sheet, void *fresh, zoe_warn_fn warn, void *user, zoe_error *error)
{
    bool renewed = zoei_sheet_renew(sheet, fresh, warn, user, error);
    zoe_sheet_free(fresh);
    return renewed;
}

static void free_sheet(void *sheet)
{
    zoe_sheet_free(sheet);
}

const zoei_asset_kind zoei_sheet_kind = {make_sheet, renew_sheet, free_sheet};

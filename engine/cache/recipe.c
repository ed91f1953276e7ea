#include "cache/recipe.h"

#include <string.h>

static void note(zoei_recipe *recipe, const void *bytes, size_t size)
{
    recipe->is_whole = recipe->is_whole && zoei_reserve(&recipe->key, (int64_t)size, NULL);
    if (recipe->is_whole && size) {
        memcpy(recipe->key.items + recipe->key.count, bytes, size);
        recipe->key.count += (int)size;
    }
}

/* Field by field, because a struct's padding holds anything. */
#define NOTE(recipe, field) note(recipe, &(field), sizeof(field))

static void *keep(zoei_recipe *recipe, const void *items, size_t count, size_t size)
{
    void *copy = recipe->is_whole && zoei_reserve(&recipe->blocks, 1, NULL)
                     ? zoei_duplicate(items, count, size, NULL)
                     : NULL;
    if (copy)
        recipe->blocks.items[recipe->blocks.count++] = copy;
    recipe->is_whole = copy != NULL;
    return copy;
}

static void keep_text(zoei_recipe *recipe, const char **text)
{
    size_t size = *text ? strlen(*text) + 1 : 0;
    NOTE(recipe, size);
    note(recipe, *text, size);
    *text = *text ? keep(recipe, *text, size, 1) : NULL;
}

static void keep_texts(zoei_recipe *recipe, const char *const **texts)
{
    size_t count = 0;
    while (*texts && (*texts)[count++])
        continue;
    NOTE(recipe, count);
    const char **copy = count ? keep(recipe, *texts, count, sizeof(char *)) : NULL;
    for (size_t i = 0; copy && i < count; i++)
        keep_text(recipe, &copy[i]);
    *texts = copy;
}

/* "./art//hero.png" and "art\hero.png" are one file. ".." is left alone: it may cross a link. */
static void note_path(zoei_recipe *recipe, const char *path)
{
    note(recipe, "/", path[0] == '/' || path[0] == '\\');
    while (*path) {
        size_t length = strcspn(path, "/\\");
        if (length > 1 || (length == 1 && path[0] != '.')) {
            note(recipe, path, length);
            note(recipe, "/", 1);
        }
        path += length + (path[length] != '\0');
    }
    note(recipe, "", 1);
}

static void keep_points(zoei_recipe *recipe, zoe_point_options *points)
{
    size_t count = points->colors ? (size_t)SDL_max(points->color_count, 0) : 0;
    zoe_point_color *colors = count ? keep(recipe, points->colors, count, sizeof *colors) : NULL;
    NOTE(recipe, count);
    for (size_t i = 0; colors && i < count; i++) {
        keep_text(recipe, &colors[i].name);
        NOTE(recipe, colors[i].color);
    }
    points->colors = colors;
    keep_text(recipe, &points->image);
    keep_text(recipe, &points->layer);
}

static void keep_options(zoei_recipe *recipe, zoe_load_options *o)
{
    const double numbers[] = {o->columns,
                              o->rows,
                              o->cell_width,
                              o->cell_height,
                              o->margin,
                              o->spacing,
                              o->margin_x,
                              o->margin_y,
                              o->spacing_x,
                              o->spacing_y,
                              o->guess_grid,
                              o->pivot.x,
                              o->pivot.y,
                              o->anchor.x,
                              o->anchor.y,
                              o->use_color_key,
                              o->filter,
                              o->fps,
                              o->tick_seconds,
                              o->points.row,
                              o->points.use_row,
                              o->metadata_only,
                              o->normal_maps,
                              o->collision_maps,
                              o->placeholder,
                              o->untrusted,
                              o->inner_tags,
                              o->strict,
                              (double)o->limits.file_bytes,
                              o->limits.image_side,
                              (double)o->limits.pixels,
                              o->limits.frames,
                              o->limits.clips,
                              o->limits.keyframes,
                              o->limits.markers,
                              o->limits.nesting,
                              o->limits.references,
                              (double)o->limits.cells,
                              o->limits.objects};
    NOTE(recipe, numbers);
    NOTE(recipe, o->color_key);
    NOTE(recipe, o->open);
    /* Who hears the warnings does not change the sheet. */
    if (o->open)
        NOTE(recipe, o->user);
    keep_text(recipe, &o->format);
    keep_texts(recipe, &o->layers);
    keep_texts(recipe, &o->skip_layers);
    keep_points(recipe, &o->points);
}

static bool finish(zoei_recipe *recipe, zoe_error *error)
{
    if (recipe->is_whole)
        return true;
    zoei_recipe_free(recipe);
    return zoei_fail_memory(error);
}

bool zoei_recipe_for_file(zoei_recipe *recipe, zoei_request request, zoe_error *error)
{
    *recipe = (zoei_recipe){.kind = request.kind,
                            .level = request.level && *request.level ? request.level : NULL,
                            .options = request.options ? *request.options : (zoe_load_options){0},
                            .is_whole = true};
    recipe->path = keep(recipe, request.path, strlen(request.path) + 1, 1);
    note_path(recipe, request.path);
    keep_text(recipe, &recipe->level);
    keep_options(recipe, &recipe->options);
    return finish(recipe, error);
}

bool zoei_recipe_for_skin(zoei_recipe *recipe, const zoe_sheet *base, const zoei_recipe *of_base,
                          const zoe_skin_files *skin, zoe_error *error)
{
    *recipe = (zoei_recipe){.kind = &zoei_sheet_kind,
                            .options = of_base->options,
                            .base = base,
                            .skin = *skin,
                            .is_whole = true};
    size_t swaps = skin->swaps ? (size_t)SDL_max(skin->swap_count, 0) : 0;
    recipe->skin.swaps = keep(recipe, skin->swaps, swaps, sizeof(zoe_swap));
    recipe->skin.swap_count = (int)swaps;
    NOTE(recipe, skin->keep_unmapped);
    keep_texts(recipe, &recipe->skin.layers);
    keep_text(recipe, &recipe->skin.map);
    note(recipe, skin->swaps, swaps * sizeof(zoe_swap));
    return finish(recipe, error);
}

bool zoei_recipe_equal(const zoei_recipe *a, const zoei_recipe *b)
{
    return a->kind == b->kind && a->base == b->base && a->key.count == b->key.count &&
           memcmp(a->key.items, b->key.items, (size_t)a->key.count) == 0;
}

void zoei_recipe_free(zoei_recipe *recipe)
{
    for (int i = 0; i < recipe->blocks.count; i++)
        SDL_free(recipe->blocks.items[i]);
    SDL_free(recipe->blocks.items);
    SDL_free(recipe->key.items);
    *recipe = (zoei_recipe){0};
}

/* LDtk's projects, .ldtk: finds the level that was asked for, in the file or in one of its own. */
#include "formats/ldtk/ldtk.h"

#include <string.h>

typedef struct level_list {
    ZOEI_LIST(zoe_level) facts; /* Their text is the parsed file's. */
    ZOEI_LIST(zoei_json) values;
} level_list;

static bool index_defs(zoei_ldtk *ldtk, const char *key, zoei_ldtk_defs *defs)
{
    zoei_json list = zoei_json_get(zoei_json_get(ldtk->project, "defs"), key);
    zoe_error *error = ldtk->load->error;
    if (!zoei_json_opt_array(list))
        return false;
    for (zoei_json def = zoei_json_first(list); def.node; def = zoei_json_next(def)) {
        double uid = 0;
        if (!zoei_json_number(zoei_json_get(def, "uid"), &uid))
            return false;
        int id = zoei_names_add_bytes(&defs->uids, &uid, sizeof uid, error);
        if (!id || (id > defs->values.count && !zoei_push(&defs->values, def, error)))
            return false;
    }
    return true;
}

/* In a linear layout the file gives no places, and the levels follow each other. */
static bool list_levels(zoei_json world, level_list *list, zoe_error *error)
{
    zoei_json levels = zoei_json_get(world, "levels");
    const char *layout = "";
    if (!zoei_json_opt_array(levels) ||
        !zoei_json_opt_text(zoei_json_get(world, "worldLayout"), &layout))
        return false;
    bool is_row = strcmp(layout, "LinearHorizontal") == 0;
    bool is_column = strcmp(layout, "LinearVertical") == 0;
    zoe_vec2 next = {0, 0};
    for (zoei_json value = zoei_json_first(levels); value.node; value = zoei_json_next(value)) {
        zoe_level level = {.name = "", .id = ""};
        int width = 0;
        int height = 0;
        if (!zoei_json_text(zoei_json_get(value, "identifier"), &level.name) ||
            !zoei_json_opt_text(zoei_json_get(value, "iid"), &level.id) ||
            !zoei_json_opt_float(zoei_json_get(value, "worldX"), &level.bounds.x) ||
            !zoei_json_opt_float(zoei_json_get(value, "worldY"), &level.bounds.y) ||
            !zoei_json_opt_int(zoei_json_get(value, "worldDepth"), &level.depth) ||
            !zoei_json_range(zoei_json_get(value, "pxWid"), 0, ZOEI_LDTK_MOST, &width) ||
            !zoei_json_range(zoei_json_get(value, "pxHei"), 0, ZOEI_LDTK_MOST, &height))
            return false;
        zoe_vec2 at = is_row || is_column ? next : (zoe_vec2){level.bounds.x, level.bounds.y};
        level.bounds = (zoe_rect){at.x, at.y, (float)width, (float)height};
        next = zoei_add(at, (zoe_vec2){is_row ? level.bounds.w : 0, is_row ? 0 : level.bounds.h});
        if (!zoei_push(&list->facts, level, error) || !zoei_push(&list->values, value, error))
            return false;
    }
    return true;
}

static int choose_level(const level_list *list, const char *wanted, zoe_error *error)
{
    for (int i = 0; i < list->facts.count; i++) {
        const zoe_level *level = &list->facts.items[i];
        if (!wanted || strcmp(level->name, wanted) == 0 || strcmp(level->id, wanted) == 0)
            return i;
    }
    zoei_suggestions closest = {.wanted = wanted};
    for (int i = 0; i < list->facts.count; i++)
        zoei_suggest(&closest, list->facts.items[i].name);
    zoei_error_unknown(error, "level", &closest);
    return -1;
}

static bool keep_levels(zoei_ldtk *ldtk, const level_list *list, int chosen)
{
    zoe_level *levels = zoei_ldtk_allocate(ldtk, list->facts.count, sizeof *levels);
    for (int i = 0; levels && i < list->facts.count; i++) {
        levels[i] = list->facts.items[i];
        zoei_json value = list->values.items[i];
        if (!zoei_ldtk_keep(ldtk, zoei_json_get(value, "identifier"), &levels[i].name) ||
            !zoei_ldtk_keep(ldtk, zoei_json_get(value, "iid"), &levels[i].id))
            return false;
    }
    zoe_tilemap_info *info = &ldtk->builder->map->info;
    info->levels = levels;
    info->level_count = list->facts.count;
    info->level = chosen;
    return levels != NULL;
}

static bool start_map(zoei_ldtk *ldtk, const level_list *list, int chosen)
{
    zoei_json level = list->values.items[chosen];
    zoe_rect bounds = list->facts.items[chosen].bounds;
    zoe_tilemap_desc desc = {.parallax_origin = {bounds.w / 2, bounds.h / 2}};
    int size = 16;
    if (!zoei_json_opt_range(zoei_json_get(ldtk->project, "defaultGridSize"), 1, ZOEI_LDTK_MOST,
                             &size) ||
        !zoei_ldtk_opt_color(zoei_json_get(ldtk->project, "bgColor"), &desc.background) ||
        !zoei_ldtk_opt_color(zoei_json_get(level, "__bgColor"), &desc.background))
        return false;
    desc.grid = (zoe_tile_grid){
        .cell_width = size,
        .cell_height = size,
        .area = {0, 0, ((int)bounds.w + size - 1) / size, ((int)bounds.h + size - 1) / size}};
    ldtk->builder = zoei_map_start(ldtk->load, "ldtk", desc);
    if (ldtk->builder)
        ldtk->builder->map->info.bounds = (zoe_rect){0, 0, bounds.w, bounds.h};
    return ldtk->builder && keep_levels(ldtk, list, chosen);
}

static bool read_level(zoei_ldtk *ldtk, zoei_json level)
{
    return zoei_ldtk_read_tilesets(ldtk, level) &&
           zoei_ldtk_read_fields(ldtk, level, &ldtk->builder->map->info.properties) &&
           zoei_ldtk_read_layers(ldtk, level);
}

static bool read_level_file(zoei_load *load)
{
    zoei_json_file file;
    return read_level(load->user, zoei_json_open(&file, load));
}

static bool read_project(zoei_ldtk *ldtk, level_list *list)
{
    static const zoei_format level_format = {
        .name = "LDtk level", .read = read_level_file, .syntax = ZOEI_SYNTAX_JSON};
    zoei_load *load = ldtk->load;
    const zoei_map_load *request = load->user;
    if (!index_defs(ldtk, "layers", &ldtk->layer_defs) ||
        !index_defs(ldtk, "tilesets", &ldtk->tileset_defs) ||
        !list_levels(ldtk->project, list, load->error))
        return false;
    for (zoei_json world = zoei_json_first(zoei_json_get(ldtk->project, "worlds")); world.node;
         world = zoei_json_next(world))
        if (!list_levels(world, list, load->error))
            return false;
    if (!list->values.count)
        return zoei_fail(load->error, ZOE_ERROR_DATA, "the project has no levels");
    ldtk->tilesets =
        zoei_allocate((size_t)ldtk->tileset_defs.values.count, sizeof *ldtk->tilesets, load->error);
    int chosen = ldtk->tilesets ? choose_level(list, request->level, load->error) : -1;
    if (chosen < 0 || !start_map(ldtk, list, chosen))
        return false;

    zoei_json level = list->values.items[chosen];
    zoei_json path = zoei_json_get(level, "externalRelPath");
    const char *name = NULL;
    if (!zoei_json_opt_text(path, &name))
        return false;
    if (!name || zoei_json_given(zoei_json_get(level, "layerInstances")))
        return read_level(ldtk, level);
    zoe_sheet *unused = zoei_load_part(load, name, &level_format, ldtk);
    bool read = unused != NULL;
    zoe_sheet_free(unused);
    return read || zoei_json_fail_at(path);
}

static void free_defs(zoei_ldtk_defs *defs)
{
    zoei_names_free(&defs->uids);
    SDL_free(defs->values.items);
}

bool zoei_read_ldtk(zoei_load *load)
{
    zoei_json_file file;
    zoei_ldtk ldtk = {.load = load, .project = zoei_json_open(&file, load)};
    level_list list = {0};
    bool read = read_project(&ldtk, &list);
    for (int i = 0; ldtk.tilesets && i < ldtk.tileset_defs.values.count; i++)
        zoei_names_free(&ldtk.tilesets[i].rects);
    SDL_free(ldtk.tilesets);
    free_defs(&ldtk.layer_defs);
    free_defs(&ldtk.tileset_defs);
    SDL_free(list.facts.items);
    SDL_free(list.values.items);
    return read;
}

/* Only the tilesets that a level names are loaded, each as a sheet whose frames are its tile ids.
 */
#include "formats/ldtk/ldtk.h"

#include <string.h>

/* Before LDtk 1.0 the box was a list. */
static bool read_rect(zoei_json rect, zoe_box *box)
{
    zoei_json old = zoei_json_first(zoei_json_get(rect, "srcRect"));
    int *sides[] = {&box->x, &box->y, &box->w, &box->h};
    static const char *const keys[] = {"x", "y", "w", "h"};
    for (int i = 0; i < 4; i++, old = zoei_json_next(old)) {
        double side = zoei_ldtk_peek_number(old.node ? old : zoei_json_get(rect, keys[i]));
        if (!(side >= (i < 2 ? 0 : 1) && side <= ZOEI_LDTK_MOST))
            return false;
        *sides[i] = (int)side;
    }
    return true;
}

zoe_tile zoei_ldtk_rect_tile(const zoei_ldtk *ldtk, zoei_json rect)
{
    int index = zoei_ldtk_find(&ldtk->tileset_defs, zoei_json_get(rect, "tilesetUid"));
    zoe_box box;
    if (index < 0 || !ldtk->tilesets[index].first || !read_rect(rect, &box))
        return 0;
    const zoei_ldtk_tileset *set = &ldtk->tilesets[index];
    int id = zoei_names_find_bytes(&set->rects, &box, sizeof box);
    return id ? set->first + (zoe_tile)(set->grid.columns * set->grid.rows + id - 1) : 0;
}

/* Notes every use of a tileset at or below a value. */
static bool note_uses(zoei_ldtk *ldtk, zoei_json value)
{
    int index = zoei_ldtk_find(&ldtk->tileset_defs, zoei_json_get(value, "__tilesetDefUid"));
    if (index >= 0) {
        ldtk->tilesets[index].is_named = true;
        ldtk->tilesets[index].is_needed |=
            zoei_json_first(zoei_json_get(value, "gridTiles")).node ||
            zoei_json_first(zoei_json_get(value, "autoLayerTiles")).node;
    }
    zoe_box box;
    index = zoei_ldtk_find(&ldtk->tileset_defs, zoei_json_get(value, "tilesetUid"));
    if (index >= 0 && read_rect(value, &box)) {
        ldtk->tilesets[index].is_named = true;
        return zoei_names_add_bytes(&ldtk->tilesets[index].rects, &box, sizeof box,
                                    ldtk->load->error);
    }
    for (zoei_json inner = zoei_json_first(value); inner.node; inner = zoei_json_next(inner))
        if (inner.node->child && !note_uses(ldtk, inner))
            return false;
    return true;
}

/* The sheet ---------------------------------------------------------------------------------- */

typedef struct sheet_request {
    const zoei_ldtk_tileset *set;
    zoei_image_request image;
} sheet_request;

static bool fill_sheet(zoei_load *load)
{
    const sheet_request *request = load->user;
    const zoe_grid *grid = &request->set->grid;
    const zoei_names *rects = &request->set->rects;
    int image = zoei_map_add_image(load, request->image);
    if (image < 0 ||
        !zoei_within_limit((long long)grid->columns * grid->rows, load->options.limits.frames,
                           "tiles", "frames", load->error))
        return false;
    int pitch = grid->cell_width + grid->spacing;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        zoe_box cell = {grid->margin + i % grid->columns * pitch,
                        grid->margin + i / grid->columns * pitch, grid->cell_width,
                        grid->cell_width};
        if (!zoei_map_add_frame(load, image, cell))
            return false;
    }
    if (grid->columns && grid->rows)
        zoei_builder_mark_grid(load->builder, 0, grid->columns, grid->rows);
    for (int id = 1; id <= rects->list.count; id++) {
        zoe_box box;
        memcpy(&box, zoei_names_text(rects, id), sizeof box);
        if (!zoei_map_add_frame(load, image, box))
            return false;
    }
    return true;
}

/* A tile that the image's edge cuts still has an id. */
static int tiles_along(const zoe_grid *grid, int image_side)
{
    int pitch = grid->cell_width + grid->spacing;
    return SDL_max((image_side - 2 * grid->margin + pitch - 1) / pitch, 0);
}

static bool read_grid(zoei_json def, zoe_grid *grid, zoei_image_request *image)
{
    const int most = ZOEI_LDTK_MOST;
    if (!zoei_json_range(zoei_json_get(def, "tileGridSize"), 1, most, &grid->cell_width) ||
        !zoei_json_opt_range(zoei_json_get(def, "padding"), 0, most, &grid->margin) ||
        !zoei_json_opt_range(zoei_json_get(def, "spacing"), 0, most, &grid->spacing) ||
        !zoei_json_range(zoei_json_get(def, "pxWid"), 0, most, &image->width) ||
        !zoei_json_range(zoei_json_get(def, "pxHei"), 0, most, &image->height))
        return false;
    grid->columns = tiles_along(grid, image->width);
    grid->rows = tiles_along(grid, image->height);
    return zoei_json_opt_text(zoei_json_get(def, "relPath"), &image->name);
}

/* Tags and custom data ----------------------------------------------------------------------- */

typedef struct tile_notes {
    int tile_count;
    int *ends;           /* By tile: first how many properties it has, then where the next goes. */
    zoe_property *items; /* NULL while they are only counted. */
} tile_notes;

static bool note(tile_notes *notes, zoei_json tile_id, zoe_property property)
{
    int id = 0;
    if (!zoei_json_int(tile_id, &id))
        return false;
    if (id >= 0 && id < notes->tile_count && notes->items)
        notes->items[notes->ends[id]] = property;
    if (id >= 0 && id < notes->tile_count)
        notes->ends[id]++;
    return true;
}

static bool note_all(zoei_ldtk *ldtk, zoei_json def, tile_notes *notes)
{
    for (zoei_json tag = zoei_json_first(zoei_json_get(def, "enumTags")); tag.node;
         tag = zoei_json_next(tag)) {
        zoe_property flag = {.type = ZOE_PROPERTY_FLAG, .text = "", .number = 1};
        if (!zoei_ldtk_keep(ldtk, zoei_json_get(tag, "enumValueId"), &flag.name))
            return false;
        for (zoei_json id = zoei_json_first(zoei_json_get(tag, "tileIds")); id.node;
             id = zoei_json_next(id))
            if (!note(notes, id, flag))
                return false;
    }
    for (zoei_json entry = zoei_json_first(zoei_json_get(def, "customData")); entry.node;
         entry = zoei_json_next(entry)) {
        zoe_property data = {.name = "data"};
        if (!zoei_ldtk_keep(ldtk, zoei_json_get(entry, "data"), &data.text) ||
            !note(notes, zoei_json_get(entry, "tileId"), data))
            return false;
    }
    return true;
}

static bool describe_tiles(zoei_ldtk *ldtk, zoei_json def, zoe_tile first, tile_notes *notes)
{
    if (!note_all(ldtk, def, notes))
        return false;
    int total = 0;
    for (int id = 0; id < notes->tile_count; id++) {
        total += notes->ends[id];
        notes->ends[id] = total - notes->ends[id];
    }
    notes->items = zoei_ldtk_allocate(ldtk, total, sizeof *notes->items);
    if (!notes->items || !note_all(ldtk, def, notes))
        return false;
    for (int id = 0, start = 0; id < notes->tile_count; start = notes->ends[id++]) {
        zoe_tile_desc desc = {
            .properties = {.items = notes->items + start, .count = notes->ends[id] - start}};
        if (desc.properties.count &&
            !zoe_tilemap_builder_define_tile(ldtk->builder, first + (zoe_tile)id, &desc,
                                             ldtk->load->error))
            return false;
    }
    return true;
}

static bool read_tileset(zoei_ldtk *ldtk, zoei_json def, zoei_ldtk_tileset *set)
{
    static const zoei_format format = {.name = "ldtk", .read = fill_sheet};
    zoei_load *load = ldtk->load;
    sheet_request request = {.set = set};
    zoe_tileset tileset = {.name = "", .keep_aspect = true};
    if (!read_grid(def, &set->grid, &request.image) ||
        !zoei_json_opt_text(zoei_json_get(def, "identifier"), &tileset.name))
        return false;
    /* Such as the editor's own icons. */
    if (!request.image.name)
        return true;
    zoe_sheet *sheet = zoei_load_part(load, NULL, &format, &request);
    if (!sheet)
        return (!set->is_needed &&
                zoei_ldtk_do_without(ldtk, request.image.name, "that tileset is left out")) ||
               zoei_json_fail_at(zoei_json_get(def, "relPath"));
    set->first = zoei_map_add_tileset(load, ldtk->builder, tileset.name, sheet, tileset);
    tile_notes notes = {.tile_count = set->grid.columns * set->grid.rows};
    if (set->first)
        notes.ends = zoei_allocate((size_t)notes.tile_count, sizeof *notes.ends, load->error);
    bool described = notes.ends && describe_tiles(ldtk, def, set->first, &notes);
    SDL_free(notes.ends);
    return described;
}

bool zoei_ldtk_read_tilesets(zoei_ldtk *ldtk, zoei_json level)
{
    if (!note_uses(ldtk, level))
        return false;
    bool read = true;
    for (int i = 0; read && i < ldtk->tileset_defs.values.count; i++)
        read = !ldtk->tilesets[i].is_named ||
               read_tileset(ldtk, ldtk->tileset_defs.values.items[i], &ldtk->tilesets[i]);
    /* The place is in the project, and not in the level's own file. */
    if (!read && level.file->load != ldtk->load)
        zoei_error_place(ldtk->load->error, "%s", ldtk->load->source.path);
    return read;
}

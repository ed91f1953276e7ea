#include "formats/tiled/tileset.h"

#include "base/affine.h"

#include <stdio.h>

static int frame_count(const zoei_tileset *set)
{
    return zoe_sheet_frame_count(zoe_builder_sheet(set->load->builder));
}

/* Tiled goes by the real image. Without pixels, the stated size will do if the image is absent. */
static int add_image(zoei_load *load, zoei_image_request request, zoe_box *whole)
{
    request.needs_size = true;
    int index = zoei_add_image(load, &request);
    if (index < 0 && load->options.metadata_only && load->error->code == ZOE_ERROR_FILE &&
        request.width && request.height) {
        request.needs_size = false;
        index = zoei_add_image(load, &request);
    }
    if (index >= 0) {
        const zoe_image *image = zoe_sheet_image(zoe_builder_sheet(load->builder), index);
        *whole = (zoe_box){0, 0, image->width, image->height};
    }
    return index;
}

static bool add_frame(zoei_load *load, int image, zoe_box source)
{
    zoe_frame_desc desc = {
        .image = image, .source = source, .pivot = zoei_default_pivot(load, source.w, source.h)};
    return zoe_builder_add_frame(load->builder, &desc, load->error) >= 0;
}

/* No margin is needed after the last tile. */
static int tiles_along(const zoei_tileset *set, int image_side, int tile_side)
{
    int64_t room = (int64_t)image_side - set->margin + set->spacing;
    return (int)SDL_max(room / (tile_side + set->spacing), 0);
}

static bool add_grid(const zoei_tileset *set)
{
    zoei_load *load = set->load;
    if (!set->tile_width || !set->tile_height)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "expected a tilewidth and tileheight above 0 for this image, found %dx%d",
                         set->tile_width, set->tile_height);
    zoe_box whole = {0};
    int image = add_image(load, set->image, &whole);
    if (image < 0)
        return false;
    int columns = tiles_along(set, whole.w, set->tile_width);
    int rows = tiles_along(set, whole.h, set->tile_height);
    if (!columns || !rows)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "no %dx%d tile fits in the %dx%d image after a margin of %d",
                         set->tile_width, set->tile_height, whole.w, whole.h, set->margin);
    if (!zoei_within_limit((long long)columns * rows, load->options.limits.frames, "tiles",
                           "frames", load->error))
        return false;
    int stated_columns = tiles_along(set, set->image.width, set->tile_width);
    if (set->image.width && stated_columns != columns)
        zoei_warn(load,
                  "the image now has %d columns of tiles, not %d, so tile ids may have shifted",
                  columns, stated_columns);
    for (int i = 0; i < columns * rows; i++) {
        zoe_box cell = {set->margin + i % columns * (set->tile_width + set->spacing),
                        set->margin + i / columns * (set->tile_height + set->spacing),
                        set->tile_width, set->tile_height};
        if (!add_frame(load, image, cell))
            return false;
    }
    zoei_builder_mark_grid(load->builder, 0, columns, rows);
    return true;
}

static bool add_collected_tile(const zoei_tileset *set, const zoei_tile *tile)
{
    zoei_load *load = set->load;
    zoei_image_request request = tile->image;
    zoe_box part = tile->part;
    /* Only a stand-in needs a size, and differing ones keep tiles from sharing their image. */
    bool may_stand_in = load->options.placeholder || load->options.metadata_only;
    if (may_stand_in && (!request.width || !request.height)) {
        request.width = part.x + (part.w ? part.w : set->tile_width);
        request.height = part.y + (part.h ? part.h : set->tile_height);
    }
    zoe_box whole = {0};
    int image = add_image(load, request, &whole);
    if (image < 0)
        return false;
    part.w = part.w ? part.w : whole.w - part.x;
    part.h = part.h ? part.h : whole.h - part.y;
    zoe_box inside = zoei_box_intersect(part, whole);
    if (inside.w != part.w || inside.h != part.h)
        zoei_warn(load, "tile %d sticks out of its %dx%d image, and is cut", tile->id, whole.w,
                  whole.h);
    return add_frame(load, image, inside);
}

static bool add_collection(const zoei_tileset *set)
{
    zoei_load *load = set->load;
    int count = 0;
    for (int i = 0; i < set->tiles.count; i++)
        count = SDL_max(count, set->tiles.items[i].id + 1);
    /* Each id's place in the list + 1, or 0 for a gap. */
    int *by_id = zoei_allocate((size_t)count, sizeof *by_id, load->error);
    if (!by_id)
        return false;
    for (int i = 0; i < set->tiles.count; i++)
        if (set->tiles.items[i].image.name)
            by_id[set->tiles.items[i].id] = i + 1;
    bool ok = true;
    for (int id = 0; ok && id < count; id++) {
        const zoei_tile *tile = by_id[id] ? &set->tiles.items[by_id[id] - 1] : NULL;
        if (tile)
            ok = add_collected_tile(set, tile) || zoei_node_fail_at(tile->node);
        else
            ok = zoe_builder_add_frame(load->builder, &(zoe_frame_desc){0}, load->error) >= 0;
    }
    SDL_free(by_id);
    return ok;
}

/* In Tiled a step of no duration is never left, so the clip ends on it. */
static void fill_keyframes(const zoei_tileset *set, const zoei_tile *tile, zoe_keyframe *keyframes,
                           zoe_clip_desc *desc)
{
    int tile_count = frame_count(set);
    int missing = 0;
    for (int i = 0; i < tile->step_count && desc->loop; i++) {
        zoei_tile_step step = set->steps.items[tile->first_step + i];
        if (step.tile >= tile_count) {
            missing++;
            continue;
        }
        keyframes[desc->keyframe_count++] = (zoe_keyframe){
            .frame = step.tile, .duration = SDL_max(step.milliseconds * ZOE_MILLISECOND, 1)};
        desc->loop = step.milliseconds > 0;
        if (!desc->loop && i + 1 < tile->step_count)
            zoei_warn(set->load, "the animation of tile %d stops at a step of 0 ms, as in Tiled",
                      tile->id);
    }
    if (missing)
        zoei_warn(
            set->load,
            "the animation of tile %d skips the steps (%d) that name a tile past the last, %d",
            tile->id, missing, tile_count - 1);
}

static bool add_animation(const zoei_tileset *set, const zoei_tile *tile)
{
    zoei_load *load = set->load;
    if (tile->step_count == 0)
        return true;
    zoe_keyframe *keyframes =
        zoei_allocate((size_t)tile->step_count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    char name[16];
    snprintf(name, sizeof name, "%d", tile->id);
    zoe_clip_desc desc = {.name = name, .keyframes = keyframes, .loop = true};
    fill_keyframes(set, tile, keyframes, &desc);
    bool added = zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

static bool add_objects(const zoei_tileset *set, const zoei_tile *tile)
{
    if (tile->id < frame_count(set))
        return zoei_tileset_add_markers(set, tile);
    if (zoei_node_child(zoei_node_child(tile->node, "objectgroup"), "object"))
        zoei_warn(set->load, "tile %d is past the end of the image, so its objects are skipped",
                  tile->id);
    return true;
}

bool zoei_tileset_build(const zoei_tileset *set)
{
    if (set->image.name && !add_grid(set))
        return zoei_node_fail_at(zoei_node_child(set->node, "image"));
    if (!set->image.name && !add_collection(set))
        return false;
    for (int i = 0; i < set->tiles.count; i++) {
        const zoei_tile *tile = &set->tiles.items[i];
        if (!add_animation(set, tile) || !add_objects(set, tile))
            return zoei_node_fail_at(tile->node);
    }
    return true;
}

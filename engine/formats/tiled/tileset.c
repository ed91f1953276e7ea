#include "formats/tiled/tileset.h"

#include "base/affine.h"

#include <stdio.h>

zoei_tile *zoei_tileset_add_tile(zoei_tileset *set, int id, const void *place)
{
    zoei_load *load = set->load;
    zoei_tile tile = {.id = id,
                      .place = place,
                      .steps.first = set->steps.count,
                      .objects.first = set->objects.count};
    if (!zoei_within_limit(SDL_max(id, set->tiles.count) + 1LL, load->options.limits.frames,
                           "tiles", "frames", load->error) ||
        !zoei_push(&set->tiles, tile, load->error))
        return NULL;
    return &set->tiles.items[set->tiles.count - 1];
}

zoei_tile_object *zoei_tileset_add_object(zoei_tileset *set)
{
    zoei_load *load = set->load;
    zoei_tile_object object = {.points.first = set->points.count};
    if (!zoei_within_limit(set->objects.count + 1LL, load->options.limits.markers, "objects",
                           "markers", load->error) ||
        !zoei_push(&set->objects, object, load->error))
        return NULL;
    set->tiles.items[set->tiles.count - 1].objects.count++;
    return &set->objects.items[set->objects.count - 1];
}

bool zoei_tileset_add_step(zoei_tileset *set, zoei_tile_step step)
{
    set->tiles.items[set->tiles.count - 1].steps.count++;
    return zoei_push(&set->steps, step, set->load->error);
}

bool zoei_tileset_add_point(zoei_tileset *set, zoe_vec2 point)
{
    set->objects.items[set->objects.count - 1].points.count++;
    return zoei_push(&set->points, point, set->load->error);
}

bool zoei_tileset_parse_key(const char *text, zoei_image_request *image)
{
    image->use_color_key = zoei_parse_hex_color(text, &image->color_key);
    return image->use_color_key;
}

void zoei_tileset_free(zoei_tileset *set)
{
    SDL_free(set->tiles.items);
    SDL_free(set->steps.items);
    SDL_free(set->objects.items);
    SDL_free(set->points.items);
    zoei_names_free(&set->strings);
}

static bool fail_in(const zoei_tileset *set, const void *place)
{
    set->place_error(set->load, place);
    return false;
}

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
            ok = add_collected_tile(set, tile) || fail_in(set, tile->place);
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
    for (int i = 0; i < tile->steps.count && desc->loop; i++) {
        zoei_tile_step step = set->steps.items[tile->steps.first + i];
        if (step.tile >= tile_count) {
            missing++;
            continue;
        }
        keyframes[desc->keyframe_count++] = (zoe_keyframe){
            .frame = step.tile, .duration = SDL_max(step.milliseconds * ZOE_MILLISECOND, 1)};
        desc->loop = step.milliseconds > 0;
        if (!desc->loop && i + 1 < tile->steps.count)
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
    if (tile->steps.count == 0)
        return true;
    zoe_keyframe *keyframes =
        zoei_allocate((size_t)tile->steps.count, sizeof *keyframes, load->error);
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
    if (tile->objects.count)
        zoei_warn(set->load, "tile %d is past the end of the image, so its objects are skipped",
                  tile->id);
    return true;
}

bool zoei_tileset_build(const zoei_tileset *set)
{
    if (set->image.name && !add_grid(set))
        return fail_in(set, set->place);
    if (!set->image.name && !add_collection(set))
        return false;
    for (int i = 0; i < set->tiles.count; i++) {
        const zoei_tile *tile = &set->tiles.items[i];
        if (!add_animation(set, tile) || !add_objects(set, tile))
            return fail_in(set, tile->place);
    }
    if (!set->is_in_map && (set->offset.x != 0 || set->offset.y != 0))
        zoei_warn(set->load, "the drawing offset (%g, %g) is skipped; a pivot can stand in for it",
                  set->offset.x, set->offset.y);
    return true;
}

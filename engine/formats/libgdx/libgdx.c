/* The texture atlases of libGDX and Spine, in the old syntax and the new. */
#include "formats/common/page.h"
#include "formats/formats.h"
#include "formats/libgdx/block.h"

#include <stdlib.h>

/* What a region has besides its frame. */
typedef struct region {
    int frame;
    int name;  /* Ids rise in the order that names first appear. */
    int index; /* Negative for none. */
    bool has_pad;
    zoe_rect pad;
} region;

typedef struct atlas {
    zoei_load *load;
    zoei_names names;
    zoei_packed_page page;
    int page_count;
    float scale;
    ZOEI_LIST(region) regions;
} atlas;

/* The order in which `split` and `pad` list their sides. */
enum {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM,
    SIDE_COUNT
};

static int intern_name(atlas *file, const zoei_gdx_block *block)
{
    zoei_chars name = block->name.text;
    return zoei_names_add_bytes(&file->names, name.at, name.length, file->load->error);
}

static bool finish_page(atlas *file, bool is_last)
{
    file->page.image.try_own_stem = is_last && file->page_count == 1;
    bool added = file->page_count == 0 || zoei_page_add(file->load, &file->page);
    file->page.frames.count = 0;
    return added;
}

static bool read_scale(atlas *file, const zoei_gdx_block *block)
{
    zoei_chars value = block->values[ZOEI_GDX_SCALE];
    double scale = 1;
    if (value.at && !(zoei_parse_number(value.at, value.length, &scale) &&
                      scale >= 1.0 / ZOEI_PAGE_MOST && scale <= ZOEI_PAGE_MOST))
        return zoei_gdx_expected(file->load, block, ZOEI_GDX_SCALE, "a number above 0");
    file->scale = (float)scale;
    return true;
}

static bool start_page(atlas *file, const zoei_gdx_block *block)
{
    zoei_chars pma = block->values[ZOEI_GDX_PMA];
    int size[2] = {0};
    if (!finish_page(file, false) || !read_scale(file, block) ||
        !zoei_gdx_ints(file->load, block, ZOEI_GDX_SIZE, 0, 2, size))
        return false;
    if (pma.at && !zoei_chars_is(pma, "true") && !zoei_chars_is(pma, "false"))
        return zoei_gdx_expected(file->load, block, ZOEI_GDX_PMA, "true or false");
    int name = intern_name(file, block);
    file->page.place = block->name.text.at;
    file->page.image = (zoei_image_request){.name = zoei_names_text(&file->names, name),
                                            .width = size[0],
                                            .height = size[1],
                                            .premultiplied = zoei_chars_is(pma, "true")};
    file->page_count++;
    return name > 0;
}

/* The file's degrees run anticlockwise. */
static bool read_turn(zoei_load *load, const zoei_gdx_block *block, int *turn)
{
    zoei_chars value = block->values[ZOEI_GDX_ROTATE];
    int degrees = zoei_chars_is(value, "true") ? 90 : 0;
    if (value.at && !degrees && !zoei_chars_is(value, "false") &&
        !(zoei_parse_int(value.at, value.length, &degrees) && degrees % 90 == 0))
        return zoei_gdx_expected(load, block, ZOEI_GDX_ROTATE, "true, false, 0, 90, 180 or 270");
    *turn = (360 - degrees % 360) % 360;
    return true;
}

static bool read_bounds(zoei_load *load, const zoei_gdx_block *block, zoe_box *upright)
{
    const zoei_chars *values = block->values;
    if (!values[ZOEI_GDX_BOUNDS].at && !(values[ZOEI_GDX_XY].at && values[ZOEI_GDX_SIZE].at)) {
        zoei_error_set(load->error, ZOE_ERROR_DATA,
                       "region \"%.*s\": expected \"bounds\", or \"xy\" and \"size\", below it",
                       ZOEI_QUOTE(block->name.text));
        return zoei_fail_in_text(load, block->name.text.at);
    }
    int bounds[4] = {0};
    bool ok = zoei_gdx_ints(load, block, ZOEI_GDX_XY, 0, 2, bounds) &&
              zoei_gdx_ints(load, block, ZOEI_GDX_SIZE, 0, 2, bounds + 2) &&
              zoei_gdx_ints(load, block, ZOEI_GDX_BOUNDS, 0, 4, bounds);
    *upright = (zoe_box){bounds[0], bounds[1], bounds[2], bounds[3]};
    return ok;
}

static bool read_geometry(zoei_load *load, const zoei_gdx_block *block, zoe_frame_desc *desc)
{
    zoe_box upright = {0};
    int offsets[4] = {0};
    if (!read_bounds(load, block, &upright) || !read_turn(load, block, &desc->turn) ||
        !zoei_gdx_ints(load, block, ZOEI_GDX_OFFSET, -ZOEI_PAGE_MOST, 2, offsets) ||
        !zoei_gdx_ints(load, block, ZOEI_GDX_ORIG, 0, 2, offsets + 2) ||
        !zoei_gdx_ints(load, block, ZOEI_GDX_OFFSETS, -ZOEI_PAGE_MOST, 4, offsets))
        return false;
    if (offsets[2] < 0 || offsets[3] < 0)
        return zoei_gdx_expected(load, block, ZOEI_GDX_OFFSETS, "a size that is not negative");
    desc->source = upright;
    if (desc->turn % 180)
        desc->source = (zoe_box){upright.x, upright.y, upright.h, upright.w};
    desc->width = offsets[2] ? offsets[2] : upright.w;
    desc->height = offsets[3] ? offsets[3] : upright.h;
    /* Offsets run up from the bottom left. */
    desc->trim_x = offsets[0];
    desc->trim_y = desc->height - offsets[1] - upright.h;
    desc->pivot = zoei_default_pivot(load, desc->width, desc->height);
    return true;
}

static bool read_split(zoei_load *load, const zoei_gdx_block *block, zoe_frame_desc *desc)
{
    int split[SIDE_COUNT] = {0};
    if (!zoei_gdx_ints(load, block, ZOEI_GDX_SPLIT, -ZOEI_PAGE_MOST, SIDE_COUNT, split))
        return false;
    zoe_slices *cuts = &desc->slices;
    cuts->left = SDL_clamp(split[LEFT], 0, desc->width);
    cuts->top = SDL_clamp(split[TOP], 0, desc->height);
    cuts->right = SDL_clamp(split[RIGHT], 0, desc->width - cuts->left);
    cuts->bottom = SDL_clamp(split[BOTTOM], 0, desc->height - cuts->top);
    if (cuts->left != split[LEFT] || cuts->top != split[TOP] || cuts->right != split[RIGHT] ||
        cuts->bottom != split[BOTTOM])
        zoei_warn(load, "line %d: the split of \"%.*s\" is cut down to fit its %dx%d frame",
                  block->name.number, ZOEI_QUOTE(block->name.text), desc->width, desc->height);
    return true;
}

/* A side of -1 takes the split's. */
static zoe_rect padded_area(const int pad[SIDE_COUNT], const zoe_frame_desc *desc)
{
    int left = pad[LEFT] == -1 ? desc->slices.left : pad[LEFT];
    int top = pad[TOP] == -1 ? desc->slices.top : pad[TOP];
    int right = pad[RIGHT] == -1 ? desc->slices.right : pad[RIGHT];
    int bottom = pad[BOTTOM] == -1 ? desc->slices.bottom : pad[BOTTOM];
    return (zoe_rect){(float)left, (float)top, (float)SDL_max(desc->width - left - right, 0),
                      (float)SDL_max(desc->height - top - bottom, 0)};
}

static bool read_region(atlas *file, const zoei_gdx_block *block)
{
    zoei_load *load = file->load;
    region read = {.frame = file->regions.count, .index = -1};
    zoe_frame_desc desc = {.scale = file->scale};
    zoei_chars index = block->values[ZOEI_GDX_INDEX];
    int pad[SIDE_COUNT] = {0};
    if (!read_geometry(load, block, &desc) || !read_split(load, block, &desc) ||
        !zoei_gdx_ints(load, block, ZOEI_GDX_PAD, -ZOEI_PAGE_MOST, SIDE_COUNT, pad))
        return false;
    if (index.at && !zoei_parse_int(index.at, index.length, &read.index))
        return zoei_gdx_expected(load, block, ZOEI_GDX_INDEX, "an integer");
    read.has_pad = block->values[ZOEI_GDX_PAD].at != NULL;
    read.pad = padded_area(pad, &desc);
    read.name = intern_name(file, block);
    desc.name = zoei_names_text(&file->names, read.name);
    const char *place = block->name.text.at;
    return (read.name > 0 &&
            zoei_page_push(load, &file->page, (zoei_page_frame){.desc = desc, .place = place}) &&
            zoei_push(&file->regions, read, load->error)) ||
           zoei_fail_in_text(load, place);
}

/* The fields decide where they can, so that stray or missing blank lines do no harm. */
static bool is_page(const atlas *file, const zoei_gdx_block *block)
{
    return !block->has_region_field &&
           (file->page_count == 0 || block->name.after_blank || block->has_page_field);
}

static bool read_blocks(atlas *file)
{
    zoei_load *load = file->load;
    zoei_lines lines = zoei_lines_of(&load->source);
    zoei_gdx_skip_header(&lines);
    zoei_gdx_block block;
    while (zoei_gdx_read_block(load, &lines, &block)) {
        if (!block.name.text.length)
            return finish_page(file, true);
        bool starts_page = is_page(file, &block);
        if (!starts_page && file->page_count == 0) {
            zoei_error_set(load->error, ZOE_ERROR_DATA,
                           "expected the name of a page's image, found the region \"%.*s\"",
                           ZOEI_QUOTE(block.name.text));
            return zoei_fail_in_text(load, block.name.text.at);
        }
        if (!(starts_page ? start_page(file, &block) : read_region(file, &block)))
            return false;
    }
    return false;
}

static bool add_pads(const atlas *file)
{
    for (int i = 0; i < file->regions.count; i++) {
        const region *at = &file->regions.items[i];
        zoe_marker marker = {.name = "pad",
                             .shape = ZOE_SHAPE_RECT,
                             .position = {at->pad.x, at->pad.y},
                             .size = {at->pad.w, at->pad.h}};
        if (at->has_pad &&
            !zoe_builder_add_marker(file->load->builder, at->frame, &marker, file->load->error))
            return false;
    }
    return true;
}

static int compare_regions(const void *first, const void *second)
{
    const region *a = first;
    const region *b = second;
    if (a->name != b->name)
        return a->name - b->name;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    return a->frame - b->frame;
}

/* Regions that make no clip by their index may still make one by their names. */
static bool add_clips(atlas *file)
{
    region *regions = file->regions.items;
    int count = file->regions.count;
    if (count == 0)
        return true;
    int *frames = zoei_allocate((size_t)count, sizeof *frames, file->load->error);
    bool *taken = zoei_allocate((size_t)count, sizeof *taken, file->load->error);
    bool ok = frames && taken;
    qsort(regions, (size_t)count, sizeof *regions, compare_regions);
    for (int at = 0; ok && at < count;) {
        int name = regions[at].name;
        int length = 0;
        for (; at < count && regions[at].name == name; at++)
            if (regions[at].index >= 0)
                frames[length++] = regions[at].frame;
        for (int i = 0; i < length; i++)
            taken[frames[i]] = length > 1;
        ok = length < 2 ||
             zoei_add_plain_clip(file->load, zoei_names_text(&file->names, name), frames, length);
    }
    ok = ok && zoei_add_numbered_clips(file->load, taken);
    SDL_free(taken);
    SDL_free(frames);
    return ok;
}

bool zoei_read_libgdx(zoei_load *load)
{
    atlas file = {.load = load};
    bool ok = read_blocks(&file) && add_pads(&file) && add_clips(&file);
    zoei_names_free(&file.names);
    SDL_free(file.page.frames.items);
    SDL_free(file.regions.items);
    return ok;
}

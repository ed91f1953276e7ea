#include "formats/common/canvas.h"
#include "sheet/pixels.h"

#include <string.h>

bool zoei_canvas_init(zoei_canvas *canvas, zoei_load *load, int width, int height)
{
    *canvas = (zoei_canvas){.load = load, .width = width, .height = height};
    return zoei_within_limit(SDL_max(width, height), load->options.limits.image_side,
                             "pixels along one side", "image_side", load->error);
}

void zoei_canvas_free(zoei_canvas *canvas)
{
    zoei_names_free(&canvas->hashes);
    SDL_free(canvas->images.items);
}

zoe_frame_desc zoei_canvas_frame(const zoei_canvas *canvas, zoe_time duration)
{
    return (zoe_frame_desc){
        .width = canvas->width,
        .height = canvas->height,
        .pivot = zoei_default_pivot(canvas->load, canvas->width, canvas->height),
        .timed = true,
        .duration = duration,
    };
}

static size_t byte_size(const zoe_image *image)
{
    return (size_t)image->width * image->height * sizeof *image->pixels;
}

/* A pixel at a time, which is four times as quick as zoei_hash(). */
static uint64_t hash_picture(const zoe_image *image)
{
    uint64_t hash = (uint64_t)image->width;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        uint32_t bits;
        memcpy(&bits, &image->pixels[i], sizeof bits);
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15U + (hash >> 32);
    }
    return hash;
}

static bool are_equal(const zoe_image *a, const zoe_image *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, byte_size(a)) == 0;
}

/* The index of an image equal to `picture`, which is taken if there is none yet; or -1. */
static int find_or_take(zoei_canvas *canvas, zoe_image *picture)
{
    zoei_load *load = canvas->load;
    uint64_t hash = hash_picture(picture);
    int id = zoei_names_add_bytes(&canvas->hashes, &hash, sizeof hash, load->error);
    if (!id || !zoei_id_map_reserve(&canvas->images, id, load->error))
        return -1;
    int index = canvas->images.items[id] - 1;
    if (index >= 0 && are_equal(zoe_sheet_image(zoe_builder_sheet(load->builder), index), picture))
        return index;
    index = zoei_builder_take_image(load->builder, picture, load->error);
    canvas->images.items[id] = index + 1;
    return index;
}

bool zoei_canvas_store(zoei_canvas *canvas, zoe_image *patch, int x, int y, zoe_frame_desc *frame)
{
    zoei_apply_color_key(canvas->load, patch);
    zoe_box box = zoei_visible_bounds(patch, (zoe_box){0, 0, patch->width, patch->height});
    zoe_image picture;
    if (!box.w)
        return true;
    if (!zoe_image_create(&picture, box.w, box.h, canvas->load->error))
        return false;
    zoei_copy_box(&picture, 0, 0, patch, box);
    frame->image = find_or_take(canvas, &picture);
    frame->source = (zoe_box){0, 0, box.w, box.h};
    frame->trim_x = x + box.x;
    frame->trim_y = y + box.y;
    zoe_image_free(&picture);
    return frame->image >= 0;
}

bool zoei_canvas_store_nothing(zoei_canvas *canvas, zoe_frame_desc *frame)
{
    zoe_builder *builder = canvas->load->builder;
    zoe_image size = {canvas->width, canvas->height, NULL};
    frame->image = 0;
    frame->source = (zoe_box){0, 0, size.width, size.height};
    return zoe_sheet_image_count(zoe_builder_sheet(builder)) > 0 ||
           zoe_builder_add_image(builder, &size, canvas->load->error) >= 0;
}

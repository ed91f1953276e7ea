#include "formats/load/images.h"
#include "formats/codecs/decode.h"
#include "formats/codecs/header.h"
#include "formats/load/companion.h"
#include "formats/load/context.h"

#include <string.h>

enum {
    PLACEHOLDER_SIDE = 64,
    CHEQUER_SIDE = 4
};

/* The error must still say which file is missing. */
bool zoei_make_placeholder(zoei_load *load, int width, int height, zoe_image *image)
{
    static const zoe_color colors[] = {{255, 0, 255, 255}, {0, 0, 0, 255}};
    zoei_warn(load, "%s; a placeholder stands in", load->error->message);
    width = width > 0 ? width : PLACEHOLDER_SIDE;
    height = height > 0 ? height : PLACEHOLDER_SIDE;
    *image = (zoe_image){width, height, NULL};
    if (load->options.metadata_only)
        return true;
    if (!zoei_check_image_size(load, width, height) || !zoei_spend_pixels(load, width, height) ||
        !zoe_image_create(image, width, height, load->error))
        return false;
    zoe_color *pixel = image->pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *pixel++ = colors[(x / CHEQUER_SIDE + y / CHEQUER_SIDE) % 2];
    return true;
}

void zoei_apply_color_key(const zoei_load *load, zoe_image *image)
{
    if (load->options.use_color_key)
        zoei_clear_color(image, load->options.color_key);
}

bool zoei_read_image_bytes(zoei_load *load, const void *bytes, size_t size, zoe_image *image)
{
    if (load->options.metadata_only)
        return zoei_measure_image(load, bytes, size, image);
    if (!zoei_decode_image(load, bytes, size, image))
        return false;
    zoei_apply_color_key(load, image);
    return true;
}

bool zoei_read_found_image(zoei_load *load, zoei_found *found, zoe_image *image)
{
    load->own->image_path = found->path.text;
    bool read = zoei_read_image_bytes(load, found->bytes.data, found->bytes.size, image);
    load->own->image_path = NULL;
    SDL_free(found->bytes.data);
    found->bytes = (zoei_bytes){0};
    return read || zoei_fail_at(load->error, "%s", found->path.text);
}

/* An atlas that was copied and renamed may still name the image of the original. */
static void warn_of_own_image(zoei_load *load, const char *used)
{
    const char *path = load->source.path, *name = zoei_path_name(path),
               *other = zoei_path_name(used);
    size_t stem = (size_t)(zoei_path_extension(name) - name);
    if (load->shared->files.open || ((size_t)(zoei_path_extension(other) - other) == stem &&
                                     SDL_strncasecmp(name, other, stem) == 0))
        return;
    zoei_path own;
    if (zoei_path_set(&own, path, (size_t)(name - path) + stem) &&
        zoei_path_append(&own, ".png", 4) && zoei_stamp_of(own.text).exists)
        zoei_warn(load,
                  "it names the image \"%s\", but \"%s\" lies beside it and may be the one meant",
                  other, zoei_path_name(own.text));
}

bool zoei_load_image(zoei_load *load, const zoei_image_request *request, zoe_image *image)
{
    *image = (zoe_image){0};
    if (load->options.metadata_only && !request->needs_size) {
        if (request->width > 0 && request->height > 0)
            *image = (zoe_image){request->width, request->height, NULL};
        return zoei_check_companion_name(load, request->name);
    }
    zoei_found found;
    zoei_wanted wanted = {
        .name = request->name, .is_image = true, .or_own_stem = request->try_own_stem};
    zoei_read_result result = zoei_find_companion(load, wanted, &found);
    if (result == ZOEI_READ_MISSING && load->options.placeholder)
        return zoei_make_placeholder(load, request->width, request->height, image);
    if (result != ZOEI_READ_OK || !zoei_read_found_image(load, &found, image))
        return false;
    /* Sparrow's files seldom state a size that could vouch for the image. */
    if (request->try_own_stem &&
        (image->width != request->width || image->height != request->height ||
         zoei_format_is(load, "sparrow")))
        warn_of_own_image(load, found.path.text);
    if (request->use_color_key)
        zoei_clear_color(image, request->color_key);
    if (request->premultiplied)
        zoei_undo_premultiplying(image);
    return true;
}

/* The id that equal requests share, or 0. */
static int request_id(zoei_load *load, const zoei_image_request *request)
{
    const char *name = request->name ? request->name : "";
    zoe_color color = request->color_key;
    int name_id = zoei_names_add(&load->own->image_names, name, load->error);
    const int key[] = {
        name_id,
        request->width,
        request->height,
        request->needs_size,
        request->try_own_stem,
        request->premultiplied,
        request->use_color_key ? color.r << 16 | color.g << 8 | color.b : -1,
    };
    return name_id ? zoei_names_add_bytes(&load->own->image_requests, key, sizeof key, load->error)
                   : 0;
}

int zoei_add_image(zoei_load *load, const zoei_image_request *request)
{
    zoei_id_map *images = &load->own->images;
    int id = request_id(load, request);
    if (!id || !zoei_id_map_reserve(images, id, load->error))
        return -1;
    zoe_image image;
    if (!images->items[id] && zoei_load_image(load, request, &image))
        images->items[id] = zoei_builder_take_image(load->builder, &image, load->error) + 1;
    return images->items[id] - 1;
}

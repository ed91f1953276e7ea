#include "formats/tilemap/reader.h"

#include "formats/load/path.h"

#include <string.h>

zoe_tilemap_builder *zoei_map_start(zoei_load *load, const char *format, zoe_tilemap_desc desc)
{
    zoei_map_load *request = load->user;
    desc.limits = load->options.limits;
    request->builder = zoe_tilemap_builder_create(&desc, load->error);
    if (request->builder) {
        request->builder->shares = true;
        request->builder->map->info.format = format;
    }
    return request->builder;
}

zoe_tile zoei_map_add_tileset(zoei_load *load, zoe_tilemap_builder *builder, const char *key,
                              zoe_sheet *sheet, zoe_tileset tileset)
{
    if (!sheet || !zoei_tilemap_own_sheet(builder->map, key, sheet, load->error))
        return 0;
    tileset.sheet = sheet;
    tileset.name = zoei_tilemap_keep_text(builder->map, tileset.name, load->error);
    return tileset.name ? zoe_tilemap_builder_add_tileset(builder, &tileset, load->error) : 0;
}

static int add_aseprite_image(zoei_load *load, const char *name)
{
    const zoe_load_options options = {.metadata_only = load->options.metadata_only};
    zoe_sheet *sheet = zoei_load_companion_sheet(load, name, &options);
    zoe_frame first = zoe_sheet_frame(sheet, 0);
    zoe_image image = {first.width, first.height, NULL};
    bool has_image =
        sheet && (options.metadata_only || (zoei_spend_pixels(load, first.width, first.height) &&
                                            zoe_sheet_copy_frame(sheet, 0, &image, load->error)));
    zoe_sheet_free(sheet);
    return has_image ? zoei_builder_take_image(load->builder, &image, load->error) : -1;
}

int zoei_map_add_image(zoei_load *load, zoei_image_request request)
{
    const char *extension = zoei_path_extension(request.name);
    if (SDL_strcasecmp(extension, ".aseprite") == 0 || SDL_strcasecmp(extension, ".ase") == 0)
        return add_aseprite_image(load, request.name);
    request.needs_size = !request.width || !request.height;
    return zoei_add_image(load, &request);
}

bool zoei_map_add_frame(zoei_load *load, int image, zoe_box box)
{
    const zoe_image *whole = zoe_sheet_image(zoe_builder_sheet(load->builder), image);
    zoe_box all = {0, 0, whole->width, whole->height};
    box = zoei_box_is_empty(box) ? all : box;
    zoe_frame_desc desc = {.image = image,
                           .source = zoei_box_intersect(box, all),
                           .width = box.w,
                           .height = box.h,
                           .pivot = zoei_default_pivot(load, box.w, box.h)};
    return zoe_builder_add_frame(load->builder, &desc, load->error) >= 0;
}

typedef struct picture {
    zoei_image_request request;
    zoe_box part;
} picture;

static bool read_picture(zoei_load *load)
{
    const picture *wanted = load->user;
    int image = zoei_map_add_image(load, wanted->request);
    return image >= 0 && zoei_map_add_frame(load, image, wanted->part);
}

zoe_tile zoei_map_add_picture(zoei_load *load, zoe_tilemap_builder *builder,
                              zoei_image_request request, zoe_box part)
{
    static const zoei_format format = {.name = "image", .read = read_picture};
    zoe_sheet *sheet = zoei_load_part(load, NULL, &format, &(picture){request, part});
    return zoei_map_add_tileset(load, builder, request.name, sheet,
                                (zoe_tileset){.name = request.name});
}

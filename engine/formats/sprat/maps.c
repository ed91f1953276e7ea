#include "formats/sprat/maps.h"

static bool is_dark(zoe_color color)
{
    return color.r < 128;
}

/* Whether all that shows is grey, some of it light and some dark. */
static bool is_white_on_black(const zoe_image *map)
{
    bool has_light = false;
    bool has_dark = false;
    for (size_t i = 0; i < (size_t)map->width * (size_t)map->height; i++) {
        zoe_color color = map->pixels[i];
        if (!color.a)
            continue;
        if (color.r != color.g || color.r != color.b)
            return false;
        has_dark |= color.a == 255 && color.r == 0;
        has_light |= color.r == 255;
    }
    return has_light && has_dark;
}

/* sprat-cli packs whatever masks the artist drew: shapes on nothing, or white shapes on black. */
static void clear_black_ground(zoei_load *load, zoe_image *map, const char *name)
{
    if (!is_white_on_black(map))
        return;
    zoei_warn(load, "the collision map \"%s\" is black and white; taking white as solid", name);
    for (size_t i = 0; i < (size_t)map->width * (size_t)map->height; i++)
        if (is_dark(map->pixels[i]))
            map->pixels[i].a = 0;
}

/* A map is data, not a picture: a colour key or a chequer would corrupt it. */
static bool load_as_data(zoei_load *load, const char *name, zoe_image *pixels)
{
    zoe_load_options options = load->options;
    load->options.use_color_key = false;
    load->options.placeholder = false;
    bool loaded = zoei_load_image(load, &(zoei_image_request){.name = name}, pixels);
    load->options = options;
    return loaded;
}

bool zoei_sprat_load_map(zoei_load *load, int image, zoe_map map, const char *name)
{
    const zoe_load_options *options = &load->options;
    bool wanted = map == ZOE_MAP_NORMAL ? options->normal_maps : options->collision_maps;
    if (!wanted || !*name || options->metadata_only)
        return true;
    zoe_image pixels;
    if (!load_as_data(load, name, &pixels)) {
        if (!options->placeholder || load->error->code != ZOE_ERROR_FILE)
            return false;
        zoei_warn(load, "going on without a map: %s", load->error->message);
        return true;
    }
    if (map == ZOE_MAP_COLLISION)
        clear_black_ground(load, &pixels, name);
    bool set = zoe_builder_set_map(load->builder, image, map, &pixels, load->error);
    zoe_image_free(&pixels);
    return set;
}

/* Chooses a tile map's reader. Apart from the sheets' table, so that they link no map code. */
#include "formats/tilemap/load.h"

#include "formats/tilemap/reader.h"

#include <string.h>

#if ZOE_HAVE_JSON
#include <cjson/cJSON.h>

static bool has(const zoei_load *load, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(load->source.json, key) != NULL;
}
#endif

static bool read_tiled(zoei_load *load)
{
    const zoei_map_load *request = load->user;
    if (request->level)
        return zoei_fail(load->error, ZOE_ERROR_NOT_FOUND,
                         "no level named \"%.200s\": a Tiled map has no levels", request->level);
#if ZOE_HAVE_JSON || ZOE_HAVE_XML
    return zoei_read_tiled_map(load);
#else
    return zoei_fail_left_out(load, "XML", "xml");
#endif
}

static bool read_map(zoei_load *load)
{
    if (!zoei_parse_if_json(load))
        return false;
#if ZOE_HAVE_JSON
    if (has(load, "defs") && (has(load, "levels") || has(load, "worlds")))
        return zoei_read_ldtk(load);
    if (has(load, "layers") && has(load, "tilewidth"))
        return read_tiled(load);
    if (has(load, "layerInstances"))
        return zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                         "it is one level of an LDtk project; load the project's .ldtk file, and "
                         "name the level");
#endif
    size_t length = 0;
    const char *root = zoei_xml_root(load->source.text, load->source.text_size, &length);
    if (!load->source.json && length == strlen("map") && memcmp(root, "map", length) == 0)
        return read_tiled(load);
    return zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                     "it is neither a Tiled map nor an LDtk project; zoe_sheet_load() opens "
                     "tilesets and other sheets");
}

zoe_tilemap *zoei_load_tilemap(const char *path, const char *level, const zoe_load_options *options,
                               zoei_file_log *log, zoe_error *error)
{
    static const zoei_format format = {
        .name = "tile map", .read = read_map, .syntax = ZOEI_SYNTAX_TEXT};
    zoei_map_load request = {.level = level && *level ? level : NULL};
    zoe_sheet *unused = zoei_load_as(path, &format, &request, options, log, error);
    if (!unused) {
        zoe_tilemap_builder_free(request.builder);
        return NULL;
    }
    zoe_sheet_free(unused);
    zoe_tilemap *map = zoe_tilemap_builder_finish(request.builder, error);
    if (!map)
        zoei_error_place(error, "%s", path);
    return map;
}

zoe_tilemap *zoe_tilemap_load(const char *path, const char *level, const zoe_load_options *options,
                              zoe_error *error)
{
    return zoei_require(path, error) ? zoei_load_tilemap(path, level, options, NULL, error) : NULL;
}

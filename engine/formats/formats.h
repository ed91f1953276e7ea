/* Every reader's two entry points. The table in load/detect.c puts them in order. */
#ifndef ZOE_FORMATS_FORMATS_H
#define ZOE_FORMATS_FORMATS_H

#include "formats/reader.h"

bool zoei_detect_image(const zoei_source *source);
bool zoei_read_image(zoei_load *load);
bool zoei_read_marker_sheet(zoei_load *load);
bool zoei_read_folder_of_images(zoei_load *load);

bool zoei_detect_sprat(const zoei_source *source);
bool zoei_read_sprat(zoei_load *load);
bool zoei_detect_libgdx(const zoei_source *source);
bool zoei_read_libgdx(zoei_load *load);

/* Option aseprite. */
bool zoei_read_aseprite(zoei_load *load);

/* Option gif. */
bool zoei_read_gif(zoei_load *load);
bool zoei_decode_still_gif(zoei_load *load, const uint8_t *bytes, size_t size, zoe_image *image);

/* Option json. The parser checks `limits.nesting`, and its errors give line and column. */
struct cJSON *zoei_json_parse(zoei_load *load, const char *text, size_t size);
void zoei_json_free(struct cJSON *json);
bool zoei_detect_manifest(const zoei_source *source);
bool zoei_read_manifest(zoei_load *load);
bool zoei_detect_aseprite_json(const zoei_source *source);
bool zoei_read_aseprite_json(zoei_load *load);
bool zoei_detect_texturepacker(const zoei_source *source);
bool zoei_read_texturepacker(zoei_load *load);
bool zoei_detect_tiled_json(const zoei_source *source);

/* Option xml. */
bool zoei_detect_sparrow(const zoei_source *source);
bool zoei_read_sparrow(zoei_load *load);
bool zoei_detect_tiled_xml(const zoei_source *source);

/* Needs JSON or XML. */
bool zoei_read_tileset_file(zoei_load *load);

#endif

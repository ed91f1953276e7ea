/* What the readers of tile maps share. A reader finds a zoei_map_load as its load's `user`. */
#ifndef ZOE_FORMATS_TILEMAP_READER_H
#define ZOE_FORMATS_TILEMAP_READER_H

#include "formats/reader.h"
#include "world/tilemap_model.h"

typedef struct zoei_map_load {
    const char *level;            /* As the game asked for it; or NULL. */
    zoe_tilemap_builder *builder; /* The reader starts it, and the loader ends it. */
} zoei_map_load;

/* Each reader's entry points. LDtk needs the option json, and Tiled that or xml. */
bool zoei_read_tiled_map(zoei_load *load);
bool zoei_read_ldtk(zoei_load *load);

/* Starts a builder that copies nothing: what it is given must come from zoei_tilemap_allocate(). */
zoe_tilemap_builder *zoei_map_start(zoei_load *load, const char *format, zoe_tilemap_desc desc);

/* Adds a tileset whose sheet the map will own, or takes a NULL sheet's error. 0 on failure. */
zoe_tile zoei_map_add_tileset(zoei_load *load, zoe_tilemap_builder *builder, const char *key,
                              zoe_sheet *sheet, zoe_tileset tileset);

/* Adds an image to the load's builder, or the first frame of an Aseprite file. -1 on failure. */
int zoei_map_add_image(zoei_load *load, zoei_image_request request);

/* Adds the part of `box` that lies in the image as a frame of the whole box's size. */
bool zoei_map_add_frame(zoei_load *load, int image, zoe_box box);

/* Adds a tileset of one tile: a part of an image, or all of it if that is empty. 0 on failure. */
zoe_tile zoei_map_add_picture(zoei_load *load, zoe_tilemap_builder *builder,
                              zoei_image_request request, zoe_box part);

#endif

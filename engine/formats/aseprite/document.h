/* A native Aseprite file, parsed. Pixels stay in the file's bytes until they are drawn. */
#ifndef ZOE_FORMATS_ASEPRITE_DOCUMENT_H
#define ZOE_FORMATS_ASEPRITE_DOCUMENT_H

#include "formats/aseprite/blend.h"
#include "formats/aseprite/timeline.h"

/* Each is also the size of a pixel in bytes. */
typedef enum zoei_ase_mode {
    ZOEI_ASE_INDEXED = 1,
    ZOEI_ASE_GREY = 2,
    ZOEI_ASE_RGBA = 4
} zoei_ase_mode;

typedef enum zoei_ase_layer_kind {
    ZOEI_ASE_IMAGE_LAYER,
    ZOEI_ASE_GROUP,
    ZOEI_ASE_TILEMAP
} zoei_ase_layer_kind;

/* Layers lie bottom first, each group just before its members. */
typedef struct zoei_ase_layer {
    const char *name;
    int kind;
    int parent; /* -1 at the top level. */
    int depth;
    int place; /* Among its parent's children. */
    int end;   /* One past its last descendant. */
    bool visible;
    bool background;
    bool reference;
    zoei_blend_mode blend;
    int opacity;
    uint32_t tileset_id;

    /* From zoei_ase_choose_layers(). */
    bool drawn;
    bool raises_cues;
} zoei_ase_layer;

/* Rows of pixels or tiles, as they lie in the file. */
typedef struct zoei_ase_data {
    size_t offset;
    size_t size;
    bool compressed;
    bool counted;      /* Against the limits. */
    uint8_t *inflated; /* While they are in use. */
} zoei_ase_data;

typedef struct zoei_ase_tile_format {
    int size; /* In bytes; 0 for a cel of pixels. */
    uint32_t id_mask;
    uint32_t flip_x;
    uint32_t flip_y;
    uint32_t flip_diagonal;
} zoei_ase_tile_format;

/* What linked cels share. */
typedef struct zoei_ase_content {
    int width; /* In pixels or tiles. */
    int height;
    zoei_ase_tile_format tiles;
    zoei_ase_data data;
    const char *text; /* May be NULL. */
    int last_frame;   /* The last that shows it. */
} zoei_ase_content;

/* All ints, so that frames can be compared as bytes. */
typedef struct zoei_ase_cel {
    int layer;
    int content;
    int x;
    int y;
    int opacity;
    int z_index;
} zoei_ase_cel;

typedef struct zoei_ase_tileset {
    int count; /* 0 if its tiles are in another file. */
    int width;
    int height;
    bool zero_is_empty;
    zoei_ase_data data;
} zoei_ase_tileset;

typedef struct zoei_ase_palette {
    int count;
    zoe_color colors[256];
} zoei_ase_palette;

typedef struct zoei_ase_frame {
    int milliseconds;
    int first_cel; /* Its cels are in the order of their layers. */
    int cel_count;
    int palette;
} zoei_ase_frame;

typedef struct zoei_ase_document {
    zoei_load *load;
    int width;
    int height;
    zoei_ase_mode mode;
    int transparent_index;
    bool layers_have_opacity;
    bool groups_are_composed;
    ZOEI_LIST(zoei_ase_layer) layers;
    ZOEI_LIST(zoei_ase_frame) frames;
    ZOEI_LIST(zoei_ase_cel) cels;
    ZOEI_LIST(zoei_ase_content) contents;
    ZOEI_LIST(zoei_ase_palette) palettes;
    ZOEI_LIST(zoei_ase_tileset) tilesets; /* By the id in `tileset_ids`, less 1. */
    zoei_names tileset_ids;
    zoei_ase_timeline timeline;
} zoei_ase_document;

/* Free the document either way. */
bool zoei_ase_parse(zoei_ase_document *document, zoei_load *load);
void zoei_ase_free_document(zoei_ase_document *document);

/* A layer's cel in a frame that has been parsed, or NULL. */
const zoei_ase_cel *zoei_ase_find_cel(const zoei_ase_document *document, int frame, int layer);

/* NULL unless the layer is a tilemap whose tiles are in this file. */
zoei_ase_tileset *zoei_ase_find_tileset(const zoei_ase_document *document,
                                        const zoei_ase_layer *layer);

/* Decides which layers are drawn, from its visibility and the load options. */
bool zoei_ase_choose_layers(zoei_ase_document *document);

#endif

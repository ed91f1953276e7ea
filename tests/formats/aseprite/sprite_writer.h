/* Writes small native Aseprite files. Call in file order; sizes and counts look after themselves.
 */
#ifndef TESTS_SPRITE_WRITER_H
#define TESTS_SPRITE_WRITER_H

#include "support.h"

enum {
    INDEXED = 8,
    GREY = 16,
    RGBA = 32
};

enum {
    LAYER_OPACITY = 1,
    COMPOSED_GROUPS = 2,
    LAYER_UUIDS = 4
};

enum {
    IMAGE_LAYER,
    GROUP,
    TILEMAP
};

enum {
    NORMAL,
    MULTIPLY,
    HUE = 12,
    ADDITION = 16
};

enum {
    TRANSPARENT_INDEX_AT = 28,
    PIXEL_RATIO_AT = 34
};

#define FLIP_X 0x80000000U
#define FLIP_Y 0x40000000U
#define FLIP_DIAGONAL 0x20000000U

typedef struct sprite {
    uint8_t bytes[1 << 16];
    size_t size;
    size_t frame_at;
    size_t chunk_at;
    int depth;
    int flags;
} sprite;

typedef struct layer {
    const char *name;
    int kind;
    int depth;
    bool hidden;
    bool background;
    bool reference;
    int blend;
    int fade; /* 255 less its opacity. */
    int tileset;
} layer;

typedef struct cel {
    int layer;
    int x;
    int y;
    int width;  /* 0 means 1. */
    int height; /* 0 means 1. */
    int fade;   /* 255 less its opacity. */
    int z_index;
    bool raw;
} cel;

typedef struct tag {
    const char *name;
    int from;
    int to;
    zoe_clip_direction direction;
    int repeat;
} tag;

typedef struct slice_key {
    int frame;
    zoe_box bounds;
    zoe_box center;
    int pivot_x;
    int pivot_y;
} slice_key;

enum {
    WITH_CENTER = 1,
    WITH_PIVOT = 2
};

/* Also begins the first frame, of 100 ms. */
void begin_sprite(sprite *file, int width, int height, int depth, int flags);
void begin_frame(sprite *file, int milliseconds);
void begin_chunk(sprite *file, int type);
void put(sprite *file, int64_t value, int size);
void put_bytes(sprite *file, const void *bytes, size_t size);
void overwrite(sprite *file, size_t offset, int64_t value, int size);

void add_layer(sprite *file, layer desc);
void add_cel(sprite *file, cel desc, const void *pixels);
void add_dot(sprite *file, cel desc, zoe_color color);
void add_link(sprite *file, cel desc, int frame);
void add_tilemap(sprite *file, cel desc, const uint32_t *tiles);
void add_text(sprite *file, const char *text);
void add_palette(sprite *file, int first, const zoe_color *colors, int count);
void add_tags(sprite *file, const tag *tags, int count);
void add_slice(sprite *file, const char *name, int flags, const slice_key *keys, int count);

/* NULL pixels make it a link to another file. */
void add_tileset(sprite *file, int id, int width, int height, int count, const void *pixels);

/* With NULL `heard`, any warning fails the test. */
zoe_sheet *load_sprite(const sprite *file, zoe_load_options options, warnings *heard);
zoe_error refuse_sprite(const sprite *file, zoe_load_options options);

#define DEFAULTS ((zoe_load_options){0})

#endif

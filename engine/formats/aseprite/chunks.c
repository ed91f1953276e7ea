#include "formats/aseprite/chunks.h"

#include <limits.h>

enum chunk_type {
    CHUNK_OLD_PALETTE = 0x0004,
    /* Aseprite reads 11, and its specification spells that 0x0011. */
    CHUNK_SIX_BIT_PALETTE = 0x000B,
    CHUNK_SIX_BIT_PALETTE_AS_SPECIFIED = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_CEL_EXTRA = 0x2006,
    CHUNK_COLOR_PROFILE = 0x2007,
    CHUNK_EXTERNAL_FILES = 0x2008,
    CHUNK_MASK = 0x2016,
    CHUNK_PATH = 0x2017,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_OLD_SLICES = 0x2021,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023
};

enum cel_type {
    CEL_RAW,
    CEL_LINKED,
    CEL_COMPRESSED,
    CEL_TILEMAP
};

enum flag {
    LAYER_VISIBLE = 1,
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64,
    COLOR_HAS_NAME = 1,
    USER_DATA_HAS_TEXT = 1,
    SLICE_HAS_CENTER = 1,
    SLICE_HAS_PIVOT = 2,
    TILESET_LINKS_FILE = 1,
    TILESET_HAS_TILES = 2,
    TILESET_ZERO_IS_EMPTY = 4
};

static int read_short(zoei_ase_cursor *in)
{
    return (zoei_ase_word(in) ^ 0x8000) - 0x8000;
}

static int64_t read_long(zoei_ase_cursor *in)
{
    return (int64_t)(zoei_ase_dword(in) ^ 0x80000000U) - 0x80000000LL;
}

/* NULL after an error or an overrun. */
static const char *read_name(zoei_ase_document *document, zoei_ase_cursor *in)
{
    size_t length = zoei_ase_word(in);
    if (!zoei_ase_skip(in, length))
        return NULL;
    return zoei_ase_keep_name(&document->timeline, document->load,
                              (const char *)in->file + in->at - length, length);
}

static zoei_ase_frame *current_frame(const zoei_ase_document *document)
{
    return &document->frames.items[document->frames.count - 1];
}

/* Palettes ----------------------------------------------------------------------------------- */

/* The current frame's palette, first parted from that of the frame before; or NULL. */
static zoei_ase_palette *edit_palette(zoei_ase_document *document)
{
    zoei_ase_frame *frame = current_frame(document);
    if (document->frames.count > 1 && frame->palette == frame[-1].palette) {
        zoei_ase_palette copy = document->palettes.items[frame->palette];
        if (!zoei_push(&document->palettes, copy, document->load->error))
            return NULL;
        frame->palette++;
    }
    return &document->palettes.items[frame->palette];
}

static void set_color(zoei_ase_palette *palette, uint32_t index, zoe_color color)
{
    if (index < (uint32_t)ZOEI_COUNT(palette->colors)) {
        palette->colors[index] = color;
        palette->count = SDL_max(palette->count, (int)index + 1);
    }
}

static uint8_t read_channel(zoei_ase_cursor *in, bool six_bits)
{
    uint8_t value = zoei_ase_byte(in);
    return (uint8_t)(six_bits ? (value & 63) << 2 | (value & 63) >> 4 : value);
}

static zoe_color read_color(zoei_ase_cursor *in, bool six_bits)
{
    zoe_color color = {.a = 255};
    color.r = read_channel(in, six_bits);
    color.g = read_channel(in, six_bits);
    color.b = read_channel(in, six_bits);
    return color;
}

static bool read_old_palette(zoei_ase_parser *parser, zoei_ase_cursor *in, bool six_bits)
{
    if (parser->document->mode != ZOEI_ASE_INDEXED || parser->has_new_palette)
        return true;
    zoei_ase_palette *palette = edit_palette(parser->document);
    if (!palette)
        return false;
    uint32_t index = 0;
    for (int packets = zoei_ase_word(in); packets > 0 && !in->overrun; packets--) {
        index += zoei_ase_byte(in);
        int count = zoei_ase_byte(in);
        for (count = count ? count : 256; count > 0; count--)
            set_color(palette, index++, read_color(in, six_bits));
    }
    return true;
}

static bool read_palette(zoei_ase_parser *parser, zoei_ase_cursor *in)
{
    if (parser->document->mode != ZOEI_ASE_INDEXED)
        return true;
    zoei_ase_palette *palette = edit_palette(parser->document);
    if (!palette)
        return false;
    parser->has_new_palette = true;
    uint32_t count = zoei_ase_dword(in);
    uint32_t first = zoei_ase_dword(in);
    uint32_t last = zoei_ase_dword(in);
    zoei_ase_skip(in, 8);
    if (count)
        palette->count = (int)SDL_min(count, (uint32_t)ZOEI_COUNT(palette->colors));
    for (uint32_t index = first; index <= last && !in->overrun; index++) {
        int flags = zoei_ase_word(in);
        zoe_color color = read_color(in, false);
        color.a = zoei_ase_byte(in);
        set_color(palette, index, color);
        if (flags & COLOR_HAS_NAME)
            zoei_ase_skip(in, zoei_ase_word(in));
    }
    return true;
}

/* Layers ------------------------------------------------------------------------------------- */

/* Finds the layer's parent from its depth and that of the layer before it. */
static bool add_layer(zoei_ase_document *document, zoei_ase_layer layer)
{
    zoei_load *load = document->load;
    zoei_ase_layer *layers = document->layers.items;
    layer.parent = document->layers.count - 1;
    layer.end = document->layers.count + 1;
    int deepest = 0;
    if (layer.parent >= 0)
        deepest = layers[layer.parent].depth + (layers[layer.parent].kind != ZOEI_ASE_IMAGE_LAYER &&
                                                layers[layer.parent].kind != ZOEI_ASE_TILEMAP);
    if (layer.depth > deepest)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "expected layer \"%s\" at most %d groups deep, found %d", layer.name,
                         deepest, layer.depth);
    if (!zoei_within_limit(layer.depth, load->options.limits.nesting, "levels of groups", "nesting",
                           load->error))
        return false;
    for (; layer.parent >= 0 && layers[layer.parent].depth >= layer.depth;
         layer.parent = layers[layer.parent].parent)
        layer.place = layers[layer.parent].place + 1;
    for (int group = layer.parent; group >= 0; group = layers[group].parent)
        layers[group].end = layer.end;
    return zoei_push(&document->layers, layer, load->error);
}

/* A layer's UUID comes last, and is of no use here. */
static bool read_layer(zoei_ase_document *document, zoei_ase_cursor *in)
{
    int flags = zoei_ase_word(in);
    zoei_ase_layer layer = {.visible = flags & LAYER_VISIBLE,
                            .background = flags & LAYER_BACKGROUND,
                            .reference = flags & LAYER_REFERENCE,
                            .opacity = 255};
    layer.kind = zoei_ase_word(in);
    layer.depth = zoei_ase_word(in);
    zoei_ase_skip(in, 4);
    int blend = zoei_ase_word(in);
    int opacity = zoei_ase_byte(in);
    zoei_ase_skip(in, 3);
    layer.name = read_name(document, in);
    if (!layer.name)
        return false;
    if (layer.kind == ZOEI_ASE_TILEMAP)
        layer.tileset_id = zoei_ase_dword(in);
    if (!layer.background && (layer.kind != ZOEI_ASE_GROUP || document->groups_are_composed)) {
        if (document->layers_have_opacity)
            layer.opacity = opacity;
        if (blend < ZOEI_BLEND_MODE_COUNT)
            layer.blend = (zoei_blend_mode)blend;
        else
            zoei_warn(document->load, "layer \"%s\" has the unknown blend mode %d; using normal",
                      layer.name, blend);
    }
    return add_layer(document, layer);
}

/* Cels --------------------------------------------------------------------------------------- */

static bool read_tile_format(zoe_error *error, zoei_ase_cursor *in, zoei_ase_tile_format *tiles)
{
    int bits = zoei_ase_word(in);
    tiles->size = bits / 8;
    tiles->id_mask = zoei_ase_dword(in);
    tiles->flip_x = zoei_ase_dword(in);
    tiles->flip_y = zoei_ase_dword(in);
    tiles->flip_diagonal = zoei_ase_dword(in);
    zoei_ase_skip(in, 10);
    return bits == 8 || bits == 16 || bits == 32 ||
           zoei_fail(error, ZOE_ERROR_DATA, "expected 8, 16 or 32 bits per tile, found %d", bits);
}

static bool read_content(zoei_ase_document *document, zoei_ase_cursor *in, int type)
{
    zoe_error *error = document->load->error;
    zoei_ase_content content = {0};
    content.width = zoei_ase_word(in);
    content.height = zoei_ase_word(in);
    if (type == CEL_TILEMAP && !read_tile_format(error, in, &content.tiles))
        return false;
    content.data =
        (zoei_ase_data){.offset = in->at, .size = in->end - in->at, .compressed = type != CEL_RAW};
    return zoei_push(&document->contents, content, error);
}

/* The content of the cel that a link names, or -1. */
static int follow_link(zoei_ase_document *document, zoei_ase_cursor *in, int layer)
{
    int frame = zoei_ase_word(in), current = document->frames.count - 1;
    const zoei_ase_cel *cel = frame < current ? zoei_ase_find_cel(document, frame, layer) : NULL;
    if (!cel)
        zoei_warn(document->load,
                  "frame %d: layer \"%s\" links to frame %d, which has no earlier cel; it is blank",
                  current, document->layers.items[layer].name, frame);
    return cel ? cel->content : -1;
}

static bool read_cel(zoei_ase_parser *parser, zoei_ase_cursor *in)
{
    zoei_ase_document *document = parser->document;
    zoei_ase_cel cel = {.content = -1};
    cel.layer = zoei_ase_word(in);
    cel.x = read_short(in);
    cel.y = read_short(in);
    cel.opacity = zoei_ase_byte(in);
    int type = zoei_ase_word(in);
    cel.z_index = read_short(in);
    zoei_ase_skip(in, 5);
    if (cel.layer >= document->layers.count)
        return zoei_fail(document->load->error, ZOE_ERROR_DATA,
                         "expected a cel of one of the %d layers, found layer %d",
                         document->layers.count, cel.layer);
    if (type == CEL_LINKED) {
        cel.content = follow_link(document, in, cel.layer);
    } else if (type <= CEL_TILEMAP) {
        cel.content = document->contents.count;
        if (!read_content(document, in, type))
            return false;
    } else if (!parser->met_unknown_cel) {
        parser->met_unknown_cel = true;
        zoei_warn(document->load, "cels of the unknown type %d are skipped", type);
    }
    parser->described = cel.content;
    if (cel.content < 0)
        return true;
    document->contents.items[cel.content].last_frame = document->frames.count - 1;
    current_frame(document)->cel_count++;
    return zoei_push(&document->cels, cel, document->load->error);
}

static bool read_user_data(zoei_ase_document *document, zoei_ase_cursor *in, int described)
{
    if (described < 0 || !(zoei_ase_dword(in) & USER_DATA_HAS_TEXT))
        return true;
    const char *text = read_name(document, in);
    document->contents.items[described].text = text && *text ? text : NULL;
    return text != NULL;
}

static bool read_tileset(zoei_ase_document *document, zoei_ase_cursor *in)
{
    zoe_error *error = document->load->error;
    uint32_t id = zoei_ase_dword(in);
    uint32_t flags = zoei_ase_dword(in);
    uint32_t count = zoei_ase_dword(in);
    zoei_ase_tileset tileset = {.zero_is_empty = flags & TILESET_ZERO_IS_EMPTY};
    tileset.width = zoei_ase_word(in);
    tileset.height = zoei_ase_word(in);
    zoei_ase_skip(in, 16);
    zoei_ase_skip(in, zoei_ase_word(in));
    if (flags & TILESET_LINKS_FILE)
        zoei_ase_skip(in, 8);
    if (!tileset.width || !tileset.height || count > INT_MAX)
        return zoei_fail(error, ZOE_ERROR_DATA, "expected a tileset, found %lu tiles of %dx%d",
                         (unsigned long)count, tileset.width, tileset.height);
    if (flags & TILESET_HAS_TILES && count) {
        size_t size = zoei_ase_dword(in);
        tileset.count = (int)count;
        tileset.data = (zoei_ase_data){.offset = in->at, .size = size, .compressed = true};
        zoei_ase_skip(in, size);
    }
    int place = zoei_names_add_bytes(&document->tileset_ids, &id, sizeof id, error);
    if (!place || place > document->tilesets.count)
        return place && zoei_push(&document->tilesets, tileset, error);
    document->tilesets.items[place - 1] = tileset;
    return true;
}

/* Tags and slices ---------------------------------------------------------------------------- */

static bool read_tags(zoei_ase_document *document, zoei_ase_cursor *in)
{
    static const zoe_clip_direction directions[] = {ZOE_FORWARD, ZOE_REVERSE, ZOE_PING_PONG,
                                                    ZOE_PING_PONG_REVERSE};
    int count = zoei_ase_word(in);
    zoei_ase_skip(in, 8);
    for (int i = 0; i < count; i++) {
        zoei_ase_tag tag = {0};
        tag.from = zoei_ase_word(in);
        tag.to = zoei_ase_word(in);
        int direction = zoei_ase_byte(in);
        tag.repeat = zoei_ase_word(in);
        zoei_ase_skip(in, 10);
        tag.name = read_name(document, in);
        if (!tag.name)
            return false;
        if (direction < ZOEI_COUNT(directions))
            tag.direction = directions[direction];
        else
            zoei_warn(document->load, "tag \"%s\" has the unknown direction %d; it plays forward",
                      tag.name, direction);
        if (!zoei_push(&document->timeline.tags, tag, document->load->error))
            return false;
    }
    return true;
}

static bool read_coordinate(zoe_error *error, zoei_ase_cursor *in, int *coordinate)
{
    int64_t value = read_long(in);
    *coordinate = (int)value;
    return (value >= -ZOEI_ASE_FARTHEST && value <= ZOEI_ASE_FARTHEST) ||
           zoei_fail(error, ZOE_ERROR_DATA, "expected a slice within %d pixels, found %lld",
                     ZOEI_ASE_FARTHEST, (long long)value);
}

static bool read_box(zoe_error *error, zoei_ase_cursor *in, zoe_box *box)
{
    return read_coordinate(error, in, &box->x) && read_coordinate(error, in, &box->y) &&
           read_coordinate(error, in, &box->w) && read_coordinate(error, in, &box->h);
}

static bool read_slice(zoei_ase_parser *parser, zoei_ase_cursor *in)
{
    zoe_error *error = parser->document->load->error;
    uint32_t key_count = zoei_ase_dword(in);
    uint32_t flags = zoei_ase_dword(in);
    zoei_ase_skip(in, 4);
    zoei_ase_key key = {.name = read_name(parser->document, in), .slice = parser->slice_count++};
    if (!key.name)
        return false;
    for (uint32_t i = 0; i < key_count && !in->overrun; i++) {
        uint32_t frame = zoei_ase_dword(in);
        key.frame = (int)SDL_min(frame, INT_MAX);
        if (!read_box(error, in, &key.bounds) ||
            (flags & SLICE_HAS_CENTER && !read_box(error, in, &key.center)))
            return false;
        if (flags & SLICE_HAS_PIVOT) {
            int64_t x = read_long(in);
            int64_t y = read_long(in);
            key.has_pivot = x != INT32_MIN || y != INT32_MIN;
            key.pivot = (zoe_vec2){(float)x, (float)y};
        }
        if (!zoei_ase_add_key(&parser->document->timeline, key, error))
            return false;
    }
    return true;
}

/* Betas of Aseprite 1.2 kept all slices in one chunk. */
static bool read_old_slices(zoei_ase_parser *parser, zoei_ase_cursor *in)
{
    uint32_t count = zoei_ase_dword(in);
    zoei_ase_skip(in, 8);
    for (uint32_t i = 0; i < count; i++) {
        if (!read_slice(parser, in))
            return false;
    }
    return true;
}

bool zoei_ase_read_chunk(zoei_ase_parser *parser, int type, zoei_ase_cursor *in)
{
    zoei_ase_document *document = parser->document;
    int described = parser->described;
    parser->described = type == CHUNK_CEL_EXTRA ? described : -1;
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE_AS_SPECIFIED:
        return read_old_palette(parser, in, type != CHUNK_OLD_PALETTE);
    case CHUNK_PALETTE:
        return read_palette(parser, in);
    case CHUNK_LAYER:
        return read_layer(document, in);
    case CHUNK_CEL:
        return read_cel(parser, in);
    case CHUNK_USER_DATA:
        return read_user_data(document, in, described);
    case CHUNK_TILESET:
        return read_tileset(document, in);
    case CHUNK_TAGS:
        return read_tags(document, in);
    case CHUNK_SLICE:
        return read_slice(parser, in);
    case CHUNK_OLD_SLICES:
        return read_old_slices(parser, in);
    case CHUNK_CEL_EXTRA:
    case CHUNK_COLOR_PROFILE:
    case CHUNK_EXTERNAL_FILES:
    case CHUNK_MASK:
    case CHUNK_PATH:
        return true; /* None of these changes an export's pixels. */
    default:
        if (!parser->met_unknown_chunk)
            zoei_warn(document->load, "chunks of unknown types, such as 0x%04X, are skipped",
                      (unsigned)type);
        parser->met_unknown_chunk = true;
        return true;
    }
}

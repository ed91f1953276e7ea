/* The outline of a native file: its header, its frames, and the chunks in each. */
#include "formats/aseprite/chunks.h"

#include <stdlib.h>

enum {
    HEADER_SIZE = 128,
    FILE_MAGIC = 0xA5E0,
    FRAME_MAGIC = 0xF1FA,
    MOST_OLD_CHUNKS = 0xFFFF,
    HEADER_LAYER_OPACITY = 1,
    HEADER_COMPOSED_GROUPS = 2
};

typedef struct header {
    int frame_count;
    int milliseconds; /* For frames that give none. */
} header;

static bool fail_value(zoei_load *load, size_t offset, const char *expected, int found)
{
    return zoei_fail(load->error, ZOE_ERROR_DATA, "byte %zu: expected %s, found %d", offset,
                     expected, found);
}

static bool check_magic(zoei_load *load, zoei_ase_cursor *in, const char *what, int magic)
{
    int found = zoei_ase_word(in);
    return found == magic || zoei_fail(load->error, ZOE_ERROR_DATA,
                                       "byte %zu: expected the mark 0x%04X of %s, found 0x%04X",
                                       in->at - 2, (unsigned)magic, what, (unsigned)found);
}

static bool start_palette(zoei_ase_document *document, int color_count)
{
    zoei_ase_palette palette = {.count = color_count ? SDL_min(color_count, 256) : 256};
    for (int i = 0; i < ZOEI_COUNT(palette.colors); i++)
        palette.colors[i].a = 255;
    return zoei_push(&document->palettes, palette, document->load->error);
}

static bool read_header(zoei_ase_document *document, zoei_ase_cursor *file, header *head)
{
    zoei_load *load = document->load;
    zoei_ase_cursor in = *file;
    if (!zoei_ase_skip(file, HEADER_SIZE))
        return fail_value(load, 0, "a header of 128 bytes", (int)file->end);
    zoei_ase_skip(&in, 4);
    if (!check_magic(load, &in, "an Aseprite file", FILE_MAGIC))
        return false;
    head->frame_count = zoei_ase_word(&in);
    document->width = zoei_ase_word(&in);
    document->height = zoei_ase_word(&in);
    int depth = zoei_ase_word(&in);
    uint32_t flags = zoei_ase_dword(&in);
    head->milliseconds = zoei_ase_word(&in);
    zoei_ase_skip(&in, 8);
    document->transparent_index = zoei_ase_byte(&in);
    zoei_ase_skip(&in, 3);
    int color_count = zoei_ase_word(&in);
    int pixel_width = zoei_ase_byte(&in);
    int pixel_height = zoei_ase_byte(&in);

    if (!head->frame_count)
        return fail_value(load, 6, "at least 1 frame", 0);
    if (!document->width || !document->height)
        return fail_value(load, 8, "a width and a height of at least 1", 0);
    if (depth != 8 && depth != 16 && depth != 32)
        return fail_value(load, 12, "8, 16 or 32 bits per pixel", depth);
    if (pixel_width && pixel_height && pixel_width != pixel_height)
        zoei_warn(load, "the pixel ratio of %d:%d is not applied; draw at that scale", pixel_width,
                  pixel_height);
    document->mode = (zoei_ase_mode)(depth / 8);
    document->layers_have_opacity = flags & HEADER_LAYER_OPACITY;
    document->groups_are_composed = flags & HEADER_COMPOSED_GROUPS;
    return zoei_within_limit(head->frame_count, load->options.limits.frames, "frames", "frames",
                             load->error) &&
           start_palette(document, color_count);
}

/* Takes a frame or a chunk, which starts with its own size, out of `outer`. */
static bool take_block(zoei_load *load, zoei_ase_cursor *outer, const char *what, size_t least,
                       zoei_ase_cursor *block)
{
    size_t start = outer->at, left = outer->end - start;
    size_t size = zoei_ase_dword(outer);
    if (outer->overrun || size > left)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "byte %zu: expected a %s of %zu bytes, found %zu; the file is cut short "
                         "or damaged",
                         start, what, SDL_max(size, least), left);
    if (size < least)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "byte %zu: expected a %s of at least %zu bytes, found %zu", start, what,
                         least, size);
    *block = (zoei_ase_cursor){.file = outer->file, .at = outer->at, .end = start + size};
    outer->at = block->end;
    return true;
}

static bool read_chunk(zoei_ase_parser *parser, zoei_ase_cursor *frame)
{
    zoei_load *load = parser->document->load;
    size_t start = frame->at;
    zoei_ase_cursor in;
    if (!take_block(load, frame, "chunk", 6, &in))
        return false;
    int type = zoei_ase_word(&in);
    bool done = zoei_ase_read_chunk(parser, type, &in);
    if (in.overrun)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "byte %zu: expected more fields in chunk 0x%04X, found its end after %zu "
                         "bytes",
                         start, (unsigned)type, in.end - start);
    return done || zoei_fail_at(load->error, "byte %zu", start);
}

static int compare_cels(const void *first, const void *second)
{
    const zoei_ase_cel *a = first, *b = second;
    return a->layer - b->layer;
}

static bool sort_cels(zoei_ase_document *document, const zoei_ase_frame *frame, size_t offset)
{
    if (!frame->cel_count)
        return true;
    zoei_ase_cel *cels = document->cels.items + frame->first_cel;
    qsort(cels, frame->cel_count, sizeof *cels, compare_cels);
    for (int i = 1; i < frame->cel_count; i++) {
        if (cels[i].layer == cels[i - 1].layer)
            return zoei_fail(document->load->error, ZOE_ERROR_DATA,
                             "byte %zu: expected one cel of layer \"%s\" in a frame, found more",
                             offset, document->layers.items[cels[i].layer].name);
    }
    return true;
}

static bool read_frame(zoei_ase_parser *parser, zoei_ase_cursor *file, const header *head)
{
    zoei_ase_document *document = parser->document;
    zoei_load *load = document->load;
    size_t start = file->at;
    zoei_ase_cursor in;
    if (!take_block(load, file, "frame", 16, &in) ||
        !check_magic(load, &in, "a frame", FRAME_MAGIC))
        return false;
    uint32_t chunk_count = zoei_ase_word(&in);
    int milliseconds = zoei_ase_word(&in);
    zoei_ase_skip(&in, 2);
    uint32_t long_count = zoei_ase_dword(&in);
    if (long_count && (chunk_count == MOST_OLD_CHUNKS || !chunk_count))
        chunk_count = long_count;

    zoei_ase_frame frame = {.milliseconds = milliseconds ? milliseconds : head->milliseconds,
                            .first_cel = document->cels.count,
                            .palette = document->palettes.count - 1};
    if (!zoei_push(&document->frames, frame, load->error))
        return false;
    for (uint32_t i = 0; i < chunk_count; i++) {
        if (!read_chunk(parser, &in))
            return false;
    }
    return sort_cels(document, &document->frames.items[document->frames.count - 1], start);
}

bool zoei_ase_parse(zoei_ase_document *document, zoei_load *load)
{
    *document = (zoei_ase_document){.load = load};
    zoei_ase_parser parser = {.document = document, .described = -1};
    zoei_ase_cursor file = {.file = load->source.bytes, .end = load->source.size};
    header head = {0};
    if (!read_header(document, &file, &head))
        return false;
    for (int i = 0; i < head.frame_count; i++) {
        if (!read_frame(&parser, &file, &head))
            return zoei_fail_at(load->error, "frame %d", i);
    }
    return true;
}

const zoei_ase_cel *zoei_ase_find_cel(const zoei_ase_document *document, int frame, int layer)
{
    const zoei_ase_frame *found = &document->frames.items[frame];
    zoei_ase_cel wanted = {.layer = layer};
    return found->cel_count ? bsearch(&wanted, document->cels.items + found->first_cel,
                                      found->cel_count, sizeof wanted, compare_cels)
                            : NULL;
}

zoei_ase_tileset *zoei_ase_find_tileset(const zoei_ase_document *document,
                                        const zoei_ase_layer *layer)
{
    if (layer->kind != ZOEI_ASE_TILEMAP)
        return NULL;
    int id =
        zoei_names_find_bytes(&document->tileset_ids, &layer->tileset_id, sizeof layer->tileset_id);
    return id && document->tilesets.items[id - 1].count ? &document->tilesets.items[id - 1] : NULL;
}

void zoei_ase_free_document(zoei_ase_document *document)
{
    for (int i = 0; i < document->contents.count; i++)
        SDL_free(document->contents.items[i].data.inflated);
    for (int i = 0; i < document->tilesets.count; i++)
        SDL_free(document->tilesets.items[i].data.inflated);
    SDL_free(document->layers.items);
    SDL_free(document->frames.items);
    SDL_free(document->cels.items);
    SDL_free(document->contents.items);
    SDL_free(document->palettes.items);
    SDL_free(document->tilesets.items);
    zoei_names_free(&document->tileset_ids);
    zoei_ase_free_timeline(&document->timeline);
}

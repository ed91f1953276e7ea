/* The encodings of a tile layer's data. Each decoder says how many tiles it found. */
#include "formats/tiled/map.h"
#include "platform/sdl.h"

#include <limits.h>
#include <string.h>

#if ZOE_HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#if ZOE_HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#define SPACES " \t\r\n"

typedef struct chunk {
    const zoei_node *node;
    uint32_t *gids; /* With room for one more than is wanted, to tell when there are too many. */
    size_t room;
    size_t found;
} chunk;

static void add_gid(chunk *to, uint32_t gid)
{
    if (to->found < to->room)
        to->gids[to->found++] = gid;
}

static bool decode_csv(chunk *to, const char *text)
{
    for (const char *at = text + strspn(text, SPACES); *at;) {
        const char *start = at;
        uint64_t gid = 0;
        while (*at >= '0' && *at <= '9' && gid <= UINT32_MAX)
            gid = gid * 10 + (uint64_t)(*at++ - '0');
        if (at == start || gid > UINT32_MAX)
            return zoei_node_fail(to->node, ZOE_ERROR_DATA,
                                  "expected a tile's number after %lu of them, found \"%.20s\"",
                                  (unsigned long)to->found, start);
        add_gid(to, (uint32_t)gid);
        at += strspn(at, SPACES);
        at += *at == ',';
        at += strspn(at, SPACES);
    }
    return true;
}

static bool decode_base64(const zoei_node *node, uint8_t *bytes, size_t *size)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int held = 0;
    for (const char *at = node->text; *at; at++) {
        const char *letter = strchr(letters, *at);
        if (!letter && !strchr(SPACES "=", *at))
            return zoei_node_fail(node, ZOE_ERROR_DATA, "expected base64, found \"%.20s\"", at);
        if (!letter)
            continue;
        bits = (bits & 0xFF) << 6 | (uint32_t)(letter - letters);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> held);
        }
    }
    return true;
}

/* Each unpacker replaces `size` with that of what it wrote, and stops when the room is full. */
static bool copy_bytes(chunk *to, const uint8_t *bytes, size_t *size)
{
    *size = SDL_min(*size, to->room * 4);
    memcpy(to->gids, bytes, *size);
    return true;
}

#if ZOE_HAVE_ZLIB
static bool unpack_zlib(chunk *to, const uint8_t *bytes, size_t *size)
{
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)SDL_min(*size, UINT_MAX),
                       .next_out = (Bytef *)to->gids,
                       .avail_out = (uInt)SDL_min(to->room * 4, UINT_MAX)};
    const int zlib_or_gzip = MAX_WBITS + 32;
    int result = inflateInit2(&stream, zlib_or_gzip);
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    *size = stream.total_out;
    if (result == Z_MEM_ERROR)
        return zoei_node_fail(to->node, ZOE_ERROR_MEMORY, "out of memory");
    return result == Z_STREAM_END || !stream.avail_out ||
           zoei_node_fail(to->node, ZOE_ERROR_DATA, "the compressed tiles are damaged: %s",
                          stream.msg ? stream.msg : "they are cut short");
}
#endif

#if ZOE_HAVE_ZSTD
static bool unpack_zstd(chunk *to, const uint8_t *bytes, size_t *size)
{
    *size = ZSTD_decompress(to->gids, to->room * 4, bytes, *size);
    if (ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall)
        *size = to->room * 4;
    return !ZSTD_isError(*size) ||
           zoei_node_fail(to->node, ZOE_ERROR_DATA, "the compressed tiles are damaged: %s",
                          ZSTD_getErrorName(*size));
}
#endif

static bool decode_bytes(chunk *to, const zoei_node *data)
{
    static const char *const names[] = {"none", "zlib", "gzip", "zstd", NULL};
    static bool (*const unpackers[4])(chunk *, const uint8_t *, size_t *) = {
        copy_bytes,
#if ZOE_HAVE_ZLIB
        unpack_zlib,
        unpack_zlib,
#endif
#if ZOE_HAVE_ZSTD
        [3] = unpack_zstd,
#endif
    };
    zoei_load *load = data->tree->load;
    int compression = zoei_node_choice(data, "compression", names);
    if (!zoei_node_ok(data))
        return false;
    if (!unpackers[compression]) {
        zoei_fail_left_out(load, names[compression], compression == 3 ? "zstd" : "zlib");
        return zoei_node_fail_at(data);
    }
    uint8_t *bytes = zoei_allocate(strlen(to->node->text), 1, load->error);
    size_t size = 0;
    bool decoded =
        bytes && decode_base64(to->node, bytes, &size) && unpackers[compression](to, bytes, &size);
    SDL_free(bytes);
    to->found = decoded ? size / 4 : 0;
    for (size_t i = 0; i < to->found; i++)
        to->gids[i] = SDL_SwapLE32(to->gids[i]);
    return decoded;
}

static bool decode(chunk *to, const zoei_node *data)
{
    static const char *const encodings[] = {"csv", "base64", NULL};
    const zoei_node *node = to->node;
    bool is_base64 = zoei_node_choice(data, "encoding", encodings);
    for (int i = 0; i < node->gid_count; i++)
        add_gid(to, node->gids[i]);
    for (const zoei_node *tile = zoei_node_child(node, "tile"); tile;
         tile = zoei_node_sibling(tile, "tile"))
        add_gid(to, (uint32_t)zoei_node_whole(tile, "gid", 0, UINT32_MAX, 0));
    if (!zoei_node_ok(node) || !node->text || !node->text[strspn(node->text, SPACES)])
        return zoei_node_ok(node);
    return is_base64 ? decode_bytes(to, data) : decode_csv(to, node->text);
}

static bool read_chunk(const zoei_node *data, const zoei_node *node, zoe_box area,
                       zoei_chunk_reader reader)
{
    zoei_load *load = node->tree->load;
    int64_t wanted = (int64_t)area.w * area.h;
    *reader.cells += wanted;
    if (!zoei_node_ok(node) || !zoei_within_limit(*reader.cells, load->options.limits.cells,
                                                  "cells in all layers", "cells", load->error))
        return zoei_node_fail_at(node);
    chunk to = {.node = node, .room = (size_t)wanted + 1};
    to.gids = zoei_allocate(to.room, sizeof *to.gids, load->error);
    bool read = to.gids && decode(&to, data);
    if (read && to.found > (size_t)wanted)
        read = zoei_node_fail(node, ZOE_ERROR_DATA, "expected %dx%d tiles, found more", area.w,
                              area.h);
    if (read && to.found && to.found < (size_t)wanted)
        read = zoei_node_fail(node, ZOE_ERROR_DATA, "expected %dx%d tiles, found only %lu", area.w,
                              area.h, (unsigned long)to.found);
    if (read && to.found)
        reader.visit(area, to.gids, reader.user);
    SDL_free(to.gids);
    return read;
}

zoe_box zoei_tiled_area(const zoei_node *node, zoe_box fallback)
{
    const int most = ZOEI_FARTHEST_CELL / 2;
    fallback.x = (int)zoei_node_whole(node, "x", -most, most, 0);
    fallback.y = (int)zoei_node_whole(node, "y", -most, most, 0);
    fallback.w = (int)zoei_node_whole(node, "width", 0, most, SDL_min(fallback.w, most));
    fallback.h = (int)zoei_node_whole(node, "height", 0, most, SDL_min(fallback.h, most));
    return fallback;
}

bool zoei_tiled_read_chunks(const zoei_node *layer, zoe_box area, zoei_chunk_reader reader)
{
    const zoei_node *data = layer->tree->is_json ? layer : zoei_node_child(layer, "data");
    const zoei_node *node = zoei_node_child(data, "chunk");
    bool is_blank = !data || (!data->gid_count && !data->first &&
                              (!data->text || !data->text[strspn(data->text, SPACES)]));
    if (!node)
        return is_blank || read_chunk(data, data, zoei_tiled_area(layer, area), reader);
    for (; node; node = zoei_node_sibling(node, "chunk"))
        if (!read_chunk(data, node, zoei_tiled_area(node, (zoe_box){0}), reader))
            return false;
    return true;
}

/* Reading the fields and chunks of a native Aseprite file. */
#ifndef ZOE_FORMATS_ASEPRITE_CHUNKS_H
#define ZOE_FORMATS_ASEPRITE_CHUNKS_H

#include "formats/aseprite/document.h"

/* A range of the file. Reading past its end gives zeroes and sets `overrun`. */
typedef struct zoei_ase_cursor {
    const uint8_t *file;
    size_t at;
    size_t end;
    bool overrun;
} zoei_ase_cursor;

static inline bool zoei_ase_skip(zoei_ase_cursor *in, size_t size)
{
    in->overrun |= size > in->end - in->at;
    in->at = in->overrun ? in->end : in->at + size;
    return !in->overrun;
}

static inline uint32_t zoei_ase_little_endian(const uint8_t *bytes, int size)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint32_t)bytes[i] << 8 * i;
    return value;
}

static inline uint32_t zoei_ase_field(zoei_ase_cursor *in, int size)
{
    return zoei_ase_skip(in, size) ? zoei_ase_little_endian(in->file + in->at - size, size) : 0;
}

static inline uint8_t zoei_ase_byte(zoei_ase_cursor *in)
{
    return (uint8_t)zoei_ase_field(in, 1);
}

static inline int zoei_ase_word(zoei_ase_cursor *in)
{
    return (int)zoei_ase_field(in, 2);
}

static inline uint32_t zoei_ase_dword(zoei_ase_cursor *in)
{
    return zoei_ase_field(in, 4);
}

/* What one chunk leaves for the next. Start from {.document = ..., .described = -1}. */
typedef struct zoei_ase_parser {
    zoei_ase_document *document;
    int described; /* The content that user data would belong to, or -1. */
    int slice_count;
    bool has_new_palette;
    bool met_unknown_chunk;
    bool met_unknown_cel;
} zoei_ase_parser;

/* Reads a chunk into the document's last frame. The caller checks `in->overrun`. */
bool zoei_ase_read_chunk(zoei_ase_parser *parser, int type, zoei_ase_cursor *in);

#endif

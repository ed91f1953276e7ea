/*
 * Saved state as portable bytes: a four-letter tag, a version byte, little-endian fields, and a
 * CRC-32 of all before it.
 */
#ifndef ZOE_BASE_RECORD_H
#define ZOE_BASE_RECORD_H

#include "base/fail.h"

#include <stddef.h>
#include <stdint.h>
#include <zoetrope/geometry.h>

typedef struct zoei_record_writer {
    uint8_t *bytes; /* NULL only measures. */
    size_t size;
} zoei_record_writer;

typedef void (*zoei_record_fields)(zoei_record_writer *writer, const void *state);

/* Returns the size needed, and writes only if all of it fits. */
size_t zoei_record_save(const char tag[4], int version, zoei_record_fields fields,
                        const void *state, void *bytes, size_t capacity);
void zoei_record_put(zoei_record_writer *writer, int64_t value, int size);
void zoei_record_put_float(zoei_record_writer *writer, float value);
void zoei_record_put_vec2(zoei_record_writer *writer, zoe_vec2 value);
void zoei_record_put_color(zoei_record_writer *writer, zoe_color value);
void zoei_record_put_transform(zoei_record_writer *writer, const zoe_transform *value);
void zoei_record_put_text(zoei_record_writer *writer, const char *text);

/* Reading past the end gives zeroes and sets `overrun`. */
typedef struct zoei_record_reader {
    const uint8_t *at;
    size_t left;
    bool overrun;
    int version;
} zoei_record_reader;

/* Reads versions from 1 up to `version`. `what` names the state in errors. */
bool zoei_record_open(zoei_record_reader *reader, const char tag[4], int version, const char *what,
                      const void *bytes, size_t size, zoe_error *error);
int64_t zoei_record_get(zoei_record_reader *reader, int size);
float zoei_record_get_float(zoei_record_reader *reader);
zoe_vec2 zoei_record_get_vec2(zoei_record_reader *reader);
zoe_color zoei_record_get_color(zoei_record_reader *reader);
zoe_transform zoei_record_get_transform(zoei_record_reader *reader);
const char *zoei_record_get_text(zoei_record_reader *reader);

/* Fails unless the fields were read to their end exactly, and their values are sane. */
bool zoei_record_close(const zoei_record_reader *reader, bool is_sane, const char *what,
                       zoe_error *error);

#endif

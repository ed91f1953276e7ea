#include "base/record.h"
#include "platform/sdl.h"

#include <math.h>
#include <string.h>

enum {
    TAG_SIZE = 4,
    CHECK_SIZE = 4
};

static void put_bytes(zoei_record_writer *writer, const void *bytes, size_t size)
{
    if (writer->bytes)
        memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

void zoei_record_put(zoei_record_writer *writer, int64_t value, int size)
{
    for (int i = 0; i < size; i++)
        put_bytes(writer, &(uint8_t){(uint8_t)((uint64_t)value >> (8 * i))}, 1);
}

void zoei_record_put_float(zoei_record_writer *writer, float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    /* Processors differ in the NaN that they make. */
    zoei_record_put(writer, isnan(value) ? 0x7FC00000 : bits, sizeof bits);
}

void zoei_record_put_vec2(zoei_record_writer *writer, zoe_vec2 value)
{
    zoei_record_put_float(writer, value.x);
    zoei_record_put_float(writer, value.y);
}

void zoei_record_put_color(zoei_record_writer *writer, zoe_color value)
{
    put_bytes(writer, (uint8_t[]){value.r, value.g, value.b, value.a}, 4);
}

void zoei_record_put_transform(zoei_record_writer *writer, const zoe_transform *value)
{
    zoei_record_put_vec2(writer, value->position);
    zoei_record_put_vec2(writer, value->scale);
    zoei_record_put_float(writer, value->degrees);
    zoei_record_put_float(writer, value->skew);
    zoei_record_put(writer, value->flip & ZOE_FLIP_BOTH, 1);
}

void zoei_record_put_text(zoei_record_writer *writer, const char *text)
{
    put_bytes(writer, text, strlen(text) + 1);
}

size_t zoei_record_save(const char tag[4], int version, zoei_record_fields fields,
                        const void *state, void *bytes, size_t capacity)
{
    zoei_record_writer measure = {.size = TAG_SIZE + 1 + CHECK_SIZE};
    fields(&measure, state);
    if (bytes && measure.size <= capacity) {
        zoei_record_writer writer = {.bytes = bytes};
        put_bytes(&writer, tag, TAG_SIZE);
        zoei_record_put(&writer, version, 1);
        fields(&writer, state);
        zoei_record_put(&writer, SDL_crc32(0, bytes, writer.size), CHECK_SIZE);
    }
    return measure.size;
}

int64_t zoei_record_get(zoei_record_reader *reader, int size)
{
    if (reader->left < (size_t)size) {
        reader->overrun = true;
        return 0;
    }
    uint64_t value = reader->at[size - 1] & 0x80 ? UINT64_MAX : 0;
    for (int i = size - 1; i >= 0; i--)
        value = value << 8 | reader->at[i];
    reader->at += size;
    reader->left -= (size_t)size;
    return (int64_t)value;
}

float zoei_record_get_float(zoei_record_reader *reader)
{
    int32_t bits = (int32_t)zoei_record_get(reader, sizeof bits);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

zoe_vec2 zoei_record_get_vec2(zoei_record_reader *reader)
{
    const float x = zoei_record_get_float(reader);
    return (zoe_vec2){x, zoei_record_get_float(reader)};
}

zoe_color zoei_record_get_color(zoei_record_reader *reader)
{
    const uint64_t bits = (uint64_t)zoei_record_get(reader, 4);
    return (zoe_color){(Uint8)bits, (Uint8)(bits >> 8), (Uint8)(bits >> 16), (Uint8)(bits >> 24)};
}

zoe_transform zoei_record_get_transform(zoei_record_reader *reader)
{
    zoe_transform value = {.position = zoei_record_get_vec2(reader)};
    value.scale = zoei_record_get_vec2(reader);
    value.degrees = zoei_record_get_float(reader);
    value.skew = zoei_record_get_float(reader);
    value.flip = (zoe_flip)(zoei_record_get(reader, 1) & ZOE_FLIP_BOTH);
    return value;
}

bool zoei_record_close(const zoei_record_reader *reader, bool is_sane, const char *what,
                       zoe_error *error)
{
    return (is_sane && !reader->overrun && !reader->left) ||
           zoei_fail(error, ZOE_ERROR_DATA, "the saved %s is damaged: impossible values", what);
}

const char *zoei_record_get_text(zoei_record_reader *reader)
{
    const uint8_t *start = reader->at;
    const uint8_t *end = memchr(start, 0, reader->left);
    if (!end) {
        reader->overrun = true;
        return "";
    }
    reader->left -= (size_t)(end + 1 - start);
    reader->at = end + 1;
    return (const char *)start;
}

bool zoei_record_open(zoei_record_reader *reader, const char tag[4], int version, const char *what,
                      const void *bytes, size_t size, zoe_error *error)
{
    const uint8_t *start = bytes;
    if (size < TAG_SIZE + 1 + CHECK_SIZE || memcmp(start, tag, TAG_SIZE) != 0)
        return zoei_fail(error, ZOE_ERROR_DATA, "these bytes are not a saved %s", what);
    zoei_record_reader check = {.at = start + size - CHECK_SIZE, .left = CHECK_SIZE};
    if ((uint32_t)zoei_record_get(&check, CHECK_SIZE) != SDL_crc32(0, start, size - CHECK_SIZE))
        return zoei_fail(error, ZOE_ERROR_DATA, "the saved %s is damaged: wrong checksum", what);
    if (start[TAG_SIZE] < 1 || start[TAG_SIZE] > version)
        return zoei_fail(error, ZOE_ERROR_UNSUPPORTED,
                         "the saved %s has version %d; this release reads up to version %d", what,
                         start[TAG_SIZE], version);
    *reader = (zoei_record_reader){.at = start + TAG_SIZE + 1,
                                   .left = size - TAG_SIZE - 1 - CHECK_SIZE,
                                   .version = start[TAG_SIZE]};
    return true;
}

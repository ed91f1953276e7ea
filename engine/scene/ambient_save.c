/* The clock and the entries of an ambient list as portable bytes. */
#include "base/clock.h"
#include "base/record.h"
#include "scene/ambient_state.h"

static const char TAG[] = "ZOEA";
enum {
    VERSION = 1
};

static void put_fields(zoei_record_writer *writer, const void *state)
{
    const zoe_ambient *ambient = state;
    zoei_record_put(writer, (int64_t)ambient->seed, 8);
    zoei_record_put(writer, ambient->now, 8);
    zoei_record_put(writer, ambient->entries.count, 4);
    for (int i = 0; i < ambient->entries.count; i++) {
        zoei_record_put(writer, ambient->entries.items[i].starts, 8);
        zoei_record_put(writer, ambient->entries.items[i].started_at, 8);
    }
}

size_t zoe_ambient_save(const zoe_ambient *ambient, void *bytes, size_t capacity)
{
    const zoe_ambient none = {0};
    return zoei_record_save(TAG, VERSION, put_fields, ambient ? ambient : &none, bytes, capacity);
}

bool zoe_ambient_restore(zoe_ambient *ambient, const void *bytes, size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    if (!zoei_require(ambient && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "ambient list", bytes, size, error))
        return false;
    const uint64_t seed = (uint64_t)zoei_record_get(&reader, 8);
    const zoe_time now = zoei_record_get(&reader, 8);
    const int64_t count = zoei_record_get(&reader, 4);
    if (count != ambient->entries.count)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "the saved ambient list has %lld entries, and this one %d",
                         (long long)count, ambient->entries.count);
    zoei_record_reader trial = reader;
    bool is_sane = now >= 0 && now <= ZOEI_LONGEST_TIME;
    for (int i = 0; i < count; i++) {
        const int64_t starts = zoei_record_get(&trial, 8);
        const zoe_time started_at = zoei_record_get(&trial, 8);
        is_sane = is_sane && starts >= 0 && starts <= ZOEI_LONGEST_TIME && started_at >= 0 &&
                  started_at <= now;
    }
    if (!zoei_record_close(&trial, is_sane, "ambient list", error))
        return false;
    ambient->seed = seed;
    ambient->now = now;
    for (int i = 0; i < count; i++) {
        ambient->entries.items[i].starts = zoei_record_get(&reader, 8);
        ambient->entries.items[i].started_at = zoei_record_get(&reader, 8);
    }
    return true;
}

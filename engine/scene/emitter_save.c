/* An emitter's clock, place and particles as portable bytes. */
#include "base/clock.h"
#include "base/record.h"
#include "scene/emitter_state.h"

static const char TAG[] = "ZOEE";
enum {
    VERSION = 1
};

enum {
    IS_ON = 1,
    LACKS_POINT = 2
};

static void put_fields(zoei_record_writer *writer, const void *state)
{
    const zoe_emitter *emitter = state;
    zoei_record_put(writer,
                    zoei_emitter_is_on(emitter) * IS_ON | emitter->lacks_point * LACKS_POINT, 1);
    zoei_record_put(writer, (int64_t)emitter->seed, 8);
    zoei_record_put(writer, emitter->now, 8);
    zoei_record_put(writer, emitter->owed, 8);
    zoei_record_put_transform(writer, &emitter->place);
    zoei_record_put(writer, emitter->first, 8);
    zoei_record_put(writer, emitter->thrown - emitter->first, 4);
    for (int64_t n = emitter->first; n < emitter->thrown; n++) {
        const zoei_particle *particle = &emitter->particles[n % emitter->most];
        zoei_record_put(writer, particle->born, 8);
        zoei_record_put(writer, particle->dies, 8);
        zoei_record_put_vec2(writer, particle->origin);
        zoei_record_put_vec2(writer, particle->velocity);
        zoei_record_put_float(writer, particle->scale);
        zoei_record_put_float(writer, particle->degrees);
        zoei_record_put_float(writer, particle->spin);
    }
}

size_t zoe_emitter_save(const zoe_emitter *emitter, void *bytes, size_t capacity)
{
    static const zoe_emitter none;
    return zoei_record_save(TAG, VERSION, put_fields, emitter ? emitter : &none, bytes, capacity);
}

static zoei_particle get_particle(zoei_record_reader *reader)
{
    zoei_particle particle = {.born = zoei_record_get(reader, 8)};
    particle.dies = zoei_record_get(reader, 8);
    particle.origin = zoei_record_get_vec2(reader);
    particle.velocity = zoei_record_get_vec2(reader);
    particle.scale = zoei_record_get_float(reader);
    particle.degrees = zoei_record_get_float(reader);
    particle.spin = zoei_record_get_float(reader);
    return particle;
}

bool zoe_emitter_restore(zoe_emitter *emitter, const void *bytes, size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    if (!zoei_require(emitter && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "emitter", bytes, size, error))
        return false;
    zoe_emitter read = *emitter;
    const int64_t flags = zoei_record_get(&reader, 1);
    read.is_on = flags & IS_ON;
    read.lacks_point = flags & LACKS_POINT;
    read.was_attached = zoei_parent_of(&emitter->rider) != NULL;
    read.seed = (uint64_t)zoei_record_get(&reader, 8);
    read.now = zoei_record_get(&reader, 8);
    read.owed = zoei_record_get(&reader, 8);
    read.place = zoei_record_get_transform(&reader);
    read.first = zoei_record_get(&reader, 8);
    const int64_t count = zoei_record_get(&reader, 4);
    if (count > emitter->most)
        return zoei_fail(error, ZOE_ERROR_LIMIT,
                         "the saved emitter has %lld particles, over this one's most of %d",
                         (long long)count, emitter->most);
    bool is_sane = read.now >= 0 && read.now <= ZOEI_LONGEST_TIME && read.owed >= 0 && count >= 0 &&
                   read.first >= 0 && read.first <= ZOEI_LONGEST_TIME;
    zoei_record_reader trial = reader;
    for (int64_t i = 0; i < count; i++) {
        const zoei_particle particle = get_particle(&trial);
        is_sane = is_sane && particle.born >= 0 && particle.born <= read.now;
    }
    if (!zoei_record_close(&trial, is_sane, "emitter", error))
        return false;
    for (read.thrown = read.first; read.thrown < read.first + count; read.thrown++)
        read.particles[read.thrown % read.most] = get_particle(&reader);
    *emitter = read;
    return true;
}

/* A cloth's motion as portable bytes. */
#include "base/record.h"
#include "scene/cloth_state.h"

#include <math.h>

static const char TAG[] = "ZOEC";
enum {
    VERSION = 1,
    /* The wind, and both ends of both rods. */
    FIXED_VECTORS = 5
};

static int vector_count(const zoe_cloth *cloth)
{
    return FIXED_VECTORS + 2 * cloth->options.columns * cloth->options.rows;
}

static zoe_vec2 *vector_at(const zoe_cloth *cloth, int index)
{
    const zoe_vec2 *fixed[FIXED_VECTORS] = {&cloth->wind, &cloth->now.left, &cloth->now.right,
                                            &cloth->stepped.left, &cloth->stepped.right};
    if (index < FIXED_VECTORS)
        return (zoe_vec2 *)fixed[index];
    zoei_cloth_particle *particle = &cloth->particles[(index - FIXED_VECTORS) / 2];
    return (index - FIXED_VECTORS) % 2 ? &particle->before : &particle->at;
}

static void put_fields(zoei_record_writer *writer, const void *state)
{
    const zoe_cloth *cloth = state;
    zoei_record_put(writer, cloth->options.columns, 1);
    zoei_record_put(writer, cloth->options.rows, 1);
    zoei_record_put(writer, cloth->is_hung, 1);
    zoei_record_put(writer, cloth->phase, 1);
    zoei_record_put(writer, cloth->unstepped, 4);
    for (int i = 0; i < vector_count(cloth); i++)
        zoei_record_put_vec2(writer, *vector_at(cloth, i));
}

size_t zoe_cloth_save(const zoe_cloth *cloth, void *bytes, size_t capacity)
{
    const zoe_cloth none = {0};
    return zoei_record_save(TAG, VERSION, put_fields, cloth ? cloth : &none, bytes, capacity);
}

bool zoe_cloth_restore(zoe_cloth *cloth, const void *bytes, size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    if (!zoei_require(cloth && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "cloth", bytes, size, error))
        return false;
    const int columns = (int)zoei_record_get(&reader, 1);
    const int rows = (int)zoei_record_get(&reader, 1);
    if (columns != cloth->options.columns || rows != cloth->options.rows)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "the saved cloth has %dx%d particles, and this one %dx%d", columns, rows,
                         cloth->options.columns, cloth->options.rows);
    const bool is_hung = zoei_record_get(&reader, 1);
    const int phase = (int)zoei_record_get(&reader, 1);
    const zoe_time unstepped = zoei_record_get(&reader, 4);
    bool is_sane = phase >= 0 && phase < ZOEI_CLOTH_RATE && unstepped >= 0 &&
                   unstepped < ZOE_SECOND / ZOEI_CLOTH_RATE;
    zoei_record_reader trial = reader;
    for (int i = 0; i < 2 * vector_count(cloth); i++)
        is_sane &= fabsf(zoei_record_get_float(&trial)) <= 4 * ZOEI_CLOTH_LARGEST;
    if (!zoei_record_close(&trial, is_sane, "cloth", error))
        return false;
    cloth->is_hung = is_hung;
    cloth->phase = phase;
    cloth->unstepped = unstepped;
    for (int i = 0; i < vector_count(cloth); i++)
        *vector_at(cloth, i) = zoei_record_get_vec2(&reader);
    return true;
}

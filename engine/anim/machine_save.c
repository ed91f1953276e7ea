/* A running machine as portable bytes. docs/saving.md gives the layout. */
#include "anim/graph.h"
#include "base/record.h"

static const char TAG[] = "ZOEM";
enum {
    VERSION = 1
};

/* Parameters go in the graph's order, so that equal states give equal bytes. */
static void put_fields(zoei_record_writer *writer, const void *state)
{
    const zoei_machine *machine = state;
    const zoei_graph *graph = zoei_graph_by_id(machine->clips, machine->graph_id);
    zoei_record_put(writer, graph != NULL, 1);
    if (!graph)
        return;
    const zoei_names *names = machine->clips->names;
    zoei_record_put_text(writer, zoei_names_text(names, machine->graph_id));
    zoei_record_put_text(writer, zoei_names_text(names, machine->state_id));
    zoei_record_put(writer, machine->entered | machine->clip_end << 1, 1);
    zoei_record_put(writer, machine->facing, 1);
    zoei_record_put_float(writer, machine->heading.x);
    zoei_record_put_float(writer, machine->heading.y);
    zoei_record_put(writer, graph->parameter_count, 1);
    for (int i = 0; i < graph->parameter_count; i++) {
        const char *name = zoei_names_text(names, graph->parameter_ids[i]);
        zoei_record_put_text(writer, name);
        zoei_record_put_float(writer, zoe_machine_get(state, name));
    }
}

size_t zoe_machine_save(const zoe_machine *machine, void *bytes, size_t capacity)
{
    const zoe_machine none = {0};
    return zoei_record_save(TAG, VERSION, put_fields, machine ? machine : &none, bytes, capacity);
}

static bool get_fields(zoei_record_reader *reader, zoe_machine *machine, const zoe_clips *clips,
                       zoe_error *error)
{
    zoei_machine *state = (zoei_machine *)machine;
    if (!zoe_machine_init(machine, clips, zoei_record_get_text(reader), error))
        return false;
    const char *name = zoei_record_get_text(reader);
    if (!zoe_machine_enter(machine, name, error))
        return false;
    int64_t flags = zoei_record_get(reader, 1);
    state->entered = flags & 1;
    state->clip_end = flags & 2;
    state->facing = (uint8_t)zoei_record_get(reader, 1);
    state->heading.x = zoei_record_get_float(reader);
    state->heading.y = zoei_record_get_float(reader);
    for (int64_t count = zoei_record_get(reader, 1); count > 0; count--) {
        /* One that the graph no longer tests has no effect, and is dropped. */
        name = zoei_record_get_text(reader);
        zoe_machine_set(machine, name, zoei_record_get_float(reader));
    }
    return true;
}

bool zoe_machine_restore(zoe_machine *machine, const zoe_clips *clips, const void *bytes,
                         size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    zoe_machine restored = {0};
    if (!zoei_require(machine && clips && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "state machine", bytes, size, error))
        return false;
    if (zoei_record_get(&reader, 1) && !get_fields(&reader, &restored, clips, error))
        return zoei_fail_at(error, "the saved state machine");
    if (reader.overrun || reader.left || (unsigned)zoe_machine_facing(&restored) >= ZOEI_FACINGS)
        return zoei_fail(error, ZOE_ERROR_DATA,
                         "the saved state machine is damaged: impossible values");
    *machine = restored;
    return true;
}

/* A running machine as portable bytes. docs/saving.md gives the layout. */
#include "anim/graph.h"
#include "base/record.h"

static const char TAG[] = "ZOEM";
enum {
    /* It adds the time that triggers have left. A machine with none is still written as version 1.
     */
    VERSION = 2
};

static int version_of(const zoei_machine *machine)
{
    const zoei_graph *graph = zoei_graph_by_id(machine->clips, machine->graph_id);
    return graph && graph->has_expiries ? VERSION : 1;
}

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
        const int slot = zoei_machine_slot(machine, graph->parameter_ids[i]);
        if (version_of(machine) >= 2)
            zoei_record_put(writer, slot < 0 ? 0 : machine->parameters[slot].left, 8);
    }
}

size_t zoe_machine_save(const zoe_machine *machine, void *bytes, size_t capacity)
{
    const zoe_machine none = {0};
    const zoei_machine *state = (const zoei_machine *)(machine ? machine : &none);
    return zoei_record_save(TAG, version_of(state), put_fields, state, bytes, capacity);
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
        const int slot = zoei_machine_slot(state, zoe_clips_name_id(clips, name));
        const zoe_time left = reader->version >= 2 ? zoei_record_get(reader, 8) : 0;
        if (slot >= 0 && left > 0)
            state->parameters[slot].left = left;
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
    if (!zoei_record_close(&reader, (unsigned)zoe_machine_facing(&restored) < ZOEI_FACINGS,
                           "state machine", error))
        return false;
    *machine = restored;
    return true;
}

/* A graph of states turned back into its description, for tools. */
#include "anim/graph.h"

static const char *text_of(const zoei_names *names, int id)
{
    return id ? zoei_names_text(names, id) : NULL;
}

static zoe_state_desc describe_state(const zoei_state *state, const zoei_names *names)
{
    const zoei_compass *compass = &state->compass;
    const char *given[ZOEI_FACINGS];
    bool mirror = false;
    for (int facing = 0; facing < ZOEI_FACINGS; facing++) {
        const bool is_mirrored = compass->mirrored >> facing & 1;
        given[facing] = is_mirrored ? NULL : text_of(names, compass->clip_ids[facing]);
        mirror = mirror || is_mirrored;
    }
    return (zoe_state_desc){
        text_of(names, state->name_id),
        text_of(names, state->clip_id),
        {given[0], given[1], given[2], given[3], given[4], given[5], given[6], given[7], mirror}};
}

static zoe_transition_desc describe_transition(const zoei_transition *transition,
                                               const zoe_state_desc *states,
                                               const zoei_names *names)
{
    zoe_transition_desc desc = {.from = transition->from < 0 ? NULL : states[transition->from].name,
                                .to = states[transition->to].name,
                                .at_end = transition->at_end,
                                .window = text_of(names, transition->window_id)};
    for (int i = 0; i < transition->condition_count; i++) {
        const zoei_condition *condition = &transition->conditions[i];
        desc.when[i] = (zoe_condition){text_of(names, condition->parameter_id), condition->test,
                                       condition->threshold};
    }
    return desc;
}

bool zoei_graph_describe(zoei_graph *graph, const zoei_names *names, zoe_error *error)
{
    zoe_state_desc *states = zoei_allocate((size_t)graph->state_count, sizeof *states, error);
    zoe_transition_desc *transitions =
        zoei_allocate((size_t)graph->transition_count, sizeof *transitions, error);
    zoe_expiry *expiries = zoei_allocate((size_t)graph->parameter_count, sizeof *expiries, error);
    graph->desc = (zoe_graph_desc){text_of(names, graph->name_id),
                                   states,
                                   graph->state_count,
                                   transitions,
                                   graph->transition_count,
                                   expiries,
                                   0};
    if (!states || !transitions || !expiries)
        return false;
    for (int i = 0; i < graph->state_count; i++)
        states[i] = describe_state(&graph->states[i], names);
    for (int i = 0; i < graph->transition_count; i++)
        transitions[i] = describe_transition(&graph->transitions[i], states, names);
    for (int i = 0; i < graph->parameter_count; i++)
        if (graph->expiries[i])
            expiries[graph->desc.expiry_count++] = (zoe_expiry){
                text_of(names, graph->parameter_ids[i]), zoe_time_to_seconds(graph->expiries[i])};
    return true;
}

int zoe_clips_graph_count(const zoe_clips *clips)
{
    return clips ? clips->graphs.count : 0;
}

zoe_graph_desc zoe_clips_describe_graph(const zoe_clips *clips, int index)
{
    return index >= 0 && index < zoe_clips_graph_count(clips) ? clips->graphs.items[index]->desc
                                                              : (zoe_graph_desc){0};
}

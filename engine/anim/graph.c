/* Checks a graph's description and stores it in a set of clips. */
#include "anim/graph.h"

#include "base/clock.h"

void zoei_graph_free(zoei_graph *graph)
{
    if (graph) {
        SDL_free(graph->states);
        SDL_free(graph->transitions);
        SDL_free((void *)graph->desc.states);
        SDL_free((void *)graph->desc.transitions);
        SDL_free((void *)graph->desc.expiries);
    }
    SDL_free(graph);
}

const zoei_graph *zoei_graph_by_id(const zoe_clips *clips, int name_id)
{
    int place = clips ? zoei_id_map_get(&clips->graph_by_name, name_id) : 0;
    return place ? clips->graphs.items[place - 1] : NULL;
}

int zoei_graph_find_parameter(const zoei_graph *graph, int id)
{
    for (int i = 0; i < graph->parameter_count; i++)
        if (graph->parameter_ids[i] == id)
            return i;
    return -1;
}

int zoei_graph_find_state(const zoei_graph *graph, int name_id)
{
    for (int i = 0; i < graph->state_count; i++)
        if (graph->states[i].name_id == name_id)
            return i;
    return -1;
}

static zoei_graph *allocate_graph(zoe_clips *clips, const char *name, int state_count,
                                  int transition_count, zoe_error *error)
{
    int id = zoei_names_add(clips->names, name, error);
    if (!id || !zoei_reserve(&clips->graphs, 1, error) ||
        !zoei_id_map_reserve(&clips->graph_by_name, id, error) ||
        !zoei_within_limit(clips->keyframes + state_count + transition_count, clips->most_keyframes,
                           "keyframes, events, states and transitions", "keyframes", error))
        return NULL;
    zoei_graph *graph = zoei_allocate(1, sizeof *graph, error);
    if (!graph)
        return NULL;
    *graph = (zoei_graph){
        .name_id = id,
        .from_code = clips->sealed,
        .states = zoei_allocate((size_t)state_count, sizeof(zoei_state), error),
        .state_count = state_count,
        .transitions = zoei_allocate((size_t)transition_count, sizeof(zoei_transition), error),
        .transition_count = transition_count,
    };
    if (graph->states && graph->transitions)
        return graph;
    zoei_graph_free(graph);
    return NULL;
}

static bool keep_if(bool built, zoe_clips *clips, zoei_graph *graph, zoe_error *error)
{
    if (!built || !zoei_graph_describe(graph, clips->names, error)) {
        zoei_graph_free(graph);
        return false;
    }
    clips->graphs.items[clips->graphs.count++] = graph;
    clips->graph_by_name.items[graph->name_id] = clips->graphs.count;
    clips->keyframes += graph->state_count + graph->transition_count;
    return true;
}

/* `state_names` gives each state the id of its index + 1. */
static bool build_state(zoei_state *state, const zoe_state_desc *desc, zoe_clips *clips,
                        zoei_names *state_names, zoe_error *error)
{
    if (!desc->name)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "it has no name");
    if (zoei_names_find(state_names, desc->name))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "another is named \"%.200s\"", desc->name);
    state->name_id = zoei_names_add(clips->names, desc->name, error);
    if (!state->name_id || !zoei_names_add(state_names, desc->name, error))
        return false;
    if (!zoei_directions_desc_is_empty(&desc->directions))
        return desc->clip ? zoei_fail(error, ZOE_ERROR_ARGUMENT, "it has a clip and directions too")
                          : zoei_compass_build(&state->compass, clips, &desc->directions, error);
    const zoe_clip *clip = zoe_clips_find(clips, desc->clip ? desc->clip : desc->name, error);
    state->clip_id = clip ? clip->name_id : 0;
    return clip != NULL;
}

static bool find_state(const zoei_names *state_names, const char *name, int *index,
                       zoe_error *error)
{
    *index = zoei_names_find(state_names, name) - 1;
    if (*index >= 0)
        return true;
    zoei_suggestions closest = {.wanted = name ? name : ""};
    for (int id = 1; id <= state_names->list.count; id++)
        zoei_suggest(&closest, zoei_names_text(state_names, id));
    zoei_error_unknown(error, "state", &closest);
    return false;
}

static bool add_condition(zoei_graph *graph, zoei_transition *transition,
                          const zoe_condition *condition, zoe_clips *clips, zoe_error *error)
{
    if ((unsigned)condition->test > ZOE_IF_TRIGGERED)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "%d is not a test", (int)condition->test);
    int id = zoei_names_add(clips->names, condition->parameter, error);
    if (!id)
        return false;
    if (zoei_graph_find_parameter(graph, id) < 0) {
        if (graph->parameter_count == ZOE_MAX_PARAMETERS)
            return zoei_fail(error, ZOE_ERROR_LIMIT,
                             "\"%.200s\" is over the limit of %d parameters", condition->parameter,
                             ZOE_MAX_PARAMETERS);
        graph->parameter_ids[graph->parameter_count++] = id;
    }
    transition->conditions[transition->condition_count++] =
        (zoei_condition){id, condition->test, condition->threshold};
    return true;
}

/* Each clip is visited once, however many graphs and transitions name a window. */
static bool note_windows(zoe_clips *clips, zoe_error *error)
{
    for (; clips->windows_noted < clips->list.count; clips->windows_noted++) {
        const zoe_clip_desc *desc = &clips->list.items[clips->windows_noted]->timeline.desc;
        for (int w = 0; w < desc->window_count; w++) {
            const int id = zoei_names_find(clips->names, desc->windows[w].name);
            if (!zoei_id_map_reserve(&clips->is_window, id, error))
                return false;
            clips->is_window.items[id] = true;
        }
    }
    return true;
}

static bool find_window(zoe_clips *clips, const char *name, int *id, zoe_error *error)
{
    if (!note_windows(clips, error))
        return false;
    *id = zoei_names_find(clips->names, name);
    if (zoei_id_map_get(&clips->is_window, *id))
        return true;
    zoei_suggestions closest = {.wanted = name};
    for (int i = 0; i < clips->list.count; i++) {
        const zoe_clip_desc *desc = &clips->list.items[i]->timeline.desc;
        for (int w = 0; w < desc->window_count; w++)
            zoei_suggest(&closest, desc->windows[w].name);
    }
    zoei_error_unknown(error, "window", &closest);
    return false;
}

/* Sets those of the parameters that some condition takes as a trigger. */
static void find_triggers(const zoei_graph *graph, bool is_trigger[ZOE_MAX_PARAMETERS])
{
    for (int i = 0; i < graph->transition_count; i++) {
        const zoei_transition *transition = &graph->transitions[i];
        for (int c = 0; c < transition->condition_count; c++) {
            const zoei_condition *condition = &transition->conditions[c];
            if (condition->test == ZOE_IF_TRIGGERED)
                is_trigger[zoei_graph_find_parameter(graph, condition->parameter_id)] = true;
        }
    }
}

static bool add_expiries(zoei_graph *graph, const zoe_graph_desc *desc, const zoe_clips *clips,
                         zoe_error *error)
{
    bool is_trigger[ZOE_MAX_PARAMETERS] = {0};
    find_triggers(graph, is_trigger);
    for (int i = 0; desc->expiries && i < desc->expiry_count; i++) {
        const zoe_expiry *expiry = &desc->expiries[i];
        const int index =
            zoei_graph_find_parameter(graph, zoe_clips_name_id(clips, expiry->trigger));
        if (index < 0 || !is_trigger[index]) {
            zoei_suggestions closest = {.wanted = expiry->trigger ? expiry->trigger : ""};
            for (int known = 0; known < graph->parameter_count; known++)
                if (is_trigger[known])
                    zoei_suggest(&closest,
                                 zoei_names_text(clips->names, graph->parameter_ids[known]));
            zoei_error_unknown(error, "trigger", &closest);
            return false;
        }
        graph->expiries[index] = zoei_elapsed(expiry->seconds);
        graph->has_expiries = true;
        if (!graph->expiries[index])
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "trigger \"%.200s\" expires after %g seconds; that must be above 0",
                             expiry->trigger, expiry->seconds);
    }
    return true;
}

static bool build_transition(zoei_graph *graph, zoei_transition *transition,
                             const zoe_transition_desc *desc, zoe_clips *clips,
                             const zoei_names *state_names, zoe_error *error)
{
    transition->from = -1;
    transition->at_end = desc->at_end;
    if ((desc->from && !find_state(state_names, desc->from, &transition->from, error)) ||
        !find_state(state_names, desc->to, &transition->to, error))
        return false;
    if (desc->window && !find_window(clips, desc->window, &transition->window_id, error))
        return false;
    for (int i = 0; i < ZOEI_COUNT(desc->when); i++)
        if (desc->when[i].parameter &&
            !add_condition(graph, transition, &desc->when[i], clips, error))
            return false;
    return true;
}

static bool build_graph(zoei_graph *graph, const zoe_graph_desc *desc, zoe_clips *clips,
                        zoe_error *error)
{
    zoei_names state_names = {0};
    bool built = true;
    for (int i = 0; built && i < desc->state_count; i++)
        built = build_state(&graph->states[i], &desc->states[i], clips, &state_names, error) ||
                zoei_fail_at(error, "state %d", i);
    for (int i = 0; built && i < desc->transition_count; i++)
        built = build_transition(graph, &graph->transitions[i], &desc->transitions[i], clips,
                                 &state_names, error) ||
                zoei_fail_at(error, "transition %d", i);
    zoei_names_free(&state_names);
    return built;
}

bool zoe_clips_add_graph(zoe_clips *clips, const zoe_graph_desc *desc, zoe_error *error)
{
    if (!zoei_require(
            clips && desc && desc->states && (desc->transitions || !desc->transition_count), error))
        return false;
    const char *name = desc->name ? desc->name : "default";
    zoei_graph *graph = NULL;
    if (desc->state_count < 1 || desc->transition_count < 0)
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "it has %d states and %d transitions",
                       desc->state_count, desc->transition_count);
    else if (zoei_graph_by_id(clips, zoei_names_find(clips->names, name)))
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "that name is taken");
    else
        graph = allocate_graph(clips, name, desc->state_count, desc->transition_count, error);
    return (graph && keep_if(build_graph(graph, desc, clips, error) &&
                                 add_expiries(graph, desc, clips, error),
                             clips, graph, error)) ||
           zoei_fail_at(error, "graph \"%.200s\"", name);
}

static bool translate(int *id, const zoe_clips *from, zoe_clips *to, zoe_error *error)
{
    if (!*id)
        return true;
    *id = zoei_names_add(to->names, zoei_names_text(from->names, *id), error);
    return *id != 0;
}

static bool copy_graph(zoei_graph *graph, const zoei_graph *source, const zoe_clips *from,
                       zoe_clips *to, zoe_error *error)
{
    bool copied = true;
    for (int i = 0; i < source->state_count; i++) {
        zoei_state *state = &graph->states[i];
        *state = source->states[i];
        copied = copied && translate(&state->name_id, from, to, error) &&
                 translate(&state->clip_id, from, to, error);
        for (int facing = 0; facing < ZOEI_FACINGS; facing++)
            copied = copied && translate(&state->compass.clip_ids[facing], from, to, error);
    }
    for (int i = 0; i < source->transition_count; i++) {
        zoei_transition *transition = &graph->transitions[i];
        *transition = source->transitions[i];
        copied = copied && translate(&transition->window_id, from, to, error);
        for (int c = 0; c < transition->condition_count; c++)
            copied = copied && translate(&transition->conditions[c].parameter_id, from, to, error);
    }
    graph->parameter_count = source->parameter_count;
    graph->has_expiries = source->has_expiries;
    for (int i = 0; i < source->parameter_count; i++) {
        graph->parameter_ids[i] = source->parameter_ids[i];
        graph->expiries[i] = source->expiries[i];
        copied = copied && translate(&graph->parameter_ids[i], from, to, error);
    }
    return copied;
}

bool zoei_clips_copy_graphs(zoe_clips *clips, const zoe_clips *source, int home, zoe_error *error)
{
    for (int i = 0; i < source->graphs.count; i++) {
        const zoei_graph *original = source->graphs.items[i];
        const char *name = zoei_names_text(source->names, original->name_id);
        if (zoei_graph_by_id(clips, zoei_names_find(clips->names, name)))
            continue;
        zoei_graph *graph =
            allocate_graph(clips, name, original->state_count, original->transition_count, error);
        if (!graph ||
            !keep_if(copy_graph(graph, original, source, clips, error), clips, graph, error))
            return false;
        graph->home = home + original->home;
    }
    return true;
}

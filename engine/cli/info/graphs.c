/* Graphs of states, with their parameters and transitions. */
#include "info.h"

#include <string.h>
#include <zoetrope/machine.h>

static const char *const FACINGS[] = {"down", "down_left", "left",  "up_left",
                                      "up",   "up_right",  "right", "down_right"};
static const char *const TESTS[] = {"set", "clear", "above", "below", "triggered"};
static const char *const KINDS[] = {"flag", "flag", "number", "number", "trigger"};

typedef struct parameter {
    const char *name;
    zoe_test test;   /* The last in zoe_test's order, which tells its kind. */
    zoe_time expiry; /* Or 0. */
} parameter;

typedef struct parameters {
    parameter items[ZOE_MAX_PARAMETERS];
    int count;
} parameters;

static parameter *find_or_add(parameters *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];
    list->items[list->count].name = name;
    return &list->items[list->count++];
}

static int count_conditions(const zoe_transition_desc *transition)
{
    int count = 0;
    while (count < ZOE_MAX_CONDITIONS && transition->when[count].parameter)
        count++;
    return count;
}

static parameters parameters_of(const zoe_graph_desc *graph)
{
    parameters list = {0};
    for (int i = 0; i < graph->transition_count; i++) {
        for (int c = 0; c < count_conditions(&graph->transitions[i]); c++) {
            zoe_condition condition = graph->transitions[i].when[c];
            parameter *known = find_or_add(&list, condition.parameter);
            known->test = SDL_max(known->test, condition.test);
        }
    }
    for (int i = 0; i < graph->expiry_count; i++)
        find_or_add(&list, graph->expiries[i].trigger)->expiry =
            zoe_time_from_seconds(graph->expiries[i].seconds);
    return list;
}

static const char *clip_facing(const zoe_directions_desc *set, size_t facing)
{
    const char *const names[] = {set->down, set->down_left, set->left,  set->up_left,
                                 set->up,   set->up_right,  set->right, set->down_right};
    return names[facing];
}

static bool has_threshold(zoe_condition condition)
{
    return condition.test == ZOE_IF_ABOVE || condition.test == ZOE_IF_BELOW;
}

static void print_state_json(const char *before, const zoe_state_desc *state)
{
    info_open_named(before, state->name);
    if (state->clip) {
        info_json_text(", \"clip\": ", state->clip);
        putchar('}');
        return;
    }
    fputs(", \"directions\": {", stdout);
    for (size_t i = 0; i < SDL_arraysize(FACINGS); i++) {
        if (clip_facing(&state->directions, i)) {
            printf("\"%s\": ", FACINGS[i]);
            info_json_text("", clip_facing(&state->directions, i));
            fputs(", ", stdout);
        }
    }
    printf("\"mirror\": %s}}", state->directions.mirror ? "true" : "false");
}

static void print_transition_json(const char *before, const zoe_transition_desc *transition)
{
    printf("%s{", before);
    if (transition->from)
        info_json_text("\"from\": ", transition->from);
    info_json_text(transition->from ? ", \"to\": " : "\"to\": ", transition->to);
    fputs(", \"when\": [", stdout);
    for (int i = 0; i < count_conditions(transition); i++) {
        zoe_condition condition = transition->when[i];
        info_json_text(i ? ", {\"parameter\": " : "{\"parameter\": ", condition.parameter);
        printf(", \"test\": \"%s\"", TESTS[condition.test]);
        if (has_threshold(condition))
            info_float(", \"threshold\": ", condition.threshold);
        putchar('}');
    }
    putchar(']');
    if (transition->window)
        info_json_text(", \"window\": ", transition->window);
    printf(", \"at_end\": %s}", transition->at_end ? "true" : "false");
}

static void print_graph_json(const char *before, const zoe_graph_desc *graph)
{
    info_open_named(before, graph->name);
    fputs(",\n   \"states\": [", stdout);
    for (int i = 0; i < graph->state_count; i++)
        print_state_json(i ? ",\n    " : "\n    ", &graph->states[i]);
    fputs("],\n   \"parameters\": [", stdout);
    parameters list = parameters_of(graph);
    for (int i = 0; i < list.count; i++) {
        info_open_named(i ? ", " : "", list.items[i].name);
        printf(", \"kind\": \"%s\"", KINDS[list.items[i].test]);
        if (list.items[i].expiry) {
            fputs(", \"expires_ms\": ", stdout);
            cli_print_ms(list.items[i].expiry);
        }
        putchar('}');
    }
    fputs("],\n   \"transitions\": [", stdout);
    for (int i = 0; i < graph->transition_count; i++)
        print_transition_json(i ? ",\n    " : "\n    ", &graph->transitions[i]);
    fputs("]}", stdout);
}

void info_graphs_json(const zoe_clips *clips)
{
    for (int i = 0; i < zoe_clips_graph_count(clips); i++) {
        zoe_graph_desc graph = zoe_clips_describe_graph(clips, i);
        print_graph_json(i ? ",\n  " : ",\n \"graphs\": [\n  ", &graph);
    }
    fputs(zoe_clips_graph_count(clips) ? "]" : "", stdout);
}

static void summarise_state(const zoe_state_desc *state)
{
    info_text("    state ", state->name);
    if (state->clip)
        info_text(": ", state->clip);
    const char *before = ": ";
    for (size_t i = 0; i < SDL_arraysize(FACINGS); i++) {
        if (clip_facing(&state->directions, i)) {
            printf("%s%s", before, FACINGS[i]);
            info_text(" ", clip_facing(&state->directions, i));
            before = ", ";
        }
    }
    puts(state->directions.mirror ? "; mirrored" : "");
}

static void summarise_transition(const zoe_transition_desc *transition)
{
    info_text("    from ", transition->from ? transition->from : "any state");
    info_text(" to ", transition->to);
    for (int i = 0; i < count_conditions(transition); i++) {
        zoe_condition condition = transition->when[i];
        info_text(i ? " and " : " when ", condition.parameter);
        printf(" is %s", TESTS[condition.test]);
        if (has_threshold(condition))
            info_float(" ", condition.threshold);
    }
    if (transition->window)
        info_text(", in window ", transition->window);
    puts(transition->at_end ? ", at the end" : "");
}

static void summarise_graph(const zoe_graph_desc *graph)
{
    info_text("  ", graph->name);
    puts(":");
    for (int i = 0; i < graph->state_count; i++)
        summarise_state(&graph->states[i]);
    parameters list = parameters_of(graph);
    for (int i = 0; i < list.count; i++) {
        printf("    %s", KINDS[list.items[i].test]);
        info_text(" ", list.items[i].name);
        if (list.items[i].expiry) {
            fputs(", expires after ", stdout);
            cli_print_ms(list.items[i].expiry);
        }
        puts(list.items[i].expiry ? " ms" : "");
    }
    for (int i = 0; i < graph->transition_count; i++)
        summarise_transition(&graph->transitions[i]);
}

void info_graphs_summary(const zoe_clips *clips)
{
    if (zoe_clips_graph_count(clips))
        printf("\nGraphs: %d\n", zoe_clips_graph_count(clips));
    for (int i = 0; i < zoe_clips_graph_count(clips); i++) {
        zoe_graph_desc graph = zoe_clips_describe_graph(clips, i);
        summarise_graph(&graph);
    }
}

/* A graph of states, and a machine running in one. Both go by name ids, which survive reloads. */
#ifndef ZOE_ANIM_GRAPH_H
#define ZOE_ANIM_GRAPH_H

#include "anim/facing.h"

#include <zoetrope/machine.h>

typedef struct zoei_state {
    int name_id;
    int clip_id; /* 0 for a directional state. */
    zoei_compass compass;
} zoei_state;

typedef struct zoei_condition {
    int parameter_id;
    zoe_test test;
    float threshold;
} zoei_condition;

typedef struct zoei_transition {
    int from; /* A state's index, or -1 for any. */
    int to;
    zoei_condition conditions[ZOE_MAX_CONDITIONS];
    int condition_count;
    bool at_end;
    int window_id; /* Or 0. */
} zoei_transition;

struct zoei_graph {
    int name_id;
    int home; /* As a clip's. */
    bool from_code;
    zoei_state *states;
    int state_count;
    zoei_transition *transitions;
    int transition_count;
    int parameter_ids[ZOE_MAX_PARAMETERS];
    zoe_time expiries[ZOE_MAX_PARAMETERS]; /* By parameter; 0 for none. */
    int parameter_count;
    bool has_expiries;
    zoe_graph_desc desc; /* Owns its arrays. Its text lies among the names. */
};

void zoei_graph_free(zoei_graph *graph);

/* Fills in its `desc`. */
bool zoei_graph_describe(zoei_graph *graph, const zoei_names *names, zoe_error *error);
const zoei_graph *zoei_graph_by_id(const zoe_clips *clips, int name_id);

/* Its index among the parameters, or -1. */
int zoei_graph_find_parameter(const zoei_graph *graph, int id);
int zoei_graph_find_state(const zoei_graph *graph, int name_id);

/* Copies the graphs of a set whose clips were copied to index `home`, unless a name is taken. */
bool zoei_clips_copy_graphs(zoe_clips *clips, const zoe_clips *source, int home, zoe_error *error);

typedef struct zoei_parameter {
    int id;
    float value;
    zoe_time left; /* Until it expires; 0 if it does not. */
} zoei_parameter;

typedef struct ZOEI_OVERLAY zoei_machine {
    const zoe_clips *clips;
    int graph_id;
    int state_id;
    int state_hint; /* Where the state was last found. */
    int clip_id;    /* What the state last chose; 0 after a restore. */
    zoe_vec2 heading;
    uint8_t facing;
    bool entered;  /* The state's clip has been started. */
    bool clip_end; /* The last event ended the clip or its cycle. */
    zoei_parameter parameters[ZOE_MAX_PARAMETERS];
} zoei_machine;

/* The slot of a parameter that has been set, or -1. */
int zoei_machine_slot(const zoei_machine *machine, int id);

_Static_assert(sizeof(zoei_machine) <= sizeof(zoe_machine), "the machine outgrew its storage");

#endif

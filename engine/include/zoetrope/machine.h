/** @file
 * A small state machine that chooses a player's clips.
 *
 * The states and transitions belong to a set of clips, from code or from a manifest. A zoe_machine
 * is one running instance: a plain value, as a player is.
 */
#ifndef ZOETROPE_MACHINE_H
#define ZOETROPE_MACHINE_H

#include <zoetrope/directions.h>

ZOE_BEGIN_DECLS

/** The most flags, numbers and triggers that one graph of states can test. It may rise. */
#define ZOE_MAX_PARAMETERS 16

/** The most conditions of one transition. It may rise. */
#define ZOE_MAX_CONDITIONS 4

/** How a condition tests its parameter. Parameters start at 0. */
typedef enum zoe_test {
    ZOE_IF_SET,      /**< A flag is set: the value is not 0. */
    ZOE_IF_CLEAR,    /**< A flag is clear. */
    ZOE_IF_ABOVE,    /**< A number is above the threshold. */
    ZOE_IF_BELOW,    /**< A number is below the threshold. */
    ZOE_IF_TRIGGERED /**< A trigger is set. Taking the transition clears it. */
} zoe_test;

/** One thing that must hold for a transition. */
typedef struct zoe_condition {
    const char *parameter; /**< Its name; NULL in an unused condition. */
    zoe_test test;         /**< Default: the flag is set. */
    float threshold;       /**< For above and below. */
} zoe_condition;

/** A state: a clip, or a directional set. */
typedef struct zoe_state_desc {
    const char *name;               /**< Required, and unique. */
    const char *clip;               /**< NULL means `directions`, or else the state's own name. */
    zoe_directions_desc directions; /**< Picked by the machine's heading. */
} zoe_state_desc;

/** A way from one state to another. The first in the list that holds is taken. */
typedef struct zoe_transition_desc {
    const char *from;                       /**< NULL means any state but `to`. */
    const char *to;                         /**< Required. */
    zoe_condition when[ZOE_MAX_CONDITIONS]; /**< All must hold; none means always. */
    bool at_end;        /**< Waits for the end of the clip, or of its cycle if it loops. */
    const char *window; /**< Needs the clip's window of that name to be open; may be NULL. */
} zoe_transition_desc;

/** An input buffer: a trigger that is withdrawn if no transition takes it in time. */
typedef struct zoe_expiry {
    const char *trigger; /**< A parameter that a transition tests. */
    double seconds; /**< From when it was last set. The time stands while the player is paused. */
} zoe_expiry;

/** A graph of states. Everything is copied. */
typedef struct zoe_graph_desc {
    const char *name;                       /**< NULL means "default". Unique in its set. */
    const zoe_state_desc *states;           /**< A machine begins in the first. */
    int state_count;                        /**< At least 1. */
    const zoe_transition_desc *transitions; /**< In order of priority. */
    int transition_count;                   /**< How many. */
    const zoe_expiry *expiries;             /**< Other triggers wait for ever. */
    int expiry_count;                       /**< How many. */
} zoe_graph_desc;

/** A running state machine. A zeroed one chooses nothing. Its clips must outlive it. */
typedef struct zoe_machine {
    uint64_t opaque[40]; /**< Private. */
} zoe_machine;

/** Adds a graph to a set that already has its clips. */
ZOE_API bool zoe_clips_add_graph(zoe_clips *clips, const zoe_graph_desc *desc, zoe_error *error);

/** How many graphs a set has. */
ZOE_API int zoe_clips_graph_count(const zoe_clips *clips);

/**
 * A set's graph as data, valid until a reload; zeroed for an index out of range. A directional
 * state names the clips that were given for it.
 */
ZOE_API zoe_graph_desc zoe_clips_describe_graph(const zoe_clips *clips, int index);

/** Starts a machine in a graph's first state. A NULL `graph` takes the set's first. */
ZOE_API bool zoe_machine_init(zoe_machine *machine, const zoe_clips *clips, const char *graph,
                              zoe_error *error);

/**
 * Sets a number. Like the next call, it has its effect in the next update.
 * @return False if no transition tests that name.
 */
ZOE_API bool zoe_machine_set(zoe_machine *machine, const char *parameter, float value);

/** Sets or clears a flag or a trigger. A trigger stays set until it is taken or expires. */
ZOE_API bool zoe_machine_set_flag(zoe_machine *machine, const char *parameter, bool is_set);

/** Goes to a state whatever the transitions say. The next update starts its clip. */
ZOE_API bool zoe_machine_enter(zoe_machine *machine, const char *state, zoe_error *error);

/** A parameter's value; 0 for an unknown name. */
ZOE_API float zoe_machine_get(const zoe_machine *machine, const char *parameter);

/** Sets the vector that directional states follow. Zero keeps the way last faced. */
ZOE_API void zoe_machine_set_heading(zoe_machine *machine, zoe_vec2 heading);

/** The way last faced. */
ZOE_API zoe_facing zoe_machine_facing(const zoe_machine *machine);

/** The current state's name, valid while the clips live; "" if there is none. */
ZOE_API const char *zoe_machine_state(const zoe_machine *machine);

/** zoe_player_next(), with the machine choosing the clips. Leftover time carries across states. */
ZOE_API bool zoe_machine_next(zoe_machine *machine, zoe_player *player, zoe_step *step,
                              zoe_event *event);

/** Moves time on and discards the events. */
ZOE_API void zoe_machine_update(zoe_machine *machine, zoe_player *player, double seconds);

/** As zoe_player_save(). Save the machine's player beside it. */
ZOE_API size_t zoe_machine_save(const zoe_machine *machine, void *bytes, size_t capacity);

/** As zoe_player_restore(). The graph, the state and the parameters are found by name. */
ZOE_API bool zoe_machine_restore(zoe_machine *machine, const zoe_clips *clips, const void *bytes,
                                 size_t size, zoe_error *error);

ZOE_END_DECLS
#endif

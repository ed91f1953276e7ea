/* Runs a graph of states over a player. */
#include "anim/graph.h"
#include "base/affine.h"

#include <math.h>

enum {
    /* Transitions that take no time, before the machine waits for the next update. */
    MOST_AT_ONCE = 16,
    /* Transitions at a clip's end in one update, before a ring of them is folded. */
    UNFOLDED_ENDS = 256
};

static zoei_machine *state_of(zoe_machine *machine)
{
    return (zoei_machine *)machine;
}

static const zoei_machine *view_of(const zoe_machine *machine)
{
    static const zoe_machine none;
    return (const zoei_machine *)(machine ? machine : &none);
}

bool zoe_machine_init(zoe_machine *machine, const zoe_clips *clips, const char *graph,
                      zoe_error *error)
{
    if (!zoei_require(machine && clips, error))
        return false;
    const zoei_graph *found = zoei_graph_by_id(clips, zoei_names_find(clips->names, graph));
    if (!graph && clips->graphs.count)
        found = zoei_graph_by_id(clips, clips->graphs.items[0]->name_id);
    if (!found) {
        zoei_suggestions closest = {.wanted = graph ? graph : "default"};
        for (int i = 0; i < clips->graphs.count; i++)
            zoei_suggest(&closest, zoei_names_text(clips->names, clips->graphs.items[i]->name_id));
        zoei_error_unknown(error, "graph of states", &closest);
        return false;
    }
    *machine = (zoe_machine){0};
    state_of(machine)->clips = clips;
    state_of(machine)->graph_id = found->name_id;
    state_of(machine)->state_id = found->states[0].name_id;
    return true;
}

int zoei_machine_slot(const zoei_machine *machine, int id)
{
    for (int i = 0; id && i < ZOE_MAX_PARAMETERS; i++)
        if (machine->parameters[i].id == id)
            return i;
    return -1;
}

static float value_of(const zoei_machine *machine, int id)
{
    int slot = zoei_machine_slot(machine, id);
    return slot < 0 ? 0 : machine->parameters[slot].value;
}

bool zoe_machine_set(zoe_machine *machine, const char *parameter, float value)
{
    const zoei_machine *view = view_of(machine);
    const zoei_graph *graph = zoei_graph_by_id(view->clips, view->graph_id);
    int id = zoe_clips_name_id(view->clips, parameter);
    const int index = graph ? zoei_graph_find_parameter(graph, id) : -1;
    if (index < 0)
        return false;
    int slot = zoei_machine_slot(view, id);
    /* A slot is free if it is unused, or a reload dropped its parameter. */
    for (int i = 0; slot < 0; i++)
        if (zoei_graph_find_parameter(graph, view->parameters[i].id) < 0)
            slot = i;
    value = isnan(value) ? 0 : value;
    state_of(machine)->parameters[slot] =
        (zoei_parameter){id, value, value != 0 ? graph->expiries[index] : 0};
    return true;
}

bool zoe_machine_set_flag(zoe_machine *machine, const char *parameter, bool is_set)
{
    return zoe_machine_set(machine, parameter, is_set ? 1.0F : 0.0F);
}

bool zoe_machine_enter(zoe_machine *machine, const char *state, zoe_error *error)
{
    const zoe_clips *clips = view_of(machine)->clips;
    const zoei_graph *graph = zoei_graph_by_id(clips, view_of(machine)->graph_id);
    if (!zoei_require(machine && state, error))
        return false;
    int id = zoe_clips_name_id(clips, state);
    if (!graph || zoei_graph_find_state(graph, id) < 0) {
        zoei_suggestions closest = {.wanted = state};
        for (int i = 0; graph && i < graph->state_count; i++)
            zoei_suggest(&closest, zoei_names_text(clips->names, graph->states[i].name_id));
        zoei_error_unknown(error, "state", &closest);
        return false;
    }
    state_of(machine)->state_id = id;
    state_of(machine)->entered = false;
    return true;
}

float zoe_machine_get(const zoe_machine *machine, const char *parameter)
{
    return value_of(view_of(machine), zoe_clips_name_id(view_of(machine)->clips, parameter));
}

void zoe_machine_set_heading(zoe_machine *machine, zoe_vec2 heading)
{
    if (machine)
        state_of(machine)->heading = heading;
}

zoe_facing zoe_machine_facing(const zoe_machine *machine)
{
    return (zoe_facing)view_of(machine)->facing;
}

const char *zoe_machine_state(const zoe_machine *machine)
{
    const zoei_machine *view = view_of(machine);
    return view->clips ? zoei_names_text(view->clips->names, view->state_id) : "";
}

static bool holds(const zoei_machine *machine, const zoei_condition *condition)
{
    float value = value_of(machine, condition->parameter_id);
    switch (condition->test) {
    case ZOE_IF_CLEAR:
        return value == 0;
    case ZOE_IF_ABOVE:
        return value > condition->threshold;
    case ZOE_IF_BELOW:
        return value < condition->threshold;
    default:
        return value != 0;
    }
}

/* A window counts once the keyframe that opens it has been reported. `player` may be NULL. */
static bool is_in_window(const zoei_machine *machine, const zoei_player *player, int id)
{
    return machine->entered && player &&
           (player->due == ZOEI_DUE_NOTHING || player->due == ZOEI_DUE_CUES) &&
           zoe_player_in_window((const zoe_player *)player,
                                zoei_names_text(machine->clips->names, id));
}

static const zoei_transition *choose(const zoei_machine *machine, const zoei_graph *graph,
                                     const zoei_player *player, bool at_end)
{
    int state = machine->state_hint;
    for (int i = 0; i < graph->transition_count; i++) {
        const zoei_transition *transition = &graph->transitions[i];
        bool open = transition->from < 0 ? transition->to != state : transition->from == state;
        open = open && (at_end || !transition->at_end);
        for (int c = 0; open && c < transition->condition_count; c++)
            open = holds(machine, &transition->conditions[c]);
        if (open &&
            (!transition->window_id || is_in_window(machine, player, transition->window_id)))
            return transition;
    }
    return NULL;
}

/* Returns whether it cleared a trigger. */
static bool take(zoei_machine *machine, const zoei_graph *graph, const zoei_transition *transition)
{
    bool triggered = false;
    for (int c = 0; c < transition->condition_count; c++) {
        int slot = zoei_machine_slot(machine, transition->conditions[c].parameter_id);
        if (transition->conditions[c].test == ZOE_IF_TRIGGERED && slot >= 0) {
            machine->parameters[slot].value = 0;
            machine->parameters[slot].left = 0;
            triggered = true;
        }
    }
    machine->state_hint = transition->to;
    machine->state_id = graph->states[transition->to].name_id;
    machine->entered = false;
    return triggered;
}

/* Starts the state's clip if that is still to do, and follows the heading. */
static void show_state(zoei_machine *machine, const zoei_graph *graph, zoe_player *player)
{
    const zoei_state *state = &graph->states[machine->state_hint];
    zoe_facing facing = (zoe_facing)machine->facing;
    if (!state->clip_id)
        facing = zoei_compass_pick(&state->compass, machine->heading, facing);
    int clip_id = state->clip_id ? state->clip_id : state->compass.clip_ids[facing];
    /* A reload can give the state another clip. */
    bool has_changed =
        facing != machine->facing || (machine->clip_id && machine->clip_id != clip_id);
    if (!machine->entered || has_changed) {
        const zoe_clip *clip = zoei_clips_by_id(machine->clips, clip_id, graph->home);
        if (!state->clip_id)
            zoei_compass_play(&state->compass, clip, player, facing, !machine->entered);
        else if (clip)
            zoei_player_start(zoei_player_of(player), clip);
    }
    machine->facing = (uint8_t)facing;
    machine->clip_id = clip_id;
    machine->entered = true;
}

/* From a clip's start to where a transition at its end is taken. */
static zoe_time time_to_end(const zoe_clip *clip, bool backward)
{
    const zoei_timeline *timeline = &clip->timeline;
    if (!timeline->endless)
        return zoe_clip_duration(clip);
    zoe_time cycle_end = timeline->lead_time + timeline->cycle_time;
    if (!backward)
        return cycle_end;
    /* A tail that is a pass of its own ends in a loop event already. */
    return zoe_clip_duration(clip) - (timeline->tail_is_pass ? cycle_end : timeline->lead_time);
}

/* The root motion of that time. */
static zoe_vec2 travel_to_end(const zoei_player *player, bool backward)
{
    const zoei_timeline *timeline = &player->clip->timeline;
    const zoe_time time = time_to_end(player->clip, backward);
    const zoe_time from = backward ? zoe_clip_duration(player->clip) : 0;
    zoe_vec2 travel = zoei_subtract(zoei_travel_until(timeline, backward ? from - time : time),
                                    zoei_travel_until(timeline, from));
    travel.x = player->flags & ZOEI_MIRRORED ? -travel.x : travel.x;
    return travel;
}

/* How long the machine takes to come back to its state by itself; 0 if it does not. */
static zoe_time ring_time(zoei_machine trial, const zoei_graph *graph, bool backward, zoe_time most,
                          zoe_vec2 *travel)
{
    int start = trial.state_hint;
    zoe_time time = 0;
    for (int hops = 0; hops < graph->state_count && time <= most; hops++) {
        const zoei_transition *transition = choose(&trial, graph, NULL, false);
        if (!transition) {
            zoe_player player = {0};
            show_state(&trial, graph, &player);
            const zoe_clip *clip = zoe_player_clip(&player);
            /* A window may lead out of the ring. */
            if (!clip || clip->timeline.desc.window_count)
                return 0;
            time += time_to_end(clip, backward);
            *travel = zoei_add(*travel, travel_to_end(zoei_player_of(&player), backward));
            transition = choose(&trial, graph, NULL, true);
        }
        if (!transition || take(&trial, graph, transition))
            return 0;
        if (trial.state_hint == start)
            return time;
    }
    return 0;
}

/* Skips whole rounds of a ring of states, as a player does with a ring of clips. */
static int64_t fold_ring(zoei_machine before, const zoei_graph *graph, zoei_player *player,
                         zoe_step *step)
{
    zoe_time reach = zoei_player_reach(player, step->left);
    zoe_vec2 travel = {0, 0};
    zoe_time round = ring_time(before, graph, player->flags & ZOEI_BACKWARD, reach, &travel);
    if (round <= 0 || round > reach)
        return 0;
    zoei_player_spend(player, step, reach - reach % round);
    const int64_t rounds = reach / round;
    step->moved = zoei_add(step->moved, zoei_scale(travel, (float)rounds));
    return rounds;
}

static void find_state(zoei_machine *machine, const zoei_graph *graph)
{
    int hint = machine->state_hint;
    if (hint < graph->state_count && graph->states[hint].name_id == machine->state_id)
        return;
    hint = zoei_graph_find_state(graph, machine->state_id);
    machine->entered = machine->entered && hint >= 0;
    machine->state_hint = SDL_max(hint, 0);
    machine->state_id = graph->states[machine->state_hint].name_id;
}

/* Takes the transitions that hold now. Returns how many rounds of a ring it folded. */
static int64_t steer(zoei_machine *machine, const zoei_graph *graph, zoe_player *player,
                     zoe_step *step, bool *has_entered)
{
    zoei_step *update = zoei_step_of(step);
    zoei_player scratch;
    zoei_player *state = zoei_player_edit(player, &scratch);
    /* The clip's own events come first, so that a change of state drops none. */
    bool cues_due = state->due == ZOEI_DUE_CUES &&
                    state->cue < state->clip->timeline.beats[state->beat].cue_count;
    bool is_paused = state->status == ZOE_PAUSED;
    bool windows_due = step->hears & ZOE_HEAR_WINDOWS && state->due == ZOEI_DUE_CUES &&
                       zoei_windows_are_owed(state);
    if (cues_due || windows_due || update->is_midway || state->flags & ZOEI_STOP_DUE ||
        (is_paused && !machine->clip_end))
        return 0;
    if (update->transitions_at != step->used && update->transitions < MOST_AT_ONCE)
        update->transitions = 0;
    update->transitions_at = step->used;
    find_state(machine, graph);
    bool is_over = state->status == ZOE_FINISHED && state->due == ZOEI_DUE_NOTHING;
    bool at_end = machine->entered && (machine->clip_end || is_over);
    bool is_first = !machine->entered && (!state->clip || state->flags & ZOEI_UNMOVED);
    bool ended_clip = false;
    /* A state that took a trigger gets to report its first keyframe, or the input would vanish. */
    for (bool is_triggered = false; !is_triggered && update->transitions < MOST_AT_ONCE;
         update->transitions++, at_end = false) {
        const zoei_transition *transition = choose(machine, graph, state, at_end);
        if (!transition)
            break;
        ended_clip = ended_clip || transition->at_end;
        is_triggered = take(machine, graph, transition);
    }
    *has_entered = !machine->entered;
    const zoei_machine before = *machine;
    /* A later state takes over as in mid-update, or the time offset would skip its first events. */
    if (!is_first)
        state->flags |= ZOEI_IN_UPDATE;
    show_state(machine, graph, player);
    if (is_paused)
        zoe_player_pause(player);
    if (!ended_clip || ++update->clip_ends < UNFOLDED_ENDS)
        return 0;
    update->clip_ends = UNFOLDED_ENDS;
    return fold_ring(before, graph, state, step);
}

static void expire_triggers(zoei_machine *machine, zoe_time time)
{
    for (zoei_parameter *one = machine->parameters; one < machine->parameters + ZOE_MAX_PARAMETERS;
         one++) {
        if (one->left && one->left <= time)
            one->value = 0;
        one->left = SDL_max(one->left - time, 0);
    }
}

bool zoe_machine_next(zoe_machine *machine, zoe_player *player, zoe_step *step, zoe_event *event)
{
    const zoei_graph *graph = zoei_graph_by_id(view_of(machine)->clips, view_of(machine)->graph_id);
    if (!graph || !player || !step || zoei_step_of(step)->is_void)
        return zoe_player_next(player, step, event);
    const zoe_time before = step->used;
    bool has_entered = false;
    int64_t rounds = steer(state_of(machine), graph, player, step, &has_entered);
    zoe_event found;
    bool happened = true;
    if (rounds) {
        zoei_player_report(zoei_player_of(player), ZOE_EVENT_LOOP, rounds, &found);
        found.time = step->used;
    } else if (has_entered && step->hears & ZOE_HEAR_STATES && zoe_player_clip(player)) {
        zoei_player_report(zoei_player_of(player), ZOE_EVENT_STATE, 0, &found);
        found.time = step->used;
        found.name = zoe_machine_state(machine);
        found.id = view_of(machine)->state_id;
        zoei_step_of(step)->is_midway = true;
    } else {
        happened = zoe_player_next(player, step, &found);
    }
    const zoei_player *state = zoei_player_of(player);
    if (graph->has_expiries && state->status != ZOE_PAUSED)
        expire_triggers(state_of(machine), step->used - before);
    bool cycle_ended =
        happened && found.kind == ZOE_EVENT_LOOP && !rounds && zoei_player_is_endless(state);
    state_of(machine)->clip_end = cycle_ended || state->due == ZOEI_DUE_HANDOVER;
    if (happened && event)
        *event = found;
    return happened;
}

void zoe_machine_update(zoe_machine *machine, zoe_player *player, double seconds)
{
    zoe_step step = zoe_step_make(seconds);
    while (zoe_machine_next(machine, player, &step, NULL))
        continue;
}

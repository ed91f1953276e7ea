/* The `graphs` list: states and the transitions between them. */
#include "formats/manifest/manifest.h"

#include <zoetrope/machine.h>

typedef struct graph_draft {
    zoei_manifest *manifest;
    ZOEI_LIST(zoe_state_desc) states;
    ZOEI_LIST(zoe_transition_desc) transitions;
    ZOEI_LIST(zoe_expiry) expiries;
    zoei_names state_names;
    zoei_names triggers;
    const zoei_names *windows; /* Of all the clips. */
} graph_draft;

static bool read_clip_name(zoei_manifest *manifest, zoei_json value, const char **name)
{
    return zoei_manifest_name(value, name) &&
           (zoe_clips_find(manifest->clips, *name, manifest->error) || zoei_json_fail_at(value));
}

static const char **clip_facing(zoe_directions_desc *set, int facing)
{
    const char **names[] = {&set->down, &set->down_left, &set->left,  &set->up_left,
                            &set->up,   &set->up_right,  &set->right, &set->down_right};
    return names[facing];
}

/* A name that no clip has stands for the clips named NAME_down, NAME_left and so on. */
static bool read_clip_or_set(zoei_manifest *manifest, zoei_json value, zoe_state_desc *state)
{
    const char *name = NULL;
    if (!zoei_manifest_name(value, &name))
        return false;
    for (int i = 0; !zoe_clips_find(manifest->clips, name, NULL) && i < ZOEI_MOST_FACINGS; i++) {
        zoei_clip_name room;
        const zoe_clip *clip = zoe_clips_find(
            manifest->clips, zoei_faced_name(&room, name, zoei_facing_words[i]), NULL);
        if (clip) {
            *clip_facing(&state->directions, i) = zoe_clip_name(clip);
            state->directions.mirror = true;
        }
    }
    return state->directions.mirror || read_clip_name(manifest, value, &state->clip);
}

static bool read_directions(zoei_manifest *manifest, zoei_json value, zoe_directions_desc *set)
{
    static const char *const keys[] = {"down",     "down_left", "left",       "up_left", "up",
                                       "up_right", "right",     "down_right", "mirror",  NULL};
    if (!zoei_manifest_keys(manifest, value, keys))
        return false;
    bool has_any = false;
    for (int i = 0; i < ZOEI_MOST_FACINGS; i++) {
        zoei_json clip = zoei_json_get(value, keys[i]);
        if (zoei_json_given(clip) && !read_clip_name(manifest, clip, clip_facing(set, i)))
            return false;
        has_any = has_any || zoei_json_given(clip);
    }
    return (has_any || zoei_json_fail(value, "expected a clip for at least one direction")) &&
           zoei_json_opt_bool(zoei_json_get(value, "mirror"), &set->mirror);
}

static bool read_state(zoei_manifest *manifest, zoei_json entry, zoe_state_desc *state)
{
    static const char *const keys[] = {"name", "clip", "directions", NULL};
    if (cJSON_IsString(entry.node))
        return zoei_manifest_name(entry, &state->name) && read_clip_or_set(manifest, entry, state);
    zoei_json name = zoei_json_get(entry, "name");
    zoei_json clip = zoei_json_get(entry, "clip");
    zoei_json directions = zoei_json_get(entry, "directions");
    if (!zoei_manifest_keys(manifest, entry, keys) || !zoei_manifest_at_most_one(entry, keys + 1) ||
        !zoei_manifest_name(name, &state->name))
        return false;
    if (zoei_json_given(directions))
        return read_directions(manifest, directions, &state->directions);
    return read_clip_or_set(manifest, zoei_json_given(clip) ? clip : name, state);
}

static bool add_states(graph_draft *draft, zoei_json list)
{
    zoe_error *error = draft->manifest->error;
    if (!cJSON_IsArray(list.node) || !zoei_json_first(list).node)
        return zoei_json_expected(list, "a list of at least one state");
    for (zoei_json entry = zoei_json_first(list); entry.node; entry = zoei_json_next(entry)) {
        zoe_state_desc state = {0};
        if (!read_state(draft->manifest, entry, &state))
            return false;
        if (zoei_names_find(&draft->state_names, state.name))
            return zoei_json_fail(entry, "there are two states named \"%.100s\"", state.name);
        if (!zoei_names_add(&draft->state_names, state.name, error) ||
            !zoei_push(&draft->states, state, error))
            return false;
    }
    return true;
}

/* `kind` is what the names are of, such as "state". */
static bool check_known(zoei_json place, const char *name, const zoei_names *known,
                        const char *kind)
{
    if (zoei_names_find(known, name))
        return true;
    zoei_suggestions nearest = {.wanted = name};
    for (int id = 1; id <= known->list.count; id++)
        zoei_suggest(&nearest, zoei_names_text(known, id));
    zoei_error_unknown(place.file->load->error, kind, &nearest);
    return zoei_json_fail_at(place);
}

static bool read_state_name(const graph_draft *draft, zoei_json value, const char **name)
{
    return zoei_manifest_name(value, name) &&
           check_known(value, *name, &draft->state_names, "state");
}

static bool read_window_name(const graph_draft *draft, zoei_json value, const char **name)
{
    return !zoei_json_given(value) ||
           (zoei_manifest_name(value, name) && check_known(value, *name, draft->windows, "window"));
}

static bool add_condition(zoei_json place, zoe_condition condition, zoe_transition_desc *transition)
{
    for (int i = 0; i < ZOEI_COUNT(transition->when); i++) {
        if (!transition->when[i].parameter) {
            transition->when[i] = condition;
            return true;
        }
    }
    return zoei_json_fail(place, "a transition can have at most %d conditions",
                          ZOEI_COUNT(transition->when));
}

static bool add_thresholds(zoei_manifest *manifest, zoei_json test, zoe_transition_desc *transition)
{
    static const char *const keys[] = {"above", "below", NULL};
    if (!zoei_manifest_keys(manifest, test, keys))
        return false;
    bool has_any = false;
    for (int i = 0; keys[i]; i++) {
        zoei_json threshold = zoei_json_get(test, keys[i]);
        if (!zoei_json_given(threshold))
            continue;
        has_any = true;
        zoe_condition condition = {test.key, i == 0 ? ZOE_IF_ABOVE : ZOE_IF_BELOW, 0};
        if (!zoei_json_float(threshold, &condition.threshold) ||
            !add_condition(threshold, condition, transition))
            return false;
    }
    return has_any || zoei_json_fail(test, "expected \"above\" or \"below\"");
}

static bool add_test(graph_draft *draft, zoei_json test, zoe_transition_desc *transition)
{
    if (cJSON_IsObject(test.node))
        return add_thresholds(draft->manifest, test, transition);
    const char *word = cJSON_GetStringValue(test.node);
    zoe_condition condition = {test.key, ZOE_IF_TRIGGERED, 0};
    if (!word || SDL_strcasecmp(word, "trigger") != 0) {
        bool set = false;
        if (!zoei_json_bool(test, &set))
            return zoei_json_expected(
                test, "true, false, \"trigger\", or an object with \"above\" or \"below\"");
        condition.test = set ? ZOE_IF_SET : ZOE_IF_CLEAR;
    } else if (!zoei_names_add(&draft->triggers, test.key, draft->manifest->error)) {
        return false;
    }
    return add_condition(test, condition, transition);
}

static bool push_transition(graph_draft *draft, zoei_json place, zoe_transition_desc transition)
{
    const int cost = 32; /* It is several times a keyframe's size, and has up to seven names. */
    return zoei_manifest_spend(draft->manifest, place, cost) &&
           zoei_push(&draft->transitions, transition, draft->manifest->error);
}

static bool add_transitions(graph_draft *draft, zoei_json entry)
{
    static const char *const keys[] = {"from", "to", "when", "at_end", "window", NULL};
    zoe_transition_desc transition = {0};
    zoei_json when = zoei_json_get(entry, "when");
    bool ok = zoei_manifest_keys(draft->manifest, entry, keys) &&
              read_state_name(draft, zoei_json_get(entry, "to"), &transition.to) &&
              zoei_json_opt_bool(zoei_json_get(entry, "at_end"), &transition.at_end) &&
              read_window_name(draft, zoei_json_get(entry, "window"), &transition.window) &&
              zoei_json_opt_object(when);
    for (zoei_json test = zoei_json_first(when); ok && test.node; test = zoei_json_next(test))
        ok = zoei_manifest_check_name(test, test.key) && add_test(draft, test, &transition);

    zoei_json from = zoei_json_get(entry, "from");
    if (!zoei_json_given(from))
        return ok && push_transition(draft, entry, transition);
    zoei_json item = zoei_first_of_some(from);
    for (; ok && item.node; item = zoei_next_of_some(from, item))
        ok = read_state_name(draft, item, &transition.from) &&
             push_transition(draft, item, transition);
    return ok;
}

static bool add_expiries(graph_draft *draft, zoei_json triggers)
{
    bool ok = zoei_json_opt_object(triggers);
    for (zoei_json time = zoei_json_first(triggers); ok && time.node; time = zoei_json_next(time)) {
        zoe_expiry expiry = {.trigger = time.key};
        ok = check_known(time, time.key, &draft->triggers, "trigger") &&
             zoei_manifest_positive(time, &expiry.seconds) &&
             (expiry.seconds == 0 || zoei_push(&draft->expiries, expiry, draft->manifest->error));
    }
    return ok;
}

static bool read_graph(graph_draft *draft, zoei_json entry)
{
    static const char *const keys[] = {"name", "states", "transitions", "expires", NULL};
    zoei_manifest *manifest = draft->manifest;
    zoe_graph_desc desc = {0};
    zoei_json list = zoei_json_get(entry, "transitions");
    if (!zoei_manifest_keys(manifest, entry, keys) ||
        !zoei_json_opt_text(zoei_json_get(entry, "name"), &desc.name) ||
        !add_states(draft, zoei_json_get(entry, "states")) || !zoei_json_opt_array(list))
        return false;
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item))
        if (!add_transitions(draft, item))
            return false;
    if (!add_expiries(draft, zoei_json_get(entry, "expires")))
        return false;
    desc.expiries = draft->expiries.items;
    desc.expiry_count = draft->expiries.count;
    desc.states = draft->states.items;
    desc.state_count = draft->states.count;
    desc.transitions = draft->transitions.items;
    desc.transition_count = draft->transitions.count;
    return zoe_clips_add_graph(manifest->clips, &desc, manifest->error) || zoei_json_fail_at(entry);
}

static bool gather_windows(const zoei_manifest *manifest, zoei_names *windows)
{
    for (int i = 0; i < zoe_clips_count(manifest->clips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(manifest->clips, i));
        for (int w = 0; w < clip.window_count; w++)
            if (!zoei_names_add(windows, clip.windows[w].name, manifest->error))
                return false;
    }
    return true;
}

bool zoei_manifest_add_graphs(zoei_manifest *manifest)
{
    zoei_json list = zoei_json_get(manifest->root, "graphs");
    zoei_names windows = {0};
    bool ok = zoei_json_opt_array(list) && gather_windows(manifest, &windows);
    for (zoei_json entry = zoei_json_first(list); ok && entry.node; entry = zoei_json_next(entry)) {
        graph_draft draft = {.manifest = manifest, .windows = &windows};
        ok = read_graph(&draft, entry);
        SDL_free(draft.states.items);
        SDL_free(draft.transitions.items);
        SDL_free(draft.expiries.items);
        zoei_names_free(&draft.state_names);
        zoei_names_free(&draft.triggers);
    }
    zoei_names_free(&windows);
    return ok;
}

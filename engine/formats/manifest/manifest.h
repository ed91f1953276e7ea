/* What the parts of the manifest reader share. docs/manifest.md describes the keys. */
#ifndef ZOE_FORMATS_MANIFEST_MANIFEST_H
#define ZOE_FORMATS_MANIFEST_MANIFEST_H

#include "anim/track.h"
#include "formats/syntax/json.h"

/* Groups of keys that several kinds of object have. */
#define ZOEI_LOAD_KEYS                                                                             \
    "format", "grid", "color_key", "layers", "skip_layers", "points", "tick_seconds", "inner_tags"
#define ZOEI_FRAME_KEYS "pivot", "anchor", "slices", "markers"
#define ZOEI_RANGE_KEYS "from", "to", "wrap"

enum {
    ZOEI_LONGEST_NAME = 255, /* A name is hashed again for each frame or clip that it reaches. */
    ZOEI_MOST_FACINGS = 8
};

typedef ZOEI_LIST(zoe_keyframe) zoei_keyframes;

/* The frames that indexes, names and cells refer to: one source's, or the whole sheet's. */
typedef struct zoei_scope {
    const zoe_sheet *sheet;
    int first; /* The index, in the builder, of that sheet's frame 0. */
} zoei_scope;

typedef struct zoei_manifest_source {
    zoe_sheet *sheet;
    int first;
    zoei_json entry; /* The object in `sources` that asked for it, if any. */
} zoei_manifest_source;

typedef struct zoei_frame_use {
    int keyframes;     /* How many show the frame. */
    zoe_time duration; /* What it plays for when a clip gives no timing; 0 takes the rate. */
} zoei_frame_use;

typedef struct zoei_manifest {
    zoei_load *load;
    zoe_error *error;
    zoe_clips *clips;
    zoei_json root;
    zoe_load_options inherited; /* The caller's, under the top level's keys. */
    ZOEI_LIST(zoei_manifest_source) sources;
    zoei_names source_keys;    /* Paths, and paths with their load keys. */
    zoei_id_map source_by_key; /* Index + 1. */
    int shared_frames;         /* How many come from `source` and `sources`. */
    bool has_named_clips;      /* Whether those brought any clip but "default". */
    ZOEI_LIST(zoei_frame_use) frames;
    zoei_names entry_names;    /* Of the clips that entries make or change. */
    ZOEI_LIST(void *) scratch; /* Freed at the end. */
    int64_t work;
    int unknown_keys;
    bool is_rereading; /* An entry, for its next facing: its warnings have been given. */
} zoei_manifest;

/* values.c ----------------------------------------------------------------------------------- */

static inline bool zoei_manifest_has(zoei_json object, const char *key)
{
    return zoei_json_given(zoei_json_get(object, key));
}

/* Requires an object. Warns of keys that `keys`, which ends with NULL, lacks; refuses repeats. */
bool zoei_manifest_keys(zoei_manifest *manifest, zoei_json object, const char *const *keys);

/* Refuses an object that has more than one of `keys`. */
bool zoei_manifest_at_most_one(zoei_json object, const char *const *keys);

/* Zeroed memory that lasts as long as the reader. */
void *zoei_manifest_scratch(zoei_manifest *manifest, int count, size_t size);

/* A few bytes can name many frames many times over, so each visit counts against a limit. */
bool zoei_manifest_spend(zoei_manifest *manifest, zoei_json place, int64_t visits);

/* Where one item may stand for a list of them, these walk either. */
zoei_json zoei_first_of_some(zoei_json some);
zoei_json zoei_next_of_some(zoei_json some, zoei_json item);

/* A list of exactly `count` numbers. `shape` is what an error asks for, such as "[x, y]". */
bool zoei_manifest_floats(zoei_json value, const char *shape, float *numbers, int count);
bool zoei_manifest_ints(zoei_json value, const char *shape, int least, int *numbers, int count);

/* [first, last] among a clip's `count` keyframes. */
bool zoei_manifest_keyframe_run(zoei_json value, int count, zoe_section *run);

bool zoei_manifest_check_name(zoei_json place, const char *name);
bool zoei_manifest_name(zoei_json value, const char **name);
bool zoei_manifest_color(zoei_json value, zoe_color *color);

/* These leave the result as it is when the value is missing. */
bool zoei_manifest_vec2(zoei_json value, zoe_vec2 *vector);
bool zoei_manifest_positive(zoei_json value, double *number);
bool zoei_manifest_choice(zoei_json value, const char *const *words, int *index);

/* load_keys.c: changes `options` by the load keys that `object` has. */
bool zoei_manifest_load_keys(zoei_manifest *manifest, zoei_json object, zoe_load_options *options);

/* sources.c ---------------------------------------------------------------------------------- */

/* Loads `source` and `sources`, with their clips. */
bool zoei_manifest_add_sources(zoei_manifest *manifest);

/* The frames of the entry's `source`, loaded if they are not yet; or the whole sheet's. */
bool zoei_manifest_clip_scope(zoei_manifest *manifest, zoei_json entry, zoei_scope *scope);

/* The same for an entry that can only name a source that is loaded. */
bool zoei_manifest_find_scope(zoei_manifest *manifest, zoei_json entry, zoei_scope *scope);

/* select.c ----------------------------------------------------------------------------------- */

/* Appends the frames that an entry names by `list_key`, or by `from` and `to`. */
bool zoei_manifest_select(zoei_manifest *manifest, zoei_json entry, const char *list_key,
                          zoei_scope scope, zoei_keyframes *selected);

/* Appends the builder's frames from `first` to `last`, either way. */
bool zoei_manifest_select_run(zoei_manifest *manifest, zoei_json place, int first, int last,
                              zoei_keyframes *selected);

/* frames.c ----------------------------------------------------------------------------------- */

/* What an object's frame keys ask for. */
typedef struct zoei_frame_edit {
    zoei_json entry;
    bool changes; /* Whether it has any of them. */
    bool has_pivot;
    zoe_vec2 pivot;
    zoe_vec2 anchor;
    bool has_slices;
    zoe_slices slices;
    zoei_json marker_names;
    ZOEI_LIST(zoe_marker) markers;
    int cost; /* Names, markers and corners. */
} zoei_frame_edit;

/* Free `edit->markers.items` afterwards, also on failure. */
bool zoei_frame_edit_read(zoei_manifest *manifest, zoei_json entry, zoei_frame_edit *edit);
bool zoei_frame_edit_apply(zoei_manifest *manifest, const zoei_frame_edit *edit, int frame);

/* Applies the frame keys of the top level, of `sources` and of `frames`, in that order. */
bool zoei_manifest_edit_frames(zoei_manifest *manifest);

/* clips.c, keyframes.c and graphs.c ---------------------------------------------------------- */

/* A clip being made. */
typedef struct zoei_clip_draft {
    zoei_json entry;
    const char *name;
    const char *facing;     /* One of the entry's `facings`, or NULL. */
    int facing_index;       /* Its place among them. */
    const zoe_clip *copied; /* What it started as, or NULL. */
    zoei_keyframes keyframes;
    ZOEI_LIST(zoe_cue) cues;
} zoei_clip_draft;

typedef ZOEI_LIST(zoei_clip_draft) zoei_clip_drafts;

/* Starts a draft for each clip in `clips`, with the frames that it names. Loads their sources. */
bool zoei_manifest_draft_clips(zoei_manifest *manifest, zoei_clip_drafts *drafts);
bool zoei_manifest_add_clips(zoei_manifest *manifest, zoei_clip_drafts *drafts);
void zoei_clip_drafts_free(zoei_clip_drafts *drafts);

/* Applies the clip's keys that change keyframes, then its `keyframes` list. */
bool zoei_manifest_edit_keyframes(zoei_manifest *manifest, zoei_clip_draft *draft,
                                  const zoe_clip_desc *desc);
bool zoei_manifest_add_events(zoei_manifest *manifest, zoei_clip_draft *draft);

bool zoei_manifest_add_graphs(zoei_manifest *manifest);

/* windows.c, tracks.c and particles.c -------------------------------------------------------- */

/* What a clip's description points at once these have changed it. */
typedef struct zoei_clip_parts {
    zoe_window windows[ZOE_MAX_WINDOWS];
    zoe_track tracks[ZOEI_TRACK_KINDS];
    zoe_particles particles;
} zoei_clip_parts;

/* Each keeps what `desc` has and the value does not mention. */
bool zoei_manifest_edit_windows(zoei_json names, zoei_clip_parts *parts, zoe_clip_desc *desc);
bool zoei_manifest_edit_tracks(zoei_manifest *manifest, zoei_json tracks, zoei_clip_parts *parts,
                               zoe_clip_desc *desc);
bool zoei_manifest_edit_particles(zoei_manifest *manifest, zoei_json object, zoei_clip_parts *parts,
                                  zoe_clip_desc *desc);

/* facings.c ---------------------------------------------------------------------------------- */

/* In the order of zoe_facing, and then NULL. */
extern const char *const zoei_facing_words[ZOEI_MOST_FACINGS + 1];

typedef struct zoei_clip_name {
    char text[ZOEI_LONGEST_NAME + sizeof "_down_right"];
} zoei_clip_name;

/* "NAME_FACING", written in `room`; or `name` itself if `facing` is NULL. */
const char *zoei_faced_name(zoei_clip_name *room, const char *name, const char *facing);

bool zoei_manifest_facings(zoei_json list, const char *facings[ZOEI_MOST_FACINGS], int *count);

/* Moves the draft's keyframes, which are the first facing's, down to its own rows. */
bool zoei_manifest_move_to_facing(zoei_clip_draft *draft, zoei_scope scope);

#endif

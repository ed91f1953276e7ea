/* How clips and their sets are held. */
#ifndef ZOE_ANIM_CLIP_MODEL_H
#define ZOE_ANIM_CLIP_MODEL_H

#include "anim/clip_edit.h"
#include "base/names.h"
#include "platform/sdl.h"

/* One showing of a keyframe. Ping-pong shows a keyframe in more than one beat. */
typedef struct zoei_beat {
    zoe_time start;
    zoe_time duration;
    zoe_pose pose;
    bool is_moved; /* It has an offset or a flip. */
    int first_cue;
    int cue_count;
    uint32_t windows; /* A bit for each that is open, by the first index of its name. */
} zoei_beat;

/*
 * Every clip is laid out as beats: a lead-in, one cycle, then a tail. The cycle plays `laps` times
 * or for ever. The tail is a loop section's lead-out, or what a ping-pong plays after its last
 * whole cycle. Zeroed is the empty clip.
 */
typedef struct zoei_timeline {
    zoei_beat *beats;
    zoe_vec2 *travel; /* Root motion up to each beat and to the end; NULL if there is none. */
    bool has_tracks;
    int beat_count;
    int cycle_first;
    int cycle_end;
    int laps; /* 0 for a ping-pong of one pass. */
    bool endless;
    bool tail_is_pass; /* The tail starts another pass, so `loop` fires before it. */
    zoe_time lead_time;
    zoe_time cycle_time;
    zoe_time span; /* Of all the beats. */
    int next_id;
    int *cue_ids;
    zoe_clip_desc desc; /* Owns its arrays; cues are sorted by keyframe. */
} zoei_timeline;

struct zoe_clip {
    uint32_t generation; /* Changes with the timeline, so that players find their place again. */
    zoei_timeline timeline;
    zoe_clips *set;
    int name_id;
    int ordinal; /* Among the clips of that name. */
    zoe_clip *later_namesake;
    zoe_clip *last_namesake; /* Only in the first of its name. */
    int index;
    int home; /* The index at which the clips of the sheet that it came from begin. */
    bool from_code;
    bool is_of_cells;         /* Made in code from the grid. */
    const zoe_clip *alias_of; /* Made in code from this clip of the file. */
    zoe_flip alias_flip;
};

typedef struct zoei_graph zoei_graph;
typedef ZOEI_LIST(zoe_clip *) zoei_clip_list;
typedef ZOEI_LIST(zoe_cell) zoei_cell_list;

struct zoe_clips {
    SDL_atomic_t owners;
    zoei_names own_names;
    zoei_names *names; /* A set that will replace another's content borrows that one's. */
    zoei_clip_list list;
    zoei_clip_list retired;    /* Gone from the file, but players may still point at them. */
    zoei_id_map first_by_name; /* Index + 1. */
    ZOEI_LIST(zoei_graph *) graphs;
    zoei_id_map graph_by_name; /* Index + 1. */
    zoei_id_map is_window;     /* For the first `windows_noted` clips. Graphs fill it in. */
    int windows_noted;
    zoei_grid_shape grid;
    int frame_count;      /* -1 allows any index. */
    zoei_cell_list cells; /* By frame, in a sheet's set. */
    int most_clips;
    int most_keyframes;
    int64_t keyframes;
    bool is_sheets;
    bool sealed; /* What is added now comes from the game's code. */
};

bool zoei_timeline_build(zoei_timeline *timeline, const zoe_clip_desc *desc, const zoe_clips *set,
                         zoe_error *error);
void zoei_timeline_free(zoei_timeline *timeline);

/* The share of its tracks' time at a place among the beats. */
float zoei_timeline_share(const zoei_timeline *timeline, zoe_time flat);

/* travel.c */
bool zoei_travel_build(zoei_timeline *timeline, zoe_error *error);
zoe_vec2 zoei_travel_of_cycle(const zoei_timeline *timeline);

/* From the clip's start to that time, with its repeats. */
zoe_vec2 zoei_travel_until(const zoei_timeline *timeline, zoe_time time);

/* A place among the beats, and the whole cycles played before it. */
typedef struct zoei_spot {
    zoe_time flat;
    int lap;
} zoei_spot;

/* These need a timeline that has beats. A time past the end gives the end. */
zoei_spot zoei_timeline_spot(const zoei_timeline *timeline, zoe_time time, bool endless);
int zoei_timeline_beat_at(const zoei_timeline *timeline, zoe_time flat);

/* The time of one whole play, given how many laps it has. */
zoe_time zoei_timeline_length(const zoei_timeline *timeline, int laps, bool endless);

void zoei_clips_release(zoe_clips *clips);
zoe_cell zoei_clips_cell(const zoe_clips *clips, int frame);

/* The first of that name from index `home` on, so that joined sheets keep to their own clips. */
const zoe_clip *zoei_clips_by_id(const zoe_clips *clips, int name_id, int home);

/* The clip of that ordinal from `first` on, or else the last of its name. NULL gives NULL. */
const zoe_clip *zoei_clip_namesake(const zoe_clip *first, int64_t ordinal);

bool zoei_check_cell(zoei_grid_shape grid, zoe_cell cell, zoe_error *error);

/* A clip's keyframes, moved and mirrored, for SDL_free; or NULL. */
zoe_keyframe *zoei_clip_copy_keyframes(const zoe_clip *clip, int frame_shift, zoe_flip flip,
                                       zoe_error *error);

/* Builds, in a zeroed timeline, what a clip of cells or an alias becomes among `fresh`. */
bool zoei_clip_follow(const zoe_clip *clip, const zoe_clips *fresh, zoei_timeline *timeline,
                      zoe_error *error);

/* Adds a copy of another set's clip, with its frames moved by `frame_shift`. */
zoe_clip *zoei_clips_add_copy(zoe_clips *clips, const char *name, const zoe_clip *source,
                              int frame_shift, zoe_flip flip, zoe_error *error);

/*
 * Takes the content of `fresh`, which shares the names of `clips` and is only fit to be freed
 * after. With `append` every clip stays. Otherwise those from the file give way to their namesakes,
 * at the same address, and `gone` gets how many had none: those now come first in `retired`.
 */
bool zoei_clips_adopt(zoe_clips *clips, zoe_clips *fresh, bool append, int *gone, zoe_error *error);

/* Rebuilds the lookups after the lists changed. Their maps must already be large enough. */
void zoei_clips_reindex(zoe_clips *clips);

#define ZOEI_NO_POSE ((zoe_pose){.frame = ZOE_NO_FRAME, .keyframe = -1})

static inline zoe_pose zoei_pose_flipped(zoe_pose pose, zoe_flip flip)
{
    pose.flip ^= flip;
    pose.offset.x = flip & ZOE_FLIP_X ? -pose.offset.x : pose.offset.x;
    pose.offset.y = flip & ZOE_FLIP_Y ? -pose.offset.y : pose.offset.y;
    return pose;
}

#endif

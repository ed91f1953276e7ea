/* Tags, slices and cel texts, which native files and JSON exports both have. */
#ifndef ZOE_FORMATS_ASEPRITE_TIMELINE_H
#define ZOE_FORMATS_ASEPRITE_TIMELINE_H

#include "formats/reader.h"

enum {
    /* In bytes. A slice's name or a cel's text is hashed for every frame or clip that has it. */
    ZOEI_ASE_LONGEST_NAME = 255,
    /* Slice coordinates beyond this are refused, so that sums of them stay exact. */
    ZOEI_ASE_FARTHEST = 1 << 23
};

typedef struct zoei_ase_tag {
    const char *name;
    int from;
    int to; /* Included. */
    zoe_clip_direction direction;
    int repeat;         /* 0 is for ever. */
    bool makes_no_clip; /* It is only played inside another. */
} zoei_ase_tag;

typedef ZOEI_LIST(zoei_ase_tag) zoei_ase_tag_list;

/* Whether a tag around this one plays differently for it. */
static inline bool zoei_ase_tag_alters_play(const zoei_ase_tag *tag)
{
    return tag->repeat > 1 || (tag->direction != ZOE_FORWARD && tag->from < tag->to);
}

/* A slice from one frame until its next key. */
typedef struct zoei_ase_key {
    const char *name;
    int slice; /* Counts up through the file. */
    int frame;
    zoe_box bounds; /* Empty while the slice is absent. */
    zoe_box center; /* Within the bounds; empty unless it is a nine-slice. */
    bool has_pivot;
    zoe_vec2 pivot; /* Within the bounds. */
    int order;      /* Set when it is added. */
} zoei_ase_key;

typedef struct zoei_ase_text {
    const char *text;
    int frame;
    int layer;
} zoei_ase_text;

/* Zeroed is empty. */
typedef struct zoei_ase_timeline {
    zoei_names names;
    zoei_ase_tag_list tags; /* These count the sheet's frames; keys and texts count the sprite's. */
    ZOEI_LIST(zoei_ase_key) keys;
    ZOEI_LIST(zoei_ase_text) texts;
    int *numbers; /* By frame of the sheet, the sprite's frame; NULL if they are the same. */
    bool needs_default_clip; /* Even if there are tags. */
    bool names_make_clips;
} zoei_ase_timeline;

static inline int zoei_ase_number_of(const zoei_ase_timeline *timeline, int frame)
{
    return timeline->numbers ? timeline->numbers[frame] : frame;
}

/* A copy that the timeline owns, cut with a warning if it is too long; or NULL. */
const char *zoei_ase_keep_name(zoei_ase_timeline *timeline, zoei_load *load, const char *text,
                               size_t length);

bool zoei_ase_add_key(zoei_ase_timeline *timeline, zoei_ase_key key, zoe_error *error);

/* Adds the clips, markers, pivots and nine-slices to a builder that has all its frames. */
bool zoei_ase_apply_timeline(zoei_ase_timeline *timeline, zoei_load *load);

void zoei_ase_free_timeline(zoei_ase_timeline *timeline);

#endif

/** @file
 * Clips, and named sets of them. A clip is shared and holds no playing state; see player.h.
 *
 * Every sheet has a set of clips. A game with frames of its own can make a set without a sheet.
 */
#ifndef ZOETROPE_CLIP_H
#define ZOETROPE_CLIP_H

#include <zoetrope/error.h>
#include <zoetrope/geometry.h>
#include <zoetrope/particles.h>
#include <zoetrope/timing.h>
#include <zoetrope/track.h>

ZOE_BEGIN_DECLS

/** An animation. It belongs to its set, and keeps its address for as long as the set lives. */
typedef struct zoe_clip zoe_clip;

/** Clips in the order added, found by index or name in constant time. */
typedef struct zoe_clips zoe_clips;

/** In place of a frame index: there is nothing to show. */
#define ZOE_NO_FRAME (-1)

/** The order in which keyframes play. Ping-pong does not double its end frames. */
typedef enum zoe_clip_direction {
    ZOE_FORWARD,          /**< 0, 1, 2. */
    ZOE_REVERSE,          /**< 2, 1, 0. */
    ZOE_PING_PONG,        /**< 0, 1, 2, 1. */
    ZOE_PING_PONG_REVERSE /**< 2, 1, 0, 1. */
} zoe_clip_direction;

/** A named event, raised when its keyframe is entered. */
typedef struct zoe_cue {
    const char *name; /**< Required. */
    int keyframe;     /**< Index among the clip's keyframes as written. */
    double number;    /**< Payload. */
    const char *text; /**< Payload; may be NULL. */
} zoe_cue;

/** One picture of a clip. */
typedef struct zoe_keyframe {
    int frame;         /**< Index of the sheet's frame. */
    zoe_time duration; /**< Such as `100 * ZOE_MILLISECOND`; 0 takes the clip's seconds or fps. */
    zoe_vec2 offset;   /**< Moves the picture, in frame pixels, before the sprite's transform. */
    zoe_flip flip;     /**< Combines with the sprite's own flip. */
    zoe_vec2 motion;   /**< Root motion: frame pixels that the sprite travels while this shows. */
} zoe_keyframe;

/** Keyframes that loop between a lead-in and a lead-out. */
typedef struct zoe_section {
    int first; /**< Its first keyframe as written. */
    int count; /**< Its keyframes; 0 means no section. */
} zoe_section;

/** The most windows of one clip. It may rise. */
#define ZOE_MAX_WINDOWS 31

/** A named range of keyframes, such as "cancel" or "invulnerable". It is open while one shows. */
typedef struct zoe_window {
    const char *name; /**< Required. Several ranges may share one. */
    int first;        /**< Its first keyframe as written. */
    int count;        /**< Its keyframes; 0 means all the rest. */
} zoe_window;

/** Describes a clip. Set fields by name; zero takes the default. Everything is copied. */
typedef struct zoe_clip_desc {
    const char *name;               /**< Required. Lookup finds the first of equal names. */
    const zoe_keyframe *keyframes;  /**< As written, before `direction` is applied. */
    int keyframe_count;             /**< May be 0: such a clip draws nothing and is finished. */
    double seconds;                 /**< One pass, split evenly, for keyframes with no duration. */
    double fps;                     /**< In place of `seconds`: keyframes per second. */
    zoe_clip_direction direction;   /**< Default forward. */
    bool loop;                      /**< Plays for ever. Not together with `repeat`. */
    int repeat;                     /**< One-way passes; 0 means 1, or 2 for ping-pong. */
    zoe_section section;            /**< Loops until released, or `repeat` times if that is set. */
    const char *next;               /**< Takes over at the end; looked up then. NULL for none. */
    const zoe_cue *cues;            /**< Named events. */
    int cue_count;                  /**< How many. */
    const zoe_window *windows;      /**< Named ranges of keyframes. */
    int window_count;               /**< How many. */
    const zoe_track *tracks;        /**< Smooth changes of the picture. */
    int track_count;                /**< How many. */
    const zoe_particles *particles; /**< How an emitter throws this clip; may be NULL. */
} zoe_clip_desc;

/** A place in a grid. */
typedef struct zoe_cell {
    int column; /**< From 0 at the left. */
    int row;    /**< From 0 at the top. */
} zoe_cell;

/** Describes a clip over the cells of a grid. Set fields by name; zero takes the default. */
typedef struct zoe_grid_clip {
    const char *name;               /**< Required. */
    zoe_cell from;                  /**< The first cell. */
    zoe_cell to;                    /**< The last cell, included. Either axis may run backwards. */
    bool wrap;                      /**< Reading order across rows, not the rectangle row by row. */
    double seconds;                 /**< One pass, split evenly. */
    double fps;                     /**< In place of `seconds`: cells per second. */
    zoe_clip_direction direction;   /**< Default forward. */
    bool loop;                      /**< Plays for ever. */
    int repeat;                     /**< See zoe_clip_desc. */
    zoe_section section;            /**< See zoe_clip_desc. */
    const char *next;               /**< See zoe_clip_desc. */
    const zoe_cue *cues;            /**< Named events. */
    int cue_count;                  /**< How many. */
    zoe_vec2 offset;                /**< Of every keyframe. */
    zoe_flip flip;                  /**< Of every keyframe. */
    zoe_vec2 motion;                /**< Of every keyframe. */
    const zoe_window *windows;      /**< See zoe_clip_desc. */
    int window_count;               /**< How many. */
    const zoe_track *tracks;        /**< See zoe_clip_desc. */
    int track_count;                /**< How many. */
    const zoe_particles *particles; /**< See zoe_clip_desc. */
} zoe_grid_clip;

/** What a clip shows at one moment. */
typedef struct zoe_pose {
    int frame;       /**< Index of the sheet's frame, or ZOE_NO_FRAME. */
    int keyframe;    /**< Index among the keyframes as written, or -1. */
    zoe_vec2 offset; /**< The keyframe's offset. */
    zoe_flip flip;   /**< The keyframe's flip. */
} zoe_pose;

/**
 * Makes an empty set, for a game that has no sheet.
 * @param columns, rows The grid that its frames lie in; 0 and 0 for any frame index and no grid.
 * @param error Written only on failure; may be NULL.
 * @return The set, to be freed with zoe_clips_free(), or NULL.
 */
ZOE_API zoe_clips *zoe_clips_create(int columns, int rows, zoe_error *error);

/** Frees a set made by zoe_clips_create() and its clips. NULL and a sheet's set are ignored. */
ZOE_API void zoe_clips_free(zoe_clips *clips);

/** Adds a clip from a list of keyframes. Returns it, or NULL. */
ZOE_API const zoe_clip *zoe_clips_add(zoe_clips *clips, const zoe_clip_desc *desc,
                                      zoe_error *error);

/** Adds a clip over grid cells. Returns it, or NULL. */
ZOE_API const zoe_clip *zoe_clips_add_grid(zoe_clips *clips, const zoe_grid_clip *desc,
                                           zoe_error *error);

/** Adds a copy of `source` under another name, mirrored by `flip`. Returns it, or NULL. */
ZOE_API const zoe_clip *zoe_clips_add_alias(zoe_clips *clips, const char *name,
                                            const zoe_clip *source, zoe_flip flip,
                                            zoe_error *error);

/** How many clips there are. */
ZOE_API int zoe_clips_count(const zoe_clips *clips);

/** The clip at an index, or NULL. */
ZOE_API const zoe_clip *zoe_clips_at(const zoe_clips *clips, int index);

/** The first clip of that name, or NULL with an error that lists the closest names. */
ZOE_API const zoe_clip *zoe_clips_find(const zoe_clips *clips, const char *name, zoe_error *error);

/**
 * Resolves an event's or marker's name to the id that events and markers carry.
 * Ids differ from sheet to sheet: code that serves several sheets should use zoe_event_is().
 * @return An id above 0 that survives reloads, or -1, which matches nothing, for an unknown name.
 */
ZOE_API int zoe_clips_name_id(const zoe_clips *clips, const char *name);

/** The clip's name, valid while its set lives; "" for NULL. */
ZOE_API const char *zoe_clip_name(const zoe_clip *clip);

/** The clip as data, with every duration filled in. Its arrays are valid until a reload. */
ZOE_API zoe_clip_desc zoe_clip_describe(const zoe_clip *clip);

/** How long the clip plays, repeats included. A clip that loops counts one cycle. */
ZOE_API zoe_time zoe_clip_duration(const zoe_clip *clip);

/** How many pictures one cycle shows: 4 for a ping-pong over 3 keyframes. */
ZOE_API int zoe_clip_cycle_length(const zoe_clip *clip);

/** The keyframe shown at a place in one cycle, or -1. */
ZOE_API int zoe_clip_cycle_keyframe(const zoe_clip *clip, int place);

/** What the clip shows a time after its start. Needs no player. */
ZOE_API zoe_pose zoe_clip_sample(const zoe_clip *clip, double seconds);

/** What the clip shows at tick `now`, for an object born at tick `born`. Exact. */
ZOE_API zoe_pose zoe_clip_sample_ticks(const zoe_clip *clip, int64_t now, int64_t born,
                                       zoe_time tick);

/** Adds a pose's offset and flip to a transform, giving the one that places the pose's frame. */
ZOE_API zoe_transform zoe_pose_transform(zoe_pose pose, const zoe_transform *transform);

ZOE_END_DECLS
#endif

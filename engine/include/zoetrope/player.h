/** @file
 * The player: a small plain value that plays clips exactly.
 *
 * It allocates nothing and holds no callback, and copying it is a save. A zeroed player is valid
 * and has no clip. Its clips must outlive it. Every call ignores a NULL player.
 */
#ifndef ZOETROPE_PLAYER_H
#define ZOETROPE_PLAYER_H

#include <stddef.h>
#include <zoetrope/clip.h>

ZOE_BEGIN_DECLS

/** One playing instance of a clip. */
typedef struct zoe_player {
    uint64_t opaque[12]; /**< Private. */
} zoe_player;

/** What a player is doing. */
typedef enum zoe_status {
    ZOE_STOPPED, /**< Has no clip, or was stopped by hand. */
    ZOE_PLAYING, /**< Time moves it. */
    ZOE_PAUSED,  /**< Waits for zoe_player_resume(). */
    ZOE_FINISHED /**< Reached the end, and holds that picture. */
} zoe_status;

/** Overrides whether the current clip loops. */
typedef enum zoe_loop {
    ZOE_LOOP_AS_CLIP, /**< As the clip says. */
    ZOE_LOOP_ON,      /**< For ever. */
    ZOE_LOOP_OFF      /**< The cycle in progress is the last. Releases a loop section. */
} zoe_loop;

/** The kinds of event. Later versions may append kinds. */
typedef enum zoe_event_kind {
    ZOE_EVENT_FRAME,         /**< A keyframe was entered. */
    ZOE_EVENT_CUE,           /**< One of that keyframe's cues. */
    ZOE_EVENT_LOOP,          /**< A cycle ended and another follows. */
    ZOE_EVENT_FINISHED,      /**< The clip reached its end. */
    ZOE_EVENT_STOPPED,       /**< Follows finished; also comes from stopping by hand. */
    ZOE_EVENT_WINDOW_OPENED, /**< After the frame event, before the cues. See zoe_hear. */
    ZOE_EVENT_WINDOW_CLOSED, /**< Also when the clip is left early. See zoe_hear. */
    ZOE_EVENT_STATE /**< A machine entered a state, before its clip's events. See zoe_hear. */
} zoe_event_kind;

/** The kinds of event that come only to a game that asks for them. Combine them with `|`. */
typedef enum zoe_hear {
    ZOE_HEAR_WINDOWS = 1, /**< Opened and closed. */
    ZOE_HEAR_STATES = 2   /**< Entered. */
} zoe_hear;

/** Something that happened during an update. Its strings live as long as the clip's set. */
typedef struct zoe_event {
    zoe_event_kind kind;  /**< What happened. */
    zoe_time time;        /**< When, from the start of the update. */
    const zoe_clip *clip; /**< To which clip. */
    int keyframe;         /**< The keyframe showing; -1 for stopped. */
    int frame;            /**< Its frame; ZOE_NO_FRAME for stopped. */
    const char *name;     /**< Of the cue, window or state; "" for other kinds. */
    int id;               /**< That name as zoe_clips_name_id() gives it, or 0. */
    double number;        /**< The cue's number. */
    const char *text;     /**< The cue's text; "" if it has none. */
    int64_t count;        /**< Cycles that a loop event stands for: 1 unless they were folded. */
} zoe_event;

/** One update in progress, for one player. Start from zoe_step_make() or zoe_step_make_exact(). */
typedef struct zoe_step {
    zoe_time left;      /**< Time not yet played. Only for reading. */
    zoe_time used;      /**< Time played so far. Only for reading. */
    uint64_t opaque[6]; /**< Private. */
    unsigned hears;     /**< Set zoe_hear values here to get those events too. */
    zoe_vec2 moved;     /**< Root motion so far, in frame pixels, mirrored as the picture is. */
} zoe_step;

/** A place to start at. Zero is the very beginning; the player's time offset does not apply. */
typedef struct zoe_start {
    int keyframe;      /**< A keyframe as written. */
    bool use_keyframe; /**< Makes keyframe 0 count too, for a clip that does not begin with it. */
    double seconds;    /**< Time from the clip's start, or played since entering that keyframe. */
} zoe_start;

/** A player that has just started `clip`, which may be NULL. */
ZOE_API zoe_player zoe_player_make(const zoe_clip *clip);

/**
 * Starts a clip, unless it is the current one and was not stopped by hand, so a game may ask on
 * every frame. That holds for a finished clip too: see zoe_player_restart().
 * Starting drops the queued clip and the loop override.
 * @return False for a NULL clip, which leaves the current one playing.
 */
ZOE_API bool zoe_player_play(zoe_player *player, const zoe_clip *clip);

/** zoe_player_play() by name. An unknown name leaves the current clip playing. */
ZOE_API bool zoe_player_play_named(zoe_player *player, const zoe_clips *clips, const char *name,
                                   zoe_error *error);

/** Starts a clip at a place, even if it is the current one. False for no such clip or keyframe. */
ZOE_API bool zoe_player_play_from(zoe_player *player, const zoe_clip *clip, zoe_start start);

/** Changes clip and keeps the phase, as when a walker turns. Cues already passed stay silent. */
ZOE_API bool zoe_player_switch(zoe_player *player, const zoe_clip *clip);

/** Starts the current clip again. */
ZOE_API void zoe_player_restart(zoe_player *player);

/** Sets the clip that takes over when the cycle ends, or now if nothing plays. NULL clears it. */
ZOE_API void zoe_player_queue(zoe_player *player, const zoe_clip *clip);

/** Holds the current picture. The next update reports `stopped`. */
ZOE_API void zoe_player_stop(zoe_player *player);

/** Keeps the time until zoe_player_resume(). */
ZOE_API void zoe_player_pause(zoe_player *player);

/** Goes on after a pause. */
ZOE_API void zoe_player_resume(zoe_player *player);

/** Goes to where play begins: the start, or the end at a negative speed. See zoe_player_seek(). */
ZOE_API void zoe_player_rewind(zoe_player *player);

/** Jumps to a time in the clip, with no events for what lies between. A finished clip plays on. */
ZOE_API void zoe_player_seek(zoe_player *player, double seconds);

/** Sets the speed, within 1000 either way, in steps of 1/720,000. 0 holds; NaN is ignored. */
ZOE_API void zoe_player_set_speed(zoe_player *player, double speed);

/** Overrides looping until another clip starts. */
ZOE_API void zoe_player_set_loop(zoe_player *player, zoe_loop loop);

/** Sets where each clip starts. It also moves a clip that has been started and not yet updated. */
ZOE_API void zoe_player_set_time_offset(zoe_player *player, double seconds);

/** Moves time on and discards the events. A negative, infinite or NaN time changes nothing. */
ZOE_API void zoe_player_update(zoe_player *player, double seconds);

/** zoe_player_update() with an exact time, for an array of `count` players. */
ZOE_API void zoe_player_update_exact(zoe_player *players, size_t count, zoe_time time);

/** An update of that length. A negative, infinite or NaN time gives one that changes nothing. */
ZOE_API zoe_step zoe_step_make(double seconds);

/** zoe_step_make() with an exact time. */
ZOE_API zoe_step zoe_step_make_exact(zoe_time time);

/**
 * Plays up to the next event. Call it until it returns false, which ends the update. Between calls
 * the game may change, copy or move the player; what is left of the step goes to whatever plays.
 */
ZOE_API bool zoe_player_next(zoe_player *player, zoe_step *step, zoe_event *event);

/** Whether an event is of that kind and has that name. Unlike an id, this is safe for any sheet. */
ZOE_API bool zoe_event_is(const zoe_event *event, zoe_event_kind kind, const char *name);

/** Whether a window of that name is open. None is once the clip has finished or was stopped. */
ZOE_API bool zoe_player_in_window(const zoe_player *player, const char *name);

/** What the clip's tracks give now. */
ZOE_API zoe_look zoe_player_look(const zoe_player *player);

/** Whether it is playing, paused, stopped or finished. */
ZOE_API zoe_status zoe_player_status(const zoe_player *player);

/** The current clip, or NULL. */
ZOE_API const zoe_clip *zoe_player_clip(const zoe_player *player);

/** The clip that waits to take over, or NULL. */
ZOE_API const zoe_clip *zoe_player_queued(const zoe_player *player);

/** The current frame and keyframe, with the keyframe's offset and flip. */
ZOE_API zoe_pose zoe_player_pose(const zoe_player *player);

/** The current frame's grid cell, or (-1, -1) if it has none. */
ZOE_API zoe_cell zoe_player_cell(const zoe_player *player);

/** The place in the clip, from its start. It wraps when the clip loops for ever. */
ZOE_API zoe_time zoe_player_time(const zoe_player *player);

/** zoe_player_time() in seconds, as zoe_player_seek() takes it. */
ZOE_API double zoe_player_seconds(const zoe_player *player);

/** The place in the clip, from 0 to 1. */
ZOE_API double zoe_player_progress(const zoe_player *player);

/** The speed. */
ZOE_API double zoe_player_speed(const zoe_player *player);

/**
 * Writes the whole state as versioned bytes that are the same on every platform.
 * @return The size needed. Nothing is written if that is above `capacity`.
 */
ZOE_API size_t zoe_player_save(const zoe_player *player, void *bytes, size_t capacity);

/**
 * Reads saved bytes, finding the clips by name. A clip whose timing has changed goes on at the
 * same phase. Damaged bytes and unknown clips are refused.
 */
ZOE_API bool zoe_player_restore(zoe_player *player, const zoe_clips *clips, const void *bytes,
                                size_t size, zoe_error *error);

ZOE_END_DECLS
#endif

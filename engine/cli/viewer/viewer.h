/* zoetrope view: a window on one sheet, drawn with the engine itself. */
#ifndef CLI_VIEWER_H
#define CLI_VIEWER_H

#include "../cli.h"
#include "platform/platform.h"
#include "platform/sdl.h"

#include <zoetrope/zoetrope.h>

/* Panels are laid out in points, each of which is `viewer.scale` pixels. */
enum {
    LETTER = 6,
    LINE = 13,
    SIDEBAR = 132,
    MOST_BUTTONS = 32
};

enum {
    LAYER_CHEQUER,
    LAYER_ONION,
    LAYER_ART,
    LAYER_MARKS,
    LAYER_PANEL,
    LAYER_TEXT,
    LAYER_NOTICE
};

/* The row of the list that plays every frame in turn. The sheet's clips are from 0. */
enum {
    ALL_FRAMES = -1
};

typedef enum drag {
    DRAG_NONE,
    DRAG_STAGE,
    DRAG_TIMELINE
} drag;

/* How far a cycle has come when one of its keyframes begins. */
typedef struct keyframe_start {
    zoe_time time;
    zoe_vec2 travel; /* By root motion. */
} keyframe_start;

/* What the clip shows at one time. Its markers follow only the tracks that move them. */
typedef struct moment {
    zoe_placed picture, markers;
    zoe_color tint;
} moment;

typedef struct viewer {
    /* The file. */
    char path[4096];
    zoe_load_options asked;   /* By the command line, for every file. */
    zoe_load_options options; /* With this file's grid. */
    zoe_cache *cache;
    const zoe_sheet *sheet; /* NULL until it loads. */
    zoe_sheet *images;      /* Each of its images as one frame. */
    zoe_vec2 *image_places;
    zoe_rect images_bounds;
    zoe_grid grid;            /* Of a plain image, with each axis's own margin and spacing. */
    const zoe_font *specimen; /* If the file is a font, which then owns `sheet`. */
    double until_poll;
    zoe_error error;
    zoe_error warning; /* The first. */
    int warning_count;

    /* What plays: one cycle of the chosen clip, as a plain forward clip. */
    int chosen;
    char chosen_name[256];
    zoe_clips *own_clips;
    const zoe_clip *cycle;
    keyframe_start *starts; /* One for each of its keyframes, and one for its end. */
    zoe_player player;
    int speed_step;
    bool plays_once;
    zoe_emitter *emitter; /* Shown in place of the clip; or NULL. */
    double until_burst;
    bool has_particles; /* Any clip of the sheet. */
    bool hides_particles;

    /* How it is shown. */
    zoe_font *font;
    zoe_sheet *chequer;
    zoe_vec2 size;
    float scale;
    float density;   /* Pixels to each unit of the mouse. */
    zoe_vec2 centre; /* The world point in the middle of the stage. */
    float zoom;
    bool must_fit;
    bool has_moved; /* By hand, so that choosing a clip leaves the view alone. */
    bool shows_sheet, shows_onion, shows_markers;
    int first_row;
    zoe_vec2 mouse;
    drag dragging;
    zoe_error notice;
    double notice_seconds;
    bool asks_to_overwrite;
    bool must_quit;
} viewer;

typedef struct layout {
    zoe_rect header, sidebar, stage, timeline, toolbar;
    zoe_rect buttons[MOST_BUTTONS]; /* By command; empty for one that does not apply. */
} layout;

/* A `way` of 0 stands for 1, or for -1 with Shift or the right mouse button. */
typedef struct viewer_command {
    SDL_Keycode key;
    const char *key_name;
    const char *label;
    void (*run)(viewer *view, int way);
    int way;
    bool (*is_on)(const viewer *view);
    bool (*applies)(const viewer *view); /* NULL if it always does. */
} viewer_command;

/* commands.c */
extern const viewer_command VIEWER_COMMANDS[];
extern const int VIEWER_COMMAND_COUNT;
bool viewer_offers(const viewer *view, const viewer_command *command);
void viewer_zoom_by(viewer *view, int steps, zoe_vec2 fixed_point);
double viewer_speed(const viewer *view);

/* document.c */
bool viewer_init(viewer *view, const char *path, const zoe_load_options *options, zoe_error *error);
void viewer_free(viewer *view);
void viewer_open(viewer *view, const char *path);
void viewer_apply_grid(viewer *view, zoe_grid grid);
void viewer_choose(viewer *view, int row);
bool viewer_poll(viewer *view); /* Whether the file was reloaded. */
void viewer_update(viewer *view, double seconds);
void viewer_seek_keyframe(viewer *view, int keyframe);
const zoe_clip *viewer_clip(const viewer *view); /* The sheet's own; NULL for all frames. */
bool viewer_has_plain_image(const viewer *view);
const char *viewer_file_name(const viewer *view);
void viewer_say(viewer *view, const char *format, ...) CLI_PRINTF(2);

/* specimen.c */
bool specimen_load(viewer *view);
zoe_rect specimen_bounds(const viewer *view);
void specimen_draw(const viewer *view, zoe_batch *batch);

/* starter.c */
void viewer_save_starter(viewer *view, bool may_overwrite);

/* events.c */
void viewer_handle(viewer *view, const SDL_Event *event);

/* panels.c */
layout viewer_layout(const viewer *view);
int viewer_rows_shown(const viewer *view);
void viewer_draw(viewer *view, zoe_batch *batch);

/* stage.c */
zoe_camera stage_camera(const viewer *view);
zoe_vec2 stage_mouse(const viewer *view);
void stage_draw(viewer *view, zoe_batch *batch);
int stage_frame_under_mouse(const viewer *view);

/* motion.c */
void motion_measure(viewer *view);
moment motion_moment(const viewer *view, int keyframe, float share); /* A share of its duration. */
moment motion_now(const viewer *view);
void motion_draw_path(const viewer *view, zoe_batch *batch);

/* particles.c */
void particles_restart(viewer *view);
void particles_update(viewer *view, double seconds);
zoe_rect particles_bounds(const viewer *view, zoe_rect one); /* Given one particle's own. */

/* timeline.c */
float timeline_height(const viewer *view);
void timeline_draw(const viewer *view, zoe_batch *batch, zoe_rect box);
void timeline_scrub(viewer *view);

/* pen.c */
extern const zoe_color COLOR_BACK, COLOR_PANEL, COLOR_RAISED, COLOR_HOVER, COLOR_TEXT, COLOR_DIM,
    COLOR_ACCENT, COLOR_EVENT, COLOR_ERROR;

zoe_font *pen_make_font(zoe_error *error);
zoe_sheet *pen_make_chequer(zoe_error *error);
zoe_style pen_style(zoe_color color, int layer);
void pen_fill(zoe_batch *batch, zoe_rect box, zoe_color color, int layer);
void pen_outline(zoe_batch *batch, zoe_rect box, zoe_color color, int layer);

float pen_width(const viewer *view, const char *text);

/* Writes one line, as much as fits in the box's width. */
void pen_write(const viewer *view, zoe_batch *batch, const char *text, zoe_rect box,
               zoe_color color, int layer);

/* Writes wrapped lines on a background as wide as `room`, and returns their height. */
float pen_write_notice(const viewer *view, zoe_batch *batch, const char *text, zoe_rect room,
                       zoe_color background);
bool pen_is_inside(zoe_rect box, zoe_vec2 point);

#endif

/* Saves a plain image's grid as a first manifest, with a clip for each row. */
#include "platform/platform.h"
#include "viewer.h"

#include <string.h>

static bool put(SDL_RWops *stream, const char *format, ...) CLI_PRINTF(2);

static bool put(SDL_RWops *stream, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return SDL_RWwrite(stream, text, strlen(text), 1) == 1;
}

static bool put_gap(SDL_RWops *stream, const char *key, int x, int y)
{
    return x == y ? put(stream, ", \"%s\": %d", key, x)
                  : put(stream, ", \"%s\": [%d, %d]", key, x, y);
}

static bool write_manifest(SDL_RWops *stream, void *user, zoe_error *error)
{
    (void)error;
    const viewer *view = user;
    const zoe_grid *grid = &view->grid;
    zoe_color key = view->options.color_key;
    zoe_vec2 pivot = view->options.pivot;
    char piece[CLI_PIECE_SIZE];
    bool written = put(stream, "{\"zoetrope\": 1,\n \"source\": \"");
    for (const char *name = viewer_file_name(view); written && *name;)
        written = put(stream, "%s", cli_escape_next(&name, true, piece));
    written =
        written &&
        put(stream, "\",\n \"grid\": {\"columns\": %d, \"rows\": %d, \"cell\": [%d, %d]",
            grid->columns, grid->rows, grid->cell_width, grid->cell_height) &&
        put_gap(stream, "margin", grid->margin_x, grid->margin_y) &&
        put_gap(stream, "spacing", grid->spacing_x, grid->spacing_y) && put(stream, "},\n") &&
        (!view->options.use_color_key ||
         put(stream, " \"color_key\": \"#%02x%02x%02x\",\n", key.r, key.g, key.b)) &&
        (pivot.x != 0 || pivot.y != 0 ? put(stream, " \"pivot\": [%g, %g],\n", pivot.x, pivot.y)
                                      : put(stream, " \"anchor\": [0.5, 1],\n")) &&
        put(stream, " \"clips\": [");
    const zoe_clips *guessed = zoe_sheet_clips(view->sheet);
    int count = zoe_clips_count(guessed) ? zoe_clips_count(guessed) : grid->rows;
    for (int i = 0; written && i < count; i++) {
        zoe_cell from = {0, i};
        zoe_cell to = {grid->columns - 1, i};
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(guessed, i));
        if (clip.keyframe_count) {
            from = zoe_sheet_frame(view->sheet, clip.keyframes[0].frame).cell;
            to = zoe_sheet_frame(view->sheet, clip.keyframes[clip.keyframe_count - 1].frame).cell;
        }
        written = put(stream,
                      "%s\n   {\"name\": \"Row%d\", \"from\": [0, %d], \"to\": [%d, %d], \"fps\": "
                      "10, \"loop\": true}",
                      i ? "," : "", from.row, from.row, to.column, to.row);
    }
    return written && put(stream, "]}\n");
}

void viewer_save_starter(viewer *view, bool may_overwrite)
{
    const char *name = viewer_file_name(view);
    const char *dot = strrchr(name, '.');
    char path[sizeof view->path + 16];
    snprintf(path, sizeof path, "%.*s.zoe.json",
             (int)(dot ? (size_t)(dot - view->path) : strlen(view->path)), view->path);
    const char *shown = path + (name - view->path);
    zoe_error error;
    if (!may_overwrite && zoei_stamp_of(path).exists) {
        view->asks_to_overwrite = true;
        viewer_say(view, "%s exists. Press Y to overwrite it, or any other key to keep it.", shown);
    } else if (cli_write_file(path, write_manifest, view, &error)) {
        viewer_say(view, "Saved %s", shown);
    } else {
        viewer_say(view, "%s", error.message);
    }
}

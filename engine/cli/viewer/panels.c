/* Where everything is, and the panels around the stage. */
#include "viewer.h"

enum {
    PADDING = 4
};

layout viewer_layout(const viewer *view)
{
    layout places = {0};
    zoe_vec2 at = {PADDING, PADDING};
    for (int i = 0; i < VIEWER_COMMAND_COUNT; i++) {
        const viewer_command *command = &VIEWER_COMMANDS[i];
        float width =
            pen_width(view, command->key_name) + pen_width(view, command->label) + 3 * PADDING;
        if (!viewer_offers(view, command))
            continue;
        if (at.x + width > view->size.x - PADDING && at.x > PADDING)
            at = (zoe_vec2){PADDING, at.y + LINE + 2};
        places.buttons[i] = (zoe_rect){at.x, at.y, width, LINE};
        at.x += width + 2;
    }
    float toolbar_top = SDL_floorf(view->size.y) - (at.y + LINE + PADDING);
    for (int i = 0; i < VIEWER_COMMAND_COUNT; i++)
        places.buttons[i].y += toolbar_top;
    places.header = (zoe_rect){0, 0, view->size.x, LINE + PADDING};
    places.toolbar = (zoe_rect){0, toolbar_top, view->size.x, view->size.y - toolbar_top};
    places.sidebar = (zoe_rect){0, places.header.h, SIDEBAR, toolbar_top - places.header.h};
    float height = timeline_height(view);
    places.timeline = (zoe_rect){SIDEBAR, toolbar_top - height, view->size.x - SIDEBAR, height};
    places.stage = (zoe_rect){SIDEBAR, places.header.h, places.timeline.w,
                              places.timeline.y - places.header.h};
    return places;
}

int viewer_rows_shown(const viewer *view)
{
    return SDL_max((int)(viewer_layout(view).sidebar.h / LINE), 1);
}

static zoe_rect inset(zoe_rect box, float left, float right)
{
    return (zoe_rect){box.x + left, box.y, box.w - left - right, box.h};
}

static void draw_header(const viewer *view, zoe_batch *batch, zoe_rect box)
{
    char facts[200] = "";
    const zoe_grid *grid = &view->grid;
    if (viewer_has_plain_image(view))
        snprintf(facts, sizeof facts,
                 "%dx%d cells of %dx%d  border %d,%d  gap %d,%d  (Shift: less)", grid->columns,
                 grid->rows, grid->cell_width, grid->cell_height, grid->margin_x, grid->margin_y,
                 grid->spacing_x, grid->spacing_y);
    else if (view->specimen)
        snprintf(facts, sizeof facts, "%.60s  %d glyphs  line height %g  zoom %g%%",
                 zoe_font_describe(view->specimen).name,
                 zoe_font_describe(view->specimen).glyph_count,
                 zoe_font_describe(view->specimen).line_height, view->zoom * 100.0);
    else if (view->sheet)
        snprintf(facts, sizeof facts, "%s  %d frames  zoom %g%%", zoe_sheet_format(view->sheet),
                 zoe_sheet_frame_count(view->sheet), view->zoom * 100.0);
    pen_fill(batch, box, COLOR_BACK, LAYER_PANEL);
    box = (zoe_rect){LETTER, 2, box.w - 2 * LETTER, LINE};
    pen_write(view, batch, viewer_file_name(view), inset(box, 0, pen_width(view, facts) + LETTER),
              COLOR_TEXT, LAYER_TEXT);
    pen_write(view, batch, facts, inset(box, box.w - pen_width(view, facts), 0), COLOR_DIM,
              LAYER_TEXT);
}

static void draw_sidebar(const viewer *view, zoe_batch *batch, zoe_rect box)
{
    const zoe_clips *clips = zoe_sheet_clips(view->sheet);
    int rows = view->sheet ? zoe_clips_count(clips) + 1 : 0;
    int shown = viewer_rows_shown(view);
    pen_fill(batch, box, COLOR_PANEL, LAYER_PANEL);
    pen_fill(batch, inset(box, box.w - 1, 0), COLOR_BACK, LAYER_TEXT);
    for (int i = 0; i < shown && view->first_row + i < rows; i++) {
        int row = view->first_row + i + ALL_FRAMES;
        const zoe_clip *clip = zoe_clips_at(clips, row);
        zoe_rect line = {box.x, box.y + (float)(i * LINE), box.w, LINE};
        char count[16];
        snprintf(count, sizeof count, "%d",
                 clip ? zoe_clip_cycle_length(clip) : zoe_sheet_frame_count(view->sheet));
        if (row == view->chosen || pen_is_inside(line, view->mouse))
            pen_fill(batch, line, row == view->chosen ? COLOR_ACCENT : COLOR_RAISED, LAYER_PANEL);
        pen_write(view, batch, clip ? zoe_clip_name(clip) : "All frames",
                  inset(line, LETTER, pen_width(view, count) + 10), COLOR_TEXT, LAYER_TEXT);
        pen_write(view, batch, count, inset(line, line.w - pen_width(view, count) - LETTER, 0),
                  row == view->chosen ? COLOR_TEXT : COLOR_DIM, LAYER_TEXT);
    }
    float per_row = box.h / (float)SDL_max(rows, 1);
    if (rows > shown)
        pen_fill(batch,
                 (zoe_rect){box.w - 3, box.y + per_row * (float)view->first_row, 2,
                            SDL_max(per_row * (float)shown, 3)},
                 COLOR_DIM, LAYER_TEXT);
}

static void draw_toolbar(const viewer *view, zoe_batch *batch, const layout *places)
{
    pen_fill(batch, places->toolbar, COLOR_BACK, LAYER_PANEL);
    for (int i = 0; i < VIEWER_COMMAND_COUNT; i++) {
        const viewer_command *command = &VIEWER_COMMANDS[i];
        zoe_rect box = places->buttons[i];
        bool is_on = command->is_on && command->is_on(view);
        zoe_color idle = pen_is_inside(box, view->mouse) ? COLOR_HOVER : COLOR_RAISED;
        pen_fill(batch, box, is_on ? COLOR_ACCENT : idle, LAYER_PANEL);
        pen_write(view, batch, command->key_name, inset(box, PADDING, 0), COLOR_EVENT, LAYER_TEXT);
        pen_write(view, batch, command->label,
                  inset(box, 2 * PADDING + pen_width(view, command->key_name), 0), COLOR_TEXT,
                  LAYER_TEXT);
    }
}

static void draw_notices(const viewer *view, zoe_batch *batch, zoe_rect room)
{
    if (view->error.code != ZOE_OK) {
        room.y += pen_write_notice(view, batch, view->error.message, room, COLOR_ERROR);
        room.y +=
            pen_write_notice(view, batch, "Save the file again to reload it, or drop another here.",
                             room, COLOR_PANEL);
    }
    if (view->warning_count) {
        char text[sizeof view->warning.message + 40];
        snprintf(text, sizeof text, "Warning 1 of %d: %s", view->warning_count,
                 view->warning.message);
        room.y += pen_write_notice(view, batch, text, room, (zoe_color){112, 84, 24, 255});
    }
    if (view->notice_seconds > 0)
        pen_write_notice(view, batch, view->notice.message, room, COLOR_ACCENT);
}

void viewer_draw(viewer *view, zoe_batch *batch)
{
    const zoe_camera points = {.zoom = view->scale, .snap = true};
    layout places = viewer_layout(view);
    zoe_batch_set_camera(batch, &points);
    draw_header(view, batch, places.header);
    draw_sidebar(view, batch, places.sidebar);
    pen_fill(batch, places.timeline, COLOR_PANEL, LAYER_PANEL);
    if (view->sheet && !view->specimen)
        timeline_draw(view, batch, places.timeline);
    draw_toolbar(view, batch, &places);
    draw_notices(view, batch, places.stage);
    stage_draw(view, batch);
}

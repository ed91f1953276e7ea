/* The viewer on a tile map. It shares the window, the font and the pan and zoom with the sheet's.
 */
#include "map_view.h"

#include <math.h>

enum {
    BAR = LINE + 4,
    BEHIND_MAP = -2 /* The map takes the layers from -1 to 1, below LAYER_MARKS. */
};

static const double POLL_SECONDS = 0.2;
static const char HELP[] =
    "Space: pause  Up, Down: level  M: objects  -, +: zoom  F: fit  Esc: quit";

/* The file ----------------------------------------------------------------------------------- */

static void toggle_layer(zoe_tilemap *map, int layer)
{
    zoe_tilemap_style style = zoe_tilemap_layer_style(map, layer);
    style.hidden = !style.hidden;
    zoe_tilemap_set_layer_style(map, layer, &style);
}

static void show_fresh_map(map_view *shown)
{
    shown->view->error.code = ZOE_OK;
    for (int i = 0; i < MOST_TOGGLED; i++)
        if (shown->toggled[i])
            toggle_layer(shown->map, i);
}

/* If it fails, the last map stays, under the error. */
static void load(map_view *shown)
{
    viewer *view = shown->view;
    view->warning_count = 0;
    zoe_tilemap *map =
        zoe_cache_load_tilemap(view->cache, view->path, shown->level, &view->asked, &view->error);
    shown->has_level = map != NULL;
    if (!map)
        return;
    zoe_tilemap_seek(map, zoe_tilemap_describe(shown->map).time);
    view->must_fit |= !shown->map;
    zoe_cache_release_tilemap(view->cache, shown->map);
    shown->map = map;
    show_fresh_map(shown);
}

void map_view_open(map_view *shown, viewer *view, const char *level)
{
    *shown = (map_view){.view = view};
    SDL_strlcpy(shown->level, level ? level : "", sizeof shown->level);
    load(shown);
}

void map_view_close(map_view *shown)
{
    if (shown->view)
        zoe_cache_release_tilemap(shown->view->cache, shown->map);
    *shown = (map_view){0};
}

static void change_level(map_view *shown, int way)
{
    zoe_tilemap_info info = zoe_tilemap_describe(shown->map);
    if (info.level_count < 2)
        return;
    const zoe_level *next = &info.levels[(info.level + info.level_count + way) % info.level_count];
    SDL_strlcpy(shown->level, *next->id ? next->id : next->name, sizeof shown->level);
    load(shown);
    shown->view->must_fit = true;
}

/* Input -------------------------------------------------------------------------------------- */

static zoe_rect stage_of(const viewer *view)
{
    return (zoe_rect){SIDEBAR, BAR, view->size.x - SIDEBAR, view->size.y - 2 * BAR};
}

static zoe_camera camera_of(const viewer *view)
{
    zoe_rect stage = stage_of(view);
    return (zoe_camera){
        .position = view->centre,
        .origin = {(stage.x + stage.w / 2) * view->scale, (stage.y + stage.h / 2) * view->scale},
        .zoom = view->zoom,
        .snap = true};
}

static zoe_vec2 mouse_in_world(const viewer *view)
{
    zoe_camera camera = camera_of(view);
    return zoe_camera_to_world(
        &camera, (zoe_vec2){view->mouse.x * view->scale, view->mouse.y * view->scale});
}

/* The list has the front layer first, as the editors do. */
static int layer_in_row(const map_view *shown, int row)
{
    return zoe_tilemap_describe(shown->map).layer_count - 1 - shown->first_row - row;
}

static void press_key(map_view *shown, SDL_Keycode key)
{
    viewer *view = shown->view;
    if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
        viewer_zoom_by(view, 1, view->centre);
    if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        viewer_zoom_by(view, -1, view->centre);
    if (key == SDLK_UP || key == SDLK_DOWN)
        change_level(shown, key == SDLK_UP ? -1 : 1);
    shown->is_paused ^= key == SDLK_SPACE;
    view->shows_markers ^= key == SDLK_m;
    view->must_fit |= key == SDLK_f;
    view->must_quit |= key == SDLK_ESCAPE;
}

static void click(map_view *shown)
{
    viewer *view = shown->view;
    int layer = layer_in_row(shown, (int)((view->mouse.y - BAR) / LINE));
    if (view->mouse.x >= SIDEBAR) {
        view->dragging = DRAG_STAGE;
    } else if (view->mouse.y >= BAR && layer >= 0) {
        toggle_layer(shown->map, layer);
        if (layer < MOST_TOGGLED)
            shown->toggled[layer] = !shown->toggled[layer];
    }
}

void map_view_handle(map_view *shown, const SDL_Event *event)
{
    viewer *view = shown->view;
    if (event->type == SDL_KEYDOWN) {
        press_key(shown, sdl_key_of(event->key));
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        click(shown);
    } else if (event->type == SDL_MOUSEWHEEL && view->mouse.x < SIDEBAR) {
        int last = SDL_max(zoe_tilemap_describe(shown->map).layer_count - 1, 0);
        shown->first_row = SDL_clamp(shown->first_row - 3 * sdl_notches_of(*event), 0, last);
    } else if (event->type == SDL_MOUSEWHEEL) {
        viewer_zoom_by(view, sdl_notches_of(*event), mouse_in_world(view));
    } else {
        if (event->type == SDL_DROPFILE)
            map_view_close(shown);
        viewer_handle(view, event);
    }
}

void map_view_update(map_view *shown, double seconds)
{
    viewer *view = shown->view;
    zoe_tilemap_update(shown->map, shown->is_paused ? 0 : seconds);
    view->until_poll -= seconds;
    if (view->until_poll <= 0) {
        view->until_poll = POLL_SECONDS * (shown->has_level ? 1 : 3);
        if (!shown->has_level)
            load(shown);
        else if (viewer_poll(view))
            show_fresh_map(shown);
    }
    if (!view->must_fit || !shown->map)
        return;
    zoe_rect bounds = zoe_tilemap_describe(shown->map).bounds;
    zoe_rect stage = stage_of(view);
    float fits = view->scale * fminf(stage.w / fmaxf(bounds.w, 1), stage.h / fmaxf(bounds.h, 1));
    /* Any smaller, and a huge map would be millions of tiles a frame. */
    view->zoom = fits >= 1 ? fminf(floorf(fits), 8) : fmaxf(fits, 0.25F);
    view->centre = (zoe_vec2){bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
    view->must_fit = view->has_moved = false;
}

/* Drawing ------------------------------------------------------------------------------------ */

void map_view_describe(const map_view *shown, char *text, size_t size)
{
    zoe_tilemap_info info = zoe_tilemap_describe(shown->map);
    int visible = 0;
    for (int i = 0; i < info.layer_count; i++)
        visible += !zoe_tilemap_layer_style(shown->map, i).hidden;
    SDL_snprintf(text, size, "%.200s, %d of %d layers",
                 info.level_count ? info.levels[info.level].name : info.format, visible,
                 info.layer_count);
}

static void outline_object(const zoe_tilemap_object *object, zoe_batch *batch, float zoom)
{
    zoe_style style = pen_style(COLOR_EVENT, LAYER_MARKS);
    zoe_transform turn = zoe_transform_make(object->position.x, object->position.y);
    turn.degrees = object->degrees;
    int count = object->point_count;
    for (int i = object->shape == ZOE_OBJECT_POLYLINE; i < count; i++)
        zoe_batch_draw_line(batch, zoe_transform_apply(&turn, object->points[i]),
                            zoe_transform_apply(&turn, object->points[(i + count - 1) % count]),
                            &style);
    if (!count)
        pen_outline(batch, object->bounds, COLOR_EVENT, LAYER_MARKS);
    float dot = 3 / zoom;
    pen_fill(batch, (zoe_rect){turn.position.x - dot, turn.position.y - dot, 2 * dot, 2 * dot},
             COLOR_EVENT, LAYER_MARKS);
}

/* Also says what is under the mouse. */
static void draw_map(const map_view *shown, zoe_batch *batch, char *under, size_t size)
{
    const viewer *view = shown->view;
    zoe_tilemap_info info = zoe_tilemap_describe(shown->map);
    zoe_camera camera = camera_of(view);
    zoe_batch_set_camera(batch, &camera);
    pen_fill(batch, info.bounds, info.background.a ? info.background : COLOR_RAISED, BEHIND_MAP);
    zoe_tilemap_draw(shown->map, batch, NULL);
    zoe_vec2 mouse = mouse_in_world(view);
    zoe_cell cell = zoe_tilemap_world_to_cell(shown->map, -1, mouse);
    SDL_snprintf(under, size, "cell %d,%d", cell.column, cell.row);
    for (int i = 0; view->shows_markers && i < info.object_count; i++) {
        zoe_tilemap_object object = zoe_tilemap_object_at(shown->map, i);
        zoe_rect near = object.bounds;
        outline_object(&object, batch, view->zoom);
        if (pen_is_inside((zoe_rect){near.x - 2, near.y - 2, near.w + 4, near.h + 4}, mouse))
            SDL_snprintf(under, size, "object %.60s",
                         *object.name         ? object.name
                         : *object.class_name ? object.class_name
                                              : object.id);
    }
}

static void draw_layer_list(const map_view *shown, zoe_batch *batch)
{
    const viewer *view = shown->view;
    zoe_rect stage = stage_of(view);
    pen_fill(batch, (zoe_rect){0, BAR, SIDEBAR, stage.h}, COLOR_PANEL, LAYER_PANEL);
    for (int row = 0; (float)(row + 1) * LINE <= stage.h && layer_in_row(shown, row) >= 0; row++) {
        int index = layer_in_row(shown, row);
        zoe_tilemap_layer layer = zoe_tilemap_layer_at(shown->map, index);
        zoe_rect line = {0, (float)(BAR + row * LINE), SIDEBAR, LINE};
        bool is_hidden = zoe_tilemap_layer_style(shown->map, index).hidden;
        if (pen_is_inside(line, view->mouse))
            pen_fill(batch, line, COLOR_HOVER, LAYER_PANEL);
        pen_fill(batch, (zoe_rect){LETTER, line.y + 4, 5, 5},
                 is_hidden ? COLOR_RAISED : COLOR_ACCENT, LAYER_TEXT);
        line.x = (float)(LETTER * (3 + SDL_min(layer.nesting, 8)));
        line.w -= line.x;
        pen_write(view, batch, *layer.name ? layer.name : "(no name)", line,
                  is_hidden ? COLOR_DIM : COLOR_TEXT, LAYER_TEXT);
    }
}

static void draw_bar(const viewer *view, zoe_batch *batch, float y, const char *left,
                     const char *right)
{
    float start = view->size.x - LETTER - pen_width(view, right);
    pen_fill(batch, (zoe_rect){0, y, view->size.x, BAR}, COLOR_BACK, LAYER_PANEL);
    pen_write(view, batch, left, (zoe_rect){LETTER, y + 2, start - 2 * LETTER, LINE}, COLOR_TEXT,
              LAYER_TEXT);
    pen_write(view, batch, right, (zoe_rect){start, y + 2, view->size.x, LINE}, COLOR_DIM,
              LAYER_TEXT);
}

void map_view_draw(const map_view *shown, zoe_batch *batch)
{
    const viewer *view = shown->view;
    char under[100] = "";
    char facts[300] = "";
    if (shown->map) {
        draw_map(shown, batch, under, sizeof under);
        map_view_describe(shown, facts, sizeof facts);
    }
    zoe_batch_set_camera(batch, &(zoe_camera){.zoom = view->scale, .snap = true});
    draw_layer_list(shown, batch);
    draw_bar(view, batch, 0, viewer_file_name(view), facts);
    draw_bar(view, batch, view->size.y - BAR, HELP, under);
    if (view->error.code != ZOE_OK)
        pen_write_notice(view, batch, view->error.message, stage_of(view), COLOR_ERROR);
    else if (view->warning_count)
        pen_write_notice(view, batch, view->warning.message, stage_of(view), COLOR_RAISED);
}

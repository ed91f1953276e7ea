/* Keys, the mouse and dropped files. */
#include "viewer.h"

static void run(viewer *view, const viewer_command *command, bool is_reversed)
{
    if (viewer_offers(view, command))
        command->run(view, command->way ? command->way : is_reversed ? -1 : 1);
}

static void answer(viewer *view, bool overwrites)
{
    view->asks_to_overwrite = false;
    if (overwrites)
        viewer_save_starter(view, true);
    else
        viewer_say(view, "Not saved");
}

static void press_key(viewer *view, const SDL_KeyboardEvent *press)
{
    SDL_Keycode key = sdl_key_of(*press);
    if (key >= SDLK_LCTRL && key <= SDLK_RGUI)
        return;
    if (view->asks_to_overwrite) {
        if (!press->repeat)
            answer(view, key == SDLK_y);
        return;
    }
    key = key == SDLK_EQUALS || key == SDLK_KP_PLUS ? SDLK_PLUS
          : key == SDLK_KP_MINUS                    ? SDLK_MINUS
                                                    : key;
    for (int i = 0; i < VIEWER_COMMAND_COUNT; i++)
        if (VIEWER_COMMANDS[i].key == key && !(press->repeat && VIEWER_COMMANDS[i].is_on))
            run(view, &VIEWER_COMMANDS[i], sdl_modifiers_of(*press) & KMOD_SHIFT);
}

static void show_frame(viewer *view, int frame)
{
    viewer_choose(view, ALL_FRAMES);
    zoe_clip_desc cycle = zoe_clip_describe(view->cycle);
    for (int i = 0; i < cycle.keyframe_count; i++)
        if (cycle.keyframes[i].frame == frame)
            viewer_seek_keyframe(view, i);
}

static void press_button(viewer *view, const SDL_MouseButtonEvent *press)
{
    layout places = viewer_layout(view);
    if (view->asks_to_overwrite) {
        answer(view, false);
    } else if (pen_is_inside(places.stage, view->mouse)) {
        view->dragging = DRAG_STAGE;
        if (press->clicks == 2 && stage_frame_under_mouse(view) >= 0)
            show_frame(view, stage_frame_under_mouse(view));
    } else if (pen_is_inside(places.timeline, view->mouse)) {
        view->dragging = DRAG_TIMELINE;
        timeline_scrub(view);
    } else if (pen_is_inside(places.sidebar, view->mouse)) {
        int row = view->first_row + (int)((view->mouse.y - places.sidebar.y) / LINE) + ALL_FRAMES;
        if (row < zoe_clips_count(zoe_sheet_clips(view->sheet))) {
            viewer_choose(view, row);
            view->must_fit = !view->shows_sheet && !view->has_moved;
        }
    } else {
        for (int i = 0; i < VIEWER_COMMAND_COUNT; i++)
            if (pen_is_inside(places.buttons[i], view->mouse))
                run(view, &VIEWER_COMMANDS[i], press->button == SDL_BUTTON_RIGHT);
    }
}

static void move_mouse(viewer *view, float x, float y)
{
    zoe_vec2 to = {x * view->density / view->scale, y * view->density / view->scale};
    if (view->dragging == DRAG_STAGE) {
        view->centre.x -= (to.x - view->mouse.x) * view->scale / view->zoom;
        view->centre.y -= (to.y - view->mouse.y) * view->scale / view->zoom;
        view->has_moved = true;
    }
    view->mouse = to;
    if (view->dragging == DRAG_TIMELINE)
        timeline_scrub(view);
}

static void turn_wheel(viewer *view, int notches)
{
    if (pen_is_inside(viewer_layout(view).sidebar, view->mouse)) {
        int rows = zoe_clips_count(zoe_sheet_clips(view->sheet)) + 1;
        view->first_row =
            SDL_clamp(view->first_row - notches * 3, 0, SDL_max(rows - viewer_rows_shown(view), 0));
    } else if (notches) {
        viewer_zoom_by(view, notches, stage_mouse(view));
    }
}

/* The options of the command line were about the first file's layout. */
static void open_dropped(viewer *view, const char *path)
{
    const zoe_load_options *old = &view->options;
    view->options = (zoe_load_options){
        .fps = old->fps, .untrusted = old->untrusted, .warn = old->warn, .user = old->user};
    view->asks_to_overwrite = false;
    view->notice_seconds = 0;
    viewer_open(view, path);
}

void viewer_handle(viewer *view, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        view->must_quit = true;
        break;
    case SDL_KEYDOWN:
        press_key(view, &event->key);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(view, (float)event->motion.x, (float)event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(view, (float)event->button.x, (float)event->button.y);
        press_button(view, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        view->dragging = DRAG_NONE;
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(view, sdl_notches_of(*event));
        break;
    case SDL_DROPFILE:
        open_dropped(view, sdl_dropped_of(*event));
        sdl_free_dropped(*event);
        break;
    case SDL_DROPTEXT:
        sdl_free_dropped(*event);
        break;
    default:
        break;
    }
}

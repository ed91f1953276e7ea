/* All that the viewer can be told to do. The one table gives both the keys and the buttons. */
#include "viewer.h"

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 1.5, 2, 4};
static const float ZOOMS[] = {1 / 32.0F, 1 / 16.0F, 0.125F, 0.25F, 0.5F, 1,  2,  3, 4,
                              6,         8,         12,     16,    24,   32, 48, 64};

enum {
    NORMAL_SPEED = 3
};

double viewer_speed(const viewer *view)
{
    return SPEEDS[NORMAL_SPEED + view->speed_step];
}

static bool is_playing(const viewer *view)
{
    return zoe_player_status(&view->player) == ZOE_PLAYING;
}

static void play_or_pause(viewer *view, int way)
{
    (void)way;
    if (zoe_player_status(&view->player) == ZOE_FINISHED)
        zoe_player_restart(&view->player);
    else if (is_playing(view))
        zoe_player_pause(&view->player);
    else
        zoe_player_resume(&view->player);
}

static void step(viewer *view, int way)
{
    int count = zoe_clip_cycle_length(view->cycle);
    if (count)
        viewer_seek_keyframe(view, (zoe_player_pose(&view->player).keyframe + count + way) % count);
}

static void next_clip(viewer *view, int way)
{
    viewer_choose(view, view->chosen + way);
    view->must_fit = !view->shows_sheet && !view->has_moved;
}

static void change_speed(viewer *view, int way)
{
    int most = (int)SDL_arraysize(SPEEDS) - 1 - NORMAL_SPEED;
    view->speed_step = SDL_clamp(view->speed_step + way, -NORMAL_SPEED, most);
    zoe_player_set_speed(&view->player, viewer_speed(view));
}

/* With no steps it only rounds the zoom down to one of the list. */
void viewer_zoom_by(viewer *view, int steps, zoe_vec2 fixed_point)
{
    int last = (int)SDL_arraysize(ZOOMS) - 1;
    int index = last;
    while (index > 0 && ZOOMS[index] > view->zoom)
        index--;
    float zoom = ZOOMS[SDL_clamp(index + steps, 0, last)];
    view->centre.x = fixed_point.x + (view->centre.x - fixed_point.x) * view->zoom / zoom;
    view->centre.y = fixed_point.y + (view->centre.y - fixed_point.y) * view->zoom / zoom;
    view->zoom = zoom;
    view->has_moved = steps != 0;
}

static void zoom(viewer *view, int way)
{
    viewer_zoom_by(view, way, view->centre);
}

static void fit(viewer *view, int way)
{
    (void)way;
    view->must_fit = true;
}

static bool loops(const viewer *view)
{
    return !view->plays_once;
}

static void toggle_loop(viewer *view, int way)
{
    (void)way;
    view->plays_once = !view->plays_once;
    viewer_choose(view, view->chosen);
}

static bool shows_onion(const viewer *view)
{
    return view->shows_onion;
}

static void toggle_onion(viewer *view, int way)
{
    (void)way;
    view->shows_onion = !view->shows_onion;
}

static bool shows_markers(const viewer *view)
{
    return view->shows_markers;
}

static void toggle_markers(viewer *view, int way)
{
    (void)way;
    view->shows_markers = !view->shows_markers;
}

static bool has_particles(const viewer *view)
{
    return view->has_particles;
}

static bool shows_particles(const viewer *view)
{
    return !view->hides_particles;
}

static void toggle_particles(viewer *view, int way)
{
    view->hides_particles = !view->hides_particles;
    particles_restart(view);
    fit(view, way);
}

static bool shows_sheet(const viewer *view)
{
    return view->shows_sheet;
}

static void toggle_sheet(viewer *view, int way)
{
    view->shows_sheet = !view->shows_sheet;
    fit(view, way);
}

static int cell_side(int length, int count, int margin, int spacing)
{
    return (length - 2 * margin - (count - 1) * spacing) / count;
}

static void recut(viewer *view, zoe_grid grid)
{
    const zoe_image *image = zoe_sheet_image(view->sheet, 0);
    grid.cell_width = cell_side(image->width, grid.columns, grid.margin_x, grid.spacing_x);
    grid.cell_height = cell_side(image->height, grid.rows, grid.margin_y, grid.spacing_y);
    if (grid.cell_width > 0 && grid.cell_height > 0)
        viewer_apply_grid(view, grid);
}

/* With no gaps, only a count that divides the image can be right. */
static int next_count(bool has_gaps, int length, int count, int way)
{
    for (int next = count + way; next >= 1 && next <= length; next += way)
        if (has_gaps || length % next == 0)
            return next;
    return count;
}

static void change_columns(viewer *view, int way)
{
    zoe_grid grid = view->grid;
    grid.columns = next_count(grid.margin_x || grid.spacing_x,
                              zoe_sheet_image(view->sheet, 0)->width, grid.columns, way);
    recut(view, grid);
}

static void change_rows(viewer *view, int way)
{
    zoe_grid grid = view->grid;
    grid.rows = next_count(grid.margin_y || grid.spacing_y, zoe_sheet_image(view->sheet, 0)->height,
                           grid.rows, way);
    recut(view, grid);
}

static void change_margin(viewer *view, int way)
{
    zoe_grid grid = view->grid;
    grid.margin_x = SDL_max(grid.margin_x + way, 0);
    grid.margin_y = SDL_max(grid.margin_y + way, 0);
    recut(view, grid);
}

static void change_gap(viewer *view, int way)
{
    zoe_grid grid = view->grid;
    grid.spacing_x = SDL_max(grid.spacing_x + way, 0);
    grid.spacing_y = SDL_max(grid.spacing_y + way, 0);
    recut(view, grid);
}

static void save(viewer *view, int way)
{
    (void)way;
    viewer_save_starter(view, false);
}

static void quit(viewer *view, int way)
{
    (void)way;
    view->must_quit = true;
}

const viewer_command VIEWER_COMMANDS[] = {
    {SDLK_SPACE, "Space", "Play", play_or_pause, 1, is_playing, NULL},
    {SDLK_LEFT, "Left", "Back", step, -1, NULL, NULL},
    {SDLK_RIGHT, "Right", "Step", step, 1, NULL, NULL},
    {SDLK_UP, "Up", "Prev", next_clip, -1, NULL, NULL},
    {SDLK_DOWN, "Down", "Next", next_clip, 1, NULL, NULL},
    {SDLK_COMMA, ",", "Slower", change_speed, -1, NULL, NULL},
    {SDLK_PERIOD, ".", "Faster", change_speed, 1, NULL, NULL},
    {SDLK_l, "L", "Loop", toggle_loop, 1, loops, NULL},
    {SDLK_o, "O", "Onion", toggle_onion, 1, shows_onion, NULL},
    {SDLK_m, "M", "Markers", toggle_markers, 1, shows_markers, NULL},
    {SDLK_p, "P", "Particles", toggle_particles, 1, shows_particles, has_particles},
    {SDLK_TAB, "Tab", "Sheet", toggle_sheet, 1, shows_sheet, NULL},
    {SDLK_MINUS, "-", "Out", zoom, -1, NULL, NULL},
    {SDLK_PLUS, "+", "In", zoom, 1, NULL, NULL},
    {SDLK_f, "F", "Fit", fit, 1, NULL, NULL},
    {SDLK_c, "C", "Columns", change_columns, 0, NULL, viewer_has_plain_image},
    {SDLK_r, "R", "Rows", change_rows, 0, NULL, viewer_has_plain_image},
    {SDLK_b, "B", "Border", change_margin, 0, NULL, viewer_has_plain_image},
    {SDLK_g, "G", "Gap", change_gap, 0, NULL, viewer_has_plain_image},
    {SDLK_s, "S", "Save manifest", save, 1, NULL, viewer_has_plain_image},
    {SDLK_ESCAPE, "Esc", "Quit", quit, 1, NULL, NULL},
};

const int VIEWER_COMMAND_COUNT = SDL_arraysize(VIEWER_COMMANDS);

bool viewer_offers(const viewer *view, const viewer_command *command)
{
    return !command->applies || command->applies(view);
}

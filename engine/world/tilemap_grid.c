/* The geometry of the four layouts of cells. */
#include "world/tilemap_model.h"

static bool is_staggered(const zoe_tile_grid *grid)
{
    return grid->orientation == ZOE_STAGGERED || grid->orientation == ZOE_HEXAGONAL;
}

/* A staggered grid, measured across its shifted lines and along them. */
typedef struct stagger {
    int along;  /* A cell's length along its line. */
    int across; /* Its length across the line. */
    int tip;    /* How much of that reaches into each neighbouring line. */
    int pitch;  /* From one line to the next. */
} stagger;

/* As in Tiled, sizes are rounded down to even, so that half a cell is whole pixels. */
static stagger stagger_of(const zoe_tile_grid *grid)
{
    int width = SDL_max(grid->cell_width & ~1, 2);
    int height = SDL_max(grid->cell_height & ~1, 2);
    int across = grid->stagger_columns ? width : height;
    int side = grid->orientation == ZOE_HEXAGONAL ? grid->hex_side : 0;
    int tip = (across - side) / 2;
    return (stagger){grid->stagger_columns ? height : width, across, tip, tip + side};
}

static bool is_shifted(const zoe_tile_grid *grid, int line)
{
    return (line % 2 == 0) == grid->stagger_even;
}

/* To x and y from along and across, or back. */
static zoe_vec2 oriented(const zoe_tile_grid *grid, double along, double across)
{
    return grid->stagger_columns ? (zoe_vec2){(float)across, (float)along}
                                 : (zoe_vec2){(float)along, (float)across};
}

/* The floor, held where a few can be added. NaN gives the least. */
static int whole(double value)
{
    const double most = 4.0 * ZOEI_FARTHEST_CELL;
    return (int)floor(value > -most ? SDL_min(value, most) : -most);
}

zoe_vec2 zoei_grid_cell_size(const zoe_tile_grid *grid)
{
    if (!is_staggered(grid))
        return (zoe_vec2){(float)grid->cell_width, (float)grid->cell_height};
    stagger lines = stagger_of(grid);
    return oriented(grid, lines.along, lines.across);
}

zoe_vec2 zoei_grid_cell_corner(const zoe_tile_grid *grid, zoe_cell cell)
{
    double column = cell.column;
    double row = cell.row;
    zoe_vec2 corner = {(float)(column * grid->cell_width), (float)(row * grid->cell_height)};
    if (grid->orientation == ZOE_ISOMETRIC) {
        corner = (zoe_vec2){(float)((column - row) * grid->cell_width / 2),
                            (float)((column + row) * grid->cell_height / 2)};
    } else if (is_staggered(grid)) {
        stagger lines = stagger_of(grid);
        int line = grid->stagger_columns ? cell.column : cell.row;
        double place = (grid->stagger_columns ? row : column) + (is_shifted(grid, line) ? 0.5 : 0);
        corner = oriented(grid, place * lines.along, (double)line * lines.pitch);
    }
    return zoei_add(corner, grid->origin);
}

int zoei_grid_cell_outline(const zoe_tile_grid *grid, zoe_vec2 corners[6])
{
    zoe_vec2 size = zoei_grid_cell_size(grid);
    if (grid->orientation == ZOE_HEXAGONAL) {
        stagger lines = stagger_of(grid);
        corners[0] = oriented(grid, lines.along / 2.0, 0);
        corners[1] = oriented(grid, lines.along, lines.tip);
        corners[2] = oriented(grid, lines.along, lines.pitch);
        corners[3] = oriented(grid, lines.along / 2.0, lines.pitch + lines.tip);
        corners[4] = oriented(grid, 0, lines.pitch);
        corners[5] = oriented(grid, 0, lines.tip);
        return 6;
    }
    zoe_vec2 cut = zoei_scale(size, grid->orientation == ZOE_ORTHOGONAL ? 0 : 0.5F);
    corners[0] = (zoe_vec2){cut.x, 0};
    corners[1] = (zoe_vec2){size.x, cut.y};
    corners[2] = (zoe_vec2){size.x - cut.x, size.y};
    corners[3] = (zoe_vec2){0, size.y - cut.y};
    return 4;
}

static zoe_cell staggered_cell_at(const zoe_tile_grid *grid, double along, double across)
{
    stagger lines = stagger_of(grid);
    int line = whole(across / lines.pitch);
    double place = along / lines.along - (is_shifted(grid, line) ? 0.5 : 0);
    /* Beside a cell's tip, the point is in the line before. */
    double from_middle = fabs(place - floor(place) - 0.5) * 2;
    if (across - (double)line * lines.pitch < from_middle * lines.tip)
        line--;
    int index = whole(along / lines.along - (is_shifted(grid, line) ? 0.5 : 0));
    return grid->stagger_columns ? (zoe_cell){line, index} : (zoe_cell){index, line};
}

zoe_cell zoei_grid_cell_at(const zoe_tile_grid *grid, zoe_vec2 point)
{
    double x = (double)point.x - grid->origin.x;
    double y = (double)point.y - grid->origin.y;
    if (is_staggered(grid))
        return grid->stagger_columns ? staggered_cell_at(grid, y, x)
                                     : staggered_cell_at(grid, x, y);
    x /= grid->cell_width;
    y /= grid->cell_height;
    return grid->orientation == ZOE_ISOMETRIC ? (zoe_cell){whole(y + x - 0.5), whole(y - x + 0.5)}
                                              : (zoe_cell){whole(x), whole(y)};
}

zoe_rect zoei_grid_bounds(const zoe_tile_grid *grid)
{
    zoe_box area = grid->area;
    zoe_vec2 size = zoei_grid_cell_size(grid);
    if (is_staggered(grid)) {
        stagger lines = stagger_of(grid);
        if (grid->stagger_columns)
            area = (zoe_box){area.y, area.x, area.h, area.w};
        double shift = area.h > 1 ? 0.5 : 0;
        zoe_vec2 at = oriented(grid, (double)area.x * lines.along, (double)area.y * lines.pitch);
        size = oriented(grid, (area.w + shift) * lines.along,
                        (double)area.h * lines.pitch + lines.tip);
        return zoei_rect_moved((zoe_rect){at.x, at.y, size.x, size.y}, grid->origin);
    }
    zoe_vec2 first = zoei_grid_cell_corner(grid, (zoe_cell){area.x, area.y});
    if (grid->orientation == ZOE_ORTHOGONAL)
        return (zoe_rect){first.x, first.y, (float)area.w * size.x, (float)area.h * size.y};
    float side = (float)(area.w + area.h) / 2;
    return (zoe_rect){first.x - (float)(area.h - 1) * size.x / 2, first.y, side * size.x,
                      side * size.y};
}

/* Visiting ----------------------------------------------------------------------------------- */

typedef struct span {
    int first, last;
} span;

typedef struct sweep {
    const zoe_tile_grid *grid;
    double left, top, right, bottom; /* The corners of interest lie in here. */
    zoei_cell_row_fn visit;
    void *user;
} sweep;

/* The whole numbers from `first` to `last` whose multiple of `pitch` is from `low` to `high`. */
static span span_within(double low, double high, double pitch, int first, int last)
{
    int least = -whole(-low / pitch);
    int most = whole(high / pitch);
    return (span){SDL_max(least, first), SDL_min(most, last)};
}

static void visit_row(const sweep *over, zoe_cell first, zoe_cell step, int count, double stride)
{
    zoei_cell_row row = {first, step, count, zoei_grid_cell_corner(over->grid, first),
                         (float)stride};
    if (count > 0)
        over->visit(&row, over->user);
}

static void visit_orthogonal(const sweep *over)
{
    const zoe_tile_grid *grid = over->grid;
    zoe_box area = grid->area;
    span x = span_within(over->left, over->right, grid->cell_width, area.x, area.x + area.w - 1);
    span y = span_within(over->top, over->bottom, grid->cell_height, area.y, area.y + area.h - 1);
    int step = grid->draw_leftwards ? -1 : 1;
    for (int i = 0; x.first <= x.last && i <= y.last - y.first; i++) {
        zoe_cell first = {step < 0 ? x.last : x.first,
                          grid->draw_upwards ? y.last - i : y.first + i};
        visit_row(over, first, (zoe_cell){step, 0}, x.last - x.first + 1, step * grid->cell_width);
    }
}

/* The cells of one row on the screen have the same sum of column and row. */
static void visit_isometric(const sweep *over)
{
    const zoe_tile_grid *grid = over->grid;
    zoe_box area = grid->area;
    zoe_cell last = {area.x + area.w - 1, area.y + area.h - 1};
    span sums = span_within(over->top, over->bottom, grid->cell_height / 2.0, area.x + area.y,
                            last.column + last.row);
    for (int sum = sums.first; sum <= sums.last; sum++) {
        double shift = sum / 2.0 * grid->cell_width;
        span x = span_within(over->left + shift, over->right + shift, grid->cell_width,
                             SDL_max(area.x, sum - last.row), SDL_min(last.column, sum - area.y));
        visit_row(over, (zoe_cell){x.first, sum - x.first}, (zoe_cell){1, -1}, x.last - x.first + 1,
                  grid->cell_width);
    }
}

static void visit_staggered_rows(const sweep *over)
{
    zoe_box area = over->grid->area;
    stagger lines = stagger_of(over->grid);
    span y = span_within(over->top, over->bottom, lines.pitch, area.y, area.y + area.h - 1);
    span x = span_within(over->left - lines.along / 2.0, over->right, lines.along, area.x,
                         area.x + area.w - 1);
    for (int row = y.first; row <= y.last; row++)
        visit_row(over, (zoe_cell){x.first, row}, (zoe_cell){1, 0}, x.last - x.first + 1,
                  lines.along);
}

/* Each row of the grid is two on the screen: its high columns, then its shifted ones. */
static void visit_staggered_columns(const sweep *over)
{
    zoe_box area = over->grid->area;
    stagger lines = stagger_of(over->grid);
    span x = span_within(over->left, over->right, lines.pitch, area.x, area.x + area.w - 1);
    span y = span_within(over->top - lines.along / 2.0, over->bottom, lines.along, area.y,
                         area.y + area.h - 1);
    for (int row = y.first; row <= y.last; row++) {
        for (int shifted = 0; shifted < 2; shifted++) {
            int first = x.first + (is_shifted(over->grid, x.first) != shifted);
            visit_row(over, (zoe_cell){first, row}, (zoe_cell){2, 0}, (x.last - first + 2) / 2,
                      2.0 * lines.pitch);
        }
    }
}

void zoei_grid_visit(const zoe_tile_grid *grid, zoe_rect rect, zoe_rect reach,
                     zoei_cell_row_fn visit, void *user)
{
    double left = (double)rect.x - grid->origin.x - reach.x;
    double top = (double)rect.y - grid->origin.y - reach.y;
    sweep over = {grid, left - reach.w, top - reach.h, left + rect.w, top + rect.h, visit, user};
    if (grid->orientation == ZOE_ORTHOGONAL)
        visit_orthogonal(&over);
    else if (grid->orientation == ZOE_ISOMETRIC)
        visit_isometric(&over);
    else if (grid->stagger_columns)
        visit_staggered_columns(&over);
    else
        visit_staggered_rows(&over);
}

/* Cutting an image into cells. */
#include "sheet/sheet_model.h"

typedef struct axis {
    int *count;
    int *cell;
    int length;
    int margin;
    int spacing;
    const char *counted; /* "columns" */
    const char *measure; /* "width" */
} axis;

static bool resolve_axis(axis along, zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    if (*along.count < 0 || *along.cell < 0)
        return zoei_fail(error, code, "%d %s with a %s of %d: neither can be negative",
                         *along.count, along.counted, along.measure, *along.cell);
    int64_t count = SDL_max(*along.count, 1);
    int64_t gaps = (count - 1) * along.spacing;
    if (!*along.cell) {
        int64_t room = along.length - 2LL * along.margin - gaps;
        if (room < count || room % count)
            return zoei_fail(error, code,
                             "%lld %s do not divide the image's %s of %d (margin %d, spacing %d)",
                             (long long)count, along.counted, along.measure, along.length,
                             along.margin, along.spacing);
        *along.count = (int)count;
        *along.cell = (int)(room / count);
        return true;
    }
    /* With a cell size, the far side needs no margin. */
    int64_t fitting = ((int64_t)along.length - along.margin + along.spacing) /
                      ((int64_t)*along.cell + along.spacing);
    if (fitting < count)
        return zoei_fail(error, code,
                         "%lld %s with a %s of %d do not fit in the image's %d (margin %d, "
                         "spacing %d)",
                         (long long)count, along.counted, along.measure, *along.cell, along.length,
                         along.margin, along.spacing);
    *along.count = *along.count ? *along.count : (int)fitting;
    return true;
}

static int add_gaps(int both_axes, int own)
{
    return (int)SDL_min((int64_t)both_axes + own, INT32_MAX);
}

bool zoei_grid_resolve(zoe_grid *grid, int width, int height, zoe_error *error)
{
    int margin = SDL_min(grid->margin, SDL_min(grid->margin_x, grid->margin_y));
    int spacing = SDL_min(grid->spacing, SDL_min(grid->spacing_x, grid->spacing_y));
    if (margin < 0 || spacing < 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "margin %d, spacing %d: neither can be negative",
                         margin < 0 ? margin : grid->margin, spacing < 0 ? spacing : grid->spacing);
    grid->margin_x = add_gaps(grid->margin, grid->margin_x);
    grid->margin_y = add_gaps(grid->margin, grid->margin_y);
    grid->spacing_x = add_gaps(grid->spacing, grid->spacing_x);
    grid->spacing_y = add_gaps(grid->spacing, grid->spacing_y);
    grid->margin = grid->spacing = 0;
    axis across = {&grid->columns,  &grid->cell_width, width,  grid->margin_x,
                   grid->spacing_x, "columns",         "width"};
    axis down = {&grid->rows, &grid->cell_height, height, grid->margin_y, grid->spacing_y, "rows",
                 "height"};
    return resolve_axis(across, error) && resolve_axis(down, error);
}

void zoei_builder_mark_grid(zoe_builder *builder, int first, int columns, int rows)
{
    zoe_clips *clips = builder->sheet->clips;
    if (first < 0 || columns <= 0 || rows <= 0 ||
        (int64_t)columns * rows > clips->cells.count - first)
        return;
    for (int i = 0; i < columns * rows; i++)
        clips->cells.items[first + i] = (zoe_cell){i % columns, i / columns};
    if (!clips->grid.columns)
        clips->grid = (zoei_grid_shape){first, columns, rows};
}

int zoe_builder_add_grid(zoe_builder *builder, int image, const zoe_grid *grid, zoe_error *error)
{
    const zoe_image *size = zoe_sheet_image(zoe_builder_sheet(builder), image);
    if (!builder || !size) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "there is no image %d to cut into a grid", image);
        return -1;
    }
    zoe_grid cut = grid ? *grid : (zoe_grid){0};
    int first = zoe_sheet_frame_count(builder->sheet);
    if (!zoei_grid_resolve(&cut, size->width, size->height, error) ||
        !zoei_within_limit(first + (int64_t)cut.columns * cut.rows, builder->limits.frames,
                           "frames", "frames", error))
        return -1;
    zoe_frame_desc cell = {
        .image = image,
        .source = {.w = cut.cell_width, .h = cut.cell_height},
        .pivot = {cut.pivot.x + cut.anchor.x * (float)cut.cell_width,
                  cut.pivot.y + cut.anchor.y * (float)cut.cell_height},
    };
    for (int i = 0; i < cut.columns * cut.rows; i++) {
        cell.source.x =
            cut.margin_x + i % cut.columns * cut.cell_width + i % cut.columns * cut.spacing_x;
        cell.source.y =
            cut.margin_y + i / cut.columns * cut.cell_height + i / cut.columns * cut.spacing_y;
        if (zoe_builder_add_frame(builder, &cell, error) < 0) {
            zoei_builder_drop_frames(builder, first);
            return -1;
        }
    }
    zoei_builder_mark_grid(builder, first, cut.columns, cut.rows);
    return first;
}

zoe_sheet *zoe_sheet_from_texture(SDL_Texture *texture, const zoe_grid *grid, zoe_error *error)
{
    zoe_builder *builder = zoe_builder_create(&(zoe_builder_options){.format = "texture"}, error);
    if (builder && zoe_builder_add_texture(builder, texture, error) == 0 &&
        zoe_builder_add_grid(builder, 0, grid, error) == 0)
        return zoe_builder_finish(builder, error);
    zoe_builder_free(builder);
    return NULL;
}

/* What the commands know of a sheet's grid. */
#include "cli.h"

zoe_grid cli_grid_of(const zoe_sheet *sheet)
{
    zoe_frame first = zoe_sheet_frame(sheet, 0);
    if (!first.width || first.cell.column || first.cell.row)
        return (zoe_grid){0};
    zoe_grid grid = {.columns = 1,
                     .rows = 1,
                     .cell_width = first.width,
                     .cell_height = first.height,
                     .margin_x = first.source.x,
                     .margin_y = first.source.y};
    for (int i = 1; i < zoe_sheet_frame_count(sheet); i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (frame.cell.column + frame.cell.row <= 0)
            break;
        if (frame.cell.column == 1)
            grid.spacing_x = frame.source.x - first.source.x - first.width;
        if (frame.cell.row == 1)
            grid.spacing_y = frame.source.y - first.source.y - first.height;
        grid.columns = SDL_max(grid.columns, frame.cell.column + 1);
        grid.rows = SDL_max(grid.rows, frame.cell.row + 1);
    }
    return grid;
}

bool cli_is_uncut(const zoe_sheet *sheet, const zoe_load_options *options)
{
    return SDL_strcmp(zoe_sheet_format(sheet), "image") == 0 && !options->guess_grid &&
           !(options->columns | options->rows | options->cell_width | options->cell_height |
             options->margin | options->margin_x | options->margin_y | options->spacing |
             options->spacing_x | options->spacing_y);
}

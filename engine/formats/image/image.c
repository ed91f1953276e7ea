/* A plain image, cut into frames by the grid in the options. */
#include "formats/image/image.h"
#include "formats/codecs/header.h"
#include "formats/formats.h"
#include "formats/grid/guess.h"
#include "formats/load/detect.h"
#include "formats/load/images.h"
#include "formats/load/points.h"
#include "sheet/pixels.h"

bool zoei_detect_image(const zoei_source *source)
{
    zoei_image_header header;
    return zoei_probe_image((zoei_span){source->bytes, source->size}, &header) != NULL;
}

static bool add_cells(zoei_load *load, zoe_image *image, const zoe_grid *grid)
{
    int index = zoei_builder_take_image(load->builder, image, load->error);
    return index >= 0 && zoe_builder_add_grid(load->builder, index, grid, load->error) >= 0;
}

static bool choose_row(const zoei_load *load, const zoe_grid *grid, int *row)
{
    const zoe_point_options *points = &load->options.points;
    *row = points->use_row ? points->row : grid->rows - 1;
    if (grid->rows < 2)
        return zoei_fail(load->error, ZOE_ERROR_ARGUMENT,
                         "points: a row of points needs a grid of at least 2 rows, but it has 1");
    return (*row >= 0 && *row < grid->rows) ||
           zoei_fail(load->error, ZOE_ERROR_ARGUMENT,
                     "points: row %d is outside the grid, whose rows are 0 to %d", *row,
                     grid->rows - 1);
}

/* Moves a row's pixels out of the image, so that nothing can ever draw them. */
static bool lift_row(zoe_image *image, const zoe_grid *grid, int row, zoe_image *strip,
                     zoe_error *error)
{
    int top = grid->margin_y + row * (grid->cell_height + grid->spacing_y);
    if (!zoe_image_create(strip, image->width, grid->cell_height, error))
        return false;
    if (image->pixels) {
        zoei_copy_box(strip, 0, 0, image, (zoe_box){0, top, strip->width, strip->height});
        memset(image->pixels + (size_t)top * (size_t)image->width, 0,
               (size_t)strip->width * (size_t)strip->height * sizeof(zoe_color));
    }
    return true;
}

static bool scan_columns(zoei_load *load, const zoe_grid *grid, int points_row,
                         const zoe_image *strip)
{
    const zoe_point_options *points = &load->options.points;
    zoe_image cell = {0};
    bool ok = zoe_image_create(&cell, grid->cell_width, grid->cell_height, load->error);
    for (int i = 0; ok && i < grid->columns * grid->rows; i++) {
        int column = i % grid->columns;
        if (i / grid->columns == points_row)
            continue;
        int left = grid->margin_x + column * grid->cell_width + column * grid->spacing_x;
        zoei_copy_box(&cell, 0, 0, strip, (zoe_box){left, 0, cell.width, cell.height});
        ok = zoe_builder_scan_points(load->builder, i, &cell, points->colors, points->color_count,
                                     load->error) ||
             zoei_fail_at(load->error, "points in cell [%d, %d]", column, points_row);
    }
    zoe_image_free(&cell);
    return ok;
}

static bool add_cells_with_points(zoei_load *load, zoe_image *image, zoe_grid grid, bool scan)
{
    int row;
    zoe_image strip = {0};
    if (!zoei_grid_resolve(&grid, image->width, image->height, load->error) ||
        !choose_row(load, &grid, &row) || !lift_row(image, &grid, row, &strip, load->error))
        return false;
    /* Any other row stays, blank, so that the cells after it keep their numbers. */
    if (row == grid.rows - 1)
        grid.rows--;
    bool ok = add_cells(load, image, &grid) && (!scan || scan_columns(load, &grid, row, &strip));
    zoe_image_free(&strip);
    return ok;
}

bool zoei_add_grid_image(zoei_load *load, zoe_image *image)
{
    const zoe_load_options *options = &load->options;
    zoe_grid grid = {
        .columns = options->columns,
        .rows = options->rows,
        .cell_width = options->cell_width,
        .cell_height = options->cell_height,
        .margin = options->margin,
        .spacing = options->spacing,
        .pivot = options->pivot,
        .anchor = options->anchor,
        .margin_x = options->margin_x,
        .margin_y = options->margin_y,
        .spacing_x = options->spacing_x,
        .spacing_y = options->spacing_y,
    };
    bool is_placeholder = !load->source.bytes;
    bool guesses = options->guess_grid && !is_placeholder;
    bool ok = (!guesses ||
               zoei_guess_grid(image, zoei_path_name(load->source.path), &grid, load->error)) &&
              (zoei_points_source(options) == ZOEI_POINTS_ROW
                   ? add_cells_with_points(load, image, grid, !is_placeholder)
                   : add_cells(load, image, &grid)) &&
              (!guesses || zoei_add_guessed_clips(load, &grid));
    zoe_image_free(image);
    return ok;
}

bool zoei_read_image(zoei_load *load)
{
    zoe_load_options without_guess = load->options;
    without_guess.guess_grid = false;
    if (load->options.guess_grid && zoei_options_have_grid(&without_guess))
        return zoei_fail(load->error, ZOE_ERROR_ARGUMENT,
                         "the options ask for the grid to be guessed, but also give part of it");
    /* A guess needs the pixels even when they are not kept. */
    load->options.metadata_only &= !load->options.guess_grid;
    zoe_image image;
    bool read = zoei_read_image_bytes(load, load->source.bytes, load->source.size, &image);
    load->options.metadata_only = without_guess.metadata_only;
    return read && zoei_add_grid_image(load, &image);
}

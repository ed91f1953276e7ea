/* The clips of a guessed grid: one for a strip, or else one for each row. */
#include "formats/grid/guess.h"
#include "formats/grid/profile.h"

static bool is_empty(const zoe_sheet *sheet, int frame, zoe_color background)
{
    const zoe_image *image = zoe_sheet_image(sheet, 0);
    zoe_box box = zoe_sheet_frame(sheet, frame).source;
    for (int y = box.y; y < box.y + box.h; y++) {
        const zoe_color *row = image->pixels + (size_t)y * (size_t)image->width;
        for (int x = box.x; x < box.x + box.w; x++)
            if (row[x].a && SDL_memcmp(&row[x], &background, sizeof background) != 0)
                return false;
    }
    return true;
}

static void report(zoei_load *load, const zoe_grid *grid)
{
    char gaps[96] = "";
    if (grid->margin_x || grid->margin_y || grid->spacing_x || grid->spacing_y)
        SDL_snprintf(gaps, sizeof gaps, ", margin %d,%d and spacing %d,%d", grid->margin_x,
                     grid->margin_y, grid->spacing_x, grid->spacing_y);
    if (grid->columns * grid->rows == 1)
        zoei_report(load, "guessed that the image is one picture, with no grid");
    else
        zoei_report(load, "guessed a grid of %dx%d cells, each of %dx%d pixels%s", grid->columns,
                    grid->rows, grid->cell_width, grid->cell_height, gaps);
}

bool zoei_add_guessed_clips(zoei_load *load, const zoe_grid *grid)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    int cells = zoe_sheet_frame_count(sheet);
    int length = grid->columns > 1 ? grid->columns : cells;
    zoe_color background = zoei_find_background(zoe_sheet_image(sheet, 0));
    int *frames = zoei_allocate((size_t)length, sizeof *frames, load->error);
    bool ok = frames != NULL;
    for (int first = 0; ok && cells > 1 && first < cells; first += length) {
        int count = length;
        while (count && is_empty(sheet, first + count - 1, background))
            count--;
        for (int i = 0; i < count; i++)
            frames[i] = first + i;
        char name[16] = "default";
        if (length < cells)
            SDL_snprintf(name, sizeof name, "Row%d", first / length);
        ok = !count || zoei_add_plain_clip(load, name, frames, count);
    }
    SDL_free(frames);
    if (ok)
        report(load, grid);
    return ok;
}

/* zoetrope frames: each frame as a PNG, copied from the sheet or drawn by a renderer. */
#include "canvas.h"
#include "cli.h"
#include "platform/platform.h"
#include "platform/sdl.h"

#include <string.h>
#include <zoetrope/batch.h>

typedef struct one_frame {
    const zoe_sheet *sheet;
    int index;
} one_frame;

static void draw_unblended(zoe_batch *batch, zoe_vec2 corner, void *user)
{
    const one_frame *shown = user;
    const zoe_vec2 pivot = zoe_sheet_frame(shown->sheet, shown->index).pivot;
    const zoe_transform transform = zoe_transform_make(pivot.x - corner.x, pivot.y - corner.y);
    zoe_style style = zoe_style_make();
    style.blend = ZOE_BLEND_NONE;
    zoe_batch_draw(batch, shown->sheet, shown->index, &transform, &style);
}

static bool draw_frame(cli_canvas *canvas, const zoe_sheet *sheet, int index, zoe_image *image,
                       zoe_error *error)
{
    const zoe_frame frame = zoe_sheet_frame(sheet, index);
    const cli_picture picture = {
        .draw = draw_unblended, .user = &(one_frame){sheet, index}, .is_unblended = true};
    return zoe_image_create(image, frame.width, frame.height, error) &&
           cli_canvas_draw(canvas, &picture, image, error);
}

#define FRAME_PATH "%s/%05d.png"

static bool write_png(SDL_RWops *stream, void *image, zoe_error *error)
{
    return zoe_image_write_png(image, stream, error);
}

static double count_pixels(const zoe_sheet *sheet)
{
    double pixels = 0;
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++)
        pixels += (double)zoe_sheet_frame(sheet, i).width * zoe_sheet_frame(sheet, i).height;
    return pixels;
}

static bool has_file(const zoe_sheet *sheet, int frame)
{
    return zoe_sheet_frame(sheet, frame).width && zoe_sheet_frame(sheet, frame).height;
}

/* All are checked first, so that a refusal leaves the folder as it was. */
static bool check_outputs(const char *folder, const zoe_sheet *sheet, zoe_error *error)
{
    bool is_free = cli_check_output(folder, error);
    for (int i = 0; is_free && i < zoe_sheet_frame_count(sheet); i++) {
        char path[4096];
        SDL_snprintf(path, sizeof path, FRAME_PATH, folder, i);
        is_free = !has_file(sheet, i) || cli_check_output(path, error);
    }
    return is_free;
}

typedef struct stale_frames {
    const zoe_sheet *sheet;
    int count;
    int first;
} stale_frames;

static bool note_if_stale(const char *name, void *user)
{
    stale_frames *stale = user;
    size_t digits = strspn(name, "0123456789");
    if (digits < 5 || digits > 9 || strcmp(name + digits, ".png") != 0)
        return true;
    int frame = SDL_atoi(name);
    if (!has_file(stale->sheet, frame))
        stale->first = stale->count++ ? SDL_min(stale->first, frame) : frame;
    return true;
}

static void warn_of_stale_frames(const char *folder, const zoe_sheet *sheet)
{
    stale_frames stale = {.sheet = sheet};
    zoei_list_folder(folder, note_if_stale, &stale);
    if (stale.count)
        cli_fail(
            "warning: %s still holds stale frames from an earlier export (%d), from %05d.png on",
            folder, stale.count, stale.first);
}

static bool write_frames(const cli_request *request, cli_canvas *canvas, const zoe_sheet *sheet,
                         zoe_error *error)
{
    int count = zoe_sheet_frame_count(sheet);
    bool written = cli_make_folders(request->output, error);
    for (int i = 0; written && i < count; i++) {
        if (!has_file(sheet, i))
            continue;
        char path[4096];
        zoe_image image = {0};
        SDL_snprintf(path, sizeof path, FRAME_PATH, request->output, i);
        cli_progress("frame", i, count);
        written = (canvas->batch ? draw_frame(canvas, sheet, i, &image, error)
                                 : zoe_sheet_copy_frame(sheet, i, &image, error)) &&
                  cli_write_file(path, write_png, &image, error);
        zoe_image_free(&image);
    }
    cli_progress("frame", count, count);
    if (written)
        warn_of_stale_frames(request->output, sheet);
    return written;
}

int cli_frames(const cli_request *request)
{
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    zoe_error error;
    cli_canvas canvas = {0};
    bool written = cli_may_write_pixels(request, count_pixels(sheet), &error) &&
                   check_outputs(request->output, sheet, &error) &&
                   (!request->renderer || cli_canvas_open(&canvas, request->renderer, &error)) &&
                   write_frames(request, &canvas, sheet, &error);
    cli_canvas_close(&canvas);
    SDL_Quit();
    zoe_sheet_free(sheet);
    return written ? CLI_DONE : cli_fail_with(&error);
}

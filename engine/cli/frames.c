/* zoetrope frames: each frame as a PNG, copied from the sheet or drawn by a renderer. */
#include "cli.h"

static bool write_png(SDL_RWops *stream, void *image, zoe_error *error)
{
    return zoe_image_write_png(image, stream, error);
}

static bool write_frames(const cli_request *request, const zoe_sheet *sheet, zoe_error *error)
{
    int count = zoe_sheet_frame_count(sheet);
    bool written = cli_make_folders(request->output, error);
    for (int i = 0; written && i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (!frame.width || !frame.height)
            continue;
        char path[4096];
        zoe_image image = {0};
        SDL_snprintf(path, sizeof path, "%s/%05d.png", request->output, i);
        cli_progress("frame", i, count);
        written = zoe_sheet_copy_frame(sheet, i, &image, error) &&
                  cli_write_file(path, write_png, &image, error);
        zoe_image_free(&image);
    }
    cli_progress("frame", count, count);
    return written;
}

int cli_frames(const cli_request *request)
{
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    zoe_error error;
    bool written = write_frames(request, sheet, &error);
    zoe_sheet_free(sheet);
    return written ? CLI_DONE : cli_fail("%s", error.message);
}

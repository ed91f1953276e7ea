/* zoetrope frames: each frame as a PNG, copied from the sheet or drawn by a renderer. */
#include "cli.h"
#include "platform/platform.h"

#include <SDL.h>
#include <string.h>
#include <zoetrope/batch.h>

typedef struct easel {
    SDL_Window *window;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    zoe_batch *batch;
} easel;

static bool fail_with_sdl(zoe_error *error, const char *doing)
{
    SDL_snprintf(error->message, sizeof error->message, "cannot %s: %s", doing, SDL_GetError());
    return false;
}

static bool open_easel(easel *stand, const char *driver, zoe_error *error)
{
    if (strcmp(driver, "software") == 0) {
        stand->surface = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
        stand->renderer = stand->surface ? SDL_CreateSoftwareRenderer(stand->surface) : NULL;
    } else if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        stand->window = SDL_CreateWindow("zoetrope", 0, 0, 16, 16, SDL_WINDOW_HIDDEN);
        for (int i = 0; stand->window && !stand->renderer && i < SDL_GetNumRenderDrivers(); i++) {
            SDL_RendererInfo info;
            if (SDL_GetRenderDriverInfo(i, &info) == 0 && strcmp(info.name, driver) == 0)
                stand->renderer = SDL_CreateRenderer(stand->window, i, SDL_RENDERER_TARGETTEXTURE);
        }
    }
    if (!stand->renderer)
        return fail_with_sdl(error, "start that renderer (opengl needs a display)");
    stand->batch = zoe_batch_create(stand->renderer, NULL, error);
    return stand->batch != NULL;
}

static void close_easel(const easel *stand)
{
    zoe_batch_free(stand->batch);
    if (stand->renderer)
        SDL_DestroyRenderer(stand->renderer);
    if (stand->window)
        SDL_DestroyWindow(stand->window);
    SDL_FreeSurface(stand->surface);
    SDL_Quit();
}

static bool draw_frame(const easel *stand, const zoe_sheet *sheet, int index, zoe_image *image,
                       zoe_error *error)
{
    zoe_frame frame = zoe_sheet_frame(sheet, index);
    SDL_Texture *target = SDL_CreateTexture(stand->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_TARGET, frame.width, frame.height);
    if (!target)
        return fail_with_sdl(error, "make a texture to draw on");
    SDL_SetRenderTarget(stand->renderer, target);
    SDL_SetRenderDrawColor(stand->renderer, 0, 0, 0, 0);
    SDL_RenderClear(stand->renderer);
    zoe_transform transform = zoe_transform_make(frame.pivot.x, frame.pivot.y);
    zoe_style style = zoe_style_make();
    style.blend = ZOE_BLEND_NONE;
    zoe_batch_draw(stand->batch, sheet, index, &transform, &style);
    bool drawn = zoe_batch_flush(stand->batch, error) &&
                 zoe_image_create(image, frame.width, frame.height, error) &&
                 (SDL_RenderReadPixels(stand->renderer, NULL, SDL_PIXELFORMAT_RGBA32, image->pixels,
                                       frame.width * 4) == 0 ||
                  fail_with_sdl(error, "read the pixels back"));
    SDL_DestroyTexture(target);
    return drawn;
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

static bool write_frames(const cli_request *request, const easel *stand, const zoe_sheet *sheet,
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
        written = (stand->batch ? draw_frame(stand, sheet, i, &image, error)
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
    easel stand = {0};
    bool written = cli_may_write_pixels(request, count_pixels(sheet), &error) &&
                   check_outputs(request->output, sheet, &error) &&
                   (!request->renderer || open_easel(&stand, request->renderer, &error)) &&
                   write_frames(request, &stand, sheet, &error);
    close_easel(&stand);
    zoe_sheet_free(sheet);
    return written ? CLI_DONE : cli_fail_with(&error);
}

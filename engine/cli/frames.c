/* zoetrope frames: each frame as a PNG, copied from the sheet or drawn by a renderer. */
#include "budget.h"
#include "png.h"

#include <SDL.h>
#include <string.h>
#include <zoetrope/batch.h>

/* In the units of budget.h. */
#define COST_OF_FILE 2500.0
#define COST_OF_ROW 2.0
#define COST_OF_DRAWN_PIXEL 0.1
#define COST_OF_UPLOADED_PIXEL 0.8
#if ZOE_HAVE_ASEPRITE /* That option is what brings zlib. */
#define COST_OF_PIXEL 0.3
#define COST_OF_BUSY_PIXEL 1.4
#else
#define COST_OF_PIXEL 1.0
#define COST_OF_BUSY_PIXEL 10.0
#endif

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

typedef struct picture {
    zoe_image image;
    bool packs;
} picture;

static bool write_png(SDL_RWops *stream, void *user, zoe_error *error)
{
    const picture *frame = user;
#if ZOE_HAVE_ASEPRITE
    return cli_write_png(&frame->image, frame->packs, stream, error);
#else
    return zoe_image_write_png(&frame->image, stream, error);
#endif
}

static double cost_of_packing(const zoe_sheet *sheet, int index)
{
    return cli_count_busy_pixels(sheet, index) * COST_OF_BUSY_PIXEL;
}

/* Spends what cannot be avoided. Without zlib that includes compressing. */
static bool spend_on_frames(cli_budget *budget, const zoe_sheet *sheet, bool drawn,
                            zoe_error *error)
{
    double per_pixel = COST_OF_PIXEL + (drawn ? COST_OF_DRAWN_PIXEL : 0), work = 0, packing = 0;
    int count = zoe_sheet_frame_count(sheet);
    for (int i = 0; i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (frame.width && frame.height)
            work += COST_OF_FILE + (COST_OF_ROW + frame.width * per_pixel) * frame.height;
        if (drawn)
            work += (double)frame.content.w * frame.content.h * COST_OF_UPLOADED_PIXEL;
    }
    for (int i = 0; !ZOE_HAVE_ASEPRITE && i < count && cli_budget_has(budget, work); i++)
        packing += cost_of_packing(sheet, i);
    return cli_budget_spend(budget, work + packing, error);
}

static bool write_frames(const cli_request *request, const easel *stand, const zoe_sheet *sheet,
                         cli_budget *budget, zoe_error *error)
{
    int count = zoe_sheet_frame_count(sheet), unpacked = 0;
    bool written = cli_make_folders(request->output, error);
    for (int i = 0; written && i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        if (!frame.width || !frame.height)
            continue;
        char path[4096];
        picture out = {.packs = !ZOE_HAVE_ASEPRITE ||
                                cli_budget_spend(budget, cost_of_packing(sheet, i), error)};
        unpacked += !out.packs;
        SDL_snprintf(path, sizeof path, "%s/%05d.png", request->output, i);
        cli_progress("frame", i, count);
        written = (stand->batch ? draw_frame(stand, sheet, i, &out.image, error)
                                : zoe_sheet_copy_frame(sheet, i, &out.image, error)) &&
                  cli_write_file(path, write_png, &out, error);
        zoe_image_free(&out.image);
    }
    cli_progress("frame", count, count);
    if (written && unpacked) {
        char message[128];
        SDL_snprintf(
            message, sizeof message,
            "to save time, frames are left uncompressed (%d); raise --max-pixels for smaller files",
            unpacked);
        cli_warn(message, NULL);
    }
    return written;
}

int cli_frames(const cli_request *request)
{
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    zoe_error error;
    cli_budget budget = cli_budget_after_loading(request, sheet);
    if (!spend_on_frames(&budget, sheet, request->renderer != NULL, &error)) {
        zoe_sheet_free(sheet);
        return cli_fail("%s: %s", request->file, error.message);
    }
    easel stand = {0};
    bool written = (!request->renderer || open_easel(&stand, request->renderer, &error)) &&
                   write_frames(request, &stand, sheet, &budget, &error);
    close_easel(&stand);
    zoe_sheet_free(sheet);
    return written ? CLI_DONE : cli_fail("%s", error.message);
}

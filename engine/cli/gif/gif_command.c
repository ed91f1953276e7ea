/* zoetrope gif: one cycle of a clip as an animated GIF. */
#include "../cli.h"

#if ZOE_HAVE_GIF

#include "encoder.h"

typedef struct export_job {
    gif_reel reel;
    gif_palette palette;  /* Of all frames. */
    bool each_frame_fits; /* In a palette of its own. */
    bool translucent;
} export_job;

static bool count_shot(export_job *job, int shot, gif_color *canvas)
{
    size_t area = gif_reel_area(&job->reel);
    job->translucent |= gif_reel_draw(&job->reel, shot, canvas);
    if (!gif_palette_count(&job->palette, canvas, area))
        return false;
    if (job->palette.counted <= GIF_MOST_COLORS || !job->each_frame_fits)
        return true;
    gif_palette own = {0};
    bool counted = gif_palette_count(&own, canvas, area);
    job->each_frame_fits = own.counted <= GIF_MOST_COLORS;
    gif_palette_free(&own);
    return counted;
}

/* One palette for all is smaller, and keeps reduced colours from flickering. */
static bool shares_palette(const export_job *job)
{
    return job->palette.counted <= GIF_MOST_COLORS || !job->each_frame_fits;
}

static bool has_too_many_colors(const export_job *job)
{
    return job->palette.counted > GIF_MOST_COUNTED && !job->each_frame_fits;
}

static bool count_colors(export_job *job, gif_color *canvas)
{
    int count = job->reel.shot_count;
    bool counted = true;
    for (int shot = 0; counted && shot < count && !has_too_many_colors(job); shot++) {
        cli_progress("colours of frame", shot, count);
        counted = count_shot(job, shot, canvas);
    }
    cli_progress("colours of frame", count, count);
    return counted;
}

static bool choose_colors(export_job *job, zoe_error *error)
{
    gif_color *canvas = SDL_calloc(gif_reel_area(&job->reel), sizeof *canvas);
    job->each_frame_fits = true;
    bool counted = canvas && count_colors(job, canvas);
    if (counted && has_too_many_colors(job)) {
        job->reel.coarse = true;
        gif_palette_free(&job->palette);
        counted = count_colors(job, canvas);
    }
    SDL_free(canvas);
    return (counted && (!shares_palette(job) || gif_palette_choose(&job->palette))) ||
           gif_fail_memory(error);
}

static void warn_of_losses(const export_job *job)
{
    char message[128];
    if (job->translucent)
        cli_warn("a GIF has no translucency, so such pixels become opaque or clear", NULL);
    if (!job->each_frame_fits) {
        SDL_snprintf(message, sizeof message, "%s%lu colours are reduced to %d",
                     job->reel.coarse ? "over " : "",
                     (unsigned long)(job->reel.coarse ? GIF_MOST_COUNTED : job->palette.counted),
                     job->palette.color_count - 1);
        cli_warn(message, NULL);
    }
    if (job->reel.dropped) {
        SDL_snprintf(message, sizeof message,
                     "a GIF plays at most 50 frames a second; leaving out %d to keep the speed",
                     job->reel.dropped);
        cli_warn(message, NULL);
    }
}

static bool write_gif(SDL_RWops *stream, void *user, zoe_error *error)
{
    const export_job *job = user;
    return gif_encode(&job->reel, shares_palette(job) ? &job->palette : NULL, stream, error);
}

static int export_clip(const cli_request *request, const zoe_sheet *sheet, export_job *job)
{
    zoe_error error;
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, request->clip, &error);
    if (!clip)
        return cli_fail("%s: %s", request->file, error.message);
    gif_reel *reel = &job->reel;
    if (!gif_reel_plan(reel, sheet, clip, request->scale, &error))
        return cli_fail("%s: clip \"%s\": %s", request->file, request->clip, error.message);
    double pixels = (double)gif_reel_area(reel) * reel->scale * reel->scale * reel->shot_count;
    if (!cli_may_write_pixels(request, pixels, &error) || !choose_colors(job, &error))
        return cli_fail_with(&error);
    warn_of_losses(job);
    return cli_write_file(request->output, write_gif, job, &error) ? CLI_DONE
                                                                   : cli_fail_with(&error);
}

int cli_gif(const cli_request *request)
{
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    export_job job = {0};
    int status = export_clip(request, sheet, &job);
    gif_palette_free(&job.palette);
    gif_reel_free(&job.reel);
    zoe_sheet_free(sheet);
    return status;
}

#else

int cli_gif(const cli_request *request)
{
    (void)request;
    return cli_fail("this build cannot write GIFs; build it with the Meson option -Dgif=enabled");
}

#endif

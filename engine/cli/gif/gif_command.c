/* zoetrope gif: one cycle of a clip as an animated GIF. */
#include "../budget.h"

#if ZOE_HAVE_GIF

#include "encoder.h"

/* In the units of budget.h. */
#define COST_OF_SHOT 500.0
#define COST_OF_CANVAS_MEMORY 0.5
#define COST_OF_CANVAS_PIXEL 0.07
#define COST_OF_CONTENT_PIXEL 0.15
#define COST_OF_BUSY_PIXEL 1.1
#define COST_OF_ENCODED_PIXEL 0.6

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

static double cost_of_encoding(const gif_reel *reel, double area)
{
    double scaled = area * reel->scale * reel->scale;
    return (scaled > GIF_LARGE_IMAGE ? scaled : 3 * scaled) * COST_OF_ENCODED_PIXEL;
}

static bool may_write(const cli_request *request, const gif_reel *reel, zoe_error *error)
{
    cli_budget budget = cli_budget_after_loading(request, reel->sheet);
    double canvas = (double)gif_reel_area(reel);
    /* The first shot is encoded whole. */
    double work = canvas * COST_OF_CANVAS_MEMORY + cost_of_encoding(reel, canvas);
    for (int shot = 0; shot < reel->shot_count; shot++) {
        zoe_box content = zoe_sheet_frame(reel->sheet, reel->shots[shot].frame).content;
        work += COST_OF_SHOT + canvas * COST_OF_CANVAS_PIXEL +
                (double)content.w * content.h * COST_OF_CONTENT_PIXEL;
    }
    /* Looking at the pixels is work too. */
    bool may_look = cli_budget_has(&budget, work);
    for (int shot = 0; may_look && shot < reel->shot_count; shot++) {
        work += cli_count_busy_pixels(reel->sheet, reel->shots[shot].frame) * COST_OF_BUSY_PIXEL;
        work += shot ? cost_of_encoding(reel, gif_reel_opaque_area(reel, shot)) : 0;
    }
    return cli_budget_spend(&budget, work, error);
}

static int export_clip(const cli_request *request, const zoe_sheet *sheet, export_job *job)
{
    zoe_error error;
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, request->clip, &error);
    if (!clip)
        return cli_fail("%s: %s", request->file, error.message);
    if (!gif_reel_plan(&job->reel, sheet, clip, request->scale, &error) ||
        !may_write(request, &job->reel, &error) || !choose_colors(job, &error))
        return cli_fail("%s: clip \"%s\": %s", request->file, request->clip, error.message);
    warn_of_losses(job);
    return cli_write_file(request->output, write_gif, job, &error) ? CLI_DONE
                                                                   : cli_fail("%s", error.message);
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

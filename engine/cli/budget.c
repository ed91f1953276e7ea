#include "budget.h"

#include <math.h>
#include <string.h>

/* Loading does work that the sheet does not show, such as blending layers. The rest is for that. */
#define SHARE_FOR_WRITING 0.5

/* The allocator recycles the decoder's buffer for a small image, which saves time. */
#define SMALL_IMAGE (2048.0 * 2048)
#define COST_OF_LARGE_IMAGE_PIXEL 1.25
#define COST_OF_SMALL_IMAGE_PIXEL 0.7

cli_budget cli_budget_after_loading(const cli_request *request, const zoe_sheet *sheet)
{
    cli_budget budget = {.limit = (double)zoe_limits_resolve(request->load.limits).pixels};
    for (int i = 0; i < zoe_sheet_image_count(sheet); i++) {
        const zoe_image *image = zoe_sheet_image(sheet, i);
        double area = (double)image->width * image->height;
        budget.loading +=
            area * (area > SMALL_IMAGE ? COST_OF_LARGE_IMAGE_PIXEL : COST_OF_SMALL_IMAGE_PIXEL);
    }
    return budget;
}

static double limit_needed(const cli_budget *budget, double work)
{
    double writing = budget->spent + work;
    return fmax(budget->loading + writing, writing / SHARE_FOR_WRITING);
}

bool cli_budget_has(const cli_budget *budget, double work)
{
    return limit_needed(budget, work) <= budget->limit;
}

bool cli_budget_spend(cli_budget *budget, double work, zoe_error *error)
{
    if (!cli_budget_has(budget, work)) {
        error->code = ZOE_ERROR_LIMIT;
        snprintf(error->message, sizeof error->message,
                 "writing it is more work than the limit allows; raise --max-pixels from %.0f to "
                 "at least %.0f",
                 floor(budget->limit / 1e6), ceil(limit_needed(budget, work) / 1e6));
        return false;
    }
    budget->spent += work;
    return true;
}

double cli_count_busy_pixels(const zoe_sheet *sheet, int index)
{
    zoe_frame frame = zoe_sheet_frame(sheet, index);
    const zoe_image *image = zoe_sheet_image(sheet, frame.image);
    int64_t busy = 0;
    for (int y = 0; image && image->pixels && y < frame.content.h; y++) {
        const zoe_color *row =
            image->pixels + (size_t)(frame.source.y + y) * (size_t)image->width + frame.source.x;
        for (int x = 1; x < frame.content.w; x++)
            busy += memcmp(&row[x], &row[x - 1], sizeof *row) != 0;
    }
    return (double)busy;
}

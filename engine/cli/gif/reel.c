#include "reel.h"

#include <math.h>
#include <string.h>
#include <zoetrope/marker.h>

#define HUNDREDTH (10 * ZOE_MILLISECOND)

enum {
    SHORTEST_DELAY = 2, /* Browsers play anything shorter as 10. */
    LARGEST_FIELD = 65535,
    LEAST_OPAQUE_ALPHA = 128
};

static zoe_keyframe keyframe_at(const zoe_clip *clip, int place)
{
    return zoe_clip_describe(clip).keyframes[zoe_clip_cycle_keyframe(clip, place)];
}

/* Layout ------------------------------------------------------------------------------------- */

typedef struct extent {
    double left, top, right, bottom;
} extent;

/* The whole pixels that a keyframe covers when its pivot is at the origin. */
static extent extent_of(const zoe_sheet *sheet, zoe_keyframe keyframe)
{
    zoe_pose pose = {.frame = keyframe.frame, .offset = keyframe.offset, .flip = keyframe.flip};
    zoe_frame frame = zoe_sheet_frame(sheet, keyframe.frame);
    zoe_rect bounds =
        zoe_placed_bounds((zoe_placed){sheet, keyframe.frame, zoe_pose_transform(pose, NULL)});
    double left = floor(bounds.x + 0.5), top = floor(bounds.y + 0.5);
    return (extent){left, top, left + frame.width, top + frame.height};
}

static bool is_empty(extent box)
{
    return !(box.right > box.left && box.bottom > box.top);
}

static bool lay_out(gif_reel *reel, const zoe_clip *clip, zoe_error *error)
{
    extent all = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < reel->shot_count; i++) {
        extent one = extent_of(reel->sheet, keyframe_at(clip, i));
        if (!is_empty(one))
            all = (extent){fmin(all.left, one.left), fmin(all.top, one.top),
                           fmax(all.right, one.right), fmax(all.bottom, one.bottom)};
    }
    if (is_empty(all)) {
        *error = (zoe_error){ZOE_ERROR_DATA, "it shows no frame"};
        return false;
    }
    double width = (all.right - all.left) * reel->scale,
           height = (all.bottom - all.top) * reel->scale;
    if (width > LARGEST_FIELD || height > LARGEST_FIELD) {
        error->code = ZOE_ERROR_LIMIT;
        SDL_snprintf(error->message, sizeof error->message,
                     "a GIF of %.0fx%.0f is too large; the most is %d a side", width, height,
                     LARGEST_FIELD);
        return false;
    }
    reel->width = (int)(all.right - all.left);
    reel->height = (int)(all.bottom - all.top);
    for (int i = 0; i < reel->shot_count; i++) {
        zoe_keyframe keyframe = keyframe_at(clip, i);
        extent one = extent_of(reel->sheet, keyframe);
        reel->shots[i] = is_empty(one) ? (gif_shot){.frame = ZOE_NO_FRAME}
                                       : (gif_shot){.frame = keyframe.frame,
                                                    .flip = keyframe.flip,
                                                    .x = (int)(one.left - all.left),
                                                    .y = (int)(one.top - all.top)};
    }
    return true;
}

/* Timing ------------------------------------------------------------------------------------- */

static int64_t in_hundredths(zoe_time time)
{
    return (time + HUNDREDTH / 2) / HUNDREDTH;
}

static bool measure_cycle(const gif_reel *reel, const zoe_clip *clip, int64_t *total,
                          zoe_error *error)
{
    zoe_time time = 0;
    for (int i = 0; i < reel->shot_count; i++) {
        zoe_time duration = keyframe_at(clip, i).duration;
        /* Rounding may add to a delay. */
        if (duration > (LARGEST_FIELD - 2 * SHORTEST_DELAY) * HUNDREDTH) {
            *error = (zoe_error){ZOE_ERROR_LIMIT, "a GIF cannot hold a frame for over 655 seconds"};
            return false;
        }
        time += duration;
    }
    *total = SDL_max(in_hundredths(time), SHORTEST_DELAY);
    return true;
}

/* Rounds each keyframe's end, not its length, so that the errors do not add up. */
static void choose_delays(gif_reel *reel, const zoe_clip *clip, int64_t total)
{
    int64_t clock = 0;
    zoe_time end = 0;
    int kept = 0;
    for (int i = 0; i < reel->shot_count; i++) {
        end += keyframe_at(clip, i).duration;
        int64_t due = in_hundredths(end) - clock, delay = SDL_max(due, SHORTEST_DELAY);
        if (due > 0 && clock + delay <= total) {
            reel->shots[kept] = reel->shots[i];
            reel->shots[kept++].delay = (int)delay;
            clock += delay;
        }
    }
    kept = SDL_max(kept, 1);
    reel->shots[kept - 1].delay += (int)(total - clock);
    reel->dropped = reel->shot_count - kept;
    reel->shot_count = kept;
}

static int count_plays(const zoe_clip *clip)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    if (desc.loop || (desc.section.count && !desc.repeat))
        return 0;
    bool turns = desc.direction == ZOE_PING_PONG || desc.direction == ZOE_PING_PONG_REVERSE;
    int cycles = turns ? desc.repeat - desc.repeat / 2 : desc.repeat;
    return desc.section.count || !cycles ? 1 : SDL_min(cycles, LARGEST_FIELD + 1);
}

bool gif_reel_plan(gif_reel *reel, const zoe_sheet *sheet, const zoe_clip *clip, int scale,
                   zoe_error *error)
{
    *reel = (gif_reel){.sheet = sheet,
                       .shot_count = zoe_clip_cycle_length(clip),
                       .scale = scale,
                       .plays = count_plays(clip)};
    reel->shots = SDL_calloc(reel->shot_count + 1, sizeof *reel->shots);
    int64_t total;
    if (!reel->shots)
        return gif_fail_memory(error);
    if (!lay_out(reel, clip, error) || !measure_cycle(reel, clip, &total, error))
        return false;
    choose_delays(reel, clip, total);
    return true;
}

void gif_reel_free(gif_reel *reel)
{
    SDL_free(reel->shots);
}

/* Drawing ------------------------------------------------------------------------------------ */

/* 5, 6 and 5 bits, with the upper ones repeated below so that white stays white. */
static gif_color coarsened(gif_color color)
{
    return (color & 0xFFF8FCF8U) | (color >> 5 & 0x070007U) | (color >> 6 & 0x000300U);
}

bool gif_reel_draw(const gif_reel *reel, int shot, gif_color *canvas)
{
    const gif_shot *place = &reel->shots[shot];
    zoe_frame frame = zoe_sheet_frame(reel->sheet, place->frame);
    const zoe_image *image = zoe_sheet_image(reel->sheet, frame.image);
    bool translucent = false;
    memset(canvas, 0, gif_reel_area(reel) * sizeof *canvas);
    for (int y = 0; image && image->pixels && y < frame.content.h; y++) {
        const zoe_color *source =
            image->pixels + (size_t)(frame.source.y + y) * image->width + frame.source.x;
        int row = frame.content.y + y;
        row = place->flip & ZOE_FLIP_Y ? frame.height - 1 - row : row;
        gif_color *target = canvas + (size_t)(place->y + row) * reel->width + place->x;
        ptrdiff_t step = place->flip & ZOE_FLIP_X ? -1 : 1;
        target += step < 0 ? frame.width - 1 - frame.content.x : frame.content.x;
        for (int x = 0; x < frame.content.w; x++) {
            zoe_color color = source[x];
            gif_color opaque = 0xFF000000U | color.r << 16 | color.g << 8 | color.b;
            translucent |= color.a && color.a < 255;
            target[x * step] = color.a >= LEAST_OPAQUE_ALPHA ? opaque : 0;
        }
        for (int x = 0; reel->coarse && x < frame.content.w; x++)
            target[x * step] = coarsened(target[x * step]);
    }
    return translucent;
}

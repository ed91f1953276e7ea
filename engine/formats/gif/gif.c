/* Animated GIF: each frame is the whole canvas as a browser would show it. */
#include "base/affine.h"
#include "formats/common/canvas.h"
#include "formats/formats.h"
#include "formats/gif/survey.h"

#include <string.h>

enum {
    MILLISECONDS_PER_DELAY = 10,
    SHORTEST_DELAY = 2,
    DELAY_IF_SHORTER = 10,
    /* Old encoders wrote this for DISPOSE_PREVIOUS, and browsers take it so. */
    DISPOSE_PREVIOUS_MISWRITTEN = 4,
    WIDEST_ROW = 65535
};

typedef struct decoder {
    zoei_gif gif;
    zoei_canvas canvas;
    zoe_image screen;
    zoe_image covered; /* What the frame was drawn over, if it is to be put back. */
    zoe_color colors[256];
    GifPixelType *row;
    bool cropped;
    bool colorless;
} decoder;

static zoe_time delay_time(int delay)
{
    return ZOE_MILLISECOND * MILLISECONDS_PER_DELAY * delay;
}

static zoe_color *screen_at(const decoder *state, int x, int y)
{
    return state->screen.pixels + (size_t)y * state->screen.width + x;
}

static void choose_colors(decoder *state, int transparent)
{
    const GifFileType *file = state->gif.file;
    const ColorMapObject *map = file->Image.ColorMap ? file->Image.ColorMap : file->SColorMap;
    state->colorless |= !map;
    for (int i = 0; i < ZOEI_COUNT(state->colors); i++) {
        GifByteType grey = map ? 0 : (GifByteType)i;
        GifColorType color =
            map && i < map->ColorCount ? map->Colors[i] : (GifColorType){grey, grey, grey};
        state->colors[i] = (zoe_color){color.Red, color.Green, color.Blue, 255};
    }
    if (transparent != NO_TRANSPARENT_COLOR)
        state->colors[transparent].a = 0;
}

static bool draw_row(decoder *state, zoe_box box, zoe_box shown, int row)
{
    if (!DGifGetLine(state->gif.file, state->row, box.w))
        return false;
    if (row >= shown.h)
        return true;
    zoe_color *target = screen_at(state, box.x, box.y + row);
    for (int x = 0; x < shown.w; x++) {
        zoe_color color = state->colors[state->row[x]];
        if (color.a)
            target[x] = color;
    }
    return true;
}

/* `shown` is the part of the frame that lies on the canvas, and starts at the same corner. */
static bool draw_frame(decoder *state, const zoei_gif_frame *frame, zoe_box shown)
{
    static const struct {
        int first, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};

    state->gif.offset = frame->offset;
    if (!DGifGetImageHeader(state->gif.file))
        return false;
    choose_colors(state, frame->control.TransparentColor);
    bool interlaced = state->gif.file->Image.Interlace;
    for (int pass = interlaced; pass < (interlaced ? ZOEI_COUNT(passes) : 1); pass++) {
        for (int row = passes[pass].first; row < frame->box.h; row += passes[pass].step) {
            if (!draw_row(state, frame->box, shown, row))
                return false;
        }
    }
    return true;
}

static bool keep_covered(decoder *state, zoe_box box)
{
    if (!zoe_image_create(&state->covered, box.w, box.h, state->gif.load->error))
        return false;
    for (int y = 0; y < box.h; y++)
        memcpy(state->covered.pixels + (size_t)y * box.w, screen_at(state, box.x, box.y + y),
               box.w * sizeof(zoe_color));
    return true;
}

static void dispose(decoder *state, zoe_box box, int mode)
{
    size_t row_size = box.w * sizeof(zoe_color);
    for (int y = 0; y < box.h; y++) {
        zoe_color *row = screen_at(state, box.x, box.y + y);
        if (state->covered.pixels)
            memcpy(row, state->covered.pixels + (size_t)y * box.w, row_size);
        else if (mode == DISPOSE_BACKGROUND)
            memset(row, 0, row_size);
    }
    zoe_image_free(&state->covered);
}

static bool start_decoding(decoder *state)
{
    zoe_error *error = state->gif.load->error;
    state->row = zoei_allocate(WIDEST_ROW, sizeof *state->row, error);
    return state->row &&
           zoe_image_create(&state->screen, state->gif.width, state->gif.height, error);
}

static void free_decoder(decoder *state)
{
    zoei_gif_close(&state->gif);
    zoei_canvas_free(&state->canvas);
    zoe_image_free(&state->screen);
    zoe_image_free(&state->covered);
    SDL_free(state->row);
}

static void warn_of_guesses(const decoder *state)
{
    if (state->cropped)
        zoei_warn(state->gif.load, "frames that reach past the canvas are cropped");
    if (state->colorless)
        zoei_warn(state->gif.load, "frames with no colour table are drawn in greys");
}

static bool compose_frame(decoder *state, int index, zoe_frame_desc *desc)
{
    const zoei_gif_frame *frame = &state->gif.frames.items[index];
    zoe_box shown =
        zoei_box_intersect(frame->box, (zoe_box){0, 0, state->gif.width, state->gif.height});
    int mode = frame->control.DisposalMode;
    bool put_back = mode == DISPOSE_PREVIOUS || mode == DISPOSE_PREVIOUS_MISWRITTEN;
    if (!zoei_box_is_empty(frame->box))
        state->cropped |= shown.w < frame->box.w || shown.h < frame->box.h;
    if (!zoei_box_is_empty(shown)) {
        if (put_back && !keep_covered(state, shown))
            return false;
        if (!draw_frame(state, frame, shown))
            return zoei_gif_fail(&state->gif, index);
    }
    if (!zoei_canvas_store(&state->canvas, &state->screen, 0, 0, desc))
        return false;
    dispose(state, shown, mode);
    return true;
}

static bool add_frames(decoder *state)
{
    zoei_load *load = state->gif.load;
    bool decoding = !load->options.metadata_only;
    if (decoding && !start_decoding(state))
        return false;
    for (int i = 0; i < state->gif.frames.count; i++) {
        int delay = state->gif.frames.items[i].control.DelayTime;
        zoe_frame_desc desc = zoei_canvas_frame(&state->canvas, delay_time(delay));
        bool filled = decoding ? compose_frame(state, i, &desc)
                               : zoei_canvas_store_nothing(&state->canvas, &desc);
        if (!filled || zoe_builder_add_frame(load->builder, &desc, load->error) < 0)
            return false;
    }
    warn_of_guesses(state);
    return true;
}

static bool add_clip(const zoei_gif *gif)
{
    zoei_load *load = gif->load;
    zoe_keyframe *keyframes = zoei_allocate(gif->frames.count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    for (int i = 0; i < gif->frames.count; i++) {
        int delay = gif->frames.items[i].control.DelayTime;
        keyframes[i].frame = i;
        keyframes[i].duration = delay_time(delay < SHORTEST_DELAY ? DELAY_IF_SHORTER : delay);
    }
    zoe_clip_desc desc = {.name = "default",
                          .keyframes = keyframes,
                          .keyframe_count = gif->frames.count,
                          .loop = !gif->plays,
                          .repeat = gif->plays};
    bool added = zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

bool zoei_read_gif(zoei_load *load)
{
    decoder state = {.gif = {.load = load, .bytes = load->source.bytes, .size = load->source.size}};
    bool done = zoei_gif_survey(&state.gif) &&
                zoei_canvas_init(&state.canvas, load, state.gif.width, state.gif.height) &&
                add_frames(&state) && add_clip(&state.gif);
    free_decoder(&state);
    return done;
}

bool zoei_decode_still_gif(zoei_load *load, const uint8_t *bytes, size_t size, zoe_image *image)
{
    decoder state = {.gif = {.load = load, .bytes = bytes, .size = size, .is_still = true}};
    bool done = zoei_gif_survey(&state.gif) && start_decoding(&state);
    /* The canvas has grown to hold the first frame, so all of it shows. */
    const zoei_gif_frame *first = state.gif.frames.items;
    if (done && !zoei_box_is_empty(first->box))
        done = draw_frame(&state, first, first->box) || zoei_gif_fail(&state.gif, 0);
    if (done) {
        warn_of_guesses(&state);
        *image = state.screen;
        state.screen = (zoe_image){0};
    }
    free_decoder(&state);
    return done;
}

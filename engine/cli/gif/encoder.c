#include "encoder.h"

#include "../cli.h"

#include <gif_lib.h>
#include <string.h>

enum {
    TRANSPARENT_INDEX = 0,
    COLOR_BITS = 8,
    /* The size of a large image is judged from one band of rows in every so many. */
    LARGE_IMAGE_PIXELS = 1 << 14,
    BAND_ROWS = 4,
    BANDS_PER_SAMPLE = 16
};

typedef struct encoder {
    const gif_reel *reel;
    const gif_palette *shared;
    gif_palette own;
    gif_color *screen;  /* What a viewer shows before the current frame is drawn. */
    gif_color *current; /* Like `next`, in the colours that the file will have. */
    gif_color *next;
    GifPixelType *row;
    int failure; /* giflib's code. */
} encoder;

typedef struct color_table {
    ColorMapObject map;
    GifColorType colors[GIF_MOST_COLORS + 1];
} color_table;

/* Where giflib's bytes go. With no stream they are only counted. */
typedef struct sink {
    SDL_RWops *stream;
    size_t size;
    bool failed; /* giflib overlooks some short writes. */
} sink;

static const gif_palette *palette_of(const encoder *state)
{
    return state->shared ? state->shared : &state->own;
}

static const ColorMapObject *fill_table(color_table *table, const gif_palette *palette)
{
    int bits = GifBitSize(palette->color_count);
    table->map =
        (ColorMapObject){.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table->colors};
    for (int i = 0; i < table->map.ColorCount; i++) {
        gif_color color = palette->colors[i];
        table->colors[i] =
            (GifColorType){(GifByteType)gif_channel(color, 0), (GifByteType)gif_channel(color, 1),
                           (GifByteType)gif_channel(color, 2)};
    }
    return &table->map;
}

/* Files -------------------------------------------------------------------------------------- */

static int write_bytes(GifFileType *file, const GifByteType *bytes, int size)
{
    sink *out = file->UserData;
    out->size += size;
    if (out->stream && SDL_RWwrite(out->stream, bytes, 1, size) != (size_t)size)
        out->failed = true;
    return out->failed ? 0 : size;
}

/* Takes a NULL file too. */
static bool end_file(encoder *state, GifFileType *file, bool written)
{
    if (!file)
        return false;
    const sink *out = file->UserData;
    if (!written && !state->failure)
        state->failure = file->Error;
    return EGifCloseFile(file, NULL) && written && !out->failed;
}

static GifFileType *begin_file(encoder *state, sink *out)
{
    const gif_reel *reel = state->reel;
    color_table table;
    GifFileType *file = EGifOpen(out, write_bytes, &state->failure);
    if (!file)
        return NULL;
    EGifSetGifVersion(file, true);
    if (EGifPutScreenDesc(file, reel->width * reel->scale, reel->height * reel->scale, COLOR_BITS,
                          TRANSPARENT_INDEX,
                          state->shared ? fill_table(&table, state->shared) : NULL))
        return file;
    end_file(state, file, false);
    return NULL;
}

static bool put_loop_count(GifFileType *file, int plays)
{
    static const char name[] = "NETSCAPE2.0";
    int repeats = plays ? plays - 1 : 0;
    const GifByteType count[] = {1, (GifByteType)repeats, (GifByteType)(repeats >> 8)};
    return plays == 1 ||
           (EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(file, sizeof name - 1, name) &&
            EGifPutExtensionBlock(file, sizeof count, count) && EGifPutExtensionTrailer(file));
}

/* Images ------------------------------------------------------------------------------------- */

/* With `see_through`, pixels that are already on the screen are written as transparent. */
static void index_row(encoder *state, size_t at, int width, bool see_through)
{
    const gif_color *current = state->current + at, *screen = state->screen + at;
    int scale = state->reel->scale;
    GifPixelType *out = state->row, index = TRANSPARENT_INDEX;
    gif_color indexed = 0;
    for (int x = 0; x < width; x++) {
        if (current[x] != indexed) {
            indexed = current[x];
            index = gif_palette_index(palette_of(state), indexed);
        }
        GifPixelType shown = see_through && current[x] == screen[x] ? TRANSPARENT_INDEX : index;
        *out++ = shown;
        for (int copy = 1; copy < scale; copy++)
            *out++ = shown;
    }
}

/* A sample is left unfinished, which does for counting its bytes. */
static bool put_image(encoder *state, GifFileType *file, zoe_box box, bool see_through,
                      bool is_sample)
{
    int scale = state->reel->scale;
    color_table table;
    if (!EGifPutImageDesc(file, box.x * scale, box.y * scale, box.w * scale, box.h * scale, false,
                          state->shared ? NULL : fill_table(&table, &state->own)))
        return false;
    for (int y = 0; y < box.h; y++) {
        if (is_sample && y / BAND_ROWS % BANDS_PER_SAMPLE != BANDS_PER_SAMPLE / 2)
            continue;
        index_row(state, (size_t)(box.y + y) * state->reel->width + box.x, box.w, see_through);
        for (int copy = 0; copy < scale; copy++) {
            if (!EGifPutLine(file, state->row, box.w * scale))
                return false;
        }
    }
    return true;
}

static bool measure_image(encoder *state, zoe_box box, bool see_through, size_t *size)
{
    sink counter = {0};
    GifFileType *file = begin_file(state, &counter);
    bool is_large =
        (double)box.w * box.h * state->reel->scale * state->reel->scale > LARGE_IMAGE_PIXELS;
    bool written =
        end_file(state, file, file && put_image(state, file, box, see_through, is_large));
    *size = counter.size;
    return written;
}

/* Transparency shrinks a still scene, but breaks up the patterns of one that scrolls. */
static bool put_smaller_image(encoder *state, GifFileType *file, zoe_box box)
{
    size_t plain, see_through;
    return measure_image(state, box, false, &plain) &&
           measure_image(state, box, true, &see_through) &&
           put_image(state, file, box, see_through <= plain, false);
}

/* Frames ------------------------------------------------------------------------------------- */

static bool vanishes(const encoder *state, size_t at)
{
    return state->current[at] && !state->next[at];
}

static bool must_cover(const encoder *state, size_t at)
{
    return state->current[at] != state->screen[at] || vanishes(state, at);
}

/*
 * The box that the current frame must cover: what it changes, and what the next frame needs gone,
 * since a GIF can only erase by disposing of a whole frame.
 */
static zoe_box find_change(const encoder *state, bool *erases)
{
    int width = state->reel->width, height = state->reel->height;
    int left = width, top = height, right = 0, bottom = 0;
    *erases = false;
    for (int y = 0; y < height; y++) {
        size_t row = (size_t)y * width, size = width * sizeof(gif_color);
        const gif_color *current = state->current + row;
        if (!memcmp(current, state->screen + row, size) &&
            !memcmp(current, state->next + row, size))
            continue;
        int first = 0, end = width;
        while (first < end && !must_cover(state, row + first))
            first++;
        if (first == end)
            continue;
        while (!must_cover(state, row + end - 1))
            end--;
        for (int x = first; x < end && !*erases; x++)
            *erases = vanishes(state, row + x);
        left = SDL_min(left, first);
        top = SDL_min(top, y);
        right = SDL_max(right, end);
        bottom = y + 1;
    }
    return right ? (zoe_box){left, top, right - left, bottom - top} : (zoe_box){0, 0, 1, 1};
}

static void draw_shot(const encoder *state, int shot, gif_color *canvas)
{
    const gif_palette *palette = state->shared;
    gif_reel_draw(state->reel, shot, canvas);
    if (!palette || palette->counted <= GIF_MOST_COLORS)
        return;
    for (size_t i = 0, area = gif_reel_area(state->reel); i < area;) {
        gif_color reduced = palette->colors[gif_palette_index(palette, canvas[i])];
        for (size_t end = gif_end_of_run(canvas, i, area); i < end; i++)
            canvas[i] = reduced;
    }
}

static bool choose_own_palette(encoder *state, zoe_box box)
{
    bool counted = true;
    gif_palette_free(&state->own);
    for (int y = box.y; counted && y < box.y + box.h; y++)
        counted = gif_palette_count(&state->own,
                                    state->current + (size_t)y * state->reel->width + box.x, box.w);
    if (counted && gif_palette_choose(&state->own))
        return true;
    state->failure = E_GIF_ERR_NOT_ENOUGH_MEM;
    return false;
}

static void advance(encoder *state, zoe_box box, bool erases)
{
    gif_color *spare = state->screen;
    state->screen = state->current;
    state->current = state->next;
    state->next = spare;
    for (int y = box.y; erases && y < box.y + box.h; y++)
        memset(state->screen + (size_t)y * state->reel->width + box.x, 0, box.w * sizeof *spare);
}

static bool put_frame(encoder *state, GifFileType *file, int shot)
{
    const gif_reel *reel = state->reel;
    bool erases;
    /* Not every viewer clears its canvas when it starts again. */
    draw_shot(state, (shot + 1) % reel->shot_count, state->next);
    zoe_box box = find_change(state, &erases);
    if (!shot)
        box = (zoe_box){0, 0, reel->width, reel->height};
    GraphicsControlBlock control = {.DisposalMode = erases ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    .DelayTime = reel->shots[shot].delay,
                                    .TransparentColor = TRANSPARENT_INDEX};
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    if ((!state->shared && !choose_own_palette(state, box)) ||
        !EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block) ||
        !put_smaller_image(state, file, box))
        return false;
    advance(state, box, erases);
    return true;
}

static bool put_reel(encoder *state, SDL_RWops *stream)
{
    int count = state->reel->shot_count;
    sink out = {.stream = stream};
    GifFileType *file = begin_file(state, &out);
    bool written = file && put_loop_count(file, state->reel->plays);
    draw_shot(state, 0, state->current);
    for (int shot = 0; written && shot < count; shot++) {
        cli_progress("frame", shot, count);
        written = put_frame(state, file, shot);
    }
    cli_progress("frame", count, count);
    return end_file(state, file, written);
}

bool gif_encode(const gif_reel *reel, const gif_palette *shared, SDL_RWops *stream,
                zoe_error *error)
{
    size_t area = gif_reel_area(reel);
    gif_color *canvases = SDL_calloc(3 * area, sizeof *canvases);
    encoder state = {.reel = reel, .shared = shared, .row = SDL_calloc(reel->width, reel->scale)};
    bool written = false;
    if (canvases && state.row) {
        state.screen = canvases;
        state.current = canvases + area;
        state.next = canvases + 2 * area;
        written = put_reel(&state, stream);
    } else {
        state.failure = E_GIF_ERR_NOT_ENOUGH_MEM;
    }
    if (!written) {
        const char *reason = GifErrorString(state.failure);
        error->code = ZOE_ERROR_FILE;
        SDL_strlcpy(error->message, reason ? reason : "the write failed", sizeof error->message);
    }
    gif_palette_free(&state.own);
    SDL_free(state.row);
    SDL_free(canvases);
    return written;
}

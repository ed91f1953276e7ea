#include "backend/blit/raster.h"

#include "base/affine.h"
#include "sheet/sheet_model.h"

#include <string.h>

enum {
    /* Texels are gathered into rows of this many before a kernel takes them. */
    CHUNK = 256,
    /* Corners lie on a grid of this many steps to a pixel. */
    SUBPIXELS = 256
};

/* A pixel's centre that lies just between two texels takes the one that follows on the screen. */
static const double TIE_BREAK = 1.0 / 4096;

/* One pass over one quad. */
typedef struct pass {
    const zoei_canvas *canvas;
    const uint32_t *texels; /* The slot's top left. */
    ptrdiff_t pitch;
    int width, height;
    int opacity; /* ZOEI_SOFT too if the paint changes the texels. */
    bool is_linear;
    zoei_paint paint;
} pass;

static ZOEI_ALWAYS_INLINE zoei_paint paint_of(zoe_color tint, zoe_color flash, zoe_blend blend,
                                              bool is_premultiplied, bool is_red_low)
{
    if (!flash.a && !is_premultiplied)
        return (zoei_paint){zoei_texel_of(tint, is_red_low), 0, blend, false};
    Uint8 kept = zoei_times((Uint8)(255 - flash.a), is_premultiplied ? tint.a : 255);
    tint = (zoe_color){zoei_times(tint.r, kept), zoei_times(tint.g, kept), zoei_times(tint.b, kept),
                       tint.a};
    flash = (zoe_color){zoei_times(flash.r, flash.a), zoei_times(flash.g, flash.a),
                        zoei_times(flash.b, flash.a), 0};
    return (zoei_paint){zoei_texel_of(tint, is_red_low), zoei_texel_of(flash, is_red_low), blend,
                        is_premultiplied};
}

zoei_paint zoei_paint_of(zoe_color tint, zoe_color flash, zoe_blend blend, bool is_premultiplied,
                         bool is_red_low)
{
    return paint_of(tint, flash, blend, is_premultiplied, is_red_low);
}

/* For a value that is nearer than ZOEI_FARTHEST, several times over. */
static inline int64_t floor_of(double value)
{
    int64_t whole = (int64_t)value;
    return whole - ((double)whole > value);
}

static inline int64_t subpixels_of(double pixels)
{
    const int64_t lift = (int64_t)1 << 44; /* Makes the cast round down. */
    return (int64_t)(pixels * SUBPIXELS + ((double)lift + 0.5)) - lift;
}

/* The first pixel whose centre is at or past that place. */
static inline int64_t pixel_from(int64_t subpixels)
{
    const int64_t lift = (int64_t)1 << 48; /* Makes the division round down. */
    return (int64_t)((uint64_t)(subpixels + lift + SUBPIXELS / 2 - 1) / SUBPIXELS) -
           lift / SUBPIXELS;
}

static inline int held(int64_t value, int first, int end)
{
    return (int)SDL_clamp(value, first, end);
}

static ZOEI_ALWAYS_INLINE void write_rows(const pass *with, int x, int y, zoei_rows rows)
{
    const zoei_canvas *canvas = with->canvas;
    rows.to = canvas->pixels + y * canvas->pitch + x;
    rows.to_pitch = canvas->pitch;
    if (with->opacity == ZOEI_SOFT)
        canvas->kernels->blend(&rows, &with->paint);
    else if (with->opacity == ZOEI_KEYED || rows.is_mirrored || rows.width < CHUNK / 4)
        canvas->kernels->copy_keyed(&rows);
    else
        for (int row = 0; row < rows.height; row++)
            memcpy(rows.to + row * rows.to_pitch, rows.from + row * rows.from_pitch,
                   (size_t)rows.width * sizeof *rows.to);
}

/* All of a slot at its own size, with its top left corner at that pixel once it is flipped. */
static ZOEI_ALWAYS_INLINE void draw_unscaled(const pass *with, int64_t left, int64_t top,
                                             bool flips_x, bool flips_y)
{
    const zoe_box clip = with->canvas->clip;
    const int x = held(left, clip.x, clip.x + clip.w);
    const int y = held(top, clip.y, clip.y + clip.h);
    const int width = held(left + with->width, clip.x, clip.x + clip.w) - x;
    const int height = held(top + with->height, clip.y, clip.y + clip.h) - y;
    if (width <= 0 || height <= 0)
        return;
    int64_t column = x - left;
    column += flips_x * (with->width - width - 2 * column);
    int64_t row = flips_y ? with->height - 1 - (y - top) : y - top;
    write_rows(with, x, y,
               (zoei_rows){.from = with->texels + row * with->pitch + column,
                           .from_pitch = flips_y ? -with->pitch : with->pitch,
                           .width = width,
                           .height = height,
                           .is_mirrored = flips_x});
}

/* How the pixels along one axis of the screen lie over the texels of an upright quad. */
typedef struct axis {
    int first, end;  /* Pixels. */
    double at_zero;  /* The texel coordinate under the centre of pixel 0. */
    double step;     /* Per pixel. */
    int least, most; /* The texels that may be read. */
} axis;

static axis axis_of(double from, double length, double texel, double texels, int size, int clip,
                    int clip_size, bool is_linear)
{
    const int64_t start = subpixels_of(from);
    const int64_t stop = subpixels_of(from + length);
    axis along = {.first = held(pixel_from(SDL_min(start, stop)), clip, clip + clip_size),
                  .end = held(pixel_from(SDL_max(start, stop)), clip, clip + clip_size),
                  .most = size - 1};
    if (along.first == along.end)
        return along;
    along.step = texels * SUBPIXELS / (double)(stop - start);
    along.at_zero = texel + (0.5 - (double)start / SUBPIXELS) * along.step;
    along.at_zero += is_linear ? -0.5 : along.step * TIE_BREAK;
    if (!is_linear) {
        along.least = held(floor_of(SDL_min(texel, texel + texels)), 0, size - 1);
        along.most = held(-floor_of(-SDL_max(texel, texel + texels)) - 1, along.least, size - 1);
    }
    return along;
}

/* The texel under a pixel, or for a linear filter the first of two and the second's weight. */
static inline int texel_at(const axis *along, int pixel, uint32_t *weight)
{
    double place = along->at_zero + along->step * pixel;
    place = SDL_clamp(place, along->least, along->most);
    int fixed = (int)(place * 256);
    *weight = (uint32_t)fixed & 255;
    return fixed >> 8;
}

typedef struct columns {
    int count;
    int texels[CHUNK];
    uint32_t weights[CHUNK];
} columns;

static void gather_row(const pass *with, const columns *under, int row, uint32_t *restrict to)
{
    const uint32_t *from = with->texels + row * with->pitch;
    for (int i = 0; i < under->count; i++)
        to[i] = from[under->texels[i]];
    if (!with->is_linear)
        return;
    uint32_t right[CHUNK];
    for (int i = 0; i < under->count; i++)
        right[i] = from[under->texels[i] + (under->weights[i] != 0)];
    with->canvas->kernels->mix(to, to, right, under->weights, under->count);
}

/* Pixel rows that show one row of texels share its gathering. */
static void draw_nearest_strip(const pass *with, const columns *under, int x, const axis *down)
{
    uint32_t gathered[CHUNK];
    uint32_t unused;
    for (int y = down->first, end; y < down->end; y = end) {
        int row = texel_at(down, y, &unused);
        for (end = y + 1; end < down->end && texel_at(down, end, &unused) == row;)
            end++;
        gather_row(with, under, row, gathered);
        write_rows(with, x, y,
                   (zoei_rows){.from = gathered, .width = under->count, .height = end - y});
    }
}

static void draw_linear_strip(const pass *with, const columns *under, int x, const axis *down)
{
    uint32_t gathered[2][CHUNK]; /* An even row and an odd one. */
    int rows[2] = {-1, -1};
    uint32_t weights[CHUNK];
    uint32_t mixed[CHUNK];
    for (int y = down->first; y < down->end; y++) {
        uint32_t weight;
        const int upper = texel_at(down, y, &weight);
        const int lower = upper + (weight != 0);
        for (int row = upper; row <= lower; row++) {
            if (rows[row & 1] != row)
                gather_row(with, under, row, gathered[row & 1]);
            rows[row & 1] = row;
        }
        for (int i = 0; i < under->count; i++)
            weights[i] = weight;
        with->canvas->kernels->mix(mixed, gathered[upper & 1], gathered[lower & 1], weights,
                                   under->count);
        write_rows(with, x, y, (zoei_rows){.from = mixed, .width = under->count, .height = 1});
    }
}

static void draw_upright(const pass *with, const zoei_quad *quad, const zoei_part *part)
{
    const zoe_box clip = with->canvas->clip;
    const axis across = axis_of(quad->origin.x, quad->across.x, part->origin.x, part->across.x,
                                with->width, clip.x, clip.w, with->is_linear);
    const axis down = axis_of(quad->origin.y, quad->down.y, part->origin.y, part->down.y,
                              with->height, clip.y, clip.h, with->is_linear);
    columns under;
    for (int x = across.first; x < across.end && down.first < down.end; x += CHUNK) {
        under.count = SDL_min(across.end - x, CHUNK);
        for (int i = 0; i < under.count; i++)
            under.texels[i] = texel_at(&across, x + i, &under.weights[i]);
        if (with->is_linear)
            draw_linear_strip(with, &under, x, &down);
        else
            draw_nearest_strip(with, &under, x, &down);
    }
}

/* One row of a turned quad. `u` and `v` begin at its first pixel. */
static void draw_span(const pass *with, int x, int y, int count, const axis *u, const axis *v)
{
    uint32_t taps[4][CHUNK];
    uint32_t weights[2][CHUNK];
    if (with->is_linear) {
        for (int i = 0; i < count; i++) {
            const uint32_t *at = with->texels + texel_at(v, i, &weights[1][i]) * with->pitch +
                                 texel_at(u, i, &weights[0][i]);
            const int right = weights[0][i] != 0;
            const ptrdiff_t below = weights[1][i] ? with->pitch : 0;
            taps[0][i] = at[0];
            taps[1][i] = at[right];
            taps[2][i] = at[below];
            taps[3][i] = at[below + right];
        }
        const zoei_kernels *kernels = with->canvas->kernels;
        kernels->mix(taps[0], taps[0], taps[1], weights[0], count);
        kernels->mix(taps[2], taps[2], taps[3], weights[0], count);
        kernels->mix(taps[0], taps[0], taps[2], weights[1], count);
    } else {
        uint32_t unused;
        for (int i = 0; i < count; i++)
            taps[0][i] =
                with->texels[texel_at(v, i, &unused) * with->pitch + texel_at(u, i, &unused)];
    }
    write_rows(with, x, y, (zoei_rows){.from = taps[0], .width = count, .height = 1});
}

/* From its upper end, so that two triangles that share it agree on every pixel. */
typedef struct edge {
    double x, top, bottom, slope;
} edge;

/* Returns how many edges there are. */
static int outline(const zoei_quad *quad, edge edges[4], double *top, double *bottom)
{
    static const int steps[][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    static const int quad_ends[][2] = {{0, 1}, {0, 2}, {1, 3}, {2, 3}};
    static const int triangle_ends[][2] = {{0, 1}, {0, 2}, {1, 2}};
    const bool is_triangle = quad->source & ZOEI_SOURCE_TRIANGLE;
    const int count = is_triangle ? 3 : 4;
    double x[4];
    double y[4];
    *top = INFINITY;
    *bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        const double a = steps[i][0];
        const double b = steps[i][1];
        x[i] = (double)subpixels_of(quad->origin.x + a * quad->across.x + b * quad->down.x);
        y[i] = (double)subpixels_of(quad->origin.y + a * quad->across.y + b * quad->down.y);
        *top = SDL_min(*top, y[i]);
        *bottom = SDL_max(*bottom, y[i]);
    }
    for (int i = 0; i < count; i++) {
        const int *ends = is_triangle ? triangle_ends[i] : quad_ends[i];
        const int upper = ends[y[ends[1]] < y[ends[0]]];
        const int lower = ends[0] + ends[1] - upper;
        edges[i] = (edge){x[upper], y[upper], y[lower],
                          y[lower] > y[upper] ? (x[lower] - x[upper]) / (y[lower] - y[upper]) : 0};
    }
    return count;
}

static void draw_turned(const pass *with, const zoei_quad *quad, const zoei_part *part)
{
    const double area =
        (double)quad->across.x * quad->down.y - (double)quad->across.y * quad->down.x;
    if (fabs(area) < 1e-9)
        return;
    /* How the texel coordinates change with a pixel across, and with a pixel down. */
    const double u_x =
        ((double)part->across.x * quad->down.y - (double)part->down.x * quad->across.y) / area;
    const double v_x =
        ((double)part->across.y * quad->down.y - (double)part->down.y * quad->across.y) / area;
    const double u_y =
        ((double)part->down.x * quad->across.x - (double)part->across.x * quad->down.x) / area;
    const double v_y =
        ((double)part->down.y * quad->across.x - (double)part->across.y * quad->down.x) / area;
    const double nudge = with->is_linear ? 0 : TIE_BREAK;
    const double back = with->is_linear ? 0.5 : 0;

    const zoe_box clip = with->canvas->clip;
    edge edges[4];
    double top;
    double bottom;
    const int edge_count = outline(quad, edges, &top, &bottom);
    const int end_row = held(pixel_from((int64_t)bottom), clip.y, clip.y + clip.h);
    for (int y = held(pixel_from((int64_t)top), clip.y, clip.y + clip.h); y < end_row; y++) {
        const double centre = (y + 0.5) * SUBPIXELS;
        double left = INFINITY;
        double right = -INFINITY;
        for (const edge *side = edges; side < edges + edge_count; side++) {
            if (centre < side->top || centre >= side->bottom)
                continue;
            double x = side->x + (centre - side->top) * side->slope;
            left = SDL_min(left, x);
            right = SDL_max(right, x);
        }
        if (!(left < right))
            continue;
        const int end = held(pixel_from(floor_of(right + 0.5)), clip.x, clip.x + clip.w);
        for (int x = held(pixel_from(floor_of(left + 0.5)), clip.x, clip.x + clip.w); x < end;
             x += CHUNK) {
            const double across = x + 0.5 + nudge - quad->origin.x;
            const double down = y + 0.5 + nudge - quad->origin.y;
            const axis u = {.at_zero = part->origin.x + across * u_x + down * u_y - back,
                            .step = u_x,
                            .most = with->width - 1};
            const axis v = {.at_zero = part->origin.y + across * v_x + down * v_y - back,
                            .step = v_x,
                            .most = with->height - 1};
            draw_span(with, x, y, SDL_min(end - x, CHUNK), &u, &v);
        }
    }
}

static ZOEI_ALWAYS_INLINE void draw_pass(pass *with, const zoei_quad *quad, const zoei_part *part)
{
    const zoei_paint *paint = &with->paint;
    bool copies = paint->blend == ZOE_BLEND_ALPHA ||
                  (paint->blend == ZOE_BLEND_NONE && with->opacity == ZOEI_OPAQUE);
    if (!copies || paint->tint != UINT32_MAX)
        with->opacity = ZOEI_SOFT;
    const bool is_upright =
        quad->across.y == 0 && quad->down.x == 0 && !(quad->source & ZOEI_SOURCE_TRIANGLE);
    const zoe_vec2 size = {(float)with->width, (float)with->height};
    if (is_upright && fabsf(quad->across.x) == size.x && fabsf(quad->down.y) == size.y &&
        part->across.x == size.x && part->down.y == size.y) {
        int64_t left = subpixels_of(quad->origin.x + (quad->across.x - size.x) / 2);
        int64_t top = subpixels_of(quad->origin.y + (quad->down.y - size.y) / 2);
        if (!with->is_linear || (left % SUBPIXELS == 0 && top % SUBPIXELS == 0)) {
            draw_unscaled(with, pixel_from(left), pixel_from(top), quad->across.x < 0,
                          quad->down.y < 0);
            return;
        }
    }
    if (with->is_linear && with->opacity == ZOEI_KEYED)
        with->opacity = ZOEI_SOFT;
    if (is_upright)
        draw_upright(with, quad, part);
    else
        draw_turned(with, quad, part);
}

static ZOEI_ALWAYS_INLINE void draw_quad(const zoei_canvas *canvas, const zoei_pages *pages,
                                         const zoei_quad *quad, const zoei_part *part)
{
    const zoei_slot *slot = &pages->slots.items[part->slot];
    const zoei_atlas_page *page = zoei_page_of(pages, slot);
    const zoe_blend blend = zoei_blend_of(quad);
    /* As on SDL's other renderers, a game's texture is multiplied as it is, and flashes by light.
     */
    const bool is_games = page->games_texture != NULL;
    const bool is_premultiplied =
        blend == ZOE_BLEND_PREMULTIPLIED || (is_games && blend == ZOE_BLEND_MULTIPLY);
    pass with = {canvas,
                 zoei_slot_pixels(pages, slot),
                 page->pitch,
                 slot->width,
                 slot->height,
                 slot->opacity,
                 page->filter == ZOE_FILTER_LINEAR && !slot->is_white,
                 paint_of(quad->tint, is_games ? (zoe_color){0} : part->flash, blend,
                          is_premultiplied, pages->is_red_low)};
    draw_pass(&with, quad, part);
    if (!is_games || !part->flash.a)
        return;
    zoe_color light = part->flash;
    light.a = zoei_times(light.a, quad->tint.a);
    with.paint = zoei_paint_of(light, (zoe_color){0}, ZOE_BLEND_ADD, false, pages->is_red_low);
    draw_pass(&with, quad, part);
}

static inline zoei_quad scaled(zoei_quad quad, zoe_vec2 scale)
{
    quad.origin = (zoe_vec2){quad.origin.x * scale.x, quad.origin.y * scale.y};
    quad.across = (zoe_vec2){quad.across.x * scale.x, quad.across.y * scale.y};
    quad.down = (zoe_vec2){quad.down.x * scale.x, quad.down.y * scale.y};
    return quad;
}

/*
 * SDL_FillRect() leaves the target out of the cache, and each sprite of a crowd would then wait for
 * memory. Reading it through once, in order, is several times quicker.
 */
static void warm(const zoei_canvas *canvas)
{
    enum {
        LINE = 16
    };
    const zoe_box clip = canvas->clip;
    const volatile uint32_t *pixels = canvas->pixels;
    for (ptrdiff_t y = clip.y; y < clip.y + clip.h; y++)
        for (int x = clip.x; x < clip.x + clip.w; x += LINE)
            (void)pixels[y * canvas->pitch + x];
}

/* The common quad: all of a hard-edged slot, unchanged and at its own size. False for any other. */
static inline bool draw_plain(const zoei_canvas *canvas, const zoei_pages *pages,
                              const zoei_quad *quad)
{
    if (quad->source > ZOEI_SOURCE_INDEX ||
        (quad->tint.r & quad->tint.g & quad->tint.b & quad->tint.a) != 255)
        return false;
    const zoei_slot *slot = &pages->slots.items[quad->source];
    const zoei_atlas_page *page = zoei_page_of(pages, slot);
    const float width = slot->width;
    if (slot->opacity == ZOEI_SOFT || page->filter == ZOE_FILTER_LINEAR ||
        fabsf(quad->across.x) != width || quad->down.y != (float)slot->height ||
        quad->across.y != 0 || quad->down.x != 0)
        return false;
    const pass with = {.canvas = canvas,
                       .texels = zoei_slot_pixels(pages, slot),
                       .pitch = page->pitch,
                       .width = slot->width,
                       .height = slot->height,
                       .opacity = slot->opacity == ZOEI_OPAQUE ? ZOEI_OPAQUE : ZOEI_KEYED};
    draw_unscaled(&with, pixel_from(subpixels_of(quad->origin.x + (quad->across.x - width) / 2)),
                  pixel_from(subpixels_of(quad->origin.y)), quad->across.x < 0, false);
    return true;
}

void zoei_raster_run(const zoei_canvas *canvas, const zoei_pages *pages, const zoei_run *run)
{
    const bool is_scaled = canvas->scale.x != 1 || canvas->scale.y != 1;
    if (run->count + run->queue->bulk.count > canvas->clip.w * (int64_t)canvas->clip.h / 512)
        warm(canvas);
    for (int at = 0, count; at < run->count; at++) {
        const zoei_quad *quads = zoei_run_quads(run, at, &count);
        for (int i = 0; i < count; i++) {
            if (!is_scaled && draw_plain(canvas, pages, &quads[i]))
                continue;
            const zoei_quad quad = scaled(quads[i], canvas->scale);
            const zoei_part part = zoei_part_of(run->queue, pages, &quad);
            if (zoei_quad_is_seen(&quad, ZOEI_ANY_SCREEN))
                draw_quad(canvas, pages, &quad, &part);
        }
    }
}

zoe_box zoei_raster_bounds(const zoei_canvas *canvas, const zoei_quad *quad)
{
    const zoei_quad own = scaled(*quad, canvas->scale);
    const zoei_edges box = zoei_quad_bounds(&own);
    const zoe_box clip = canvas->clip;
    /* A vast quad's bounds are rough, for a float has 24 bits. */
    const float slack = (box.right - box.left + box.bottom - box.top) / (1 << 20);
    const float right = (float)(clip.x + clip.w);
    const float bottom = (float)(clip.y + clip.h);
    if (!(slack < ZOEI_FARTHEST))
        return (zoe_box){0};
    int x = (int)SDL_clamp(box.left - slack, (float)clip.x, right);
    int y = (int)SDL_clamp(box.top - slack, (float)clip.y, bottom);
    return (zoe_box){x, y, (int)SDL_clamp(box.right + slack + 1, (float)clip.x, right) - x,
                     (int)SDL_clamp(box.bottom + slack + 1, (float)clip.y, bottom) - y};
}

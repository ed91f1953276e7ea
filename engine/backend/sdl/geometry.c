/* Draws a run as SDL_RenderGeometry() calls, one for each change of texture or blend mode. */
#include "backend/sdl/renderer.h"

#include "base/affine.h"
#include "sheet/sheet_model.h"

static const zoe_color WHITE = {255, 255, 255, 255};

/* The call that is being gathered. */
typedef struct call {
    zoei_renderer *own;
    int page; /* -1 for the staging texture. */
    zoei_alpha alpha;
    SDL_BlendMode mode;
    int quads;
    int calls; /* So far; -1 after a failure. */
    zoe_error *error;
} call;

static void finish(call *now)
{
    zoei_renderer *own = now->own;
    const int quads = now->quads;
    now->quads = 0;
    if (!quads || now->calls < 0)
        return;
    SDL_Texture *texture = now->page < 0
                               ? own->staging.texture
                               : zoei_page_texture(own, now->page, now->alpha, now->error);
    bool drawn = texture != NULL;
    if (texture) {
        zoei_texture_state before =
            zoei_texture_set(texture, (zoei_texture_state){now->mode, WHITE});
        drawn = SDL_RenderGeometry(own->base.renderer, texture, own->vertices.items, quads * 4,
                                   own->indices.items, quads * 6) == 0 ||
                zoei_fail_sdl(now->error, "draw");
        zoei_texture_set(texture, before);
    }
    now->calls = drawn ? now->calls + 1 : -1;
}

static void begin(call *now, int page, zoei_alpha alpha, SDL_BlendMode mode)
{
    if (page == now->page && alpha == now->alpha && mode == now->mode)
        return;
    finish(now);
    now->page = page;
    now->alpha = alpha;
    now->mode = mode;
}

/* `uv` holds the picture's corners clockwise from its top left. */
static ZOEI_ALWAYS_INLINE void write_quad(SDL_Vertex *restrict to, const zoei_quad *quad,
                                          zoe_color tint, const zoe_vec2 uv[4])
{
    const sdl_vertex_color color = sdl_vertex_color_for(tint);
    const zoe_vec2 first = quad->origin;
    const zoe_vec2 second = zoei_add(first, quad->across);
    const zoe_vec2 third = zoei_add(second, quad->down);
    const zoe_vec2 fourth = zoei_add(first, quad->down);
    to[0] = (SDL_Vertex){{first.x, first.y}, color, {uv[0].x, uv[0].y}};
    to[1] = (SDL_Vertex){{second.x, second.y}, color, {uv[1].x, uv[1].y}};
    to[2] = (SDL_Vertex){{third.x, third.y}, color, {uv[2].x, uv[2].y}};
    to[3] = (SDL_Vertex){{fourth.x, fourth.y}, color, {uv[3].x, uv[3].y}};
}

static void add_pass(call *now, const zoei_quad *quad, const zoei_part *part, const zoei_slot *slot,
                     zoe_color color)
{
    zoe_vec2 uv[4] = {part->origin, zoei_add(part->origin, part->across)};
    uv[2] = zoei_add(uv[1], part->down);
    uv[3] = zoei_add(uv[0], part->down);
    for (int i = 0; i < 4; i++) {
        /* SDL refuses the whole call for one coordinate past 1. */
        float x = slot->uv.left + (slot->uv.right - slot->uv.left) * uv[i].x / (float)slot->width;
        float y = slot->uv.top + (slot->uv.bottom - slot->uv.top) * uv[i].y / (float)slot->height;
        uv[i] = (zoe_vec2){SDL_clamp(x, 0, 1), SDL_clamp(y, 0, 1)};
    }
    SDL_Vertex *to = now->own->vertices.items + 4 * (ptrdiff_t)now->quads++;
    write_quad(to, quad, color, uv);
    if (quad->source & ZOEI_SOURCE_TRIANGLE)
        to[2] = to[3];
}

static inline zoe_color dimmed(zoe_color color, Uint8 by, Uint8 alpha)
{
    return (zoe_color){zoei_times(color.r, by), zoei_times(color.g, by), zoei_times(color.b, by),
                       alpha};
}

/* For a texture with straight alpha, or one that is taken as it is. */
static SDL_BlendMode plain_mode(const zoei_renderer *own, zoe_blend blend)
{
    const bool has_over = own->over != SDL_BLENDMODE_INVALID;
    const SDL_BlendMode modes[] = {SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD, SDL_BLENDMODE_MUL,
                                   SDL_BLENDMODE_NONE, has_over ? own->over : SDL_BLENDMODE_BLEND};
    return modes[blend];
}

/* Shades the frame on the CPU, for the few styles that no passes of SDL's add up to. */
static void add_baked(call *now, const zoei_quad *quad, const zoei_part *part)
{
    zoei_renderer *own = now->own;
    const zoei_pages *pages = own->base.pages;
    zoei_slot slot = pages->slots.items[part->slot];
    const zoei_atlas_page *page = zoei_page_of(pages, &slot);
    /* The staging texture may be larger, so the filter needs the far edges repeated. */
    const int width = SDL_min(slot.width + 1, pages->largest_side);
    const int height = SDL_min(slot.height + 1, pages->largest_side);
    finish(now);
    if (now->calls < 0 || !zoei_reserve(&own->pixels, (int64_t)width * height, now->error) ||
        !zoei_scratch_reserve(own, &own->staging, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STATIC, width, height, now->error)) {
        now->calls = -1;
        return;
    }
    const zoe_blend blend = zoei_blend_of(quad);
    const zoei_paint paint = zoei_paint_of(quad->tint, part->flash, ZOE_BLEND_NONE, false, false);
    for (ptrdiff_t y = 0; y < height; y++) {
        uint32_t *row = own->pixels.items + y * width;
        const uint32_t *from =
            zoei_slot_pixels(pages, &slot) + SDL_min(y, slot.height - 1) * page->pitch;
        own->kernels->blend(&(zoei_rows){row, from, .width = slot.width, .height = 1}, &paint);
        /* A linear filter shows the colours of clear texels too. */
        for (int x = 0; page->filter == ZOE_FILTER_LINEAR && x < slot.width; x++)
            row[x] += row[x] >> 24 ? 0 : paint.flash;
        row[width - 1] = row[slot.width - 1];
        if (blend == ZOE_BLEND_MULTIPLY)
            zoei_premultiply(row, row, width);
    }
    SDL_UpdateTexture(own->staging.texture, &(SDL_Rect){0, 0, width, height}, own->pixels.items,
                      width * 4);
    SDL_SetTextureScaleMode(own->staging.texture, page->filter == ZOE_FILTER_LINEAR
                                                      ? SDL_ScaleModeLinear
                                                      : SDL_ScaleModeNearest);
    slot.uv = (zoei_edges){0, 0, (float)slot.width / (float)own->staging.width,
                           (float)slot.height / (float)own->staging.height};
    begin(now, -1, ZOEI_STRAIGHT, plain_mode(own, blend));
    add_pass(now, quad, part, &slot, WHITE);
}

/* One pass over one of our own slots. A colour's alpha is straight. */
static void add_slot(call *now, const zoei_quad *quad, const zoei_part *part, int index,
                     zoe_color color, zoe_blend blend)
{
    const zoei_renderer *own = now->own;
    const zoei_pages *pages = own->base.pages;
    const zoei_slot *slot = &pages->slots.items[index];
    /* Every shared page has a white texel, so a plain shape stays in the call. */
    if (slot->is_white) {
        int white = now->page >= 0 ? pages->list.items[now->page].white : 0;
        slot = &pages->slots.items[white ? white : pages->white];
    }
    const bool has_over = own->over != SDL_BLENDMODE_INVALID;
    if (has_over && blend <= ZOE_BLEND_ADD) {
        begin(now, slot->page, ZOEI_PREMULTIPLIED, own->over);
        color = dimmed(color, color.a, blend == ZOE_BLEND_ADD ? 0 : color.a);
    } else if (blend == ZOE_BLEND_MULTIPLY) {
        begin(now, slot->page, zoei_usual_alpha(own), SDL_BLENDMODE_MUL);
        color = dimmed(color, color.a, color.a);
    } else {
        begin(now, slot->page, zoei_straight_alpha(own, slot), plain_mode(own, blend));
        color =
            has_over && blend == ZOE_BLEND_PREMULTIPLIED ? dimmed(color, color.a, color.a) : color;
    }
    add_pass(now, quad, part, slot, color);
}

/* We cannot read a game's texture to find its shape, so its flash is added light. */
static void add_games(call *now, const zoei_quad *quad, const zoei_part *part,
                      const zoei_slot *slot, zoe_color flash)
{
    const zoe_blend blend = zoei_blend_of(quad);
    const bool is_premultiplied = blend == ZOE_BLEND_MULTIPLY || blend == ZOE_BLEND_PREMULTIPLIED;
    begin(now, slot->page, ZOEI_STRAIGHT, plain_mode(now->own, blend));
    add_pass(now, quad, part, slot,
             dimmed(quad->tint, is_premultiplied ? quad->tint.a : 255, quad->tint.a));
    if (!part->flash.a)
        return;
    begin(now, slot->page, ZOEI_STRAIGHT, SDL_BLENDMODE_ADD);
    add_pass(now, quad, part, slot, flash);
}

static void add_any(call *now, const zoei_queue *queue, const zoei_quad *quad)
{
    zoei_pages *pages = now->own->base.pages;
    const zoei_part part = zoei_part_of(queue, pages, quad);
    const zoei_slot *slot = &pages->slots.items[part.slot];
    const zoe_blend blend = zoei_blend_of(quad);
    const Uint8 cover = part.flash.a;
    const zoe_color flash = dimmed(part.flash, 255, zoei_times(cover, quad->tint.a));
    const bool is_partial = cover && cover < 255;
    if (zoei_page_of(pages, slot)->games_texture) {
        add_games(now, quad, &part, slot, flash);
    } else if (now->own->over == SDL_BLENDMODE_INVALID
                   ? cover || (blend == ZOE_BLEND_MULTIPLY && !slot->is_white)
                   : is_partial && (blend == ZOE_BLEND_MULTIPLY || blend == ZOE_BLEND_NONE)) {
        add_baked(now, quad, &part);
    } else {
        /* The picture leaves room for its flash, which is added in the picture's shape. */
        int silhouette = cover ? zoei_pages_silhouette(pages, part.slot, now->error) : 0;
        if (cover < 255)
            add_slot(now, quad, &part, part.slot,
                     dimmed(quad->tint, (Uint8)(255 - cover), quad->tint.a), blend);
        if (silhouette)
            add_slot(now, quad, &part, silhouette, flash,
                     is_partial                         ? ZOE_BLEND_ADD
                     : blend == ZOE_BLEND_PREMULTIPLIED ? ZOE_BLEND_ALPHA
                                                        : blend);
        else if (cover)
            now->calls = -1;
    }
}

/* The common quad: all of a slot on the call's page, alpha or additive. False for any other. */
static ZOEI_ALWAYS_INLINE bool add_plain(SDL_Vertex *to, const zoei_slot *slots, int page,
                                         const zoei_quad *quad)
{
    if (quad->source >= 2U << ZOEI_SLOT_BITS)
        return false;
    const zoei_slot *slot = &slots[quad->source & ZOEI_SOURCE_INDEX];
    if (slot->page != page)
        return false;
    const zoei_edges box = slot->uv;
    const zoe_vec2 uv[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    zoe_color color = quad->tint;
    if (color.a != 255 || quad->source & ZOEI_SOURCE_BLEND)
        color = dimmed(color, color.a, quad->source & ZOEI_SOURCE_BLEND ? 0 : color.a);
    write_quad(to, quad, color, uv);
    return true;
}

/* Room for every draw, seen or not, so that a moving camera causes no allocation. */
static bool reserve(zoei_renderer *own, const zoei_queue *queue, zoe_error *error)
{
    static const int corners[] = {0, 1, 2, 0, 2, 3};
    int64_t quads = (int64_t)queue->count + queue->bulk.count + queue->parts.count;
    if (!zoei_reserve(&own->vertices, quads * 4, error) ||
        !zoei_reserve(&own->indices, quads * 6 - own->indices.count, error))
        return false;
    for (int i = own->indices.count; i < quads * 6; i++)
        own->indices.items[own->indices.count++] = i / 6 * 4 + corners[i % 6];
    return true;
}

int zoei_geometry_draw(zoei_backend *backend, const zoei_run *shared, zoe_error *error)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    const zoei_run run = *shared;
    if (!reserve(own, run.queue, error))
        return -1;
    call now = {.own = own, .page = -1, .error = error};
    SDL_Vertex *const vertices = own->vertices.items;
    SDL_Vertex *to = vertices;
    const zoei_slot *slots = backend->pages->slots.items;
    int plain_page = -1;
    for (int at = 0, count; at < run.count; at++) {
        const zoei_quad *quads = zoei_run_quads(&run, at, &count);
        for (int i = 0; i < count; i++) {
            if (add_plain(to, slots, plain_page, &quads[i])) {
                to += 4;
                continue;
            }
            now.quads = (int)((to - vertices) / 4);
            add_any(&now, run.queue, &quads[i]);
            to = vertices + 4 * (ptrdiff_t)now.quads;
            slots = backend->pages->slots.items;
            plain_page = now.alpha == ZOEI_PREMULTIPLIED && now.mode == own->over ? now.page : -1;
        }
    }
    now.quads = (int)((to - vertices) / 4);
    finish(&now);
    return now.calls;
}

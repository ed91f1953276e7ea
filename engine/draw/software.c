/*
 * SDL's software renderer draws an upright quad as a copy. It truncates the position, the size and
 * the texels one by one, so all of them are made whole here.
 */
#include "draw/batch_model.h"

/* Its triangles overflow beyond this size. */
static const float LARGEST_TRIANGLE = 8192;

/* A scaled copy goes through a surface of its full size, so one this far off screen is cut. */
static const float OVERHANG = 256;

/* Keeps a coordinate inside its texel when the texture's side is not a power of two. */
static const float NUDGE = 1.0F / 64;

typedef struct span {
    float *from, *to;    /* On the screen. */
    float *first, *last; /* Texture coordinates. */
    float texels;        /* Along the texture. */
    float screen;
    float scale; /* The renderer's: output pixels to one of the screen's. */
    bool floors;
} span;

/* An edge covers the pixels whose centres are past it, as on the other renderers. */
static float pixel_edge(float value)
{
    return -zoei_floor(0.5F - value);
}

static void cut_overhang(span along, float *first, float *last)
{
    float start = *first;
    float origin = *along.from;
    float per_texel = (*along.to - origin) / (*last - start);
    float at_zero = start - origin / per_texel;
    float at_screen = start + (along.screen - origin) / per_texel;
    *first = fmaxf(start, floorf(fminf(at_zero, at_screen)));
    *last = fminf(*last, ceilf(fmaxf(at_zero, at_screen)));
    /* Texels wider than the screen are narrowed about the one edge between them that can show. */
    float edge = SDL_clamp(zoei_round((at_zero + at_screen) / 2), *first, *last);
    float edge_at = origin + (edge - start) * per_texel;
    if (fabsf(per_texel) > along.screen) {
        edge_at = SDL_clamp(edge_at, 0, along.screen);
        per_texel = copysignf(along.screen, per_texel);
    }
    *along.from = edge_at + (*first - edge) * per_texel;
    *along.to = edge_at + (*last - edge) * per_texel;
}

/* Makes both edges whole output pixels, nudged so that SDL's scaling and truncation keep them. */
static inline bool round_span(span along)
{
    float from = pixel_edge(*along.from * along.scale);
    float length = pixel_edge(*along.to * along.scale) - from;
    *along.from = from;
    *along.to = from + length;
    if (along.scale != 1) {
        *along.from = (from + (from < 0 && !along.floors ? -NUDGE : NUDGE)) / along.scale;
        *along.to = *along.from + (length + copysignf(NUDGE, length)) / along.scale;
    }
    return length != 0;
}

static inline bool fit_span(span along)
{
    float first = zoei_floor(*along.first * along.texels + NUDGE);
    float last = -zoei_floor(NUDGE - *along.last * along.texels);
    last = last > first ? last : first + 1;
    if (fabsf(*along.to - *along.from) > along.screen + OVERHANG)
        cut_overhang(along, &first, &last);
    *along.first = (first + NUDGE) / along.texels;
    *along.last = last < along.texels ? (last + NUDGE) / along.texels : 1;
    return round_span(along) && first < last && first < along.texels;
}

/* The ends of a stretch of texels, and between them the ends of its whole ones. */
typedef struct cuts {
    float texel[4];
    float screen[4];
} cuts;

static cuts cut_at_whole_texels(float first, float last, float from, float to)
{
    float inner = fminf(-zoei_floor(NUDGE - first), last);
    cuts at = {{first, inner, fmaxf(zoei_floor(last + NUDGE), inner), last}, {from, from, to, to}};
    float per_texel = (to - from) / (last - first);
    if (at.texel[1] > first + NUDGE)
        at.screen[1] = at.texel[1] < last ? from + (at.texel[1] - first) * per_texel : to;
    if (at.texel[2] < last - NUDGE)
        at.screen[2] = at.texel[2] > inner ? to - (last - at.texel[2]) * per_texel : at.screen[1];
    return at;
}

static bool is_whole(float value)
{
    return value == zoei_floor(value);
}

void zoei_software_put(zoe_batch *batch, const zoei_brush *brush, const zoei_coat *coat,
                       zoei_edges part, const zoe_vec2 corners[4])
{
    if (is_whole(part.left) && is_whole(part.top) && is_whole(part.right) &&
        is_whole(part.bottom)) {
        zoei_batch_put(batch, brush, coat, part, corners);
        return;
    }
    cuts across = cut_at_whole_texels(part.left, part.right, corners[0].x, corners[2].x);
    cuts down = cut_at_whole_texels(part.top, part.bottom, corners[0].y, corners[2].y);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            zoei_edges box = {across.screen[x], down.screen[y], across.screen[x + 1],
                              down.screen[y + 1]};
            zoei_edges texels = {across.texel[x], down.texel[y], across.texel[x + 1],
                                 down.texel[y + 1]};
            zoe_vec2 piece[4];
            zoei_corners_of(box, piece);
            if (box.left != box.right && box.top != box.bottom)
                zoei_batch_put(batch, brush, coat, texels, piece);
        }
    }
}

/* Draws two texels across a triangle, and looks whether the second shows where it should. */
bool zoei_software_loses_far_texel(void)
{
    const SDL_Color white = {255, 255, 255, 255};
    const SDL_Vertex corners[] = {
        {{0, 0}, white, {0, 0}}, {{8, 0}, white, {1, 0}}, {{0, 8}, white, {0, 1}}};
    const Uint32 texels[] = {0, 0xFFFFFF};
    Uint32 screen[8][8] = {{0}};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(screen, 8, 8, 32, sizeof screen[0],
                                                              SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (renderer) {
        SDL_Texture *texture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, 2, 1);
        SDL_UpdateTexture(texture, NULL, texels, sizeof texels);
        SDL_RenderGeometry(renderer, texture, corners, 3, NULL, 0);
        SDL_RenderFlush(renderer);
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    return (screen[0][5] & 0xFFFFFF) == 0;
}

/* A triangle's corners are truncated to texels. SDL2 then moves those on its far side back by one.
 */
static float triangle_texel(const zoe_batch *batch, float coordinate, float farthest, float texels)
{
    float texel = zoei_round(coordinate * texels);
    return fminf((texel + NUDGE +
                  (float)(batch->loses_far_texel && texel == zoei_round(farthest * texels))) /
                     texels,
                 1);
}

void zoei_software_fit_triangle(const zoe_batch *batch, SDL_Vertex corners[3],
                                const zoei_page *page)
{
    SDL_FPoint far_side = {0, 0};
    for (int i = 0; i < 3; i++)
        far_side = (SDL_FPoint){fmaxf(far_side.x, corners[i].tex_coord.x),
                                fmaxf(far_side.y, corners[i].tex_coord.y)};
    for (int i = 0; i < 3; i++) {
        SDL_FPoint *uv = &corners[i].tex_coord;
        *uv = (SDL_FPoint){triangle_texel(batch, uv->x, far_side.x, (float)page->image.width),
                           triangle_texel(batch, uv->y, far_side.y, (float)page->image.height)};
    }
}

bool zoei_software_fit(const zoe_batch *batch, zoei_item *item, zoe_vec2 screen)
{
    const zoei_page *page = &batch->atlas.pages.list.items[item->page - 1];
    zoe_vec2 *at = item->as.quad.corners;
    zoei_edges *uv = &item->as.quad.uv;
    if (item->kind == ZOEI_ITEM_UPRIGHT)
        return fit_span((span){&at[0].x, &at[2].x, &uv->left, &uv->right, (float)page->image.width,
                               screen.x, batch->render_scale.x, batch->floors_places}) &&
               fit_span((span){&at[0].y, &at[2].y, &uv->top, &uv->bottom, (float)page->image.height,
                               screen.y, batch->render_scale.y, batch->floors_places});
    if (item->kind == ZOEI_ITEM_QUAD) {
        float width = (float)page->image.width;
        float height = (float)page->image.height;
        *uv = (zoei_edges){triangle_texel(batch, uv->left, 2, width),
                           triangle_texel(batch, uv->top, 2, height),
                           triangle_texel(batch, uv->right, uv->right, width),
                           triangle_texel(batch, uv->bottom, uv->bottom, height)};
    }
    zoei_edges box = item->kind == ZOEI_ITEM_MESH ? item->as.mesh.bounds : zoei_bounds_of(at);
    return box.right - box.left < LARGEST_TRIANGLE && box.bottom - box.top < LARGEST_TRIANGLE;
}

static int nearest(float value)
{
    return (int)pixel_edge(value);
}

int zoei_software_turned_copy(SDL_Renderer *renderer, const zoei_page *page,
                              const SDL_Vertex vertices[4])
{
    const SDL_Vertex *from = &vertices[0];
    const SDL_Vertex *to = &vertices[2];
    float width = (float)page->image.width;
    float height = (float)page->image.height;
    SDL_Rect source = {nearest(from->tex_coord.x * width), nearest(from->tex_coord.y * height), 0,
                       0};
    source.w = nearest(to->tex_coord.x * width) - source.x;
    source.h = nearest(to->tex_coord.y * height) - source.y;
    int left = nearest(fminf(from->position.x, to->position.x));
    int right = nearest(fmaxf(from->position.x, to->position.x));
    int top = nearest(fminf(from->position.y, to->position.y));
    int bottom = nearest(fmaxf(from->position.y, to->position.y));
    bool is_sideways = from->position.x == vertices[1].position.x;
    bool runs_left = to->position.x < from->position.x;
    bool runs_up = to->position.y < from->position.y;
    SDL_Rect target = {left, top, right - left, bottom - top};
    int flip = (runs_left ? SDL_FLIP_HORIZONTAL : 0) | (runs_up ? SDL_FLIP_VERTICAL : 0);
    /* A clockwise turn about its top left sends the picture's x down and its y to the left. */
    if (is_sideways) {
        target = (SDL_Rect){right, top, bottom - top, right - left};
        flip = (runs_up ? SDL_FLIP_HORIZONTAL : 0) | (runs_left ? 0 : SDL_FLIP_VERTICAL);
    }
    SDL_SetTextureColorMod(page->texture, from->color.r, from->color.g, from->color.b);
    SDL_SetTextureAlphaMod(page->texture, from->color.a);
    return SDL_RenderCopyEx(renderer, page->texture, &source, &target, is_sideways ? 90 : 0,
                            &(SDL_Point){0, 0}, (SDL_RendererFlip)flip);
}

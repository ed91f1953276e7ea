/* How a batch holds its draws between submission and flush. */
#ifndef ZOE_DRAW_BATCH_MODEL_H
#define ZOE_DRAW_BATCH_MODEL_H

#include "base/affine.h"
#include "draw/atlas.h"

#include <zoetrope/experimental.h>

enum {
    ZOEI_ITEM_UPRIGHT, /* Its sides follow the screen's: corners 0 and 2 say it all. */
    ZOEI_ITEM_QUAD,
    ZOEI_ITEM_TURNED_COPY, /* A game's texture, flipped or sideways, in software. */
    ZOEI_ITEM_MESH,
    ZOEI_ITEM_CALL
};

/* One cache line. */
typedef struct zoei_item {
    union {
        struct {
            zoe_vec2 corners[4]; /* On the screen: the picture's top left, then clockwise. */
            zoei_edges uv;
        } quad;
        struct {
            zoei_edges bounds;
            int first_vertex, vertex_count, first_index, index_count;
        } mesh;
        struct {
            zoe_draw_fn draw;
            void *user;
        } call;
    } as;
    zoe_color color;
    float depth;
    int layer;
    uint16_t page; /* Index + 1. */
    uint8_t blend;
    uint8_t kind;
} zoei_item;

/* Screen = world * zoom + shift, with each of the two rounded if it snaps. */
typedef struct zoei_view {
    zoe_vec2 shift;
    zoe_vec2 carried; /* How far snapping moved the sprite that the present draws ride on. */
    float zoom;
    bool snap;
    bool snaps_size; /* At a fractional zoom, where whole corners alone would part neighbours. */
} zoei_view;

struct zoe_batch {
    ZOEI_LIST(zoei_item) items; /* Inside `item_block`, each on a cache line of its own. */
    void *item_block;
    zoei_view view;
    bool is_software;
    bool loses_far_texel; /* In software triangles; it depends on the release of SDL. */
    bool floors_places;   /* In software copies: SDL3 rounds them down, and SDL2 towards zero. */
    bool is_flushing;
    bool must_free;        /* A callback freed it in the middle of the flush. */
    zoe_vec2 render_scale; /* The renderer's, at this flush. */
    zoei_atlas atlas;
    ZOEI_LIST(SDL_Vertex) mesh_vertices;
    ZOEI_LIST(int) mesh_indices;

    ZOEI_LIST(uint64_t) order; /* A sort key above an item's index; then as much scratch. */
    ZOEI_LIST(SDL_Vertex) vertices;
    ZOEI_LIST(int) indices;
    int plain_quads; /* The indices of this many first quads are as the last flush left them. */
    ZOEI_LIST(zoe_run) runs;
    ZOEI_LIST(zoe_page) raw_pages;

    SDL_atomic_t device_was_reset;
    zoe_batch_stats stats;
    zoe_error failure; /* The first since the last flush. */
};

/* What every part of one draw shares. */
typedef struct zoei_brush {
    const zoe_sheet *sheet;
    zoei_resident *resident;
    const zoei_quad *quad;
    const zoe_style *style;
    int layer;
    float depth;
} zoei_brush;

extern const zoe_style zoei_plain_style;

/* Where a draw's error goes: nowhere, once there is one. */
static inline zoe_error *zoei_batch_error(zoe_batch *batch)
{
    return batch->failure.code == ZOE_OK ? &batch->failure : NULL;
}

static inline float zoei_floor(float value)
{
    /* From here on every float is whole, and the cast would overflow. */
    if (!(fabsf(value) < 8388608.0F))
        return value;
    float whole = (float)(int)value;
    return whole - (float)(whole > value);
}

static inline float zoei_round(float value)
{
    return zoei_floor(value + 0.5F);
}

zoei_view zoei_view_of(const zoe_camera *camera);

/* Takes a world point that is already zoomed to the screen. */
static inline zoe_vec2 zoei_view_place(const zoei_view *view, zoe_vec2 zoomed)
{
    /* Rounded apart, so that two still sprites keep their distance while the camera glides. */
    if (view->snap)
        zoomed = (zoe_vec2){zoei_round(zoomed.x + view->carried.x),
                            zoei_round(zoomed.y + view->carried.y)};
    return zoei_add(zoomed, view->shift);
}

static inline zoe_vec2 zoei_view_point(const zoei_view *view, zoe_vec2 world)
{
    return zoei_view_place(view, zoei_scale(world, view->zoom));
}

static inline void zoei_corners_of(zoei_edges box, zoe_vec2 corners[4])
{
    corners[0] = (zoe_vec2){box.left, box.top};
    corners[1] = (zoe_vec2){box.right, box.top};
    corners[2] = (zoe_vec2){box.right, box.bottom};
    corners[3] = (zoe_vec2){box.left, box.bottom};
}

/* Around the corners of a parallelogram. NaN if any of them is. */
static inline zoei_edges zoei_bounds_of(const zoe_vec2 at[4])
{
    zoe_vec2 centre = zoei_scale(zoei_add(at[0], at[2]), 0.5F);
    float across = (fabsf(at[1].x - at[0].x) + fabsf(at[3].x - at[0].x)) / 2;
    float down = (fabsf(at[1].y - at[0].y) + fabsf(at[3].y - at[0].y)) / 2;
    return (zoei_edges){centre.x - across, centre.y - down, centre.x + across, centre.y + down};
}

static inline float zoei_depth_of(const zoe_style *style, float y)
{
    return style->use_depth ? style->depth : y;
}

/* Appends a draw for the caller to fill in. NULL on failure, which the flush reports. */
zoei_item *zoei_batch_push(zoe_batch *batch);

/* Packs the frame if need be. False if there is nothing to draw. A NULL style is the plain one. */
bool zoei_brush_load(zoei_brush *brush, zoe_batch *batch, const zoe_sheet *sheet, int frame,
                     const zoe_style *style, float y);

/* One pass over a shape: the picture, or its flash. */
typedef struct zoei_coat {
    zoei_slot slot;
    zoe_color color;
    zoe_blend blend;
} zoei_coat;

static inline zoe_color zoei_coat_color(const zoei_coat *coat)
{
    return coat->blend == ZOE_BLEND_MULTIPLY ? zoei_premultiplied(coat->color) : coat->color;
}

/* The passes that the brush's style needs, from that copy of the frame. Returns how many. */
int zoei_brush_coats(zoe_batch *batch, const zoei_brush *brush, int copy, zoei_coat coats[2]);

static inline zoei_item zoei_item_make(const zoei_brush *brush, const zoei_coat *coat, int kind)
{
    bool is_known = (unsigned)coat->blend <= ZOE_BLEND_NONE;
    return (zoei_item){.color = zoei_coat_color(coat),
                       .depth = brush->depth,
                       .layer = brush->layer,
                       .page = (uint16_t)coat->slot.page,
                       .blend = (uint8_t)(is_known ? coat->blend : ZOE_BLEND_ALPHA),
                       .kind = (uint8_t)kind};
}

/* Draws a part of the brush's visible pixels between screen corners. */
void zoei_brush_draw(zoe_batch *batch, const zoei_brush *brush, zoei_edges part,
                     const zoe_vec2 corners[4]);

/* Queues a quad that shows `part` of the coat's slot, in its texels. */
void zoei_batch_put(zoe_batch *batch, const zoei_brush *brush, const zoei_coat *coat,
                    zoei_edges part, const zoe_vec2 corners[4]);

/* Gives back what dead sheets held, if no queued draw can need it, then packs the sheet. */
zoei_resident *zoei_batch_admit(zoe_batch *batch, const zoe_sheet *sheet, zoe_error *error);

/* Culls, sorts, and fills the vertices, indices and runs. */
bool zoei_batch_assemble(zoe_batch *batch, zoe_vec2 screen, zoe_error *error);

/* Sorts stably by the upper 32 bits. Returns whichever of the two arrays holds the result. */
uint64_t *zoei_sort(uint64_t *entries, uint64_t *scratch, int count);

/* The software renderer's own rules. Returns false if it cannot draw the item. */
bool zoei_software_fit(const zoe_batch *batch, zoei_item *item, zoe_vec2 screen);

/* zoei_batch_put() for an upright quad, in pieces where `part` cuts through texels. */
void zoei_software_put(zoe_batch *batch, const zoei_brush *brush, const zoei_coat *coat,
                       zoei_edges part, const zoe_vec2 corners[4]);
void zoei_software_fit_triangle(const zoe_batch *batch, SDL_Vertex corners[3],
                                const zoei_page *page);

bool zoei_software_loses_far_texel(void);

/* A run with no indices and no call stands for this, on its four vertices. */
int zoei_software_turned_copy(SDL_Renderer *renderer, const zoei_page *page,
                              const SDL_Vertex vertices[4]);

#endif

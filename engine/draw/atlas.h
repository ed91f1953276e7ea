/* Which frames of which sheets lie where in a batch's pages. */
#ifndef ZOE_DRAW_ATLAS_H
#define ZOE_DRAW_ATLAS_H

#include "draw/pages.h"
#include "sheet/sheet_model.h"

typedef struct zoei_edges {
    float left, top, right, bottom;
} zoei_edges;

/*
 * A frame is packed again, on demand, in each of these ways that a draw needs. The software
 * renderer is exact and fast only for upright copies, so it gets the eight orientations ready made.
 */
enum {
    ZOEI_COPY_FLIP_X = 1,
    ZOEI_COPY_FLIP_Y = 2,
    ZOEI_COPY_TRANSPOSED = 4,     /* Before the flips. */
    ZOEI_COPY_WHITE = 8,          /* Its shape alone, for a flash. */
    ZOEI_COPY_UNTRIMMED = 16,     /* For a mesh, which may reach anywhere in the frame. */
    ZOEI_COPY_PREMULTIPLIED = 32, /* What SDL's multiply mode expects. */
    ZOEI_COPIES = 64
};

static inline zoe_color zoei_premultiplied(zoe_color color)
{
    return (zoe_color){zoei_times(color.r, color.a), zoei_times(color.g, color.a),
                       zoei_times(color.b, color.a), color.a};
}

/* What drawing a frame plainly needs, side by side. */
typedef struct zoei_quad {
    zoei_edges visible; /* The packed part of the frame's original image. */
    zoei_edges uv;
    zoe_vec2 pivot;
    int page; /* Index + 1; 0 for a blank frame. */
    int twin;
} zoei_quad;

/* Kept for the first of the frames that have one picture. */
typedef struct zoei_packed {
    zoe_box visible;
    zoei_slot slot;
    zoei_slot *copies; /* ZOEI_COPIES of them, or NULL. */
} zoei_packed;

typedef struct zoei_resident {
    zoei_token *token;
    zoei_quad *quads; /* By frame, then one for the whole image. */
    struct zoei_resident *next;
    zoei_packed *packed;
    int count;
    bool has_whole;
    bool was_dead;
    int *borrowed; /* By image: the page of a texture that the game owns, or 0. */
    int image_count;
} zoei_resident;

enum {
    ZOEI_ATLAS_BUCKETS = 256
};

typedef struct zoei_atlas {
    zoei_pages pages;
    zoei_resident *buckets[ZOEI_ATLAS_BUCKETS];
    zoei_slot white;
} zoei_atlas;

/* A token's address is safe as a key: the atlas holds a share of it. */
static inline size_t zoei_atlas_bucket(const zoei_token *token)
{
    return (size_t)((uint64_t)(uintptr_t)token * 0x9E3779B97F4A7C15U >> 56);
}

static inline zoei_resident *zoei_atlas_find(const zoei_atlas *atlas, const zoe_sheet *sheet)
{
    zoei_resident *resident = atlas->buckets[zoei_atlas_bucket(sheet->token)];
    while (resident && resident->token != sheet->token)
        resident = resident->next;
    return resident;
}

zoei_resident *zoei_atlas_admit(zoei_atlas *atlas, const zoe_sheet *sheet, zoe_error *error);
bool zoei_atlas_pack_whole(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                           zoe_error *error);

/* One copy of a frame that is not blank. A texture of the game's has only copy 0. */
bool zoei_atlas_copy(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet, int twin,
                     int copy, zoei_slot *slot, zoe_error *error);

/* One white texel, for plain shapes. */
bool zoei_atlas_white(zoei_atlas *atlas, zoei_slot *slot, zoe_error *error);

/* The texture coordinates of a part of a slot, given in its texels. */
zoei_edges zoei_atlas_uv(const zoei_atlas *atlas, zoei_slot slot, zoei_edges part);

/* Gives back the space of sheets that changed or went. No queued draw may still use it. */
void zoei_atlas_sweep(zoei_atlas *atlas);

/* Likewise, but only for those that were dead at the last call too, and so cannot be queued. */
void zoei_atlas_sweep_late(zoei_atlas *atlas);
void zoei_atlas_free(zoei_atlas *atlas);

#endif

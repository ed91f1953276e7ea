/* Which frames of which sheets lie in which slots of a batch's pages. */
#ifndef ZOE_DRAW_ATLAS_ATLAS_H
#define ZOE_DRAW_ATLAS_ATLAS_H

#include "draw/atlas/pages.h"
#include "sheet/sheet_model.h"

#include <zoetrope/batch.h>

/* Two points of a frame, from its pivot, that a snapping camera puts on whole pixels. */
typedef struct zoei_anchors {
    zoe_vec2 first, last; /* Equal on an axis that has one anchor only. */
} zoei_anchors;

/* What drawing a frame needs, side by side. */
typedef struct zoei_packed {
    zoe_vec2 offset;         /* From the pivot to the top left of the visible part. */
    zoe_vec2 size;           /* Of the visible part, which is what the slot holds. */
    int slot;                /* 0 for a blank frame. */
    int first_alike;         /* The first frame with the same picture, which owns the slots. */
    zoei_anchors anchors[2]; /* At a whole zoom, and at a fractional one. */
    zoe_box visible;         /* In the frame's original image. */
    zoe_vec2 frame_size;
    int untrimmed; /* A slot for meshes, which may reach anywhere in the frame; or 0. */
    int outlines[ZOE_MAX_OUTLINE]; /* Slots, by width less 1; or 0. */
} zoei_packed;

typedef struct zoei_resident {
    zoei_token *token;
    zoei_packed *frames; /* Then one for the whole image, which is packed when it is drawn. */
    int ready;           /* The sheet's frame count, once all of their pixels are in the pages. */
    int whole;           /* The index of the whole image among `frames`. */
    struct zoei_resident *next;
    int count;
    int next_frame, next_row; /* Where filling goes on. */
    int64_t pixels, filled;
    bool has_whole;
    int *borrowed; /* By image: the page + 1 of a texture that the game owns, or 0. */
} zoei_resident;

typedef struct zoei_atlas {
    zoei_resident **buckets;
    size_t bucket_mask;
    int resident_count;
    bool takes_textures;
    zoei_pages pages;
} zoei_atlas;

/* A token's address is safe as a key: the atlas holds a share of it. */
static inline zoei_resident **zoei_atlas_bucket(const zoei_atlas *atlas, const zoei_token *token)
{
    return &atlas->buckets[(uint64_t)(uintptr_t)token * 0x9E3779B97F4A7C15U >> 36 &
                           atlas->bucket_mask];
}

static inline zoei_resident *zoei_atlas_find(const zoei_atlas *atlas, const zoe_sheet *sheet)
{
    zoei_resident *resident = *zoei_atlas_bucket(atlas, sheet->token);
    while (resident && resident->token != sheet->token)
        resident = resident->next;
    return resident;
}

/* For a zeroed atlas. */
bool zoei_atlas_init(zoei_atlas *atlas, zoe_error *error);

/* Gives each frame a slot. Their pixels wait for zoei_atlas_fill(). */
zoei_resident *zoei_atlas_admit(zoei_atlas *atlas, const zoe_sheet *sheet, zoe_error *error);

/* Writes about that many more of the sheet's pixels into its slots, and at least a row. */
void zoei_atlas_fill(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                     int64_t pixels);
bool zoei_atlas_pack_whole(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                           zoe_error *error);

/* A slot with all of a frame that is not blank, or 0. A game's texture has only its content. */
int zoei_atlas_untrimmed(zoei_atlas *atlas, zoei_resident *resident, const zoe_sheet *sheet,
                         int index, zoe_error *error);

/* A slot with an outline of one of our own frames, larger by its width on each side; or 0. */
int zoei_atlas_outline(zoei_atlas *atlas, zoei_resident *resident, int index, int width,
                       zoe_error *error);

/* Gives back the slots of sheets that changed or went, and says if there were any. */
bool zoei_atlas_sweep(zoei_atlas *atlas);
void zoei_atlas_free(zoei_atlas *atlas);

#endif

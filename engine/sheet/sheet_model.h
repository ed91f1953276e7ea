/* How a sheet is held. Its parts are counted, so that skins and appended sheets can share them. */
#ifndef ZOE_SHEET_SHEET_MODEL_H
#define ZOE_SHEET_SHEET_MODEL_H

#include "anim/clip_model.h"
#include "sheet/building.h"

/*
 * Stands for one state of one sheet's pixels. A batch keeps a share of it, and so learns that the
 * sheet changed or went without ever holding the sheet's address.
 */
typedef struct zoei_token {
    SDL_atomic_t owners;
    SDL_atomic_t is_dead;
} zoei_token;

typedef struct zoei_picture {
    SDL_atomic_t owners;
    zoe_image image;
    SDL_Texture *texture; /* The game's, in place of pixels. */
} zoei_picture;

enum {
    ZOEI_PLANE_COLOR,
    ZOEI_PLANE_NORMAL,
    ZOEI_PLANE_COLLISION,
    ZOEI_PLANES
};

/* A part of an image that was packed turned or mirrored. */
typedef struct zoei_turned {
    int image;
    zoe_box box; /* Empty if there is no such part. */
    int turn;
    int flip; /* A zoe_flip, applied once it is upright. */
} zoei_turned;

typedef struct zoei_sheet_image {
    zoei_picture *planes[ZOEI_PLANES]; /* Only the colour is always there. */
    zoei_turned origin;                /* What it is the upright copy of. */
} zoei_sheet_image;

typedef struct zoei_frame {
    zoe_frame facts; /* Its cell and marker count are kept elsewhere. */
    int short_id;
    int twin;               /* The first frame with the same picture, often itself. */
    int copied_from_before; /* How far back its original is, if it is one keyframe's copy. */
    ZOEI_LIST(zoe_marker) markers;
} zoei_frame;

enum {
    ZOEI_AMBIGUOUS = -1
};

typedef struct zoei_layout {
    SDL_atomic_t owners;
    ZOEI_LIST(zoei_frame) frames;
    zoei_frame whole; /* ZOE_WHOLE_IMAGE, unless that is frame 0. */
    bool first_is_whole;
    zoei_id_map by_name;  /* Index + 1. */
    zoei_id_map by_short; /* Index + 1, or ZOEI_AMBIGUOUS. */
} zoei_layout;

struct zoe_sheet {
    zoei_token *token;
    zoei_layout *layout;
    zoe_clips *clips; /* Also holds every name. */
    ZOEI_LIST(zoei_sheet_image) images;
    zoe_sheet *normals;
    zoe_filter filter;
    int format_id;
    bool numbered_clips;
    bool is_skin;
};

/* The colours of the last scan for points, which the next frame's most likely shares. */
typedef struct zoei_point_table {
    zoei_names ids; /* A colour's id is its index + 1. */
    ZOEI_LIST(zoe_color) colors;
} zoei_point_table;

void zoei_point_table_free(zoei_point_table *table);

struct zoe_builder {
    zoe_sheet *sheet;
    zoe_limits limits;
    int64_t pixels;
    int64_t covered; /* By frames, which is what a batch would pack. */
    int64_t markers;
    int numbered_clips;         /* So far, among the sheets added. */
    zoei_names shapes;          /* Of frames and of turned parts, to find their duplicates. */
    zoei_id_map first_by_shape; /* Index + 1. */
    zoei_point_table points;
    bool needs_normals; /* Even if no image has a normal map. */
};

/* The product of two channels, as a tint makes it. */
static inline Uint8 zoei_times(Uint8 a, Uint8 b)
{
    return (Uint8)((a * b + 127) / 255);
}

static inline zoe_color zoei_tinted(zoe_color a, zoe_color b)
{
    return (zoe_color){zoei_times(a.r, b.r), zoei_times(a.g, b.g), zoei_times(a.b, b.b),
                       zoei_times(a.a, b.a)};
}

/* The frame's index, with ZOE_WHOLE_IMAGE as the frame count; -1 if there is no such frame. */
static inline int zoei_frame_index(const zoe_sheet *sheet, int frame)
{
    int count = sheet->layout->frames.count;
    if ((unsigned)frame < (unsigned)count)
        return frame;
    if (frame != ZOE_WHOLE_IMAGE)
        return -1;
    return sheet->layout->first_is_whole ? 0 : count;
}

/* What keeps a share of a sheet's frames must wait until they are all there. */
static inline bool zoei_sheet_check_finished(const zoe_sheet *sheet, zoe_error *error)
{
    return sheet->clips->sealed ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT, "the sheet needs zoe_builder_finish() first");
}

/* NULL for a NULL sheet or no such frame. */
const zoei_frame *zoei_frame_at(const zoe_sheet *sheet, int frame);

/* NULL for a blank frame, or if its image lacks that plane. */
const zoei_picture *zoei_frame_picture(const zoe_sheet *sheet, const zoe_frame *frame, int plane);

/* Copies the part `area` of a frame's original image to `to`, whose rows are `pitch` pixels. */
void zoei_frame_read(const zoe_image *image, const zoe_frame *frame, zoe_box area, zoe_color *to,
                     int pitch);

zoei_token *zoei_token_create(zoe_error *error);
void zoei_token_release(zoei_token *token);

/* Takes the image, also on failure. */
zoei_picture *zoei_picture_take(zoe_image *image, zoe_error *error);
zoei_picture *zoei_picture_copy(const zoe_image *image, zoe_error *error);
zoei_picture *zoei_picture_upright(const zoei_picture *picture, zoei_turned part, zoe_error *error);
void zoei_picture_release(zoei_picture *picture);
zoei_sheet_image zoei_sheet_image_share(zoei_sheet_image image);
void zoei_sheet_image_release(zoei_sheet_image *image);

/* A new sheet that shares everything but its token and has no normals. */
zoe_sheet *zoei_sheet_derive(const zoe_sheet *sheet, zoe_error *error);

/* Gives `sheet` the frames and pixels of `fresh`, which shares its names, and frees that. */
void zoei_sheet_take_over(zoe_sheet *sheet, zoe_sheet *fresh);

/* Whether a skin would come out the same on both: they have equal pixels, cut alike. */
bool zoei_sheets_look_same(const zoe_sheet *a, const zoe_sheet *b);

/* A skin of `sheet` that shares the pixels of `baked`, a skin of one that looks the same. */
zoe_sheet *zoei_sheet_wear(const zoe_sheet *sheet, const zoe_sheet *baked, zoe_error *error);

/* Gives `normals` the images of `sheet` that it lacks, each with its normal map as its colour. */
bool zoei_sheet_add_normals(zoe_sheet *normals, const zoe_sheet *sheet, zoe_error *error);

/* Works out ZOE_WHOLE_IMAGE, once frames have been added. */
void zoei_sheet_describe_whole(zoe_sheet *sheet);

/* Makes `sheet` read as `fresh` does. Its clips keep their addresses; those from code stay. */
bool zoei_sheet_renew(zoe_sheet *sheet, const zoe_sheet *fresh, zoe_warn_fn warn, void *user,
                      zoe_error *error);

/* With `names`, the sheet's names live there, as they must if it is to replace their sheet. */
zoe_builder *zoei_builder_create(const zoe_builder_options *options, zoei_names *names,
                                 zoe_error *error);

/* zoe_builder_finish() without checking `next`. */
zoe_sheet *zoei_builder_seal(zoe_builder *builder, zoe_error *error);

/* Takes the image, also on failure. Returns its index, or -1. */
int zoei_builder_push_image(zoe_builder *builder, zoei_sheet_image image, zoe_error *error);

/* Adds a frame that has been checked. Returns its index, or -1. */
int zoei_builder_push_frame(zoe_builder *builder, const zoe_frame *facts, const char *short_name,
                            size_t short_length, zoe_error *error);

/* Removes the frames from `count` on, which have no names and no markers. */
void zoei_builder_drop_frames(zoe_builder *builder, int count);

bool zoei_slices_check(zoe_slices slices, int width, int height, zoe_error *error);

/* A marker as an outline, in frame pixels and in the world. */
int zoei_marker_corner_count(const zoe_marker *marker);
zoe_vec2 zoei_marker_corner(const zoe_marker *marker, int index);
zoe_vec2 zoei_world_marker_corner(const zoe_world_marker *marker, int index);

#endif

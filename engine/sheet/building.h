/* What our own readers may do with a builder beyond the public calls. */
#ifndef ZOE_SHEET_BUILDING_H
#define ZOE_SHEET_BUILDING_H

#include <zoetrope/builder.h>

/* zoe_builder_add_image() without the copy. `image` is freed or taken, and zeroed either way. */
int zoei_builder_take_image(zoe_builder *builder, zoe_image *image, zoe_error *error);

/* Call before decoding: checks a size against the limits and what the builder already holds. */
bool zoei_builder_can_hold(const zoe_builder *builder, int64_t width, int64_t height,
                           zoe_error *error);

/*
 * Appends a sheet's images, frames, clips and graphs, sharing its pixels. Its grid becomes the
 * builder's if that has none. After a failure the builder can only be freed.
 */
bool zoei_builder_add_sheet(zoe_builder *builder, const zoe_sheet *sheet, bool with_clips,
                            zoe_error *error);

/* zoe_builder_add_frame(), with the picture mirrored within the frame. The pivot stays. */
int zoei_builder_add_flipped_frame(zoe_builder *builder, const zoe_frame_desc *desc, zoe_flip flip,
                                   zoe_error *error);

/* Adds a frame that shares another's pixels and starts with its markers. Returns it, or -1. */
int zoei_builder_copy_frame(zoe_builder *builder, int frame, zoe_error *error);

void zoei_builder_set_pivot(zoe_builder *builder, int frame, zoe_vec2 pivot);
bool zoei_builder_set_slices(zoe_builder *builder, int frame, zoe_slices slices, zoe_error *error);
void zoei_builder_remove_markers(zoe_builder *builder, int frame, const char *name);
bool zoei_builder_set_format(zoe_builder *builder, const char *format, zoe_error *error);
void zoei_builder_set_filter(zoe_builder *builder, zoe_filter filter);

/* Makes the frames from `first` on the cells of a grid, row by row. */
void zoei_builder_mark_grid(zoe_builder *builder, int first, int columns, int rows);

/* The clips are named "1", "2" and so on, and go on counting when the sheet is appended. */
void zoei_builder_number_clips(zoe_builder *builder);

/* Keeps each image's size and frees its pixels. */
void zoei_builder_drop_pixels(zoe_builder *builder);

/*
 * Fills in all of a grid's counts and sizes for an image, or says why it does not fit. `margin` and
 * `spacing` are moved into each axis's own.
 */
bool zoei_grid_resolve(zoe_grid *grid, int width, int height, zoe_error *error);

#endif

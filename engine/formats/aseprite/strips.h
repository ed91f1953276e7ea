/* What the frame names of a JSON export say. By default they are "title (layer) #tag 0.aseprite".
 */
#ifndef ZOE_FORMATS_ASEPRITE_STRIPS_H
#define ZOE_FORMATS_ASEPRITE_STRIPS_H

#include "formats/reader.h"

/* A piece of a frame's name, which is not terminated. */
typedef struct zoei_ase_piece {
    const char *text;
    size_t length;
} zoei_ase_piece;

/* Frames in a row whose names differ only in their numbers. */
typedef struct zoei_ase_strip {
    zoei_ase_piece stem; /* All before the number. */
    zoei_ase_piece title;
    zoei_ase_piece layer; /* Empty unless the layers are split. */
    zoei_ase_piece tag;   /* What follows " #", if anything. */
    bool has_default_name;
    bool is_ascending; /* Every frame has a number, and none is below the one before. */
    bool has_cells;    /* Sprite Grid gave several frames one name. */
    bool starts_sprite;
    int first_frame;
    int frame_count;
} zoei_ase_strip;

/* Zeroed is empty. */
typedef struct zoei_ase_strips {
    ZOEI_LIST(zoei_ase_strip) list;
    int *numbers; /* By frame; -1 if its name has none. */
    int sprite_count;
} zoei_ase_strips;

/* Reads the names of the builder's frames. `tag_names` tells "#run 2" from frame 2 of "#run". */
bool zoei_ase_find_strips(zoei_ase_strips *strips, zoei_load *load, const zoei_names *tag_names);
void zoei_ase_free_strips(zoei_ase_strips *strips);

/* The id of the tag that a strip is named for, as in "#run", "hero_run" or "run_left"; or 0. */
int zoei_ase_named_tag(const zoei_ase_strip *strip, const zoei_names *tag_names);

#endif

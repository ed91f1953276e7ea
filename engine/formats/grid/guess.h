/* Guesses the grid of a plain image. docs/formats/image.md gives the rules. */
#ifndef ZOE_FORMATS_GRID_GUESS_H
#define ZOE_FORMATS_GRID_GUESS_H

#include "formats/reader.h"

/* Sets the counts, the cell size and each axis's margin and spacing. `name` has no folder. */
bool zoei_guess_grid(const zoe_image *image, const char *name, zoe_grid *grid, zoe_error *error);

/* Adds the clips of a guessed grid, whose cells are the builder's only frames, and reports it. */
bool zoei_add_guessed_clips(zoei_load *load, const zoe_grid *grid);

#endif

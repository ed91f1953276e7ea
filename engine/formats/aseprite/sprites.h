/* JSON exports that hold several sprites, or one sprite's layers one after another. */
#ifndef ZOE_FORMATS_ASEPRITE_SPRITES_H
#define ZOE_FORMATS_ASEPRITE_SPRITES_H

#include "formats/aseprite/timeline.h"

/*
 * Each tag counts frames within its own sprite. This moves the tags to that sprite's frames, with
 * a copy for each split layer, or warns if the file does not tell which those are.
 */
bool zoei_ase_place_tags(zoei_ase_timeline *timeline, zoei_load *load);

#endif

/* Turns tags into clips. */
#ifndef ZOE_FORMATS_ASEPRITE_TAGS_H
#define ZOE_FORMATS_ASEPRITE_TAGS_H

#include "formats/aseprite/timeline.h"

/* The timeline's texts must be sorted by frame. */
bool zoei_ase_add_clips(zoei_ase_timeline *timeline, zoei_load *load);

#endif

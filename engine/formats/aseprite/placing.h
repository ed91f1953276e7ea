/* A JSON export numbers tags, slices and cel texts as the sprite does, whatever the sheet holds. */
#ifndef ZOE_FORMATS_ASEPRITE_PLACING_H
#define ZOE_FORMATS_ASEPRITE_PLACING_H

#include "formats/aseprite/timeline.h"

/*
 * Moves each tag to its frames in the sheet, and fills in the timeline's `numbers`. Warns if the
 * frame names do not tell which frames those are. `tags_are_shifted` says that the exporter has
 * already allowed for the frames that it left out.
 */
bool zoei_ase_place_tags(zoei_ase_timeline *timeline, zoei_load *load, bool tags_are_shifted);

#endif

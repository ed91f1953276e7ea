/* The clips that a file only implies: numbered frame names, and timed frames with no tags. */
#ifndef ZOE_FORMATS_LOAD_IMPLIED_CLIPS_H
#define ZOE_FORMATS_LOAD_IMPLIED_CLIPS_H

#include "formats/reader.h"

bool zoei_add_implied_clips(zoei_load *load);
void zoei_warn_of_shared_names(zoei_load *load);

#endif

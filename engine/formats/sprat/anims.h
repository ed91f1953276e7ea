/* The `anim` records of a .sprat file. */
#ifndef ZOE_FORMATS_SPRAT_ANIMS_H
#define ZOE_FORMATS_SPRAT_ANIMS_H

#include "formats/sprat/scan.h"

/* Reads `count` of them and adds their clips. Returns how many frames they list in all. */
int zoei_sprat_read_anims(zoei_sprat_scanner *scan, int version, int count, int sprite_count);

#endif

/* The normal and collision maps of a .sprat atlas. */
#ifndef ZOE_FORMATS_SPRAT_MAPS_H
#define ZOE_FORMATS_SPRAT_MAPS_H

#include "formats/reader.h"

/* Gives a builder's image the named map, if `name` is not empty and the options ask for it. */
bool zoei_sprat_load_map(zoei_load *load, int image, zoe_map map, const char *name);

#endif

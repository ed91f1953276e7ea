/* The course of a load. */
#ifndef ZOE_FORMATS_LOAD_LOAD_H
#define ZOE_FORMATS_LOAD_LOAD_H

#include "formats/reader.h"

/* Reads a source on behalf of `parent`. Its bytes are NULL for a folder. */
zoe_sheet *zoei_load_nested(zoei_load *parent, zoei_source source, const zoe_load_options *options);

#endif

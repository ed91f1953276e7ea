/* The table of formats, and the choice among them. */
#ifndef ZOE_FORMATS_LOAD_DETECT_H
#define ZOE_FORMATS_LOAD_DETECT_H

#include "formats/reader.h"

/* Chooses the format, and decodes and parses the source as far as that needs. */
bool zoei_choose_format(zoei_load *load);
bool zoei_run_reader(zoei_load *load);
bool zoei_options_have_grid(const zoe_load_options *options);

#endif

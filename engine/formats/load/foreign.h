/* Says what a file is when it is not one that we read, and what to do about it. */
#ifndef ZOE_FORMATS_LOAD_FOREIGN_H
#define ZOE_FORMATS_LOAD_FOREIGN_H

#include "formats/reader.h"

/* Fails if the bytes are empty or of a well-known kind that is not read. */
bool zoei_refuse_known_kind(const uint8_t *bytes, size_t size, zoe_error *error);

void zoei_explain_unknown(const zoei_source *source, zoe_error *error);

#endif

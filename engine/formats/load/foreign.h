/* Says what a file is when it is not one that we read, and what to do about it. */
#ifndef ZOE_FORMATS_LOAD_FOREIGN_H
#define ZOE_FORMATS_LOAD_FOREIGN_H

#include "formats/reader.h"

/* Fails if the bytes are empty or of a well-known kind that is not read. */
bool zoei_refuse_known_kind(const uint8_t *bytes, size_t size, zoe_error *error);

typedef enum zoei_bmfont_form {
    ZOEI_NOT_BMFONT,
    ZOEI_BMFONT_BINARY,
    ZOEI_BMFONT_TEXT,
    ZOEI_BMFONT_XML
} zoei_bmfont_form;

/* Here and not with its reader, which a game that loads no fonts does not link. */
zoei_bmfont_form zoei_bmfont_form_of(const zoei_source *source);

/* Fails if text that is not quite JSON is right for the program that wrote it. */
bool zoei_refuse_near_json(const char *text, zoe_error *error);

void zoei_explain_unknown(const zoei_source *source, zoe_error *error);

#endif

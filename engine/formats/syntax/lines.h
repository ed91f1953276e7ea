/* Walks a text line by line, whatever its line ends. */
#ifndef ZOE_FORMATS_SYNTAX_LINES_H
#define ZOE_FORMATS_SYNTAX_LINES_H

#include "formats/reader.h"

/* Part of a text; not NUL-terminated. */
typedef struct zoei_chars {
    const char *at;
    size_t length;
} zoei_chars;

/* Arguments for "%.*s" that keep a quotation short. */
#define ZOEI_QUOTE(span) (int)SDL_min((span).length, 60), (span).at

typedef struct zoei_line {
    zoei_chars text; /* Trimmed, and empty only past the end. */
    int number;      /* From 1. */
    bool after_blank;
} zoei_line;

/* Copying it saves the place. */
typedef struct zoei_lines {
    zoei_chars rest;
    int passed;
} zoei_lines;

zoei_lines zoei_lines_of(const zoei_source *source);

/* The next line that is not blank. */
zoei_line zoei_next_line(zoei_lines *lines);

/* Without outer spaces, tabs and no-break spaces. */
zoei_chars zoei_chars_trim(zoei_chars span);

/* Returns what precedes the first `separator`, and leaves `span` as what follows it. Both are
 * trimmed. With no separator, all of it is returned and `span->at` becomes NULL. */
zoei_chars zoei_chars_cut(zoei_chars *span, char separator);

/* Whether it is a lower-case word, in any letter case. */
bool zoei_chars_is(zoei_chars span, const char *word);

#endif

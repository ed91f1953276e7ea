/* The syntax of a libGDX atlas: blocks of a name and then `key: values` lines. */
#ifndef ZOE_FORMATS_LIBGDX_BLOCK_H
#define ZOE_FORMATS_LIBGDX_BLOCK_H

#include "formats/syntax/lines.h"

typedef enum zoei_gdx_key {
    ZOEI_GDX_FORMAT,
    ZOEI_GDX_FILTER,
    ZOEI_GDX_REPEAT,
    ZOEI_GDX_PMA,
    ZOEI_GDX_SCALE,
    ZOEI_GDX_SIZE, /* Those before it belong to pages, those after it to regions. */
    ZOEI_GDX_XY,
    ZOEI_GDX_BOUNDS,
    ZOEI_GDX_ORIG,
    ZOEI_GDX_OFFSET,
    ZOEI_GDX_OFFSETS,
    ZOEI_GDX_ROTATE,
    ZOEI_GDX_INDEX,
    ZOEI_GDX_SPLIT,
    ZOEI_GDX_PAD,
    ZOEI_GDX_KEY_COUNT
} zoei_gdx_key;

typedef struct zoei_gdx_block {
    zoei_line name;                        /* Empty past the end. */
    zoei_chars values[ZOEI_GDX_KEY_COUNT]; /* `at` is NULL where a field is absent. */
    bool has_page_field;
    bool has_region_field;
} zoei_gdx_block;

/* Passes the fields that may precede the first page. */
void zoei_gdx_skip_header(zoei_lines *lines);
bool zoei_gdx_read_block(zoei_load *load, zoei_lines *lines, zoei_gdx_block *block);

/* Reads `count` integers of at least `least`. An absent field leaves them as they are. */
bool zoei_gdx_ints(zoei_load *load, const zoei_gdx_block *block, zoei_gdx_key key, int least,
                   int count, int *numbers);

/* Fails with the field's place, what was expected and what it holds. */
bool zoei_gdx_expected(zoei_load *load, const zoei_gdx_block *block, zoei_gdx_key key,
                       const char *wanted);

#endif

/* JSON for the tests, written with single quotes so that it needs no backslashes. */
#ifndef TESTS_JSON_FILES_H
#define TESTS_JSON_FILES_H

#include "support.h"

/* The start of a manifest for hero.png, which has 4 columns and 3 rows of 8x10 cells. */
#define HERO "'source': 'hero.png', 'grid': {'columns': 4, 'rows': 3}, "

/* Turns each single quote into a double one. */
void write_json(const char *path, const char *text);

/* Writes hero.png, and test.zoe.json with the version and `keys`. Returns the manifest's path. */
const char *write_manifest(const char *keys);

/* Fails the test if there is any warning. */
zoe_sheet *load_quietly(const char *path);
zoe_sheet *load_manifest(const char *keys);

/* `message` has single quotes too. */
void assert_refused(const char *path, const char *message);

const zoe_clip *clip_named(const zoe_sheet *sheet, const char *name);
zoe_clip_desc describe(const zoe_sheet *sheet, const char *name);
zoe_marker marker_named(const zoe_sheet *sheet, int frame, const char *name, int nth);

#define assert_cycle(sheet, name, frames)                                                          \
    assert_string_equal(cycle_frames(clip_named(sheet, name)), frames)

#endif

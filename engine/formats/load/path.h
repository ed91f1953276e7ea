/* Paths as text. Either kind of slash separates their parts. */
#ifndef ZOE_FORMATS_LOAD_PATH_H
#define ZOE_FORMATS_LOAD_PATH_H

#include <stdbool.h>
#include <stddef.h>

enum {
    ZOEI_LONGEST_PATH = 4095
};

typedef struct zoei_path {
    size_t length;
    char text[ZOEI_LONGEST_PATH + 1];
} zoei_path;

/* Both are false if the result would be too long. */
bool zoei_path_set(zoei_path *path, const char *text, size_t length);
bool zoei_path_append(zoei_path *path, const char *text, size_t length);
void zoei_path_cut(zoei_path *path, size_t length);

/* Turns backslashes, and removes "." parts, doubled slashes and each "folder/..". */
void zoei_path_tidy(zoei_path *path);

/* To lower case, for Latin, Greek and Cyrillic letters. The length stays. */
void zoei_path_fold(zoei_path *path);

/* What follows the last slash. */
const char *zoei_path_name(const char *path);

/* The dot before the extension, or the end. "walk.01" has no extension. */
const char *zoei_path_extension(const char *path);

bool zoei_has_image_extension(const char *path);

/* Whether it starts at a root, a drive or a URL's scheme, on any system. */
bool zoei_path_is_absolute(const char *path);

#endif

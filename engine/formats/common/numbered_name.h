/* The numbers in frame and file names. */
#ifndef ZOE_FORMATS_COMMON_NUMBERED_NAME_H
#define ZOE_FORMATS_COMMON_NUMBERED_NAME_H

#include "formats/load/path.h"

/* A name around one of its numbers. The parts point into it. */
typedef struct zoei_numbered_name {
    const char *start;
    const char *digits;
    size_t length;     /* Of the digits; 0 if there is no such number. */
    const char *end;   /* Before the extension, a scale and a delay. */
    const char *scale; /* Such as "@2x". */
    size_t scale_length;
    bool has_delay;
} zoei_numbered_name;

/* Finds the `nth` number from the end, counting from 0, after the last slash. "8x8" is none. */
zoei_numbered_name zoei_find_number(const char *name, int nth);

bool zoei_number_is_last(const zoei_numbered_name *name);

/* Whether a size follows the number. Such a file is often a whole sheet, not one frame. */
bool zoei_name_has_size(const zoei_numbered_name *name);

/* True of "1_walk" and "walk_1_left", but not of "p1_stand" or "tile_16px". */
bool zoei_number_stands_apart(const zoei_numbered_name *name);

/* The name without its number, scale and what sets them off. False if it is too long. */
bool zoei_name_without_number(const zoei_numbered_name *name, zoei_path *rest);

/* Compares strings of digits by value, however long. */
int zoei_compare_numbers(const char *a, size_t a_length, const char *b, size_t b_length);

/* "walk_2" before "Walk_10". */
int zoei_compare_naturally(const char *a, const char *b);

#endif

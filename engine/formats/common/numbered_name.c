#include "formats/common/numbered_name.h"
#include "platform/sdl.h"

#include <string.h>

#define DIGITS "0123456789"
#define SEPARATORS " _-./\\([#"

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

static const char *back_over(const char *start, const char *at, const char *letters)
{
    while (at > start && is_one_of(at[-1], letters))
        at--;
    return at;
}

/* Where a final `label`, number and `unit` begin, as in "@1.5x"; or `end`. */
static const char *before_measure(const char *start, const char *end, const char *label, char unit)
{
    if (end == start || end[-1] != unit)
        return end;
    const char *number = back_over(start, end - 1, DIGITS ".");
    size_t length = strlen(label);
    bool found = number < end - 1 && (size_t)(number - start) >= length &&
                 memcmp(number - length, label, length) == 0;
    return found ? number - length : end;
}

/* Where a size such as "32x32" begins, if one ends at `end`; or else `end`. */
static const char *before_size(const char *start, const char *end)
{
    const char *height = back_over(start, end, DIGITS);
    if (height == start || height == end || !is_one_of(height[-1], "xX") || *height == '0')
        return end;
    const char *width = back_over(start, height - 1, DIGITS);
    return width < height - 1 ? width : end;
}

/* Where the last number before `at` that is no part of a size ends. */
static const char *end_of_number(const char *start, const char *at)
{
    for (;;) {
        while (at > start && !is_one_of(at[-1], DIGITS))
            at--;
        const char *size = before_size(start, at);
        if (size == at)
            return at;
        at = size;
    }
}

zoei_numbered_name zoei_find_number(const char *name, int nth)
{
    const char *file = zoei_path_name(name);
    const char *extension = zoei_path_extension(name);
    /* ezgif splits a GIF into "frame_00_delay-0.1s.png", with each frame's own delay. */
    const char *delay = before_measure(file, extension, "_delay-", 's');
    const char *scale = before_measure(file, delay, "@", 'x');
    zoei_numbered_name found = {.start = name,
                                .digits = scale,
                                .end = scale,
                                .scale = scale,
                                .scale_length = (size_t)(delay - scale),
                                .has_delay = delay != extension};
    for (int i = 0; i <= nth; i++) {
        const char *after = end_of_number(file, found.digits);
        found.digits = back_over(file, after, DIGITS);
        found.length = (size_t)(after - found.digits);
    }
    return found;
}

static const char *after_number(const zoei_numbered_name *name)
{
    const char *after = name->digits + name->length;
    return after + (after < name->end && is_one_of(*after, ")]"));
}

bool zoei_number_is_last(const zoei_numbered_name *name)
{
    return after_number(name) == name->end;
}

bool zoei_number_stands_apart(const zoei_numbered_name *name)
{
    return (name->digits == name->start || is_one_of(name->digits[-1], SEPARATORS)) &&
           is_one_of(*after_number(name), SEPARATORS);
}

bool zoei_name_without_number(const zoei_numbered_name *name, zoei_path *rest)
{
    const char *before = back_over(name->start, name->digits, SEPARATORS);
    const char *after = after_number(name);
    /* "hero/1_walk" gives "hero/walk". */
    if (after < name->end && name->digits == zoei_path_name(name->start)) {
        before = name->digits;
        while (after < name->end && is_one_of(*after, " _-."))
            after++;
    }
    return zoei_path_set(rest, name->start, (size_t)(before - name->start)) &&
           zoei_path_append(rest, after, (size_t)(name->end - after));
}

int zoei_compare_numbers(const char *a, size_t a_length, const char *b, size_t b_length)
{
    for (; a_length > 0 && *a == '0'; a_length--)
        a++;
    for (; b_length > 0 && *b == '0'; b_length--)
        b++;
    return a_length != b_length ? (a_length < b_length ? -1 : 1) : memcmp(a, b, a_length);
}

int zoei_compare_naturally(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;
    int order = 0;
    while (!order && (*left || *right)) {
        size_t left_digits = strspn(left, DIGITS);
        size_t right_digits = strspn(right, DIGITS);
        if (left_digits && right_digits) {
            order = zoei_compare_numbers(left, left_digits, right, right_digits);
            left += left_digits;
            right += right_digits;
        } else {
            order = SDL_tolower((unsigned char)*left++) - SDL_tolower((unsigned char)*right++);
        }
    }
    return order ? order : strcmp(a, b);
}

bool zoei_name_has_size(const zoei_numbered_name *name)
{
    for (const char *at = name->end; at > name->digits; at--)
        if (!is_one_of(at[0], DIGITS) && before_size(name->digits, at) != at)
            return true;
    return false;
}

#include "base/fail.h"

#include <stdio.h>
#include <string.h>

/* The length of the printable UTF-8 character at `at`, or 0. */
static size_t printable_length(const unsigned char *at)
{
    if (at[0] < 0x80)
        return at[0] >= 0x20 && at[0] != 0x7F;
    size_t length = at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : 2;
    if (at[0] < 0xC2 || at[0] > 0xF4 || (at[0] == 0xC2 && at[1] < 0xA0))
        return 0;
    for (size_t i = 1; i < length; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

/* A name from a file must not be able to steer the terminal that shows the message. */
static void copy_printable(char *to, size_t capacity, const char *from)
{
    size_t used = 0;
    const unsigned char *at = (const unsigned char *)from;
    while (*at && used + 5 <= capacity) {
        size_t length = printable_length(at);
        if (length) {
            memcpy(to + used, at, length);
            used += length;
            at += length;
        } else {
            used += (size_t)snprintf(to + used, 5, "\\x%02X", *at++);
        }
    }
    to[used] = '\0';
}

void zoei_error_setv(zoe_error *error, zoe_error_code code, const char *format, va_list arguments)
{
    if (!error)
        return;
    char raw[sizeof error->message];
    vsnprintf(raw, sizeof raw, format, arguments); /* NOLINT(clang-analyzer-valist.*) */
    error->code = code;
    copy_printable(error->message, sizeof error->message, raw);
}

void zoei_error_set(zoe_error *error, zoe_error_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(error, code, format, arguments);
    va_end(arguments);
}

void zoei_error_place(zoe_error *error, const char *format, ...)
{
    if (!error)
        return;
    zoe_error place;
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(&place, error->code, format, arguments);
    va_end(arguments);
    /* A very long place must not push the cause out. */
    zoei_error_set(error, error->code, "%.500s: %s", place.message, error->message);
}

void zoei_error_memory(zoe_error *error)
{
    (void)zoei_fail_memory(error);
}

bool zoei_within_limit(long long amount, long long limit, const char *what, const char *field,
                       zoe_error *error)
{
    return amount <= limit ||
           zoei_fail(error, ZOE_ERROR_LIMIT, "%lld %s is over the limit of %lld (limits.%s)",
                     amount, what, limit, field);
}

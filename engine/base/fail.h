/* Filling in errors and warnings. Messages are made printable here, so callers may quote names. */
#ifndef ZOE_BASE_FAIL_H
#define ZOE_BASE_FAIL_H

#include "platform/sdl.h"

#include <stdarg.h>
#include <stdbool.h>
#include <zoetrope/error.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define ZOEI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define ZOEI_PRINTF(format_at, first_at)
#endif

void zoei_error_set(zoe_error *error, zoe_error_code code, const char *format, ...)
    ZOEI_PRINTF(3, 4);
void zoei_error_setv(zoe_error *error, zoe_error_code code, const char *format, va_list arguments)
    ZOEI_PRINTF(3, 0);

/* Puts "PLACE: " before the message of an error that is already set. */
void zoei_error_place(zoe_error *error, const char *format, ...) ZOEI_PRINTF(2, 3);

/* Macros, so that the static analyser sees that each is false: `return zoei_fail(...)`. */
#define zoei_fail(...) (zoei_error_set(__VA_ARGS__), false)
#define zoei_fail_at(...) (zoei_error_place(__VA_ARGS__), false)
#define zoei_fail_memory(error) zoei_fail(error, ZOE_ERROR_MEMORY, "out of memory")

void zoei_error_memory(zoe_error *error);

/* Sets "FUNCTION: an argument is NULL" unless `present`. */
#define zoei_require(present, error)                                                               \
    ((present) || zoei_fail(error, ZOE_ERROR_ARGUMENT, "%s: a required argument is NULL", __func__))

/* Sets "AMOUNT WHAT is over the limit of LIMIT (limits.FIELD)" if it is. */
bool zoei_within_limit(long long amount, long long limit, const char *what, const char *field,
                       zoe_error *error);

#endif

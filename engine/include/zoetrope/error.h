/** @file
 * Errors and warnings.
 *
 * A call that can fail takes a last `zoe_error *`, which may be NULL and is written only on
 * failure. A call that fails leaves its objects as they were.
 */
#ifndef ZOETROPE_ERROR_H
#define ZOETROPE_ERROR_H

#include <zoetrope/version.h>

ZOE_BEGIN_DECLS

/** The kind of a failure. Later versions may append kinds. */
typedef enum zoe_error_code {
    ZOE_OK,                /**< No failure. */
    ZOE_ERROR_ARGUMENT,    /**< The caller passed something that cannot be right. */
    ZOE_ERROR_MEMORY,      /**< An allocation failed. */
    ZOE_ERROR_FILE,        /**< A file could not be opened, read or written. */
    ZOE_ERROR_DATA,        /**< A file or saved state is damaged or contradicts itself. */
    ZOE_ERROR_UNSUPPORTED, /**< A kind of file that this build does not read. */
    ZOE_ERROR_NOT_FOUND,   /**< A name is unknown or ambiguous. */
    ZOE_ERROR_LIMIT,       /**< A limit was passed; the message names it. */
    ZOE_ERROR_RENDERER     /**< SDL's renderer refused a call. */
} zoe_error_code;

/** A failure, held by the caller. */
typedef struct zoe_error {
    zoe_error_code code; /**< What kind it is. */
    char message[1024];  /**< One line of UTF-8 with no control characters: file, place, cause. */
} zoe_error;

/** Receives a warning: one line like an error's message, valid during the call. */
typedef void (*zoe_warn_fn)(const char *message, void *user);

ZOE_END_DECLS
#endif

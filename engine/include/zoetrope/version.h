/** @file
 * The library's version, and the macros that every other header uses.
 */
#ifndef ZOETROPE_VERSION_H
#define ZOETROPE_VERSION_H

#define ZOE_VERSION_MAJOR 1 /**< Never changes: the API only grows. */
#define ZOE_VERSION_MINOR 1 /**< Rises when the API grows. */
#define ZOE_VERSION_PATCH 0 /**< Rises with corrections. */

/** @cond */
#if defined(_WIN32) && defined(ZOE_BUILDING_SHARED)
#define ZOE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ZOE_API __attribute__((visibility("default")))
#else
#define ZOE_API
#endif

#ifdef __cplusplus
#define ZOE_BEGIN_DECLS extern "C" {
#define ZOE_END_DECLS }
#else
#define ZOE_BEGIN_DECLS
#define ZOE_END_DECLS
#endif
/** @endcond */

ZOE_BEGIN_DECLS

/** The version of the linked library, such as "1.1.0". */
ZOE_API const char *zoe_version(void);

ZOE_END_DECLS
#endif

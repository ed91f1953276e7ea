/** @file
 * Time as an integer, so that clocks never drift.
 */
#ifndef ZOETROPE_TIMING_H
#define ZOETROPE_TIMING_H

#include <stdint.h>
#include <zoetrope/version.h>

ZOE_BEGIN_DECLS

/** Units of 1/705,600,000 s. Milliseconds and 12, 24, 25, 30, 60, 120 and 144 Hz are all whole. */
typedef int64_t zoe_time;

#define ZOE_SECOND ((zoe_time)705600000)   /**< One second. */
#define ZOE_MILLISECOND ((zoe_time)705600) /**< One millisecond. */

/** The nearest time, held to 200 years either way. NaN and infinity give 0. */
ZOE_API zoe_time zoe_time_from_seconds(double seconds);

/** Seconds. Any time below 30 days comes back exactly through zoe_time_from_seconds(). */
ZOE_API double zoe_time_to_seconds(zoe_time time);

ZOE_END_DECLS
#endif

/* Time arithmetic that the hot paths need inline. */
#ifndef ZOE_BASE_CLOCK_H
#define ZOE_BASE_CLOCK_H

#include <zoetrope/timing.h>

/* About 200 years. Two such times can be added without overflow. */
#define ZOEI_LONGEST_TIME (((zoe_time)1 << 62) - 1)

/* The time of one update: 0 if it is negative, infinite or NaN. */
static inline zoe_time zoei_elapsed(double seconds)
{
    if (seconds > 0 && seconds < 1e9)
        return (zoe_time)(seconds * (double)ZOE_SECOND + 0.5); /* NOLINT: it is not negative. */
    return seconds > 0 ? zoe_time_from_seconds(seconds) : 0;
}

/* The remainder that is never negative. */
static inline zoe_time zoei_wrap_time(zoe_time time, zoe_time period)
{
    zoe_time rest = time % period;
    return rest < 0 ? rest + period : rest;
}

#endif

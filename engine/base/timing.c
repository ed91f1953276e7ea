#include "base/clock.h"

#include <math.h>

zoe_time zoe_time_from_seconds(double seconds)
{
    if (!isfinite(seconds))
        return 0;
    double units = seconds * (double)ZOE_SECOND;
    if (fabs(units) >= (double)ZOEI_LONGEST_TIME)
        return units < 0 ? -ZOEI_LONGEST_TIME : ZOEI_LONGEST_TIME;
    return (zoe_time)(units + copysign(0.5, units));
}

double zoe_time_to_seconds(zoe_time time)
{
    return (double)time / (double)ZOE_SECOND;
}

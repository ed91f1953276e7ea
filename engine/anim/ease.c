#include "base/affine.h"
#include "base/memory.h"

#include <zoetrope/ease.h>

#define FAMILY(name) name "-in", name "-out", name "-in-out"

const char *zoe_curve_name(zoe_curve curve)
{
    static const char *const names[] = {
        "linear",         FAMILY("sine"), FAMILY("quad"), FAMILY("cubic"), FAMILY("quart"),
        FAMILY("quint"),  FAMILY("expo"), FAMILY("circ"), FAMILY("back"),  FAMILY("elastic"),
        FAMILY("bounce"), "bezier",       "steps",        "spring"};
    _Static_assert(ZOEI_COUNT(names) == ZOE_CURVE_SPRING + 1, "each curve has a name");
    return (unsigned)curve <= ZOE_CURVE_SPRING ? names[curve] : NULL;
}

/* A ball that is dropped, and keeps a quarter of its height at each of three bounces. */
static double bounce_out(double time)
{
    const double fall = time * 2.75;
    const double top = fall < 1 ? 0 : fall < 2 ? 1.5 : fall < 2.5 ? 2.25 : 2.625;
    const double half = fall < 1 ? 1 : fall < 2 ? 0.5 : fall < 2.5 ? 0.25 : 0.125;
    return 1 - half * half + (fall - top) * (fall - top);
}

/* `family` is one of the curves that end in _IN. */
static double ease_in(zoe_curve family, double time)
{
    /* Makes the back curve overshoot by a tenth. */
    const double overshoot = 1.70158;
    switch (family) {
    case ZOE_CURVE_SINE_IN:
        return 1 - cos(time * ZOEI_PI / 2);
    case ZOE_CURVE_EXPO_IN:
        return (exp2(10 * time) - 1) / 1023;
    case ZOE_CURVE_CIRC_IN:
        return 1 - sqrt(1 - time * time);
    case ZOE_CURVE_BACK_IN:
        return time * time * ((overshoot + 1) * time - overshoot);
    case ZOE_CURVE_ELASTIC_IN:
        return (exp2(10 * time) - 1) / 1023 * cos((1 - time) * 2 * ZOEI_PI / 0.3);
    case ZOE_CURVE_BOUNCE_IN:
        return 1 - bounce_out(1 - time);
    default: {
        double power = time * time;
        for (int curve = ZOE_CURVE_QUAD_IN; curve < (int)family; curve += 3)
            power *= time;
        return power;
    }
    }
}

static double bezier(double first, double second, double share)
{
    const double rest = 1 - share;
    return 3 * rest * share * (rest * first + share * second) + share * share * share;
}

static double along_bezier(const zoe_vec2 handles[2], double time)
{
    const double first = fmin(fmax(handles[0].x, 0), 1);
    const double second = fmin(fmax(handles[1].x, 0), 1);
    double share = 0;
    for (int bit = 1; bit <= 24; bit++) {
        const double step = 1.0 / (1 << bit);
        share += bezier(first, second, share + step) <= time ? step : 0;
    }
    return bezier(handles[0].y, handles[1].y, share);
}

/* A damped spring that starts at rest. Its swings die out just as the time does. */
static double spring(int swings, double time)
{
    const double damping = 4;
    const double pace = (swings + 0.5) * ZOEI_PI;
    return 1 - (1 - time) * exp(-damping * time) *
                   (cos(pace * time) + (damping + 1) / pace * sin(pace * time));
}

float zoe_ease_at(zoe_ease ease, float time)
{
    if (!(time > 0) || time >= 1)
        return time >= 1 ? 1.0F : 0.0F;
    if (ease.curve == ZOE_CURVE_BEZIER)
        return (float)along_bezier(ease.handles, time);
    if (ease.curve == ZOE_CURVE_STEPS)
        return floorf(time * (float)SDL_max(ease.count, 1)) / (float)SDL_max(ease.count, 1);
    if (ease.curve == ZOE_CURVE_SPRING)
        return (float)spring(ease.count > 0 ? ease.count : 3, time);
    if (ease.curve == ZOE_CURVE_LINEAR || (unsigned)ease.curve > ZOE_CURVE_SPRING)
        return time;
    const int way = ((int)ease.curve - ZOE_CURVE_SINE_IN) % 3;
    const zoe_curve family = (zoe_curve)((int)ease.curve - way);
    if (way == 0)
        return (float)ease_in(family, time);
    if (way == 1)
        return (float)(1 - ease_in(family, 1.0 - time));
    return (float)(time < 0.5F ? ease_in(family, 2.0 * time) / 2
                               : 1 - ease_in(family, 2 - 2.0 * time) / 2);
}

/* How a list of ambient animations is held. */
#ifndef ZOE_SCENE_AMBIENT_STATE_H
#define ZOE_SCENE_AMBIENT_STATE_H

#include "base/memory.h"

#include <zoetrope/ambient.h>

struct zoe_ambient {
    uint64_t seed;
    zoe_time now;
    ZOEI_LIST(zoe_ambient_state) entries; /* `playing` is worked out when asked. */
    ZOEI_LIST(zoe_sheet *) loaded;
};

#endif

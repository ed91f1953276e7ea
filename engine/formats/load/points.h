/* Attachment points that an artist painted. */
#ifndef ZOE_FORMATS_LOAD_POINTS_H
#define ZOE_FORMATS_LOAD_POINTS_H

#include "formats/reader.h"

typedef enum zoei_point_source {
    ZOEI_POINTS_NONE,
    ZOEI_POINTS_ROW,
    ZOEI_POINTS_FILE,
    ZOEI_POINTS_LAYER
} zoei_point_source;

zoei_point_source zoei_points_source(const zoe_load_options *options);

/* Runs the format's reader, and scans for the points that the options ask for. */
bool zoei_read_with_points(zoei_load *load);

#endif

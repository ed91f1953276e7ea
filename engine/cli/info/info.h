/* What the parts of `zoetrope info` share. All of them print on standard output. */
#ifndef CLI_INFO_H
#define CLI_INFO_H

#include "../cli.h"

/* A summary lists this many of a kind, and counts the rest. */
enum {
    MOST_LISTED = 24
};

/* values.c: each prints `before`, and then its value. */
void info_float(const char *before, float value);
void info_pair(const char *before, zoe_vec2 pair);
void info_text(const char *before, const char *text);
void info_json_text(const char *before, const char *text);
void info_open_named(const char *before, const char *name); /* Leaves the object open. */

/* motion.c: a clip's windows, root motion, tracks and particles, to follow its other facts. */
void info_motion_json(const zoe_clip *clip);
void info_motion_summary(const zoe_clip *clip);

/* graphs.c: these print nothing for a set that has no graph. */
void info_graphs_json(const zoe_clips *clips);
void info_graphs_summary(const zoe_clips *clips);

#endif

/* What zoetrope's contenders share: a batch on any back end, the crowd's sheets, and the report. */
#ifndef BENCH_OWN_SCREEN_H
#define BENCH_OWN_SCREEN_H

#include "sdl_screen.h"

#include <zoetrope/zoetrope.h>

zoe_batch *own_open(const crowd *all);
void own_begin(void);

/* Flushes, and waits until the driver has drawn everything. */
void own_finish(void);

/* One row of the crowd's atlas, with the clip "Walk". */
zoe_sheet *own_sheet(const crowd *all, int row);

/* Times the frames. Prints their draw calls and a steady one's allocations after the checksum. */
int own_report(void (*frame)(void *user));

#endif

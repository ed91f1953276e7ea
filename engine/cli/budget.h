/*
 * How much a command may write. Untrimmed pictures can be far larger than what was loaded, so a
 * tiny file could ask for days. Work is counted in the time of decoding one pixel of a slow PNG.
 */
#ifndef ZOE_CLI_BUDGET_H
#define ZOE_CLI_BUDGET_H

#include "cli.h"

typedef struct cli_budget {
    double limit;   /* --max-pixels */
    double loading; /* The work of loading, as far as the sheet shows it. */
    double spent;
} cli_budget;

cli_budget cli_budget_after_loading(const cli_request *request, const zoe_sheet *sheet);

bool cli_budget_has(const cli_budget *budget, double work);

/* If the work is too much, the error gives the limit that would allow it. */
bool cli_budget_spend(cli_budget *budget, double work, zoe_error *error);

/* Those of a frame that differ from the pixel to their left, which is what makes compressing slow.
 */
double cli_count_busy_pixels(const zoe_sheet *sheet, int index);

#endif

/* zoetrope trace: the events of a list of updates. */
#include "cli.h"

#include <stdlib.h>
#include <zoetrope/player.h>

/* A century, which keeps the running total far from overflowing. */
static const double LONGEST_TRACE_MS = 3.15e12;

/* Reads the next step and moves past its comma, or sets `*steps` to NULL after the last. */
static bool take_step(const char **steps, double *ms)
{
    char *rest;
    *ms = strtod(*steps, &rest);
    bool is_step = rest != *steps && (*rest == ',' || !*rest) && *ms >= 0;
    *steps = *rest ? rest + 1 : NULL;
    return is_step;
}

static bool steps_are_valid(const char *steps)
{
    double total = 0;
    while (steps) {
        double ms;
        if (!take_step(&steps, &ms))
            return false;
        total += ms;
    }
    return total <= LONGEST_TRACE_MS;
}

static void print_head(zoe_time time, const char *word, const zoe_clip *clip)
{
    cli_print_ms(time);
    printf(" %s ", word);
    cli_print_text(stdout, zoe_clip_name(clip));
}

static void print_event(zoe_time update_start, const zoe_event *event)
{
    static const char *const words[] = {"frame", "event", "loop", "finished", "stopped"};
    print_head(update_start + event->time, words[event->kind], event->clip);
    if (event->kind == ZOE_EVENT_FRAME)
        printf(" %d", event->frame);
    if (event->kind == ZOE_EVENT_LOOP && event->count > 1)
        printf(" %lld", (long long)event->count);
    if (event->kind == ZOE_EVENT_CUE) {
        putchar(' ');
        cli_print_text(stdout, event->name);
    }
    putchar('\n');
}

static void trace(const cli_request *request, const zoe_clip *clip, const zoe_clip *then)
{
    zoe_player player = {0};
    zoe_player_set_speed(&player, request->speed);
    zoe_player_set_time_offset(&player, request->offset_ms / 1000);
    zoe_player_play(&player, clip);
    zoe_player_queue(&player, then);
    zoe_time now = 0;
    double ms;
    for (const char *steps = request->steps; steps && take_step(&steps, &ms);) {
        zoe_step step = zoe_step_make(ms / 1000);
        for (zoe_event event; zoe_player_next(&player, &step, &event);)
            print_event(now, &event);
        now += step.used;
    }
    print_head(now, "state", zoe_player_clip(&player));
    printf(" %d %s\n", zoe_player_pose(&player).frame,
           zoe_player_status(&player) == ZOE_FINISHED ? "finished" : "playing");
}

int cli_trace(const cli_request *request)
{
    if (!steps_are_valid(request->steps)) {
        cli_fail("--steps takes milliseconds from 0 up, such as 16,16,100; found: %s",
                 request->steps);
        return CLI_USAGE;
    }
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    zoe_error error;
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, request->clip, &error);
    const zoe_clip *then =
        clip && request->then ? zoe_sheet_find_clip(sheet, request->then, &error) : NULL;
    bool found = clip && (then || !request->then);
    if (found)
        trace(request, clip, then);
    zoe_sheet_free(sheet);
    return found ? CLI_DONE : cli_fail("%s: %s", request->file, error.message);
}

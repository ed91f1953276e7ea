/* The options that set zoe_limits, and the messages that point to them. */
#include "cli.h"

#include <string.h>

void cli_set_limit(zoe_limits *limits, const char *option, int value)
{
    const struct {
        const char *option;
        int *field;
    } counts[] = {
        {"--max-image-side", &limits->image_side}, {"--max-frames", &limits->frames},
        {"--max-clips", &limits->clips},           {"--max-keyframes", &limits->keyframes},
        {"--max-markers", &limits->markers},       {"--max-nesting", &limits->nesting},
        {"--max-references", &limits->references}, {"--max-objects", &limits->objects}};
    for (size_t i = 0; i < SDL_arraysize(counts); i++) {
        if (strcmp(option, counts[i].option) == 0) {
            *counts[i].field = value;
            return;
        }
    }
    int64_t *in_millions = strcmp(option, "--max-pixels") == 0  ? &limits->pixels
                           : strcmp(option, "--max-cells") == 0 ? &limits->cells
                                                                : &limits->file_bytes;
    *in_millions = value * 1000000LL;
}

int cli_fail_with(const zoe_error *error)
{
    const char *last = NULL;
    for (const char *at = error->message; (at = strstr(at, "limits.")) != NULL; at++)
        last = at + strlen("limits.");
    if (error->code != ZOE_ERROR_LIMIT || !last)
        return cli_fail("%s", error->message);
    char name[16];
    SDL_strlcpy(name, last, SDL_min(strspn(last, "abcdefghijklmnopqrstuvwxyz_") + 1, sizeof name));
    bool in_millions = strcmp(name, "pixels") == 0 || strcmp(name, "cells") == 0 ||
                       strcmp(name, "file_bytes") == 0;
    name[strcspn(name, "_")] = strchr(name, '_') ? '-' : '\0';
    return cli_fail("%s; --max-%s raises the limit%s", error->message, name,
                    in_millions ? ", and counts in millions" : "");
}

bool cli_may_write_pixels(const cli_request *request, double pixels, zoe_error *error)
{
    int64_t most = zoe_load_limits(&request->load).pixels;
    if (pixels <= (double)most)
        return true;
    error->code = ZOE_ERROR_LIMIT;
    snprintf(error->message, sizeof error->message,
             "%.600s: %.0f pixels to write is over the limit of %lld (limits.pixels)",
             request->file, pixels, (long long)most);
    return false;
}

#include "info.h"

#include <stdlib.h>

/* The fewest digits that give the same float back. */
void info_float(const char *before, float value)
{
    char text[32];
    if (SDL_fabsf(value) < 1e9F && value == (float)(int)value) {
        printf("%s%d", before, (int)value);
        return;
    }
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtof(text, NULL) == value)
            break;
    }
    printf("%s%s", before, text);
}

void info_pair(const char *before, zoe_vec2 pair)
{
    fputs(before, stdout);
    info_float("[", pair.x);
    info_float(", ", pair.y);
    putchar(']');
}

void info_text(const char *before, const char *text)
{
    fputs(before, stdout);
    cli_print_text(stdout, text);
}

void info_json_text(const char *before, const char *text)
{
    fputs(before, stdout);
    cli_print_json_text(stdout, text);
}

void info_open_named(const char *before, const char *name)
{
    fputs(before, stdout);
    info_json_text("{\"name\": ", name);
}

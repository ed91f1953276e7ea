/*
 * `loading FILE ROUNDS` loads a sheet, draws it and frees it, that many times. It prints the first
 * round's load and draw times in ms and the KiB that its load added, then the texture bytes of the
 * first round and the most of any.
 */
#include "sdl_screen.h"

#include <stdio.h>
#include <string.h>
#include <zoetrope/zoetrope.h>

/* Linux's count of the most memory that the process has held. */
static int peak_kib(void)
{
    char *status = SDL_calloc(1, 8192);
    FILE *file = fopen("/proc/self/status", "r");
    const char *line = file && fread(status, 1, 8191, file) ? strstr(status, "VmHWM:") : NULL;
    int kib = line ? SDL_atoi(line + strlen("VmHWM:")) : 0;
    if (file)
        fclose(file);
    SDL_free(status);
    return kib;
}

static double now_ms(void)
{
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

int main(int argc, char **argv)
{
    const crowd settings = {.is_software = true};
    SDL_Renderer *renderer = screen_open(&settings);
    zoe_batch *batch = zoe_batch_create(renderer, NULL, NULL);
    long long most = 0;
    for (int round = 0; argc == 3 && round < SDL_atoi(argv[2]); round++) {
        zoe_error error;
        int kib = peak_kib();
        double start = now_ms();
        zoe_sheet *sheet = zoe_sheet_load(argv[1], NULL, &error);
        double loaded = now_ms();
        kib = peak_kib() - kib;
        double drawing = now_ms();
        zoe_batch_draw(batch, sheet, 0, NULL, NULL);
        if (!sheet || !zoe_batch_flush(batch, &error))
            return fprintf(stderr, "%s\n", error.message) != 0;
        screen_finish(renderer, &settings);
        long long bytes = zoe_batch_get_stats(batch).texture_bytes;
        if (!round)
            printf("%f %f %d %lld ", loaded - start, now_ms() - drawing, kib, bytes);
        most = SDL_max(most, bytes);
        zoe_sheet_free(sheet);
    }
    printf("%lld\n", most);
    return 0;
}

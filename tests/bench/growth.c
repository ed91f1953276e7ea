/*
 * `growth COUNT` prints the ms that COUNT cache loads of different sheets take, then a poll and
 * the releases, then COUNT appends of a sheet with its own names. Files are read from memory.
 */
#include <SDL.h>
#include <stdio.h>
#include <zoetrope/zoetrope.h>

static double now_ms(void)
{
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

/* Every path is an atlas of one clip that is named for it. */
static SDL_RWops *open_atlas(const char *path, void *user)
{
    char *text = user;
    int length = SDL_snprintf(
        text, 256, "a.png\n%s\nindex:0\nbounds:0,0,8,8\n%s\nindex:1\nbounds:8,0,8,8\n", path, path);
    return SDL_RWFromConstMem(text, length);
}

int main(int argc, char **argv)
{
    int count = argc == 2 ? SDL_atoi(argv[1]) : 0;
    char text[256];
    const zoe_load_options options = {.metadata_only = true, .open = open_atlas, .user = text};
    const zoe_sheet **sheets =
        (const zoe_sheet **)SDL_calloc((size_t)count + 1, sizeof(const zoe_sheet *));
    zoe_cache *cache = zoe_cache_create(NULL);
    zoe_sheet *joined = zoe_sheet_load("first", &options, NULL);
    bool ok = sheets && cache && joined;
    double start = now_ms();
    for (int i = 0; ok && i < count; i++) {
        char path[32];
        SDL_snprintf(path, sizeof path, "sheet%d", i);
        sheets[i] = zoe_cache_load(cache, path, &options, NULL);
        ok = sheets[i] != NULL;
    }
    double loaded = now_ms();
    for (int i = 0; ok && i < count; i++)
        ok = zoe_sheet_append(joined, sheets[i], NULL);
    double appended = now_ms();
    ok = ok && zoe_cache_poll(cache, NULL, NULL);
    for (int i = 0; ok && i < count; i++)
        zoe_cache_release(cache, sheets[i]);
    printf("%f %f %f\n", loaded - start, now_ms() - appended, appended - loaded);
    zoe_sheet_free(joined);
    zoe_cache_free(cache);
    SDL_free((void *)sheets);
    return !ok;
}

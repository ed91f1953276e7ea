/* A loading screen: the files load on a worker thread, and then upload a little in each frame. */
#include "example.h"

static const char *const PATHS[] = {ASSETS "/panel.zoe.json", ASSETS "/platformer.zoe.json",
                                    ASSETS "/person.zoe.json", ASSETS "/sword.zoe.json"};

enum {
    SHEET_COUNT = SDL_arraysize(PATHS)
};

typedef struct level {
    const zoe_sheet *sheets[SHEET_COUNT];
    int uploaded; /* How many of them. */
} level;

/* One frame's work. Loading is the first half of the progress, and uploading is the second. */
static float load_some(example *app, zoe_cache *cache, level *next)
{
    float loaded = zoe_cache_poll_queue(cache);
    if (loaded < 1)
        return loaded / 2;
    const zoe_sheet **sheet = &next->sheets[next->uploaded];
    if (!*sheet)
        *sheet = zoe_cache_load(cache, PATHS[next->uploaded], NULL, &app->error);
    /* Far less than a game would ask for, so that there is a bar to see. */
    zoe_prepare_options step = {.most_pixels = 4096};
    float share = 0;
    example_check(app, *sheet && zoe_batch_prepare(app->batch, *sheet, &step, &share, &app->error));
    float uploaded = ((float)next->uploaded + share) / SHEET_COUNT;
    next->uploaded += share == 1;
    return (1 + uploaded) / 2;
}

static void fill(zoe_batch *batch, zoe_rect rect, zoe_color color, int layer)
{
    zoe_style style = zoe_style_make();
    style.tint = color;
    style.layer = layer;
    zoe_batch_draw_rect(batch, rect, &style);
}

static void draw_loading_screen(zoe_batch *batch, const zoe_font *font, float progress)
{
    fill(batch, (zoe_rect){0, 0, EXAMPLE_WIDTH, EXAMPLE_HEIGHT}, (zoe_color){42, 31, 51, 255}, -3);
    fill(batch, (zoe_rect){39, 69, 162, 8}, (zoe_color){90, 76, 104, 255}, -2);
    fill(batch, (zoe_rect){40, 70, 160 * progress, 6}, (zoe_color){255, 205, 90, 255}, -1);
    char text[32];
    SDL_snprintf(text, sizeof text, "Loading\n\n\n%d%%", (int)(100 * progress));
    zoe_batch_draw_text(batch, font, text, (zoe_vec2){120, 54},
                        &(zoe_text_options){.align = ZOE_ALIGN_CENTER}, NULL);
}

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_cache *cache = zoe_cache_create(&app.error);
    example_check(&app, cache != NULL);
    const zoe_font *font = zoe_cache_load_font(cache, ASSETS "/font.fnt", NULL, &app.error);
    example_check(&app, font != NULL);
    for (int i = 0; i < SHEET_COUNT; i++)
        example_check(&app, zoe_cache_queue(cache, PATHS[i], NULL, &app.error));

    level stage = {0};
    while (example_next_frame(&app)) {
        if (stage.uploaded < SHEET_COUNT) {
            draw_loading_screen(app.batch, font, load_some(&app, cache, &stage));
            continue;
        }
        zoe_transform middle = zoe_transform_make(120, 80);
        zoe_style behind = zoe_style_make();
        behind.layer = -1;
        zoe_batch_draw_nine_slice(app.batch, stage.sheets[0], 0, (zoe_rect){80, 35, 80, 65}, 1,
                                  NULL, &behind);
        zoe_batch_draw(app.batch, stage.sheets[1], 0, &middle, NULL);
    }
    zoe_cache_free(cache);
    return example_close(&app);
}

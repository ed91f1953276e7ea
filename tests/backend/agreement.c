/* Random scenes over many small pages look the same on each back end as on our blitter. */
#include "stage.h"

enum {
    SHEETS = 14,
    DRAWS = 40,
    /* With blending, filters and odd angles: a channel may be off by this much, */
    TOLERANCE = 6,
    /* but for this many pixels in 1000, where an edge of a quad or a texel meets their centre. */
    OUTLIERS = 5
};

static zoe_sheet *random_sheet(uint64_t *seed, bool is_exact)
{
    const int width = 4 + random_below(seed, 24);
    zoe_image image = blank_image(2 * width, 4 + random_below(seed, 24));
    const bool is_soft = !is_exact && random_below(seed, 2);
    const bool is_linear = !is_exact && random_below(seed, 3) == 0;
    const int hue = random_below(seed, 256);
    for (int i = 0; i < image.width * image.height; i++) {
        const int x = i % image.width;
        const int y = i / image.width;
        image.pixels[i] = (zoe_color){(Uint8)hue, (Uint8)(x * 4), (Uint8)(y * 8),
                                      (Uint8)(is_soft ? 255 - x * 4 : 255)};
        if (x == 0 || (x * 7 + y * 3) % 11 == 0)
            image.pixels[i] = CLEAR;
    }
    zoe_builder *builder = builder_with(image, is_linear ? ZOE_FILTER_LINEAR : ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 2, .pivot = {3, 2}}, NULL) ==
            0);
    return finish(builder);
}

static float random_between(uint64_t *seed, float least, float most)
{
    return least + (most - least) * (float)random_below(seed, 9973) / 9973;
}

static zoe_vec2 random_point(uint64_t *seed, float least, float most)
{
    const float x = random_between(seed, least, most);
    return (zoe_vec2){x, random_between(seed, least, most)};
}

static zoe_color random_color(uint64_t *seed)
{
    const int bits = random_below(seed, 1 << 24);
    return (zoe_color){(Uint8)bits, (Uint8)(bits >> 8), (Uint8)(bits >> 16),
                       (Uint8)(random_below(seed, 2) ? 255 : random_below(seed, 256))};
}

static void draw_exact(zoe_batch *batch, const zoe_sheet *sheet, uint64_t *seed)
{
    zoe_transform at = {0};
    at.position.x = (float)(random_below(seed, 150) - 10);
    at.position.y = (float)(random_below(seed, 150) - 10);
    at.scale.x = (float)(1 + random_below(seed, 3));
    at.scale.y = random_below(seed, 2) ? 1 : at.scale.x;
    at.degrees = (float)(random_below(seed, 2) * random_below(seed, 4) * 90);
    at.flip = (zoe_flip)random_below(seed, 4);
    zoe_batch_draw(batch, sheet, random_below(seed, 2), &at, NULL);
}

static void draw_any(zoe_batch *batch, const zoe_sheet *sheet, uint64_t *seed)
{
    zoe_style style = zoe_style_make();
    style.tint = random_below(seed, 2) ? WHITE : random_color(seed);
    style.flash = random_below(seed, 3) ? CLEAR : random_color(seed);
    style.blend = (zoe_blend)(random_below(seed, 2) * random_below(seed, 5));
    style.use_crop = random_below(seed, 5) == 0;
    style.crop = (zoe_rect){1.5F, 1, 7, 20};
    zoe_transform at = {.position = random_point(seed, -10, 138)};
    at.scale = random_below(seed, 3) ? random_point(seed, 0.6F, 3) : (zoe_vec2){1, 1};
    at.degrees = random_below(seed, 2) ? random_between(seed, 0, 360) : 0;
    at.flip = (zoe_flip)random_below(seed, 4);
    const zoe_rect box = {at.position.x, at.position.y, at.scale.x * 12, at.scale.y * 12};
    zoe_mesh_vertex corners[4];
    for (int i = 0; i < COUNT(corners); i++) {
        corners[i].position = random_point(seed, 0, 128);
        corners[i].pixel = random_point(seed, 0, 12);
    }
    const int kind = random_below(seed, 10);
    if (kind == 0)
        zoe_batch_draw_rect(batch, box, &style);
    else if (kind == 1)
        zoe_batch_draw_mesh(batch, sheet, 0, &(zoe_mesh){corners, 4, (int[]){0, 1, 2, 1, 2, 3}, 6},
                            &style);
    else if (kind == 2)
        zoe_batch_draw_nine_slice(batch, sheet, 1, box, 2, &(zoe_slices){1, 1, 1, 1, .area = {0}},
                                  &style);
    else
        zoe_batch_draw(batch, sheet, kind % 2, &at, &style);
}

/* Returns how many pixels are further than `tolerance` from the blitter's. */
static int compare_scene(stage *on, uint64_t seed, bool is_exact, int tolerance)
{
    const zoe_color background = {90, 120, 60, 255};
    zoe_error error;
    /* The blitter's pages are too large to fill, so that it cannot share a fault in changing them.
     */
    zoe_image want = solid_image(STAGE_SIDE, STAGE_SIDE, background);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        want.pixels, STAGE_SIDE, STAGE_SIDE, 32, STAGE_SIDE * 4, SDL_PIXELFORMAT_RGBA32);
    zoe_batch *batches[] = {
        zoe_batch_create_surface(surface, &(zoe_batch_options){.page_size = 512}, NULL), NULL};
    const zoe_batch_options small = {.page_size = seed % 2 ? 32 : 64};
    assert_ok(cli_canvas_renew_batch(on->canvas, &small, &error), error);
    batches[1] = on->batch = on->canvas->batch;
    zoe_sheet *sheets[SHEETS];
    for (int i = 0; i < SHEETS; i++)
        sheets[i] = random_sheet(&seed, is_exact);
    for (int which = 0; which < COUNT(batches); which++) {
        uint64_t own = seed;
        for (int i = 0; i < DRAWS; i++)
            (is_exact ? draw_exact : draw_any)(batches[which], sheets[i % SHEETS], &own);
    }
    assert_ok(zoe_batch_flush(batches[0], &error), error);
    shoot_over(on, background);
    require(zoe_batch_get_stats(on->batch).pages > 1);
    int wrong = 0;
    for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++) {
        const zoe_color a = on->shot.pixels[i];
        const zoe_color b = want.pixels[i];
        /* Nobody can tell the colour of a clear pixel. */
        wrong +=
            SDL_abs(a.a - b.a) > tolerance ||
            (b.a > tolerance && (SDL_abs(a.r - b.r) > tolerance || SDL_abs(a.g - b.g) > tolerance ||
                                 SDL_abs(a.b - b.b) > tolerance));
    }
    for (int i = 0; i < SHEETS; i++)
        zoe_sheet_free(sheets[i]);
    zoe_batch_free(batches[0]);
    SDL_FreeSurface(surface);
    zoe_image_free(&want);
    return wrong;
}

static void whole_scales_and_quarter_turns_are_exact(void **state)
{
    for (uint64_t seed = 1; seed <= 30; seed++)
        assert_int_equal(compare_scene(*state, seed, true, 0), 0);
}

static void everything_else_is_within_the_tolerance(void **state)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        int wrong = compare_scene(*state, seed, false, TOLERANCE);
        if (wrong * 1000 > OUTLIERS * STAGE_SIDE * STAGE_SIDE)
            fail_msg("scene %d has %d wrong pixels", (int)seed, wrong);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(whole_scales_and_quarter_turns_are_exact),
        test_on_stage(everything_else_is_within_the_tolerance),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

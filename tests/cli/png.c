/* The quick PNG writer, read back by SDL2_image. */
#include "cli/png.h"
#include "support.h"

static void every_pixel_comes_back_packed_or_not(void **state)
{
    (void)state;
    uint64_t seed = 1;
    zoe_image image = blank_image(301, 200);
    for (int i = 0; i < image.width * image.height * 4; i++)
        ((Uint8 *)image.pixels)[i] = (Uint8)random_below(&seed, 256);
    fill_box(&image, (zoe_box){0, 0, 301, 100}, RED);
    Sint64 sizes[2];
    for (int packs = 0; packs < 2; packs++) {
        zoe_error error;
        zoe_image got;
        SDL_RWops *stream = SDL_RWFromFile("a.png", "wb");
        assert_ok(cli_write_png(&image, packs, stream, &error), error);
        sizes[packs] = SDL_RWtell(stream);
        SDL_RWclose(stream);
        assert_ok(zoe_image_load(&got, "a.png", NULL, &error), error);
        assert_memory_equal(got.pixels, image.pixels, sizeof(zoe_color) * 301 * 200);
        zoe_image_free(&got);
    }
    assert_true(sizes[1] < sizes[0] * 6 / 10);
    zoe_image_free(&image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(every_pixel_comes_back_packed_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

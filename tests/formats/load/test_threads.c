/* Alone in its program, so that the threads race to be the first to start SDL2_image's codecs. */
#include "platform/sdl_image.h"
#include "support.h"

static const char *const paths[] = {
    TESTS_DIR "/fuzz/seeds/image/palette.png",
    TESTS_DIR "/fuzz/seeds/image/photo.jpg",
    TESTS_DIR "/fuzz/seeds/image/rgba.png",
    "a.xpm",
    "a.atlas",
};

typedef struct worker {
    int first;
    int loaded;
    zoe_error error;
} worker;

enum {
    THREADS = 8,
    LOADS = 50
};

static int SDLCALL load_many(void *user)
{
    worker *w = user;
    for (int i = 0; i < LOADS; i++) {
        zoe_sheet *sheet = zoe_sheet_load(paths[(w->first + i) % COUNT(paths)], NULL, &w->error);
        w->loaded += zoe_sheet_frame_count(sheet) == 1;
        zoe_sheet_free(sheet);
    }
    return 0;
}

static void sheets_load_on_several_threads_at_once(void **state)
{
    (void)state;
    write_text("a.xpm", "/* XPM */\n{\"2 1 1 1\",\n\"r c #FF0000\",\n\"rr\"};\n");
    write_text("a.atlas", "old/A.XPM\nsize: 2, 1\nf_0\nbounds: 0, 0, 1, 1\n");
    /* Without loading one, which would start the codecs. */
    skip_unless(IMG_IS_PRESENT, "JPEG and XPM images need SDL3_image");
    worker workers[THREADS] = {0};
    SDL_Thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i].first = i;
        threads[i] = SDL_CreateThread(load_many, "load", &workers[i]);
    }
    for (int i = 0; i < THREADS; i++)
        SDL_WaitThread(threads[i], NULL);
    for (int i = 0; i < THREADS; i++)
        assert_ok(workers[i].loaded == LOADS, workers[i].error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(sheets_load_on_several_threads_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

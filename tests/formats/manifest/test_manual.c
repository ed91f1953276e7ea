/* The examples in docs/manifest.md load, with no warning. */
#include "../json_files.h"

static void write_the_files_that_they_name(void)
{
    static const char *const images[] = {"hero.png", "sparks.png", "idle.png", "walk.png",
                                         "jump.png"};
    for (int i = 0; i < COUNT(images); i++)
        write_pattern_png(images[i], 64, 96);
    write_json("hero.json", "{'meta': {'image': 'hero.png'}, 'frames': {"
                            "'walk_0': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}},"
                            "'walk_1': {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}},"
                            "'attack_0': {'frame': {'x': 0, 'y': 8, 'w': 8, 'h': 8}},"
                            "'attack_1': {'frame': {'x': 8, 'y': 8, 'w': 8, 'h': 8}}}}");
}

static void every_example_in_the_manual_loads(void **state)
{
    static const char fence[] = "```json";
    (void)state;
    write_the_files_that_they_name();
    char *page = SDL_LoadFile(TESTS_DIR "/../docs/manifest.md", NULL);
    require(page && strstr(page, fence));
    for (const char *start = strstr(page, fence); start; start = strstr(start, fence)) {
        start += strlen(fence);
        write_bytes("example.zoe.json", start, strcspn(start, "`"));
        zoe_sheet_free(load_quietly("example.zoe.json"));
    }
    SDL_free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(every_example_in_the_manual_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What no key can reach in the viewer's window: dropped files, and the question before a save. */
#include "cli/viewer/viewer.h"
#include "stage.h"

static viewer view;

static void open_viewer(const char *path)
{
    zoe_error error;
    assert_ok(viewer_init(&view, path, &(zoe_load_options){0}, &error), error);
}

static void press(SDL_Keycode key)
{
    SDL_Event event = {.type = SDL_KEYDOWN};
    sdl_key_of(event.key) = key;
    viewer_handle(&view, &event);
}

static void assert_file_starts(const char *path, char first)
{
    char *text = SDL_LoadFile(path, NULL);
    require(text && text[0] == first);
    SDL_free(text);
}

static void a_dropped_file_replaces_one_that_would_not_load(void **state)
{
    (void)state;
    void *staged;
    require(enter_stage(&staged) == 0);
    write_pattern_png("good.png", 12, 6);
    open_viewer("missing.png");
    assert_contains(view.error.message, "missing.png");
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < VIEWER_COMMAND_COUNT; i++) {
            press(VIEWER_COMMANDS[i].key);
            viewer_draw(&view, ((stage *)staged)->batch);
            shoot(staged);
        }
        SDL_Event drop = {.type = SDL_DROPFILE};
        char *dropped = SDL_malloc(sizeof "good.png");
        require(dropped);
        sdl_dropped_of(drop) = memcpy(dropped, "good.png", sizeof "good.png");
        viewer_handle(&view, &drop);
        assert_int_equal(view.error.code, ZOE_OK);
        assert_int_equal(zoe_sheet_frame(view.sheet, 0).width, 12);
    }
    viewer_free(&view);
    leave_stage(&staged);
}

static void a_manifest_is_overwritten_only_after_a_yes(void **state)
{
    (void)state;
    write_pattern_png("a.png", 12, 6);
    write_text("a.zoe.json", "mine");
    open_viewer("a.png");
    press(SDLK_s);
    assert_contains(view.notice.message, "a.zoe.json exists");
    press(SDLK_s);
    press(SDLK_y);
    assert_file_starts("a.zoe.json", 'm');
    press(SDLK_s);
    press(SDLK_y);
    assert_file_starts("a.zoe.json", '{');
    viewer_free(&view);
}

static void a_plain_image_opens_with_its_grid_guessed_and_saves_it(void **state)
{
    (void)state;
    zoe_image image = blank_image(52, 16);
    for (int i = 0; i < 2; i++)
        fill_box(&image, (zoe_box){18 * i, 0, 16, 16}, RED);
    write_png("a_16x16.png", &image);
    zoe_image_free(&image);
    open_viewer("a_16x16.png");
    assert_int_equal(zoe_sheet_frame_count(view.sheet), 3);
    assert_contains(view.warning.message, "guessed a grid of 3x1");
    press(SDLK_s);
    char *text = SDL_LoadFile("a_16x16.zoe.json", NULL);
    require(text);
    assert_contains(text, "\"cell\": [16, 16], \"margin\": 0, \"spacing\": [2, 0]");
    assert_contains(text, "\"to\": [1, 0]");
    SDL_free(text);
    press(SDLK_c);
    assert_int_equal(zoe_sheet_frame_count(view.sheet), 4);
    viewer_free(&view);
}

/* The cache waits until a text file has stopped changing. */
static void let_text_settle(void)
{
    viewer_update(&view, 1);
    SDL_Delay(270);
    viewer_update(&view, 1);
}

static void a_font_shows_a_sample_and_reloads(void **state)
{
    (void)state;
    void *staged;
    require(enter_stage(&staged) == 0);
    write_pattern_png("a.png", 8, 8);
    write_text("a.fnt", "common lineHeight=9\nchar id=65 x=0 y=0 width=4 height=4 xadvance=5");
    open_viewer("a.fnt");
    assert_int_equal(view.error.code, ZOE_OK);
    for (int i = 0; i < VIEWER_COMMAND_COUNT; i++) {
        press(VIEWER_COMMANDS[i].key);
        viewer_draw(&view, ((stage *)staged)->batch);
        shoot(staged);
    }
    write_text("a.fnt", "common lineHeight=");
    let_text_settle();
    assert_contains(view.error.message, "lineHeight");
    assert_float_equal(specimen_bounds(&view).h, 5 * 9, 0);
    write_text("a.fnt", "common lineHeight=20\nchar id=65 x=0 y=0 width=4 height=4 xadvance=5");
    let_text_settle();
    assert_float_equal(specimen_bounds(&view).h, 5 * 20, 0);
    viewer_open(&view, "a.png");
    assert_null(view.specimen);
    viewer_free(&view);
    leave_stage(&staged);
}

#if ZOE_HAVE_JSON
static void open_clip(const char *keys)
{
    char text[600];
    snprintf(text, sizeof text,
             "{'zoetrope': 1, 'source': 'a.png', 'grid': {'columns': 2},"
             "'clips': [{'name': 'A', 'seconds': 2, %s}]}",
             keys);
    for (char *at = text; *at; at++)
        *at = (char)(*at == '\'' ? '"' : *at);
    write_pattern_png("a.png", 16, 8);
    write_text("a.zoe.json", text);
    open_viewer("a.zoe.json");
    assert_ok(view.sheet != NULL, view.error);
}

static void tracks_and_root_motion_move_the_picture(void **state)
{
    (void)state;
    open_clip("'flip': 'x', 'motion': [10, 0], 'tracks': {'offset': [[0, 0], [8, 4]],"
              "'scale': {'keys': [1, 5], 'moves_markers': true}, 'alpha': [1, 0]}");
    viewer_update(&view, 1.5);
    moment now = motion_now(&view);
    assert_vec2(now.picture.transform.position, 15 - 6, 3);
    assert_vec2(now.markers.transform.position, 15, 0);
    assert_float_equal(zoe_placed_bounds(now.markers).w, 8 * 4, 1e-3);
    assert_int_equal(now.tint.a, 64);
    viewer_free(&view);
}

static void particles_run_until_they_are_paused_or_hidden(void **state)
{
    (void)state;
    open_clip("'particles': {'rate': 10, 'burst': 30, 'life': 5, 'speed': 4}");
    viewer_update(&view, 0.95);
    int count = zoe_emitter_count(view.emitter);
    assert_in_range(count, 39, 40);
    assert_float_equal(particles_bounds(&view, (zoe_rect){0, 0, 8, 8}).w, 8 + 4 * 5, 1e-3);
    press(SDLK_SPACE);
    viewer_update(&view, 1);
    assert_int_equal(zoe_emitter_count(view.emitter), count);
    press(SDLK_p);
    assert_null(view.emitter);
    press(SDLK_p);
    assert_non_null(view.emitter);
    viewer_open(&view, "a.png");
    assert_null(view.emitter);
    viewer_free(&view);
}

static void a_window_is_a_bar_under_its_keyframes(void **state)
{
    (void)state;
    open_clip("'windows': {'b': [1, 1]}");
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 640, 380, 32, SDL_PIXELFORMAT_RGBA32);
    zoe_batch *batch = zoe_batch_create_surface(screen, NULL, NULL);
    require(batch);
    viewer_draw(&view, batch);
    assert_true(zoe_batch_flush(batch, NULL));
    zoe_rect box = viewer_layout(&view).timeline;
    const zoe_color *row = (zoe_color *)screen->pixels + (size_t)(box.y + box.h - 9) * 640;
    assert_color(row[(int)(box.x + box.w * 0.45F)], COLOR_PANEL);
    assert_true(row[(int)(box.x + box.w * 0.9F)].g > 2 * COLOR_PANEL.g);
    zoe_batch_free(batch);
    SDL_FreeSurface(screen);
    viewer_free(&view);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_dropped_file_replaces_one_that_would_not_load),
        test_with_files(a_manifest_is_overwritten_only_after_a_yes),
        test_with_files(a_plain_image_opens_with_its_grid_guessed_and_saves_it),
        test_with_files(a_font_shows_a_sample_and_reloads),
#if ZOE_HAVE_JSON
        test_with_files(tracks_and_root_motion_move_the_picture),
        test_with_files(particles_run_until_they_are_paused_or_hidden),
        test_with_files(a_window_is_a_bar_under_its_keyframes),
#endif
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

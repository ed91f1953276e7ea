#include "stage.h"

static zoe_ambient_state state_of(const zoe_ambient *ambient, int index)
{
    zoe_ambient_state state;
    require(zoe_ambient_get_state(ambient, index, &state));
    return state;
}

/* Each entry lasts less than one try, so every try counts. */
static zoe_ambient *play_for(const zoe_sheet *sheet, uint64_t seed, int seconds, int rate)
{
    const int chances[] = {0, 1, 40, 1000};
    zoe_ambient *ambient = zoe_ambient_create(seed, NULL);
    for (int i = 0; i < COUNT(chances); i++)
        require(zoe_ambient_add(
            ambient,
            &(zoe_ambient_entry){
                i, sheet, zoe_sheet_find_clip(sheet, "Blink", NULL), {0, 0}, chances[i]},
            NULL));
    for (int i = 0; i < seconds * rate; i++)
        zoe_ambient_update(ambient, 1.0 / rate);
    return ambient;
}

static void starts_match_the_chance_and_not_the_update_rate(void **state)
{
    (void)state;
    zoe_sheet *sheet = grid_sheet(pattern_image(2, 2), (zoe_grid){0});
    require(zoe_sheet_add_grid_clip(sheet, &(zoe_grid_clip){.name = "Blink", .fps = 100}, NULL));
    zoe_ambient *runs[] = {play_for(sheet, 7, 2000, 60), play_for(sheet, 7, 2000, 30),
                           play_for(sheet, 7, 2000, 240), play_for(sheet, 8, 2000, 60)};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(state_of(runs[1 + i / 4], i % 4).starts, state_of(runs[0], i % 4).starts);
        assert_int_equal(state_of(runs[1 + i / 4], i % 4).started_at,
                         state_of(runs[0], i % 4).started_at);
    }
    assert_int_not_equal(state_of(runs[3], 2).starts, state_of(runs[0], 2).starts);
    /* 120,000 tries, and three standard deviations. */
    assert_int_equal(state_of(runs[0], 0).starts, 0);
    assert_in_range(state_of(runs[0], 1).starts, 87, 153);
    assert_in_range(state_of(runs[0], 2).starts, 4596, 5004);
    assert_int_equal(state_of(runs[0], 3).starts, 120000);
    for (int i = 0; i < COUNT(runs); i++)
        zoe_ambient_free(runs[i]);
    zoe_sheet_free(sheet);
}

static void a_forced_record_plays_every_frame_once(void **state)
{
    stage *on = *state;
    require(enter_scratch_folder(NULL) == 0);
    zoe_image strip = solid_image(8, 4, RED);
    fill_box(&strip, (zoe_box){4, 0, 4, 4}, BLUE);
    fill_box(&strip, (zoe_box){4, 0, 1, 4}, MAGENTA);
    write_png("bird.png", &strip);
    write_text("list.txt",
               "bird.png\n3\n2\n4\n4\n10\n20\n70\n0\n\nbird.png\n3\n2\n4\n4\n30\n20\n70\n0\n");
    zoe_error error;
    zoe_ambient *ambient = zoe_ambient_create(1, NULL);
    assert_ok(zoe_ambient_load(ambient, "list.txt", NULL, &error), error);
    assert_false(zoe_ambient_load(ambient, "none.txt", NULL, &error));
    assert_false(state_of(ambient, 1).playing);
    assert_int_equal(zoe_ambient_force(ambient, 4), 0);
    assert_int_equal(zoe_ambient_force(ambient, 3), 2);
    const char *const boxes[] = {"10 20 24 4", "10 20 24 4", "11 20 23 4", "0 0 0 0"};
    for (int i = 0; i < COUNT(boxes); i++) {
        zoe_ambient_draw(ambient, on->batch, NULL);
        shoot(on);
        assert_string_equal(lit_box(on), boxes[i]);
        zoe_ambient_update(ambient, 0.069);
    }
    zoe_ambient_free(ambient);
    zoe_image_free(&strip);
    require(leave_scratch_folder(NULL) == 0);
}

static void a_clip_with_a_section_plays_through_to_its_end(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(3, 1), (zoe_grid){.columns = 3});
    const zoe_clip *clip = zoe_sheet_add_grid_clip(
        sheet, &(zoe_grid_clip){.name = "Leap", .to = {2, 0}, .fps = 10, .section = {1, 1}}, NULL);
    zoe_ambient *ambient = zoe_ambient_create(1, NULL);
    require(zoe_ambient_add(ambient, &(zoe_ambient_entry){.sheet = sheet, .clip = clip}, NULL));
    zoe_ambient_force(ambient, 0);
    for (int frame = 0; frame < 3; frame++) {
        zoe_ambient_draw(ambient, on->batch, NULL);
        shoot(on);
        assert_color(shot_at(on, 0, 0), pattern_at(frame, 0));
        zoe_ambient_update(ambient, 0.1);
    }
    zoe_ambient_free(ambient);
    zoe_sheet_free(sheet);
}

static bool add_entries(void *user, zoe_error *error)
{
    zoe_ambient_entry entry = {1, user, zoe_sheet_find_clip(user, "Blink", NULL), {0, 0}, 0};
    zoe_ambient *ambient = zoe_ambient_create(1, error);
    int added = 0;
    while (ambient && added < 40 && zoe_ambient_add(ambient, &entry, error))
        added++;
    assert_int_equal(zoe_ambient_force(ambient, 1), added);
    zoe_ambient_free(ambient);
    return added == 40;
}

static void a_failed_addition_keeps_the_earlier_entries(void **state)
{
    (void)state;
    zoe_sheet *sheet = grid_sheet(pattern_image(2, 2), (zoe_grid){0});
    require(zoe_sheet_add_grid_clip(sheet, &(zoe_grid_clip){.name = "Blink", .fps = 100}, NULL));
    fail_each_allocation(add_entries, sheet);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(starts_match_the_chance_and_not_the_update_rate),
        test_on_stage(a_failed_addition_keeps_the_earlier_entries),
        test_on_stage(a_forced_record_plays_every_frame_once),
        test_on_stage(a_clip_with_a_section_plays_through_to_its_end),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

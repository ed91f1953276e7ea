/* Particle emitters. */
#include "stage.h"

#include <math.h>

/* Two 2x2 frames, red and green. Only the first has the marker "tip". */
static zoe_sheet *sparks(zoe_particles particles, const zoe_track *tracks, int track_count)
{
    zoe_image image = solid_image(4, 2, RED);
    fill_box(&image, (zoe_box){2, 0, 2, 2}, GREEN);
    zoe_builder *builder = builder_with(image, ZOE_FILTER_NEAREST);
    require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 2, .pivot = {1, 1}}, NULL) ==
            0);
    add_marker(builder, 0, (zoe_marker){.name = "tip", .position = {11, 1}});
    zoe_sheet *sheet = finish(builder);
    const zoe_grid_clip clip = {.name = "Spark",
                                .to = {1, 0},
                                .seconds = 1,
                                .tracks = tracks,
                                .track_count = track_count,
                                .particles = &particles};
    require(zoe_sheet_add_grid_clip(sheet, &clip, NULL));
    return sheet;
}

static zoe_emitter *emitter_of(const zoe_sheet *sheet, uint64_t seed, int most)
{
    zoe_error error;
    zoe_emitter *emitter = zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = sheet, .clip = "Spark", .position = {20, 20}, .seed = seed, .most = most},
        &error);
    assert_ok(emitter, error);
    return emitter;
}

static const char *drawn_box(stage *on, zoe_emitter *emitter)
{
    zoe_batch_set_camera(on->batch, &(zoe_camera){.zoom = 1, .snap = true});
    zoe_emitter_draw(emitter, on->batch, NULL);
    shoot(on);
    return lit_box(on);
}

static void a_particle_falls_slows_plays_its_clip_and_dies(void **state)
{
    for (int drag = 0; drag <= 2; drag += 2) {
        zoe_sheet *sheet = sparks(
            (zoe_particles){.speed = {100, 0}, .gravity = {0, 200}, .drag = (float)drag}, NULL, 0);
        zoe_emitter *emitter = emitter_of(sheet, 0, 0);
        zoe_emitter_burst(emitter, NULL);
        zoe_emitter_update(emitter, NULL, 0.6);
        /* With drag: 100 (1 - e^-1.2) / 2 = 34.9 across, and 200 (0.6 - 0.349) / 2 = 25.1 down. */
        assert_string_equal(drawn_box(*state, emitter), drag ? "54 44 2 2" : "79 55 2 2");
        assert_color(shot_at(*state, drag ? 54 : 79, drag ? 44 : 55), GREEN);
        zoe_emitter_update(emitter, NULL, 0.4);
        assert_int_equal(zoe_emitter_count(emitter), 0);
        zoe_emitter_free(emitter);
        zoe_sheet_free(sheet);
    }
}

static void tracks_are_curves_over_a_particles_life(void **state)
{
    const zoe_track tracks[] = {
        {ZOE_TRACK_SCALE,
         (zoe_track_key[]){{.value.vector = {1, 1}}, {.at = 1, .value.vector = {9, 9}}}, 2, false},
        {ZOE_TRACK_ALPHA, (zoe_track_key[]){{.value.number = 1}, {.at = 1}}, 2, false}};
    zoe_sheet *sheet = sparks((zoe_particles){.life = {8, 8}, .fits_clip = true}, tracks, 2);
    zoe_emitter *emitter = emitter_of(sheet, 0, 0);
    zoe_emitter_burst(emitter, &(zoe_transform){.position = {50, 50}, .scale = {1, 1}});
    zoe_emitter_update(emitter, NULL, 2);
    assert_string_equal(drawn_box(*state, emitter), "47 47 6 6");
    assert_near(shot_at(*state, 50, 50), 191, 0, 0);
    zoe_emitter_free(emitter);
    zoe_sheet_free(sheet);
}

static void particles_are_born_in_their_area(void **state)
{
    for (zoe_area area = 0; area <= ZOE_AREA_RING; area++) {
        zoe_sheet *sheet =
            sparks((zoe_particles){.burst = 3000, .area = area, .size = {30, 20}}, NULL, 0);
        zoe_emitter *emitter = emitter_of(sheet, 1, 4000);
        zoe_emitter_burst(emitter, NULL);
        assert_string_equal(drawn_box(*state, emitter), "4 9 32 22");
        assert_color(shot_at(*state, 6, 11), area == ZOE_AREA_BOX ? RED : BLACK);
        assert_color(shot_at(*state, 20, 20), area == ZOE_AREA_RING ? BLACK : RED);
        zoe_emitter_free(emitter);
        zoe_sheet_free(sheet);
    }
}

static void the_seed_and_the_time_decide_everything(void **state)
{
    (void)state;
    const zoe_particles fountain = {
        .rate = 333, .life = {0.1F, 0.5F}, .speed = {5, 50}, .spread = 360, .spin = {-9, 9}};
    zoe_sheet *sheet = sparks(fountain, NULL, 0);
    static uint8_t bytes[3][8192];
    uint64_t seed = 2;
    for (int trial = 0; trial < 12; trial++) {
        const int total = 1 + random_below(&seed, 3000);
        size_t sizes[3];
        for (int run = 0; run < 3; run++) {
            zoe_emitter *emitter = emitter_of(sheet, run == 2, trial % 2 ? 40 : 170);
            const long allocations = allocations_so_far();
            for (int left = total, piece; left; left -= piece) {
                piece = run == 1 ? 1 + random_below(&seed, SDL_min(left, 300)) : left;
                const size_t size = zoe_emitter_save(emitter, bytes[run], sizeof bytes[run]);
                zoe_emitter_update(emitter, NULL, 0.7);
                require(zoe_emitter_restore(emitter, bytes[run], size, NULL));
                zoe_emitter_update(emitter, NULL, piece / 1000.0);
            }
            assert_int_equal(allocations_so_far(), allocations);
            sizes[run] = zoe_emitter_save(emitter, bytes[run], sizeof bytes[run]);
            assert_in_range(zoe_emitter_count(emitter), SDL_min(total / 4, 25),
                            trial % 2 ? 40 : 125);
            zoe_emitter_free(emitter);
        }
        assert_memory_equal(bytes[0], bytes[1], sizes[0]);
        assert_memory_not_equal(bytes[0] + 80, bytes[2] + 80, 20);
    }
    zoe_sheet_free(sheet);
}

static void an_attached_emitter_rides_its_point_in_its_sprites_time(void **state)
{
    zoe_sheet *sheet = sparks((zoe_particles){.rate = 10, .life = {9, 9}}, NULL, 0);
    zoe_emitter *emitter = emitter_of(sheet, 0, 0);
    zoe_sprite torch;
    zoe_sprite_init(&torch, &(zoe_sprite_options){.sheet = sheet, .position = {60, 40}});
    torch.transform.flip = ZOE_FLIP_X;
    torch.frame = 0;
    require(zoe_emitter_attach(emitter, &torch, "tip", NULL) &&
            zoe_sprite_set_time_scale(&torch, 0.5, NULL));
    zoe_sprite_update(&torch, 1);
    zoe_emitter_update(emitter, NULL, 1);
    assert_int_equal(zoe_emitter_count(emitter), 5);
    torch.frame = 1;
    zoe_sprite_update(&torch, 1);
    zoe_sprite_destroy(&torch);
    zoe_emitter_update(emitter, NULL, 1);
    assert_int_equal(zoe_emitter_count(emitter), 5);
    assert_string_equal(drawn_box(*state, emitter), "49 39 2 2");
    zoe_emitter_free(emitter);
    zoe_sheet_free(sheet);
}

static bool create_and_attach(void *sheet, zoe_error *error)
{
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, NULL);
    zoe_emitter *emitter =
        zoe_emitter_create(&(zoe_emitter_options){.sheet = sheet, .clip = "Spark"}, error);
    const bool attached = emitter && zoe_emitter_attach(emitter, &sprite, NULL, error);
    zoe_emitter_free(emitter);
    zoe_sprite_destroy(&sprite);
    return attached;
}

static void bad_settings_and_failed_allocations_are_reported(void **state)
{
    (void)state;
    zoe_error error;
    zoe_sheet *sheet = sparks((zoe_particles){0}, NULL, 0);
    assert_null(zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = sheet, .clip = "Spark", .particles = &(zoe_particles){.drag = NAN}},
        &error));
    assert_contains(error.message, "the particles' drag is not within 0 to");
    fail_each_allocation(create_and_attach, sheet);
    zoe_sheet_free(sheet);
}

static void roll_back(zoe_emitter *emitter)
{
    uint8_t bytes[2048];
    const size_t size = zoe_emitter_save(emitter, bytes, sizeof bytes);
    require(size <= sizeof bytes);
    zoe_emitter_update(emitter, NULL, 1);
    require(zoe_emitter_restore(emitter, bytes, size, NULL));
}

static void nothing_is_thrown_from_where_the_point_is_not(void **state)
{
    zoe_sheet *sheet = sparks((zoe_particles){.rate = 10, .life = {9, 9}}, NULL, 0);
    zoe_emitter *emitter = emitter_of(sheet, 0, 0);
    zoe_sprite gun;
    zoe_sprite_init(&gun, &(zoe_sprite_options){.sheet = sheet, .position = {60, 40}});
    gun.frame = 1;
    require(zoe_emitter_attach(emitter, &gun, "tip", NULL));
    for (int shot = 0; shot < 2; shot++) {
        zoe_emitter_burst(emitter, NULL);
        assert_int_equal(zoe_emitter_count(emitter), 5 * shot);
        roll_back(emitter);
        gun.frame = 0;
        zoe_sprite_update(&gun, 0.5);
        assert_string_equal(drawn_box(*state, emitter), "69 39 2 2");
        gun.frame = 1;
        zoe_sprite_update(&gun, 0.1);
    }
    /* The end of its sprite has turned it off, in its saved bytes too. */
    zoe_sprite_destroy(&gun);
    roll_back(emitter);
    zoe_emitter_update(emitter, NULL, 1);
    assert_int_equal(zoe_emitter_count(emitter), 10);
    zoe_emitter_free(emitter);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_particle_falls_slows_plays_its_clip_and_dies),
        test_on_stage(tracks_are_curves_over_a_particles_life),
        test_on_stage(particles_are_born_in_their_area),
        test_on_stage(the_seed_and_the_time_decide_everything),
        test_on_stage(an_attached_emitter_rides_its_point_in_its_sprites_time),
        test_on_stage(bad_settings_and_failed_allocations_are_reported),
        test_on_stage(nothing_is_thrown_from_where_the_point_is_not),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

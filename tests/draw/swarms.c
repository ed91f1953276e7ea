/* A swarm looks just like its members drawn one by one. */
#include "stage.h"

#include <math.h>

typedef struct member {
    zoe_vec2 position;
    zoe_time born;
    float scale, degrees;
    zoe_color tint;
    uint16_t kind;
    uint8_t flip;
} member;

static zoe_sheet *make_kinds(zoe_swarm_kind kinds[4])
{
    zoe_image image = pattern_image(24, 7);
    fill_box(&image, (zoe_box){0, 0, 24, 1}, CLEAR);
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){.columns = 4, .pivot = {2, 5}});
    const zoe_keyframe even[] = {
        {.frame = 0}, {.frame = 1, .offset = {2, -1}}, {.frame = 3, .flip = ZOE_FLIP_X}};
    const zoe_keyframe uneven[] = {{.frame = 2, .duration = MS(30)},
                                   {.frame = 1, .duration = MS(170)},
                                   {.frame = 0, .duration = MS(50)}};
    const zoe_clip_desc clips[] = {
        {.name = "Loop", .keyframes = even, .keyframe_count = 3, .fps = 10, .loop = true},
        {.name = "Once", .keyframes = even, .keyframe_count = 3, .fps = 5},
        {.name = "Uneven",
         .keyframes = uneven,
         .keyframe_count = 3,
         .direction = ZOE_PING_PONG,
         .repeat = 3}};
    for (int i = 0; i < COUNT(clips); i++)
        kinds[i] = (zoe_swarm_kind){
            .sheet = sheet, .clip = zoe_clips_add(zoe_sheet_edit_clips(sheet), &clips[i], NULL)};
    kinds[3] = (zoe_swarm_kind){.sheet = sheet, .frame = 2};
    return sheet;
}

static void draw_one_by_one(zoe_batch *batch, const zoe_swarm *swarm, const member *members,
                            zoe_style style)
{
    for (const member *one = members; one < members + swarm->count; one++) {
        if (one->kind >= swarm->kind_count)
            continue;
        const zoe_swarm_kind *kind = &swarm->kinds[one->kind];
        zoe_pose pose = kind->clip ? zoe_clip_sample_ticks(kind->clip, swarm->now, one->born, 1)
                                   : (zoe_pose){.frame = kind->frame};
        zoe_transform at = {one->position, {1, 1}, 0, (zoe_flip)one->flip, 0};
        if (swarm->scales) {
            at.scale = (zoe_vec2){one->scale, one->scale};
            at.degrees = one->degrees;
            style.tint = one->tint;
        }
        at = zoe_pose_transform(pose, &at);
        style.use_depth = true;
        style.depth = swarm->unsorted ? members->position.y : floorf(one->position.y * 2) / 2;
        zoe_batch_draw(batch, kind->sheet, pose.frame, &at, &style);
    }
}

static void draw_bystanders(zoe_batch *batch)
{
    for (int i = 0; i < 8; i++)
        zoe_batch_draw_rect(batch, (zoe_rect){(float)i * 8, (float)i * 7.25F, 9, 9}, NULL);
}

static void a_swarm_matches_its_members_and_sorts_among_other_draws(void **state)
{
    stage *on = *state;
    static member members[700];
    zoe_swarm_kind kinds[4];
    zoe_sheet *sheet = make_kinds(kinds);
    zoe_image want = blank_image(STAGE_SIDE, STAGE_SIDE);
    uint64_t seed = 5;
    for (int trial = 0; trial < 32; trial++) {
        const bool snaps = trial & 1;
        for (member *one = members; one < members + COUNT(members); one++) {
            /* Without snapping, quarter pixels would put texels' edges on pixels' centres. */
            const int steps = snaps ? 8 : 2;
            one->position.x = (float)random_below(&seed, 200 * steps) / (float)steps - 40;
            one->position.y = (float)random_below(&seed, 100 * steps) / (float)steps - 20;
            one->born = MS(50) * random_below(&seed, 30) + random_below(&seed, 2);
            one->scale = (float)(1 + random_below(&seed, 2));
            one->degrees = (float)random_below(&seed, 4) * 90;
            one->tint = (zoe_color){255, (Uint8)random_below(&seed, 256), 255, 255};
            one->kind = (uint16_t)random_below(&seed, 5);
            one->flip = (uint8_t)random_below(&seed, 4);
        }
        const zoe_swarm swarm = {.kinds = kinds,
                                 .kind_count = COUNT(kinds),
                                 .now = MS(1200),
                                 .count = trial & 2 ? COUNT(members) : 100,
                                 .positions = &members->position,
                                 .kind_indexes = &members->kind,
                                 .births = &members->born,
                                 .flips = &members->flip,
                                 .scales = trial & 4 ? &members->scale : NULL,
                                 .degrees = trial & 4 ? &members->degrees : NULL,
                                 .tints = trial & 4 ? &members->tint : NULL,
                                 .stride = sizeof *members,
                                 .unsorted = trial & 8};
        const zoe_style style = {.tint = WHITE, .flash = {0, 0, 255, trial & 16 ? 90 : 0}};
        zoe_batch_set_camera(on->batch,
                             &(zoe_camera){.position = {3, -4}, .zoom = 2, .snap = snaps});
        draw_one_by_one(on->batch, &swarm, members, style);
        draw_bystanders(on->batch);
        shoot(on);
        const zoe_batch_stats apart = zoe_batch_get_stats(on->batch);
        memcpy(want.pixels, on->shot.pixels, sizeof(zoe_color[STAGE_SIDE][STAGE_SIDE]));
        zoe_batch_draw_swarm(on->batch, &swarm, &style);
        draw_bystanders(on->batch);
        shoot(on);
        assert_same_image(&on->shot, &want);
        assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, apart.draw_calls);
    }
    zoe_image_free(&want);
    zoe_sheet_free(sheet);
}

static void packed_arrays_and_wild_members_allocate_nothing_in_a_steady_frame(void **state)
{
    stage *on = *state;
    static zoe_vec2 positions[2000];
    static zoe_time births[COUNT(positions)];
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30F, -3e9F};
    zoe_swarm_kind kinds[4];
    zoe_sheet *sheet = make_kinds(kinds);
    for (int i = 0; i < COUNT(positions); i++) {
        positions[i] = (zoe_vec2){wild[i % 5], i % 3 ? wild[i / 5 % 5] : 5};
        births[i] = i % 2 ? INT64_MIN : INT64_MAX;
    }
    positions[1000] = (zoe_vec2){12, 24};
    const zoe_swarm swarm = {.kinds = kinds,
                             .kind_count = 1,
                             .count = COUNT(positions),
                             .positions = positions,
                             .births = births};
    for (int frame = 0; frame < 2; frame++) {
        const long before = allocations_so_far();
        zoe_batch_draw_swarm(on->batch, &swarm, NULL);
        require(!frame || allocations_so_far() == before);
        shoot(on);
        assert_string_equal(lit_box(on), "10 20 6 6");
    }
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_swarm_matches_its_members_and_sorts_among_other_draws),
        test_on_stage(packed_arrays_and_wild_members_allocate_nothing_in_a_steady_frame),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

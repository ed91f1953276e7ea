/* The batch's order, its pages and its lifetime. */
#include "stage.h"

#include <math.h>

static zoe_sheet *square(int side, zoe_color color)
{
    return grid_sheet(solid_image(side, side, color), (zoe_grid){0});
}

static void draw_xy(zoe_batch *batch, const zoe_sheet *sheet, float x, float y)
{
    zoe_transform transform = zoe_transform_make(x, y);
    zoe_batch_draw(batch, sheet, 0, &transform, NULL);
}

/* None on SDL2 itself; sdl2-compat converts the colours of each call into new memory. */
static long allocations_of_sdl(SDL_Renderer *renderer)
{
    static const SDL_Vertex nothing[1998];
    long before = allocations_so_far();
    require(SDL_RenderGeometry(renderer, NULL, nothing, COUNT(nothing), NULL, 0) == 0);
    return allocations_so_far() - before;
}

static void a_crowd_from_many_sheets_is_one_call_and_allocates_nothing(void **state)
{
    stage *on = *state;
    zoe_sheet *sheets[8];
    for (int i = 0; i < COUNT(sheets); i++)
        sheets[i] = square(8, pattern_at(i, i));
    long allocations = 0;
    for (int frame = 0; frame < 3; frame++) {
        allocations = allocations_so_far();
        for (int i = 0; i < 1000; i++)
            draw_xy(on->batch, sheets[i % 8], (float)(i % 2 ? i % 100 : 500),
                    (float)((i * 37 + frame) % 100));
        require(zoe_batch_flush(on->batch, NULL) &&
                (!on->renderer || SDL_RenderFlush(on->renderer) == 0));
    }
    allocations = allocations_so_far() - allocations;
    assert_in_range(allocations, 0, on->renderer ? allocations_of_sdl(on->renderer) : 0);
    zoe_batch_stats stats = zoe_batch_get_stats(on->batch);
    assert_int_equal(stats.draw_calls, 1);
    assert_int_equal(stats.quads, 500);
    assert_int_equal(stats.culled, 500);
    for (int i = 0; i < COUNT(sheets); i++)
        zoe_sheet_free(sheets[i]);
}

typedef struct ticket {
    int layer;
    float depth;
    int number;
    struct ticket **last;
} ticket;

static void check_turn(SDL_Renderer *renderer, void *user)
{
    (void)renderer;
    ticket *own = user;
    const ticket *last = *own->last;
    require(
        !last || last->layer < own->layer ||
        (last->layer == own->layer &&
         (last->depth < own->depth || (last->depth == own->depth && last->number < own->number))));
    *own->last = own;
    own->last = NULL;
}

static void the_order_is_layer_then_depth_then_submission(void **state)
{
    stage *on = *state;
    static ticket tickets[3000];
    const float depths[] = {-1e30F, -2.5F, -0.0F, 0, 1e-20F, 0.1F, 300, 300.001F, INFINITY};
    const int layers[] = {SDL_MIN_SINT32, -1, 0, 1, 5000, SDL_MAX_SINT32};
    uint64_t seed = 1;
    for (int count = 3; count <= COUNT(tickets); count *= 10) {
        ticket *last = NULL;
        for (int i = 0; i < count; i++) {
            tickets[i] = (ticket){layers[random_below(&seed, COUNT(layers))], 0, i, &last};
            tickets[i].depth = depths[random_below(&seed, COUNT(depths))];
            zoe_batch_call(on->batch, check_turn, &tickets[i], tickets[i].layer, tickets[i].depth);
        }
        shoot(on);
        for (int i = 0; i < count; i++)
            assert_null(tickets[i].last);
    }
}

static void fill_green(SDL_Renderer *renderer, void *user)
{
    SDL_SetRenderDrawColor(renderer, 0, 255, 0, 255);
    SDL_RenderFillRect(renderer, user);
}

static void the_games_own_calls_join_the_order(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_sheet *red = square(10, RED);
    zoe_sheet *blue = square(10, BLUE);
    draw_xy(on->batch, blue, 0, 6);
    zoe_batch_call(on->batch, fill_green, &(SDL_Rect){0, 3, 10, 10}, 0, 3);
    draw_xy(on->batch, red, 0, 0);
    zoe_sheet_free(red);
    zoe_sheet_free(blue);
    shoot(on);
    assert_color(shot_at(on, 5, 2), RED);
    assert_color(shot_at(on, 5, 5), GREEN);
    assert_color(shot_at(on, 5, 7), BLUE);
    assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, 2);
}

static void the_renderers_state_is_left_as_it_was(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_sheet *sheet = square(10, RED);
    SDL_Texture *target = SDL_GetRenderTarget(on->renderer);
    SDL_Rect clip = {1, 2, 30, 40};
    SDL_SetRenderDrawColor(on->renderer, 1, 2, 3, 4);
    SDL_SetRenderDrawBlendMode(on->renderer, SDL_BLENDMODE_MOD);
    SDL_RenderSetClipRect(on->renderer, &clip);
    draw_xy(on->batch, sheet, 0, 0);
    zoe_batch_draw_line(on->batch, (zoe_vec2){0, 0}, (zoe_vec2){9, 4}, NULL);
    require(zoe_batch_flush(on->batch, NULL));
    zoe_color color;
    SDL_BlendMode blend;
    SDL_GetRenderDrawColor(on->renderer, &color.r, &color.g, &color.b, &color.a);
    SDL_GetRenderDrawBlendMode(on->renderer, &blend);
    SDL_RenderGetClipRect(on->renderer, &clip);
    SDL_RenderSetClipRect(on->renderer, NULL);
    SDL_SetRenderDrawBlendMode(on->renderer, SDL_BLENDMODE_NONE);
    assert_color(color, ((zoe_color){1, 2, 3, 4}));
    assert_int_equal(blend, SDL_BLENDMODE_MOD);
    assert_int_equal(clip.h, 40);
    assert_ptr_equal(SDL_GetRenderTarget(on->renderer), target);
    zoe_sheet_free(sheet);
}

static void both_reset_events_leave_the_next_picture_the_same(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_sheet *sheet = grid_sheet(pattern_image(20, 20), (zoe_grid){0});
    const Uint32 events[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (int i = 0; i < COUNT(events); i++) {
        zoe_box source;
        SDL_Texture *page = zoe_batch_frame_texture(on->batch, sheet, 0, &source, NULL, NULL);
        require(page);
        draw_xy(on->batch, sheet, 0, 0);
        /* What losing the device does to a texture. */
        if (events[i] == SDL_RENDER_DEVICE_RESET)
            SDL_UpdateTexture(page, &(SDL_Rect){source.x, source.y, 20, 20}, (Uint32[400]){0}, 80);
        require(SDL_PushEvent(&(SDL_Event){.type = events[i]}) == 1);
        shoot(on);
        assert_string_equal(lit_box(on), "0 0 20 20");
        assert_color(shot_at(on, 7, 9), pattern_at(7, 9));
    }
    zoe_sheet_free(sheet);
}

static void freed_sheets_give_their_space_back_and_harm_no_other(void **state)
{
    stage *on = *state;
    zoe_sheet *live[6] = {0};
    uint64_t seed = 9;
    for (int round = 0; round < 600; round++) {
        int slot = round < COUNT(live) ? round : random_below(&seed, COUNT(live));
        int width = 1 + random_below(&seed, 20);
        zoe_sheet_free(live[slot]);
        live[slot] =
            grid_sheet(solid_image(width * 4, 1 + random_below(&seed, 30), pattern_at(slot, 0)),
                       (zoe_grid){.columns = 4});
        for (int i = 0; i < COUNT(live); i++)
            draw_xy(on->batch, live[i], (float)i * 21, 0);
        shoot(on);
        for (int i = 0; i <= SDL_min(round, COUNT(live) - 1); i++)
            assert_color(shot_at(on, i * 21, 0), pattern_at(i, 0));
        assert_int_equal(zoe_batch_get_stats(on->batch).pages, 1);
    }
    for (int i = 0; i < COUNT(live); i++)
        zoe_sheet_free(live[i]);
    shoot(on);
    assert_int_equal(zoe_batch_get_stats(on->batch).texture_bytes, 0);
}

static void an_oversized_frame_and_a_replaced_image_are_drawn(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = square(300, RED);
    zoe_image green = solid_image(300, 300, GREEN);
    draw_xy(on->batch, sheet, -290, -290);
    shoot(on);
    assert_string_equal(lit_box(on), "0 0 10 10");
    require(zoe_sheet_replace_image(sheet, 0, &green, NULL));
    draw_xy(on->batch, sheet, 0, 0);
    shoot(on);
    assert_color(shot_at(on, 100, 100), GREEN);
    assert_int_equal(zoe_batch_get_stats(on->batch).pages, 1);
    zoe_image_free(&green);
    zoe_batch_free(on->batch);
    on->batch = NULL;
    zoe_sheet_free(sheet);
}

static void a_mesh_is_textured_and_stays_in_the_run(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(4, 4), (zoe_grid){0});
    const zoe_mesh_vertex corners[] = {{{0, 0}, {0, 0}}, {{80, 0}, {4, 0}}, {{0, 80}, {0, 4}}};
    zoe_error error;
    draw_xy(on->batch, sheet, 100, 100);
    zoe_batch_draw_mesh(on->batch, sheet, 0, &(zoe_mesh){corners, 3, (int[]){0, 1, 2}, 3}, NULL);
    shoot(on);
    assert_color(shot_at(on, 66, 5), pattern_at(3, 0));
    assert_color(shot_at(on, 25, 45), pattern_at(1, 2));
    assert_color(shot_at(on, 60, 60), BLACK);
    assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, 1);
    zoe_batch_draw_mesh(on->batch, sheet, 0, &(zoe_mesh){corners, 3, (int[]){0, 1, 3}, 3}, NULL);
    assert_false(zoe_batch_flush(on->batch, &error));
    assert_contains(error.message, "index 2 is 3, but it has 3 vertices");
    zoe_sheet_free(sheet);
}

static void wild_numbers_draw_nothing_wrong(void **state)
{
    stage *on = *state;
    const float wild[] = {NAN,   INFINITY, -INFINITY, 1e38F, -1e20F, 3e9F, 1e7F,
                          30000, -5000,    1e-30F,    0,     1,      40};
    zoe_sheet *sheet = square(8, RED);
    uint64_t seed = 2;
    for (int trial = 0; trial < 3000; trial++) {
        float v[9];
        for (int i = 0; i < COUNT(v); i++)
            v[i] = random_below(&seed, 3) ? (float)(1 + i) : wild[random_below(&seed, COUNT(wild))];
        zoe_transform transform = {
            {v[0], v[1]}, {v[2], v[3]}, trial % 2 ? v[4] : 0, (zoe_flip)trial, 0};
        zoe_rect box = {v[5], v[6], v[7], v[3]};
        zoe_style style = {.tint = WHITE,
                           .depth = v[4],
                           .use_depth = true,
                           .use_crop = trial % 5 == 0,
                           .crop = box};
        zoe_mesh_vertex corners[] = {
            {{v[0], v[1]}, {v[2], v[3]}}, {{v[4], v[5]}, {0, 0}}, {{v[6], v[7]}, {8, 8}}};
        zoe_batch_set_camera(on->batch,
                             &(zoe_camera){.zoom = trial % 7 ? 1 : v[8], .snap = trial % 3 == 0});
        zoe_batch_draw(on->batch, sheet, trial % 11 ? 0 : trial - 20, &transform, &style);
        zoe_batch_draw_nine_slice(on->batch, sheet, 0, box, v[2],
                                  &(zoe_slices){.left = 2, .fill_x = ZOE_FILL_MIRROR}, &style);
        zoe_batch_draw_mesh(on->batch, sheet, 0, &(zoe_mesh){corners, 3, (int[]){0, 1, 2}, 3},
                            &style);
        style.tint = RED;
        zoe_batch_draw_line(on->batch, transform.position, transform.scale, &style);
        zoe_batch_draw_rect(on->batch, box, &style);
        if (trial % 20)
            continue;
        shoot(on);
        for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++)
            require(on->shot.pixels[i].g == 0);
    }
    zoe_sheet_free(sheet);
}

static void meddle(SDL_Renderer *renderer, void *user)
{
    (void)renderer;
    stage *on = user;
    zoe_batch_draw_rect(on->batch, (zoe_rect){0, 0, 5, 5}, NULL);
    assert_false(zoe_batch_flush(on->batch, NULL));
    zoe_batch_free(on->batch);
}

static void a_callback_that_meddles_with_its_batch_gets_an_error(void **state)
{
    stage *on = *state;
    zoe_error error;
    zoe_batch_call(on->batch, meddle, on, 0, 0);
    zoe_batch_draw_rect(on->batch, (zoe_rect){0, 9, 5, 5}, NULL);
    assert_false(zoe_batch_flush(on->batch, &error));
    assert_contains(error.message, "a callback cannot draw");
    on->batch = NULL;
}

static void draw_everything(zoe_batch *batch, const zoe_sheet *sheet)
{
    const zoe_mesh_vertex corners[] = {{{0, 0}, {0, 0}}, {{8, 0}, {4, 0}}, {{0, 8}, {0, 4}}};
    zoe_batch_draw(batch, sheet, 1, &(zoe_transform){{9, 9}, {1, 1}, 90, ZOE_FLIP_X, 0},
                   &(zoe_style){.tint = WHITE, .flash = RED});
    zoe_batch_draw(batch, sheet, ZOE_WHOLE_IMAGE, NULL, NULL);
    zoe_batch_draw_mesh(batch, sheet, 0, &(zoe_mesh){corners, 3, (int[]){0, 1, 2}, 3}, NULL);
    zoe_batch_draw_rect(batch, (zoe_rect){0, 0, 4, 4}, NULL);
    zoe_batch_draw_quads(batch, sheet, &(zoe_quad){.rect = {1, 1, 6, 6}}, 1, NULL);
    zoe_batch_draw_swarm(batch,
                         &(zoe_swarm){.kinds = &(zoe_swarm_kind){.sheet = sheet},
                                      .kind_count = 1,
                                      .count = 1,
                                      .positions = &(zoe_vec2){3, 3}},
                         NULL);
}

static bool draw_with_faults(void *user, zoe_error *error)
{
    stage *on = user;
    allow_faults(false);
    zoe_sheet *sheet = grid_sheet(pattern_image(12, 6), (zoe_grid){.columns = 2});
    /* SDL's renderers keep memory of their own, so each attempt has a new one. */
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 32, 32, 32, SDL_PIXELFORMAT_RGBA8888);
    SDL_Renderer *renderer = on->renderer ? SDL_CreateSoftwareRenderer(surface) : NULL;
    const zoe_batch_options options = {.page_size = 16};
    allow_faults(true);
    zoe_batch *batch = renderer              ? zoe_batch_create(renderer, &options, error)
                       : on->canvas->context ? zoe_batch_create_gl(&options, error)
                                             : zoe_batch_create_surface(surface, &options, error);
    draw_everything(batch, sheet);
    bool drawn = batch && zoe_batch_flush(batch, error);
    allow_faults(false);
    /* Whatever failed, the next frame is whole. */
    draw_everything(batch, sheet);
    zoe_error next = {0};
    assert_ok(!batch || zoe_batch_flush(batch, &next), next);
    require(!batch || zoe_batch_get_stats(batch).quads == 5);
    zoe_batch_free(batch);
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    zoe_sheet_free(sheet);
    allow_faults(true);
    return drawn;
}

static void each_allocation_may_fail_while_drawing(void **state)
{
    fail_each_allocation(draw_with_faults, *state);
}

static void bars_flashes_and_additive_sprites_share_the_sprites_call(void **state)
{
    stage *on = *state;
    zoe_builder *builder = builder_with(solid_image(6, 6, RED), ZOE_FILTER_LINEAR);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 6, 6}});
    zoe_sheet *sheet = finish(builder);
    for (int i = 0; i < 12; i++) {
        zoe_transform at = zoe_transform_make(0, (float)i * 10);
        zoe_batch_draw(on->batch, sheet, 0, &at,
                       &(zoe_style){.tint = WHITE,
                                    .flash = {0, 0, 255, i % 3 ? 0 : 128},
                                    .blend = i % 2 ? ZOE_BLEND_ADD : ZOE_BLEND_ALPHA});
        zoe_batch_draw_rect(on->batch, (zoe_rect){0, (float)i * 10 + 7, 6, 2}, NULL);
    }
    shoot_over(on, GREEN);
    assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, 1);
    assert_near(shot_at(on, 3, 3), 127, 0, 128);
    assert_near(shot_at(on, 3, 13), 255, 255, 0);
    assert_color(shot_at(on, 0, 17), WHITE);
    zoe_sheet_free(sheet);
}

static void a_camera_that_knows_its_size_drops_draws_at_once(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = square(8, RED);
    zoe_batch_set_camera(on->batch, &(zoe_camera){.zoom = 1, .size = {50, 50}});
    draw_xy(on->batch, sheet, 45, 0);
    const long before = allocations_so_far();
    for (int i = 0; i < 5000; i++)
        draw_xy(on->batch, sheet, 50 + (float)i, 0);
    assert_int_equal(allocations_so_far(), before);
    shoot(on);
    assert_string_equal(lit_box(on), "45 0 8 8");
    assert_int_equal(zoe_batch_get_stats(on->batch).culled, 5000);
    zoe_sheet_free(sheet);
}

static void a_sheet_that_is_still_being_built_is_refused(void **state)
{
    const stage *on = *state;
    zoe_error error;
    zoe_builder *builder = builder_with(solid_image(4, 4, RED), ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 4, 4}});
    assert_false(zoe_batch_preload(on->batch, zoe_builder_sheet(builder), &error));
    assert_contains(error.message, "zoe_builder_finish");
    assert_null(zoe_sheet_bake_skin(zoe_builder_sheet(builder), &(zoe_skin){0}, &error));
    assert_contains(error.message, "zoe_builder_finish");
    zoe_builder_free(builder);
}

static void normals_can_be_drawn_beside_the_games_own_texture(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    SDL_Texture *texture =
        SDL_CreateTexture(on->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 4, 4);
    zoe_image map = solid_image(4, 4, BLUE);
    zoe_builder *builder = builder_with(solid_image(4, 4, RED), ZOE_FILTER_NEAREST);
    require(zoe_builder_set_map(builder, 0, ZOE_MAP_NORMAL, &map, NULL) &&
            zoe_builder_add_texture(builder, texture, NULL) == 1);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 4, 4}});
    add_frame(builder, (zoe_frame_desc){.image = 1, .source = {0, 0, 4, 4}});
    zoe_sheet *sheet = finish(builder);
    draw_xy(on->batch, zoe_sheet_normals(sheet), 0, 0);
    shoot(on);
    assert_color(shot_at(on, 0, 0), BLUE);
    zoe_sheet_free(sheet);
    zoe_image_free(&map);
    SDL_DestroyTexture(texture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_crowd_from_many_sheets_is_one_call_and_allocates_nothing),
        test_on_stage(the_order_is_layer_then_depth_then_submission),
        test_on_stage(the_games_own_calls_join_the_order),
        test_on_stage(the_renderers_state_is_left_as_it_was),
        test_on_stage(both_reset_events_leave_the_next_picture_the_same),
        test_on_stage(freed_sheets_give_their_space_back_and_harm_no_other),
        test_on_stage(an_oversized_frame_and_a_replaced_image_are_drawn),
        test_on_stage(a_mesh_is_textured_and_stays_in_the_run),
        test_on_stage(wild_numbers_draw_nothing_wrong),
        test_on_stage(a_callback_that_meddles_with_its_batch_gets_an_error),
        test_on_stage(each_allocation_may_fail_while_drawing),
        test_on_stage(bars_flashes_and_additive_sprites_share_the_sprites_call),
        test_on_stage(a_camera_that_knows_its_size_drops_draws_at_once),
        test_on_stage(a_sheet_that_is_still_being_built_is_refused),
        test_on_stage(normals_can_be_drawn_beside_the_games_own_texture),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

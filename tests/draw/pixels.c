/* What frames look like on the screen. */
#include "stage.h"

#include <math.h>

static void draw_at(stage *on, const zoe_sheet *sheet, int frame, zoe_transform transform)
{
    zoe_batch_draw(on->batch, sheet, frame, &transform, NULL);
}

/* Each screen pixel must be the pixel of `original` that the transform puts under its centre. */
static void assert_shows(const stage *on, const zoe_image *original, zoe_vec2 pivot,
                         zoe_transform transform)
{
    zoe_image want = solid_image(STAGE_SIDE, STAGE_SIDE, BLACK);
    for (int row = 0; row < STAGE_SIDE; row++) {
        for (int column = 0; column < STAGE_SIDE; column++) {
            zoe_vec2 local;
            require(zoe_transform_unapply(
                &transform, (zoe_vec2){(float)column + 0.5F, (float)row + 0.5F}, &local));
            int x = (int)floorf(local.x + pivot.x);
            int y = (int)floorf(local.y + pivot.y);
            if (x >= 0 && y >= 0 && x < original->width && y < original->height &&
                original->pixels[y * original->width + x].a)
                want.pixels[row * STAGE_SIDE + column] = original->pixels[y * original->width + x];
        }
    }
    assert_same_image(&on->shot, &want);
    zoe_image_free(&want);
}

static zoe_transform oriented(int orientation, float scale)
{
    int quarters = orientation / 4;
    return (zoe_transform){
        {64, 64}, {scale, scale}, (float)quarters * 90, (zoe_flip)(orientation % 4), 0};
}

static void a_flip_mirrors_trimmed_content_about_the_pivot(void **state)
{
    zoe_builder *builder = builder_with(solid_image(18, 5, RED), ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){
                           .source = {0, 0, 18, 5}, .trim_x = 3, .width = 32, .pivot = {16, 0}});
    zoe_sheet *sheet = finish(builder);
    draw_at(*state, sheet, 0, (zoe_transform){{16, 0}, {1, 1}, 0, ZOE_FLIP_X, 0});
    shoot(*state);
    assert_string_equal(lit_box(*state), "11 0 18 5");
    zoe_sheet_free(sheet);
}

/* Paints a random frame into `original`, and packs it trimmed and turned. */
static zoe_sheet *pack_random(uint64_t *seed, zoe_image *original)
{
    zoe_frame_desc desc = {.turn = random_below(seed, 4) * 90};
    int *sizes[] = {&desc.trim_x,   &desc.trim_y, &desc.source.x,
                    &desc.source.y, &desc.width,  &desc.height};
    for (int i = 0; i < COUNT(sizes); i++)
        *sizes[i] = random_below(seed, 5);
    int w = 1 + random_below(seed, 19);
    int h = 1 + random_below(seed, 19);
    desc.width += desc.trim_x + w;
    desc.height += desc.trim_y + h;
    desc.source.w = desc.turn % 180 ? h : w;
    desc.source.h = desc.turn % 180 ? w : h;
    desc.pivot.x = (float)random_below(seed, desc.width);
    desc.pivot.y = (float)random_below(seed, desc.height);
    *original = blank_image(desc.width, desc.height);
    zoe_image atlas = solid_image(25, 25, MAGENTA);
    for (int i = 0; i < w * h; i++) {
        int x = i % w;
        int y = i / w;
        const SDL_Point packed[] = {{x, y}, {h - 1 - y, x}, {w - 1 - x, h - 1 - y}, {y, w - 1 - x}};
        SDL_Point at = packed[desc.turn / 90];
        zoe_color color = random_below(seed, 5) ? pattern_at(x * 9, y * 9) : CLEAR;
        fill_box(original, (zoe_box){desc.trim_x + x, desc.trim_y + y, 1, 1}, color);
        fill_box(&atlas, (zoe_box){desc.source.x + at.x, desc.source.y + at.y, 1, 1}, color);
    }
    zoe_builder *builder = builder_with(atlas, ZOE_FILTER_NEAREST);
    add_frame(builder, desc);
    return finish(builder);
}

static void packed_frames_match_their_originals_in_every_orientation(void **state)
{
    uint64_t seed = 7;
    for (int trial = 0; trial < 24; trial++) {
        zoe_image original;
        zoe_sheet *sheet = pack_random(&seed, &original);
        for (int orientation = 0; orientation < 16; orientation++) {
            zoe_transform transform = oriented(orientation, (float)(1 + trial % 2));
            draw_at(*state, sheet, 0, transform);
            shoot(*state);
            assert_shows(*state, &original, zoe_sheet_frame(sheet, 0).pivot, transform);
        }
        zoe_sheet_free(sheet);
        zoe_image_free(&original);
    }
}

static void a_square_turned_about_its_centre_keeps_its_box(void **state)
{
    zoe_image original = pattern_image(64, 64);
    zoe_sheet *sheet = grid_sheet(pattern_image(64, 64), (zoe_grid){.anchor = {0.5F, 0.5F}});
    draw_at(*state, sheet, 0, oriented(4, 1));
    shoot(*state);
    assert_string_equal(lit_box(*state), "32 32 64 64");
    assert_shows(*state, &original, (zoe_vec2){32, 32}, oriented(4, 1));
    zoe_sheet_free(sheet);
    zoe_image_free(&original);
}

static void a_frame_at_any_angle_keeps_its_first_and_last_texels(void **state)
{
    zoe_image image = solid_image(4, 4, RED);
    fill_box(&image, (zoe_box){3, 3, 1, 1}, GREEN);
    fill_box(&image, (zoe_box){0, 0, 1, 1}, BLUE);
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){.anchor = {0.5F, 0.5F}});
    draw_at(*state, sheet, 0, (zoe_transform){{64, 64}, {16, 16}, 45, ZOE_FLIP_NONE, 0});
    shoot(*state);
    assert_color(shot_at(*state, 64, 64 - 34), BLUE);
    assert_color(shot_at(*state, 64, 64 + 34), GREEN);
    assert_color(shot_at(*state, 64, 64 + 18), RED);
    zoe_sheet_free(sheet);
}

static void the_games_own_texture_is_drawn_and_left_as_it_was(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_image image = pattern_image(22, 9);
    zoe_image cell = blank_image(9, 9);
    for (int i = 0; i < 81; i++)
        cell.pixels[i] = pattern_at(13 + i % 9, i / 9);
    SDL_Texture *texture =
        SDL_CreateTexture(on->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 22, 9);
    require(SDL_UpdateTexture(texture, NULL, image.pixels, 22 * 4) == 0);
    SDL_SetTextureColorMod(texture, 9, 8, 7);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    zoe_sheet *sheet =
        zoe_sheet_from_texture(texture, &(zoe_grid){.columns = 2, .spacing = 4}, NULL);
    for (int orientation = 0; orientation < 16; orientation++) {
        draw_at(on, sheet, 1, oriented(orientation, 1));
        shoot(on);
        assert_shows(on, &cell, (zoe_vec2){0, 0}, oriented(orientation, 1));
    }
    zoe_color mod = {.a = 255};
    SDL_BlendMode blend;
    SDL_GetTextureColorMod(texture, &mod.r, &mod.g, &mod.b);
    SDL_GetTextureBlendMode(texture, &blend);
    assert_color(mod, ((zoe_color){9, 8, 7, 255}));
    assert_int_equal(blend, SDL_BLENDMODE_ADD);
    zoe_sheet_free(sheet);
    SDL_DestroyTexture(texture);
    zoe_image_free(&image);
    zoe_image_free(&cell);
}

static void a_neighbours_colour_never_bleeds_in(void **state)
{
    const float scales[] = {0.3F, 0.75F, 1, 1.5F, 2, 3.3F, 7};
    for (int filter = 0; filter < 2; filter++) {
        zoe_image image = solid_image(24, 24, BLUE);
        fill_box(&image, (zoe_box){8, 8, 8, 8}, RED);
        zoe_builder *builder = builder_with(image, (zoe_filter)filter);
        require(zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 3, .rows = 3}, NULL) == 0);
        zoe_sheet *sheet = finish(builder);
        for (int i = 0; i < 2 * COUNT(scales); i++) {
            float scale = scales[i / 2];
            draw_at(*state, sheet, 4,
                    (zoe_transform){
                        {10.5F, 10.5F}, {scale, scale}, i % 2 ? 8.0F : 0.0F, ZOE_FLIP_NONE, 0});
            shoot(*state);
            assert_string_not_equal(lit_box(*state), "0 0 0 0");
            for (int pixel = 0; pixel < STAGE_SIDE * STAGE_SIDE; pixel++)
                require(shot_at(*state, pixel % STAGE_SIDE, pixel / STAGE_SIDE).b == 0);
        }
        zoe_sheet_free(sheet);
    }
}

static void a_linear_filter_leaves_edges_soft_and_undarkened(void **state)
{
    zoe_image image = blank_image(8, 8);
    fill_box(&image, (zoe_box){3, 3, 2, 2}, WHITE);
    zoe_builder *builder = builder_with(image, ZOE_FILTER_LINEAR);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 8, 8}});
    zoe_sheet *sheet = finish(builder);
    const zoe_transform large = {{0, 0}, {8, 8}, 0, ZOE_FLIP_NONE, 0};
    draw_at(*state, sheet, 0, large);
    shoot_over(*state, WHITE);
    for (int x = 0; x < 64; x++)
        assert_in_range(shot_at(*state, x, 32).r, 250, 255);
    draw_at(*state, sheet, 0, large);
    shoot(*state);
    assert_in_range(shot_at(*state, 22, 32).r, 20, 140);
    zoe_sheet_free(sheet);
}

static void snapping_rounds_and_keeps_distances(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(1, 1, WHITE), (zoe_grid){0});
    zoe_camera camera = {.position = {0, 300}, .zoom = 1, .snap = true};
    zoe_batch_set_camera(on->batch, &camera);
    draw_at(on, sheet, 0, zoe_transform_make(5, 319.94F));
    shoot(on);
    assert_string_equal(lit_box(on), "5 20 1 1");
    for (int tenth = 0; tenth < 30; tenth++) {
        camera.position = (zoe_vec2){-20 + (float)tenth / 10, 0};
        zoe_batch_set_camera(on->batch, &camera);
        draw_at(on, sheet, 0, zoe_transform_make(0, 0));
        draw_at(on, sheet, 0, zoe_transform_make(10.5F, 0));
        shoot(on);
        assert_contains(lit_box(on), " 0 12 1");
    }
    zoe_sheet_free(sheet);
}

static void the_camera_is_taken_at_submission_and_maps_both_ways(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(2, 2, WHITE), (zoe_grid){0});
    zoe_camera camera = {.position = {100, 50}, .origin = {64, 64}, .zoom = 3};
    assert_vec2(zoe_camera_to_screen(&camera, (zoe_vec2){102, 49}), 70, 61);
    assert_vec2(zoe_camera_to_world(&camera, (zoe_vec2){70, 61}), 102, 49);
    zoe_batch_set_camera(on->batch, &camera);
    draw_at(on, sheet, 0, zoe_transform_make(102, 49));
    zoe_batch_set_camera(on->batch, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "70 61 6 6");
    zoe_sheet_free(sheet);
}

static void a_crop_is_in_original_pixels_whatever_the_flip(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(16, 8), (zoe_grid){0});
    zoe_style style = zoe_style_make();
    style.use_crop = true;
    style.crop = (zoe_rect){2, -5, 4, 8};
    zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){{20, 10}, {1, 1}, 0, ZOE_FLIP_X, 0},
                   &style);
    shoot(on);
    assert_string_equal(lit_box(on), "14 10 4 3");
    assert_color(shot_at(on, 14, 11), pattern_at(5, 1));
    zoe_sheet_free(sheet);
}

static void tint_flash_and_blend_modes_give_their_colours(void **state)
{
    stage *on = *state;
    zoe_image image = solid_image(3, 1, (zoe_color){200, 100, 0, 255});
    image.pixels[1] = CLEAR;
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){0});
    const zoe_style styles[] = {{.tint = {128, 255, 255, 255}},
                                {.tint = {255, 255, 255, 128}},
                                {.tint = WHITE, .flash = BLUE},
                                {.tint = WHITE, .flash = {0, 0, 255, 128}},
                                {.tint = WHITE, .blend = ZOE_BLEND_ADD},
                                {.tint = WHITE, .blend = ZOE_BLEND_MULTIPLY},
                                {.tint = {255, 255, 255, 0}, .flash = BLUE}};
    const int want[][3] = {{100, 100, 0},  {120, 70, 20}, {0, 0, 255}, {100, 50, 128},
                           {240, 140, 40}, {31, 16, 0},   {40, 40, 40}};
    for (int i = 0; i < COUNT(styles); i++)
        zoe_batch_draw(on->batch, sheet, 0,
                       &(zoe_transform){{0, (float)i}, {1, 1}, 0, ZOE_FLIP_NONE, 0}, &styles[i]);
    draw_at(on, sheet, 0, (zoe_transform){{50, 50}, {20, 20}, 30, ZOE_FLIP_NONE, 0});
    shoot_over(on, (zoe_color){40, 40, 40, 255});
    for (int i = 0; i < COUNT(styles); i++) {
        assert_near(shot_at(on, 0, i), want[i][0], want[i][1], want[i][2]);
        assert_near(shot_at(on, 1, i), 40, 40, 40);
    }
    assert_near(shot_at(on, 53, 63), 200, 100, 0);
    zoe_sheet_free(sheet);
}

static void a_vast_scale_shows_the_right_texel(void **state)
{
    zoe_sheet *sheet = grid_sheet(pattern_image(8, 8), (zoe_grid){.pivot = {5, 3}});
    draw_at(*state, sheet, 0, (zoe_transform){{64, 64}, {2000, 2000}, 0, ZOE_FLIP_NONE, 0});
    shoot(*state);
    assert_color(shot_at(*state, 120, 120), pattern_at(5, 3));
    assert_color(shot_at(*state, 4, 4), pattern_at(4, 2));
    zoe_sheet_free(sheet);
}

static void the_overlay_draws_bounds_markers_and_the_pivot(void **state)
{
    stage *on = *state;
    zoe_builder *builder = builder_with(blank_image(40, 40), ZOE_FILTER_NEAREST);
    add_frame(builder, (zoe_frame_desc){.source = {0, 0, 40, 40}, .pivot = {20, 30}});
    add_marker(
        builder, 0,
        (zoe_marker){.name = "box", .shape = ZOE_SHAPE_RECT, .position = {5, 5}, .size = {10, 10}});
    zoe_sheet *sheet = finish(builder);
    zoe_batch_draw_overlay(on->batch, (zoe_placed){sheet, 0, zoe_transform_make(30, 40)}, 0);
    shoot(on);
    assert_string_equal(lit_box(on), "10 10 41 41");
    assert_color(shot_at(on, 30, 40), ((zoe_color){255, 60, 60, 255}));
    assert_int_not_equal(color_bits(shot_at(on, 20, 15)), color_bits(BLACK));
    assert_color(shot_at(on, 20, 20), BLACK);
    zoe_sheet_free(sheet);
}

static void multiplying_fades_towards_no_change(void **state)
{
    stage *on = *state;
    zoe_image image = solid_image(2, 1, (zoe_color){204, 204, 204, 255});
    image.pixels[1].a = 64;
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){0});
    zoe_style style = {.tint = WHITE, .blend = ZOE_BLEND_MULTIPLY};
    zoe_batch_draw(on->batch, sheet, 0, NULL, &style);
    style.tint.a = 128;
    zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){{0, 1}, {1, 1}, 0, ZOE_FLIP_NONE, 0},
                   &style);
    style.tint = (zoe_color){204, 204, 204, 128};
    zoe_batch_draw_rect(on->batch, (zoe_rect){0, 2, 1, 1}, &style);
    shoot_over(on, (zoe_color){100, 100, 100, 255});
    assert_near(shot_at(on, 0, 0), 80, 80, 80);
    assert_near(shot_at(on, 1, 0), 95, 95, 95);
    assert_near(shot_at(on, 0, 1), 90, 90, 90);
    assert_near(shot_at(on, 0, 2), 90, 90, 90);
    zoe_sheet_free(sheet);
}

static void a_partial_flash_mixes_colours_and_keeps_the_opacity(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(1, 1, (zoe_color){200, 0, 0, 255}), (zoe_grid){0});
    const zoe_style styles[] = {{.tint = {255, 255, 255, 128}, .flash = {200, 0, 200, 128}},
                                {.tint = {255, 255, 255, 128}, .flash = {200, 0, 200, 254}},
                                {.tint = WHITE, .flash = {0, 0, 200, 51}, .blend = ZOE_BLEND_ADD},
                                {.tint = WHITE, .flash = {0, 0, 200, 51}, .blend = ZOE_BLEND_NONE}};
    const int want[][2] = {{100, 50}, {100, 100}, {160, 40}, {160, 40}};
    for (int i = 0; i < COUNT(styles); i++)
        zoe_batch_draw(on->batch, sheet, 0,
                       &(zoe_transform){{0, (float)i}, {1, 1}, 0, ZOE_FLIP_NONE, 0}, &styles[i]);
    shoot(on);
    for (int i = 0; i < COUNT(styles); i++)
        assert_near(shot_at(on, 0, i), want[i][0], 0, want[i][1]);
    zoe_sheet_free(sheet);
}

static void snapped_tiles_meet_at_any_zoom(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(8, 8, RED), (zoe_grid){.pivot = {4, 8}});
    const zoe_style half = {.tint = {255, 255, 255, 128}};
    for (int tenths = 11; tenths < 20; tenths++) {
        zoe_batch_set_camera(
            on->batch, &(zoe_camera){.position = {9, 9}, .zoom = (float)tenths / 10, .snap = true});
        for (int row = 0; row < 20; row++)
            for (int column = 0; column < 20; column++)
                zoe_batch_draw(on->batch, sheet, 0,
                               &(zoe_transform){{(float)column * 8, (float)row * 8},
                                                {1, 1},
                                                0,
                                                (zoe_flip)(column % 3 == 0),
                                                0},
                               &half);
        shoot(on);
        for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++)
            assert_near(on->shot.pixels[i], 128, 0, 0);
    }
    zoe_sheet_free(sheet);
}

static void a_crop_inside_a_texel_cuts_it_and_squeezes_nothing(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(4, 4), (zoe_grid){0});
    const zoe_style style = {.tint = WHITE, .use_crop = true, .crop = {0.5F, 1, 1.75F, 2}};
    zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){{0, 0}, {8, 8}, 0, ZOE_FLIP_NONE, 0},
                   &style);
    shoot(on);
    assert_string_equal(lit_box(on), "4 8 14 16");
    for (int x = 4; x < 18; x++)
        assert_color(shot_at(on, x, 8), pattern_at(x / 8, 1));
    zoe_sheet_free(sheet);
}

static void the_pixel_under_the_mouse_is_the_one_that_is_drawn_there(void **state)
{
    stage *on = *state;
    zoe_image image = solid_image(5, 4, CLEAR);
    fill_box(&image, (zoe_box){3, 0, 1, 2}, RED);
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){.pivot = {1, 3}});
    for (int orientation = 0; orientation < 16; orientation++) {
        zoe_placed placed = {sheet, 0, oriented(orientation, 2)};
        draw_at(on, sheet, 0, placed.transform);
        shoot(on);
        for (int y = 50; y < 78; y++)
            for (int x = 50; x < 78; x++)
                assert_int_equal(zoe_placed_hit_pixel(placed, (zoe_vec2){(float)x, (float)y}),
                                 shot_at(on, x, y).r > 0);
    }
    zoe_sheet_free(sheet);
}

static void a_flash_is_mixed_in_before_any_blend_mode(void **state)
{
    stage *on = *state;
    zoe_image image = solid_image(3, 1, BLACK);
    image.pixels[1] = (zoe_color){200, 100, 0, 255};
    image.pixels[2] = (zoe_color){200, 100, 0, 128};
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){0});
    const zoe_style styles[] = {
        {.tint = WHITE, .flash = {0, 0, 0, 128}, .blend = ZOE_BLEND_MULTIPLY},
        {.tint = WHITE, .flash = {0, 200, 255, 128}, .blend = ZOE_BLEND_MULTIPLY},
        {.tint = WHITE, .flash = {0, 200, 255, 128}}};
    for (int i = 0; i < COUNT(styles); i++) {
        zoe_transform at = zoe_transform_make(0, (float)i);
        zoe_batch_draw(on->batch, sheet, 0, &at, &styles[i]);
    }
    shoot_over(on, (zoe_color){200, 200, 200, 255});
    assert_near(shot_at(on, 0, 0), 0, 0, 0);
    assert_near(shot_at(on, 1, 1), 78, 118, 100);
    assert_near(shot_at(on, 2, 1), 139, 159, 150);
    assert_near(shot_at(on, 2, 2), 150, 175, 164);
    zoe_sheet_free(sheet);
}

static void a_still_sprites_feet_stay_put_as_its_scale_changes(void **state)
{
    stage *on = *state;
    const float zooms[] = {1, 2, 1.5F, 1.3F};
    zoe_image image = blank_image(16, 32);
    fill_box(&image, (zoe_box){3, 9, 10, 18}, RED);
    zoe_sheet *sheets[] = {grid_sheet(solid_image(9, 15, RED), (zoe_grid){.anchor = {0.5F, 1}}),
                           grid_sheet(image, (zoe_grid){.pivot = {8, 27}})};
    for (int trial = 0; trial < COUNT(zooms) * COUNT(sheets); trial++) {
        const float zoom = zooms[trial / 2];
        zoe_batch_set_camera(on->batch, &(zoe_camera){.zoom = zoom, .snap = true});
        for (int step = 16; step < 40; step++) {
            zoe_transform at = zoe_transform_make(30, 40.45F);
            at.scale = (zoe_vec2){(float)step / 20, (float)step / 20};
            draw_at(on, sheets[trial % 2], 0, at);
            shoot(on);
            const int ground = (int)roundf(40.45F * zoom);
            assert_color(shot_at(on, (int)(30 * zoom), ground - 1), RED);
            assert_color(shot_at(on, (int)(30 * zoom), ground), BLACK);
        }
    }
    zoe_sheet_free(sheets[0]);
    zoe_sheet_free(sheets[1]);
}

static void premultiplied_pixels_are_not_darkened_again(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(2, 2, (zoe_color){128, 128, 0, 128}), (zoe_grid){0});
    zoe_style style = {.tint = WHITE, .blend = ZOE_BLEND_PREMULTIPLIED};
    zoe_batch_draw(on->batch, sheet, 0, NULL, &style);
    style.tint.a = 128;
    zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){.position = {4, 0}, .scale = {1, 1}},
                   &style);
    shoot_over(on, WHITE);
    assert_near(shot_at(on, 1, 1), 255, 255, 127);
    assert_near(shot_at(on, 5, 1), 255, 255, 191);
    zoe_sheet_free(sheet);
}

static void a_turned_camera_turns_the_world_back(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(pattern_image(8, 4), (zoe_grid){0});
    const zoe_camera camera = {
        .position = {10, 10}, .origin = {64, 64}, .zoom = 2, .size = {128, 100}, .degrees = 90};
    zoe_batch_set_camera(on->batch, &camera);
    draw_at(on, sheet, 0, zoe_transform_make(20, 10));
    zoe_batch_draw_rect(on->batch, (zoe_rect){500, 0, 5, 5}, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "64 28 8 16");
    assert_color(shot_at(on, 64, 43), pattern_at(0, 0));
    assert_vec2(zoe_camera_to_screen(&camera, (zoe_vec2){20, 10}), 64, 44);
    assert_vec2(zoe_camera_to_world(&camera, (zoe_vec2){64, 44}), 20, 10);
    const zoe_rect seen = zoe_camera_visible(&camera);
    assert_vec2(((zoe_vec2){seen.x, seen.y}), -8, -22);
    assert_vec2(((zoe_vec2){seen.w, seen.h}), 50, 64);
    zoe_sheet_free(sheet);
}

static void quads_fill_their_rectangles_in_every_orientation(void **state)
{
    stage *on = *state;
    zoe_image image = pattern_image(6, 4);
    fill_box(&image, (zoe_box){0, 0, 1, 4}, CLEAR);
    zoe_sheet *sheet = grid_sheet(image, (zoe_grid){.pivot = {2, 2}});
    for (int way = 0; way < 8; way++) {
        const bool transposed = way >= 4;
        const int width = transposed ? 4 : 6;
        const int height = transposed ? 6 : 4;
        const zoe_quad quad = {.rect = {10, 20, (float)width, (float)height},
                               .flip = (zoe_flip)(way % 4),
                               .transposed = transposed};
        zoe_batch_draw_quads(on->batch, sheet, &quad, 1, NULL);
        shoot(on);
        for (int i = 0; i < width * height; i++) {
            int x = way & ZOE_FLIP_X ? width - 1 - i % width : i % width;
            int y = way & ZOE_FLIP_Y ? height - 1 - i / width : i / width;
            zoe_color want = transposed ? pattern_at(y, x) : pattern_at(x, y);
            assert_color(shot_at(on, 10 + i % width, 20 + i / width),
                         (transposed ? y : x) ? want : BLACK);
        }
    }
    zoe_sheet_free(sheet);
}

static void quads_leave_no_seam_at_any_zoom(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(5, 5, RED), (zoe_grid){0});
    static zoe_quad quads[30 * 30];
    for (int row = 0; row < 30; row++)
        for (int column = 0; column < 30; column++)
            quads[row * 30 + column] = (zoe_quad){.rect = {(float)column * 5, (float)row * 5, 5, 5},
                                                  .flip = (zoe_flip)(column % 4),
                                                  .transposed = row % 2,
                                                  .use_tint = true,
                                                  .tint = {255, 255, 255, 128}};
    for (int trial = 0; trial < 20; trial++) {
        zoe_batch_set_camera(on->batch, &(zoe_camera){.position = {3, 0.25F},
                                                      .zoom = 1 + (float)(trial >> 1) / 10,
                                                      .snap = trial % 2});
        zoe_batch_draw_quads(on->batch, sheet, quads, COUNT(quads), NULL);
        shoot(on);
        for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++)
            assert_near(on->shot.pixels[i], 128, 0, 0);
    }
    zoe_sheet_free(sheet);
}

static void a_quad_past_the_last_frame_draws_nothing(void **state)
{
    stage *on = *state;
    zoe_sheet *sheet = grid_sheet(solid_image(8, 4, RED), (zoe_grid){.columns = 2});
    zoe_batch_draw(on->batch, sheet, ZOE_WHOLE_IMAGE, NULL, NULL);
    zoe_batch_draw_quads(on->batch, sheet, &(zoe_quad){.frame = 2, .rect = {9, 9, 8, 8}}, 1, NULL);
    shoot(on);
    assert_string_equal(lit_box(on), "0 0 8 4");
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_flip_mirrors_trimmed_content_about_the_pivot),
        test_on_stage(packed_frames_match_their_originals_in_every_orientation),
        test_on_stage(a_square_turned_about_its_centre_keeps_its_box),
        test_on_stage(a_frame_at_any_angle_keeps_its_first_and_last_texels),
        test_on_stage(the_games_own_texture_is_drawn_and_left_as_it_was),
        test_on_stage(a_neighbours_colour_never_bleeds_in),
        test_on_stage(a_linear_filter_leaves_edges_soft_and_undarkened),
        test_on_stage(snapping_rounds_and_keeps_distances),
        test_on_stage(the_camera_is_taken_at_submission_and_maps_both_ways),
        test_on_stage(a_crop_is_in_original_pixels_whatever_the_flip),
        test_on_stage(tint_flash_and_blend_modes_give_their_colours),
        test_on_stage(a_vast_scale_shows_the_right_texel),
        test_on_stage(the_overlay_draws_bounds_markers_and_the_pivot),
        test_on_stage(multiplying_fades_towards_no_change),
        test_on_stage(a_partial_flash_mixes_colours_and_keeps_the_opacity),
        test_on_stage(snapped_tiles_meet_at_any_zoom),
        test_on_stage(a_crop_inside_a_texel_cuts_it_and_squeezes_nothing),
        test_on_stage(the_pixel_under_the_mouse_is_the_one_that_is_drawn_there),
        test_on_stage(a_flash_is_mixed_in_before_any_blend_mode),
        test_on_stage(a_still_sprites_feet_stay_put_as_its_scale_changes),
        test_on_stage(premultiplied_pixels_are_not_darkened_again),
        test_on_stage(a_turned_camera_turns_the_world_back),
        test_on_stage(quads_fill_their_rectangles_in_every_orientation),
        test_on_stage(quads_leave_no_seam_at_any_zoom),
        test_on_stage(a_quad_past_the_last_frame_draws_nothing),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

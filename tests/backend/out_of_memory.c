/* Each allocation of each kind of draw fails in turn. The next frame must then be whole. */
#include "backend/gl/context.h"
#include "draw/batch_model.h"
#include "stage.h"

typedef struct gallery {
    stage *on;
    zoe_sheet *sheet;
    zoe_sheet *borrowed; /* Over a texture of the game's; NULL on our own back ends. */
    zoe_font *font;
    zoe_tilemap *map;
    zoe_image whole;    /* The picture when nothing fails. */
    bool is_like_webgl; /* Our OpenGL cannot map its buffer, and fills a copy of it. */
} gallery;

static void draw_styles(zoe_batch *batch, const zoe_sheet *sheet, float y)
{
    const zoe_decoration decoration = {.outline = GREEN, .shadow = BLUE, .shadow_offset = {2, 2}};
    for (zoe_blend blend = 0; blend <= ZOE_BLEND_PREMULTIPLIED; blend++) {
        const zoe_transform place = zoe_transform_make(4 + 12 * (float)blend, y);
        zoe_batch_draw(batch, sheet, (int)blend % 2, &place,
                       &(zoe_style){.tint = WHITE,
                                    .flash = {255, 0, 0, 100},
                                    .blend = blend,
                                    .decoration = blend ? NULL : &decoration});
    }
}

static void between_draws(SDL_Renderer *renderer, void *user)
{
    (void)renderer;
    (void)user;
}

static void draw_gallery(const gallery *all, zoe_batch *batch)
{
    if (all->is_like_webgl)
        ((zoei_context *)batch->backend)->gl.MapBufferRange = NULL;
    static zoe_vec2 positions[600];
    for (int i = 0; i < COUNT(positions); i++)
        positions[i] = (zoe_vec2){(float)(i * 8), 100};
    const zoe_mesh_vertex corners[] = {{{4, 60}, {0, 0}}, {{12, 60}, {6, 0}}, {{4, 68}, {0, 6}}};
    const zoe_decoration outline = {.outline = RED, .outline_width = 2};
    zoe_batch_set_camera(batch, &(zoe_camera){.zoom = 1, .size = {STAGE_SIDE, STAGE_SIDE}});
    draw_styles(batch, all->sheet, 4);
    draw_styles(batch, all->borrowed, 16);
    zoe_batch_call(batch, between_draws, NULL, 0, 30);
    zoe_batch_draw_nine_slice(batch, all->sheet, 1, (zoe_rect){4, 32, 40, 20}, 1,
                              &(zoe_slices){1, 1, 1, 1, ZOE_FILL_REPEAT, ZOE_FILL_MIRROR, {0}},
                              NULL);
    zoe_batch_draw_mesh(batch, all->sheet, 0, &(zoe_mesh){corners, 3, (int[]){0, 1, 2}, 3}, NULL);
    zoe_batch_draw_text(batch, all->font, "abba", (zoe_vec2){20, 60}, NULL,
                        &(zoe_style){.tint = WHITE, .decoration = &outline});
    zoe_batch_draw_line(batch, (zoe_vec2){4, 80}, (zoe_vec2){40, 80}, NULL);
    zoe_tilemap_draw(all->map, batch, NULL);
    zoe_batch_draw_swarm(batch,
                         &(zoe_swarm){.kinds = &(zoe_swarm_kind){.sheet = all->sheet},
                                      .kind_count = 1,
                                      .count = COUNT(positions),
                                      .positions = positions},
                         NULL);
}

static zoe_batch *create_batch(const stage *on, zoe_error *error)
{
    const zoe_batch_options options = {.page_size = 32};
    return on->renderer          ? zoe_batch_create(on->renderer, &options, error)
           : on->canvas->context ? zoe_batch_create_gl(&options, error)
                                 : zoe_batch_create_surface(on->canvas->surface, &options, error);
}

static void shoot_gallery(const gallery *all, zoe_batch *batch, zoe_image *image)
{
    stage own = *all->on;
    own.batch = batch;
    own.shot = *image;
    draw_gallery(all, batch);
    shoot_over(&own, (zoe_color){90, 90, 90, 255});
}

static bool draw_with_faults(void *user, zoe_error *error)
{
    const gallery *all = user;
    zoe_batch *batch = create_batch(all->on, error);
    if (!batch)
        return false;
    bool drawn = zoe_batch_prepare(batch, zoe_font_sheet(all->font),
                                   &(zoe_prepare_options){.flashes = true}, NULL, error);
    for (int frame = 0; drawn && frame < 2; frame++) {
        draw_gallery(all, batch);
        drawn = zoe_batch_flush(batch, error) && zoe_batch_rebuild(batch, error);
    }
    if (drawn && all->on->renderer)
        drawn = zoe_batch_frame_texture(batch, all->sheet, 0, NULL, NULL, error) != NULL;
    allow_faults(false);
    shoot_gallery(all, batch, &all->on->shot);
    assert_same_image(&all->on->shot, &all->whole);
    zoe_batch_free(batch);
    allow_faults(true);
    return drawn;
}

static zoe_tilemap *make_map(const zoe_sheet *sheet)
{
    const zoe_tile_grid grid = {.cell_width = 6, .cell_height = 6, .area = {10, 10, 1, 1}};
    zoe_tilemap_builder *builder =
        zoe_tilemap_builder_create(&(zoe_tilemap_desc){.grid = grid}, NULL);
    require(zoe_tilemap_builder_add_tileset(builder, &(zoe_tileset){.sheet = sheet}, NULL) &&
            zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){0}, NULL, NULL) == 0);
    for (zoe_tile tile = 2; tile > 0; tile--)
        require(zoe_tilemap_builder_add_tile(
            builder, 0, &(zoe_stacked_tile){.cell = {10, 10}, .tile = tile}, NULL));
    return zoe_tilemap_builder_finish(builder, NULL);
}

static void a_draw_that_runs_out_of_memory_spoils_no_later_frame(void **state)
{
    zoe_image image = pattern_image(12, 6);
    fill_box(&image, (zoe_box){0, 0, 6, 1}, CLEAR);
    fill_box(&image, (zoe_box){2, 2, 2, 2}, (zoe_color){255, 255, 0, 128});
    gallery all = {.on = *state,
                   .sheet = grid_sheet(image, (zoe_grid){.columns = 2}),
                   .whole = blank_image(STAGE_SIDE, STAGE_SIDE)};
    all.font = zoe_font_from_sheet(all.sheet, &(zoe_font_options){.characters = "ab"}, NULL);
    all.map = make_map(all.sheet);
    /* Too large to share a page, so its texture holds nothing else. */
    zoe_sheet *large = grid_sheet(pattern_image(256, 6), (zoe_grid){0});
    if (all.on->renderer)
        all.borrowed = zoe_sheet_from_texture(
            zoe_batch_frame_texture(all.on->batch, large, 0, NULL, NULL, NULL),
            &(zoe_grid){.columns = 32}, NULL);
    zoe_batch *batch = create_batch(all.on, NULL);
    require(batch && all.font && all.map && (all.borrowed || !all.on->renderer));
    shoot_gallery(&all, batch, &all.whole);
    zoe_batch_free(batch);
    fail_each_allocation(draw_with_faults, &all);
    all.is_like_webgl = !all.on->renderer && all.on->canvas->context;
    if (all.is_like_webgl)
        fail_each_allocation(draw_with_faults, &all);
    zoe_image_free(&all.whole);
    zoe_tilemap_free(all.map);
    zoe_font_free(all.font);
    zoe_sheet_free(all.borrowed);
    zoe_sheet_free(large);
    zoe_sheet_free(all.sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_draw_that_runs_out_of_memory_spoils_no_later_frame),
    };
    allocations_so_far();
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}

/* No public function crashes on NULL, zeroed objects or wild numbers, or fails without saying so.
 */
#include "support.h"

#include <limits.h>
#include <math.h>
#include <zoetrope/zoetrope.h>

static struct {
    zoe_sheet *sheet;
    zoe_clips *clips;
    const zoe_clip *clip;
    zoe_builder *builder;
    zoe_batch *batch;
    zoe_scene *scene;
    zoe_cloth *cloth;
    zoe_ambient *ambient;
    zoe_cache *cache;
    zoe_emitter *emitter;
    zoe_space *space;
    zoe_font *font;
    zoe_tilemap *tilemap;
    zoe_tilemap_builder *tilemap_builder;
} real;

static zoe_error error;

/* What a call may have filled in, to be freed after it. */
static struct {
    zoe_sprite sprites[2];
    zoe_image image;
    uint64_t other[4][64];
    int sprites_used, others_used;
} scratch;

static void *zeroed(const char *type)
{
    if (strcmp(type, "zoe_sprite") == 0)
        return &scratch.sprites[scratch.sprites_used++];
    if (strcmp(type, "zoe_image") == 0)
        return &scratch.image;
    return scratch.other[scratch.others_used++];
}

static void tidy_up(bool succeeded, const char *call)
{
    if (!succeeded && error.code == ZOE_OK)
        fail_msg("%s failed and did not say why", call);
    zoe_sprite_destroy(&scratch.sprites[0]);
    zoe_sprite_destroy(&scratch.sprites[1]);
    zoe_image_free(&scratch.image);
    memset(&scratch, 0, sizeof scratch);
    error.code = ZOE_OK;
}

#define ZEROED(type) zeroed(#type)
#define CHECK(call) tidy_up(call, #call)
#define CALL(call) tidy_up(((void)(call), true), #call)

static zoe_tilemap_builder *start_tilemap(void)
{
    const zoe_tilemap_desc desc = {
        .grid = {.cell_width = 2, .cell_height = 4, .area = {0, 0, 2, 2}}};
    zoe_tilemap_builder *builder = zoe_tilemap_builder_create(&desc, NULL);
    zoe_tile tile =
        zoe_tilemap_builder_add_tileset(builder, &(zoe_tileset){.sheet = real.sheet}, NULL);
    zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){.has_values = true}, NULL, NULL);
    require(zoe_tilemap_builder_add_tile(builder, 0, &(zoe_stacked_tile){.tile = tile}, NULL));
    return builder;
}

static void every_function_survives(void **state)
{
    (void)state;
    real.sheet = grid_sheet(pattern_image(4, 4), (zoe_grid){.columns = 2});
    real.clips = zoe_clips_create(2, 1, NULL);
    real.clip = zoe_sheet_add_grid_clip(real.sheet, &(zoe_grid_clip){.name = "", .fps = 5}, NULL);
    real.builder = builder_with(pattern_image(4, 4), ZOE_FILTER_NEAREST);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_ARGB8888);
    real.batch = zoe_batch_create_surface(surface, NULL, NULL);
    real.scene = zoe_scene_create(NULL);
    real.cloth = zoe_cloth_create(NULL, NULL);
    real.ambient = zoe_ambient_create(0, NULL);
    real.cache = zoe_cache_create(NULL);
    real.emitter = zoe_emitter_create(
        &(zoe_emitter_options){
            .sheet = real.sheet, .clip = "", .particles = &(zoe_particles){.rate = 9}},
        NULL);
    real.space = zoe_space_create(NULL);
    real.font = zoe_font_from_sheet(real.sheet, NULL, NULL);
    real.tilemap = zoe_tilemap_builder_finish(start_tilemap(), NULL);
    real.tilemap_builder = start_tilemap();
#include "misuse_calls.inc"
    assert_color(frame_pixel(real.sheet, 1, 0, 0), pattern_at(2, 0));
    zoe_font_free(real.font);
    zoe_tilemap_free(real.tilemap);
    zoe_tilemap_builder_free(real.tilemap_builder);
    zoe_space_free(real.space);
    zoe_emitter_free(real.emitter);
    zoe_cache_free(real.cache);
    zoe_ambient_free(real.ambient);
    zoe_cloth_free(real.cloth);
    zoe_scene_free(real.scene);
    zoe_sheet_free(real.sheet);
    zoe_batch_free(real.batch);
    SDL_FreeSurface(surface);
    zoe_builder_free(real.builder);
    zoe_clips_free(real.clips);
}

int main(void)
{
    const struct CMUnitTest tests[] = {test_with_files(every_function_survives)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

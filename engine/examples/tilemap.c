/* A walker in a map made in code. It slides along the pond and passes behind the trees. */
#include "example.h"

enum {
    TILE = 16
};

static const char *const PLAN[] = {
    "T..T......T...T", ".......T.......", "....~~~~....T..", ".T..~~~~~......", ".....~~~...T...",
    "..T............", "........T.....T", "T....T......T..", "...............",
};

/* Two tiles of grass, then four of water that make a clip. */
static zoe_sheet *paint_ground(example *app)
{
    zoe_color pixels[TILE][6 * TILE];
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < 6 * TILE; x++) {
            int tile = x / TILE;
            Uint8 light = tile < 2 ? (x * 7 + y * y * 3) % 23 ? 0 : 14
                          : y % 8 == 3 && (x + tile * 2 + y) % 8 < 3 ? 50
                                                                     : 0;
            pixels[y][x] = tile < 2 ? (zoe_color){104 + light, 179 + light, 84, 255}
                                    : (zoe_color){70 + light, 140 + light, 205 + light, 255};
        }
    }
    zoe_builder *builder = zoe_builder_create(NULL, &app->error);
    zoe_builder_add_image(builder, &(zoe_image){6 * TILE, TILE, pixels[0]}, &app->error);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = 6}, &app->error);
    zoe_sheet *ground = zoe_builder_finish(builder, &app->error);
    zoe_grid_clip ripple = {.name = "Ripple", .from = {2, 0}, .to = {5, 0}, .fps = 4, .loop = true};
    example_check(app, zoe_sheet_add_grid_clip(ground, &ripple, &app->error));
    return ground;
}

/* zoe_tilemap_load("level.tmx", NULL, NULL, &error) gives the same from an editor's file. */
static zoe_tilemap *build_map(example *app, const zoe_sheet *ground, const zoe_sheet *village)
{
    zoe_error *error = &app->error;
    zoe_tilemap_desc desc = {
        .grid = {.cell_width = TILE, .cell_height = TILE, .area = {0, 0, 15, 9}}};
    zoe_tilemap_builder *builder = zoe_tilemap_builder_create(&desc, error);
    int pine = zoe_clip_sample(zoe_sheet_find_clip(village, "Pine", NULL), 0).frame;
    zoe_tileset props = {.sheet = village};
    props.offset.x = (float)(TILE - zoe_sheet_frame(village, pine).width) / 2;
    zoe_tile grass =
        zoe_tilemap_builder_add_tileset(builder, &(zoe_tileset){.sheet = ground}, error);
    zoe_tile water = grass + 2;
    zoe_tile tree = zoe_tilemap_builder_add_tileset(builder, &props, error) + (zoe_tile)pine;

    zoe_property solid = {.name = "solid", .type = ZOE_PROPERTY_FLAG, .number = 1};
    zoe_tile_desc pond = {.clip = zoe_sheet_find_clip(ground, "Ripple", NULL),
                          .properties = {.items = &solid, .count = 1}};
    zoe_tilemap_builder_define_tile(builder, water, &pond, error);
    zoe_tilemap_style among_sprites = zoe_tilemap_style_make();
    among_sprites.y_sort = true;
    int floor = zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){0}, NULL, error);
    int trees =
        zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){0}, &among_sprites, error);
    zoe_tilemap *map = zoe_tilemap_builder_finish(builder, error);

    for (int i = 0; i < 15 * 9; i++) {
        zoe_cell cell = {i % 15, i / 15};
        char planned = PLAN[cell.row][cell.column];
        zoe_tilemap_set_tile(map, floor, cell, planned == '~' ? water : grass + i % 2, error);
        zoe_tilemap_set_tile(map, trees, cell, planned == 'T' ? tree : 0, error);
    }
    example_check(app, error->code == ZOE_OK);
    return map;
}

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *ground = paint_ground(&app);
    zoe_sheet *village = example_load(&app, "village.zoe.json", NULL);
    zoe_sheet *person = example_person(&app, 2);
    zoe_tilemap *map = build_map(&app, ground, village);

    zoe_sprite walker;
    zoe_sprite_init(&walker, &(zoe_sprite_options){.sheet = person});
    example_check(&app, zoe_sprite_play(&walker, "WalkDown", &app.error));
    zoe_rect feet = {170, 100, 8, 4};
    app.mouse = (zoe_vec2){100, 60};
    while (example_next_frame(&app)) {
        /* It follows the mouse. */
        zoe_vec2 step = {(app.mouse.x - feet.x) * (float)app.step,
                         (app.mouse.y - feet.y) * (float)app.step};
        feet = zoe_tilemap_move(map, feet, step, NULL).box;
        walker.transform.position = (zoe_vec2){feet.x + feet.w / 2, feet.y + feet.h};
        zoe_sprite_update(&walker, app.step);
        zoe_tilemap_update(map, app.step);
        zoe_tilemap_draw(map, app.batch, NULL);
        zoe_sprite_draw(&walker, app.batch);
    }
    zoe_tilemap_free(map);
    zoe_sheet_free(person);
    zoe_sheet_free(village);
    zoe_sheet_free(ground);
    return example_close(&app);
}

/* Emitters, cloth, ambient lists, tweens, the rig, scene queries and tile maps. */
#include "random_calls.h"

enum {
    MAP_SIDE = 8
};

static zoe_cell some_cell(game *all)
{
    return (zoe_cell){below(all, MAP_SIDE), below(all, MAP_SIDE)};
}

static zoe_tile some_tile(game *all)
{
    return (zoe_tile)(1 + below(all, FRAMES)) | (zoe_tile)below(all, 16) << 28;
}

/* Its layers are a group, tiles in that, and objects. */
static zoe_tilemap *build_map(game *all)
{
    zoe_error error;
    const zoe_tile_grid grid = {.orientation = (zoe_orientation)below(all, 4),
                                .cell_width = 8 + 2 * below(all, 4),
                                .cell_height = 8,
                                .area = {0, 0, MAP_SIDE, MAP_SIDE},
                                .hex_side = 4,
                                .stagger_columns = one_in(all, 2),
                                .stagger_even = one_in(all, 2)};
    zoe_tilemap_builder *builder =
        zoe_tilemap_builder_create(&(zoe_tilemap_desc){.grid = grid}, &error);
    const zoe_tileset tileset = {.sheet = all->built, .fit_cell = one_in(all, 2)};
    const zoe_tile_desc animated = {.clip = zoe_sheet_find_clip(all->built, "A", NULL)};
    const zoe_tilemap_layer layers[] = {
        {.kind = ZOE_GROUP_LAYER}, {.nesting = 1}, {.kind = ZOE_OBJECT_LAYER}};
    assert_ok(zoe_tilemap_builder_add_tileset(builder, &tileset, &error) &&
                  zoe_tilemap_builder_define_tile(builder, 1, &animated, &error),
              error);
    for (int i = 0; i < COUNT(layers); i++)
        assert_ok(zoe_tilemap_builder_add_layer(builder, &layers[i], NULL, &error) == i, error);
    for (int i = 0; i < 12; i++) {
        const zoe_stacked_tile tile = {some_cell(all), some_tile(all), {i > 9 ? 3.0F : 0, 0}, 0};
        const zoe_tilemap_object object = {
            .layer = 2, .position = some_point(all), .degrees = 30, .tile = some_tile(all)};
        assert_ok(zoe_tilemap_builder_add_tile(builder, 1, &tile, &error) &&
                      (i % 4 || zoe_tilemap_builder_add_object(builder, &object, &error) >= 0),
                  error);
    }
    zoe_tilemap *map = zoe_tilemap_builder_finish(builder, &error);
    assert_ok(map, error);
    return map;
}

void open_world(game *all)
{
    for (int i = 0; i < SCENES; i++)
        all->scenes[i] = zoe_scene_create(NULL);
    all->map = build_map(all);
    all->cloth = zoe_cloth_create(&(zoe_cloth_options){.rows = 2, .flare = 3}, NULL);
    all->space = zoe_space_create(NULL);
    all->camera = zoe_camera_make();
    all->box = (zoe_rect){-20, -20, 5, 6};
}

void close_world(game *all)
{
    all->is_muted = true;
    for (int i = 0; i < SCENES; i++)
        zoe_scene_free(all->scenes[i]);
    for (int i = 0; i < ACTORS; i++) {
        zoe_sprite_destroy(actor_at(all, i));
        require(!all->actors[i]);
    }
    for (int i = 0; i < EMITTERS; i++)
        zoe_emitter_free(all->emitters[i]);
    zoe_tilemap_free(all->map);
    zoe_cloth_free(all->cloth);
    zoe_space_free(all->space);
}

static void call_emitter(game *all)
{
    const int most = 20;
    zoe_emitter **emitter = &all->emitters[below(all, EMITTERS)];
    const zoe_transform place = some_transform(all);
    switch (*emitter ? below(all, 8) : 0) {
    case 0:
        zoe_emitter_free(*emitter);
        *emitter = zoe_emitter_create(&(zoe_emitter_options){some_sheet(all), some_clip_name(all),
                                                             NULL, place.position, all->seed, most},
                                      NULL);
        break;
    case 1:
        zoe_emitter_set_on(*emitter, !one_in(all, 3));
        break;
    case 2:
        zoe_emitter_burst(*emitter, one_in(all, 2) ? &place : NULL);
        break;
    case 3:
    case 4:
        note_number(all, zoe_emitter_attach(*emitter, actor_at(all, below(all, ACTORS)),
                                            some_marker_name(all), NULL));
        break;
    default:
        zoe_emitter_update(*emitter, one_in(all, 2) ? &place : NULL, some_seconds(all));
    }
    assert_in_range(zoe_emitter_count(*emitter), 0, most);
}

static void call_scenery(game *all)
{
    const double seconds = some_seconds(all);
    const zoe_vec2 pin = some_point(all);
    zoe_cloth_set_wind(all->cloth, some_point(all));
    zoe_cloth_update(all->cloth, pin, (zoe_vec2){pin.x + between(all, -8, 8), pin.y}, seconds / 4);
    require(zoe_vec2_length(zoe_vec2_subtract(zoe_cloth_point(all->cloth, 0, 1), pin)) < 17);
    zoe_ambient_force(all->ambient, below(all, 3));
    zoe_ambient_update(all->ambient, seconds);
    if (one_in(all, 2))
        all->tweens[below(all, 2)] = some_tween(all);
    const zoe_value value = zoe_tween_update(all->tweens, 2, seconds);
    note(all, &value, sizeof value);
}

static void call_rig(game *all)
{
    all->rig.lag = (float)below(all, 2) / 4;
    all->rig.dead_zone.x = (float)below(all, 9);
    all->rig.bounds = one_in(all, 2) ? (zoe_rect){-90, -90, 240, 240} : (zoe_rect){0};
    all->camera.snap = one_in(all, 2);
    all->camera.degrees = one_in(all, 6) ? 30 : 0;
    if (one_in(all, 3))
        zoe_camera_fit(&all->camera, (zoe_vec2){between(all, 50, 160), 60}, STAGE_SIDE, STAGE_SIDE);
    if (one_in(all, 4))
        zoe_rig_cut(&all->rig);
    zoe_rig_shake(&all->rig, between(all, 0, 4), some_seconds(all));
    zoe_rig_update(&all->rig, &all->camera, some_point(all), some_seconds(all));
    require(zoe_vec2_length(all->camera.position) < 160);
}

static bool is_in_scene(const zoe_scene *scene, const zoe_sprite *sprite)
{
    while (zoe_sprite_parent(sprite))
        sprite = zoe_sprite_parent(sprite);
    const zoe_sprite *found;
    for (int cursor = 0; (found = zoe_scene_next(scene, &cursor)) != NULL && found != sprite;)
        continue;
    return found != NULL;
}

/* A query finds just the sprites that a test of each one does. */
static void call_space(game *all)
{
    const zoe_scene *scene = all->scenes[below(all, SCENES)];
    const char *name = some_marker_name(all);
    const zoe_rect rect = some_rect(all);
    require(zoe_space_fill(all->space, scene, NULL));
    const zoe_hits hits = zoe_space_in_rect(all->space, name, rect, NULL);
    for (int slot = 0; slot < ACTORS; slot++) {
        const zoe_sprite *sprite = actor_at(all, slot);
        int found = 0;
        for (int i = 0; i < hits.count; i++)
            found += hits.items[i].sprite == sprite;
        assert_int_equal(found, sprite && is_in_scene(scene, sprite) &&
                                    zoe_placed_overlap_rect(zoe_sprite_placed(sprite), name, rect));
    }
    const zoe_hits pairs = zoe_space_pairs(all->space, name, "body", NULL);
    for (int i = 0; i < pairs.count; i++)
        require(zoe_placed_overlap(zoe_sprite_placed(pairs.items[i].sprite), name,
                                   zoe_sprite_placed(pairs.items[i].other), "body"));
    note_number(all, pairs.count);
    note_number(all, zoe_space_at_point(all->space, name, some_point(all), NULL).count);
    note_number(all,
                zoe_space_on_line(all->space, name, some_point(all), some_point(all), NULL).count);
    note_number(all, zoe_space_touching(all->space, name, actor_at(all, 0), NULL, NULL).count);
}

static void change_map(game *all)
{
    const zoe_cell cell = some_cell(all);
    const zoe_tile tile = one_in(all, 2) ? some_tile(all) : 0;
    require(zoe_tilemap_set_tile(all->map, 1, cell, tile, NULL) &&
            zoe_tilemap_tile(all->map, 1, cell) == tile);
    const zoe_tilemap_style style = {.hidden = one_in(all, 8),
                                     .y_sort = one_in(all, 2),
                                     .opacity = between(all, 0.5F, 1),
                                     .tint = WHITE,
                                     .offset = {between(all, -9, 9), 0},
                                     .parallax = {one_in(all, 4) ? 0.5F : 1, 1}};
    zoe_tilemap_set_layer_style(all->map, below(all, 3), &style);
    zoe_tilemap_set_position(all->map, (zoe_vec2){between(all, -9, 9), 0});
    zoe_tilemap_hide_object(all->map, below(all, 3), one_in(all, 2));
    zoe_tilemap_update(all->map, some_seconds(all));
    const zoe_cell back =
        zoe_tilemap_world_to_cell(all->map, 1, zoe_tilemap_cell_to_world(all->map, 1, cell));
    require(back.column == cell.column && back.row == cell.row);
}

static bool is_odd(const zoe_tilemap *map, int layer, zoe_cell cell, void *user)
{
    (void)user;
    require(zoe_tilemap_tile(map, layer, cell));
    return zoe_tilemap_tile(map, layer, cell) % 2;
}

/* A box that is clear of the walls stays clear of them. */
static void move_box(game *all)
{
    const zoe_solids solids = {.test = one_in(all, 2) ? is_odd : NULL};
    for (int i = 0; i < 4; i++) {
        const zoe_vec2 to = some_point(all);
        const bool was_clear = !zoe_tilemap_overlap(all->map, all->box, &solids);
        all->box = zoe_tilemap_move(all->map, all->box,
                                    (zoe_vec2){to.x - all->box.x, to.y - all->box.y}, &solids)
                       .box;
        require(!was_clear || !zoe_tilemap_overlap(all->map, all->box, &solids));
    }
}

void call_world(game *all)
{
    static void (*const calls[])(game *) = {call_emitter, call_emitter, call_emitter, call_scenery,
                                            call_rig,     call_space,   change_map,   move_box};
    calls[below(all, COUNT(calls))](all);
}

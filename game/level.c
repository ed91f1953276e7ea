/* Makes the map's objects into sprites. An object's class names its clip in village.zoe.json. */
#include "game.h"

static void free_prop(zoe_sprite *sprite)
{
    SDL_free(sprite);
}

static const zoe_sprite_class PROP = {.destroy = free_prop};

static bool place_prop(Game *game, const zoe_tilemap_object *object)
{
    const zoe_clip *clip = zoe_sheet_find_clip(game->village, object->class_name, &game->error);
    zoe_sprite *prop = clip ? game_allocate(game, sizeof *prop) : NULL;
    if (!prop)
        return false;
    zoe_vec2 pivot = zoe_sheet_frame(game->village, zoe_clip_sample(clip, 0).frame).pivot;
    zoe_vec2 at = {object->bounds.x + pivot.x, object->bounds.y + pivot.y};
    zoe_sprite_init(prop, &(zoe_sprite_options){&PROP, game->village, at});
    /* So that torches and grass do not all move in step. */
    zoe_player_set_time_offset(&prop->player, game_random(game, 1800) / 1000.0);
    zoe_player_play(&prop->player, clip);
    if (zoe_scene_add(game->scene, prop, &game->error))
        return true;
    zoe_sprite_destroy(prop);
    return false;
}

bool level_place(Game *game)
{
    zoe_scene_free(game->scene);
    game->scene = zoe_scene_create(&game->error);
    game->map_reloads = zoe_cache_reload_count(game->cache, game->map);
    game->by_field = level_spot(game, "Crows");
    bool placed = game->scene != NULL;
    for (int i = 0; game->scene && i < zoe_tilemap_describe(game->map).object_count; i++) {
        zoe_tilemap_object object = zoe_tilemap_object_at(game->map, i);
        if (SDL_strcmp(object.class_name, "Villager") == 0) {
            placed &= villager_place(game, object.position);
        } else if (object.tile && *object.class_name) {
            placed &= place_prop(game, &object);
            zoe_tilemap_hide_object(game->map, i, true);
        }
    }
    return zoe_space_fill(game->space, game->scene, &game->error) && placed;
}

zoe_rect level_spot(const Game *game, const char *name)
{
    return zoe_tilemap_object_at(game->map, zoe_tilemap_find_object(game->map, name, NULL)).bounds;
}

/* Props stand still, so the space need not be filled again for this. */
bool level_blocks(Game *game, const zoe_sprite *walker)
{
    zoe_world_marker feet;
    if (!zoe_placed_marker(zoe_sprite_placed(walker), "feet", 0, &feet))
        return false;
    return zoe_tilemap_overlap(game->map, zoe_world_marker_bounds(&feet), NULL) ||
           zoe_space_touching(game->space, "solid", walker, "feet", NULL).count > 0;
}

void level_cut_grass(Game *game, const zoe_sprite *sword)
{
    zoe_space_fill(game->space, game->scene, NULL);
    zoe_hits tufts = zoe_space_touching(game->space, "tuft", sword, "blade", NULL);
    for (int i = 0; i < tufts.count; i++) {
        /* The stubble's next clip is the grass again, so it grows back by itself. */
        zoe_sprite_play(tufts.items[i].sprite, "Stubble", NULL);
        zoe_emitter_burst(game->leaves, &tufts.items[i].sprite->transform);
        zoe_rig_shake(&game->rig, 1, 0.15);
    }
}

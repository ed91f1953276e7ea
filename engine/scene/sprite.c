/* The sprite class: its lifetime, and questions about it. */
#include "scene/sprite_state.h"

void zoe_sprite_init(zoe_sprite *sprite, const zoe_sprite_options *options)
{
    if (!sprite)
        return;
    zoe_sprite_options chosen = options ? *options : (zoe_sprite_options){0};
    *sprite = (zoe_sprite){
        .transform = zoe_transform_make(chosen.position.x, chosen.position.y),
        .style = zoe_style_make(),
        .sheet = chosen.sheet,
        .frame = ZOE_WHOLE_IMAGE,
    };
    zoei_sprite_of(sprite)->kind = chosen.kind;
}

void zoei_sprite_finish_destroying(zoe_sprite *sprite)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    const zoe_sprite_class *kind = state->kind;
    zoei_family_free(state->family);
    state->family = NULL;
    if (kind && kind->destroy)
        kind->destroy(sprite);
}

void zoe_sprite_destroy(zoe_sprite *sprite)
{
    if (!sprite || zoei_sprite_of(sprite)->is_doomed)
        return;
    zoei_sprite *state = zoei_sprite_of(sprite);
    state->is_doomed = true;
    zoe_scene_remove(state->scene, sprite);
    zoei_family_disband(sprite);
    if (!state->busy)
        zoei_sprite_finish_destroying(sprite);
}

const zoe_sprite_class *zoe_sprite_kind(const zoe_sprite *sprite)
{
    return sprite ? zoei_sprite_view(sprite)->kind : NULL;
}

bool zoe_sprite_play(zoe_sprite *sprite, const char *clip, zoe_error *error)
{
    return zoei_require(sprite && sprite->sheet, error) &&
           zoe_player_play_named(&sprite->player, zoe_sheet_clips(sprite->sheet), clip, error);
}

zoe_frame zoe_sprite_frame(const zoe_sprite *sprite)
{
    zoe_placed placed = zoe_sprite_placed(sprite);
    return zoe_sheet_frame(placed.sheet, placed.frame);
}

zoe_vec2 zoe_sprite_size(const zoe_sprite *sprite)
{
    zoe_frame frame = zoe_sprite_frame(sprite);
    zoe_vec2 scale = sprite ? sprite->transform.scale : (zoe_vec2){0, 0};
    return (zoe_vec2){(float)frame.width * scale.x, (float)frame.height * scale.y};
}

void zoe_sprite_set_size(zoe_sprite *sprite, zoe_vec2 size)
{
    zoe_frame frame = zoe_sprite_frame(sprite);
    if (sprite && frame.width && frame.height)
        sprite->transform.scale =
            (zoe_vec2){size.x / (float)frame.width, size.y / (float)frame.height};
}

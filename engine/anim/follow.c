/* Clips that the game made from cells or as aliases follow the file when it is reloaded. */
#include "anim/clip_model.h"

static bool move_to_grid(zoe_keyframe *keyframe, zoei_grid_shape from, zoei_grid_shape to,
                         zoe_error *error)
{
    int place = keyframe->frame - from.first_frame;
    zoe_cell cell = {place % from.columns, place / from.columns};
    keyframe->frame = to.first_frame + cell.row * to.columns + cell.column;
    return zoei_check_cell(to, cell, error);
}

static const zoe_clip *namesake_in(const zoe_clips *fresh, const zoe_clip *old)
{
    const zoe_clip *clip =
        zoei_clip_namesake(zoei_clips_by_id(fresh, old->name_id, 0), old->ordinal);
    return clip && clip->ordinal == old->ordinal ? clip : NULL;
}

bool zoei_clip_follow(const zoe_clip *clip, const zoe_clips *fresh, zoei_timeline *timeline,
                      zoe_error *error)
{
    const zoe_clip *model = clip->alias_of ? namesake_in(fresh, clip->alias_of) : clip;
    if (!model)
        return true;
    zoe_clip_desc desc = zoe_clip_describe(model);
    zoe_keyframe *keyframes = zoei_clip_copy_keyframes(model, 0, clip->alias_flip, error);
    bool built = keyframes != NULL;
    for (int i = 0; built && clip->is_of_cells && i < desc.keyframe_count; i++)
        built = move_to_grid(&keyframes[i], clip->set->grid, fresh->grid, error);
    desc.keyframes = keyframes;
    built = built && zoei_timeline_build(timeline, &desc, fresh, error);
    SDL_free(keyframes);
    return built || zoei_fail_at(error, "clip \"%.200s\"", zoe_clip_name(clip));
}

/* What a layer that shares its parent's clock shows. */
#include "scene/sprite_state.h"

static zoe_pose pose_at(const zoe_clip *clip, int keyframe)
{
    const zoe_keyframe *written = &clip->timeline.desc.keyframes[keyframe];
    return (zoe_pose){written->frame, keyframe, written->offset, written->flip};
}

zoe_pose zoei_pose_as_written(const zoe_player *player)
{
    int keyframe = zoe_player_pose(player).keyframe;
    return keyframe < 0 ? ZOEI_NO_POSE : pose_at(zoe_player_clip(player), keyframe);
}

zoe_pose zoei_pose_in_step(const zoe_sprite *child, const zoe_player *clock, zoe_pose parents)
{
    const zoe_clip *leading = zoe_player_clip(clock);
    const zoe_clips *clips = zoe_sheet_clips(child->sheet);
    if (!leading || !zoe_clips_count(clips)) {
        const zoei_frame *frame = zoei_frame_at(zoei_parent_of(child)->sheet, parents.frame);
        parents.frame -= frame ? frame->copied_from_before : 0;
        return parents;
    }
    const zoe_clip *own =
        leading->set == clips ? leading : zoe_clips_find(clips, zoe_clip_name(leading), NULL);
    if (!own)
        return ZOEI_NO_POSE;
    int keyframe = zoe_player_pose(clock).keyframe;
    if (keyframe >= 0 && own->timeline.desc.keyframe_count == leading->timeline.desc.keyframe_count)
        return pose_at(own, keyframe);
    return zoe_clip_sample_ticks(own, zoe_player_time(clock), 0, 1);
}

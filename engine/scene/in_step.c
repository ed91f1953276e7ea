/* What a child that shares its parent's clock shows. */
#include "scene/placement.h"

zoe_pose zoei_pose_in_step(const zoe_sprite *child, const zoei_placement *parent)
{
    const zoe_clip *leading = parent->clip;
    const zoe_clips *clips = child->sheet ? child->sheet->clips : NULL;
    if (!leading || !clips || !clips->list.count) {
        zoe_pose pose = parent->written;
        const zoei_frame *frame = zoei_frame_at(parent->placed.sheet, pose.frame);
        pose.frame -= frame ? frame->copied_from_before : 0;
        return pose;
    }
    const zoe_clip *own =
        leading->set == clips ? leading : zoe_clips_find(clips, zoe_clip_name(leading), NULL);
    if (!own)
        return ZOEI_NO_POSE;
    const zoe_clip_desc *desc = &own->timeline.desc;
    if (parent->keyframe >= 0 && desc->keyframe_count == leading->timeline.desc.keyframe_count) {
        const zoe_keyframe *written = &desc->keyframes[parent->keyframe];
        return (zoe_pose){written->frame, parent->keyframe, written->offset, written->flip};
    }
    zoei_player scratch;
    const zoei_player *clock = zoei_player_shown(parent->clock, &scratch);
    return zoe_clip_sample_ticks(own, zoe_player_time((const zoe_player *)clock), 0, 1);
}
